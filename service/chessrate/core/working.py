"""The notes and steps that a calculation writes as it goes."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from chessrate.core.model import make
from chessrate.core.numbers import tidy

Level = Literal["assumption", "warning", "info"]
Standing = Literal["verified", "specified", "estimate"]

STANDINGS: tuple[Standing, ...] = ("verified", "specified", "estimate")


class Notice(NamedTuple):
    """A kind of note. Its texts are format strings over the note's params."""

    code: str
    level: Level
    message: str
    for_many: str | None = None
    """The wording in an event, where `message` holds a value that differs between players."""
    standing: Standing = "verified"
    """The best standing that an answer with this note can have."""
    repeats: bool = False
    """It may stand several times for one player, each time with other params."""


class Note(NamedTuple):
    notice: Notice
    params: dict[str, Any]


@dataclass(slots=True)
class Step:
    """A third of a dict's size, which counts in an event with half a million of them."""

    code: str
    value: float | None
    text: str


class Working:
    """Collects for one player, or for the request as a whole. It never outlives one answer."""

    __slots__ = ("explain", "notes", "pointer", "steps")

    def __init__(self, explain: bool = False, pointer: str = "") -> None:
        self.explain = explain
        self.pointer = pointer
        self.notes: dict[str, Note] = {}
        self.steps: list[Step] = []

    def note(self, notice: Notice, /, **params: Any) -> None:
        key = f"{notice.code} {params}" if notice.repeats else notice.code
        if key not in self.notes:
            self.notes[key] = make(Note, (notice, params))

    def step(self, code: str, value: float | None, text: str) -> None:
        """Record a step. Test `explain` first where building the text would cost time."""
        if self.explain:
            value = None if value is None else tidy(value)
            self.steps.append(Step(code, value, text))

    def aside(self) -> "Working":
        """A collector for a trial calculation whose notes and steps are not wanted."""
        return Working(pointer=self.pointer)

    def about(self, pointer: str) -> "Working":
        """The same collector, with errors pointing at another player of the request."""
        other = Working(self.explain, pointer)
        other.notes, other.steps = self.notes, self.steps
        return other
