"""Calculations that no federation would make are not called verified, and say why."""

import pytest

from support import events
from support.client import codes, games, note
from support.writers import as_trf

WIN = games((1500, "win"))
MONTHS = [f"{2021 + at // 12}-{at % 12 + 1:02}-15" for at in range(60)]


def is_doubted(answer, code):
    warned = code in codes(answer)
    assert not (warned and answer["rules"]["standing"] == "verified")
    return warned


@pytest.mark.parametrize("system", ["fide", "fide-rapid"])
@pytest.mark.parametrize(
    ("date", "change"), [("2022-01-01", -1.6), ("2024-02-29", -1.6), ("2024-03-01", -3.2)]
)
def test_fide_8_3_1_of_2022_leaves_the_lower_players_gap_uncut(api, system, date, change):
    answer = api.update(system, {"rating": 1442, "k": 40}, games((1950, "loss")), date)
    assert answer["change_exact"] == change


@pytest.mark.parametrize("system", events.SYSTEMS)
def test_games_over_years_are_not_one_period(api, system):
    wanted = system not in ("lichess", "chesscom", "trueskill", "whr", "chessmetrics")
    one = {
        "player": events.record(system, 1500),
        "games": [{**events.game(system, 1500, "win"), "date": day} for day in MONTHS],
    }
    both = {
        "players": [{"id": id, **events.record(system, 1500)} for id in "ab"],
        "games": [{"white": "a", "black": "b", "result": "1-0", "date": day} for day in MONTHS],
    }
    for path, body in ("/update", one), ("/tournament", both):
        body = events.envelope(system) | body
        if wanted and (path, system[:4]) != ("/tournament", "fide"):
            assert api.fault(path, body)["code"] == "several_events"
        forced = api.send(path, {**body, "period": "event"})
        assert is_doubted(forced, "file_long_event") == (wanted and system != "elo")


def test_with_rounds_the_dates_are_those_of_the_rounds(api):
    event = events.event("fide", 1, rounds=4)
    for game in event["games"]:
        game["date"] = f"2025-{7 + game['round']:02}-05"
    assert "rated_by_months" in codes(api.upload(as_trf(event), system="fide"))
    assert is_doubted(api.upload(as_trf(event), system="fide", period="event"), "file_long_event")
    third = api.upload(as_trf(event), system="fide", rounds="3")
    assert (third["date"], third["rules"]["edition"]) == ("2025-10-05", "2025-10-01")
    assert not any("long" in code for code in codes(third))
    assert "rated_by_months" in codes(api.upload(as_trf(event), system="fide", rounds="2-4"))


@pytest.mark.parametrize(
    ("system", "rating", "before", "after", "lifted"),
    [
        ("dwz", 1366, "2026-06-07", "2026-06-08", 1634),
        ("fide", 1500, "2024-02-29", "2024-03-01", 1700),
        ("fide-blitz", 1500, "2024-02-29", "2024-03-01", 1700),
        ("ecf", 160, "2020-06-30", "2020-07-01", 1900),
        ("icu", 1400, "2024-02-29", "2024-03-01", 1760),
    ],
)
def test_a_record_from_across_a_change_of_scale(api, system, rating, before, after, lifted):
    record = api.update(system, {"rating": rating}, games((rating, "draw")) * 5, before)[
        "player_after"
    ]
    assert record["rating_date"] == before
    assert api.update(system, record, [], before)["rating_before"] == rating
    assert api.update(system, record, [], after)["rating_before"] == lifted
    del record["rating_date"]
    assert api.update(system, record, [], after)["rating_before"] == rating


def test_pre_reform_mends_it(api):
    record = {"rating": 1366, "rating_date": "2026-05-01", "pre_reform": True}
    answer = api.update("dwz", record, [])
    assert answer["rating_after"] == 1634


@pytest.mark.parametrize(
    ("player", "derived"),
    [
        ({"rating": 2403, "k": 20}, 10),
        ({"rating": 2350, "peak_rating": 2410, "k": 20}, 10),
        ({"rating": 1800, "peak_rating": 1900, "k": 10}, 20),
        ({"rating": 1800, "games_played": 30, "birth_year": 1990, "k": 40}, 20),
        ({"rating": 1800, "games_played": 29, "k": 20}, 40),
        ({"rating": 1800, "birth_year": 2012, "k": 20}, 40),
        ({"rating": 2403, "k": 10}, None),
        ({"rating": 2350, "k": 10}, None),
        ({"rating": 1800, "k": 40}, None),
        ({"rating": 1800, "games_played": 29, "k": 38}, None),
    ],
)
def test_fide_8_3_3_a_sent_k_against_the_sent_facts(api, player, derived):
    answer = api.update("fide", player, WIN)
    assert (answer["k"], is_doubted(answer, "fide_k_contradicts_facts")) == (
        player["k"],
        bool(derived),
    )
    assert not derived or note(answer, "fide_k_contradicts_facts")["params"]["derived"] == derived


def test_a_lost_rapid_rating_is_not_started_from_standard_again(api):
    player = {"rating": 1401, "standard_rating": 1700}
    record = api.update("fide-rapid", player, games((1400, "loss")))["player_after"]
    assert record == {"rating": None}
    seeded = api.update("fide-rapid", {"standard_rating": 1700}, WIN)
    assert "lost" in note(seeded, "fide_standard_rating_used")["message"]
