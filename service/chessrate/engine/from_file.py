"""Fits the event in a file to the chosen system, adds the caller's extras, and rates it."""

import datetime as dt
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from chessrate.core.errors import Fault, InputError, quote, refuse
from chessrate.core.event_file import EventFile, FileNote, FilePlayer
from chessrate.core.fields import Facts
from chessrate.core.figures import iso
from chessrate.core.model import Pairing
from chessrate.core.words import phrase, sentences
from chessrate.core.working import Notice, Working
from chessrate.engine.answers import FileFacts, TournamentAnswer
from chessrate.engine.calculation import Calculation, begin, working_for
from chessrate.engine.checks import Checker, birth_problem, rating_problem
from chessrate.engine.context import Context
from chessrate.engine.dates import check_span
from chessrate.engine.tournament import check_ids, player_workings, rate_event
from chessrate.systems.base import System

_DATES = frozenset({"date", "start_date", "end_date"})
_BIRTH = ("birth_date", "birth_year")
_FURTHEST_AHEAD = dt.timedelta(days=366)

DATED_BY_FILE = Notice("file_date_used", "info", "The date, {date}, was taken from the file.")
RATINGS_AS_FOUND = Notice(
    "file_ratings_assumed",
    "assumption",
    "The file does not say which list its ratings are from. They were taken as {system} ratings.",
)
NATIONAL_RATINGS = Notice(
    "file_national_ratings",
    "info",
    "The file's {federation} ratings were used. A player without one is nationally unrated.",
)
RATING_DROPPED = Notice(
    "file_rating_unusable",
    "warning",
    "The file's rating, {rating}, is not one that this system takes, so the player is unrated.",
    phrase("The file's rating is not one that this system takes, so the player is unrated."),
)
BIRTH_DROPPED = Notice(
    "file_birth_unusable", "warning", "The file's birth date lies after the event and was not used."
)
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
    horizon = context.today + _FURTHEST_AHEAD
    games = _games(event, request.get("rounds"), system, horizon, working)
    start, end = event.start_date, event.end_date
    days = [game.date for game in games if game.black]
    if "rounds" in request and days and all(days):
        event = event._replace(start_date=min(filter(None, days)), end_date=max(filter(None, days)))
    dates = _dates(event, request, system, horizon)
    calculation = begin(system, {**dates, **request}, "tournament", context, working)
    if dates:
        working.note(DATED_BY_FILE, date=calculation.setup.date)
    check_span(
        days if "rounds" in request else (start, end), calculation.calculator.period, working
    )

    extras = _extras(event, request.get("players", ()), calculation.checker)
    workings = player_workings(calculation, len(event.players))
    federation = _federation_used(event, system, working)
    records = []
    for player, own in zip(event.players, workings, strict=True):
        extra = extras[player.id][1] if player.id in extras else {}
        record = {**_record(player, extra, federation, system, calculation, own), **extra}
        records.append({name: value for name, value in record.items() if value is not None})
    event = event._replace(notes=[*event.notes, *_odd_results(event, games)])
    _pass_on_notes(event, workings, working)
    facts: FileFacts = {
        "format": event.format,
        "name": event.name,
        "start_date": iso(start) if start else None,
        "end_date": iso(end) if end else None,
    }
    try:
        return {"file": facts, **rate_event(calculation, records, games, workings, context)}
    except InputError as error:
        raise InputError(_located(fault, event, extras) for fault in error.faults) from None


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
            game = game._replace(rated=False) if system.standard_chess_only else game
        games.append(game)
    if rounds and not games:
        last = max((game.round or 0 for game in event.games), default=0)
        raise refuse(
            "/rounds",
            "conflict",
            phrase("No game lies in these rounds. The last is {last}.", last=last),
        )
    if variants:
        working.note(VARIANTS if system.standard_chess_only else VARIANTS_RATED, games=variants)
    return games


def _odd_results(event: EventFile, games: Sequence[Pairing]) -> Iterator[FileNote]:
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


def _extras(
    event: EventFile, sent: Sequence[Facts], checker: Checker
) -> dict[str, tuple[int, Facts]]:
    check_ids(sent, checker)
    known = {player.id for player in event.players}
    for at, extra in enumerate(sent):
        if "id" in extra and extra["id"] not in known:
            checker.fault(
                f"/players/{at}/id",
                "unknown_player",
                phrase(
                    "No player in the file has the id {id}. An answer without extras lists the "
                    "ids; the first is {other_id}.",
                    id=quote(extra["id"]),
                    other_id=quote(event.players[0].id),
                ),
            )
    checker.finish()
    return {extra["id"]: (at, extra) for at, extra in enumerate(sent)}


def _federation_used(event: EventFile, system: System, working: Working) -> str | None:
    if system.federation and any(system.federation in one.national for one in event.players):
        working.note(NATIONAL_RATINGS, federation=system.federation)
        return system.federation
    if any(player.rating is not None for player in event.players):
        working.note(RATINGS_AS_FOUND, system=system.id)
    return None


def _record(
    player: FilePlayer,
    extra: Facts,
    federation: str | None,
    system: System,
    calculation: Calculation,
    working: Working,
) -> Facts:
    """What the file says of a player, less what the system cannot take or the extras replace."""
    record: dict[str, Any] = {"id": player.id, **({"name": player.name} if player.name else {})}
    ratings = {"rating": player.national.get(federation) if federation else player.rating}
    if federation and system.foreign_rating:
        ratings[system.foreign_rating] = player.rating
    for name, rating in ratings.items():
        if rating is None or name in extra or name not in calculation.fields.player:
            continue
        if rating_problem(rating, calculation.checker.scale, system.id):
            working.note(RATING_DROPPED, rating=rating)
        else:
            record[name] = rating
    if not any(name in extra for name in _BIRTH):
        facts = {
            name: value for name, value in player.facts.items() if name in calculation.fields.player
        }
        if birth_problem(facts, calculation.setup.end_date or calculation.setup.date):
            working.note(BIRTH_DROPPED)
        else:
            record |= facts
    return record


def _pass_on_notes(event: EventFile, workings: Sequence[Working], working: Working) -> None:
    by_id = {player.id: own for player, own in zip(event.players, workings, strict=True)}
    for notice, params, players in event.notes:
        for target in [by_id[player] for player in players] or [working]:
            target.note(notice, **params)


def _located(fault: Fault, event: EventFile, extras: Mapping[str, tuple[int, Facts]]) -> Fault:
    """Point at the caller's entry in `players`, or else at the player's line in the file."""
    root, *rest = fault.pointer.removeprefix("/").split("/")
    if root != "players" or not rest:
        return fault
    player = event.players[int(rest[0])]
    message = phrase("Player {id}: {message}", id=quote(player.id), message=fault.message)
    if player.id in extras:
        return Fault(
            "/".join(("/players", str(extras[player.id][0]), *rest[1:])), fault.code, message
        )
    message = sentences(message, phrase("Send what the file lacks in players, beside the file."))
    return Fault("/players", fault.code, message, player.line)
