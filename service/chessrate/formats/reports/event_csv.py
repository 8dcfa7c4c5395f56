"""An event's answer as a spreadsheet."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from chessrate.core.numbers import show
from chessrate.core.tiebreaks import TIEBREAKS
from chessrate.core.words import Language
from chessrate.engine.answers import TournamentAnswer
from chessrate.formats.reports.common import printable

_ALWAYS = (
    "id", "name", "rating_before", "rating_after", "change", "change_exact", "points_played",
    "games_counted", "score", "expected_score", "performance",
)  # fmt: skip
_WHERE_PRESENT = (
    "k", "development_coefficient", "index_after", "rating_after_exact", "rd_after",
    "volatility_after", "first_rating_estimate", *TIEBREAKS.choices,
)  # fmt: skip
_FORMULA = re.compile(r'(^|[,;])(?=[ "]*[-=+@＝＋－＠])')


def csv_report(answer: TournamentAnswer, _: Language, separator: str | None) -> bytes:
    """With a semicolon come decimal commas, as German and Turkish spreadsheets expect."""
    delimiter, point = ";," if separator == "semicolon" else ",."
    players: Sequence[Mapping[str, Any]] = answer["players"]
    columns = [*_ALWAYS, *(name for name in _WHERE_PRESENT if any(name in one for one in players))]
    shared = [answer["system"], answer["date"], *answer["rules"].values()]
    codes: defaultdict[str | None, list[str]] = defaultdict(list)
    for note in answer["notes"]:
        for player in note.get("players", [None]):
            codes[player].append(note["code"])

    def cell(value: str | float | None) -> str:
        if value is None or isinstance(value, str):
            return _as_text(value or "")
        return show(value).replace(".", point)

    out = io.StringIO()
    writer = csv.writer(out, delimiter=delimiter)
    writer.writerow([*columns, "system", "date", "edition", "standing", "notes"])
    for one in players:
        notes = " ".join(codes[None] + codes[one["id"]])
        writer.writerow([*(cell(one.get(name)) for name in columns), *shared, notes])
    # Without the byte order mark Excel reads UTF-8 as Windows-1252.
    return out.getvalue().encode("utf-8-sig")


def _as_text(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running the text, whichever separator it splits at."""
    return _FORMULA.sub(r"\1'", printable(text))
