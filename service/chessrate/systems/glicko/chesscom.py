"""Chess.com, which says that it uses Glicko and publishes none of its parameters."""

from chessrate.core.curves import Q
from chessrate.core.edition import Edition, Setup
from chessrate.core.numbers import half_up, millionths, precise
from chessrate.core.words import phrase
from chessrate.core.working import Notice, StepTemplate
from chessrate.systems.glicko.arithmetic import CONSTANTS, Belief, rate_game
from chessrate.systems.glicko.common import RD
from chessrate.systems.glicko.periods import (
    ELAPSED_PERIODS,
    GLICKO_OPTIONS,
    GlickoFamily,
    GlickoRule,
)
from chessrate.systems.rule import Recorder

UNPUBLISHED = Notice(
    "chesscom_unpublished",
    "warning",
    "This is an estimate: plain Glicko, game by game. Chess.com does not publish its parameters, "
    "and its own changes can differ by several points.",
)
_NEW_RATING = StepTemplate("new_rating", "The new rating is {exact}, shown as {value}.")


class ChessComRule(GlickoRule):
    is_sequential = True

    def open(self, state: Belief, recorder: Recorder) -> None:
        state.recorder = recorder
        if recorder.counted:
            state.working.step(CONSTANTS, Q, q=Q)

    def play(
        self, one: Belief, other: Belief, score: float, theirs: float, color: str | None
    ) -> float:
        expected, rating, rd = self.expect(one, other, color), one.rating, one.rd
        self._move(one, other.rating, other.rd, score)
        if not other.is_given:
            self._move(other, rating, rd, theirs)
        return expected

    def _move(self, own: Belief, opponent: float, opponent_rd: float, score: float) -> None:
        chance, change, rd = rate_game(own, opponent, opponent_rd, score, Q, 0.0)
        own.rating, own.rd = own.rating + change, rd if rd > self.lowest else self.lowest
        if own.recorder:
            own.recorder.game(opponent, chance, change)

    def close(self, state: Belief) -> None:
        exact = state.rating
        state.rating, state.rd = millionths(exact), precise(state.rd)
        if state.recorder:
            state.working.step(_NEW_RATING, half_up(exact), exact=exact)
            state.recorder.figures["rd_after"] = state.rd


class ChessCom(GlickoFamily):
    id = "chesscom"
    name = phrase("Chess.com")
    summary = phrase("Plain Glicko game by game, as an estimate of the site's unpublished variant.")
    standing = "estimate"
    editions = (
        Edition(
            label="undated", summary=phrase("Glicko, one game at a time."), caveats=(UNPUBLISHED,)
        ),
    )
    sources = (phrase("Chess.com, Chess Ratings - How They Work, 2007"),)
    player_fields = (RD, ELAPSED_PERIODS)
    figures = ("rating_after_exact", "rd_after")
    options = GLICKO_OPTIONS

    def rule(self, setup: Setup, *, by_game: bool = False) -> ChessComRule:
        return ChessComRule(setup.options)
