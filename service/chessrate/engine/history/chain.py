"""Rates a history period by period, each as an event, and does what happens between them."""

import datetime as dt
from collections.abc import Callable, Iterable, Sequence

from chessrate.core.event import Entry, mirrored
from chessrate.core.fields import COLORS, PLAYER_COLOR, RATING_DATE, Facts
from chessrate.core.history import POINTS, History, Period, Seat
from chessrate.core.model import Game, Player
from chessrate.core.periods import CALENDARS
from chessrate.core.results import SIDES
from chessrate.core.working import Notice, Working
from chessrate.engine.intake.table import Person
from chessrate.engine.request.calculation import Calculation
from chessrate.engine.request.editions import ASSUMED_START, Editions
from chessrate.engine.writing.records import changed_record

RESCALED = Notice(
    "history_rescaled",
    "info",
    "On {date} the scale changed, for idle players too. {formula}",
    repeats=True,
)
STARTED = Notice(
    "history_initial_rating",
    "assumption",
    "Players without a rating started at {rating}, as if that were an established one.",
)
IDLE_MONTHS = Notice(
    "history_idle_months",
    "assumption",
    "Between games or events, deviations grew by one period for each month.",
)
NOT_COUNTED = Notice(
    "history_games_not_counted",
    "info",
    "Some games did not count for one side or both, mostly for want of a rating: {games} in all.",
)


def _apply(seat: Seat, changes: Facts) -> None:
    for name, value in changes.items():
        if value is None:
            seat.record.pop(name, None)
        else:
            seat.record[name] = value


def _player(seat: Seat) -> Player:
    return Player(seat.record.get("rating"), seat.record)


class Chain:
    def __init__(self, history: History, editions: Editions) -> None:
        self.history, self.editions, self.system = history, editions, editions.system
        self._latest = dt.date.min
        self._not_counted = 0
        # A period that widens the deviation by itself is not idle as well.
        self._overlap = self.system.grows_in_play and history.kind in CALENDARS
        self._tick: Callable[[dt.date], int] = (
            dt.date.toordinal if self.system.idles_by == "days" else history.tick
        )
        if (
            self.system.idles_by == "periods"
            and history.kind not in CALENDARS
            and any(history.games.dates[:1])
        ):
            editions.working.note(IDLE_MONTHS)

    def seats_of(self, persons: Sequence[Person]) -> list[Seat]:
        games = self.history.games
        entered: dict[int, dt.date | None] = {}
        for column in games.whites, games.blacks:
            for at, day in dict(zip(reversed(column), reversed(games.dates), strict=True)).items():
                entered[at] = min(filter(None, (day, entered.get(at))), default=None)
        seats = []
        for at, person in enumerate(persons):
            record, working, since = person.record, person.working, person.since
            stated, debut = RATING_DATE.get(record), entered.get(at)
            rating = record.get("rating")
            seat = Seat(record, working, since, rating, rating)
            if stated:
                seat.tick = self._tick(stated)
            elif since and self.system.idles_by == "periods":
                seat.tick = self._tick(since) - self._overlap
            if rating is None and at in entered and self.editions.assumes_start:
                self.editions.working.note(ASSUMED_START, rating=self.system.assumed_start)
            if (
                rating is None
                and not stated
                and at in entered
                and self.editions.initial is not None
            ):
                self._start(seat, debut)
            seats.append(seat)
        return seats

    def _start(self, seat: Seat, day: dt.date | None) -> None:
        self.editions.check_initial(self.editions.of_record(day or self.history.date))
        seat.working.note(STARTED, rating=self.editions.initial)
        seat.record["rating"] = seat.rating = self.editions.initial
        seat.since, seat.tick = day or seat.since, None

    def _bring(self, seat: Seat, day: dt.date, idle: int, calculation: Calculation) -> None:
        """Move a record on to a later day."""
        calculator = calculation.calculator
        if seat.since and day > seat.since:
            for changed, rescaling in (
                self.editions.between(seat.since, day)
                if calculator.is_on_scale(seat.record)
                else ()
            ):
                self.editions.working.note(RESCALED, date=changed, formula=rescaling.formula)
                _apply(seat, self.system.rescaled(seat.record, rescaling.apply))
                self.history.publish(seat, seat.record.get("rating"))
            seat.since = day
        if idle > 0:
            # Nearly all the digits, as growing in two steps must give the same as in one.
            grown = calculator.rested(_player(seat), idle, calculation.setup)
            _apply(seat, {name: float(f"{value:.14g}") for name, value in grown.items()})

    def _idle(self, seat: Seat, day: dt.date | None) -> int:
        return 0 if seat.tick is None or day is None else self._tick(day) - seat.tick

    def rate(self) -> None:
        for period in self.history.periods():
            self._rate(period)
        if self._not_counted:
            self.editions.working.note(NOT_COUNTED, games=self._not_counted)

    def _day_of(self, period: Period) -> dt.date:
        day = period.end or self.history.date
        if self.system.dated_by == "start_date":
            games = self.history.games
            # A month follows the rules of the last event to begin in it.
            starts = {games.events[at]: games.dates[at] for at in reversed(period.games)}
            day = max(filter(None, starts.values()), default=day)
        # Ratings that were lifted never go back to the old scale.
        if day > self._latest or not self.editions.between(day, self._latest):
            self._latest = max(day, self._latest)
            return day
        return self._latest

    def _rate(self, period: Period) -> None:
        history, day = self.history, self._day_of(period)
        calculation = self.editions.on(day, period.start)
        calculator, setup = calculation.calculator, calculation.setup
        setup.date, setup.start_date, setup.end_date = day, period.start, period.end
        by_days = self.system.idles_by == "days"
        firsts = self.first_games(period.games)
        for at, game in firsts.items():
            seat = history.seats[at]
            idle = (
                self._idle(seat, history.games.dates[game] if by_days else period.end)
                - self._overlap
            )
            self._bring(seat, day, idle, calculation)
            notes = seat.working.notes
            if notes:
                # What was true of an earlier period's result need not be of this one.
                seat.working.notes = {
                    key: note for key, note in notes.items() if note.notice.level != "info"
                }
            _apply(seat, calculator.entering(_player(seat), setup, seat.working))
        entries = self.entries(firsts, period.games, calculation)
        self._predict(entries, period, calculation)
        left_out = set()
        for at, entry, outcome in zip(
            firsts,
            entries,
            list(calculator.tournament(entries, setup, calculation.working)),
            strict=True,
        ):
            seat, figures = history.seats[at], outcome.figures
            seat.record = changed_record(
                seat.record,
                outcome.after,
                calculation.fields,
                calculation.checker.scale,
                seat.working,
            )
            seat.record[RATING_DATE.name] = day
            _apply(seat, calculator.leaving(entry.player, _player(seat), setup, seat.working))
            if self.system.idles_by and (last := entry.games[-1].date if by_days else period.end):
                seat.tick = self._tick(last)
            left_out |= {line.game.turn for line in outcome.lines if line.reason}
            history.close(
                seat, period, figures["rating_after"], figures["change"], len(entry.games)
            )
        self._not_counted += len(left_out)

    def first_games(self, span: range) -> dict[int, int]:
        """Who plays in these games, and in which one first."""
        firsts: dict[int, int] = {}
        whites, blacks = self.history.games.whites, self.history.games.blacks
        for at in span:
            firsts.setdefault(whites[at], at)
            firsts.setdefault(blacks[at], at)
        return firsts

    def entries(self, players: Iterable[int], span: range, calculation: Calculation) -> list[Entry]:
        games, seats = self.history.games, self.history.seats
        places = {at: place for place, at in enumerate(players)}
        entries = [Entry(_player(seats[at]), [], seats[at].working) for at in places]
        described = [mirrored(entry.player, calculation.calculator.mirrors) for entry in entries]
        for at in span:
            white, black = places[games.whites[at]], places[games.blacks[at]]
            (own, other), day, number = SIDES[games.results[at]], games.dates[at], games.rounds[at]
            first, second = COLORS if games.has_colors[at] else (None, None)
            one, two = entries[white], entries[black]
            one.games.append(
                Game(
                    own,
                    two.player.rating,
                    described[black],
                    None,
                    first,
                    day,
                    number,
                    two.player.facts["id"],
                    black,
                    at,
                )
            )
            two.games.append(
                Game(
                    other,
                    one.player.rating,
                    described[white],
                    None,
                    second,
                    day,
                    number,
                    one.player.facts["id"],
                    white,
                    at,
                )
            )
        return entries

    def _predict(self, entries: Sequence[Entry], period: Period, calculation: Calculation) -> None:
        history, games, aside = self.history, self.history.games, Working()
        expected_of, setup = calculation.calculator.expected, calculation.setup
        reads_color = PLAYER_COLOR in calculation.calculator.player_fields
        whites = games.whites
        for player, own, _ in entries:
            as_white = (
                Player(player.rating, {**player.facts, PLAYER_COLOR.name: "white"})
                if reads_color
                else player
            )
            for game in own:
                if history.seats[whites[game.turn]].record is player.facts:
                    expected = expected_of(
                        as_white if game.color else player,
                        entries[game.opponent].player,
                        setup,
                        aside,
                    )["expected_score"]
                    if expected is not None:
                        history.expected.append(expected)
                        history.scored.append(POINTS[games.results[game.turn]][0])

    def finish(self) -> None:
        """Bring every record to the list's day, and date it so that the list can be carried on."""
        day, last = self.history.date, self.editions.last
        for seat in self.history.seats:
            is_dated = seat.has_played or RATING_DATE.name in seat.record
            if self.history.cuts[-1] or is_dated:
                self._bring(seat, day, self._idle(seat, day), last)
            has_begun = seat.record.get("rating") is not None and self.system.idles_by != "days"
            if is_dated or has_begun:
                seat.record[RATING_DATE.name] = max(day, seat.since or day)
