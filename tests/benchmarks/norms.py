"""What norm chances add to a large open. `python -m benchmarks.norms` runs this part alone."""

import gc
import random
import time

from benchmarks.tools import HEADERS, encoded, heading, row
from support.client import DATE, Api

PLAYERS = 3000
FEDERATIONS = ("GER",) * 12 + ("FRA", "NED", "POL", "IND", "TUR", "AUT", "SUI", "CZE")


def swiss(size, rounds):
    """Ratings around 1950, titles by rating, and neighbours in the standings paired."""
    rng, players, games = random.Random(1), [], []
    for at in range(size):
        rating = min(2750, max(1400, round(rng.gauss(1950, 280))))
        sex, federation = "f" if rng.random() < 0.1 else "m", rng.choice(FEDERATIONS)
        players.append({"id": str(at), "rating": rating, "sex": sex, "federation": federation})
        if rating >= 2280:
            players[at]["title"] = "GM" if rating >= 2490 else "IM" if rating >= 2390 else "FM"
    points = [0] * size
    for number in range(1, rounds + 1):
        order = sorted(range(size), key=lambda at: (-points[at], rng.random()))
        for white, black in zip(order[::2], order[1::2], strict=True):
            lead = players[white]["rating"] - players[black]["rating"] + rng.gauss(0, 280)
            halves = 1 + (lead > 100) - (lead < -100)
            points[white], points[black] = points[white] + halves, points[black] + 2 - halves
            result = ("0-1", "1/2-1/2", "1-0")[halves]
            games.append(
                {"white": str(white), "black": str(black), "result": result, "round": number}
            )
    return players, games


def norm_chances(_peer=None):
    client = Api().client
    # As in the worker.
    gc.freeze()
    gc.set_threshold(50_000, 20, 100)

    def cost(body):
        data, start = encoded(body), time.process_time()
        response = client.post("/tournament", data=data, headers=HEADERS)
        return time.process_time() - start, response

    players, games = swiss(PLAYERS, 11)
    heading("3,000 players after round", "CPU ms without", "With norms", "Ratio", "Norms listed")
    for so_far, total in (
        (1, 9),
        (3, 9),
        (5, 9),
        (8, 9),
        (9, 9),
        (1, 11),
        (5, 11),
        (10, 11),
        (3, 13),
    ):
        body = {"system": "fide", "date": DATE, "players": players}
        body["games"] = [game for game in games if game["round"] <= so_far]
        asked = {**body, "options": {"norms": True, "total_rounds": total}}
        turns = [(cost(body)[0], cost(asked)[0]) for _ in range(5)]
        plain, more = map(min, zip(*turns, strict=True))
        listed = sum(len(one["norms"]) for one in cost(asked)[1].json["players"])
        times = (f"{1000 * one:.0f}" for one in (plain, more))
        row(f"{so_far} of {total}", *times, f"{more / plain:.1f}", f"{listed:,}")


if __name__ == "__main__":
    norm_chances()
