"""A rating list in the making: what every driver of a history reads and keeps."""

import datetime as dt
from array import array
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from chessrate.core.fields import NO_FACTS, Facts
from chessrate.core.figures import PeriodPoint, iso
from chessrate.core.numbers import tidy
from chessrate.core.periods import CALENDARS, month_number
from chessrate.core.results import BY_CODE
from chessrate.core.working import Working
from chessrate.engine.answers import RatedGame
from chessrate.engine.intake.of_history import HistoryIntake


@dataclass(slots=True)
class Account:
    """One player's line in the ledger."""

    record: dict[str, Any]
    working: Working
    since: dt.date
    """The day whose scale the record is on."""
    rating: float | None
    """As published, which may be rounded where the record's is not."""
    peak: float | None
    change: float | None = None
    """What games have changed since the ledger was last marked."""
    has_played: bool = False
    figures: Facts = field(default_factory=lambda: NO_FACTS)
    points: list[PeriodPoint] = field(default_factory=list)


class Period(NamedTuple):
    games: range
    start: dt.date | None
    end: dt.date | None
    """The days of its first and last game."""
    event: str | None


class Driver(Protocol):
    def rate(self, periods: range) -> None:
        """Rate these periods, and bring the accounts up to date."""

    def finish(self) -> None:
        """Move every record on to the list's day."""


class Ledger:
    def __init__(
        self,
        history: HistoryIntake,
        *,
        with_points: bool = False,
        with_games: bool = False,
        progress: Callable[[int, int], None] | None = None,
    ) -> None:
        self.taken = history
        intake, self.kind, self.cuts = history.intake, history.kind, history.cuts
        self.editions = history.editions
        self.people, self.games, self.conditions = intake.players, intake.games, intake.conditions
        self.system, self.date = self.editions.system, self.editions.last.setup.date
        self.with_points, self.progress = with_points, progress
        self.lower_is_stronger = self.system.scale.lower_is_stronger
        self._shown = tidy if self.system.is_fitted else self.system.history.shown
        self.expected = array("d")
        """White's expected score before each game, or NaN."""
        self.rows: list[RatedGame] | None = [] if with_games else None
        self.net_change: float = 0
        self.accounts: list[Account] = []
        for person in self.people:
            rating = self.shown(person.record.get("rating"))
            since, peak = person.since or self.date, person.tally and person.tally.peak
            account = Account(dict(person.record), person.working, since, None, peak or None)
            self.publish(account, rating)
            self.accounts.append(account)

    def shown(self, rating: float | None) -> float | None:
        return None if rating is None else self._shown(rating)

    def day(self, game: int) -> dt.date | None:
        return dt.date.fromordinal(day) if (day := self.games.days[game]) else None

    def tick(self, day: dt.date) -> int:
        """The number of the day's period. Between games and events, idle time counts in months."""
        return CALENDARS.get(self.kind, month_number)(day)

    def period(self, first: int, end: int) -> Period:
        events = {self.conditions[at].event for at in set(self.games.settings[first:end])}
        event = events.pop() if len(events) == 1 else None
        return Period(
            range(first, end), self.day(first), self.day(end - 1), event.name if event else None
        )

    def periods(self, numbers: range) -> Iterator[Period]:
        for number in numbers:
            self.report(self.cuts[number])
            yield self.period(self.cuts[number], self.cuts[number + 1])

    def report(self, done: int) -> None:
        if self.progress:
            self.progress(done, len(self.games))

    def publish(self, account: Account, rating: float | None) -> None:
        account.rating, peak = rating, account.peak
        if rating is not None and (peak is None or (rating > peak) != self.lower_is_stronger):
            account.peak = rating

    def credit(self, account: Account, rating: float | None, change: float | None) -> None:
        """Enter what games made of a player."""
        self.publish(account, rating)
        account.has_played = True
        if change is not None:
            account.change = (account.change or 0) + change
            self.net_change += change

    def close(
        self,
        account: Account,
        period: Period,
        rating: float | None,
        change: float | None,
        games: int,
    ) -> None:
        self.credit(account, rating, change)
        if self.with_points:
            account.points.append(_point(period.end, rating, change, games, period.event))

    def reset(self, account: Account, day: dt.date) -> None:
        """Publish a rating that the record got without a game."""
        before, after = account.rating, self.shown(account.record.get("rating"))
        self.publish(account, after)
        if self.with_points and after != before:
            account.points.append(_point(day, after, difference(after, before), 0, None))

    def add_row(
        self,
        game: int,
        ratings: tuple[float | None, float | None],
        changes: tuple[float | None, float | None] = (None, None),
    ) -> None:
        assert self.rows is not None
        games, day, expected = self.games, self.day(game), self.expected[game]
        row: RatedGame = {
            "date": iso(day) if day else None,
            "white": self.accounts[games.whites[game]].record["id"],
            "black": self.accounts[games.blacks[game]].record["id"],
            "result": BY_CODE[games.results[game]],
            "white_rating": ratings[0],
            "black_rating": ratings[1],
            "expected_score": tidy(expected) if expected >= 0 else None,
        }
        if changes[0] is not None:
            row["white_change"] = changes[0]
        if changes[1] is not None:
            row["black_change"] = changes[1]
        self.rows.append(row)

    def printed_later(self) -> list[tuple[dt.date, int, float]]:
        """The day, the player and the rating, with the latest first."""
        people = enumerate(self.people)
        found = [(one.printed[0], at, one.printed[1]) for at, one in people if one.printed]
        return sorted(found, reverse=True)


def _point(
    day: dt.date | None, rating: float | None, change: float | None, games: int, event: str | None
) -> PeriodPoint:
    date = iso(day) if day else None
    return {"date": date, "rating": rating, "change": change, "games": games, "event": event}


def difference(after: float | None, before: float | None) -> float | None:
    return None if after is None or before is None else tidy(after - before)
