"""The intake of /history."""

import datetime as dt
from array import array
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from itertools import compress, count
from operator import ne
from typing import NamedTuple

from chessrate.core.errors import InputError, quote, refuse
from chessrate.core.fields import NO_FACTS, RATING_DATE, Facts
from chessrate.core.periods import CALENDARS, PeriodKind, month_number
from chessrate.core.results import CODES, PLAYED
from chessrate.core.source import ABSENT, MemberList, Origin, Source
from chessrate.core.words import phrase
from chessrate.core.working import Notice, Working
from chessrate.engine.context import Context
from chessrate.engine.intake import carried, order, resent, starts
from chessrate.engine.intake.pools import ANONYMOUS
from chessrate.engine.intake.steps import Draft, only, sorted_out
from chessrate.engine.intake.table import Conditions, Event, Games, Intake
from chessrate.engine.request.calculation import working_for
from chessrate.engine.request.dates import LONGEST_EVENT, resolve_date
from chessrate.engine.request.editions import Editions

LEFT_OUT = Notice(
    "history_games_left_out",
    "info",
    "Byes, forfeits and games marked as not rated changed no rating: {games} in all.",
)
NO_RESULT = Notice(
    "history_missing_results",
    "warning",
    "Games without a result were left out: {games} in all. {where}",
)
AFTER_THE_DATE = Notice(
    "history_games_after_date",
    "info",
    "Games after {date}, or of an event that ended after it, were left out: {games} in all.",
)
MONTHS_AS_EVENTS = Notice(
    "history_months_as_events",
    "assumption",
    "Games that name no event were rated month by month, each month as one event.",
)
ONE_EVENT = Notice(
    "history_one_event",
    "assumption",
    "The games name no event and have no dates, so they were rated as one event.",
)


class HistoryIntake(NamedTuple):
    intake: Intake
    """Its games are those to rate, period after period."""
    kind: PeriodKind
    cuts: Sequence[int]
    """Where each period starts among the games, and where the last one ends."""
    unrated: Games
    """The games of two players that were played, but marked as not rated."""
    editions: Editions
    origin: Origin | None = None
    """Of the list that is carried on."""
    settings: Facts = NO_FACTS
    """What the next request must know to carry this list on."""


def take_history(
    sources: Sequence[Source], listed: MemberList | None, request: Facts, context: Context
) -> HistoryIntake:
    system, working = context.system(request["system"]), working_for(request, "")
    origin = listed.origin if listed else None
    if listed and origin:
        request = carried.with_settings(origin, request, system, working)
        carried.check_older_k(listed, request, system)
        listed = carried.renamed(listed, request.get("aliases", {}))
    kind: PeriodKind = request.get("period", system.period)
    draft = sorted_out(sources, listed, request, context, working, is_history=True)
    intake = draft.intake
    _check_dates(draft, kind, request.get("date"), context.today, working)
    wholes = [_rated_whole(one, kind, system.whole_event_days) for one in intake.conditions]
    if day := request.get("date"):
        before = len(intake.games)
        intake.games = intake.games.where(
            map(day.toordinal().__ge__, _rated_on(intake.games, wholes))
        )
        if late := before - len(intake.games):
            working.note(AFTER_THE_DATE, date=day, games=late)
    belonging = _where_setting(
        intake.games, [one.left_out in (None, ANONYMOUS) for one in intake.conditions]
    )
    played = _played(belonging)
    day = (
        day
        or max(
            filter(None, (_day(max(played.days[-1:], default=0)), origin and origin.day)),
            default=None,
        )
        or resolve_date({}, system.dated_by, context.today, working)
    )
    with intake.locating():
        editions = Editions(system, request, day, context, working)
        dates = _start(draft, played, editions)
    intake.games = belonging
    intake.games = resent.not_in_records(intake, _rated_on(belonging, wholes), dates, working)
    if origin:
        _follow(intake, origin, len(belonging) - len(intake.games), working)
    present = set(intake.games.whites)
    present.update(intake.games.blacks if len(present - {ABSENT}) < len(intake.players) else ())
    latest = day.toordinal() if "date" in request else dt.date.max.toordinal()
    kept = [
        one
        for at, one in enumerate(intake.players)
        if (at in present and not one.is_anonymous)
        or ((one.given is not None or one.is_listed) and dates.get(at, 0) <= latest)
    ]
    unrated = _keep_rated(intake, working)
    unrated = only(replace(intake, games=unrated), kept).games
    intake = only(intake, kept)
    events = carried.open_events(intake, origin, kind, system.whole_event_days, day)
    if origin:
        carried.check_period(intake, origin, kind, _rated_on(intake.games, wholes))
    cuts = _cut(intake, kind, wholes, working)
    if kind == "month" and system.whole_event_days and cuts[2:] and _has_nameless_rounds(intake):
        working.note(MONTHS_AS_EVENTS)
    settings = {name: request.get(name) for name in carried.SETTINGS} | {"period": kind}
    settings["events"] = [
        [one.name, one.start.isoformat(), one.end.isoformat(), one.first_round] for one in events
    ]
    settings = {name: value for name, value in settings.items() if value}
    return HistoryIntake(intake, kind, cuts, unrated, editions, origin, settings)


def _follow(intake: Intake, origin: Origin, skipped: int, working: Working) -> None:
    """Undated games take the day of the list's last, as they would in one sheet with it."""
    games, last = intake.games, origin.last_played
    if skipped and not last:
        message = phrase(
            "The list's games had no dates, so nothing shows whether games up to its day, {day}, "
            "are among them. Make that list again with its own `date`, or rate all the games "
            "without it.",
            day=origin.day,
        )
        raise refuse("/list", "conflict", message)
    if last and games and not games.days[0]:
        intake.games = replace(games, days=array("i", [last.toordinal()]) * len(games))
        if played := _played(games):
            working.note(carried.UNDATED, **intake.written.places(played.sent))


def _has_nameless_rounds(intake: Intake) -> bool:
    games = intake.games
    return games.has_rounds and not all(intake.conditions[at].number for at in set(games.settings))


def _day(ordinal: int) -> dt.date | None:
    return dt.date.fromordinal(ordinal) if ordinal else None


def _where_setting(games: Games, wanted: Sequence[bool]) -> Games:
    return games if all(wanted) else games.where(map(wanted.__getitem__, games.settings))


def _played(games: Games) -> Games:
    is_all = not any(code in games.results for code in range(PLAYED, len(CODES)))
    return games if is_all else games.where(map(PLAYED.__gt__, games.results))


def _check_dates(
    draft: Draft, kind: PeriodKind, day: dt.date | None, today: dt.date, working: Working
) -> None:
    games, written = _played(draft.intake.games), draft.intake.written
    has_days = [any(source.days) for source in written.sources]
    undated = [at for at in draft.guessed if not has_days[written.source_of(at)]]
    if kind in CALENDARS and games and (undated or not games.days[0]):
        message = phrase(
            "This game has no date, which `period={period}` needs. Date the games, or choose "
            "`period=game` or `period=event`.",
            period=kind,
        )
        raise InputError(
            [
                written.fault(
                    undated[0] if undated else games.sent[0], "date_required", message, "date"
                )
            ]
        )
    if draft.guessed:
        working.note(order.UNDATED, **written.places(draft.guessed))
    if games and not day and games.days[0] > today.toordinal() + order.FURTHEST_AHEAD:
        message = phrase(
            "This game is dated {day}, years ahead. Correct its year, or give the list's `date`.",
            day=_day(games.days[0]),
        )
        raise InputError([written.fault(games.sent[0], "invalid_date", message, "date")])


def _rated_whole(conditions: Conditions, kind: PeriodKind, whole_event_days: int) -> Event | None:
    """The event, if its games are rated together on its last day."""
    event = conditions.event
    if event and kind == "month" and event.start and event.end:
        return event if (event.end - event.start).days < whole_event_days else None
    return event if kind == "event" else None


def _rated_on(games: Games, wholes: Sequence[Event | None]) -> Sequence[int]:
    ends = [event.end.toordinal() if event and event.end else 0 for event in wholes]
    if not any(ends):
        return games.days
    return array(
        "i", (ends[setting] or day for setting, day in zip(games.settings, games.days, strict=True))
    )


def _start(draft: Draft, played: Games, editions: Editions) -> dict[int, int]:
    """Settles every record, and gives the days of those that state one."""
    intake, people, prints, _ = draft
    last, dates = editions.last, {}
    starts.note_ratings(people, prints, intake.written, last)
    debuts = _debuts(played) if prints.first else {}
    begins = [one.event and one.event.start for one in intake.conditions]
    opening = min(
        filter(
            None,
            (
                _day(min(played.days[:1], default=0)),
                *(begins[at] for at in (set(played.settings) if any(begins) else ())),
            ),
        ),
        default=last.setup.date,
    )
    for at, person in enumerate(intake.players):
        since, rating = opening, None
        if (printed := prints.first.get(at)) and starts.takes_printed(people, at):
            rating, since = printed.rating, _counts_from(printed, intake.conditions) or opening
        stated = starts.stated_facts(
            people, at, intake.written, rating, editions.of_record(since), last.setup.date
        )
        if day := RATING_DATE.get(stated):
            since, dates[at] = day, day.toordinal()
        calculation = editions.of_record(since)
        has_floor = calculation.calculator.is_on_scale(stated)
        record = dict(
            calculation.checker.player(
                stated, calculation.fields, last.setup.date, person.working, has_floor=has_floor
            ).facts
        )
        calculation.checker.finish()
        person.record, person.since = record, since
        if rating is not None and "rating" in record and 0 < debuts.get(at, 0) < since.toordinal():
            person.printed, person.since = (since, record.pop("rating")), opening
    return dates


def _debuts(games: Games) -> dict[int, int]:
    white, black = (
        dict(zip(reversed(column), reversed(games.days), strict=True))
        for column in (games.whites, games.blacks)
    )
    return black | {at: min(day, black.get(at, day)) for at, day in white.items()}


def _counts_from(printed: starts.Printed, conditions: Sequence[Conditions]) -> dt.date | None:
    """The first day of the event, or else of the month, in which a rating is printed."""
    event, day = conditions[printed.setting].event, _day(printed.day)
    if event and event.start and event.end and (event.end - event.start).days <= LONGEST_EVENT:
        return event.start
    return day and day.replace(day=1)


def _keep_rated(intake: Intake, working: Working) -> Games:
    """Leaves the intake the games to rate, and returns the other played ones of two players."""
    games = intake.games
    if (
        unfinished := list(compress(games.sent, map(CODES["*"].__eq__, games.results)))
        if CODES["*"] in games.results
        else []
    ):
        working.note(NO_RESULT, **intake.written.places(unfinished))
    named = _where_setting(games, [not one.left_out for one in intake.conditions])
    played = _played(named)
    is_rated = [one.setting.rated is not False for one in intake.conditions]
    intake.games = _where_setting(played, is_rated)
    if others := len(named) - len(intake.games) - len(unfinished):
        working.note(LEFT_OUT, games=others)
    if len(intake.games) == len(played):
        return played.at(())
    return _where_setting(played, [not one for one in is_rated])


def _cut(
    intake: Intake, kind: PeriodKind, wholes: Sequence[Event | None], working: Working
) -> Sequence[int]:
    """Puts the games in the order of their periods."""
    games = intake.games
    if kind == "game" or not games:
        return range(len(games) + 1)
    rated_on = _rated_on(games, wholes)
    if kind in CALENDARS:
        numbers = {day: CALENDARS[kind](dt.date.fromordinal(day)) for day in set(rated_on)}
        if rated_on is games.days:
            firsts = {numbers[day]: day for day in sorted(numbers, reverse=True)}
            return [*(bisect_left(rated_on, day) for day in reversed(firsts.values())), len(games)]
        periods = list(map(numbers.__getitem__, rated_on))
    else:
        periods = _event_periods(intake, rated_on, working)
    if (ordered := sorted(periods)) != periods:
        intake.games = games.at(sorted(range(len(games)), key=periods.__getitem__))
    return [0, *compress(count(1), map(ne, ordered, ordered[1:])), len(games)]


def _event_periods(intake: Intake, rated_on: Sequence[int], working: Working) -> list[int]:
    games, conditions = intake.games, intake.conditions
    months = {
        day: -month_number(dt.date.fromordinal(day)) if day else ABSENT for day in set(games.days)
    }
    numbers = [one.number for one in conditions]
    events = [
        numbers[setting] or months[day]
        for setting, day in zip(games.settings, games.days, strict=True)
    ]
    if min(events) < 0:
        working.note(MONTHS_AS_EVENTS if games.days[0] else ONE_EVENT)
    lasts = dict(zip(events, range(len(games)), strict=True))
    for number, at in lasts.items():
        event = conditions[games.settings[at]].event
        if (
            number > 0
            and event
            and event.start
            and event.end
            and (event.end - event.start).days > LONGEST_EVENT
        ):
            message = phrase(
                "The event {event} spans more than a year, so it cannot be rated in one go. Give "
                "each of its seasons a name, or choose `period=month`.",
                event=quote(event.name),
            )
            raise InputError(
                [intake.written.fault(games.sent[at], "several_events", message, "event")]
            )
    places = {
        event: at for at, event in enumerate(sorted(lasts, key=lambda one: rated_on[lasts[one]]))
    }
    return list(map(places.__getitem__, events))
