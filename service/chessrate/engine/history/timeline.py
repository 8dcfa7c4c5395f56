"""Puts a history's games in order, and cuts them into periods."""

import datetime as dt
from collections.abc import Mapping, Sequence
from itertools import compress, count, islice
from math import inf
from operator import gt, itemgetter, ne
from typing import Any, NamedTuple

from chessrate.core.errors import quote, refuse
from chessrate.core.history import CALENDARS, POINTS, Games, PeriodKind, month_number
from chessrate.core.model import Pairing
from chessrate.core.words import phrase
from chessrate.core.working import Notice, Working

LEFT_OUT = Notice(
    "history_games_left_out",
    "info",
    "Byes, forfeits, unfinished games and games marked as not rated changed no rating: {games} in "
    "all.",
)
AFTER_THE_DATE = Notice(
    "history_games_after_date",
    "info",
    "Games after {date}, or of an event that ended after it, were left out: {games} in all.",
)
UNDATED = Notice(
    "history_undated_games",
    "assumption",
    "Games without a date were taken as played on the day of the game before them: {games} in all.",
)
MONTHS_AS_EVENTS = Notice(
    "history_months_as_events",
    "assumption",
    "Games that name no event were rated month by month, each month as one event.",
)
ONE_EVENT = Notice(
    "history_one_event",
    "assumption",
    "The games name no event and have no dates, so they were rated as one event.",
)
LONG_EVENT = Notice(
    "history_long_event",
    "warning",
    "The event {event} spans more than a year, but was rated in one go. If it is several, give "
    "each a name of its own.",
    standing="estimate",
    repeats=True,
)
_LONGEST_EVENT = dt.timedelta(days=366)


class Label(NamedTuple):
    name: str | None
    file: int = 0
    """Events of one name in two files are two events."""


def _is_played(result: str, rated: bool | None) -> bool:  # noqa: FBT001
    return result in POINTS and bool(rated or result != "0-0")


class Timeline:
    def __init__(
        self,
        games: Sequence[Pairing],
        labels: Sequence[Label | None],
        kind: PeriodKind,
        day: dt.date | None,
        whole_event_days: int,
        working: Working,
    ) -> None:
        self.kind, self._working = kind, working
        self._games, self._labels = games, labels
        marks = set(map(itemgetter(2, 5), games))
        if not all(_is_played(*mark) for mark in marks):
            self._keep([_is_played(game.result, game.rated) for game in games])
        unplayed = len(games) - len(self._games)
        self._date_all(games)
        self._spans = self._event_spans(whole_event_days)
        if day:
            self._cut_off(day)
        self.date = day or max(filter(None, set(map(itemgetter(4), self._games))), default=None)
        self.unrated: list[Pairing] = []
        """The games up to the list's day that were played, but marked as not rated."""
        if any(rated is False for _, rated in marks):
            self.unrated = [game for game in self._games if game.rated is False]
            self._keep([game.rated is not False for game in self._games])
        if unplayed or self.unrated:
            working.note(LEFT_OUT, games=unplayed + len(self.unrated))
        self.cuts = self._order()

    def _keep(self, wanted: Sequence[bool]) -> None:
        self._games, self._labels = (
            list(compress(self._games, wanted)),
            list(compress(self._labels, wanted)),
        )

    def _date_all(self, sent: Sequence[Pairing]) -> None:
        days = list(map(itemgetter(4), self._games))
        if all(days):
            return
        if self.kind in CALENDARS:
            game = self._games[days.index(None)]
            message = phrase(
                "{white} against {black} has no date, which the period {period} needs. Date every "
                "game, or choose the period game or event.",
                white=quote(game.white),
                black=quote(game.black),
                period=self.kind,
            )
            raise refuse(f"/games/{sent.index(game)}/date", "date_required", message)
        if day := next(filter(None, days), None):
            self._working.note(UNDATED, games=days.count(None))
            self._games = dated = list(self._games)
            number = None
            for at, game in enumerate(dated):
                if game.date:
                    day, number = game.date, game.round
                else:
                    dated[at] = game._replace(date=day, round=number)

    def _event_spans(self, whole_event_days: int) -> dict[Label | None, tuple[dt.date, dt.date]]:
        """The first and last day of each event that is rated as a whole."""
        spans: dict[Label | None, tuple[dt.date, dt.date]] = {}
        if self.kind == "event" or (self.kind == "month" and whole_event_days):
            for label, day in dict.fromkeys(
                zip(self._labels, map(itemgetter(4), self._games), strict=True)
            ):
                if label and day:
                    first, last = spans.get(label, (day, day))
                    spans[label] = min(first, day), max(last, day)
        if self.kind == "month":
            return {
                label: (first, last)
                for label, (first, last) in spans.items()
                if (last - first).days < whole_event_days
            }
        for label in islice(
            (label for label, (first, last) in spans.items() if last - first > _LONGEST_EVENT), 10
        ):
            self._working.note(LONG_EVENT, event=quote(label and label.name))
        return spans

    def _cut_off(self, day: dt.date) -> None:
        spans, count = self._spans, len(self._games)
        self._keep(
            [
                (spans[label][1] if label in spans else game.date or day) <= day
                for game, label in zip(self._games, self._labels, strict=True)
            ]
        )
        if late := count - len(self._games):
            self._working.note(AFTER_THE_DATE, date=day, games=late)

    def _periods(self, days: Sequence[Any]) -> Sequence[int] | None:
        """For each game a number that its period has, and that puts the periods in order."""
        spans, labels = self._spans, self._labels
        if self.kind == "game":
            return None
        if self.kind in CALENDARS:
            numbers = {day: CALENDARS[self.kind](day) for day in set(days)}
            rated_on = (
                [
                    spans[label][1] if label in spans else day
                    for label, day in zip(labels, days, strict=True)
                ]
                if spans
                else days
            )
            return [numbers.get(day) or month_number(day) for day in rated_on]
        events = [
            label or (day and month_number(day)) for label, day in zip(labels, days, strict=True)
        ]
        if None in labels:
            self._working.note(MONTHS_AS_EVENTS if days[0] else ONE_EVENT)
        ends: dict[object, dt.date] = {}
        for event, day in dict.fromkeys(zip(events, days, strict=True)):
            ends[event] = max(day, ends.get(event, day)) if day else dt.date.min
        places = {event: at for at, event in enumerate(sorted(ends, key=ends.__getitem__))}
        return list(map(places.__getitem__, events))

    def _order(self) -> Sequence[int]:
        days, size = list(map(itemgetter(4), self._games)), len(self._games)
        periods = self._periods(days) if size else None
        columns: list[Sequence[Any]] = [periods] if periods else []
        if size and days[0]:
            columns.append(days)
            if any(map(itemgetter(3), self._games)):
                # As in an event, a game without a round follows those of its day that have one.
                columns.append([inf if game.round is None else game.round for game in self._games])
        if any(map(gt, zip(*columns, strict=True), islice(zip(*columns, strict=True), 1, None))):
            order = list(range(size))
            for column in reversed(columns):
                order.sort(key=column.__getitem__)
            self._games, self._labels = (
                list(map(self._games.__getitem__, order)),
                list(map(self._labels.__getitem__, order)),
            )
            periods = periods and sorted(periods)
        if not periods:
            return range(size + 1)
        return [0, *compress(count(1), map(ne, periods, islice(periods, 1, None))), size]

    def games(self, seats: Mapping[str, int]) -> Games:
        def column(at: int) -> list[Any]:
            return list(map(itemgetter(at), self._games))

        whites, blacks = (list(map(seats.__getitem__, column(side))) for side in (0, 1))
        names = {label: label and label.name for label in set(self._labels)}
        return Games(
            whites,
            blacks,
            column(2),
            column(3),
            column(4),
            column(6),
            list(map(names.__getitem__, self._labels)),
        )
