"""An event as a file states it, before any system has looked at it."""

import datetime as dt
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from chessrate.core.fields import NO_FACTS, Facts
from chessrate.core.model import Pairing
from chessrate.core.source import Member as Member
from chessrate.core.source import ReadOptions as ReadOptions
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
