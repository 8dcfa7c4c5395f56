"""TrueSkill for two players with draws, where the factor graph has a closed form."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import erfc, exp, expm1, pi, sqrt
from statistics import NormalDist
from typing import Any

from chessrate.core.edition import Edition, Setup
from chessrate.core.errors import refuse
from chessrate.core.fields import Facts, Field, RouteName
from chessrate.core.figures import ExpectedFigures, Measure
from chessrate.core.lines import GameLine
from chessrate.core.model import Game, Player
from chessrate.core.numbers import ROUNDER, millionths, precise, tidy
from chessrate.core.results import Result
from chessrate.core.scale import OPEN_SCALE, Scale
from chessrate.core.words import phrase
from chessrate.core.working import Notice, Standing, StepTemplate, Working
from chessrate.systems.file_traits import FileTraits
from chessrate.systems.glicko.common import ESTABLISHED_RD, OPPONENT_RD, RD, Bayesian, Priors
from chessrate.systems.history_traits import HistoryTraits
from chessrate.systems.rule import INITIAL_RATING, Rule, State

MU = Field[float]("mu", "number", phrase("A new player's mean."), label=phrase("Mu"), default=25)
SIGMA = Field[float](
    "sigma",
    "number",
    phrase("A new player's deviation; mu / 3 if absent."),
    label=phrase("Sigma"),
    positive=True,
)
BETA = Field[float](
    "beta",
    "number",
    phrase("The spread of one game's performance; sigma / 2 if absent."),
    label=phrase("Beta"),
    positive=True,
)
TAU = Field[float](
    "tau",
    "number",
    phrase("The drift before each game; sigma / 100 if absent."),
    label=phrase("Tau"),
    minimum=0,
)
DRAW_PROBABILITY = Field[float](
    "draw_probability",
    "number",
    phrase("The draw rate between two equal, exactly known players."),
    label=phrase("Draw probability"),
    default=0.1,
    minimum=0,
    maximum=0.999999,
)

NO_PERFORMANCE = Notice("performance_undefined", "info", "TrueSkill has no performance rating.")
_GAME = StepTemplate(
    "game",
    "Scored {score} against {opponent}: s = {s}, c = {c}, v = {v}, w = {w}. mu moves by v x s^2 / "
    "c = {value:+}, and sigma becomes s x sqrt(1 - w x s^2 / c^2) = {sigma}.",
)
_NEW_RATING = StepTemplate("new_rating", "mu is {value} and sigma {sigma}.")
_EXPECTATION = StepTemplate(
    "expected_score",
    "With c = {c}, a gap of {gap:+} and a margin of {margin}, a win has the chance {win} and a "
    "loss {loss}. A draw counts half.",
)

_CHESS_SIZE = 500
# Ours: about the share of a newcomer's deviation that Glicko takes for established.
_ESTABLISHED_SHARE = 0.25
_ROOT_HALF, _HALF_ROOT_2_PI = sqrt(0.5), sqrt(2 * pi) / 2
_SMALLEST_BETA = 1e-6
_CONTINUED_FROM = 8.0
_CONTINUED_TERMS = 40
# Under this margin the general formula for a draw loses its digits, and its limit is exact enough.
_NARROW_MARGIN = 1e-6


def _hazard_excess(z: float) -> float:
    """density(z) / cdf(-z) - z. The continued fraction keeps it exact far into the tail."""
    if z < _CONTINUED_FROM:
        mass = _HALF_ROOT_2_PI * erfc(z * _ROOT_HALF)
        return exp(-0.5 * z * z) / mass - z
    tail = 0.0
    for term in range(_CONTINUED_TERMS, 0, -1):
        tail = term / (z + tail)
    return tail


def _factors(lead: float, margin: float, score: float) -> tuple[float, float]:
    """v and w: how the result moves the mean, and how it narrows the variance."""
    if score == 0.5:
        return _draw_factors(lead, margin)
    x = (lead if score else -lead) - margin
    if x >= 0.0:
        v = exp(-0.5 * x * x) / (_HALF_ROOT_2_PI * erfc(-x * _ROOT_HALF))
        w = v * (v + x)
    else:
        excess = _hazard_excess(-x)
        v = excess - x
        w = v * excess
    return v if score else -v, w


def _draw_factors(lead: float, margin: float) -> tuple[float, float]:
    if margin < _NARROW_MARGIN:
        return -lead, 1
    size = lead if lead > 0.0 else -lead
    low, high = size - margin, size + margin
    k = exp(power := -2.0 * size * margin)
    mass = 1.0 / (low + _hazard_excess(low)) - k / (high + _hazard_excess(high))
    pull = -expm1(power) / mass
    return -pull if lead > 0.0 else pull, pull * pull + (high * k - low) / mass


@dataclass(slots=True)
class Skill(State):
    rd: float


class TrueSkillRule(Rule[Skill]):
    def __init__(self, options: Facts, *, by_game: bool) -> None:
        self.ends_periods, mu = by_game, MU.value(options)
        sigma = SIGMA.get(options) or mu / 3
        self.beta = beta = BETA.get(options) or sigma / 2
        if sigma <= 0:
            message = phrase("With a `mu` of 0 or less, send `sigma` too.")
            raise refuse("/options/sigma", "required", message)
        if beta < _SMALLEST_BETA:
            message = phrase("`beta` must be at least 0.000001.")
            raise refuse("/options/beta", "out_of_range", message)
        self.priors = Priors(mu, sigma, _ESTABLISHED_SHARE * sigma).under(options)
        self.new_rating, self.draws = self.priors.new_rating, DRAW_PROBABILITY.value(options)
        self.noise, self.drift = 2.0 * beta * beta, options.get(TAU.name, sigma / 100) ** 2
        self.least = 0.5 * self.noise
        self.margin = sqrt(2) * beta * NormalDist().inv_cdf((self.draws + 1) / 2)

    def enter(self, player: Player, working: Working) -> Skill:
        rating, rd = self.priors.of_player(player, working)
        return Skill(rating, working, rd)

    def opponent(self, game: Game, working: Working) -> Skill:
        rating, rd = self.priors.of_opponent(game, working)
        return Skill(rating, working, rd)

    def chances(self, gap: float, variance: float) -> tuple[float, float]:
        """To win and to lose. `variance` is that of both players together."""
        unit, margin = _ROOT_HALF / sqrt(self.noise + variance), self.margin
        return 0.5 * erfc((margin - gap) * unit), 0.5 * erfc((margin + gap) * unit)

    def expect(self, one: Skill, other: Skill, color: str | None) -> float:
        win, loss = self.chances(one.rating - other.rating, one.rd * one.rd + other.rd * other.rd)
        return 0.5 * (1.0 + win - loss)

    def play(
        self, one: Skill, other: Skill, score: float, theirs: float, color: str | None
    ) -> float:
        if not self.draws and 0.5 in (score, theirs):
            message = phrase("A game is drawn, so `draw_probability` must be above 0.")
            raise refuse("/options/draw_probability", "conflict", message)
        rating, opposite = one.rating, other.rating
        gap, own_variance, their_variance = rating - opposite, one.rd * one.rd, other.rd * other.rd
        win, loss = self.chances(gap, own_variance + their_variance)
        expected = 0.5 * (1.0 + win - loss)
        own_variance += self.drift
        their_variance += self.drift
        squared = self.noise + own_variance + their_variance
        c = sqrt(squared)
        lead, margin = gap / c, self.margin / c
        v, w = _factors(lead, margin, score)
        self._move(one, own_variance, squared, v / c, w)
        if one.recorder:
            self._record(one, opposite, expected, (own_variance, c, v, w))
        # After a penalty the two sides' results do not mirror each other.
        if score + theirs == 1.0:
            v = -v
        else:
            v, w = _factors(-lead, margin, theirs)
        self._move(other, their_variance, squared, v / c, w)
        if other.recorder:
            self._record(other, rating, 1 - expected, (their_variance, c, v, w))
        return expected

    def _move(self, own: Skill, variance: float, squared: float, pull: float, w: float) -> None:
        """`squared` is c^2, and `pull` is v / c."""
        mu = own.rating + pull * variance
        # The floor keeps sigma above 0 where rounding has eaten the last digit.
        kept = squared - w * variance if w > 0.0 else squared
        sigma = sqrt(variance * (kept if kept > self.least else self.least) / squared) or own.rd
        if self.ends_periods:
            own.rating, own.rd = (mu * 1e6 + ROUNDER - ROUNDER) / 1e6, precise(sigma)
        else:
            own.rating, own.rd = mu, sigma

    def _record(
        self, own: Skill, opponent: float, expected: float, terms: tuple[float, float, float, float]
    ) -> None:
        assert own.recorder
        variance, c, v, w = terms
        own.recorder.game(opponent, expected, v * variance / c)
        if own.working.explain:
            own.working.step(
                _GAME,
                v * variance / c,
                game=own.recorder.line.game,
                score=own.recorder.line.score,
                opponent=opponent,
                s=sqrt(variance),
                c=c,
                v=v,
                w=w,
                sigma=own.rd,
            )

    def close(self, state: Skill) -> None:
        mu, sigma = state.rating, state.rd
        state.rating, state.rd = millionths(mu), precise(sigma)
        if state.recorder:
            state.working.step(_NEW_RATING, mu, sigma=sigma)
            state.recorder.figures = {
                "rd_after": state.rd,
                "conservative_rating": tidy(mu - 3 * sigma),
            }

    def leave(self, state: Skill) -> Facts:
        return {"rating": state.rating, RD.name: state.rd}


class TrueSkill(Bayesian):
    id = "trueskill"
    name = phrase("TrueSkill")
    summary = phrase("The two-player form with draws, game by game, on a default scale of 0 to 50.")
    standing = "specified"
    editions = (Edition(label="2007", summary=phrase("The original model, not TrueSkill 2.")),)
    sources = (phrase("The PyPI package trueskill 0.4.5"), phrase("The tests of moserware/Skills"))
    scale = OPEN_SCALE._replace(elo_like=False)
    player_fields = (RD.but(description=phrase("The deviation, sigma.")),)
    game_fields = (OPPONENT_RD.but(description=phrase("The opponent's sigma.")),)
    options = (
        MU,
        SIGMA,
        BETA,
        TAU,
        DRAW_PROBABILITY,
        ESTABLISHED_RD.but(
            description=phrase(
                "The deviation of anyone who has a rating and none; sigma / 4 if absent."
            )
        ),
        INITIAL_RATING,
    )
    files = FileTraits(columns=(("rating", "mu"), (RD.name, "sigma")))
    history = HistoryTraits(shown=tidy, is_compared=True)
    figures = (
        "rd_after",
        "conservative_rating",
        "win_probability",
        "draw_probability",
        "loss_probability",
        "quality",
    )
    method = None

    def prepare(self, setup: Setup, route: RouteName, working: Working) -> Standing:
        self.rule(setup)
        return super().prepare(setup, route, working)

    def measure(
        self, counted: Sequence[GameLine], player: Player, setup: Setup, working: Working
    ) -> Measure:
        working.note(NO_PERFORMANCE)
        return {"performance": None, "performance_method": None}

    def scale_under(self, edition: Any, options: Facts) -> Scale:
        is_own = {MU.name, SIGMA.name, BETA.name} & options.keys()
        return self.scale if is_own else self.scale._replace(foreign_from=_CHESS_SIZE)

    def rule(self, setup: Setup, *, by_game: bool = False) -> TrueSkillRule:
        return TrueSkillRule(setup.options, by_game=by_game)

    def possible_results(self, setup: Setup) -> tuple[Result, ...]:
        return ("win", "draw", "loss") if DRAW_PROBABILITY.value(setup.options) else ("win", "loss")

    def expected(
        self, player: Player, opponent: Player, setup: Setup, working: Working
    ) -> ExpectedFigures:
        rule = self.rule(setup)
        own, other = rule.enter(player, working), rule.enter(opponent, working)
        gap, variance = own.rating - other.rating, own.rd**2 + other.rd**2
        win, loss = rule.chances(gap, variance)
        expected, c = (1 + win - loss) / 2, sqrt(rule.noise + variance)
        working.step(_EXPECTATION, expected, c=c, gap=gap, margin=rule.margin, win=win, loss=loss)
        return {
            "expected_score": tidy(expected),
            "win_probability": tidy(win),
            "draw_probability": tidy(max(0, 1 - win - loss)),
            "loss_probability": tidy(loss),
            "quality": tidy(sqrt(2) * rule.beta / c * exp(-((gap / c) ** 2) / 2)),
        }
