"""An event seen from each player's side."""

import datetime as dt
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from chessrate.core.fields import COLORS
from chessrate.core.model import SIDES, Game, Pairing, Player, Result, make
from chessrate.core.working import Working

# One side of a pairing: result, the opponent's position, colour, round, date, rated and turn.
_Meeting = tuple[Result, int | None, str | None, int | None, dt.date | None, bool | None, int]
TURN = "_turn"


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
    turn: int = game.facts[TURN]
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
    ids = [player.facts["id"] for player in players]
    ratings = [player.rating for player in players]
    position = {id: at for at, id in enumerate(ids)}
    described = [mirrored(player, mirrors) for player in players]
    # Making each player's games together keeps them close in memory, which speeds every later pass.
    met: list[list[_Meeting]] = [[] for _ in players]
    for pairing, turn in zip(pairings, _turns(pairings), strict=True):
        white_id, black_id, result, round_, date, rated, has_colors = pairing
        white, black = position[white_id], None if black_id is None else position[black_id]
        for_white, for_black = SIDES["-/-" if result == "0-0" and not rated else result]
        colors = COLORS if has_colors and black is not None else (None, None)
        met[white].append((for_white, black, colors[0], round_, date, rated, turn))
        if black is not None:
            met[black].append((for_black, white, colors[1], round_, date, rated, turn))

    def games_of(meetings: Iterable[_Meeting]) -> list[Game]:
        games = []
        for result, other, color, round_, date, rated, turn in meetings:
            facts: dict[str, Any] = {
                "opponent_id": None if other is None else ids[other],
                "round": round_,
                "color": color,
                "date": date,
                "_opponent": other,
                TURN: turn,
            }
            if not date:
                del facts["date"]
            if other is None:
                games.append(Game("bye", None, facts))
                continue
            if rated is False:
                facts["rated"] = False
            if described[other]:
                facts |= described[other]
            games.append(make(Game, (result, ratings[other], facts)))
        return games

    return [Entry(*own) for own in zip(players, map(games_of, met), logs, strict=True)]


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
