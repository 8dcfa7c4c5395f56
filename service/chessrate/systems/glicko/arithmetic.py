"""The steps that Glicko, Glicko-2 and the sites built on them have in common."""

from dataclasses import dataclass
from math import exp, hypot, pi, sqrt

from chessrate.core.curves import Q, logistic
from chessrate.core.figures import ExpectedFigures
from chessrate.core.numbers import tidy
from chessrate.core.working import StepTemplate, Working
from chessrate.systems.rule import State

_SPREAD = 3 / pi**2

CONSTANTS = StepTemplate(
    "constants", "Each game uses q = {q:.8f} and g = 1 / sqrt(1 + 3 x (q x opponent's RD / pi)^2)."
)
_ONE_GAME = StepTemplate(
    "game",
    "Against {opponent} (RD {opponent_rd}): g = {g}, E = 1 / (1 + 10^(g x {behind} / 400)) = "
    "{expected}. RD = 1 / sqrt(1 / {before}^2 + (q x g)^2 x E x (1 - E)) = {rd}. Change: q x RD^2 "
    "x g x ({score} - E) = {value}.",
)
_EXPECTATION = StepTemplate(
    "expected_score",
    "Deviations of {rd} and {opponent_rd} together give g = {g}. The expected score is 1 / (1 + "
    "10^({g} x {behind} / 400)) = {value}.",
)


@dataclass(slots=True)
class Belief(State):
    rd: float
    volatility: float = 0.0
    information: float = 0.0
    surplus: float = 0.0
    """What the games of the open period say. The papers call the two 1/v and Delta/v."""
    is_given: bool = False
    """An opponent as a game states them, whom nobody wants rated."""


def attenuation(rd: float, unit: float) -> float:
    """The papers' g. `unit` is one rating point in natural units."""
    scaled = unit * rd
    return 1.0 / sqrt(1.0 + _SPREAD * scaled * scaled)


def weigh(own: Belief, gap: float, g: float, score: float, unit: float) -> float:
    """Add a game to the player's information and surplus. Returns its expected score."""
    # Both chances come from the smaller tail, or 1 - E would be 0 at a wide gap.
    if gap >= 0.0:
        tail = exp(-g * unit * gap)
        chance = 1.0 / (1.0 + tail)
        risk = tail * chance
    else:
        tail = exp(g * unit * gap)
        risk = 1.0 / (1.0 + tail)
        chance = tail * risk
    own.information += g * g * chance * risk
    own.surplus += g * (score * risk - (1.0 - score) * chance)
    return chance


def narrowed(rd: float, information: float, unit: float) -> float:
    """The deviation after the games. The rating moves by unit x its square x the surplus."""
    scaled = unit * rd
    return rd / sqrt(1.0 + scaled * scaled * information)


def rate_game(
    own: Belief, opponent: float, opponent_rd: float, score: float, unit: float, edge: float
) -> tuple[float, float, float]:
    """A period of one game: its expected score, the change and the new deviation.

    It gets one step, or a large event's working would fill the memory.
    """
    g, gap = attenuation(opponent_rd, unit), own.rating + edge - opponent
    own.information = own.surplus = 0.0
    chance = weigh(own, gap, g, score, unit)
    rd = narrowed(own.rd, own.information, unit)
    change = unit * rd * rd * own.surplus
    if own.recorder and own.working.explain:
        own.working.step(
            _ONE_GAME,
            change,
            game=own.recorder.line.game,
            opponent=opponent,
            opponent_rd=opponent_rd,
            g=g,
            behind=-gap,
            expected=chance,
            before=own.rd,
            rd=rd,
            score=score,
        )
    return chance, change, rd


def expectation(gap: float, own_rd: float, other_rd: float) -> float:
    """The expected score of a pairing, which unlike the update uses both deviations."""
    spread = _SPREAD * Q * Q * (own_rd * own_rd + other_rd * other_rd)
    return logistic(Q * gap / sqrt(1.0 + spread))


def predict(own: Belief, other: Belief, working: Working, edge: float = 0) -> ExpectedFigures:
    gap = own.rating + edge - other.rating
    expected = expectation(gap, own.rd, other.rd)
    working.step(
        _EXPECTATION,
        expected,
        rd=own.rd,
        opponent_rd=other.rd,
        g=attenuation(hypot(own.rd, other.rd), Q),
        behind=-gap,
    )
    return {"expected_score": tidy(expected)}
