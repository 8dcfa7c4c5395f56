"""A Swiss cross table. It is known by its cells: in each round, two rows name each other."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from chessrate.core import marks
from chessrate.core.errors import Fault, quote
from chessrate.core.names import name_key
from chessrate.core.source import ABSENT, ReadOptions, Setting, SourceNote
from chessrate.core.words import phrase, plural, sentences
from chessrate.core.working import Notice
from chessrate.formats.findings import MATCH_SCORES, too_many
from chessrate.formats.roles import round_of
from chessrate.formats.tables.blocks import Block, Row, column_of
from chessrate.formats.tables.contents import is_whole_number, mostly
from chessrate.formats.tables.layouts.round_cells import (
    ORDERS,
    RoundCell,
    bye_kind,
    is_no_game,
    last_points,
    read_cell,
)
from chessrate.formats.tables.reading import Layout, Reading, spreadsheet_hint, unclear_scoring
from chessrate.formats.tables.standings import PlayerRows, Score, disagreement, player_rows

COLORS_UNCLEAR = Notice(
    "file_colors_unclear",
    "assumption",
    "It is unclear which of the letters {letters} is White, so colours were left out.",
)

_SAMPLE = 40
_MOST_ROUNDS = 200
_NUMBER = re.compile(r"(?<![0-9.,])[0-9]{1,5}(?![0-9]|[.,][0-9])")
_NAMED = re.compile(r"([-+=½01.,/ ]*+)(.*?) ?(\(?\b[wbs]\b\)?)? ?([-+=½]|(?<= )[01.,/25]+)?")
# A round's columns, counted from the one with the opponent.
_SPANS = (0, 1), (0, 2), (0, 3), (-1, 1), (-1, 2), (-2, 1)


class Rounds(NamedTuple):
    table: PlayerRows
    numbering: int
    spans: Mapping[int, slice]
    order: str


def _text(row: Row, span: slice) -> str:
    return " ".join(filter(None, row.cells[span]))


def _by_number(table: PlayerRows) -> None:
    """Where the cells name the opponents, puts their rows' numbers in place of the names."""
    names = column_of(table.rows, table.columns["name"])
    numbers = dict(zip(map(name_key, names), table.numberings()[0], strict=True))

    def numbered(text: str) -> str:
        found = _NAMED.fullmatch(text[:80])
        if not found or not (number := numbers.get(name_key(found[2]))):
            return text
        return f"{number} {found[3] or ''} {found[1] or found[4] or ''}".strip()

    for at in table.free[:_MOST_ROUNDS]:
        if mostly(
            lambda text: len(text) > 3 and numbered(text) != text,
            column_of(table.rows[:9], at),
            0.5,
        ):
            table.rows = [
                Row(line, [numbered(cell) if own == at else cell for own, cell in enumerate(cells)])
                for line, cells in table.rows
            ]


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


def _confirmation(rows: Mapping[int, Row], spans: Sequence[slice], order: str) -> int:
    """How well the opponents' rows bear out this reading of the cells."""
    merit = 0
    for span in spans:
        for own, row in [*rows.items()][:_SAMPLE]:
            cell = read_cell(_text(row, span), order)
            if not cell or not cell.opponent or cell.opponent not in rows:
                merit += 1 if cell and cell.opponent and cell.mark else -(not cell)
            elif (
                other := read_cell(_text(rows[cell.opponent], span), order)
            ) and other.opponent == own:
                pair = [
                    marks.LETTER_MARKS.get(one.mark, marks.mark_of(one.mark))
                    for one in (cell, other)
                ]
                merit += 2 + bool(cell.mark and other.mark) + (cell.color != other.color)
                merit += 2 * bool(cell.mark and marks.result_of(*pair))
    return merit


def recognise(block: Block, _: ReadOptions) -> Rounds | Fault | None:
    if not (table := player_rows(block)):
        return None
    _by_number(table)
    numberings, header = table.numberings(), block.header
    mirrored = [_mirrored_columns(table, numbers) for numbers in numberings]
    best = max(range(len(numberings)), key=lambda at: sum(mirrored[at].values()))
    forms = {
        at: re.sub(r"[\W\d]", "", header.at(at)) for at in table.free if round_of(header.at(at))
    }
    sure = {forms[at] for at in mirrored[best] if at in forms} or {
        form
        for at, form in forms.items()
        if mostly(
            lambda text: _NUMBER.search(text) and marks.points_of(text) is None,
            column_of(table.rows[:_SAMPLE], at),
            0.5,
        )
        and not mostly(marks.two_sided, column_of(table.rows[:_SAMPLE], at), 0.5)
    }
    headed = [at for at, form in forms.items() if form in sure]
    anchors = _anchors(table, [*mirrored[best]], headed)[:_MOST_ROUNDS]
    rows = dict(zip(numberings[best], table.rows, strict=True))
    choices = [
        (spans, order)
        for before, after in _SPANS
        for spans in [[slice(at + before, at + after) for at in anchors]]
        if len(taken := [at for span in spans for at in range(span.start, span.stop)])
        == len({*taken} & {*table.free})
        for order in ORDERS
    ]
    spans, order = max(choices, key=lambda one: _confirmation(rows, one[0][:6], one[1]))
    cells = [read_cell(_text(row, span), order) for row in table.rows[:_SAMPLE] for span in spans]
    if not any(cell and (cell.opponent or 0) > 1 and (cell.mark or cell.color) for cell in cells):
        return None
    headings = [next(filter(None, map(round_of, header.cells[span])), None) for span in spans]
    is_counted = all(headings) and len(set(headings)) == len(headings)
    rounds = [one or 0 for one in headings] if is_counted else range(1, len(spans) + 1)
    return Rounds(table, best, dict(sorted(zip(rounds, spans, strict=True))), order)


def _anchors(table: PlayerRows, mirrored: Sequence[int], headed: Sequence[int]) -> list[int]:
    """The columns with the opponents. Bare numbers, such as places, may mirror by chance."""
    bare = {at for at in mirrored if mostly(is_whole_number, column_of(table.rows, at), 1)}
    if set(mirrored) - bare:
        mirrored = [at for at in mirrored if at not in bare or at in headed]
    # A heading may stand over the colour or the result, to the left of the opponent.
    is_shifted = mirrored and not set(mirrored) & set(headed)
    return sorted({*mirrored, *(() if is_shifted else headed)})


class _Cells:
    """Every row's cell in every round, with its marks: one for each game."""

    def __init__(self, table: PlayerRows, rounds: Rounds, numbers: Sequence[int]) -> None:
        self.texts = [[_text(row, span) for span in rounds.spans.values()] for row in table.rows]
        self.places = {number: at for at, number in enumerate(numbers)}
        self.cells = [[read_cell(text, rounds.order) for text in own] for own in self.texts]
        for number, texts, own in zip(numbers, self.texts, self.cells, strict=True):
            for at, cell in enumerate(own):
                # -1 and 1.5 may be read as an opponent, but are a bye if nobody answers.
                other = self.other(cell, at)
                is_alone = (
                    cell
                    and cell.opponent
                    and not cell.color
                    and (not other or other.opponent != number or cell.opponent == number)
                )
                if (
                    is_alone
                    and is_no_game(texts[at])
                    and cell
                    and (cell.opponent == 1 or not cell.mark)
                ):
                    own[at] = RoundCell(None)
        self.games = [cell for own in self.cells for cell in own if cell and cell.opponent]

    def other(self, cell: RoundCell | None, round: int) -> RoundCell | None:
        place = self.places.get(cell.opponent) if cell and cell.opponent else None
        return None if place is None else self.cells[place][round]

    def marks_by(self, scoring: str) -> list[list[str]]:
        written = Counter(cell.mark for cell in self.games)
        signs = written["+"] + written["-"]
        # Beside 1 and 0, or W and L, a sign is a forfeit. Only the whole table can tell.
        are_played = not written.keys() & {"1", "0", "w", "l", "1.0", "3"} and (
            "=" in written or "<" in written or signs > 4 or self._signs_lead()
        )
        found = []
        for texts, own in zip(self.texts, self.cells, strict=True):
            total, row = 0.0, []
            for text, cell in zip(texts, own, strict=True):
                mark = cell.mark if cell and cell.opponent else ""
                points = marks.points_of(mark)
                if (
                    scoring == "running"
                    and (now := last_points(text) if not (cell and cell.opponent) else points)
                    is not None
                ):
                    points, total = (now - total if mark else None), max(now, total)
                if points is not None:
                    mark = marks.SCORINGS.get(scoring, marks.SCORINGS["usual"]).get(points, "?")
                elif are_played and mark in marks.SIGNS_AS_PLAYED:
                    mark = marks.SIGNS_AS_PLAYED[mark]
                mark = marks.LETTER_MARKS.get(mark, mark)
                row.append(marks.AS_FORFEIT.get(mark, mark) if cell and cell.is_forfeit else mark)
            found.append(row)
        return found

    def _signs_lead(self) -> bool:
        """Papi and Vega put the sign first, and have others for a forfeit."""
        return any(re.match(r"\+ ?\w{2}", text) for own in self.texts[:_SAMPLE] for text in own)


def read(_: Block, rounds: Rounds, options: ReadOptions) -> Iterator[Reading]:
    table = rounds.table.whole(options)
    if len(table.rows) * len(rounds.spans) > 4 * options.games:
        raise too_many("games", options.games, None)
    numberings = table.numberings()
    numbers = numberings[min(rounds.numbering, len(numberings) - 1)]
    cells = _Cells(table, rounds, numbers)
    counts = Counter(marks.points_of(cell.mark) for cell in cells.games)
    points = {one for one in counts if one is not None}
    # A single slip must be reported as one, and not as another way of scoring.
    is_usual = 10 * sum(counts[one] for one in points if one > 1) <= len(cells.games) - 10
    scorings = (
        ["usual"]
        if is_usual or max(points, default=0) <= 1
        else ["running", marks.scoring_of(points)]
    )
    used = {at for span in rounds.spans.values() for at in range(span.start, span.stop)}
    for scoring in scorings:
        reading = table.start(numbers, used, options)
        if scoring is None and points <= {0, 1, 2}:
            reading.fault(table.rows[0].line, "invalid_result", unclear_scoring())
        elif _is_readable(reading, cells, rounds):
            _join(reading, table, cells, rounds, cells.marks_by(scoring or "usual"))
        reading.source.notes += [SourceNote(MATCH_SCORES)] * (scoring == "two games")
        yield reading


def _is_readable(reading: Reading, cells: _Cells, rounds: Rounds) -> bool:
    for row, texts, own in zip(reading.rows, cells.texts, cells.cells, strict=True):
        for number, text, cell in zip(rounds.spans, texts, own, strict=True):
            if cell is None:
                found = phrase(
                    "In round {round}, {text} is not an opponent's number with a result, as in "
                    "21b½ or W21.",
                    round=number,
                    text=quote(text),
                )
                reading.fault(row.line, "invalid_result", sentences(found, spreadsheet_hint(text)))
    if missing := {cell.opponent or 0 for cell in cells.games} - cells.places.keys():
        message = plural(
            "The table names {count} opponent who has no row: no. {first}. Check that number, or "
            "save the whole table.",
            "The table names {count} opponents who have no row, from no. {first} on. It may be "
            "cut to its top rows; save the whole table.",
            "count",
            count=len(missing),
            first=min(missing),
        )
        reading.fault(None, "contradiction", message)
    return not reading.faults


def _join(
    reading: Reading,
    table: PlayerRows,
    cells: _Cells,
    rounds: Rounds,
    found: Sequence[Sequence[str]],
) -> None:
    source, letters = reading.source, {cell.color for cell in cells.games} - {""}
    white = marks.white_letter(letters)
    if letters and not white:
        source.notes.append(SourceNote(COLORS_UNCLEAR, {"letters": sorted(letters)[:6]}))
    for round, number in enumerate(rounds.spans):
        for at, row in enumerate(table.rows):
            cell, text = cells.cells[at][round], cells.texts[at][round]
            if not cell or not cell.opponent:
                if text:
                    source.add(
                        at,
                        ABSENT,
                        "bye",
                        row.line,
                        round=number,
                        setting=Setting(bye=bye_kind(text)),
                    )
                continue
            theirs, other = cells.places[cell.opponent], cells.other(cell, round) or RoundCell(None)
            results = _results(found[at][round], found[theirs][round])
            is_one_color = cell.color == other.color != "" and found[at][round] in ("1", "=", "0")
            is_mirrored = theirs != at and cells.places.get(other.opponent or 0) == at
            has_colors = bool(white) and (cell.color == white) != (other.color == white)
            if not is_mirrored or ((not results or is_one_color) and at < theirs):
                pair = table.rows[theirs], cells.texts[theirs][round]
                disagreement(reading, (row, text), pair, source.entrants[at].name)
            elif cell.color == white if has_colors else at < theirs:
                for result in results:
                    setting = Setting(
                        has_colors=has_colors and not results[1:], rated=result == "0-0" or None
                    )
                    source.add(at, theirs, result, row.line, round=number, setting=setting)
    byes = [
        sum(bool(text and cell and not cell.opponent) for text, cell in zip(*own, strict=True))
        for own in zip(cells.texts, cells.cells, strict=True)
    ]
    reading.differing = table.differing(
        [
            Score(
                [one for mark in own for one in mark or " "], count * len(max(own, key=len) or " ")
            )
            for own, count in zip(found, byes, strict=True)
        ]
    )


def _results(own: str, other: str) -> list[str]:
    """Empty if the marks contradict each other."""
    if len(own) > 1:
        is_mirrored = sorted(other) == sorted(marks.OPPOSITE[mark] for mark in own)
        return [marks.result_of(mark, marks.OPPOSITE[mark]) or "" for mark in own if is_mirrored]
    return list(filter(None, [marks.result_of(own, other)]))


SWISS = Layout(recognise, read)
