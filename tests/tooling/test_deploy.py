import re
import subprocess
import sys
import sysconfig
from contextlib import ExitStack, contextmanager

import pytest
import yaml

from chessrate.api import create_app
from support import events
from support.contract import ROOT
from support.layouts import CONTAINERS
from support.load import steady_load, wait_for_more
from support.programs import program_environment, run
from support.server import COMMAND, free_port, running, session, started, wait_for

DEPLOY = ROOT / "deploy"


def test_the_dockerfile_passes_hadolint():
    assert run("hadolint", DEPLOY / "Dockerfile") == ""


def test_the_compose_file_fits_its_schema_and_nginx():
    schema = ("--builtin-schema", "vendor.compose-spec")
    assert "ok" in run("check-jsonschema", *schema, DEPLOY / "compose.yaml")
    replicas = set(yaml.safe_load((DEPLOY / "compose.yaml").read_text())["services"]) - {"nginx"}
    assert len(replicas) == 2
    assert all(f"server {name}:8000" in (DEPLOY / "nginx.conf").read_text() for name in replicas)


def test_the_kubernetes_objects_fit_their_schemas():
    report = run("kubernetes-validate", "--strict", DEPLOY / "kubernetes.yaml")
    assert report.count("passed for resource") == 4


def test_the_kubernetes_scrape_works_once_keys_are_set():
    pod = next(yaml.safe_load_all((DEPLOY / "kubernetes.yaml").read_text()))["spec"]["template"]
    assert pod["metadata"]["annotations"]["prometheus.io/scrape"] == "true"
    variables = pod["spec"]["containers"][0]["env"]
    client = create_app({one["name"]: one.get("value", "a-secret-key") for one in variables})
    statuses = [client.test_client().get(path).status_code for path in ("/metrics", "/systems")]
    assert statuses == [200, 401]


def test_every_file_allows_a_worker_the_same_memory():
    files = [ROOT / "docs/deploy.md", *DEPLOY.iterdir()]
    figures = [re.findall(r"Allow (.*?) for each", file.read_text()) for file in files]
    assert [one for own in figures for one in own] == ["2 GiB"] * 4
    assert "mem_limit: 2g" in (DEPLOY / "compose.yaml").read_text()
    assert "memory: 2Gi" in (DEPLOY / "kubernetes.yaml").read_text()


def test_the_systemd_unit_is_valid_and_hardened(tmp_path):
    unit = tmp_path / "chessrate.service"
    text = (DEPLOY / unit.name).read_text()
    unit.write_text(text.replace("/opt/chessrate", sys.prefix))
    assert run("systemd-analyze", "verify", "--recursive-errors=no", unit) == ""
    # The threshold is in tenths: an exposure of 2.0 on a scale to 10.
    assert "OK" in run("systemd-analyze", "security", "--offline=true", "--threshold=20", unit)


@pytest.mark.parametrize("threads", ["1", "2"])
def test_uwsgi_reads_workbooks_and_pages(api, threads):
    """There, sys.executable is no Python."""
    port = free_port()
    command = (
        *("uwsgi_python3", "--http-socket", f"127.0.0.1:{port}", "--master", "--die-on-term"),
        *("--threads", threads, "--need-app", "--module", "chessrate.api:create_app()"),
        *("--pythonpath", ROOT / "service", "--pythonpath", sysconfig.get_path("purelib")),
    )
    rows = [["white", "black", "result"], ["Heron", "Lynx", "1-0"], ["Lynx", "Otter", "0-1"]]
    wanted = api.upload(CONTAINERS["csv"](rows), initial_rating=1500)["players"]
    with started(command, port, program_environment()) as server:
        for kind in "html", "xlsx", "ods", "xls":
            path = "/tournament?system=elo&initial_rating=1500"
            response = server.post(path, data=CONTAINERS[kind](rows))
            assert response.json().get("players") == wanted, response.text


@contextmanager
def proxied(folder, *changes, **settings):
    """nginx before two instances. Only addresses, paths and `changes` differ from the file."""
    with ExitStack() as stack:
        replicas, port = [stack.enter_context(running(**settings)) for _ in range(2)], free_port()
        text = (DEPLOY / "nginx.conf").read_text()
        for old, new in (
            ("replica-1:8000", f"127.0.0.1:{replicas[0].port}"),
            ("replica-2:8000", f"127.0.0.1:{replicas[1].port}"),
            ("listen 8080", f"listen 127.0.0.1:{port}"),
            ("/tmp/", f"{folder}/"),
            *changes,
        ):
            assert old in text
            text = text.replace(old, new)
        (folder / "nginx.conf").write_text(text)
        # Started by root, the workers would become nobody and lose the test's directory.
        flags = ("-e", "stderr", "-c", folder / "nginx.conf", "-g", "daemon off; user root;")
        yield stack.enter_context(started(("nginx", *flags), port, program_environment())), replicas


def answered(replica):
    lines = replica.get("/metrics").text.splitlines()
    return any(line.startswith("chessrate_requests_total") and "/update" in line for line in lines)


def test_stopping_a_replica_under_load_fails_no_request(tmp_path):
    with (
        proxied(tmp_path, ("rate=50r/s", "rate=100000r/s")) as (nginx, replicas),
        steady_load(nginx.port, clients=8) as outcomes,
    ):
        assert all(map(answered, replicas))
        replicas[0].process.terminate()
        replicas[0].process.wait(60)
        wait_for_more(outcomes, 1000)
    assert set(outcomes) == {200}


def test_refused_uploads_take_no_replica_out(tmp_path):
    size = 1_000_000
    head = f"POST /update HTTP/1.1\r\nHost: x\r\nContent-Length: {size}\r\n\r\n".encode()
    with (
        proxied(tmp_path, max_body_bytes=size, max_buffered_bytes=1) as (nginx, replicas),
        ExitStack() as stack,
    ):
        for replica in replicas * 2:
            stack.enter_context(replica.connect()).sendall(head + b" " * (size - 1))
        wait_for(
            lambda: all(
                one.post("/update", data=b" " * size).status_code == 503 for one in replicas
            )
        )
        assert {nginx.post("/update", data=b" " * size).status_code for _ in range(8)} == {503}
        assert nginx.post("/update", json=events.nine_games()).ok


def test_systemd_tries_a_failed_bind_again(server):
    lines = (DEPLOY / "chessrate.service").read_text().splitlines()
    unit = dict(line.split("=", 1) for line in lines if "=" in line)
    status = subprocess.run(
        [*COMMAND, "serve", "--port", str(server.port)], capture_output=True, timeout=60
    ).returncode
    assert (status, unit["Restart"], unit["StartLimitIntervalSec"]) == (2, "on-failure", "0")
    assert "RestartPreventExitStatus" not in unit


def assert_problem(response, status, code):
    assert (response.status_code, response.json()["code"]) == (status, code)
    assert response.headers["Content-Type"] == "application/problem+json"
    assert response.headers["Access-Control-Allow-Origin"] == "*"


def test_nginx_limits_bodies_and_hides_the_metrics(tmp_path):
    with proxied(tmp_path) as (nginx, replicas):
        padded = b'{"games": []}'.ljust(16 * 2**20)
        assert nginx.post("/performance", data=padded).status_code == 200
        assert_problem(nginx.post("/performance", data=padded + b" "), 413, "body_too_large")
        assert_problem(nginx.get("/metrics"), 404, "not_found")
        for replica in replicas:
            replica.process.terminate()
            replica.process.wait(60)
        assert_problem(nginx.post("/update", json=events.nine_games()), 503, "busy")


def test_nginx_limits_the_rate(tmp_path):
    with proxied(tmp_path) as (nginx, _), session() as client:
        for sent in range(5000):
            if (response := client.get(f"{nginx.url}/health")).status_code != 200:
                assert sent >= 200
                return assert_problem(response, 429, "rate_limited")
    pytest.fail("nginx refused none of 5,000 requests")
