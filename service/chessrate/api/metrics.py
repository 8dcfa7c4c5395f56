"""Prometheus metrics. Every label comes from a fixed set, so the series are bounded."""

import os
from functools import cache

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest, multiprocess

MEDIA_TYPE = "text/plain; version=0.0.4; charset=utf-8"
_BUCKETS = (0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10, 30)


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

    def record(self, route: str, method: str, status: int, system: str, seconds: float) -> None:
        self._requests(route, method, status, system).inc()
        self._seconds(route).observe(seconds)

    def exposition(self) -> bytes:
        if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
            return generate_latest(self._registry)
        registry = CollectorRegistry()
        multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
        return generate_latest(registry)
