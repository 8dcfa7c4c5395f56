"""An event seen from each player's side."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from chessrate.core.model import Game, Player
from chessrate.core.working import Working


class Entry(NamedTuple):
    player: Player
    games: list[Game]
    working: Working


def mirrored(opponent: Player, mirrors: Mapping[str, str]) -> dict[str, Any]:
    """The game fields that describe this player as an opponent."""
    return {name: opponent.facts[own] for name, own in mirrors.items() if own in opponent.facts}


def connected_groups(opponents: Mapping[int, Iterable[int]]) -> list[list[int]]:
    """The sets of players who are linked by games."""
    seen: set[int] = set()
    groups = []
    for start in opponents:
        if start in seen:
            continue
        seen.add(start)
        group = [start]
        for member in group:
            fresh = sorted(set(opponents[member]) - seen)
            seen.update(fresh)
            group.extend(fresh)
        groups.append(group)
    return groups
