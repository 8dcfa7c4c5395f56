"""Gives the requests that are not quick their turns, by the time and memory that they really take.

Each lane runs one request. One that outgrows its lane moves on to the next: still running if that
lane is free, and else from the start when its turn comes there. So nothing waits long behind a
costlier request, and only one of the costliest holds memory at a time. Past a ceiling it is ended.
"""

import asyncio
import os
from math import inf
from time import monotonic
from typing import NamedTuple

from chessrate.api.edge import Edge, Reply
from chessrate.api.problems import out_of_memory, out_of_time
from chessrate.serving import wire
from chessrate.serving.helper import Helper
from chessrate.settings import MIB, Settings

# Memory is watched, not capped: libraries crash in many ways when they are refused some.
_WATCH_SECONDS = 0.02


class _Lane(NamedTuple):
    seconds: float
    memory: float
    largest_body: float
    """A larger body would hardly finish in time, so it starts in a later lane."""
    turn: asyncio.Lock


class Lanes:
    def __init__(self, edge: Edge, settings: Settings) -> None:
        self._edge, self._settings = edge, settings
        self._lanes = (
            _Lane(0.2, 128 * MIB, MIB / 4, asyncio.Lock()),
            _Lane(2, 256 * MIB, 4 * MIB, asyncio.Lock()),
            _Lane(inf, inf, inf, asyncio.Lock()),
        )
        self._idle: Helper | None = None
        self._stopped: list[int] = []

    async def answer(self, request: wire.Request) -> Reply:
        """Raises ProblemError past a ceiling. Cancelling it frees its place and ends its work."""
        at = next(
            at for at, lane in enumerate(self._lanes) if len(request.body) <= lane.largest_body
        )
        while True:
            at, reply = await self._attempt(request, at)
            if reply:
                return reply

    async def _attempt(self, request: wire.Request, at: int) -> tuple[int, Reply | None]:
        """The reply, or else the lane in which to start again."""
        lanes, helper, work = self._lanes, None, None
        await lanes[at].turn.acquire()
        try:
            reused, self._idle = self._idle, None
            helper = reused or Helper(self._edge)
            started, before = monotonic(), helper.memory()
            work = asyncio.create_task(helper.answer(request))
            while not (await asyncio.wait([work], timeout=_WATCH_SECONDS))[0]:
                if self._outgrows(lanes[at], monotonic() - started, helper.memory() - before):
                    if lanes[at + 1].turn.locked():
                        return at + 1, None
                    await lanes[at + 1].turn.acquire()
                    lanes[at].turn.release()
                    at += 1
            # It may have died while it was idle.
            if reused and work.exception():
                return at, None
            reply = work.result()
            # Only the end of its process gives a costly request's memory back.
            if lanes[at].seconds < inf and not self._idle and helper.memory() < lanes[0].memory:
                self._idle, helper = helper, None
            return at, reply
        finally:
            lanes[at].turn.release()
            if work:
                work.cancel()
                await asyncio.wait([work])
            if helper:
                helper.stop()
                self._stopped.append(helper.pid)

    def _outgrows(self, lane: _Lane, seconds: float, memory: int) -> bool:
        if seconds > self._settings.max_seconds:
            raise out_of_time(self._settings.max_seconds)
        if memory > self._settings.max_memory_bytes:
            raise out_of_memory(self._settings.max_memory_bytes)
        return seconds > lane.seconds or memory > lane.memory

    def reap(self) -> None:
        self._stopped = [pid for pid in self._stopped if not os.waitpid(pid, os.WNOHANG)[0]]
