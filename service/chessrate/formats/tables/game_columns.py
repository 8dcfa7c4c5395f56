"""A list's cells as the integers of a source. Each distinct text is read once."""

import datetime as dt
from array import array
from collections.abc import Callable, Hashable, Sequence
from typing import Generic, TypeVar

from chessrate.core.errors import quote
from chessrate.core.source import Source, SourceNote
from chessrate.core.words import Phrase, phrase, sentences
from chessrate.formats import dates
from chessrate.formats.findings import DATE_ORDER
from chessrate.formats.tables.reading import Reading

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")

_MOST_KEPT = 100_000


class BadCellError(Exception):
    def __init__(self, code: str, message: Phrase) -> None:
        self.code, self.message = code, message


class Memo(dict[Key, Value], Generic[Key, Value]):
    """`read` may raise BadCellError. Such a cell gives `default`, and a fault in each line."""

    def __init__(
        self, read: Callable[[Key], Value], default: Value, *, forgets: bool = True
    ) -> None:
        self._read, self._default, self._forgets = read, default, forgets
        self._bad: dict[Key, BadCellError] = {}

    def __missing__(self, key: Key) -> Value:
        if self._forgets and len(self) > _MOST_KEPT:
            self.clear()
        try:
            value = self[key] = self._read(key)
        except BadCellError as error:
            self._bad[key] = error
            return self._default
        return value

    def column(self, keys: Sequence[Key], lines: Sequence[int], reading: Reading) -> list[Value]:
        """There may be several keys for each line."""
        values = list(map(self.__getitem__, keys))
        for at, key in enumerate(keys if self._bad else ()):
            if key in self._bad:
                line = lines[at * len(lines) // len(keys)]
                reading.fault(line, self._bad[key].code, self._bad[key].message)
        self._bad.clear()
        return values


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
        source = reading.source
        noted = (
            source.days.index(self._short) if self._short and self._short in source.days else None
        )
        if self._unclear and (unclear := [at for at, day in enumerate(source.days) if day < 0]):
            orders: list[dates.Order] = (
                [self._order] if self._order else ["day_first", "month_first"]
            )
            readings = [self._in(order, source) for order in orders]
            # A log is kept in order, so one that is in order in only one reading shows which.
            ordered = [
                one
                for one in readings
                if (days := [*filter(None, one)]) in (sorted(days), sorted(days)[::-1])
            ]
            if (
                not self._order
                and self._is_column
                and (len(ordered) != 1 or len(self._unclear) < 3)
            ):
                message = phrase(
                    "Column {column} ({heading}) holds {text}, which may be day or month first. "
                    "Write dates as YYYY-MM-DD.",
                    text=quote([*self._unclear][-1 - source.days[unclear[0]]]),
                    **self._place,
                )
                reading.fault(source.lines[unclear[0]], "invalid_date", message)
            source.days, noted = (ordered or readings)[0], noted if self._order else unclear[0]
        if noted is not None and source.days[noted]:
            day = dt.date.fromordinal(source.days[noted])
            source.notes.append(SourceNote(DATE_ORDER, {"line": source.lines[noted], "date": day}))
