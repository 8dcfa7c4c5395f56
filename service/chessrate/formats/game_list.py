"""Makes an event of a list of games, as PGN and pairing lists hold one.

The list is kept column by column, and each distinct text is read once. That is what makes a
million games quick.
"""

import datetime as dt
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import compress, count, islice, repeat
from operator import eq, le, not_
from typing import Any

from chessrate.core.errors import quote
from chessrate.core.event_file import EventFile, FileNote, ReadOptions
from chessrate.core.model import Pairing
from chessrate.core.words import phrase
from chessrate.core.working import Notice
from chessrate.formats.findings import note_on, unfinished, wrong
from chessrate.formats.roster import Roster, Sides

DUPLICATES = Notice(
    "file_duplicate_games",
    "warning",
    "Games that repeat an earlier one exactly were counted again: {games} in all. Remove them if "
    "they are copies.",
)
DOUBLE_ZERO = Notice(
    "file_double_zero",
    "warning",
    "0-0 may be a double forfeit or a played game. Such games were left out: {games} in all.",
)
NO_OPPONENT = Notice(
    "file_no_opponent",
    "warning",
    "Entries with no opponent's name were taken as byes: {games} in all.",
)
NAMELESS = Notice(
    "file_nameless_games",
    "warning",
    "Games in which neither player is named were left out: {games} in all.",
)
SEVERAL_EVENTS = Notice(
    "file_several_events", "warning", "The file names {events} events. They were rated as one."
)


_STRETCH, _LARGEST_SET = 1000, 200_000
# Pairing._make without its Python frame, which is half the time of a long list.
_PAIRING: Callable[[Iterable[Any]], Pairing] = partial(tuple.__new__, Pairing)


@dataclass
class GameList:
    """Lists of one length, with an item for each game."""

    sides: Sides = field(default_factory=lambda: ({}, {}))
    lines: list[int] = field(default_factory=list)
    results: list[str] = field(default_factory=list)
    rounds: list[int | None] = field(default_factory=list)
    dates: list[dt.date | None] = field(default_factory=list)
    rated: list[bool | None] = field(default_factory=list)
    events: list[str | None] = field(default_factory=list)
    details: list[int] = field(default_factory=list)
    """Whatever else tells a game from a copy of another. It may be empty."""
    has_colors: bool = True
    _texts: dict[str, str] = field(default_factory=dict)

    def add_texts(self, side: int, name: str, texts: Sequence[str]) -> None:
        """Call before `lines` grows. Equal texts share one string, to save memory."""
        column = self.sides[side].setdefault(name, [])
        column += [""] * (len(self.lines) - len(column))
        column += map(self._texts.setdefault, texts, texts)

    def shared(self, text: str) -> str:
        return self._texts.setdefault(text, text)

    def pad(self) -> None:
        for column in (*self.sides[0].values(), *self.sides[1].values()):
            column += [""] * (len(self.lines) - len(column))

    def keep(self, positions: Sequence[int]) -> None:
        """Only these games, in this order."""
        own: Iterable[list[Any]] = (
            self.lines,
            self.results,
            self.rounds,
            self.dates,
            self.rated,
            self.events,
            self.details,
        )
        for column in (*own, *self.sides[0].values(), *self.sides[1].values()):
            column[:] = [column[at] for at in positions] if column else []

    def extend(self, other: "GameList") -> None:
        for side, columns in enumerate(other.sides):
            for name, texts in columns.items():
                self.add_texts(side, name, texts)
        self.lines += other.lines
        self.results += other.results
        self.rounds += other.rounds
        self.dates += other.dates
        self.rated += other.rated
        self.events += other.events
        self.has_colors &= other.has_colors


def build_event(kind: str, listed: GameList, options: ReadOptions) -> EventFile:
    """The event's games stand in the list's order."""
    listed.pad()
    notes = _drop_nameless(listed)
    if not listed.lines:
        raise wrong(None, "no_games", phrase("The file holds no game. Check that it is complete."))
    roster = Roster(listed.sides, listed.lines, options)
    # A PGN collection may hold many undated events, whose round numbers repeat.
    if kind != "pgn":
        notes += roster.drop_placeholders(listed.rounds, listed.dates, listed.events)
    whites, blacks = roster.ids
    columns = whites, blacks, listed.results, listed.rounds, listed.dates, listed.rated
    games = list(map(_PAIRING, zip(*columns, repeat(listed.has_colors))))
    special = set(compress(count(), map(eq, whites, blacks)))
    if not (all(whites) and all(blacks)):
        special.update(
            at for column in (whites, blacks) for at in compress(count(), map(not_, column))
        )
    if unusual_results := {"bye", "0-0", "*"}.intersection(listed.results):
        special.update(compress(count(), map(unusual_results.__contains__, listed.results)))
    for at in special:
        games[at] = _special(games[at], listed.sides[0]["name"][at], listed.lines[at])
    unusual = [games[at] for at in sorted(special)]
    players, on_players = roster.players(
        _by_date(listed) if any(side.keys() - {"name", "id"} for side in listed.sides) else None
    )
    notes += on_players + _duplicates(games, listed) + _lone_entries(games, sorted(special), listed)
    notes += unfinished(unusual) + note_on(
        DOUBLE_ZERO, [game for game in unusual if game.result == "0-0"]
    )
    days, events = set(filter(None, listed.dates)), set(filter(None, listed.events))
    if len(events) > 1:
        notes.append(FileNote(SEVERAL_EVENTS, {"events": len(events)}))
    return EventFile(
        kind,
        players,
        games,
        notes,
        min(events) if len(events) == 1 else None,
        min(days, default=None),
        max(days, default=None),
        events=listed.events if events else (),
    )


def is_nameless(*names_and_ids: str) -> bool:
    return "".join(names_and_ids) in ("?", "??")


def _drop_nameless(listed: GameList) -> list[FileNote]:
    white, black = (side.get("name", []) for side in listed.sides)
    if "?" not in white and "?" not in black:
        return []
    ids = [side.get("id") or [""] * len(white) for side in listed.sides]
    kept = [
        at
        for at, texts in enumerate(zip(white, black, *ids, strict=True))
        if not is_nameless(*texts)
    ]
    dropped = len(white) - len(kept)
    listed.keep(kept)
    return [FileNote(NAMELESS, {"games": dropped})] if dropped else []


def _by_date(listed: GameList) -> Sequence[int] | None:
    """The games' positions by date and round, unless they stand in that order."""
    rounds = [one or 0 for one in listed.rounds] if any(listed.rounds) else repeat(0)
    days = listed.dates if all(listed.dates) else [day or dt.date.max for day in listed.dates]
    if all(
        map(le, zip(days, rounds, strict=False), islice(zip(days, rounds, strict=False), 1, None))
    ):
        return None
    keys = list(zip(days, rounds, strict=False))
    return sorted(range(len(keys)), key=keys.__getitem__)


def _special(game: Pairing, name: str, line: int) -> Pairing:
    white, black = game[:2]
    if white and black and white != black and game.result != "bye":
        return game._replace(rated=False) if game.result == "0-0" else game
    if white and black:
        message = (
            phrase("{name} plays both sides. Correct the game, or remove it.", name=quote(name))
            if white == black
            else phrase(
                "{name} has a bye and an opponent. Correct the game, or remove it.",
                name=quote(name),
            )
        )
        raise wrong(line, "contradiction", message)
    if present := white or black:
        return Pairing(present, None, "bye", game.round, game.date)
    raise wrong(line, "no_players", phrase("The game names no player. Add them, or remove it."))


def _stretches(days: Sequence[Any]) -> Iterator[slice]:
    """Parts of the list that no day straddles. Small sets are several times quicker to build."""
    start, is_ordered = 0, all(days) and all(map(le, days, islice(days, 1, None)))
    while start < len(days):
        end = (
            bisect_right(days, days[min(start + _STRETCH, len(days) - 1)])
            if is_ordered
            else len(days)
        )
        yield slice(start, end)
        start = end


def _duplicates(games: Sequence[Pairing], listed: GameList) -> list[FileNote]:
    copies = []
    for part in _stretches(listed.dates):
        own = games[part]
        # Only games whose hashes collide are counted, which spares a large list most of the memory.
        hashes = list(
            map(
                hash, zip(own, listed.details[part] or repeat(0), listed.events[part], strict=False)
            )
        )
        ordered = (
            sorted(hashes) if len(hashes) > _LARGEST_SET or len(set(hashes)) < len(hashes) else []
        )
        if repeated := set(compress(ordered, map(eq, ordered, islice(ordered, 1, None)))):
            counts = Counter(
                compress(zip(hashes, own, strict=True), map(repeated.__contains__, hashes))
            )
            copies += [
                game for (_, game), times in counts.items() if game.black for _ in range(times - 1)
            ]
    return note_on(DUPLICATES, copies)


def _lone_entries(
    games: Sequence[Pairing], special: Sequence[int], listed: GameList
) -> list[FileNote]:
    white, black = (side["name"] for side in listed.sides)
    lone = [
        at
        for at in special
        if not (games[at].black or (white[at].strip() and black[at].strip()))
        and listed.results[at] != "bye"
    ]
    # Some programs write a bye as * with no opponent. A row of totals looks the same.
    paired = {one for game in games if game.black for one in game[:2]} if lone else ()
    return note_on(
        NO_OPPONENT,
        [games[at] for at in lone if listed.results[at] != "*" or games[at].white not in paired],
    )
