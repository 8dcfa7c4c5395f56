"""The schemas of answers, made from their TypedDicts.

They are open and have no enums, so that an installed app survives new fields and codes.
"""

from types import NoneType, UnionType
from typing import Any, NotRequired, Union, get_args, get_origin, get_type_hints, is_typeddict

from chessrate.core.figures import IsoDate
from chessrate.engine.answers import GameRow, PlayerRecord
from chessrate.systems.registry import SYSTEMS

Json = dict[str, Any]

_PLAIN: dict[object, Json] = {
    float: {"type": "number", "format": "double"},
    int: {"type": "integer", "format": "int32"},
    str: {"type": "string"},
    bool: {"type": "boolean"},
    dict: {"type": "object", "additionalProperties": {}},
    IsoDate: {"type": "string", "format": "date"},
    Any: {"nullable": True},
}
_OF_SYSTEMS = ("UpdateAnswer", "PlayerResult", "ExpectedAnswer", "PerformanceAnswer")


def _opponents_facts() -> Json:
    """What a row of an event says of the opponent, by the systems' own declarations."""
    kinds = {"rating": float, "number": float, "integer": int, "boolean": bool, "date": IsoDate}
    return {
        field.name: {
            "description": f"In an event: the opponent's `{field.mirrors}`, if it is read.",
            **_PLAIN[kinds.get(field.kind, str)],
        }
        for system in SYSTEMS.values()
        for field in system.game_fields
        if field.mirrors
    }


class Shapes:
    def __init__(self) -> None:
        self.schemas: dict[str, Json] = {}

    def reference(self, shape: type) -> Json:
        """A class may end in Entry, where the plain name is taken inside the package."""
        name = shape.__name__.removesuffix("Entry")
        if name not in self.schemas:
            self.schemas[name] = {"description": shape.__doc__, "type": "object", "properties": {}}
            self._fill(self.schemas[name], shape)
        return {"$ref": f"#/components/schemas/{name}"}

    def _inline(self, shape: Any) -> Json:
        schema: Json = {"type": "object", "properties": {}}
        self._fill(schema, shape)
        return schema

    def _fill(self, schema: Json, shape: Any) -> None:
        for key, hint in get_type_hints(shape, include_extras=True).items():
            kind, description = get_args(
                get_args(hint)[0] if get_origin(hint) is NotRequired else hint
            )
            owners = [id for id, system in SYSTEMS.items() if key in system.figures]
            if owners and shape.__name__ in _OF_SYSTEMS:
                description = f"[{', '.join(owners)}] {description}"
            member = self._of(kind)
            schema["properties"][key] = {
                "description": description,
                **({"allOf": [member]} if "$ref" in member else member),
            }
        if shape is GameRow:
            schema["properties"] |= _opponents_facts()
        if shape.__required_keys__:
            schema["required"] = sorted(shape.__required_keys__)

    def _of(self, kind: Any) -> Json:
        origin, arguments = get_origin(kind), get_args(kind)
        if origin in (Union, UnionType):
            (inner,) = set(arguments) - {NoneType}
            # In OpenAPI 3.0 a reference cannot be made nullable, so such an object stands inline.
            return {
                **(self._inline(inner) if is_typeddict(inner) else self._of(inner)),
                "nullable": True,
            }
        if origin is list:
            return {"type": "array", "items": self._of(arguments[0])}
        if kind is PlayerRecord:
            return {"$ref": "#/components/schemas/Player"}
        return self.reference(kind) if is_typeddict(kind) else _PLAIN[origin or kind]
