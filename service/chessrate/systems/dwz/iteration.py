"""The DWZ's expectation, and the iteration behind performances and first ratings.

The iteration works in thousandths. Its roundings are those that reproduce the WO's example.
"""

from collections.abc import Sequence
from math import erf, sqrt
from statistics import NormalDist

from chessrate.core import notices
from chessrate.core.numbers import divide_half_up, half_up, show
from chessrate.core.plays import Play, total_score
from chessrate.core.working import Notice, Working

MINIMUM_GAMES = 5
MOST_STEPS = 1000
CLASSIC_EXTREME = 677

TOO_FEW_GAMES = Notice(
    "performance_too_few_games", "info", "A DWZ performance needs at least 5 counted games."
)
ZERO_SCORE = Notice(
    "performance_zero_score", "info", "Since June 2026 a zero score has no DWZ performance."
)


def expectation(gap: float) -> float:
    return (1 + erf(gap / 400)) / 2


_REACH = 1000  # Beyond this gap the expectation rounds to 0 or 1000 thousandths.
_THOUSANDTHS = {gap: half_up(1000 * expectation(gap)) for gap in range(-_REACH, _REACH + 1)}
_GAPS = [
    half_up(200 * sqrt(2) * NormalDist().inv_cdf(min(max(share, 5), 995) / 1000))
    for share in range(1001)
]


def rounded_mean(ratings: Sequence[int]) -> int:
    return divide_half_up(sum(ratings), len(ratings))


def start_value(score: float, opponents: Sequence[int]) -> int:
    return rounded_mean(opponents) + _GAPS[divide_half_up(1000 * score, len(opponents))]


def next_value(value: int, score: float, opponents: Sequence[int]) -> int:
    expected = sum([_THOUSANDTHS.get(value - one, 1000 * (value > one)) for one in opponents])
    share = 500 + divide_half_up(1000 * score - expected, len(opponents))
    return value + _GAPS[min(max(share, 0), 1000)]


def event_performance(plays: Sequence[Play], reformed: bool, log: Working) -> int | None:
    """The Turnierleistung."""
    if len(plays) < MINIMUM_GAMES:
        log.note(TOO_FEW_GAMES)
        return None
    opponents, score = [int(play.rating) for play in plays], total_score(plays)
    average = rounded_mean(opponents)
    if not reformed and score in (0, len(plays)):
        value = average + (CLASSIC_EXTREME if score else -CLASSIC_EXTREME)
        sign = "plus" if score else "minus"
        log.step("performance", value, f"Performance: the average, {average}, {sign} 677.")
        return value
    if score == 0:
        log.note(ZERO_SCORE)
        return None
    padding = ""
    if score == len(plays):
        opponents, score = [*opponents, average], score + 0.5
        padding = f", with a draw against the average of {average} added,"
    trail = dict.fromkeys([value := start_value(score, opponents)])
    for _ in range(MOST_STEPS):
        value = next_value(value, score, opponents)
        if value in trail:
            if log.explain:
                log.step(
                    "performance",
                    value,
                    f"Performance: the rating that expects {show(score)} points{padding} is "
                    f"{value}. The iteration ran {', '.join(map(str, [*trail][-8:]))}, {value}.",
                )
            return value
        trail[value] = None
    log.note(notices.NOT_CONVERGED, figure="the performance")
    return None
