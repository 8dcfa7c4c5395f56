"""A history under a system that rates each event by the list and the rules of its first day."""

import datetime as dt
from collections.abc import Callable, Sequence
from dataclasses import replace

from chessrate.core.edition import Setup
from chessrate.core.event import Entry, mirrored
from chessrate.core.fields import RATING_DATE
from chessrate.core.model import Game, Player
from chessrate.core.words import phrase
from chessrate.core.working import Notice
from chessrate.engine.drivers.by_event import ByEvent
from chessrate.engine.drivers.ledger import Ledger, Period
from chessrate.engine.drivers.lists import Lists, Start, start_of
from chessrate.engine.intake.carried import refusal
from chessrate.engine.intake.table import distinct, runs
from chessrate.engine.request.calculation import Calculation

LIST_UNKNOWN = Notice(
    "history_record_after_start",
    "assumption",
    "An event began in the month before, when these players' ratings may have differed from their "
    "records. To have the ratings of its first day, carry on from a list before that day.",
    standing="specified",
)

StartOf = Callable[[int], Start]


class ByList(ByEvent):
    def __init__(self, ledger: Ledger) -> None:
        super().__init__(ledger)
        self._lists = Lists()
        self._has_events = any(one.event for one in ledger.conditions)
        self._setups: dict[dt.date, tuple[Calculation, Setup]] = {}

    def restarted(self, at: int) -> None:
        self._lists.forget(at)

    def _start(self, setting: int, day: int, period: Period) -> Start:
        ledger = self.ledger
        event, date = (
            ledger.conditions[setting].event,
            dt.date.fromordinal(day) if day else ledger.date,
        )
        if ledger.kind == "month":
            return start_of(event, date, self.system.whole_event_days)
        if ledger.kind == "event" and event and event.start:
            return Start(event.start, {})
        return Start(period.start or date, {})

    def rate_period(self, period: Period) -> None:
        games, span = self.ledger.games, slice(period.games.start, period.games.stop)
        settings, days = games.settings, games.days
        keys = {
            (setting, day)
            for setting, start, end in runs(settings[span])
            for day in distinct(days[span.start + start : span.start + end])
        }
        known = {key: self._start(*key, period) for key in keys}

        def start_of_game(game: int) -> Start:
            return known[settings[game], days[game]]

        left: Sequence[int] = period.games
        starts = list(known.values())
        first, last = min(start.day for start in starts), max(start.day for start in starts)
        # Events from before a change of scale are rated first, and their results are lifted.
        for changed, _ in self.editions.between(max(first, self.scale_from), last):
            if early := [start for start in starts if start.day < changed]:
                before = [game for game in left if start_of_game(game).day < changed]
                until = period._replace(end=changed - dt.timedelta(1))
                self._rate(before, early, start_of_game, until)
                left = [game for game in left if start_of_game(game).day >= changed]
                starts = [start for start in starts if start.day >= changed]
        self._rate(left, starts, start_of_game, period)

    def _rate(
        self, span: Sequence[int], starts: Sequence[Start], of_game: StartOf, period: Period
    ) -> None:
        """`starts` are the few that the games share."""
        latest = max(start.day for start in starts)
        self.move_to(latest)
        calculation, setup = self._on(latest)
        entries = self.entries(span, calculation)
        self.predict(span, entries, calculation, setup)
        is_uniform = all(start.day == latest and not start.facts for start in starts)
        month, places = (period.end or latest).replace(day=1), list(entries)
        for at, entry in entries.items():
            player, games, working = entry
            if not is_uniform:
                calculation, setup = self._on(self._place(at, entry, of_game, places, month))
            outcome = calculation.calculator.update(player, games, setup, working)
            if self._has_events:
                self._lists.keep(at, month, Player(player.rating, dict(player.facts)))
            self.enter(at, len(games), outcome, period, calculation, setup.date)

    def _place(
        self, at: int, entry: Entry, of_game: StartOf, places: Sequence[int], month: dt.date
    ) -> dt.date:
        """Gives each game its event and that event's ratings. Returns the latest event's start."""
        latest = dt.date.min
        for game in entry.games:
            start = of_game(game.turn)
            latest = start.day if start.day > latest else latest
            if start.day < self.scale_from or not start.facts:
                continue
            game.facts = {**game.facts, **start.facts}
            if start.day < month:
                self._look_up(game, start.day, at, places[game.opponent])
                self._check_record(at, start.day, game.turn)
        return latest

    def _look_up(self, game: Game, day: dt.date, at: int, opponent: int) -> None:
        """Gives the game the figures of that day's list.

        Who has got a first rating since is rated from it, and counts as unrated for the opponent.
        """
        if other := self._lists.on(opponent, day):
            game.opponent_rating = other.rating
            game.facts = {**game.facts, **mirrored(other, self.system.mirrors)}
        if (own := self._lists.on(at, day)) and own.rating is not None:
            game.facts = {**game.facts, **self.system.history.as_listed(own, self._on(day)[1])}

    def _check_record(self, at: int, start: dt.date, game: int) -> None:
        account, tally = self.ledger.accounts[at], self.ledger.people[at].tally
        if tally and tally.last_played and tally.last_played >= start.replace(day=1):
            message = phrase(
                "This game's event counts by the ratings of {day}, which the list no longer has. "
                "Carry on from a list made before that month, with all the games since.",
                day=start.replace(day=1),
            )
            raise refusal(self.ledger.taken.intake, game, message)
        stated = RATING_DATE.get(self.ledger.people[at].record)
        if stated and stated.replace(day=1) >= start.replace(day=1) and stated.day > 1:
            account.working.note(LIST_UNKNOWN)

    def _on(self, day: dt.date) -> tuple[Calculation, Setup]:
        # Ratings that were lifted never go back to the old scale.
        if (day := max(day, self.scale_from)) not in self._setups:
            calculation = self.editions.on(day)
            self._setups[day] = calculation, replace(calculation.setup, date=day)
        return self._setups[day]
