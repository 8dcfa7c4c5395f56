"""The calculating routes, and those that describe the systems."""

import datetime as dt
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any
from wsgiref.types import WSGIEnvironment

import orjson
from flask import Flask, Response, request
from werkzeug.datastructures import MIMEAccept

from chessrate import __version__
from chessrate.api.body import read_body
from chessrate.api.edge import SYSTEM_KEY
from chessrate.api.fixed import Fixed
from chessrate.api.language import keep_language, language_asked, switch_of
from chessrate.api.lean import JSON, JsonAnswer
from chessrate.api.problems import ProblemError, from_input_error, internal_error
from chessrate.api.quick import leave_the_loop
from chessrate.api.uploads import take_apart
from chessrate.application.batch import outcomes
from chessrate.application.entry import answer
from chessrate.application.parameters import add
from chessrate.application.routes import ROUTES, Route
from chessrate.core.errors import InputError, quote, refuse, suggest
from chessrate.core.fields import Facts
from chessrate.core.words import ENGLISH, Language, Terms, phrase, sentences
from chessrate.engine.context import Context
from chessrate.engine.routes.catalogue import catalogue, describe
from chessrate.schemas.json_body import parse_json
from chessrate.schemas.model import load
from chessrate.schemas.requests import Worded
from chessrate.settings import Settings
from chessrate.systems.registry import SYSTEMS

# The first is the default.
_FORMATS = {JSON: "json", "text/csv": "csv", "text/html": "html"}
# The addresses of a route that takes files, which generated clients need to tell apart.
_DOORS = {"": _FORMATS, "/upload": _FORMATS, "/report": {"text/html": "html", "text/csv": "csv"}}
# Java's HttpURLConnection sends this unasked, and its users want JSON.
_JAVA_ACCEPT = "text/html, image/gif, image/jpeg"
_VARY = ("Vary", "Accept")
_REPORT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; sandbox"
_WORDED = Worded()


def add_calculations(app: Flask, settings: Settings, today: Callable[[], dt.date]) -> None:
    limits = settings.limits()

    def read_json(environ: WSGIEnvironment, name: str) -> Any:
        data = parse_json(read_body(environ, settings.max_body_bytes), limits)
        if type(data) is dict:
            keep_language(environ, data)
            if environ.get("QUERY_STRING"):
                _refuse_other_parameters(name)
                for key, value in _wording_of_query().items():
                    add(data, key, value)
        return data

    def json_view(route: Route) -> Callable[[], JsonAnswer]:
        def view() -> JsonAnswer:
            environ = request.environ
            data, context = (
                read_json(environ, route.name),
                Context(today(), ENGLISH, settings.systems, limits),
            )
            found = answer(route, data, context, before_slow_work=lambda: leave_the_loop(environ))
            environ[SYSTEM_KEY] = found.get("system")
            return JsonAnswer(found)

        return view

    def file_view(route: Route, forms: Mapping[str, str]) -> Callable[[], Response | JsonAnswer]:
        def view() -> Response | JsonAnswer:
            environ = request.environ
            leave_the_loop(environ)
            data, upload, report = take_apart(
                route, request, read_body(environ, settings.max_body_bytes), limits
            )
            keep_language(environ, data if type(data) is dict else {})
            kind = report.get("format") or _accepted(forms)
            context = Context(today(), language_asked(environ), settings.systems, limits)
            found = answer(route, data, context, upload, form=kind)
            environ[SYSTEM_KEY] = found["system"]
            return _report(route, found, kind, report, context.language)

        return view

    for name, route in ROUTES.items():
        for door, forms in _DOORS.items() if route.files else [("", _FORMATS)]:
            view = file_view(route, forms) if route.files else json_view(route)
            app.add_url_rule(f"/{name}{door}", name + door, view, methods=["POST"])

    @app.post("/batch")
    def batch() -> JsonAnswer:
        leave_the_loop(request.environ)
        data = read_json(request.environ, "batch")
        context = Context(today(), language_asked(request.environ), settings.systems, limits)
        return JsonAnswer(
            {
                name: [_packed(one, context.language) for one in found]
                for name, found in outcomes(data, context)
            }
        )


def _refuse_other_parameters(route: str) -> None:
    if request.args.keys() - _WORDED.fields.keys():
        message = phrase(
            "`{route}` reads no query parameter but `lang` and `labels`. Send every field in "
            "the JSON body.",
            route="/" + route,
        )
        raise refuse("", "unknown_field", message)


def _wording_of_query() -> dict[str, Any]:
    return {"lang": request.args.get("lang"), "labels": switch_of(request.args.get("labels"))}


def _packed(outcome: Any, language: Language) -> orjson.Fragment:
    if isinstance(outcome, InputError):
        entry = {"error": from_input_error(outcome).body(outcome.language)}
    elif isinstance(outcome, Exception):
        entry = {"error": internal_error(outcome).body(language)}
    else:
        entry = {"result": outcome}
    # Bytes take far less memory than objects. The copy sheds orjson's spare room.
    return orjson.Fragment(bytes(memoryview(orjson.dumps(entry))))


def _accepted(forms: Mapping[str, str]) -> str:
    default = next(iter(forms))
    if request.headers.get("Accept", "").startswith(_JAVA_ACCEPT):
        return forms[default]
    # Werkzeug would match text/csv;charset=utf-8 only to a type with the same parameter.
    bare = [(kind.partition(";")[0], quality) for kind, quality in request.accept_mimetypes]
    return forms[MIMEAccept(bare).best_match(forms, default)]


def _report(
    route: Route, found: Any, kind: str, choice: Facts, language: Language
) -> Response | JsonAnswer:
    if kind == "json" or not route.files:
        return JsonAnswer(found, _VARY)
    name = f"ratings-{found['system']}-{found['date']}.csv"
    header = (
        ("Content-Disposition", f'attachment; filename="{name}"')
        if kind == "csv"
        else ("Content-Security-Policy", _REPORT_POLICY)
    )
    content = route.files.reports[kind](found, language, choice)
    return Response(content, mimetype=f"text/{kind}", headers=[_VARY, header])


def add_catalogue(app: Flask, offered: tuple[str, ...]) -> None:
    @cache
    def described(name: str | None, language: Language) -> Fixed:
        found = describe(SYSTEMS[name], language) if name else catalogue(offered, language)
        return Fixed.of(orjson.dumps(found), JSON)

    def language() -> Language:
        load(_WORDED, _wording_of_query())
        return language_asked(request.environ)

    @app.get("/systems")
    def systems() -> Response:
        return described(None, language()).response()

    @app.get("/systems/<id>")
    def system(id: str) -> Response:
        name = id.strip().lower()
        if name not in offered:
            found = phrase("There is no system {id}.", id=quote(id))
            raise ProblemError(
                404,
                "not_found",
                sentences(
                    found,
                    suggest(name, offered),
                    phrase("These are: {known}.", known=Terms(offered)),
                ),
            )
        return described(name, language()).response()

    @app.get("/health")
    def health() -> JsonAnswer:
        return JsonAnswer({"status": "ok", "version": __version__})
