"""Finds the point at which a sweep over a whole pool moves nothing."""

from array import array
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from itertools import repeat
from math import inf, sqrt
from operator import mul, sub
from typing import NamedTuple

Vector = list[float]

_REMEMBERED_SWEEPS = 6
_FEWEST_ROUNDS = 21
_MOST_ROUNDS = 1000


class _Difference(NamedTuple):
    """How one sweep differs from the one before."""

    shift: Sequence[float]
    """In its result."""
    change: Sequence[float]
    """In its moves."""
    overlaps: Vector
    """The products of `change` with itself and with the earlier ones, latest first."""


def rounds_allowed(budget: float, size: int) -> int:
    """How many passes over `size` items fit the budget. It is a count, so answers repeat."""
    return max(_FEWEST_ROUNDS, min(_MOST_ROUNDS, int(budget / max(size, 1))))


def fixed_point(
    sweep: Callable[[Vector], Vector],
    start: Vector,
    tolerance: float,
    rounds: int,
    linear_within: float = inf,
) -> Vector | None:
    """Repeat `sweep` until no value moves by `tolerance`; None if `rounds` do not suffice.

    Anderson mixing extrapolates from the last few sweeps, once moves are under `linear_within`.
    It shortens the way and leaves the end unchanged, since only a plain sweep can stop the loop.
    """
    history: deque[_Difference] = deque(maxlen=_REMEMBERED_SWEEPS)
    previous: tuple[Vector, Vector] | None = None
    point = start
    for _ in range(rounds):
        image = sweep(point)
        moves = list(map(sub, image, point))
        largest = max(map(abs, moves), default=0)
        if largest < tolerance:
            return image
        if largest > linear_within:
            # A long move after an extrapolation means it overshot, so go back to the last sweep.
            point = previous[0] if history and previous else image
            history.clear()
            previous = None
            continue
        if previous:
            change = array("d", map(sub, moves, previous[1]))
            history.append(_Difference(array("d", map(sub, image, previous[0])), change, []))
            history[-1].overlaps.extend(_dot(change, one.change) for one in reversed(history))
        previous = image, moves
        mixed: Iterable[float] = image
        for weight, one in zip(_least_squares(history, moves), history, strict=True):
            mixed = map(sub, mixed, map(mul, repeat(weight), one.shift))
        point = list(mixed)
    return None


def _least_squares(columns: Sequence[_Difference], target: Vector) -> Vector:
    """The weights whose mix of changes is nearest the target, by Cholesky's method."""
    lower: list[Vector] = []
    forward: Vector = []
    for at, column in enumerate(columns):
        row: Vector = []
        for before in range(at):
            overlap = column.overlaps[at - before] - _dot(row, lower[before])
            row.append(overlap / lower[before][before])
        norm = column.overlaps[0]
        rest = norm - _dot(row, row)
        # An infinite pivot gives weight 0 to a column that the earlier ones already span.
        pivot = sqrt(rest) if rest > 1e-10 * norm else inf
        forward.append((_dot(column.change, target) - _dot(row, forward)) / pivot)
        lower.append([*row, pivot])
    weights = [0.0] * len(columns)
    for at in reversed(range(len(columns))):
        known = sum(lower[later][at] * weights[later] for later in range(at + 1, len(columns)))
        weights[at] = (forward[at] - known) / lower[at][at]
    return weights


def _dot(left: Iterable[float], right: Iterable[float]) -> float:
    total: float = sum(map(mul, left, right))
    return total
