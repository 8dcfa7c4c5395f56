"""The two editions of the Wertungsordnung (WO), and the conversion between their scales."""

import datetime as dt
from typing import NamedTuple

from chessrate.core.numbers import divide_half_up

REFORM = dt.date(2026, 6, 8)
CLASSIC_READ_FROM = dt.date(2016, 8, 1)
FLOOR_2026 = 1100


class Parameters(NamedTuple):
    """The six numbers that the WO of 2026 lets the federation adjust."""

    start: dt.date
    first_rating_lift_percent: int  # r
    youth_divisor: int  # t
    brake_offset: int  # u
    bonus_21_to_25: int  # a1
    bonus_from_26: int  # a2
    highest_k: int  # Kmax


PARAMETERS = (Parameters(REFORM, 8, 30, 800, 4, 4, 80),)


def parameters_on(day: dt.date) -> Parameters | None:
    """None means the classic edition."""
    return next((row for row in reversed(PARAMETERS) if row.start <= day), None)


def lifted(rating: float) -> int:
    """A DWZ from before the reform on today's scale (the Umstufung)."""
    if rating < 1000:
        return int(rating) + 400
    if rating < 2110:
        return divide_half_up(64 * rating + 76_000, 100)
    return int(rating)
