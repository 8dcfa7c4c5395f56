import copy
import datetime as dt
import json
import subprocess
import sys

import pytest
from marshmallow import validates

import chessrate
from chessrate.application.routes import ROUTES
from chessrate.schemas.model import Model
from chessrate.schemas.values import Text
from chessrate.systems.registry import SYSTEMS
from support import events
from support.client import DATE, games
from support.contract import ROOT

CASES = [
    json.loads(line)
    for path in sorted((ROOT / "tests/cases").glob("*.jsonl"))
    for line in path.read_text(encoding="utf-8").splitlines()
]


def test_the_library_returns_what_the_route_does(api):
    requests = [(case["path"][1:], case["request"]) for case in CASES]
    requests += [(name, body) for name, route in ROUTES.items() for body in route.examples.values()]
    for name, body in requests:
        body = body if {"date", "start_date", "end_date"} & body.keys() else {**body, "date": DATE}
        sent, response = copy.deepcopy(body), api.client.post(f"/{name}", json=body)
        if response.status_code == 200:
            assert getattr(chessrate, name)(**body) == response.json
        else:
            with pytest.raises(chessrate.InputError) as refused:
                getattr(chessrate, name)(**body)
            assert refused.value.errors == response.json["errors"]
        assert body == sent


def test_it_takes_dates_and_has_no_count_limits():
    answer = chessrate.update(
        system="elo",
        date=dt.date(2026, 11, 1),
        player={"rating": 1500},
        games=games((1500, "draw")) * 10_001,
    )
    assert (answer["date"], answer["games_counted"]) == (DATE, 10_001)


def test_it_loads_no_server_and_no_reader_of_workbooks():
    script = (
        "import sys, chessrate\n"
        "chessrate.history(system='elo', file=b'white,black,result\\nA,B,1-0')\n"
        "print({'flask', 'werkzeug', 'gunicorn', 'python_calamine'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"


def test_faults_of_form_and_of_meaning_come_in_one_answer(api):
    body = {
        "system": "fide",
        "date": DATE,
        "player": {"rating": 5000},
        "games": games((1500, "wn")),
    }
    assert {one["pointer"] for one in api.send("/update", body, 422)["errors"]} == {
        "/player/rating",
        "/games/0/result",
    }


def test_the_quick_path_refuses_what_it_would_skip():
    with pytest.raises(TypeError, match="hook"):
        type("Checked", (Model,), {"name": Text(), "check": validates("name")(lambda *_: None)})
    with pytest.raises(TypeError):
        Text(validate=len)


@pytest.mark.parametrize("system", events.SYSTEMS)
def test_a_system_returns_only_the_figures_that_it_declares(api, system):
    def keys(name):
        body = {
            **events.envelope(name),
            "player": events.record(name, 1800),
            "games": [events.game(name, 1700, "win")] * 5,
        }
        return api.send("/update", body).keys()

    assert keys(system) - (keys("harkness") | {"initial_rating"}) <= set(SYSTEMS[system].figures)
