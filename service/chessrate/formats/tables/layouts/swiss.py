"""A Swiss cross table: a row for each player, and a column for each round."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice, product

from chessrate.core import marks
from chessrate.core.errors import MAX_FAULTS, quote
from chessrate.core.source import ABSENT, ReadOptions, Setting, SourceNote
from chessrate.core.words import phrase, plural, sentences
from chessrate.core.working import Notice
from chessrate.formats.findings import MATCH_SCORES, NO_NAME, too_many
from chessrate.formats.tables.blocks import Block
from chessrate.formats.tables.layouts.round_cells import (
    RoundCell,
    bye_kind,
    is_no_game,
    last_points,
    read_cell,
)
from chessrate.formats.tables.layouts.round_columns import Rounds, find_rounds
from chessrate.formats.tables.reading import Layout, Reading, spreadsheet_hint, unclear_scoring
from chessrate.formats.tables.standings import Score, columns_in, disagreement

COLORS_UNCLEAR = Notice(
    "file_colors_unclear",
    "assumption",
    "It is unclear which of the letters {letters} is White, so colours were left out.",
)
WITHOUT_COLOR = Notice(
    "file_games_without_color",
    "assumption",
    "Some games have a result but, unlike the others, no colours: {games} in all. They may be "
    "forfeits, but were rated as played. If so, write + and - for their results.",
)

_NO_GAME = RoundCell(None)
# By whether a game has colours, and whether it ended 0-0, which beside signs is no forfeit.
_SETTINGS = {
    (has_colors, is_nil): Setting(has_colors=has_colors, rated=is_nil or None)
    for has_colors, is_nil in product((True, False), repeat=2)
}


class _CrossTable:
    """Each list has an item for every row, and in that one for every round."""

    def __init__(self, rounds: Rounds, options: ReadOptions) -> None:
        self._table, self._rounds, self._options = rounds.table.whole(options), rounds, options
        rows, numberings = self._table.rows, self._table.numberings()
        if len(rows) * len(rounds.spans) > 4 * options.games:
            raise too_many("games", options.games, None)
        self._numbers = numberings[min(rounds.numbering, len(numberings) - 1)]
        self._places: dict[int | None, int] = {one: at for at, one in enumerate(self._numbers)}
        self._texts = [list(map(row.joined, rounds.spans.values())) for row in rows]
        read = {text: read_cell(text, rounds.order) for text in {*chain(*self._texts)}}
        self._unread = {text for text, cell in read.items() if cell is None}
        self._cells = [[read[text] or _NO_GAME for text in own] for own in self._texts]
        # -1 or a bare 2 may be read as an opponent, but is a bye if nobody answers.
        bare = (
            text
            for text, one in read.items()
            if one and not one.color and (one.opponent == 1 or not one.mark)
        )
        for at, round, _ in self._where({*filter(is_no_game, bare)}):
            if not self._is_mirrored(at, round):
                self._cells[at][round] = _NO_GAME
        self._games = [cell for own in self._cells for cell in own if cell.opponent]
        self._written = Counter([cell.mark for cell in self._games])

    def _where(self, texts: set[str]) -> Iterator[tuple[int, int, str]]:
        for at, own in enumerate(self._texts):
            if not texts.isdisjoint(own):
                yield from ((at, round, text) for round, text in enumerate(own) if text in texts)

    def _is_mirrored(self, at: int, round: int) -> bool:
        theirs = self._places.get(self._cells[at][round].opponent, at)
        return theirs != at and self._cells[theirs][round].opponent == self._numbers[at]

    def readings(self) -> Iterator[Reading]:
        points = {mark: marks.points_of(mark) or 0 for mark in self._written}
        high = sum(times for mark, times in self._written.items() if points[mark] > 1)
        # A single slip must be reported as one, and not as another way of scoring.
        is_usual = 10 * high <= max(0, len(self._games) - 10)
        used = columns_in(self._rounds.spans.values())
        for scoring in ["usual"] if is_usual else ["running", marks.scoring_of({*points.values()})]:
            reading = self._table.start(self._numbers, used, self._options)
            if scoring is None and {*points.values()} <= {0, 1, 2}:
                reading.fault(reading.rows[0].line, "invalid_result", unclear_scoring())
            self._check_cells(reading)
            if not reading.faults:
                self._add_games(reading, self._marks(scoring or "usual"))
            reading.source.notes += [SourceNote(MATCH_SCORES)] * (scoring == "two games")
            yield reading

    def _check_cells(self, reading: Reading) -> None:
        for at, round, text in islice(self._where(self._unread), MAX_FAULTS):
            found = phrase(
                "In round {round}, {text} is not an opponent's number with a result, as in 21b½ or "
                "W21.",
                round=[*self._rounds.spans][round],
                text=quote(text),
            )
            reading.fault(
                reading.rows[at].line, "invalid_result", sentences(found, spreadsheet_hint(text))
            )
        missing = {cell.opponent or 0 for cell in self._games} - {*self._numbers}
        if missing and not any(fault.message is NO_NAME for fault in reading.faults):
            message = plural(
                "The table names {count} opponent who has no row: no. {first}. Check that number, "
                "or save the whole table.",
                "The table names {count} opponents who have no row, from no. {first} on. It may be "
                "cut to its top rows; save the whole table.",
                "count",
                count=len(missing),
                first=min(missing),
            )
            reading.fault(None, "contradiction", message)

    def _signs(self) -> dict[str, str]:
        """Beside 1 and 0, or W and L, a sign is a forfeit. Only the whole table can tell."""
        written = self._written
        # Papi and Vega put the sign first, and have others for a forfeit.
        are_played = not written.keys() & {"1", "0", "w", "l", "1.0", "3"} and (
            self._rounds.order[0] == "m" or "=" in written or written["+"] + written["-"] > 4
        )
        return marks.LETTER_MARKS | (marks.SIGNS_AS_PLAYED if are_played else {})

    def _marks(self, scoring: str) -> list[list[str]]:
        """A cell has one mark for each of its games."""
        signs, by_points = self._signs(), marks.SCORINGS.get(scoring, marks.SCORINGS["usual"])
        found: list[list[str]] = []
        for texts, cells in zip(self._texts, self._cells, strict=True):
            total = 0.0
            found.append([])
            for text, cell in zip(texts, cells, strict=True):
                points = marks.points_of(cell.mark) if cell.opponent else last_points(text)
                if scoring == "running" and points is not None:
                    points, total = points - total, max(points, total)
                mark = (
                    signs.get(cell.mark, cell.mark)
                    if points is None
                    else by_points.get(points, "?")
                )
                mark = marks.AS_FORFEIT.get(mark, mark) if cell.is_forfeit else mark
                found[-1].append(mark if cell.opponent else "")
        return found

    def _add_games(self, reading: Reading, found: Sequence[Sequence[str]]) -> None:
        source, rows = reading.source, reading.rows
        letters = {cell.color for cell in self._games} - {""}
        white, byes, colorless = marks.white_letter(letters), [0] * len(rows), 0
        for (round, number), at in product(enumerate(self._rounds.spans), range(len(rows))):
            cell, text, line = self._cells[at][round], self._texts[at][round], rows[at].line
            if not cell.opponent:
                if text:
                    setting = Setting(bye=bye_kind(text))
                    source.add(at, ABSENT, "bye", line, round=number, setting=setting)
                    byes[at] += 1
                continue
            theirs = self._places[cell.opponent]
            color, own = self._cells[theirs][round].color, found[at][round]
            results = marks.results_of(own, found[theirs][round])
            is_agreed = results and not (cell.color == color != "" and own in ("1", "=", "0"))
            has_colors = bool(white) and (cell.color == white) != (color == white) and not own[1:]
            if not self._is_mirrored(at, round) or (not is_agreed and at < theirs):
                disagreement(reading, at, text, theirs, self._texts[theirs][round])
            elif cell.color == white if has_colors else at < theirs:
                colorless += not has_colors and own in ("1", "0")
                for result in results:
                    setting = _SETTINGS[has_colors, result == "0-0"]
                    source.add(at, theirs, result, line, round=number, setting=setting)
        if letters and not white:
            source.notes.append(SourceNote(COLORS_UNCLEAR, {"letters": sorted(letters)[:6]}))
        elif white and colorless:
            source.notes.append(SourceNote(WITHOUT_COLOR, {"games": colorless}))
        reading.differing = self._table.differing(list(map(Score, found, byes)))


def read(_: Block, rounds: Rounds, options: ReadOptions) -> Iterator[Reading]:
    return _CrossTable(rounds, options).readings()


SWISS = Layout(find_rounds, read)
