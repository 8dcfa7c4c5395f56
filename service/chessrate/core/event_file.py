"""An event as a file states it, before any system has looked at it."""

import datetime as dt
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from chessrate.core.fields import NO_FACTS, Facts
from chessrate.core.model import Pairing
from chessrate.core.working import Notice


class FilePlayer(NamedTuple):
    id: str
    name: str
    line: int
    rating: float | None = None
    national: Mapping[str, float | None] = NO_FACTS
    """Ratings by federation code. A record without a rating is None."""
    facts: Facts = NO_FACTS
    national_id: str | None = None
    listed: Facts = NO_FACTS
    """What a rating list says, which overrides the file."""


class FileNote(NamedTuple):
    notice: Notice
    params: Mapping[str, Any] = NO_FACTS
    players: Sequence[str] = ()


class EventFile(NamedTuple):
    format: str
    players: Sequence[FilePlayer]
    games: Sequence[Pairing]
    notes: Sequence[FileNote] = ()
    name: str | None = None
    start_date: dt.date | None = None
    end_date: dt.date | None = None
    variant_games: frozenset[int] = frozenset()
    """The positions of games that are not standard chess from the usual starting position."""
    events: Sequence[str | None] = ()
    """Each game's event, where the file names them."""
    host: str | None = None
    """The federation of the event."""
    has_local_ids: bool = False
    """The ids are start ranks or places, which mean nothing outside this file."""


class Member(NamedTuple):
    """An entry of a rating list."""

    name: str
    facts: Facts
    """Player fields. A rating of None says that the player is unrated on this list."""
    national_id: str | None = None
    record: Facts = NO_FACTS
    """A report's `player_after`, not yet validated."""


class ReadOptions(NamedTuple):
    """What a reader must know of the request, and the most that it takes in."""

    players: int
    games: int
    unpacked_bytes: int
    system: str
    federation: str | None = None
    """Whose national ratings to read besides the general ones."""
    foreign_rating: str | None = None
    fide_list: str | None = None
    """`standard`, `rapid` or `blitz`, if the system is one of FIDE's."""
    takes_elo: bool = False
    """Whether a column headed Elo is of the system's own list."""
    site: str | None = None
    encoding: str | None = None
    columns: Sequence[str] | None = None
    table: str | None = None
