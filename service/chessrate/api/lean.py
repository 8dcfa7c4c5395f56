"""Flask without its per-request work for hosts, sessions, unused hooks and streamed answers.

Together they would cost a small request as much as its calculation.
"""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, cast
from wsgiref.types import StartResponse, WSGIEnvironment

import orjson
from flask import Flask, Request, Response, request_finished, request_started, request_tearing_down
from flask.sessions import NullSession, SessionInterface
from werkzeug.routing import MapAdapter, Rule
from werkzeug.wsgi import get_path_info

JSON = "application/json"
_NO_SESSION = NullSession()


class JsonAnswer:
    """A view's result. It is a WSGI app, of which Flask makes a Response where it needs one."""

    __slots__ = ("_body", "_headers")

    def __init__(self, answer: Any, *headers: tuple[str, str]) -> None:
        self._body = body = orjson.dumps(answer)
        self._headers = [("Content-Type", JSON), ("Content-Length", str(len(body))), *headers]

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        start_response("200 OK", self._headers)
        return () if environ["REQUEST_METHOD"] == "HEAD" else (self._body,)


class _NoSessions(SessionInterface):
    def open_session(self, app: Flask, request: Request) -> NullSession:
        return _NO_SESSION


class _LazyRequest(Request):
    """Works out its path, headers and the like only once something asks for them."""

    def __init__(self, environ: WSGIEnvironment) -> None:
        self.environ, self.method = environ, environ["REQUEST_METHOD"].upper()

    def __getattr__(self, name: str) -> Any:
        if "headers" not in self.__dict__:
            super().__init__(self.environ)
        return object.__getattribute__(self, name)

    def close(self) -> None:
        if "files" in self.__dict__:
            super().close()


class _Matched(MapAdapter):
    """The adapter of one fixed path. A search would leave cycles for the garbage collector."""

    def __init__(self, rule: Rule) -> None:
        super().__init__(rule.map, "", "/", "", "http", rule.rule, "POST")
        self._rule = rule

    def match(self, *args: Any, **kwargs: Any) -> Any:
        return self._rule, {}


class LeanFlask(Flask):
    request_class = _LazyRequest
    session_interface = _NoSessions()

    @cached_property
    def _posts(self) -> dict[object, MapAdapter]:
        fixed = (rule for rule in self.url_map.iter_rules() if not rule.arguments)
        return {rule.rule: _Matched(rule) for rule in fixed if "POST" in (rule.methods or ())}

    def _has_hooks(self) -> bool:
        """Whether whoever called create_app has added any, such as for monitoring."""
        return bool(
            self.before_request_funcs
            or self.after_request_funcs
            or self.url_value_preprocessors
            or request_started.receivers
            or request_finished.receivers
        )

    def create_url_adapter(self, request: Request | None) -> MapAdapter | None:
        if request is None:
            return None
        if request.method == "POST" and (
            known := self._posts.get(request.environ.get("PATH_INFO"))
        ):
            return known
        # The host is needed for a redirect alone, and only the empty path has one.
        if path := get_path_info(request.environ):
            return MapAdapter(self.url_map, "", "/", "", "http", path, request.method)
        return super().create_url_adapter(request)

    def do_teardown_request(self, *error: Any, **named: Any) -> None:
        if self.teardown_request_funcs or request_tearing_down.receivers:
            super().do_teardown_request(*error, **named)

    def full_dispatch_request(self) -> Response:
        if self._has_hooks():
            return super().full_dispatch_request()
        try:
            result = self.dispatch_request()
        except Exception as error:
            return self.make_response(self.handle_user_exception(error))
        # Flask only calls the result, as a WSGI app.
        return (
            cast("Response", result) if type(result) is JsonAnswer else self.make_response(result)
        )
