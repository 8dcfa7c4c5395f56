"""CORS, gzip, request ids, the log, keys, metrics and settings."""

import gzip
import json

import flask
import pytest

from chessrate.api import create_app
from chessrate.server import usable_cpus
from chessrate.settings import Settings, SettingsError, from_environment
from support import events
from support.client import Api

KEY = "first-key-0123"
CLUB = "https://club.example"


def test_flasks_hooks_still_work_for_whoever_adds_them():
    app, seen = create_app({}), []
    app.before_request(lambda: seen.append(flask.request.endpoint))

    @app.after_request
    def mark(response):
        response.headers["X-Games"] = response.json["games_counted"]
        return response

    response = app.test_client().post("/update", json=events.nine_games())
    assert (seen, response.headers["X-Games"]) == (["update"], "9")


def test_cors_allows_any_origin_by_default(api):
    preflight = api.client.options(
        "/update", headers={"Origin": CLUB, "Access-Control-Request-Method": "POST"}
    )
    assert (preflight.status_code, preflight.headers["Access-Control-Max-Age"]) == (204, "86400")
    assert "X-API-Key" in preflight.headers["Access-Control-Allow-Headers"]
    for response in preflight, api.client.post("/update", headers={"Origin": CLUB}):
        assert response.headers["Access-Control-Allow-Origin"] == "*"


@pytest.mark.parametrize(
    ("origin", "allowed"), [(CLUB, CLUB), (f"{CLUB}.other.test", None), ("null", None)]
)
def test_listed_origins_match_whole(origin, allowed):
    headers = Api(cors_origins=(CLUB,)).client.get("/health", headers={"Origin": origin}).headers
    assert (headers.get("Access-Control-Allow-Origin"), headers["Vary"]) == (allowed, "Origin")


@pytest.mark.parametrize(
    ("path", "accepted", "is_packed"),
    [
        ("/systems", "br, gzip", True),
        ("/openapi.json", "gzip", True),
        ("/systems", "gzip;q=0", False),
        ("/health", "gzip", False),
    ],
)
def test_gzip(api, path, accepted, is_packed):
    response = api.client.get(path, headers={"Accept-Encoding": accepted})
    assert ("Content-Encoding" in response.headers) == is_packed
    assert response.content_length == len(response.data)
    assert (gzip.decompress(response.data) if is_packed else response.data) == api.client.get(
        path
    ).data


@pytest.mark.parametrize(
    ("sent", "is_kept"), [("abc-1", True), ("a b<", False), ("x" * 200, False)]
)
def test_request_id(api, sent, is_kept):
    found = api.client.get("/health", headers={"X-Request-ID": sent}).headers["X-Request-ID"]
    assert found == sent if is_kept else len(found) == 24


def test_the_log_has_one_line_and_no_names(capsys):
    client = Api(access_log=True).client
    client.post("/tournament", json=events.event("dwz", 1))
    client.get("/Player?name=Player")
    printed = capsys.readouterr().out
    lines = [json.loads(line) for line in printed.splitlines()]
    assert [(one["route"], one["status"], one["system"]) for one in lines] == [
        ("/tournament", 200, "dwz"),
        ("other", 404, None),
    ]
    assert "Player" not in printed


@pytest.mark.parametrize(
    ("path", "headers", "status"),
    [
        *(
            (path, {}, 200)
            for path in ("/health", "/", "/docs", "/openapi.json", "/assets/swagger-ui.css")
        ),
        *((path, {}, 401) for path in ("/systems", "/metrics", "/update", "//systems")),
        ("/systems", {"X-API-Key": "wröng"}, 401),
        ("/systems", {"X-API-Key": KEY}, 200),
        ("/systems", {"Authorization": f"bearer {KEY}"}, 200),
    ],
)
def test_api_keys(path, headers, status):
    client = Api(api_keys=("another-key", KEY)).client
    assert client.get(environ_overrides={"PATH_INFO": path}, headers=headers).status_code == status


def test_metrics_have_bounded_labels():
    client = Api().client
    for at in range(3):
        client.open(f"/made-up-{at}", method=f"M{at}")
    assert (
        'chessrate_requests_total{method="other",route="other",status="404",system=""} 3'
        in client.get("/metrics").text
    )


def test_an_operator_offers_a_subset():
    client = create_app({"CHESSRATE_SYSTEMS": "DWZ, elo"}).test_client()
    assert [system["id"] for system in client.get("/systems").json["systems"]] == ["dwz", "elo"]
    assert client.get("/systems/fide").status_code == 404
    for path, body in (
        ("/update", events.nine_games()),
        ("/performance", {"method": "ukd", "games": []}),
        ("/convert", {"source": "dwz", "target": "fide", "rating": 2000}),
    ):
        assert client.post(path, json=body).json["errors"][0]["code"] == "system_not_offered"


@pytest.mark.parametrize(
    ("name", "value", "words"),
    [
        ("PORT", "eighty", "whole number"),
        ("WORKERS", "0", "from 1"),
        ("SYSTEMS", "fide,eloo", '"eloo"'),
        ("ACCESS_LOG", "maybe", "true or false"),
        ("CORS_ORIGINS", "https://*.club.example", "origins such as"),
        ("API_KEYS", ",", "list"),
        ("API_KEY", "whatever-secret", 'mean "CHESSRATE_API_KEYS"'),
    ],
)
def test_bad_settings(name, value, words):
    with pytest.raises(SettingsError, match=f"CHESSRATE_{name} .*{words}") as caught:
        from_environment({f"CHESSRATE_{name}": value})
    assert "secret" not in str(caught.value)


def test_kubernetes_service_links_are_no_settings():
    links = {
        "PORT": "tcp://10.0.0.1:80",
        "SERVICE_HOST": "10.0.0.1",
        "PORT_80_TCP_ADDR": "10.0.0.1",
    }
    assert (
        from_environment({f"CHESSRATE_{name}": value for name, value in links.items()})
        == Settings()
    )


@pytest.mark.parametrize(
    ("files", "cpus"),
    [
        ({}, 64),
        ({"cpu.max": "max 100000"}, 64),
        ({"cpu.max": "150000 100000"}, 2),
        ({"cpu.max": "10000 100000"}, 1),
        ({"a/cpu.max": "300000 100000", "a/b/cpu.max": "max 100000"}, 3),
        ({"cpu/cpu.cfs_quota_us": "400000", "cpu/cpu.cfs_period_us": "100000"}, 4),
        ({"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"}, 64),
    ],
)
def test_workers_follow_the_cpu_quota(tmp_path, monkeypatch, files, cpus):
    monkeypatch.setattr("os.sched_getaffinity", lambda _: range(64), raising=False)
    written = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in {**written, "proc/self/cgroup": "0::/a/b"}.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{text}\n")
    assert usable_cpus(tmp_path) == cpus
