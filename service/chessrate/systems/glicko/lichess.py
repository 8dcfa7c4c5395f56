"""Lichess's variant of Glicko-2."""

import datetime as dt
from collections.abc import Sequence
from math import hypot, sqrt

from chessrate.core.edition import Setup
from chessrate.core.errors import refuse
from chessrate.core.event import Entry
from chessrate.core.fields import (
    COLOR,
    COLOR_ADVANTAGE,
    DATE,
    PLAYER_COLOR,
    Facts,
    Field,
    RouteName,
)
from chessrate.core.figures import ExpectedFigures, Stakes
from chessrate.core.lines import GameLine, or_else, sift, white_edge
from chessrate.core.model import Game, Player
from chessrate.core.numbers import clamp, precise, tidy
from chessrate.core.time_control import Pool
from chessrate.core.words import phrase
from chessrate.core.working import Notice, Standing, StepTemplate, Working
from chessrate.systems.base import Outcome, headline, pairing_color
from chessrate.systems.file_traits import FileTraits
from chessrate.systems.glicko import common
from chessrate.systems.glicko.common import Belief
from chessrate.systems.glicko.lichess_editions import EDITIONS, POOLS, LichessEdition
from chessrate.systems.glicko.volatility import SCALE, new_volatility
from chessrate.systems.sequential import Run, play_event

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
    "perf", "choice", phrase("The rating pool."), choices=POOLS, required=True, common=True
)
ADVANTAGE = COLOR_ADVANTAGE.but(
    default=None, description=phrase("In place of the pool's own advantage.")
)
GAIN_FACTOR = Field[float](
    "gain_factor",
    "number",
    phrase("What a gain is multiplied by, in place of the pool's own factor."),
    positive=True,
    maximum=10,
)
DAYS_INACTIVE = Field[float](
    "days_inactive",
    "number",
    phrase("Days without a game before the first one, by which RD grows."),
    default=0,
    minimum=0,
    once=True,
)
BOT = Field[bool]("bot", "boolean", phrase("The account is a bot."), default=False)
OPPONENT_BOT = Field[bool](
    "opponent_bot", "boolean", phrase("The opponent is a bot."), default=False, mirrors=BOT.name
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
NEW_BOT = Notice(
    "lichess_bot_start",
    "warning",
    "A bot without a rating was started at {rating}, but Lichess starts bots at {lowest} or more. "
    "Give the bot's rating.",
    standing="estimate",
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


def _new(edition: LichessEdition) -> Belief:
    return Belief(edition.new_rating, edition.new_rd)


def _clamped(rating: float, rd: float, edition: LichessEdition) -> Belief:
    return Belief(
        max(edition.lowest_rating, rating), clamp(rd, edition.lowest_rd, edition.highest_rd)
    )


class _Run(Run[Belief]):
    def __init__(self, system: common.Bayesian, entry: Entry, setup: Setup[LichessEdition]) -> None:
        self.system, self.setup, self.edition = system, setup, setup.edition
        self.player, games, self.working = entry
        edition, working, options = setup.edition, entry.working, setup.options
        sent = common.own_belief(self.player, working, _new(edition))
        if self.player.rating is None and BOT.value(self.player.facts):
            working.note(NEW_BOT, rating=edition.new_rating, lowest=edition.lowest_bot_start)
        volatility = common.volatility_of(self.player, edition.new_volatility, working)
        self.state, self.volatility = (
            _clamped(*sent, edition),
            min(volatility, edition.highest_volatility),
        )
        if (self.state, self.volatility) != (sent, volatility):
            working.note(CLAMPED)
        self.start = self.state.rating
        self.rest(DAYS_INACTIVE.value(self.player.facts))
        self.lines, self.counted = sift(games, or_else(edition.new_rating))
        pool = PERF.value(options)
        self.advantage = options.get(ADVANTAGE.name, edition.advantages.get(pool, 0))
        self.gain = GAIN_FACTOR.get(options) or edition.gain_factors.get(pool, 1)
        self.expected, self.solved = 0.0, True
        self.last_day: dt.date | None = None
        if self.counted:
            working.step(common.CONSTANTS, 1 / SCALE, q=1 / SCALE)
            working.step(_POOL, self.gain, advantage=self.advantage)

    def rest(self, days: float) -> None:
        if days <= 0:
            return
        rating, rd = self.state
        growth = SCALE * self.volatility * sqrt(days * self.edition.periods_per_day)
        self.state = _clamped(rating, hypot(rd, growth), self.edition)
        self.working.step(
            _IDLE, self.state.rd, days=days, rd=rd, growth=growth, highest=self.edition.highest_rd
        )

    def arrive(self, game: Game) -> None:
        if day := game.date:
            self.rest((day - (self.last_day or day)).days)
            self.last_day = max(day, self.last_day or day)

    def play(self, line: GameLine, opponent: Belief) -> None:
        own, working, edition = self.state, self.working, self.edition
        edge = white_edge(line.game.color, self.advantage, working)
        # Lichess skips the paper's step 6, so the volatility does not widen RD here.
        (rating, rd), evidence = common.rate_game(own, line, opponent, 1 / SCALE, working, edge)
        volatility = new_volatility(
            self.volatility, own.rd, evidence.information, evidence.surplus, edition.tau
        )
        if volatility is None:
            self.solved, volatility = False, self.volatility
        plain = rating - own.rating
        change = plain * (self.gain if plain > 0 else 1)
        halved = OPPONENT_BOT.value(line.game.facts) and not BOT.value(self.player.facts)
        if halved:
            change, rd = change / 2, (rd + own.rd) / 2
            volatility = (volatility + self.volatility) / 2
        rating = own.rating + clamp(change, -edition.largest_change, edition.largest_change)
        if not (
            0 < rating < edition.reset_rating
            and 0 < rd < edition.reset_rd
            and 0 < volatility < edition.reset_volatility
        ):
            working.note(RESET, rating=edition.new_rating)
            (rating, rd), volatility = _new(edition), edition.new_volatility
        self.state = _clamped(rating, rd, edition)
        self.volatility = min(volatility, edition.highest_volatility)
        self.expected += evidence.expected
        line.change = tidy(self.state.rating - own.rating)
        if opponent.rating != line.rating:
            line.used = tidy(opponent.rating)
        if working.explain and line.change != tidy(plain):
            working.step(_HALVED if halved else _ADJUSTED, line.change)

    def outcome(self) -> Outcome:
        player, working, start = self.player, self.working, self.start
        rating, rd = tidy(self.state.rating), precise(self.state.rd)
        volatility = precise(self.volatility) if self.solved else None
        if volatility is None:
            working.note(common.UNSETTLED, figure="the volatility")
        working.step(_NEW_RATING, int(rating), exact=rating)
        figures = headline(
            player.rating, int(rating), rating - start, self.counted, self.expected, start
        )
        figures |= {
            "change": int(rating) - int(start),
            "rating_after_exact": rating,
            "rd_after": rd,
            "volatility_after": volatility,
            "provisional": rd >= self.edition.provisional_rd,
        }
        measure = self.system.measure_as_sent(self.counted, player, self.setup, working)
        return Outcome(
            figures, measure, self.lines, {"rating": rating, "rd": rd, "volatility": volatility}
        )


class Lichess(common.Bayesian):
    id = "lichess"
    name = phrase("Lichess")
    summary = phrase(
        "The site's own variant of Glicko-2, game by game, with pools and colour advantage."
    )
    standing = "specified"
    editions = EDITIONS
    sources = (phrase("The source code of lichess-org/scalachess and lichess-org/lila"),)
    player_fields = (
        common.RD.but(default=EDITIONS[-1].new_rd),
        common.VOLATILITY.but(default=EDITIONS[-1].new_volatility),
        DAYS_INACTIVE,
        BOT,
        PLAYER_COLOR,
    )
    game_fields = (
        common.OPPONENT_RD.but(default=EDITIONS[-1].new_rd),
        COLOR.but(common=True),
        DATE,
        OPPONENT_BOT,
    )
    figures = ("rating_after_exact", "rd_after", "volatility_after", "provisional")
    files, idles_by = FileTraits(site="lichess"), "days"
    options = (PERF, ADVANTAGE, GAIN_FACTOR)

    def pool(self, options: Facts) -> Pool:
        perf = PERF.get(options)
        return _CLOCKS.get(perf or "") or Pool(variant=perf)

    def prepare(self, setup: Setup[LichessEdition], route: RouteName, working: Working) -> Standing:
        if route != "performance" and PERF.name not in setup.options:
            message = phrase("lichess needs options.perf, one of: {pools}.", pools=POOLS)
            raise refuse("/options/perf", "required", message)
        return self.standing

    def expected(
        self, player: Player, opponent: Player, setup: Setup[LichessEdition], working: Working
    ) -> ExpectedFigures:
        working.note(NOT_A_LICHESS_FIGURE)
        own, other = (_Run(self, Entry(one, [], working), setup) for one in (player, opponent))
        edge = white_edge(pairing_color(player, opponent), own.advantage, working)
        return common.predict(own.state, other.state, working, edge)

    def stakes(
        self, player: Player, opponent: Player, setup: Setup[LichessEdition], working: Working
    ) -> Stakes | None:
        rating, rd = _Run(self, Entry(opponent, [], working.aside()), setup).state
        return super().stakes(player, Player(rating, {**opponent.facts, "rd": rd}), setup, working)

    def update(
        self, player: Player, games: Sequence[Game], setup: Setup[LichessEdition], working: Working
    ) -> Outcome:
        run, edition = _Run(self, Entry(player, list(games), working), setup), setup.edition
        for line in run.counted:
            run.arrive(line.game)
            sent = common.opponent_belief(line.game, working, _new(edition))
            if line.game.opponent_rating is None and OPPONENT_BOT.value(line.game.facts):
                working.note(NEW_BOT, rating=edition.new_rating, lowest=edition.lowest_bot_start)
            if (opponent := _clamped(*sent, edition)) != sent:
                working.note(CLAMPED)
            run.play(line, opponent)
        return run.outcome()

    def tournament(
        self, entries: Sequence[Entry], setup: Setup[LichessEdition], working: Working
    ) -> list[Outcome]:
        return play_event([_Run(self, entry, setup) for entry in entries])

    def rested(self, player: Player, idle: int, setup: Setup[LichessEdition]) -> Facts:
        run = _Run(
            self,
            Entry(Player(player.rating, {**player.facts, DAYS_INACTIVE.name: idle}), [], Working()),
            setup,
        )
        return {common.RD.name: run.state.rd} if common.RD.name in player.facts else {}
