"""What every request passes through: access, request id, gzip, metrics and the log.

It is plain WSGI around Flask, since Flask's own hooks would add a third to a small request.
"""

import datetime as dt
import gzip
import re
import sys
from collections.abc import Collection, Iterable
from random import randbytes
from time import perf_counter
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import orjson
from werkzeug.http import parse_accept_header

from chessrate.api.access import PREFLIGHT, Headers, cors_headers, key_problem
from chessrate.api.metrics import Metrics
from chessrate.api.problems import MEDIA_TYPE, ProblemError
from chessrate.settings import Settings

# A view leaves the system's id here for the metrics and the log.
SYSTEM_KEY = "chessrate.system"
# The server leaves its own refusals here, so that they too get CORS headers, an id and a count.
REFUSAL_KEY = "chessrate.refusal"
# The server may leave a function here that runs a callback just before the answer is written.
SOON_KEY = "chessrate.soon"

_REQUEST_ID = re.compile(r"[A-Za-z0-9._:-]{1,100}")
_METHODS = frozenset({"GET", "HEAD", "POST", "OPTIONS"})
_GZIP_FROM = 4096
_GZIP_LEVEL = 3

Reply = tuple[str, Headers, bytes]


class Edge:
    def __init__(
        self, inner: WSGIApplication, paths: Collection[str], settings: Settings, metrics: Metrics
    ) -> None:
        self._inner, self._paths, self._settings, self._metrics = inner, paths, settings, metrics
        self._compressed: dict[str, bytes] = {}

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started, settings = perf_counter(), self._settings
        route, method = self._route(environ.get("PATH_INFO") or "/"), environ["REQUEST_METHOD"]
        status, headers, body = self._reply(environ, route, method)
        if len(body) >= _GZIP_FROM:
            body = self._encoded(environ, headers, body)
        request_id = environ.get("HTTP_X_REQUEST_ID")
        if not (request_id and _REQUEST_ID.fullmatch(request_id)):
            request_id = randbytes(12).hex()
        headers += cors_headers(environ.get("HTTP_ORIGIN"), settings.cors_origins)
        headers += ("X-Request-ID", request_id), ("X-Content-Type-Options", "nosniff")

        method, system = method if method in _METHODS else "other", environ.get(SYSTEM_KEY)
        seconds = perf_counter() - started
        labels = route, method, status[:3], system or ""
        self._metrics.record(labels, seconds, environ.get(SOON_KEY))
        if settings.access_log:
            _write_log(
                request_id=request_id,
                method=method,
                route=route,
                status=int(status[:3]),
                system=system,
                duration_ms=round(1000 * seconds, 2),
                bytes_out=len(body),
            )
        start_response(status, headers)
        return [body]

    def _route(self, path: str) -> str:
        """The path as a label. Whatever a caller made up stays out of logs and metrics."""
        if path in self._paths:
            return path
        if path.startswith("/systems/"):
            return "/systems/{id}"
        return "/assets" if path.startswith("/assets/") else "other"

    def _reply(self, environ: WSGIEnvironment, route: str, method: str) -> Reply:
        problem = environ.get(REFUSAL_KEY)
        if method == "OPTIONS" and "HTTP_ACCESS_CONTROL_REQUEST_METHOD" in environ and not problem:
            return "204 No Content", list(PREFLIGHT), b""
        if problem := problem or key_problem(environ, route, self._settings.api_keys):
            return _refusal(problem, method)
        head: list[Any] = []
        pieces = self._inner(environ, lambda *started: head.extend(started))  # type: ignore[arg-type]
        try:
            body = b"".join(pieces)
        finally:
            if hasattr(pieces, "close"):
                pieces.close()
        return head[0], head[1], body

    def _encoded(self, environ: WSGIEnvironment, headers: Headers, body: bytes) -> bytes:
        headers.append(("Vary", "Accept-Encoding"))
        if not parse_accept_header(environ.get("HTTP_ACCEPT_ENCODING"))["gzip"]:
            return body
        # Only the fixed files have an ETag, so this cache is bounded.
        tag = dict(headers).get("ETag", "")
        body = self._compressed.get(tag) or gzip.compress(body, _GZIP_LEVEL, mtime=0)
        if tag:
            self._compressed[tag] = body
        headers[:] = [header for header in headers if header[0] != "Content-Length"]
        headers += ("Content-Encoding", "gzip"), ("Content-Length", str(len(body)))
        return body


def _refusal(problem: ProblemError, method: str) -> Reply:
    body = orjson.dumps(problem.body())
    headers = [("Content-Type", MEDIA_TYPE), ("Content-Length", str(len(body))), *problem.headers]
    return f"{problem.status} {problem.title}", headers, b"" if method == "HEAD" else body


def _write_log(**entry: object) -> None:
    line = orjson.dumps(
        {"time": dt.datetime.now(dt.UTC), **entry}, option=orjson.OPT_APPEND_NEWLINE
    )
    sys.stdout.write(line.decode())
    sys.stdout.flush()
