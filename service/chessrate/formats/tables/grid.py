"""A round-robin grid, single or double. It has neither colours nor rounds."""

import re
from collections.abc import Sequence
from itertools import combinations, pairwise

from chessrate.core.errors import quote
from chessrate.core.event_file import EventFile, FileNote, ReadOptions
from chessrate.core.model import Pairing
from chessrate.core.names import name_key
from chessrate.core.words import phrase, sentences
from chessrate.core.working import Notice
from chessrate.formats.findings import too_many, unfinished, wrong
from chessrate.formats.tables.results import spreadsheet_hint
from chessrate.formats.tables.sheet import Row, Sheet, cell_at
from chessrate.formats.tables.standings import Numbered, PlayerRows, result_of

ONE_HALF = Notice(
    "file_half_grid",
    "assumption",
    "Only one half of the grid is filled in. Each cell was taken as the score of the player in "
    "its row.",
)

_MARK = re.compile(r"1/2|0?[.,]5|[01](?:[.,]0)?[kf]?|[-+=½–−.*]")
_CELL = re.compile(rf"(?:(?:{_MARK.pattern})[ /;]?){{0,8}}")
_DIAGONAL = re.compile(r"(?:[-*x×#/\\■●♚♔♞. ]|xx+)*")
_POINTS = {"1": 1.0, "+": 1.0, "=": 0.5}


def _marks(text: str) -> list[str] | None:
    """An empty mark is a game still to be played."""
    text = text.lower()
    if not _CELL.fullmatch(text):
        return None
    marks = []
    for one in _MARK.findall(text):
        mark = (
            "="
            if "5" in one or one in ("½", "1/2")
            else one[0].replace("–", "-").replace("−", "-").strip(".*")
        )
        marks.append({"1": "+", "0": "-"}[mark] if one[-1] in "kf" else mark)
    return marks


def columns_by_name(sheet: Sheet, header: Row) -> Numbered | None:
    """For a grid whose columns are headed by the players' names, in the order of the rows."""
    headings = {
        name_key(cell): at for at, cell in enumerate(header.cells) if re.search(r"[^\W\d]", cell)
    }
    rows = [row for row in sheet.sample if row.line > header.line]
    for column in range(3) if len(headings) > 1 else ():
        found = [
            headings[key]
            for row in rows
            if (key := name_key(cell_at(row.cells, column))) in headings
        ]
        if len(found) == len(set(found)) > max(1, len(headings) - 8) and min(found) > column:
            width = min(later - earlier for earlier, later in pairwise(sorted(found)))
            return Numbered(
                header, {number: range(at, at + width) for number, at in enumerate(found, 1)}
            )
    return None


def fits(sheet: Sheet, numbered: Numbered) -> bool:
    rows = [
        texts
        for row in sheet.sample
        if row.line > numbered.header.line and any((texts := numbered.texts(row)).values())
    ]
    cells = [text for texts in rows for text in texts.values() if text]
    has_diagonal = sum(
        any(_DIAGONAL.fullmatch(text.lower()) for text in texts.values()) for texts in rows
    )
    readable = sum(
        _marks(text) is not None
        or bool(_DIAGONAL.fullmatch(text.lower()) or spreadsheet_hint(text))
        for text in cells
    )
    return (
        1 < len(rows) <= len(numbered.spans) + 1
        and has_diagonal >= len(rows) - 1
        and readable >= 0.8 * len(cells)
        and min(numbered.spans) == 1
    )


def read_grid(sheet: Sheet, numbered: Numbered, options: ReadOptions) -> EventFile:
    table = PlayerRows(sheet, numbered, options)
    rows, texts = table.rows, [numbered.texts(row) for row in table.rows]
    if len(rows) != len(numbered.spans):
        message = phrase(
            "The grid has {columns} columns of opponents, but {rows} rows of players. Save the "
            "whole table.",
            columns=len(numbered.spans),
            rows=len(rows),
        )
        raise wrong(numbered.header.line, "contradiction", message)
    numberings = [
        numbers for numbers in table.numberings() if set(numbers) == numbered.spans.keys()
    ]
    numbers = max(
        numberings,
        key=lambda numbers: sum(
            bool(_DIAGONAL.fullmatch(own[number].lower()))
            for own, number in zip(texts, numbers, strict=True)
        ),
    )
    marks = [
        [_cell(row, own[number], number, is_diagonal=own_number == number) for number in numbers]
        for row, own, own_number in zip(rows, texts, numbers, strict=True)
    ]
    pairs = list(combinations(range(len(rows)), 2))
    is_half = not any(marks[one][other] for one, other in pairs) or not any(
        marks[other][one] for one, other in pairs
    )
    legs = max(len(cell) for own in marks for cell in own)
    if len(pairs) * legs > options.games:
        raise too_many("games", options.games, None)
    games, points = [], [0.0] * len(rows)
    for one, other in pairs:
        ours, theirs = marks[one][other], marks[other][one]
        if is_half:
            ours, theirs = ours or _mirrored(theirs), theirs or _mirrored(ours)
        if (results := _results(ours, theirs, legs)) is None:
            message = phrase(
                "Against no. {opponent}, no. {number} has {text}, but line {line} has {other} for "
                "the same game. Make the two cells agree.",
                number=numbers[one],
                opponent=numbers[other],
                text=quote(texts[one][numbers[other]]),
                line=rows[other].line,
                other=quote(texts[other][numbers[one]]),
            )
            raise wrong(rows[one].line, "contradiction", message)
        games += [
            Pairing(
                str(numbers[one]),
                str(numbers[other]),
                result,
                rated=result == "0-0" or None,
                has_colors=False,
            )
            for result in results
        ]
        for at, own in (one, ours), (other, theirs):
            points[at] += sum(_POINTS.get(mark, 0) for mark in own)
    players, notes = table.players(numbers, [(total, total) for total in points])
    notes += [FileNote(ONE_HALF)] * is_half + unfinished(games)
    return EventFile("", players, games, notes, has_local_ids=True)


def _cell(row: Row, text: str, opponent: int, *, is_diagonal: bool) -> list[str]:
    marks = ([] if _DIAGONAL.fullmatch(text.lower()) else None) if is_diagonal else _marks(text)
    if marks is None:
        found = phrase(
            "Against no. {opponent}, {text} is no result. A grid holds 1, ½, 0, + or -, and "
            "nothing on its diagonal.",
            opponent=opponent,
            text=quote(text),
        )
        raise wrong(row.line, "invalid_result", sentences(found, spreadsheet_hint(text)))
    return marks


def _mirrored(marks: Sequence[str]) -> list[str]:
    return [mark.translate(str.maketrans("10+-", "01-+")) for mark in marks]


def _results(ours: Sequence[str], theirs: Sequence[str], legs: int) -> list[str] | None:
    """Some grids put each player's game with White first, so the other order may be the one."""
    own, other = ([*marks, *[""] * (legs - len(marks))] for marks in (ours, theirs))
    readings = [
        [result_of(*pair) for pair in zip(own, order, strict=True)]
        for order in (other, other[::-1])
    ]
    whole = [[result for result in reading if result] for reading in readings if all(reading)]
    return min(
        whole,
        key=lambda reading: sum(result in ("0-0", "1/2-0", "0-1/2") for result in reading),
        default=None,
    )
