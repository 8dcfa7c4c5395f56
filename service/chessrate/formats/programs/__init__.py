"""Pairing programs' own files. A program is one module, and one line in `PROGRAMS`."""

from collections.abc import Callable
from typing import NamedTuple

from chessrate.core.source import ReadOptions, Source
from chessrate.formats.programs import coronate, ecf, swiss_chess, swisssys, unread, us_chess
from chessrate.formats.programs.common import File
from chessrate.formats.programs.us_chess import joined as joined


class Program(NamedTuple):
    recognises: Callable[[File], bool]
    """Quick, and never raises."""
    read: Callable[[File, ReadOptions], list[Source]]


PROGRAMS = (
    Program(swiss_chess.recognises, swiss_chess.read),
    Program(us_chess.recognises, us_chess.read),
    Program(ecf.recognises, ecf.read),
    Program(coronate.recognises, coronate.read),
    Program(swisssys.recognises, swisssys.read),
    Program(unread.recognises, unread.refuse),
)


def is_programs_file(data: bytes) -> bool:
    file = File.of(data)
    return any(program.recognises(file) for program in PROGRAMS)


def read_program(data: bytes, options: ReadOptions, name: str = "") -> list[Source] | None:
    """None if the file is no program's own, and no JSON either."""
    file = File.of(data, name)
    for program in PROGRAMS:
        if program.recognises(file):
            return program.read(file, options)
    unread.refuse_json(file)
    return None
