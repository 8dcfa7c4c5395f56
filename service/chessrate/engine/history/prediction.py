"""How well expected scores foretold the results."""

from collections.abc import Iterable, Sequence
from math import isnan, log

from chessrate.core.numbers import tidy
from chessrate.core.results import POINTS
from chessrate.engine.answers import Prediction

_SUREST = 0.99
_TINY = 1e-290
_SCORES = [own for own, _ in POINTS]


def prediction(expected: Sequence[float], results: Iterable[int]) -> Prediction:
    """A game whose expected score is NaN was not foretold."""
    count, losses, squares, low, high = len(expected), 0.0, 0.0, 1 - _SUREST, _SUREST
    # The squared likelihood of the games since the last logarithm, which is slow to take.
    product = 1.0
    for chance, result in zip(expected, results, strict=True):
        score = _SCORES[result]
        miss = score - chance
        square = miss * miss
        if not low < chance < high:
            if isnan(chance):
                count -= 1
                continue
            chance = low if chance <= low else high
        squares += square
        if score == 1.0:
            product *= chance * chance
        else:
            rest = 1.0 - chance
            product *= rest * (chance if score else rest)
        if product < _TINY:
            losses, product = losses - log(product), 1.0
    losses = (losses - log(product)) / 2
    if not count:
        return {"games": 0, "log_loss": None, "brier": None}
    return {"games": count, "log_loss": tidy(losses / count), "brier": tidy(squares / count)}
