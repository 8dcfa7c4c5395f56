"""The intake of /tournament."""

import datetime as dt
from array import array
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from chessrate.core.errors import Fault, InputError, quote, refuse
from chessrate.core.fields import RATING_DATE, Facts
from chessrate.core.results import CODES, PLAYED
from chessrate.core.source import ABSENT, MemberList, Source
from chessrate.core.words import phrase, sentences
from chessrate.engine.context import Context
from chessrate.engine.intake import order, pools, resent, starts
from chessrate.engine.intake.steps import Draft, only, sorted_out
from chessrate.engine.intake.table import Games, Intake
from chessrate.engine.request.calculation import Calculation, begin, working_for
from chessrate.engine.request.dates import DATED_BY_GAMES, DATES, LONGEST_EVENT
from chessrate.systems.base import System

_MOST_NAMED = 30


class EventIntake(NamedTuple):
    intake: Intake
    calculation: Calculation
    start: dt.date | None
    end: dt.date | None
    whole: Games
    """The days and the games as the sources have them, before `rounds` cuts the event."""


def take_event(
    sources: Sequence[Source], listed: MemberList | None, request: Facts, context: Context
) -> EventIntake:
    system, working = context.system(request["system"]), working_for(request, "")
    draft = sorted_out(sources, listed, request, context, working, is_history=False)
    intake, whole = draft.intake, draft.intake.games
    start, end = first, last = _span(intake, whole)
    if "rounds" in request:
        intake.games = pools.of_rounds(whole, request["rounds"], intake.written)
        if any(intake.games.days[:1]):
            first, last = (dt.date.fromordinal(intake.games.days[at]) for at in (0, -1))
    horizon = context.today + dt.timedelta(order.FURTHEST_AHEAD)
    if not intake.written.is_json and first and first > horizon:
        intake.games.days[:] = array("i", [0]) * len(intake.games)
    dates = _dates(first, last, horizon, request, system, is_json=intake.written.is_json)
    calculation = begin(system, {**dates, **request}, "tournament", context, working)
    if dates:
        working.note(DATED_BY_GAMES, date=calculation.setup.date)
    if request.get("period") != "event" and calculation.calculator.has_periods(calculation.setup):
        _check_one_event(draft, rates_events=system.period == "event")
    if draft.guessed:
        working.note(order.UNDATED, **intake.written.places(draft.guessed))
    _start(draft, calculation)
    shown = _with_players_shown(intake, has_all="event" not in request)
    return EventIntake(shown, calculation, start, end, whole)


def _span(intake: Intake, games: Games) -> tuple[dt.date | None, dt.date | None]:
    """Of the games that belong, and of the events that hold them."""
    kept = [not one.left_out for one in intake.conditions]
    own = games if all(kept) else games.where(map(kept.__getitem__, games.settings))
    days = [dt.date.fromordinal(day) for day in (*own.days[:1], *own.days[-1:]) if day]
    sources = intake.written.sources
    if len(sources) == 1 and not days:
        return sources[0].start_date, sources[0].end_date
    stated = [source.start_date for source in sources] + [source.end_date for source in sources]
    for at in set(own.settings):
        stated += [event.start] if (event := intake.conditions[at].event) else []
        stated += [intake.conditions[at].setting.event_start]
    near = [day for day in stated if day and (not days or abs(day - days[0]).days <= LONGEST_EVENT)]
    return min(days + near, default=None), max(days + near, default=None)


def _dates(
    first: dt.date | None,
    last: dt.date | None,
    horizon: dt.date,
    request: Facts,
    system: System,
    *,
    is_json: bool,
) -> Facts:
    """The games' dates, unless the caller sent any."""
    if DATES & request.keys():
        return {}
    stated = {"start_date": first, "end_date": last}
    dates = {name: day for name, day in stated.items() if day and (is_json or day <= horizon)}
    if not dates and not is_json and len(system.editions) > 1:
        day = first or last
        found = (
            phrase("The file's date, {day}, lies years ahead.", day=day)
            if day
            else phrase("The file has no full date.")
        )
        remedy = phrase(
            "The rules of `{system}` depend on the day, so give `date`.", system=system.id
        )
        raise refuse("/date", "date_required", sentences(found, remedy))
    return dates


def _check_one_event(draft: Draft, *, rates_events: bool) -> None:
    intake = draft.intake
    kept = [not one.left_out for one in intake.conditions]
    games = intake.games.where(map(kept.__getitem__, intake.games.settings))
    names = pools.event_names(games, intake.conditions)
    if games and games.days[-1] - games.days[0] > LONGEST_EVENT:
        found = phrase("The games span more than a year, so they are not one event.")
    elif draft.prints.changing_by_event or (rates_events and _follow_each_other(games, intake)):
        found = phrase(
            "The games are of several events, between which the ratings change: {events}.",
            events=[*map(quote, names[:5]), *(["…"] if names[5:] else [])],
        )
    else:
        return
    remedy = phrase(
        "Use `/history` to rate each in its turn, choose one with `event`, or send `period=event` "
        "to rate all in one go."
    )
    params = {"events": names[:_MOST_NAMED]}
    pointer = "/games" if intake.written.is_json else "/file"
    raise InputError([Fault(pointer, "several_events", sentences(found, remedy), params=params)])


def _follow_each_other(games: Games, intake: Intake) -> bool:
    """Whether somebody plays in an event that began after another of theirs had ended."""
    if len({one.number for one in intake.conditions} - {0}) < 2:
        return False
    ends: dict[int, dt.date] = {}
    for white, black, setting in zip(games.whites, games.blacks, games.settings, strict=True):
        event = intake.conditions[setting].event
        if not (event and event.start and event.end) or black == ABSENT:
            continue
        if min(ends.setdefault(white, event.end), ends.setdefault(black, event.end)) < event.start:
            return True
    return False


def _start(draft: Draft, calculation: Calculation) -> None:
    intake, people, prints, _ = draft
    setup, dates = calculation.setup, {}
    starts.note_ratings(people, prints, intake.written, calculation)
    playing = {*intake.games.whites, *intake.games.blacks}
    with intake.locating():
        for at, person in enumerate(intake.players):
            printed = prints.first[at].rating if at in prints.first else None
            if printed is None and at not in playing:
                rows = (intake.written.entrants[one].rating for one in person.entrants)
                printed = next((rating for rating in rows if rating is not None), None)
            stated = starts.stated_facts(
                people, at, intake.written, printed, calculation, setup.end_date or setup.date
            )
            # A list is dated from the day on which it counts, which may be the event's first.
            if (day := RATING_DATE.get(stated)) and (day, calculation.system.dated_by) != (
                setup.date,
                "start_date",
            ):
                dates[at] = day.toordinal()
            if RATING_DATE.name not in calculation.fields.player:
                stated.pop(RATING_DATE.name, None)
            person.working.explain = calculation.working.explain
            person.record = dict(calculation.player(stated, person.working).facts)
        calculation.checker.finish()
    had_games = _has_played(intake.games)
    intake.games = resent.not_in_records(intake, intake.games.days, dates, calculation.working)
    if had_games and not _has_played(intake.games):
        message = phrase(
            "Every game is already in the players' records, by their `rating_date`. Send the "
            "records from before the event."
        )
        raise refuse("/players", "conflict", message)


def _has_played(games: Games) -> bool:
    return min(games.results, default=CODES["bye"]) < PLAYED


def _with_players_shown(intake: Intake, *, has_all: bool) -> Intake:
    """`has_all` keeps those without a game too."""
    games, players = intake.games, intake.players
    playing = dict.fromkeys(chain.from_iterable(zip(games.whites, games.blacks, strict=True)))
    shown = [
        at for at, one in enumerate(players) if at in playing or (has_all and not one.is_anonymous)
    ]
    if intake.is_sites_export:
        places = {at: place for place, at in enumerate(playing)}
        shown.sort(key=lambda at: places.get(at, len(places)))
    return only(intake, [players[at] for at in shown])
