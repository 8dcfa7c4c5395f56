"""What is wrong with an input, and where."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple

MAX_FAULTS = 50
_QUOTED_LENGTH = 40


class Fault(NamedTuple):
    """One thing to mend. `pointer` is a JSON pointer into the request; `line` is for files."""

    pointer: str
    code: str
    message: str
    line: int | None = None

    def located(self) -> str:
        if self.line:
            return f"Line {self.line}: {self.message}"
        return self.message if self.pointer in ("", "/file") else f"{self.pointer}: {self.message}"


class InputError(ValueError):
    """The input is understood and wrong."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(faults)[:MAX_FAULTS]
        super().__init__(self.faults[0].message)


class UnreadableError(InputError):
    """The input cannot be parsed at all."""


def refuse(pointer: str, code: str, message: str, line: int | None = None) -> InputError:
    return InputError([Fault(pointer, code, message, line)])


def unreadable(code: str, message: str, line: int | None = None) -> UnreadableError:
    return UnreadableError([Fault("", code, message, line)])


def quote(value: object) -> str:
    """A caller's value as a message shows it: short, and with no control characters."""
    if value is None:
        return "null"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, list | tuple):
        return "a list"
    if isinstance(value, dict):
        return "an object"
    text = str(value)
    if len(text) > _QUOTED_LENGTH:
        text = text[:_QUOTED_LENGTH] + "…"
    text = "".join(letter if letter.isprintable() else "\ufffd" for letter in text)
    return f'"{text}"' if isinstance(value, str) else text


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence naming the nearest known word, or nothing if none is near."""
    nearest = get_close_matches(word[:_QUOTED_LENGTH].lower(), list(known), n=1)
    return f' Did you mean "{nearest[0]}"?' if nearest else ""
