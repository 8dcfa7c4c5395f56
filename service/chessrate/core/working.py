"""The notes and steps that a calculation records as it goes. They are worded on the way out."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from chessrate.core.model import Game
from chessrate.core.words import Phrase

Level = Literal["assumption", "warning", "info"]
Standing = Literal["verified", "specified", "estimate"]

STANDINGS: tuple[Standing, ...] = ("verified", "specified", "estimate")


class Notice(NamedTuple):
    """A kind of note. Its texts are templates over the note's params."""

    code: str
    level: Level
    message: str | Phrase
    for_many: Phrase | None = None
    """The wording in an event, where `message` holds a value that differs between players."""
    standing: Standing = "verified"
    """The best standing that an answer with this note can have."""
    repeats: bool = False
    """It may stand several times for one player, each time with other params."""


class StepTemplate(NamedTuple):
    """A kind of step. Its text is a template over the step's params and its `value`."""

    code: str
    text: str | Phrase


class TakenNote(NamedTuple):
    notice: Notice
    params: Mapping[str, Any]


class TakenStep(NamedTuple):
    template: StepTemplate
    value: float | None
    params: Mapping[str, Any]
    result: str | None = None
    """In the working of stakes: the result that was tried."""
    game: Game | None = None
    """The one game that it is about."""


class Working:
    """Collects for one player, or for the request as a whole. It never outlives one answer."""

    __slots__ = ("explain", "has_info", "notes", "pointer", "steps")

    def __init__(self, pointer: str = "", *, explain: bool = False) -> None:
        self.explain = explain
        self.pointer = pointer
        self.notes: dict[str, TakenNote] = {}
        self.has_info = False
        self.steps: list[TakenStep] = []

    def note(self, notice: Notice, /, **params: Any) -> None:
        key = f"{notice.code} {params}" if notice.repeats else notice.code
        if key not in self.notes:
            self.notes[key] = TakenNote(notice, params)
            self.has_info |= notice.level == "info"

    def drop_info(self) -> None:
        for key, note in tuple(self.notes.items()):
            if note.notice.level == "info":
                del self.notes[key]
        self.has_info = False

    def step(self, template: StepTemplate, value: float | None, /, **params: Any) -> None:
        """In a loop over games, test `explain` first: gathering the params costs time.

        A step about one game is given it as `game`.
        """
        if self.explain:
            game = params.pop("game", None)
            self.steps.append(TakenStep(template, value, params, None, game))

    def aside(self) -> "Working":
        """A collector for a trial calculation whose notes and steps are not wanted."""
        return Working(self.pointer)

    def about(self, pointer: str) -> "Working":
        """The same collector, with errors pointing at another player of the request."""
        other = Working(pointer, explain=self.explain)
        other.notes, other.steps = self.notes, self.steps
        return other
