"""The opening and the closing that all calculations share."""

import datetime as dt
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import cast

from chessrate.core.edition import Setup, rescalings
from chessrate.core.fields import NO_FACTS, RATING_DATE, Facts, RouteName
from chessrate.core.figures import ExpectedFigures, Odds, iso
from chessrate.core.model import Player
from chessrate.core.odds import odds_of
from chessrate.core.words import Language
from chessrate.core.working import Notice, Standing, Working
from chessrate.engine.answers import Calculated, Rated
from chessrate.engine.context import Context
from chessrate.engine.request.checks import Checker
from chessrate.engine.request.dates import check_span, resolve_date
from chessrate.engine.request.fields_read import FieldsRead, fields_read, options_of
from chessrate.engine.writing.notes import standing_with, worded_notes, worded_steps
from chessrate.engine.writing.records import as_json, changed_record
from chessrate.engine.writing.rows import rows_of
from chessrate.systems.base import Outcome, System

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
OTHER_SCALE = Notice(
    "rating_of_other_scale",
    "warning",
    "The scale changed on {changed}, between the day of a rating and these games. The rating was "
    "used as given, so convert it first.",
    standing="estimate",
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
        setup, is_on_scale = self.setup, self.calculator.is_on_scale(sent)
        player = self.checker.player(
            sent, self.fields, setup.end_date or setup.date, working, has_floor=is_on_scale
        )
        if changed := self._scale_change(player):
            working.note(OTHER_SCALE, changed=changed)
        return player

    def _scale_change(self, player: Player) -> dt.date | None:
        rated_on = RATING_DATE.get(player.facts)
        if (
            rated_on is None
            or player.rating is None
            or not self.calculator.is_on_scale(player.facts)
        ):
            return None
        return next(
            (day for day, _ in rescalings(self.calculator.editions, rated_on, self.setup.date)),
            None,
        )

    def check_span(self, days: Iterable[dt.date | None]) -> None:
        if self.calculator.has_periods(self.setup):
            ends = self.setup.start_date, self.setup.end_date
            check_span((*days, *ends), self.calculator.period, self.working)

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
        if RATING_DATE.name not in self.fields.player or record["rating"] is None:
            record.pop(RATING_DATE.name, None)
        elif not self._scale_change(player):
            # A rating from across a change of scale keeps its day, and so its warning.
            record[RATING_DATE.name] = self.setup.date
        rated = cast("Rated", {**outcome.figures, **outcome.measure})
        rated["games"], rated["player_after"] = rows_of(outcome.lines), as_json(record)
        return rated

    def heading(self, players: Sequence[tuple[str, Working]] = ()) -> Calculated:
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
            heading["steps"] = worded_steps(working, self.language)
        return heading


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
