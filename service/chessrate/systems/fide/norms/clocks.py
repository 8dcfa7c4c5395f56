"""The time that a standard game needs, which grows with the ratings (Rating Regulations, 1.1)."""

import datetime as dt

from chessrate.core.edition import Setup
from chessrate.core.event import Entry
from chessrate.core.results import SCORES
from chessrate.systems.fide.norms import inputs
from chessrate.systems.fide.norms.schedule import is_aside
from chessrate.systems.title_norms import Competition

# Minutes for 60 moves, and the rating of either player from which they are needed.
_BOUNDS, _BOUNDS_FROM = ((120, 2400), (90, 1800)), dt.date(2022, 1, 1)
_EARLIER_BOUNDS = ((120, 2200), (90, 1600))
# FIDE may approve a major event at 45 minutes and 30 seconds a move.
_APPROVED_MINUTES, _APPROVED_FROM = 75, dt.date(2026, 1, 1)


def too_fast(entry: Entry, part: Competition, setup: Setup) -> tuple[int, int] | None:
    """The minutes and the rating of a bound that the stated clock of one of the games misses."""
    bounds = _BOUNDS if setup.date >= _BOUNDS_FROM else _EARLIER_BOUNDS
    is_approved = setup.date >= _APPROVED_FROM and inputs.CLOCK_APPROVED.get(setup.options)
    for game in entry.games:
        if (game.result not in SCORES and game.result != "unfinished") or is_aside(game):
            continue
        clock = part.clock_of(game.turn)
        if not clock or clock.named or (is_approved and clock.seconds() >= 60 * _APPROVED_MINUTES):
            continue
        higher = max(entry.player.rating or 0, game.opponent_rating or 0)
        for minutes, rating in bounds:
            if higher >= rating and clock.seconds() < 60 * minutes:
                return minutes, rating
    return None
