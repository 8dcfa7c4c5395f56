"""Requests with known answers. Each case names whose answer it is and where it is from."""

import json
from pathlib import Path

import pytest

from support.client import by_id

CASES = [
    json.loads(line)
    for path in sorted(Path(__file__).with_name("cases").glob("*.jsonl"))
    for line in path.read_text(encoding="utf-8").splitlines()
]


def assert_holds(wanted, answer, tolerance):
    for name, value in wanted.items():
        got = by_id(answer) if name == "players" and isinstance(value, dict) else answer[name]
        if isinstance(value, dict):
            assert_holds(value, got, tolerance)
        elif type(value) in (int, float):
            assert got == pytest.approx(value, abs=tolerance.get(name, 0) + 1e-9), name
        else:
            assert (got, type(got)) == (value, type(value)), name


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_case(api, case):
    answer = api.send(case["path"], {**case["request"], "explain": True})
    assert_holds(case["expect"], answer, case.get("tolerance", {}))
