"""Cuts apart the cross tables or grids of an event's sections, where one sheet holds several."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice, pairwise

from chessrate.formats.findings import LONGEST_NAME
from chessrate.formats.tables.details import day_heading
from chessrate.formats.tables.sheet import Sheet, cell_at, is_ruler, tidy_cell
from chessrate.formats.tables.standings import Numbered

# A header may have a line of its own above it, and a title above that.
_LEAD = 2


def sections_of(sheet: Sheet, numbered: Numbered, most_rows: int, *, is_grid: bool) -> list[Sheet]:
    """A part for each header like this one, and one for what stands above the first.

    A cross table repeats its header on every page, so there the numbers must start anew too.
    """
    rows = list(islice((row for row in sheet.rows() if not is_ruler(row[1])), most_rows + 1))
    header = numbered.header
    start = list(header.cells[: min(span.start for span in numbered.spans.values())])
    heads = [
        at
        for at, ((line, cells), (_, below)) in enumerate(pairwise(rows))
        if line == header.line
        or (
            tidy_cell(cells[0]) == cell_at(start, 0)
            and list(map(tidy_cell, cells[: len(start)])) == start
            and (is_grid or "".join(below[:1]).strip() in ("1", "1."))
        )
    ]
    if len(rows) > most_rows or not heads:
        return []
    cuts = [at - _lead(rows, at) for at in heads]
    parts = []
    for head, (first, end) in zip([0, *heads], pairwise([0, *cuts, len(rows)]), strict=True):
        titles = (_title(cells) for _, cells in rows[first:head])
        name = next((title for title in titles if title and not day_heading(title)), sheet.name)
        parts += [replace(sheet, name=name, rows=rows[first:end].__iter__)] * (first < end)
    return parts


def _lead(rows: Sequence[tuple[int, Sequence[str]]], header: int) -> int:
    """How many of the rows above a header belong to it. A player's row has a number in it."""
    count = 0
    while count < min(_LEAD, header):
        cells = rows[header - count - 1][1]
        if not _title(cells) and any(letter.isdigit() for letter in "".join(cells)):
            break
        count += 1
    return count


def _title(cells: Sequence[str]) -> str:
    filled = list(filter(None, map(tidy_cell, cells)))
    return filled[0][:LONGEST_NAME] if len(filled) == 1 else ""
