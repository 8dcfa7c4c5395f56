"""Which fields a system reads on a route, gathered from its declarations."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from chessrate.core.fields import GAME_BASICS, GAME_LABELS, PLAYER_BASICS, Field, RouteName
from chessrate.core.odds import DRAW_RATE
from chessrate.core.performance import UNRATED_RATING
from chessrate.core.scenarios import ASSUMED_RATING
from chessrate.core.tiebreaks import TIEBREAKS
from chessrate.systems.base import Fields, System

Declared = Mapping[str, Field[Any]]

GENERAL_OPTIONS: Fields = (UNRATED_RATING, TIEBREAKS, DRAW_RATE, ASSUMED_RATING)


class FieldsRead(NamedTuple):
    player: Declared
    game: Declared
    once: tuple[str, ...]
    """The player fields that apply once, and so stay out of `player_after`."""


def by_name(fields: Fields, route: RouteName | None = None) -> Declared:
    """A later declaration replaces an earlier one of the same name."""
    return {field.name: field for field in fields if route is None or route in field.routes}


@cache
def fields_read(systems: tuple[System, ...], route: RouteName) -> FieldsRead:
    player = [field for system in systems for field in system.player_fields]
    game = [field for system in systems for field in system.game_fields]
    declared = by_name((*PLAYER_BASICS, *player), route)
    once = tuple(name for name, field in declared.items() if field.once)
    return FieldsRead(declared, by_name((*GAME_BASICS, *GAME_LABELS, *game), route), once)


@cache
def options_of(systems: tuple[System, ...]) -> Declared:
    general = GENERAL_OPTIONS
    if not all(system.scale.elo_like for system in systems):
        has_own_draws = any("draw_probability" in system.figures for system in systems)
        general = (ASSUMED_RATING,) if has_own_draws else (DRAW_RATE, ASSUMED_RATING)
    return by_name((*(field for system in systems for field in system.options), *general))
