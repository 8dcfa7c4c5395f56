"""Calculations that no federation would make are not called verified, and say why."""

import pytest

from support import events
from support.client import DATE, codes, games, note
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
    answer = api.update(system, {"rating": 1242, "k": 40}, games((1750, "loss")), date)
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
        assert (
            is_doubted(api.send(path, events.envelope(system) | body), "file_long_event") == wanted
        )


def test_with_rounds_the_dates_are_those_of_the_rounds(api):
    event = events.event("fide", 1, rounds=4)
    for game in event["games"]:
        game["date"] = f"2025-{7 + game['round']:02}-05"
    assert is_doubted(api.upload(as_trf(event), system="fide"), "file_long_event")
    third = api.upload(as_trf(event), system="fide", rounds="3")
    assert (third["date"], third["rules"]["edition"]) == ("2025-10-05", "2025-10-01")
    assert not any("long" in code for code in codes(third))
    assert "file_long_event" in codes(api.upload(as_trf(event), system="fide", rounds="2-4"))


@pytest.mark.parametrize(
    ("system", "rating", "before", "after"),
    [
        ("dwz", 1366, "2026-06-07", "2026-06-08"),
        ("fide", 1500, "2024-02-29", "2024-03-01"),
        ("fide-blitz", 1500, "2024-02-29", "2024-03-01"),
        ("ecf", 160, "2020-06-30", "2020-07-01"),
    ],
)
def test_a_record_from_across_a_change_of_scale(api, system, rating, before, after):
    played = games((rating, "draw")) * 5
    record = api.update(system, {"rating": rating}, played, before)["player_after"]
    assert record["rating_date"] == before
    assert not is_doubted(api.update(system, record, played, before), "rating_of_other_scale")
    assert is_doubted(api.update(system, record, played, after), "rating_of_other_scale")
    del record["rating_date"]
    assert not is_doubted(api.update(system, record, played, after), "rating_of_other_scale")


def test_pre_reform_mends_it(api):
    record = {"rating": 1366, "rating_date": "2026-05-01", "pre_reform": True}
    answer = api.update("dwz", record, [])
    assert (answer["rating_after"], "rating_of_other_scale" in codes(answer)) == (1634, False)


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


def test_a_new_lichess_bot_is_not_1500(api):
    bot = [{"result": "win", "opponent_bot": True}]
    for player, played, warned in ({"bot": True}, WIN, True), ({}, bot, True), ({}, WIN, False):
        assert (
            is_doubted(api.update("lichess", player, played, perf="blitz"), "lichess_bot_start")
            == warned
        )


def norm(api, played, **options):
    body = {"date": DATE, "player": {"federation": "ENG"}, "games": played}
    return api.send("/performance", {**body, "options": {"norm": "IM", **options}})


def against(federations, results, rating=2330, title="IM"):
    return [
        {
            "opponent_rating": rating,
            "opponent_title": title,
            "opponent_federation": one,
            "result": result,
        }
        for one, result in zip(federations.split(), results, strict=True)
    ]


SIX_OF_NINE = ["win", "draw", "draw"] * 3


def test_norm_1_4_2_leaves_out_players_of_no_federation(api):
    assert norm(api, against("ENG ENG ENG ENG GER GER GER FRA FRA", SIX_OF_NINE))["norm_achieved"]
    answer = norm(api, against("ENG ENG ENG ENG GER GER GER NON non", SIX_OF_NINE))
    assert (answer["norm_achieved"], answer["games_counted"]) == (False, 7)
    assert answer["games"][-1]["reason"] == "no_federation"


def test_norm_1_4_2_leaves_out_an_unrated_player_without_a_point(api):
    played = against("ENG ENG ENG GER GER GER FRA FRA", ["win"] * 8)
    unrated = {"result": "win", "opponent_federation": "ESP"}
    assert "norm_unrated_opponent_counted" in codes(norm(api, [*played, unrated]))
    answer = norm(api, [*played, {**unrated, "opponent_scoreless": True}])
    assert (answer["norm_achieved"], answer["games_counted"]) == (False, 8)


@pytest.mark.parametrize(("masters", "achieved"), [(2, True), (1, False)])
def test_norm_1_4_5_in_a_double_round_robin(api, masters, achieved):
    played = [
        {**game, "opponent_id": str(at), "opponent_title": "IM" if at < masters else "FM"}
        for at, federation in enumerate(["ENG", "GER", "GER", "FRA", "ESP"])
        for game in against(f"{federation} {federation}", ["win", "draw"])
    ]
    answer = norm(api, played)
    assert answer["norm_achieved"] == achieved
    assert is_doubted(answer, "norm_double_round_robin_unconfirmed")
