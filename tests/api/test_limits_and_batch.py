import json

import pytest

from support import events
from support.client import Api, games
from support.writers import as_pgn

UPDATE = events.nine_games()


@pytest.fixture(scope="module")
def small():
    return Api(
        max_players=4,
        max_event_games=8,
        max_player_games=9,
        max_batch_items=3,
        max_batch_games=18,
        max_body_bytes=5000,
    )


def test_at_the_limits(small):
    assert small.send("/update", UPDATE)["games_counted"] == 9
    assert small.send("/tournament", events.event("elo", 1, 4, 4))["summary"]["players"] == 4
    assert len(small.send("/batch", {"update": [UPDATE, UPDATE, {}]})["update"]) == 3


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/update", {"games": [{}] * 10}),
        ("/update", {**UPDATE, "player": {"earlier_games": games((1500, "win"))}}),
        ("/tournament", {"players": [{}] * 5}),
        ("/tournament", {"games": [{}] * 9}),
        ("/batch", {"update": [{}] * 2, "expected": [{}] * 2}),
        ("/batch", {"update": [UPDATE] * 3}),
        ("/update", [[]] * 500),
    ],
)
def test_counts_are_checked_before_items(small, path, body):
    problem = small.send(path, body, 422)
    assert (problem["code"], len(problem["errors"])) == ("limit_exceeded", 1)


def test_a_large_body(small):
    assert "5,000 bytes" in small.send("/update", b" " * 5001, 413)["detail"]


@pytest.mark.parametrize(("size", "status"), [(5000, 400), (5001, 413)])
def test_a_chunked_body_is_never_cut_short(small, size, status):
    chunked = {"wsgi.input_terminated": True, "CONTENT_LENGTH": ""}
    assert small.send("/update", b" " * size, status, environ_overrides=chunked)["status"] == status


@pytest.mark.parametrize(
    "body",
    [
        {**UPDATE, "games": [{}] * 10_000},
        {**UPDATE, **{f"x{at}": 1 for at in range(10_000)}},
        {**UPDATE, "games": games((5000, "win")) * 10_000},
    ],
    ids=["missing", "unknown", "range"],
)
def test_errors_are_capped(api, body):
    assert len(api.send("/update", body, 422)["errors"]) == 50


def test_a_bad_item_fails_alone(api):
    bad = {**UPDATE, "system": "nope"}
    event = events.event("whr", 1)
    answer = api.send("/batch", {"update": [UPDATE, bad, None, UPDATE], "tournament": [event]})
    good = {"result": api.send("/update", UPDATE)}
    errors = [{"error": api.send("/update", body, 422)} for body in (bad, None)]
    assert answer == {
        "update": [good, *errors, good],
        "tournament": [{"result": api.send("/tournament", event)}],
    }


def test_a_batch_takes_only_its_four_lists(api):
    assert api.fault("/batch", {"convert": []})["code"] == "unknown_field"
    assert api.send("/batch", {}) == {}


@pytest.mark.parametrize("write", [json.dumps, as_pgn])
def test_an_event_with_steps_has_a_lower_limit_which_is_named(write):
    api, content = Api(max_explained_games=5), write(events.event("elo", 1))
    assert api.upload(content)["players"]
    refusal = api.upload(content, 422, explain="true")
    assert refusal["code"] == "limit_exceeded"
    assert "CHESSRATE_MAX_EXPLAINED_GAMES" in refusal["detail"]


def test_more_than_three_compared_systems_share_the_limit_on_games():
    api = Api(max_event_games=8)
    games = [
        {"white": "a", "black": "b", "result": "1-0", "date": f"2026-11-0{day}"}
        for day in "1234567"
    ]
    body = {"system": "elo", "games": games, "compare": ["elo", "glicko", "glicko2"]}
    assert len(api.send("/history", body)["comparison"]) == 3
    body["compare"].append("chesscom")
    refusal = api.send("/history", body, 422)
    assert refusal["code"] == "limit_exceeded"
    assert "4 systems may have 6 games" in refusal["detail"]
