"""Order, events, and the starting facts."""

import pytest

from support.client import codes, games, note
from support.logs import fault, log, played, send
from support.writers import trf, trf_line

LABELLED = "Date,Event,Round,White,Black,Result"
# After a win and then a loss against an equal: 1510, then 1510 - 20 x 0.5288 = 1499.4.
WIN_THEN_LOSS = 1499


def game(result, **more):
    return {"white": "heron", "black": "lynx", "result": result, **more}


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({"date": "2026-01-08"}, {"date": "2026-01-09"}),
        ({"date": "2026-01-08T19:00:00", "round": 2}, {"date": "2026-01-08 20:30", "round": 1}),
        ({"date": "2026-01-08", "round": 1}, {"date": "2026-01-08", "round": 2}),
        ({"round": 1}, {"round": 2}),
    ],
)
@pytest.mark.parametrize("route", ["/tournament", "/history"])
def test_the_order_is_the_same_on_both_routes(api, route, first, second):
    options = {"initial_rating": 1500, **({"sequential": True} if route == "/tournament" else {})}
    body = {
        "system": "elo",
        "options": options,
        "games": [game("0-1", **second), game("1-0", **first)],
    }
    (heron,) = (one for one in api.send(route, body)["players"] if one["id"] == "heron")
    assert heron.get("rating_after", heron.get("rating")) == WIN_THEN_LOSS


def test_an_undated_game_takes_its_rounds_date(api):
    rows = "2026-01-08,,1,Otter,Wren,1-0", "2026-03-08,,2,Heron,Lynx,0-1", ",,1,Heron,Lynx,1-0"
    answer = send(api, log(*rows, head=LABELLED))
    (heron,) = (one for one in answer["players"] if one["id"] == "Heron")
    assert [point["date"] for point in heron["history"]] == ["2026-01-08", "2026-03-08"]
    assert note(answer, "undated_games")["params"]["lines"] == [4]


@pytest.mark.parametrize("route", ["/tournament", "/history"])
def test_a_game_decades_ahead_is_refused(api, route):
    found = fault(
        api, log("2026-01-08,A,B,1-0", "2062-01-15,A,C,1-0", "2026-01-22,B,C,1-0"), route=route
    )
    assert (found["code"], found["line"]) == ("invalid_date", 3)


@pytest.mark.parametrize(
    ("second", "periods"),
    [
        ("2026-02-15,Cup,2,Heron,Otter,1-0", 1),
        ("2026-02-15,Cup - Round 2,2,Heron,Otter,1-0", 1),
        ("2026-02-15,Cup,1,Heron,Otter,1-0", 2),
        ("2027-01-02,Cup,2,Heron,Otter,1-0", 2),
        ("2026-02-15,Open,2,Heron,Otter,1-0", 2),
    ],
)
def test_one_label_is_one_event_unless_the_rounds_clash(api, second, periods):
    files = log("2026-01-08,Cup,1,Heron,Lynx,1-0", head=LABELLED), log(second, head=LABELLED)
    assert send(api, *files, period="event")["summary"]["periods"] == periods


@pytest.mark.parametrize("labels", [("Round 1", "Round 2"), ("Heron - Lynx", "Heron vs Otter")])
def test_a_round_or_a_pairing_is_no_event(api, labels):
    rows = f"2026-01-08,{labels[0]},,Heron,Lynx,1-0", f"2026-01-09,{labels[1]},,Heron,Otter,1-0"
    assert send(api, log(*rows, head=LABELLED), period="event")["summary"]["periods"] == 1


def test_several_seasons_are_no_event(api):
    seasons = log("2024-01-08,Cup,,Heron,Lynx,1-0", "2026-01-08,Cup,,Heron,Lynx,1-0", head=LABELLED)
    assert fault(api, seasons, route="/tournament")["code"] == "several_events"
    assert send(api, seasons, period="event")["summary"]["periods"] == 2
    days = "2024-01-08", "2024-06-08", "2024-11-08", "2025-04-08"
    endless = log(*(f"{day},Cup,,Heron,Lynx,1-0" for day in days), head=LABELLED)
    assert fault(api, endless, period="event")["code"] == "several_events"
    assert send(api, seasons, route="/tournament", period="event")["summary"]["games_played"] == 2
    assert (
        send(api, seasons, route="/tournament", system="trueskill")["summary"]["games_played"] == 2
    )


def test_one_players_games_of_several_months(api):
    own = [
        {**one, "date": day}
        for one, day in zip(
            games((1800, "win"), (1800, "win")), ("2026-01-08", "2026-03-08"), strict=True
        )
    ]
    body = {"system": "fide", "date": "2026-01-08", "player": {"rating": 1800}, "games": own}
    assert api.fault("/update", body)["code"] == "several_events"
    assert api.send("/update", {**body, "period": "event"})["rating_after"] == 1820


def test_games_that_are_in_the_records(api):
    both = [{"id": id, "rating": 1500, "rating_date": "2026-01-08"} for id in ("Heron", "Lynx")]
    rows = log("2026-01-08,Heron,Lynx,1-0", "2026-01-15,Heron,Lynx,1-0")
    assert played(send(api, rows, players=both))["Heron"] == 1
    assert fault(api, rows, players=both[:1])["code"] == "conflict"
    assert (
        fault(api, log("2026-01-08,Heron,Lynx,1-0"), route="/tournament", players=both)["code"]
        == "conflict"
    )


@pytest.mark.parametrize("route", ["/update", "/expected", "/outlook", "/tournament"])
def test_a_rating_from_before_the_lift_is_lifted(api, route):
    # FIDE, March 2024: 1500 + 0.4 x (2000 - 1500) = 1700.
    old = {"id": "heron", "rating": 1500, "rating_date": "2024-01-01"}
    rest = {
        "/update": {"player": old, "games": games((1700, "draw"))},
        "/expected": {"player": old, "opponent": {"rating": 1700}},
        "/outlook": {"player": old, "remaining": [{"opponent_rating": 1700}]},
        "/tournament": {
            "players": [old, {"id": "lynx", "rating": 1700}],
            "games": [game("1/2-1/2")],
        },
    }[route]
    answer = api.send(route, {"system": "fide", "date": "2024-05-01", **rest})
    (figures,) = answer.get("players", answer.get("remaining", [answer]))[:1]
    assert (figures["expected_score"], "rating_lifted" in codes(answer)) == (0.5, True)


@pytest.mark.parametrize(
    ("system", "player", "code"),
    [
        ("dwz", {"rating": 900}, "other_scale"),
        ("elo", {"rating": 1.5}, "other_scale"),
        ("ingo", {"rating": 1800}, "other_scale"),
        ("fide", {"rating": 1700, "rating_date": "2024-05-01"}, "conflict"),
    ],
)
def test_a_rating_of_another_scale_is_refused(api, system, player, code):
    day = "2023-05-01" if system == "fide" else "2026-11-01"
    assert (
        api.fault("/update", {"system": system, "date": day, "player": player, "games": []})["code"]
        == code
    )


def test_fides_stand_in_is_no_rating(api):
    answer = api.update("fide", {"rating": 1800}, games((1399, "win")))
    assert (answer["rating_after"], answer["games"][0]["reason"]) == (1800, "unrated_opponent")


@pytest.mark.parametrize(
    ("last", "periods"),
    [("1,Heron,Wren", 2), ("1,Otter,Wren", 1), ("3,Heron,Wren", 1)],
    ids=["anew", "postponed", "next"],
)
def test_rounds_that_begin_anew_in_one_file(api, last, periods):
    rows = "2026-01-08,Cup,1,Heron,Lynx", "2026-01-09,Cup,2,Heron,Otter", f"2026-02-08,Cup,{last}"
    content = log(*(f"{row},1-0" for row in rows), head=LABELLED)
    assert send(api, content, period="event")["summary"]["periods"] == periods


def test_a_weekly_series_under_one_name(api):
    lines = trf_line(1, "Heron", 1800, "2 w 1"), trf_line(2, "Lynx", 1700, "1 b 0")
    weeks = (trf(*lines, start=day, end=day) for day in ("2026/03/01", "2026/03/08"))
    assert played(send(api, *weeks))["Heron"] == 2


def test_events_in_turn_are_not_one_where_each_is_rated_by_itself(api):
    content = log(
        "2026-03-08,Open,,Heron,Lynx,1-0", "2026-04-08,Cup,,Heron,Otter,1-0", head=LABELLED
    )
    assert fault(api, content, route="/tournament", system="dwz")["code"] == "several_events"


def test_a_year_mistyped_into_the_past(api):
    rows = ["2025-01-01,A,B,1-0", "2015-01-08,A,B,1-0", "2025-01-15,A,B,1-0"]
    assert fault(api, log(*rows))["line"] == 3
    assert played(send(api, log(*sorted(rows))))["A"] == 3


def test_a_late_game_that_our_list_cannot_hold(api):
    query = {"system": "elo", "format": "csv"}
    first = log("2026-01-03,Otter,Lynx,1-0", "2026-01-10,Heron,Lynx,1-0")
    members = api.client.post("/history", data=first, query_string=query).text
    assert fault(api, log("2026-01-07,Heron,Otter,1-0"), members=members)["code"] == "conflict"
    assert played(send(api, log("2026-01-10,Heron,Otter,1-0"), members=members))["Otter"] == 2
