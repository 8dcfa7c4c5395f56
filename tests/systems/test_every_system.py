"""What all systems promise alike."""

import json
import random

import pytest

from support import events, fuzz
from support.client import by_id, codes
from support.events import envelope, game, record

WITHOUT_STAKES = {"whr", "chessmetrics", "harkness"}
ONE_PASS = (
    "elo",
    "fide",
    "fide-rapid",
    "fide-blitz",
    "ukd",
    "ecf",
    "glicko",
    "glicko2",
    "ingo",
    "harkness",
)
SEEDS = range(4)
every_system = pytest.mark.parametrize("system", events.SYSTEMS)


def update_body(system, own, *pairs):
    return {
        **envelope(system),
        "player": record(system, own),
        "games": [game(system, *pair) for pair in pairs],
    }


def body_for(route, system):
    if route == "/tournament":
        return events.event(system, 1)
    if route == "/expected":
        return {
            **envelope(system),
            "player": record(system, 1900),
            "opponent": record(system, 1800),
        }
    return update_body(
        system, 1800, (1900, "win"), (1700, "loss"), *[(1800, "draw")] * 3, (1500, "forfeit_win")
    )


@every_system
@pytest.mark.parametrize("route", ["/expected", "/update", "/tournament", "/performance"])
def test_the_contract(api, system, route):
    body = {**body_for(route, system), "explain": True}
    answer = api.send(route, body)
    assert (answer["system"], answer["date"], answer["ignored_fields"]) == (
        system,
        body["date"],
        [],
    )
    listed = api.client.get(f"/systems/{system}").json
    # Where players move each other's ratings, missing facts can make any answer an estimate.
    if route in ("/expected", "/performance") or system in ONE_PASS:
        is_estimate = listed["standing"] == "estimate"
        assert (answer["rules"]["standing"] == "estimate") == is_estimate
    assert answer["rules"]["edition"] in [edition["id"] for edition in listed["editions"]]
    if route == "/expected":
        assert 0.5 < answer["expected_score"] < 1
        assert ("stakes" in answer) == (system not in WITHOUT_STAKES)
    elif route == "/tournament":
        assert [one["id"] for one in answer["players"]] == [one["id"] for one in body["players"]]
        assert all(
            len(one["games"]) == 6 and one["steps"]
            for one in answer["players"]
            if one["rating_before"]
        )
    else:
        assert [row.get("reason") for row in answer["games"]] == [None] * 5 + ["forfeit"]
        assert (answer["score"], answer["games_counted"]) == (2.5, 5)
        assert (answer["performance"] is None) == (not answer["steps"] or system == "trueskill")
    first, second = (api.client.post(route, data=json.dumps(body)).data for _ in "ab")
    assert first == second
    assert "steps" not in api.send(route, body_for(route, system))


@pytest.mark.parametrize("system", sorted(set(events.SYSTEMS) - WITHOUT_STAKES))
def test_stakes_are_the_change_from_that_game(api, system):
    stakes = api.send("/expected", body_for("/expected", system))["stakes"]
    for result, stake in stakes.items():
        assert (
            api.send("/update", update_body(system, 1900, (1800, result)))["change_exact"] == stake
        )
    assert (stakes["win"] < stakes["loss"]) == (system == "ingo")


@every_system
@pytest.mark.parametrize("seed", SEEDS)
def test_rows_add_up_to_the_totals(api, system, seed):
    answer = api.send("/tournament", events.event(system, seed))
    for player in answer["players"]:
        counted = [row for row in player["games"] if row["counted"]]
        assert all("reason" in row for row in player["games"] if row not in counted)
        assert len(counted) == player["games_counted"]
        assert (
            sum({"win": 1, "draw": 0.5, "loss": 0}[row["result"]] for row in counted)
            == player["score"]
        )
        for name, total in (
            ("expected_score", player["expected_score"]),
            ("change", player["change_exact"]),
        ):
            if total is not None and any(name in row for row in counted):
                rows = sum(row.get(name, 0) for row in player["games"])
                bonus = player.get("bonus", 0) if name == "change" else 0
                assert rows + bonus == pytest.approx(total, abs=1e-5)
    changes = [player["change"] or 0 for player in answer["players"]]
    assert answer["summary"]["net_change"] == pytest.approx(sum(changes), abs=1e-5)


@every_system
@pytest.mark.parametrize("seed", SEEDS)
def test_the_order_of_players_is_irrelevant(api, system, seed):
    event = events.event(system, seed, unrated=0.3)
    shuffled = {
        **event,
        "players": random.Random(seed).sample(event["players"], len(event["players"])),
    }
    assert by_id(api.send("/tournament", event)) == by_id(api.send("/tournament", shuffled))


@every_system
@pytest.mark.parametrize("seed", SEEDS)
def test_player_after_is_accepted_back(api, system, seed):
    event = events.event(system, seed, rounds=3, unrated=0.4)
    for day in "2026-09-01", "2026-10-01", "2026-11-01":
        dated = [{**game, "date": day} for game in event["games"]]
        answer = api.send("/tournament", {**event, "date": day, "games": dated})
        assert answer["ignored_fields"] == []
        event["players"] = [player["player_after"] for player in answer["players"]]


@pytest.mark.parametrize("system", ONE_PASS)
@pytest.mark.parametrize("seed", SEEDS)
def test_tournament_equals_update(api, system, seed):
    event = events.event(system, seed, unrated=0 if system in ("ukd", "ecf") else 0.15)
    sent = by_id(event)
    for player in api.send("/tournament", event)["players"]:
        played = [
            {
                "result": row["result"],
                "opponent_rating": row["opponent_rating"],
                "opponent_rd": sent[row["opponent_id"]].get("rd"),
            }
            for row in player["games"]
        ]
        alone = api.update(system, sent[player["id"]], played)
        for name in "rating_after", "change_exact", "expected_score", "performance", "player_after":
            assert alone[name] == player[name]


@every_system
@pytest.mark.parametrize(
    ("own", "pairs"),
    [
        (1400, [(4000, "win")] * 6),
        (4000, [(1400, "loss")] * 6),
        (1500, [(1500, "loss")] * 40),
        (None, [(None, "win")]),
        (1500, []),
    ],
)
def test_extremes_give_numbers_or_a_reason(api, system, own, pairs):
    body = update_body(system, own, *pairs)
    body["player"]["rd"] = 1e-9
    answer = api.send("/update", body)
    if None in {**answer, "games_played_after": 0}.values():
        assert any(note["level"] != "assumption" for note in answer["notes"])
    assert "not_converged" not in codes(answer)
    api.send("/update", {**body, "player": answer["player_after"]})


def test_any_declared_values_give_an_answer_or_a_refusal(api):
    answers = [fuzz.try_request(api, random.Random(seed)) for seed in range(1500)]
    assert sum("errors" not in answer for answer in answers) > 600
