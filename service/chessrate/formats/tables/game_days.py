"""The dates of a list's games."""

import datetime as dt
from array import array
from collections.abc import Sequence

from chessrate.core.errors import quote
from chessrate.core.source import Source, SourceNote
from chessrate.core.words import phrase, sentences
from chessrate.formats import dates
from chessrate.formats.findings import DATE_ORDER
from chessrate.formats.tables.memo import BadCellError
from chessrate.formats.tables.reading import Reading


class Days:
    """Any later date may show the order of day and month, so unclear ones wait under a code."""

    def __init__(self, column: int | None, heading: str) -> None:
        self._place = {"column": (column or 0) + 1, "heading": quote(heading)}
        self._is_column = column is not None
        self._unclear: dict[str, int] = {}
        self._order: dates.Order | None = None
        self._short: int | None = None

    def code(self, text: str) -> int:
        if (text := text.strip()) in ("", "-") or "?" in text:
            return 0
        # Sites count the seconds, or the milliseconds, since 1970.
        if len(text) in (10, 13) and text.isascii() and text.isdigit() and text[0] == "1":
            return dt.date(1970, 1, 1).toordinal() + int(text[:10]) // 86_400
        full = dates.with_full_year(text)
        order = dates.evident_order([full])
        day = dates.read_date(full, order or "day_first")
        if not day or (order and self._order and order != self._order):
            message = phrase(
                "Column {column} ({heading}) holds {text}, which is no date. Write dates as "
                "YYYY-MM-DD.",
                text=quote(text),
                **self._place,
            )
            hint = phrase("If it is a spreadsheet's number of the day, format the column as dates.")
            is_number = len(text) == 5 and text.isdigit()
            raise BadCellError("invalid_date", sentences(message, hint if is_number else None))
        self._order = self._order or order
        if not order and dates.is_ambiguous(full):
            return self._unclear.setdefault(full, -1 - len(self._unclear))
        if full != text and not self._short and day.month != day.day:
            self._short = day.toordinal()
        return day.toordinal()

    def _in(self, order: dates.Order, source: Source) -> "array[int]":
        days = (dates.read_date(text, order) for text in self._unclear)
        known = {-at: day.toordinal() if day else 0 for at, day in enumerate(days, 1)}
        return array("i", map(known.get, source.days, source.days))

    def settle(self, reading: Reading) -> None:
        source, noted = reading.source, None
        if self._short and self._short in source.days:
            noted = source.days.index(self._short)
        if self._unclear and min(source.days, default=0) < 0:
            first = next(at for at, day in enumerate(source.days) if day < 0)
            noted = noted if self._order else first
            source.days = self._in(self._order or self._likely_order(reading, first), source)
        if noted is not None and source.days[noted]:
            day = dt.date.fromordinal(source.days[noted])
            source.notes.append(SourceNote(DATE_ORDER, {"line": source.lines[noted], "date": day}))

    def _likely_order(self, reading: Reading, first: int) -> dates.Order:
        """A log is kept in order, so one that is in order in only one reading shows which."""
        source = reading.source
        found = [order for order in dates.ORDERS if _is_ordered(self._in(order, source))]
        if self._is_column and (len(found) != 1 or len(self._unclear) < 3):
            message = phrase(
                "Column {column} ({heading}) holds {text}, which may be day or month first. "
                "Write dates as YYYY-MM-DD.",
                text=quote([*self._unclear][-1 - source.days[first]]),
                **self._place,
            )
            reading.fault(source.lines[first], "invalid_date", message)
        return found[0] if found else "day_first"


def _is_ordered(days: Sequence[int]) -> bool:
    known = list(filter(None, days))
    return known in (sorted(known), sorted(known, reverse=True))
