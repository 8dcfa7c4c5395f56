import json
from pathlib import Path

import pytest

from support.client import by_id, codes, games

WIN = games((2000, "win"))


def event(api, players, *pairs, date="2026-03-15"):
    played = [{"white": one, "black": two, "result": result} for one, two, result in pairs]
    listed = [{"id": id, **facts} for id, facts in players.items()]
    return api.send(
        "/tournament", {"system": "icu", "date": date, "players": listed, "games": played}
    )


@pytest.mark.parametrize(
    ("date", "standing"),
    [
        ("2001-12-31", "estimate"),
        ("2002-01-01", "verified"),
        ("2011-08-31", "verified"),
        ("2011-09-01", "estimate"),
        ("2012-12-25", "estimate"),
        ("2012-12-26", "verified"),
    ],
)
def test_only_a_whole_event_of_confirmed_years_is_verified(api, date, standing):
    pair = {"a": {"rating": 1800}, "b": {"rating": 1800}}
    assert event(api, pair, ("a", "b", "1-0"), date=date)["rules"]["standing"] == standing
    assert api.update("icu", {"rating": 1800}, WIN, date)["rules"]["standing"] == "estimate"


@pytest.mark.parametrize(("date", "rating"), [("2012-12-25", 1500), ("2012-12-26", 1501)])
def test_a_half(api, date, rating):
    assert (
        api.update("icu", {}, games((1500, "draw"), (1501, "draw")), date)["rating_after"] == rating
    )


@pytest.mark.parametrize(
    ("before", "after"),
    [(1400, 1760), (400, 1360), (-50, 1360), (1999, 1999), (1997, 1998), (2050, 2050)],
)
def test_the_lift_of_2024(api, before, after):
    dates = {"source_date": "2024-02-29", "date": "2024-03-01"}
    answer = api.send("/convert", {"source": "icu", "target": "icu", "rating": before, **dates})
    assert answer["rating"] == after


def test_a_history_crosses_the_lift(api):
    body = {
        "system": "icu",
        "players": [{"id": id, "rating": 1400, "k": 24} for id in "ab"],
        "games": [
            {"white": "a", "black": "b", "result": result, "date": day, "event": day}
            for result, day in (("1/2-1/2", "2024-02-10"), ("1-0", "2024-03-10"))
        ],
    }
    assert by_id(api.send("/history", body))["a"]["rating"] == 1760 + 12


def test_k_goes_by_the_first_day(api):
    body = {"system": "icu", "start_date": "2026-03-01", "end_date": "2026-03-20", "games": WIN}
    player = {"rating": 2000, "birth_date": "2005-03-10", "k": 40}
    answer = api.send("/update", {**body, "player": player})
    assert (answer["k"], answer["player_after"]["k"]) == (40, 24)
    del player["k"]
    assert api.send("/update", {**body, "player": player})["k"] == 40


@pytest.mark.parametrize(
    ("player", "result", "k"),
    [
        ({"rating": 2090, "k": 40}, "win", 16),
        ({"rating": 2100, "k": 16, "joined_date": "2024-01-01"}, "loss", 32),
        ({"rating": 1500, "k": 40, "joined_date": "2018-06-01"}, "win", 40),
        ({"rating": 1500, "k": 32, "joined_date": "2018-06-01"}, "win", 24),
        ({"rating": 1500, "games_played": 19}, "win", 24),
        ({"rating": 1500, "games_played": 18}, "win", None),
        ({"k": 40}, "win", None),
    ],
)
def test_the_next_events_k(api, player, result, k):
    record = api.update("icu", player, games((2000, result)), "2026-03-15")["player_after"]
    assert api.update("icu", record, WIN, "2026-09-15")["k"] == k


def test_a_guest_counts_and_gets_no_rating(api):
    pair = {"a": {"rating": 2000, "k": 40}, "b": {"fide_rating": 2000}}
    member, guest = event(api, pair, ("a", "b", "1-0"))["players"]
    assert (member["rating_after"], guest["rating_after"], guest["performance"]) == (
        2020,
        None,
        1600,
    )
    assert api.expected("icu", pair["a"], pair["b"])["stakes"] == {
        "win": 20,
        "draw": 0,
        "loss": -20,
    }


def test_players_without_a_link_keep_what_they_had(api):
    answer = event(api, {"a": {"rating": 900, "games_played": 5}, "b": {}}, ("a", "b", "1-0"))
    assert [(one["rating_after"], one["games_played_after"]) for one in answer["players"]] == [
        (900, 5),
        (None, 0),
    ]
    assert "icu_unlinked" in codes(answer)


def test_more_sweeps_than_the_icu_makes(api):
    # Draws along a chain between two full players: the ratings settle in even steps.
    players = {str(at): {} for at in range(13)} | {"0": {"rating": 1200}, "12": {"rating": 2400}}
    answer = event(api, players, *((str(at), str(at + 1), "1/2-1/2") for at in range(12)))
    assert ("icu_many_sweeps" in codes(answer), answer["rules"]["standing"]) == (True, "estimate")
    assert by_id(answer)["3"]["rating_after"] == pytest.approx(1500, abs=3)


@pytest.mark.parametrize(("date", "floor"), [("2023-08-31", 700), ("2023-09-01", 400)])
def test_the_printed_floor_is_noted(api, date, floor):
    for rating in 400, 700:
        noted = "icu_printed_floor" in codes(api.update("icu", {"rating": rating}, WIN, date))
        assert noted == (rating == floor)


def test_a_history_takes_the_players_in_the_same_order(api):
    lines = (Path(__file__).parents[1] / "cases/icu.jsonl").read_text(encoding="utf-8").splitlines()
    case = next(case for case in map(json.loads, lines) if case["id"] == "icu-104")
    listed = by_id(api.send("/history", {**case["request"], "period": "event"}))
    for id, wanted in case["expect"]["players"].items():
        assert listed[id]["rating"] == wanted["rating_after"]
