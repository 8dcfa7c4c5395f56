"""The standard and the special formula."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from chessrate.core.curves import elo_expected
from chessrate.core.fields import OPPONENT_ID
from chessrate.core.model import Terms
from chessrate.core.numbers import clamp
from chessrate.core.plays import Play
from chessrate.systems.uscf import editions, inputs
from chessrate.systems.uscf.starts import Start

SPECIAL_UP_TO_GAMES = 8
SPECIAL_HIGHEST = 2700
_TOLERANCE = 1e-7


class Standard(NamedTuple):
    k: float
    expectations: list[float]
    gain: float
    bonus: float


def is_special(start: Start) -> bool:
    return start.games <= SPECIAL_UP_TO_GAMES or start.history != "mixed"


def earns_bonus(plays: Sequence[Play], terms: Terms) -> bool:
    if len(plays) < 3 or inputs.MATCH.value(terms.options):
        return False
    met = Counter(OPPONENT_ID.get(play.game.facts) for play in plays)
    del met[None]
    strict = len(plays) == 3 and terms.date >= editions.THREE_GAME_REPEAT_RULE_FROM
    return max(met.values(), default=1) <= (1 if strict else 2)


def dual_rated_factor(rating: float, terms: Terms) -> float:
    dual = inputs.DUAL_RATED.value(terms.options) and inputs.POOL.value(terms.options) == "regular"
    return clamp(6.5 - 0.0025 * rating, 0.25, 1) if dual else 1


def standard(
    start: Start, score: float, opponents: Sequence[float], eligible: bool, terms: Terms
) -> Standard:
    games = len(opponents)
    k = 800 / (start.effective_games + games) * dual_rated_factor(start.rating, terms)
    expectations = [elo_expected(start.rating - rating) for rating in opponents]
    gain = k * (score - sum(expectations))
    bonus = gain - editions.bonus_threshold(terms) * sqrt(max(games, 4)) if eligible else 0
    return Standard(k, expectations, gain, max(0, bonus))


def linear_expectation(gap: float) -> float:
    return clamp(0.5 + gap / 800, 0, 1)


def anchor_and_target(start: Start, score: float) -> tuple[float, float]:
    if start.history == "all_wins":
        return start.rating - 400, score + start.effective_games
    if start.history == "all_losses":
        return start.rating + 400, score
    return start.rating, score + start.effective_games / 2


def special(start: Start, score: float, opponents: Sequence[float]) -> float:
    """The root nearest the anchor, which is where the official walk from knot to knot ends."""
    anchor, target = anchor_and_target(start, score)

    def excess(value: float) -> float:
        own = start.effective_games * linear_expectation(value - anchor)
        return own + sum([linear_expectation(value - rating) for rating in opponents]) - target

    at_anchor = excess(anchor)
    if abs(at_anchor) <= _TOLERANCE:
        return min(anchor, SPECIAL_HIGHEST)
    way = -1 if at_anchor > 0 else 1
    knots = {rating + side for rating in (anchor, *opponents) for side in (-400, 400)}
    path = [anchor, *sorted((z for z in knots if way * (z - anchor) > 0), reverse=way < 0)]
    # The excess never falls, so the first knot at or past the root can be found by halving.
    past = bisect_left(path, -_TOLERANCE, key=lambda knot: way * excess(knot))
    near, far = path[past - 1], path[past]
    if abs(excess(far)) > _TOLERANCE:
        far = near - excess(near) * (far - near) / (excess(far) - excess(near))
    return min(far, SPECIAL_HIGHEST)
