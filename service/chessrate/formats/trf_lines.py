"""Cuts a TRF player record into its columns."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from chessrate.core.errors import quote
from chessrate.core.fields import Facts
from chessrate.core.names import visible
from chessrate.core.words import Phrase, phrase, sentences
from chessrate.formats.cells import read_facts, read_id
from chessrate.formats.findings import wrong

FIRST_ROUND = 91
ROUND_WIDTH = 10

_FOUR = r"(?: {4}| {3}[0-9]| {2}[0-9]{2}| [0-9]{3}|[0-9]{4})"
_HEAD = re.compile(rf"... {_FOUR} .{{38}} {_FOUR} ")
_CELL = re.compile(rf"({_FOUR}) ([-wbWB ]) (.)  ")
# Only where bytes and characters differ must the points and rank stand exactly in their columns.
_POINTS_AND_RANK = re.compile(r" [ 0-9.,]{4} [ 0-9]{4}  ")


class Cell(NamedTuple):
    opponent: int
    color: str
    code: str


class Record(NamedTuple):
    line: int
    rank: int
    name: str
    rating: int | None
    facts: Facts
    own_id: str
    """The FIDE id, or in a national record the national one."""
    points: float | None
    cells: dict[int, Cell]


def cut_record(text: str, line: int, most_cells: int) -> Record:
    """Stops reading after `most_cells` rounds with an entry."""
    problem = None
    for padded, by_bytes in _readings(text.rstrip()):
        cells: dict[int, Cell] = {}
        fault = _head_problem(padded, is_ascii=text.isascii()) or _cut_cells(
            padded, cells, most_cells
        )
        if not fault:
            name = padded[14:47]
            name = name.encode("latin-1").decode(errors="ignore") if by_bytes else name
            rating = int(padded[48:52].strip() or 0) or None
            return Record(
                line,
                int(padded[4:8]),
                visible(name).strip(),
                rating,
                read_facts(
                    {
                        "sex": padded[9],
                        "title": padded[10:13],
                        "federation": padded[53:56],
                        "birth": padded[69:79],
                    }
                ),
                read_id(padded[57:68]),
                _points(padded[80:84]),
                cells,
            )
        problem = problem or fault
    if text.count("|") > 3:
        problem = phrase("This is Vega's old private report, with | between its fields.")
    elif "\t" in text:
        problem = phrase("The line holds tabs, but TRF's columns are made of blanks.")
    raise wrong(
        line,
        "invalid_line",
        sentences(problem, phrase("Export the FIDE report again, without editing it.")),
    )


def _readings(text: str) -> Iterator[tuple[str, bool]]:
    """Swiss-Manager pads a UTF-8 name to 33 characters, and Vega to 33 bytes."""
    yield text.ljust(FIRST_ROUND), False
    if not text.isascii():
        yield text.encode().decode("latin-1").ljust(FIRST_ROUND), True
        head = unicodedata.normalize("NFC", text[:FIRST_ROUND])
        yield (head + text[FIRST_ROUND:]).replace("\u00a0", " ").ljust(FIRST_ROUND), False


def _head_problem(text: str, *, is_ascii: bool) -> Phrase | None:
    if not text[4:8].strip(" 0") or not re.fullmatch(_FOUR, text[4:8]):
        return phrase(
            "Columns 5 to 8 must hold a start rank from 1 to 9999, not {text}.",
            text=quote(text[4:8]),
        )
    if not _HEAD.match(text):
        return phrase(
            "The rating must stand in columns 49 to 52, but 48 to 53 hold {text}.",
            text=quote(text[47:53]),
        )
    if not is_ascii and not _POINTS_AND_RANK.match(text, 79):
        return phrase("The points and the rank must stand in columns 81 to 89.")
    return None


def _cut_cells(text: str, cells: dict[int, Cell], most: int) -> Phrase | None:
    for number, start in enumerate(range(FIRST_ROUND, len(text), ROUND_WIDTH), 1):
        piece = text[start : start + ROUND_WIDTH]
        if piece.isspace():
            continue
        if (cell := _cell(piece)) is None:
            return phrase(
                "In round {round}, column {column} starts {text}, not an opponent, a colour and a "
                'result as in "12 w 1".',
                round=number,
                column=start + 1,
                text=quote(piece),
            )
        cells[number] = cell
        if len(cells) > most:
            break
    return None


@lru_cache(maxsize=4096)
def _cell(piece: str) -> Cell | None:
    found = _CELL.fullmatch(piece.ljust(ROUND_WIDTH))
    return Cell(int(found[1].strip() or 0), found[2].lower(), found[3].upper()) if found else None


def _points(text: str) -> float | None:
    return float(text.replace(",", ".")) if re.fullmatch(r" *[0-9]+([.,][0-9]*)? *", text) else None
