"""TrueSkill for two players with draws, where the factor graph has a closed form."""

from collections.abc import Sequence
from math import exp, expm1, hypot, pi, sqrt
from statistics import NormalDist
from typing import NamedTuple

from chessrate.core.curves import normal_cdf
from chessrate.core.edition import Edition, Setup
from chessrate.core.errors import refuse
from chessrate.core.event import Entry
from chessrate.core.fields import Facts, Field, RouteName
from chessrate.core.figures import ExpectedFigures, Measure
from chessrate.core.lines import GameLine, or_else, sift
from chessrate.core.model import Game, Player
from chessrate.core.numbers import clamp, precise, tidy
from chessrate.core.results import Result
from chessrate.core.scale import OPEN_SCALE
from chessrate.core.words import phrase
from chessrate.core.working import Notice, Standing, StepTemplate, Working
from chessrate.systems.base import Outcome, headline
from chessrate.systems.glicko import common
from chessrate.systems.glicko.common import Belief
from chessrate.systems.sequential import Run, play_event

MU = Field[float]("mu", "number", phrase("A new player's mean."), default=25)
SIGMA = Field[float](
    "sigma", "number", phrase("A new player's deviation; mu / 3 if absent."), positive=True
)
BETA = Field[float](
    "beta",
    "number",
    phrase("The spread of one game's performance; sigma / 2 if absent."),
    positive=True,
)
TAU = Field[float](
    "tau", "number", phrase("The drift before each game; sigma / 100 if absent."), minimum=0
)
DRAW_PROBABILITY = Field[float](
    "draw_probability",
    "number",
    phrase("The draw rate between two equal, exactly known players."),
    default=0.1,
    minimum=0,
    maximum=0.999999,
)

WRONG_SCALE = Notice(
    "trueskill_scale",
    "warning",
    "A rating looks like a chess rating, but the default scale runs from 0 to 50. Set options.mu "
    "to your scale's starting value.",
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

_CHESS_SIZE = 100
_SMALLEST_BETA = 1e-6
_CONTINUED_FROM = 8
_CONTINUED_TERMS = 40
# Under this margin the general formula for a draw loses its digits, and its limit is exact enough.
_NARROW_MARGIN = 1e-6


class Model(NamedTuple):
    new: Belief
    beta: float
    tau: float
    margin: float


def _model(options: Facts) -> Model:
    mu = MU.value(options)
    sigma = SIGMA.get(options) or mu / 3
    beta = BETA.get(options) or sigma / 2
    if sigma <= 0:
        raise refuse(
            "/options/sigma", "required", phrase("With a mu of 0 or less, send sigma too.")
        )
    if beta < _SMALLEST_BETA:
        raise refuse("/options/beta", "out_of_range", phrase("beta must be at least 0.000001."))
    margin = sqrt(2) * beta * NormalDist().inv_cdf((DRAW_PROBABILITY.value(options) + 1) / 2)
    return Model(Belief(mu, sigma), beta, options.get(TAU.name, sigma / 100), margin)


def _density(x: float) -> float:
    return exp(-x * x / 2) / sqrt(2 * pi)


def _hazard_excess(z: float) -> float:
    """density(z) / cdf(-z) - z. The continued fraction keeps it exact far into the tail."""
    if z < _CONTINUED_FROM:
        return _density(z) / normal_cdf(-z) - z
    tail = 0.0
    for term in range(_CONTINUED_TERMS, 0, -1):
        tail = term / (z + tail)
    return tail


def _win_factors(lead: float, margin: float) -> tuple[float, float]:
    x = lead - margin
    if x >= 0:
        v = _density(x) / normal_cdf(x)
        return v, v * (v + x)
    excess = _hazard_excess(-x)
    return excess - x, (excess - x) * excess


def _draw_factors(lead: float, margin: float) -> tuple[float, float]:
    if margin < _NARROW_MARGIN:
        return -lead, 1
    low, high = abs(lead) - margin, abs(lead) + margin
    k = exp(-2 * abs(lead) * margin)
    mass = 1 / (low + _hazard_excess(low)) - k / (high + _hazard_excess(high))
    pull = -expm1(-2 * abs(lead) * margin) / mass
    return -pull if lead > 0 else pull, pull * pull + (high * k - low) / mass


def _check_scale(rating: float, options: Facts, working: Working) -> None:
    if abs(rating) > _CHESS_SIZE and not {MU.name, SIGMA.name, BETA.name} & options.keys():
        working.note(WRONG_SCALE)


class _Run(Run[Belief]):
    def __init__(self, entry: Entry, model: Model, options: Facts) -> None:
        self.player, games, self.working = entry
        self.model = model
        self.state = self.start = common.own_belief(self.player, self.working, model.new)
        self.lines, self.counted = sift(games, or_else(model.new.rating))
        self.expected = 0.0
        for rating in (self.start.rating, *(line.rating for line in self.counted)):
            _check_scale(rating, options, self.working)
        if not DRAW_PROBABILITY.value(options) and any(line.score == 0.5 for line in self.counted):
            message = phrase("A game is drawn, so draw_probability must be above 0.")
            raise refuse("/options/draw_probability", "conflict", message)

    def play(self, line: GameLine, opponent: Belief) -> None:
        model, mu = self.model, self.state.rating
        win, loss, _ = _chances(self.state, opponent, model)
        own = hypot(self.state.rd, model.tau)
        c = hypot(model.beta, model.beta, own, opponent.rd, model.tau)
        lead, margin = (mu - opponent.rating) / c, model.margin / c
        if line.score == 0.5:
            v, w = _draw_factors(lead, margin)
        else:
            side = 1 if line.score else -1
            v, w = _win_factors(side * lead, margin)
            v *= side
        change = v * own * own / c
        # The floor keeps sigma above 0 where rounding has eaten the last digit.
        shrink = sqrt(max(1 - clamp(w, 0, 1) * (own / c) ** 2, (model.beta / c) ** 2))
        self.state = Belief(mu + change, own * shrink)
        self.expected += (1 + win - loss) / 2
        line.expected, line.change = tidy((1 + win - loss) / 2), tidy(change)
        if opponent.rating != line.rating:
            line.used = tidy(opponent.rating)
        if self.working.explain:
            self.working.step(
                _GAME,
                change,
                score=line.score,
                opponent=opponent.rating,
                s=own,
                c=c,
                v=v,
                w=w,
                sigma=self.state.rd,
            )

    def outcome(self) -> Outcome:
        (mu, sigma), start = self.state, self.start.rating
        self.working.step(_NEW_RATING, mu, sigma=sigma)
        figures = headline(
            self.player.rating, tidy(mu), mu - start, self.counted, self.expected, start
        )
        figures |= {"rd_after": precise(sigma), "conservative_rating": tidy(mu - 3 * sigma)}
        measure = _no_performance(self.working)
        return Outcome(figures, measure, self.lines, {"rating": tidy(mu), "rd": precise(sigma)})


def _chances(own: Belief, other: Belief, model: Model) -> tuple[float, float, float]:
    """The chances to win and to lose, and the spread c."""
    c, gap = hypot(model.beta, model.beta, own.rd, other.rd), own.rating - other.rating
    return normal_cdf((gap - model.margin) / c), normal_cdf((-gap - model.margin) / c), c


def _no_performance(working: Working) -> Measure:
    working.note(NO_PERFORMANCE)
    return {"performance": None, "performance_method": None}


class TrueSkill(common.Bayesian):
    id = "trueskill"
    name = phrase("TrueSkill")
    summary = phrase("The two-player form with draws, game by game, on a default scale of 0 to 50.")
    standing = "specified"
    editions = (Edition(label="2007", summary=phrase("The original model, not TrueSkill 2.")),)
    sources = (phrase("The PyPI package trueskill 0.4.5"), phrase("The tests of moserware/Skills"))
    scale = OPEN_SCALE._replace(elo_like=False)
    player_fields = (common.RD.but(default=None, description=phrase("The deviation, sigma.")),)
    game_fields = (
        common.OPPONENT_RD.but(default=None, description=phrase("The opponent's sigma.")),
    )
    options = (MU, SIGMA, BETA, TAU, DRAW_PROBABILITY)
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
        _model(setup.options)
        return super().prepare(setup, route, working)

    def measure(
        self, counted: Sequence[GameLine], player: Player, setup: Setup, working: Working
    ) -> Measure:
        return _no_performance(working)

    def possible_results(self, setup: Setup) -> tuple[Result, ...]:
        return ("win", "draw", "loss") if DRAW_PROBABILITY.value(setup.options) else ("win", "loss")

    def expected(
        self, player: Player, opponent: Player, setup: Setup, working: Working
    ) -> ExpectedFigures:
        model = _model(setup.options)
        own, other = (common.own_belief(one, working, model.new) for one in (player, opponent))
        _check_scale(max(abs(own.rating), abs(other.rating)), setup.options, working)
        win, loss, c = _chances(own, other, model)
        gap = own.rating - other.rating
        working.step(
            _EXPECTATION,
            (1 + win - loss) / 2,
            c=c,
            gap=gap,
            margin=model.margin,
            win=win,
            loss=loss,
        )
        return {
            "expected_score": tidy((1 + win - loss) / 2),
            "win_probability": tidy(win),
            "draw_probability": tidy(max(0, 1 - win - loss)),
            "loss_probability": tidy(loss),
            "quality": tidy(sqrt(2) * model.beta / c * exp(-((gap / c) ** 2) / 2)),
        }

    def update(
        self, player: Player, games: Sequence[Game], setup: Setup, working: Working
    ) -> Outcome:
        model = _model(setup.options)
        run = _Run(Entry(player, list(games), working), model, setup.options)
        for line in run.counted:
            run.play(line, common.opponent_belief(line.game, working, model.new))
        return run.outcome()

    def tournament(self, entries: Sequence[Entry], setup: Setup, working: Working) -> list[Outcome]:
        model = _model(setup.options)
        return play_event([_Run(entry, model, setup.options) for entry in entries])
