"""One client's connection: the order of its answers, and its time limits.

Reading, calculating and writing each take a turn of the loop. So under load the connections go
through each stage together, which keeps the processor's caches warm.
"""

import asyncio
from math import inf
from typing import cast

from chessrate.api.edge import SOON_KEY
from chessrate.api.problems import ProblemError
from chessrate.serving import wire
from chessrate.serving.receiver import Receiver
from chessrate.serving.station import INLINE_BYTES, Station

# Longer than the 60 s after which nginx and most balancers close their side.
_KEEP_ALIVE_SECONDS = 75
# A body or an answer must move at least this fast on average.
_SLOWEST_BYTES_A_SECOND = 8 * 1024
# On shutdown, a request may already be on its way over an idle connection.
_LAST_CALL_SECONDS = 1


class Connection(asyncio.Protocol):
    def __init__(self, station: Station) -> None:
        self._station, self._timeout = station, station.settings.client_timeout
        self._receiver = Receiver(station, self._send_continue)
        self.last_active = station.loop.time()
        self._deadline = self.last_active + self._timeout
        self._work: asyncio.Task[None] | asyncio.Handle | None = None
        self._is_closing = self._is_blocked = self._is_paused = self._has_eof = False
        self._last_unsent = 0

    @property
    def is_working(self) -> bool:
        return self._work is not None

    @property
    def unsent(self) -> int:
        return self._transport.get_write_buffer_size()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast("asyncio.Transport", transport)
        self._station.admit(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._station.connections.pop(self, None)
        self._is_closing = True
        self._receiver.close()
        while self._receiver.ready:
            self._station.held -= self._receiver.ready.popleft().held

    def data_received(self, data: bytes) -> None:
        receiver, now = self._receiver, self._station.loop.time()
        was_midway, was_in_body, self.last_active = receiver.is_midway, receiver.in_body, now
        if was_in_body:
            self._earn_time(len(data), now)
        # After a refusal the rest is read and dropped, or the client would never see the answer.
        if not receiver.is_done:
            receiver.feed(data)
            if receiver.is_midway and not (was_midway and was_in_body == receiver.in_body):
                self._deadline = now + self._timeout
            # A full read may have more behind it, so reading must be paused at once.
            if receiver.ready and not self._work and len(data) <= INLINE_BYTES:
                self._work = self._station.loop.call_soon(self._carry_on)
            else:
                self._advance()

    def eof_received(self) -> bool:
        self._has_eof = True
        if self._receiver.is_midway:
            self._receiver.refuse(ProblemError(400, "invalid_http", "The request was cut off."))
        self._advance()
        return True

    def pause_writing(self) -> None:
        self._is_blocked = True

    def resume_writing(self) -> None:
        self._is_blocked = False
        self._station.loop.call_soon(self._advance)

    def drop(self) -> None:
        self._station.connections.pop(self, None)
        self._transport.abort()

    def check_time(self, now: float) -> None:
        unsent, before = self.unsent, self._last_unsent
        self._last_unsent = unsent
        if unsent < before:
            self._earn_time(before - unsent, now)
            if not unsent:
                self._await_next(now)
        if self.is_working:
            return
        is_idle = not (unsent or before or self._receiver.is_midway)
        last_call = (
            self.last_active + _LAST_CALL_SECONDS if is_idle and self._station.is_stopping else inf
        )
        if now < min(self._deadline, last_call):
            return
        if unsent or not self._receiver.is_midway:
            self.drop()
            return
        detail = (
            f"The request stalled for {self._timeout} seconds or came too slowly. Send it again."
        )
        self._receiver.refuse(ProblemError(408, "timeout", detail))
        self._has_eof = True
        self._advance()

    def _earn_time(self, size: int, now: float) -> None:
        self._deadline = min(self._deadline + size / _SLOWEST_BYTES_A_SECOND, now + self._timeout)

    def _await_next(self, now: float) -> None:
        is_idle = not (self._last_unsent or self._is_closing or self._receiver.is_midway)
        self._deadline = now + (_KEEP_ALIVE_SECONDS if is_idle else self._timeout)

    def _send_continue(self) -> None:
        if not self.is_working:
            self._transport.write(b"HTTP/1.1 100 Continue\r\n\r\n")

    def _advance(self) -> None:
        """Answer the next request. Any further one waits for the other connections' turns."""
        station, ready = self._station, self._receiver.ready
        if self._transport.is_closing():
            return
        if ready and not (self._work or self._is_blocked or self._is_closing):
            request = ready.popleft()
            if request.size > INLINE_BYTES:
                self._work = station.loop.create_task(self._answer_aside(request))
            else:
                station.held -= request.held
                request.environ[SOON_KEY] = station.loop.call_soon
                reply = wire.call(station.app, request.environ)
                self._work = station.loop.call_soon(self._carry_on, reply, request.keep_alive)
        must_pause = bool(ready) and not self._is_closing
        if self._has_eof:
            if not (self._work or must_pause):
                self._transport.close()
        elif must_pause != self._is_paused:
            self._is_paused = must_pause
            (self._transport.pause_reading if must_pause else self._transport.resume_reading)()

    async def _answer_aside(self, request: wire.Request) -> None:
        try:
            reply = await self._station.answer_aside(request, self)
        finally:
            self._station.held -= request.held
            self._work = None
        self._carry_on(reply, request.keep_alive)

    def _carry_on(self, reply: wire.Reply | None = None, keep_alive: bool = True) -> None:
        self._work = None
        if reply and not self._transport.is_closing():
            self._send(reply, keep_alive)
        self._advance()

    def _send(self, reply: wire.Reply, keep_alive: bool) -> None:
        is_last = self._station.is_stopping and not (
            self._receiver.ready or self._receiver.is_midway
        )
        keep_alive = keep_alive and not is_last
        for piece in reply.framed(keep_alive):
            self._transport.write(piece)
        if not keep_alive:
            self._is_closing = True
            self._receiver.abandon()
            self._transport.write_eof()
        self._last_unsent, self.last_active = self.unsent, self._station.loop.time()
        self._await_next(self.last_active)
