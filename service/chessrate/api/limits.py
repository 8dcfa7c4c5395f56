"""Counts what a request holds before any item is looked at."""

from typing import Any

from chessrate.core.errors import InputError, refuse
from chessrate.settings import Settings


def over_limit(pointer: str, what: str, count: int, limit: int) -> InputError:
    message = f"There are {count:,} {what}, and the limit is {limit:,}. Split the request."
    return refuse(pointer, "too_many", message)


def _list(holder: Any, name: str) -> list[Any]:
    value = holder.get(name) if type(holder) is dict else None
    return value if type(value) is list else []


def _players(data: Any) -> list[Any]:
    return [data.get("player"), data.get("opponent"), *_list(data, "players")]


def _stored(player: Any) -> int:
    """The items of a record's own lists, such as earlier games."""
    if type(player) is not dict:
        return 0
    return sum([len(value) for value in player.values() if type(value) is list])


def size_of(data: Any) -> tuple[int, int]:
    """A request's players, and its games with the stored ones."""
    if type(data) is not dict:
        return 0, 0
    return len(_list(data, "players")), len(_list(data, "games")) + sum(
        map(_stored, _players(data))
    )


def check_counts(data: Any, is_event: bool, settings: Settings) -> None:
    if (players := len(_list(data, "players"))) > settings.max_players:
        raise over_limit("/players", "players", players, settings.max_players)
    limit = settings.max_event_games if is_event else settings.max_player_games
    if (games := size_of(data)[1]) > limit:
        raise over_limit("/games", "games, stored ones included", games, limit)
    for at, player in enumerate(_list(data, "players")):
        if (stored := _stored(player)) > settings.max_player_games:
            raise over_limit(f"/players/{at}", "stored games", stored, settings.max_player_games)


def most_containers(settings: Settings) -> int:
    """More lists and objects than any request within the limits needs."""
    games = max(settings.max_event_games, settings.max_batch_games, settings.max_player_games)
    return 3 * games + 10 * max(settings.max_players, settings.max_batch_items)
