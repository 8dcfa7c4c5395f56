"""What every request passes through: access, request id, gzip, metrics and the log.

It is plain WSGI around Flask, since Flask's own hooks would add a third to a small request.
"""

import datetime as dt
import gzip
import re
import sys
from collections.abc import Collection, Iterable
from contextlib import suppress
from random import randbytes
from time import perf_counter
from typing import Any, NamedTuple
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import orjson
from werkzeug.http import parse_accept_header

from chessrate.api.access import PREFLIGHT, Headers, cors_headers, key_problem
from chessrate.api.language import language_asked
from chessrate.api.metrics import METHODS, Metrics
from chessrate.api.problems import MEDIA_TYPE, ProblemError
from chessrate.core.words import Language
from chessrate.settings import Settings

# A view leaves the system's id here for the metrics and the log.
SYSTEM_KEY = "chessrate.system"
# The server leaves its own refusals here, so that they too get CORS headers, an id and a count.
REFUSAL_KEY = "chessrate.refusal"

_REQUEST_ID = re.compile(r"[A-Za-z0-9._:-]{1,100}")
_GZIP_FROM = 4096
_GZIP_LEVEL = 3


class LogEntry(NamedTuple):
    request_id: str
    method: str
    route: str
    status: int
    system: str | None
    duration_ms: float
    bytes_out: int


class Reply(NamedTuple):
    status: str
    headers: Headers
    body: bytes | bytearray
    entry: LogEntry


class Edge:
    def __init__(self, inner: WSGIApplication, paths: Collection[str], settings: Settings) -> None:
        self._inner, self._paths, self._settings = inner, paths, settings
        self.metrics = Metrics([*sorted(paths), "/systems/{id}", "/assets", "other"], settings)
        self._compressed: dict[str, bytes] = {}

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        reply = self.respond(environ)
        self.report(reply.entry)
        start_response(reply.status, reply.headers)
        return [bytes(reply.body)]

    def respond(self, environ: WSGIEnvironment) -> Reply:
        """Touches neither log nor metrics, so that it can run in a helper process."""
        started = perf_counter()
        route, method = self._route(environ.get("PATH_INFO") or "/"), environ["REQUEST_METHOD"]
        if method == "HEAD":
            environ = {**environ, "REQUEST_METHOD": "GET"}
        status, headers, body = self._reply(environ, route, method)
        headers += cors_headers(environ.get("HTTP_ORIGIN"), self._settings.cors_origins)
        if len(body) >= _GZIP_FROM or status.startswith("304"):
            body = self._encoded(environ, headers, body)
        if method == "HEAD":
            body = b""
        request_id = environ.get("HTTP_X_REQUEST_ID")
        if not (request_id and _REQUEST_ID.fullmatch(request_id)):
            request_id = randbytes(12).hex()
        headers += ("X-Request-ID", request_id), ("X-Content-Type-Options", "nosniff")
        entry = LogEntry(
            request_id,
            method if method in METHODS else "other",
            route,
            int(status[:3]),
            environ.get(SYSTEM_KEY),
            1000 * (perf_counter() - started),
            len(body),
        )
        return Reply(status, headers, body, entry)

    def report(self, entry: LogEntry) -> None:
        _, method, route, status, system, duration_ms, _ = entry
        self.metrics.record(route, method, status, system or "", duration_ms / 1000)
        if self._settings.access_log:
            _write_log(entry._replace(duration_ms=round(duration_ms, 2)))

    def _route(self, path: str) -> str:
        """The path as a label. Whatever a caller made up stays out of logs and metrics."""
        if path in self._paths:
            return path
        if path.startswith("/systems/"):
            return "/systems/{id}"
        return "/assets" if path.startswith("/assets/") else "other"

    def _reply(
        self, environ: WSGIEnvironment, route: str, method: str
    ) -> tuple[str, Headers, bytes]:
        problem = environ.get(REFUSAL_KEY)
        if method == "OPTIONS" and "HTTP_ACCESS_CONTROL_REQUEST_METHOD" in environ and not problem:
            return "204 No Content", list(PREFLIGHT), b""
        if problem := problem or key_problem(environ, route, self._settings):
            return _refusal(problem, language_asked(environ))
        head: list[Any] = []
        pieces = self._inner(environ, lambda *started: head.extend(started))  # type: ignore[arg-type]
        try:
            body = b"".join(pieces)
        finally:
            if hasattr(pieces, "close"):
                pieces.close()
        return head[0], head[1], body

    def _encoded(self, environ: WSGIEnvironment, headers: Headers, body: bytes) -> bytes:
        varies = [value for name, value in headers if name == "Vary"]
        headers[:] = [header for header in headers if header[0] != "Vary"]
        headers.append(("Vary", ", ".join([*varies, "Accept-Encoding"])))
        if not (body and parse_accept_header(environ.get("HTTP_ACCEPT_ENCODING"))["gzip"]):
            return body
        # Only the fixed files have an ETag, so this cache is bounded.
        tag = dict(headers).get("ETag", "")
        body = self._compressed.get(tag) or gzip.compress(body, _GZIP_LEVEL, mtime=0)
        if tag:
            self._compressed[tag] = body
        headers[:] = [header for header in headers if header[0] != "Content-Length"]
        headers += ("Content-Encoding", "gzip"), ("Content-Length", str(len(body)))
        return body


def _refusal(problem: ProblemError, language: Language) -> tuple[str, Headers, bytes]:
    body = orjson.dumps(problem.body(language))
    headers = [("Content-Type", MEDIA_TYPE), ("Content-Length", str(len(body))), *problem.headers]
    return f"{problem.status} {problem.title.text}", headers, body


def _write_log(entry: LogEntry) -> None:
    line = orjson.dumps({"time": dt.datetime.now(dt.UTC), **entry._asdict()})
    # A full disk or a closed pipe costs the line, not the answer.
    with suppress(OSError, ValueError):
        sys.stdout.write(f"{line.decode()}\n")
        sys.stdout.flush()
