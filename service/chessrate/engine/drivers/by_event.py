"""Rates a history period by period, each as an event, and does what happens between them."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import replace
from math import isnan, nan

from chessrate.core.edition import Edition, Rescaling, Setup
from chessrate.core.errors import InputError
from chessrate.core.event import Entry, mirrored
from chessrate.core.fields import COLORS, EARLIER_GAMES, NO_FACTS, RATING_DATE, Facts
from chessrate.core.lines import GameLine
from chessrate.core.model import Game, Player
from chessrate.core.results import BY_CODE, SIDES
from chessrate.core.source import ABSENT
from chessrate.core.working import Notice, Working
from chessrate.engine.drivers.ledger import Account, Ledger, Period
from chessrate.engine.request.calculation import Calculation
from chessrate.engine.request.clocks import by_clock
from chessrate.engine.writing.records import apply_changes, changed_record
from chessrate.systems.base import Outcome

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
NOT_COUNTED = Notice(
    "history_games_not_counted",
    "info",
    "Some games did not count for one side or both, mostly for want of a rating: {games} in all.",
)

_SIDES = [SIDES[result] for result in BY_CODE]


class ByEvent:
    def __init__(self, ledger: Ledger) -> None:
        self.ledger, self.editions, self.system = ledger, ledger.editions, ledger.system
        self._printed = ledger.printed_later()
        self._lifts = self.editions.between(dt.date.min, ledger.date)[::-1]
        self.scale_from = dt.date.min
        """The day of the last change of scale so far."""
        self._not_counted: set[int] = set()
        self._aside = Working()
        self._by_gap: dict[Edition, dict[float, float]] = {}
        self._lines: dict[tuple[int, bool], GameLine] = {}
        self._has_clocks = any(one.setting.time_control for one in ledger.conditions)
        self._colors = [
            COLORS if one.setting.has_colors else (None, None) for one in ledger.conditions
        ]

    def rate(self, periods: range) -> None:
        ledger = self.ledger
        for period in ledger.periods(periods):
            ledger.expected.extend([nan] * len(period.games))
            self.rate_period(period)
            for game in period.games if ledger.rows is not None else ():
                white, black = self._lines.pop((game, True)), self._lines.pop((game, False))
                ratings = black.game.opponent_rating, white.game.opponent_rating
                shown = ledger.shown(ratings[0]), ledger.shown(ratings[1])
                ledger.add_row(game, shown, (white.change, black.change))

    def rate_period(self, period: Period) -> None:
        day = period.end or self.ledger.date
        self.move_to(day)
        calculation = self.editions.on(day, period.start)
        setup = replace(calculation.setup, date=day, start_date=period.start, end_date=period.end)
        if self._has_clocks:
            conditions, settings = self.ledger.conditions, self.ledger.games.settings
            controls = (conditions[settings[at]].setting.time_control for at in period.games)
            pool = calculation.calculator.pool(setup.options)
            setup = by_clock(setup, pool, controls, calculation.working)
        entries = self.entries(period.games, calculation)
        self.predict(period.games, entries, calculation, setup)
        # All are rated before any record changes.
        outcomes = list(
            calculation.calculator.tournament(list(entries.values()), setup, calculation.working)
        )
        for (at, entry), outcome in zip(entries.items(), outcomes, strict=True):
            self.enter(at, len(entry.games), outcome, period, calculation, day)

    def move_to(self, day: dt.date) -> None:
        """Applies the changes of scale and the printed ratings up to a day."""
        while self._lifts and self._lifts[-1][0] <= day:
            changed, rescaling = self._lifts.pop()
            self._take_printed(changed - dt.timedelta(1))
            self.scale_from = changed
            self._lift(changed, rescaling)
        self._take_printed(day)

    def _take_printed(self, day: dt.date) -> None:
        while self._printed and self._printed[-1][0] <= day:
            since, at, rating = self._printed.pop()
            account = self.ledger.accounts[at]
            account.record = _changed(account.record, {"rating": rating, EARLIER_GAMES.name: None})
            account.since = since
            self.ledger.reset(account, since)
            self.restarted(at)

    def restarted(self, at: int) -> None:
        """The player's record was replaced, and not by games."""

    def _lift(self, day: dt.date, rescaling: Rescaling) -> None:
        is_on_scale = self.editions.last.calculator.is_on_scale
        for at, account in enumerate(self.ledger.accounts):
            if account.since < day and is_on_scale(account.record):
                changes = self.system.rescaled(account.record, rescaling.apply)
                account.record, account.since = _changed(account.record, changes), day
                self.ledger.reset(account, day)
                self.restarted(at)
                if changes:
                    self.editions.working.note(RESCALED, date=day, formula=rescaling.formula)

    def entries(self, span: Sequence[int], calculation: Calculation) -> dict[int, Entry]:
        """Who plays in these games, in the order of the players."""
        games, accounts, colors = self.ledger.games, self.ledger.accounts, self._colors
        whites, blacks, results, rounds, days, settings = _cut(
            span,
            games.whites,
            games.blacks,
            games.results,
            games.rounds,
            games.days,
            games.settings,
        )
        mirrors = calculation.calculator.mirrors
        is_ordered = self.system.history.is_ordered
        read, entries, seats = set(mirrors.values()), {}, {}
        for place, at in enumerate(
            self._seated(span) if is_ordered else sorted({*whites, *blacks})
        ):
            account = accounts[at]
            record, working = account.record, account.working
            if not account.has_played:
                self._start_off(account, calculation)
            elif working.has_info:
                # What was true of an earlier period's result need not be of this one.
                working.drop_info()
            player = Player(record.get("rating"), record)
            own: list[Game] = []
            facts = NO_FACTS if record.keys().isdisjoint(read) else mirrored(player, mirrors)
            entries[at] = Entry(player, own, working)
            seats[at] = own, player.rating, facts, record["id"], place
        dates = {day: dt.date.fromordinal(day) if day else None for day in set(days)}
        for at, white, black, code, number, ordinal, setting in zip(
            span, whites, blacks, results, rounds, days, settings, strict=True
        ):
            own, rating, facts, id, place = seats[white]
            theirs, opposite, described, other, seat = seats[black]
            result, reverse = _SIDES[code]
            first, second = colors[setting]
            day, round_ = dates[ordinal], None if number == ABSENT else number
            own.append(Game(result, opposite, described, None, first, day, round_, other, seat, at))
            theirs.append(Game(reverse, rating, facts, None, second, day, round_, id, place, at))
        return entries

    def _seated(self, span: Sequence[int]) -> list[int]:
        """As in this event sent alone, so that a list carried on gives what a replay does."""
        games, people = self.ledger.games, self.ledger.people
        written, seats = self.ledger.taken.intake.written, dict[int, tuple[int, int]]()
        for game in sorted(span, key=games.sent.__getitem__):
            for own, entrants in (games.whites, written.whites), (games.blacks, written.blacks):
                given, entrant = people[own[game]].given, entrants[games.sent[game]]
                is_numbered = written.entrants[entrant].number is not None
                seat = 1, entrant if is_numbered else len(seats)
                seats.setdefault(
                    own[game], seat if given is None or not written.is_json else (0, given)
                )
        return sorted(seats, key=seats.__getitem__)

    def _start_off(self, account: Account, calculation: Calculation) -> None:
        record, initial = account.record, self.editions.initial
        if initial is not None and "rating" not in record and RATING_DATE.name not in record:
            self.editions.check_initial(calculation)
            account.working.note(STARTED, rating=initial)
            record["rating"], account.rating = initial, self.ledger.shown(initial)

    def predict(
        self, span: Sequence[int], entries: dict[int, Entry], calculation: Calculation, setup: Setup
    ) -> None:
        calculator, games = calculation.calculator, self.ledger.games
        under, by_gap = self.system.history.by_gap_under, self._by_gap.setdefault(setup.edition, {})
        players, plain, expected = {}, {}, self.ledger.expected
        for at, entry in entries.items():
            player = players[at] = entry.player
            rating = player.rating
            is_plain = rating and rating < under and calculator.is_on_scale(player.facts)
            plain[at] = rating if rating and is_plain else nan
        for game, white, black in zip(span, *_cut(span, games.whites, games.blacks), strict=True):
            gap = plain[white] - plain[black]
            if (found := by_gap.get(gap)) is None:
                try:
                    figures = calculator.expected(
                        players[white], players[black], setup, self._aside
                    )
                except InputError:
                    # Rating the game meets the same fault, and knows whose it is.
                    continue
                if (found := figures["expected_score"]) is None:
                    continue
                if not isnan(gap):
                    by_gap[gap] = found
            expected[game] = found

    def enter(
        self,
        at: int,
        games: int,
        outcome: Outcome,
        period: Period,
        calculation: Calculation,
        day: dt.date,
    ) -> None:
        ledger, figures = self.ledger, outcome.figures
        account = ledger.accounts[at]
        record, fields, scale = account.record, calculation.fields, calculation.checker.scale
        if account.has_played:
            apply_changes(record, outcome.after, fields, scale, account.working)
        else:
            record = changed_record(record, outcome.after, fields, scale, account.working)
            account.record = record
        record[RATING_DATE.name] = account.since = day
        for line in outcome.lines:
            if line.reason:
                self._not_counted.add(line.game.turn)
        if ledger.rows is not None:
            for line in outcome.lines:
                self._lines[line.game.turn, ledger.games.whites[line.game.turn] == at] = line
        ledger.close(account, period, figures["rating_after"], figures["change"], games)

    def finish(self) -> None:
        self.move_to(day := self.ledger.date)
        if self._not_counted:
            self.editions.working.note(NOT_COUNTED, games=len(self._not_counted))
        for account in self.ledger.accounts:
            record = account.record
            if RATING_DATE.name in record or record.get("rating") is not None:
                record[RATING_DATE.name] = max(day, account.since)


def _cut(span: Sequence[int], *columns: Sequence[int]) -> list[Sequence[int]]:
    if type(span) is range:
        return [column[span.start : span.stop] for column in columns]
    return [[column[at] for at in span] for column in columns]


def _changed(record: Facts, changes: Facts) -> dict[str, object]:
    """None removes a field."""
    return {name: value for name, value in {**record, **changes}.items() if value is not None}
