"""One player's event as a norm sees it: which games count, and which are still to come."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

from chessrate.core.errors import refuse
from chessrate.core.fields import COLORS, Facts
from chessrate.core.model import Game
from chessrate.core.words import phrase
from chessrate.systems.fide.norms import inputs
from chessrate.systems.fide.norms.conditions import (
    GAMES,
    TEAM_GAMES,
    Meeting,
    Opponent,
    Tally,
    Terms,
)

_HALVES = {"win": 2, "draw": 1, "loss": 0, "unfinished": 2}
_ROUND, _DATE = attrgetter("round"), attrgetter("date")


class Frame(NamedTuple):
    """What is known of the event."""

    rounds: int
    least: int
    """The games that a norm needs."""
    is_fixed: bool


@dataclass(slots=True)
class Schedule:
    frame: Frame
    terms: Terms
    whole: Tally
    """The games that count, in the order of their rounds, and the unpaired rounds."""
    left: int
    """The games that are open or unpaired."""
    is_excused: bool
    """A forfeit win or a pairing bye excuses the ninth game."""
    has_bye_of_no_kind: bool
    last_forfeit: Meeting | None
    """A forfeit win in the last round, as a loss."""
    paired: Tally | None
    """Where the pairings are fixed: all that were to be met, forfeits too."""
    rounds_missed: int
    """The last rounds that the player did not come to."""

    @property
    def allows_eight(self) -> bool:
        return self.frame.rounds == self.frame.least == GAMES


def frame_of(rounds: int, options: Facts, *, is_fixed: bool) -> Frame:
    least = inputs.MINIMUM_GAMES.value(options)
    if least == TEAM_GAMES and rounds > GAMES:
        message = phrase(
            "7 games make a norm only in events of up to 9 rounds, and this one has {rounds}. "
            "Leave `norm_games` out.",
            rounds=rounds,
        )
        raise refuse(f"/options/{inputs.MINIMUM_GAMES.name}", "conflict", message)
    return Frame(rounds, least, is_fixed)


def check_total(options: Facts, so_far: int) -> int | None:
    """The event's number of rounds, if it is stated."""
    total = inputs.TOTAL_ROUNDS.get(options)
    if total and total < so_far:
        message = phrase(
            "`total_rounds` is {total}, but the games go on to round {round}. Send the "
            "event's number of rounds.",
            total=total,
            round=so_far,
        )
        raise refuse(f"/options/{inputs.TOTAL_ROUNDS.name}", "conflict", message)
    return total


def is_aside(game: Game) -> bool:
    """An unrated game, such as a play-off, is no round of the event."""
    return game.rated is False and game.result in _HALVES


def is_double(opponents: Sequence[Opponent | None]) -> bool:
    """Whether all were met twice, but for one who may have withdrawn."""
    met = [one.who for one in opponents if one]
    return len(met) > 2 and 2 * len(set(met)) <= len(met) + 1


def repeated_round(games: Sequence[Game]) -> int | None:
    """The place of a game whose round has one already. Two with colours reversed may share one."""
    by_round: dict[int, list[Game]] = {}
    for at, game in enumerate(games):
        if game.round is None or is_aside(game):
            continue
        earlier = by_round.setdefault(game.round, [])
        if earlier and not (len(earlier) == 1 and _is_return(game, earlier[0])):
            return at
        earlier.append(game)
    return None


def _is_return(game: Game, first: Game) -> bool:
    is_same = game.opponent_id is not None and game.opponent_id == first.opponent_id
    return is_same and {game.color, first.color} == set(COLORS)


def _in_order(games: Sequence[Game]) -> list[int]:
    """The places of the games that have an opponent, by round, else by date, else as sent."""
    places = [at for at, game in enumerate(games) if game.result != "bye" and not is_aside(game)]
    for key in _ROUND, _DATE:
        values = list(map(key, games))
        if None not in map(values.__getitem__, places):
            return sorted(places, key=values.__getitem__)
    return places


def schedule_of(
    games: Sequence[Game],
    opponents: Sequence[Opponent | None],
    unpaired: int,
    frame: Frame,
    terms: Terms,
) -> Schedule:
    """`opponents` has None for a bye, and for one against whom no game counts."""
    counted, forfeits = [], []
    # A round robin's free round is in its plan: it was never a game.
    free = () if frame.is_fixed else games
    byes = [inputs.BYE.get(game.facts) for game in free if game.result == "bye"]
    left, missed, is_excused, last_forfeit = unpaired, 0, False, None
    for at in _in_order(games):
        game, opponent, last_forfeit = games[at], opponents[at], None
        result = game.result
        missed = missed + 1 if result == "forfeit_loss" else 0
        if result in _HALVES:
            if opponent:
                counted.append(Meeting(opponent, _HALVES[result], at, result == "unfinished"))
                left += result == "unfinished"
            continue
        is_excused |= result == "forfeit_win"
        if opponent:
            forfeits.append(Meeting(opponent, 0, at))
            is_last = (
                game.round == frame.rounds if game.round else at + 1 == len(games) >= frame.rounds
            )
            if result == "forfeit_win" and is_last and not unpaired:
                last_forfeit = forfeits[-1]
    return Schedule(
        frame,
        terms,
        Tally(counted, unpaired),
        left,
        is_excused or "pairing" in byes,
        None in byes,
        last_forfeit,
        Tally(counted + forfeits, unpaired) if frame.is_fixed else None,
        missed if frame.is_fixed and not unpaired else 0,
    )
