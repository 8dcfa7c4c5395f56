"""Starts gunicorn with chessrate's worker and settings."""

import os
from itertools import count
from typing import Any

from gunicorn.app.base import BaseApplication

from chessrate.api.app import build_app
from chessrate.settings import Settings

_MEMORY_DIRECTORY = "/dev/shm"


class Master(BaseApplication):
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        super().__init__()

    def load_config(self) -> None:
        settings = self.settings
        host = f"[{settings.host}]" if ":" in settings.host else settings.host
        config = {
            "bind": f"{host}:{settings.port}",
            "workers": settings.workers,
            "worker_class": "chessrate.serving.worker.Worker",
            # Workers share the loaded code and the metrics, and a replacement is ready at once.
            "preload_app": True,
            "pre_fork": _give_row,
            "graceful_timeout": settings.graceful_timeout,
            # Heartbeat files stay empty, so a full file system does not harm them.
            "worker_tmp_dir": _MEMORY_DIRECTORY if os.access(_MEMORY_DIRECTORY, os.W_OK) else None,
            "control_socket_disable": True,
            "proc_name": "chessrate",
        }
        for name, value in config.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        return build_app(self.settings)


def _give_row(arbiter: Any, worker: Any) -> None:
    """A new worker counts on in the metrics' row of one that has ended."""
    taken = {one.row for one in arbiter.WORKERS.values()}
    worker.row = next(row for row in count() if row not in taken)
