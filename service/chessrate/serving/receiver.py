"""Parses one connection's bytes into whole requests, within the limits on size."""

from collections import deque
from collections.abc import Callable
from enum import Enum, auto

import httptools

from chessrate.api.edge import REFUSAL_KEY
from chessrate.api.problems import ProblemError, busy, too_large
from chessrate.core.words import phrase
from chessrate.serving import wire
from chessrate.serving.state import FREE_BYTES, WorkerState

_LONGEST_TARGET = 8 * 1024
_LONGEST_HEAD = 32 * 1024


def _head_too_large() -> ProblemError:
    detail = phrase(
        "The headers are over {longest_head:,} bytes. Send fewer or shorter ones.",
        longest_head=_LONGEST_HEAD,
    )
    return ProblemError(431, "headers_too_large", detail)


def _malformed() -> ProblemError:
    detail = phrase(
        "The request is not valid HTTP/1.1. Check its request line, headers and chunks."
    )
    return ProblemError(400, "invalid_http", detail)


class Stage(Enum):
    BETWEEN_REQUESTS = auto()
    IN_HEAD = auto()
    IN_BODY = auto()
    DONE = auto()
    """Nothing more is parsed."""


_MIDWAY = (Stage.IN_HEAD, Stage.IN_BODY)


class Receiver:
    """The methods named on_* are httptools' callbacks."""

    def __init__(self, worker: WorkerState, send_continue: Callable[[], None]) -> None:
        self.ready: deque[wire.Request] = deque()
        self.stage = Stage.BETWEEN_REQUESTS
        self._worker, self._send_continue = worker, send_continue
        self._parser = httptools.HttpRequestParser(self)
        self._environ = worker.environ
        self._target = b""
        self._body = bytearray()
        self._head_size = self._received = self._held = self._hosts = 0
        self._keep_alive = self._is_replay = False

    @property
    def is_midway(self) -> bool:
        return self.stage in _MIDWAY

    def feed(self, data: bytes) -> None:
        self._received += len(data)
        try:
            self._parse(data)
            if self.is_midway:
                self._check_unfinished()
        except httptools.HttpParserError as error:
            cause = error.__context__
            self.refuse(cause if isinstance(cause, ProblemError) else _malformed())
        except ProblemError as problem:
            self.refuse(problem)

    def refuse(self, problem: ProblemError) -> None:
        """End with an error. Nothing after it is parsed."""
        if self.stage is not Stage.DONE:
            environ = {**(self._environ if self.is_midway else self._worker.environ)}
            environ[REFUSAL_KEY] = problem
            self.ready.append(wire.Request(environ, b"", 0, keep_alive=False))
        self.abandon()

    def abandon(self) -> None:
        self._worker.held -= self._held
        self._held, self._body = 0, bytearray()
        self.stage = Stage.DONE

    def close(self) -> None:
        """Also undoes the cycles, which the worker's rare collections would leave lying."""
        self.abandon()
        del self._parser, self._send_continue

    def _parse(self, data: bytes) -> None:
        while True:
            try:
                return self._parser.feed_data(data)
            except httptools.HttpParserUpgrade as upgrade:
                # Java's HttpClient offers HTTP/2 with every POST. The parser then skips the body.
                data = wire.head_without_upgrade(self._environ) + data[upgrade.args[0] :]
                self._parser, self._is_replay = httptools.HttpRequestParser(self), True

    def _check_unfinished(self) -> None:
        """Counts raw bytes, since the parser buffers an endless header or trailer unseen."""
        if self.stage is Stage.IN_HEAD and self._received > _LONGEST_HEAD + FREE_BYTES:
            raise _head_too_large()
        self._hold(self._received)

    def _hold(self, size: int) -> None:
        more = size - FREE_BYTES - self._held
        if more > 0:
            if not self._worker.take(more):
                raise busy()
            self._held += more

    def on_message_begin(self) -> None:
        if not self._is_replay:
            self._environ = {**self._worker.environ}
            self._target, self._head_size, self._hosts, self.stage = b"", 0, 0, Stage.IN_HEAD

    def on_url(self, piece: bytes) -> None:
        self._target += piece
        if len(self._target) > _LONGEST_TARGET:
            raise ProblemError(
                414, "url_too_long", phrase("The URL is too long. Send data in the body.")
            )

    def on_header(self, name: bytes, value: bytes) -> None:
        self._head_size += len(name) + len(value) + 4
        if self._head_size > _LONGEST_HEAD:
            raise _head_too_large()
        if self.stage is Stage.IN_HEAD and (key := wire.environ_key(name)):
            self._hosts += key == "HTTP_HOST"
            text, environ = value.decode("latin-1").rstrip(), self._environ
            environ[key] = f"{environ[key]},{text}" if key in environ else text

    def on_headers_complete(self) -> None:
        if self._is_replay:
            return
        environ, limit = self._environ, self._worker.settings.max_body_bytes
        environ["REQUEST_METHOD"] = self._parser.get_method().decode()
        wire.set_target(environ, self._target)
        is_old = self._parser.get_http_version() != "1.1"
        coding = environ.get("HTTP_TRANSFER_ENCODING")
        self.stage = Stage.IN_BODY
        # RFC 9112, 6.1 and 3.2.
        self._keep_alive = self._parser.should_keep_alive() and not (is_old and coding)
        if self._hosts > 1 or not (self._hosts or is_old):
            raise ProblemError(
                400, "invalid_http", phrase("The request needs exactly one Host header.")
            )
        if int(environ.get("CONTENT_LENGTH", "0").lstrip("0") or 0) > limit:
            raise too_large(limit)
        if coding is not None and coding.lower() != "chunked":
            raise _malformed()
        if "HTTP_EXPECT" in environ and not (self.ready or is_old):
            self._send_continue()

    def on_body(self, piece: bytes) -> None:
        self._body += piece
        if len(self._body) > self._worker.settings.max_body_bytes:
            raise too_large(self._worker.settings.max_body_bytes)

    def on_message_complete(self) -> None:
        if self._parser.should_upgrade():
            return
        self._hold(len(self._body))
        self._environ.pop("HTTP_TRANSFER_ENCODING", None)
        request = wire.Request(self._environ, bytes(self._body), self._held, self._keep_alive)
        self.ready.append(request)
        self._body.clear()
        self._received, self._held, self._is_replay = 0, 0, False
        self.stage = Stage.BETWEEN_REQUESTS if self._keep_alive else Stage.DONE
