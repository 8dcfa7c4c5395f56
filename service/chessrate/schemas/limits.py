"""Counts what a request holds before any item is looked at."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from chessrate.core.errors import SPLIT_IT, refuse
from chessrate.core.words import Phrase, either, phrase, sentences
from chessrate.engine.context import Limits

_SYSTEMS_AT_THE_LIMIT = 3
_TOO_MANY = {
    "players": phrase("There are {count:,} players, and the limit is {limit:,}."),
    "games": phrase("There are {count:,} games, stored ones included, and the limit is {limit:,}."),
    "items": phrase("There are {count:,} items in the batch, and the limit is {limit:,}."),
}


def check_limit(pointer: str, what: str, count: int, limit: int) -> None:
    if count > limit:
        found = _TOO_MANY[what]._replace(params={"count": count, "limit": limit})
        raise refuse(pointer, "too_many", sentences(found, SPLIT_IT))


class Size(NamedTuple):
    players: int = 0
    games: int = 0
    """The stored ones included."""


def _stored(player: Any) -> int:
    """The items of a record's own lists, such as earlier games."""
    count = 0
    if type(player) is dict:
        for value in player.values():
            if type(value) is list:
                count += len(value)
    return count


def size_of(data: Any, lists: Mapping[str, str]) -> Size:
    if type(data) is not dict:
        return Size()
    players, games = 0, _stored(data.get("player")) + _stored(data.get("opponent"))
    for name, limit in lists.items():
        if type(items := data.get(name)) is not list:
            continue
        if limit == "games":
            games += len(items)
        else:
            players, games = players + len(items), games + sum(map(_stored, items))
    return Size(players, games)


def check_counts(data: Any, size: Size, limits: Limits, *, is_event: bool) -> None:
    if size.players or size.games > min(limits.player_games, limits.event_games):
        check_limit("/players", "players", size.players, limits.players)
        check_limit(
            "/games", "games", size.games, limits.event_games if is_event else limits.player_games
        )
    if size.players and size.games > limits.player_games:
        for at, player in enumerate(data["players"]):
            check_limit(f"/players/{at}", "games", _stored(player), limits.player_games)


class LowerLimit(NamedTuple):
    games: int
    reason: Phrase


def lower_limit(route: str, data: Any, limits: Limits) -> LowerLimit | None:
    """For the fields that multiply an event's cost, so that it stays under the ceilings."""
    if type(data) is not dict:
        return None
    if route == "tournament" and data.get("explain") is True:
        most = limits.explained_games
        reason = sentences(
            phrase(
                "With `explain`, an event may have {most:,} games, and without it {limit:,}.",
                most=most,
                limit=limits.event_games,
            ),
            either(phrase("The setting for that is CHESSRATE_MAX_EXPLAINED_GAMES.")),
        )
    elif route == "history" and type(compared := data.get("compare")) is list:
        count = len({one for one in (data.get("system"), *compared[:99]) if type(one) is str})
        most = limits.event_games * _SYSTEMS_AT_THE_LIMIT // max(count, 1)
        reason = phrase(
            "A history under {count} systems may have {most:,} games. Name fewer in `compare`.",
            count=count,
            most=most,
        )
    else:
        return None
    return LowerLimit(most, reason) if most < limits.event_games else None


def most_containers(limits: Limits) -> int:
    """More lists and objects than any request within the limits needs."""
    games = max(limits.event_games, limits.batch_games, limits.player_games)
    return 3 * games + 10 * max(limits.players, limits.batch_items)
