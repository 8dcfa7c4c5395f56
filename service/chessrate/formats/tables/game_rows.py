"""Reads a table with a row for each game, some hundred rows at a time."""

import re
from array import array
from collections.abc import Sequence
from itertools import islice, repeat
from typing import Any

from chessrate.core import marks
from chessrate.core.errors import MAX_FAULTS, quote
from chessrate.core.names import is_bye
from chessrate.core.results import BY_CODE, CODES, PLAYED, SIDES
from chessrate.core.source import ABSENT, ByeKind, ReadOptions, Setting, SourceNote, put
from chessrate.core.time_control import read_time_control
from chessrate.core.words import phrase, sentences
from chessrate.core.working import Notice
from chessrate.formats import dates
from chessrate.formats.cells import read_round
from chessrate.formats.containers.sheet import Cells
from chessrate.formats.findings import LONGEST_NAME, MATCH_SCORES, UNREAD_COLUMNS, too_many, wrong
from chessrate.formats.tables.blocks import Block, Row, column_of, is_header, tidy, tidy_rows
from chessrate.formats.tables.contents import is_name, is_whole_number, result_among
from chessrate.formats.tables.details import day_heading, round_heading
from chessrate.formats.tables.game_columns import BadCellError, Days, Memo
from chessrate.formats.tables.game_players import GamePlayers
from chessrate.formats.tables.outcomes import SWITCHES, Outcomes
from chessrate.formats.tables.own_view import put_white_first, settle_mirrored
from chessrate.formats.tables.plan import Plan
from chessrate.formats.tables.reading import Reading, spreadsheet_hint, unclear_scoring

ROWS_SKIPPED = Notice(
    "file_rows_skipped",
    "info",
    "Rows that hold only a remark were passed over: {rows} in all, the first in line {line}.",
)

_ODD = 255
_TOTAL = re.compile(r"(?:totals?|summe|gesamt|toplam|totaal|average|avg|schnitt|ø)\W*", re.I)
_TEAM_BOARD = re.compile(r"[0-9]{1,3}[.,]([0-9]{1,2})")
_OF_A_SETTING = "event", "section", "time_control", "rated"


def read_games(block: Block, plan: Plan, options: ReadOptions) -> Reading:
    return _Reader(block, plan, options).read()


class _Reader:
    def __init__(self, block: Block, plan: Plan, options: ReadOptions) -> None:
        self._block, self._plan, self._options = block, plan, options
        self._reading = Reading(is_list=True)
        self._source, self._width = self._reading.source, len(plan.header.cells)
        self._players = GamePlayers(block, plan, self._reading, options)
        self._outcomes = Outcomes(plan, block.sample)
        self._results: Memo[Any, int] = Memo(self._plain_result, _ODD)
        self._days = Days(plan.columns.get("date"), block.header.at(plan.columns.get("date")))
        self._day_codes = Memo(self._days.code, 0)
        self._times: Memo[str, int] = Memo(
            lambda text: ABSENT if (found := dates.time_of_day(text)) is None else found, ABSENT
        )
        self._rounds: Memo[str, int] = Memo(
            lambda text: ABSENT if (found := read_round(text.strip())) is None else found, ABSENT
        )
        self._settings: Memo[Any, int] = Memo(self._setting, 0)
        clocks = (plan.columns.get(what) for what in ("time", "date"))
        self._clock = next(
            (
                at
                for at in clocks
                if at is not None and any(map(dates.time_of_day, column_of(block.sample, at)))
            ),
            None,
        )
        self._has_subrounds = any(
            text and not text.isdigit()
            for text in column_of(block.rows, plan.columns.get("round", block.width))
        )
        self._round, self._day, self._teams = ABSENT, 0, ("", "")
        self._pending: list[tuple[int, Cells, int]] = []
        self._game_rows: list[Row] = []
        self._others = 0
        self._colors: list[str] = []

    def read(self) -> Reading:
        block, plan, reading, source = self._block, self._plan, self._reading, self._source
        if self._outcomes.scoring is None:
            reading.fault(block.sample[0].line, "invalid_result", unclear_scoring())
            return reading
        for text in block.sheet.name, *block.sheet.above, *(row.text for row in block.lead):
            self._heading(text)
        if plan.is_inferred:
            self._start_match(block.header)
        self._examine(block.rows)
        reading.rows = self._game_rows[:500]
        for lines, rows in block.more or ():
            if len(reading.faults) < MAX_FAULTS and not self._take_plain(lines, rows):
                self._examine_odd(lines, rows)
        self._days.settle(reading)
        reading.unread = [at for at in range(block.width) if at not in plan.known]
        source.notes[:0] = plan.notes + self._notes()
        source.has_national_ratings, source.has_handles = plan.is_national, plan.has_handles
        if plan.by != "color" and not reading.faults:
            settle_mirrored(reading, self._colors, names_opponent=plan.by == "opponent")
            put_white_first(source, self._colors)
        return reading

    def _notes(self) -> list[SourceNote]:
        reading, header = self._reading, self._block.header
        notes = [SourceNote(MATCH_SCORES)] * (self._outcomes.scoring == "two games")
        unread = [quote(cell) for at in reading.unread if re.search(r"\w", cell := header.at(at))]
        if unread and not self._plan.is_inferred:
            notes.append(SourceNote(UNREAD_COLUMNS, {"columns": ", ".join(unread[:20])}))
        first = self._source.lines[0] if self._source.lines else 0
        if skipped := [row.line for row in reading.passed if row.line > first]:
            notes.append(SourceNote(ROWS_SKIPPED, {"rows": len(skipped), "line": skipped[0]}))
        return notes

    def _plain_result(self, key: Any) -> int:
        found = self._outcomes.read(key if len(self._outcomes.columns) > 1 else [key])
        return CODES[found[0]] if len(found) == 1 and CODES[found[0]] < PLAYED else _ODD

    def _take_plain(self, lines: Sequence[int], rows: Sequence[Cells]) -> bool:
        """Rows that are all played games with two names need no closer look."""
        if set(map(len, rows)) != {self._width}:
            return False
        columns = list(zip(*rows, strict=True))
        own = [columns[at] for at in self._outcomes.columns.values()]
        results = bytes(
            map(self._results.__getitem__, zip(*own, strict=True) if own[1:] else own[0])
        )
        if _ODD in results or not all(all(columns[at]) for at in self._plan.names):
            return False
        self._add(lines, columns, results)
        return True

    def _examine_odd(self, lines: Sequence[int], rows: Sequence[Cells]) -> None:
        (first, second), own = self._plan.names, [*self._outcomes.columns.values()]
        for line, cells in zip(lines, rows, strict=True):
            if len(cells) == self._width and cells[first] and cells[second]:
                code = self._results[tuple(cells[at] for at in own) if own[1:] else cells[own[0]]]
                if code != _ODD:
                    self._pending.append((line, cells, code))
                    continue
            for row in tidy_rows(([line], [cells])):
                self._look_at(row)
        self._game_rows.clear()
        self._flush()

    def _examine(self, rows: Sequence[Row]) -> None:
        for row in rows:
            self._look_at(row)
        self._flush()

    def _look_at(self, row: Row) -> None:
        names = [row.at(at) for at in self._plan.names]
        results = self._outcomes.read(self._outcomes.key(row))
        is_finished = bool(results) and results[0] != "*"
        if any(map(_TOTAL.fullmatch, row.filled[:2])) and not (all(names) and is_finished):
            self._reading.passed += [row] * (not self._reading.is_team_match)
            return
        if not (is_finished and all(names)) and self._is_no_game(
            row, names, is_finished=is_finished
        ):
            self._others += 1
            # Headings and remarks cost more than games do, so they have the games' limit too.
            if self._others > (limit := max(self._options.games, 1000)):
                message = phrase(
                    "The file has more than {limit:,} rows that are no games. Remove them.",
                    limit=limit,
                )
                raise wrong(row.line, "too_many", message)
        elif self._fits(row, names):
            if not results and not any(name and is_bye(name) for name in names):
                self._no_result(row)
            cells = [*row.cells[: self._width], *[""] * (self._width - len(row.cells))]
            self._pending += [(row.line, cells, CODES[result]) for result in results or ["bye"]]
            self._game_rows.append(row)

    def _is_no_game(self, row: Row, names: Sequence[str], *, is_finished: bool) -> bool:
        """Takes a heading, a match's teams, or a remark."""
        text, plan = row.text, self._plan
        if row.filled == self._block.header.filled or self._start_match(row):
            return True
        is_full = all(names) and len(row.filled) > 2 and all(map(is_name, names))
        is_dated = (
            "date" in plan.columns and any(names) and dates.is_date(row.at(plan.columns["date"]))
        )
        if not (is_finished or is_dated or result_among(row.cells)):
            is_heading = not is_full or round_heading(names[0]) or round_heading(names[1])
            if text.startswith("#") or (is_heading and self._heading(text)):
                return True
        has_started = bool(self._pending or self._source.lines)
        is_entry = len(row.cells) >= self._width and len(text.split()) < 5 and ":" not in text
        is_remark = not any(names) or (len(row.filled) == 1 and not (is_entry and has_started))
        # Above the first game stand titles, or a header in an unknown language.
        is_title = (
            plan.is_inferred
            and not (has_started or is_finished)
            and not any(
                re.search(r"[0-9½*]", cell)
                for cell in row.filled
                if len(cell) < 12 and row.filled[2:]
            )
        )
        if is_remark or is_title:
            self._reading.passed.append(row)
        return is_remark or is_title

    def _start_match(self, row: Row) -> bool:
        """A match's row has the teams where the players stand, with their score or without one."""
        plan, names = self._plan, [row.at(at) for at in self._plan.names]
        board = row.at(plan.columns.get("board"))
        text = self._outcomes.written(row)
        is_unnumbered = "board" in plan.columns and not re.search("[0-9]", board)
        has_score = (
            sum(marks.scores_of(text) or ()) > 2 - is_unnumbered
            and self._outcomes.scoring == "usual"
        )
        is_blank = (
            plan.is_inferred and is_unnumbered and not re.search(r"[\w½]", text.replace("0", ""))
        )
        may_start = self._reading.is_team_match or not (self._pending or self._source.lines)
        if not (may_start and (has_score or is_blank) and all(names)) or any(
            map(round_heading, names)
        ):
            return False
        self._flush()
        self._reading.is_team_match, self._teams = (
            True,
            (names[0][:LONGEST_NAME], names[1][:LONGEST_NAME]),
        )
        return True

    def _heading(self, text: str) -> bool:
        number, day = round_heading(text) or (None, day_heading(text))
        if number is None and day is None:
            return False
        self._flush()
        self._round = self._round if number is None else number
        self._day = self._day_codes[day] if day else 0
        return True

    def _fits(self, row: Row, names: Sequence[str]) -> bool:
        is_short = len(row.cells) <= max(*self._plan.names, self._outcomes.main)
        if (
            (is_short and not any(map(is_bye, row.filled)))
            or any(row.cells[self._width :])
            or (self._block.more and is_header(row))
        ):
            message = phrase(
                "The row's cells number {count}, and the header's {width}. Put quotation marks "
                "around a cell that holds the separator, and remove rows that are no games.",
                count=len(row.cells),
                width=self._width,
            )
            self._reading.fault(row.line, "invalid_line", message)
            return False
        return True

    def _no_result(self, row: Row) -> None:
        at = self._outcomes.main
        text = self._outcomes.written(row)
        found = phrase(
            "Column {column} ({heading}) holds {text}, which is no result.",
            column=at + 1,
            heading=quote(self._plan.header.at(at)),
            text=quote(text),
        )
        advice = phrase("Use 1-0, 0-1, 1/2-1/2, +/-, -/+, * or White's score: 1, 0.5 or 0.")
        self._reading.fault(
            row.line, "invalid_result", sentences(found, spreadsheet_hint(text), advice)
        )

    def _flush(self) -> None:
        if not self._pending:
            return
        lines, rows, results = zip(*self._pending, strict=True)
        self._pending.clear()
        source, start = self._source, len(self._source.results)
        self._add(lines, list(zip(*rows, strict=True)), bytes(results))
        for at, cells in enumerate(rows, start):
            for side, name in enumerate(cells[place] for place in self._plan.names):
                if 0 < len(name) < 30 and is_bye(name):
                    self._mark_bye(at, name, side)
            # The two games of a match share their line, and are no copies.
            if self._outcomes.scoring == "two games" and len(source.marks) <= at:
                put(source.marks, at, str(at))

    def _mark_bye(self, at: int, name: str, side: int) -> None:
        """A whole point without a game is the pairing's. For less, the player stayed away."""
        source = self._source
        own = SIDES[BY_CODE[source.results[at]]][1 - side]
        if own not in ("bye", "unfinished"):
            is_pairings = own.endswith("win") or "allocated" in name
            kind: ByeKind = "pairing" if is_pairings else "requested"
            source.settings[at] = source.setting_code(
                next(islice(source.setting_codes, source.settings[at], None))._replace(bye=kind)
            )

    def _add(self, lines: Sequence[int], columns: Sequence[Cells], results: bytes) -> None:
        source, own, reading, size = self._source, self._plan.columns, self._reading, len(lines)
        if (room := self._options.games - len(source.results)) < size:
            raise too_many("games", self._options.games, lines[room])
        start = len(source.results)
        source.results += results
        source.lines.extend(lines)
        self._players.add(columns, lines, self._teams)
        for column, what, memo, default in (
            (source.rounds, "round", self._rounds, self._round),
            (source.days, "date", self._day_codes, self._day),
        ):
            if what not in own:
                column += array("i", [default]) * size
            else:
                values = memo.column(columns[own[what]], lines, reading)
                is_headed = default not in (0, ABSENT)
                column.fromlist(
                    [default if one in (0, ABSENT) else one for one in values]
                    if is_headed
                    else values
                )
        if self._clock is not None:
            source.times.fromlist(self._times.column(columns[self._clock], lines, reading))
        if self._has_subrounds:
            source.marks += [None] * (start - len(source.marks))
            source.marks += (
                None if text.isdigit() else tidy(text) or None for text in columns[own["round"]]
            )
        if "board" in own:
            source.boards += map(_board, columns[own["board"]])
        if "color" in self._outcomes.columns:
            self._colors += map(self._outcomes.color, columns[self._outcomes.columns["color"]])
        has_colors = (
            self._plan.by == "color"
            and self._outcomes.scoring != "two games"
            and not (self._plan.is_inferred and reading.is_team_match)
        )
        if own.keys() & _OF_A_SETTING:
            texts = (columns[own[what]] if what in own else repeat("") for what in _OF_A_SETTING)
            source.settings.fromlist(
                self._settings.column(
                    list(zip([has_colors] * size, *texts, strict=False)), lines, reading
                )
            )
        else:
            source.settings += (
                array("i", [source.setting_code(Setting(has_colors=has_colors))]) * size
            )

    def _setting(self, key: Any) -> int:
        event, section, control, rated = map(tidy, key[1:])
        if rated and rated.lower() not in SWITCHES:
            at = self._plan.columns["rated"]
            message = phrase(
                "Column {column} ({heading}) must hold true or false.",
                column=at + 1,
                heading=quote(self._plan.header.at(at)),
            )
            raise BadCellError("invalid_value", message)
        setting = Setting(
            event[:LONGEST_NAME] or None,
            section[:LONGEST_NAME] or None,
            read_time_control(control) if control else None,
            None if SWITCHES.get(rated.lower(), True) else False,
            has_colors=key[0],
        )
        return self._source.setting_code(setting)


def _board(text: str) -> int | None:
    text = found[1] if (found := _TEAM_BOARD.fullmatch(text.strip())) else text.strip()
    return int(text.rstrip(".")) or None if is_whole_number(text) else None
