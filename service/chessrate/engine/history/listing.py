"""Writes up the list that a history leaves."""

import datetime as dt
from collections.abc import Sequence
from itertools import chain
from math import log, log2
from typing import Any, cast

from chessrate.core.figures import iso
from chessrate.core.history import POINTS, History, Seat
from chessrate.core.model import Pairing
from chessrate.core.numbers import precise, tidy
from chessrate.core.working import Notice
from chessrate.engine.answers import HistoryAnswer, ListedPlayer, Prediction
from chessrate.engine.request.editions import Editions
from chessrate.engine.writing.records import as_json, identity

NOBODY_RATED = Notice(
    "history_nobody_rated",
    "warning",
    "Nobody got a rating, because this system rates newcomers only against rated players. Send "
    "starting ratings, or initial_rating, such as 1500.",
)
NOTHING_FORETOLD = Notice(
    "prediction_undefined",
    "info",
    "No game was between two rated players, so there is no score for prediction.",
)

_IDLE_FROM = dt.timedelta(days=365)
_SUREST = 0.99
_OWN_FIGURES = "rd", "volatility", "index"


def rating_list(history: History, unrated: Sequence[Pairing], editions: Editions) -> HistoryAnswer:
    calculation, seats = editions.closing(), history.seats
    system, sign = calculation.system, 1 if history.lower_is_stronger else -1
    if history.cuts[-1] and all(seat.peak is None for seat in seats):
        calculation.working.note(NOBODY_RATED)
    prediction = None if system.is_fitted else _prediction(history)
    if prediction and not prediction["games"]:
        calculation.working.note(NOTHING_FORETOLD)
    scores, last_days = _tallies(history, unrated)
    own_figures = [name for name in _OWN_FIGURES if f"{name}_after" in system.figures]
    first_day = min(filter(None, history.games.dates), default=history.date)
    players: list[ListedPlayer] = []
    ranked = sorted(
        enumerate(seats),
        key=lambda pair: (
            pair[1].rating is None,
            sign * (pair[1].rating or 0),
            pair[1].record["id"],
        ),
    )
    for place, (at, seat) in enumerate(ranked, 1):
        record, rating = seat.record, seat.rating
        own, last = (
            {score: counts[at] for score, counts in scores.items()},
            last_days[at] if last_days[at] > dt.date.min else None,
        )
        rank = players[-1]["rank"] if players and players[-1]["rating"] == rating else place
        listed = {
            "rank": None if rating is None else rank,
            **identity(record),
            "rating": rating,
            "change": seat.change,
            "peak": seat.peak,
            **{name: _figure(seat, name) for name in own_figures},
            "played": sum(own.values()),
            "wins": own[1],
            "draws": own[0.5],
            "losses": own[0],
            "last_played": iso(last) if last else None,
            "provisional": rating is not None and calculation.calculator.is_provisional(record),
            "idle": history.date - (last or first_day) > _IDLE_FROM,
            **({"history": seat.points} if history.with_points else {}),
            "player_after": as_json({"rating": None, **record}),
        }
        players.append(cast("ListedPlayer", listed))
        # Nobody asked for performances, so their notes would only puzzle.
        seat.working.notes = {
            key: note
            for key, note in seat.working.notes.items()
            if not key.startswith("performance")
        }
    calculation.setup.date = history.date
    return {
        **calculation.heading([(seat.record["id"], seat.working) for seat in seats]),
        "period": history.kind,
        "summary": {
            "players": len(seats),
            "games_played": history.cuts[-1] + len(unrated),
            "periods": len(history.cuts) - 1,
            "net_change": tidy(history.net_change),
        },
        "prediction": prediction,
        "players": players,
    }


def _figure(seat: Seat, name: str) -> Any:
    value = seat.record.get(name, seat.figures.get(f"{name}_after"))
    return precise(value) if type(value) is float else value


def _tallies(
    history: History, unrated: Sequence[Pairing]
) -> tuple[dict[float, list[int]], list[dt.date]]:
    """For each score, how often each player made it; and the day of each one's last game."""
    games, seats = history.games, {seat.record["id"]: at for at, seat in enumerate(history.seats)}
    scores: dict[float, list[int]] = {score: [0] * len(seats) for score in (1, 0.5, 0)}
    sides = {result: (scores[own], scores[other]) for result, (own, other) in POINTS.items()}
    last_days = [dt.date.min] * len(seats)
    others = (
        (seats[game.white], seats[game.black or ""], game.result, game.date) for game in unrated
    )
    for white, black, result, day in chain(
        zip(games.whites, games.blacks, games.results, games.dates, strict=True), others
    ):
        own, other = sides[result]
        own[white] += 1
        other[black] += 1
        if day and day > last_days[white]:
            last_days[white] = day
        if day and day > last_days[black]:
            last_days[black] = day
    return scores, last_days


def _prediction(history: History) -> Prediction:
    count, low, high = len(history.expected), 1 - _SUREST, _SUREST
    if not count:
        return {"games": 0, "log_loss": None, "brier": None}
    losses, squares = 0.0, 0.0
    for expected, score in zip(history.expected, history.scored, strict=True):
        miss = score - expected
        squares += miss * miss
        held = low if expected < low else high if expected > high else expected
        losses -= score * log2(held) + (1 - score) * log2(1 - held)
    return {
        "games": count,
        "log_loss": tidy(log(2) * losses / count),
        "brier": tidy(squares / count),
    }
