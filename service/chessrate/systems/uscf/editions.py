"""What has changed over time in Glickman and Doan's "The US Chess Rating System"."""

import datetime as dt
from typing import NamedTuple

from chessrate.core.model import Terms
from chessrate.systems.base import in_force
from chessrate.systems.uscf.inputs import BONUS_THRESHOLD


class Threshold(NamedTuple):
    start: dt.date
    bonus: int


THRESHOLDS = (
    Threshold(dt.date(2001, 1, 1), 10),
    Threshold(dt.date(2008, 8, 7), 6),
    Threshold(dt.date(2012, 8, 4), 8),
    Threshold(dt.date(2014, 3, 20), 10),
    Threshold(dt.date(2015, 6, 1), 12),
    Threshold(dt.date(2017, 5, 1), 14),
    Threshold(dt.date(2023, 2, 1), 12),
    Threshold(dt.date(2025, 1, 1), 10),
)
BY_END_DATE_FROM = dt.date(2017, 5, 1)
ABSOLUTE_FLOOR_FROM = dt.date(2008, 8, 7)
LOW_EARNED_FLOORS_FROM = dt.date(2010, 4, 1)
EFFECTIVE_GAMES_CHANGED = dt.date(2013, 5, 8)
DECIMALS_KNOWN_FROM = dt.date(2015, 6, 1)
TEXT_READ = dt.date(2020, 9, 2)
FIDE_COMPRESSED = dt.date(2024, 3, 1)
# The 2026 text has this rule and the 2020 text lacks it. The day is our choice.
THREE_GAME_REPEAT_RULE_FROM = dt.date(2025, 1, 1)


def threshold(terms: Terms) -> Threshold:
    """The changes before 2017 go by the section's first day, the later ones by the event's last."""
    by_end = in_force(THRESHOLDS, terms.date)
    if terms.start_date and by_end.start < BY_END_DATE_FROM:
        return in_force(THRESHOLDS, terms.start_date, "/start_date")
    return by_end


def bonus_threshold(terms: Terms) -> float:
    sent = BONUS_THRESHOLD.get(terms.options)
    return threshold(terms).bonus if sent is None else sent


def from_fide(rating: float, day: dt.date, youth: bool = False) -> float:
    """A FIDE rating of that day on the US Chess scale."""
    if rating > 2000:
        return 80 + rating if youth else 20 + 1.02 * rating
    if day < FIDE_COMPRESSED:
        return 560 + 0.76 * rating if youth else 180 + 0.94 * rating
    return -453 + 1.2667 * rating if youth else -1073 + 1.5667 * rating
