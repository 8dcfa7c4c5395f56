"""Flask without its per-request work for hosts, sessions and streamed answers.

None of the three is used here, and together they cost a quarter of a small request.
"""

from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

import orjson
from flask import Flask, Request, Response
from flask.sessions import NullSession, SessionInterface
from werkzeug.routing import MapAdapter
from werkzeug.wsgi import get_path_info

JSON = "application/json"
_NO_SESSION = NullSession()


class _NoSessions(SessionInterface):
    def open_session(self, app: Flask, request: Request) -> NullSession:
        return _NO_SESSION


class LeanFlask(Flask):
    session_interface = _NoSessions()

    def create_url_adapter(self, request: Request | None) -> MapAdapter | None:
        # The host is needed for a redirect alone, and only the empty path has one.
        if request is None:
            return None
        if path := get_path_info(request.environ):
            return MapAdapter(self.url_map, "", "/", "", "http", path, request.method)
        return super().create_url_adapter(request)


class JsonResponse(Response):
    def __init__(self, answer: Any) -> None:
        super().__init__(orjson.dumps(answer), content_type=JSON)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        start_response(self.status, self.headers.to_wsgi_list())
        return () if environ["REQUEST_METHOD"] == "HEAD" else self.response  # type: ignore[return-value]
