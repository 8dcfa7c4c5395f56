"""What the CSV reports share."""

import csv
import io
import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate

import orjson

from chessrate.core.fields import Facts
from chessrate.core.numbers import show
from chessrate.core.words import Language, plural
from chessrate.engine.answers import Note
from chessrate.formats.reports.common import printable

IDENTITY = ("fide_id", "title", "federation", "club")
_SPELT = "id", "name", "club"
# A report is read back as a list, whose cells have a limit. So have a spreadsheet's.
_LONGEST_NOTES = 8000
_FORMULA = re.compile('[,;](?=[ "]*[-=+@＝＋－＠])')


def note_cells(
    notes: Iterable[Note], ids: Sequence[str], language: Language
) -> Iterator[tuple[str, str]]:
    """For each row: the codes of its player's notes, and the texts that no earlier row has.

    The first row also has the notes on the whole. Every row stays a player, for those who read it.
    """
    places = {id: at for at, id in enumerate(ids)}
    codes: defaultdict[int, dict[str, None]] = defaultdict(dict)
    texts: defaultdict[int, list[str]] = defaultdict(list)
    for note in notes:
        rows = [places[id] for id in note.get("players", ()) if id in places] or [0]
        texts[min(rows)].append(note["message"])
        for at in rows:
            codes[at][note["code"]] = None
    for at in range(len(ids)):
        yield (
            " ".join(codes.get(at, ())),
            _within_a_cell(texts[at], language) if at in texts else "",
        )


def _within_a_cell(texts: Sequence[str], language: Language) -> str:
    fitting = sum(end <= _LONGEST_NOTES for end in accumulate(len(text) + 1 for text in texts))
    if fitting == len(texts):
        return " ".join(texts)
    rest = plural(
        "There is {count:,} more note.",
        "There are {count:,} more notes.",
        "count",
        count=len(texts) - fitting,
    )
    return " ".join([*texts[:fitting], language.say(rest)])


def record_cell(record: Facts) -> str:
    """What makes the report the next event's list. Who the player is has columns of its own.

    Those that a spreadsheet could garble stand here too, since this cell is all ASCII.
    """
    apart = "id", "name", "team", "section", *IDENTITY
    kept = {name: one for name, one in record.items() if name not in apart}
    kept |= {name: record[name] for name in _SPELT if not (record.get(name) or "").isascii()}
    if "id" in kept and kept["id"] == kept.get("name"):
        del kept["id"]
    text = orjson.dumps(kept).decode()
    return text if text.isascii() else json.dumps(kept, separators=(",", ":"))


def as_csv(
    headings: Sequence[str], rows: Iterable[Sequence[str | float | None]], separator: str | None
) -> bytes:
    """With a semicolon come decimal commas, as German and Turkish spreadsheets expect."""
    delimiter, point = (";", ",") if separator == "semicolon" else (",", ".")

    @lru_cache(maxsize=4096, typed=True)
    def cell(value: str | float | None) -> str:
        if value is None or isinstance(value, str):
            # An apostrophe keeps a spreadsheet from running the text, wherever it splits the row.
            text = f",{printable(value or '')}"
            return (_FORMULA.sub(r"\g<0>'", text) if _FORMULA.search(text) else text)[1:]
        return str(value).lower() if isinstance(value, bool) else show(value).replace(".", point)

    out = io.StringIO()
    writer = csv.writer(out, delimiter=delimiter)
    writer.writerow(headings)
    writer.writerows(map(cell, row) for row in rows)
    # Without the byte order mark Excel reads UTF-8 as Windows-1252.
    return out.getvalue().encode("utf-8-sig")
