"""Timing, wrk and memory readings."""

import json
import re
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from support.server import environment, free_port, started
from support.slow import children

SCRIPT = """
wrk.method = "POST"
wrk.headers["Content-Type"] = "application/json"
wrk.body = io.open("{body}"):read("*a")
function done(summary, latency)
  local e = summary.errors
  print("FIGURES", summary.requests, summary.duration, latency:percentile(99),
        e.connect + e.read + e.write + e.status + e.timeout)
end
"""
HEADERS = {"Content-Type": "application/json", "Accept-Encoding": "identity"}


class Load(NamedTuple):
    rate: float
    p99_ms: float
    requests: int


def running_peer(venv):
    port = free_port()
    command = [f"{venv}/bin/uvicorn", "peer:app", "--port", str(port), "--no-access-log"]
    return started(command, port, environment(), Path(__file__).parent)


def wrk(server, path, body, seconds):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "body").write_text(json.dumps(body))
        Path(folder, "script.lua").write_text(SCRIPT.format(body=Path(folder, "body")))
        command = [
            "wrk",
            "-t1",
            "-c16",
            f"-d{seconds}s",
            "--timeout=30s",
            "-s",
            f"{folder}/script.lua",
        ]
        printed = subprocess.check_output([*command, server.url + path], text=True)
    requests, microseconds, p99, errors = map(float, printed.split("FIGURES")[1].split())
    assert not errors, printed
    # Waits behind the requests that wrk left in the queue, so that they slow no other turn.
    timed(server, path, json.dumps(body))
    return Load(1e6 * requests / microseconds, p99 / 1000, int(requests))


def encoded(body):
    if isinstance(body, dict):
        body = json.dumps(body, separators=(",", ":"))
    return body.encode() if isinstance(body, str) else body


def timed(server, path, body):
    data, start = encoded(body), time.perf_counter()
    response = server.post(path, data=data, headers=HEADERS)
    return time.perf_counter() - start, response


def median_seconds(server, path, body, runs=5):
    results = [timed(server, path, encoded(body)) for _ in range(runs)]
    assert all(response.ok for _, response in results), results[0][1].text[:500]
    return sorted(seconds for seconds, _ in results)[runs // 2]


def megabytes(server):
    """The worker's resident memory."""
    return _resident((server.workers() or [server.process.pid])[-1])


def megabytes_with_helpers(server):
    """Pages that a helper shares with its worker count twice."""
    pids = server.workers()[-1:]
    for pid in pids:
        with suppress(OSError):
            pids += children(pid)
    return sum(map(_resident, pids))


def _resident(pid):
    with suppress(OSError, TypeError):
        return int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024
    return 0


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells):
    print()
    row(*cells)
    row(*["---"] * len(cells))
