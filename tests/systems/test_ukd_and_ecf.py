import pytest

from support.client import codes, games
from support.tables import BAND_EDGES


@pytest.mark.parametrize(("gap", "hundredths"), BAND_EDGES)
def test_ukd_table_stops_at_350(api, gap, hundredths):
    assert api.expected("ukd", 1000 + gap, 1000)["expected_score"] == min(hundredths, 89) / 100


@pytest.mark.parametrize(
    ("edge", "below", "above"), [(1300, 30, 25), (1600, 25, 20), (2000, 20, 15), (2400, 15, 10)]
)
def test_ukd_k_bands(api, edge, below, above):
    assert [api.update("ukd", {"rating": one}, [])["k"] for one in (edge - 1, edge)] == [
        below,
        above,
    ]


@pytest.mark.parametrize(
    ("own", "options", "after"),
    [(1015, {}, 1000), (1014, {}, 1000), (1014, {"below_floor": "unrate"}, None)],
)
def test_ukd_floor(api, own, options, after):
    answer = api.update("ukd", {"rating": own}, games((own, "loss")), **options)
    assert answer["rating_after"] == after
    assert ("ukd_below_floor" in codes(answer)) == (own == 1014)


@pytest.mark.parametrize(
    ("count", "opponent", "estimate"), [(6, 1200, None), (7, 1001, 1001), (7, 1000, None)]
)
def test_ukd_newcomer_gets_only_an_estimate(api, count, opponent, estimate):
    answer = api.update("ukd", {}, games(*[(opponent, "draw")] * count))
    assert (answer["first_rating_estimate"], answer["player_after"]["rating"]) == (estimate, None)


@pytest.mark.parametrize(("gap", "hundredths"), [*BAND_EDGES, (289, 84)])
def test_ecf_table(api, gap, hundredths):
    wanted = 85 if gap == 290 else min(hundredths, 92)
    assert api.expected("ecf", 1000 + gap, 1000)["expected_score"] == wanted / 100


@pytest.mark.parametrize(
    ("player", "result", "k"),
    [
        ({"birth_date": "2008-11-02"}, "win", 40),
        ({"birth_date": "2008-11-01"}, "win", 20),
        ({"birth_year": 2009}, "win", 40),
        ({"birth_year": 2008}, "win", 20),
        ({"junior": True}, "loss", 20),
        ({"junior": True, "period_games": 17}, "win", 40),
        ({"junior": True, "period_games": 20}, "win", 35),
        ({"period_games": 35}, "win", 20),
        ({"period_games": 36}, "win", 19.444444),
        ({"games_played": 10}, "win", 20),
        ({"games_played": 9}, "win", None),
    ],
)
def test_ecf_k(api, player, result, k):
    assert api.update("ecf", {"rating": 1500, **player}, games((1500, result)))["k"] == k


@pytest.mark.parametrize(("date", "expected"), [("2020-06-30", 0.8), ("2020-07-01", 0.54)])
def test_ecf_grades_end_in_july_2020(api, date, expected):
    assert api.expected("ecf", 180, 150, date)["expected_score"] == expected


@pytest.mark.parametrize(("count", "grade"), [(4, None), (5, 170)])
def test_a_grade_needs_five_games(api, count, grade):
    answer = api.update("ecf", {"rating": 160}, games(*[(100, "win")] * count), "2019-01-01")
    assert answer["rating_after"] == grade


def test_ecf_partial_rating_is_marked_unconfirmed(api):
    answer = api.update("ecf", {}, games((1400, "win")))
    assert answer["rating_after"] == 1600 + 193
    assert "ecf_p_algorithm_unconfirmed" in codes(answer)
