"""How well expected scores foretold the results."""

from collections.abc import Iterable
from math import log, log2

from chessrate.core.numbers import tidy
from chessrate.core.results import POINTS
from chessrate.engine.answers import Prediction

_SUREST = 0.99
_SCORES = [own for own, _ in POINTS]


def prediction(expected: Iterable[float], results: Iterable[int]) -> Prediction:
    """A game whose expected score is NaN was not foretold."""
    count, losses, squares, low, high = 0, 0.0, 0.0, 1 - _SUREST, _SUREST
    for chance, score in zip(expected, map(_SCORES.__getitem__, results), strict=True):
        if not chance >= 0.0:
            continue
        count += 1
        miss = score - chance
        squares += miss * miss
        held = low if chance < low else high if chance > high else chance
        if score == 0.5:
            losses -= 0.5 * log2(held - held * held)
        else:
            losses -= log2(held if score else 1.0 - held)
    if not count:
        return {"games": 0, "log_loss": None, "brier": None}
    return {
        "games": count,
        "log_loss": tidy(log(2) * losses / count),
        "brier": tidy(squares / count),
    }
