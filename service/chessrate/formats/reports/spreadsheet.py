"""What the CSV reports share."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

import orjson

from chessrate.core.fields import Facts
from chessrate.core.numbers import show
from chessrate.engine.answers import Note
from chessrate.formats.reports.common import printable

IDENTITY = ("fide_id", "title", "federation", "club")
_FORMULA = re.compile(r'(^|[,;])(?=[ "]*[-=+@＝＋－＠])')


class NotesByPlayer:
    def __init__(self, notes: Iterable[Note]) -> None:
        self._notes: defaultdict[str | None, list[Note]] = defaultdict(list)
        for note in notes:
            for player in note.get("players", [None]):
                self._notes[player].append(note)

    def of(self, player: str) -> tuple[str, str]:
        """The codes, and the same notes in words."""
        notes = self._notes[None] + self._notes[player]
        return " ".join(note["code"] for note in notes), " ".join(note["message"] for note in notes)


def record_cell(record: Facts) -> str:
    """What makes the report the next event's list. Who the player is has columns of its own."""
    return orjson.dumps(
        {name: value for name, value in record.items() if name not in ("id", "name", *IDENTITY)}
    ).decode()


def as_csv(
    headings: Sequence[str], rows: Iterable[Sequence[str | float | None]], separator: str | None
) -> bytes:
    """With a semicolon come decimal commas, as German and Turkish spreadsheets expect."""
    delimiter, point = (";", ",") if separator == "semicolon" else (",", ".")

    # Most rows repeat the same long notes.
    @lru_cache(maxsize=1024, typed=True)
    def cell(value: str | float | None) -> str:
        if value is None or isinstance(value, str):
            # An apostrophe keeps a spreadsheet from running the text, wherever it splits the row.
            return _FORMULA.sub(r"\1'", printable(value or ""))
        return str(value).lower() if isinstance(value, bool) else show(value).replace(".", point)

    out = io.StringIO()
    writer = csv.writer(out, delimiter=delimiter)
    writer.writerow(headings)
    writer.writerows(map(cell, row) for row in rows)
    # Without the byte order mark Excel reads UTF-8 as Windows-1252.
    return out.getvalue().encode("utf-8-sig")
