"""What Glicko, Glicko-2 and the sites built on them share."""

from collections.abc import Sequence
from math import exp, hypot, inf, pi, sqrt
from typing import NamedTuple

from chessrate.core import notices
from chessrate.core.curves import Q, logistic
from chessrate.core.edition import Setup
from chessrate.core.errors import refuse
from chessrate.core.fields import Facts, Field
from chessrate.core.figures import ExpectedFigures, Measure, Stakes
from chessrate.core.lines import GameLine
from chessrate.core.model import Game, Player
from chessrate.core.numbers import tidy
from chessrate.core.scale import OPEN_SCALE
from chessrate.core.words import phrase
from chessrate.core.working import Notice, StepTemplate, Working
from chessrate.systems.base import System

NEW_RATING = 1500
NEW_RD = 350
# Where Lichess draws the line. Glickman's papers draw none.
_PROVISIONAL_RD = 110

RD = Field[float](
    "rd", "number", phrase("The rating deviation."), default=NEW_RD, positive=True, common=True
)
OPPONENT_RD = Field[float](
    "opponent_rd",
    "number",
    phrase("The opponent's rating deviation."),
    default=NEW_RD,
    positive=True,
    common=True,
    mirrors=RD.name,
)
VOLATILITY = Field[float](
    "volatility",
    "number",
    phrase("How erratic the player's results are."),
    default=0.06,
    positive=True,
    maximum=1000,
)
ELAPSED_PERIODS = Field[float](
    "elapsed_periods",
    "number",
    phrase("Rating periods by which the deviation grows first."),
    default=0,
    minimum=0,
    once=True,
)
RD_MIN = Field[float]("rd_min", "number", phrase("The lowest new deviation."), minimum=0)
RD_MAX = Field[float]("rd_max", "number", phrase("The highest deviation."), positive=True)

ASSUMED_RD = Notice(
    "assumed_rd",
    "assumption",
    "A rating came without its deviation, so a new player's {rd} was used. An established "
    "player's is far lower, and their rating moves far less.",
)
ASSUMED_OPPONENT_RD = Notice(
    "assumed_opponent_rd",
    "assumption",
    "An opponent's rating came without its deviation, so a new player's {rd} was used.",
)
ASSUMED_VOLATILITY = Notice(
    "assumed_volatility", "assumption", "The volatility is unknown, so {volatility} was used."
)
UNSETTLED = Notice(
    "not_converged",
    "warning",
    "The iteration for the volatility did not settle within its limit, so there is none.",
)

_WEIGHED = StepTemplate(
    "game",
    "Scored {score} against {opponent} (RD {opponent_rd}): g = {g}, and E = 1 / (1 + 10^(g x "
    "{behind} / 400)) = {value}.",
)
_RD = StepTemplate(
    "rd",
    "With q = {q:.8f} and I = sum of g^2 x E x (1 - E) = {information}, RD becomes 1 / sqrt(1 / "
    "{before}^2 + q^2 x I) = {value}.",
)
_CHANGE = StepTemplate(
    "change", "With U = sum of g x (score - E) = {surplus}, the change is q x {rd}^2 x U = {value}."
)
_ONE_GAME = StepTemplate(
    "game",
    "Against {opponent} (RD {opponent_rd}): g = {g}, E = 1 / (1 + 10^(g x {behind} / 400)) = "
    "{expected}. RD = 1 / sqrt(1 / {before}^2 + (q x g)^2 x E x (1 - E)) = {rd}. Change: q x RD^2 "
    "x g x ({score} - E) = {value}.",
)
CONSTANTS = StepTemplate(
    "constants", "Each game uses q = {q:.8f} and g = 1 / sqrt(1 + 3 x (q x opponent's RD / pi)^2)."
)
_EXPECTATION = StepTemplate(
    "expected_score",
    "Deviations of {rd} and {opponent_rd} together give g = {g}. The expected score is 1 / (1 + "
    "10^({g} x {behind} / 400)) = {value}.",
)


class Belief(NamedTuple):
    rating: float
    rd: float


NEW = Belief(NEW_RATING, NEW_RD)


class Evidence(NamedTuple):
    """What a period's games say. The papers call `information` 1/v and `surplus` Delta/v."""

    information: float
    surplus: float
    expected: float
    surpluses: list[float]


def own_belief(player: Player, working: Working, new: Belief = NEW) -> Belief:
    rd = RD.get(player.facts)
    if player.rating is None:
        working.note(notices.ASSUMED_RATING, rating=tidy(new.rating))
    elif rd is None:
        working.note(ASSUMED_RD, rd=tidy(new.rd))
    return Belief(new.rating if player.rating is None else player.rating, rd or new.rd)


def opponent_belief(game: Game, working: Working, new: Belief = NEW) -> Belief:
    rating, rd = game.opponent_rating, OPPONENT_RD.get(game.facts)
    if rating is None:
        working.note(notices.ASSUMED_OPPONENT_RATING, rating=tidy(new.rating))
    elif rd is None:
        working.note(ASSUMED_OPPONENT_RD, rd=tidy(new.rd))
    return Belief(new.rating if rating is None else rating, rd or new.rd)


def volatility_of(player: Player, default: float, working: Working) -> float:
    stated = VOLATILITY.get(player.facts)
    if stated is None and player.rating is not None:
        working.note(ASSUMED_VOLATILITY, volatility=default)
    return stated or default


def attenuation(rd: float, unit: float = Q) -> float:
    """The papers' g. `unit` is one rating point in natural units."""
    scaled = unit * rd / pi
    return 1 / sqrt(1 + 3 * scaled * scaled)


def judge(gap: float, g: float, score: float, unit: float) -> tuple[float, float, float]:
    """One game's expected score, information and surplus."""
    lead = g * unit * gap
    # Both come from the smaller tail, or 1 - E would be 0 at a wide gap.
    tail = exp(-abs(lead))
    chance, risk = 1 / (1 + tail), tail / (1 + tail)
    if lead < 0:
        chance, risk = risk, chance
    return chance, g * g * chance * risk, g * (score * risk - (1 - score) * chance)


def narrowed(rd: float, information: float, unit: float) -> float:
    """The deviation after the games. The rating moves by unit x its square x the surplus."""
    return rd / sqrt(1 + (unit * rd) ** 2 * information)


def weigh(
    rating: float,
    counted: Sequence[GameLine],
    opponents: Sequence[Belief],
    unit: float,
    working: Working,
) -> Evidence:
    information = expected = 0.0
    surpluses = []
    for line, opponent in zip(counted, opponents, strict=True):
        g = attenuation(opponent.rd, unit)
        chance, more, surplus = judge(rating - opponent.rating, g, line.score, unit)
        information += more
        expected += chance
        surpluses.append(surplus)
        line.expected = tidy(chance)
        if working.explain:
            working.step(
                _WEIGHED,
                chance,
                score=line.score,
                opponent=opponent.rating,
                opponent_rd=opponent.rd,
                g=g,
                behind=opponent.rating - rating,
            )
    return Evidence(information, sum(surpluses), expected, surpluses)


def absorb(
    own: Belief, evidence: Evidence, counted: Sequence[GameLine], unit: float, working: Working
) -> Belief:
    """The new rating and deviation. Each line gets its share of the change."""
    rd = narrowed(own.rd, evidence.information, unit)
    gain = unit * rd * rd
    for line, surplus in zip(counted, evidence.surpluses, strict=True):
        line.change = tidy(gain * surplus)
    working.step(_RD, rd, q=unit, information=evidence.information, before=own.rd)
    working.step(_CHANGE, gain * evidence.surplus, surplus=evidence.surplus, rd=rd)
    return Belief(own.rating + gain * evidence.surplus, rd)


def rate_game(
    own: Belief, line: GameLine, opponent: Belief, unit: float, working: Working, edge: float = 0
) -> tuple[Belief, Evidence]:
    """A period of one game. It gets one step, or a large event's working would fill the memory."""
    g, gap = attenuation(opponent.rd, unit), own.rating + edge - opponent.rating
    chance, information, surplus = judge(gap, g, line.score, unit)
    rd = narrowed(own.rd, information, unit)
    change = unit * rd * rd * surplus
    line.expected, line.change = tidy(chance), tidy(change)
    if working.explain:
        working.step(
            _ONE_GAME,
            change,
            opponent=opponent.rating,
            opponent_rd=opponent.rd,
            g=g,
            behind=-gap,
            expected=chance,
            before=own.rd,
            rd=rd,
            score=line.score,
        )
    return Belief(own.rating + change, rd), Evidence(information, surplus, chance, [surplus])


def expectation(gap: float, own_rd: float, other_rd: float) -> float:
    """The expected score of a pairing, which unlike the update uses both deviations."""
    return logistic(attenuation(hypot(own_rd, other_rd)) * Q * gap)


def predict(own: Belief, other: Belief, working: Working, edge: float = 0) -> ExpectedFigures:
    gap = own.rating + edge - other.rating
    expected = expectation(gap, own.rd, other.rd)
    working.step(
        _EXPECTATION,
        expected,
        rd=own.rd,
        opponent_rd=other.rd,
        g=attenuation(hypot(own.rd, other.rd)),
        behind=-gap,
    )
    return {"expected_score": tidy(expected)}


def check_rd_limits(options: Facts, highest: float = inf) -> None:
    highest = RD_MAX.get(options) or highest
    if (RD_MIN.get(options) or 0) > highest:
        message = phrase("rd_min must not lie above rd_max, which is {highest}.", highest=highest)
        raise refuse("/options/rd_min", "conflict", message)


class Bayesian(System):
    """A system that starts a new player from a default rating with a wide deviation."""

    scale = OPEN_SCALE

    def is_provisional(self, record: Facts) -> bool:
        return self.scale.elo_like and RD.value(record) >= _PROVISIONAL_RD

    def stakes(
        self, player: Player, opponent: Player, setup: Setup, working: Working
    ) -> Stakes | None:
        return None if player.rating is None else super().stakes(player, opponent, setup, working)

    def measure_as_sent(
        self, counted: Sequence[GameLine], player: Player, setup: Setup, working: Working
    ) -> Measure:
        rated = [line for line in counted if line.game.opponent_rating is not None]
        return self.measure_if_wanted(rated, player, setup, working)
