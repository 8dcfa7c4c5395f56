"""The calculating routes, and those that describe the systems."""

from collections.abc import Callable
from functools import cache

import orjson
from flask import Flask, Response, request

from chessrate import __version__
from chessrate.api.body import read_body
from chessrate.api.calculations import Calculations
from chessrate.api.edge import SYSTEM_KEY
from chessrate.api.fixed import Fixed
from chessrate.api.json_body import parse_json
from chessrate.api.lean import JSON, JsonAnswer
from chessrate.api.problems import ProblemError
from chessrate.api.quick import leave_the_loop
from chessrate.api.uploads import take_apart
from chessrate.core.errors import quote, refuse, suggest
from chessrate.core.model import Figures
from chessrate.engine.catalogue import describe
from chessrate.formats.report_csv import csv_report
from chessrate.formats.report_html import html_report
from chessrate.systems.registry import SYSTEMS

_FORMATS = {JSON: "json", "text/csv": "csv", "text/html": "html"}
# Java's HttpURLConnection sends this unasked, and its users want JSON.
_JAVA_ACCEPT = "text/html, image/gif, image/jpeg"
_VARY = ("Vary", "Accept")
_REPORT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; sandbox"


def add_calculations(app: Flask, calculations: Calculations) -> None:
    settings = calculations.settings

    def view_of(route: str) -> Callable[[], JsonAnswer]:
        def view() -> JsonAnswer:
            environ = request.environ
            if environ.get("QUERY_STRING"):
                message = f"/{route} reads no query parameters. Send every field in the JSON body."
                raise refuse("", "unknown_field", message)
            data = parse_json(read_body(environ, settings.max_body_bytes), settings)
            if route == "batch" or (
                type(data) is dict and "whr" in str(data.get("system")).lower()
            ):
                leave_the_loop(environ)
            answer = (
                calculations.batch(data) if route == "batch" else calculations.answer(route, data)
            )
            environ[SYSTEM_KEY] = answer.get("system")
            return JsonAnswer(answer)

        return view

    for route in ("expected", "update", "performance", "convert", "batch"):
        app.add_url_rule(f"/{route}", route, view_of(route), methods=["POST"])

    @app.post("/tournament")
    def tournament() -> Response | JsonAnswer:
        leave_the_loop(request.environ)
        body = read_body(request.environ, settings.max_body_bytes)
        file, data, report = take_apart(request, body, settings)
        answer = calculations.event(file, data)
        request.environ[SYSTEM_KEY] = answer["system"]
        return _report(answer, report.get("format") or _accepted(), report.get("separator"))


def _accepted() -> str:
    if request.headers.get("Accept", "").startswith(_JAVA_ACCEPT):
        return "json"
    return _FORMATS[request.accept_mimetypes.best_match(_FORMATS, JSON)]


def _report(answer: Figures, kind: str, separator: str | None) -> Response | JsonAnswer:
    if kind == "csv":
        name = f"ratings-{answer['system']}-{answer['date']}.csv"
        headers = [_VARY, ("Content-Disposition", f'attachment; filename="{name}"')]
        return Response(csv_report(answer, separator), mimetype="text/csv", headers=headers)
    if kind == "html":
        headers = [_VARY, ("Content-Security-Policy", _REPORT_POLICY)]
        return Response(html_report(answer), mimetype="text/html", headers=headers)
    return JsonAnswer(answer, _VARY)


def add_catalogue(app: Flask, offered: tuple[str, ...]) -> None:
    @cache
    def described(name: str | None) -> Fixed:
        entries = [describe(SYSTEMS[one]) for one in ([name] if name else offered)]
        return Fixed.of(orjson.dumps(entries[0] if name else {"systems": entries}), JSON)

    @app.get("/systems")
    def systems() -> Response:
        return described(None).response()

    @app.get("/systems/<id>")
    def system(id: str) -> Response:
        name = id.strip().lower()
        if name not in offered:
            detail = f"There is no system {quote(id)}.{suggest(name, offered)}"
            raise ProblemError(404, "not_found", f"{detail} These are: {', '.join(offered)}.")
        return described(name).response()

    @app.get("/health")
    def health() -> JsonAnswer:
        return JsonAnswer({"status": "ok", "version": __version__})
