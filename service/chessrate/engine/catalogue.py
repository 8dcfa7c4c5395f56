"""What /systems says of each system."""

from typing import Any

from chessrate.core.fields import GAME_BASICS, PLAYER_BASICS, Field
from chessrate.core.model import Figures
from chessrate.engine.reading import Declared, by_name, options_of
from chessrate.systems.base import Scale, System


def describe(system: System) -> Figures:
    scale = system.scale
    return {
        "id": system.id,
        "name": system.name,
        "summary": system.summary,
        "standing": system.standing,
        "editions": [edition._asdict() for edition in system.editions],
        "sources": system.sources,
        "dated_by": system.dated_by,
        "performance_method": system.method,
        "scale": {
            "minimum": scale.minimum,
            "maximum": scale.maximum,
            "floor": scale.floor,
            "whole": scale.whole,
            "zero_is_unrated": scale.zero_is_unrated,
            "lower_is_stronger": scale.lower_is_stronger,
        },
        "player_fields": _fields(by_name((*PLAYER_BASICS, *system.player_fields)), scale),
        "game_fields": _fields(by_name((*GAME_BASICS, *system.game_fields)), scale),
        "options": _fields(options_of((system,)), scale),
    }


def _fields(declared: Declared, scale: Scale) -> list[Figures]:
    return [_field(field, scale) for field in declared.values()]


def _field(field: Field[Any], scale: Scale) -> Figures:
    entry: Figures = {
        "name": field.name,
        "type": field.kind,
        "description": field.description,
        "default": field.default,
        "required": field.required,
        "common": field.common,
        "routes": field.routes,
    }
    if field.kind == "rating":
        entry |= {"minimum": scale.minimum, "maximum": scale.maximum}
    elif field.kind in ("number", "integer"):
        entry |= {"minimum": 0 if field.positive else field.minimum, "maximum": field.maximum}
        entry["exclusive_minimum"] = field.positive
    if field.choices:
        entry["choices"] = field.choices
    if field.members:
        entry["members"] = _fields(by_name(field.members), scale)
    return entry
