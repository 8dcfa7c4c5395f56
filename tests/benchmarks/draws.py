"""Fits the share of draws to real games: python -m benchmarks.draws FILE...

Each file is left out in turn and scored by the fit to the others.
"""

import sys
from collections import Counter
from contextlib import suppress
from math import log

import chessrate
from benchmarks.tools import heading, row
from chessrate.core.odds import draw_chance, draw_share


def games_of(path):
    """Played games between rated players: both ratings, and whether it was drawn."""
    with suppress(chessrate.InputError):
        players = chessrate.tournament(file=path, system="elo", date="2026-01-01")["players"]
        return [
            (*sorted((one["rating_before"], game["opponent_rating"])), game["result"] == "draw")
            for one in players
            for game in one["games"]
            if game["counted"] and one["id"] < game["opponent_id"]
        ]
    return []


def loss(games, chance):
    return -sum(
        log(chance(low, high) if is_drawn else 1 - chance(low, high))
        for low, high, is_drawn in games
    )


def model(at_2000, per_400, power):
    return lambda low, high: draw_chance(
        1 / (1 + 10 ** ((high - low) / 400)), draw_share((low + high) / 2, at_2000, per_400), power
    )


def fit(games, best=(-1.0, 0.5, 1.0)):
    """Maximum likelihood, by a search along each axis with ever shorter steps."""
    step, least = 0.2, loss(games, model(*best))
    while step > 0.005:
        near = [
            tuple(value + sign * step * (at == axis) for at, value in enumerate(best))
            for axis in range(3)
            for sign in (1, -1)
        ]
        found, one = min((loss(games, model(*one)), one) for one in near)
        best, least, step = (one, found, step) if found < least else (best, least, step / 2)
    return best


def main(paths):
    events, seen = [], Counter()
    for games in sorted(map(games_of, paths), key=len, reverse=True):
        # One event may come in several files.
        if len(games) >= 10 and (Counter(games) & seen).total() < len(games) / 2:
            events.append(games)
            seen += Counter(games)
    everything = [game for games in events for game in games]
    best, totals = fit(everything), Counter()
    for games in events:
        others = [game for other in events if other is not games for game in other]
        chance, share = model(*fit(others, best)), sum(game[2] for game in others) / len(others)
        totals["model"] += loss(games, chance)
        totals["one share"] += loss(games, lambda *_, share=share: share)
        totals["foretold"] += sum(chance(*game[:2]) for game in games)
    heading("Files", "Games", "Fit", "Draws", "Foretold", "Log loss", "With one share for all")
    count = len(everything)
    row(
        len(events),
        count,
        [round(value, 2) for value in best],
        sum(game[2] for game in everything),
        round(totals["foretold"]),
        f"{totals['model'] / count:.3f}",
        f"{totals['one share'] / count:.3f}",
    )


if __name__ == "__main__":
    main(sys.argv[1:])
