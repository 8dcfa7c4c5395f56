"""Text as a sheet: with a separator, with bars and rulers, or in columns made of blanks."""

import csv
import io
import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial, reduce
from itertools import accumulate, chain, islice
from operator import or_
from statistics import median
from typing import TextIO

from chessrate.core.errors import InputError
from chessrate.core.words import phrase
from chessrate.formats.containers.sheet import (
    BATCH,
    LONGEST_CELL,
    LONGEST_LINE,
    Batch,
    Cells,
    Document,
    Sheet,
    sheet_of_rows,
    too_long,
)
from chessrate.formats.findings import wrong
from chessrate.formats.roles import role_of

_END = "\x01"
_START = 100_000
_BLOCK = 1 << 15
_LONGEST_ALIGNED = 2_000_000
_MARKDOWN = re.compile(r"\*\*([^*|]{1,200})\*\*|\[([^][|]{0,200})\]\([^()|]{0,500}\)|<br ?/?>")
_RULER = re.compile(r"[-=_+:|\s─━═┼╋╬├┤┌┐└┘┬┴]*")
_WORD = re.compile(r"\S+")
_WIDE_GAP = re.compile(r"[^\s,] {2,99}[^\s,]")
_GRID_ROW = re.compile(r"(?: [01=½*]){4} ")
# A total, a federation or a title.
_CODE = re.compile(r"[0-9]{1,2}\.[05]|[A-Z]{3}|w?[gmf]|")
_FIGURE = re.compile(r"[0-9½]+")


def is_ruler(text: str) -> bool:
    return bool(_RULER.fullmatch(text)) and (len(text.strip()) > 3 or not text.strip())


def pieces_of(stream: TextIO) -> Iterator[str]:
    return iter(partial(stream.read, _BLOCK), "")


def _whole_lines(pieces: Iterable[str]) -> Iterator[tuple[range, str]]:
    """Piece by piece, as a list of all lines would take several times the memory."""
    rest, line = "", 1
    for piece in chain(pieces, "\n"):
        whole, end, rest = (rest + piece).rpartition("\n")
        first, line = line, line + whole.count("\n") + bool(end)
        if len(rest) > LONGEST_LINE:
            raise too_long(line)
        if end:
            yield range(first, line), whole


def lines_of(pieces: Iterable[str]) -> Iterator[str]:
    blocks = (io.StringIO(f"{text}\n", newline="\n") for _, text in _whole_lines(pieces))
    return chain.from_iterable(blocks)


def _unquoted(pieces: Iterable[str], separator: str) -> Iterator[Batch]:
    """Without quotation marks one split gives the columns, in a third of the csv module's time."""
    for lines, text in _whole_lines(pieces):
        if not text.strip(f"{separator} \n"):
            continue
        cells = text.replace("\n", f"{separator}\n{separator}").split(separator)
        if len(text) > LONGEST_CELL < max(map(len, cells)):
            raise too_long(lines[0])
        step, rest = divmod(len(cells) + 1, len(lines))
        if not rest and cells[step - 1 :: step].count("\n") == len(lines) - 1:
            yield Batch(lines, [cells[at::step] for at in range(step - 1)], is_turned=True)
        else:
            yield Batch(lines, [line.split(separator) for line in text.split("\n")])


def _without_frame(line: str) -> str:
    line = line.strip().replace("\\|", "/").replace("│", "|").replace("║", "|")
    line = _MARKDOWN.sub(lambda found: found[1] or found[2] or " ", line).replace("\\*", "*")
    return (line[1:].removesuffix("|") if line.startswith("|") else line) + "\n"


def delimited(lines: Iterable[str], separator: str) -> Iterator[Batch]:
    # An unclosed quotation mark would swallow the end marker along with the last rows.
    source = chain(map(_without_frame, lines) if separator == "|" else lines, [_END])
    reader = csv.reader(source, delimiter=separator, skipinitialspace=True)
    while True:
        first, rows = reader.line_num + 1, list[list[str]]()
        try:
            rows.extend(islice(reader, BATCH))
        except csv.Error:
            raise too_long(first + len(rows)) from None
        starts: Sequence[int] = range(first, first + len(rows))
        if reader.line_num + 1 - first != len(rows):
            sizes = (1 + "".join(cells).count("\n") for cells in rows[:-1])
            starts = list(accumulate(sizes, initial=first))
            _check_swallowed(starts, rows, separator)
        if not "".join(rows[-1][-1:]).endswith(_END):
            yield Batch(starts, rows)
            continue
        yield Batch(starts[:-1], rows[:-1])
        if rows[-1] != [_END]:
            raise _unclosed(starts[-1])
        return


def _check_swallowed(lines: Sequence[int], rows: Sequence[Cells], separator: str) -> None:
    """Two stray quotation marks make one cell of all the rows between them."""
    for line, cells in zip(lines, rows, strict=True):
        for cell in cells:
            inner = cell.split("\n")[1:]
            if any(one.count(separator) >= max(2, len(cells) - 1) for one in inner):
                raise _unclosed(line)


def _unclosed(line: int) -> InputError:
    message = phrase("A quotation mark opens and does not close. Close it.")
    return wrong(line, "invalid_line", message)


def _known(cells: Sequence[str]) -> int:
    return sum(bool(role_of(cell)) for cell in cells[:50] if len(cell) > 1 and cell[-1] != ",")


def _merit(lines: Sequence[str], separator: str, width: int) -> tuple[int, int, int]:
    """The most known headings in a row, the rows of one width, and that width."""
    rows: list[Cells] = []
    with suppress(InputError):
        rows.extend(next(delimited(lines, separator))[1])
    rows = [cells for cells in rows if len(cells) > 1]
    known = max(map(_known, rows), default=0)
    widths = Counter(len(cells) for cells in rows if len(cells) >= width)
    common, times = max(widths.items(), key=lambda item: item[::-1], default=(0, 0))
    return known if known > 1 and not width else 0, times * (common > 2), common


def best_separator(start: str, width: int = 0) -> tuple[str, tuple[int, int, int]]:
    lines = start[:_START].splitlines(keepends=True)[:300]
    merits = {separator: _merit(lines, separator, width) for separator in "\t;|,"}
    best = max(merits, key=merits.__getitem__)
    return best if any(merits[best]) else ",", merits[best]


def _is_aligned(line: str) -> bool:
    """A grid's row with the longest name has no wide gap."""
    has_gap = "  " in line.rstrip() or bool(_GRID_ROW.search(line))
    return has_gap and len(line.split()) > 2 and len(line) < 2000


def _is_heading(line: str) -> bool:
    words = line.split()
    is_numbered = " 1 2 3 " in f" {' '.join(words)} "
    has_data = re.search(r"[0-9]{3}|½|[01] ?[-:] ?[01]", line)
    return (_known(words) > 1 or is_numbered) and not has_data


def _mask(line: str) -> int:
    return int("".join("01"[letter != " "] for letter in reversed(line)), 2)


def _spans(heading: str, body: Sequence[str]) -> list[slice]:
    """Columns part where every line has a blank. A line with few figures is a title or a note."""
    figures = [len(_FIGURE.findall(line)) for line in body]
    usual = median(figures)
    body = [line for line, own in zip(body, figures, strict=True) if 2 * own >= usual]
    spans: list[slice] = []
    for piece in re.finditer("1+", f"{reduce(or_, map(_mask, body)):b}"[::-1]):
        start, end = piece.span()
        # A name's second word may line up by chance, but has no heading of its own.
        is_rating = end - start > 2 and body[0][start:end].strip().isdigit()
        is_code = all(_CODE.fullmatch(line[start:end].strip()) for line in body[:20])
        is_apart = (
            is_rating or (is_code and len(body) > 3) or re.search(r" \S", heading[start - 1 : end])
        )
        if spans and start - spans[-1].stop == 1 and not is_apart:
            texts = "".join(line[spans[-1].start : end] for line in body[:20])
            is_name = body[0][start - 2 : start - 1] == "," or not _FIGURE.search(texts)
            start = spans.pop().start if heading or is_name else start
        spans.append(slice(start, end))
    return spans


def _cut(line: str, spans: Sequence[slice], *, is_heading: bool) -> Cells:
    """A heading goes to the nearest column. Other lines that fit none stay whole."""
    if len(spans) < 3:
        return re.split(r" {2,}", line.strip())
    cells, ends, last = [""] * len(spans), [span.stop for span in spans], 0
    for word in _WORD.finditer(line):
        start, end = word.span()
        first = min(bisect_right(ends, start), len(spans) - 1)
        near = range(max(first - 1, 0), min(first + 2, len(spans)))
        overlap, at = max((min(end, ends[at]) - max(start, spans[at].start), at) for at in near)
        if overlap < end - start and not is_heading and not line.lstrip()[0].isdigit():
            return [line]
        # A heading's second word may reach past its column.
        if is_heading and overlap <= 0 and line[max(start - 2, 0) : start].strip():
            at, overlap = last, 1
        cells[last := at] += f" {word[0]}" if overlap > -2 or not is_heading else ""
    return cells


def _aligned(text: str) -> Sheet:
    lines = [line.expandtabs().replace("|", " ") for line in text.split("\n")]
    rows: list[Cells] = [[line] for line in lines]
    # The lines under each heading. One that stands again, as for each round, has the same columns.
    tables: dict[str, list[int]] = {"": []}
    heading = ""
    for at, line in enumerate(lines):
        if _is_aligned(line) and not is_ruler(line):
            heading = line if _is_heading(line) else heading
            tables.setdefault(heading, []).append(at)
    for heading, places in tables.items():
        body = [lines[at] for at in places if lines[at] != heading]
        # A line or two above the first heading are titles.
        if body and (heading or body[2:] or len(tables) == 1):
            spans = _spans(heading, body)
            for at in places:
                rows[at] = _cut(lines[at], spans, is_heading=lines[at] == heading)
    return sheet_of_rows("", range(1, len(rows) + 1), rows)


def of_text(text: str, columns: Sequence[str] | None = None) -> Document:
    separator, (known, even_rows, width) = best_separator(text, len(columns or ()))
    start = text[:_START].split("\n")[:300]
    aligned = [line.replace("|", " ") for line in start if _is_aligned(line)]
    headings = max((_known(line.split()) for line in aligned if _is_heading(line)), default=0)
    # The commas in names such as Heron, Ann make even rows too.
    spaced = sum(len(_WIDE_GAP.findall(line)) > 1 for line in aligned) * (separator == ",")
    is_aligned = not known and (headings > 1 or len(aligned) + 2 * spaced > 2 * even_rows + 1)
    if (is_aligned or (separator == "|" and width < 4 < headings)) and len(text) < _LONGEST_ALIGNED:
        return Document("text", [_aligned(text)])

    def batches() -> Iterator[Batch]:
        pieces = (text[at : at + _BLOCK] for at in range(0, len(text), _BLOCK))
        is_plain = separator != "|" and '"' not in text
        return _unquoted(pieces, separator) if is_plain else delimited(lines_of(pieces), separator)

    return Document("csv", [Sheet("", batches, glue=", " if separator == "," else " ")])
