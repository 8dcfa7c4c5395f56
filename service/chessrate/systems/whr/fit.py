"""Coulom's Newton step for one player's curve, swept over all players. Values are natural units."""

from array import array
from collections.abc import MutableSequence, Sequence
from itertools import accumulate, count, pairwise
from math import sqrt, tanh
from typing import NamedTuple

from chessrate.core.curves import Q
from chessrate.core.solve import Vector, fixed_point, rounds_allowed

TOLERANCE = 0.0001 * Q
# Longer steps overshoot on lopsided results.
_LONGEST_STEP = 1
# Days and games that all sweeps together may visit; some fifteen seconds of work.
_BUDGET = 13_500_000
_LEAST_CURVATURE = 1e-12
# Up to so many days, sweeps alone settle a group quickly.
_SHORT_HISTORY = 100


class Curve(NamedTuple):
    """One player's unknowns, one a day, which stand side by side in the vector from `first` on.

    The numbers are in arrays: as scattered objects, a sweep would mostly wait for memory.
    """

    first: int
    anchor: float
    surpluses: "array[float]"
    """For each day: the score minus half the games."""
    links: "array[float]"
    """How stiffly each day is tied to the next: 1 / variance."""
    days: "array[int]"
    """For each game: its day, counted from 0."""
    others: "array[int]"
    """For each game: where the opponent's value is."""
    shifts: "array[float]"
    """For each game: what to add to the opponent's value."""
    calendar: "array[int]"
    """For each day: its number in the calendar."""


Values = MutableSequence[float]


def fit(
    curves: Sequence[Curve], groups: Sequence[Sequence[Curve]], prior: float, effort: float
) -> Vector | None:
    """The most probable values. The last is always 0, for opponents who do not move."""

    calendars = [sorted({day for curve in group for day in curve.calendar}) for group in groups]

    def sweep(point: Vector) -> Vector:
        values = array("d", point)
        for curve in curves:
            _step(curve, values, prior)
        for group, calendar in zip(groups, calendars, strict=True):
            _level(group, values)
            if len(calendar) > _SHORT_HISTORY:
                _straighten(group, calendar, values, prior)
        return values.tolist()

    start = [curve.anchor for curve in curves for _ in curve.surpluses] + [0.0]
    size = sum(4 + 2 * len(curve.surpluses) + len(curve.days) for curve in curves)
    return fixed_point(sweep, start, TOLERANCE, rounds_allowed(_BUDGET * effort, size), 0.5)


def _slopes(curve: Curve, values: Values, prior: float) -> tuple[Vector, Vector]:
    """Each day's gradient and curvature from its games and the prior. tanh cannot overflow."""
    first, gradients = curve.first, curve.surpluses.tolist()
    curvatures = [0.0] * len(gradients)
    for day, other, shift in zip(curve.days, curve.others, curve.shifts, strict=True):
        lean = 0.5 * tanh(0.5 * (values[first + day] - values[other] - shift))
        gradients[day] -= lean
        curvatures[day] += 0.25 - lean * lean
    twice = tanh((values[first] - curve.anchor) / 2)
    gradients[0] -= prior * twice
    curvatures[0] += max(prior * (1 - twice * twice) / 2, _LEAST_CURVATURE)
    return gradients, curvatures


def _step(curve: Curve, values: Values, prior: float) -> None:
    gradients, curvatures = _slopes(curve, values, prior)
    first = curve.first
    for day, link in enumerate(curve.links):
        pull = link * (values[first + day + 1] - values[first + day])
        gradients[day] += pull
        gradients[day + 1] -= pull
    for at, move in enumerate(_newton_moves(gradients, curvatures, curve.links), first):
        values[at] += move


def _newton_moves(gradients: Vector, curvatures: Vector, links: Sequence[float]) -> Vector:
    gradient, curvature = gradients[0], curvatures[0]
    eliminated = []
    for day, link in enumerate(links, 1):
        # The tridiagonal elimination, written without a difference of large numbers.
        pivot = curvature + link
        share = link / pivot
        eliminated.append((gradient / pivot, share))
        gradient, curvature = gradients[day] + share * gradient, curvatures[day] + share * curvature
    move = gradient / curvature
    moves = [move]
    for own, share in reversed(eliminated):
        move = own + share * move
        moves.append(move)
    scale = max(_LONGEST_STEP, max(moves), -min(moves))
    return [move / scale for move in reversed(moves)]


def _level(group: Sequence[Curve], values: Values) -> None:
    """Shift a connected group as a whole, since its common level is the slowest thing to settle."""
    leans = [tanh((values[curve.first] - curve.anchor) / 2) for curve in group]
    curvature = max(sum([1 - lean * lean for lean in leans]) / 2, _LEAST_CURVATURE)
    shift = max(-_LONGEST_STEP, min(_LONGEST_STEP, -sum(leans) / curvature))
    for curve in group:
        for at in range(curve.first, curve.first + len(curve.surpluses)):
            values[at] += shift


def _straighten(
    group: Sequence[Curve], calendar: Sequence[int], values: Values, prior: float
) -> None:
    """Move all of a group's curves by one common curve.

    No game tells of a drift that all share, so sweeps alone would need more rounds the longer the
    history is. A link over several days is spread over them, which can only shorten the step.
    """
    place, size = {day: at for at, day in enumerate(calendar)}, len(calendar)
    gradients, curvatures, stiffness = [0.0] * size, [0.0] * size, [0.0] * size
    for curve in group:
        twice, start = tanh((values[curve.first] - curve.anchor) / 2), place[curve.calendar[0]]
        gradients[start] -= prior * twice
        curvatures[start] += prior / 2
        for at, link, (earlier, later) in zip(
            count(curve.first), curve.links, pairwise(curve.calendar)
        ):
            pull, one, other = link * (values[at + 1] - values[at]), place[earlier], place[later]
            gradients[one] += pull
            gradients[other] -= pull
            stiffness[one] += link * (later - earlier)
            stiffness[other] -= link * (later - earlier)
    links = [
        total / (later - earlier)
        for total, (earlier, later) in zip(accumulate(stiffness), pairwise(calendar), strict=False)
    ]
    moves = _newton_moves(gradients, curvatures, links)
    for curve in group:
        for at, day in enumerate(curve.calendar, curve.first):
            values[at] += moves[place[day]]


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
