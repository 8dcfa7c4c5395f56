"""FIDE rates each event by the list and the rules of its own first day."""

import datetime as dt
import random

import pytest

import chessrate
from support.client import by_id, codes

RESULTS = {"1-0": ("win", "loss"), "0-1": ("loss", "win"), "1/2-1/2": ("draw", "draw")}


def game(white, black, result, date, event=None):
    return {"white": white, "black": black, "result": result, "date": str(date), "event": event}


def adults(**ratings):
    return [
        {"id": id, "rating": one, "birth_year": 1980, "games_played": 99}
        for id, one in ratings.items()
    ]


def overlapping_events(seed):
    """Events of up to four weeks, over the turn of a year and the edition of October 2025."""
    rng, ids = random.Random(seed), list("abcdefghij")
    players = [
        {
            "id": id,
            "rating": rng.randint(1600, 2750),
            "birth_year": rng.choice([1980, 2007]),
            "games_played": rng.choice([20, 99]),
        }
        for id in ids[:8]
    ] + [{"id": id} for id in ids[8:]]
    events = []
    for number in range(14):
        start = dt.date(2025, 8, 20) + dt.timedelta(rng.randrange(170))
        days, present = sorted(rng.sample(range(1, 28), 2)), rng.sample(ids, 6)
        games = []
        for day in 0, *days:
            rng.shuffle(present)
            when = start + dt.timedelta(day), f"Open {chr(65 + number)}"
            games += [
                game(*present[at : at + 2], rng.choice(list(RESULTS)), *when) for at in (0, 2, 4)
            ]
        events.append((start, start + dt.timedelta(days[-1]), games))
    return players, events


def k_of(record, day):
    return chessrate.update(system="fide", date=day, player=record, games=[])["k"]


def by_updates(players, events):
    """One /update for each player and month, from the lists that the earlier months left."""
    records, lists = {one["id"]: one for one in players}, {}
    for year, month in [(2025, one) for one in range(8, 13)] + [(2026, one) for one in (1, 2, 3)]:
        lists[year, month], own = dict(records), {}
        for start, end, games in events:
            then = lists.get((start.year, start.month))
            for one in games if (end.year, end.month) == (year, month) else ():
                sides = (one["white"], one["black"]), (one["black"], one["white"])
                for (id, other), result in zip(sides, RESULTS[one["result"]], strict=True):
                    row = {
                        "result": result,
                        "opponent_rating": then[other].get("rating"),
                        "player_rating": then[id].get("rating"),
                        "player_k": k_of(then[id], start),
                        "event": one["event"],
                        "event_date": start,
                    }
                    own.setdefault(id, []).append((one["date"], row))
        for id, dated in own.items():
            rows = [row for _, row in sorted(dated, key=lambda pair: pair[0])]
            day = max(row["event_date"] for row in rows)
            records[id] = chessrate.update(system="fide", date=day, player=records[id], games=rows)[
                "player_after"
            ]
    return {id: one.get("rating") for id, one in records.items()}


@pytest.mark.parametrize("seed", range(6))
def test_a_history_is_the_chain_of_updates(api, seed):
    players, events = overlapping_events(seed)
    games = [one for _, _, own in events for one in own]
    answer = api.send("/history", {"system": "fide", "players": players, "games": games})
    assert {one["id"]: one["rating"] for one in answer["players"]} == by_updates(players, events)


def test_an_event_from_before_the_lift_is_rated_first_and_then_lifted(api):
    """1500 + 10 is lifted to 1706. A win against 1700, at 49 hundredths less, adds 10."""
    games = [
        game("a", "b", "1-0", "2024-02-28", "Winter"),
        game("c", "d", "1-0", "2024-03-02", "Winter"),
        game("a", "e", "1-0", "2024-03-10", "Spring"),
    ]
    players = adults(**dict.fromkeys("abcde", 1500))
    answer = by_id(api.send("/history", {"system": "fide", "players": players, "games": games}))
    assert [(one["rating"], one["games"]) for one in answer["a"]["history"]] == [
        (1510, 1),
        (1706, 0),
        (1716, 1),
    ]
    assert all(one["history"][-1]["rating"] == one["rating"] for one in answer.values())


def test_a_k_that_the_limit_cut_holds_for_its_month_only(api):
    players = [{**one, "k": 20} for one in adults(a=2000, b=2000, c=2000)]
    games = [game("a", "b", "1/2-1/2", "2026-01-10")] * 40 + [game("a", "c", "1-0", "2026-02-10")]
    answer = api.send("/history", {"system": "fide", "players": players, "games": games})
    assert by_id(answer)["a"]["rating"] == 2010


def test_a_long_event_is_rated_month_by_month(api):
    """A win against 2400 brings 20 x 0.92. From 2018, a draw with 2018 brings nothing."""
    games = [
        game("a", "b", "1-0", "2025-10-12"),
        game("a", "c", "1/2-1/2", "2025-11-16"),
        game("a", None, "bye", "2025-12-01"),
    ]
    request = {"system": "fide", "players": adults(a=2000, b=2400, c=2018, d=1900), "games": games}
    answer = api.send("/tournament", {**request, "explain": True})
    own = by_id(answer)["a"]
    assert [(row.get("player_rating"), row.get("change")) for row in own["games"]] == [
        (2000, 18.4),
        (2018, 0),
        (None, None),
    ]
    assert (own["rating_after"], own["change"], own["games_counted"], own["score"]) == (
        2018,
        18,
        2,
        1.5,
    )
    assert own["player_after"]["games_played"] == 101
    assert by_id(answer)["d"]["rating_after"] == 1900
    assert "rated_by_months" in codes(answer)
    at_once = by_id(api.send("/tournament", {**request, "period": "event"}))["a"]
    assert at_once["change_exact"] == 19


@pytest.mark.parametrize("seed", range(3))
def test_a_long_event_is_its_history(api, seed):
    players, events = overlapping_events(seed)
    games = [{**one, "event": "League"} for _, _, own in events for one in own]
    request = {"system": "fide", "players": players, "games": games}
    event, listed = by_id(api.send("/tournament", request)), by_id(api.send("/history", request))
    assert {id: one["rating_after"] for id, one in event.items()} == {
        id: one["rating"] for id, one in listed.items()
    }


@pytest.mark.parametrize(
    ("record", "change"),
    [
        ({"rating": 2395}, 30),
        ({"rating": 2395, "k": 20}, 30),
        ({"rating": 1800, "games_played": 29}, 60),
    ],
)
def test_an_event_keeps_the_k_of_its_first_day(api, record, change):
    """Three wins against equals, of which the first ends the K from February on."""
    players = adults(**dict.fromkeys("abcd", record["rating"]))
    players[0] |= record
    games = [
        game("a", "b", "1-0", "2025-01-10", "A"),
        game("a", "c", "1-0", "2025-01-28", "B"),
        game("a", "d", "1-0", "2025-02-03", "B"),
    ]
    answer = api.send("/history", {"system": "fide", "players": players, "games": games})
    assert by_id(answer)["a"]["rating"] == record["rating"] + change


def test_a_junior_keeps_k_40_for_an_event_over_the_new_year(api):
    games = [
        {"opponent_rating": 1800, "result": "win", "event_date": day}
        for day in ("2024-12-28", "2025-01-10")
    ]
    player = {"rating": 1800, "birth_year": 2006, "games_played": 99}
    answer = api.send(
        "/update", {"system": "fide", "date": "2025-01-10", "player": player, "games": games}
    )
    assert ([row["change"] for row in answer["games"]], answer["games"][0]["k"]) == ([20, 10], 40)


def test_a_league_older_than_the_known_rules_is_told_a_remedy_that_works(api):
    players = [{"id": id, "rating": 1800, "k": 20} for id in "ab"]
    games = [
        {"white": "a", "black": "b", "result": result, "date": day}
        for day, result in (("2010-09-13", "1-0"), ("2011-03-13", "1/2-1/2"))
    ]
    body = {"system": "fide", "date": "2026-12-01", "players": players, "games": games}
    fault = api.fault("/tournament", body)
    assert fault["code"] == "date_too_early"
    assert "`period=event`" in fault["message"]
    answer = api.send("/tournament", {**body, "period": "event"})
    assert [row["change"] for row in answer["players"]] == [10, -10]
