"""Reads the files of a request and hands them to the engine."""

import datetime as dt
from collections.abc import Callable, Sequence
from typing import Any, BinaryIO, NamedTuple

import orjson

from chessrate.core.errors import InputError, quote, refuse
from chessrate.core.fields import RATING_DATE, Facts
from chessrate.core.source import (
    Entrant,
    HeldEvent,
    Member,
    MemberList,
    Origin,
    ReadOptions,
    Source,
)
from chessrate.core.words import phrase
from chessrate.engine.context import Context
from chessrate.engine.intake.carried import SETTINGS
from chessrate.engine.intake.pools import pool_of
from chessrate.engine.intake.request_games import source_of
from chessrate.engine.intake.written import in_file
from chessrate.formats.members import read_members
from chessrate.formats.programs.us_chess import joined
from chessrate.formats.reader import read_file
from chessrate.schemas import requests
from chessrate.schemas.limits import check_limit
from chessrate.schemas.model import load

_PLAYER, _HISTORY = requests.Player(), requests.HistoryFilesRequest()


class NamedFile(NamedTuple):
    name: str
    content: bytes


class Upload(NamedTuple):
    files: list[NamedFile]
    """Emptied once they are read, which frees their bytes."""
    member_list: BinaryIO | None = None


def read_options(request: Facts, context: Context) -> ReadOptions:
    system, limits = context.system(request["system"]), context.limits
    pool = pool_of(system, request.get("options", {})) if system.files.is_official else None
    return ReadOptions(
        limits.players,
        limits.event_games,
        limits.unpacked_bytes,
        system.id,
        system.files.federation,
        system.files.foreign_rating,
        system.files.fide_list,
        system.files.site,
        pool.pace if pool else "standard",
        request.get("encoding"),
        request.get("columns"),
        request.get("table"),
    )


def read_sources(files: Sequence[NamedFile], request: Facts, context: Context) -> list[Source]:
    options, sources, games = read_options(request, context), [], 0
    named = joined(files)
    for at, (name, content) in enumerate(named, 1):
        try:
            own = read_file(content, options, name)
        except InputError as error:
            if len(named) == 1 and error.faults[0].code != "members_list":
                raise
            if len(named) == 1:
                raise InputError([error.faults[0]._replace(params={"file": name})]) from None
            raise type(error)(in_file(name or str(at), fault) for fault in error.faults) from None
        for source in own:
            source.file_name = name or (str(at) if named[1:] else "")
            games += len(source.results)
        check_limit("/file", "games", games, options.games)
        sources += own
    return sources


def read_list(
    stream: BinaryIO, sources: Sequence[Source], request: Facts, context: Context
) -> MemberList:
    wanted = [entrant for source in sources for entrant in source.entrants]
    wanted += map(Entrant, request.get("aliases", {}).values())
    wanted += (
        Entrant(one.get("name") or one.get("id", ""), national_id=one.get("id"), facts=one)
        for one in request.get("players", ())
    )
    name = str(getattr(stream, "name", ""))
    listed = read_members(stream, wanted, read_options(request, context), name)
    members = [_with_record(member) for member in listed.members]
    return listed._replace(members=members, origin=_origin(members, request["system"]))


def _origin(members: Sequence[Member], system: str) -> Origin | None:
    tallies = [one.tally for one in members if one.tally]
    if not tallies:
        return None
    day = max(filter(None, (RATING_DATE.get(one.record) for one in members)), default=None)
    last = max(filter(None, (one.last_played for one in tallies)), default=None)
    cells = [one.settings for one in members if one.settings is not None]
    if not any(cells):
        return Origin(day, last, {} if cells else None)
    try:
        kept = orjson.loads(next(filter(None, cells)))
        stated = {name: kept[name] for name in SETTINGS if name in kept}
        loaded = load(_HISTORY, {**stated, "system": system})
        events = [
            HeldEvent(
                name if name is None else str(name),
                dt.date.fromisoformat(start),
                dt.date.fromisoformat(end),
                int(games),
            )
            for name, start, end, games in kept.get("events", ())
        ]
    except (InputError, ValueError, TypeError, AttributeError):
        message = phrase(
            "The list's cell of settings is damaged. Send the list as it was written, or empty "
            "that cell and give the settings yourself."
        )
        raise refuse("/list", "invalid_value", message) from None
    return Origin(day, last, {name: loaded[name] for name in SETTINGS if name in loaded}, events)


def _with_record(member: Member) -> Member:
    if not member.record:
        return member
    try:
        record = load(_PLAYER, member.record)
    except InputError as error:
        message = phrase(
            "In the list, the `player_after` of {name} is damaged. {message}",
            name=quote(member.name),
            message=error.faults[0].located(),
        )
        raise refuse("/list", "invalid_value", message) from None
    facts = {name: value for name, value in record.items() if name != "id"}
    return member._replace(facts={**facts, **member.facts}, record=record)


def _system_of(stream: BinaryIO | None, request: Facts, context: Context) -> str:
    """A list of ours either serves a system, or names its own in the refusal."""
    if stream:
        system = next(iter(context.offered))
        try:
            listed = read_list(stream, (), {**request, "system": system}, context)
            found = system if listed.origin else None
        except InputError as error:
            found = error.faults[0].params.get("system")
        stream.seek(0)
        if found := found or next(iter(request.get("compare", ())), None):
            return found
    raise refuse("/system", "required", requests.NO_SYSTEM)


def of_sources(
    rate: Callable[[Sequence[Source], MemberList | None, Facts, Context], Any],
    request: Facts,
    context: Context,
    upload: Upload | None = None,
    *,
    table: str | None = None,
) -> Any:
    """The one way in for JSON and for files. `table` is the route's default."""
    stream = upload.member_list if upload else None
    if "system" not in request:
        request = {**request, "system": _system_of(stream, request, context)}
    if upload and upload.files:
        sources = read_sources(upload.files, {"table": table, **request}, context)
        upload.files.clear()
    else:
        sources = [source_of(request["games"])]
    return rate(
        sources, read_list(stream, sources, request, context) if stream else None, request, context
    )
