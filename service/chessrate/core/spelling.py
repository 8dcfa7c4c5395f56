"""The spellings of results, colours, ratings and titles that JSON and files share."""

import re
from collections.abc import Mapping
from types import MappingProxyType

from chessrate.core.results import SIDES, Result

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


class PrintedRating(int):
    """A rating with what its federation prints beside it. 0 stands for a word for unrated."""

    federation: str | None = None
    facts: Mapping[str, int] = MappingProxyType({})


# Each form, its federation, and the field that its second number fills.
_PRINTED = (
    (re.compile(r"([0-9]{3,4}) ?[-–] ?([0-9]{1,3})"), "GER", "index"),
    (re.compile(r"([0-9]{3,4}) ?(?:\(?[Pp]|/) ?([0-9]{1,2})\)?"), "USA", "games_played"),
    (re.compile(r"([0-9]{3,4}) ?[AKP*]"), "ENG", None),
)
_UNRATED = frozenset({"unrated", "unr", "unr.", "unrat.", "restp.", "ukdsiz"})


def printed_rating(text: str) -> PrintedRating | None:
    """1711-60, 1872P5, 1872/5, 1754K or Unrated; None for anything else."""
    if text.lower() in _UNRATED:
        return PrintedRating(0)
    for pattern, federation, field in _PRINTED:
        if found := pattern.fullmatch(text):
            rating = PrintedRating(found[1])
            rating.federation, rating.facts = federation, {field: int(found[2])} if field else {}
            return rating
    return None


TITLES = ("GM", "IM", "FM", "WGM", "WIM", "WFM", "CM", "WCM")
_TITLES = {
    **{title.lower(): title for title in TITLES},
    **{letter: f"{start}M" for letter, start in zip("gmifc", "GIIFC", strict=True)},
    **{
        spelling: f"W{start}M"
        for letter, start in zip("gmifc", "GIIFC", strict=True)
        for spelling in (f"w{letter}", f"{letter}f")
    },
}
_SEXES = {
    **dict.fromkeys(("m", "male", "männlich", "e", "erkek"), "male"),
    **dict.fromkeys(("f", "w", "female", "weiblich", "k", "kadın"), "female"),
}


def title_of(text: str) -> str | None:
    """A FIDE title, also as old files write it: g, m, wf, or the French gf."""
    return _TITLES.get(text.strip().lower())


def sex_of(text: str) -> str | None:
    return _SEXES.get(text.strip().lower())
