"""What Glicko, Glicko-2 and the sites built on them share."""

from collections.abc import Sequence
from math import hypot, inf, pi, sqrt
from typing import NamedTuple

from chessrate.core import notices
from chessrate.core.curves import Q, logistic
from chessrate.core.errors import refuse
from chessrate.core.fields import Facts, Field
from chessrate.core.model import Figures, Game, Player, Terms
from chessrate.core.numbers import show, tidy
from chessrate.core.plays import Play
from chessrate.core.working import Notice, Working
from chessrate.systems.base import OPEN_SCALE, System

NEW_RATING = 1500
NEW_RD = 350

RD = Field[float](
    "rd", "number", "The rating deviation.", default=NEW_RD, positive=True, common=True
)
OPPONENT_RD = Field[float](
    "opponent_rd",
    "number",
    "The opponent's rating deviation.",
    default=NEW_RD,
    positive=True,
    common=True,
    mirrors=RD.name,
)
VOLATILITY = Field[float](
    "volatility",
    "number",
    "How erratic the player's results are.",
    default=0.06,
    positive=True,
    maximum=1000,
)
ELAPSED_PERIODS = Field[float](
    "elapsed_periods",
    "number",
    "Rating periods by which the deviation grows first.",
    default=0,
    minimum=0,
    once=True,
)
RD_MIN = Field[float]("rd_min", "number", "The lowest new deviation.", minimum=0)
RD_MAX = Field[float]("rd_max", "number", "The highest deviation.", positive=True)

ASSUMED_RD = Notice(
    "assumed_rd",
    "assumption",
    "A rating came without rd, so a new player's {rd} was used. An established player's is far "
    "lower, and their rating moves far less.",
)
ASSUMED_OPPONENT_RD = Notice(
    "assumed_opponent_rd",
    "assumption",
    "An opponent's rating came without a deviation, so a new player's {rd} was used.",
)
ASSUMED_VOLATILITY = Notice(
    "assumed_volatility", "assumption", "No volatility was sent, so {volatility} was used."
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


def own_belief(player: Player, log: Working, new: Belief = NEW) -> Belief:
    rd = RD.get(player.facts)
    if player.rating is None:
        log.note(notices.ASSUMED_RATING, rating=tidy(new.rating))
    elif rd is None:
        log.note(ASSUMED_RD, rd=tidy(new.rd))
    return Belief(new.rating if player.rating is None else player.rating, rd or new.rd)


def opponent_belief(game: Game, log: Working, new: Belief = NEW) -> Belief:
    rating, rd = game.opponent_rating, OPPONENT_RD.get(game.facts)
    if rating is None:
        log.note(notices.ASSUMED_OPPONENT_RATING, rating=tidy(new.rating))
    elif rd is None:
        log.note(ASSUMED_OPPONENT_RD, rd=tidy(new.rd))
    return Belief(new.rating if rating is None else rating, rd or new.rd)


def volatility_of(player: Player, default: float, log: Working) -> float:
    stated = VOLATILITY.get(player.facts)
    if stated is None and player.rating is not None:
        log.note(ASSUMED_VOLATILITY, volatility=default)
    return stated or default


def attenuation(rd: float, unit: float = Q) -> float:
    """The papers' g. `unit` is one rating point in natural units."""
    return 1 / sqrt(1 + 3 * (unit * rd / pi) ** 2)


def weigh(
    rating: float, plays: Sequence[Play], opponents: Sequence[Belief], unit: float, log: Working
) -> Evidence:
    information = expected = 0.0
    surpluses = []
    for play, opponent in zip(plays, opponents, strict=True):
        g = attenuation(opponent.rd, unit)
        lead = g * unit * (rating - opponent.rating)
        # 1 - E comes from its own logistic, or it would be 0 at a wide gap.
        chance, risk = logistic(lead), logistic(-lead)
        information += g * g * chance * risk
        expected += chance
        surpluses.append(g * (play.score * risk - (1 - play.score) * chance))
        play.row["expected_score"] = tidy(chance)
        if log.explain:
            log.step(
                "game",
                chance,
                f"Scored {show(play.score)} against {show(opponent.rating)} (RD "
                f"{show(opponent.rd)}): g = {show(g)}, E = 1 / (1 + 10^(g x "
                f"{show(opponent.rating - rating)} / 400)) = {show(chance)}.",
            )
    return Evidence(information, sum(surpluses), expected, surpluses)


def absorb(
    own: Belief, evidence: Evidence, plays: Sequence[Play], unit: float, log: Working
) -> Belief:
    """The new rating and deviation. Each row gets its share of the change."""
    rd = own.rd / sqrt(1 + (unit * own.rd) ** 2 * evidence.information)
    gain = unit * rd * rd
    for play, surplus in zip(plays, evidence.surpluses, strict=True):
        play.row["change"] = tidy(gain * surplus)
    if log.explain:
        log.step(
            "rd",
            rd,
            f"With q = {unit:.8f} and I = sum of g^2 x E x (1 - E) = {show(evidence.information)}, "
            f"RD is 1 / sqrt(1 / {show(own.rd)}^2 + q^2 x I) = {show(rd)}.",
        )
        log.step(
            "change",
            gain * evidence.surplus,
            f"With U = sum of g x (score - E) = {show(evidence.surplus)}, the change is "
            f"q x {show(rd)}^2 x U = {show(gain * evidence.surplus)}.",
        )
    return Belief(own.rating + gain * evidence.surplus, rd)


def rate_game(
    own: Belief, play: Play, opponent: Belief, unit: float, log: Working, edge: float = 0
) -> tuple[Belief, Evidence]:
    """A period of one game. It gets one step, or a large event's working would fill the memory."""
    quiet = log.aside()
    evidence = weigh(own.rating + edge, [play], [opponent], unit, quiet)
    after = absorb(own, evidence, [play], unit, quiet)
    if log.explain:
        score, rd, change = show(play.score), show(after.rd), after.rating - own.rating
        log.step(
            "game",
            change,
            f"Against {show(opponent.rating)} (RD {show(opponent.rd)}): g = "
            f"{show(attenuation(opponent.rd, unit))}, E = 1 / (1 + 10^(g x "
            f"{show(opponent.rating - own.rating - edge)} / 400)) = {show(evidence.expected)}. "
            f"RD = 1 / sqrt(1 / {show(own.rd)}^2 + (q x g)^2 x E x (1 - E)) = {rd}. "
            f"Change: q x RD^2 x g x ({score} - E) = {show(change)}.",
        )
    return after, evidence


def explain_constants(unit: float, log: Working) -> None:
    text = f"Each game uses q = {unit:.8f} and g = 1 / sqrt(1 + 3 x (q x opponent's RD / pi)^2)."
    log.step("constants", unit, text)


def predict(own: Belief, other: Belief, log: Working, edge: float = 0) -> Figures:
    """The expected score of a pairing, which unlike the update uses both deviations."""
    g, gap = attenuation(hypot(own.rd, other.rd)), own.rating + edge - other.rating
    expected = logistic(g * Q * gap)
    log.step(
        "expected_score",
        expected,
        f"RDs of {show(own.rd)} and {show(other.rd)} together give g = {show(g)}. Expected: "
        f"1 / (1 + 10^({show(g)} x {show(-gap)} / 400)) = {show(expected)}.",
    )
    return {"expected_score": tidy(expected)}


def check_rd_limits(options: Facts, highest: float = inf) -> None:
    highest = RD_MAX.get(options) or highest
    if (RD_MIN.get(options) or 0) > highest:
        message = f"rd_min must not lie above rd_max, which is {highest}."
        raise refuse("/options/rd_min", "conflict", message)


class Bayesian(System):
    """A system that starts a new player from a default rating with a wide deviation."""

    scale = OPEN_SCALE

    def stakes(
        self, player: Player, opponent: Player, terms: Terms, log: Working
    ) -> Figures | None:
        return None if player.rating is None else super().stakes(player, opponent, terms, log)

    def measure_as_sent(
        self, plays: Sequence[Play], player: Player, terms: Terms, log: Working
    ) -> Figures:
        rated = [play for play in plays if play.game.opponent_rating is not None]
        return self.measure(rated, player, terms, log)
