"""An event seen from each player's side."""

import datetime as dt
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from chessrate.core.fields import COLORS, NO_FACTS
from chessrate.core.model import Game, Pairing, Player
from chessrate.core.results import SIDES
from chessrate.core.working import Working


class Entry(NamedTuple):
    player: Player
    games: list[Game]
    working: Working


def build_entries(
    players: Sequence[Player],
    pairings: Sequence[Pairing],
    workings: Sequence[Working],
    mirrors: Mapping[str, str],
) -> list[Entry]:
    """Give each player their games, in list order.

    `mirrors` maps a game field to the opponent's player field that fills it.
    """
    entries = [
        Entry(player, [], working) for player, working in zip(players, workings, strict=True)
    ]
    position = {player.facts["id"]: at for at, player in enumerate(players)}
    described = [mirrored(player, mirrors) for player in players]
    for pairing, turn in zip(pairings, turns(pairings), strict=True):
        white_id, black_id, result, round_, date, rated, has_colors = pairing
        white = position[white_id]
        if black_id is None:
            entries[white].games.append(
                Game("bye", None, NO_FACTS, date=date, round=round_, turn=turn)
            )
            continue
        black = position[black_id]
        own, other = SIDES["-/-" if result == "0-0" and not rated else result]
        first, second = COLORS if has_colors else (None, None)
        entries[white].games.append(
            Game(
                own,
                players[black].rating,
                described[black],
                rated,
                first,
                date,
                round_,
                black_id,
                black,
                turn,
            )
        )
        entries[black].games.append(
            Game(
                other,
                players[white].rating,
                described[white],
                rated,
                second,
                date,
                round_,
                white_id,
                white,
                turn,
            )
        )
    return entries


def mirrored(opponent: Player, mirrors: Mapping[str, str]) -> dict[str, Any]:
    """The game fields that describe this player as an opponent."""
    return {name: opponent.facts[own] for name, own in mirrors.items() if own in opponent.facts}


def turns(pairings: Sequence[Pairing]) -> list[int]:
    """Each game's place by date, round, then list order."""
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
    places = [0] * len(pairings)
    for turn, at in enumerate(sorted(range(len(keys)), key=keys.__getitem__)):
        places[at] = turn
    return places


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
