"""Rating lists and members lists. A federation's whole list is read as a stream."""

import io
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from typing import IO, BinaryIO

from chessrate.core.errors import InputError, refuse
from chessrate.core.source import Entrant, MemberList, ReadOptions, SourceNote
from chessrate.core.words import phrase
from chessrate.core.working import Notice
from chessrate.formats import containers
from chessrate.formats.containers.sheet import Batch, Sheet
from chessrate.formats.containers.text import (
    best_separator,
    delimited,
    lines_of,
    of_text,
    pieces_of,
)
from chessrate.formats.decoding import decode, encoding_of
from chessrate.formats.findings import too_large_unpacked
from chessrate.formats.members import fide
from chessrate.formats.members.sheet import members_of_sheets
from chessrate.formats.members.wanted import Wanted

ENCODING_GUESSED = Notice(
    "list_encoding_guessed",
    "info",
    "The list is not UTF-8 and was read as `{encoding}`. If names look wrong or stand twice, save "
    "it as CSV UTF-8.",
)

# FIDE's lists pack to about a seventh.
_PACKING = 16
_START = 1 << 20


def read_members(
    stream: BinaryIO, players: Sequence[Entrant], options: ReadOptions, name: str = ""
) -> MemberList:
    """A club's list whole, and of a federation's the entries that may be one of these players."""
    try:
        fide.check_name(name, options)
        return _read(_opened(stream, options), Wanted(players), options)
    except InputError as error:
        faults = (
            fault._replace(
                pointer="/list", message=phrase("In the list: {message}", message=fault.message)
            )
            for fault in error.faults
        )
        raise type(error)(faults) from None
    except (zipfile.BadZipFile, zlib.error, EOFError):
        message = phrase(
            "The list's archive is damaged or locked. Unpack it, and send the list itself."
        )
        raise refuse("/list", "unsupported_file", message) from None


def _opened(stream: BinaryIO, options: ReadOptions) -> IO[bytes]:
    is_zip = stream.read(4) == b"PK\x03\x04"
    stream.seek(0)
    try:
        if not is_zip or containers.workbook_kind(archive := zipfile.ZipFile(stream)):
            stream.seek(0)
            return stream
        # The German federation's archive also holds its clubs and regions.
        entry = max(
            archive.infolist(), key=lambda one: ("spieler" in one.filename.lower(), one.file_size)
        )
        opened = archive.open(entry)
    except (ValueError, NotImplementedError, RuntimeError, OSError):
        raise zipfile.BadZipFile from None
    if entry.file_size > _PACKING * options.unpacked_bytes:
        raise too_large_unpacked(_PACKING * options.unpacked_bytes)
    fide.check_name(entry.filename, options)
    return opened


def _whole(head: bytes, stream: IO[bytes]) -> bytes:
    data = head + stream.read(containers.MOST_UNPACKED_BYTES // 4)
    if stream.read(1):
        raise too_large_unpacked(containers.MOST_UNPACKED_BYTES // 4)
    return data


def _read(stream: IO[bytes], wanted: Wanted, options: ReadOptions) -> MemberList:
    head = stream.read(_START)
    if containers.is_workbook(head):
        return members_of_sheets(
            containers.of_workbook(_whole(head, stream)).sheets, wanted, options
        )
    # A stated encoding may be meant for the file alone, as our own reports say what they are.
    stated = None if head.startswith(b"\xef\xbb\xbf") else options.encoding
    encoding = encoding_of(head, stated).replace("ascii", "utf-8")
    listed = _read_text(stream, head, (stated, encoding), wanted, options)
    if stated or encoding.startswith("utf"):
        return listed
    note = SourceNote(ENCODING_GUESSED, {"encoding": encoding})
    return listed._replace(notes=[*listed.notes, note])


def _read_text(
    stream: IO[bytes],
    head: bytes,
    encodings: tuple[str | None, str],
    wanted: Wanted,
    options: ReadOptions,
) -> MemberList:
    stated, encoding = encodings
    start = head.decode(encoding, "replace").replace("\r\n", "\n").replace("\r", "\n")
    if containers.is_page(start) and not fide.is_xml(start):
        page = containers.of_page(decode(_whole(head, stream), stated)[0])
        return members_of_sheets(page.sheets, wanted, options)
    text = io.TextIOWrapper(stream, encoding, "replace")

    def pieces() -> Iterator[str]:
        text.seek(0)
        return pieces_of(text)

    def batches() -> Iterator[Batch]:
        return delimited(lines_of(pieces()), best_separator(start)[0])

    try:
        if fide.is_xml(start):
            return fide.members_of_xml(pieces(), wanted, options)
        if fide.is_text(start):
            return fide.members_of_text(lines_of(pieces()), wanted, options)
        is_short = len(head) < _START
        sheets = of_text(decode(head, stated)[0]).sheets if is_short else [Sheet("", batches)]
        return members_of_sheets(sheets, wanted, options)
    finally:
        # The stream is the caller's.
        text.detach()
