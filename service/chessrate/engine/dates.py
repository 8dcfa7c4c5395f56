"""Which day's rules apply."""

import datetime as dt

from chessrate.core.errors import refuse
from chessrate.core.fields import Facts
from chessrate.core.working import Notice, Working

ASSUMED_TODAY = Notice(
    "assumed_date", "assumption", "No date was sent, so the rules of today, {date}, were used."
)
OTHER_END = Notice(
    "assumed_event_date",
    "assumption",
    "This system goes by the event's {missing}, which is unknown, so {date} was used.",
)


def resolve_date(request: Facts, dated_by: str, today: dt.date, log: Working) -> dt.date:
    day: dt.date | None = request.get("date")
    start, end = request.get("start_date"), request.get("end_date")
    if start is None and end is None:
        if day is None:
            log.note(ASSUMED_TODAY, date=today)
        return day or today
    if start and end and start > end:
        message = f"end_date, {end}, lies before start_date, {start}. Swap or correct them."
        raise refuse("/end_date", "conflict", message)
    decisive: dt.date | None = request.get(dated_by)
    if day and (day != (decisive or day) or not (start or day) <= day <= (end or day)):
        raise refuse(
            "/date",
            "conflict",
            f"date, {day}, stands for this system's {dated_by} and contradicts the other dates. "
            "Send either date, or start_date and end_date.",
        )
    if known := day or decisive:
        return known
    other: dt.date = start or request["end_date"]
    log.note(OTHER_END, missing=dated_by, date=other)
    return other
