"""The application factory."""

import datetime as dt
from collections.abc import Callable, Collection, Mapping

import orjson
from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from chessrate.api import metrics, problems
from chessrate.api.edge import Edge
from chessrate.api.language import language_asked
from chessrate.api.lean import LeanFlask
from chessrate.api.pages import add_pages
from chessrate.api.problems import ProblemError
from chessrate.api.views import add_calculations, add_catalogue
from chessrate.application.entry import utc_today
from chessrate.core.errors import InputError, quote, suggest
from chessrate.core.words import phrase, sentences
from chessrate.settings import Settings, from_environment


def create_app(environment: Mapping[str, str] | None = None) -> Flask:
    """A WSGI app, set up by the CHESSRATE_* variables of `environment` or else of the process."""
    return build_app(from_environment() if environment is None else from_environment(environment))


def build_app(settings: Settings, today: Callable[[], dt.date] = utc_today) -> Flask:
    app = LeanFlask("chessrate", static_folder=None)
    # Otherwise //update would redirect, and a redirected POST is a trap for most clients.
    app.url_map.merge_slashes = False
    add_calculations(app, settings, today)
    add_catalogue(app, settings.systems)
    add_pages(app)

    @app.get("/metrics")
    def exposition() -> Response:
        return Response(edge.metrics.exposition(), content_type=metrics.MEDIA_TYPE)

    paths = frozenset(rule.rule for rule in app.url_map.iter_rules() if not rule.arguments)

    @app.errorhandler(Exception)
    def refuse(error: Exception) -> Response:
        problem = _as_problem(error, paths)
        body = orjson.dumps(problem.body(language_asked(request.environ)))
        return Response(body, problem.status, problem.headers, content_type=problems.MEDIA_TYPE)

    app.wsgi_app = edge = Edge(app.wsgi_app, paths, settings)  # type: ignore[method-assign]
    return app


def _as_problem(error: Exception, paths: Collection[str]) -> ProblemError:
    if isinstance(error, ProblemError):
        return error
    if isinstance(error, InputError):
        return problems.from_input_error(error)
    if isinstance(error, NotFound):
        hint = suggest(request.path, sorted(paths)) or phrase("`/docs` lists the routes.")
        return ProblemError(
            404,
            "not_found",
            sentences(phrase("There is no route {path}.", path=quote(request.path)), hint),
        )
    if isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        detail = phrase(
            "This route does not take {method}. Use: {allowed}.",
            method=quote(request.method),
            allowed=allowed,
        )
        return ProblemError(405, "method_not_allowed", detail, headers=[("Allow", allowed)])
    if isinstance(error, HTTPException) and (error.code or 500) < 500:
        return ProblemError(
            400, "invalid_http", phrase("The request is not valid HTTP. Check its headers.")
        )
    return problems.internal_error(error)
