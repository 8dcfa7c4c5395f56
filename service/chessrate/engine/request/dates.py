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
DATED_BY_GAMES = Notice("file_date_used", "info", "The date, {date}, was taken from the games.")
DATES = frozenset({"date", "start_date", "end_date"})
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
    "assumption",
    "The games span more than one of this system's rating periods, but were rated in one go, from "
    "one rating for each player. With every game's date, `/history` rates each period by itself.",
    standing="estimate",
)
LONGEST_EVENT = 366
"""In days. A league's season is one event, but nothing longer is."""
_LONGEST_DAYS = {"game": inf, "month": 30, "event": LONGEST_EVENT}


def _span(days: Iterable[dt.date | None]) -> int:
    known = list(filter(None, days))
    return (max(known) - min(known)).days if known else 0


def note_span(days: Iterable[dt.date | None], period: str, working: Working) -> None:
    if _span(days) > _LONGEST_DAYS[period] - (period == "month"):
        working.note(LONG_EVENT)


def check_one_period(days: Iterable[dt.date], whole_event_days: int) -> None:
    """An event of `whole_event_days` or more, if the system has such, is rated month by month."""
    if (span := _span(days)) > LONGEST_EVENT or 0 < whole_event_days <= span:
        message = phrase(
            "The games span {days} days, which this system does not rate in one go. Send one "
            "rating period at a time, use `/history`, or send `period=event` to rate all at once.",
            days=span + 1,
        )
        raise refuse("/games", "several_events", message)


def _day_of_games(request: Facts, dated_by: str) -> dt.date | None:
    """Of one player's games. A month of several events goes by the last one to start."""
    games = [*request.get("games", ()), *request.get("remaining", ())]
    days = [game["date"] for game in games if "date" in game and "white" not in game]
    if dated_by == "end_date":
        return max(days, default=None)
    starts = [game["event_date"] for game in games if "event_date" in game]
    return max(starts, default=None) or min(days, default=None)


def resolve_date(request: Facts, dated_by: str, today: dt.date, working: Working) -> dt.date:
    day: dt.date | None = request.get("date")
    start, end = request.get("start_date"), request.get("end_date")
    if start is None and end is None:
        if day is None and (day := _day_of_games(request, dated_by)):
            working.note(DATED_BY_GAMES, date=day)
        elif day is None:
            working.note(ASSUMED_TODAY, date=today)
        return day or today
    if start and end and start > end:
        message = phrase(
            "`end_date`, {end}, lies before `start_date`, {start}. Swap or correct them.",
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
                "`date`, {day}, stands for this system's `{dated_by}` and contradicts the other "
                "dates. Send either `date`, or `start_date` and `end_date`.",
                day=day,
                dated_by=dated_by,
            ),
        )
    if known := day or decisive:
        return known
    other: dt.date = start or request["end_date"]
    working.note(_OTHER_END[dated_by], missing=dated_by, date=other)
    return other
