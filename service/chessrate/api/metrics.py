"""Prometheus metrics. Every label comes from a fixed set, so the series are bounded.

The counts lie in memory that forked workers share. prometheus_client's own way to add workers up
keeps files for each dead one, and kills them all when its file system is full.
"""

import mmap
from bisect import bisect_left
from collections.abc import Collection, Iterator
from itertools import accumulate, count, product

from prometheus_client import CollectorRegistry, Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, HistogramMetricFamily

from chessrate.api.problems import TITLES
from chessrate.settings import Settings

MEDIA_TYPE = "text/plain; version=0.0.4; charset=utf-8"
METHODS = ("GET", "HEAD", "POST", "OPTIONS", "other")
_STATUSES = (200, 204, 304, 308, *TITLES, "other")
_BUCKETS = (0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10.0, 30.0)
# While HUP replaces workers, old and new ones count side by side.
_ROWS_A_WORKER = 8


class Metrics:
    def __init__(self, routes: Collection[str], settings: Settings) -> None:
        self.row = 0
        """Each living worker counts in a row of its own, so that none needs a lock."""
        series = (
            *product(routes, METHODS, _STATUSES, [""]),
            *product(routes, ["POST"], [200], settings.systems),
        )
        self._requests = dict(zip(series, count()))
        # A route's cells are its buckets, the endless one, and the sum.
        each = len(_BUCKETS) + 2
        self._seconds = dict(zip(routes, count(len(series), each)))
        self._width = len(series) + each * len(routes)
        self._rows = _ROWS_A_WORKER * (settings.workers or 1)
        self._cells = memoryview(mmap.mmap(-1, 8 * self._width * self._rows)).cast("d")

    def record(self, route: str, method: str, status: int, system: str, seconds: float) -> None:
        cells, row = self._cells, self.row % self._rows * self._width
        at = self._requests.get((route, method, status, system))
        if at is None:
            at = self._requests[route, method, status if status in _STATUSES else "other", ""]
        cells[row + at] += 1
        at = row + self._seconds[route]
        cells[at + bisect_left(_BUCKETS, seconds)] += 1
        cells[at + len(_BUCKETS) + 1] += seconds

    def collect(self) -> Iterator[Metric]:
        totals = [sum(self._cells[at :: self._width]) for at in range(self._width)]
        requests = CounterMetricFamily(
            "chessrate_requests",
            "Requests answered.",
            labels=("route", "method", "status", "system"),
        )
        for labels, at in self._requests.items():
            if totals[at]:
                requests.add_metric([str(label) for label in labels], totals[at])
        yield requests
        durations = HistogramMetricFamily(
            "chessrate_request_duration_seconds",
            "Time taken to work out an answer.",
            labels=("route",),
        )
        bounds = [*map(str, _BUCKETS), "+Inf"]
        for route, at in self._seconds.items():
            *counts, seconds = totals[at : at + len(bounds) + 1]
            if any(counts):
                buckets = list(zip(bounds, accumulate(counts), strict=True))
                durations.add_metric([route], buckets, seconds)
        yield durations

    def exposition(self) -> bytes:
        registry = CollectorRegistry()
        registry.register(self)
        return generate_latest(registry)
