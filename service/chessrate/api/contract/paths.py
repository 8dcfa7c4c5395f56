"""The operations of the contract."""

from marshmallow import Schema

from chessrate.api import requests
from chessrate.api.contract import answers, catalogue
from chessrate.api.contract.examples import EXAMPLES
from chessrate.api.metrics import MEDIA_TYPE as METRICS
from chessrate.core.model import Figures
from chessrate.systems.registry import SYSTEMS

JSON = "application/json"
PROBLEMS = {
    "400": ("Unreadable", "The body cannot be parsed."),
    "401": ("Unauthorized", "The server asks for an API key, and none of its keys was sent."),
    "404": ("NotFound", "There is no such system."),
    "408": ("Timeout", "The request arrived too slowly."),
    "413": ("TooLarge", "The body is over the limit."),
    "415": ("UnsupportedCoding", "The body has a `Content-Encoding` other than gzip."),
    "422": ("Invalid", "The request is understood and wrong, or over a count limit."),
    "503": ("Busy", "The server holds as many large requests as it may. See `Retry-After`."),
}
_TEXT = {"schema": {"type": "string"}}
_FILE = {"type": "string", "format": "binary", "description": "A TRF, PGN or CSV file."}
_SYSTEM = {"type": "string", "enum": list(SYSTEMS)}
_DAY = {"type": "string", "format": "date"}
_QUERY = {
    "system": (_SYSTEM, "For a file: the rating system."),
    "date": (_DAY, "For a file: the day whose rules apply, in place of the file's dates."),
    "start_date": (_DAY, "For a file: the event's first day, in place of `date`."),
    "end_date": (_DAY, "For a file: the event's last day, in place of `date`."),
    "explain": ({"type": "boolean"}, "For a file: true adds each player's `steps`."),
    "rounds": ({"type": "string"}, "For a file: rate only these rounds, as in `1-5`."),
    "encoding": ({"type": "string"}, "For a file: its encoding, such as `cp1254`."),
}


def _responses(description: str, content: Figures, *problems: str) -> Figures:
    body = {"content": content} if content else {}
    listed = {status: PROBLEMS[status][0] for status in problems}
    return {"200": {"description": description} | body, **listed}


def _post(
    route: str, name: str, summary: str, request: type[Schema], answer: type[Schema]
) -> Figures:
    examples = {key: {"value": value} for key, value in EXAMPLES[route].items()}
    problems = [status for status in PROBLEMS if status != "404"]
    return {
        "operationId": name,
        "tags": ["ratings"],
        "summary": summary,
        "requestBody": {
            "required": True,
            "content": {JSON: {"schema": request, "examples": examples}},
        },
        "responses": _responses(answer.__doc__ or "", {JSON: {"schema": answer}}, *problems),
    }


def _get(name: str, summary: str, content: Figures, *problems: str) -> Figures:
    operation = {"operationId": name, "tags": ["service"], "summary": summary}
    security: Figures = {} if "401" in problems else {"security": []}
    return operation | security | {"responses": _responses(f"{summary}.", content, *problems)}


def _tournament() -> Figures:
    operation = _post(
        "tournament",
        "rateTournament",
        "Every player's new rating, from JSON or a file",
        requests.TournamentRequest,
        answers.TournamentAnswer,
    )
    report = {
        name: ({"type": "string", "enum": field.metadata["enum"]}, field.metadata["description"])
        for name, field in requests.ReportChoice().fields.items()
    }
    operation["parameters"] = [
        {"name": name, "in": "query", "description": description, "schema": schema}
        for name, (schema, description) in (_QUERY | report).items()
    ]
    form = {
        "file": _FILE,
        "system": {**_SYSTEM, "description": _QUERY["system"][1], "example": "fide"},
        "date": {**_DAY, "description": _QUERY["date"][1], "example": "2026-11-01"},
        "request": {
            "type": "string",
            "description": "A `FileRequest` as JSON: options, rounds, and fields for players.",
            "example": '{"players": []}',
        },
    }
    operation["requestBody"]["content"] |= {
        "application/octet-stream": {"schema": _FILE},
        "multipart/form-data": {
            "schema": {"type": "object", "required": ["file"], "properties": form}
        },
    }
    operation["responses"]["200"]["content"] |= {"text/csv": _TEXT, "text/html": _TEXT}
    return operation


def paths() -> dict[str, Figures]:
    simple = {
        "expected": ("expectScore", "The expected score of a pairing, and the points at stake",
                     requests.ExpectedRequest, answers.ExpectedAnswer),
        "update": ("updateRating", "One player's new rating",
                   requests.UpdateRequest, answers.UpdateAnswer),
        "performance": ("ratePerformance", "A performance rating, or a FIDE title norm check",
                        requests.PerformanceRequest, answers.PerformanceAnswer),
        "convert": ("convertRating", "A rating on another scale",
                    requests.ConvertRequest, answers.ConvertAnswer),
        "batch": ("runBatch", "Many requests in one call; a bad one fails alone",
                  requests.BatchRequest, answers.BatchAnswer),
    }  # fmt: skip
    posts = {route: _post(route, *rest) for route, rest in simple.items()}
    posts["tournament"] = _tournament()
    system = _get(
        "getSystem", "One system", {JSON: {"schema": catalogue.RatingSystem}}, "401", "404"
    )
    system["parameters"] = [
        {
            "name": "id",
            "in": "path",
            "description": "The system.",
            "schema": _SYSTEM,
            "example": "fide",
        }
    ]
    gets = {
        "systems": _get(
            "listSystems",
            "The systems and the fields that each reads",
            {JSON: {"schema": catalogue.SystemList}},
            "401",
        ),
        "systems/{id}": system,
        "health": _get("getHealth", "A probe", {JSON: {"schema": catalogue.Health}}),
        "metrics": _get(
            "getMetrics", "Prometheus metrics of all workers", {METRICS.split(";")[0]: _TEXT}, "401"
        ),
        "openapi.json": _get(
            "getContractJson", "This document as JSON", {JSON: {"schema": {"type": "object"}}}
        ),
        # Without a media type, as generators balk at application/yaml.
        "openapi.yaml": _get("getContractYaml", "This document as YAML", {}),
    }
    return {
        **{f"/{route}": {"post": posts[route]} for route in EXAMPLES},
        **{f"/{route}": {"get": operation} for route, operation in gets.items()},
    }
