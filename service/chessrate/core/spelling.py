"""The spellings of numbers, ratings and titles that JSON and files share."""

import re
from collections.abc import Collection, Mapping
from types import MappingProxyType

# "1.500" is 1500 to a German and one and a half to an American.
GROUPED_THOUSANDS = re.compile(r"[1-9][.,][0-9]{3}")

_OTHER_DIGIT = re.compile(r"(?![0-9])\d")


def plain_digits(text: str) -> str:
    """Arabic, full-width and other digits as 0 to 9."""
    return text if text.isascii() else _OTHER_DIGIT.sub(lambda digit: str(int(digit[0])), text)


class PrintedRating(int):
    """A rating with what its federation prints beside it. 0 stands for a word for unrated."""

    federations: Collection[str | None] = ()
    """Those that print this form."""
    facts: Mapping[str, int] = MappingProxyType({})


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
