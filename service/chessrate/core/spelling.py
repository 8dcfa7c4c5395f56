"""The ways in which people write results and ratings. JSON and the file readers share them."""

import re

from chessrate.core.model import SIDES, Result

# "1.500" is 1500 to a German and one and a half to an American.
GROUPED_THOUSANDS = re.compile(r"[1-9][.,][0-9]{3}")

_SYMBOLS = str.maketrans(
    {**dict.fromkeys("‐‑‒–—―−", "-"), **dict.fromkeys(" \t\u00a0", ""), "½": "1/2", "⁄": "/"}
)
_SIDE = r"(1/2|0?[.,]50?|[01](?:[.,]00?)?|[-+=])"
_PAIR = re.compile(rf"{_SIDE}[-:_/]{_SIDE}")
_LONE = re.compile(_SIDE)
_FORFEITS = {"+-": "+/-", "-+": "-/+", "--": "-/-"}
_OWN: dict[str, Result] = {"1": "win", "1/2": "draw", "0": "loss"}
_LONGEST = 40


def _points(side: str) -> str:
    if side in ("1/2", "=") or "5" in side:
        return "1/2"
    return side[0]


def event_result(text: str) -> str | None:
    """The canonical spelling of a result written from White's side, or None if it is none."""
    if text in SIDES:
        return text
    text = text.strip()[:_LONGEST].translate(_SYMBOLS).lower()
    if text in SIDES:
        return text
    if text in _FORFEITS:
        return _FORFEITS[text]
    pair = _PAIR.fullmatch(text)
    if not pair:
        return None
    white, black = _points(pair[1]), _points(pair[2])
    canonical = _FORFEITS.get(white + black, f"{white}-{black}")
    return canonical if canonical in SIDES else None


def own_score(text: str) -> Result | None:
    """A player's result written as the points scored, or None if it is not."""
    lone = _LONE.fullmatch(text.strip()[:_LONGEST].translate(_SYMBOLS))
    return _OWN.get(_points(lone[1])) if lone else None
