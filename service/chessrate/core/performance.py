"""The five general performance methods. None uses the player's own rating."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from math import log10

from chessrate.core.curves import Q, logistic
from chessrate.core.fields import Field
from chessrate.core.model import Figures
from chessrate.core.numbers import divide_half_up, half_up, show, signed
from chessrate.core.plays import Play, mean_rating, total_score
from chessrate.core.tables import expected_hundredths, percentage, rating_difference
from chessrate.core.working import Notice, Working

Measure = Callable[[Sequence[Play], Working], float | None]

UNRATED_RATING = Field[float](
    "unrated_rating",
    "rating",
    "Stands in for unrated opponents on /performance and in tie-breaks, which else leave them out.",
    routes=("performance", "tournament"),
)

NO_GAMES = Notice(
    "performance_no_games",
    "info",
    "There is no performance without a played game against a rated opponent.",
)
UNDEFINED = Notice(
    "performance_undefined",
    "info",
    "The {method} performance is undefined for a zero or perfect score. The methods fide and "
    "fide-ptp are always defined.",
)

# Halving alone would narrow the widest bracket, two million points, enough in 41 rounds.
_EXACT_ROUNDS = 100
_EXACT_TOLERANCE = 1e-6


def fide(plays: Sequence[Play], log: Working) -> int:
    """Title Regulations 1.4.7 to 1.4.9."""
    average = average_opponent(plays)
    score = total_score(plays)
    percent = percentage(score, len(plays))
    difference = rating_difference(percent)
    if log.explain:
        log.step(
            "performance",
            average + difference,
            f"Performance: {show(score)} of {len(plays)} is {percent}%, for which FIDE's table "
            f"gives {signed(difference)}. Add the opponents' rounded average, {average}.",
        )
    return average + difference


def fide_ptp(plays: Sequence[Play], log: Working) -> int:
    """Tie-break Regulations (C.07) 10.3."""
    ratings = [half_up(play.rating) for play in plays]
    target = int(100 * total_score(plays))
    candidates = range(min(ratings) - 800, max(ratings) + 801)

    def expected(own: int) -> int:
        return sum([expected_hundredths(own - rating) for rating in ratings])

    found = candidates[bisect_left(candidates, target, key=expected)]
    if log.explain:
        text = (
            f"{found} is the lowest whole rating whose expected scores from FIDE's table, "
            f"{show(expected(found) / 100)} in all, reach the score of {show(target / 100)}."
        )
        zero = f"a zero score counts as the lowest opponent, {min(ratings)}, minus 800."
        log.step("performance", found, f"Performance: {text if target else zero}")
    return found


def linear(plays: Sequence[Play], log: Working) -> int:
    score, average = total_score(plays), mean_rating(plays)
    value = average + 800 * (score / len(plays) - 0.5)
    if log.explain:
        formula = f"{show(average)} + 800 x ({show(score)} / {len(plays)} - 0.5)"
        log.step("performance", half_up(value), f"Performance: {formula} = {show(value)}.")
    return half_up(value)


def logistic_average(plays: Sequence[Play], log: Working) -> int | None:
    score, average = total_score(plays), mean_rating(plays)
    if score in (0, len(plays)):
        log.note(UNDEFINED, method="logistic")
        return None
    value = average + 400 * log10(score / (len(plays) - score))
    if log.explain:
        formula = f"{show(average)} + 400 x log10({show(score)} / {show(len(plays) - score)})"
        log.step("performance", half_up(value), f"Performance: {formula} = {show(value)}.")
    return half_up(value)


def exact(plays: Sequence[Play], log: Working) -> int | None:
    score = total_score(plays)
    if score in (0, len(plays)):
        log.note(UNDEFINED, method="exact")
        return None
    value = _elo_root([play.rating for play in plays], score)
    if log.explain:
        log.step(
            "performance",
            half_up(value),
            f"Performance: at a rating R of {show(value, 2)}, the sum of "
            f"1 / (1 + 10^((opponent - R) / 400)) equals the score of {show(score)}.",
        )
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


def average_opponent(plays: Sequence[Play]) -> int:
    return divide_half_up(sum([play.rating for play in plays]), len(plays))


def measured(method: str, measure: Measure, plays: Sequence[Play], log: Working) -> Figures:
    """The two performance figures of an answer."""
    if not plays:
        log.note(NO_GAMES)
    return {"performance": measure(plays, log) if plays else None, "performance_method": method}


def totals(plays: Sequence[Play]) -> Figures:
    """The figures that /performance gives beside the performance."""
    return {
        "average_opponent": average_opponent(plays) if plays else None,
        "score": total_score(plays),
        "games_counted": len(plays),
    }
