"""Appends a list's games to a source, column by column."""

import re
from array import array
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby, islice, repeat
from typing import Any

from chessrate.core.errors import quote
from chessrate.core.marks import SWITCHES
from chessrate.core.results import BY_CODE, SIDES
from chessrate.core.source import ABSENT, ByeKind, ReadOptions, Setting
from chessrate.core.time_control import read_time_control
from chessrate.core.words import phrase
from chessrate.formats import dates
from chessrate.formats.cells import read_round
from chessrate.formats.containers.sheet import Cells
from chessrate.formats.findings import LONGEST_NAME, too_many
from chessrate.formats.tables.blocks import Block, tidy
from chessrate.formats.tables.contents import is_whole_number
from chessrate.formats.tables.game_days import Days
from chessrate.formats.tables.game_players import GamePlayers
from chessrate.formats.tables.memo import BadCellError, Memo, integers
from chessrate.formats.tables.plan import Plan
from chessrate.formats.tables.reading import Reading

_TEAM_BOARD = re.compile(r"[0-9]{1,3}[.,]([0-9]{1,2})")
_OF_A_SETTING = "event", "section", "time_control", "rated"
_MOST_RUNS = 10


class GameColumns:
    """`round`, `day` and `teams` are what the lines above the games have said so far."""

    def __init__(self, block: Block, plan: Plan, reading: Reading, options: ReadOptions) -> None:
        self._plan, self._reading, self._limit = plan, reading, options.games
        self.round, self.day, self.teams = ABSENT, 0, ["", ""]
        self.has_colors = plan.by == "color"
        own = plan.columns
        self.days = Days(own.get("date"), block.header.at(own.get("date")))
        self.day_codes = Memo(self.days.code, 0)
        self._players = GamePlayers(block, plan, reading, options)
        self._rounds, self._times = Memo(_round, ABSENT), Memo(_time, ABSENT)
        self._settings: Memo[Any, int] = Memo(self._setting, 0)
        clocks = [own[what] for what in ("time", "date") if what in own]
        self._clocks = [at for at in clocks if any(":" in row.at(at) for row in block.sample)]
        rounds = (row.at(own.get("round")) for row in block.rows)
        self._has_subrounds = any(text and not text.isdigit() for text in rounds)

    def add(self, lines: Sequence[int], columns: Sequence[Cells], results: bytes) -> None:
        source, start = self._reading.source, len(self._reading.source.results)
        if start + len(lines) > self._limit:
            raise too_many("games", self._limit, lines[self._limit - start])
        texts = {what: columns[at] for what, at in self._plan.columns.items()}
        source.results += results
        source.lines += integers(lines)
        self._players.add(columns, lines, self.teams)
        source.rounds += self._column(self._rounds, texts.get("round"), lines, self.round)
        source.days += self._column(self.day_codes, texts.get("date"), lines, self.day)
        if self._clocks:
            source.times += self._column(self._times, columns[self._clocks[0]], lines, ABSENT)
        if self._has_subrounds:
            source.marks += [None] * (start - len(source.marks))
            source.marks += (None if one.isdigit() else tidy(one) or None for one in texts["round"])
        source.ids += (tidy(one)[:LONGEST_NAME] or None for one in texts.get("game_id", ()))
        source.boards += map(_board, texts.get("board", ()))
        if texts.keys() & _OF_A_SETTING:
            parts = (texts.get(what, repeat("")) for what in _OF_A_SETTING)
            keys = list(zip([self.has_colors] * len(lines), *parts, strict=False))
            source.settings += self._column(self._settings, keys, lines, 0)
        else:
            code = source.setting_code(Setting(has_colors=self.has_colors))
            source.settings += array("i", [code]) * len(lines)

    def _column(
        self, memo: Memo[Any, int], keys: Sequence[Any] | None, lines: Sequence[int], above: int
    ) -> "array[int]":
        if keys is None:
            return array("i", [above]) * len(lines)
        # Days, rounds and events mostly come in a few long runs.
        found = array("i")
        for key, run in islice(groupby(keys), _MOST_RUNS):
            if (value := memo.one(key)) not in (0, ABSENT):
                found += array("i", [value]) * len(list(run))
        if len(found) == len(keys):
            return found
        values = memo.column(keys, lines, self._reading)
        if above not in (0, ABSENT):
            values = [above if one in (0, ABSENT) else one for one in values]
        return integers(values)

    def mark_bye(self, at: int, name: str, side: int) -> None:
        """A whole point without a game is the pairing's. For less, the player stayed away."""
        source = self._reading.source
        own = SIDES[BY_CODE[source.results[at]]][1 - side]
        if own not in ("bye", "unfinished"):
            kind: ByeKind = "pairing" if "win" in own or "allocated" in name else "requested"
            setting = next(islice(source.setting_codes, source.settings[at], None))
            source.settings[at] = source.setting_code(setting._replace(bye=kind))

    def _setting(self, key: Any) -> int:
        event, section, control, rated = map(tidy, key[1:])
        if rated and rated.lower() not in SWITCHES:
            at = self._plan.columns["rated"]
            message = phrase(
                "Column {column} ({heading}) must hold {words}.",
                column=at + 1,
                words="true/false",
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
        return self._reading.source.setting_code(setting)


def _round(text: str) -> int:
    return ABSENT if (found := read_round(text.strip())) is None else found


def _time(text: str) -> int:
    return ABSENT if (found := dates.time_of_day(text)) is None else found


@lru_cache(maxsize=1024)
def _board(text: str) -> int | None:
    text = found[1] if (found := _TEAM_BOARD.fullmatch(text.strip())) else text.strip()
    return int(text.rstrip(".")) or None if is_whole_number(text) else None
