"""Which day's rules apply."""

import datetime as dt
from collections.abc import Iterable
from math import inf

from chessrate.core.errors import refuse
from chessrate.core.fields import Facts
from chessrate.core.words import phrase
from chessrate.core.working import Notice, Working

ASSUMED_TODAY = Notice(
    "assumed_date", "assumption", "No date was given, so the rules of today, {date}, were used."
)
_OTHER_END = {
    "start_date": Notice(
        "assumed_event_date",
        "assumption",
        "This system goes by the event's first day, which is unknown, so {date} was used.",
    ),
    "end_date": Notice(
        "assumed_event_date",
        "assumption",
        "This system goes by the event's last day, which is unknown, so {date} was used.",
    ),
}
LONG_EVENT = Notice(
    "file_long_event",
    "warning",
    "The games span more than 30 days, but were rated in one go from one rating per player. If "
    "they are several events or rating periods, use /history, which rates each by itself.",
)
# A game's date that lies further ahead is taken for a slip.
FURTHEST_AHEAD = dt.timedelta(days=366)
# A league season is one event, but nothing longer is.
_LONGEST_DAYS = {"game": inf, "month": 30, "event": 366}


def check_span(days: Iterable[dt.date | None], period: str, working: Working) -> None:
    known = list(filter(None, days))
    span = (max(known) - min(known)).days if known else 0
    if span >= _LONGEST_DAYS["month"]:
        is_too_long = span >= _LONGEST_DAYS[period]
        working.note(LONG_EVENT._replace(standing="estimate") if is_too_long else LONG_EVENT)


def resolve_date(request: Facts, dated_by: str, today: dt.date, working: Working) -> dt.date:
    day: dt.date | None = request.get("date")
    start, end = request.get("start_date"), request.get("end_date")
    if start is None and end is None:
        if day is None:
            working.note(ASSUMED_TODAY, date=today)
        return day or today
    if start and end and start > end:
        message = phrase(
            "end_date, {end}, lies before start_date, {start}. Swap or correct them.",
            end=end,
            start=start,
        )
        raise refuse("/end_date", "conflict", message)
    decisive: dt.date | None = request.get(dated_by)
    if day and (day != (decisive or day) or not (start or day) <= day <= (end or day)):
        raise refuse(
            "/date",
            "conflict",
            phrase(
                "date, {day}, stands for this system's {dated_by} and contradicts the other "
                "dates. Send either date, or start_date and end_date.",
                day=day,
                dated_by=dated_by,
            ),
        )
    if known := day or decisive:
        return known
    other: dt.date = start or request["end_date"]
    working.note(_OTHER_END[dated_by], missing=dated_by, date=other)
    return other
