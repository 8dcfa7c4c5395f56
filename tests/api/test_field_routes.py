"""What /systems says of the routes of each option and field, held to what the routes do."""

import pytest

import chessrate
from support.client import DATE

SYSTEMS = {one["id"]: one for one in chessrate.describe()["systems"]}
ROUTES = ("expected", "update", "tournament", "performance", "outlook", "history")
OWN_GAMES = ("update", "performance", "outlook")
# The values that the type does not suggest.
VALUES = {"k_rules": [{"k": 25}], "rating_date": "2026-09-01", "period_games": 10}


def value_of(field, rating):
    if field["name"] in VALUES:
        return VALUES[field["name"]]
    if field["type"] in ("number", "integer"):
        usual = 1990 if field["minimum"] > 100 else min(max(field["minimum"], 9), field["maximum"])
        return field["default"] or usual
    choices = field.get("choices", [None])
    return {
        "boolean": not field["default"],
        "choice": choices[-1],
        "choices": choices[:1],
        "rating": rating,
        "date": "1990-01-01" if "birth" in field["name"] else DATE,
        "records": [],
    }.get(field["type"], "GER")


def answer(system, route, rating, options=(), player_fields=(), game_fields=()):
    player, other = {"rating": rating, **dict(player_fields)}, {"opponent_rating": rating}
    request = {"options": {**({"perf": "blitz"} if system == "lichess" else {}), **dict(options)}}
    if route == "expected":
        request |= {"player": player, "opponent": {"rating": rating}}
    elif route in OWN_GAMES:
        games = [{**other, "result": "win", **dict(game_fields)}, {**other, "result": "loss"}]
        request |= {"player": player, "games": games}
    else:
        request["players"] = [{"id": "GER", **player}, {"id": "b", "rating": rating}]
        request["games"] = [{"white": "GER", "black": "b", "result": "1-0", "date": DATE}]
    if route == "outlook":
        request["remaining"] = [other]
    return getattr(chessrate, route)(system=system, date=DATE, **request)


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("system", SYSTEMS)
def test_a_route_takes_what_names_it_and_reads_nothing_else(system, route):
    rating = {"ingo": 100, "trueskill": 25}.get(system, 1800)
    for part in ("options", "player_fields", *["game_fields"] * (route in OWN_GAMES)):
        for field in SYSTEMS[system][part]:
            name, need = field["name"], field.get("needs")
            sent = {name: value_of(field, rating)}
            if need and route in need["routes"]:
                with pytest.raises(chessrate.InputError, match=need["choice"]):
                    answer(system, route, rating, sent)
                sent[need["option"]] = need["choice"]
            if route in field["routes"]:
                found = answer(system, route, rating, **{part: sent})
                assert name not in found["ignored_fields"], name
                continue
            try:
                found = answer(system, route, rating, **{part: sent})
            except chessrate.InputError as error:
                found = error
            if isinstance(found, chessrate.InputError):
                assert found.errors[0]["pointer"].endswith(f"/{name}")
            else:
                assert name in found["ignored_fields"], name


@pytest.mark.parametrize("route", ["expected", "tournament", "performance", "history"])
def test_a_foreign_event_is_refused_where_it_is_not_read(route):
    with pytest.raises(chessrate.InputError, match="one player at a time"):
        answer("uscf", route, 1800, {"foreign_event": "fide"})


def test_only_a_newcomer_has_an_index_of_0():
    (index,) = (one for one in SYSTEMS["dwz"]["player_fields"] if one["name"] == "index")
    assert index["minimum"] == 1
    assert answer("dwz", "update", 1800, player_fields={"rating": None, "index": 0})["games"]
