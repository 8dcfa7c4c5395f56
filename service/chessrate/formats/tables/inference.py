"""Works out the columns of a list of games from its cells, where no known header says."""

import re
from collections.abc import Sequence
from itertools import combinations

from chessrate.core.event_file import FileNote, ReadOptions
from chessrate.core.working import Notice
from chessrate.formats.tables.contents import is_date, is_name_column, is_rating_column, mostly
from chessrate.formats.tables.headings import meaning_of
from chessrate.formats.tables.plan import Plan, finished, is_team_match
from chessrate.formats.tables.results import read_result, two_sided
from chessrate.formats.tables.sheet import Row, Sheet, cell_at, column_of

INFERRED = Notice(
    "file_layout_inferred",
    "assumption",
    "The table has no header that we know, so its columns were read as: {columns}. The result is "
    "from the first player's side. If that is wrong, send columns.",
)


def _game_rows(sheet: Sheet) -> list[Row]:
    """The rows with a result and two more cells, if they are most of the table."""
    rows = [row for row in sheet.sample if sum(map(bool, row.cells)) > 2]
    games = [
        row
        for row in rows
        if any(cell and read_result(cell, in_words=True) not in (None, "*") for cell in row.cells)
    ]
    return games or rows


def infer_plan(sheet: Sheet, options: ReadOptions) -> Plan | None:
    """None unless exactly one reading fits."""
    rows = _game_rows(sheet)
    paired = [
        row for row in rows if any(two_sided(cell) not in (None, "*", "bye") for cell in row.cells)
    ]
    rows = [
        row
        for row in (paired if 2 * len(paired) > len(rows) else rows)
        if sum(bool(meaning_of(cell)) for cell in row.cells if len(cell) > 2) < 2
    ]
    if not rows:
        return None
    texts = [column_of(rows, at) for at in range(min(max(len(row.cells) for row in rows), 60))]
    header = _header(sheet, rows, texts)
    names = [at for at, column in enumerate(texts) if is_name_column(column)]
    columns = _outcome(texts, names)
    players = _players(texts, [at for at in names if at not in columns.values()])
    ratings = [at for at, column in enumerate(texts) if is_rating_column(column)]
    days = [at for at, column in enumerate(texts) if mostly(is_date, column)]
    if not (columns and players) or len(ratings) not in (0, 2) or len(days) > 1:
        return None
    columns |= {"date": days[0]} if days else {}
    columns |= {
        meaning.what: at
        for at, cell in enumerate(header.cells)
        if (meaning := meaning_of(cell)) and meaning.what in ("round", "event", "board")
    }
    sides = {"name": players[0]}, {"name": players[1]}
    for side, at in zip(sides, ratings, strict=False):
        meaning = meaning_of(cell_at(header.cells, ratings[0]))
        side[meaning.what if meaning and meaning.what.startswith("rating") else "rating"] = at
    # In a team match the header holds the teams' names and their score.
    is_team = is_team_match(rows, columns.get("board")) or bool(
        re.search(r"[0-9½] ?[-:] ?[0-9½]", cell_at(header.cells, columns.get("result")))
    )
    has_colors = (
        not is_team and "result" in columns and mostly(two_sided, texts[columns["result"]], 0.5)
    )
    labels = {at: what for what, at in columns.items()}
    for name, side in zip(
        ("white", "black") if has_colors else ("player1", "player2"), sides, strict=True
    ):
        labels |= {at: name if what == "name" else f"{name}_rating" for what, at in side.items()}
    note = FileNote(
        INFERRED, {"columns": ",".join(labels.get(at, "") for at in range(max(labels) + 1))}
    )
    return finished(Plan(header, sides, columns, has_colors, [note], is_team), rows, options)


def _header(sheet: Sheet, games: Sequence[Row], texts: Sequence[Sequence[str]]) -> Row:
    """The first wide row, unless it is a game like the others."""
    wide = [
        row
        for row in sheet.sample
        if row.line < games[0].line
        and 2 * sum(map(bool, row.cells)) > sum(map(bool, games[0].cells))
        and len(row.cells) > 2
    ]
    numbers = [
        at
        for at, column in enumerate(texts)
        if mostly(lambda text: re.search("[0-9½]", text), column)
    ]
    for row in reversed(wide):
        if any(
            re.fullmatch(r"[^0-9½]*[^\W\d]{2}[^0-9½]*", cell_at(row.cells, at))
            and not read_result(cell_at(row.cells, at))
            for at in numbers
        ):
            return row
    return Row((wide or games)[0].line - 1, [])


def _holds_both_scores(column: Sequence[str]) -> bool:
    return mostly(two_sided, column, 0.5) and any(two_sided(text) != "*" for text in column if text)


def _holds_one_score(column: Sequence[str]) -> bool:
    results = [read_result(text, in_words=True) for text in column if text]
    return bool(results) and all(results) and 2 * results.count("*") <= len(results)


def _outcome(texts: Sequence[Sequence[str]], names: Sequence[int]) -> dict[str, int]:
    """A result that states both scores is beyond doubt; a lone score must be the only candidate."""
    for test in _holds_both_scores, _holds_one_score:
        if found := [at for at, column in enumerate(texts) if test(column)]:
            return {"result": found[0]} if len(found) == 1 else {}
    winners = [
        at
        for at in names
        if len(names) == 3
        and all(
            row[at] in (row[one] for one in names if one != at) or read_result(row[at])
            for row in zip(*texts, strict=True)
        )
    ]
    return {"winner": winners[0]} if len(winners) == 1 else {}


def _players(texts: Sequence[Sequence[str]], names: Sequence[int]) -> tuple[int, int] | None:
    """Of more than two columns of names, the two that share some and never within a row."""
    pairs = [
        (one, other)
        for one, other in combinations(names, 2)
        if (len(names) == 2 or set(texts[one]) & set(texts[other]) - {""})
        and not any(
            name and name == theirs for name, theirs in zip(texts[one], texts[other], strict=True)
        )
    ]
    return pairs[0] if len(pairs) == 1 else None
