"""Monthly lists: which one an event is rated by, and what stood on it."""

import datetime as dt
from typing import NamedTuple

from chessrate.core.fields import Facts
from chessrate.core.model import Player
from chessrate.engine.intake.table import Event

# An event of 30 days can touch three months.
_MONTHS_KEPT = 2


class Start(NamedTuple):
    """The day whose list and rules a game is rated by."""

    day: dt.date
    facts: Facts
    """The game fields that tell its event from the month's others."""


def is_whole(event: Event | None, longest_days: int) -> bool:
    return bool(
        event and event.start and event.end and (event.end - event.start).days < longest_days
    )


def start_of(event: Event | None, played: dt.date, longest_days: int) -> Start:
    """A long event, and games of none, go month by month."""
    day = played.replace(day=1)
    if event is None or event.start is None:
        return Start(day, {})
    day = event.start if is_whole(event, longest_days) else max(day, event.start)
    return Start(day, {"event": event.name or str(event.start), "event_date": day})


class Lists:
    """The records that players had before the last months in which they were rated."""

    def __init__(self) -> None:
        self._before: dict[int, list[tuple[dt.date, Player]]] = {}

    def keep(self, at: int, month: dt.date, player: Player) -> None:
        kept = self._before.setdefault(at, [])
        kept.append((month, player))
        del kept[:-_MONTHS_KEPT]

    def forget(self, at: int) -> None:
        self._before.pop(at, None)

    def on(self, at: int, day: dt.date) -> Player | None:
        """None if the player has not been rated since the list of that day."""
        month = day.replace(day=1)
        return next((then for rated, then in self._before.get(at, ()) if rated >= month), None)
