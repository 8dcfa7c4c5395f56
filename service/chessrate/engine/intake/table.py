"""What the intake hands to the engine: the players, and one table of games."""

import datetime as dt
from array import array
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from chessrate.core.source import Setting, Tally
from chessrate.core.working import Working


@dataclass(slots=True)
class Person:
    record: dict[str, Any]
    """The starting facts, checked and with an `id`."""
    working: Working
    since: dt.date | None = None
    """The day whose scale the record is on: its `rating_date`, or that of the first game rated."""
    printed: tuple[dt.date, float] | None = None
    """A first rating that was printed only later, and the day from which it counts."""
    tally: Tally | None = None
    """The games so far, where a list of ours is carried on."""


class Event(NamedTuple):
    name: str | None
    start: dt.date | None
    end: dt.date | None


@dataclass(slots=True)
class Games:
    """Column by column, in the order in which they were played. See `Source` for the columns."""

    whites: "array[int]"
    blacks: "array[int]"
    """Positions among the players. Only Black can be ABSENT."""
    results: bytearray
    rounds: "array[int]"
    days: "array[int]"
    """Either all the games have one, or none has."""
    settings: "array[int]"
    """Positions in `Intake.conditions`."""
    sent: Sequence[int]
    """Each game's position among all that were written, for `Intake.written`."""

    def __len__(self) -> int:
        return len(self.results)


class Conditions(NamedTuple):
    """A setting, and what the intake made of it."""

    setting: Setting
    event: Event | None
    """None for games under no label. Two events may have one name, so compare by `number`."""
    number: int
    """Counts the events from 1; 0 for none."""
    left_out: str | None
    """The reason, if such games are not rated even when played."""


class Period(NamedTuple):
    games: range
    start: dt.date | None
    end: dt.date | None
    """The days of its first and last game."""
    event: str | None


@dataclass(slots=True)
class Intake:
    players: list[Person]
    games: Games
    conditions: list[Conditions]
    written: Any = field(default=None)
    """The lines, ids and boards of the games, and the means to point at one in a refusal."""
