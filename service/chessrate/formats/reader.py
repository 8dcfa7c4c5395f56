"""Tells a file's format from its content, and reads it."""

import re

from chessrate.core.errors import unreadable
from chessrate.core.event_file import Caps, EventFile
from chessrate.core.words import phrase
from chessrate.formats.csv_games import read_csv
from chessrate.formats.csv_header import find_header
from chessrate.formats.decoding import EXPORT_ADVICE, decode
from chessrate.formats.pgn import read_pgn
from chessrate.formats.trf import read_trf

_TRF = re.compile(r"^001(?: +[0-9]| *\|)", re.M)
_PGN = re.compile(r'\[ ?(?:white|black|event)\s{0,9}"', re.I)
_TRF_HEADER = re.compile(r"0[0-9]2 ")
_MARKUP = re.compile(r"\s*<(?:!doctype|html|\?xml)", re.I)


def read_file(
    data: bytes, encoding: str | None, caps: Caps, federation: str | None, site: str | None
) -> EventFile:
    """`federation` names the national ratings to read besides the file's general ones."""
    text, notes = decode(data, encoding)
    if _MARKUP.match(text):
        raise unreadable(
            "unsupported_file",
            phrase("This is an HTML or XML document. {export_advice}", export_advice=EXPORT_ADVICE),
        )
    if _TRF.search(text):
        event = read_trf(text, caps, federation)
    elif _PGN.search(text):
        event = read_pgn(text, caps, federation, site)
    elif _TRF_HEADER.match(text):
        raise unreadable(
            "unsupported_file",
            phrase(
                "This starts like a TRF file, but no line starts with 001. Check that it is "
                "complete; with curl, use --data-binary, as -d drops the line ends."
            ),
        )
    elif header := find_header(text):
        event = read_csv(text, header, caps, federation)
    else:
        problem = "is none of TRF, PGN and CSV" if text.strip() else "is empty"
        raise unreadable(
            "unsupported_file",
            phrase(
                "The file {problem}. {export_advice}", problem=problem, export_advice=EXPORT_ADVICE
            ),
        )
    return event._replace(notes=[*notes, *event.notes])
