"""Columns of a list that only the chosen system reads, such as the day of joining."""

import datetime as dt
import re
from collections.abc import Sequence
from typing import Any

from chessrate.core.errors import InputError, quote
from chessrate.core.fields import Field
from chessrate.core.marks import SWITCHES
from chessrate.core.words import phrase
from chessrate.formats import dates
from chessrate.formats.cells import rating_in
from chessrate.formats.findings import wrong

_MARKS = {**SWITCHES, "j": True, "": None, "-": None}
_YEAR_OR_SEASON = re.compile(r"([0-9]{4})(?:/[0-9]{2,4})?")


def does_not_fit(text: str, field: str, player: str, line: int | None) -> InputError:
    message = phrase(
        "For `{name}`, {player} has {text}. Write a plain number, or empty the cell.",
        name=field,
        player=quote(player),
        text=quote(text),
    )
    return wrong(line, "invalid_value", message)


class FieldColumn:
    def __init__(self, field: Field[Any], sample: Sequence[str]) -> None:
        self._field, self._order = field, dates.evident_order(map(dates.with_full_year, sample))
        self._words: dict[str, Any] = {one: one for one in field.choices}
        self._words |= _MARKS if field.kind == "boolean" else {"": None, "-": None}
        self.is_read = field.kind not in ("boolean", "choice") or all(
            text.lower() in self._words for text in sample
        )
        """Other words, such as U14 under Junior, show that the heading means something else."""

    def read(self, text: str, player: str, line: int) -> Any:
        """None for a cell that says nothing. The system checks the value's range."""
        kind, text = self._field.kind, text.strip()
        if kind in ("boolean", "choice"):
            return self._words.get(text.lower())
        if (found := rating_in(text)) and (kind != "date" or found[0] is None):
            return found[0]
        if kind == "date":
            return self._date(text, player, line)
        raise does_not_fit(text, self._field.name, player, line)

    def _date(self, text: str, player: str, line: int) -> dt.date:
        """A month or a year alone stands for its middle, as a year of birth does."""
        full, year = dates.with_full_year(text), _YEAR_OR_SEASON.fullmatch(text)
        if dates.is_date(text):
            is_clear = self._order or not dates.is_ambiguous(full)
            day = dates.read_date(full, self._order or "day_first") if is_clear else None
        else:
            day = dates.day_of(year[1], 7, 1) if year else dates.day_of(*dates.month_in(text), 15)
        if not day:
            message = phrase(
                "For `{name}`, {player} has {text}, which does not tell one day. Write dates as "
                "YYYY-MM-DD.",
                name=self._field.name,
                player=quote(player),
                text=quote(text),
            )
            raise wrong(line, "invalid_date", message)
        return day
