"""Builds the one flat player, game and options schema from what every system declares."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from chessrate.core.fields import LARGEST, RESULT, ROUTE_NAMES, Field
from chessrate.core.words import ENGLISH
from chessrate.schemas import values
from chessrate.schemas.model import Model, Parts
from chessrate.schemas.results import OwnResult, PlayerGame
from chessrate.systems.base import Fields
from chessrate.systems.registry import SYSTEMS

# A declaration, and the system that makes it; None stands for every system.
Declaration = tuple[Field[Any], str | None]


def declarations(shared: Fields, attribute: str) -> list[Declaration]:
    own = [(field, id) for id, system in SYSTEMS.items() for field in getattr(system, attribute)]
    return [*((field, None) for field in shared), *own]


def model_of(
    name: str, description: str, declared: Iterable[Declaration], *bases: type[Model]
) -> type[Model]:
    groups: dict[str, list[Declaration]] = {}
    for field, system in declared:
        groups.setdefault(field.name, []).append((field, system))
    members = {key: _value(group) for key, group in groups.items()}
    own = (PlayerGame,) if RESULT.name in members else ()
    return type(name, (*own, *bases, Model), {**members, "__doc__": description})


def _value(group: Sequence[Declaration]) -> values.Value:
    """A field that takes whatever any of the systems takes. The engine narrows it."""
    fields = [field for field, _ in group]
    first = fields[0]
    shared: dict[str, Any] = {
        "required": all(field.required for field in fields) and _is_needed_by_all(group),
        "allow_none": first.name in ("rating", "opponent_rating") and not first.required,
        "spelling": first.spelling,
        "metadata": {"description": _description(group)},
    }
    if first.name == RESULT.name:
        return OwnResult(**shared)
    if first.kind in ("rating", "number", "integer"):
        takes_zero = any(field.zero_is_absent for field in fields)
        return values.Number(
            0 if takes_zero else min(field.minimum for field in fields),
            max(field.maximum for field in fields),
            whole=all(field.kind == "integer" for field in fields),
            positive=not takes_zero
            and all(field.positive or field.minimum > 0 for field in fields)
            and any(field.positive for field in fields),
            is_rating=first.kind == "rating",
            **shared,
        )
    if first.kind == "records":
        members = [(member, None) for field in fields for member in field.members]
        # An item of earlier_games is an EarlierGame.
        name = first.name.title().replace("_", "").removesuffix("s")
        description = f"One item of `{first.name}`."
        most = int(max(field.maximum for field in fields))
        return Parts(
            model_of(name, description, members), most if most < LARGEST else None, **shared
        )
    if first.kind in ("choice", "choices"):
        choices = dict.fromkeys(choice for field in fields for choice in field.choices)
        return (values.Choice if first.kind == "choice" else values.Choices)(choices, **shared)
    plain: Mapping[str, type[values.Value]] = {"boolean": values.Switch, "date": values.Day}
    return plain.get(first.kind, values.Text)(**shared)


def _is_needed_by_all(group: Sequence[Declaration]) -> bool:
    return any(system is None for _, system in group)


def _description(group: Sequence[Declaration]) -> str:
    readers: dict[str, list[str | None]] = {}
    for field, system in group:
        text = ENGLISH.say(field.description)
        if field.default is not None and field.kind != "records":
            text += f" Default: {str(field.default).lower()}."
        if field.routes != ROUTE_NAMES:
            text += f" Only on {' and '.join(f'/{route}' for route in field.routes)}."
        readers.setdefault(text, []).append(system)
    return " ".join(
        text if None in systems else f"[{', '.join(filter(None, systems))}] {text}"
        for text, systems in readers.items()
    )
