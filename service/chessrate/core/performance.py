"""The five general performance methods. None uses the player's own rating."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from math import log10
from typing import cast

from chessrate.core.curves import Q, logistic
from chessrate.core.fields import Field
from chessrate.core.figures import Measure, PerformanceFigures
from chessrate.core.lines import GameLine, mean_rating, total_score
from chessrate.core.numbers import divide_half_up, half_up
from chessrate.core.tables import expected_hundredths, percentage, rating_difference
from chessrate.core.words import phrase
from chessrate.core.working import Notice, StepTemplate, Working

Method = Callable[[Sequence[GameLine], Working], float | None]

UNRATED_RATING = Field[float](
    "unrated_rating",
    "rating",
    phrase(
        "Stands in for unrated opponents on `/performance` and in tie-breaks, which else leave "
        "them out."
    ),
    routes=("performance", "tournament"),
    label=phrase("Value of unrated opponents"),
)

NO_GAMES = Notice(
    "performance_no_games",
    "info",
    "There is no performance without a played game against a rated opponent.",
)
UNDEFINED = Notice(
    "performance_undefined",
    "info",
    "Under `method={method}`, a zero or perfect score has no performance. With `method=fide` or "
    "`method=fide-ptp` it has one.",
)

_FIDE = StepTemplate(
    "performance",
    "Performance: {score} of {games} is {percent}%, for which FIDE's table gives {difference:+}. "
    "With the opponents' rounded average of {average}, that is {value}.",
)
_PERFECT = StepTemplate(
    "performance",
    "Performance: {value} is the lowest whole rating whose expected scores from FIDE's table, "
    "{expected} in all, reach the score of {score}.",
)
_PERFECT_ZERO = StepTemplate(
    "performance", "Performance: a zero score counts as the lowest opponent, {lowest}, minus 800."
)
_LINEAR = StepTemplate(
    "performance", "Performance: {average} + 800 x ({score} / {games} - 0.5) = {exact}."
)
_LOGISTIC = StepTemplate(
    "performance", "Performance: {average} + 400 x log10({score} / {lost}) = {exact}."
)
_EXACT = StepTemplate(
    "performance",
    "Performance: at a rating R of {exact:2}, the sum of 1 / (1 + 10^((opponent - R) / 400)) "
    "equals the score of {score}.",
)

# Halving alone would narrow the widest bracket, two million points, enough in 41 rounds.
_EXACT_ROUNDS = 100
_EXACT_TOLERANCE = 1e-6


def fide(counted: Sequence[GameLine], working: Working) -> int:
    """Title Regulations 1.4.7 to 1.4.9."""
    average = average_opponent(counted)
    score = total_score(counted)
    percent = percentage(score, len(counted))
    difference = rating_difference(percent)
    working.step(
        _FIDE,
        average + difference,
        score=score,
        games=len(counted),
        percent=percent,
        difference=difference,
        average=average,
    )
    return average + difference


def fide_ptp(counted: Sequence[GameLine], working: Working) -> int:
    """Tie-break Regulations (C.07) 10.3."""
    ratings = [half_up(line.rating) for line in counted]
    target = int(100 * total_score(counted))
    candidates = range(min(ratings) - 800, max(ratings) + 801)

    def expected(own: int) -> int:
        return sum([expected_hundredths(own - rating) for rating in ratings])

    found = candidates[bisect_left(candidates, target, key=expected)]
    if target:
        working.step(_PERFECT, found, expected=expected(found) / 100, score=target / 100)
    else:
        working.step(_PERFECT_ZERO, found, lowest=min(ratings))
    return found


def linear(counted: Sequence[GameLine], working: Working) -> int:
    score, average = total_score(counted), mean_rating(counted)
    value = average + 800 * (score / len(counted) - 0.5)
    working.step(
        _LINEAR, half_up(value), average=average, score=score, games=len(counted), exact=value
    )
    return half_up(value)


def logistic_average(counted: Sequence[GameLine], working: Working) -> int | None:
    score, average = total_score(counted), mean_rating(counted)
    if score in (0, len(counted)):
        working.note(UNDEFINED, method="logistic")
        return None
    value = average + 400 * log10(score / (len(counted) - score))
    working.step(
        _LOGISTIC,
        half_up(value),
        average=average,
        score=score,
        lost=len(counted) - score,
        exact=value,
    )
    return half_up(value)


def exact(counted: Sequence[GameLine], working: Working) -> int | None:
    score = total_score(counted)
    if score in (0, len(counted)):
        working.note(UNDEFINED, method="exact")
        return None
    value = _elo_root([line.rating for line in counted], score)
    working.step(_EXACT, half_up(value), exact=value, score=score)
    return half_up(value)


def _elo_root(ratings: Sequence[float], score: float) -> float:
    """Newton's method inside a bracket that is known to hold the root."""
    offset = 400 * log10(score / (len(ratings) - score))
    low, high = min(ratings) + offset, max(ratings) + offset
    value = sum(ratings) / len(ratings) + offset
    last_move = high - low
    for _ in range(_EXACT_ROUNDS):
        whole, rest, slope = -score, 0.0, 0.0
        for rating in ratings:
            # Summing the small tails apart keeps them from vanishing beside 1 at wide gaps.
            tail = logistic(-Q * abs(value - rating))
            slope += Q * tail * (1 - tail)
            if value > rating:
                whole, rest = whole + 1, rest - tail
            else:
                rest += tail
        excess = whole + rest
        low, high = (low, value) if excess > 0 else (value, high)
        move = -excess / slope if slope else last_move
        if not low <= value + move <= high or abs(move) > abs(last_move) / 2:
            move = (low + high) / 2 - value
        value, last_move = value + move, move
        if abs(move) < _EXACT_TOLERANCE:
            break
    return value


def average_opponent(counted: Sequence[GameLine]) -> int:
    return divide_half_up(sum([line.rating for line in counted]), len(counted))


def measured(name: str, method: Method, counted: Sequence[GameLine], working: Working) -> Measure:
    if not counted:
        working.note(NO_GAMES)
    return {
        "performance": method(counted, working) if counted else None,
        "performance_method": name,
    }


def with_totals(measure: Measure, counted: Sequence[GameLine]) -> PerformanceFigures:
    figures = cast("PerformanceFigures", {**measure})
    figures["average_opponent"] = average_opponent(counted) if counted else None
    figures["score"], figures["games_counted"] = total_score(counted), len(counted)
    return figures
