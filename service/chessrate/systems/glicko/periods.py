"""Glicko and Glicko-2. One request is one rating period, whose games are simultaneous."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Sequence
from math import hypot, inf, sqrt

from chessrate.core.curves import Q
from chessrate.core.edition import Edition, Setup
from chessrate.core.event import Entry
from chessrate.core.fields import Facts, Field, RouteName
from chessrate.core.figures import ExpectedFigures, Stakes
from chessrate.core.history import CALENDARS, History, Seat
from chessrate.core.lines import GameLine, or_else, sift
from chessrate.core.model import Game, Player
from chessrate.core.numbers import clamp, precise, tidy
from chessrate.core.words import phrase
from chessrate.core.working import Standing, StepTemplate, Working
from chessrate.systems.base import Outcome, headline
from chessrate.systems.glicko import common, replay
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
    phrase("How fast the deviation grows in each elapsed period."),
    default=34.6,
    minimum=0,
    maximum=1000,
)
TAU = Field[float](
    "tau",
    "number",
    phrase("How far the volatility may move. The paper advises 0.3 to 1.2."),
    default=0.5,
    minimum=0.001,
    maximum=10,
)
GLICKO_RD_MAX = RD_MAX.but(default=NEW_RD)

_START = StepTemplate(
    "start_rd", "RD starts at sqrt({rd}^2 + {c}^2 x {periods}), and {highest} at most: {value}."
)
_START_2 = StepTemplate(
    "start_rd",
    "RD starts at sqrt({rd}^2 + {periods} x ({scale} x {volatility})^2), within its limit: "
    "{value}.",
)
_VOLATILITY = StepTemplate(
    "volatility",
    "The volatility becomes {value:8}, so RD widens to sqrt({before}^2 + ({scale} x {value:8})^2) "
    "= {rd}.",
)
_NEW_RATING = StepTemplate("new_rating", "The new rating is {value}, with RD {rd}.")


def _grown(rd: float, drift: float, periods: float, highest: float) -> float:
    return min(hypot(rd, drift * sqrt(periods)), highest)


def glicko_rested(player: Player, idle: int, options: Facts) -> Facts:
    rd = RD.get(player.facts)
    return {RD.name: _grown(rd, C.value(options), idle, GLICKO_RD_MAX.value(options))} if rd else {}


def glicko_start(player: Player, options: Facts, working: Working) -> Belief:
    """Step 1 of Glicko."""
    rating, rd = common.own_belief(player, working)
    c, periods = C.value(options), ELAPSED_PERIODS.value(player.facts)
    highest = GLICKO_RD_MAX.value(options)
    grown = _grown(rd, c, periods, highest)
    working.step(_START, grown, rd=rd, c=c, periods=periods, highest=highest)
    return Belief(rating, grown)


class _Periodic(common.Bayesian):
    standing = "verified"
    period = "month"
    game_fields = (OPPONENT_RD,)
    idles_by = "periods"
    unit = Q

    @abstractmethod
    def start(self, player: Player, options: Facts, working: Working) -> Belief:
        """The player's values at the start of the period."""

    @abstractmethod
    def rate_period(
        self,
        entry: Entry,
        own: Belief,
        counted: list[GameLine],
        others: list[Belief],
        options: Facts,
    ) -> tuple[Belief | None, float, Facts]:
        """The values at its end, the expected score, and further fields of the record."""

    @abstractmethod
    def drift(self, record: Facts, options: Facts) -> float:
        """By how much a deviation grows in one idle period."""

    @abstractmethod
    def highest_rd(self, options: Facts) -> float: ...

    def group_of(self, game: Game, setup: Setup) -> Hashable:
        return OPPONENT_RD.value(game.facts)

    def settler(self, options: Facts) -> Callable[[Seat, float, float, float], float | None]:
        return lambda _, rd, information, __: common.narrowed(rd, information, Q)

    def rested(self, player: Player, idle: int, setup: Setup) -> Facts:
        rd, options = RD.get(player.facts), setup.options
        return (
            {RD.name: _grown(rd, self.drift(player.facts, options), idle, self.highest_rd(options))}
            if rd
            else {}
        )

    def replay(self, history: History, setup: Setup) -> bool:
        options, overlap = setup.options, self.grows_in_play and history.kind in CALENDARS
        lowest, highest = RD_MIN.get(options) or 0, self.highest_rd(options)

        def start(seat: Seat, tick: int) -> tuple[float, float]:
            record = seat.record
            if (
                seat.tick is not None
                and RD.name in record
                and (idle := tick - seat.tick - overlap) > 0
            ):
                record[RD.name] = _grown(
                    record[RD.name], self.drift(record, options), idle, highest
                )
            if seat.has_played:
                return record["rating"], min(record[RD.name], highest)
            first = self.start(Player(record.get("rating"), record), options, seat.working)
            record.pop(ELAPSED_PERIODS.name, None)
            return first

        rules = replay.Rules(
            self.unit, start, self.settler(options), lambda rd: clamp(rd, lowest, highest)
        )
        for period in history.periods():
            replay.rate_period(history, period, rules)
        return True

    def expected(
        self, player: Player, opponent: Player, setup: Setup, working: Working
    ) -> ExpectedFigures:
        own, other = (self.start(one, setup.options, working) for one in (player, opponent))
        return common.predict(own, other, working)

    def stakes(
        self, player: Player, opponent: Player, setup: Setup, working: Working
    ) -> Stakes | None:
        rating, rd = self.start(opponent, setup.options, working.aside())
        return super().stakes(player, Player(rating, {RD.name: rd}), setup, working)

    def update(
        self, player: Player, games: Sequence[Game], setup: Setup, working: Working
    ) -> Outcome:
        own = self.start(player, setup.options, working)
        lines, counted = sift(games, or_else(NEW_RATING))
        others = [common.opponent_belief(line.game, working) for line in counted]
        return self._outcome(Entry(player, [], working), own, lines, counted, others, setup)

    def tournament(self, entries: Sequence[Entry], setup: Setup, working: Working) -> list[Outcome]:
        starts = [self.start(entry.player, setup.options, entry.working) for entry in entries]
        outcomes = []
        for entry, own in zip(entries, starts, strict=True):
            lines, counted = sift(entry.games, or_else(NEW_RATING))
            others = [starts[line.game.opponent] for line in counted]
            outcomes.append(self._outcome(entry, own, lines, counted, others, setup))
        return outcomes

    def _outcome(
        self,
        entry: Entry,
        own: Belief,
        lines: list[GameLine],
        counted: list[GameLine],
        others: list[Belief],
        setup: Setup,
    ) -> Outcome:
        player, _, working = entry
        end, expected, more = self.rate_period(entry, own, counted, others, setup.options)
        after: dict[str, float | None] = {"rating": None, RD.name: None, **more}
        if end:
            after |= {"rating": tidy(end.rating), RD.name: precise(end.rd)}
            working.step(_NEW_RATING, end.rating, rd=end.rd)
        change = end.rating - own.rating if end else None
        figures = headline(player.rating, after["rating"], change, counted, expected, own.rating)
        figures["rd_after"] = after[RD.name]
        if VOLATILITY.name in more:
            figures["volatility_after"] = more[VOLATILITY.name]
        measure = self.measure_as_sent(counted, player, setup, working)
        return Outcome(figures, measure, lines, after if end else {})


class Glicko(_Periodic):
    id = "glicko"
    name = phrase("Glicko")
    summary = phrase("Glickman's rating with a deviation, over one rating period.")
    editions = (
        Edition(label="2016-09-10", summary=phrase("The paper as revised in September 2016.")),
    )
    sources = (
        phrase("Mark Glickman, The Glicko system, through quotations of its worked example"),
    )
    player_fields = (RD, ELAPSED_PERIODS)
    figures = ("rd_after",)
    options = (C, RD_MIN, GLICKO_RD_MAX)

    def prepare(self, setup: Setup, route: RouteName, working: Working) -> Standing:
        common.check_rd_limits(setup.options, NEW_RD)
        return super().prepare(setup, route, working)

    def start(self, player: Player, options: Facts, working: Working) -> Belief:
        return glicko_start(player, options, working)

    def drift(self, record: Facts, options: Facts) -> float:
        return C.value(options)

    def highest_rd(self, options: Facts) -> float:
        return GLICKO_RD_MAX.value(options)

    def rate_period(
        self,
        entry: Entry,
        own: Belief,
        counted: list[GameLine],
        others: list[Belief],
        options: Facts,
    ) -> tuple[Belief | None, float, Facts]:
        evidence = common.weigh(own.rating, counted, others, Q, entry.working)
        rating, rd = common.absorb(own, evidence, counted, Q, entry.working)
        return Belief(rating, max(rd, RD_MIN.get(options) or 0)), evidence.expected, {}


class Glicko2(_Periodic):
    id = "glicko2"
    name = phrase("Glicko-2")
    summary = phrase("Glicko with a volatility, over one rating period.")
    editions = (
        Edition(
            label="2022-03-22", summary=phrase("The text of March 2022, with the Illinois method.")
        ),
    )
    sources = (phrase("Mark Glickman, Example of the Glicko-2 system, 22 March 2022"),)
    player_fields = (RD, VOLATILITY.but(common=True), ELAPSED_PERIODS)
    figures = ("rd_after", "volatility_after")
    options = (TAU, RD_MIN, RD_MAX)
    unit, grows_in_play = 1 / SCALE, True

    def prepare(self, setup: Setup, route: RouteName, working: Working) -> Standing:
        common.check_rd_limits(setup.options)
        return super().prepare(setup, route, working)

    def start(self, player: Player, options: Facts, working: Working) -> Belief:
        rating, rd = common.own_belief(player, working)
        periods, volatility = ELAPSED_PERIODS.value(player.facts), VOLATILITY.value(player.facts)
        grown = _grown(rd, SCALE * volatility, periods, RD_MAX.get(options) or inf)
        working.step(_START_2, grown, rd=rd, periods=periods, scale=SCALE, volatility=volatility)
        return Belief(rating, grown)

    def drift(self, record: Facts, options: Facts) -> float:
        return SCALE * VOLATILITY.value(record)

    def highest_rd(self, options: Facts) -> float:
        return RD_MAX.get(options) or inf

    def settler(self, options: Facts) -> Callable[[Seat, float, float, float], float | None]:
        tau = TAU.value(options)

        def settle(seat: Seat, rd: float, information: float, surplus: float) -> float | None:
            record = seat.record
            before = record.get(VOLATILITY.name) or common.volatility_of(
                Player(seat.rating, record), VOLATILITY.value({}), seat.working
            )
            if (after := new_volatility(before, rd, information, surplus, tau)) is None:
                seat.working.note(common.UNSETTLED, figure="the volatility")
                return None
            record[VOLATILITY.name] = min(precise(after), VOLATILITY.maximum)
            return common.narrowed(hypot(rd, SCALE * after), information, 1 / SCALE)

        return settle

    def rate_period(
        self,
        entry: Entry,
        own: Belief,
        counted: list[GameLine],
        others: list[Belief],
        options: Facts,
    ) -> tuple[Belief | None, float, Facts]:
        player, _, working = entry
        before = common.volatility_of(player, VOLATILITY.value({}), working)
        evidence = common.weigh(own.rating, counted, others, 1 / SCALE, working)
        after = (
            new_volatility(
                before, own.rd, evidence.information, evidence.surplus, TAU.value(options)
            )
            if counted
            else before
        )
        if after is None:
            working.note(common.UNSETTLED, figure="the volatility")
            return None, evidence.expected, {VOLATILITY.name: None}
        widened = Belief(own.rating, hypot(own.rd, SCALE * after))
        working.step(_VOLATILITY, after, before=own.rd, scale=SCALE, rd=widened.rd)
        rating, rd = common.absorb(widened, evidence, counted, 1 / SCALE, working)
        rd = clamp(rd, RD_MIN.get(options) or 0, RD_MAX.get(options) or inf)
        return Belief(rating, rd), evidence.expected, {VOLATILITY.name: precise(after)}
