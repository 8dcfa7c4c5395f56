"""`player_after` is right in the next request, without the caller knowing the rules."""

import pytest

from support.client import by_id, codes, games

WIN, LOSS = games((2000, "win")), games((2000, "loss"))
ADULT = {"rating": 2000, "birth_year": 1980}


@pytest.mark.parametrize(
    ("player", "played", "k"),
    [
        ({"rating": 2390, "k": 20}, games((2390, "win")), 10),
        ({"rating": 2389, "k": 20}, games((2389, "win")), 20),
        ({"rating": 2400, "k": 10}, LOSS, 10),
        ({**ADULT, "k": 40, "games_played": 29}, WIN, 20),
        ({**ADULT, "k": 40, "games_played": 28}, WIN, 40),
        ({**ADULT, "k": 40}, (WIN + LOSS) * 12, 40),
        ({**ADULT, "k": 40}, (WIN + LOSS) * 12 + WIN, 20),
        ({"rating": 2000, "k": 40, "games_played": 29}, WIN, 20),
        ({"rating": 2000, "k": 40, "games_played": 29, "birth_year": 2012}, WIN, 40),
        ({"rating": 2000, "k": 40, "games_played": 300}, WIN, 40),
        ({"rating": 2290, "k": 40}, games((2290, "win")), 20),
        ({"rating": 2290, "k": 40, "games_played": 10}, games((2290, "win")), 40),
        ({"rating": 2000, "k": 40, "birth_year": 2012}, (WIN + LOSS) * 10, 40),
        ({"rating": 2000, "k": 38}, WIN, 40),
        ({**ADULT, "k": 17}, WIN, 20),
        ({"rating": 2450, "k": 9}, WIN, 10),
    ],
)
def test_fide_8_3_3_the_next_months_k(api, player, played, k):
    record = api.update("fide", player, played, "2026-03-05")["player_after"]
    answer = api.update("fide", record, WIN, "2026-04-05")
    assert (record["k"], answer["k"]) == (k, k)
    assert "fide_k_contradicts_facts" not in codes(answer)


@pytest.mark.parametrize("month", ["06", "12"])
def test_a_juniors_k_ends_with_the_year(api, month):
    junior = {"rating": 2000, "k": 40, "birth_year": 2007, "games_played": 90}
    first = api.update("fide", junior, WIN, f"2025-{month}-05")
    assert first["k"] == 40
    assert api.update("fide", first["player_after"], WIN, "2026-01-05")["k"] == 20


def test_a_record_that_kept_an_outdated_k(api):
    answer = api.update("fide", {"rating": 2403, "k": 20, "rating_date": "2026-10-05"}, WIN)
    assert (answer["k"], codes(answer)) == (10, {"fide_k_replaced"})


@pytest.mark.parametrize(
    ("system", "facts", "k"),
    [
        ("fide", {"title": "GM"}, 10),
        ("fide", {"title": "im"}, 10),
        ("fide", {"title": "WGM"}, 20),
        ("fide", {"title": "IM", "peak_rating": 2395}, 20),
        ("fide", {"title": "IM", "k": 20}, 20),
        ("fide-rapid", {"title": "GM"}, 20),
    ],
)
def test_a_gm_or_im_has_been_listed_at_2400(api, system, facts, k):
    answer = api.update(system, {"rating": 2390, **facts}, WIN)
    assert (answer["k"], answer["rules"]["standing"]) == (k, "verified")


def test_a_fall_under_fides_floor_keeps_its_change(api):
    answer = api.update("fide", {"rating": 1405, "k": 20}, games((1405, "loss")))
    assert (answer["rating_after"], answer["change"]) == (None, -10)
    assert "k" not in answer["player_after"]


@pytest.mark.parametrize("name", ["date", "event_date"])
@pytest.mark.parametrize(("day", "rating"), [("2024-09-01", 1800), ("2024-08-31", None)])
def test_a_newcomers_games_count_for_26_months(api, name, day, rating):
    stored = [{"opponent_rating": 1800, "result": "draw", name: day}] * 4
    answer = api.update("fide", {"earlier_games": stored}, games((1800, "draw")))
    assert (answer["rating_after"], answer["ignored_fields"]) == (rating, [])
    assert ("fide_old_games_dropped" in codes(answer)) == (rating is None)
    assert len(answer["player_after"].get("earlier_games", ())) == (0 if rating else 1)


@pytest.mark.parametrize(("pairs", "standing"), [("ab ac bc", "estimate"), ("ab ac", "verified")])
def test_only_an_old_round_robin_is_in_doubt(api, pairs, standing):
    body = {
        "system": "fide",
        "date": "2021-05-01",
        "players": [{"id": "a", "rating": 1800}, {"id": "b", "rating": 1800}, {"id": "c"}],
        "games": [{"white": one, "black": two, "result": "1-0"} for one, two in pairs.split()],
    }
    assert api.send("/tournament", body)["rules"]["standing"] == standing


def test_stored_games_do_not_pile_up(api):
    body = {
        "system": "dwz",
        "period": "game",
        "players": [{"id": "new"}, {"id": "old", "rating": 1800}],
        "games": [{"white": "old", "black": "new", "result": "1-0", "date": "2026-09-01"}] * 60,
    }
    answer = api.send("/history", body)
    assert len(by_id(answer)["new"]["player_after"]["earlier_games"]) == 50
    assert ("stored_games_cut" in codes(answer), answer["rules"]["standing"]) == (True, "estimate")


def test_a_us_floor_outlasts_the_fall(api):
    player = {"rating": 1810, "games_played": 100}
    for _ in range(6):
        player = api.update("uscf", player, games((1200, "loss")) * 4)["player_after"]
    assert player["rating"] == 1600


def test_a_stated_us_floor_rises_with_a_new_peak(api):
    player = {"rating": 1795, "games_played": 100, "floor": 1500}
    assert api.update("uscf", player, WIN)["player_after"]["floor"] == 1600


def test_a_partial_ecf_rating_stands_in_for_its_missing_games(api):
    # Eight games and the fictional draw at 1200, then a draw with 1400: 12,200 / 10.
    answer = api.update("ecf", {"rating": 1200, "games_played": 8}, games((1400, "draw")))
    assert answer["rating_after"] == 1220


def test_a_grade_is_topped_up_from_the_record(api):
    first = api.update("ecf", {"rating": 150}, games((150, "win")) * 3, "2015-03-01")
    second = api.update("ecf", first["player_after"], games((150, "loss")) * 2, "2015-04-01")
    assert second["rating_after"] == (3 * 200 + 2 * 100) / 5


@pytest.mark.parametrize(
    ("source", "target", "rating", "converted"),
    [("dwz", "fide", 1500, 1720), ("fide", "dwz", 1720, 1500), ("dwz", "fide", 2200, 2200)],
)
def test_dwz_and_fide_between_their_lifts(api, source, target, rating, converted):
    body = {"source": source, "target": target, "rating": rating, "date": "2025-01-01"}
    assert api.send("/convert", body)["rating"] == converted
