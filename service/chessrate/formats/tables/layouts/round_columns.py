"""Finds a Swiss cross table's rounds by its cells: in each, two rows name each other."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import islice, product
from typing import NamedTuple

from chessrate.core import marks
from chessrate.core.names import name_key
from chessrate.core.source import ReadOptions
from chessrate.formats.roles import round_of
from chessrate.formats.tables.blocks import Block, Row, column_of
from chessrate.formats.tables.contents import is_name, is_result, is_whole_number, mostly
from chessrate.formats.tables.layouts.round_cells import ORDERS, read_cell
from chessrate.formats.tables.standings import PlayerRows, player_rows

_SAMPLE = 40
_MOST_ROUNDS = 100
_NUMBER = re.compile(r"(?<![0-9.,])[0-9]{1,5}(?![0-9]|[.,][0-9])")
_NAMED = re.compile(r"([-+=½01.,/ ]*+)(.*?) ?(\(?\b[wbs]\b\)?)? ?([-+=½]|(?<= )[01.,/25]+)?")
# A round's columns, counted from the one with the opponent.
_SPANS = (0, 1), (0, 2), (0, 3), (-1, 1), (-1, 2), (-2, 1)


class Rounds(NamedTuple):
    table: PlayerRows
    numbering: int
    spans: Mapping[int, slice]
    order: str


def _by_number(table: PlayerRows) -> None:
    """Where the cells name the opponents, puts their rows' numbers in place of the names."""
    names = column_of(table.rows, table.columns["name"])
    numbers = dict(zip(map(name_key, names), table.numberings()[0], strict=True))

    def numbered(text: str) -> str | None:
        found = _NAMED.fullmatch(text[:80]) if is_name(text) else None
        if not found or not (number := numbers.get(name_key(found[2]))):
            return None
        return f"{number} {found[3] or ''} {found[1] or found[4] or ''}".strip()

    free, first = table.free[:_MOST_ROUNDS], table.rows[:9]
    named = {at for at in free if mostly(numbered, column_of(first, at), 0.5)}
    for place, (line, cells) in enumerate(table.rows if named else ()):
        own = [(at in named and numbered(cell)) or cell for at, cell in enumerate(cells)]
        table.rows[place] = Row(line, own)


def _mirrored_columns(table: PlayerRows, numbers: Sequence[int]) -> dict[int, int]:
    """The columns in which rows name each other, and how many do."""
    rows, found = dict(zip(numbers, table.rows, strict=True)), {}

    def named(number: int, at: int) -> set[int]:
        return {*map(int, _NUMBER.findall(rows[number].at(at)[:20]))} - {0, number}

    for at in table.free[: 3 * _MOST_ROUNDS]:
        if table.block.is_stated and not table.block.header.at(at):
            continue
        # A lone 1 is more often a point than an opponent.
        cells = [(own, named(own, at) & rows.keys()) for own in numbers[:_SAMPLE]]
        mirrored = sum(any(own in named(other, at) for other in others) for own, others in cells)
        if mirrored > 1 and 2 * mirrored > sum(bool(others - {1}) for _, others in cells):
            found[at] = mirrored
    return found


def _anchors(table: PlayerRows, mirrored: Collection[int]) -> list[int]:
    """The columns with the opponents: those that mirror, and those headed as they are."""
    header, sample = table.block.header, table.rows[:_SAMPLE]
    numbered = [at for at in table.free if round_of(header.at(at))]
    forms = {at: re.sub(r"[\W\d]", "", header.at(at)) for at in numbered}
    # A table that is cut short mirrors nowhere.
    sure = [at for at in numbered if at in mirrored] or [
        at for at in numbered if mostly(_has_opponent, column_of(sample, at), 0.5)
    ]
    headed = {at for at in numbered if forms[at] in map(forms.get, sure)}
    # Bare numbers, such as places, may mirror by chance.
    bare = {at for at in mirrored if mostly(is_whole_number, column_of(sample, at), 1)}
    found = (set(mirrored) - (bare - headed)) if set(mirrored) - bare else set(mirrored)
    # A heading may also stand over the colour or the result, beside the opponent.
    return sorted(found if found and not found & headed else found | headed)[:_MOST_ROUNDS]


def _has_opponent(text: str) -> bool:
    return bool(_NUMBER.search(text)) and marks.points_of(text) is None and not is_result(text)


def _confirmation(rows: Mapping[int, Row], span: slice, order: str) -> int:
    """How well the opponents' rows bear out this reading of a round's cells."""
    merit = 0
    for own, row in islice(rows.items(), _SAMPLE):
        cell = read_cell(row.joined(span), order)
        if not cell or not cell.opponent or cell.opponent not in rows:
            merit += 1 if cell and cell.mark else -(not cell)
            continue
        other = read_cell(rows[cell.opponent].joined(span), order)
        if other and other.opponent == own:
            pair = (
                marks.LETTER_MARKS.get(one.mark, marks.mark_of(one.mark)) for one in (cell, other)
            )
            merit += 2 + bool(cell.mark and other.mark) + (cell.color != other.color)
            merit += 2 * bool(cell.mark and marks.result_of(*pair))
    return merit


def _widened(table: PlayerRows, anchors: Sequence[int]) -> Iterator[list[slice]]:
    """The colour and the result may have columns of their own."""
    for before, after in _SPANS:
        taken = [at + step for at in anchors for step in range(before, after)]
        if len(taken) == len({*taken} & {*table.free}):
            yield [slice(at + before, at + after) for at in anchors]


def find_rounds(block: Block, _: ReadOptions) -> Rounds | None:
    if not (table := player_rows(block)):
        return None
    _by_number(table)
    numberings = table.numberings()
    mirrored = [_mirrored_columns(table, numbers) for numbers in numberings]
    best = max(range(len(numberings)), key=lambda at: sum(mirrored[at].values()))
    rows = dict(zip(numberings[best], table.rows, strict=True))
    spans, order = max(
        product(_widened(table, _anchors(table, mirrored[best])), ORDERS),
        key=lambda way: sum(_confirmation(rows, span, way[1]) for span in way[0][:6]),
    )
    cells = (read_cell(row.joined(span), order) for row in table.rows[:_SAMPLE] for span in spans)
    if not any(cell and (cell.opponent or 0) > 1 and (cell.mark or cell.color) for cell in cells):
        return None
    headed = [max(round_of(one) or 0 for one in ("", *block.header.cells[span])) for span in spans]
    numbers = headed if len({0, *headed}) > len(headed) else range(1, len(spans) + 1)
    return Rounds(table, best, dict(sorted(zip(numbers, spans, strict=True))), order)
