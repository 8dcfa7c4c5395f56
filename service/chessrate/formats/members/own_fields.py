"""Columns of a list that only the chosen system reads, such as the day of joining."""

from collections.abc import Sequence
from typing import Any

from chessrate.core.errors import quote
from chessrate.core.fields import Field
from chessrate.core.marks import SWITCHES
from chessrate.core.words import phrase
from chessrate.formats import dates
from chessrate.formats.cells import read_number
from chessrate.formats.findings import wrong
from chessrate.formats.roles import heading_key, role_of
from chessrate.systems.base import System


def own_roles(system: System) -> dict[str, str]:
    """What each of the system's own headings holds. A field's name always heads that field."""
    names = (field.name for field in system.player_fields if field.kind != "records")
    roles = {heading_key(name): name for name in names if not role_of(name)}
    return roles | {word: what for what, words in system.files.columns for word in words.split()}


class FieldColumn:
    def __init__(self, field: Field[Any], heading: str, sample: Sequence[str]) -> None:
        self._field, self._heading = field, heading
        self._order = dates.evident_order(map(dates.with_full_year, sample))

    def read(self, text: str, line: int) -> Any:
        """None for an empty cell. The system checks the value's range."""
        if (text := text.strip()) in ("", "-"):
            return None
        kind = self._field.kind
        if kind == "date":
            return self._date(text, line)
        if kind in ("choice", "text"):
            return text.lower()
        value = SWITCHES.get(text.lower()) if kind == "boolean" else read_number(text)
        if value is None:
            message = phrase(
                "Under {heading} stands {text}, which does not fit `{name}`. Correct it, or remove "
                "the column.",
                heading=quote(self._heading),
                text=quote(text),
                name=self._field.name,
            )
            raise wrong(line, "invalid_value", message)
        return value

    def _date(self, text: str, line: int) -> Any:
        full = dates.with_full_year(text)
        # A year alone stands for its middle, as a year of birth does.
        day = dates.day_of(text, 7, 1) or dates.read_date(full, self._order or "day_first")
        if day and (self._order or not dates.is_ambiguous(full)):
            return day
        message = phrase(
            "Under {heading} stands {text}, which does not tell one day. Write dates as "
            "YYYY-MM-DD.",
            heading=quote(self._heading),
            text=quote(text),
        )
        raise wrong(line, "invalid_date", message)
