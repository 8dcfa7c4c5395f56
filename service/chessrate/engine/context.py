"""What a calculation needs to know besides the request."""

import datetime as dt
from collections.abc import Collection
from typing import NamedTuple

from chessrate.core.errors import quote, refuse
from chessrate.systems.base import System
from chessrate.systems.registry import SYSTEMS


class Context(NamedTuple):
    today: dt.date
    offered: Collection[str] = tuple(SYSTEMS)
    player_games: int = 10_000
    """The most games that one player of an event may have."""
    effort: float = 1.0

    def system(self, name: str, pointer: str = "/system") -> System:
        if name not in self.offered:
            message = f"This server does not offer {quote(name)}. Use: {', '.join(self.offered)}."
            raise refuse(pointer, "system_not_offered", message)
        return SYSTEMS[name]
