"""Lichess's variant of Glicko-2, with the constants of scalachess and lila as of August 2026."""

import datetime as dt
from collections.abc import Sequence
from math import hypot, sqrt
from typing import NamedTuple

from chessrate.core import notices
from chessrate.core.errors import refuse
from chessrate.core.event import Entry
from chessrate.core.fields import COLOR, COLOR_ADVANTAGE, DATE, PLAYER_COLOR, Field, Route
from chessrate.core.model import Figures, Game, Player, Terms
from chessrate.core.numbers import clamp, precise, show, signed, tidy
from chessrate.core.plays import Play, or_else, sift, white_edge
from chessrate.core.working import Notice, Working
from chessrate.systems.base import Edition, Outcome, Rules, headline, pairing_color
from chessrate.systems.glicko import common
from chessrate.systems.glicko.common import Belief
from chessrate.systems.glicko.volatility import SCALE, new_volatility
from chessrate.systems.sequential import Run, play_event

NEW = Belief(1500, 500)
NEW_VOLATILITY = 0.09
TAU = 0.75
LOWEST_RATING, LOWEST_RD, HIGHEST_RD, HIGHEST_VOLATILITY = 400, 45, 500, 0.1
LARGEST_CHANGE = 700
PERIODS_PER_DAY = 0.21436
PROVISIONAL_RD = 110
ADVANTAGE_FROM = dt.date(2025, 11, 17)
# The day on which two gain factors fell is unknown, so this one is our choice.
CURRENT_FROM = dt.date(2025, 12, 1)


class Pool(NamedTuple):
    advantage: float = 0
    gain: float = 1
    earlier_gain: float = 1


_STANDARD = 11.782457
POOLS = {
    "ultraBullet": Pool(_STANDARD, 1.013, 1.013),
    "bullet": Pool(_STANDARD, 1.010, 1.015),
    "blitz": Pool(_STANDARD, 1.005, 1.005),
    "rapid": Pool(_STANDARD, 1.015, 1.015),
    "classical": Pool(_STANDARD, 1.010, 1.015),
    "correspondence": Pool(_STANDARD),
    "crazyhouse": Pool(20.30966),
    **dict.fromkeys(("atomic", "antichess"), Pool(0, 1.02, 1.02)),
    **dict.fromkeys(("chess960", "kingOfTheHill", "threeCheck", "horde", "racingKings"), Pool()),
}

PERF = Field[str](
    "perf", "choice", "The rating pool.", choices=tuple(POOLS), required=True, common=True
)
ADVANTAGE = COLOR_ADVANTAGE.but(default=None, description="In place of the pool's own advantage.")
GAIN_FACTOR = Field[float](
    "gain_factor",
    "number",
    "What a gain is multiplied by, in place of the pool's own factor.",
    positive=True,
    maximum=10,
)
DAYS_INACTIVE = Field[float](
    "days_inactive",
    "number",
    "Days without a game before the first one, by which RD grows.",
    default=0,
    minimum=0,
    once=True,
)
BOT = Field[bool]("bot", "boolean", "The account is a bot.", default=False)
OPPONENT_BOT = Field[bool](
    "opponent_bot", "boolean", "The opponent is a bot.", default=False, mirrors=BOT.name
)

OLD_DATE = Notice(
    "lichess_old_date",
    "warning",
    "Lichess changed its constants on days that are not known, so a date before December 2025 is "
    "approximate.",
)
CLAMPED = Notice(
    "lichess_clamped",
    "warning",
    "A value was moved into Lichess's limits: rating from 400, RD 45 to 500, volatility to 0.1.",
)
RESET = Notice(
    "lichess_reset", "warning", "A result was out of bounds, so Lichess resets the player to 1500."
)
NOT_A_LICHESS_FIGURE = Notice(
    "lichess_expected_unofficial",
    "info",
    "Lichess publishes no expected score. This is Glicko's, with the colour advantage.",
)
NEW_BOT = Notice(
    "lichess_bot_start",
    "warning",
    "A bot without a rating was started at {rating}, but Lichess starts bots at 2000 or more. "
    "Send the bot's rating.",
    standing="estimate",
)
NO_GROWTH = Notice(
    "lichess_no_idle_growth",
    "warning",
    "The games span several days, but /tournament does not grow RD between them. /update does.",
)


def _pool(terms: Terms) -> tuple[float, float]:
    """White's advantage and the gain factor."""
    pool = POOLS[PERF.value(terms.options)]
    advantage = pool.advantage if terms.date >= ADVANTAGE_FROM else 0
    gain = pool.gain if terms.date >= CURRENT_FROM else pool.earlier_gain
    stated = ADVANTAGE.get(terms.options)
    return advantage if stated is None else stated, GAIN_FACTOR.get(terms.options) or gain


def _clamped(belief: Belief) -> Belief:
    return Belief(max(LOWEST_RATING, belief.rating), clamp(belief.rd, LOWEST_RD, HIGHEST_RD))


class _Run(Run[Belief]):
    def __init__(self, system: common.Bayesian, entry: Entry, terms: Terms) -> None:
        self.system, self.terms = system, terms
        self.player, games, self.log = entry
        self.sent = common.own_belief(self.player, self.log, NEW)
        if self.player.rating is None and BOT.value(self.player.facts):
            self.log.note(NEW_BOT, rating=NEW.rating)
        volatility = common.volatility_of(self.player, NEW_VOLATILITY, self.log)
        self.state, self.volatility = _clamped(self.sent), min(volatility, HIGHEST_VOLATILITY)
        if (self.state, self.volatility) != (self.sent, volatility):
            self.log.note(CLAMPED)
        self.start = self.state.rating
        self.rest(DAYS_INACTIVE.value(self.player.facts))
        self.rows, self.plays = sift(games, or_else(NEW.rating))
        self.advantage, self.gain = _pool(terms)
        self.expected = 0.0
        self.solved = True
        if self.plays and self.log.explain:
            common.explain_constants(1 / SCALE, self.log)
            text = (
                f"In E, White counts {show(self.advantage)} higher. Then a gain is multiplied by "
                f"{self.gain}, a change against a bot is halved, and the site's limits apply."
            )
            self.log.step("pool", self.gain, text)

    def rest(self, days: float) -> None:
        if days <= 0:
            return
        rating, rd = self.state
        growth = SCALE * self.volatility * sqrt(days * PERIODS_PER_DAY)
        self.state = _clamped(Belief(rating, hypot(rd, growth)))
        formula = f"sqrt({show(rd)}^2 + {show(growth)}^2), 500 at most"
        text = f"After {show(days)} idle days RD is {formula}: {show(self.state.rd)}."
        self.log.step("idle_growth", self.state.rd, text)

    def play(self, play: Play, opponent: Belief) -> None:
        own, log, facts = self.state, self.log, play.game.facts
        edge = white_edge(COLOR.get(facts), self.advantage, log)
        # Lichess skips the paper's step 6, so the volatility does not widen RD here.
        (rating, rd), evidence = common.rate_game(own, play, opponent, 1 / SCALE, log, edge)
        volatility = new_volatility(self.volatility, own.rd, evidence, TAU)
        if volatility is None:
            self.solved, volatility = False, self.volatility
        plain = rating - own.rating
        change = plain * (self.gain if plain > 0 else 1)
        halved = OPPONENT_BOT.value(facts) and not BOT.value(self.player.facts)
        if halved:
            change, rd, volatility = (
                change / 2,
                (rd + own.rd) / 2,
                (volatility + self.volatility) / 2,
            )
        rating = own.rating + clamp(change, -LARGEST_CHANGE, LARGEST_CHANGE)
        if not (0 < rating < 4000 and 0 < rd < 1000 and 0 < volatility < 0.2):
            log.note(RESET)
            (rating, rd), volatility = NEW, NEW_VOLATILITY
        self.state, self.volatility = (
            _clamped(Belief(rating, rd)),
            min(volatility, HIGHEST_VOLATILITY),
        )
        self.expected += evidence.expected
        play.row["change"] = tidy(self.state.rating - own.rating)
        if opponent.rating != play.rating:
            play.row["opponent_rating_used"] = tidy(opponent.rating)
        if log.explain and play.row["change"] != tidy(plain):
            text = (
                f"{'Halved and adjusted' if halved else 'Adjusted'}: {signed(play.row['change'])}."
            )
            log.step("adjusted_change", play.row["change"], text)

    def outcome(self) -> Outcome:
        player, log, start = self.player, self.log, self.start
        rating, rd = tidy(self.state.rating), precise(self.state.rd)
        volatility = precise(self.volatility) if self.solved else None
        if volatility is None:
            log.note(notices.NOT_CONVERGED, figure="the volatility")
        log.step("new_rating", int(rating), f"Lichess keeps {rating} and shows {int(rating)}.")
        figures = headline(
            player.rating, int(rating), rating - start, self.plays, self.expected, start
        )
        figures |= {
            "change": int(rating) - int(start),
            "rating_after_exact": rating,
            "rd_after": rd,
            "volatility_after": volatility,
            "provisional": rd >= PROVISIONAL_RD,
            **self.system.measure_as_sent(self.plays, player, self.terms, log),
        }
        return Outcome(figures, self.rows, {"rating": rating, "rd": rd, "volatility": volatility})


class Lichess(common.Bayesian):
    id = "lichess"
    name = "Lichess"
    summary = "The site's own variant of Glicko-2, game by game, with pools and colour advantage."
    standing = "specified"
    editions = (
        Edition("earlier", None, "No colour advantage, and the earlier gain factors."),
        Edition(
            str(ADVANTAGE_FROM), ADVANTAGE_FROM, "White's advantage enters the expected score."
        ),
        Edition(str(CURRENT_FROM), CURRENT_FROM, "Bullet and classical have a lower gain factor."),
    )
    sources = ("The source code of lichess-org/scalachess and lichess-org/lila",)
    player_fields = (
        common.RD.but(default=NEW.rd),
        common.VOLATILITY.but(default=NEW_VOLATILITY),
        DAYS_INACTIVE,
        BOT,
        PLAYER_COLOR,
    )
    game_fields = (
        common.OPPONENT_RD.but(default=NEW.rd),
        COLOR.but(common=True),
        DATE,
        OPPONENT_BOT,
    )
    site = "lichess"
    options = (PERF, ADVANTAGE, GAIN_FACTOR)

    def rules(self, terms: Terms, route: Route, log: Working) -> Rules:
        if route != "performance" and PERF.name not in terms.options:
            message = f"lichess needs options.perf, one of: {', '.join(POOLS)}."
            raise refuse("/options/perf", "required", message)
        if terms.date < CURRENT_FROM:
            log.note(OLD_DATE)
        return Rules(
            self.editions[(terms.date >= CURRENT_FROM) + (terms.date >= ADVANTAGE_FROM)].id,
            self.standing,
        )

    def expected(self, player: Player, opponent: Player, terms: Terms, log: Working) -> Figures:
        log.note(NOT_A_LICHESS_FIGURE)
        own, other = (_Run(self, Entry(one, [], log), terms) for one in (player, opponent))
        edge = white_edge(pairing_color(player, opponent), own.advantage, log)
        return common.predict(own.state, other.state, log, edge)

    def stakes(
        self, player: Player, opponent: Player, terms: Terms, log: Working
    ) -> Figures | None:
        rating, rd = _Run(self, Entry(opponent, [], log.aside()), terms).state
        return super().stakes(player, Player(rating, {**opponent.facts, "rd": rd}), terms, log)

    def update(self, player: Player, games: Sequence[Game], terms: Terms, log: Working) -> Outcome:
        run = _Run(self, Entry(player, list(games), log), terms)
        latest = None
        for play in run.plays:
            if day := DATE.get(play.game.facts):
                run.rest((day - (latest or day)).days)
                latest = max(day, latest or day)
            sent = common.opponent_belief(play.game, log, NEW)
            if play.game.opponent_rating is None and OPPONENT_BOT.value(play.game.facts):
                log.note(NEW_BOT, rating=NEW.rating)
            if _clamped(sent) != sent:
                log.note(CLAMPED)
            run.play(play, _clamped(sent))
        return run.outcome()

    def tournament(self, entries: Sequence[Entry], terms: Terms, log: Working) -> list[Outcome]:
        runs = [_Run(self, entry, terms) for entry in entries]
        if len({DATE.get(play.game.facts) for run in runs for play in run.plays} - {None}) > 1:
            log.note(NO_GROWTH)
        return play_event(runs)
