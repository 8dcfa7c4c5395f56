"""The cells of a Swiss cross table, in the styles of the usual programs."""

import re
from collections.abc import Collection, Iterable
from typing import NamedTuple

_POINTS = r"½|1/2|0?[.,]5|[01](?:[.,]0)?|="
_LETTER = r"[^\W\d_½]"
_MARKS = {
    "1": "1",
    "w": "1",
    "0": "0",
    "l": "0",
    "d": "=",
    "=": "=",
    "x": "+",
    "+": "+",
    "f": "-",
    "-": "-",
    ">": "+",
    "<": "-",
}
_SIGNS = {**_MARKS, "+": "1", "-": "0"}
# Cells without an opponent: a bye's points, a letter for it, or a word.
_BYE = re.compile(
    rf"(?:[-:]|0+ ?[-:]|0+ )? ?(?:(?P<points>{_POINTS}|[-+wdlbhuzxf])[- ]*)?(?:bye|exe"
    rf"|spielfrei|bay|n/?a|0+)?[- f*]*"
)
_BYE_POINTS = {
    **dict.fromkeys("1+wbx", 1.0),
    **dict.fromkeys("=dh", 0.5),
    **dict.fromkeys("0-luzf", 0.0),
}
_DASHES = str.maketrans("‐‑‒–—−", "------")


class Style(NamedTuple):
    pattern: re.Pattern[str]
    marks: dict[str, str]


STYLES = (
    # 21b½, 4s+, 13b, 27:W
    Style(
        re.compile(
            rf"(?P<opponent>[1-9]\d{{0,4}}) ?(?:(?P<color>{_LETTER})|[-:/]) ?"
            rf"(?P<mark>{_POINTS}|[-+wdl])?(?P<forfeit> ?[kf])?"
        ),
        _MARKS,
    ),
    # W39, X 39, D12 w
    Style(
        re.compile(
            r"(?P<mark>[wdlxf])? ?-?(?P<opponent>[1-9]\d{0,4})(?: ?\(?"
            r"(?P<color>[wb])\)?)?(?P<forfeit>)"
        ),
        _MARKS,
    ),
    # 1 13 w, +W13, = 7N
    Style(
        re.compile(
            rf"(?P<mark>[-+=<>]|½|(?:{_POINTS})(?=\D))? ?(?:(?P<color>(?!f){_LETTER}) ?)?"
            rf"(?P<opponent>[1-9]\d{{0,4}})(?: ?(?:(?P<forfeit>f)|(?P<later>{_LETTER})))?"
        ),
        _SIGNS,
    ),
)


class RoundCell(NamedTuple):
    opponent: int | None
    mark: str = ""
    """1, = or 0 for a played game, + or - for a forfeit, and nothing for an open one."""
    color: str = ""
    points: float | None = None
    """What the cell adds to the total, where it shows that."""


def _mark(text: str) -> str:
    return "=" if "5" in text or text in ("½", "1/2") else text[:1]


def read_cell(text: str, style: Style) -> RoundCell | None:
    text = text.lower().translate(_DASHES)
    if found := style.pattern.fullmatch(text):
        parts = found.groupdict()
        mark = style.marks.get(_mark(parts["mark"] or ""), "")
        if parts["forfeit"]:
            mark = {"1": "+", "0": "-"}.get(mark, mark)
        # A bare number is a bye's points more often than an open game.
        if mark or parts["color"] or parts.get("later") or not text.isdigit() or text != "1":
            return RoundCell(
                int(parts["opponent"]),
                mark,
                parts["color"] or parts.get("later") or "",
                _BYE_POINTS.get(mark, 0),
            )
    if found := _BYE.fullmatch(text):
        is_silent = not found["points"] and any(map(str.isalpha, text))
        return RoundCell(
            None, points=None if is_silent else _BYE_POINTS.get(_mark(found["points"] or "0"))
        )
    return None


def decided(texts: Iterable[str], style: Style) -> int:
    """How many cells hold an opponent and a result or colour in this style."""
    cells = (read_cell(text, style) for text in texts)
    return sum(bool(cell and cell.opponent and (cell.mark or cell.color)) for cell in cells)


def white_letter(letters: Collection[str]) -> str | None:
    """b is Black beside w, but White beside the Turkish s, the French n and others."""
    if len(letters) != 2:
        return None
    if "w" in letters or "б" in letters:
        return "w" if "w" in letters else "б"
    if "b" in letters and set(letters) & set("snpcč"):
        return "b"
    return next((letter for letter in "vh" if letter in letters and set(letters) & set("sm")), None)
