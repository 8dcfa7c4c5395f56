import pytest

from support import events
from support.client import by_id, games, note
from support.contract import check_answer

FIVE = games((1500, "win"), (1600, "draw"), (1450, "win"), (1700, "loss"), (1550, "win"))


def test_an_events_own_figures(api):
    players = [{"id": one, "rating": 1500} for one in "ab"] + [{"id": "c"}]
    played = [{"white": "a", "black": "b", "result": "1-0"}] * 4 + [
        {"white": "c", "black": "a", "result": "1/2-1/2"},
        {"white": "b", "black": "c", "result": "+/-"},
        {"white": "b", "black": "a", "result": "0-1", "rated": False},
    ]
    answer = api.send("/tournament", {"system": "elo", "players": players, "games": played})
    assert answer["summary"] == {
        "players": 3,
        "games_played": 6,
        "games_counted": 4,
        "net_change": 0,
    }
    # Two points over the expectation, with a deviation of sqrt(4 x 0.25).
    assert [(one["points_played"], one["surprise"]) for one in answer["players"]] == [
        (5.5, 2),
        (0, -2),
        (0.5, None),
    ]
    assert by_id(answer)["a"]["games"][-1]["reason"] == "not_rated"


def test_an_assumption_stands_once_with_its_players(api):
    event = events.event("fide", 1, unrated=0)
    event["players"][0]["k"] = 20
    found = note(api.send("/tournament", event), "assumed_games_played")
    assert found["players"] == [one["id"] for one in event["players"][1:] if one["rating"] < 2400]
    assert found["params"] == {"games_played": 30}


@pytest.mark.parametrize(
    ("choice", "method", "performance"),
    [
        ({}, "fide", 1709),
        ({"system": "glicko"}, "exact", 1715),
        ({"system": "dwz", "method": "Linear"}, "linear", 1720),
        ({"system": "fide", "method": "harkness"}, "harkness", 1760),
        ({"method": "harkness"}, "harkness", 1760),
    ],
)
def test_the_choice_of_a_performance_method(api, choice, method, performance):
    answer = api.send("/performance", {**choice, "games": FIVE})
    assert (answer["performance_method"], answer["performance"]) == (method, performance)


@pytest.mark.parametrize(
    ("choice", "pointer"),
    [
        ({"system": "ingo", "method": "fide"}, "/method"),
        ({"method": "linear", "options": {"norm": "GM"}}, "/options/norm"),
    ],
)
def test_a_method_that_does_not_fit(api, choice, pointer):
    assert api.fault("/performance", {**choice, "games": FIVE})["pointer"] == pointer


def test_the_catalogue(api):
    answer = api.client.get("/systems").json
    check_answer("get", "/systems", 200, answer)
    assert tuple(system["id"] for system in answer["systems"]) == events.SYSTEMS
    dwz = api.client.get("/systems/DWZ").json
    assert "index" in [field["name"] for field in dwz["player_fields"]]


@pytest.mark.parametrize(
    ("path", "status", "words"),
    [
        ("/updat", 404, "/update"),
        ("/systems/fidé", 404, '"fide"'),
        ("/assets/x", 404, "route"),
        ("/update", 405, "POST"),
    ],
)
def test_wrong_routes_are_problems_too(api, path, status, words):
    response = api.client.get(path)
    assert (response.status_code, response.mimetype) == (status, "application/problem+json")
    check_answer("post", "/update", 400, response.json)
    assert words in response.json["detail"]
    assert ("Allow" in response.headers) == (status == 405)


def test_a_failure_shows_nothing_of_itself(api, monkeypatch, caplog):
    def fail(_, player, *__):
        raise RuntimeError(player.facts["name"])

    monkeypatch.setattr("chessrate.systems.fide.Fide.update", fail)
    body = {**events.nine_games(), "player": {"name": "Secret"}}
    response = api.client.post("/update", json=body)
    assert (response.status_code, response.json["code"]) == (500, "internal_error")
    assert "RuntimeError" in caplog.text
    assert "Secret" not in response.text + caplog.text
