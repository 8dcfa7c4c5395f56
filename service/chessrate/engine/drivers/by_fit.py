"""A history under a system that fits all its games at once."""

from collections import Counter
from math import nan

from chessrate.core.figures import iso
from chessrate.core.working import Notice
from chessrate.engine.drivers.by_event import ByEvent
from chessrate.engine.drivers.ledger import Ledger, Period, difference

HINDSIGHT = Notice(
    "prediction_undefined",
    "info",
    "This system fits all games at once, with hindsight, so it has no score for prediction.",
)
ONE_FIGURE = Notice(
    "history_one_figure",
    "info",
    "This system gives one rating for the whole history, so earlier points have none.",
)


class ByFit(ByEvent):
    def __init__(self, ledger: Ledger) -> None:
        super().__init__(ledger)
        last = self.editions.last
        last.working.note(HINDSIGHT)
        if "history" not in self.system.figures:
            last.working.note(ONE_FIGURE)
        entries = self.entries(range(len(ledger.games)), last)
        outcomes = last.calculator.tournament(list(entries.values()), last.setup, last.working)
        self._left = {at: len(entry.games) for at, entry in entries.items()}
        self._curves = {}
        for at, outcome in zip(entries, outcomes, strict=True):
            ledger.accounts[at].figures = outcome.figures
            points = outcome.figures.get("history", ())
            self._curves[at] = {point["date"]: point["rating"] for point in points}
        ledger.expected.extend([nan] * len(ledger.games))

    def rate(self, periods: range) -> None:
        for period in self.ledger.periods(periods):
            self.rate_period(period)

    def rate_period(self, period: Period) -> None:
        ledger, games = self.ledger, self.ledger.games
        sides = [
            (at, game) for game in period.games for at in (games.whites[game], games.blacks[game])
        ]
        for game in period.games if ledger.rows is not None else ():
            white, black = ledger.accounts[games.whites[game]], ledger.accounts[games.blacks[game]]
            ledger.add_row(game, (white.rating, black.rating))
        last_games = dict(sides)
        for at, count in Counter(at for at, _ in sides).items():
            account = ledger.accounts[at]
            left = self._left[at] = self._left[at] - count
            day = iso(ledger.day(last_games[at]) or ledger.date)
            rating = self._curves[at].get(day) if left else account.figures["rating_after"]
            change = difference(rating, account.record.get("rating"))
            ledger.close(account, period, rating, change, count)
            if rating is not None or not left:
                account.record["rating"] = rating

    def move_to(self, day: object) -> None:
        """A fit has no ratings of a later day to take up."""
