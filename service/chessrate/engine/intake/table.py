"""What the intake hands to the engine: the players, and one table of games."""

import datetime as dt
from array import array
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import compress, groupby
from typing import Any, NamedTuple

from chessrate.core.errors import Fault, InputError, quote
from chessrate.core.source import ABSENT, Setting, Tally
from chessrate.core.words import either, phrase, sentences
from chessrate.core.working import Working
from chessrate.engine.intake.written import Written

_CORRECT_FACTS = either(
    phrase("To add or correct a player's facts, use `players`."),
    phrase("To add or correct a player's facts, put them in a members list."),
)


def has_numbers(column: "array[int]") -> bool:
    """Whether any item is not ABSENT. Comparing arrays is far quicker than going through one."""
    return column != array("i", [ABSENT]) * len(column)


def runs(column: "array[int]") -> Iterator[tuple[int, int, int]]:
    """Each run of equal items: the item, its start and its end."""
    start = 0
    while start < len(column):
        item = column[start]
        # In a column that is in order, bisection finds the end, and arrays are compared at once.
        end = bisect_right(column, item, start)
        if column[start : end - 1] != column[start + 1 : end]:
            for item, run in groupby(column[start:]):
                yield item, start, (start := start + len(list(run)))
            return
        yield item, start, (start := end)


def ascending(column: "array[int]") -> list[int] | None:
    """The distinct items, if the column is in order."""
    found: list[int] = []
    for item, _, _ in runs(column):
        if found and item < found[-1]:
            return None
        found.append(item)
    return found


def distinct(column: "array[int]") -> set[int]:
    return set(ascending(column) or column)


@dataclass(slots=True)
class Person:
    record: dict[str, Any]
    """The starting facts, checked and with an `id`."""
    working: Working
    since: dt.date | None = None
    """In a history: the day whose scale the record is on."""
    printed: tuple[dt.date, float] | None = None
    """A first rating that was printed only later, and the day from which it counts."""
    tally: Tally | None = None
    """The games so far, where a list of ours is carried on."""
    given: int | None = None
    """The position in the request's `players`."""
    is_listed: bool = False
    is_anonymous: bool = False
    """NN or the like. An event shows the row for its games' sake, and never rates it."""
    entrants: list[int] = field(default_factory=list)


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
    """Each game's position in `Intake.written`."""

    def __len__(self) -> int:
        return len(self.results)

    @property
    def has_rounds(self) -> bool:
        return has_numbers(self.rounds)

    def at(self, positions: Sequence[int]) -> "Games":
        """These games, in this order."""

        def picked(column: Sequence[int]) -> "array[int]":
            return array("i", map(column.__getitem__, positions))

        results = bytearray(map(self.results.__getitem__, positions))
        rest = map(picked, (self.rounds, self.days, self.settings, self.sent))
        return Games(picked(self.whites), picked(self.blacks), results, *rest)

    def where(self, wanted: Iterable[object]) -> "Games":
        positions = array("i", compress(range(len(self)), wanted))
        return self if len(positions) == len(self) else self.at(positions)

    def without(self, positions: Iterable[int]) -> "Games":
        wanted = bytearray([1]) * len(self)
        for at in positions:
            wanted[at] = 0
        return self.where(wanted) if 0 in wanted else self


class Conditions(NamedTuple):
    """A setting, and what the intake made of it."""

    setting: Setting
    event: Event | None
    """None for games under no label. Two events may have one name, so compare by `number`."""
    number: int
    """Counts the events from 1; 0 for none."""
    left_out: str | None
    """The reason, if such games are not rated even when played."""


@dataclass(slots=True)
class Intake:
    players: list[Person]
    games: Games
    conditions: list[Conditions]
    written: Written

    @property
    def is_sites_export(self) -> bool:
        """Games with times and no rounds. Such a file has its newest game first."""
        has_times = not self.written.is_json and any(one.times for one in self.written.sources)
        return has_times and not self.games.has_rounds

    @contextmanager
    def locating(self) -> Iterator[None]:
        """Points a player's faults at the caller's entry in `players`, or else at their line."""
        try:
            yield
        except InputError as error:
            raise type(error)(map(self._located, error.faults)) from None

    def _located(self, fault: Fault) -> Fault:
        root, *rest = fault.pointer.removeprefix("/").split("/")
        if root == "games" and not self.written.is_json:
            return fault._replace(pointer="/file")
        if root != "players" or not rest:
            return fault
        person = self.players[int(rest[0])]
        named = phrase(
            "Player {id}: {message}", id=quote(person.record["id"]), message=fault.message
        )
        if person.given is not None:
            pointer = "/".join(("/players", str(person.given), *rest[1:]))
            return fault._replace(
                pointer=pointer, message=fault.message if self.written.is_json else named
            )
        message = sentences(named, _CORRECT_FACTS)
        if not person.entrants or self.written.is_json:
            return fault._replace(pointer="/players", message=message)
        place = self.written.entrant_fault(person.entrants[0], fault.code, message)
        return place._replace(pointer="/players")
