"""A whole history under Glicko or Glicko-2, without an object for each game."""

from collections.abc import Callable
from typing import NamedTuple

from chessrate.core.history import POINTS, History, Period, Seat
from chessrate.core.numbers import precise, tidy
from chessrate.systems.glicko.common import RD, attenuation, expectation, judge


class Rules(NamedTuple):
    unit: float
    start: Callable[[Seat, int], tuple[float, float]]
    """The rating and deviation with which a player enters the period of that number."""
    settle: Callable[[Seat, float, float, float], float | None]
    """From the deviation, the information and the surplus: the deviation that weighs the games."""
    held: Callable[[float], float]


def rate_period(history: History, period: Period, rules: Rules) -> None:
    span, unit, seats = slice(period.games.start, period.games.stop), rules.unit, history.seats
    whites, blacks, tick = (
        history.games.whites[span],
        history.games.blacks[span],
        history.tick(period.end),
    )
    # For each player: the rating, the deviation, g, the information, the surplus and the games.
    sums: dict[int, list[float]] = {}
    for at in {*whites, *blacks}:
        rating, rd = rules.start(seats[at], tick)
        sums[at] = [rating, rd, attenuation(rd, unit), 0.0, 0.0, 0]
    predict, enter = history.expected.append, history.scored.append
    for white, black, result in zip(whites, blacks, history.games.results[span], strict=True):
        own, other, (score, theirs) = sums[white], sums[black], POINTS[result]
        gap = own[0] - other[0]
        predict(expectation(gap, own[1], other[1]))
        enter(score)
        _, information, surplus = judge(gap, other[2], score, unit)
        own[3] += information
        own[4] += surplus
        own[5] += 1
        _, information, surplus = judge(-gap, own[2], theirs, unit)
        other[3] += information
        other[4] += surplus
        other[5] += 1
    for at, (before, rd, _, information, surplus, games) in sums.items():
        seat, narrow = seats[at], rules.settle(seats[at], rd, information, surplus)
        rating = before if narrow is None else tidy(before + unit * narrow * narrow * surplus)
        seat.record["rating"], seat.record[RD.name] = rating, precise(rules.held(narrow or rd))
        seat.tick, seat.since = tick, period.end
        history.close(seat, period, rating, tidy(rating - before), int(games))
