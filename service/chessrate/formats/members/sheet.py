"""A list that is a table: a club's own, a starting list, the German federation's, or our report."""

import re
from collections.abc import Mapping
from contextlib import suppress
from math import inf
from typing import Any

import orjson

from chessrate.core.errors import quote
from chessrate.core.event_file import FileNote, Member, ReadOptions
from chessrate.core.working import Notice
from chessrate.formats.cells import FACT_COLUMNS, read_number
from chessrate.formats.members.entry import Entries
from chessrate.formats.members.wanted import Wanted
from chessrate.formats.tables.contents import is_rating_column, is_title_column
from chessrate.formats.tables.headings import Meaning, full_name, meaning_of, settle_names
from chessrate.formats.tables.sheet import Row, Sheet, cell_at, column_of

OTHER_SYSTEM = Notice(
    "list_other_system",
    "warning",
    "The list is a report under the system {system}, but its ratings were used here.",
)

# In a report of ours, these hold what the next event starts from.
_REPORT = {
    "rating_after": "rating", "rating_after_exact": "exact", "index_after": "index",
    "rd_after": "rd", "volatility_after": "volatility",
    "player_after": "record", "system": "system",
}  # fmt: skip
_NOT_CARRIED = ("k", "games_played", "points", "rating")


def _columns(header: Row) -> dict[str, int]:
    headings = [cell.lower() for cell in header.cells]
    is_report = "rating_after" in headings or "player_after" in headings
    columns = {
        _REPORT[heading]: at
        for at, heading in enumerate(headings)
        if is_report and heading in _REPORT
    }
    for at, cell in enumerate(header.cells):
        meaning = meaning_of(cell)
        what = (
            "rd"
            if cell.upper() == "RD"
            else meaning.what
            if meaning and meaning.side is None
            else None
        )
        if what and not (is_report and what in _NOT_CARRIED and headings[at] != "rating"):
            columns.setdefault(what, at)
    settle_names(columns)
    return columns


def _rank_as_rating(columns: dict[str, int], header: Row, sheet: Sheet) -> None:
    """Rg and Ranking head the places in some languages, and the ratings in others."""
    rows = [row for row in sheet.sample if row.line > header.line]
    for at, cell in enumerate(header.cells):
        if meaning_of(cell) == Meaning("rank") and is_rating_column(column_of(rows, at)):
            columns.setdefault("rating", at)


def members_of_sheet(
    sheet: Sheet, wanted: Wanted, options: ReadOptions
) -> tuple[list[Member], list[FileNote]] | None:
    """None if the sheet is no list."""
    for header in sheet.sample:
        columns = _columns(header)
        if "name" in columns and "rank" in columns:
            _rank_as_rating(columns, header, sheet)
        if "name" in columns and any(
            what.startswith(("rating", "id", *FACT_COLUMNS)) for what in columns
        ):
            break
    else:
        return None
    if columns["name"] and is_title_column(
        column_of([row for row in sheet.sample if row.line > header.line], columns["name"] - 1)
    ):
        columns.setdefault("title", columns["name"] - 1)
    entries = Entries(
        {what: header.cells[at] if at < len(header.cells) else "" for what, at in columns.items()},
        options,
    )
    name, first, fide_id, own_id = (
        columns.get(what) for what in ("name", "first_name", "fide_id", "id")
    )
    members, systems = [], set()
    for line, cells in sheet.rows():
        full = cell_at(cells, name)
        if first is not None:
            full = full_name(full, cell_at(cells, first))
        if "system" in columns:
            full = _as_written(full or cell_at(cells, own_id))
        if line > header.line and wanted.has(full, cell_at(cells, fide_id), cell_at(cells, own_id)):
            texts = {what: cell_at(cells, at) for what, at in columns.items()} | {"name": full}
            member = entries.member(texts, line)
            members.append(_carried_on(member, texts) if "system" in columns else member)
            systems.add(texts.get("system", options.system))
    notes = [
        FileNote(OTHER_SYSTEM, {"system": quote(one)}) for one in sorted(systems - {options.system})
    ]
    return members, entries.notes + notes


def _as_written(text: str) -> str:
    """Without the apostrophes that keep a spreadsheet from running a name."""
    return re.sub(r"(^|[,;])'(?=[ \"]*[-=+@＝＋－＠])", r"\1", text)


def _carried_on(member: Member, texts: Mapping[str, str]) -> Member:
    """A report's rating counts even if blank, and with its decimals unless it was edited."""
    facts: dict[str, Any] = {**member.facts, "rating": member.facts.get("rating")}
    record: Any = {}
    with suppress(orjson.JSONDecodeError):
        record = orjson.loads(texts.get("record") or "{}")
    record = record if type(record) is dict else {}
    exact = record.get("rating") or read_number(texts.get("exact", ""))
    if (
        type(exact) in (int, float)
        and facts["rating"] is not None
        and abs((exact or 0) - facts["rating"]) < 1
    ):
        facts["rating"] = exact
    # The record has these to more digits than their columns.
    for name in "rd", "volatility":
        if type(record.get(name)) is float and abs(record[name] - facts.get(name, inf)) < 1e-6:
            del facts[name]
    # The id is a start rank as often as not, so only the name and the FIDE id find the player.
    return Member(
        member.name,
        facts,
        member.national_id if member.national_id == member.name else None,
        record,
    )
