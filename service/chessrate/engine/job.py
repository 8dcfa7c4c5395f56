"""The opening and the closing that all four calculations share."""

import datetime as dt
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from chessrate.core.fields import NO_FACTS, Facts, Route
from chessrate.core.model import Figures, Player, Terms, make
from chessrate.core.numbers import clamp
from chessrate.core.working import Notice, Working
from chessrate.engine.checks import UNDER_FLOOR, Checker, checked_options
from chessrate.engine.context import Context
from chessrate.engine.dates import check_span, resolve_date
from chessrate.engine.notes import standing_with, written
from chessrate.engine.reading import Reading, options_of, reading_of
from chessrate.systems.base import Outcome, Rules, System

NO_RATING_BEFORE = Notice(
    "no_rating_before", "info", "The figures that need an earlier rating are null."
)
TIMESTAMP = Notice(
    "timestamp_as_date",
    "info",
    "A timestamp such as {timestamp} was read as its day as written, whatever the time zone.",
)
OFF_SCALE = Notice(
    "rating_off_scale",
    "warning",
    "The new rating lies outside the range that this system accepts. player_after holds the "
    "nearest rating that it does accept.",
)
OTHER_SCALE = Notice(
    "rating_of_other_scale",
    "warning",
    "The scale changed on {changed}, between the day of a rating and these games. The rating was "
    "used as sent; /convert gives it on the right scale.",
    standing="estimate",
)


class Job(NamedTuple):
    """One request, with its date and options settled."""

    system: str | None
    calculator: System
    terms: Terms
    rules: Rules
    reading: Reading
    checker: Checker
    log: Working

    def player(self, sent: Facts, log: Working) -> Player:
        last_day = self.terms.end_date or self.terms.date
        player = self.checker.player(sent, self.reading, last_day, log)
        if not self.calculator.is_on_scale(sent):
            log.notes.pop(UNDER_FLOOR.code, None)
        elif (rated_on := sent.get("rating_date")) and player.rating is not None:
            for day in self.calculator.rescalings:
                if (rated_on < day) != (self.terms.date < day):
                    log.note(OTHER_SCALE, changed=day)
        return player

    def check_span(self, days: Iterable[dt.date | None]) -> None:
        if self.calculator.has_periods(self.terms):
            ends = self.terms.start_date, self.terms.end_date
            check_span((*days, *ends), self.calculator.period, self.log)

    def report(self, player: Player, outcome: Outcome, log: Working) -> Figures:
        """One player's figures, rows and next record."""
        figures = outcome.figures
        if player.rating is None and figures["change"] is None:
            log.note(NO_RATING_BEFORE)
        figures["games"] = outcome.rows
        figures["player_after"] = self._record(player, outcome.after, log)
        return figures

    def _record(self, player: Player, changes: Facts, log: Working) -> Figures:
        record = {"rating": None, **player.facts}
        declared, scale = self.reading.player, self.checker.scale
        for name in self.reading.once:
            record.pop(name, None)
        for name, value in changes.items():
            field = declared.get(name)
            if value is None and name != "rating":
                record.pop(name, None)
            elif value is None or field is None:
                record[name] = value
            elif field.kind == "rating" and not scale.minimum <= value <= scale.maximum:
                log.note(OFF_SCALE)
                record[name] = clamp(value, scale.minimum, scale.maximum)
            else:
                is_number = field.kind in ("number", "integer")
                record[name] = min(value, field.maximum) if is_number else value
        if "rating_date" in declared and record["rating"] is not None:
            # A rating from across a change of scale keeps its day, and so its warning.
            if OTHER_SCALE.code not in log.notes:
                record["rating_date"] = self.terms.date
        else:
            record.pop("rating_date", None)
        return record

    def answer(self, figures: Figures, players: Sequence[tuple[str, Working]] = ()) -> Figures:
        log = self.log
        standing = standing_with(self.rules.standing, log)
        for _, own in players:
            standing = standing_with(standing, own)
        answer = {
            "system": self.system,
            "date": self.terms.date,
            "rules": {"edition": self.rules.edition, "standing": standing},
            **figures,
        }
        if log.explain:
            answer["steps"] = log.steps
        answer["notes"] = written(log, players)
        answer["ignored_fields"] = sorted(self.checker.ignored)
        return answer


def terms_of(request: Facts, dated_by: str, context: Context, log: Working) -> Terms:
    day, get = resolve_date(request, dated_by, context.today, log), request.get
    options = get("options", NO_FACTS)
    return make(Terms, (day, options, get("start_date"), get("end_date"), context.effort))


def begin(
    system: System,
    request: Facts,
    route: Route,
    context: Context,
    log: Working,
    beside: tuple[System, ...] = (),
) -> Job:
    """`beside` are further systems whose fields and options the request may carry."""
    terms = terms_of(request, system.dated_by, context, log)
    calculator = system.variant(terms)
    checker = Checker(system.id, calculator.scale_on(terms))
    if terms.options:
        known = options_of((*beside, calculator))
        terms = terms._replace(options=checked_options(terms.options, known, route, checker))
    rules = system.rules(terms, route, log)
    reading = reading_of((*beside, calculator), route)
    return make(Job, (system.id, calculator, terms, rules, reading, checker, log))


def log_for(request: Facts, pointer: str = "/player") -> Working:
    log = Working(request.get("explain", False), pointer)
    if "timestamp" in request:
        log.note(TIMESTAMP, timestamp=request["timestamp"])
    return log
