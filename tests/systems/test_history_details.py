"""A history without its games' rows skips their figures, and must give the same list."""

import datetime as dt
import random

import pytest

import chessrate


def club(seed):
    """Wide gaps, newcomers, juniors, and events among loose games, over several editions."""
    rng, ids = random.Random(seed), list("abcdefghijkl")
    players = [{"id": id, "rating": rng.randint(1400, 2750)} for id in ids[:9]]
    for player in players[:4]:
        player |= {"birth_year": rng.choice([1980, 2009]), "games_played": rng.choice([5, 99])}
    games = []
    for number in range(40):
        start = dt.date(2021, 9, 20) + dt.timedelta(45 * number)
        for day in sorted(rng.choices(range(20), k=24)):
            white, black = rng.sample(ids, 2)
            games.append(
                {
                    "white": white,
                    "black": black,
                    "result": rng.choice(["1-0", "0-1", "1/2-1/2"] * 4 + ["+/-"]),
                    "date": str(start + dt.timedelta(day)),
                    "event": rng.choice([None, f"Open {number}"]),
                }
            )
    return {"players": players + [{"id": id} for id in ids[9:]], "games": games}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("system", ["fide", "fide-rapid", "dwz", "uscf"])
def test_the_rows_of_the_games_change_nothing_else(system, seed):
    full = chessrate.history(system=system, with_games=True, **club(seed))
    assert any("white_change" in row for row in full.pop("games"))
    assert chessrate.history(system=system, **club(seed)) == full
