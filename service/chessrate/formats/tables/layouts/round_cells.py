"""The cells of a Swiss cross table: an opponent, a colour and a result, in any order."""

import re
from functools import lru_cache
from typing import NamedTuple

from chessrate.core import marks
from chessrate.core.names import is_bye
from chessrate.core.source import ByeKind

_PARTS = {
    "o": r"(?<![0-9])0{0,3}(?P<opponent>[1-9][0-9]{0,4})(?![0-9]|[.,][0-9])",
    "c": r"(?:(?P<color>[^\W\d_½])|-(?=.))?",
    "m": rf"(?P<mark>(?<![0-9]){marks.POINTS}(?![0-9])|[-+=<>wdlxf])?",
}
# A letter for a forfeit may follow, and then the total so far.
_END = rf"[ )]?(?P<forfeit>[kf]f?|kl|(?<=[01])r)?\*?(?: {marks.POINTS})?"
ORDERS = "ocm", "moc", "mco", "com", "omc", "cmo"
"""As in 21b½, W39B, +W13, B9 1.5, 27:W and b+12."""
_PATTERNS = {
    order: re.compile("[ :/.()]{0,3}".join(map(_PARTS.__getitem__, order)) + _END)
    for order in ORDERS
}
_NO_GAME = re.compile(
    rf"(?:[-+=:<>*/.() 0]|{marks.POINTS}|\b[wdlbhuzxfs](?![a-z])|[bhuzxfw]0)" + "{0,12}+"
)
_BYE_WORD = re.compile(r"(?<![^\W\d])(?:exe|bay|n/?a|abs|wd|frei|[^\W\d]*bye)(?![^\W\d])")
_LAST_POINTS = re.compile(rf"({marks.POINTS})\D*$")


class RoundCell(NamedTuple):
    opponent: int | None
    mark: str = ""
    """As written: points, a sign or a letter."""
    color: str = ""
    is_forfeit: bool = False


@lru_cache(maxsize=1 << 14)
def read_cell(text: str, order: str) -> RoundCell | None:
    """None for a cell that is neither a game nor a round without one."""
    text = marks.plain(text)
    if found := _PATTERNS[order].fullmatch(text):
        opponent, mark, color, forfeit = found.group("opponent", "mark", "color", "forfeit")
        is_forfeit = bool(forfeit) or color in ("f", "k")
        return RoundCell(int(opponent), mark or "", (color or "").strip("fk"), is_forfeit)
    return RoundCell(None) if is_no_game(text) else None


def is_no_game(text: str) -> bool:
    text = _BYE_WORD.sub("", marks.plain(text))
    is_word = is_bye(re.sub(r"[-+=½0-9.,]", "", text)) and any(map(str.isalpha, text))
    # A word that we do not know loses no game: the opponent's cell would have no answer.
    is_word = is_word or bool(re.fullmatch(r"[^\W\d_½]{3,}\.?", text))
    return is_word or (
        bool(_NO_GAME.fullmatch(text)) and not re.search(r"[a-z] ?[2-9]|[1-9][0-9]", text)
    )


def last_points(text: str) -> float | None:
    found = _LAST_POINTS.search(marks.plain(text))
    return marks.points_of(found[1]) if found else None


def bye_kind(text: str) -> ByeKind | None:
    """A whole point without a game is the pairing's. For less, the player stayed away."""
    text = marks.plain(text)
    if "½" in text or "=" in text or re.match(r"[hdzu]\b|[hu]-", text):
        return "requested"
    if "+" in text or "1" in text or re.fullmatch(r"bye|exe|b\W*0?|0:w", text):
        return "pairing"
    return "requested" if "0" in text else None
