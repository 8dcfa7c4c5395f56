"""The worker's life: accept, keep time, and finish what was accepted before leaving."""

import asyncio
import gc
import os
import resource
import socket
from contextlib import suppress
from typing import Any

import uvloop
from gunicorn.workers import base

from chessrate.serving.connection import Connection
from chessrate.serving.state import WorkerState

_TICK_SECONDS = 0.25
_MOST_CONNECTIONS = 2000
_SPARE_FILES = 64


class Worker(base.Worker):
    def run(self) -> None:
        # A large event makes millions of objects and no cycles; collecting often only costs time.
        gc.freeze()
        gc.set_threshold(50_000, 20, 100)
        uvloop.run(self._serve())

    async def _serve(self) -> None:
        # gunicorn's type stubs do not describe these.
        untyped: Any = self
        state = WorkerState(untyped.wsgi.wsgi_app, untyped.app.settings, _most_connections())
        state.edge.metrics.row = untyped.row
        listeners = [listener.sock for listener in untyped.sockets]
        servers = [
            await state.loop.create_server(
                lambda: Connection(state), sock=listener.dup(), backlog=self.cfg.backlog
            )
            for listener in listeners
        ]
        while self.alive and self.ppid == os.getppid():
            await self._tick(state)

        state.is_stopping = True
        for server in servers:
            server.close()
        for accepted in [one for listener in listeners for one in _last_arrivals(listener)]:
            await state.loop.connect_accepted_socket(lambda: Connection(state), accepted)
        deadline = state.loop.time() + self.cfg.graceful_timeout
        await self._tick(state)
        while state.connections and state.loop.time() < deadline:
            await self._tick(state)

    async def _tick(self, state: WorkerState) -> None:
        self.notify()
        await asyncio.sleep(_TICK_SECONDS)
        now = state.loop.time()
        for connection in list(state.connections):
            connection.check_time(now)
        state.lanes.reap()


def _last_arrivals(listener: socket.socket) -> list[socket.socket]:
    """Closing a listener resets the connections in its queue, so they are taken first."""
    arrivals: list[socket.socket] = []
    with listener, suppress(OSError):
        listener.settimeout(0)
        while len(arrivals) < _MOST_CONNECTIONS:
            arrivals.append(listener.accept()[0])
    return arrivals


def _most_connections() -> int:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 2 * _MOST_CONNECTIONS
    if 0 <= soft < wanted:
        soft = wanted if hard < 0 else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))
    return _MOST_CONNECTIONS if soft < 0 else max(1, min(_MOST_CONNECTIONS, soft - _SPARE_FILES))
