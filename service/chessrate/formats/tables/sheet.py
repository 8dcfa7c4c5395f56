"""Rows of text, whatever they came in."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from chessrate.core.names import visible

MOST_COLUMNS = 1000
# A copied page may have this many lines of menus and details above its table.
_SAMPLE_ROWS = 400
_RULER = re.compile(r"[-=_+:|\s─━═┼╋╬├┤┌┐└┘┬┴]*")


class Row(NamedTuple):
    line: int
    cells: Sequence[str]


@dataclass(eq=False)
class Sheet:
    name: str
    rows: Callable[[], Iterator[tuple[int, Sequence[str]]]]
    """Each row that is not empty, with its line. The cells may be padded with blanks."""
    above: Sequence[str] = ()
    """A page's text before the table."""
    glue: str = " "
    """What makes a row's cells a line again."""

    @cached_property
    def sample(self) -> list[Row]:
        """The first rows, which decide the layout."""
        return list(islice(self.clean_rows(), _SAMPLE_ROWS))

    def clean_rows(self) -> Iterator[Row]:
        for line, cells in self.rows():
            if not is_ruler(cells):
                yield Row(line, [tidy_cell(cell) for cell in cells[:MOST_COLUMNS]])

    def lines_before(self, line: int) -> list[tuple[int, str]]:
        own = [
            (row.line, " ".join(filter(None, row.cells))) for row in self.sample if row.line < line
        ]
        return [*((1, text) for text in self.above), *own]


def tidy_cell(text: str) -> str:
    return " ".join(visible(text).split())


def is_ruler(cells: Sequence[str]) -> bool:
    text = "".join(cells)
    return bool(_RULER.fullmatch(text)) and (len(text.strip()) > 3 or not text.strip())


def cell_at(cells: Sequence[str], column: int | None) -> str:
    return cells[column] if column is not None and column < len(cells) else ""


def column_of(rows: Sequence[Row], column: int) -> list[str]:
    return [cell_at(row.cells, column) for row in rows]
