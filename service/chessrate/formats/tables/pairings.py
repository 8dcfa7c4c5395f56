"""A table with a row for each game: a pairing list, a team match or a club's log."""

import datetime as dt
import re
from collections.abc import Callable, Iterable, Sequence
from itertools import repeat
from operator import itemgetter
from typing import TypeVar

from chessrate.core.errors import quote
from chessrate.core.event_file import FileNote, ReadOptions
from chessrate.core.names import name_key
from chessrate.core.words import phrase
from chessrate.core.working import Notice
from chessrate.formats.cells import is_no_player, read_round
from chessrate.formats.findings import LONGEST_NAME, too_many, wrong
from chessrate.formats.game_list import GameList
from chessrate.formats.tables.details import day_heading, round_heading
from chessrate.formats.tables.game_dates import date_by_column, date_by_headings
from chessrate.formats.tables.headings import names_opponent
from chessrate.formats.tables.name_cells import settle_name_cells
from chessrate.formats.tables.own_view import put_white_first, settle_mirrored
from chessrate.formats.tables.plan import Plan
from chessrate.formats.tables.results import (
    color_of,
    from_other_side,
    is_from_whites_side,
    no_result,
    read_result,
    two_sided,
)
from chessrate.formats.tables.sheet import Sheet, cell_at, is_ruler, tidy_cell

ROWS_SKIPPED = Notice(
    "file_rows_skipped",
    "info",
    "Rows that hold only a remark were passed over: {rows} in all, the first in line {line}.",
)

_CHUNK = 1000
T = TypeVar("T")
_SWITCHES = {
    **dict.fromkeys(("", "true", "yes", "1", "ja", "wahr", "evet"), None),
    **dict.fromkeys(("false", "no", "0", "nein", "falsch", "hayır", "hayir"), False),
}
_RESULT_IN_TEXT = re.compile(
    r"(?<![0-9/.:-])(1 ?[-:] ?0|0 ?[-:] ?1|½ ?[-:] ?½|1/2-1/2)(?![0-9/.:-])"
)


class PairingsReader:
    def __init__(self, sheet: Sheet, plan: Plan, options: ReadOptions) -> None:
        self.listed, self.notes = GameList(has_colors=plan.has_colors), list(plan.notes)
        self._plan, self._options = plan, options
        self._pending: list[Sequence[str]] = []
        self._lines: list[int] = []
        self._date_texts: list[str] = []
        self._skipped: list[int] = []
        self._passed = 0
        self._round: int | None = None
        self._day: dt.date | None = None
        self._names = plan.sides[0]["name"], plan.sides[1]["name"]
        self._width = 1 + max(
            *plan.columns.values(), *plan.sides[0].values(), *plan.sides[1].values()
        )
        self._day_headings: list[tuple[int, str]] = []
        above = sheet.lines_before(plan.header.line + 1)
        for line, text in [(1, sheet.name), *above]:
            self._start_round(text, line)
        self._read(sheet)
        self.notes += date_by_headings(self.listed, above, self._day_headings)
        if "date" in plan.columns:
            self.notes += date_by_column(self.listed, self._date_texts, plan)
        self.notes += settle_name_cells(self.listed)
        if not plan.has_colors and not plan.is_team_match:
            is_own = names_opponent(cell_at(plan.header.cells, self._names[1]))
            self.notes += settle_mirrored(self.listed, names_opponent=is_own)
            put_white_first(self.listed)
        if self._skipped:
            self.notes.append(
                FileNote(ROWS_SKIPPED, {"rows": len(self._skipped), "line": self._skipped[0]})
            )

    def _read(self, sheet: Sheet) -> None:
        plan, results, pending, lines = self._plan, self.listed.results, self._pending, self._lines
        (white, black), top = self._names, plan.header.line
        # A row like those before, whose result stands in one cell, needs no second look.
        known: dict[str, str] = {}
        column, width = plan.columns.get("result", 0), max(self._width, len(plan.header.cells))
        is_plain = "result" in plan.columns and not (
            plan.is_team_match or plan.columns.keys() & {"draw", "color"}
        )
        for line, cells in sheet.rows():
            if (
                len(cells) == width
                and (result := known.get(cells[column]))
                and cells[white]
                and cells[black]
            ):
                pending.append(cells)
            elif line > top and (result := self._examine(line, cells)):
                pending.append([*cells, *[""] * (width - len(cells))])
                if is_plain and result not in ("*", "bye") and len(known) < _CHUNK:
                    known[cells[column]] = result
            else:
                self._pass_over(line)
                continue
            results.append(result)
            lines.append(line)
            if len(lines) == _CHUNK:
                self._flush()
        self._flush()

    def _pass_over(self, line: int) -> None:
        """Headings and remarks cost more than games do, so they have the games' limit too."""
        self._passed += 1
        if self._passed > (limit := max(self._options.games, _CHUNK)):
            message = phrase(
                "The file has more than {limit:,} rows that are no games. Remove them.", limit=limit
            )
            raise wrong(line, "too_many", message)

    def _flush(self) -> None:
        listed, columns, rows, count = (
            self.listed,
            self._plan.columns,
            self._pending,
            len(self._pending),
        )
        if len(listed.results) > self._options.games:
            raise too_many(
                "games", self._options.games, self._lines[self._options.games - len(listed.lines)]
            )

        def texts(at: int) -> list[str]:
            return list(map(itemgetter(at), rows))

        def parsed(name: str, read: Callable[[str], T], default: T) -> Iterable[T]:
            if name not in columns:
                return repeat(default, count)
            own = texts(columns[name])
            return map({text: read(text.strip()) for text in set(own)}.__getitem__, own)

        for side, own in enumerate(self._plan.sides):
            for name, at in own.items():
                if name != "points":
                    listed.add_texts(side, name, texts(at))
        if "color" in columns:
            listed.add_texts(0, "color", list(parsed("color", self._color, "")))
        listed.rounds += parsed(
            "round", lambda text: read_round(text) if text else self._round, self._round
        )
        listed.events += parsed(
            "event", lambda text: listed.shared(tidy_cell(text)[:LONGEST_NAME]) or None, None
        )
        listed.rated += parsed("rated", self._rated, None)
        listed.dates += repeat(self._day, count)
        self._date_texts += parsed("date", listed.shared, "") if "date" in columns else ()
        listed.lines += self._lines
        rows.clear()
        self._lines.clear()

    def _start_round(self, text: str, line: int) -> bool:
        if not (heading := round_heading(text, line)):
            return False
        self._flush()
        self._round, (self._day, _, notes) = heading
        self.notes += notes
        return True

    def _examine(self, line: int, written: Sequence[str]) -> str | None:
        """The row's result, or None if it is no game."""
        cells = [tidy_cell(cell) for cell in written]
        filled, header = [cell for cell in cells if cell], self._plan.header.cells
        if (
            is_ruler(cells)
            or filled == [cell for cell in header if cell]
            or self._is_match_heading(cells)
        ):
            return None
        white, black = (cell_at(cells, at) for at in self._names)
        text = " ".join(filled)
        if not (white and black and len(filled) > 2) and not _RESULT_IN_TEXT.search(text):
            if text.startswith("#") or self._start_round(text, line):
                return None
            is_dated_entry = "date" in self._plan.columns and (white or black)
            if not is_dated_entry and (day := day_heading(text)):
                self._day_headings.append((line, day))
                return None
            is_entry = (
                len(cells) >= self._width
                and (white or black)
                and len(text.split()) < 5
                and ":" not in text
            )
            if (len(filled) == 1 and not is_entry) or not (white or black):
                self._skipped.append(line)
                return None
        self._check_shape(cells, line)
        return self._result(cells, white, black, line)

    def _is_match_heading(self, cells: Sequence[str]) -> bool:
        plan = self._plan
        if not plan.is_team_match:
            return False
        same = sum(
            cell == heading and bool(re.search(r"[^\W\d]", cell))
            for at, (cell, heading) in enumerate(zip(cells, plan.header.cells, strict=False))
            if at not in self._names
        )
        score = cell_at(cells, plan.columns.get("result"))
        return same > 0 or (
            read_result(score) is None and bool(re.fullmatch(r"[0-9½.,]+ ?[-:] ?[0-9½.,]+", score))
        )

    def _check_shape(self, cells: Sequence[str], line: int) -> None:
        plan, width = self._plan, len(self._plan.header.cells)
        is_short = len(cells) <= max(*self._names, plan.columns.get("result", 0)) and not any(
            map(is_no_player, filter(None, cells))
        )
        if is_short or (width and any(cells[width:])):
            message = phrase(
                "The row's cells number {count}, and the header's {width}. Put quotation marks "
                "around a cell that holds the separator, and remove rows that are no games.",
                count=len(cells),
                width=width or self._width,
            )
            raise wrong(line, "invalid_line", message)

    def _result(self, cells: Sequence[str], white: str, black: str, line: int) -> str:
        plan, columns = self._plan, self._plan.columns
        at = columns.get("result", columns.get("winner", plan.sides[0].get("points")))
        text = cell_at(cells, at)
        if (
            "draw" in columns
            and _SWITCHES.get(cell_at(cells, columns["draw"]).lower() or "no") is not False
        ):
            return "1/2-1/2"
        if "result" in columns:
            result = read_result(text, in_words=plan.takes_words)
            result = "1-0" if "loser" in columns and not plan.has_colors and not text else result
            is_black = (
                "color" in columns and self._color(cell_at(cells, columns["color"])) == "black"
            )
            if result and is_black and is_from_whites_side(text):
                result = from_other_side(result)
        elif "winner" in columns:
            by_name = {name_key(white): "1-0", name_key(black): "0-1"}
            # A bare 1 or 0 under Winner could be a score or a player's number.
            result = (len(by_name) == 2 and text and by_name.get(name_key(text))) or (
                None if text in ("0", "1") else read_result(text)
            )
        elif at is None:
            result = "1-0"
        else:
            other = cell_at(cells, plan.sides[1].get("points"))
            result = two_sided(f"{text}-{other}") if text and other else read_result(text)
        if result:
            return result
        if any(name and is_no_player(name) for name in (white, black)):
            return "bye"
        raise wrong(
            line, "invalid_result", no_result(text, at or 0, cell_at(plan.header.cells, at))
        )

    def _color(self, text: str) -> str:
        return color_of(text, self._plan.header.cells[self._plan.columns["color"]])

    def _rated(self, text: str) -> bool | None:
        if text.lower() not in _SWITCHES:
            at = self._plan.columns["rated"]
            line = next(
                line
                for line, cells in zip(self._lines, self._pending, strict=True)
                if cells[at].strip() == text
            )
            message = phrase(
                "Column {column} ({heading}) must hold true or false.",
                column=at + 1,
                heading=quote(cell_at(self._plan.header.cells, at)),
            )
            raise wrong(line, "invalid_value", message)
        return _SWITCHES[text.lower()]
