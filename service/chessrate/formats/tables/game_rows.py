"""Reads a table with a row for each game, and tells the games from the lines between them."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import Any

from chessrate.core import marks
from chessrate.core.errors import MAX_FAULTS, quote
from chessrate.core.names import is_bye
from chessrate.core.results import CODES
from chessrate.core.source import ReadOptions, SourceNote
from chessrate.core.words import phrase, sentences
from chessrate.core.working import Notice
from chessrate.formats import dates
from chessrate.formats.containers.sheet import Batch, Cells
from chessrate.formats.findings import LONGEST_NAME, MATCH_SCORES, UNREAD_COLUMNS, wrong
from chessrate.formats.roles import is_total, what_of
from chessrate.formats.tables.blocks import Block, Row, tidy_rows
from chessrate.formats.tables.contents import is_name, result_among
from chessrate.formats.tables.details import day_heading, round_heading
from chessrate.formats.tables.game_columns import GameColumns
from chessrate.formats.tables.memo import Memo
from chessrate.formats.tables.outcomes import ODD, Outcomes
from chessrate.formats.tables.own_view import put_white_first, settle_mirrored
from chessrate.formats.tables.plan import Plan
from chessrate.formats.tables.reading import Reading, spreadsheet_hint, unclear_scoring

ROWS_SKIPPED = Notice(
    "file_rows_skipped",
    "info",
    "Rows that hold only a remark were passed over: {rows} in all, the first in line {line}.",
)
DATES_WITHOUT_YEAR = Notice(
    "file_date_unreadable",
    "warning",
    "The dates have no year, so the games were taken as undated, in the order of their rows.",
)


def read_games(block: Block, plan: Plan, options: ReadOptions) -> Iterator[Reading]:
    yield _Reader(block, plan, options).read()


class _Reader:
    def __init__(self, block: Block, plan: Plan, options: ReadOptions) -> None:
        self._block, self._plan, self._width = block, plan, len(plan.header.cells)
        self._reading = Reading(is_list=True)
        self._columns = GameColumns(block, plan, self._reading, options)
        self._outcomes = Outcomes(plan, block)
        self._columns.has_colors &= self._outcomes.scoring != "two games"
        self._results: Memo[Any, int] = Memo(self._outcomes.played, ODD)
        self._pending: list[tuple[int, Cells, int]] = []
        self._game_rows: list[Row] = []
        self._matches: list[Row] = []
        self._headers = [block.header.filled]
        # Headings and remarks cost more than games do, so they have the games' limit too.
        self._others, self._most_others = 0, max(options.games, 1000)

    def read(self) -> Reading:
        block, plan, reading, source = self._block, self._plan, self._reading, self._reading.source
        if self._outcomes.scoring is None:
            reading.fault(block.sample[0].line, "invalid_result", unclear_scoring())
            return reading
        for text in block.sheet.name, *block.sheet.above, *(row.text for row in block.lead):
            self._take_heading(text)
        if plan.is_inferred:
            self._take_match(block.header)
        for row in block.rows:
            self._look_at(row)
        self._flush()
        reading.rows = list(self._game_rows)
        for batch in block.more or ():
            if len(reading.faults) < MAX_FAULTS:
                self._take_batch(batch)
        self._columns.days.settle(reading)
        self._check_matches()
        reading.unread = [at for at in range(block.width) if at not in plan.known]
        source.notes[:0] = plan.notes + self._notes()
        source.has_national_ratings, source.has_handles = plan.is_national, plan.has_handles
        if plan.by != "color" and not reading.faults:
            settle_mirrored(reading, self._outcomes.colors, names_opponent=plan.by == "opponent")
            put_white_first(source, self._outcomes.colors)
        return reading

    def _notes(self) -> list[SourceNote]:
        reading, header = self._reading, self._block.header
        notes = [SourceNote(MATCH_SCORES)] * (self._outcomes.scoring == "two games")
        unread = [quote(cell) for at in reading.unread if re.search(r"\w", cell := header.at(at))]
        if unread and not self._plan.is_inferred:
            notes.append(SourceNote(UNREAD_COLUMNS, {"columns": ", ".join(unread[:20])}))
        first = min(reading.source.lines[:1], default=0)
        for row in reading.rows[:1]:
            days = (row.at(at) for at in reading.unread if what_of(header.at(at)) == "date")
            if "date" not in self._plan.columns and any(
                re.search(r"[0-9]\D|\D[0-9]", day) for day in days
            ):
                notes.append(SourceNote(DATES_WITHOUT_YEAR))
        if skipped := [row.line for row in reading.passed if row.line > first]:
            notes.append(SourceNote(ROWS_SKIPPED, {"rows": len(skipped), "line": skipped[0]}))
        return notes

    def _take_batch(self, batch: Batch) -> None:
        """In a long list, a row with two names and a played game needs no closer look."""
        names, own = self._plan.names, [*self._outcomes.columns.values()]
        if columns := batch.columns(self._width):
            parts = [columns[at] for at in own]
            keys: Sequence[Any] = list(zip(*parts, strict=True)) if own[1:] else parts[0]
            results = bytes(self._results.column(keys, batch.lines, self._reading))
            if ODD not in results and all(all(columns[at]) for at in names):
                return self._add(batch.lines, columns, results)
        key_of = itemgetter(*own)
        for line, cells in batch.rows():
            is_full = len(cells) == self._width and cells[names[0]] and cells[names[1]]
            if is_full and (code := self._results.one(key_of(cells))) != ODD:
                self._pending.append((line, cells, code))
            else:
                for row in tidy_rows(Batch([line], [cells])):
                    self._look_at(row)
        self._game_rows.clear()
        return self._flush()

    def _look_at(self, row: Row) -> None:
        names = [row.at(at) for at in self._plan.names]
        results = self._outcomes.read(self._outcomes.key(row))
        is_finished = bool(results) and results[0] != "*" and not self._is_lettered_header(row)
        if not (is_finished and all(names)) and self._take_other(row, is_finished=is_finished):
            self._others += 1
            if self._others > self._most_others:
                message = phrase(
                    "The file has more than {limit:,} rows that are no games. Remove them.",
                    limit=self._most_others,
                )
                raise wrong(row.line, "too_many", message)
        elif self._fits(row):
            is_unread = not results or self._outcomes.doubt(row)
            if is_unread and not any(name and is_bye(name) for name in names):
                self._no_result(row)
            cells = [*row.cells[: self._width], *[""] * (self._width - len(row.cells))]
            if self._outcomes.is_bye(row) and not is_bye(names[1]):
                cells[self._plan.names[1]] = ""
            self._pending += [(row.line, cells, CODES[result]) for result in results or ["bye"]]
            self._game_rows.append(row)

    def _is_lettered_header(self, row: Row) -> bool:
        """A letter above results in figures is a heading, though elsewhere it may be a result."""
        if self._has_started or not self._plan.is_inferred:
            return False
        text, *below = map(self._outcomes.written, [row, *self._block.sample[1:]])
        return (
            len(text) == 1 and text.isalpha() and bool(below) and not any(map(str.isalpha, below))
        )

    @property
    def _has_started(self) -> bool:
        return bool(self._pending or self._reading.source.lines)

    def _take_other(self, row: Row, *, is_finished: bool) -> bool:
        """Whether the row is a heading, a match's teams, a total or a remark."""
        text, filled, names = row.text, row.filled, [row.at(at) for at in self._plan.names]
        is_sum = any(map(is_total, filled[:2]))
        if filled in self._headers or (is_sum and self._matches):
            return True
        if not is_sum and self._take_match(row):
            return True
        is_pairing = all(map(is_name, names)) and filled[2:] and not any(map(round_heading, names))
        is_dated = any(names) and dates.is_date(row.at(self._plan.columns.get("date")))
        is_line = not (is_finished or is_dated or is_pairing or result_among(row.cells))
        if is_line and (self._take_heading(text) or text.startswith("#")):
            return True
        is_lone_name = len(row.cells) >= self._width and len(text.split()) < 5 and ":" not in text
        is_remark = not any(names) or not (filled[1:] or (is_lone_name and self._has_started))
        # Above the first game may stand titles, or a header in an unknown language.
        has_figures = filled[2:] and any(
            re.search("[0-9½*]", one) for one in filled if len(one) < 12
        )
        is_title = self._plan.is_inferred and not (self._has_started or is_finished or has_figures)
        # The audit refuses a row whose result has slipped into another column.
        is_shifted = not self._outcomes.written(row) and result_among(row.cells)
        self._headers += [filled] * bool(is_title and filled[2:] and len(self._headers) < 9)
        if is_passed := bool(is_sum or is_remark or is_title or is_shifted):
            self._reading.passed.append(row)
        return is_passed

    def _take_match(self, row: Row) -> bool:
        """A match's row has the teams where the players stand, with their score or without one."""
        plan, text = self._plan, self._outcomes.written(row)
        teams = [row.at(at)[:LONGEST_NAME] for at in plan.names]
        if not all(teams) or any(map(round_heading, teams)) or self._outcomes.scoring != "usual":
            return False
        is_apart = "board" in plan.columns and not re.search("[0-9]", row.at(plan.columns["board"]))
        has_score = sum(marks.scores_of(text) or ()) > 2 - is_apart
        is_blank = plan.is_inferred and is_apart and not re.search(r"[^\W0]|½", text)
        if not (has_score or is_blank) or (self._has_started and not self._matches):
            return False
        self._flush()
        self._matches.append(row)
        self._reading.is_team_match, self._columns.teams = True, teams
        self._columns.has_colors &= not plan.is_inferred
        return True

    def _check_matches(self) -> None:
        """A row that names a player is a game with a slip in its result, and no match."""
        names = {one.name for one in self._reading.source.entrants} if self._matches else set()
        for row in self._matches:
            if names.intersection(map(row.at, self._plan.names)):
                self._no_result(row)

    def _take_heading(self, text: str) -> bool:
        number, day = round_heading(text) or (None, day_heading(text))
        if number is None and day is None:
            return False
        self._flush()
        self._columns.round = self._columns.round if number is None else number
        self._columns.day = self._columns.day_codes.one(day) if day else 0
        return True

    def _fits(self, row: Row) -> bool:
        needed = max(*self._plan.names, self._outcomes.main)
        is_short = len(row.cells) <= needed and not any(map(is_bye, row.filled))
        if is_odd := is_short or any(row.cells[self._width :]):
            message = phrase(
                "The row's cells number {count}, and the header's {width}. Put quotation marks "
                "around a cell that holds the separator, and remove rows that are no games.",
                count=len(row.cells),
                width=self._width,
            )
            self._reading.fault(row.line, "invalid_line", message)
        return not is_odd

    def _no_result(self, row: Row) -> None:
        at, text = self._outcomes.main, self._outcomes.written(row)
        found = phrase(
            "Column {column} ({heading}) holds {text}, which is no result.",
            column=at + 1,
            heading=quote(self._plan.header.at(at)),
            text=quote(text),
        )
        advice = phrase("Use 1-0, 0-1, 1/2-1/2, +/-, -/+, * or White's score: 1, 0.5 or 0.")
        message = sentences(found, spreadsheet_hint(text), advice)
        if remark := self._outcomes.doubt(row):
            message = phrase(
                "{text} may change what the row's result means. Correct or remove it. A forfeit is "
                "written +/- or -/+, and a game that does not count *.",
                text=quote(remark),
            )
        self._reading.fault(row.line, "invalid_result", message)

    def _add(self, lines: Sequence[int], columns: Sequence[Cells], results: bytes) -> None:
        self._columns.add(lines, columns, results)
        self._outcomes.keep_colors(columns)

    def _flush(self) -> None:
        if not self._pending:
            return
        lines, rows, results = zip(*self._pending, strict=True)
        self._pending.clear()
        source, columns = self._reading.source, list(zip(*rows, strict=True))
        start = len(source.results)
        self._add(lines, columns, bytes(results))
        for side, place in enumerate(self._plan.names):
            for at, name in enumerate(columns[place], start):
                if name and _is_bye(name[:30]):
                    self._columns.mark_bye(at, name, side)
        # The two games of a match share their line, and are no copies.
        if self._outcomes.scoring == "two games":
            source.marks[start:] = map(str, range(start, len(source.results)))


_is_bye = lru_cache(maxsize=1 << 15)(is_bye)
