"""Who plays in the rows of a list, and at what rating."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

from chessrate.core.names import is_bye
from chessrate.core.source import ABSENT, Entrant, ReadOptions, SourceNote
from chessrate.core.working import Notice
from chessrate.formats.cells import FACT_COLUMNS, no_rating, printed_rating
from chessrate.formats.containers.sheet import Cells
from chessrate.formats.findings import LONGEST_NAME, NAME_TOO_LONG, too_many
from chessrate.formats.ratings import cell_rating, entrant_of
from chessrate.formats.tables.blocks import Block, tidy
from chessrate.formats.tables.contents import name_parts, parted
from chessrate.formats.tables.memo import BadCellError, Memo, integers
from chessrate.formats.tables.plan import Plan
from chessrate.formats.tables.reading import Reading

RATINGS_IN_NAMES = Notice(
    "file_ratings_in_names",
    "assumption",
    "The numbers in brackets after the names were taken as ratings.",
)

_OF_AN_ENTRANT = "name", "first_name", "id", "number", "foreign", *FACT_COLUMNS
_UNREADABLE = float("inf")


class GamePlayers:
    """Adds the entrants, and the ratings, that a list's cells stand for."""

    def __init__(self, block: Block, plan: Plan, reading: Reading, options: ReadOptions) -> None:
        self._reading, self._options, self._sides = reading, options, plan.sides
        names = {row.at(at) for row in block.sample for at in plan.names}
        parts = [name_parts(name) for name in names if not is_bye(name)]
        self._are_numbered = 2 * sum(bool(one[0]) for one in parts) > len(parts)
        # A few numbers in brackets may be years of birth that tell namesakes apart.
        has_brackets = 2 * sum(len(one[3]) > 2 for one in parts) > len(parts)
        self._are_rated = has_brackets and "own" not in plan.sides[0]
        reading.source.notes += [SourceNote(RATINGS_IN_NAMES)] * self._are_rated
        # A rating belongs to the entrant only where a fact is printed with it.
        ratings = (row.at(side.get("own")) for side in plan.sides for row in block.sample)
        has_facts = any(one and one.facts for one in map(printed_rating, ratings))
        wanted = *_OF_AN_ENTRANT, *["own"] * has_facts
        self._kinds = [what for what in wanted if any(what in side for side in plan.sides)]
        self._entrants: dict[object, int] = {}
        self._known: Memo[Any, int] = Memo(self._enter, ABSENT, forgets=False)
        self._ratings: Memo[str, float | None] = Memo(self._rating, None)

    def add(self, columns: Sequence[Cells], lines: Sequence[int], teams: Sequence[str]) -> None:
        source, size = self._reading.source, len(lines)
        keys: list[Sequence[Any]] = []
        for side, team in zip(self._sides, teams, strict=True):
            texts = [columns[side[what]] if what in side else [""] * size for what in self._kinds]
            texts += [[team] * size] * bool(team)
            keys.append(list(zip(*texts, strict=True)) if texts[1:] else texts[0])
        try:
            whites, blacks = map(self._known.all_known, keys)
        except KeyError:
            # White and Black in turn, so that the entrants stand in the order of their first games.
            in_turn = list(chain.from_iterable(zip(*keys, strict=True)))
            entrants = self._known.column(in_turn, lines, self._reading)
            whites, blacks = entrants[0::2], entrants[1::2]
        source.whites += integers(whites)
        source.blacks += integers(blacks)
        for side, printed in zip(self._sides, source.printed, strict=True):
            names = columns[side["name"]]
            if "own" in side:
                printed += self._read_ratings(columns[side["own"]], names, lines)
            elif self._are_rated:
                cells = [name_parts(tidy(name))[3] for name in names]
                printed += self._read_ratings(cells, names, lines)

    def _read_ratings(
        self, cells: Cells, names: Cells, lines: Sequence[int]
    ) -> Sequence[float | None]:
        ratings = self._ratings.column(cells, lines, self._reading)
        for at, rating in enumerate(ratings if _UNREADABLE in ratings else ()):
            if rating == _UNREADABLE:
                self._reading.fault(lines[at], "invalid_rating", no_rating(cells[at], names[at]))
        return ratings

    def _rating(self, text: str) -> float | None:
        return (cell_rating(text, self._options) or (_UNREADABLE,))[0]

    def _enter(self, key: str | tuple[str, ...]) -> int:
        cells = [key] if isinstance(key, str) else key
        if len(cells[0]) > LONGEST_NAME:
            raise BadCellError("too_long", NAME_TOO_LONG)
        if isinstance(key, str) and not (self._are_numbered or self._are_rated):
            return self._place(Entrant(tidy(key)), None)
        texts = dict(zip([*self._kinds, "team"], map(tidy, cells), strict=False))
        if self._are_numbered or self._are_rated:
            texts = parted(texts, is_rated=self._are_rated)
        entrant = entrant_of(texts, self._options)._replace(rating=None)
        return self._place(entrant, texts.get("number"))

    def _place(self, entrant: Entrant, number: str | None) -> int:
        if not (entrant.name or entrant.national_id or "fide_id" in entrant.facts):
            return ABSENT
        same = entrant.name, entrant.national_id, number, *entrant.facts.items()
        if same not in self._entrants:
            if len(self._entrants) >= 10 * self._options.players:
                raise too_many("players", self._options.players, None)
            self._entrants[same] = self._reading.source.enter(entrant)
        return self._entrants[same]
