"""Reads the files of a request and hands them to the engine."""

from collections.abc import Sequence
from typing import BinaryIO, NamedTuple

from chessrate.core.event_file import Caps
from chessrate.core.fields import Facts
from chessrate.engine.answers import TournamentAnswer
from chessrate.engine.context import Context
from chessrate.engine.from_file import rate_file
from chessrate.formats.reader import read_file


class NamedFile(NamedTuple):
    name: str
    content: bytes


class Upload(NamedTuple):
    files: Sequence[NamedFile]
    member_list: BinaryIO | None = None


def rate_event(upload: Upload, request: Facts, context: Context) -> TournamentAnswer:
    system = context.system(request["system"])
    caps = Caps(context.limits.players, context.limits.event_games)
    event = read_file(
        upload.files[0].content, request.get("encoding"), caps, system.federation, system.site
    )
    return rate_file(event, request, context)
