"""Gives the requests that are not quick their turns, by the time that they really take.

Each lane runs one request, for a limited time. One that outlasts it moves on to the next lane:
still running if that lane is free, and else from the start when its turn comes there. So nothing
waits long behind a costlier request, and only one of the costliest holds memory at a time.
"""

import asyncio
import os
from math import inf
from typing import NamedTuple

from chessrate.api.edge import Edge, Reply
from chessrate.serving import wire
from chessrate.serving.helper import Helper


class _Lane(NamedTuple):
    seconds: float | None
    largest_body: float
    """A larger body would hardly finish in time, so it starts in a later lane."""
    turn: asyncio.Lock


class Lanes:
    def __init__(self, edge: Edge) -> None:
        self._edge = edge
        self._lanes = (
            _Lane(0.2, 256 * 1024, asyncio.Lock()),
            _Lane(2, 4 * 1024 * 1024, asyncio.Lock()),
            _Lane(None, inf, asyncio.Lock()),
        )
        self._idle: Helper | None = None
        self._stopped: list[int] = []

    async def answer(self, request: wire.Request) -> Reply:
        """Cancelling it frees the request's place and ends its work."""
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
            helper, self._idle = self._idle or Helper(self._edge), None
            work = asyncio.create_task(helper.answer(request))
            while not (await asyncio.wait([work], timeout=lanes[at].seconds))[0]:
                if lanes[at + 1].turn.locked():
                    return at + 1, None
                await lanes[at + 1].turn.acquire()
                lanes[at].turn.release()
                at += 1
            reply = work.result()
            # Only the end of its process gives a costly request's memory back.
            if lanes[at].seconds and not self._idle:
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

    def reap(self) -> None:
        self._stopped = [pid for pid in self._stopped if not os.waitpid(pid, os.WNOHANG)[0]]
