"""A rating list in the making: its players, its games in order, and its periods."""

import datetime as dt
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple

from chessrate.core.fields import Facts
from chessrate.core.figures import PeriodPoint, iso
from chessrate.core.numbers import tidy
from chessrate.core.periods import CALENDARS as CALENDARS
from chessrate.core.periods import PeriodKind, month_number
from chessrate.core.working import Working

# White's and Black's score in a played game.
POINTS = {
    "1-0": (1.0, 0.0), "0-1": (0.0, 1.0), "1/2-1/2": (0.5, 0.5),
    "1/2-0": (0.5, 0.0), "0-1/2": (0.0, 0.5), "0-0": (0.0, 0.0),
}  # fmt: skip


@dataclass(slots=True)
class Seat:
    """One player's place on the list."""

    record: dict[str, Any]
    working: Working
    since: dt.date | None
    """The day whose scale the record is on. None until it has one."""
    rating: float | None
    """As published, which may be rounded where the record's is not."""
    peak: float | None
    tick: int | None = None
    """The period or day up to which the deviation has grown."""
    change: float | None = None
    has_played: bool = False
    figures: Facts = field(default_factory=dict)
    points: list[PeriodPoint] = field(default_factory=list)


class Games(NamedTuple):
    """The rated games, column by column. Players are positions among the seats."""

    whites: Sequence[int]
    blacks: Sequence[int]
    results: Sequence[str]
    rounds: Sequence[int | None]
    dates: Sequence[dt.date | None]
    has_colors: Sequence[bool]
    events: Sequence[str | None]


class Period(NamedTuple):
    games: range
    start: dt.date | None
    end: dt.date | None
    event: str | None


@dataclass(slots=True)
class History:
    seats: Sequence[Seat]
    games: Games
    kind: PeriodKind
    cuts: Sequence[int]
    """Where each period starts among the games, and where the last one ends."""
    date: dt.date
    with_points: bool
    lower_is_stronger: bool
    progress: Callable[[int, int], None] | None = None
    expected: list[float] = field(default_factory=list)
    """White's expected score before each game that had one; `scored` is what came of it."""
    scored: list[float] = field(default_factory=list)
    net_change: float = 0

    def periods(self) -> Iterator[Period]:
        dates, events, total = self.games.dates, self.games.events, self.cuts[-1]
        for first, end in pairwise(self.cuts):
            if self.progress:
                self.progress(first, total)
            event = events[first]
            is_one_event = event and (end == first + 1 or len(set(events[first:end])) == 1)
            yield Period(
                range(first, end), dates[first], dates[end - 1], event if is_one_event else None
            )

    def tick(self, day: dt.date | None) -> int:
        """The number of the day's period. Between games and events, idle time counts in months."""
        return CALENDARS.get(self.kind, month_number)(day or self.date)

    def publish(self, seat: Seat, rating: float | None) -> None:
        seat.rating = rating
        if rating is not None and (
            seat.peak is None or (rating > seat.peak) != self.lower_is_stronger
        ):
            seat.peak = rating

    def close(
        self, seat: Seat, period: Period, rating: float | None, change: float | None, games: int
    ) -> None:
        """Enter what a period made of a player who played in it."""
        self.publish(seat, rating)
        seat.change, seat.has_played = change, True
        self.net_change += change or 0
        if self.with_points:
            self.add_point(seat, period, rating, change, games)

    def add_point(
        self, seat: Seat, period: Period, rating: float | None, change: float | None, games: int
    ) -> None:
        seat.points.append(
            {
                "date": iso(period.end) if period.end else None,
                "rating": rating,
                "change": change,
                "games": games,
                "event": period.event,
            }
        )


def difference(after: float | None, before: float | None) -> float | None:
    return None if after is None or before is None else tidy(after - before)
