"""A whole history game after game, with unrounded ratings and no object for each game."""

from dataclasses import replace
from itertools import count, repeat
from math import inf
from operator import itemgetter

from chessrate.core import fields, notices
from chessrate.core.curves import Q, logistic
from chessrate.core.edition import Setup
from chessrate.core.fields import COLOR_ADVANTAGE, GAMES_PLAYED
from chessrate.core.history import POINTS, History, Seat
from chessrate.core.model import Player
from chessrate.core.numbers import clamp, half_up
from chessrate.core.scale import Scale
from chessrate.systems.elo.rules import (
    CEILING,
    FLOOR,
    INITIAL_RATING,
    K_RULES,
    MAX_DIFFERENCE,
    PRESET,
    choose_k,
    gap_of,
    held,
)

# Ratings are whole millionths, as player_after holds them, so that carrying on changes nothing.
_UNIT = 1e6


def _enter(seat: Seat, setup: Setup) -> float:
    record = seat.record
    if record.get("rating") is None:
        record["rating"] = INITIAL_RATING.value(setup.options)
        record.setdefault(GAMES_PLAYED.name, 0)
        seat.working.note(notices.ASSUMED_RATING, rating=record["rating"])
    seat.rating = half_up(record["rating"])
    return float(half_up(record["rating"] * _UNIT))


def _fixed_k(seat: Seat, setup: Setup) -> float:
    """0 where a table of rules must choose K anew for each game."""
    record, options = seat.record, setup.options
    if fields.K.name not in record and (PRESET.name in options or len(K_RULES.value(options)) > 1):
        return 0
    return _UNIT * choose_k(
        Player(seat.rating, record), record["rating"], None, setup, seat.working
    )


def replay_games(history: History, setup: Setup, scale: Scale) -> None:
    games, seats, options = history.games, history.seats, setup.options
    ratings, ks, counts = [0.0] * len(seats), [0.0] * len(seats), [0] * len(seats)
    for at in (playing := sorted({*games.whites, *games.blacks})):
        ratings[at], ks[at] = _enter(seats[at], setup), _fixed_k(seats[at], setup)
    is_plain = not (MAX_DIFFERENCE.name in options or COLOR_ADVANTAGE.value(options))
    has_limits = (
        FLOOR.name in options
        or CEILING.name in options
        or any(FLOOR.name in seat.record for seat in seats)
    )
    lowest, highest = (inf if has_limits else scale.minimum * _UNIT), scale.maximum * _UNIT
    previous, peaks, predict = ratings.copy(), [0.0] * len(seats), history.expected.append
    periods = history.periods() if history.with_points or history.progress else repeat(None)

    def k_of(at: int, turn: int) -> float:
        seat, rating = seats[at], ratings[at] / _UNIT
        known, then = (
            GAMES_PLAYED.get(seat.record),
            replace(setup, date=games.dates[turn] or setup.date),
        )
        return _UNIT * choose_k(
            Player(rating, seat.record),
            rating,
            None if known is None else known + counts[at],
            then,
            seat.working,
        )

    def limited(at: int, rating: float) -> float:
        kept = held(rating / _UNIT, seats[at].record, options, seats[at].working)
        return float(half_up(_UNIT * clamp(kept, scale.minimum, scale.maximum)))

    for turn, white, black, result, period in zip(
        count(), games.whites, games.blacks, games.results, periods
    ):
        own, other = previous[white], previous[black] = ratings[white], ratings[black]
        gap = (own - other) / _UNIT
        if not is_plain:
            color = "white" if games.has_colors[turn] else None
            gap = gap_of(own / _UNIT, other / _UNIT, color, options, seats[white].working)
        predict(expected := logistic(Q * gap))
        score, theirs = POINTS[result]
        own += ((ks[white] or k_of(white, turn)) * (score - expected) + 0.5) // 1.0
        other += ((ks[black] or k_of(black, turn)) * (theirs - 1 + expected) + 0.5) // 1.0
        if not (lowest <= own <= highest and lowest <= other <= highest):
            own, other = limited(white, own), limited(black, other)
        ratings[white], ratings[black] = own, other
        counts[white] += 1
        counts[black] += 1
        if own > peaks[white]:
            peaks[white] = own
        if other > peaks[black]:
            peaks[black] = other
        if period and history.with_points:
            for at in white, black:
                shown = half_up(ratings[at] / _UNIT)
                history.add_point(
                    seats[at], period, shown, shown - half_up(previous[at] / _UNIT), 1
                )
    history.scored += map(itemgetter(0), map(POINTS.__getitem__, games.results))
    for at in playing:
        _leave(
            history,
            seats[at],
            (ratings[at] / _UNIT, previous[at] / _UNIT, peaks[at] / _UNIT),
            counts[at],
        )


def _leave(history: History, seat: Seat, ratings: tuple[float, float, float], games: int) -> None:
    last, previous, peak = map(half_up, ratings)
    history.net_change += last - (seat.rating or 0)
    history.publish(seat, peak)
    history.publish(seat, last)
    seat.change, seat.has_played, seat.record["rating"] = last - previous, True, ratings[0]
    if GAMES_PLAYED.name in seat.record:
        seat.record[GAMES_PLAYED.name] += games
