"""Step 2, one game once: finds the records that are copies of an earlier one."""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from chessrate.core.errors import InputError
from chessrate.core.results import BY_CODE, CODES, SIDES
from chessrate.core.source import ABSENT
from chessrate.core.words import phrase
from chessrate.core.working import Notice, Working
from chessrate.engine.intake.table import Conditions, Games
from chessrate.engine.intake.written import Written

T = TypeVar("T")

COPIES = Notice(
    "duplicate_games",
    "info",
    "Copies of a game that was already sent were left out: {games} in all. {where}",
)

_UNFINISHED = CODES["*"]
_CODE_OF_SIDES = {sides: CODES[result] for result, sides in SIDES.items()}
# Each result's code as the other side has it.
_TURNED = [_CODE_OF_SIDES[SIDES[result][::-1]] for result in BY_CODE]
_STRETCH = 20_000
_MOST_COMPARED = 100
# Without an event, a round that lies further off is another season's.
_LONGEST_DELAY = 90
_NO_MOVES = re.compile(r"\{[^{}]*\}|;[^\n]*|\([^()]*\)")
_MOVE = re.compile(r"[a-h][1-8]|[O0]-[O0](?:-[O0])?")
_LONGEST_MOVES = 100_000


class _Marks(NamedTuple):
    """What can tell two games of one pair apart. None is unknown, and tells nothing."""

    lower_is_white: bool | None
    day: int | None
    round: int | None
    event: int | None
    section: str | None
    time: int | None
    variant: str
    pace: str | None
    mark: str | None
    board: int | None
    id: str | None


@dataclass(slots=True, eq=False)
class _Record:
    at: int
    sent: int
    result: int
    """From the side of the player with the lower number."""
    marks: _Marks
    sources: set[int]
    """Where it or a copy of it stands."""
    may_repeat: bool
    """Only a round, or its moves and the time of day, show a game to stand twice in one source."""


def without_copies(
    games: Games, written: Written, conditions: Sequence[Conditions], working: Working
) -> Games:
    """`games` are in order."""
    has_places = games.has_rounds or (written.sources[0].times and written.sources[0].moves)
    if not written.sources[1:] and (not has_places or _is_numbered(written, 0)):
        return games
    finder = _Finder(games, written, conditions)
    for bucket in _buckets(games, written):
        finder.settle(bucket)
    if written.sources[1:] and games.has_rounds:
        finder.compare_rounds()
    if finder.copies:
        working.note(COPIES, **written.places([games.sent[at] for at in finder.copies]))
    return games.without(finder.copies)


def _is_numbered(written: Written, source: int) -> bool:
    return any(one.number is not None for one in written.sources[source].entrants[:1])


def _buckets(games: Games, written: Written) -> Iterator[list[int]]:
    """The sets of games that only a closer look tells apart."""
    has_days = all(0 not in source.days for source in written.sources)
    is_single, start = not written.sources[1:], 0
    while start < len(games):
        # Stretches that no day straddles keep the sets small.
        last = min(start + _STRETCH, len(games) - 1)
        end = bisect_right(games.days, games.days[last]) if has_days else len(games)
        whites, blacks, days, rounds = (
            column[start:end] for column in (games.whites, games.blacks, games.days, games.rounds)
        )
        keys: list[object]
        if is_single and all(one.has_colors for one in written.sources[0].setting_codes):
            keys = list(zip(whites, blacks, days, rounds, strict=True))
        else:
            # A game with a round may be dated in one source only.
            when = (
                days
                if has_days
                else [day if one == ABSENT else -one for day, one in zip(days, rounds, strict=True)]
            )
            keys = list(zip(map(min, whites, blacks), map(max, whites, blacks), when, strict=True))
        if len(set(keys)) < len(keys):
            buckets: defaultdict[object, list[int]] = defaultdict(list)
            for at, key in enumerate(keys, start):
                buckets[key].append(at)
            yield from (bucket for bucket in buckets.values() if bucket[1:])
        start = end


def _item(column: Sequence[T], at: int) -> T | None:
    return column[at] if at < len(column) else None


def _are_told_apart(one: _Marks, other: _Marks) -> bool:
    return any(None not in pair and pair[0] != pair[1] for pair in zip(one, other, strict=True))


class _Finder:
    def __init__(self, games: Games, written: Written, conditions: Sequence[Conditions]) -> None:
        self._games, self._written, self._conditions = games, written, conditions
        self._moves: dict[int, list[str]] = {}
        self.copies: list[int] = []
        self._overlaps: set[frozenset[int]] = set()
        self._copied: set[int] = set()

    def _record(self, at: int) -> _Record:
        games, written = self._games, self._written
        sent, (setting, _, event, _) = games.sent[at], self._conditions[games.settings[at]]
        place = written.source_of(sent)
        source, own = written.sources[place], sent - written.starts[place]
        is_turned = games.whites[at] > games.blacks[at]
        time = _item(source.times, own)
        number = None if games.rounds[at] == ABSENT else games.rounds[at]
        marks = _Marks(
            not is_turned if setting.has_colors else None,
            source.days[own] or None,
            number,
            event or None,
            setting.section,
            None if time == ABSENT else time,
            setting.variant or "",
            setting.time_control and setting.time_control.kind,
            _item(source.marks, own),
            _item(source.boards, own),
            _item(source.ids, own),
        )
        is_placed = number is not None or (marks.time is not None and bool(source.moves))
        result = _TURNED[games.results[at]] if is_turned else games.results[at]
        return _Record(
            at, sent, result, marks, {place}, is_placed and not _is_numbered(written, place)
        )

    def settle(self, bucket: Sequence[int]) -> None:
        kept: list[_Record] = []
        exact: dict[object, _Record] = {}
        seen: Counter[object] = Counter()
        for record in sorted(map(self._record, bucket), key=lambda one: one.sent):
            key: object = record.marks, record.result
            if not record.may_repeat:
                # A source's second such game can only be a copy of another's second.
                seen[key, *record.sources] += 1
                key = key, seen[key, *record.sources]
            near = [exact[key]] if key in exact else []
            if record.may_repeat or (kept and kept[0].sources != record.sources):
                near += kept[-_MOST_COMPARED:]
            if first := next(
                (
                    one
                    for one in near
                    if one.result == record.result and self._may_be_one(one, record)
                ),
                None,
            ):
                self._overlaps.update(frozenset((one, *record.sources)) for one in first.sources)
                self._copied.add(first.at)
                first.sources |= record.sources
                self.copies.append(record.at)
            else:
                kept.append(record)
                exact.setdefault(key, record)
        if kept[0].sources != kept[-1].sources:
            self._compare_results(kept)

    def _compare_results(self, kept: Sequence[_Record]) -> None:
        for place, record in enumerate(kept):
            for first in kept[max(0, place - _MOST_COMPARED) : place]:
                if first.sources & record.sources or not self._may_be_one(first, record):
                    continue
                if _UNFINISHED not in (first.result, record.result):
                    raise self._contradiction(first, record)
                self.copies.append(first.at if first.result == _UNFINISHED else record.at)
                first.sources = record.sources = first.sources | record.sources
                break

    def compare_rounds(self) -> None:
        """Finds a game whose date or colours were mended between two exports."""
        games, gone = self._games, set(self.copies)
        known: dict[object, list[int]] = {}
        columns = games.whites, games.blacks, games.rounds, games.settings
        for at, (white, black, number, setting) in enumerate(zip(*columns, strict=True)):
            if ABSENT not in (black, number) and at not in gone and at not in self._copied:
                key = min(white, black), max(white, black), number, self._conditions[setting].number
                known.setdefault(key, []).append(at)
        for pair in known.values():
            if len(pair) == 2:
                self._compare_mended(*sorted(map(self._record, pair), key=lambda one: one.sent))

    def _compare_mended(self, first: _Record, record: _Record) -> None:
        one, other = (
            own.marks._replace(lower_is_white=None, day=None, time=None) for own in (first, record)
        )
        pause = abs(self._games.days[first.at] - self._games.days[record.at])
        if (
            first.sources == record.sources
            or _are_told_apart(one, other)
            or (pause > _LONGEST_DELAY and not one.event)
        ):
            return
        if _UNFINISHED in (first.result, record.result):
            self.copies.append(first.at if first.result == _UNFINISHED else record.at)
        elif frozenset(first.sources | record.sources) in self._overlaps:
            message = phrase(
                "This round's game of these two stands in another file too, with another date, "
                "colours or moves. {where} Make the two agree, or remove one.",
                where=self._written.places([first.sent])["where"],
            )
            raise InputError([self._written.fault(record.sent, "contradiction", message)])

    def _contradiction(self, first: _Record, record: _Record) -> InputError:
        message = phrase(
            "This game ends {result} here, but {other} in another file. {where} Correct one.",
            result=BY_CODE[self._games.results[record.at]],
            other=BY_CODE[self._games.results[first.at]],
            where=self._written.places([first.sent])["where"],
        )
        return InputError([self._written.fault(record.sent, "contradiction", message)])

    def _may_be_one(self, first: _Record, record: _Record) -> bool:
        one, other = first.marks, record.marks
        if first.sources & record.sources and not (first.may_repeat and record.may_repeat):
            return False
        has_place = None not in (one.round, other.round) or None not in (one.day, other.day)
        if not has_place or _are_told_apart(one, other):
            return False
        if (
            None in (one.day, other.day)
            and one.day != other.day
            and not (one.event and other.event)
        ):
            return self._games.days[first.at] == self._games.days[record.at]
        shorter, longer = sorted((self._moves_of(first), self._moves_of(record)), key=len)
        return longer[: len(shorter)] == shorter

    def _moves_of(self, record: _Record) -> list[str]:
        if record.at not in self._moves:
            text = (self._written.value(record.sent, lambda source: source.moves) or "")[
                :_LONGEST_MOVES
            ]
            for _ in range(3):
                text = _NO_MOVES.sub(" ", text)
            words = (word.rpartition(".")[2].rstrip("+#!?") for word in text.split())
            self._moves[record.at] = [
                word.replace("0", "O") for word in words if _MOVE.search(word)
            ]
        return self._moves[record.at]
