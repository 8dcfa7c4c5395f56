"""Rows of text, whatever they came in."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import NamedTuple

from chessrate.core.errors import InputError
from chessrate.core.source import SourceNote
from chessrate.core.words import phrase
from chessrate.formats.findings import wrong

MOST_COLUMNS = 1000
LONGEST_CELL = 131_072
"""The limit of Python's csv module, and four times a spreadsheet's."""
LONGEST_LINE = 1_000_000
MOST_TABLES = 2000
BATCH = 500

Cells = Sequence[str]


class Batch(NamedTuple):
    """Some hundred rows and their lines, so that a long list needs no Python for each."""

    lines: Sequence[int]
    cells: Sequence[Cells]
    is_turned: bool = False
    """`cells` holds the columns, and not the rows."""

    def rows(self) -> Iterator[tuple[int, Cells]]:
        """Those that are not empty."""
        rows = list(zip(*self.cells, strict=True)) if self.is_turned else self.cells
        return compress(zip(self.lines, rows, strict=True), map(any, rows))

    def columns(self, width: int) -> Sequence[Cells] | None:
        """None unless every row has this width."""
        if self.is_turned:
            return self.cells if len(self.cells) == width else None
        return list(zip(*self.cells, strict=True)) if set(map(len, self.cells)) == {width} else None


@dataclass(eq=False)
class Sheet:
    name: str
    batches: Callable[[], Iterator[Batch]]
    above: Sequence[str] = ()
    """A page's text before the table."""
    glue: str = " "
    """What makes a row's cells a line again."""
    is_prose: bool = False
    """A page's text outside its tables, which is read only if they hold no games."""

    def rows(self) -> Iterator[tuple[int, Cells]]:
        """Each row that is not empty, with its line. The cells may be padded with blanks."""
        return (row for batch in self.batches() for row in batch.rows())


class Document(NamedTuple):
    kind: str
    sheets: Sequence[Sheet]
    title: str | None = None
    notes: Sequence[SourceNote] = ()


def sheet_of_rows(name: str, lines: Sequence[int], rows: Sequence[Cells]) -> Sheet:
    parts = [slice(at, at + BATCH) for at in range(0, len(rows), BATCH)]
    return Sheet(name, lambda: (Batch(lines[part], rows[part]) for part in parts))


def too_long(line: int | None) -> InputError:
    message = phrase(
        "A cell has over {cell:,} characters, or a line over {line:,}. Check the line ends and the "
        "quotation marks.",
        cell=LONGEST_CELL,
        line=LONGEST_LINE,
    )
    return wrong(line, "too_long", message)


def too_wide(line: int) -> InputError:
    message = phrase(
        "The row has more than {limit:,} columns. Remove those that are not needed.",
        limit=MOST_COLUMNS,
    )
    return wrong(line, "too_long", message)


def too_many_tables() -> InputError:
    message = phrase("The file has more than {limit:,} tables. Split it.", limit=MOST_TABLES)
    return wrong(None, "too_long", message)
