"""Tells a file's kind from its content, and reads it."""

import gzip
import io
import re
import zlib

from chessrate.core.errors import unreadable
from chessrate.core.source import ReadOptions, Source
from chessrate.core.words import either, phrase, sentences
from chessrate.formats import containers
from chessrate.formats.containers.text import of_text
from chessrate.formats.decoding import LineCounter, decode, other_kind
from chessrate.formats.findings import too_large_unpacked, wrong
from chessrate.formats.pgn import read_pgn
from chessrate.formats.programs import read_program
from chessrate.formats.programs.ecf_workbook import read_workbook
from chessrate.formats.tables import read_tables
from chessrate.formats.trf import read_trf

_TRF = re.compile(r"\n001(?: +[0-9]| *\|)")
# In a cell of a CSV file, a game's quotation marks are doubled.
_PGN = re.compile(r'\[ ?(?:white|black|event)\s{0,9}"(?!"[^]])', re.I)
_CURLY_PGN = re.compile(r"\[ ?(?:white|black|event) {0,9}[“„”‘«]", re.I)
_TRF_HEADER = re.compile(r"0[0-9]2 ")
_DOCUMENT = ("%PDF-", "PAR1", "{\\rtf")
# A PGN's first tags stand within this many characters.
_START = 1_000_000


def read_file(data: bytes, options: ReadOptions, name: str = "") -> list[Source]:
    if data.startswith(b"\x1f\x8b"):
        data = _unzipped(data, options.unpacked_bytes)
    if sources := read_program(data, options, name):
        return sources
    if containers.is_workbook(data):
        book = containers.of_workbook(data)
        return read_workbook(book.sheets, book.kind, options) or read_tables(book, options)
    if data.startswith(tuple(start.encode() for start in _DOCUMENT)):
        raise other_kind(data)
    text, notes = decode(data, options.encoding)
    if containers.is_page(text):
        sources = read_tables(containers.of_page(text), options)
    elif _TRF.search(f"\n{text[:_START]}"):
        sources = [read_trf(text, options)]
    elif _PGN.search(text, 0, _START):
        sources = [read_pgn(text, options)]
    else:
        _refuse_look_alikes(text)
        sources = read_tables(of_text(text, options.columns), options)
    sources[0].notes[:0] = notes
    return sources


def _unzipped(data: bytes, limit: int) -> bytes:
    pieces, size = [], 0
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as file:
            while size <= limit and (piece := file.read(1 << 20)):
                pieces.append(piece)
                size += len(piece)
    except (OSError, EOFError, zlib.error):
        raise unreadable(
            "unsupported_file", phrase("This gzip archive is damaged. Pack the file again.")
        ) from None
    if size > limit:
        raise too_large_unpacked(limit)
    return b"".join(pieces)


def _refuse_look_alikes(text: str) -> None:
    if curly := _CURLY_PGN.search(text, 0, _START):
        message = phrase(
            "The PGN has curly quotation marks, as word processors write them. Replace them with "
            'plain ones (").'
        )
        raise wrong(LineCounter(text).at(curly.start()), "invalid_line", message)
    if _TRF_HEADER.match(text):
        found = phrase(
            "This starts like a TRF file, but no line starts with 001. Check that it is complete."
        )
        advice = either(phrase("With curl, use --data-binary, as -d drops the line ends."))
        raise unreadable("unsupported_file", sentences(found, advice))
