"""The opening and the closing that all calculations share."""

import datetime as dt
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from operator import attrgetter
from typing import cast

from chessrate.core.edition import Edition, Setup, rescalings
from chessrate.core.errors import refuse
from chessrate.core.fields import EARLIER_GAMES, NO_FACTS, RATING_DATE, Facts, RouteName
from chessrate.core.figures import ExpectedFigures, Odds, iso
from chessrate.core.lines import GameLine
from chessrate.core.model import Game, Player
from chessrate.core.odds import odds_of
from chessrate.core.words import Language, phrase
from chessrate.core.working import Notice, Standing, Working
from chessrate.engine.answers import Calculated, Rated
from chessrate.engine.context import Context
from chessrate.engine.request.checks import Checker
from chessrate.engine.request.dates import check_one_period, note_span, resolve_date
from chessrate.engine.request.fields_read import FieldsRead, fields_read, options_of
from chessrate.engine.writing.notes import standing_with, worded_notes, worded_steps
from chessrate.engine.writing.records import as_json, changed_record
from chessrate.engine.writing.rows import rows_of
from chessrate.systems.base import Outcome, System

_DAY = attrgetter("date")

NO_RATING_BEFORE = Notice(
    "no_rating_before",
    "info",
    "Without an earlier rating, the figures that need one have no value.",
)
TIMESTAMP = Notice(
    "timestamp_as_date",
    "info",
    "A timestamp such as {timestamp} was read as its day as written, whatever the time zone.",
)
LIFTED = Notice(
    "rating_lifted",
    "info",
    "The scale changed on {date}, after the day of a player's record, so that was lifted first. "
    "{formula}",
)


@dataclass(slots=True)
class Calculation:
    """One request, with its date, edition and options settled."""

    system: System
    calculator: System
    """The system, or its variant for this edition."""
    setup: Setup
    standing: Standing
    fields: FieldsRead
    checker: Checker
    working: Working
    language: Language

    def player(self, sent: Facts, working: Working) -> Player:
        setup, calculator, checker = self.setup, self.calculator, self.checker
        is_on_scale, last_day = calculator.is_on_scale(sent), setup.end_date or setup.date
        day = sent.get(RATING_DATE.name) if is_on_scale else None
        changes = rescalings(calculator.editions, day, setup.date) if day else ()
        if day is None or not changes:
            return checker.player(sent, self.fields, last_day, working, has_floor=is_on_scale)
        if day > setup.date and sent.get("rating") is not None:
            message = phrase(
                "The scale changed on {changed}, so a rating of {day} does not serve these "
                "earlier games. Send the rating from before them.",
                changed=changes[0][0],
                day=day,
            )
            checker.fault(f"{working.pointer}/{RATING_DATE.name}", "conflict", message)
        edition, scale = self.system.nearest_edition(day, setup.options), checker.scale
        checker.set_scale(self.system.variant(edition).scale_under(edition, setup.options))
        facts = dict(checker.player(sent, self.fields, last_day, working).facts)
        checker.set_scale(scale)
        for changed, rescaling in changes if day < setup.date else ():
            if lifted := self.system.rescaled(facts, rescaling.apply):
                working.note(LIFTED, date=changed, formula=rescaling.formula)
                facts |= lifted
        return Player(facts.get("rating"), facts)

    def check_period(self, request: Facts, player: Player, games: Sequence[Game]) -> None:
        """For one player's games: they follow the record, and are of one rating period."""
        days, setup = list(filter(None, map(_DAY, games))), self.setup
        if days and (day := RATING_DATE.get(player.facts)) and min(days) < day:
            message = phrase(
                "A game of {first} is already in the player's record, which is of {day}. Send "
                "only later games, or the record from before them.",
                first=min(days),
                day=day,
            )
            raise refuse(f"{self.working.pointer}/{RATING_DATE.name}", "conflict", message)
        if (days or setup.end_date) and self.calculator.has_periods(setup):
            is_one = request.get("period") == "event"
            # Games that name their events are those of one month, however long the events were.
            names_events = any("event_date" in game.facts for game in games)
            longest = 0 if names_events else self.system.whole_event_days
            if not is_one:
                check_one_period(days, longest)
            if not names_events:
                self.note_span([*days, setup.start_date, setup.end_date])

    def note_span(self, days: Iterable[dt.date | None]) -> None:
        """For games that are rated in one go."""
        note_span(days, self.calculator.period, self.working)

    def odds(self, figures: ExpectedFigures, player: Player, opponent: Player) -> Odds | None:
        known = [one.rating for one in (player, opponent) if one.rating is not None]
        level = sum(known) / len(known) if known and self.checker.scale.elo_like else None
        return odds_of(figures, level, self.setup.options, self.working)

    def rated(self, player: Player, outcome: Outcome, working: Working) -> Rated:
        if player.rating is None and outcome.figures["change"] is None:
            working.note(NO_RATING_BEFORE)
        record = changed_record(
            player.facts, outcome.after, self.fields, self.checker.scale, working
        )
        has_ratings = record["rating"] is not None or record.get(EARLIER_GAMES.name)
        if RATING_DATE.name not in self.fields.player or not has_ratings:
            record.pop(RATING_DATE.name, None)
        else:
            record[RATING_DATE.name] = outcome.after.get(RATING_DATE.name) or self.setup.date
        rated = cast("Rated", {**outcome.figures, **outcome.measure})
        rated["games"], rated["player_after"] = (
            rows_of(outcome.lines, self.language),
            as_json(record),
        )
        return rated

    def heading(
        self, players: Sequence[tuple[str, Working]] = (), lines: Sequence[GameLine] = ()
    ) -> Calculated:
        """What every answer has. Call it last, when all the notes are taken."""
        working = self.working
        standing = standing_with(
            self.standing, [working, *(own for _, own in players)] if players else (working,)
        )
        heading: Calculated = {
            "system": self.system.id,
            "date": iso(self.setup.date),
            "rules": {"edition": self.setup.edition.name, "standing": standing},
            "notes": worded_notes(working, self.language, players),
            "ignored_fields": sorted(self.checker.ignored),
        }
        if working.explain:
            heading["steps"] = worded_steps(working, self.language, lines)
        return heading


@cache
def scale_since(system: System, edition: Edition) -> dt.date:
    changes = rescalings(system.editions, dt.date.min, edition.start or dt.date.min)
    return changes[-1][0] if changes else dt.date.min


def begin(
    system: System,
    request: Facts,
    route: RouteName,
    context: Context,
    working: Working,
    beside: tuple[System, ...] = (),
) -> Calculation:
    """`beside` are further systems whose fields and options the request may carry."""
    day = resolve_date(request, system.dated_by, context.today, working)
    options, start = request.get("options", NO_FACTS), request.get("start_date")
    edition = system.edition_on(day, start, options)
    calculator = system.variant(edition)
    checker = Checker(system.id, calculator.scale_under(edition, options), system.files.federation)
    checker.scale_since = scale_since(calculator, edition)
    if options:
        options = checker.options(options, options_of((*beside, calculator)), route)
        checker.finish()
    setup = Setup(day, edition, options, start, request.get("end_date"), context.effort)
    for caveat in edition.caveats:
        working.note(caveat)
    # An outlook is many updates, so what holds for one holds for it.
    standing = system.prepare(setup, "update" if route == "outlook" else route, working)
    fields = fields_read((*beside, calculator), route)
    return Calculation(
        system, calculator, setup, standing, fields, checker, working, context.language
    )


def working_for(request: Facts, pointer: str = "/player") -> Working:
    working = Working(pointer, explain=request.get("explain", False))
    if "timestamp" in request:
        working.note(TIMESTAMP, timestamp=request["timestamp"])
    return working
