"""The DWZ's expectation, and the iteration behind performances and first ratings.

The iteration works in thousandths. Its roundings are those that reproduce the WO's example.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import erf, sqrt
from statistics import NormalDist

from chessrate.core.lines import GameLine, total_score
from chessrate.core.numbers import divide_half_up, half_up
from chessrate.core.working import Notice, StepTemplate, Working
from chessrate.systems.dwz.editions import ClassicEdition, DwzEdition

MOST_STEPS = 1000

TOO_FEW_GAMES = Notice(
    "performance_too_few_games", "info", "A DWZ performance needs at least {needed} counted games."
)
ZERO_SCORE = Notice(
    "performance_zero_score", "info", "Since June 2026 a zero score has no DWZ performance."
)
UNSETTLED = Notice(
    "not_converged",
    "warning",
    "The iteration for the performance did not settle within its limit, so there is none.",
)
_EXTREME = StepTemplate(
    "performance",
    "With a zero or perfect score, the performance is the opponents' average of {average} and "
    "{difference:+}: {value}.",
)
_PERFORMANCE = StepTemplate(
    "performance",
    "The performance is the DWZ at which {score} points would be expected against these "
    "opponents: {value}. The iteration ran {trail}.",
)
_PERFECT = StepTemplate(
    "performance",
    "A perfect score gets an added draw against the average of {average}. The performance is the "
    "DWZ at which {score} points would then be expected: {value}. The iteration ran {trail}.",
)


@lru_cache(maxsize=4096)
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


def event_performance(
    counted: Sequence[GameLine], edition: DwzEdition, working: Working
) -> int | None:
    """The Turnierleistung (classic WO 3.6)."""
    if len(counted) < edition.minimum_games:
        working.note(TOO_FEW_GAMES, needed=edition.minimum_games)
        return None
    opponents, score = [int(line.rating) for line in counted], total_score(counted)
    average, step = rounded_mean(opponents), _PERFORMANCE
    if isinstance(edition, ClassicEdition) and score in (0, len(counted)):
        difference = edition.extreme_performance * (1 if score else -1)
        working.step(_EXTREME, average + difference, average=average, difference=difference)
        return average + difference
    if score == 0:
        working.note(ZERO_SCORE)
        return None
    if score == len(counted):
        opponents, score, step = [*opponents, average], score + 0.5, _PERFECT
    trail = dict.fromkeys([value := start_value(score, opponents)])
    for _ in range(MOST_STEPS):
        value = next_value(value, score, opponents)
        if value in trail:
            working.step(step, value, score=score, average=average, trail=[*trail, value][-9:])
            return value
        trail[value] = None
    working.note(UNSETTLED, figure="the performance")
    return None
