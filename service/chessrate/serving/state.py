"""What a worker's connections share: the app, the helpers and the allowances of memory."""

import asyncio
from typing import Protocol

from chessrate.api.edge import Edge
from chessrate.serving import wire
from chessrate.serving.lanes import Lanes
from chessrate.settings import Settings

# Every connection may hold this much, so that large uploads cannot crowd out small requests.
FREE_BYTES = 64 * 1024
_LEAST_UNSENT_ALLOWANCE = 256 * 1024 * 1024


class Client(Protocol):
    """What the worker needs of a connection."""

    last_active: float

    @property
    def is_waiting_for_us(self) -> bool: ...

    @property
    def unsent(self) -> int: ...

    def check_time(self, now: float) -> None: ...

    def drop(self) -> None: ...


class WorkerState:
    def __init__(self, edge: Edge, settings: Settings, most_connections: int) -> None:
        self.edge, self.settings, self.most_connections = edge, settings, most_connections
        self.loop = asyncio.get_running_loop()
        self.environ = wire.base_environ(settings.host, settings.port)
        self.connections: dict[Client, None] = {}
        self.lanes = Lanes(edge, settings)
        self.is_stopping = False
        self.held = 0
        self._allowance = max(settings.max_buffered_bytes, 2 * settings.max_body_bytes)

    def take(self, size: int) -> bool:
        if self.held + size > self._allowance:
            return False
        self.held += size
        return True

    def admit(self, connection: Client) -> None:
        """At the limit, the connection that has been silent for longest makes room."""
        if len(self.connections) >= self.most_connections:
            idle = (one for one in self.connections if not one.is_waiting_for_us)
            min(idle, key=lambda one: one.last_active, default=connection).drop()
        self.connections[connection] = None

    def make_room_for_answer(self) -> None:
        """Unfetched answers are bounded at the cost of the slowest reader, not the next caller."""
        readers = sorted(
            (one for one in self.connections if one.unsent > FREE_BYTES),
            key=lambda one: one.last_active,
            reverse=True,
        )
        allowance = max(_LEAST_UNSENT_ALLOWANCE, 4 * self._allowance)
        while len(readers) > 1 and sum(one.unsent for one in readers) > allowance:
            readers.pop().drop()
