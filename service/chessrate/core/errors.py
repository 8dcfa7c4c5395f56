"""What is wrong with an input, and where."""

from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from itertools import islice
from typing import Any, NamedTuple

from chessrate.core.figures import FaultEntry
from chessrate.core.words import ENGLISH, Language, Phrase, Terms, either, phrase, plural, sentences

MAX_FAULTS = 50
_QUOTED_LENGTH = 40
SPLIT_IT = either(
    phrase(
        "Split the request, or have the operator raise the limit (CHESSRATE_MAX_PLAYERS, "
        "CHESSRATE_MAX_EVENT_GAMES and the like). The command chessrate history and the Python "
        "library have no such limits."
    ),
    phrase("Rate less at a time, or ask whoever runs this server to raise the limit."),
)


class Fault(NamedTuple):
    """One thing to mend. `pointer` is a JSON pointer into the request; `line` is for files."""

    pointer: str
    code: str
    message: Phrase
    line: int | None = None
    rows: Sequence[Sequence[str]] = ()
    """A table's first rows, where the caller must say what its columns hold."""
    params: Mapping[str, Any] = {}
    """What a program needs to offer the remedy."""

    def located(self) -> Phrase:
        if self.line:
            return phrase("Line {line}: {message}", line=self.line, message=self.message)
        if self.pointer in ("", "/file", "/list"):
            return self.message
        located = phrase("{pointer}: {message}", pointer=self.pointer, message=self.message)
        return either(located, self.message)

    def worded(self, language: Language) -> FaultEntry:
        entry: FaultEntry = {
            "pointer": self.pointer,
            "code": self.code,
            "message": language.say(self.message),
        }
        if self.line is not None:
            entry["line"] = self.line
        if self.params:
            entry["params"] = dict(self.params)
        if self.rows:
            entry["rows"] = [list(row) for row in self.rows]
        return entry


class InputError(ValueError):
    """The input is wrong. `errors` lists the faults as the route's problem document does."""

    def __init__(self, faults: Iterable[Fault], language: Language = ENGLISH) -> None:
        self.faults, self.language = tuple(islice(faults, MAX_FAULTS)), language
        self._text: str | None = None
        super().__init__(self.faults)

    @property
    def errors(self) -> list[FaultEntry]:
        return [fault.worded(self.language) for fault in self.faults]

    def summary(self) -> Phrase:
        first, *more = self.faults
        rest = plural(
            "There is {count} more fault.",
            "There are {count} more faults.",
            "count",
            count=len(more),
        )
        return sentences(first.located(), rest if more else None)

    def __str__(self) -> str:
        return self._text or self.language.say(self.summary())

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        """A language cannot be pickled, so the faults travel already worded."""
        say = self.language.say
        faults = [one._replace(message=_as_it_is(say(one.message))) for one in self.faults]
        kept = {name: one for name, one in vars(self).items() if name not in ("faults", "language")}
        return type(self), (faults,), {**kept, "_text": str(self)}


def _as_it_is(text: str) -> Phrase:
    return Phrase("{text}", {"text": text})


class UnreadableError(InputError):
    """The input cannot be parsed at all."""


def refuse(pointer: str, code: str, message: Phrase, line: int | None = None) -> InputError:
    return InputError([Fault(pointer, code, message, line)])


def unreadable(code: str, message: Phrase, line: int | None = None) -> UnreadableError:
    return UnreadableError([Fault("", code, message, line)])


def quote(value: object) -> str:
    """A caller's value as a message shows it: short, and with no control characters."""
    if value is None:
        return "null"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, list | tuple):
        return "[…]"
    if isinstance(value, dict):
        return "{…}"
    text = str(value)
    if len(text) > _QUOTED_LENGTH:
        text = text[:_QUOTED_LENGTH] + "…"
    text = "".join(letter if letter.isprintable() else "\ufffd" for letter in text)
    return f'"{text}"' if isinstance(value, str) else text


def nearest(word: str, known: Iterable[str]) -> str | None:
    return next(iter(get_close_matches(word[:_QUOTED_LENGTH].lower(), list(known), n=1)), None)


def suggest(word: str, known: Iterable[str], field: str | None = None) -> Phrase | None:
    """`known` are API words: the choices of `field`, if it is named."""
    if not (found := nearest(word, known)):
        return None
    return either(
        phrase('Did you mean "{word}"?', word=found),
        phrase("Did you mean {word}?", word=Terms([found], field or "")),
    )
