"""Tables for a terminal."""

from collections.abc import Iterable

from chessrate.formats.reports.common import printable
from chessrate.formats.reports.table import Table


def aligned(table: Table) -> list[str]:
    rows = [table.headings, *table.rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(
            cell.ljust(width) if at in table.texts else cell.rjust(width)
            for at, (cell, width) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
        for row in rows
    ]


def titled(table: Table) -> list[str]:
    if table.is_folded:
        return [table.title, ""]
    lines = table.title, *(aligned(table) if table.rows else ()), table.legend
    return [*filter(None, lines), ""]


def for_terminal(lines: Iterable[str]) -> bytes:
    """A name must not be able to steer the terminal."""
    return "".join(f"{printable(line)}\n" for line in lines).encode()
