"""marshmallow fields that forgive where the meaning is plain and refuse where it is not.

Each has a `read` method that holds all its rules. marshmallow calls it, and so does the quick path
in `model`, so the two cannot disagree.
"""

import datetime as dt
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from contextvars import ContextVar
from functools import lru_cache
from typing import Any

from marshmallow import ValidationError, fields

from chessrate.core.errors import quote, suggest
from chessrate.core.fields import LARGEST
from chessrate.core.numbers import show
from chessrate.core.spelling import GROUPED_THOUSANDS

LONGEST_TEXT = 200

# The timestamps that were cut to their day while the current request was read.
TIMESTAMPS: ContextVar[list[str]] = ContextVar("timestamps")

_NUMBER = re.compile(r"[-+]?[0-9]{1,20}(\.[0-9]{1,20})?")
_YEAR_FIRST = re.compile(
    r"(?P<year>\d{4})([-/.])(?P<month>\d\d?)\2(?P<day>\d\d?)"
    r"(?P<time>[Tt ]([01]\d|2[0-3]):[0-5]\d(:[0-6]\d([.,]\d{1,9})?)? ?([Zz]|[-+]\d\d(:?\d\d)?)?)?",
    re.A,
)
_DAY_FIRST = re.compile(r"(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?P<year>\d{4})(?P<time>)", re.A)
_PLAIN_DAY = re.compile(r"[12]\d{3}-\d\d-\d\d", re.A)
_CHESS_SIZE = 3000
_EXACT_UP_TO = 2**53


class Complaint(str):
    """An error message with its stable code."""

    code: str

    def __new__(cls, code: str, message: str) -> "Complaint":
        complaint = super().__new__(cls, message)
        complaint.code = code
        return complaint


def complain(code: str, message: str, field: str = "_schema") -> ValidationError:
    return ValidationError([Complaint(code, message)], field)


class Value(fields.Field[Any]):
    def read(self, value: Any) -> Any:
        raise NotImplementedError

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        return self.read(value)

    def make_error(self, key: str, **kwargs: Any) -> ValidationError:
        choices = self.metadata.get("enum")
        hint = f" Send one of: {', '.join(choices)}." if choices else ""
        return complain("required", f"{self.name} is required.{hint}")

    def mistyped(self, value: Any, wanted: str) -> ValidationError:
        return complain("invalid_type", f"{self.name} must be {wanted}, not {quote(value)}.")


class Number(Value):
    """Gives an int for every whole value, so that 1500.0 and 1500 get the same answer."""

    def __init__(
        self,
        minimum: float = -LARGEST,
        maximum: float = LARGEST,
        *,
        whole: bool = False,
        positive: bool = False,
        is_rating: bool = False,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.minimum, self.maximum = 0 if positive else minimum, maximum
        self.whole, self.positive, self.is_rating = whole, positive, is_rating
        self.metadata = {
            "type": "integer" if whole else "number",
            "format": "int32" if whole else "double",
            "minimum": self.minimum,
            "maximum": maximum,
            **({"exclusiveMinimum": True} if positive else {}),
            **self.metadata,
        }

    def read(self, value: Any) -> Any:
        if type(value) is int and self.minimum < value <= self.maximum:
            return value
        number = self._from_text(value) if type(value) is str else value
        if number is None or type(number) not in (int, float):
            raise self.mistyped(value, "a number")
        if not self.minimum <= number <= self.maximum or (self.positive and number == 0):
            lowest = "above 0 and up" if self.positive else f"from {show(self.minimum)}"
            span = f"{lowest} to {show(self.maximum)}"
            span = "within the system's scale, which /systems gives" if self.is_rating else span
            raise complain("out_of_range", f"{self.name} takes values {span}, not {quote(value)}.")
        if number == int(number):
            return int(number)
        if self.whole:
            raise complain("not_whole", f"{self.name} must be a whole number, not {quote(value)}.")
        return number

    def _from_text(self, value: str) -> float | None:
        text = value.strip()
        if self.maximum >= _CHESS_SIZE and not self.positive and GROUPED_THOUSANDS.fullmatch(text):
            message = f"{self.name} is {quote(value)}, which may be thousands or a fraction."
            raise complain("ambiguous_number", f"{message} Send a JSON number, such as 1500.")
        return float(text) if _NUMBER.fullmatch(text) else None


class Switch(Value):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.metadata = {"type": "boolean", **self.metadata}

    def read(self, value: Any) -> Any:
        if type(value) is not bool:
            raise self.mistyped(value, "true or false")
        return value


class Text(Value):
    """Text, or a whole number as its digits, since ids often are numbers."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.metadata = {"type": "string", "maxLength": LONGEST_TEXT, **self.metadata}

    def read(self, value: Any) -> Any:
        if type(value) is str and len(value) <= LONGEST_TEXT:
            return value
        if type(value) is float and abs(value) < _EXACT_UP_TO and value.is_integer():
            value = int(value)
        text = str(value) if type(value) is int else value
        if type(text) is not str:
            raise self.mistyped(value, "text")
        if len(text) > LONGEST_TEXT:
            raise complain("too_long", f"{self.name} may have {LONGEST_TEXT} characters at most.")
        return text


def folded(text: str) -> str:
    return re.sub(r"[\s_.-]", "", text[:LONGEST_TEXT].lower())


class Choice(Value):
    def __init__(self, choices: Iterable[str], **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.choices = tuple(choices)
        self.spellings: Mapping[str, str] = {
            spelling: choice for choice in self.choices for spelling in (folded(choice), choice)
        }
        self.metadata = {"type": "string", "enum": list(self.choices), **self.metadata}

    def read(self, value: Any) -> Any:
        is_text = type(value) is str
        if is_text and (choice := self.spellings.get(value) or self.spellings.get(folded(value))):
            return choice
        return self.otherwise(value)

    def otherwise(self, value: Any) -> str:
        """Read a spelling that is none of the choices, or refuse it."""
        hint = suggest(value, self.choices) if type(value) is str else ""
        message = f"{self.name} is {quote(value)}.{hint} Send one of: {', '.join(self.choices)}."
        raise complain("invalid_choice", message)


class Choices(Choice):
    def __init__(self, choices: Iterable[str], **kwargs: Any) -> None:
        super().__init__(choices, **kwargs)
        metadata = dict(self.metadata)
        items = {"type": "string", "enum": metadata.pop("enum")}
        self.metadata = {**metadata, "type": "array", "items": items}

    def read(self, value: Any) -> Any:
        if type(value) is not list or len(value) > LONGEST_TEXT:
            raise self.mistyped(value, f"a short list of: {', '.join(self.choices)}")
        return list(dict.fromkeys(Choice.read(self, item) for item in value))


@lru_cache(maxsize=4096)
def _plain_day(text: str) -> dt.date | None:
    """The day of a valid YYYY-MM-DD. An event repeats a few of them in every game."""
    with suppress(ValueError):
        return dt.date.fromisoformat(text) if _PLAIN_DAY.fullmatch(text) else None
    return None


class Day(Value):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.metadata = {"type": "string", "format": "date", **self.metadata}

    def read(self, value: Any) -> Any:
        if type(value) is str and len(value) == len("2026-11-01") and (day := _plain_day(value)):
            return day
        text = value.strip() if type(value) is str else ""
        found = _YEAR_FIRST.fullmatch(text) or _DAY_FIRST.fullmatch(text)
        if not found:
            message = f"{self.name} is {quote(value)}, which is no unambiguous date."
            raise complain("invalid_date", f"{message} Send YYYY-MM-DD.")
        try:
            day = dt.date(int(found["year"]), int(found["month"]), int(found["day"]))
        except ValueError:
            day = dt.date.min
        if not 1000 <= day.year <= 2999:
            message = f"{self.name} is {quote(value)}, which is no day from the year 1000 to 2999."
            raise complain("invalid_date", f"{message} Send YYYY-MM-DD.")
        if found["time"]:
            TIMESTAMPS.get([]).append(text)
        return day
