"""One client's connection: the order of its answers, and its time limits.

Reading, calculating and writing each take a turn of the loop. So under load the connections go
through each stage together, which keeps the processor's caches warm.
"""

import asyncio
import socket
from enum import Enum, auto
from math import inf
from typing import cast

from chessrate.api.edge import REFUSAL_KEY, Reply
from chessrate.api.problems import ProblemError, internal_error
from chessrate.api.quick import QUICK_ONLY_KEY, NotQuick
from chessrate.core.words import phrase
from chessrate.serving import wire
from chessrate.serving.receiver import Receiver, Stage
from chessrate.serving.state import WorkerState

# A larger body is not even parsed on the loop.
_QUICK_BYTES = 8 * 1024
# Longer than the 60 s after which nginx and most balancers close their side.
_KEEP_ALIVE_SECONDS = 75
# A body or an answer must move at least this fast on average.
_SLOWEST_BYTES_A_SECOND = 8 * 1024
# On shutdown, a request may already be on its way over an idle connection.
_LAST_CALL_SECONDS = 1


class State(Enum):
    LISTENING = auto()
    ANSWERING = auto()
    """The next step is due on the loop."""
    WITH_HELPER = auto()
    """The request waits in a lane, or a helper is working on it."""
    CLOSING = auto()
    """The last answer is written."""


class Connection(asyncio.Protocol):
    def __init__(self, worker: WorkerState) -> None:
        self._worker, self._timeout = worker, worker.settings.client_timeout
        self._receiver = Receiver(worker, self._send_continue)
        self.last_active = worker.loop.time()
        self._deadline = self.last_active + self._timeout
        self._state = State.LISTENING
        self._task: asyncio.Task[Reply] | None = None
        self._is_blocked = self._is_paused = self._has_eof = self._has_probed = False
        self._last_unsent = 0

    @property
    def is_waiting_for_us(self) -> bool:
        return self._state in (State.ANSWERING, State.WITH_HELPER)

    @property
    def unsent(self) -> int:
        return self._transport.get_write_buffer_size()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast("asyncio.Transport", transport)
        self._worker.admit(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._worker.connections.pop(self, None)
        self._state = State.CLOSING
        self._receiver.close()
        if self._task:
            self._task.cancel()
        while self._receiver.ready:
            self._worker.held -= self._receiver.ready.popleft().held

    def data_received(self, data: bytes) -> None:
        receiver, now = self._receiver, self._worker.loop.time()
        stage, self.last_active = receiver.stage, now
        if stage is Stage.IN_BODY:
            self._earn_time(len(data), now)
        # After a refusal the rest is read and dropped, or the client would never see the answer.
        if stage is Stage.DONE:
            return
        receiver.feed(data)
        if receiver.stage is not stage and receiver.is_midway:
            self._deadline = now + self._timeout
        # A full read may have more behind it, so reading must be paused at once.
        if receiver.ready and self._state is State.LISTENING and len(data) <= _QUICK_BYTES:
            self._state = State.ANSWERING
            self._worker.loop.call_soon(self._carry_on)
        else:
            self._advance()

    def eof_received(self) -> bool:
        self._has_eof = True
        if self._receiver.is_midway:
            self._receiver.refuse(
                ProblemError(400, "invalid_http", phrase("The request was cut off."))
            )
        self._advance()
        return True

    def pause_writing(self) -> None:
        self._is_blocked = True

    def resume_writing(self) -> None:
        self._is_blocked = False
        self._worker.loop.call_soon(self._advance)

    def drop(self) -> None:
        self._worker.connections.pop(self, None)
        self._transport.abort()

    def check_time(self, now: float) -> None:
        unsent, before = self.unsent, self._last_unsent
        self._last_unsent = unsent
        if unsent < before:
            self._earn_time(before - unsent, now)
            if not unsent:
                self._await_next(now)
        if self.is_waiting_for_us:
            self._drop_if_gone()
            return
        is_idle = not (unsent or before or self._receiver.is_midway)
        last_call = (
            self.last_active + _LAST_CALL_SECONDS if is_idle and self._worker.is_stopping else inf
        )
        if now < min(self._deadline, last_call):
            return
        if unsent or not self._receiver.is_midway:
            self.drop()
            return
        detail = phrase(
            "The request stalled for {timeout} seconds or came too slowly. Send it again.",
            timeout=self._timeout,
        )
        self._receiver.refuse(ProblemError(408, "timeout", detail))
        self._has_eof = True
        self._advance()

    def _drop_if_gone(self) -> None:
        """A caller who has left looks like one who has only finished sending, until we write.

        So the answer's first letter goes ahead, to which a closed socket replies with a reset.
        """
        may_have_left = self._has_eof or self._is_paused
        if (
            self._state is not State.WITH_HELPER
            or not may_have_left
            or self._transport.is_closing()
        ):
            return
        if not self._has_probed:
            self._has_probed = True
            self._transport.write(b"H")
        own = self._transport.get_extra_info("socket")
        if self._transport.is_closing() or own.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR):
            self.drop()

    def _earn_time(self, size: int, now: float) -> None:
        self._deadline = min(self._deadline + size / _SLOWEST_BYTES_A_SECOND, now + self._timeout)

    def _await_next(self, now: float) -> None:
        is_idle = not (
            self._last_unsent or self._state is State.CLOSING or self._receiver.is_midway
        )
        self._deadline = now + (_KEEP_ALIVE_SECONDS if is_idle else self._timeout)

    def _send_continue(self) -> None:
        if self._state is State.LISTENING:
            self._transport.write(b"HTTP/1.1 100 Continue\r\n\r\n")

    def _advance(self) -> None:
        """Answer the next request. Any further one waits for the other connections' turns."""
        ready = self._receiver.ready
        if self._transport.is_closing():
            return
        if ready and self._state is State.LISTENING and not self._is_blocked:
            self._start(ready.popleft())
        must_pause = bool(ready) and self._state is not State.CLOSING
        if self._has_eof:
            self._drop_if_gone()
            if not (self.is_waiting_for_us or must_pause):
                self._transport.close()
        elif must_pause != self._is_paused:
            self._is_paused = must_pause
            (self._transport.pause_reading if must_pause else self._transport.resume_reading)()

    def _start(self, request: wire.Request) -> None:
        worker = self._worker
        if len(request.body) <= _QUICK_BYTES:
            environ = wire.with_body(request.environ, request.body)
            environ[QUICK_ONLY_KEY] = True
            try:
                reply = worker.edge.respond(environ)
            except NotQuick:
                pass
            else:
                worker.held -= request.held
                self._state = State.ANSWERING
                worker.loop.call_soon(self._carry_on, reply, request)
                return
        self._state = State.WITH_HELPER
        self._task = worker.loop.create_task(worker.lanes.answer(request))
        self._task.add_done_callback(lambda task: self._take_back(task, request))

    def _take_back(self, task: asyncio.Task[Reply], request: wire.Request) -> None:
        worker, self._task = self._worker, None
        worker.held -= request.held
        if task.cancelled():
            return
        if error := task.exception():
            problem = error if isinstance(error, ProblemError) else internal_error(error)
            self._carry_on(worker.edge.respond({**request.environ, REFUSAL_KEY: problem}), request)
            # Its traceback holds the body, in a cycle.
            error.__traceback__ = None
        else:
            worker.make_room_for_answer()
            self._carry_on(task.result(), request)

    def _carry_on(self, reply: Reply | None = None, request: wire.Request | None = None) -> None:
        if self._transport.is_closing():
            return
        self._state = State.LISTENING
        if reply and request:
            self._worker.edge.report(reply.entry)
            self._send(reply, keep_alive=request.keep_alive)
        self._advance()

    def _send(self, reply: Reply, *, keep_alive: bool) -> None:
        receiver = self._receiver
        if self._worker.is_stopping and not (receiver.ready or receiver.is_midway):
            keep_alive = False
        head, *rest = wire.framed(reply, keep_alive=keep_alive)
        self._transport.write(head[1:] if self._has_probed else head)
        self._has_probed = False
        for piece in rest:
            self._transport.write(piece)
        if not keep_alive:
            self._state = State.CLOSING
            receiver.abandon()
            self._transport.write_eof()
        self._last_unsent, self.last_active = self.unsent, self._worker.loop.time()
        self._await_next(self.last_active)
