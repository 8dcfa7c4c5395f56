"""Rating lists and members lists. A federation's whole list is read as a stream."""

import io
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from typing import IO, BinaryIO

from chessrate.core.errors import InputError, refuse
from chessrate.core.event_file import FileNote, FilePlayer, Member, ReadOptions
from chessrate.core.words import phrase
from chessrate.formats.decoding import decode, encoding_of
from chessrate.formats.findings import too_large_unpacked, wrong
from chessrate.formats.members import fide
from chessrate.formats.members.sheet import members_of_sheet
from chessrate.formats.members.wanted import Wanted
from chessrate.formats.tables import containers
from chessrate.formats.tables.sheet import Sheet
from chessrate.formats.tables.text import best_separator, delimited

# FIDE's lists pack to about a seventh.
_PACKING = 16
_START = 1 << 20


def read_members(
    stream: BinaryIO, players: Sequence[FilePlayer], options: ReadOptions
) -> tuple[list[Member], list[FileNote]]:
    """The entries that may be one of these players."""
    try:
        return _read(_opened(stream, options), Wanted(players), options)
    except InputError as error:
        faults = (
            fault._replace(
                pointer="/list", message=phrase("In the list: {message}", message=fault.message)
            )
            for fault in error.faults
        )
        raise type(error)(faults) from None
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, OSError):
        raise refuse(
            "/list",
            "unsupported_file",
            phrase("The list's archive is damaged or locked. Unpack it, and send the list itself."),
        ) from None


def _opened(stream: BinaryIO, options: ReadOptions) -> IO[bytes]:
    is_zip = stream.read(4) == b"PK\x03\x04"
    stream.seek(0)
    if not is_zip or containers.workbook_kind(archive := zipfile.ZipFile(stream)):
        stream.seek(0)
        return stream
    # The German federation's archive also holds its clubs and regions.
    entry = max(
        archive.infolist(),
        key=lambda one: ("spieler" in one.filename.lower(), one.file_size),
        default=None,
    )
    if entry is None:
        raise zipfile.BadZipFile
    if entry.file_size > _PACKING * options.unpacked_bytes:
        raise too_large_unpacked(_PACKING * options.unpacked_bytes)
    return archive.open(entry)


def _read(
    stream: IO[bytes], wanted: Wanted, options: ReadOptions
) -> tuple[list[Member], list[FileNote]]:
    head = stream.read(_START)
    if containers.is_workbook(head):
        return _of_sheets(containers.of_workbook(head + stream.read()).sheets, wanted, options)
    encoding = encoding_of(head).replace("ascii", "utf-8")
    start = head.decode(encoding, "replace").replace("\r\n", "\n").replace("\r", "\n")
    if containers.is_page(start) and not fide.is_xml(start):
        return _of_sheets(
            containers.of_page(decode(head + stream.read())[0]).sheets, wanted, options
        )
    stream.seek(0)
    text = io.TextIOWrapper(stream, encoding, "replace")
    if fide.is_xml(start):
        return fide.members_of_xml(text, wanted, options)
    if fide.is_text(start):
        return fide.members_of_text(text, wanted, options)
    if len(head) < _START:
        return _of_sheets(containers.of_text(decode(head)[0], None).sheets, wanted, options)
    separator = best_separator(start[:100_000]) or ","

    def rows() -> Iterator[tuple[int, Sequence[str]]]:
        text.seek(0)
        return delimited(iter(text.readline, ""), separator)

    return _of_sheets([Sheet("", rows)], wanted, options)


def _of_sheets(
    sheets: Sequence[Sheet], wanted: Wanted, options: ReadOptions
) -> tuple[list[Member], list[FileNote]]:
    found = [own for sheet in sheets if (own := members_of_sheet(sheet, wanted, options))]
    if not found:
        message = phrase(
            "No table has a column of names and one of ratings, K, index, games, birth years or "
            "ids. Give the columns such headings."
        )
        raise wrong(None, "required", message)
    return [member for members, _ in found for member in members], [
        note for _, notes in found for note in notes
    ]
