"""One caller never costs another an answer. Order is asserted; the benchmark gives the times."""

import json
import re
import socket
from contextlib import ExitStack
from pathlib import Path

import pytest

from support import events
from support.load import BODY
from support.server import COMMAND, is_silent, running, wait_for
from support.slow import children, endless_request, raw_post


def helpers(server):
    return children(server.workers()[-1])


def answered(server):
    return sum(
        map(
            float,
            re.findall(r'requests_total\{.*"/tournament".*\} (.*)', server.get("/metrics").text),
        )
    )


def test_cheap_requests_pass_a_costly_one_of_few_bytes():
    small = events.event("whr", 1)
    with running() as server, server.connect() as costly:
        costly.sendall(endless_request())
        for _ in range(5):
            assert server.get("/health").ok
            assert server.post("/update", data=BODY).ok
            assert server.post("/tournament", json=small).ok
        assert is_silent(costly)


def test_a_slow_download_turns_nobody_away():
    body = json.dumps({**events.event("lichess", 1, 1000, 10), "explain": True})
    with running(max_body_bytes=len(body), max_buffered_bytes=1) as server, socket.socket() as slow:
        slow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        slow.connect(("127.0.0.1", server.port))
        slow.sendall(raw_post("/tournament", body, "Connection: close"))
        wait_for(lambda: not is_silent(slow))
        assert server.post("/update", data=BODY.ljust(20_000)).ok
        assert server.post("/tournament", data=body).ok
        reply = b"".join(iter(lambda: slow.recv(1 << 20), b""))
    assert len(json.loads(reply.partition(b"\r\n\r\n")[2])["players"]) == 1000


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="reads Linux's process table")
def test_the_work_of_callers_who_left_is_dropped():
    with running() as server:
        with ExitStack() as stack:
            for _ in range(5):
                stack.enter_context(server.connect()).sendall(endless_request())
            wait_for(lambda: helpers(server))
        wait_for(lambda: not helpers(server))
        assert server.post("/tournament", json=events.event("elo", 1)).ok
        assert answered(server) == 1


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_costs_the_log_line_only():
    command = ("sh", "-c", 'exec "$@" > /dev/full', "sh", *COMMAND, "serve")
    with running(command, access_log=True) as server:
        assert all(server.post("/update", data=BODY.ljust(size)).ok for size in [0, 20_000] * 40)
