"""The rules of each day of a history. Each edition is set up once."""

import datetime as dt
from dataclasses import replace

from chessrate.core.edition import Edition, Rescaling, rescalings
from chessrate.core.errors import InputError, refuse
from chessrate.core.fields import RATING_DATE, START_IN_HISTORY, Facts
from chessrate.core.words import phrase
from chessrate.core.working import STANDINGS, Notice, Working
from chessrate.engine.context import Context
from chessrate.engine.request.calculation import Calculation, begin
from chessrate.systems.base import System
from chessrate.systems.rule import RuledSystem

ASSUMED_START = Notice(
    "assumed_initial_rating",
    "assumption",
    "No `initial_rating` was given, so players without a rating start at {rating}.",
)


class Editions:
    def __init__(
        self, system: System, request: Facts, day: dt.date, context: Context, working: Working
    ) -> None:
        self.system, self.working, self._context = system, working, context
        self._options = dict(request.get("options", {}))
        self._details = request.get("with_games", False)
        self.initial: float | None = None
        """The start of a player without a rating, unless the system reads that option itself."""
        self.assumes_start = (
            bool(system.history.assumed_start) and START_IN_HISTORY.name not in self._options
        )
        if system.history.assumed_start:
            self._options.setdefault(START_IN_HISTORY.name, system.history.assumed_start)
        elif not isinstance(system, RuledSystem):
            self.initial = self._options.pop(START_IN_HISTORY.name, None)
        self._known: dict[Edition, Calculation] = {}
        self.last = self.on(day)
        """Under the rules of the list's day."""
        self.check_initial(self.last)

    def check_initial(self, calculation: Calculation) -> None:
        if self.initial is not None:
            calculation.checker.options(
                {START_IN_HISTORY.name: self.initial},
                {START_IN_HISTORY.name: START_IN_HISTORY},
                "history",
            )
            calculation.checker.finish()

    def on(self, day: dt.date, start: dt.date | None = None) -> Calculation:
        try:
            edition = self.system.edition_on(day, start, self._options)
        except InputError as error:
            if error.faults[0].code != "date_too_early" or not self._known:
                raise
            message = phrase(
                "The rules of {day} are not known. Leave out the games before {start}.",
                day=day,
                start=self.system.editions[0].start,
            )
            raise refuse("/games", "date_too_early", message) from None
        if edition not in self._known:
            request = {"date": day, "options": self._options}
            if start and self.system.dated_by == "end_date":
                request["start_date"] = start
            calculation = begin(self.system, request, "history", self._context, self.working)
            calculation.setup = replace(calculation.setup, measures=False, details=self._details)
            # Any record may hold its day, which is how a list is carried on.
            calculation.fields = calculation.fields._replace(
                player={**calculation.fields.player, RATING_DATE.name: RATING_DATE}
            )
            self._known[edition] = calculation
        return self._known[edition]

    def of_record(self, day: dt.date) -> Calculation:
        """For checking a record of that day, which may lie before the first edition."""
        edition = self.system.nearest_edition(day, self._options)
        return self._known.get(edition) or self.on(max(day, edition.start or day))

    def between(self, one: dt.date, other: dt.date) -> list[tuple[dt.date, Rescaling]]:
        # A variant with an edition of its own had no part in a change of scale.
        return (
            rescalings(self.system.editions, one, other)
            if self.last.setup.edition in self.system.editions
            else []
        )

    def closing(self) -> Calculation:
        """The last calculation, with what all the others found."""
        for calculation in self._known.values():
            self.last.checker.ignored |= calculation.checker.ignored
            self.last.standing = max(self.last.standing, calculation.standing, key=STANDINGS.index)
        return self.last
