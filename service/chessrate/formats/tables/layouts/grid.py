"""A round-robin grid, single or double. It is known by its diagonal and its mirrored cells."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, permutations
from typing import NamedTuple

from chessrate.core import marks
from chessrate.core.errors import Fault, quote
from chessrate.core.names import loose_key
from chessrate.core.source import ReadOptions, Setting, SourceNote
from chessrate.core.words import Phrase, phrase, sentences
from chessrate.core.working import Notice
from chessrate.formats.findings import MATCH_SCORES, too_many
from chessrate.formats.roles import role_of
from chessrate.formats.tables.blocks import Block, column_of
from chessrate.formats.tables.reading import Layout, Reading, spreadsheet_hint, unclear_scoring
from chessrate.formats.tables.standings import (
    PlayerRows,
    Score,
    columns_in,
    disagreement,
    player_rows,
)

ONE_HALF = Notice(
    "file_half_grid",
    "assumption",
    "Only one half of the grid is filled in. Each cell was taken as the score of the player in "
    "its row.",
)

_SAMPLE = 30
_MARK = re.compile(
    r"[ /;,|]{0,3}(1½|1[.,]5|[0-3](?:[.,]0(?![^ ]))?|[-+=½.*_wdlrx])( ?(?:kl|[kf]f?))?"
)
_IS_RESULT = re.compile(r"[0-9½+=]|^[wdl]$", re.I)
_OWN_MARKS = {"1-0": "1", "0-1": "0", "1/2-1/2": "½"}
_NO_COLORS = Setting(has_colors=False)


class Grid(NamedTuple):
    table: PlayerRows
    spans: Sequence[slice]
    """For each row, the columns of the games against its player."""
    numbers: Sequence[int]


@lru_cache(maxsize=1024)
def _marks(text: str, *, is_double: bool = False) -> tuple[str, ...] | None:
    """As written, with an empty mark for a game to come. None for a cell that holds no results."""
    # Beside other cells with two games, 1½ and 1/0 are two as well.
    if is_double and marks.plain(text) == "1½":
        return "1", "½"
    if (result := marks.two_sided(text) or "") in _OWN_MARKS and not (
        is_double and "/" in marks.plain(text)
    ):
        return (_OWN_MARKS[result],)
    # The colour, or the round in brackets, may stand beside a score.
    text = re.sub(
        r"\(\w{1,3}\)|[wbs](?= ?[01½])|(?<=[01½]) ?[wbs]\b", "", marks.plain(text)
    ).strip()
    found = list(_MARK.finditer(text))
    if sum(len(one[0]) for one in found) != len(text) or len(found) > 12:
        return None
    return tuple(
        marks.AS_FORFEIT.get(one[1], one[1]) if one[2] else one[1].strip(".*_") for one in found
    )


def _candidates(table: PlayerRows) -> Iterator[tuple[Grid, bool]]:
    """Each place where the grid may stand, and whether the headings say so."""
    header, free, size = table.block.header, set(table.free), len(table.rows)
    numberings = [own for own in table.numberings() if min(own) > 0 and max(own) <= len(free)]
    for width in 1, 2:
        for start in table.free[:40]:
            for numbers in numberings:
                spans = [slice(at := start + width * (one - 1), at + width) for one in numbers]
                if free.issuperset(range(start, start + width * max(numbers) - width + 1)):
                    headings = [re.sub(r"\D", "", header.at(span.start)) for span in spans]
                    yield Grid(table, spans, numbers), headings == list(map(str, numbers))
    names = [loose_key(name) for name in column_of(table.rows, table.columns["name"])]
    for row in table.headers:
        places = {loose_key(cell): at for at, cell in enumerate(row.cells) if at in free}
        if len(starts := {places[name] for name in names if name in places}) == size:
            width = sorted(starts)[1] - min(starts)
            spans = [slice(places[name], places[name] + width) for name in names]
            yield Grid(table, spans, table.numberings()[0]), True


def _merit(grid: Grid, *, is_headed: bool) -> int:
    rows, spans = grid.table.rows[:_SAMPLE], grid.spans
    diagonal = [row.joined(span) for row, span in zip(rows, spans, strict=False)]
    # Under headings that count the opponents, a diagonal may be all zeros, or have a slip.
    strays = sum(bool(_IS_RESULT.search(text)) for text in diagonal)
    if strays and not (is_headed and (3 * strays <= len(rows) or len(set(diagonal)) == 1)):
        return 0
    pairs = [
        (rows[one].joined(spans[other]), rows[other].joined(spans[one]))
        for one, other in combinations(range(len(rows)), 2)
    ]
    texts = [text for pair in pairs for text in pair if text]
    readable = sum(_marks(text) is not None or marks.is_mangled(text) for text in texts)
    both = sum(bool(_marks(own) and _marks(other)) for own, other in pairs)
    lone = len(texts) - 2 * both
    is_marked = all(diagonal) and len(set(diagonal)) == 1
    if (
        not texts
        or readable < 0.7 * len(texts)
        or not (is_headed or is_marked or both > 2 + 4 * lone)
    ):
        return 0
    return 1 + both + len(pairs) * (2 * is_headed + is_marked)


def recognise(block: Block, _: ReadOptions) -> Grid | Fault | None:
    if not (table := player_rows(block)):
        return None
    merits = [(_merit(grid, is_headed=is_headed), grid) for grid, is_headed in _candidates(table)]
    merit, grid = max(merits, key=lambda one: one[0], default=(0, None))
    used = columns_in(grid.spans if grid and merit else ())
    headed = [
        at
        for at in table.free
        if block.header.at(at).isdigit()
        and all(
            _marks(text) is not None
            for text in column_of(table.rows, at)
            if _IS_RESULT.search(text)
        )
        and any(map(_IS_RESULT.search, column_of(table.rows, at)))
    ]
    is_wider = used and any(at not in used for at in headed)
    has_diagonal = len(headed) > 2 and not any(
        _IS_RESULT.search(row.at(at)) for row, at in zip(table.rows, headed, strict=False)
    )
    if is_wider or (not used and has_diagonal):
        message = phrase(
            "The grid has {columns} columns of opponents, but {rows} rows of players. Save the "
            "whole table.",
            columns=len(headed),
            rows=len(table.rows),
        )
        return Fault("/file", "contradiction", message, block.header.line)
    return grid if used else None


def read(_: Block, grid: Grid, options: ReadOptions) -> Iterator[Reading]:
    size = len(grid.table.whole(options).rows)
    if size * (size - 1) // 2 > options.games:
        raise too_many("games", options.games, None)
    texts = [
        ["" if at == own else row.joined(span) for at, span in enumerate(grid.spans)]
        for own, row in enumerate(grid.table.rows)
    ]
    reading = _reading(grid, texts, options)
    corner = re.split(r"[\\/]| vs?\.? ", grid.table.headers[-1].at(grid.table.columns["name"]))
    roles = [role for role in map(role_of, corner) if role and role.what == "name"]
    if [role.side for role in roles] == [0, 1] and (reading.faults or size < 5):
        reading = _home_and_away(grid, texts, options, has_colors=roles[0].by == "color")
    yield reading
    if reading.differing:
        # A player's results may stand in the column. Only the totals can show that.
        turned = _reading(grid, [list(column) for column in zip(*texts, strict=True)], options)
        yield from [turned] * (not turned.differing)


def _home_and_away(
    grid: Grid, texts: Sequence[Sequence[str]], options: ReadOptions, *, has_colors: bool
) -> Reading:
    """Under White \\ Black each cell is a game of its own."""
    reading = grid.table.start(grid.numbers, columns_in(grid.spans), options)
    setting, reading.source.is_round_robin = Setting(has_colors=has_colors), True
    for one, other in permutations(range(len(texts)), 2):
        line, text = reading.rows[one].line, texts[one][other]
        if result := marks.read_result(text, in_words=True):
            reading.source.add(one, other, result, line, setting=setting)
        else:
            reading.fault(line, "invalid_result", _no_result(grid.numbers[other], text))
    return reading


def _no_result(opponent: int, text: str) -> Phrase:
    found = phrase(
        "Against no. {opponent}, {text} is no result. A grid holds 1, ½, 0, + or -, and nothing on "
        "its diagonal.",
        opponent=opponent,
        text=quote(text),
    )
    return sentences(found, spreadsheet_hint(text))


def _vocabulary(written: set[str], reading: Reading) -> dict[str, str]:
    """The marks that each of a grid's signs stands for. Only the whole grid can tell."""
    points = {mark: one for mark in written if (one := marks.points_of(mark)) is not None}
    scoring = marks.scoring_of(set(points.values()))
    if scoring is None and max(points.values()) == 2:
        reading.fault(reading.rows[0].line, "invalid_result", unclear_scoring())
    reading.source.notes += [SourceNote(MATCH_SCORES)] * (scoring == "two games")
    known = {mark: mark for mark in ("", "+", "-", "=")} | {"w": "1", "l": "0", "d": "=", "r": "="}
    if not written & {"1", "0", "w", "l"} and "+" in written:
        known |= marks.SIGNS_AS_PLAYED
    # In France a draw is X. Beside other draws it is a game that is not played.
    known["x"] = "" if written & {"½", "=", "d", "r"} else "="
    by_points = marks.SCORINGS[scoring or "usual"]
    return known | {mark: by_points[one] for mark, one in points.items() if one in by_points}


def _reading(grid: Grid, texts: Sequence[Sequence[str]], options: ReadOptions) -> Reading:
    table, used = grid.table, columns_in(grid.spans)
    reading = table.start(grid.numbers, used, options)
    source, distinct = reading.source, {text for own in texts for text in own}
    is_double = any(len(_marks(text) or ()) > 1 for text in distinct)
    written = {text: _marks(text, is_double=is_double) for text in distinct}
    known = _vocabulary({mark for own in written.values() for mark in own or ()}, reading)
    read: dict[str, list[str]] = {
        text: [one for mark in own for one in known[mark] or [""]]
        for text, own in written.items()
        if own is not None and known.keys() >= set(own)
    }
    for row, own in zip(table.rows, texts, strict=True):
        for number, text in zip(grid.numbers, own, strict=True):
            if text not in read:
                reading.fault(row.line, "invalid_result", _no_result(number, text))
    if reading.faults:
        return reading
    pairs = list(combinations(range(len(texts)), 2))
    is_half = not any(texts[one][other] for one, other in pairs) or not any(
        texts[other][one] for one, other in pairs
    )
    legs, scores = max(map(len, read.values())), [list[str]() for _ in texts]
    for one, other in pairs:
        ours, theirs = read[texts[one][other]], read[texts[other][one]]
        if is_half:
            ours = ours or [marks.OPPOSITE[mark] for mark in theirs]
            theirs = [marks.OPPOSITE[mark] for mark in ours]
        results = _results(ours, theirs, legs)
        if not results:
            disagreement(reading, one, texts[one][other], other, texts[other][one])
        for result in results:
            source.add(one, other, result, table.rows[one].line, setting=_NO_COLORS)
        scores[one] += ours
        scores[other] += theirs
    if "x" in {mark for own in written.values() for mark in own or ()} and known["x"]:
        _check_crosses(reading, table)
    source.is_round_robin = True
    source.notes += [SourceNote(ONE_HALF)] * is_half
    reading.differing = table.differing([Score([*own, ""]) for own in scores])
    return reading


def _check_crosses(reading: Reading, table: PlayerRows) -> None:
    if "points" not in table.columns:
        message = phrase(
            "An X in the grid may be a draw or a game that was not played, and there are no totals "
            "to tell. Write ½ for a draw, and leave the others empty."
        )
        reading.fault(table.rows[0].line, "invalid_result", message)


def _results(ours: Sequence[str], theirs: Sequence[str], legs: int) -> list[str]:
    """Some grids put each player's game with White first, so the other order may be the one."""
    own, other = ([*one, *[""] * (legs - len(one))] for one in (ours, theirs))
    readings = [list(map(marks.result_of, own, order)) for order in (other, other[::-1])]
    return min(
        ([result for result in reading if result] for reading in readings if all(reading)),
        key=lambda reading: sum(result in ("0-0", "1/2-0", "0-1/2") for result in reading),
        default=[],
    )


GRID = Layout(recognise, read)
