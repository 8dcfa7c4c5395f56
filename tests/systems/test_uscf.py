import datetime as dt

import pytest

from support.client import codes, games

THRESHOLDS = [
    ("2008-08-07", 10, 6), ("2012-08-04", 6, 8), ("2014-03-20", 8, 10), ("2015-06-01", 10, 12),
    ("2017-05-01", 12, 14), ("2023-02-01", 14, 12), ("2025-01-01", 12, 10),
]  # fmt: skip
NINE = {"rating": 1500, "games_played": 9}


@pytest.mark.parametrize(("date", "before", "after"), THRESHOLDS)
def test_bonus_threshold_by_date(api, date, before, after):
    eve = str(dt.date.fromisoformat(date) - dt.timedelta(1))
    found = [
        api.update("uscf", NINE, games(*[(1500, "win")] * 3), day)["bonus"] for day in (eve, date)
    ]
    # K is 800 / 12, so three wins against equals gain 100.
    assert found == [100 - 2 * before, 100 - 2 * after]


@pytest.mark.parametrize(
    ("opponents", "date", "has_bonus"),
    [
        ("ab", "2026-01-01", False),
        ("aab", "2024-12-31", True),
        ("aab", "2025-01-01", False),
        ("aabc", "2026-01-01", True),
        ("aaab", "2026-01-01", False),
    ],
)
def test_who_gets_a_bonus(api, opponents, date, has_bonus):
    played = [{"opponent_rating": 1500, "result": "win", "opponent_id": one} for one in opponents]
    assert (api.update("uscf", NINE, played, date)["bonus"] > 0) == has_bonus


@pytest.mark.parametrize(("played", "formula"), [(8, "special"), (9, "standard")])
def test_formula(api, played, formula):
    answer = api.update("uscf", {"rating": 1500, "games_played": played}, games((1500, "win")))
    assert answer["formula"] == formula


@pytest.mark.parametrize(
    ("rating", "date", "effective"),
    [
        (2355, "2013-05-08", 49.989),
        (2356, "2013-05-08", 50),
        (1900, "2013-05-07", 36.274),
        (2201, "2013-05-07", 50),
    ],
)
def test_effective_games(api, rating, date, effective):
    answer = api.update("uscf", {"rating": rating}, games((2000, "win")), date)
    assert answer["effective_games"] == pytest.approx(effective, abs=1e-3)


@pytest.mark.parametrize(
    ("rating", "factor"), [(2200, 1), (2300, 0.75), (2500, 0.25), (2600, 0.25)]
)
def test_dual_rated_k(api, rating, factor):
    plain, dual = (
        api.update("uscf", {"rating": rating}, games((2000, "win")), dual_rated=flag)["k"]
        for flag in (False, True)
    )
    assert dual == pytest.approx(factor * plain)


@pytest.mark.parametrize(
    ("peak", "date", "floor", "is_held"),
    [
        (1941, "2026-01-01", 1700, True),
        (1999.51, "2026-01-01", 1800, True),
        (1999.49, "2026-01-01", 1800, False),
        (1400, "2010-04-01", 1200, True),
        (1400, "2010-03-31", 1200, False),
        (1399, "2026-01-01", 1100, False),
        (2600, "2026-01-01", 2100, True),
        (2600, "2026-01-01", 2200, False),
    ],
)
def test_earned_floors(api, peak, date, floor, is_held):
    answer = api.update(
        "uscf", {"rating": floor, "peak_rating": peak}, games((floor, "loss")), date
    )
    assert (answer["rating_after"] == floor) == is_held


def test_one_players_games_give_an_estimate(api):
    answer = api.update("uscf", {"rating": 1500}, games((1500, "win")))
    assert answer["rules"]["standing"] == "estimate"


def test_update_is_an_estimate_that_points_to_tournament(api):
    answer = api.update("uscf", NINE, games((1500, "win")))
    assert answer["rules"]["standing"] == "estimate"
    assert "uscf_single_pass" in codes(answer)


@pytest.mark.parametrize(("opponent", "status"), [(1900, 200), (1901, 422)])
def test_a_match_needs_players_within_400(api, opponent, status):
    body = {"system": "uscf", "player": {"rating": 1500}, "options": {"match": True}}
    answer = api.send("/update", {**body, "games": games(*[(opponent, "win")] * 6)}, status)
    assert answer.get("change") == (50 if status == 200 else None)


@pytest.mark.parametrize(
    ("rating", "date", "converted"),
    [
        (1600, "2024-02-29", 1684),
        (1600, "2024-03-01", 1434),
        (2000, "2026-01-01", 2060),
        (2100, "2026-01-01", 2162),
    ],
)
def test_from_fide(api, rating, date, converted):
    body = {"source": "fide", "target": "uscf", "rating": rating, "date": date}
    assert api.send("/convert", body)["rating"] == converted
