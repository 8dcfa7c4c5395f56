"""The dates of a TRF: records 042 and 052 for the event, and 132 for its rounds."""

import datetime as dt
import re
from collections.abc import Mapping
from math import inf
from typing import NamedTuple

from chessrate.core.source import SourceNote
from chessrate.formats import dates
from chessrate.formats.findings import DATE_ORDER, DATE_UNREADABLE
from chessrate.formats.trf_lines import FIRST_ROUND, ROUND_WIDTH

_ROUND_DATE = re.compile(r"[0-9]{2,4}[./-][0-9]{2}[./-][0-9]{2,4}")

Headers = Mapping[str, tuple[int, str]]


class TrfDates(NamedTuple):
    start: dt.date | None
    end: dt.date | None
    rounds: dict[int, dt.date]
    notes: list[SourceNote]


def read_dates(headers: Headers) -> TrfDates:
    """A two-digit year stands where it gives the shorter event, and first if that is no help."""
    readings = [_reading(headers, year_first=first) for first in (True, False)]
    in_spec = _round_dates(headers, year_first=True).values()

    def implausibility(reading: TrfDates) -> tuple[float, ...]:
        start, end = reading.start or reading.end, reading.end or reading.start
        if not (start and end):
            return (inf,)
        missing = (reading.start, reading.end).count(None)
        return (
            missing,
            (end - start).days,
            -sum(start <= day <= end for day in in_spec),
            -len(reading.rounds),
        )

    return min(readings, key=implausibility)


def _reading(headers: Headers, *, year_first: bool) -> TrfDates:
    stated = [headers.get(kind, (0, "")) for kind in ("042", "052")]
    texts = [text[4:].strip() for _, text in stated]
    order = dates.evident_order(texts)
    days, notes = [], []
    for (line, _), text in zip(stated, texts, strict=True):
        short = dates.read_short_date(text, year_first=year_first)
        day = short or dates.read_date(text, order or "day_first")
        if day and (short or (not order and dates.is_ambiguous(text))):
            notes.append(SourceNote(DATE_ORDER, {"line": line, "date": day}))
        elif text and not day:
            notes.append(SourceNote(DATE_UNREADABLE, {"line": line}))
        days.append(day)
    start, end = days
    if not (start and end):
        return TrfDates(start, end, {}, notes)
    if start > end:
        return TrfDates(
            None, None, {}, [*notes, SourceNote(DATE_UNREADABLE, {"line": stated[1][0]})]
        )
    # Record 132 is often a column off or misspelt, so only days within the event count.
    within = (
        {
            number: day
            for number, day in _round_dates(headers, year_first=first).items()
            if start <= day <= end
        }
        for first in (True, False)
    )
    return TrfDates(start, end, max(within, key=len), notes)


def _round_dates(headers: Headers, *, year_first: bool) -> dict[int, dt.date]:
    days = {}
    for found in _ROUND_DATE.finditer(headers.get("132", (0, ""))[1][:10_000]):
        if day := dates.read_short_date(found[0], year_first=year_first) or dates.read_date(
            found[0]
        ):
            days[round((found.start() - FIRST_ROUND) / ROUND_WIDTH) + 1] = day
    return days
