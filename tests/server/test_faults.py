"""The ceilings, and what may fail around the service, on real processes."""

import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from support import events
from support.server import COMMAND, running, wait_for
from support.slow import ENDLESS, children, endless_request

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads Linux's process table")

SMALL = events.event("elo", 1)


def has_ended(pid):
    try:
        return "State:\tZ" in Path(f"/proc/{pid}/status").read_text()
    except OSError:
        return True


def busy_helper(server, connection):
    """The process id of a helper that has been at work for a tenth of a second."""
    connection.sendall(endless_request())
    (pid,) = wait_for(lambda: children(server.workers()[-1]))
    wait_for(lambda: int(Path(f"/proc/{pid}/stat").read_text().split()[13]) >= 10)
    return pid


def assert_refused(response, setting):
    problem = response.json()
    assert (response.status_code, problem["code"]) == (422, "limit_exceeded")
    assert setting in problem["detail"]
    assert "chessrate history" in problem["detail"]


def test_a_request_past_the_time_limit_is_ended_and_the_next_is_served():
    with running(max_seconds=1) as server:
        assert_refused(server.post("/tournament", files=ENDLESS), "CHESSRATE_MAX_SECONDS")
        wait_for(lambda: not children(server.workers()[0]))
        assert server.post("/tournament", json=SMALL).ok
        assert len(server.workers()) == 1


@pytest.mark.parametrize("route", ["tournament", "batch"])
def test_a_request_past_the_memory_limit_is_ended_and_the_next_is_served(route):
    event = {**events.event("glicko2", 1, 3000, 11), "explain": True}
    body = {"tournament": [event]} if route == "batch" else event
    with running(max_memory_bytes=16 * 2**20) as server:
        assert_refused(server.post(f"/{route}", json=body), "CHESSRATE_MAX_MEMORY_BYTES")
        assert server.post("/tournament", json=SMALL).ok
        assert len(server.workers()) == 1


def test_an_idle_helper_that_died_costs_nobody_an_answer():
    with running() as server:
        wait_for(lambda: server.post("/tournament", json=SMALL) and children(server.workers()[0]))
        for pid in children(server.workers()[0]):
            os.kill(pid, signal.SIGKILL)
            wait_for(lambda pid=pid: has_ended(pid))
        assert server.post("/tournament", json=SMALL).ok


def test_the_death_of_a_busy_helper_is_not_blamed_on_the_request():
    with running() as server, server.connect() as connection:
        os.kill(busy_helper(server, connection), signal.SIGKILL)
        assert connection.recv(12) == b"HTTP/1.1 500"
        assert server.post("/tournament", json=SMALL).ok


def test_a_busy_helper_ends_with_its_killed_worker():
    with running() as server, server.connect() as connection:
        helper = busy_helper(server, connection)
        os.kill(server.workers()[0], signal.SIGKILL)
        wait_for(lambda: has_ended(helper), 5)
        assert server.post("/tournament", json=SMALL).ok


def test_a_busy_helper_ends_with_the_grace_period():
    with running(graceful_timeout=1) as server, server.connect() as connection:
        helper = busy_helper(server, connection)
        server.process.terminate()
        server.process.wait(30)
        wait_for(lambda: has_ended(helper), 5)


def counted(server):
    return re.findall(r'requests_total\{.*system="elo"\} (.*)', server.get("/metrics").text)


def test_a_full_dev_shm_costs_nothing_and_dead_workers_leave_no_file():
    private = ("unshare", "--map-root-user", "--mount")
    if not shutil.which("unshare") or subprocess.run([*private, "true"]).returncode:
        pytest.skip("needs a mount namespace, for a /dev/shm of its own")
    fill = "mount -t tmpfs -o size=4k tmpfs /dev/shm && head -c 4096 /dev/zero > /dev/shm/full"
    with running((*private, "sh", "-c", f'{fill} && exec "$@"', "sh", *COMMAND, "serve")) as server:
        for started in (1, 2, 3):
            wait_for(lambda started=started: len(server.workers()) == started)
            assert server.post("/tournament", json=SMALL).ok
            assert counted(server) == [f"{started}.0"]
            os.kill(server.workers()[-1], signal.SIGKILL)
        left = Path(f"/proc/{server.process.pid}/root/dev/shm")
        wait_for(lambda: [one.name for one in left.iterdir()] == ["full"])
