"""Chess.com, which says that it uses Glicko and publishes none of its parameters."""

from collections.abc import Sequence

from chessrate.core.curves import Q
from chessrate.core.edition import Edition, Setup
from chessrate.core.errors import refuse
from chessrate.core.event import Entry
from chessrate.core.fields import Facts, RouteName
from chessrate.core.figures import ExpectedFigures
from chessrate.core.lines import GameLine, is_rateable, or_else, sift
from chessrate.core.model import Game, Player
from chessrate.core.numbers import half_up, precise, tidy
from chessrate.core.words import phrase
from chessrate.core.working import Notice, Standing, StepTemplate, Working
from chessrate.systems.base import Outcome, headline
from chessrate.systems.glicko import common
from chessrate.systems.glicko.common import NEW_RATING, RD_MIN, Belief
from chessrate.systems.glicko.periods import GLICKO_RD_MAX, C, glicko_rested, glicko_start
from chessrate.systems.sequential import Run, play_event

RD = common.RD.but(default=None, required=True)
OPPONENT_RD = common.OPPONENT_RD.but(default=None, required=True)

UNPUBLISHED = Notice(
    "chesscom_unpublished",
    "warning",
    "This is an estimate: plain Glicko, game by game. Chess.com does not publish its parameters, "
    "and its own changes can differ by several points.",
)
_NEW_RATING = StepTemplate("new_rating", "The new rating is {exact}, shown as {value}.")


def _require_rd(name: str, facts: Facts, pointer: str) -> None:
    if name not in facts:
        message = phrase(
            "chesscom needs both deviations. Chess.com's public API gives each player's rd."
        )
        raise refuse(f"{pointer}/{name}", "required", message)


def _start(player: Player, setup: Setup, working: Working) -> Belief:
    _require_rd(RD.name, player.facts, working.pointer)
    return glicko_start(player, setup.options, working)


class _Run(Run[Belief]):
    def __init__(self, system: common.Bayesian, entry: Entry, setup: Setup) -> None:
        self.system, self.setup = system, setup
        self.player, games, self.working = entry
        self.state = self.start = _start(self.player, setup, self.working)
        self.lines, self.counted = sift(games, or_else(NEW_RATING))
        self.expected = 0.0
        if self.counted:
            self.working.step(common.CONSTANTS, Q, q=Q)

    def play(self, line: GameLine, opponent: Belief) -> None:
        (rating, rd), evidence = common.rate_game(self.state, line, opponent, Q, self.working)
        self.state = Belief(rating, max(rd, RD_MIN.get(self.setup.options) or 0))
        self.expected += evidence.expected
        if opponent.rating != line.rating:
            line.used = tidy(opponent.rating)

    def outcome(self) -> Outcome:
        (rating, rd), start = self.state, self.start.rating
        shown = half_up(rating)
        self.working.step(_NEW_RATING, shown, exact=rating)
        figures = headline(
            self.player.rating, shown, rating - start, self.counted, self.expected, start
        )
        figures |= {
            "change": shown - half_up(start),
            "rating_after_exact": tidy(rating),
            "rd_after": precise(rd),
        }
        measure = self.system.measure_as_sent(self.counted, self.player, self.setup, self.working)
        return Outcome(figures, measure, self.lines, {"rating": tidy(rating), RD.name: precise(rd)})


class ChessCom(common.Bayesian):
    id = "chesscom"
    name = phrase("Chess.com")
    summary = phrase("Plain Glicko game by game, as an estimate of the site's unpublished variant.")
    standing = "estimate"
    editions = (
        Edition(
            label="undated", summary=phrase("Glicko, one game at a time."), caveats=(UNPUBLISHED,)
        ),
    )
    sources = (phrase("Chess.com, Chess Ratings - How They Work, 2007"),)
    player_fields = (RD, common.ELAPSED_PERIODS)
    figures = ("rating_after_exact", "rd_after")
    game_fields = (OPPONENT_RD,)
    idles_by = "periods"
    options = (C, RD_MIN, GLICKO_RD_MAX)

    def prepare(self, setup: Setup, route: RouteName, working: Working) -> Standing:
        common.check_rd_limits(setup.options, common.NEW_RD)
        return super().prepare(setup, route, working)

    def entering(self, player: Player, setup: Setup, working: Working) -> Facts:
        return {RD.name: common.own_belief(player, working).rd}

    def rested(self, player: Player, idle: int, setup: Setup) -> Facts:
        return glicko_rested(player, idle, setup.options)

    def expected(
        self, player: Player, opponent: Player, setup: Setup, working: Working
    ) -> ExpectedFigures:
        own, other = (
            _start(player, setup, working),
            _start(opponent, setup, working.about("/opponent")),
        )
        return common.predict(own, other, working)

    def update(
        self, player: Player, games: Sequence[Game], setup: Setup, working: Working
    ) -> Outcome:
        run = _Run(self, Entry(player, list(games), working), setup)
        for at, game in enumerate(games):
            if is_rateable(game):
                _require_rd(OPPONENT_RD.name, game.facts, f"/games/{at}")
        for line in run.counted:
            run.play(line, common.opponent_belief(line.game, working))
        return run.outcome()

    def tournament(self, entries: Sequence[Entry], setup: Setup, working: Working) -> list[Outcome]:
        return play_event([_Run(self, entry, setup) for entry in entries])
