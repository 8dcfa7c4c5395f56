"""Elo's arithmetic, and the gap, K and limits that follow from the house rules."""

from dataclasses import dataclass
from functools import lru_cache
from math import exp, inf
from typing import cast

from chessrate.core import notices, steps
from chessrate.core.curves import Q, elo_expected
from chessrate.core.edition import Setup
from chessrate.core.errors import refuse
from chessrate.core.fields import COLOR_ADVANTAGE, GAMES_PLAYED, Facts
from chessrate.core.lines import white_edge
from chessrate.core.model import Game, Player, birth_year
from chessrate.core.numbers import ROUNDER, clamp, half_up
from chessrate.core.scale import Scale
from chessrate.core.words import phrase
from chessrate.core.working import Notice, StepTemplate, Working
from chessrate.systems.elo.options import (
    CEILING,
    FLOOR,
    K_RULES,
    MAX_DIFFERENCE,
    SEQUENTIAL,
    K,
    k_table,
)
from chessrate.systems.rule import INITIAL_RATING, Recorder, Rule, State

SCALE = Scale(whole=False)
_MINUS_Q = -Q
_shared = lru_cache(float)
"""One object for all players' K or floor, which then stays in the processor's cache."""

ASSUMED_K = Notice("assumed_k", "assumption", "No K was chosen, so it is {k}.")
HELD_AT_CEILING = Notice(
    "held_at_ceiling", "info", "The new rating was held at the ceiling of {ceiling}."
)
_K = StepTemplate("k_factor", "K is {value}.")
_GAME = StepTemplate(
    "game",
    "{rating} against {opponent}: the expected score is 1 / (1 + 10^({behind} / 400)) = "
    "{expected}, and {k} x ({score} - {expected}) = {value:+}.",
)


def _plain(number: float) -> float:
    """States hold floats, which are quicker to work with, and answers whole numbers."""
    return int(number) if number == int(number) else number


@dataclass(slots=True)
class EloState(State):
    k: float | None
    """None where a table chooses it."""
    floor: float
    earlier_games: int | None = None
    born: int | None = None
    games: int = 0
    """Those of closed periods, and under a sequential rule of the open one too."""
    open_games: int = 0
    open_change: float = 0.0


class EloRule(Rule[EloState]):
    def __init__(self, setup: Setup, *, by_game: bool) -> None:
        options = setup.options
        self.new_rating, self.year = INITIAL_RATING.get(options), setup.date.year
        self.ends_periods, self.is_sequential = by_game, by_game or SEQUENTIAL.value(options)
        self._aside = Working()
        self.table = k_table(options)
        self.widest = MAX_DIFFERENCE.get(options) or inf
        self.advantage = COLOR_ADVANTAGE.value(options)
        self.is_plain = self.widest == inf and not self.advantage
        self.floor = FLOOR.get(options) or 0
        self.ceiling = float(CEILING.get(options) or SCALE.maximum)

    def enter(self, player: Player, working: Working) -> EloState:
        facts, games = player.facts, GAMES_PLAYED.get(player.facts)
        if (rating := player.rating) is None:
            rating, games = cast("float", self.new_rating), games or 0
            working.note(notices.ASSUMED_RATING, rating=rating)
        floor = max(facts.get(FLOOR.name, self.floor), SCALE.minimum)
        if floor > self.ceiling:
            message = phrase(
                "The floor {floor} lies above `ceiling`, {ceiling}. Lower it.",
                floor=floor,
                ceiling=_plain(self.ceiling),
            )
            raise refuse(f"{working.pointer}/floor", "conflict", message)
        if (k := K.get(facts)) is None and len(self.table) == 1:
            k = self.table[0]["k"]
            if self.table is K_RULES.default:
                working.note(ASSUMED_K, k=k)
        return EloState(
            rating, working, k and _shared(k), _shared(floor), games, birth_year(player)
        )

    def opponent(self, game: Game, working: Working) -> EloState:
        if (rating := game.opponent_rating) is None:
            rating = cast("float", self.new_rating)
            working.note(notices.ASSUMED_OPPONENT_RATING, rating=rating)
        return EloState(rating, self._aside, 1.0, 0.0)

    def open(self, state: EloState, recorder: Recorder) -> None:
        state.recorder = recorder
        k = recorder.figures["k"] = _plain(state.k or self._k(state))
        state.working.step(_K, k)
        if any(line.game.opponent_rating is None for line in recorder.counted):
            state.working.note(notices.ASSUMED_OPPONENT_RATING, rating=self.new_rating)

    def gap(self, own: float, other: float, color: str | None, working: Working) -> float:
        edge = white_edge(color, self.advantage, working)
        return clamp(own - other, -self.widest, self.widest) + edge

    def expect(self, one: EloState, other: EloState, color: str | None) -> float:
        return elo_expected(self.gap(one.rating, other.rating, color, one.working))

    def play(
        self, one: EloState, other: EloState, score: float, theirs: float, color: str | None
    ) -> float:
        own, opposite = one.rating, other.rating
        gap = own - opposite if self.is_plain else self.gap(own, opposite, color, one.working)
        # The scale bounds the gap, so this cannot overflow.
        expected = 1.0 / (1.0 + exp(gap * _MINUS_Q))
        gain = (one.k or self._k(one)) * (score - expected)
        their_gain = (other.k or self._k(other)) * (theirs - 1.0 + expected)
        if one.recorder:
            self._record(one, one.recorder, opposite, gap, expected, gain)
            if other.recorder:
                self._record(other, other.recorder, own, -gap, 1 - expected, their_gain)
        if self.is_sequential:
            own, opposite = own + gain, opposite + their_gain
            if self.ends_periods:
                # Six decimals, as a record holds them, so that carrying on changes nothing.
                own = (own * 1e6 + ROUNDER - ROUNDER) / 1e6
                opposite = (opposite * 1e6 + ROUNDER - ROUNDER) / 1e6
            one.rating = own if one.floor <= own <= self.ceiling else self._held(one, own)
            other.rating = (
                opposite if other.floor <= opposite <= self.ceiling else self._held(other, opposite)
            )
            one.games += 1
            other.games += 1
        else:
            one.open_change += gain
            other.open_change += their_gain
            one.open_games += 1
            other.open_games += 1
        return expected

    def close(self, state: EloState) -> None:
        exact = state.rating + state.open_change
        state.rating = self._held(state, half_up(exact))
        state.games += state.open_games
        state.open_games, state.open_change = 0, 0.0
        if recorder := state.recorder:
            change = exact - recorder.start if self.is_sequential else recorder.change
            state.working.step(steps.NEW_RATING, state.rating, before=recorder.start, change=change)

    def leave(self, state: EloState) -> Facts:
        if state.earlier_games is None:
            return {"rating": state.rating}
        return {"rating": state.rating, GAMES_PLAYED.name: state.earlier_games + state.games}

    def _k(self, state: EloState) -> float:
        """The K of the table's first row that fits."""
        games = None if state.earlier_games is None else state.earlier_games + state.games
        age = None if state.born is None else self.year - state.born
        limits = ("below_rating", state.rating), ("below_games", games), ("below_age", age)
        for row in self.table[:-1]:
            if any(value is not None and value >= row.get(name, inf) for name, value in limits):
                continue
            unknown = [name for name, value in limits if value is None and name in row]
            if not unknown:
                return cast("float", row["k"])
            if "below_games" in unknown:
                assumed = max(one.get("below_games", 0) for one in self.table)
                state.working.note(notices.ASSUMED_GAMES_PLAYED, games_played=assumed)
            if "below_age" in unknown:
                state.working.note(notices.ASSUMED_ADULT)
        return cast("float", self.table[-1]["k"])

    def _held(self, state: EloState, rating: float) -> float:
        if rating < state.floor:
            state.working.note(notices.HELD_AT_FLOOR, floor=_plain(state.floor))
            return _plain(state.floor)
        if rating > self.ceiling:
            state.working.note(HELD_AT_CEILING, ceiling=_plain(self.ceiling))
            return _plain(self.ceiling)
        return rating

    def _record(
        self,
        state: EloState,
        recorder: Recorder,
        opponent: float,
        gap: float,
        expected: float,
        change: float,
    ) -> None:
        line, working = recorder.line, state.working
        recorder.game(opponent, expected, change)
        if self.advantage and line.game.color is None:
            working.note(notices.NO_COLOR)
        if self.is_sequential:
            line.k = _plain(state.k or self._k(state))
        if working.explain:
            working.step(
                _GAME,
                change,
                game=line.game,
                rating=state.rating,
                opponent=opponent,
                behind=-gap,
                expected=expected,
                k=_plain(state.k or self._k(state)),
                score=line.score,
            )
