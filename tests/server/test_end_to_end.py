"""The product as a caller meets it: a real gunicorn, and requests."""

import re
import subprocess
import sys

import pytest

from chessrate.application import examples
from chessrate.application.routes import ROUTES
from support import events
from support.server import COMMAND, environment, running
from support.writers import as_pgn

EXAMPLES = {name: route.examples for name, route in ROUTES.items()} | {"batch": examples.BATCH}
WAITRESS = (
    "from chessrate import server, settings\n"
    "server.serve_with_waitress(settings.from_environment())"
)


@pytest.mark.parametrize("route", EXAMPLES)
def test_every_route(api, server, route):
    for body in EXAMPLES[route].values():
        assert server.post(f"/{route}", json=body).json() == api.send(f"/{route}", body)


def test_a_large_file_raw_chunked_and_in_a_form(api, server):
    content = as_pgn(events.event("dwz", 1, 400, 9)).encode()
    ways = (
        {"data": content},
        {"data": iter([content[:999], content[999:]])},
        {"files": {"file": content}},
    )
    for way in ways:
        response = server.post("/tournament?system=dwz", **way)
        assert response.headers["Content-Encoding"] == "gzip"
        assert response.json()["players"] == api.upload(content, system="dwz")["players"]


@pytest.mark.parametrize("is_chunked", [False, True])
def test_a_client_that_sends_20_mb_before_reading_gets_its_413(server, is_chunked):
    pieces = [b"{}", *[b" " * 2**20] * 20]
    response = server.post("/update", data=iter(pieces) if is_chunked else b"".join(pieces))
    assert (response.status_code, response.json()["code"]) == (413, "body_too_large")
    assert response.headers["Access-Control-Allow-Origin"] == "*"


def test_metrics_count_all_workers():
    with running(workers=2) as server:
        for _ in range(40):
            server.post("/update", json=events.nine_games())
        counts = re.findall(
            r'chessrate_requests_total\{.*system="fide"\} (.*)', server.get("/metrics").text
        )
        assert counts == ["40.0"]


def test_the_fallback_for_windows():
    with running((sys.executable, "-c", WAITRESS), max_body_bytes=5000) as server:
        assert server.post("/update", json=events.nine_games()).json()["games_counted"] == 9
        assert server.post("/update", data=iter([b" " * 5001])).json()["code"] == "body_too_large"


def test_a_bad_start_stops_with_a_plain_message(server):
    starts = {
        "CHESSRATE_WORKERS must": environment(workers="many"),
        "Cannot listen": environment(port=server.port),
    }
    for words, env in starts.items():
        result = subprocess.run(
            [*COMMAND, "serve"], env=env, capture_output=True, text=True, timeout=60
        )
        assert (result.returncode, result.stderr.count("\n")) == (2, 1)
        assert words in result.stderr
