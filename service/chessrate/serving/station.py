"""What a worker's connections share: the app, the side threads and the allowances."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING
from wsgiref.types import WSGIApplication

from chessrate.api.edge import REFUSAL_KEY
from chessrate.api.problems import ProblemError
from chessrate.serving import wire
from chessrate.settings import Settings

if TYPE_CHECKING:
    from chessrate.serving.connection import Connection

# A body up to this size is answered on the event loop; the costliest takes a fraction of a second.
INLINE_BYTES = 8 * 1024
# Larger ones wait in one of two lanes, so that an ordinary event never queues behind a huge one.
MEDIUM_BYTES = 256 * 1024
# Every connection may hold this much, so that large uploads cannot crowd out small requests.
FREE_BYTES = 64 * 1024


def busy() -> ProblemError:
    detail = "The server holds as many large requests as it may. Try again in a few seconds."
    return ProblemError(503, "busy", detail, headers=[("Retry-After", "5")])


class Station:
    def __init__(self, app: WSGIApplication, settings: Settings, most_connections: int) -> None:
        self.app, self.settings, self.most_connections = app, settings, most_connections
        self.loop = asyncio.get_running_loop()
        self.environ = wire.base_environ(settings.host, settings.port)
        self.connections: dict[Connection, None] = {}
        self.is_stopping = False
        self.held = 0
        self._allowance = max(settings.max_buffered_bytes, 2 * settings.max_body_bytes)
        self._lanes = [ThreadPoolExecutor(1), ThreadPoolExecutor(1)]
        self._turns = [asyncio.Lock(), asyncio.Lock()]

    def take(self, size: int) -> bool:
        if self.held + size > self._allowance:
            return False
        self.held += size
        return True

    def admit(self, connection: "Connection") -> None:
        """At the limit, the connection that has been silent for longest makes room."""
        if len(self.connections) >= self.most_connections:
            waiting = (one for one in self.connections if not one.is_working)
            min(waiting, key=lambda one: one.last_active, default=connection).drop()
        self.connections[connection] = None

    async def answer_aside(
        self, request: wire.Request, connection: "Connection"
    ) -> wire.Reply | None:
        """One at a time in each lane, which bounds the memory. None if the caller has gone."""
        lane = request.size > MEDIUM_BYTES
        async with self._turns[lane]:
            if connection not in self.connections:
                return None
            if sum(one.unsent for one in self.connections) > self._allowance:
                request.environ[REFUSAL_KEY] = busy()
            return await self.loop.run_in_executor(
                self._lanes[lane], wire.call, self.app, request.environ
            )
