"""Rates the games of one event."""

import datetime as dt
from collections.abc import Iterable, Sequence

from chessrate.core.event import Entry, mirrored
from chessrate.core.fields import COLORS, NO_FACTS, Facts
from chessrate.core.model import Game, Player
from chessrate.core.results import BY_CODE, SIDES
from chessrate.core.source import ABSENT
from chessrate.engine.context import Context
from chessrate.engine.drivers.long_event import months_of, rate_months
from chessrate.engine.intake.table import Intake
from chessrate.engine.request.calculation import Calculation
from chessrate.systems.base import Outcome

_SIDES = [SIDES[result] for result in BY_CODE]


def entries_of(intake: Intake, calculation: Calculation) -> list[Entry]:
    """Each player's games, in the order played. A game's `turn` is its place in the table."""
    entries = [
        Entry(Player(one.record.get("rating"), one.record), [], one.working)
        for one in intake.players
    ]
    described = [mirrored(entry.player, calculation.calculator.mirrors) for entry in entries]
    games = intake.games
    days = {day: dt.date.fromordinal(day) if day else None for day in set(games.days)}
    columns = games.whites, games.blacks, games.results, games.rounds, games.days, games.settings
    for turn, (white, black, result, number, day, at) in enumerate(zip(*columns, strict=True)):
        setting, _, _, left_out = intake.conditions[at]
        rated, (own, other) = False if left_out else setting.rated, _SIDES[result]
        first, second = COLORS if setting.has_colors and own != "bye" else (None, None)
        when = days[day], None if number == ABSENT else number
        if black == ABSENT:
            facts = {"bye": setting.bye} if setting.bye and own == "bye" else NO_FACTS
            entries[white].games.append(Game(own, None, facts, rated, first, *when, turn=turn))
            continue
        one, two = entries[white], entries[black]
        one.games.append(
            Game(
                own,
                two.player.rating,
                described[black],
                rated,
                first,
                *when,
                two.player.facts["id"],
                black,
                turn,
            )
        )
        two.games.append(
            Game(
                other,
                one.player.rating,
                described[white],
                rated,
                second,
                *when,
                one.player.facts["id"],
                white,
                turn,
            )
        )
    return entries


def outcomes_of(
    intake: Intake,
    entries: Sequence[Entry],
    calculation: Calculation,
    request: Facts,
    context: Context,
) -> Iterable[Outcome]:
    """One for each entry, with a line for each of its games."""
    setup, days = calculation.setup, intake.games.days
    if request.get("period") != "event" and (months := months_of(intake, calculation)):
        return rate_months(intake, entries, months, calculation, context)
    if calculation.calculator.has_periods(setup):
        ends = (dt.date.fromordinal(day) for day in (*days[:1], *days[-1:]) if day)
        calculation.note_span([*ends, setup.start_date, setup.end_date])
    return calculation.calculator.tournament(entries, calculation.setup, calculation.working)
