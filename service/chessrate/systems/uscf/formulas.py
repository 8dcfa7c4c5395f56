"""The standard and the special formula."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from math import sqrt

from chessrate.core.curves import elo_expected
from chessrate.core.edition import Setup
from chessrate.core.fields import MATCH
from chessrate.core.lines import GameLine
from chessrate.core.numbers import clamp
from chessrate.systems.uscf import inputs
from chessrate.systems.uscf.editions import UscfEdition
from chessrate.systems.uscf.starts import Start

_TOLERANCE = 1e-7


def is_special(start: Start, edition: UscfEdition) -> bool:
    return start.games <= edition.special_up_to_games or start.history != "mixed"


def earns_bonus(counted: Sequence[GameLine], setup: Setup[UscfEdition]) -> bool:
    if len(counted) < setup.edition.bonus_games or MATCH.get(setup.options):
        return False
    opponents = [line.game.opponent_id for line in counted]
    if len(set(opponents)) == len(opponents):
        return True
    met = Counter(opponents)
    del met[None]
    return max(met.values(), default=1) <= (
        setup.edition.meetings_in_three_games if len(counted) == 3 else 2
    )


def bonus_threshold(setup: Setup[UscfEdition]) -> float:
    sent = inputs.BONUS_THRESHOLD.get(setup.options)
    return setup.edition.bonus if sent is None else sent


def dual_rated_factor(rating: float, setup: Setup[UscfEdition]) -> float:
    dual = inputs.DUAL_RATED.get(setup.options) and inputs.POOL.value(setup.options) == "regular"
    return (
        clamp(setup.edition.dual_rated.at(rating), setup.edition.dual_rated_least, 1) if dual else 1
    )


def standard(
    start: Start, counted: Sequence[GameLine], setup: Setup[UscfEdition]
) -> tuple[float, float, float, float]:
    """K, the expected score, the gain and the bonus, against `line.rating`."""
    games, rating = len(counted), start.rating
    k = (
        setup.edition.k_numerator
        / (start.effective_games + games)
        * dual_rated_factor(rating, setup)
    )
    score = expected = 0.0
    for line in counted:
        score += line.score
        expected += elo_expected(rating - line.rating)
    gain = k * (score - expected)
    bonus = gain - bonus_threshold(setup) * sqrt(games if games > 4 else 4) if gain > 0 else 0
    return k, expected, gain, bonus if bonus > 0 and earns_bonus(counted, setup) else 0


def linear_expectation(gap: float) -> float:
    return clamp(0.5 + gap / 800, 0, 1)


def anchor_and_target(start: Start, score: float) -> tuple[float, float]:
    if start.history == "all_wins":
        return start.rating - 400, score + start.effective_games
    if start.history == "all_losses":
        return start.rating + 400, score
    return start.rating, score + start.effective_games / 2


def special(start: Start, score: float, opponents: Sequence[float], edition: UscfEdition) -> float:
    """The root nearest the anchor, which is where the official walk from knot to knot ends."""
    anchor, target = anchor_and_target(start, score)

    def excess(value: float) -> float:
        own = start.effective_games * linear_expectation(value - anchor)
        return own + sum([linear_expectation(value - rating) for rating in opponents]) - target

    at_anchor = excess(anchor)
    if abs(at_anchor) <= _TOLERANCE:
        return min(anchor, edition.special_highest)
    way = -1 if at_anchor > 0 else 1
    knots = {rating + side for rating in (anchor, *opponents) for side in (-400, 400)}
    path = [anchor, *sorted((z for z in knots if way * (z - anchor) > 0), reverse=way < 0)]
    # The excess never falls, so the first knot at or past the root can be found by halving.
    past = bisect_left(path, -_TOLERANCE, key=lambda knot: way * excess(knot))
    near, far = path[past - 1], path[past]
    if abs(excess(far)) > _TOLERANCE:
        far = near - excess(near) * (far - near) / (excess(far) - excess(near))
    return min(far, edition.special_highest)
