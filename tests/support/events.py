"""Made-up events that fit any system."""

import datetime as dt
import random

from chessrate.systems import registry
from support.client import DATE

SYSTEMS = tuple(registry.SYSTEMS)
UNUSUAL = ("+/-", "-/+", "-/-", "*", "1/2-0", "0-1/2")


def envelope(system):
    options = {"options": {"perf": "blitz"}} if system == "lichess" else {}
    return {"system": system, "date": DATE, **options}


def on_scale(system, elo):
    return {"trueskill": elo / 80, "ingo": (2840 - elo) / 8}.get(system, elo)


def record(system, elo):
    """A player of about this Elo strength, or an unrated one for None."""
    rd = {"glicko": 80, "glicko2": 80, "lichess": 80, "chesscom": 80, "trueskill": 2}.get(system)
    return {"rating": elo and on_scale(system, elo), **({"rd": rd} if rd else {})}


def game(system, elo, result):
    return {f"opponent_{name}": value for name, value in record(system, elo).items()} | {
        "result": result
    }


def event(system, seed, players=10, rounds=6, unrated=0.15, unusual=0.1):
    """Random pairings each round, with results that follow the players' strengths."""
    rng = random.Random(seed)
    strengths = {str(number): rng.randint(1450, 2500) for number in range(1, players + 1)}
    listed = [
        {
            "id": id,
            "name": f"Player, No{id}",
            **record(system, None if rng.random() < unrated else elo),
        }
        for id, elo in strengths.items()
    ]
    games = []
    for number in range(1, rounds + 1):
        ids = rng.sample(list(strengths), players)
        day = dt.date.fromisoformat(DATE) - dt.timedelta(rounds - number)
        when = {"round": number, "date": str(day)}
        for white, black in zip(ids[::2], ids[1::2], strict=False):
            lead = strengths[white] - strengths[black] + rng.gauss(0, 300)
            result = "1-0" if lead > 80 else "0-1" if lead < -80 else "1/2-1/2"
            result = rng.choice(UNUSUAL) if rng.random() < unusual else result
            games.append({"white": white, "black": black, "result": result, **when})
        if players % 2:
            games.append({"white": ids[-1], "result": "bye", **when})
    return {**envelope(system), "players": listed, "games": games}


def nine_games():
    results = ("win", "draw", "loss") * 3
    return {
        **envelope("fide"),
        "player": {"rating": 1800, "games_played": 40, "birth_year": 1990},
        "games": [game("fide", 1650 + 40 * at, result) for at, result in enumerate(results)],
    }


def slow_chain(games=1000):
    """A few kilobytes of CSV that keep whr busy for seconds, given SLOW_FIT."""
    return "white,black,result\n" + "".join(f"{at},{at + 1},1\n" for at in range(games))


SLOW_FIT = '{"system": "whr", "options": {"prior": 1e-6}}'
