"""The systems that are a rule on typed state: one arithmetic behind every route."""

import pytest

from support import events
from support.client import by_id, codes, note

WITH_DEVIATION = "glicko", "glicko2", "lichess", "chesscom", "trueskill"


def test_an_elo_floor_holds_after_each_game_on_every_route(api):
    """From the floor, a win at 1495 against 1515 brings 10.6, and the next one 10.0."""
    games = [{"white": "a", "black": "b", "result": one} for one in ["0-1"] * 3 + ["1-0"] * 2]
    players = [{"id": id, "rating": 1500} for id in "ab"]
    request = {"system": "elo", "players": players, "games": games}
    listed = api.send("/history", {**request, "options": {"floor": 1495}})
    event = api.send("/tournament", {**request, "options": {"floor": 1495, "sequential": True}})
    assert by_id(listed)["a"]["rating"] == by_id(event)["a"]["rating_after"] == 1516


def test_one_k_for_everybody_yields_to_a_players_own(api):
    win = [{"opponent_rating": 1500, "result": "win"}]
    assert api.update("elo", {"rating": 1500}, win, k=32)["change"] == 16
    assert api.update("elo", {"rating": 1500, "k": 10}, win, k=32)["change"] == 5
    body = {
        "system": "elo",
        "player": {},
        "games": [],
        "options": {"k": 32, "preset": "simple-ecf"},
    }
    assert api.fault("/update", body)["code"] == "conflict"


@pytest.mark.parametrize("system", WITH_DEVIATION)
def test_a_rating_without_a_deviation_is_established(api, system):
    rating, envelope = events.on_scale(system, 1800), events.envelope(system)

    def update(own, theirs, **options):
        games = [{"opponent_rating": rating, "result": "win", **theirs}]
        body = {**envelope, "player": {"rating": rating, **own}, "games": games}
        return api.send("/update", {**body, "options": {**envelope.get("options", {}), **options}})

    stated = {"lichess": 60, "trueskill": 25 / 12}.get(system, 100)
    assumed = update({}, {})
    assert note(assumed, "assumed_rd")["params"]["rd"] == pytest.approx(stated)
    assert (
        assumed["change_exact"] == update({"rd": stated}, {"opponent_rd": stated})["change_exact"]
    )
    chosen = update({}, {}, assumed_rd=50)
    assert chosen["change_exact"] == update({"rd": 50}, {"opponent_rd": 50})["change_exact"]


@pytest.mark.parametrize("system", WITH_DEVIATION)
def test_those_who_start_at_the_initial_rating_are_new(api, system):
    request = {**events.envelope(system), "games": [{"white": "a", "black": "b", "result": "1-0"}]}
    request["period"] = "game"
    plain = by_id(api.send("/history", request))["a"]
    started = api.send("/history", {**request, "initial_rating": events.on_scale(system, 1800)})
    assert by_id(started)["a"]["change"] == pytest.approx(plain["change"], abs=1e-5)
    assert "assumed_rd" not in codes(started)


def seesaw(months):
    return [
        {
            "white": "a",
            "black": "b",
            "result": ("0-1", "1-0")[month % 2],
            "date": f"2025-{month:02}-{day:02}",
        }
        for month in range(1, months + 1)
        for day in range(1, 21)
    ]


@pytest.mark.parametrize(
    "remedy", [{"options": {"tau": 0.2}}, {"options": {"rd_max": 100}}, {"period": "day"}], ids=str
)
def test_a_glicko2_runaway_is_refused_and_each_remedy_helps(api, remedy):
    request = {"system": "glicko2", "games": seesaw(8)}
    assert api.fault("/history", request)["code"] == "glicko2_runaway"
    assert all(
        500 < one["rating"] < 2500 for one in api.send("/history", request | remedy)["players"]
    )


def test_one_period_that_runs_away_is_doubted_or_refused(api):
    upsets = [{"opponent_rating": 1950, "opponent_rd": 30, "result": "win"}] * 20
    answer = api.update("glicko2", {"rating": 1380, "rd": 60, "volatility": 0.3}, upsets)
    assert ("glicko2_runaway" in codes(answer), answer["rules"]["standing"]) == (True, "estimate")
    body = {"system": "glicko2", "player": {"rating": 900, "rd": 110, "volatility": 0.3}}
    assert api.fault("/update", {**body, "games": upsets})["code"] == "glicko2_runaway"


def test_a_volatility_that_does_not_settle_is_refused(api, monkeypatch):
    monkeypatch.setattr("chessrate.systems.glicko.volatility.MOST_ROUNDS", 1)
    assert api.fault("/tournament", events.event("glicko2", 1))["code"] == "not_converged"


def test_a_lichess_bot_needs_its_rating(api):
    body = {**events.envelope("lichess"), "player": {"bot": True}, "games": []}
    assert api.fault("/update", body)["pointer"] == "/player/rating"
    body |= {"player": {}, "games": [{"result": "win", "opponent_bot": True}]}
    assert api.fault("/update", body)["code"] == "required"


def test_the_default_trueskill_scale_refuses_chess_ratings(api):
    body = {"system": "trueskill", "player": {"rating": 500}, "games": []}
    assert api.fault("/update", body)["pointer"] == "/player/rating"
    assert api.send("/update", {**body, "options": {"mu": 1500}})["rating_after"] == 500
