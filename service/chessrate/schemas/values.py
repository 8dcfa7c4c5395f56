"""marshmallow fields that forgive where the meaning is plain and refuse where it is not.

Each has a `read` method that holds all its rules. marshmallow calls it, and so does the quick path
in `model`, so the two cannot disagree.
"""

import datetime as dt
import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from contextvars import ContextVar
from functools import lru_cache
from typing import Any, NamedTuple

from marshmallow import ValidationError, fields

from chessrate.core.errors import quote, suggest
from chessrate.core.fields import LARGEST, Span
from chessrate.core.spelling import GROUPED_THOUSANDS
from chessrate.core.words import Phrase, Terms, phrase, sentences
from chessrate.formats import dates
from chessrate.formats.cells import printed_rating

LONGEST_TEXT = 200
NOT_A_LIST = phrase("`{name}` must be a list, not {value}.")

# The timestamps that were cut to their day while the current request was read.
TIMESTAMPS: ContextVar[list[str]] = ContextVar("timestamps")

_NUMBER = re.compile(r"[-+]?[0-9]{1,20}(\.[0-9]{1,20})?")
_PLAIN_DAY = re.compile(r"[12]\d{3}-\d\d-\d\d", re.A)
_CHESS_SIZE = 3000
_EXACT_UP_TO = 2**53


class Complaint(NamedTuple):
    """What marshmallow carries in place of an error's text."""

    code: str
    message: Phrase


def complain(code: str, message: Phrase, field: str = "_schema") -> ValidationError:
    return ValidationError([Complaint(code, message)], field)


def one_of(choices: Iterable[str], field: str | None = None) -> Phrase:
    return phrase("Send one of: {choices}.", choices=Terms(list(choices), field or ""))


class Value(fields.Field[Any]):
    def __init__(
        self,
        *,
        required: bool = False,
        allow_none: bool = False,
        metadata: Mapping[str, Any] | None = None,
        spelling: Callable[[str], str | None] | None = None,
    ) -> None:
        """Takes no `validate`, default or key of marshmallow's, as the quick path would skip it."""
        super().__init__(required=required, allow_none=allow_none, metadata=metadata)
        self.spelling = spelling

    def read(self, value: Any) -> Any:
        raise NotImplementedError

    def salvage(self, value: Any) -> Any:
        return self.read(value)

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        return self.read(value)

    def make_error(self, key: str, **kwargs: Any) -> ValidationError:
        choices = self.metadata.get("enum")
        return complain(
            "required",
            sentences(
                phrase("`{name}` is required.", name=self.name),
                one_of(choices, self.name) if choices else None,
            ),
        )

    def mistyped(self, value: Any, message: Phrase) -> ValidationError:
        """`message` has the placeholders name and value."""
        return complain(
            "invalid_type", message._replace(params={"name": self.name, "value": quote(value)})
        )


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
        self.span, self.is_rating = Span(self.minimum, maximum, positive, whole), is_rating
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
        if (
            type(value) is str
            and self.allow_none
            and (printed := printed_rating(value.strip()[:20])) is not None
        ):
            return printed
        number = self._from_text(value) if type(value) is str else value
        if number is None or type(number) not in (int, float):
            raise self.mistyped(value, phrase("`{name}` must be a number, not {value}."))
        if problem := self.span.problem(str(self.name), number):
            off_scale = phrase(
                "`{name}` is {value}, which is on no system's scale.",
                name=self.name,
                value=quote(value),
            )
            raise complain(
                problem[0],
                off_scale if self.is_rating and problem[0] == "out_of_range" else problem[1],
            )
        return int(number) if number == int(number) else number

    def _from_text(self, value: str) -> float | None:
        text = value.strip()
        if (
            self.maximum >= _CHESS_SIZE
            and not self.span.positive
            and GROUPED_THOUSANDS.fullmatch(text)
        ):
            message = phrase(
                "`{name}` is {value}, which may be thousands or a fraction. Write it without a "
                "mark, such as 1500.",
                name=self.name,
                value=quote(value),
            )
            raise complain("ambiguous_number", message)
        return float(text) if _NUMBER.fullmatch(text) else None


class Switch(Value):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.metadata = {"type": "boolean", **self.metadata}

    def read(self, value: Any) -> Any:
        if type(value) is not bool:
            raise self.mistyped(value, phrase("`{name}` must be `true` or `false`, not {value}."))
        return value


class Text(Value):
    """Text, or a whole number as its digits, since ids often are numbers."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.metadata = {"type": "string", "maxLength": LONGEST_TEXT, **self.metadata}

    def read(self, value: Any) -> Any:
        if type(value) is str and len(value) <= LONGEST_TEXT:
            return (self.spelling and self.spelling(value)) or value
        if type(value) is float and abs(value) < _EXACT_UP_TO and value.is_integer():
            value = int(value)
        text = str(value) if type(value) is int else value
        if type(text) is not str:
            raise self.mistyped(value, phrase("`{name}` must be text, not {value}."))
        if len(text) > LONGEST_TEXT:
            raise complain(
                "too_long",
                phrase(
                    "`{name}` may have {longest_text} characters at most.",
                    name=self.name,
                    longest_text=LONGEST_TEXT,
                ),
            )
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
        if type(value) is str and self.spelling and (usual := self.spelling(value)):
            return usual
        hint = suggest(value, self.choices, self.name) if type(value) is str else None
        found = phrase("`{name}` cannot be {value}.", name=self.name, value=quote(value))
        raise complain("invalid_choice", sentences(found, hint, one_of(self.choices, self.name)))


class Choices(Choice):
    def __init__(self, choices: Iterable[str], **kwargs: Any) -> None:
        super().__init__(choices, **kwargs)
        metadata = dict(self.metadata)
        items = {"type": "string", "enum": metadata.pop("enum")}
        self.metadata = {**metadata, "type": "array", "items": items}

    def read(self, value: Any) -> Any:
        if type(value) is not list or len(value) > LONGEST_TEXT:
            raise self.mistyped(value, NOT_A_LIST)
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
        found = dates.exact_form(text)
        if not found:
            message = phrase(
                "`{name}` is {value}, which is no unambiguous date. Send YYYY-MM-DD.",
                name=self.name,
                value=quote(value),
            )
            raise complain("invalid_date", message)
        if not (day := dates.read_date(text)):
            message = phrase(
                "`{name}` is {value}, which is no day from the year 1000 to 2999. Send YYYY-MM-DD.",
                name=self.name,
                value=quote(value),
            )
            raise complain("invalid_date", message)
        if found["time"]:
            TIMESTAMPS.get([]).append(text)
        return day
