import csv
import io
import json

import pytest

from chessrate.cli import main
from support import events
from support.client import DATE
from support.contract import ROOT
from support.writers import as_trf

NAMES = ("=SUM(A1)", "<script>Çağ</script>", "x;@y")
EVENT = {
    "system": "fide",
    "date": DATE,
    "players": [
        {"id": at, "name": name, "rating": 1800 + 100 * at} for at, name in enumerate(NAMES)
    ],
    "games": [{"white": 0, "black": 1, "result": "1-0", "round": 1}],
}


def report(api, body=EVENT, accept=None, **query):
    return api.client.post(
        "/tournament", json=body, query_string=query, headers={"Accept": accept or "*/*"}
    )


@pytest.mark.parametrize(
    ("separator", "delimiter", "exact"), [("comma", ",", "-12.8"), ("semicolon", ";", "-12,8")]
)
def test_csv(api, separator, delimiter, exact):
    data = report(api, format="csv", separator=separator).data
    assert data.startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig")), delimiter=delimiter))
    assert [row["name"] for row in rows] == ["'=SUM(A1)", NAMES[1], "x;'@y"]
    wanted = {
        "rating_after": "1887",
        "change": "-13",
        "change_exact": exact,
        "edition": "2025-10-01",
        "standing": "verified",
    }
    assert wanted.items() <= rows[1].items()


def test_html(api):
    page = report(api, format="html").text
    for piece in "&lt;script&gt;Çağ", "3w1", "1b0", "+13", "1813", "2025-10-01", "verified":
        assert piece in page
    assert "<script" not in page
    assert "http" not in page


@pytest.mark.parametrize(("system", "order"), [("elo", "ba"), ("ingo", "ab")])
def test_the_stronger_of_equals_comes_first(api, system, order):
    body = {
        "system": system,
        "players": [{"id": "a", "rating": 100}, {"id": "b", "rating": 200}],
        "games": [],
    }
    page = report(api, body, format="html").text
    assert page.index(f">{order[0]}</th>") < page.index(f">{order[1]}</th>")


@pytest.mark.parametrize("system", events.SYSTEMS)
@pytest.mark.parametrize("kind", ["csv", "html"])
def test_every_system_has_reports(api, system, kind):
    assert report(api, events.event(system, 2, 9), format=kind).text.count("Player, No9") >= 1


@pytest.mark.parametrize(
    ("accept", "kind"),
    [
        ("text/csv", "text/csv"),
        ("text/html,*/*;q=0.8", "text/html"),
        ("application/json, text/plain, */*", "application/json"),
        ("text/html, image/gif, image/jpeg, *; q=.2, */*; q=.2", "application/json"),
        ("image/png", "application/json"),
    ],
)
def test_the_accept_header(api, accept, kind):
    assert report(api, accept=accept).mimetype == kind


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "open.trf"
    path.write_text(as_trf(events.event("fide", 1)))
    return path


@pytest.mark.parametrize("kind", ["json", "csv", "html"])
def test_the_command_line_gives_what_the_server_gives(api, file, capsysbinary, kind):
    assert main(["rate", str(file), "--system", "fide", "--format", kind]) == 0
    served = api.client.post(f"/tournament?system=fide&format={kind}", data=file.read_bytes()).data
    read = json.loads if kind == "json" else bytes
    assert read(capsysbinary.readouterr().out) == read(served)


def test_the_table(tmp_path, capsys):
    path = tmp_path / "event.json"
    path.write_text(json.dumps(EVENT).replace("x;@y", "x\\u001b[2J"))
    assert main(["rate", str(path)]) == 0
    printed = capsys.readouterr().out
    assert "0 =SUM(A1) 1800 1 1 0.36 2700 +13 1813" in " ".join(printed.split())
    assert "\x1b" not in printed


def test_a_bad_file_fails_with_the_servers_message(api, file, capsys):
    file.write_text(file.read_text().replace(" w 1", " w X", 1))
    assert main(["rate", str(file), "--system", "elo"]) == 1
    assert capsys.readouterr().err == f"chessrate: {api.upload(file.read_bytes(), 422)['detail']}\n"
    assert main(["rate", str(file.with_name("none")), "--system", "elo"]) == 2


def test_openapi(capsysbinary):
    assert main(["openapi"]) == 0
    assert capsysbinary.readouterr().out == (ROOT / "openapi.yaml").read_bytes()
