"""Glicko and Glicko-2. One request is one rating period, whose games are simultaneous."""

from collections.abc import Hashable
from math import hypot, inf, sqrt

from chessrate.core.curves import Q
from chessrate.core.edition import Edition, Setup
from chessrate.core.errors import refuse
from chessrate.core.fields import Facts, Field, RouteName
from chessrate.core.figures import ExpectedFigures
from chessrate.core.model import Game, Player
from chessrate.core.numbers import millionths, precise, tidy
from chessrate.core.words import phrase
from chessrate.core.working import Notice, Standing, StepTemplate, Working
from chessrate.systems.glicko.arithmetic import (
    Belief,
    attenuation,
    expectation,
    narrowed,
    predict,
    weigh,
)
from chessrate.systems.glicko.common import ESTABLISHED_RD, OPPONENT_RD, RD, Bayesian, Priors
from chessrate.systems.glicko.volatility import SCALE, VOLATILITY, new_volatility, volatility_of
from chessrate.systems.history_traits import HistoryTraits
from chessrate.systems.rule import INITIAL_RATING, Recorder, Rule

# The last is ours: of those that are not provisional, it foretold a club's games best.
PRIORS = Priors(new_rating=1500, new_rd=350, established_rd=100)
# Ours. A strength that drifts by 87 points in every period is no longer being measured.
_RUNAWAY_VOLATILITY = 0.5
_RUNAWAY_CHANGE = 5000

ELAPSED_PERIODS = Field[float](
    "elapsed_periods",
    "number",
    phrase("Rating periods by which the deviation grows first."),
    label=phrase("Periods since then"),
    default=0,
    minimum=0,
    once=True,
)
C = Field[float](
    "c",
    "number",
    phrase("How fast the deviation grows in each elapsed period."),
    label=phrase("Growth of the deviation (c)"),
    default=34.6,
    minimum=0,
    maximum=1000,
)
TAU = Field[float](
    "tau",
    "number",
    phrase("How far the volatility may move. The paper advises 0.3 to 1.2."),
    label=phrase("Tau"),
    default=0.5,
    minimum=0.001,
    maximum=10,
)
RD_MIN = Field[float](
    "rd_min",
    "number",
    phrase("The lowest new deviation."),
    label=phrase("Lowest deviation"),
    minimum=0,
)
RD_MAX = Field[float](
    "rd_max",
    "number",
    phrase("The highest deviation."),
    label=phrase("Highest deviation"),
    positive=True,
)
_STARTS = ESTABLISHED_RD.but(default=PRIORS.established_rd), INITIAL_RATING
GLICKO_OPTIONS = (C, RD_MIN, RD_MAX.but(default=PRIORS.new_rd), *_STARTS)

RUNAWAY = Notice(
    "glicko2_runaway",
    "warning",
    "Glicko-2 has run away: the results lie so far from the ratings that the volatility became "
    "{volatility}. Lower `tau` to 0.2, set `rd_max` to 100, or rate shorter periods.",
    phrase(
        "Glicko-2 has run away, because the results lie far from the ratings. Lower `tau` to 0.2, "
        "set `rd_max` to 100, or rate shorter periods."
    ),
    standing="estimate",
)
_START = StepTemplate(
    "start_rd", "RD starts at sqrt({rd}^2 + {c}^2 x {periods}), and {highest} at most: {value}."
)
_START_2 = StepTemplate(
    "start_rd",
    "RD starts at sqrt({rd}^2 + {periods} x ({scale} x {volatility})^2), within its limit: "
    "{value}.",
)
_WEIGHED = StepTemplate(
    "game",
    "Scored {score} against {opponent} (RD {opponent_rd}): g = {g}, and E = 1 / (1 + 10^(g x "
    "{behind} / 400)) = {value}.",
)
_VOLATILITY = StepTemplate(
    "volatility",
    "The volatility becomes {value:8}, so RD widens to sqrt({before}^2 + ({scale} x {value:8})^2) "
    "= {rd}.",
)
_RD = StepTemplate(
    "rd",
    "With q = {q:.8f} and I = sum of g^2 x E x (1 - E) = {information}, RD becomes 1 / sqrt(1 / "
    "{before}^2 + q^2 x I) = {value}.",
)
_CHANGE = StepTemplate(
    "change", "With U = sum of g x (score - E) = {surplus}, the change is q x {rd}^2 x U = {value}."
)
_NEW_RATING = StepTemplate("new_rating", "The new rating is {value}, with RD {rd}.")


class GlickoRule(Rule[Belief]):
    is_sequential, idles_by = False, "periods"
    unit: float = Q
    default_highest: float = PRIORS.new_rd

    def __init__(self, options: Facts) -> None:
        self.priors = PRIORS.under(options)
        self.new_rating, self.c = self.priors.new_rating, C.value(options)
        self.lowest = RD_MIN.get(options) or 0.0
        self.highest = RD_MAX.get(options) or self.default_highest
        if self.lowest > self.highest:
            message = phrase(
                "`rd_min` must not lie above `rd_max`, which is {highest}.", highest=self.highest
            )
            raise refuse("/options/rd_min", "conflict", message)

    def enter(self, player: Player, working: Working) -> Belief:
        rating, rd = self.priors.of_player(player, working)
        state, periods = Belief(rating, working, rd), ELAPSED_PERIODS.value(player.facts)
        self.rest(state, periods)
        working.step(_START, state.rd, rd=rd, c=self.c, periods=periods, highest=self.highest)
        return state

    def opponent(self, game: Game, working: Working) -> Belief:
        rating, rd = self.priors.of_opponent(game, working)
        return Belief(rating, working, rd, is_given=True)

    def rest(self, state: Belief, idle: float) -> None:
        state.rd = min(hypot(state.rd, self.c * sqrt(idle)), self.highest)

    def expect(self, one: Belief, other: Belief, color: str | None) -> float:
        return expectation(one.rating - other.rating, one.rd, other.rd)

    def play(
        self, one: Belief, other: Belief, score: float, theirs: float, color: str | None
    ) -> float:
        gap, unit = one.rating - other.rating, self.unit
        chance = weigh(one, gap, attenuation(other.rd, unit), score, unit)
        if one.recorder:
            self._record(one, one.recorder, other, chance)
        if not other.is_given:
            chance = weigh(other, -gap, attenuation(one.rd, unit), theirs, unit)
            if other.recorder:
                self._record(other, other.recorder, one, chance)
        return expectation(gap, one.rd, other.rd)

    def close(self, state: Belief) -> None:
        unit, before = self.unit, state.rd
        narrow = narrowed(before, state.information, unit)
        gain = unit * narrow * narrow
        rating = state.rating + gain * state.surplus
        rd = (
            self.lowest
            if narrow < self.lowest
            else self.highest
            if narrow > self.highest
            else narrow
        )
        state.rating, state.rd = millionths(rating), precise(rd)
        if recorder := state.recorder:
            working, recorder.change = state.working, gain * state.surplus
            for line in recorder.counted:
                line.change = tidy(gain * (line.change or 0))
            working.step(_RD, narrow, q=unit, information=state.information, before=before)
            working.step(_CHANGE, recorder.change, surplus=state.surplus, rd=narrow)
            working.step(_NEW_RATING, rating, rd=rd)
            recorder.figures = {"rd_after": state.rd, **recorder.figures}
        state.information = state.surplus = 0.0

    def leave(self, state: Belief) -> Facts:
        return {"rating": state.rating, RD.name: state.rd}

    def _record(self, own: Belief, recorder: Recorder, other: Belief, chance: float) -> None:
        line, g = recorder.line, attenuation(other.rd, self.unit)
        recorder.expected += chance
        # The game's surplus, until the close of the period turns it into points.
        line.expected, line.change = tidy(chance), g * (line.score - chance)
        if own.working.explain:
            own.working.step(
                _WEIGHED,
                chance,
                game=line.game,
                score=line.score,
                opponent=other.rating,
                opponent_rd=other.rd,
                g=g,
                behind=other.rating - own.rating,
            )


class Glicko2Rule(GlickoRule):
    unit, default_highest, grows_in_play = 1 / SCALE, inf, True

    def __init__(self, options: Facts) -> None:
        super().__init__(options)
        self.tau = TAU.value(options)

    def enter(self, player: Player, working: Working) -> Belief:
        rating, rd = self.priors.of_player(player, working)
        volatility = volatility_of(player, VOLATILITY.value({}), working)
        state = Belief(rating, working, rd, volatility)
        self.rest(state, periods := ELAPSED_PERIODS.value(player.facts))
        working.step(_START_2, state.rd, rd=rd, periods=periods, scale=SCALE, volatility=volatility)
        return state

    def rest(self, state: Belief, idle: float) -> None:
        grown = hypot(state.rd, SCALE * state.volatility * sqrt(idle))
        state.rd = grown if grown < self.highest else self.highest

    def close(self, state: Belief) -> None:
        recorder, rating, rd, before = state.recorder, state.rating, state.rd, state.volatility
        after = before if recorder and not recorder.counted else new_volatility(state, self.tau)
        state.rd, state.volatility = hypot(rd, SCALE * after), precise(after)
        if recorder:
            state.working.step(_VOLATILITY, after, before=rd, scale=SCALE, rd=state.rd)
            recorder.figures["volatility_after"] = state.volatility
        GlickoRule.close(self, state)
        if after > _RUNAWAY_VOLATILITY and after > before:
            # One period by itself is still the paper's figure, which other programs give too.
            if not recorder or abs(state.rating - rating) > _RUNAWAY_CHANGE:
                message = phrase(str(RUNAWAY.message), volatility=round(after, 2))
                raise refuse("/options/tau", RUNAWAY.code, message)
            state.working.note(RUNAWAY, volatility=round(after, 2))

    def leave(self, state: Belief) -> Facts:
        return {**super().leave(state), VOLATILITY.name: state.volatility}


class GlickoFamily(Bayesian):
    game_fields = (OPPONENT_RD,)

    def prepare(self, setup: Setup, route: RouteName, working: Working) -> Standing:
        self.rule(setup)
        return self.standing

    def group_of(self, game: Game, setup: Setup) -> Hashable | None:
        if not self.has_periods(setup):
            return None
        return OPPONENT_RD.get(game.facts), game.opponent_rating is None

    def expected(
        self, player: Player, opponent: Player, setup: Setup, working: Working
    ) -> ExpectedFigures:
        rule = self.rule(setup)
        return predict(rule.enter(player, working), rule.enter(opponent, working), working)


class Glicko(GlickoFamily):
    id = "glicko"
    name = phrase("Glicko")
    summary = phrase("Glickman's rating with a deviation, over one rating period.")
    standing = "verified"
    editions = (
        Edition(label="2016-09-10", summary=phrase("The paper as revised in September 2016.")),
    )
    sources = (
        phrase("Mark Glickman, The Glicko system, through quotations of its worked example"),
    )
    period = "month"
    history = HistoryTraits(shown=tidy, is_compared=True)
    player_fields = (RD, ELAPSED_PERIODS)
    figures = ("rd_after",)
    options = GLICKO_OPTIONS

    def rule(self, setup: Setup, *, by_game: bool = False) -> GlickoRule:
        return GlickoRule(setup.options)


class Glicko2(GlickoFamily):
    id = "glicko2"
    name = phrase("Glicko-2")
    summary = phrase("Glicko with a volatility, over one rating period.")
    standing = "verified"
    editions = (
        Edition(
            label="2022-03-22", summary=phrase("The text of March 2022, with the Illinois method.")
        ),
    )
    sources = (phrase("Mark Glickman, Example of the Glicko-2 system, 22 March 2022"),)
    period = "month"
    history = HistoryTraits(shown=tidy, is_compared=True)
    player_fields = (RD, VOLATILITY.but(common=True), ELAPSED_PERIODS)
    figures = ("rd_after", "volatility_after")
    options = (TAU, RD_MIN, RD_MAX, *_STARTS)

    def rule(self, setup: Setup, *, by_game: bool = False) -> Glicko2Rule:
        return Glicko2Rule(setup.options)
