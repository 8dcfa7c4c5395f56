"""Counts what a request holds before any item is looked at."""

from typing import Any, NamedTuple

from chessrate.core.errors import InputError, refuse
from chessrate.core.model import make
from chessrate.settings import Settings


def over_limit(pointer: str, what: str, count: int, limit: int) -> InputError:
    message = f"There are {count:,} {what}, and the limit is {limit:,}. Split the request."
    return refuse(pointer, "too_many", message)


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


def size_of(data: Any) -> Size:
    if type(data) is not dict:
        return Size()
    players, games = data.get("players"), data.get("games")
    count = _stored(data.get("player")) + _stored(data.get("opponent"))
    count += len(games) if type(games) is list else 0
    if type(players) is not list:
        return make(Size, (0, count))
    return Size(len(players), count + sum(map(_stored, players)))


def check_counts(data: Any, size: Size, is_event: bool, settings: Settings) -> None:
    if size.players > settings.max_players:
        raise over_limit("/players", "players", size.players, settings.max_players)
    limit = settings.max_event_games if is_event else settings.max_player_games
    if size.games > limit:
        raise over_limit("/games", "games, stored ones included", size.games, limit)
    if size.players and size.games > settings.max_player_games:
        for at, player in enumerate(data["players"]):
            if (stored := _stored(player)) > settings.max_player_games:
                pointer = f"/players/{at}"
                raise over_limit(pointer, "stored games", stored, settings.max_player_games)


def most_containers(settings: Settings) -> int:
    """More lists and objects than any request within the limits needs."""
    games = max(settings.max_event_games, settings.max_batch_games, settings.max_player_games)
    return 3 * games + 10 * max(settings.max_players, settings.max_batch_items)
