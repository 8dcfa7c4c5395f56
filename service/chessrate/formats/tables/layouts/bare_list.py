"""A list of games whose header does not name the players, or that has none: logs, match cards."""

import re
from collections.abc import Sequence
from itertools import combinations

from chessrate.core import marks
from chessrate.core.errors import Fault
from chessrate.core.source import ReadOptions, SourceNote
from chessrate.core.words import either, phrase
from chessrate.core.working import Notice
from chessrate.formats import dates
from chessrate.formats.roles import OF_A_GAME, role_of, what_of
from chessrate.formats.tables.blocks import Block, Row, column_of
from chessrate.formats.tables.contents import (
    AGAINST,
    is_name,
    is_name_column,
    is_rating_column,
    is_result,
    mostly,
)
from chessrate.formats.tables.game_rows import read_games
from chessrate.formats.tables.plan import Plan, outcome_by_cells, plan_of
from chessrate.formats.tables.reading import Layout
from chessrate.formats.tables.refusal import first_rows

_HOW_READ = either(
    phrase(
        "The table has no header that we know, so its columns were read as: {columns}. The "
        "result is from the first player's side. If that is wrong, send `columns`."
    ),
    phrase(
        "The table has no header that we know, so its columns were told from their cells. The "
        "result is from the first player's side. If that is wrong, send `columns`."
    ),
)
INFERRED = Notice("file_layout_inferred", "assumption", _HOW_READ)

_WIDEST = 60
_UNSURE = "", "result", "score", "name", "winner"
_BOARD = re.compile(r"[0-9]{1,3}(?:[.,][0-9]{1,2}|\.)?")


def _game_rows(block: Block) -> list[Row]:
    rows = [
        row for row in block.sample if sum(map(is_name, row.cells[:_WIDEST])) > 1 and row.filled[2:]
    ]
    paired = [row for row in rows if any(map(is_result, row.cells))]
    scored = [
        row
        for row in rows
        if any(
            cell and marks.read_result(cell, in_words=True) not in (None, "*") for cell in row.cells
        )
    ]
    return paired if 2 * len(paired) > len(scored) else scored or rows


def _players(texts: Sequence[Sequence[str]], names: Sequence[int]) -> tuple[int, int] | None:
    """Of more than two columns of names, the two with most names that never meet themselves."""
    pairs = {
        (one, other): len({*texts[one], *texts[other]})
        + 1000 * bool({*texts[one]} & {*texts[other]})
        for one, other in combinations(names[:8], 2)
        if 10
        * sum(own == theirs != "" for own, theirs in zip(texts[one], texts[other], strict=True))
        < len(texts[one])
    }
    best = [pair for pair, merit in pairs.items() if merit == max(pairs.values())]
    return best[0] if len(best) == 1 else None


def _winner(texts: Sequence[Sequence[str]], names: Sequence[int]) -> int | None:
    found = [
        at
        for at in names
        if len(names) == 3
        and all(
            row[at] in (row[one] for one in names if one != at) or marks.read_result(row[at])
            for row in zip(*texts, strict=True)
        )
    ]
    return found[0] if len(found) == 1 else None


def _labels(header: Row, rows: Sequence[Row], width: int) -> dict[int, str] | None:
    """The value of `columns` that gives the one reading that fits."""
    texts = [column_of(rows, at) for at in range(width)]
    labels = {
        at: what
        for at in range(width)
        if (what := what_of(header.at(at))) in OF_A_GAME - {"other", "score"}
    }
    free = [at for at in range(width) if what_of(header.at(at)) in _UNSURE]
    labels = {at: what for at, what in labels.items() if at not in free}
    names = [at for at in free if is_name_column(texts[at])]
    outcome = outcome_by_cells(rows, [at for at in free if at not in names])
    if (winner := None if outcome else _winner(texts, names)) is not None:
        labels[winner] = "winner"
    players = _players(texts, [at for at in names if at != winner])
    ratings = [at for at in range(width) if is_rating_column(texts[at]) and at not in labels]
    days = [at for at in free if mostly(dates.is_date, texts[at])]
    if not players or not (outcome or winner is not None) or days[1:]:
        return None
    is_paired = len(outcome) == 1 and mostly(is_result, texts[outcome[0]], 0.4)
    is_worded = len(outcome) == 1 and not any(re.search("[0-9½]", one) for one in texts[outcome[0]])
    # A lone column of 1 and 0 beside two of words may be anything, unless players come again.
    is_sure = (
        is_paired or is_worded or len(outcome) != 1 or {*texts[players[0]]} & {*texts[players[1]]}
    )
    # Beside a third column of words, White and Black may be colours and not the winners.
    is_color = is_worded and names[2:] and mostly(marks.color_of, texts[outcome[0]], 1)
    is_odd = (
        mostly(AGAINST.search, texts[at], 0.5) or what_of(header.at(at)) == "winner"
        for at in players
    )
    if not is_sure or is_color or any(is_odd):
        return None
    # A league's card has the home team on the left, and its colour beside the board's number.
    is_card = mostly(re.compile(r"[0-9]{1,2} ?\(?[WB]\)?").fullmatch, texts[0])
    sides = ("white", "black") if is_paired and not is_card else ("player1", "player2")
    labels |= dict(zip(players, sides, strict=True)) | dict.fromkeys(days, "date")
    labels |= {
        at: f"{side}_points" if outcome[1:] else "result"
        for at, side in zip(outcome, sides, strict=False)
    }
    if len(ratings) == 2:
        role = role_of(header.at(ratings[0]))
        word = (
            header.at(ratings[0])
            if role and role.side is None and role.what.startswith("rating")
            else "rating"
        )
        labels |= {at: f"{side}_{word}" for at, side in zip(ratings, sides, strict=True)}
    elif ratings:
        return None
    if "board" not in labels.values() and 0 not in labels and mostly(_BOARD.fullmatch, texts[0]):
        labels[0] = "board"
    return labels


def recognise(block: Block, options: ReadOptions) -> Plan | Fault | None:
    rows, width = _game_rows(block), min(block.width, _WIDEST)
    is_cross_table = block.is_numbered and not any(any(map(is_result, row.cells)) for row in rows)
    if block.is_stated or is_cross_table or not rows or plan_of(block.header, rows, options):
        return None
    if not (labels := _labels(block.header, rows, width)):
        return None
    cells = [labels.get(at, "") for at in range(block.width)]
    plan = plan_of(Row(block.header.line, cells), rows, options)
    if isinstance(plan, Plan):
        params = {"columns": ",".join(cells).rstrip(","), "rows": first_rows(block)}
        plan.notes.append(SourceNote(INFERRED, params))
        plan.is_inferred = True
    return plan


BARE_LIST = Layout(recognise, read_games)
