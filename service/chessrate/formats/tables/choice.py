"""Finds each sheet's layout, and the sheet or sheets that hold the event."""

import re
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from chessrate.core.errors import quote, refuse, suggest
from chessrate.core.event_file import EventFile, ReadOptions
from chessrate.core.names import name_key
from chessrate.core.words import phrase, sentences
from chessrate.formats.cells import is_no_player
from chessrate.formats.findings import LONGEST_NAME
from chessrate.formats.game_list import build_event
from chessrate.formats.tables import crosstable, grid
from chessrate.formats.tables.details import event_dates, round_heading
from chessrate.formats.tables.headings import meaning_of, round_of
from chessrate.formats.tables.inference import infer_plan
from chessrate.formats.tables.pairings import PairingsReader
from chessrate.formats.tables.plan import Plan, plan_of, plan_of_header
from chessrate.formats.tables.refusal import refusal
from chessrate.formats.tables.results import read_result
from chessrate.formats.tables.sections import sections_of
from chessrate.formats.tables.sheet import Row, Sheet, cell_at
from chessrate.formats.tables.standings import Numbered, numbered_columns
from chessrate.formats.tables.typed_lines import typed_games

_DETAIL_LINES = 40
_MOST_SHEETS = 500
# US Chess has two lines and a ruler.
_ROWS_A_PLAYER = 3
_NO_TITLE = re.compile(
    r"database|chess-results|cross ?table|ranking|tabelle|rangliste|pairings|paarung"
    r"|[0-9]{2}[./-][0-9]{2}",
    re.I,
)


class _Found(NamedTuple):
    place: int
    """Among all the sheets, from 1."""
    sheet: Sheet
    layout: Plan | Numbered
    is_grid: bool = False
    number: int = 0
    """As the caller counts."""


def read_tables(
    kind: str, sheets: Sequence[Sheet], title: str | None, options: ReadOptions
) -> EventFile:
    wide = [
        sheet for sheet in sheets[:_MOST_SHEETS] if any(len(row.cells) > 1 for row in sheet.sample)
    ]
    found = [one for sheet in wide if (one := _layout(sheets.index(sheet) + 1, sheet, options))]
    if not (found or options.columns):
        found = [
            _Found(number, *typed)
            for number, sheet in enumerate(sheets[:_MOST_SHEETS], 1)
            if (typed := typed_games(sheet))
        ]
    parts = [part for one in found for part in _sections(one, options)]
    # A page's other tables are menus, which nobody would count.
    by_place = kind != "html" and len(parts) == len(found)
    found = [one._replace(number=one.place if by_place else at) for at, one in enumerate(parts, 1)]
    if options.table:
        found = _chosen(found, options.table)
    if not found:
        raise refusal(wide, is_page=kind == "html")
    first = found[0]
    if len(found) == 1 and isinstance(first.layout, Numbered):
        read = grid.read_grid if first.is_grid else crosstable.read_crosstable
        event = read(first.sheet, first.layout, options)
    else:
        event = _list_of_games(found, options)
    header = first.layout.header
    top = header.line if header.cells else header.line + 1
    lines = first.sheet.lines_before(top)
    if not event_dates(lines).start:
        # A section's dates may stand at the top of its sheet.
        lines = sheets[first.place - 1].lines_before(top)
    if kind == "html":
        # A page's details may stand in a table of their own.
        earlier = sheets[: first.place - 1][-20:]
        lines = [
            *chain.from_iterable(
                sheet.lines_before(_DETAIL_LINES)
                for sheet in earlier
                if all(len(row.cells) < 4 for row in sheet.sample)
            ),
            *lines,
        ]
    if kind not in ("csv", "text", "html"):
        title = next(
            (
                text[:LONGEST_NAME]
                for line, text in lines
                if not (_NO_TITLE.search(text) or round_heading(text, line))
            ),
            None,
        )
    if not event.start_date:
        start, end, notes = event_dates(lines)
        event = event._replace(start_date=start, end_date=end, notes=[*event.notes, *notes])
    return event._replace(format=kind, name=event.name or title)


def _layout(number: int, sheet: Sheet, options: ReadOptions) -> _Found | None:
    headers = sheet.sample[:300]
    if options.columns:
        header = _stated_header(sheet, options.columns)
        if plan := plan_of_header(
            header, [row for row in sheet.sample if row.line > header.line], options
        ):
            return _Found(number, sheet, plan) if _has_results(sheet, plan) else None
        headers = [header]
    elif plan := plan_of(sheet, options):
        return _Found(number, sheet, plan)
    width = max(len(row.cells) for row in sheet.sample)
    for row in headers:
        for numbered in numbered_columns(row, width):
            is_heading = len(numbered.spans) > 1 or any(
                meaning_of(cell) == ("name", None, False) for cell in row.cells
            )
            if is_heading and (found := _numbered_layout(number, sheet, numbered)):
                return found
    if options.columns:
        return None
    for row in headers[:20]:
        if (by_name := grid.columns_by_name(sheet, row)) and grid.fits(sheet, by_name):
            return _Found(number, sheet, by_name, is_grid=True)
    layout = infer_plan(sheet, options) or crosstable.rounds_by_content(sheet)
    return _Found(number, sheet, layout) if layout else None


def _numbered_layout(number: int, sheet: Sheet, numbered: Numbered) -> _Found | None:
    is_grid = grid.fits(sheet, numbered)
    if is_grid or crosstable.fits(sheet, numbered):
        return _Found(number, sheet, numbered, is_grid)
    # A blank heading may continue the round before it, or stand over something else.
    narrow = numbered.narrowed()
    if narrow != numbered and crosstable.fits(sheet, narrow):
        return _Found(number, sheet, narrow)
    return None


def _sections(whole: _Found, options: ReadOptions) -> list[_Found]:
    if options.columns or not isinstance(whole.layout, Numbered):
        return [whole]
    most_rows = _ROWS_A_PLAYER * options.players + _MOST_SHEETS
    sheets = sections_of(whole.sheet, whole.layout, most_rows, is_grid=whole.is_grid)
    layouts = (_layout(whole.place, sheet, options) for sheet in sheets[:_MOST_SHEETS])
    parts = (
        [one for one in layouts if one and isinstance(one.layout, Numbered)] if sheets[1:] else []
    )
    return parts if len(parts) > 1 else [whole]


def _has_results(sheet: Sheet, plan: Plan) -> bool:
    """Stated columns fit any sheet, so the cells must show which one is meant."""
    rows = [
        row
        for row in sheet.sample
        if row.line > plan.header.line
        and all(cell_at(row.cells, side["name"]) for side in plan.sides)
    ]
    return bool(rows)


def _stated_header(sheet: Sheet, columns: Sequence[str]) -> Row:
    """The caller's columns, in place of the table's own header if it has one."""
    for name in columns:
        if name and not meaning_of(name) and round_of(name) is None:
            known = (
                "date",
                "round",
                "event",
                "white",
                "black",
                "white_rating",
                "black_rating",
                "result",
                "winner",
                "loser",
                "player1",
                "player2",
                "no",
                "name",
                "rating",
            )
            message = phrase(
                "{name} is no column's name. Leave a blank for a column to skip.", name=quote(name)
            )
            raise refuse(
                "/columns",
                "invalid_choice",
                sentences(
                    message, suggest(name, known), phrase("These are: {known}.", known=known)
                ),
            )
    width = max(len(row.cells) for row in sheet.sample)
    rows = [row for row in sheet.sample if sum(map(bool, row.cells)) > 1]
    kinds = [(meaning.what if (meaning := meaning_of(name)) else "") for name in columns]
    telling = [
        at
        for at, kind in enumerate(kinds)
        if kind.startswith(("result", "score", "date", "round", "rating", "number", "points"))
    ]

    def is_header(row: Row) -> bool:
        texts = [cell_at(row.cells, at) for at in telling]
        is_data = any(
            re.search("[0-9½]", text) or (text and read_result(text, in_words=True))
            for text in texts
        )
        if telling:
            return not is_data and (any(texts) or len(row.cells) < len(columns))
        names = {cell for other in rows if other is not row for cell in other.cells}
        return any(map(meaning_of, row.cells)) or (
            len(rows) > 2
            and not names & set(row.cells)
            and "winner" in kinds
            and len(set(row.cells)) == len(row.cells)
            and not read_result(cell_at(row.cells, kinds.index("winner")))
        )

    first = next((row for row in rows if not is_header(row)), None)
    return Row(
        first.line - 1 if first else sheet.sample[-1].line,
        [*columns, *[""] * (width - len(columns))],
    )


def _chosen(found: Sequence[_Found], wanted: str) -> list[_Found]:
    chosen = [one for one in found if name_key(one.sheet.name) == name_key(wanted)] or [
        one for one in found if str(one.number) == wanted.strip()
    ]
    if found and not chosen:
        message = phrase(
            "There is no table {table} with games. These have some: {tables}.",
            table=quote(wanted),
            tables=_listed(found),
        )
        raise refuse("/table", "invalid_choice", message)
    return chosen


def _listed(found: Sequence[_Found]) -> list[str]:
    return [
        f"{one.number} ({quote(one.sheet.name)})" if one.sheet.name else str(one.number)
        for one in found[:30]
    ]


def _list_of_games(found: Sequence[_Found], options: ReadOptions) -> EventFile:
    """Several sheets are read together only as the rounds, or the team matches, of one event."""
    several = refuse(
        "/table",
        "table_required",
        phrase(
            "Several tables hold games: {tables}. Choose one with table, by its number or name.",
            tables=_listed(found),
        ),
    )
    readers: list[PairingsReader] = []
    rounds: set[int | None] = set()
    names: set[str] = set()
    for _, sheet, plan, *_ in found:
        if not isinstance(plan, Plan):
            raise several
        readers.append(
            PairingsReader(
                sheet,
                plan,
                options._replace(
                    games=options.games - sum(len(one.listed.lines) for one in readers)
                ),
            )
        )
        listed = readers[-1].listed
        if len(found) > 1 and listed.lines and not plan.is_team_match:
            own = {
                name_key(name)
                for side in listed.sides
                for name in set(side["name"])
                if not is_no_player(name)
            }
            if None in listed.rounds or rounds & set(listed.rounds) or (names and not names & own):
                raise several
            rounds |= set(listed.rounds)
            names |= own
    listed = readers[0].listed
    for reader in readers[1:]:
        listed.extend(reader.listed)
    event = build_event("", listed, options)
    return event._replace(
        notes=[*(note for reader in readers for note in reader.notes), *event.notes]
    )
