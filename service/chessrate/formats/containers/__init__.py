"""Workbooks, pages and text as sheets."""

import io
import os
import re
import subprocess
import sys
import zipfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import orjson

from chessrate.core.errors import InputError, quote, unreadable
from chessrate.core.source import SourceNote
from chessrate.core.words import phrase, sentences
from chessrate.core.working import Notice
from chessrate.formats.containers import unpack
from chessrate.formats.containers.sheet import (
    LONGEST_CELL,
    MOST_TABLES,
    Document,
    Sheet,
    sheet_of_rows,
    too_long,
    too_many_tables,
)
from chessrate.formats.containers.text import of_text
from chessrate.formats.decoding import EXPORT_ADVICE
from chessrate.formats.findings import LONGEST_NAME, too_large_unpacked, wrong

HIDDEN_SHEETS = Notice("file_hidden_sheets", "info", "Hidden sheets were not read: {sheets}.")

MOST_UNPACKED_BYTES = 128 * 1024 * 1024
_LONGEST_SECONDS = 10
# The parser's time can grow with the square of a page's size. Up to here that is no matter.
_SMALL_PAGE, _FEW_TAGS = 100_000, 6000
_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_PAGE = re.compile(r"\A\s*+<(?:[a-z][a-z0-9]*+[\s>/]|!doctype|!--|\?xml)|<table[\s>]", re.I)
_MARKDOWN_ROW = re.compile(r"^\|.*\|.*", re.M)


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLE))


def is_page(text: str) -> bool:
    return "<" in text and bool(_PAGE.search(text, 0, 1_000_000))


def workbook_kind(archive: zipfile.ZipFile) -> str | None:
    names = archive.namelist()
    return "xlsx" if "[Content_Types].xml" in names else "ods" if "content.xml" in names else None


def of_workbook(data: bytes) -> Document:
    kind = "xls"
    if data.startswith(_ZIP):
        try:
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                kind = workbook_kind(archive) or "xlsx"
                size = sum(one.file_size for one in archive.infolist())
        except (zipfile.BadZipFile, ValueError, NotImplementedError, EOFError):
            raise _damaged() from None
        if size > MOST_UNPACKED_BYTES:
            raise too_large_unpacked(MOST_UNPACKED_BYTES)
    elif "EncryptedPackage".encode("utf-16-le") in data:
        # calamine sees this only in a file that it opens by its path.
        raise _locked()
    tables = _unpacked("workbook", data)
    hidden = [quote(table["name"]) for table in tables if "hidden" in table]
    notes = [SourceNote(HIDDEN_SHEETS, {"sheets": hidden[:20]})] if hidden else []
    return Document(kind, _sheets([one for one in tables if "hidden" not in one]), None, notes)


def of_page(text: str) -> Document:
    if len(text) > _SMALL_PAGE or text.count("<") > _FEW_TAGS:
        tables = _unpacked("page", text.encode(errors="replace"))
    else:
        try:
            tables = unpack.page(text)
        except unpack.TooLargeError:
            raise _too_large() from None
    if not any("text" in table for table in tables) and len(_MARKDOWN_ROW.findall(text)) > 2:
        tables.append({"name": "", "text": re.sub(r"(?m)^[^|#\n].*", "", text)})
    title = next((table["title"][:LONGEST_NAME] for table in tables if table.get("title")), None)
    return Document("html", _sheets(tables), title)


def _sheets(tables: Sequence[unpack.Table]) -> list[Sheet]:
    if len(tables) > MOST_TABLES + 1:
        raise too_many_tables()
    return [
        replace(_sheet(table), name=table["name"][:LONGEST_NAME], above=table.get("above", ()))
        for table in tables
    ]


def _sheet(table: unpack.Table) -> Sheet:
    if "text" in table:
        return of_text(table["text"]).sheets[0]
    if "prose" in table:
        rows = [[line] for line in table["prose"]]
        return replace(sheet_of_rows("", range(1, len(rows) + 1), rows), is_prose=True)
    for line, cells in zip(table["lines"], table["rows"], strict=True):
        if max(map(len, cells), default=0) > LONGEST_CELL:
            raise too_long(line)
    return sheet_of_rows("", table["lines"], table["rows"])


def _interpreter() -> str:
    """Under uWSGI and other servers that embed Python, sys.executable is the server."""
    if Path(sys.executable).name.lower().startswith(("python", "pypy")):
        return sys.executable
    version = f"{sys.version_info.major}.{sys.version_info.minor}"
    own = "python.exe" if sys.platform == "win32" else f"bin/python{version}"
    return str(Path(sys.base_exec_prefix, own))


def _unpacked(kind: str, data: bytes) -> list[unpack.Table]:
    try:
        done = subprocess.run(
            [_interpreter(), "-P", "-S", unpack.__file__, kind],
            input=data,
            capture_output=True,
            timeout=_LONGEST_SECONDS,
            check=False,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
        )
    except subprocess.TimeoutExpired:
        raise _too_large() from None
    if not done.stdout.startswith(unpack.STARTED):
        said = done.stderr[-1000:].decode(errors="replace")
        raise RuntimeError(f"The reader of workbooks and pages did not start. {said}")
    if done.returncode:
        # The library ends its process when memory is refused.
        raise {unpack.LOCKED: _locked, unpack.DAMAGED: _damaged}.get(done.returncode, _too_large)()
    tables: list[unpack.Table] = orjson.loads(memoryview(done.stdout)[len(unpack.STARTED) :])
    return tables


def _locked() -> InputError:
    message = phrase("The workbook has a password. Save it without one.")
    return unreadable("unsupported_file", message)


def _damaged() -> InputError:
    found = phrase(
        "This is no readable xlsx, xls or ods workbook. It may be damaged, or a document of "
        "another kind. If it is an archive with the event's file, unpack it."
    )
    return unreadable("unsupported_file", sentences(found, EXPORT_ADVICE))


def _too_large() -> InputError:
    message = phrase(
        "The workbook or page is past a limit: {cells:,} cells up to the last one in use, "
        "{characters:,} characters, {megabytes} MB of memory or {seconds} seconds. Save the table "
        "alone, as CSV.",
        cells=unpack.MOST_CELLS,
        characters=unpack.MOST_CHARACTERS,
        megabytes=unpack.MOST_MEMORY >> 20,
        seconds=_LONGEST_SECONDS,
    )
    return wrong(None, "too_long", message)
