"""Options that follow from the time control. The figures are worked from the federations' rules."""

import pytest

from support.client import by_id, codes

ROUTES = pytest.mark.parametrize("route", ["/tournament", "/history"])


def win(clock, day="2025-06-01", event="Open", **more):
    game = {"white": "a", "black": "b", "result": "1-0", "date": day, "event": event, **more}
    return {**game, "time_control": clock} if clock else game


def rate(api, route, system, rating, games, options, **more):
    players = [{"id": id, "rating": rating, "games_played": 100} for id in "abcd"]
    body = {"system": system, "players": players, "games": games, "options": options, **more}
    answer = api.send(route, body)
    return by_id(answer)["a"]["rating" if route == "/history" else "rating_after"], codes(answer)


@ROUTES
@pytest.mark.parametrize(
    ("clock", "options", "expected"),
    [
        ("300+0", {}, 1808),
        ("600+4", {}, 1808),
        ("blitz", {}, 1808),
        ("600+5", {}, 1816),
        (None, {}, 1816),
        ("300+0", {"half_k": False}, 1816),
    ],
)
def test_cfc_quick_has_half_the_k_under_15_minutes(api, route, clock, options, expected):
    assert rate(api, route, "cfc", 1800, [win(clock)], {"pool": "quick", **options})[0] == expected


# K is 800 / 51, and a quarter of that from 2500 on.
@ROUTES
@pytest.mark.parametrize(
    ("clock", "pool", "expected"),
    [
        ("1500+5", "regular", 2502),
        ("3600+5", "regular", 2502),
        ("3600+10", "regular", 2508),
        ("standard", "regular", 2508),
        ("1800+0", "quick", 2508),
        ("1800+0", "online_regular", 2508),
    ],
)
def test_us_chess_is_dual_rated_from_30_to_65_minutes(api, route, clock, pool, expected):
    assert round(rate(api, route, "uscf", 2500, [win(clock)], {"pool": pool})[0]) == expected


def test_each_event_of_a_history_has_its_own_clock(api):
    games = [win("300+0"), {**win("1500+0", "2025-07-01", "Cup"), "black": "c"}]
    # A lead of 8 points expects 0.51.
    assert rate(api, "/history", "cfc", 1800, games, {"pool": "quick"})[0] == 1808 + 16


@ROUTES
def test_an_event_of_mixed_clocks_is_an_estimate(api, route):
    games = [win("300+0"), {**win("1500+0"), "white": "c", "black": "d"}]
    rating, found = rate(api, route, "cfc", 1800, games, {"pool": "quick"})
    assert (rating, "time_controls_mixed" in found) == (1816, True)


@ROUTES
def test_the_requests_class_stands_for_a_missing_clock(api, route):
    options = {"pool": "quick"}
    assert rate(api, route, "cfc", 1800, [win(None)], options, time_control="blitz")[0] == 1808


@ROUTES
def test_half_k_alone_chooses_the_quick_pool(api, route):
    assert rate(api, route, "cfc", 1800, [win("300+0")], {"half_k": True})[0] == 1808
