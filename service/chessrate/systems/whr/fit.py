"""Coulom's Newton step for one player's curve, swept over all players. Values are natural units."""

from collections.abc import Sequence
from math import sqrt, tanh
from typing import NamedTuple

from chessrate.core.curves import Q
from chessrate.core.solve import Vector, fixed_point, rounds_allowed

TOLERANCE = 0.0001 * Q
# Longer steps overshoot on lopsided results.
_LONGEST_STEP = 1
# Days and games that all sweeps together may visit; some fifteen seconds of work.
_BUDGET = 16_000_000
_LEAST_CURVATURE = 1e-12


class Day(NamedTuple):
    """One player's games on one day."""

    surplus: float
    """The score minus half the games."""
    opponents: list[tuple[int, float]]
    """For each game: where the opponent's value is, and what to add to it."""


class Curve(NamedTuple):
    """One player's unknowns, which stand side by side in the vector from `first` on."""

    first: int
    anchor: float
    days: list[Day]
    links: list[float]
    """How stiffly each day is tied to the next: 1 / variance."""


def fit(
    curves: Sequence[Curve], groups: Sequence[Sequence[Curve]], prior: float, effort: float
) -> Vector | None:
    """The most probable values. The last is always 0, for opponents who do not move."""

    def sweep(point: Vector) -> Vector:
        values = point.copy()
        for curve in curves:
            _step(curve, values, prior)
        for group in groups:
            _level(group, values)
        return values

    start = [curve.anchor for curve in curves for _ in curve.days] + [0.0]
    size = sum(4 + sum(2 + len(day.opponents) for day in curve.days) for curve in curves)
    return fixed_point(sweep, start, TOLERANCE, rounds_allowed(_BUDGET * effort, size), 0.5)


def _slopes(curve: Curve, values: Vector, prior: float) -> tuple[Vector, Vector]:
    """Each day's gradient and curvature from its games and the prior. tanh cannot overflow."""
    gradients, curvatures = [], []
    for at, (surplus, opponents) in enumerate(curve.days, curve.first):
        own = values[at]
        lean = square = 0.0
        for other, shift in opponents:
            twice = tanh((own - values[other] - shift) / 2)
            lean += twice
            square += twice * twice
        gradients.append(surplus - lean / 2)
        curvatures.append((len(opponents) - square) / 4)
    twice = tanh((values[curve.first] - curve.anchor) / 2)
    gradients[0] -= prior * twice
    curvatures[0] += max(prior * (1 - twice * twice) / 2, _LEAST_CURVATURE)
    return gradients, curvatures


def _step(curve: Curve, values: Vector, prior: float) -> None:
    gradients, curvatures = _slopes(curve, values, prior)
    first, links = curve.first, curve.links
    for k, link in enumerate(links):
        pull = link * (values[first + k + 1] - values[first + k])
        gradients[k] += pull
        # The tridiagonal elimination, written without a difference of large numbers.
        share = link / (curvatures[k] + link)
        gradients[k + 1] += share * gradients[k] - pull
        curvatures[k + 1] += share * curvatures[k]
    move = gradients[-1] = gradients[-1] / curvatures[-1]
    for k in range(len(links) - 1, -1, -1):
        move = gradients[k] = (gradients[k] + links[k] * move) / (curvatures[k] + links[k])
    scale = max(_LONGEST_STEP, max(gradients), -min(gradients))
    for at, move in enumerate(gradients, first):
        values[at] += move / scale


def _level(group: Sequence[Curve], values: Vector) -> None:
    """Shift a connected group as a whole, since its common level is the slowest thing to settle."""
    leans = [tanh((values[curve.first] - curve.anchor) / 2) for curve in group]
    curvature = max(sum([1 - lean * lean for lean in leans]) / 2, _LEAST_CURVATURE)
    shift = max(-_LONGEST_STEP, min(_LONGEST_STEP, -sum(leans) / curvature))
    for curve in group:
        for at in range(curve.first, curve.first + len(curve.days)):
            values[at] += shift


def deviations(curve: Curve, values: Vector, prior: float) -> Vector:
    """Each day's deviation, with the opponents taken as known."""
    _, own = _slopes(curve, values, prior)
    past, future = own.copy(), [0.0] * len(own)
    for k, link in enumerate(curve.links):
        past[k + 1] += link * past[k] / (past[k] + link)
    for k, link in reversed(list(enumerate(curve.links))):
        later = own[k + 1] + future[k + 1]
        future[k] = link * later / (later + link)
    return [1 / sqrt(before + after) for before, after in zip(past, future, strict=True)]
