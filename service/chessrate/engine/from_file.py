"""Fits the event in a file to the chosen system, adds the caller's extras, and rates it."""

import datetime as dt
from collections.abc import Iterator, Sequence

from chessrate.core.errors import InputError, refuse
from chessrate.core.event_file import EventFile, FileNote
from chessrate.core.fields import Facts
from chessrate.core.figures import iso
from chessrate.core.model import Pairing
from chessrate.core.words import phrase, sentences
from chessrate.core.working import Notice, Working
from chessrate.engine.answers import TournamentAnswer
from chessrate.engine.context import Context
from chessrate.engine.file_records import extras_of, located, records_of
from chessrate.engine.ids import pass_on
from chessrate.engine.request.calculation import begin, working_for
from chessrate.engine.request.dates import FURTHEST_AHEAD, check_span
from chessrate.engine.routes.tournament import player_workings, rate_event
from chessrate.systems.base import System

_DATES = frozenset({"date", "start_date", "end_date"})

DATED_BY_FILE = Notice("file_date_used", "info", "The date, {date}, was taken from the file.")
VARIANTS = Notice(
    "file_variant_games",
    "warning",
    "Games of a variant or from a set position were left out of the rating: {games} in all.",
)
VARIANTS_RATED = Notice(
    "file_variant_games_rated",
    "info",
    "Games of a variant or from a set position were rated like any other: {games} in all.",
)
ODD_RESULT = Notice(
    "file_penalty_result",
    "warning",
    "Round {round}: {white} against {black} ended {result}. That is a lawful penalty and was "
    "rated so, but it is more often a slip.",
    repeats=True,
)
ODD_RESULT_WITHOUT_ROUND = Notice(
    "file_penalty_result",
    "warning",
    "{white} against {black} ended {result}. That is a lawful penalty and was rated so, but it is "
    "more often a slip.",
    repeats=True,
)


def rate_file(event: EventFile, request: Facts, context: Context) -> TournamentAnswer:
    system, working = context.system(request["system"]), working_for(request, "")
    horizon = context.today + FURTHEST_AHEAD
    games = _games(event, request.get("rounds"), system, horizon, working)
    start, end = event.start_date, event.end_date
    days = [game.date for game in games if game.black]
    if "rounds" in request and days and all(days):
        event = event._replace(start_date=min(filter(None, days)), end_date=max(filter(None, days)))
    dates = _dates(event, request, system, horizon)
    calculation = begin(system, {**dates, **request}, "tournament", context, working)
    if event.host:
        calculation.setup.options = {"host_federation": event.host, **calculation.setup.options}
    if dates:
        working.note(DATED_BY_FILE, date=calculation.setup.date)
    check_span(
        days if "rounds" in request else (start, end), calculation.calculator.period, working
    )

    extras = extras_of(event, request.get("players", ()), calculation.checker)
    workings = player_workings(calculation, len(event.players))
    records = records_of(
        event, extras, calculation, workings, calculation.setup.end_date or calculation.setup.date
    )
    pass_on([*event.notes, *odd_results(event, games)], records, workings, working)
    try:
        answer = rate_event(calculation, records, games, workings, context)
    except InputError as error:
        raise InputError(located(fault, event, extras) for fault in error.faults) from None
    answer["file"] = {
        "format": event.format,
        "name": event.name,
        "start_date": iso(start) if start else None,
        "end_date": iso(end) if end else None,
    }
    summary = answer["summary"]
    if event.name:
        summary["event"] = event.name
    if corrected := [id for id, (_, extra) in extras.items() if extra.keys() - {"id", "fide_id"}]:
        summary["corrected"] = corrected
    if listed := [player.id for player in event.players if player.listed]:
        summary["listed"] = listed
    return answer


def _dates(event: EventFile, request: Facts, system: System, horizon: dt.date) -> Facts:
    """The file's dates, unless the caller sent any."""
    if _DATES & request.keys():
        return {}
    stated = {"start_date": event.start_date, "end_date": event.end_date}
    dates = {name: day for name, day in stated.items() if day and day <= horizon}
    if not dates and len(system.editions) > 1:
        day = event.start_date or event.end_date
        found = (
            phrase("The file's date, {day}, lies years ahead.", day=day)
            if day
            else phrase("The file has no full date.")
        )
        remedy = phrase(
            "The rules of {system} depend on the date, so send it as date=YYYY-MM-DD.",
            system=system.id,
        )
        raise refuse("/date", "date_required", sentences(found, remedy))
    return dates


def _games(
    event: EventFile, rounds: Facts | None, system: System, horizon: dt.date, working: Working
) -> list[Pairing]:
    games, variants = [], 0
    for at, game in enumerate(event.games):
        if rounds and not _is_within(game, rounds):
            continue
        if game.date and game.date > horizon:
            game = game._replace(date=None)
        if at in event.variant_games:
            variants += 1
            game = game._replace(rated=False) if system.files.is_official else game
        games.append(game)
    if rounds and not games:
        last = max((game.round or 0 for game in event.games), default=0)
        raise refuse(
            "/rounds",
            "conflict",
            phrase("No game lies in these rounds. The last is {last}.", last=last),
        )
    if variants:
        working.note(VARIANTS if system.files.is_official else VARIANTS_RATED, games=variants)
    return games


def odd_results(event: EventFile, games: Sequence[Pairing]) -> Iterator[FileNote]:
    names = {player.id: player.name or player.id for player in event.players}
    for white, black, result, round_, _, rated, _ in games:
        if black and result in ("1/2-0", "0-1/2", "0-0") and rated is not False:
            params = {
                "round": round_,
                "white": names[white],
                "black": names[black],
                "result": result,
            }
            yield FileNote(
                ODD_RESULT_WITHOUT_ROUND if round_ is None else ODD_RESULT, params, (white, black)
            )


def _is_within(game: Pairing, rounds: Facts) -> bool:
    if game.round is None:
        message = phrase("The file has a game without a round number. Add it, or leave rounds out.")
        raise refuse("/rounds", "conflict", message)
    return bool(rounds.get("first", 0) <= game.round <= rounds.get("last", game.round))
