"""Says why a file's tables give no games, and what to send instead."""

from collections.abc import Sequence

from chessrate.core.errors import Fault, InputError, quote, unreadable
from chessrate.core.words import phrase, sentences
from chessrate.formats.decoding import EXPORT_ADVICE
from chessrate.formats.findings import wrong
from chessrate.formats.tables.details import round_heading
from chessrate.formats.tables.headings import meaning_of
from chessrate.formats.tables.sheet import Row, Sheet, cell_at

_SHOWN_ROWS = 5
_SHOWN_COLUMNS = 40


def refusal(sheets: Sequence[Sheet], *, is_page: bool) -> InputError:
    for sheet in sheets:
        for row in sheet.sample[:300]:
            meanings = [meaning for cell in row.cells if (meaning := meaning_of(cell))]
            kinds = {meaning.what.partition(":")[0] for meaning in meanings if meaning.side is None}
            has = {
                "white": ("name", 0, True) in meanings,
                "black": ("name", 1, True) in meanings,
                "result": "result" in kinds,
            }
            if sum(has.values()) == 2:
                message = phrase(
                    "The header row has no column {name}. It needs white, black and result, or "
                    "send columns.",
                    name=min(has, key=has.__getitem__),
                )
                return InputError(
                    [Fault("/file", "required", message, row.line, _first_rows(sheet, row.line))]
                )
            if "name" in kinds and (cells := _round_cells(sheet, row)):
                message = phrase(
                    "This looks like a cross table, but its cells, such as {cells}, are in no "
                    "notation that we know. Write them as 21b½ or W21, or in a grid as 1, ½ and 0.",
                    cells=[quote(cell) for cell in cells],
                )
                return wrong(row.line, "invalid_result", message)
            if (
                "name" in kinds
                and kinds & {"rating", "points", "rank"}
                and not kinds & {"result", "winner"}
            ):
                message = phrase(
                    "This is a starting list or a table of standings, which holds no games. Take "
                    "the page with the cross table, or the pairings with their results. A "
                    "starting list can go beside it, as list."
                )
                return wrong(row.line, "no_games", message)
    tables = [
        sheet for sheet in sheets if sum(sum(map(bool, row.cells)) > 2 for row in sheet.sample) > 0
    ]
    if is_page and not tables:
        return unreadable(
            "unsupported_file",
            phrase(
                "This HTML page has no table of games. Save the page with the cross table, or "
                "copy the table and paste it as text."
            ),
        )
    if not tables:
        return unreadable(
            "unsupported_file",
            sentences(
                phrase("The file is none of TRF, PGN and a table with games."), EXPORT_ADVICE
            ),
        )
    sheet = max(tables, key=lambda sheet: len(sheet.sample))
    line = next(row.line for row in sheet.sample if sum(map(bool, row.cells)) > 2)
    rows = _first_rows(sheet, line)
    message = phrase(
        "It is not clear what the table's columns hold. Its first row is: {cells}. Name them in "
        "order, as in columns=date,white,black,result, with a blank for each one to skip.",
        cells=[quote(cell) for cell in rows[0][:12]],
    )
    return InputError([Fault("/columns", "columns_required", message, line, rows)])


def _round_cells(sheet: Sheet, header: Row) -> list[str]:
    """The first few cells under a header's rounds or opponents, which tie-breaks are not."""
    columns = [
        at for at, cell in enumerate(header.cells) if cell.isdigit() or round_heading(cell, 0)
    ]
    rows = [row for row in sheet.sample if row.line > header.line][:_SHOWN_ROWS]
    cells = [cell_at(row.cells, at) for row in rows for at in columns] if len(columns) > 1 else []
    return list(dict.fromkeys(filter(None, cells)))[:3]


def _first_rows(sheet: Sheet, line: int) -> list[list[str]]:
    rows = [row for row in sheet.sample if row.line >= line][:_SHOWN_ROWS]
    return [[cell[:60] for cell in row.cells[:_SHOWN_COLUMNS]] for row in rows]
