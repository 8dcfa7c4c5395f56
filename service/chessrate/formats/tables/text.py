"""Text as a sheet: with a separator, with bars and rulers, or in columns made of blanks."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import accumulate, chain, compress, islice

from chessrate.core.errors import InputError
from chessrate.core.words import phrase
from chessrate.formats.findings import wrong
from chessrate.formats.tables.headings import meaning_of
from chessrate.formats.tables.sheet import Sheet, is_ruler

_END = "\x01"
_LONGEST_ROW = 1_000_000
_START = 200_000
_BLOCK = 1 << 20
_BATCH = 200
_MARKDOWN = re.compile(r"\*\*([^*|]+)\*\*|\[([^\]|]*)\]\([^)|]*\)")


def lines_of(text: str) -> Iterator[str]:
    """Block by block: a list of all lines, or one StringIO, would take several times the memory."""
    return chain.from_iterable(_blocks_of(text))


def _blocks_of(text: str) -> Iterator[io.StringIO]:
    start = 0
    while start < len(text):
        end = text.find("\n", start + _BLOCK) + 1 or len(text)
        if end - start > _BLOCK + _LONGEST_ROW:
            message = phrase(
                "The row is far too long. Check the line ends and the quotation marks."
            )
            raise wrong(text.count("\n", 0, start + _BLOCK) + 1, "invalid_line", message)
        yield io.StringIO(text[start:end], newline="\n")
        start = end


def _without_frame(line: str) -> str:
    line = _MARKDOWN.sub(
        r"\1\2", line.strip().replace("\\|", "/").replace("│", "|").replace("║", "|")
    )
    return (line[1:-1] if line.startswith("|") and line.endswith("|") else line) + "\n"


def delimited(lines: Iterable[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    return chain.from_iterable(_batches(lines, separator))


def _batches(lines: Iterable[str], separator: str) -> Iterator[Iterable[tuple[int, list[str]]]]:
    """Rows with their lines, some hundred at a time, so that no Python runs for each."""
    # An unclosed quotation mark would swallow the end marker along with the last rows.
    source = chain(map(_without_frame, lines) if separator == "|" else lines, [_END])
    reader, is_done, is_whole = (
        csv.reader(source, delimiter=separator, skipinitialspace=True),
        False,
        False,
    )
    while not is_done:
        first, rows = reader.line_num + 1, list[list[str]]()
        try:
            rows.extend(islice(reader, _BATCH))
        except csv.Error:
            rows.append([_END, _END])
        if is_done := len(rows) < _BATCH or "".join(rows[-1][-1:]).endswith(_END):
            is_whole = bool(rows) and rows.pop() == [_END]
        starts: Sequence[int] = range(first, first + len(rows) + 1)
        if reader.line_num + 1 - first != len(rows):
            starts = list(
                accumulate((1 + "".join(cells).count("\n") for cells in rows), initial=first)
            )
        yield compress(zip(starts, rows, strict=False), map(any, rows))
    if not is_whole:
        raise wrong(
            starts[-1],
            "invalid_line",
            phrase("A quotation mark opens and does not close. Close it."),
        )


def best_separator(start: str, width: int | None = None) -> str | None:
    """The one that brings out most known headings, and else most rows of one width."""

    def merit(separator: str) -> tuple[int, int, int]:
        rows: list[list[str]] = []
        with suppress(InputError):
            rows.extend(
                cells
                for _, cells in islice(delimited(start.splitlines(keepends=True), separator), 400)
            )
        known = max(
            (
                sum(bool(meaning_of(cell)) for cell in cells[:100])
                for cells in rows
                if len(cells) > 1
            ),
            default=0,
        )
        widths = Counter(
            len(cells) for cells in rows if len(cells) > 1 and len(cells) >= (width or 0)
        )
        common, times = max(widths.items(), key=lambda item: item[::-1], default=(0, 0))
        return known if known > 1 and not width else 0, times * (common > 2), common

    merits = {separator: merit(separator) for separator in "\t;|,"}
    best = max(merits, key=merits.__getitem__)
    return best if any(merits[best]) else None


def _aligned(text: str) -> list[tuple[int, Sequence[str]]] | None:
    """Columns of blanks, under a heading line. They part wherever every line has a blank."""
    numbered = list(enumerate(text.split("\n"), 1))
    known = [
        sum(bool(meaning_of(word)) for word in line.split()[:50]) * ("  " in line)
        for _, line in numbered[:400]
    ]
    if max(known) < 2:
        return None
    top = known.index(max(known))
    heading = numbered[top][1]
    body = [row for row in numbered[top + 1 :] if not is_ruler([row[1]])]
    table = [heading, *(line for _, line in body if "  " in line.strip() and len(line.split()) > 2)]
    width = min(max(map(len, table)), 2000)
    used = "".join(
        "x" if any(line[at : at + 1].strip() for line in table) else " " for at in range(width)
    )
    starts: list[int] = []
    for piece in re.finditer(r"x+", used):
        # A name's second word may line up by chance, but has no heading above it.
        is_apart = not starts or used[piece.start() - 2] == " "
        if is_apart or (
            heading[piece.start() : piece.end()].strip()
            and any(line[piece.start() : piece.end()].strip() for line in table[1:])
        ):
            starts.append(piece.start())
    ends = [*starts[1:], width]
    inside = set(table)
    return [
        (
            line,
            [text[start:end] for start, end in zip(starts, ends, strict=True)]
            if text in inside
            else [text],
        )
        for line, text in numbered
        if text.strip()
    ]


def sheet_of_text(text: str, columns: Sequence[str] | None) -> tuple[str, Sheet]:
    start = text[: text.rfind("\n", 0, _START) if len(text) > _START else None]
    separator = best_separator(start, len(columns) if columns else None)
    glue = ", " if separator in (",", None) else " "
    delimited_sheet = Sheet("", lambda: delimited(lines_of(text), separator or ","), glue=glue)
    is_plain = separator and any(
        sum(bool(meaning_of(cell)) for cell in row.cells) > 1 for row in delimited_sheet.sample
    )
    if not is_plain and len(text) < 20 * _START and (rows := _aligned(text)):
        return "text", Sheet("", rows.__iter__)
    return "csv", delimited_sheet
