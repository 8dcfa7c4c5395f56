"""Expectation curves that stay finite for any gap."""

from math import exp, log

Q = log(10) / 400
"""One Elo point in natural units."""

# Under this the plain formula overflows.
_LOWEST_GAP = -100_000


def logistic(x: float) -> float:
    if x >= 0:
        return 1 / (1 + exp(-x))
    power = exp(x)
    return power / (1 + power)


def elo_expected(gap: float) -> float:
    """1 / (1 + 10^(-gap / 400)), where the gap is the own rating minus the opponent's."""
    return 1 / (1 + exp(-Q * gap)) if gap > _LOWEST_GAP else logistic(Q * gap)
