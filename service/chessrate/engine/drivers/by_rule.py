"""Runs a system's rule over the table of games, without a recorder."""

import datetime as dt
from bisect import bisect_right
from collections import Counter
from dataclasses import replace
from math import inf
from typing import Any

from chessrate.core.edition import Edition
from chessrate.core.fields import RATING_DATE
from chessrate.core.model import Player
from chessrate.core.periods import CALENDARS
from chessrate.core.results import POINTS
from chessrate.core.words import phrase
from chessrate.core.working import Notice, Working
from chessrate.engine.drivers.ledger import Ledger, Period, difference
from chessrate.engine.intake.carried import FROM_EARLIER, refusal
from chessrate.engine.request.editions import ASSUMED_START
from chessrate.engine.writing.records import changed_record
from chessrate.systems.rule import Rule, RuledSystem, State

IDLE_MONTHS = Notice(
    "history_idle_months",
    "assumption",
    "Between games or events, deviations grew by one period for each month.",
)
_DEVIATION = "rd"
_NOT_ENTERED = State(0, Working())


class _RuleDriver:
    def __init__(self, ledger: Ledger, system: RuledSystem) -> None:
        self.ledger, self.system, size = ledger, system, len(ledger.accounts)
        self._rules: dict[tuple[Edition, int], Rule[Any]] = {}
        self._printed = ledger.printed_later()
        self.rule = rule = self._rule_on(ledger.date)
        self.states: list[Any] = [_NOT_ENTERED] * size
        self.colors = ["white" if one.setting.has_colors else None for one in ledger.conditions]
        self.is_detailed = ledger.with_points or ledger.rows is not None
        self.overlap = int(rule.grows_in_play and ledger.kind in CALENDARS)
        if self.overlap and ledger.games and ledger.taken.origin:
            self._check_start(ledger.taken.origin.day)
        if (
            rule.idles_by == "periods"
            and ledger.kind not in CALENDARS
            and any(ledger.games.days[:1])
        ):
            ledger.editions.working.note(IDLE_MONTHS)

    def _check_start(self, day: dt.date | None) -> None:
        """Deviations that grew for an idle period would grow again for its games."""
        first = self.ledger.day(0)
        if day and first and self.tick(first) <= self.tick(day):
            message = phrase(
                "The list is of {day}, so it has already counted this game's rating period as one "
                "without games.",
                day=day,
            )
            raise refusal(self.ledger.taken.intake, 0, message, FROM_EARLIER)

    def _rule_on(self, day: dt.date) -> Rule[Any]:
        setup = self.ledger.editions.on(day).setup
        if (key := (setup.edition, day.year)) not in self._rules:
            by_game = self.ledger.kind == "game"
            self._rules[key] = self.system.rule(replace(setup, date=day), by_game=by_game)
        return self._rules[key]

    def tick(self, day: dt.date) -> int:
        idles_by = self.rule.idles_by
        return day.toordinal() if idles_by == "days" else self.ledger.tick(day) if idles_by else 0

    def begin(self, day: dt.date | None) -> int:
        """Takes up the rule and the printed ratings of a day, and gives its tick."""
        ledger = self.ledger
        self.rule = self._rule_on(day := day or ledger.date)
        while self._printed and self._printed[-1][0] <= day:
            since, at, rating = self._printed.pop()
            account = ledger.accounts[at]
            self._leave(at)
            account.record["rating"], account.since = rating, since
            account.record.pop(_DEVIATION, None)
            ledger.reset(account, since)
        return self.tick(day)

    def _first_tick(self, at: int) -> int | None:
        """Where the deviation of a record that was sent begins to grow."""
        account = self.ledger.accounts[at]
        if _DEVIATION not in account.record:
            return None
        if stated := RATING_DATE.get(account.record):
            return self.tick(stated)
        if self.rule.idles_by != "periods":
            return None
        # The first event is no idle time, though it may end in the next month.
        ledger = self.ledger
        end = ledger.day(ledger.cuts[1] - 1) if ledger.kind == "event" and ledger.games else None
        return self.tick(max(account.since, end or account.since)) - self.overlap

    def arrive(self, at: int, tick: int, overlap: int) -> Any:
        state = self.states[at]
        last = state.tick
        if state is _NOT_ENTERED:
            account, last = self.ledger.accounts[at], self._first_tick(at)
            player = Player(account.record.get("rating"), account.record)
            if player.rating is None and self.ledger.editions.assumes_start:
                self.ledger.editions.working.note(ASSUMED_START, rating=self.rule.new_rating)
            state = self.states[at] = self.rule.enter(player, account.working)
            account.rating = self.ledger.shown(state.rating)
        if last is not None and (idle := tick - last - overlap) > 0:
            self.rule.rest(state, idle)
        state.tick = tick if last is None or tick > last else last
        return state

    def publish(self, at: int, period: Period, games: int) -> float | None:
        account, rating = self.ledger.accounts[at], self.ledger.shown(self.states[at].rating)
        change = difference(rating, account.rating)
        self.ledger.close(account, period, rating, change, games)
        return change

    def settle(self, at: int) -> None:
        """Brings an account up to its state, where that was not done period by period."""
        if (state := self.states[at]).peak > -inf and not self.is_detailed:
            ledger, account = self.ledger, self.ledger.accounts[at]
            before, rating = account.rating, ledger.shown(state.rating)
            ledger.publish(account, ledger.shown(state.peak))
            ledger.credit(account, rating, difference(rating, before))
            state.peak = -inf

    def _leave(self, at: int) -> None:
        if (state := self.states[at]) is not _NOT_ENTERED:
            self.settle(at)
            account, last = self.ledger.accounts[at], self.ledger.editions.last
            account.record = changed_record(
                account.record,
                self.rule.leave(state),
                last.fields,
                last.checker.scale,
                account.working,
            )
            self.states[at] = _NOT_ENTERED

    def finish(self) -> None:
        tick = self.begin(self.ledger.date)
        for at, account in enumerate(self.ledger.accounts):
            is_dated = account.has_played or RATING_DATE.name in account.record
            has_aged = (is_dated or self.ledger.games) and self._first_tick(at) is not None
            if self.states[at] is not _NOT_ENTERED or (has_aged and account.rating is not None):
                self.arrive(at, tick, 0)
                self._leave(at)
                if rd := account.record.get(_DEVIATION):
                    # Nearly all the digits, as growing in two steps must give the same as in one.
                    account.record[_DEVIATION] = float(f"{rd:.14g}")
            if is_dated or (account.rating is not None and self.rule.idles_by != "days"):
                account.record[RATING_DATE.name] = max(self.ledger.date, account.since)


class ByGame(_RuleDriver):
    """Every game is a period of its own."""

    def rate(self, periods: range) -> None:
        first, days = periods.start, self.ledger.games.days
        while first < periods.stop:
            end = bisect_right(days, days[first], first, periods.stop)
            self.ledger.report(first)
            self._rate_day(first, end)
            first = end
        for at in range(len(self.states)):
            self.settle(at)

    def _rate_day(self, first: int, end: int) -> None:
        games, tick = self.ledger.games, self.begin(day := self.ledger.day(first))
        states, colors, must_close = self.states, self.colors, not self.rule.ends_periods
        play, close, predict = self.rule.play, self.rule.close, self.ledger.expected.append
        is_detailed = self.is_detailed
        columns = games.whites, games.blacks, games.results, games.settings
        for white, black, result, setting in zip(*(one[first:end] for one in columns), strict=True):
            one, other = states[white], states[black]
            if one.tick != tick:
                one = self.arrive(white, tick, 0)
            if other.tick != tick:
                other = self.arrive(black, tick, 0)
            score, theirs = POINTS[result]
            predict(play(one, other, score, theirs, colors[setting]))
            if must_close:
                close(one)
                close(other)
            if one.rating > one.peak:
                one.peak = one.rating
            if other.rating > other.peak:
                other.peak = other.rating
            if is_detailed:
                self._write(white, black, day)

    def _write(self, white: int, black: int, day: dt.date | None) -> None:
        ledger = self.ledger
        game = len(ledger.expected) - 1
        event = ledger.conditions[ledger.games.settings[game]].event
        period = Period(range(game, game + 1), day, day, event.name if event else None)
        before = ledger.accounts[white].rating, ledger.accounts[black].rating
        changes = self.publish(white, period, 1), self.publish(black, period, 1)
        if ledger.rows is not None:
            ledger.add_row(game, before, changes)


class ByPeriod(_RuleDriver):
    def rate(self, periods: range) -> None:
        for period in self.ledger.periods(periods):
            self._rate(period)
        for at in range(len(self.states)):
            self.settle(at)

    def _rate(self, period: Period) -> None:
        ledger, span = self.ledger, slice(period.games.start, period.games.stop)
        games, tick, states = ledger.games, self.begin(period.end), self.states
        whites, blacks = games.whites[span], games.blacks[span]
        players = sorted({*whites, *blacks})
        if self.rule.is_sequential:
            self._play_in_turn(period.games, tick)
        else:
            for at in players:
                self.arrive(at, tick, self.overlap)
            play, predict, colors = self.rule.play, ledger.expected.append, self.colors
            for white, black, result, setting in zip(
                whites, blacks, games.results[span], games.settings[span], strict=True
            ):
                score, theirs = POINTS[result]
                predict(play(states[white], states[black], score, theirs, colors[setting]))
            for game in period.games if ledger.rows is not None else ():
                white, black = games.whites[game], games.blacks[game]
                ledger.add_row(game, (ledger.accounts[white].rating, ledger.accounts[black].rating))
        close = self.rule.close
        for at in players:
            close(state := states[at])
            if state.rating > state.peak:
                state.peak = state.rating
        if self.is_detailed:
            for at, count in Counter(whites + blacks).items():
                self.publish(at, period, count)

    def _play_in_turn(self, span: range, tick: int) -> None:
        """The games move the ratings one by one, but are foretold from the period's start."""
        ledger, rule, states = self.ledger, self.rule, self.states
        games, arrived = ledger.games, set[int]()
        turns = [
            (
                games.whites[game],
                games.blacks[game],
                self.colors[games.settings[game]],
                (rule.idles_by == "days" and games.days[game]) or tick,
            )
            for game in span
        ]
        for white, black, color, when in turns:
            for at in {white, black} - arrived:
                self.arrive(at, when, 0)
                arrived.add(at)
            ledger.expected.append(rule.expect(states[white], states[black], color))
        for game, (white, black, color, when) in zip(span, turns, strict=True):
            one, other = self.arrive(white, when, 0), self.arrive(black, when, 0)
            before = ledger.shown(one.rating), ledger.shown(other.rating)
            score, theirs = POINTS[games.results[game]]
            rule.play(one, other, score, theirs, color)
            if ledger.rows is not None:
                own, opposite = ledger.shown(one.rating), ledger.shown(other.rating)
                changes = difference(own, before[0]), difference(opposite, before[1])
                ledger.add_row(game, before, changes)
