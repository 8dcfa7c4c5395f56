"""Assembles the OpenAPI 3.0.3 document with apispec."""

from typing import Any

import orjson

from chessrate import __version__
from chessrate.api import problems
from chessrate.api.contract.shapes import Json, Shapes
from chessrate.application.batch import Items
from chessrate.application.routes import ROUTES
from chessrate.engine.answers import Problem
from chessrate.schemas.model import Part, Parts

_DESCRIPTION = """\
Send games, and get the rating that the federation's own calculation gives under the rules of that \
date, with the working. Nothing is stored. Only the federation's list is official.

The schemas give the canonical types. These are accepted too:
- any letter case and stray blanks in the names of systems, methods and results;
- `1`, `0.5`, `0`, `½`, `1/2` and `=` as a player's result, or `1-0` together with `color`;
- `½-½`, `0.5-0.5`, `1:0` and other dashes as an event's result;
- `"1500"` and `1500.0` for 1500, and numbers as ids;
- null or `""` for any optional field, and `[]` for an empty object;
- `2026/11/01`, `01.11.2026` and an ISO timestamp as a date;
- a byte order mark, and JSON under a wrong or missing content type.

These are refused: an unknown field, an option of another system, a key that stands twice, \
`"1.500"` as a rating, `01/02/2026`, a fraction where the system has whole ratings, and a birth \
after the event.

Answers gain fields and codes over time, so ignore those that you do not know.

The operator sets limits on a request's bytes, players and games. An error names the one it met."""

_KEY = "Needed only where the operator has set API keys."
_SECURITY = {
    "apiKey": {"type": "apiKey", "in": "header", "name": "X-API-Key", "description": _KEY},
    "bearer": {"type": "http", "scheme": "bearer", "description": _KEY},
}


def contract() -> Json:
    # Imported here, since most workers never serve the contract.
    from apispec import APISpec
    from apispec.ext.marshmallow import MarshmallowPlugin

    from chessrate.api.contract import paths

    plugin = MarshmallowPlugin()
    spec = APISpec(
        "chessrate",
        __version__,
        "3.0.3",
        [plugin],
        info={"description": _DESCRIPTION},
        servers=[{"url": "/"}],
        security=[{}, *({name: []} for name in _SECURITY)],
        tags=[
            {"name": "ratings", "description": "The calculations."},
            {"name": "service", "description": "What the server offers, and how it is."},
        ],
    )
    converter: Any = plugin.converter
    shapes = Shapes()
    converter.add_attribute_function(_nesting)
    for name, scheme in _SECURITY.items():
        spec.components.security_scheme(name, scheme)
    for name, description in paths.PROBLEMS.values():
        content = {problems.MEDIA_TYPE: {"schema": shapes.reference(Problem)}}
        spec.components.response(name, {"description": description, "content": content})
    for path, operations in paths.paths(shapes).items():
        spec.path(path, operations=operations)
    for route in ROUTES.values():
        if route.files:
            converter.resolve_nested_schema(type(route.files.schema))
    document: Json = orjson.loads(orjson.dumps(spec.to_dict()))
    schemas = document["components"]["schemas"]
    for key, name in converter.refs.items():
        schemas[name] = {"description": key[0].__doc__, **schemas[name]}
    _open_up(schemas, "Player")
    schemas |= orjson.loads(orjson.dumps(shapes.schemas))
    return document


def contract_yaml() -> str:
    import yaml

    return yaml.safe_dump(contract(), sort_keys=False, allow_unicode=True, width=100)


def _nesting(converter: Any, field: Any, **_: Any) -> Json:
    if not isinstance(field, Part | Items):
        return {}
    reference = converter.resolve_nested_schema(field.model)
    if not isinstance(field, Parts | Items):
        return {"allOf": [reference]}
    most = {"maxItems": field.most} if isinstance(field, Parts) and field.most else {}
    return {"type": "array", "items": reference, **most}


def _open_up(schemas: Json, name: str) -> None:
    """A record comes back as `player_after`, so it may be closed to neither fields nor values."""
    schemas[name].pop("additionalProperties", None)
    for member in schemas[name]["properties"].values():
        if choices := member.pop("enum", None):
            member["description"] += f" One of: {', '.join(choices)}."
        if reference := member.get("items", {}).get("$ref"):
            _open_up(schemas, reference.rpartition("/")[2])
