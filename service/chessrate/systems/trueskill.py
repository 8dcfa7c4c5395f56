"""TrueSkill for two players with draws, where the factor graph has a closed form."""

from collections.abc import Sequence
from math import exp, expm1, hypot, pi, sqrt
from statistics import NormalDist
from typing import NamedTuple

from chessrate.core.curves import normal_cdf
from chessrate.core.errors import refuse
from chessrate.core.event import Entry
from chessrate.core.fields import Facts, Field, Route
from chessrate.core.model import Figures, Game, Player, Result, Terms
from chessrate.core.numbers import clamp, precise, show, signed, tidy
from chessrate.core.plays import Play, or_else, sift
from chessrate.core.working import Notice, Working
from chessrate.systems.base import OPEN_SCALE, Edition, Outcome, Rules, headline
from chessrate.systems.glicko import common
from chessrate.systems.glicko.common import Belief
from chessrate.systems.sequential import Run, play_event

MU = Field[float]("mu", "number", "A new player's mean.", default=25)
SIGMA = Field[float](
    "sigma", "number", "A new player's deviation; mu / 3 if absent.", positive=True
)
BETA = Field[float](
    "beta", "number", "The spread of one game's performance; sigma / 2 if absent.", positive=True
)
TAU = Field[float]("tau", "number", "The drift before each game; sigma / 100 if absent.", minimum=0)
DRAW_PROBABILITY = Field[float](
    "draw_probability",
    "number",
    "The draw rate between two equal, exactly known players.",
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
        raise refuse("/options/sigma", "required", "With a mu of 0 or less, send sigma too.")
    if beta < _SMALLEST_BETA:
        raise refuse("/options/beta", "out_of_range", "beta must be at least 0.000001.")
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


def _check_scale(rating: float, options: Facts, log: Working) -> None:
    if abs(rating) > _CHESS_SIZE and not {MU.name, SIGMA.name, BETA.name} & options.keys():
        log.note(WRONG_SCALE)


class _Run(Run[Belief]):
    def __init__(self, entry: Entry, model: Model, options: Facts) -> None:
        self.player, games, self.log = entry
        self.model = model
        self.state = self.start = common.own_belief(self.player, self.log, model.new)
        self.rows, self.plays = sift(games, or_else(model.new.rating))
        self.expected = 0.0
        for rating in (self.start.rating, *(play.rating for play in self.plays)):
            _check_scale(rating, options, self.log)
        if not DRAW_PROBABILITY.value(options) and any(play.score == 0.5 for play in self.plays):
            message = "A game is drawn, so draw_probability must be above 0."
            raise refuse("/options/draw_probability", "conflict", message)

    def play(self, play: Play, opponent: Belief) -> None:
        model, mu = self.model, self.state.rating
        win, loss, _ = _chances(self.state, opponent, model)
        own = hypot(self.state.rd, model.tau)
        c = hypot(model.beta, model.beta, own, opponent.rd, model.tau)
        lead, margin = (mu - opponent.rating) / c, model.margin / c
        if play.score == 0.5:
            v, w = _draw_factors(lead, margin)
        else:
            side = 1 if play.score else -1
            v, w = _win_factors(side * lead, margin)
            v *= side
        change = v * own * own / c
        # The floor keeps sigma above 0 where rounding has eaten the last digit.
        shrink = sqrt(max(1 - clamp(w, 0, 1) * (own / c) ** 2, (model.beta / c) ** 2))
        self.state = Belief(mu + change, own * shrink)
        self.expected += (1 + win - loss) / 2
        play.row.update(expected_score=tidy((1 + win - loss) / 2), change=tidy(change))
        if opponent.rating != play.rating:
            play.row["opponent_rating_used"] = tidy(opponent.rating)
        if self.log.explain:
            self.log.step(
                "game",
                change,
                f"A {play.game.result} against {show(opponent.rating)}: s = {show(own)}, c = "
                f"{show(c)}, v = {show(v)}, w = {show(w)}. mu moves by v x s^2 / c = "
                f"{signed(change)}; sigma is s x sqrt(1 - w x s^2 / c^2) = {show(self.state.rd)}.",
            )

    def outcome(self) -> Outcome:
        (mu, sigma), start = self.state, self.start.rating
        self.log.step("new_rating", mu, f"mu is {show(mu)} and sigma {show(sigma)}.")
        figures = headline(
            self.player.rating, tidy(mu), mu - start, self.plays, self.expected, start
        )
        figures |= {"rd_after": precise(sigma), "conservative_rating": tidy(mu - 3 * sigma)}
        figures |= _no_performance(self.log)
        return Outcome(figures, self.rows, {"rating": tidy(mu), "rd": precise(sigma)})


def _chances(own: Belief, other: Belief, model: Model) -> tuple[float, float, float]:
    """The chances to win and to lose, and the spread c."""
    c, gap = hypot(model.beta, model.beta, own.rd, other.rd), own.rating - other.rating
    return normal_cdf((gap - model.margin) / c), normal_cdf((-gap - model.margin) / c), c


def _no_performance(log: Working) -> Figures:
    log.note(NO_PERFORMANCE)
    return {"performance": None, "performance_method": None}


class TrueSkill(common.Bayesian):
    id = "trueskill"
    name = "TrueSkill"
    summary = "The two-player form with draws, game by game, on a default scale of 0 to 50."
    standing = "specified"
    editions = (Edition("2007", None, "The original model, not TrueSkill 2."),)
    sources = ("The PyPI package trueskill 0.4.5", "The tests of moserware/Skills")
    scale = OPEN_SCALE._replace(elo_like=False)
    player_fields = (common.RD.but(default=None, description="The deviation, sigma."),)
    game_fields = (common.OPPONENT_RD.but(default=None, description="The opponent's sigma."),)
    options = (MU, SIGMA, BETA, TAU, DRAW_PROBABILITY)
    method = None

    def rules(self, terms: Terms, route: Route, log: Working) -> Rules:
        _model(terms.options)
        return super().rules(terms, route, log)

    def measure(self, plays: Sequence[Play], player: Player, terms: Terms, log: Working) -> Figures:
        return _no_performance(log)

    def possible_results(self, terms: Terms) -> tuple[Result, ...]:
        return ("win", "draw", "loss") if DRAW_PROBABILITY.value(terms.options) else ("win", "loss")

    def expected(self, player: Player, opponent: Player, terms: Terms, log: Working) -> Figures:
        model = _model(terms.options)
        own, other = (common.own_belief(one, log, model.new) for one in (player, opponent))
        _check_scale(max(abs(own.rating), abs(other.rating)), terms.options, log)
        win, loss, c = _chances(own, other, model)
        gap = own.rating - other.rating
        log.step(
            "expected_score",
            (1 + win - loss) / 2,
            f"With c = {show(c)}, a gap of {signed(gap)} and a margin of {show(model.margin)}, "
            f"a win has chance {show(win)} and a loss {show(loss)}. A draw counts half.",
        )
        return {
            "expected_score": tidy((1 + win - loss) / 2),
            "win_probability": tidy(win),
            "draw_probability": tidy(max(0, 1 - win - loss)),
            "loss_probability": tidy(loss),
            "quality": tidy(sqrt(2) * model.beta / c * exp(-((gap / c) ** 2) / 2)),
        }

    def update(self, player: Player, games: Sequence[Game], terms: Terms, log: Working) -> Outcome:
        model = _model(terms.options)
        run = _Run(Entry(player, list(games), log), model, terms.options)
        for play in run.plays:
            run.play(play, common.opponent_belief(play.game, log, model.new))
        return run.outcome()

    def tournament(self, entries: Sequence[Entry], terms: Terms, log: Working) -> list[Outcome]:
        model = _model(terms.options)
        return play_event([_Run(entry, model, terms.options) for entry in entries])
