"""`chessrate serve`: gunicorn, or waitress where gunicorn does not run."""

import math
import os
import socket
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from chessrate.settings import Settings, SettingsError


def serve(settings: Settings) -> None:
    _check_address(settings)
    if sys.platform == "win32":
        serve_with_waitress(settings)
    else:
        from chessrate.serving.master import Master

        Master(replace(settings, workers=settings.workers or usable_cpus())).run()


def serve_with_waitress(settings: Settings) -> None:
    import waitress

    from chessrate.api.app import build_app

    print(f"Listening at: http://{settings.host}:{settings.port}", file=sys.stderr, flush=True)
    waitress.serve(
        build_app(settings),
        host=settings.host,
        port=settings.port,
        threads=settings.workers or 4,
        channel_timeout=settings.client_timeout,
        cleanup_interval=1,
        connection_limit=400,
        # Above the app's own limit, so that most callers get its problem document.
        max_request_body_size=4 * settings.max_body_bytes,
    )


def _check_address(settings: Settings) -> None:
    """gunicorn would retry for five seconds and then fail less plainly."""
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        with socket.socket(family) as trial:
            trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, sys.platform != "win32")
            trial.bind((settings.host, settings.port))
    except (OSError, TypeError, UnicodeError) as error:
        reason = getattr(error, "strerror", None) or "not an address"
        where = f"{settings.host} port {settings.port}"
        raise SettingsError(
            f"Cannot listen on {where}: {reason}. Change --host or --port."
        ) from None


def usable_cpus(root: Path = Path("/")) -> int:
    """The cores at hand, held to the container's quota, which Python's own counts ignore."""
    has_affinity = hasattr(os, "sched_getaffinity")
    cores = len(os.sched_getaffinity(0)) if has_affinity else os.cpu_count() or 1
    return min([cores, *(max(1, math.ceil(quota)) for quota in _quotas(root))])


def _quotas(root: Path) -> Iterator[float]:
    top = root / "sys/fs/cgroup"
    groups = [Path()]
    with suppress(OSError):
        for line in (root / "proc/self/cgroup").read_text().splitlines():
            if line.startswith("0::/"):
                own = Path(line[4:])
                groups += [own, *own.parents]
    sources = [[top / group / "cpu.max"] for group in groups]
    sources.append([top / "cpu/cpu.cfs_quota_us", top / "cpu/cpu.cfs_period_us"])
    for files in sources:
        # "max" and -1 both mean no quota.
        with suppress(OSError, ValueError, ZeroDivisionError):
            quota, period = (int(word) for file in files for word in file.read_text().split())
            if quota > 0:
                yield quota / period
