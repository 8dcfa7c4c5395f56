"""Whole-History Rating (Coulom, 2008): every player's curve, fitted to all games at once."""

import datetime as dt
from array import array
from collections.abc import Callable, Hashable, Mapping, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from chessrate.core import notices, steps
from chessrate.core.curves import Q, elo_expected, logistic
from chessrate.core.edition import Edition, Setup
from chessrate.core.event import Entry, connected_groups
from chessrate.core.fields import COLOR, COLOR_ADVANTAGE, DATE, PLAYER_COLOR, Field, RouteName
from chessrate.core.figures import ExpectedFigures, HistoryPoint, iso
from chessrate.core.lines import GameLine, sift, total_score, white_edge
from chessrate.core.model import Game, Player
from chessrate.core.numbers import precise, tidy
from chessrate.core.scale import OPEN_SCALE
from chessrate.core.solve import Vector
from chessrate.core.words import phrase
from chessrate.core.working import Notice, Standing, StepTemplate, Working
from chessrate.systems.base import Outcome, System, headline, pairing_color
from chessrate.systems.whr.fit import Curve, deviations, fit

W2 = Field[float](
    "w2",
    "number",
    phrase("The variance by which a rating drifts each day, in points squared."),
    label=phrase("Daily drift (w²)"),
    default=14,
    minimum=0.000001,
)
PRIOR = Field[float](
    "prior",
    "number",
    phrase("Virtual wins, and as many virtual losses, on a player's first day."),
    label=phrase("Virtual games"),
    default=1,
    minimum=0.000001,
)
BASE_RATING = Field[float](
    "base_rating",
    "number",
    phrase("The virtual opponent of a player without a rating."),
    label=phrase("Base rating"),
    default=1500,
)

PARAMETERS = Notice(
    "whr_parameters",
    "info",
    "The fit used `w2` {w2}, `prior` {prior} and `base_rating` {base_rating}. No values tuned for "
    "chess are known.",
)
UNDATED = Notice(
    "assumed_game_date", "assumption", "Games without a date were taken as played on {date}."
)
_BALANCE = StepTemplate(
    "balance",
    "At the fitted ratings the games expect {value} points of the {score} scored. The virtual "
    "games against {anchor} on {first_date}, at {first_rating}, make up the rest.",
)
_NEW_RATING = StepTemplate("new_rating", "On {date} the curve is at {value}.")

_FIXED = -1
Locate = Callable[[GameLine, dt.date], tuple[int, float]]


class _History(NamedTuple):
    entry: Entry
    lines: list[GameLine]
    days: dict[dt.date, list[GameLine]]


def _history(
    entry: Entry, lines: list[GameLine], counted: Sequence[GameLine], setup: Setup
) -> _History:
    days: dict[dt.date, list[GameLine]] = {}
    for line in counted:
        day = line.game.date
        if day is None:
            entry.working.note(UNDATED, date=setup.date)
        days.setdefault(day or setup.date, []).append(line)
    return _History(entry, lines, dict(sorted(days.items())))


def _curve(history: _History, first: int, locate: Locate, setup: Setup) -> Curve:
    player, _, working = history.entry
    advantage = Q * COLOR_ADVANTAGE.value(setup.options)
    surpluses, days, others, shifts = array("d"), array("l"), array("l"), array("d")
    for at, (day, counted) in enumerate(history.days.items()):
        surplus = 0.0
        for line in counted:
            other, shift = locate(line, day)
            if advantage:
                shift -= white_edge(line.game.color, advantage, working)
            surplus += line.score - 0.5
            days.append(at)
            others.append(other)
            shifts.append(shift)
        surpluses.append(surplus)
    drift = Q * Q * W2.value(setup.options)
    links = [1 / (drift * (later - earlier).days) for earlier, later in pairwise(history.days)]
    anchor = BASE_RATING.value(setup.options) if player.rating is None else player.rating
    return Curve(
        first,
        Q * anchor,
        surpluses,
        array("d", links),
        days,
        others,
        shifts,
        array("l", map(dt.date.toordinal, history.days)),
    )


class Whr(System):
    id = "whr"
    name = phrase("Whole-History Rating")
    summary = phrase("Each player's rating curve, fitted to a whole dated history at once.")
    standing = "specified"
    editions = (
        Edition(label="2008", summary=phrase("Coulom's paper, with a draw as half a win.")),
    )
    sources = (
        phrase("Rémi Coulom, Whole-History Rating, 2008"),
        phrase("The PyPI package whr 2.2.0"),
    )
    scale = OPEN_SCALE
    player_fields = (PLAYER_COLOR,)
    game_fields = (DATE.but(common=True), COLOR)
    options = (W2, PRIOR, BASE_RATING, COLOR_ADVANTAGE)
    figures = ("rd_after", "rating_first", "history")
    is_fitted = True
    has_stakes = False

    def prepare(self, setup: Setup, route: RouteName, working: Working) -> Standing:
        if route in ("update", "tournament"):
            used = {field.name: field.value(setup.options) for field in (W2, PRIOR, BASE_RATING)}
            working.note(PARAMETERS, **used)
            working.note(notices.NOT_CHAINABLE)
        return super().prepare(setup, route, working)

    def group_of(self, game: Game, setup: Setup) -> Hashable:
        return game.date or setup.date

    def expected(
        self, player: Player, opponent: Player, setup: Setup, working: Working
    ) -> ExpectedFigures:
        if player.rating is None or opponent.rating is None:
            return {"expected_score": None}
        color, advantage = pairing_color(player, opponent), COLOR_ADVANTAGE.value(setup.options)
        gap = player.rating - opponent.rating + white_edge(color, advantage, working)
        working.step(steps.LOGISTIC_EXPECTATION, elo_expected(gap), behind=-gap)
        return {"expected_score": tidy(elo_expected(gap))}

    def update(
        self, player: Player, games: Sequence[Game], setup: Setup, working: Working
    ) -> Outcome:
        history = _history(Entry(player, [], working), *sift(games), setup)
        curve = _curve(history, 0, lambda line, _: (_FIXED, Q * line.rating), setup)
        values = fit([curve], [], PRIOR.value(setup.options), setup.effort) if curve.days else None
        return self._outcome(history, curve, values, setup)

    def tournament(self, entries: Sequence[Entry], setup: Setup, working: Working) -> list[Outcome]:
        histories = [
            _history(entry, *sift(entry.games, lambda game: game.opponent_rating or 0), setup)
            for entry in entries
        ]
        # Sweeping in the order of the ids keeps the last digits free of the players' order.
        order = sorted(range(len(entries)), key=lambda at: entries[at].player.facts["id"])
        places: dict[tuple[int, dt.date], int] = {}
        firsts = {}
        for at in order:
            firsts[at] = len(places)
            places.update({(at, day): firsts[at] + k for k, day in enumerate(histories[at].days)})

        def locate(line: GameLine, day: dt.date) -> tuple[int, float]:
            return places[line.game.opponent, day], 0

        curves = {at: _curve(histories[at], firsts[at], locate, setup) for at in order}
        groups = _groups({at: histories[at] for at in order}, working)
        values = fit(
            [curve for curve in curves.values() if curve.days],
            [[curves[at] for at in group] for group in groups],
            PRIOR.value(setup.options),
            setup.effort,
        )
        return [self._outcome(one, curves[at], values, setup) for at, one in enumerate(histories)]

    def _outcome(
        self, history: _History, curve: Curve, values: Vector | None, setup: Setup
    ) -> Outcome:
        player, _, working = history.entry
        if not curve.days or values is None:
            counted = [line for day in history.days.values() for line in day]
            for line in counted:
                line.used = None
            if counted:
                working.note(notices.RATINGS_UNSETTLED, figure="the ratings")
            else:
                working.note(notices.NO_COUNTED_GAMES)
            figures = headline(player.rating, None, None, counted, None)
            figures |= {"rd_after": None, "rating_first": None, "history": []}
            return Outcome(figures, self.measure([], player, setup, working), history.lines, {})

        counted, expected = _fill_lines(history, curve, values)
        spreads = deviations(curve, values, PRIOR.value(setup.options))
        points: list[HistoryPoint] = [
            {
                "date": iso(day),
                "rating": tidy(values[curve.first + k] / Q),
                "rd": precise(spreads[k] / Q),
            }
            for k, day in enumerate(history.days)
        ]
        after = points[-1]["rating"]
        first, last = min(history.days), max(history.days)
        working.step(
            _BALANCE,
            expected,
            score=total_score(counted),
            anchor=curve.anchor / Q,
            first_date=first,
            first_rating=points[0]["rating"],
        )
        working.step(_NEW_RATING, after, date=last)
        change = None if player.rating is None else after - player.rating
        figures = headline(player.rating, after, change, counted, expected)
        figures |= {"rd_after": points[-1]["rd"], "rating_first": points[0]["rating"]}
        figures["history"] = points
        measure = self.measure_if_wanted(counted, player, setup, working)
        return Outcome(figures, measure, history.lines, {"rating": after})


def _groups(histories: Mapping[int, _History], working: Working) -> list[list[int]]:
    groups = connected_groups(
        {
            at: [line.game.opponent for counted in history.days.values() for line in counted]
            for at, history in histories.items()
            if history.days
        }
    )
    if len(groups) > 1:
        working.note(notices.DISCONNECTED, groups=len(groups))
    return groups


def _fill_lines(history: _History, curve: Curve, values: Vector) -> tuple[list[GameLine], float]:
    """The games at the fitted ratings, and their expected score."""
    counted, expected = list(chain.from_iterable(history.days.values())), 0.0
    for line, day, other, shift in zip(
        counted, curve.days, curve.others, curve.shifts, strict=True
    ):
        chance = logistic(values[curve.first + day] - values[other] - shift)
        expected += chance
        line.expected = tidy(chance)
        if other != _FIXED:
            line.rating = line.used = tidy(values[other] / Q)
    return counted, expected
