"""Dates a list's games once it is read, since any date may show the order of day and month."""

from bisect import bisect
from collections.abc import Sequence

from chessrate.core.errors import quote
from chessrate.core.event_file import FileNote
from chessrate.core.words import phrase, sentences
from chessrate.formats import dates
from chessrate.formats.findings import DATE_ORDER, DATE_UNREADABLE, wrong
from chessrate.formats.game_list import GameList
from chessrate.formats.tables.details import day_heading
from chessrate.formats.tables.plan import Plan
from chessrate.formats.tables.sheet import cell_at

_NOTHING = ("", "-", "?")
_NO_DATE = phrase(
    "Column {column} ({heading}) holds {text}, which is no date. Write dates as YYYY-MM-DD."
)
_TWO_READINGS = phrase(
    "Column {column} ({heading}) holds {text}, which may be day or month first. Write dates as "
    "YYYY-MM-DD."
)
_DAY_NUMBER = phrase("If it is a spreadsheet's number of the day, format the column as dates.")

Lines = Sequence[tuple[int, str]]


def date_by_headings(listed: GameList, above: Lines, between: Lines) -> list[FileNote]:
    """Dates between the games head the days. One that no game follows only signs the sheet."""
    inner = [one for one in between if listed.lines and one[0] < listed.lines[-1]]
    if not inner:
        return []
    headings = [(line, found) for line, text in above if (found := day_heading(text))][-1:] + inner
    texts = [dates.with_full_year(text) for _, text in headings]
    order, notes = dates.evident_order(texts), []
    starts = [bisect(listed.lines, line) for line, _ in headings]
    for (line, written), text, start, end in zip(
        headings, texts, starts, [*starts[1:], None], strict=True
    ):
        day = dates.read_date(text, order or "day_first")
        listed.dates[start:end] = [own or day for own in listed.dates[start:end]]
        if not day:
            notes.append(FileNote(DATE_UNREADABLE, {"line": line}))
        elif text != written or (not order and dates.is_ambiguous(text)):
            notes.append(FileNote(DATE_ORDER, {"line": line, "date": day}))
    return notes


def date_by_column(listed: GameList, texts: Sequence[str], plan: Plan) -> list[FileNote]:
    full = {
        text: dates.with_full_year(text)
        for text in dict.fromkeys(texts)
        if text not in _NOTHING and "?" not in text
    }
    order, days = dates.evident_order(full.values()), {}
    for text, long in full.items():
        day = days[text] = dates.read_date(long, order or "day_first")
        if day is None or (order is None and dates.is_ambiguous(long)):
            at = plan.columns["date"]
            heading = quote(cell_at(plan.header.cells, at))
            params = {"column": at + 1, "heading": heading, "text": quote(text)}
            message = (_TWO_READINGS if day else _NO_DATE)._replace(params=params)
            hint = _DAY_NUMBER if len(text) == 5 and text.isdigit() else None
            raise wrong(listed.lines[texts.index(text)], "invalid_date", sentences(message, hint))
    listed.dates = list(map(days.get, texts, listed.dates))
    if short := next((text for text, long in full.items() if long != text), None):
        line = listed.lines[texts.index(short)]
        return [FileNote(DATE_ORDER, {"line": line, "date": days[short]})]
    return []
