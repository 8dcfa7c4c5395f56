"""The kinds of rating period."""

import datetime as dt
from collections.abc import Callable
from typing import Literal

PeriodKind = Literal["game", "day", "week", "month", "event"]

PERIODS: tuple[PeriodKind, ...] = ("game", "day", "week", "month", "event")


def month_number(day: dt.date) -> int:
    return 12 * day.year + day.month


def _week_number(day: dt.date) -> int:
    # Day 1 of the calendar is a Monday, as an ISO week's first day is.
    return (day.toordinal() - 1) // 7


CALENDARS: dict[str, Callable[[dt.date], int]] = {
    "day": dt.date.toordinal,
    "week": _week_number,
    "month": month_number,
}
