"""Chess.com, which says that it uses Glicko and publishes none of its parameters."""

from collections.abc import Sequence

from chessrate.core.curves import Q
from chessrate.core.errors import refuse
from chessrate.core.event import Entry
from chessrate.core.fields import Route
from chessrate.core.model import Figures, Game, Player, Terms
from chessrate.core.numbers import half_up, precise, show, tidy
from chessrate.core.plays import Play, is_rateable, or_else, sift
from chessrate.core.working import Notice, Working
from chessrate.systems.base import Edition, Outcome, Rules, headline
from chessrate.systems.glicko import common
from chessrate.systems.glicko.common import NEW_RATING, RD_MIN, Belief
from chessrate.systems.glicko.periods import GLICKO_RD_MAX, C, glicko_start
from chessrate.systems.sequential import Run, play_event

RD = common.RD.but(default=None, required=True)
OPPONENT_RD = common.OPPONENT_RD.but(default=None, required=True)

UNPUBLISHED = Notice(
    "chesscom_unpublished",
    "warning",
    "This is an estimate: plain Glicko, game by game. Chess.com does not publish its parameters, "
    "and its own changes can differ by several points.",
)


def _require_rd(present: bool, pointer: str) -> None:
    if not present:
        message = "chesscom needs both deviations. Chess.com's public API gives each player's rd."
        raise refuse(pointer, "required", message)


def _start(player: Player, terms: Terms, log: Working) -> Belief:
    _require_rd(RD.name in player.facts, f"{log.pointer}/{RD.name}")
    return glicko_start(player, terms.options, log)


class _Run(Run[Belief]):
    def __init__(self, system: common.Bayesian, entry: Entry, terms: Terms) -> None:
        self.system, self.terms = system, terms
        self.player, games, self.log = entry
        self.state = self.start = _start(self.player, terms, self.log)
        self.rows, self.plays = sift(games, or_else(NEW_RATING))
        self.expected = 0.0
        if self.plays and self.log.explain:
            common.explain_constants(Q, self.log)

    def play(self, play: Play, opponent: Belief) -> None:
        (rating, rd), evidence = common.rate_game(self.state, play, opponent, Q, self.log)
        self.state = Belief(rating, max(rd, RD_MIN.get(self.terms.options) or 0))
        self.expected += evidence.expected
        if opponent.rating != play.rating:
            play.row["opponent_rating_used"] = tidy(opponent.rating)

    def outcome(self) -> Outcome:
        (rating, rd), start = self.state, self.start.rating
        shown = half_up(rating)
        self.log.step("new_rating", shown, f"The new rating is {show(rating)}, shown as {shown}.")
        figures = headline(
            self.player.rating, shown, rating - start, self.plays, self.expected, start
        )
        figures |= {
            "change": shown - half_up(start),
            "rating_after_exact": tidy(rating),
            "rd_after": precise(rd),
            **self.system.measure_as_sent(self.plays, self.player, self.terms, self.log),
        }
        return Outcome(figures, self.rows, {"rating": tidy(rating), RD.name: precise(rd)})


class ChessCom(common.Bayesian):
    id = "chesscom"
    name = "Chess.com"
    summary = "Plain Glicko game by game, as an estimate of the site's unpublished variant."
    standing = "estimate"
    editions = (Edition("undated", None, "Glicko, one game at a time."),)
    sources = ("Chess.com, Chess Ratings - How They Work, 2007",)
    player_fields = (RD, common.ELAPSED_PERIODS)
    game_fields = (OPPONENT_RD,)
    options = (C, RD_MIN, GLICKO_RD_MAX)

    def rules(self, terms: Terms, route: Route, log: Working) -> Rules:
        common.check_rd_limits(terms.options, common.NEW_RD)
        log.note(UNPUBLISHED)
        return super().rules(terms, route, log)

    def expected(self, player: Player, opponent: Player, terms: Terms, log: Working) -> Figures:
        own, other = _start(player, terms, log), _start(opponent, terms, log.about("/opponent"))
        return common.predict(own, other, log)

    def update(self, player: Player, games: Sequence[Game], terms: Terms, log: Working) -> Outcome:
        run = _Run(self, Entry(player, list(games), log), terms)
        for at, game in enumerate(games):
            present = OPPONENT_RD.name in game.facts or not is_rateable(game)
            _require_rd(present, f"/games/{at}/{OPPONENT_RD.name}")
        for play in run.plays:
            run.play(play, common.opponent_belief(play.game, log))
        return run.outcome()

    def tournament(self, entries: Sequence[Entry], terms: Terms, log: Working) -> list[Outcome]:
        return play_event([_Run(self, entry, terms) for entry in entries])
