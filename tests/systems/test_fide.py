import pytest

from support.client import codes, games
from support.tables import BAND_EDGES, PERCENTAGES


@pytest.mark.parametrize(("gap", "hundredths"), BAND_EDGES)
def test_expected_score_table(api, gap, hundredths):
    assert api.expected("fide", 2700, 2700 - gap)["expected_score"] == hundredths / 100
    assert api.expected("fide", 2700, 2700 + gap)["expected_score"] == (100 - hundredths) / 100


@pytest.mark.parametrize(("percent", "difference"), PERCENTAGES)
def test_rating_difference_table(api, percent, difference):
    for wins, sign in (percent, 1), (100 - percent, -1):
        played = games(*[(2000, "win")] * wins, *[(2000, "loss")] * (100 - wins))
        assert (
            api.send("/performance", {"games": played})["performance"] == 2000 + sign * difference
        )


@pytest.mark.parametrize(
    ("system", "date", "own", "expected"),
    [
        ("fide", "2021-12-31", 2700, [0.92, 0.92]),
        ("fide", "2022-01-01", 2700, [0.96, 0.92]),
        ("fide", "2024-02-29", 2700, [0.96, 0.92]),
        ("fide", "2024-03-01", 2700, [0.92, 0.92]),
        ("fide", "2025-09-30", 2700, [0.92, 0.92]),
        ("fide", "2025-10-01", 2650, [0.96, 0.98]),
        ("fide", "2025-10-01", 2649, [0.92, 0.92]),
        ("fide-rapid", "2021-12-31", 2700, [0.96, 0.98]),
        ("fide-rapid", "2022-01-01", 2700, [0.96, 0.92]),
        ("fide-blitz", "2024-02-29", 2700, [0.96, 0.92]),
        ("fide-blitz", "2024-03-01", 2700, [0.92, 0.92]),
        ("fide-blitz", "2024-11-30", 2700, [0.92, 0.92]),
        ("fide-blitz", "2024-12-01", 2601, [0.92, None]),
        ("fide-rapid", "2025-10-01", 2600, [0.92, 0.92]),
    ],
)
def test_wide_gaps_by_edition(api, system, date, own, expected):
    answer = api.update(
        system, {"rating": own}, games((own - 500, "win"), (own - 600, "win")), date
    )
    assert [row.get("expected_score") for row in answer["games"]] == expected


def test_a_gap_of_599_is_still_rated_in_rapid(api):
    assert api.update("fide-rapid", {"rating": 2700}, games((2101, "win")))["games_counted"] == 1


@pytest.mark.parametrize(
    ("player", "k"),
    [
        ({"rating": 2399}, 20),
        ({"rating": 2400, "games_played": 5}, 10),
        ({"rating": 2200, "peak_rating": 2399}, 20),
        ({"rating": 2200, "peak_rating": 2400}, 10),
        ({"rating": 2299, "birth_year": 2008}, 40),
        ({"rating": 2300, "birth_year": 2008}, 20),
        ({"rating": 2200, "birth_year": 2008, "peak_rating": 2300}, 20),
        ({"rating": 1800, "birth_date": "2008-01-01"}, 40),
        ({"rating": 1800, "birth_date": "2007-12-31"}, 20),
        ({"rating": 1800, "games_played": 29}, 40),
        ({"rating": 1800, "games_played": 30}, 20),
        ({"rating": 1800, "k": 40, "period_games": 17}, 40),
        ({"rating": 1800, "k": 40, "period_games": 18}, 38),
        ({"rating": 1800, "k": 20, "period_games": 35}, 20),
        ({"rating": 1800, "k": 20, "period_games": 36}, 19),
        ({"rating": 1800, "k": 10, "period_games": 70}, 10),
        ({"rating": 1800, "k": 10, "period_games": 71}, 9),
    ],
)
def test_k(api, player, k):
    assert api.update("fide", player, games((2000, "draw")))["k"] == k


@pytest.mark.parametrize(
    ("system", "date", "player", "k"),
    [
        ("fide", "2017-06-30", {"k": 40, "period_games": 18}, 40),
        ("fide", "2017-07-01", {"k": 40, "period_games": 18}, 38),
        ("fide-rapid", "2022-09-30", {"games_played": 5}, 20),
        ("fide-rapid", "2022-10-01", {"games_played": 5}, 40),
    ],
)
def test_k_by_edition(api, system, date, player, k):
    assert api.update(system, {"rating": 1800, **player}, games((1800, "draw")), date)["k"] == k


@pytest.mark.parametrize(("date", "change"), [("2018-09-30", -2), ("2018-10-01", -3)])
def test_a_negative_half(api, date, change):
    answer = api.update("fide", {"rating": 2190, "k": 10}, games((2000, "draw")), date)
    assert (answer["change_exact"], answer["change"]) == (-2.5, change)


@pytest.mark.parametrize(
    ("date", "own", "after"),
    [
        ("2024-03-01", 1410, 1400),
        ("2024-03-01", 1409, None),
        ("2024-02-29", 1409, 1399),
        ("2024-02-29", 1010, 1000),
        ("2024-02-29", 1009, None),
    ],
)
def test_falling_under_the_floor(api, date, own, after):
    answer = api.update("fide", {"rating": own, "k": 20}, games((own, "loss")), date)
    assert (answer["rating_after"], answer["change_exact"]) == (after, -10)
    assert answer["player_after"]["rating"] == after


def test_the_oldest_edition(api):
    assert api.expected("fide", 1500, 1500, "2014-07-01")["rules"]["edition"] == "2014-07-01"
    body = {"system": "fide", "date": "2014-06-30", "player": {}, "games": []}
    assert api.fault("/update", body)["code"] == "date_too_early"


@pytest.mark.parametrize(
    ("date", "opponent", "results", "rating"),
    [
        ("2024-03-01", 1800, ["draw"] * 4, None),
        ("2024-03-01", 1800, ["draw"] * 5, 1800),
        ("2024-03-01", 1800, ["win"] * 5, 1800 + 309),
        ("2024-02-29", 1800, ["win"] * 5, 1800 + 5 * 20),
        ("2024-03-01", 2400, ["win"] * 5, 2200),
        ("2024-03-01", 1461, ["win"] + ["loss"] * 4, 1400),
        ("2024-03-01", 1460, ["win"] + ["loss"] * 4, None),
        ("2024-03-01", 2200, ["loss"] * 5, None),
    ],
)
def test_first_rating(api, date, opponent, results, rating):
    played = games(*((opponent, result) for result in results))
    assert api.update("fide", {}, played, date)["rating_after"] == rating


def test_a_newcomer_pools_events_through_player_after(api):
    player = {"name": "New"}
    for results in ["loss"] * 3, ["draw"] * 3, ["draw"] * 2:
        assert player.get("rating") is None
        player = api.update("fide", player, games(*((1800, one) for one in results)))[
            "player_after"
        ]
    assert player == {"name": "New", "rating": 1800, "games_played": 5, "rating_date": "2026-11-01"}


def test_assumptions_are_noted_and_never_stored(api):
    answer = api.update("fide", {"rating": 1800}, games((1900, "win")))
    assert codes(answer) == {"assumed_games_played", "assumed_adult"}
    assert "assumed_peak_rating" in codes(api.update("fide", {"rating": 2200}, []))
    assert answer["player_after"] == {"rating": 1813, "rating_date": "2026-11-01"}
    assert codes(api.update("fide", {"rating": 1800, "k": 20}, games((1900, "win")))) == set()


def test_k_stays_10_after_a_fall_from_2400(api):
    fallen = api.update("fide", {"rating": 2400}, games((2400, "loss")))["player_after"]
    assert (fallen["rating"], api.update("fide", fallen, games((2400, "win")))["k"]) == (2395, 10)


def test_the_steps_hold_the_whole_sum(api):
    answer = api.update("fide", {"rating": 1800, "k": 20}, games((1900, "win"), (1800, "loss")))
    working = " ".join(step["text"] for step in answer["steps"])
    for piece in "20 x (1 - 0.36) = +12.8", "20 x (0 - 0.50) = -10", "+2.8", "1800 becomes 1803":
        assert piece in working
