"""A CSV file with one game a row."""

import csv
import datetime as dt
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, islice

from chessrate.core.errors import quote
from chessrate.core.event_file import Caps, EventFile, FileNote
from chessrate.core.spelling import event_result, own_score
from chessrate.core.words import phrase
from chessrate.core.working import Notice
from chessrate.formats import dates
from chessrate.formats.cells import is_no_player, read_name, read_round
from chessrate.formats.csv_header import NATIONAL, REQUIRED, Header
from chessrate.formats.decoding import LineCounter
from chessrate.formats.findings import too_many, wrong
from chessrate.formats.game_list import Listed, Side, build_event

UNREAD_COLUMNS = Notice(
    "file_columns_ignored", "warning", "These columns were not read: {columns}."
)

_END = "\x01"
_ENDLESS_ROW = re.compile(r"^.{1000000}", re.M)
_WHITES_SCORE = {"win": "1-0", "draw": "1/2-1/2", "loss": "0-1"}
_DRAW_WORDS = ("draw", "remis", "berabere")
_MANGLED = re.compile(r".*([0-9].*[^\W\d]|[^\W\d].*[0-9]|[0-9]{2}).*")
_NOTHING = ("", "-", "?")
_SWITCHES = {
    **dict.fromkeys(("", "true", "yes", "1", "ja", "wahr", "evet"), True),
    **dict.fromkeys(("false", "no", "0", "nein", "falsch", "hayır", "hayir"), False),
}

Row = Mapping[str, str]


def read_csv(text: str, header: Header, caps: Caps, federation: str | None) -> EventFile:
    if endless := _ENDLESS_ROW.search(text):
        message = phrase("The row is far too long. Check the line ends and the quotation marks.")
        raise wrong(LineCounter(text).at(endless.start()), "invalid_line", message)
    rows = list(islice(_rows(text, header), caps.games + 1))
    if len(rows) > caps.games:
        raise too_many("games", caps.games, rows[-1][0])
    days = _dates({row["date"]: line for line, row in reversed(rows) if "date" in row}, header)
    rating = _rating_column(header, federation)
    listed = [
        Listed(
            line,
            _side(row, "white", rating, federation, line),
            _side(row, "black", rating, federation, line),
            _result(row, header, line),
            read_round(row.get("round", "")),
            days.get(row.get("date", "")),
            _rated(row, header, line),
        )
        for line, row in rows
    ]
    event = build_event("csv", listed, caps, federation)
    read = set(header.columns.values())
    unread = [
        quote(cell) for at, cell in enumerate(header.cells) if cell.strip() and at not in read
    ]
    notes = [FileNote(UNREAD_COLUMNS, {"columns": ", ".join(unread[:20])})] if unread else []
    return event._replace(notes=[*notes, *event.notes])


def _rows(text: str, header: Header) -> Iterator[tuple[int, Row]]:
    # An unclosed quotation mark would swallow the end marker along with the last rows.
    source = chain(io.StringIO(text[header.end :].rstrip() + "\n"), [_END])
    reader = csv.reader(source, delimiter=header.separator, skipinitialspace=True)
    columns, width = tuple(header.columns.items()), len(header.cells)
    line = header.line + 1
    try:
        for cells in reader:
            last_line = header.line + reader.line_num
            if cells == [_END]:
                return
            if any(cells) and not _is_filler(cells, header):
                if len(cells) != width or last_line != line:
                    _check_shape(cells, header, line)
                yield line, {name: cells[at].strip() for name, at in columns if at < len(cells)}
            line = last_line + 1
    except csv.Error:
        pass
    raise wrong(line, "invalid_line", phrase("A cell is far too long. Check the quotation marks."))


def _is_filler(cells: Sequence[str], header: Header) -> bool:
    is_comment = cells[0].startswith("#") and not any(cells[1:])
    return is_comment or not "".join(cells).strip() or cells == header.cells


def _check_shape(cells: Sequence[str], header: Header, line: int) -> None:
    if cells[-1].endswith(_END) or any(
        "\n" in cells[at].strip() for at in header.columns.values() if at < len(cells)
    ):
        raise wrong(
            line, "invalid_line", phrase("A quotation mark opens and does not close. Close it.")
        )
    too_short = any(header.columns[name] >= len(cells) for name in REQUIRED)
    if too_short or "".join(cells[len(header.cells) :]).strip():
        raise wrong(
            line,
            "invalid_line",
            phrase(
                "The row has {count} cells, and the header {other_count}. Put quotation marks "
                "around a cell that holds the separator, and remove rows that are no games.",
                count=len(cells),
                other_count=len(header.cells),
            ),
        )


def _column(header: Header, name: str) -> str:
    at = header.columns[name]
    return f"Column {at + 1} ({quote(header.cells[at].strip())})"


def _rating_column(header: Header, federation: str | None) -> str:
    """The general rating column; failing that, another list's, unless the system has its own."""
    if f"white_{federation}" in header.columns:
        return "rating"
    present = (kind for kind in ("rating", *NATIONAL.values()) if f"white_{kind}" in header.columns)
    return next(present, "rating")


def _side(row: Row, color: str, rating: str, federation: str | None, line: int) -> Side:
    own = read_name(row.get(f"{color}_id", ""), "An id", line).removesuffix(".0")
    return Side(
        read_name(row[color], "A name", line),
        "" if own in _NOTHING or own == "0" else own,
        row.get(f"{color}_{rating}", ""),
        row.get(f"{color}_{federation}"),
    )


def _result(row: Row, header: Header, line: int) -> str:
    # Spreadsheet users write '1-0 or ="1-0" to keep a result from becoming a date.
    text = row["result"].removeprefix("'")
    text = text[2:-1] if text.startswith('="') and text.endswith('"') else text
    score = "draw" if text.lower() in _DRAW_WORDS else own_score(text)
    if result := _WHITES_SCORE[score] if score else event_result(text or "*"):
        return result
    if row["black"] and is_no_player(row["black"]):
        return "bye"
    remedy = "Use 1-0, 0-1, 1/2-1/2, +/-, -/+, * or White's score: 1, 0.5 or 0."
    if _MANGLED.fullmatch(text[:40]):
        remedy = f"A spreadsheet may have made a date of it: format the column as text. {remedy}"
    message = phrase(
        "{result} holds {text}, which is no result. {remedy}",
        result=_column(header, "result"),
        text=quote(text),
        remedy=remedy,
    )
    raise wrong(line, "invalid_result", message)


def _rated(row: Row, header: Header, line: int) -> bool | None:
    rated = _SWITCHES.get(row.get("rated", "").lower())
    if rated is None:
        raise wrong(
            line,
            "invalid_value",
            phrase("{rated} must hold true or false.", rated=_column(header, "rated")),
        )
    return None if rated else False


def _dates(lines: Mapping[str, int], header: Header) -> dict[str, dt.date]:
    order = dates.evident_order(lines)
    days = {}
    for text, line in sorted(lines.items(), key=lambda item: item[1]):
        if text in _NOTHING or "?" in text:
            continue
        day = dates.read_date(text, order or "day_first")
        if day is None or (order is None and dates.is_ambiguous(text)):
            problem = "may be day or month first" if day else "is no date with a four-digit year"
            message = phrase(
                "{date} holds {text}, which {problem}.",
                date=_column(header, "date"),
                text=quote(text),
                problem=problem,
            )
            raise wrong(
                line,
                "invalid_date",
                phrase("{message} Write dates as YYYY-MM-DD.", message=message),
            )
        days[text] = day
    return days
