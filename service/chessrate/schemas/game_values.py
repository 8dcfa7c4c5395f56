"""The fields that only the intake reads."""

import datetime as dt
import re
from typing import Any

from chessrate.core.errors import quote
from chessrate.core.time_control import read_time_control
from chessrate.core.words import phrase
from chessrate.schemas.values import LONGEST_TEXT, Day, Text, Value, complain

_TIME = re.compile(r"[Tt ]([0-9]{1,2}):([0-9]{2})(?::([0-5][0-9]))?")
_MOST_ALIASES = 10_000


class Moment(Day):
    """A day, or a datetime where a time was sent."""

    def read(self, value: Any) -> Any:
        day = super().read(value)
        found = _TIME.search(value) if len(value) > len("2026-11-01") else None
        if not found or int(found[1]) > 23 or int(found[2]) > 59:
            return day
        return dt.datetime.combine(day, dt.time(int(found[1]), int(found[2]), int(found[3] or 0)))


class Clock(Text):
    def read(self, value: Any) -> Any:
        text = super().read(value).strip()
        if (found := read_time_control(text, in_seconds=True)) or text in ("?", "-"):
            return found
        message = phrase(
            "{value} is no time control. Write it as in 5400+30, or as `standard`, `rapid`, "
            "`blitz` or `bullet`.",
            value=quote(value),
        )
        raise complain("invalid_value", message)


class Aliases(Value):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        names = {"type": "string", "minLength": 1, "maxLength": LONGEST_TEXT}
        self.metadata = {"type": "object", "additionalProperties": names, **self.metadata}

    def read(self, value: Any) -> Any:
        # PHP writes an empty object as [].
        value = {} if value == [] else value
        if type(value) is dict and len(value) > _MOST_ALIASES:
            message = phrase(
                "`{name}` may have {most:,} items at most.", name=self.name, most=_MOST_ALIASES
            )
            raise complain("too_many", message)
        if type(value) is not dict or not all(
            type(text) is str and text.strip() and len(text) <= LONGEST_TEXT
            for pair in value.items()
            for text in pair
        ):
            raise self.mistyped(
                value, phrase("`{name}` must give a name for each spelling, not {value}.")
            )
        return value
