"""Reads the files of a request and hands them to the engine."""

from collections.abc import Sequence
from typing import Any, BinaryIO, NamedTuple

from chessrate.core.errors import InputError, quote, refuse
from chessrate.core.event_file import EventFile, FileNote, FilePlayer, Member, ReadOptions
from chessrate.core.fields import Facts
from chessrate.core.words import phrase
from chessrate.engine.answers import HistoryAnswer, TournamentAnswer
from chessrate.engine.context import Context
from chessrate.engine.from_file import rate_file
from chessrate.engine.history.from_files import rate_files
from chessrate.engine.history.merge import merged
from chessrate.engine.members import apply_list, players_of_request
from chessrate.formats.findings import similar_names
from chessrate.formats.members import read_members
from chessrate.formats.reader import read_file
from chessrate.schemas import requests
from chessrate.schemas.limits import check_limit
from chessrate.schemas.model import load

_PLAYER = requests.Player()


class NamedFile(NamedTuple):
    name: str
    content: bytes


class Upload(NamedTuple):
    files: Sequence[NamedFile]
    member_list: BinaryIO | None = None


def read_options(request: Facts, context: Context) -> ReadOptions:
    system, limits = context.system(request["system"]), context.limits
    return ReadOptions(
        limits.players,
        limits.event_games,
        limits.unpacked_bytes,
        system.id,
        system.files.federation,
        system.files.foreign_rating,
        system.files.fide_list,
        system.files.takes_elo,
        system.files.site,
        request.get("encoding"),
        request.get("columns"),
        request.get("table"),
    )


def _members(
    stream: BinaryIO, players: Sequence[FilePlayer], options: ReadOptions
) -> tuple[list[Member], list[FileNote]]:
    members, notes = read_members(stream, players, options)
    for at, member in enumerate(members):
        if member.record:
            try:
                record = load(_PLAYER, member.record)
            except InputError as error:
                message = phrase(
                    "In the list, the player_after of {name} is damaged. {message}",
                    name=quote(member.name),
                    message=error.faults[0].located(),
                )
                raise refuse("/list", "invalid_value", message) from None
            record.pop("id", None)
            members[at] = member._replace(facts={**record, **member.facts})
    return members, notes


def _with_list(event: EventFile, upload: Upload, options: ReadOptions) -> EventFile:
    if not upload.member_list:
        return event
    members, notes = _members(upload.member_list, event.players, options)
    return apply_list(event._replace(notes=[*event.notes, *notes]), members)


def rate_event(upload: Upload, request: Facts, context: Context) -> TournamentAnswer:
    options = read_options(request, context)
    event = _with_list(read_file(upload.files[0].content, options), upload, options)
    return rate_file(event, request, context)


def rate_history(upload: Upload, request: Facts, context: Context) -> HistoryAnswer:
    options, files = read_options(request, context), []
    room = options.games
    for at, (name, content) in enumerate(upload.files):
        try:
            if any(content == earlier.content for earlier in upload.files[:at]):
                raise refuse(
                    "/file", "conflict", phrase("It is the same as an earlier file. Send it once.")
                )
            files.append((name, read_file(content, options)))
        except InputError as error:
            if len(upload.files) == 1:
                raise
            said = phrase("File {name}: {message}")
            raise type(error)(
                fault._replace(
                    message=said._replace(
                        params={"name": quote(name or at + 1), "message": fault.message}
                    )
                )
                for fault in error.faults
            ) from None
        room -= len(files[-1][1].games)
        check_limit("/file", "games", options.games - room, options.games)
    event, labels = merged(files)
    check_limit("/file", "players", len(event.players), options.players)
    if len(files) > 1:
        event = event._replace(notes=[*event.notes, *similar_names(event.players)])
    return rate_files(_with_list(event, upload, options), labels, request, context)


def with_listed_players(request: Facts, member_list: BinaryIO, context: Context) -> dict[str, Any]:
    """A JSON request's players override the list, as they do beside a file."""
    players = players_of_request(request)
    members, notes = _members(member_list, players, read_options(request, context))
    event = apply_list(EventFile("json", players, (), notes), members)
    sent = {
        record.get("id") or record.get("fide_id"): record for record in request.get("players", ())
    }
    records = [
        {
            "id": one.id,
            **{name: value for name, value in one.listed.items() if value is not None},
            **sent.get(one.id, {}),
        }
        for one in event.players
    ]
    return {**request, "players": records, "file_notes": event.notes}
