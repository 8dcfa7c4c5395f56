"""The edges that the reference cases of the smaller systems leave open."""

import pytest

from support import events
from support.client import by_id, codes, games


@pytest.mark.parametrize(
    ("preset", "rating", "played", "k"),
    [
        ("fide", 1500, 29, 20), ("fide", 1500, 30, 10),
        ("uscf", 2099, 24, 64), ("uscf", 2099, 25, 32), ("uscf", 2100, 24, 24),
        ("uscf", 2399, 25, 24), ("uscf", 2400, 25, 16),
        ("ecf", 1500, 49, 40), ("ecf", 1500, 50, 24), ("ecf", 1500, 199, 24),
        ("ecf", 1500, 200, 12),
        ("chesscom", 2200, 49, 64), ("chesscom", 2199, 50, 32), ("chesscom", 2200, 50, 16),
        ("lichess", 2500, 29, 64), ("lichess", 2499, 30, 32), ("lichess", 2500, 30, 16),
    ],
)  # fmt: skip
def test_elo_presets(api, preset, rating, played, k):
    answer = api.update(
        "elo", {"rating": rating, "games_played": played}, [], preset=f"simple-{preset}"
    )
    assert answer["k"] == k
    assert "preset_not_official" in codes(answer)


@pytest.mark.parametrize(("born", "k"), [(2009, 40), (2008, 16), (None, 16)])
def test_elo_k_by_age(api, born, k):
    rules = [{"k": 40, "below_age": 18}, {"k": 16}]
    answer = api.update("elo", {"rating": 1500, "birth_year": born}, [], k_rules=rules)
    assert (answer["k"], "assumed_adult" in codes(answer)) == (k, born is None)


@pytest.mark.parametrize(("date", "has_edge"), [("2025-11-16", False), ("2025-11-17", True)])
def test_lichess_colour_advantage_begins(api, date, has_edge):
    answer = api.expected("lichess", {"color": "white"}, {}, date, perf="blitz")
    assert (answer["expected_score"] > 0.5) == has_edge


def test_chesscom_is_glicko_game_by_game(api):
    game = {"opponent_rating": 1300, "opponent_rd": 78, "result": "loss"}
    answer = api.update("chesscom", {"rating": 1280, "rd": 42}, [game])
    assert answer["change_exact"] == pytest.approx(-4.6, abs=0.05)
    assert (answer["rating_after"], answer["rules"]["standing"]) == (1275, "estimate")


@pytest.mark.parametrize(("age", "weight"), [(19, 10), (20, 15), (24, 15), (25, 20)])
def test_ingo_weight_by_age_and_a_win_lowers_the_number(api, age, weight):
    answer = api.update("ingo", {"rating": 100, "birth_year": 2026 - age}, games((100, "win")))
    assert answer["change_exact"] == pytest.approx(-50 / (1 + weight))


@pytest.mark.parametrize(("date", "counted"), [("2022-12-01", True), ("2022-11-30", False)])
def test_chessmetrics_forgets_after_48_months(api, date, counted):
    answer = api.update(
        "chessmetrics", {}, [{"opponent_rating": 2600, "result": "win", "date": date}]
    )
    assert answer["games"][0]["counted"] == counted


@pytest.mark.parametrize("system", ["whr", "chessmetrics"])
def test_groups_that_never_meet_are_pointed_out(api, system):
    played = [{"white": one, "black": other, "result": "1-0"} for one, other in ("ab", "cd")]
    answer = api.send(
        "/tournament",
        {"system": system, "players": [{"id": one} for one in "abcde"], "games": played},
    )
    assert "disconnected_groups" in codes(answer)
    assert by_id(answer)["a"]["rating_after"] == by_id(answer)["c"]["rating_after"]
    assert by_id(answer)["e"]["rating_after"] is None


@pytest.mark.parametrize(
    ("system", "cap"),
    [("whr", "core.solve._MOST_ROUNDS"), ("chessmetrics", "core.solve._MOST_ROUNDS")],
)
def test_a_solver_at_its_cap_gives_no_figure(api, monkeypatch, system, cap):
    monkeypatch.setattr("chessrate.core.solve._FEWEST_ROUNDS", 1)
    monkeypatch.setattr(f"chessrate.{cap}", 1)
    answer = api.send("/tournament", events.event(system, 1))
    assert "not_converged" in codes(answer)
    assert {player["rating_after"] for player in answer["players"]} == {None}


@pytest.mark.parametrize(
    ("source_date", "date", "rating"),
    [
        ("2024-02-29", "2024-03-01", 1892),
        ("2024-03-01", "2024-04-01", 1820),
        ("2024-01-01", "2024-02-29", 1820),
    ],
)
def test_fides_lift(api, source_date, date, rating):
    body = {
        "source": "fide",
        "target": "fide",
        "rating": 1820,
        "source_date": source_date,
        "date": date,
    }
    assert api.send("/convert", body)["rating"] == rating


def test_dwz_and_fide_are_equal_by_rule_of_thumb(api):
    answer = api.send("/convert", {"source": "dwz", "target": "fide", "rating": 1900})
    assert (answer["rating"], answer["rules"]["standing"]) == (1900, "estimate")
    assert "conversion_rule_of_thumb" in codes(answer)


def test_an_undocumented_conversion_lists_the_documented_ones(api):
    fault = api.fault("/convert", {"source": "lichess", "target": "fide", "rating": 1900})
    assert "`fide` → `uscf`" in fault["message"]
