"""Starts gunicorn with chessrate's worker and settings."""

import os
import shutil
import tempfile
from pathlib import Path
from typing import Any

from gunicorn.app.base import BaseApplication

from chessrate.settings import Settings

_MEMORY_DIRECTORY = Path("/dev/shm")


class Master(BaseApplication):
    def __init__(self, settings: Settings, workers: int, scratch: str) -> None:
        self.settings = settings
        host = f"[{settings.host}]" if ":" in settings.host else settings.host
        self._config = {
            "bind": f"{host}:{settings.port}",
            "workers": workers,
            "worker_class": "chessrate.serving.worker.Worker",
            # Workers share the loaded code, and a replacement is ready at once.
            "preload_app": True,
            "graceful_timeout": settings.graceful_timeout,
            "worker_tmp_dir": scratch,
            "control_socket_disable": True,
            "proc_name": "chessrate",
        }
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._config.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        from chessrate.api.app import build_app

        return build_app(self.settings)


def run(settings: Settings, workers: int) -> None:
    in_memory = os.access(_MEMORY_DIRECTORY, os.W_OK)
    scratch = tempfile.mkdtemp(prefix="chessrate-", dir=_MEMORY_DIRECTORY if in_memory else None)
    # prometheus_client reads this when it is first imported, so the app is loaded only later.
    os.environ["PROMETHEUS_MULTIPROC_DIR"] = scratch
    master = os.getpid()
    try:
        Master(settings, workers, scratch).run()
    finally:
        # Workers are forked inside run() and leave through here too.
        if os.getpid() == master:
            shutil.rmtree(scratch, ignore_errors=True)
