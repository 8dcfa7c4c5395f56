"""The figures and notes of the set of games that a search settled on."""

from collections.abc import Sequence

from chessrate.core import performance
from chessrate.core.edition import Setup
from chessrate.core.figures import NormCheck, PerformanceFigures
from chessrate.core.lines import GameLine, total_score
from chessrate.core.model import Game
from chessrate.core.numbers import tidy
from chessrate.core.working import StepTemplate, Working
from chessrate.systems.fide.norms import notes
from chessrate.systems.fide.norms.conditions import (
    LEAST_PERCENT,
    TITLE_RULES,
    Meeting,
    Tally,
    Title,
    at_least,
)
from chessrate.systems.fide.norms.schedule import Schedule

_RAISED = StepTemplate("norm_floor", "The lowest opponent, {rating}, is raised to {value}.")


def note_scope(setup: Setup, working: Working) -> None:
    working.note(notes.SCOPE)
    if setup.date < (TITLE_RULES.start or setup.date):
        working.note(notes.OLD_EVENT)


def lines_of(tally: Tally, games: Sequence[Game]) -> list[GameLine]:
    return [GameLine(games[one.at], one.halves / 2, one.opponent.rating) for one in tally.games]


def figures_of(
    lines: Sequence[GameLine], title: Title, working: Working
) -> tuple[PerformanceFigures, list[NormCheck]]:
    """Raises the lowest opponent in `lines`."""
    lowest = min(lines, key=lambda line: line.rating, default=None)
    if lowest is not None and lowest.rating < title.floor:
        working.step(_RAISED, title.floor, rating=lowest.rating)
        lowest.rating = lowest.used = title.floor
    measure = performance.measured("fide", performance.fide, lines, working)
    figures = performance.with_totals(measure, lines)
    percent = tidy(100 * total_score(lines) / len(lines)) if lines else None
    return figures, [
        at_least("performance", title.performance, figures["performance"]),
        at_least("average_opponent", title.average, figures["average_opponent"]),
        at_least("score_percent", LEAST_PERCENT, percent),
    ]


def note_how(schedule: Schedule, used: Tally, working: Working) -> list[Meeting]:
    """Says which of the rules' allowances a norm takes, and returns the games discarded."""
    kept = {game.at for game in used.games}
    discarded = [game for game in schedule.whole.games if game.at not in kept and not game.is_open]
    for game in discarded:
        working.note(notes.WINS_DISCARDED if game.halves == 2 else notes.ROUNDS_DISCARDED)
    if used.size < schedule.frame.least:
        working.note(notes.SHORT)
    if schedule.last_forfeit in used.games:
        working.note(notes.AS_A_LOSS)
    return discarded
