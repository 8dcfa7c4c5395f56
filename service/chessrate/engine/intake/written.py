"""All the sources of a request side by side, and the means to point at a game in them."""

from array import array
from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, chain, islice, repeat
from typing import Any, TypeVar

from chessrate.core.errors import Fault, quote
from chessrate.core.fields import Facts
from chessrate.core.source import ABSENT, Setting, Source
from chessrate.core.words import Phrase, phrase, plural

T = TypeVar("T")

_MOST_NAMED = 10


class Written:
    """Entrants, games and settings are numbered through all the sources."""

    def __init__(self, sources: Sequence[Source]) -> None:
        self.sources = sources
        self.is_json = sources[0].format == "json"
        self.starts = [0, *accumulate(len(source.results) for source in sources)]
        self.entrant_starts = [0, *accumulate(len(source.entrants) for source in sources)]
        self.entrants = [entrant for source in sources for entrant in source.entrants]
        self.whites = self._renumbered((source.whites for source in sources), self.entrant_starts)
        self.blacks = self._renumbered((source.blacks for source in sources), self.entrant_starts)
        self._has_files = len({source.file_name for source in sources}) > 1

    def _renumbered(self, columns: Iterable["array[int]"], starts: Sequence[int]) -> "array[int]":
        if len(self.sources) == 1:
            return next(iter(columns))
        joined = array("i")
        for column, start, end in zip(columns, starts, starts[1:], strict=False):
            joined.extend(map([*range(start, end), ABSENT].__getitem__, column))
        return joined

    def column(self, of: Callable[[Source], Sequence[int]], missing: int = 0) -> "array[int]":
        """A copy of an integer column, at its full length."""
        joined = array("i")
        for source in self.sources:
            joined.extend(own := of(source))
            joined.extend(repeat(missing, len(source.results) - len(own)))
        return joined

    def settings(self) -> tuple["array[int]", list[tuple[int, Setting]]]:
        """The column, and each setting with its source's position and defaults."""
        known = [
            (
                at,
                setting._replace(
                    section=setting.section or source.section,
                    time_control=setting.time_control or source.time_control,
                ),
            )
            for at, source in enumerate(self.sources)
            for setting in source.setting_codes
        ]
        starts = [0, *accumulate(len(source.setting_codes) for source in self.sources)]
        return self._renumbered((source.settings for source in self.sources), starts)[:], known

    def source_of(self, game: int) -> int:
        return bisect_right(self.starts, game) - 1

    def source_of_entrant(self, entrant: int) -> int:
        return bisect_right(self.entrant_starts, entrant) - 1

    def value(self, game: int, of: Callable[[Source], Sequence[T]]) -> T | None:
        """A game's item in a column that may stop short."""
        at = self.source_of(game)
        column, own = of(self.sources[at]), game - self.starts[at]
        return column[own] if own < len(column) else None

    def line(self, game: int) -> int | None:
        return self.value(game, lambda source: source.lines) or None

    def first_game(self, entrant: int) -> int | None:
        columns = self.whites, self.blacks
        return min((one.index(entrant) for one in columns if entrant in one), default=None)

    def fault(self, game: int, code: str, message: Phrase, field: str = "") -> Fault:
        if self.is_json:
            return Fault(f"/games/{game}/{field}".rstrip("/"), code, message)
        return self._in_file(self.source_of(game), code, message, self.line(game))

    def entrant_fault(self, entrant: int, code: str, message: Phrase) -> Fault:
        line = self.entrants[entrant].line
        if line is None and (game := self.first_game(entrant)) is not None:
            side = "white" if self.whites[game] == entrant else "black"
            return self.fault(game, code, message, side)
        return self._in_file(self.source_of_entrant(entrant), code, message, line)

    def _in_file(self, source: int, code: str, message: Phrase, line: int | None) -> Fault:
        fault = Fault("/file", code, message, line)
        return in_file(self.sources[source].file_name, fault) if self._has_files else fault

    def places(self, games: Sequence[int]) -> Facts:
        """A note's params: how many `games`, and as `where` a sentence that names the first."""
        first = sorted(games)[:_MOST_NAMED]
        more = ["…"] if len(games) > len(first) else []
        if self.is_json:
            pointers = [f"/games/{game}" for game in first]
            where = phrase("See game {numbers}.", numbers=[*(game + 1 for game in first), *more])
            return {"games": len(games), "pointers": pointers, "where": where}
        lines = [self.line(game) or 0 for game in first]
        params: dict[str, Any] = {"games": len(games), "lines": lines}
        named: list[object] = list(dict.fromkeys(lines))
        if self._has_files:
            files = params["files"] = [self.sources[self.source_of(at)].file_name for at in first]
            named = [f"{line} ({quote(name)})" for line, name in zip(lines, files, strict=True)]
        params["where"] = plural(
            "See line {lines}.",
            "See lines {lines}.",
            "count",
            count=len(named),
            lines=list(islice(chain(named, more), _MOST_NAMED + 1)),
        )
        return params


def in_file(name: str, fault: Fault) -> Fault:
    """Names the file, where several were sent."""
    message = phrase("File {name}: {message}", name=quote(name), message=fault.message)
    return fault._replace(message=message, params={**fault.params, "file": name})
