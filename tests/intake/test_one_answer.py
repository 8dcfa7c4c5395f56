"""One answer, whatever the door: the same games give the same ratings however they are sent."""

import datetime as dt
import random

import pytest

from chessrate.systems.registry import SYSTEMS
from support import events
from support.logs import send
from support.writers import WRITERS, as_csv, as_pgn

SEEDS = range(2)


def made_up(system, seed, first_day="2026-10-27"):
    """Whole ratings only, and no deviations, since that is all that a TRF holds."""
    event = events.event(system, seed, players=9, rounds=6, unusual=0.2)
    for player in event["players"]:
        player.pop("rd", None)
        player["rating"] = player["rating"] and round(player["rating"])
    for game in event["games"]:
        day = dt.date.fromisoformat(first_day) + dt.timedelta(2 * game["round"])
        game |= {"date": str(day), "event": "Test Open"}
    del event["date"]
    return event


def ratings(answer):
    return {one["name"]: one.get("rating_after", one.get("rating")) for one in answer["players"]}


def part(event, games):
    return {**event, "games": games}


def labelled(event, games):
    head, *rows = as_csv(part(event, games)).splitlines()
    return "\n".join([f"{head},event", *(f"{row},Test Open" for row in rows)])


def doors(event, rng):
    """Sets of files that hold the same games."""
    games = event["games"]
    shuffled = rng.sample(games, len(games))
    cut, later = sorted(rng.sample(range(1, len(games)), 2))
    yield [WRITERS["trf"](event)]
    yield [as_pgn(event)]
    yield [labelled(event, games)]
    yield [labelled(event, shuffled)]
    yield [labelled(event, games[cut:]), labelled(event, games[:cut])]
    yield [labelled(event, games[:later]), labelled(event, games[cut:])]
    yield [as_pgn(part(event, shuffled[:later])), labelled(event, shuffled[cut:])]
    yield [WRITERS["trf"](event), as_pgn(part(event, games[:cut]))]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("route", ["/tournament", "/history"])
def test_every_door_gives_the_same_ratings(api, route, system, seed):
    event, rng = made_up(system, seed), random.Random(seed)
    wanted = pytest.approx(ratings(api.send(route, event)), abs=1e-3)
    shuffled = part(event, rng.sample(event["games"], len(event["games"])))
    assert ratings(api.send(route, shuffled)) == wanted
    assert ratings(api.send(route, part(event, event["games"] * 2))) == wanted
    for files in doors(event, rng):
        if route == "/history" or len(files) == 1:
            request = {name: event[name] for name in event.keys() & {"system", "options"}}
            assert ratings(send(api, *files, route=route, **request)) == wanted


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("system", SYSTEMS)
def test_a_history_of_one_event_is_that_event(api, system, seed):
    event = made_up(system, seed, "2026-10-01")
    for player in event["players"]:
        player["rating"] = player["rating"] or round(events.on_scale(system, 1700))
    as_event, as_history = (
        {one["name"]: one.get("rating_after", one.get("rating")) for one in answer["players"]}
        for answer in (
            api.send("/tournament", event),
            api.send("/history", {**event, "period": "event"}),
        )
    )
    assert as_history == pytest.approx(as_event, abs=1e-3)
