"""The operations of the contract."""

from collections.abc import Mapping
from types import GenericAlias
from typing import Annotated, Any, TypedDict

from chessrate.api.contract.shapes import Json, Shapes
from chessrate.api.metrics import MEDIA_TYPE as METRICS
from chessrate.application import batch, examples
from chessrate.application.parameters import OPTIONS, is_object, parameters_of
from chessrate.application.routes import ROUTES, Route
from chessrate.core.fields import Facts
from chessrate.engine.answers import Problem
from chessrate.engine.routes.catalogue import RatingSystem, SystemList
from chessrate.schemas.model import Model
from chessrate.schemas.requests import Worded
from chessrate.systems.registry import SYSTEMS

JSON = "application/json"
PROBLEMS = {
    "400": ("Unreadable", "The body cannot be parsed."),
    "401": ("Unauthorized", "The server asks for an API key, and none of its keys was sent."),
    "404": ("NotFound", "There is no such system."),
    "408": ("Timeout", "The request arrived too slowly."),
    "413": ("TooLarge", "The body is over the limit."),
    "415": ("UnsupportedCoding", "The body has a `Content-Encoding` other than gzip."),
    "422": ("Invalid", "The request is understood and wrong, or over a limit."),
    "503": ("Busy", "The server holds as many large requests as it may. See `Retry-After`."),
}
_TEXT = {"schema": {"type": "string"}}
# The Kotlin generator goes by an answer's first type, and can take HTML or CSV only as a file.
_BYTES = {"*/*": {"schema": {"type": "string", "format": "binary"}}}
_FILE = {
    "type": "string",
    "format": "binary",
    "description": "A TRF or PGN file, a results page, a spreadsheet or a table as text.",
}
_SYSTEM = {"type": "string", "enum": list(SYSTEMS)}


class Health(TypedDict):
    """The sign that a worker answers."""

    status: Annotated[str, "Always `ok`."]
    version: Annotated[str, "The version of chessrate."]


def _responses(description: str, content: Json, *problems: str) -> Json:
    body = {"content": content} if content else {}
    listed = {status: PROBLEMS[status][0] for status in problems}
    return {"200": {"description": description} | body, **listed}


def _post(
    name: str,
    summary: str,
    request: Model,
    answer: type,
    shown: Mapping[str, Facts],
    shapes: Shapes,
) -> Json:
    content = {
        JSON: {
            "schema": type(request),
            "examples": {key: {"value": value} for key, value in shown.items()},
        }
    }
    problems = [status for status in PROBLEMS if status != "404"]
    return {
        "operationId": name,
        "tags": ["ratings"],
        "summary": summary,
        "requestBody": {"required": True, "content": content},
        "responses": _responses(
            answer.__doc__ or "", {JSON: {"schema": shapes.reference(answer)}}, *problems
        ),
    }


def _get(name: str, summary: str, content: Json, *problems: str) -> Json:
    operation = {"operationId": name, "tags": ["service"], "summary": summary}
    security: Json = {} if "401" in problems else {"security": []}
    return operation | security | {"responses": _responses(f"{summary}.", content, *problems)}


def _query(name: str, field: Any) -> Json:
    """Whatever is no number, switch or list is text, a range of rounds and an object too."""
    about, parameter = field.metadata, {"name": name, "in": "query"}
    text, schema = about["description"], {"type": "string"}
    if is_object(field):
        text += f" A JSON object, or one parameter for each member, named `{name}.` and its key."
    else:
        schema |= {key: about[key] for key in ("type", "format", "enum", "items") if key in about}
    commas = {"style": "form", "explode": False} if "items" in schema else {}
    return {**parameter, "description": text, "schema": schema, **commas}


_WORDING = [_query(name, field) for name, field in Worded().fields.items()]


def _parameters(route: Route, *formats: str) -> list[Json]:
    fields = {**parameters_of(route), "options.k": OPTIONS["k"]}
    found = {name: _query(name, field) for name, field in fields.items()}
    found["format"]["schema"]["enum"] = list(formats)
    return list(found.values())


def _file_operations(operation: Json, route: Route) -> dict[str, Json]:
    """Generators keep one type of body and one of answer, so each pair is also an operation."""
    assert route.files
    beside = type(route.files.schema).__name__
    parts: Json = {
        "file": {"type": "array", "items": _FILE} if route.files.takes_several else _FILE,
        "list": {**_FILE, "description": "A rating list or members list."},
        "request": {
            "type": "string",
            "description": f"A `{beside}` as JSON: options, and fields for players.",
            "example": "{}",
        },
    }
    form = {
        "multipart/form-data": {
            "schema": {"type": "object", "required": ["file"], "properties": parts}
        }
    }
    responses, reports = operation["responses"], {"text/html": _TEXT, "text/csv": _TEXT}
    answer = responses["200"] | {"content": responses["200"]["content"] | reports}
    bodies = operation["requestBody"]["content"] | {"application/octet-stream": {"schema": _FILE}}
    whole = operation | {
        "parameters": _parameters(route, "json", "csv", "html"),
        "requestBody": {"required": True, "content": bodies | form},
        "responses": responses | {"200": answer},
    }
    upload = whole | {
        "operationId": f"upload{route.name.title()}",
        "summary": f"/{route.name} for a form with files",
        "requestBody": {"required": True, "content": form},
    }
    report = upload | {
        "operationId": f"report{route.name.title()}",
        "summary": f"/{route.name} for a form with files, answered with a report",
        "parameters": _parameters(route, "html", "csv"),
        "responses": responses
        | {"200": {"description": "HTML, unless CSV is asked for.", "content": _BYTES | reports}},
    }
    return {route.name: whole, f"{route.name}/upload": upload, f"{route.name}/report": report}


def _optional(name: str, description: str, members: Mapping[str, tuple[Any, str]]) -> type:
    """A TypedDict that follows the table of routes."""
    define: Any = TypedDict
    shape: type = define(
        name, {key: Annotated[member] for key, member in members.items()}, total=False
    )
    shape.__doc__ = description
    return shape


def _batch_answer() -> type:
    lists = {}
    for route in batch.BATCHED:
        outcome = _optional(
            f"{route.name.title()}Outcome",
            f"The outcome of one request to /{route.name}: a result or an error.",
            {
                "result": (route.answer, "The answer, unless the item failed."),
                "error": (Problem, "Why the item failed. Pointers start at the item."),
            },
        )
        lists[route.name] = (
            GenericAlias(list, outcome),
            f"If `{route.name}` was sent: its outcomes, in order.",
        )
    return _optional("BatchAnswer", "The outcomes of a batch.", lists)


def paths(shapes: Shapes) -> dict[str, Json]:
    posts: dict[str, Json] = {}
    for route in ROUTES.values():
        operation = _post(
            route.operation_id, route.summary, route.schema, route.answer, route.examples, shapes
        )
        posts |= _file_operations(operation, route) if route.files else {route.name: operation}
    summary = "Many requests in one call; a bad one fails alone"
    posts["batch"] = _post(
        "runBatch", summary, batch.SCHEMA, _batch_answer(), examples.BATCH, shapes
    )

    def json_of(shape: type) -> Json:
        return {JSON: {"schema": shapes.reference(shape)}}

    system_id = {
        "name": "id",
        "in": "path",
        "description": "The system.",
        "schema": _SYSTEM,
        "example": "fide",
    }
    gets = {
        "systems": _get(
            "listSystems",
            "The systems and the fields that each reads",
            json_of(SystemList),
            "401",
            "422",
        )
        | {"parameters": _WORDING},
        "systems/{id}": _get("getSystem", "One system", json_of(RatingSystem), "401", "404", "422")
        | {"parameters": [system_id, *_WORDING]},
        "health": _get("getHealth", "A probe", json_of(Health)),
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
        **{f"/{route}": {"post": operation} for route, operation in posts.items()},
        **{f"/{route}": {"get": operation} for route, operation in gets.items()},
    }
