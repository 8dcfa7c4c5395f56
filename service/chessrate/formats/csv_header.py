"""Finds the header row of a CSV file, its separator, and what each column holds."""

import csv
import re
import unicodedata
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from chessrate.core.errors import quote
from chessrate.core.words import phrase
from chessrate.formats.findings import wrong

REQUIRED = ("white", "black", "result")
NATIONAL = {"dwz": "GER", "ukd": "TUR", "uscf": "USA", "ecf": "ENG"}

_SEPARATORS = ",;\t|"
_TITLE_ROWS = 50
_LONGEST_HEADER = 10_000
_SIDES = {
    "white": ("white", "weiss", "weis", "beyaz", "w"),
    "black": ("black", "schwarz", "siyah", "b", "s"),
}
_RATING = ("rating", "elo", "rtg", "fide", "fiderating", "fideelo", "wertung", "twz", "reyting")
_SUFFIXES = {
    "": (
        "",
        "name",
        "player",
        "playername",
        "spieler",
        "spielername",
        "oyuncu",
        "isim",
        "ad",
        "adi",
    ),
    "_rating": _RATING,
    "_id": ("id", "fideid", "playerid", "spielerid", "lisans", "lisansno", "kimlik"),
    **{f"_{federation}": (word, f"{word}rating") for word, federation in NATIONAL.items()},
}
_SPELLINGS = {
    **{
        spelling: side + suffix
        for side, side_words in _SIDES.items()
        for suffix, words in _SUFFIXES.items()
        for side_word in side_words
        for word in words
        for spelling in (side_word + word, word + side_word)
        if len(spelling) > 1
    },
    **dict.fromkeys(("result", "res", "ergebnis", "resultat", "erg", "sonuc", "netice"), "result"),
    **dict.fromkeys(("round", "rd", "rnd", "runde", "tur", "turno", "roundno"), "round"),
    **dict.fromkeys(("date", "gamedate", "datum", "tarih"), "date"),
    **dict.fromkeys(("rated", "gewertet"), "rated"),
}
_WITHOUT_SIDE = {word: suffix for suffix, words in _SUFFIXES.items() if suffix for word in words}


class Header(NamedTuple):
    line: int
    end: int
    """Where the text after the header row begins."""
    separator: str
    cells: Sequence[str]
    columns: dict[str, int]


def _key(cell: str) -> str:
    folded = unicodedata.normalize("NFKD", cell[:60].casefold().replace("ı", "i"))
    return re.sub("[^a-z0-9]", "", folded)


def find_header(text: str) -> Header | None:
    """None if no row looks like one."""
    nearest = None
    for row in islice(re.finditer(r".+", text[: _TITLE_ROWS * _LONGEST_HEADER]), _TITLE_ROWS):
        for separator in _SEPARATORS:
            cells = next(
                csv.reader([row[0][:_LONGEST_HEADER]], delimiter=separator, skipinitialspace=True)
            )
            keys = [_key(cell) for cell in cells]
            line = text.count("\n", 0, row.start()) + 1
            if {"identw", "idents"} <= set(keys):
                message = phrase(
                    "This is Swiss-Manager's pairing export, which has no names or ratings."
                )
                raise wrong(
                    line,
                    "unsupported_file",
                    phrase("{message} Use its TRF export.", message=message),
                )
            missing = [name for name in REQUIRED if name not in map(_SPELLINGS.get, keys)]
            if not missing:
                return Header(line, row.end() + 1, separator, cells, _columns(cells, keys, line))
            if len(missing) == 1:
                nearest = nearest or (line, missing[0])
    if nearest:
        message = phrase(
            "The header row has no column {nearest}. It needs white, black and result.",
            nearest=nearest[1],
        )
        raise wrong(nearest[0], "required", message)
    return None


def _columns(cells: Sequence[str], keys: Sequence[str], line: int) -> dict[str, int]:
    columns: dict[str, int] = {}
    for at, key in enumerate(keys):
        if name := _SPELLINGS.get(key):
            if name in columns:
                both = f"{quote(cells[columns[name]])} and {quote(cells[at])}"
                raise wrong(
                    line,
                    "duplicate_column",
                    phrase("The columns {both} mean the same. Keep one.", both=both),
                )
            columns[name] = at
    # Pairing lists repeat a bare heading, such as Rtg, once for each player.
    sides = sorted(_SIDES, key=columns.__getitem__)
    for suffix in _SUFFIXES:
        bare = [at for at, key in enumerate(keys) if _WITHOUT_SIDE.get(key) == suffix]
        if len(bare) == len(sides):
            for side, at in zip(sides, bare, strict=True):
                columns.setdefault(side + suffix, at)
        if (f"white{suffix}" in columns) != (f"black{suffix}" in columns):
            at = columns.get(f"white{suffix}", columns.get(f"black{suffix}", 0))
            message = phrase(
                "The column {at} has no counterpart for the other colour.", at=quote(cells[at])
            )
            raise wrong(
                line,
                "required",
                phrase("{message} Add it, or check its spelling.", message=message),
            )
    return columns
