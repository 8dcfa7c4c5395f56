"""Lichess's variant of Glicko-2."""

from dataclasses import dataclass
from math import hypot, sqrt

from chessrate.core.edition import Setup
from chessrate.core.errors import refuse
from chessrate.core.fields import (
    COLOR,
    COLOR_ADVANTAGE,
    DATE,
    PLAYER_COLOR,
    Facts,
    Field,
    RouteName,
)
from chessrate.core.figures import ExpectedFigures
from chessrate.core.lines import white_edge
from chessrate.core.model import Game, Player
from chessrate.core.numbers import clamp, millionths, precise, tidy
from chessrate.core.time_control import Pool
from chessrate.core.words import Terms, phrase
from chessrate.core.working import Notice, Standing, StepTemplate, Working
from chessrate.systems.base import pairing_color
from chessrate.systems.file_traits import FileTraits
from chessrate.systems.glicko.arithmetic import CONSTANTS, Belief, expectation, predict, rate_game
from chessrate.systems.glicko.common import ESTABLISHED_RD, OPPONENT_RD, RD, Bayesian, Priors
from chessrate.systems.glicko.lichess_editions import EDITIONS, POOL_LABELS, POOLS, LichessEdition
from chessrate.systems.glicko.volatility import SCALE, VOLATILITY, new_volatility, volatility_of
from chessrate.systems.history_traits import HistoryTraits
from chessrate.systems.rule import INITIAL_RATING, Recorder, Rule

_UNIT = 1 / SCALE
# Ours: it came closest to the changes that the site gave in real games.
_ESTABLISHED_RD = 60

# Seconds at the start, plus 40 increments.
_CLOCKS = {
    "ultraBullet": Pool((), 0, 29, moves=40),
    "bullet": Pool(("bullet",), 30, 179, moves=40),
    "blitz": Pool(("blitz",), 180, 479, moves=40),
    "rapid": Pool(("rapid",), 480, 1499, moves=40),
    "classical": Pool(("standard",), 1500, 21599, moves=40),
    "correspondence": Pool((), 21600, moves=40),
}

PERF = Field[str](
    "perf",
    "choice",
    phrase("The rating pool."),
    label=phrase("Pool"),
    choices=POOLS,
    choice_labels=POOL_LABELS,
    required=True,
    common=True,
)
ADVANTAGE = COLOR_ADVANTAGE.but(
    default=None, description=phrase("In place of the pool's own advantage.")
)
GAIN_FACTOR = Field[float](
    "gain_factor",
    "number",
    phrase("What a gain is multiplied by, in place of the pool's own factor."),
    label=phrase("Gain factor"),
    positive=True,
    maximum=10,
)
DAYS_INACTIVE = Field[float](
    "days_inactive",
    "number",
    phrase("Days without a game before the first one, by which RD grows."),
    label=phrase("Days without a game"),
    default=0,
    minimum=0,
    once=True,
)
BOT = Field[bool](
    "bot", "boolean", phrase("The account is a bot."), label=phrase("Bot account"), default=False
)
OPPONENT_BOT = Field[bool](
    "opponent_bot",
    "boolean",
    phrase("The opponent is a bot."),
    label=phrase("Opponent is a bot"),
    default=False,
    mirrors=BOT.name,
)

CLAMPED = Notice(
    "lichess_clamped",
    "warning",
    "A rating, deviation or volatility was outside Lichess's limits, and was moved into them.",
)
RESET = Notice(
    "lichess_reset",
    "warning",
    "A result was out of bounds, so Lichess resets the player to {rating}.",
)
NOT_A_LICHESS_FIGURE = Notice(
    "lichess_expected_unofficial",
    "info",
    "Lichess publishes no expected score. This is Glicko's, with the colour advantage.",
)
_POOL = StepTemplate(
    "pool",
    "In E, White counts {advantage} higher. Then a gain is multiplied by {value}, a change "
    "against a bot is halved, and the site's limits apply.",
)
_IDLE = StepTemplate(
    "idle_growth",
    "Idle days: {days}. RD grows to sqrt({rd}^2 + {growth}^2), and {highest} at most: {value}.",
)
_ADJUSTED = StepTemplate("adjusted_change", "Adjusted, the change is {value:+}.")
_HALVED = StepTemplate("adjusted_change", "Halved and adjusted, the change is {value:+}.")
_NEW_RATING = StepTemplate("new_rating", "Lichess keeps {exact} and shows {value}.")


@dataclass(slots=True)
class Account(Belief):
    is_bot: bool = False


class LichessRule(Rule[Account]):
    idles_by = "days"

    def __init__(self, setup: Setup[LichessEdition]) -> None:
        edition, options, pool = setup.edition, setup.options, PERF.value(setup.options)
        self.priors = Priors(edition.new_rating, edition.new_rd, _ESTABLISHED_RD).under(options)
        self.edition, self.new_rating = edition, self.priors.new_rating
        self.starts_bots = INITIAL_RATING.name in options
        self.advantage = options.get(ADVANTAGE.name, edition.advantages.get(pool, 0))
        self.gain = GAIN_FACTOR.get(options) or edition.gain_factors.get(pool, 1)

    def enter(self, player: Player, working: Working) -> Account:
        rating, rd = self.priors.of_player(player, working)
        volatility = volatility_of(player, self.edition.new_volatility, working)
        state = Account(rating, working, rd, volatility, is_bot=BOT.value(player.facts))
        self._admit(state, player.rating, f"{working.pointer}/rating")
        if days := DAYS_INACTIVE.value(player.facts):
            self.rest(state, days)
        return state

    def opponent(self, game: Game, working: Working) -> Account:
        rating, rd = self.priors.of_opponent(game, working)
        state = Account(rating, working, rd, is_bot=OPPONENT_BOT.value(game.facts), is_given=True)
        self._admit(state, game.opponent_rating, "/games")
        return state

    def _admit(self, state: Account, sent: float | None, pointer: str) -> None:
        if sent is None and state.is_bot and not self.starts_bots:
            message = phrase(
                "Lichess starts a bot at {lowest} or more, and not like others. Send the bot's "
                "rating.",
                lowest=self.edition.lowest_bot_start,
            )
            raise refuse(pointer, "required", message)
        before = state.rating, state.rd, state.volatility
        self._hold(state, *before)
        if (state.rating, state.rd, state.volatility) != before:
            state.working.note(CLAMPED)

    def _hold(self, state: Account, rating: float, rd: float, volatility: float) -> None:
        edition = self.edition
        state.rating = rating if rating > edition.lowest_rating else edition.lowest_rating
        state.rd = clamp(rd, edition.lowest_rd, edition.highest_rd)
        highest = edition.highest_volatility
        state.volatility = volatility if volatility < highest else highest

    def open(self, state: Account, recorder: Recorder) -> None:
        state.recorder = recorder
        if recorder.counted:
            state.working.step(CONSTANTS, _UNIT, q=_UNIT)
            state.working.step(_POOL, self.gain, advantage=self.advantage)

    def rest(self, state: Account, idle: float) -> None:
        rd, highest = state.rd, self.edition.highest_rd
        growth = SCALE * state.volatility * sqrt(idle * self.edition.periods_per_day)
        grown = hypot(rd, growth)
        state.rd = grown if grown < highest else highest
        if state.working.explain:
            state.working.step(_IDLE, state.rd, days=idle, rd=rd, growth=growth, highest=highest)

    def expect(self, one: Account, other: Account, color: str | None) -> float:
        edge = white_edge(color, self.advantage, one.working)
        return expectation(one.rating + edge - other.rating, one.rd, other.rd)

    def play(
        self, one: Account, other: Account, score: float, theirs: float, color: str | None
    ) -> float:
        edge, rating, rd = white_edge(color, self.advantage, one.working), one.rating, one.rd
        if color is None:
            white_edge(color, self.advantage, other.working)
        expected = expectation(rating + edge - other.rating, rd, other.rd)
        self._move(one, other.rating, other.rd, score, edge, other)
        if not other.is_given:
            self._move(other, rating, rd, theirs, -edge, one)
        return expected

    def _move(
        self,
        own: Account,
        opponent: float,
        opponent_rd: float,
        score: float,
        edge: float,
        other: Account,
    ) -> None:
        edition, before = self.edition, own.rating
        # Lichess skips the paper's step 6, so the volatility does not widen RD here.
        chance, plain, rd = rate_game(own, opponent, opponent_rd, score, _UNIT, edge)
        volatility = new_volatility(own, edition.tau)
        change = plain * self.gain if plain > 0.0 else plain
        if is_halved := other.is_bot and not own.is_bot:
            change, rd, volatility = (
                change / 2,
                (rd + own.rd) / 2,
                (volatility + own.volatility) / 2,
            )
        rating = before + clamp(change, -edition.largest_change, edition.largest_change)
        if not (
            0 < rating < edition.reset_rating
            and rd < edition.reset_rd
            and volatility < edition.reset_volatility
        ):
            own.working.note(RESET, rating=edition.new_rating)
            rating, rd, volatility = edition.new_rating, edition.new_rd, edition.new_volatility
        self._hold(own, rating, rd, volatility)
        if recorder := own.recorder:
            recorder.game(opponent, chance, own.rating - before)
            if own.working.explain and recorder.line.change != tidy(plain):
                own.working.step(
                    _HALVED if is_halved else _ADJUSTED,
                    recorder.line.change,
                    game=recorder.line.game,
                )

    def close(self, state: Account) -> None:
        state.rating, state.rd = millionths(state.rating), precise(state.rd)
        state.volatility = precise(state.volatility)
        if state.recorder:
            state.working.step(_NEW_RATING, int(state.rating), exact=state.rating)
            state.recorder.figures = {
                "rd_after": state.rd,
                "volatility_after": state.volatility,
                "provisional": state.rd >= self.edition.provisional_rd,
            }

    def leave(self, state: Account) -> Facts:
        return {"rating": state.rating, RD.name: state.rd, VOLATILITY.name: state.volatility}


class Lichess(Bayesian):
    id = "lichess"
    name = phrase("Lichess")
    summary = phrase(
        "The site's own variant of Glicko-2, game by game, with pools and colour advantage."
    )
    standing = "specified"
    editions = EDITIONS
    sources = (phrase("The source code of lichess-org/scalachess and lichess-org/lila"),)
    player_fields = (
        RD,
        VOLATILITY.but(default=EDITIONS[-1].new_volatility),
        DAYS_INACTIVE,
        BOT,
        PLAYER_COLOR,
    )
    game_fields = (OPPONENT_RD, COLOR.but(common=True), DATE, OPPONENT_BOT)
    figures = ("rating_after_exact", "rd_after", "volatility_after", "provisional")
    history = HistoryTraits(shown=int)
    files = FileTraits(site="lichess")
    options = (
        PERF,
        ADVANTAGE,
        GAIN_FACTOR,
        ESTABLISHED_RD.but(default=_ESTABLISHED_RD),
        INITIAL_RATING,
    )

    def pool(self, options: Facts) -> Pool:
        perf = PERF.get(options)
        return _CLOCKS.get(perf or "") or Pool(variant=perf)

    def prepare(self, setup: Setup[LichessEdition], route: RouteName, working: Working) -> Standing:
        if route != "performance" and PERF.name not in setup.options:
            message = phrase("Lichess needs `perf`, one of: {pools}.", pools=Terms(POOLS, "perf"))
            raise refuse("/options/perf", "required", message)
        return self.standing

    def expected(
        self, player: Player, opponent: Player, setup: Setup[LichessEdition], working: Working
    ) -> ExpectedFigures:
        working.note(NOT_A_LICHESS_FIGURE)
        rule = self.rule(setup)
        own, other = rule.enter(player, working), rule.enter(opponent, working.about("/opponent"))
        edge = white_edge(pairing_color(player, opponent), rule.advantage, working)
        return predict(own, other, working, edge)

    def rule(self, setup: Setup[LichessEdition], *, by_game: bool = False) -> LichessRule:
        return LichessRule(setup)
