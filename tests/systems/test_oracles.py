"""Random inputs, compared with implementations by other people."""

import datetime as dt
import random
from decimal import Decimal

import pytest
import trueskill
from gacrux import rating as gacrux
from glicko2.math import update_rating

from support import events

SCORES = {"win": 1, "draw": 0.5, "loss": 0}
SEEDS = range(25)
SCALE = 173.7178


def decimal(rng, low, high):
    return round(rng.uniform(low, high), 4)


def random_games(rng):
    return [
        {
            "opponent_rating": rng.randint(1400, 2700),
            "opponent_rd": decimal(rng, 30, 350),
            "result": rng.choice(list(SCORES)),
        }
        for _ in range(rng.randint(1, 13))
    ]


@pytest.mark.parametrize("seed", SEEDS)
def test_fide_performances_against_gacrux(api, seed):
    games = random_games(random.Random(seed))
    score = Decimal(sum(SCORES[game["result"]] for game in games))
    ratings = [game["opponent_rating"] for game in games]
    ours = [
        api.send("/performance", {"method": one, "games": games})["performance"]
        for one in ("fide", "fide-ptp")
    ]
    assert ours == [
        gacrux.ComputeTournamentPerformanceRating(score, ratings),
        gacrux.ComputePerfectTournamentPerformance(score, ratings),
    ]


@pytest.mark.parametrize("seed", SEEDS)
def test_glicko2_against_glicko2_py(api, seed):
    rng = random.Random(seed)
    games, rating, rd, tau = (
        random_games(rng),
        decimal(rng, 1200, 2600),
        decimal(rng, 30, 350),
        decimal(rng, 0.3, 1.2),
    )
    opponents = [
        ((g["opponent_rating"] - 1500) / SCALE, g["opponent_rd"] / SCALE, SCORES[g["result"]])
        for g in games
    ]
    theirs = update_rating((rating - 1500) / SCALE, rd / SCALE, 0.06, opponents, tau)
    ours = api.update("glicko2", {"rating": rating, "rd": rd}, games, tau=tau)
    assert ours["rating_after"] == pytest.approx(1500 + SCALE * theirs.mu, abs=1e-3)
    assert ours["rd_after"] == pytest.approx(SCALE * theirs.phi, abs=1e-3)
    assert ours["volatility_after"] == pytest.approx(theirs.sigma, abs=1e-6)


@pytest.mark.parametrize("seed", SEEDS)
def test_trueskill_against_the_trueskill_package(api, seed):
    rng = random.Random(seed)
    one, other = (trueskill.Rating(decimal(rng, 10, 40), decimal(rng, 1, 9)) for _ in "ab")
    is_draw, chance = rng.random() < 0.4, decimal(rng, 0.05, 0.6)
    rules = trueskill.TrueSkill(draw_probability=chance)
    theirs, _ = trueskill.rate_1vs1(one, other, is_draw, env=rules)
    game = {
        "opponent_rating": round(other.mu, 4),
        "opponent_rd": round(other.sigma, 4),
        "result": "draw" if is_draw else "win",
    }
    ours = api.update(
        "trueskill",
        {"rating": round(one.mu, 4), "rd": round(one.sigma, 4)},
        [game],
        draw_probability=chance,
    )
    assert (ours["rating_after"], ours["rd_after"]) == pytest.approx(tuple(theirs), abs=1e-4)


@pytest.mark.parametrize("seed", range(5))
def test_whr_against_the_whr_package(api, seed):
    base = pytest.importorskip("whr").Base(w2=60, virtual_games=2)
    event = events.event("whr", seed, unrated=1, unusual=0)
    for game in event["games"]:
        winner = {"1-0": "W", "0-1": "B", "1/2-1/2": "D"}[game["result"]]
        base.create_game(
            game["black"], game["white"], winner, dt.date.fromisoformat(game["date"]).toordinal()
        )
    base.iterate(2000)
    for player in api.send("/tournament", {**event, "options": {"w2": 60}})["players"]:
        theirs = [1500 + day[1] for day in base.ratings_for_player(player["id"])]
        assert [point["rating"] for point in player["history"]] == pytest.approx(theirs, abs=0.01)
