"""Glicko and Glicko-2. One request is one rating period, whose games are simultaneous."""

from abc import abstractmethod
from collections.abc import Sequence
from math import hypot, inf, sqrt

from chessrate.core import notices
from chessrate.core.curves import Q
from chessrate.core.event import Entry, opponent_of
from chessrate.core.fields import Facts, Field, Route
from chessrate.core.model import Figures, Game, Player, Terms
from chessrate.core.numbers import clamp, precise, show, tidy
from chessrate.core.plays import Play, or_else, sift
from chessrate.core.working import Working
from chessrate.systems.base import Edition, Outcome, Rules, headline
from chessrate.systems.glicko import common
from chessrate.systems.glicko.common import (
    ELAPSED_PERIODS,
    NEW_RATING,
    NEW_RD,
    OPPONENT_RD,
    RD,
    RD_MAX,
    RD_MIN,
    VOLATILITY,
    Belief,
)
from chessrate.systems.glicko.volatility import SCALE, new_volatility

C = Field[float](
    "c",
    "number",
    "How fast the deviation grows in each elapsed period.",
    default=34.6,
    minimum=0,
    maximum=1000,
)
TAU = Field[float](
    "tau",
    "number",
    "How far the volatility may move. The paper advises 0.3 to 1.2.",
    default=0.5,
    minimum=0.001,
    maximum=10,
)
GLICKO_RD_MAX = RD_MAX.but(default=NEW_RD)


def glicko_start(player: Player, options: Facts, log: Working) -> Belief:
    """Step 1 of Glicko."""
    rating, rd = common.own_belief(player, log)
    c, periods = C.value(options), ELAPSED_PERIODS.value(player.facts)
    highest = GLICKO_RD_MAX.value(options)
    grown = min(hypot(rd, c * sqrt(periods)), highest)
    if log.explain:
        formula = f"sqrt({show(rd)}^2 + {show(c)}^2 x {show(periods)}), {show(highest)} at most"
        log.step("start_rd", grown, f"RD starts at {formula}: {show(grown)}.")
    return Belief(rating, grown)


class _Periodic(common.Bayesian):
    standing = "verified"
    period = "month"
    game_fields = (OPPONENT_RD,)

    @abstractmethod
    def start(self, player: Player, options: Facts, log: Working) -> Belief:
        """The player's values at the start of the period."""

    @abstractmethod
    def rate_period(
        self, entry: Entry, own: Belief, plays: list[Play], others: list[Belief], options: Facts
    ) -> tuple[Belief | None, float, Facts]:
        """The values at its end, the expected score, and further fields of the record."""

    def expected(self, player: Player, opponent: Player, terms: Terms, log: Working) -> Figures:
        own, other = (self.start(one, terms.options, log) for one in (player, opponent))
        return common.predict(own, other, log)

    def stakes(
        self, player: Player, opponent: Player, terms: Terms, log: Working
    ) -> Figures | None:
        rating, rd = self.start(opponent, terms.options, log.aside())
        return super().stakes(player, Player(rating, {RD.name: rd}), terms, log)

    def update(self, player: Player, games: Sequence[Game], terms: Terms, log: Working) -> Outcome:
        own = self.start(player, terms.options, log)
        rows, plays = sift(games, or_else(NEW_RATING))
        others = [common.opponent_belief(play.game, log) for play in plays]
        return self._outcome(Entry(player, [], log), own, rows, plays, others, terms)

    def tournament(self, entries: Sequence[Entry], terms: Terms, log: Working) -> list[Outcome]:
        starts = [self.start(entry.player, terms.options, entry.log) for entry in entries]
        outcomes = []
        for entry, own in zip(entries, starts, strict=True):
            rows, plays = sift(entry.games, or_else(NEW_RATING))
            others = [starts[opponent_of(play.game)] for play in plays]
            outcomes.append(self._outcome(entry, own, rows, plays, others, terms))
        return outcomes

    def _outcome(
        self,
        entry: Entry,
        own: Belief,
        rows: list[Figures],
        plays: list[Play],
        others: list[Belief],
        terms: Terms,
    ) -> Outcome:
        player, _, log = entry
        end, expected, more = self.rate_period(entry, own, plays, others, terms.options)
        after: Figures = {"rating": None, RD.name: None, **more}
        if end:
            after |= {"rating": tidy(end.rating), RD.name: precise(end.rd)}
            text = f"The new rating is {show(end.rating)}, with RD {show(end.rd)}."
            log.step("new_rating", end.rating, text)
        change = end.rating - own.rating if end else None
        figures = headline(player.rating, after["rating"], change, plays, expected, own.rating)
        figures |= {f"{name}_after": value for name, value in after.items()}
        figures |= self.measure_as_sent(plays, player, terms, log)
        return Outcome(figures, rows, after if end else {})


class Glicko(_Periodic):
    id = "glicko"
    name = "Glicko"
    summary = "Glickman's rating with a deviation, over one rating period."
    editions = (Edition("2016-09-10", None, "The paper as revised in September 2016."),)
    sources = ("Mark Glickman, The Glicko system, through quotations of its worked example",)
    player_fields = (RD, ELAPSED_PERIODS)
    options = (C, RD_MIN, GLICKO_RD_MAX)

    def rules(self, terms: Terms, route: Route, log: Working) -> Rules:
        common.check_rd_limits(terms.options, NEW_RD)
        return super().rules(terms, route, log)

    def start(self, player: Player, options: Facts, log: Working) -> Belief:
        return glicko_start(player, options, log)

    def rate_period(
        self, entry: Entry, own: Belief, plays: list[Play], others: list[Belief], options: Facts
    ) -> tuple[Belief | None, float, Facts]:
        evidence = common.weigh(own.rating, plays, others, Q, entry.log)
        rating, rd = common.absorb(own, evidence, plays, Q, entry.log)
        return Belief(rating, max(rd, RD_MIN.get(options) or 0)), evidence.expected, {}


class Glicko2(_Periodic):
    id = "glicko2"
    name = "Glicko-2"
    summary = "Glicko with a volatility, over one rating period."
    editions = (Edition("2022-03-22", None, "The text of March 2022, with the Illinois method."),)
    sources = ("Mark Glickman, Example of the Glicko-2 system, 22 March 2022",)
    player_fields = (RD, VOLATILITY.but(common=True), ELAPSED_PERIODS)
    options = (TAU, RD_MIN, RD_MAX)

    def rules(self, terms: Terms, route: Route, log: Working) -> Rules:
        common.check_rd_limits(terms.options)
        return super().rules(terms, route, log)

    def start(self, player: Player, options: Facts, log: Working) -> Belief:
        rating, rd = common.own_belief(player, log)
        periods, volatility = ELAPSED_PERIODS.value(player.facts), VOLATILITY.value(player.facts)
        grown = min(hypot(rd, SCALE * volatility * sqrt(periods)), RD_MAX.get(options) or inf)
        if log.explain:
            formula = f"sqrt({show(rd)}^2 + {show(periods)} x ({SCALE} x {volatility})^2)"
            log.step("start_rd", grown, f"RD starts at {formula}, within rd_max: {show(grown)}.")
        return Belief(rating, grown)

    def rate_period(
        self, entry: Entry, own: Belief, plays: list[Play], others: list[Belief], options: Facts
    ) -> tuple[Belief | None, float, Facts]:
        player, _, log = entry
        before = common.volatility_of(player, VOLATILITY.value({}), log)
        evidence = common.weigh(own.rating, plays, others, 1 / SCALE, log)
        after = new_volatility(before, own.rd, evidence, TAU.value(options)) if plays else before
        if after is None:
            log.note(notices.NOT_CONVERGED, figure="the volatility")
            return None, evidence.expected, {VOLATILITY.name: None}
        widened = Belief(own.rating, hypot(own.rd, SCALE * after))
        if log.explain:
            log.step(
                "volatility",
                after,
                f"The volatility becomes {show(after, 8)}, so RD widens to sqrt({show(own.rd)}^2 + "
                f"({SCALE} x {show(after, 8)})^2) = {show(widened.rd)}.",
            )
        rating, rd = common.absorb(widened, evidence, plays, 1 / SCALE, log)
        rd = clamp(rd, RD_MIN.get(options) or 0, RD_MAX.get(options) or inf)
        return Belief(rating, rd), evidence.expected, {VOLATILITY.name: precise(after)}
