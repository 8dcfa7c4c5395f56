"""An event seen from each player's side."""

import datetime as dt
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from chessrate.core.fields import COLORS
from chessrate.core.model import SIDES, Game, Pairing, Player
from chessrate.core.working import Working


class Entry(NamedTuple):
    player: Player
    games: list[Game]
    log: Working


def opponent_of(game: Game) -> int:
    """The opponent's position among the event's entries."""
    position: int = game.facts["_opponent"]
    return position


def turn_of(game: Game) -> int:
    """The game's place in the event by date, round, then list order. Both sides share it."""
    turn: int = game.facts["_turn"]
    return turn


def build_entries(
    players: Sequence[Player],
    pairings: Sequence[Pairing],
    logs: Sequence[Working],
    mirrors: Mapping[str, str],
) -> list[Entry]:
    """Give each player their games, in list order.

    `mirrors` maps a game field to the opponent's player field that fills it.
    """
    entries = [Entry(player, [], log) for player, log in zip(players, logs, strict=True)]
    position = {player.facts["id"]: at for at, player in enumerate(players)}
    as_opponent = [
        {"opponent_id": player.facts["id"], "_opponent": at, **mirrored(player, mirrors)}
        for at, player in enumerate(players)
    ]
    for pairing, turn in zip(pairings, _turns(pairings), strict=True):
        white = position[pairing.white]
        shared: dict[str, Any] = {"round": pairing.round, "_turn": turn}
        if pairing.date:
            shared["date"] = pairing.date
        if pairing.black is None:
            facts = {"opponent_id": None, "color": None, **shared}
            entries[white].games.append(Game("bye", None, facts))
            continue
        if pairing.rated is False:
            shared["rated"] = False
        black = position[pairing.black]
        never_played = pairing.result == "0-0" and not pairing.rated
        for_white, for_black = SIDES["-/-" if never_played else pairing.result]
        colors = COLORS if pairing.has_colors else (None, None)
        facts = {**as_opponent[black], **shared, "color": colors[0]}
        entries[white].games.append(Game(for_white, players[black].rating, facts))
        facts = {**as_opponent[white], **shared, "color": colors[1]}
        entries[black].games.append(Game(for_black, players[white].rating, facts))
    return entries


def mirrored(opponent: Player, mirrors: Mapping[str, str]) -> dict[str, Any]:
    """The game fields that describe this player as an opponent."""
    return {name: opponent.facts[own] for name, own in mirrors.items() if own in opponent.facts}


def _turns(pairings: Sequence[Pairing]) -> list[int]:
    # An undated game takes its round's date, so that it does not leave its round.
    round_dates: dict[int | None, dt.date] = {}
    for pairing in pairings:
        if pairing.date and pairing.round is not None:
            known = round_dates.get(pairing.round, pairing.date)
            round_dates[pairing.round] = min(known, pairing.date)
    keys = [
        (game.date or round_dates.get(game.round, dt.date.max), game.round is None, game.round or 0)
        for game in pairings
    ]
    turns = [0] * len(pairings)
    for turn, at in enumerate(sorted(range(len(keys)), key=keys.__getitem__)):
        turns[at] = turn
    return turns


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
