import pytest

from support.client import by_id, codes, games

REFORM, CLASSIC = "2026-06-08", "2026-06-07"
K0 = {
    (25, 2199): "60 60 48 46 44 42 40 38 36 34 32 32",
    (26, 1999): "60 60 44 42 40 38 36 34 32 30 28 28",
    (25, 2200): "60 60 41 39 37 35 33 31 29 27 25 25",
    (26, 2000): "60 60 41 39 37 35 33 31 29 27 25 25",
}


def rate(api, rating, age, index, result, date=REFORM):
    player = {"rating": rating, "index": index, "birth_year": 2026 - age}
    return api.update("dwz", player, games((rating, result)), date)


@pytest.mark.parametrize(("age", "rating"), K0)
def test_base_values(api, age, rating):
    found = [rate(api, rating, age, index, "loss")["k"] for index in range(1, 13)]
    assert found == [int(k) for k in K0[age, rating].split()]


@pytest.mark.parametrize(
    ("rating", "age", "index", "result", "k"),
    [
        (1700, 20, 11, "draw", 32 + 10),
        (1700, 21, 11, "draw", 32),
        (1700, 20, 11, "loss", 32),
        (1997, 20, 11, "win", 32.1),
        (2000, 20, 11, "win", 32),
        (1599, 21, 11, "win", 32 + 4),
        (1599, 40, 11, "win", 28 + 4),
        (1600, 40, 11, "win", 28),
        (1600, 40, 1, "loss", 60),
        (1596, 40, 1, "loss", 59.9),
        (1300, 25, 6, "loss", 36.8),
        (1403, 10, 1, "win", 79.9),
        (1397, 10, 1, "win", 80),
    ],
)
def test_bonus_brake_and_cap(api, rating, age, index, result, k):
    assert rate(api, rating, age, index, result)["k"] == k


@pytest.mark.parametrize(
    ("rating", "age", "index", "result", "coefficient"),
    [
        (2000, 20, 11, "loss", 16 + 5),
        (2000, 21, 11, "loss", 16 + 10),
        (1500, 25, 11, "loss", 15),
        (1500, 26, 11, "loss", 20),
        (2000, 26, 11, "loss", 30),
        (2000, 26, 5, "loss", 25),
        (1500, 20, 11, "win", 8),
        (1000, 10, 11, "win", 5),
        (1300, 40, 1, "loss", 5),
        (1299, 40, 1, "loss", 18),
        (500, 40, 1, "loss", 150),
    ],
)
def test_classic_coefficient(api, rating, age, index, result, coefficient):
    assert rate(api, rating, age, index, result, CLASSIC)["development_coefficient"] == coefficient


def test_the_floor_came_with_the_reform(api):
    new, old = (rate(api, 1100, 40, 11, "loss", date) for date in (REFORM, CLASSIC))
    assert (new["rating_after"], new["rules"]["edition"]) == (1100, REFORM)
    assert (old["rating_after"], old["rules"]["edition"]) == (1080, "classic")


@pytest.mark.parametrize(
    ("date", "standing"), [("2016-07-31", "estimate"), ("2016-08-01", "verified")]
)
def test_old_events_with_a_newcomer_or_a_special_rating_are_estimates(api, date, standing):
    assert rate(api, 1500, 40, 11, "win", date)["rules"]["standing"] == "verified"
    special = {"opponent_rating": 1500, "opponent_performance": 1900, "result": "draw"}
    for player, played in ({}, games((1500, "draw")) * 5), ({"rating": 1500}, [special]):
        assert api.update("dwz", player, played, date)["rules"]["standing"] == standing


@pytest.mark.parametrize(("performance", "expected"), [(1800, 0.5), (1801, 0.1436)])
def test_special_rating_needs_more_than_300(api, performance, expected):
    game = {"opponent_rating": 1500, "opponent_performance": performance, "result": "draw"}
    answer = api.update("dwz", {"rating": 1500}, [game])
    assert answer["expected_score"] == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize(
    ("date", "opponent", "count", "rating"),
    [
        (REFORM, 1500, 4, None),
        (REFORM, 1500, 5, 1540),
        (REFORM, 2000, 5, 2000),
        (REFORM, 1990, 5, 1991),
        (REFORM, 1100, 5, 1172),
        (CLASSIC, 801, 5, 801),
        (CLASSIC, 792, 5, 799),
    ],
)
def test_first_rating(api, date, opponent, count, rating):
    assert (
        api.update("dwz", {}, games(*[(opponent, "draw")] * count), date)["rating_after"] == rating
    )


def test_a_first_rating_under_the_floor(api):
    # 1 of 5 against 1200 is a performance of 962: 1100 + 0.72 x 962 / 11.
    played = games((1200, "win"), *[(1200, "loss")] * 4)
    assert api.update("dwz", {}, played)["rating_after"] == 1163


# The reform lifts the stored opponents to 1720, so the six draws average 1610.
@pytest.mark.parametrize(("stored", "rating"), [("2024-11-01", 1641), ("2024-10-31", None)])
def test_stored_games_expire_after_two_years(api, stored, rating):
    three = games(*[(1500, "draw")] * 3)
    player = api.update("dwz", {}, three, stored)["player_after"]
    assert api.update("dwz", player, three, "2026-11-01")["rating_after"] == rating


def test_conversion_applies_once_and_without_a_floor_warning(api):
    answer = api.update("dwz", {"rating": 900, "index": 4, "pre_reform": True}, [])
    assert answer["player_after"] == {"rating": 1300, "index": 5, "rating_date": "2026-11-01"}
    assert "rating_below_floor" not in codes(answer)


@pytest.mark.parametrize(
    ("before", "after"), [(999, 1399), (1000, 1400), (1366, 1634), (2109, 2110), (2110, 2110)]
)
def test_the_lift(api, before, after):
    body = {
        "source": "dwz",
        "target": "dwz",
        "rating": before,
        "source_date": CLASSIC,
        "date": REFORM,
    }
    assert api.send("/convert", body)["rating"] == after


def test_an_event_counts_a_newcomer_at_the_first_rating(api):
    players = [{"id": "new"}, *({"id": at, "rating": 1500} for at in range(5))]
    played = [{"white": "new", "black": at, "result": "1/2-1/2"} for at in range(5)]
    answer = by_id(api.send("/tournament", {"system": "dwz", "players": players, "games": played}))
    assert answer["new"]["player_after"] == {
        "id": "new",
        "rating": 1540,
        "index": 1,
        "rating_date": "2026-12-01",
    }
    assert answer["0"]["games"][0]["opponent_rating_used"] == 1540


def test_a_fault_in_a_historys_record_names_the_player(api):
    players = [{"id": "a", "rating": 1500}, {"id": "b", "rating": 1500, "index": 0}]
    games = [{"white": "a", "black": "b", "result": "1-0", "date": "2026-11-01"}]
    fault = api.fault("/history", {"system": "dwz", "players": players, "games": games})
    assert fault["pointer"] == "/players/1/index"
