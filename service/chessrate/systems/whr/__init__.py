"""Whole-History Rating (Coulom, 2008): every player's curve, fitted to all games at once."""

import datetime as dt
from array import array
from collections.abc import Callable, Mapping, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from chessrate.core import notices
from chessrate.core.curves import Q, elo_expected, logistic
from chessrate.core.event import Entry, connected_groups, opponent_of
from chessrate.core.fields import COLOR, COLOR_ADVANTAGE, DATE, PLAYER_COLOR, Field, Route
from chessrate.core.model import Figures, Game, Player, Terms, make
from chessrate.core.numbers import precise, show, tidy
from chessrate.core.plays import Play, sift, white_edge
from chessrate.core.solve import Vector
from chessrate.core.working import Notice, Working
from chessrate.systems.base import (
    OPEN_SCALE,
    Edition,
    Outcome,
    Rules,
    System,
    headline,
    pairing_color,
)
from chessrate.systems.whr.fit import Curve, deviations, fit

W2 = Field[float](
    "w2",
    "number",
    "The variance by which a rating drifts each day, in points squared.",
    default=14,
    minimum=0.000001,
)
PRIOR = Field[float](
    "prior",
    "number",
    "Virtual wins, and as many virtual losses, on a player's first day.",
    default=1,
    minimum=0.000001,
)
BASE_RATING = Field[float](
    "base_rating", "number", "The virtual opponent of a player without a rating.", default=1500
)

PARAMETERS = Notice(
    "whr_parameters",
    "info",
    "The fit used w2 {w2}, prior {prior} and base_rating {base_rating}. No values tuned for chess "
    "are known.",
)
UNDATED = Notice(
    "assumed_game_date", "assumption", "Games without a date were taken as played on {date}."
)

_FIXED = -1
Locate = Callable[[Play, dt.date], tuple[int, float]]


class _History(NamedTuple):
    entry: Entry
    rows: list[Figures]
    days: dict[dt.date, list[Play]]


def _history(entry: Entry, rows: list[Figures], plays: Sequence[Play], terms: Terms) -> _History:
    days: dict[dt.date, list[Play]] = {}
    for play in plays:
        day = DATE.get(play.game.facts)
        if day is None:
            entry.log.note(UNDATED, date=terms.date)
        days.setdefault(day or terms.date, []).append(play)
    return _History(entry, rows, dict(sorted(days.items())))


def _curve(history: _History, first: int, locate: Locate, terms: Terms) -> Curve:
    player, _, log = history.entry
    advantage = Q * COLOR_ADVANTAGE.value(terms.options)
    surpluses, days, others, shifts = array("d"), array("l"), array("l"), array("d")
    for at, (day, plays) in enumerate(history.days.items()):
        surplus = 0.0
        for play in plays:
            other, shift = locate(play, day)
            if advantage:
                shift -= white_edge(COLOR.get(play.game.facts), advantage, log)
            surplus += play.score - 0.5
            days.append(at)
            others.append(other)
            shifts.append(shift)
        surpluses.append(surplus)
    drift = Q * Q * W2.value(terms.options)
    links = [1 / (drift * (later - earlier).days) for earlier, later in pairwise(history.days)]
    anchor = BASE_RATING.value(terms.options) if player.rating is None else player.rating
    return Curve(first, Q * anchor, surpluses, array("d", links), days, others, shifts)


class Whr(System):
    id = "whr"
    name = "Whole-History Rating"
    summary = "Each player's rating curve, fitted to a whole dated history at once."
    standing = "specified"
    editions = (Edition("2008", None, "Coulom's paper, with a draw as half a win."),)
    sources = ("Rémi Coulom, Whole-History Rating, 2008", "The PyPI package whr 2.2.0")
    scale = OPEN_SCALE
    player_fields = (PLAYER_COLOR,)
    game_fields = (DATE.but(common=True), COLOR)
    options = (W2, PRIOR, BASE_RATING, COLOR_ADVANTAGE)
    has_stakes = False

    def rules(self, terms: Terms, route: Route, log: Working) -> Rules:
        if route in ("update", "tournament"):
            used = {field.name: field.value(terms.options) for field in (W2, PRIOR, BASE_RATING)}
            log.note(PARAMETERS, **used)
            log.note(notices.NOT_CHAINABLE)
        return super().rules(terms, route, log)

    def expected(self, player: Player, opponent: Player, terms: Terms, log: Working) -> Figures:
        if player.rating is None or opponent.rating is None:
            return {"expected_score": None}
        color, advantage = pairing_color(player, opponent), COLOR_ADVANTAGE.value(terms.options)
        gap = player.rating - opponent.rating + white_edge(color, advantage, log)
        text = f"Expected: 1 / (1 + 10^({show(-gap)} / 400)) = {show(elo_expected(gap))}."
        log.step("expected_score", elo_expected(gap), text)
        return {"expected_score": tidy(elo_expected(gap))}

    def update(self, player: Player, games: Sequence[Game], terms: Terms, log: Working) -> Outcome:
        history = _history(Entry(player, [], log), *sift(games), terms)
        curve = _curve(history, 0, lambda play, _: (_FIXED, Q * play.rating), terms)
        values = fit([curve], [], PRIOR.value(terms.options), terms.effort) if curve.days else None
        return self._outcome(history, curve, values, terms)

    def tournament(self, entries: Sequence[Entry], terms: Terms, log: Working) -> list[Outcome]:
        histories = [
            _history(entry, *sift(entry.games, lambda game: game.opponent_rating or 0), terms)
            for entry in entries
        ]
        # Sweeping in the order of the ids keeps the last digits free of the players' order.
        order = sorted(range(len(entries)), key=lambda at: entries[at].player.facts["id"])
        places: dict[tuple[int, dt.date], int] = {}
        firsts = {}
        for at in order:
            firsts[at] = len(places)
            places.update({(at, day): firsts[at] + k for k, day in enumerate(histories[at].days)})

        def locate(play: Play, day: dt.date) -> tuple[int, float]:
            return places[opponent_of(play.game), day], 0

        curves = {at: _curve(histories[at], firsts[at], locate, terms) for at in order}
        groups = _groups({at: histories[at] for at in order}, log)
        values = fit(
            [curve for curve in curves.values() if curve.days],
            [[curves[at] for at in group] for group in groups],
            PRIOR.value(terms.options),
            terms.effort,
        )
        return [self._outcome(one, curves[at], values, terms) for at, one in enumerate(histories)]

    def _outcome(
        self, history: _History, curve: Curve, values: Vector | None, terms: Terms
    ) -> Outcome:
        player, _, log = history.entry
        if not curve.days or values is None:
            plays = [play for day in history.days.values() for play in day]
            for play in plays:
                play.row.pop("opponent_rating_used", None)
            if plays:
                log.note(notices.NOT_CONVERGED, figure="the ratings")
            else:
                log.note(notices.NO_COUNTED_GAMES)
            figures = headline(player.rating, None, None, plays, None)
            figures |= {"rd_after": None, "rating_first": None, "history": []}
            return Outcome(figures | self.measure([], player, terms, log), history.rows, {})

        plays, expected = _fill_rows(history, curve, values)
        spreads = deviations(curve, values, PRIOR.value(terms.options))
        points: list[Figures] = [
            {
                "date": day,
                "rating": tidy(values[curve.first + k] / Q),
                "rd": precise(spreads[k] / Q),
            }
            for k, day in enumerate(history.days)
        ]
        after = points[-1]["rating"]
        if log.explain:
            _explain(plays, expected, curve, points, log)
        change = None if player.rating is None else after - player.rating
        figures = headline(player.rating, after, change, plays, expected)
        figures |= {"rd_after": points[-1]["rd"], "rating_first": points[0]["rating"]}
        figures |= {"history": points, **self.measure(plays, player, terms, log)}
        return Outcome(figures, history.rows, {"rating": after})


def _groups(histories: Mapping[int, _History], log: Working) -> list[list[int]]:
    groups = connected_groups(
        {
            at: [opponent_of(play.game) for plays in history.days.values() for play in plays]
            for at, history in histories.items()
            if history.days
        }
    )
    if len(groups) > 1:
        log.note(notices.DISCONNECTED, groups=len(groups))
    return groups


def _fill_rows(history: _History, curve: Curve, values: Vector) -> tuple[list[Play], float]:
    """The games at the fitted ratings, and their expected score."""
    fitted, expected = [], 0.0
    plays = chain.from_iterable(history.days.values())
    for play, day, other, shift in zip(plays, curve.days, curve.others, curve.shifts, strict=True):
        score, rating, game, row = play
        chance = logistic(values[curve.first + day] - values[other] - shift)
        expected += chance
        row["expected_score"] = tidy(chance)
        if other != _FIXED:
            rating = row["opponent_rating_used"] = tidy(values[other] / Q)
        fitted.append(make(Play, (score, rating, game, row)))
    return fitted, expected


def _explain(
    plays: Sequence[Play], expected: float, curve: Curve, points: Sequence[Figures], log: Working
) -> None:
    first, last = points[0], points[-1]
    log.step(
        "balance",
        expected,
        f"At the fitted ratings the games expect {show(expected)} points of the "
        f"{show(sum(play.score for play in plays))} scored. The virtual games against "
        f"{show(curve.anchor / Q)} on {first['date']}, at {first['rating']}, make up the rest.",
    )
    log.step("new_rating", last["rating"], f"On {last['date']} the curve is at {last['rating']}.")
