"""What a calculation needs to know besides the request."""

import datetime as dt
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import NamedTuple

from chessrate.core.errors import quote, refuse
from chessrate.core.words import ENGLISH, Language, Terms, phrase
from chessrate.systems.base import System
from chessrate.systems.registry import SYSTEMS

_ENDLESS = 10**15


class Limits(NamedTuple):
    """The most that one request may hold. The library has no limits."""

    players: int = _ENDLESS
    event_games: int = _ENDLESS
    player_games: int = _ENDLESS
    batch_items: int = _ENDLESS
    batch_games: int = _ENDLESS
    unpacked_bytes: int = _ENDLESS
    explained_games: int = _ENDLESS
    """Of an event with steps, which take up to three times the memory of its rows."""


@dataclass(slots=True)
class Context:
    today: dt.date
    language: Language = ENGLISH
    offered: Collection[str] = tuple(SYSTEMS)
    limits: Limits = Limits()  # noqa: RUF009
    effort: float = 1.0
    progress: Callable[[int, int], None] | None = None
    """Told now and then how many of a history's games are rated, and of how many."""

    def system(self, name: str, pointer: str = "/system") -> System:
        if name not in self.offered:
            message = phrase(
                "This server does not offer {name}. Use: {offered}.",
                name=quote(name),
                offered=Terms(self.offered),
            )
            raise refuse(pointer, "system_not_offered", message)
        return SYSTEMS[name]
