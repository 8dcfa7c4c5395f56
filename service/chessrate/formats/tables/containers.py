"""Workbooks, pages and text as sheets."""

import io
import re
import subprocess
import sys
import zipfile
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import orjson

from chessrate.core.errors import InputError, unreadable
from chessrate.core.words import phrase, sentences
from chessrate.formats.decoding import EXPORT_ADVICE
from chessrate.formats.findings import LONGEST_NAME, too_large_unpacked, wrong
from chessrate.formats.tables import unpack
from chessrate.formats.tables.sheet import Sheet
from chessrate.formats.tables.text import sheet_of_text

MOST_UNPACKED_BYTES = 128 * 1024 * 1024
DEEPEST_NESTING = 400
_MOST_TAGS = 1_500_000
_LONGEST_SECONDS = 30

_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_PAGE = re.compile(r"\s*<(?:[a-z]+[\s>/]|!doctype|!--|\?xml)", re.I)
_TAG = re.compile(r"<(/?)([a-zA-Z][a-zA-Z0-9]{0,20})")
# Elements that need no end tag, and so say nothing of the depth.
_UNNESTED = frozenset({
    "area", "base", "br", "col", "dd", "dt", "embed", "hr", "img", "input", "li", "link", "meta",
    "option", "p", "param", "source", "tbody", "tfoot", "thead", "track", "wbr", "path", "circle",
    "rect", "line", "use",
})  # fmt: skip


class Tables(NamedTuple):
    kind: str
    sheets: Sequence[Sheet]
    title: str | None = None


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLE))


def is_page(text: str) -> bool:
    return bool(_PAGE.match(text))


def workbook_kind(archive: zipfile.ZipFile) -> str | None:
    names = set(archive.namelist())
    return (
        "xlsx"
        if names & {"xl/workbook.xml", "xl/workbook.bin"}
        else "ods"
        if "content.xml" in names
        else None
    )


def of_workbook(data: bytes) -> Tables:
    kind: str | None = "xls"
    if data.startswith(_ZIP):
        try:
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                kind, size = (
                    workbook_kind(archive),
                    sum(one.file_size for one in archive.infolist()),
                )
        except (zipfile.BadZipFile, ValueError, NotImplementedError, EOFError):
            raise _damaged() from None
        if size > MOST_UNPACKED_BYTES:
            raise too_large_unpacked(MOST_UNPACKED_BYTES)
    if kind is None:
        found = phrase(
            "This is a zip archive or a text document, and no spreadsheet. If it holds the "
            "event's file, unpack it."
        )
        raise unreadable("unsupported_file", sentences(found, EXPORT_ADVICE))
    return Tables(kind, [_sheet(table) for table in _unpacked("workbook", data)])


def of_page(text: str) -> Tables:
    if text.count("<") > _MOST_TAGS or _depth(text) > DEEPEST_NESTING:
        raise _too_large()
    tables = _unpacked("page", text.encode(errors="replace"))
    sheets = [_sheet(table) for table in tables]
    return Tables(
        "html",
        sheets,
        next((table["title"][:LONGEST_NAME] for table in tables if table["title"]), None),
    )


def of_text(text: str, columns: Sequence[str] | None) -> Tables:
    kind, sheet = sheet_of_text(text, columns)
    return Tables(kind, [sheet])


def _sheet(table: dict[str, Any]) -> Sheet:
    sheet = (
        sheet_of_text(table["text"], None)[1]
        if "text" in table
        else Sheet("", table["rows"].__iter__)
    )
    return replace(sheet, name=table["name"][:LONGEST_NAME], above=table["above"])


def _depth(text: str) -> int:
    """The parser's time grows with the square of the depth. A cell's end closes all inside it."""
    opened: list[Counter[str]] = [Counter()]
    depth = deepest = 0
    for closes, written in _TAG.findall(text):
        name = written.lower()
        if name in ("td", "th", "tr", "table") and len(opened) > 1 and (closes or name != "table"):
            if opened[-1]:
                depth -= opened[-1].total()
                opened[-1].clear()
            if name == "table":
                opened.pop()
                depth -= 3
        elif name == "table" and not closes:
            opened.append(Counter())
            depth += 3
        elif name not in _UNNESTED and (opened[-1][name] or not closes):
            opened[-1][name] += -1 if closes else 1
            depth += -1 if closes else 1
        if (deepest := max(depth, deepest)) > DEEPEST_NESTING:
            break
    return deepest


def _unpacked(kind: str, data: bytes) -> list[dict[str, Any]]:
    command = [sys.executable, "-P", unpack.__file__, kind]
    try:
        done = subprocess.run(
            command, input=data, capture_output=True, timeout=_LONGEST_SECONDS, check=False
        )
    except subprocess.TimeoutExpired:
        raise _too_large() from None
    if done.returncode == unpack.LOCKED:
        raise unreadable(
            "unsupported_file", phrase("The workbook has a password. Save it without one.")
        )
    if done.returncode == unpack.DAMAGED:
        raise _damaged()
    # The library ends its process when memory is refused.
    if done.returncode:
        raise _too_large()
    tables: list[dict[str, Any]] = orjson.loads(done.stdout)
    return tables


def _damaged() -> InputError:
    found = phrase(
        "This is no readable xlsx, xls or ods workbook. It may be damaged, or a document of "
        "another kind."
    )
    return unreadable("unsupported_file", sentences(found, EXPORT_ADVICE))


def _too_large() -> InputError:
    message = phrase(
        "The workbook or page is past a limit: {cells:,} cells up to the last one in use, "
        "{tags:,} tags nested {depth} deep, or {megabytes} MB of memory. Save the table alone, as "
        "CSV.",
        cells=unpack.MOST_CELLS,
        tags=_MOST_TAGS,
        depth=DEEPEST_NESTING,
        megabytes=unpack.MOST_MEMORY >> 20,
    )
    return wrong(None, "too_many", message)
