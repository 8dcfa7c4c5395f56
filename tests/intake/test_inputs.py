"""Small made-up requests about who is who, which games count, and when. See inputs/index.json."""

import io
import json
from pathlib import Path

import pytest

FOLDER = Path(__file__).with_name("inputs")
INPUTS = json.loads((FOLDER / "index.json").read_text(encoding="utf-8"))


def part(name):
    return io.BytesIO((FOLDER / name).read_bytes()), name


def assert_holds(wanted, got, tolerance):
    for name, value in wanted.items():
        if isinstance(value, dict):
            assert_holds(value, got[name], tolerance)
        else:
            assert got[name] == pytest.approx(value, abs=tolerance.get(name, 0.01)), name


@pytest.mark.parametrize("entry", INPUTS, ids=lambda entry: entry["id"])
def test_input(api, entry):
    body = json.dumps(entry.get("request", {}))
    if "files" in entry:
        body = {"file": list(map(part, entry["files"])), "request": body}
        body |= {"list": part(entry["list"])} if "list" in entry else {}
    response = api.client.post(entry["route"], data=body, query_string=entry.get("query", ""))
    if entry.get("refused") or (entry.get("may_refuse") and response.status_code != 200):
        assert response.status_code == 422
        return
    answer = response.json
    players = {one["name"] or one["id"]: one for one in answer.get("players", ())}
    ratings = {who: one.get("rating_after", one.get("rating")) for who, one in players.items()}
    assert_holds(entry.get("expect", {}), answer, entry.get("tolerance", {}))
    assert_holds(entry.get("ratings", {}), ratings, {})
    for who, has_norm in entry.get("norms", {}).items():
        assert any(norm["achieved"] for norm in players[who]["norms"]) == has_norm
