"""Prometheus metrics. Every label comes from a fixed set, so the series are bounded."""

import os
from collections.abc import Callable
from functools import cache

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest, multiprocess

MEDIA_TYPE = "text/plain; version=0.0.4; charset=utf-8"
_BUCKETS = (0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10, 30)

# The route, method, status and system.
Labels = tuple[str, str, str, str]
Soon = Callable[[Callable[[], None]], object]


class Metrics:
    def __init__(self) -> None:
        self._registry = CollectorRegistry()
        requests = Counter(
            "chessrate_requests",
            "Requests answered.",
            ("route", "method", "status", "system"),
            registry=self._registry,
        )
        seconds = Histogram(
            "chessrate_request_duration_seconds",
            "Time taken to work out an answer.",
            ("route",),
            buckets=_BUCKETS,
            registry=self._registry,
        )
        self._requests, self._seconds = cache(requests.labels), cache(seconds.labels)
        self._waiting: dict[Labels, list[float]] = {}

    def record(self, labels: Labels, seconds: float, soon: Soon | None = None) -> None:
        """With `soon`, the requests of one turn of the loop are written together, at less cost."""
        if soon is None:
            self._write(labels, [seconds])
            return
        if not self._waiting:
            soon(self._write_waiting)
        self._waiting.setdefault(labels, []).append(seconds)

    def _write_waiting(self) -> None:
        waiting, self._waiting = self._waiting, {}
        for labels, durations in waiting.items():
            self._write(labels, durations)

    def _write(self, labels: Labels, durations: list[float]) -> None:
        self._requests(*labels).inc(len(durations))
        observe = self._seconds(labels[0]).observe
        for seconds in durations:
            observe(seconds)

    def exposition(self) -> bytes:
        if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
            return generate_latest(self._registry)
        registry = CollectorRegistry()
        multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
        return generate_latest(registry)
