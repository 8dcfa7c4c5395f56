"""The event's dates and rounds in the lines above and within a table."""

import datetime as dt
import re
from collections.abc import Iterable
from typing import NamedTuple

from chessrate.core.event_file import FileNote
from chessrate.formats import dates
from chessrate.formats.findings import DATE_ORDER

_DATE = re.compile(
    r"(?<![0-9.])(?:[0-9]{4}([./-])[0-9]{1,2}\1[0-9]{1,2}|[0-9]{1,2}([./-])[0-9]{1,2}\2(?:[0-9]{4}|[0-9]{2})"
    r"|[0-9]{1,2}\.? [^\W\d]{3,9}\.? [0-9]{4}|[^\W\d]{3,9}\.? [0-9]{1,2}, [0-9]{4})(?![0-9])"
)
_ROUND_WORD = r"(?:round|runde|tur|ronde|ronda|turno|rodada|runda|kolo|тур|spieltag|rd|r)"
_ROUND = re.compile(
    rf"(?<!\w){_ROUND_WORD}\.? ?([0-9]{{1,4}})(?![0-9/]|\.[0-9])|(?<![0-9./:])"
    rf"([0-9]{{1,4}})(?:\.|st|nd|rd|th)? ?{_ROUND_WORD}(?!\w)",
    re.I,
)
_DATE_LABEL = re.compile(
    r"\W*(?:(?:start|end|event)[ _]?)?(?:dates?|datum|termin|tarih|tarihi|fechas?|data|дата)\b",
    re.I,
)
_NOT_THE_EVENTS = re.compile(
    r"update|server|aktualis|güncelle|actualiz|version|printed|generated|erstellt|©|[0-9]:[0-9]{2}:[0-9]{2}",
    re.I,
)
_AFTER_A_ROUND = re.compile(r"\b(after|nach|sonra\w*|après|después|at round)\b", re.I)
_LONGEST_LINE = 200


class Details(NamedTuple):
    start: dt.date | None
    end: dt.date | None
    notes: list[FileNote]


def _dates_in(text: str, line: int) -> Details:
    """An unclear order of day and month is the one that gives the shorter event."""
    written = [found[0] for found in _DATE.finditer(text)][:2]
    texts = [dates.with_full_year(one) for one in written]
    readings = []
    order: dates.Order
    for order in "day_first", "month_first":
        days = [dates.read_date(one, order) for one in texts]
        is_possible = order == "day_first" or not any("." in one for one in texts)
        if is_possible and days and days[0] and days[-1] and days[0] <= days[-1]:
            readings.append((days[0], days[-1]))
    if not readings:
        return Details(None, None, [])
    start, end = min(readings, key=lambda reading: reading[1] - reading[0])
    is_unclear = len(set(readings)) > 1 or texts != written
    return Details(
        start, end, [FileNote(DATE_ORDER, {"line": line, "date": start})] if is_unclear else []
    )


def round_heading(text: str, line: int) -> tuple[int, Details] | None:
    """For a line such as Round 2 on 2026/08/08: the round, and its day."""
    found = list(_ROUND.finditer(text)) if len(text) < _LONGEST_LINE else ()
    if len(found) != 1 or _AFTER_A_ROUND.search(text):
        return None
    return int(found[0][1] or found[0][2]), _dates_in(_ROUND.sub(" ", text), line)


def day_heading(text: str) -> str | None:
    """The date in a line that has no more than a weekday or a label beside it."""
    found = _DATE.search(text) if len(text) < _LONGEST_LINE else None
    if not found or _NOT_THE_EVENTS.search(text):
        return None
    return found[0] if re.fullmatch(r"\W*(?:[^\W\d]+\W*)?", _DATE.sub(" ", text, 1)) else None


def event_dates(lines: Iterable[tuple[int, str]]) -> Details:
    """From lines labelled as the date, or that hold a range or nothing but a date."""
    found = []
    for line, text in lines:
        if len(text) > _LONGEST_LINE or _NOT_THE_EVENTS.search(text):
            continue
        count = len(_DATE.findall(text))
        if count == 2 or (
            count and (_DATE_LABEL.match(text) or not _DATE.sub("", text).strip(" .,()"))
        ):
            found.append(_dates_in(text, line))
    days = [day for one in found for day in one[:2] if isinstance(day, dt.date)]
    return Details(
        min(days, default=None),
        max(days, default=None),
        [note for one in found for note in one.notes],
    )
