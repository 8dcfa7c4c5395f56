"""Stalled clients, odd HTTP, large requests and signals, against a real server on loopback."""

import json
import os
import re
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from support import events
from support.load import BODY, steady_load, wait_for_more
from support.server import is_silent, running, wait_for


def post(*headers, body=BODY, length=None):
    framing = [] if "chunked" in "".join(headers) else [f"Content-Length: {length or len(body)}"]
    return "\r\n".join(["POST /update HTTP/1.1", "Host: x", *headers, *framing, "", body]).encode()


def read_all(connection):
    return b"".join(iter(lambda: connection.recv(65536), b""))


def statuses(data):
    return [int(status) for status in re.findall(rb"HTTP/1.1 (\d{3}) ", data)]


CHUNKED = f"{len(BODY):x}\r\n{BODY}\r\n0\r\n\r\n"
UPGRADE = "Connection: Upgrade, HTTP2-Settings", "Upgrade: h2c"
EXCHANGES = {
    "pipelined": (post() + post(body=BODY + " " * 9000) + post(body="{"), [200, 200, 400]),
    "upgrade offered": (
        post(*UPGRADE) + post(*UPGRADE, "Transfer-Encoding: chunked", body=CHUNKED),
        [200, 200],
    ),
    "continue": (post("Expect: 100-continue"), [100, 200]),
    "continue refused": (post("Expect: 100-continue", body="", length=10**9), [413]),
    "bad chunk": (post("Transfer-Encoding: chunked", body="zz\r\n"), [400]),
    "cut chunks": (post("Transfer-Encoding: chunked", body=CHUNKED[:-5]), [400]),
    "two lengths": (post("Content-Length: 5"), [400]),
    "cut body": (post(length=5000), [400]),
    "no HTTP": (b"\x16\x03\x01 hello", [400]),
    "long URL": (b"GET /" + b"a" * 9000 + b" HTTP/1.1\r\n\r\n", [414]),
    "endless header": (b"GET / HTTP/1.1\r\nA: " + b"a" * 500_000, [431]),
    "no Host": (b"GET /health HTTP/1.1\r\n\r\n", [400]),
    "two Hosts": (post("Host: y"), [400]),
    "HTTP/1.0 gets no 100": (post("Expect: 100-continue").replace(b"1.1", b"1.0", 1), [200]),
    "HTTP/1.0 in chunks is closed": (
        post("Connection: keep-alive", "Transfer-Encoding: chunked", body=CHUNKED).replace(
            b"1.1", b"1.0", 1
        )
        + post(),
        [200],
    ),
    "one Date": (b"GET /systems/elo HTTP/1.1\r\nHost: x\r\n\r\n", [200]),
    "HTTP/1.0": (b"GET http://x/health HTTP/1.0\r\n\r\n", [200]),
}


@pytest.mark.parametrize("name", EXCHANGES)
def test_raw_http(server, name):
    data, wanted = EXCHANGES[name]
    with server.connect() as connection:
        connection.sendall(data)
        connection.shutdown(socket.SHUT_WR)
        reply = read_all(connection)
    assert statuses(reply) == wanted
    assert (b"application/problem+json" in reply) == (wanted[-1] >= 400)
    assert reply.count(b"\r\nDate: ") == len([status for status in wanted if status != 100])
    assert "Traceback" not in server.log()


def test_stalled_clients_block_nobody_and_are_dropped():
    with running(client_timeout=3) as server, ExitStack() as stack:
        stalled = [stack.enter_context(server.connect()) for _ in range(201)]
        for at, connection in enumerate(stalled[1:]):
            connection.sendall(post()[: -10 if at % 2 else 30])
        assert server.post("/update", data=BODY).ok
        assert all(map(is_silent, stalled))
        assert [statuses(read_all(connection)) for connection in stalled] == [[], *[[408]] * 200]


def test_a_trickle_does_not_keep_a_connection():
    with running(client_timeout=1) as server, server.connect() as connection:
        connection.sendall(post(body="", length=5000))
        wait_for(lambda: not is_silent(connection) or not connection.send(b" "))
        assert statuses(connection.recv(65536)) == [408]


def test_buffered_uploads_have_a_bound_in_total():
    size = 1_000_000
    with running(max_body_bytes=size, max_buffered_bytes=2 * size) as server:
        with ExitStack() as stack:
            uploads = [stack.enter_context(server.connect()) for _ in range(3)]
            for connection in uploads:
                connection.sendall(post(body=" " * (size - 1), length=size))
            (refused,) = wait_for(lambda: [one for one in uploads if not is_silent(one)])
            assert statuses(read_all(refused)) == [503]
            assert server.post("/update", data=BODY).ok
        wait_for(lambda: server.post("/update", data=BODY.ljust(size)).ok)


def test_small_requests_are_answered_beside_a_large_one(server):
    body = json.dumps(events.event("whr", 1, 2000, 11))
    with ThreadPoolExecutor(1) as pool:
        large, answered = pool.submit(server.post, "/tournament", data=body), 0
        while not large.done():
            assert server.get("/health").ok
            assert server.post("/update", data=BODY.ljust(20_000)).ok
            answered += 1
    assert large.result().ok
    assert answered > 10


@pytest.mark.parametrize("keep_alive", [True, False])
def test_hup_under_load_loses_nothing(keep_alive):
    with running() as server, steady_load(server.port, keep_alive=keep_alive) as outcomes:
        server.process.send_signal(signal.SIGHUP)
        wait_for(lambda: len(server.workers()) == 2 and "Worker exiting" in server.log())
        wait_for_more(outcomes)
    assert set(outcomes) == {200}


def test_term_under_load_finishes_what_was_accepted():
    with running() as server, server.connect() as midway, steady_load(server.port) as outcomes:
        large = post(body=BODY.ljust(500_000))
        midway.sendall(large[:-10])
        server.process.terminate()
        wait_for(lambda: len(outcomes) - outcomes.count(200) == 4)
        midway.sendall(large[-10:])
        assert statuses(read_all(midway)) == [200]
        midway.close()
        assert server.process.wait(30) == 0
    # A connection that meets the closing listener is reset; no request of it had been read.
    assert set(outcomes) <= {200, ConnectionRefusedError, ConnectionResetError}


def test_a_killed_worker_is_replaced():
    with running() as server:
        os.kill(server.workers()[0], signal.SIGKILL)
        wait_for(lambda: len(server.workers()) == 2)
        assert server.post("/update", data=BODY).ok
