"""Cuts a sheet into its tables, each of which starts at a header."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, islice, pairwise
from typing import NamedTuple

from chessrate.core import marks
from chessrate.core.names import visible
from chessrate.core.spelling import plain_digits
from chessrate.formats.containers.sheet import (
    MOST_COLUMNS,
    MOST_TABLES,
    Batch,
    Cells,
    Sheet,
    too_many_tables,
    too_wide,
)
from chessrate.formats.containers.text import is_ruler
from chessrate.formats.roles import Role, role_of, round_of, what_of
from chessrate.formats.tables.contents import (
    add_up,
    is_name,
    is_rating_column,
    is_result,
    is_whole_number,
    result_among,
)

# A table of this many rows is a long list, and takes the rest of its sheet as a stream.
_LONG = 1000
_SAMPLE = 100
_LONGEST_TIDY = 1000
_DATA = re.compile(r"[0-9]{3,4}|[0-9]{1,4}[./-][0-9]{1,2}[./-][0-9]{1,4}.{0,20}|½")


class Row(NamedTuple):
    line: int
    cells: Cells

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def joined(self, span: slice) -> str:
        cells = self.cells[span]
        return cells[0] if len(cells) == 1 else " ".join(filter(None, cells))

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    @property
    def text(self) -> str:
        return " ".join(self.filled)


NO_HEADER = Row(0, ())


@dataclass(eq=False)
class Block:
    """One table. Without a header that we can tell, `rows` holds its titles too."""

    sheet: Sheet
    lead: list[Row] = field(default_factory=list)
    """The rows above the header."""
    header: Row = NO_HEADER
    rows: list[Row] = field(default_factory=list)
    more: Iterator[Batch] | None = None
    """The rest of a long list, untidied. It can be read once."""
    is_stated: bool = False
    """The header is the caller's `columns`."""
    is_beside: bool = False
    """It stands to the right of the block before it."""

    @cached_property
    def width(self) -> int:
        return max(len(row.cells) for row in (self.header, *self.rows))

    @property
    def is_numbered(self) -> bool:
        """Its header counts rounds or opponents."""
        return any(round_of(cell) and not role_of(cell) for cell in self.header.cells)

    @cached_property
    def sample(self) -> list[Row]:
        """The first rows that are more than a title."""
        return [row for row in self.rows[:500] if len(row.filled) > 1][:_SAMPLE]


def column_of(rows: Sequence[Row], column: int) -> list[str]:
    return [row.at(column) for row in rows]


def empty_ratings(sides: Sequence[Mapping[str, int]], rows: Sequence[Row]) -> list[str]:
    """The roles of the rating columns that rate nobody."""
    return [
        role
        for role in dict.fromkeys(chain(*sides))
        if role.startswith("rating")
        and not any(re.search("[1-9#=]", row.at(side.get(role))) for side in sides for row in rows)
    ]


def rating_columns(header: Row, rows: Sequence[Row], among: Iterable[int]) -> list[int]:
    """Those that look like ratings, and whose headings do not say otherwise."""
    roles = ((at, role_of(header.at(at))) for at in islice(among, 100))
    unknown = (at for at, role in roles if not role or role.what in ("rank", "board"))
    return [at for at in unknown if is_rating_column(column_of(rows[:_SAMPLE], at))]


def by_its_cells(role: Role, rows: Sequence[Row], at: int) -> Role:
    """A federation's bare name heads its ids too, which run higher than ratings."""
    is_a_lists = role.what.startswith("rating:") and role.what[7:].isupper()
    texts = (
        [text for text in column_of(rows[:_SAMPLE], at) if text.strip("0-")] if is_a_lists else []
    )
    # One number beyond any rating may be a slip.
    large = sum(text.isdecimal() and int(text) > 4000 for text in texts)
    if texts and large >= min(2, len(texts)):
        return role._replace(what="fide_id" if role.what == "rating:FIDE" else "id")
    return role


def tidy(text: str) -> str:
    text = text[:_LONGEST_TIDY]
    return " ".join((text if text.isascii() else plain_digits(visible(text))).split())


def tidy_rows(batch: Batch) -> Iterator[Row]:
    for line, cells in batch.rows():
        if any(cells[MOST_COLUMNS:]):
            raise too_wide(line)
        if not is_ruler("".join(cells)):
            # Most rows are tidy as they are, which one look at the whole shows.
            text = " ".join(filter(None, cells := cells[:MOST_COLUMNS])).replace("½", "=")
            yield Row(line, list(cells if tidy(text) == text else map(tidy, cells)))


def _counts_up(filled: Sequence[str], known: int) -> bool:
    """Whether headings count the rounds or the opponents, as 1.Rd, 2.Rd and so on do."""
    numbers = [round_of(cell) for cell in filled]
    if 1 not in numbers or re.match(r"[wdlbsxf]\W*1|1\W*[wdlbs]$", filled[numbers.index(1)], re.I):
        return False
    run = numbers[(start := numbers.index(1)) : start + 3]
    is_worded = known > 0 or bool(re.match(r"1\W{1,2}[^\W\d]{2}", filled[start]))
    is_numbered_row = is_whole_number(filled[0]) and (start > 0 or run != [1, 2, 3])
    return not is_numbered_row and (run == [1, 2, 3] or (run[:2] == [1, 2] and is_worded))


def _is_score(cell: str) -> bool:
    return not cell.isalnum() and bool(is_result(cell) or marks.scores_of(cell))


def is_header(row: Row) -> bool:
    filled = row.filled
    # Most rows of games begin with a number or a date. A header may begin only with round 1.
    if len(filled) < 2 or (filled[0][0].isdigit() and not re.fullmatch(r"1\D*", filled[0])):
        return False
    distinct = set(filled)
    if any(map(_is_score, distinct)):
        return False
    roles = {cell: role for cell in distinct if (role := role_of(cell))}
    sides = {role.side for role in roles.values() if role.what == "name"}
    plain = [
        cell
        for cell in filled
        if (role := roles.get(cell))
        and (role.side is None or role.what != "name")
        and not marks.read_result(cell, in_words=True)
        and (len(cell) > 1 or not cell.isalpha())
    ]
    if len(filled) < 100 and any(_DATA.fullmatch(cell) for cell in distinct):
        return len(plain) > 3
    known = len(plain) + len(sides - {None})
    if sides >= {0, 1} and not any(map(marks.own_score, distinct)):
        return bool(plain) or all(len(cell) > 1 for cell in roles)
    is_worded = bool(plain) and known > 1 and (known > 3 or 3 * known > len(filled))
    return is_worded or _counts_up(_numbered(row).filled, known)


def _numbered(header: Row) -> Row:
    """A grid's columns may be lettered."""
    if "|A|B|C|" not in "|".join([*header.cells, ""]):
        return header
    first = header.cells.index("A")
    places = enumerate(header.cells, 1 - first)
    return Row(
        header.line,
        [str(at) if 0 < at < 27 and cell == chr(64 + at) else cell for at, cell in places],
    )


def _joined(upper: Row, lower: Row) -> Row:
    """A header of two rows. An upper heading stands for the blanks to its right too."""
    cells, above = [], ""
    for at in range(max(len(upper.cells), len(lower.cells))):
        above, own = upper.at(at) or above, lower.at(at)
        both, role = f"{above} {own}", role_of(above)
        if own and role and role.side is not None and role_of(both):
            cells.append(both)
        else:
            is_plain = role_of(own) or round_of(own) or not what_of(upper.at(at))
            cells.append(own if own and is_plain else upper.at(at))
    return Row(lower.line, cells)


def _continues(last: Block, block: Block) -> bool:
    """A header may stand again for each round or page. Where numbers start anew, it is another."""
    if last.header.filled != block.header.filled:
        return False
    if not block.is_numbered:
        return True
    first = block.rows[0].text.split()[0] if block.rows else "2"
    return is_whole_number(first) and int(first.rstrip(".")) > 1


def _start(block: Block, header: Row) -> tuple[Block | None, Block]:
    """Ends a block, whose last rows may be the next one's titles."""
    rows = block.rows
    if block.header is NO_HEADER and not any(result_among(row.cells) for row in rows):
        is_table = sum(any(map(marks.own_score, row.cells)) and len(row.filled) > 2 for row in rows)
        if is_table < 2:
            return None, Block(block.sheet, rows, header)
    end = len(rows)
    while end and len(set(rows[end - 1].filled)) == 1 and not result_among(rows[end - 1].cells):
        end -= 1
    block.rows = rows[:end]
    return block, Block(block.sheet, rows[end:], header)


def _cut(sheet: Sheet) -> Iterator[Block]:
    block, batches = Block(sheet), sheet.batches()
    for batch in batches:
        for row in tidy_rows(batch):
            if not is_header(row):
                block.rows.append(row)
            elif block.header is not NO_HEADER and not block.rows:
                block.lead.append(block.header)
                block.header = _joined(block.header, row)
            else:
                ended, block = _start(block, _numbered(row))
                yield from filter(None, [ended])
        if len(block.rows) >= _LONG:
            block.more = batches
            break
    yield block


def _has_results(block: Block, columns: Sequence[Sequence[str]], start: int, step: int) -> bool:
    own = columns[start : start + step]
    roles = [role_of(cell) for cell in block.header.cells[start : start + step]]
    return (
        {role.side for role in roles if role and role.what == "name"} >= {0, 1}
        or any(map(is_result, chain(*own)))
        or any(add_up(*pair) for pair in pairwise(own))
    )


def _side_by_side(block: Block) -> list[Block]:
    """Lists of games may stand beside each other, each with two names and a result."""
    columns = [column_of(block.sample, at) for at in range(min(block.width, 100))]
    names = [at for at, own in enumerate(columns) if 0 < sum(map(is_name, own)) >= len(own) / 3]
    if block.more or len(names) < 4 or len(names) % 2:
        return [block]
    step, header = names[2] - names[0], block.header
    starts = range(0, step * len(names) // 2, step)
    is_even = names == [at + start for start in starts for at in names[:2]] and names[1] < step
    is_alike = all(header.at(at) == header.at(at % step) for at in range(starts[-1] + names[1]))
    if not (is_even and is_alike and all(_has_results(block, columns, at, step) for at in starts)):
        return [block]

    def part(rows: Sequence[Row], start: int) -> list[Row]:
        end = None if start == starts[-1] else start + step
        return [Row(line, own) for line, cells in rows if any(own := cells[start:end])]

    return [
        replace(
            block,
            lead=part(block.lead, start),
            header=(part([block.header], start) or [NO_HEADER])[0],
            rows=part(block.rows, start),
            is_beside=start > 0,
        )
        for start in starts
    ]


def blocks_of(sheet: Sheet) -> list[Block]:
    blocks: list[Block] = []
    for block in _cut(sheet):
        if blocks and _continues(blocks[-1], block):
            blocks[-1].rows += [row for row in block.lead if not is_header(row)] + block.rows
            blocks[-1].more = block.more
        elif len(blocks) < MOST_TABLES:
            blocks.append(block)
        else:
            raise too_many_tables()
    return [part for one in blocks if one.rows or one.header.cells for part in _side_by_side(one)]
