"""An event that lasts longer than its system rates in one go, and so is rated month by month."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from math import fsum
from typing import cast

from chessrate.core.errors import refuse
from chessrate.core.event import Entry
from chessrate.core.figures import Figures
from chessrate.core.lines import GameLine, sift
from chessrate.core.numbers import tidy
from chessrate.core.periods import month_number
from chessrate.core.results import PLAYED
from chessrate.core.source import ABSENT
from chessrate.core.words import phrase
from chessrate.core.working import Notice
from chessrate.engine.context import Context
from chessrate.engine.drivers.by_list import ByList
from chessrate.engine.drivers.ledger import Ledger, Period
from chessrate.engine.drivers.lists import is_whole
from chessrate.engine.intake.of_history import HistoryIntake
from chessrate.engine.intake.table import Intake
from chessrate.engine.request.calculation import Calculation
from chessrate.engine.request.editions import Editions
from chessrate.systems.base import Outcome

BY_MONTHS = Notice(
    "rated_by_months",
    "info",
    "The games span over {days} days, so they were rated month by month, each from the ratings "
    "that the last one left. `period=event` rates them in one go.",
    standing="specified",
)


def months_of(intake: Intake, calculation: Calculation) -> list[list[int]]:
    """The games to rate in each month, if there are several."""
    games, longest = intake.games, calculation.system.whole_event_days
    if not (longest and games and games.days[-1] - games.days[0] >= longest):
        return []
    months: dict[int, list[int]] = {}
    for at, (black, result, day, place) in enumerate(
        zip(games.blacks, games.results, games.days, games.settings, strict=True)
    ):
        setting, event, _, left_out = intake.conditions[place]
        if result < PLAYED and black != ABSENT and not left_out and setting.rated is not False:
            end = event.end if event and is_whole(event, longest) else None
            months.setdefault(month_number(end or dt.date.fromordinal(day)), []).append(at)
    return [months[number] for number in sorted(months)] if len(months) > 1 else []


class _Months(ByList):
    def __init__(self, ledger: Ledger) -> None:
        super().__init__(ledger)
        self._shown = "player_rating", *self.system.mirrors
        self.outcomes: list[list[Outcome]] = [[] for _ in ledger.accounts]

    def enter(
        self,
        at: int,
        games: int,
        outcome: Outcome,
        period: Period,
        calculation: Calculation,
        day: dt.date,
    ) -> None:
        super().enter(at, games, outcome, period, calculation, day)
        self.outcomes[at].append(outcome)
        own = outcome.figures["rating_before"]
        for line in outcome.lines:
            facts = {"player_rating": own, **line.game.facts}
            line.game.facts = {name: facts[name] for name in self._shown if facts.get(name)}


def rate_months(
    intake: Intake,
    entries: Sequence[Entry],
    months: Sequence[Sequence[int]],
    calculation: Calculation,
    context: Context,
) -> list[Outcome]:
    setup, turns = calculation.setup, [turn for month in months for turn in month]
    calculation.working.note(BY_MONTHS, days=calculation.system.whole_event_days)
    first, last = (dt.date.fromordinal(intake.games.days[at]) for at in (0, -1))
    start = calculation.system.editions[0].start
    if start and first < start:
        message = phrase(
            "This event is rated month by month, and the rules before {start} are not known. "
            "Send `period=event` to rate it in one go, under the rules of `date`.",
            start=start,
        )
        raise refuse("/games", "date_too_early", message)
    editions = Editions(
        calculation.system, {"with_games": True}, last, context, calculation.working
    )
    people = [replace(person, since=setup.date) for person in intake.players]
    rated = replace(intake, players=people, games=intake.games.at(turns))
    cuts = [0, *accumulate(map(len, months))]
    ledger = Ledger(HistoryIntake(rated, "month", cuts, rated.games.at(()), editions))
    driver = _Months(ledger)
    # Records that were brought to a later scale cannot be rated on an earlier one.
    driver.move_to(max(setup.date, first.replace(day=1)))
    driver.rate(range(len(months)))
    found = []
    for entry, parts, account in zip(entries, driver.outcomes, ledger.accounts, strict=True):
        if not parts:
            found.append(
                calculation.calculator.update(entry.player, entry.games, setup, entry.working)
            )
            continue
        lines = _lines(entry, parts, turns)
        counted = [line for line in lines if not line.reason]
        measure = calculation.calculator.measure(counted, entry.player, setup, entry.working)
        after = {**dict.fromkeys(entry.player.facts), **account.record}
        figures = _figures([part.figures for part in parts], account.rating)
        found.append(Outcome(figures, measure, lines, after))
    return found


def _lines(entry: Entry, parts: Sequence[Outcome], turns: Sequence[int]) -> list[GameLine]:
    """A line for each of the entry's games, rated or not."""
    known = {turns[line.game.turn]: line for part in parts for line in part.lines}
    lines = []
    for game in entry.games:
        line = known.get(game.turn) or sift([game])[0][0]
        line.game.turn, line.game.opponent, line.game.rated = game.turn, game.opponent, game.rated
        lines.append(line)
    return lines


def _figures(parts: Sequence[Figures], rating: float | None) -> Figures:
    def total(name: str) -> float | None:
        known = [value for part in parts if (value := part.get(name)) is not None]
        return tidy(fsum(cast("list[float]", known))) if known else None

    # A first rating's figures hold the stored games of the months before it.
    pools = [part for part in parts if part["expected_score"] is None]
    counted = [*pools[-1:], *(part for part in parts if part["expected_score"] is not None)]
    changes = [part["change"] for part in parts if part["change"] is not None]
    return {
        **parts[0],
        "rating_after": rating,
        "change": sum(changes) if changes else None,
        "change_exact": total("change_exact"),
        "expected_score": total("expected_score"),
        "score": sum(part["score"] for part in counted),
        "games_counted": sum(part["games_counted"] for part in counted),
        "k": parts[-1].get("k"),
    }
