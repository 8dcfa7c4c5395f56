"""Systems whose arithmetic is a rule on small typed state.

A history runs the rule bare. /update and /tournament run the same rule with a recorder.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import inf
from typing import Any, Generic, Literal, TypeVar, cast

from chessrate.core.edition import Setup
from chessrate.core.event import Entry
from chessrate.core.fields import ROUTE_NAMES, START_IN_HISTORY, Facts
from chessrate.core.figures import Figures, OwnFigures
from chessrate.core.lines import GameLine, exclude_all, or_else, sift
from chessrate.core.model import Game, Player
from chessrate.core.numbers import tidy
from chessrate.core.working import Notice, Working
from chessrate.systems.base import Outcome, System, headline

INITIAL_RATING = START_IN_HISTORY.but(routes=ROUTE_NAMES)
UNRATED_PLAYER = Notice(
    "unrated_player",
    "info",
    "A player without a rating gets none, and their games do not count. To start such players at "
    "1500, say, set `initial_rating`.",
)


class Recorder:
    """Takes down one player's rows and figures while a rule runs."""

    __slots__ = ("change", "counted", "expected", "figures", "line", "lines", "start")
    line: GameLine
    """The row of the game that is being played."""

    def __init__(self, games: Sequence[Game], start: float, stand_in: float | None) -> None:
        self.lines, self.counted = sift(games, or_else(stand_in))
        self.start, self.expected, self.change = start, 0.0, 0.0
        self.figures: OwnFigures = {}

    def game(self, opponent: float, expected: float, change: float) -> None:
        line = self.line
        line.expected, line.change = tidy(expected), tidy(change)
        if opponent != line.rating:
            line.used = tidy(opponent)
        self.expected += expected
        self.change += change


@dataclass(slots=True)
class State:
    """What a rule keeps of one player."""

    rating: float
    working: Working
    recorder: Recorder | None = field(default=None, kw_only=True)
    tick: int | None = field(default=None, kw_only=True)
    peak: float = field(default=-inf, kw_only=True)
    """These two are a driver's: up to when the player has rested, and the highest rating."""


S = TypeVar("S", bound=State)


class Rule(ABC, Generic[S]):
    """Built once for an edition and its options. Of the date it reads the year at most."""

    new_rating: float | None
    """Where a player without a rating starts. None leaves them unrated."""
    is_sequential = True
    """Each game moves the ratings at once. Otherwise they move when the period is closed."""
    ends_periods = False
    """`play` leaves the states as `close` would, so that call can be saved."""
    idles_by: Literal["periods", "days"] | None = None
    """In what a deviation grows while a player does not play."""
    grows_in_play = False
    """A period with games widens the deviation by itself, so it is no idle one."""

    @abstractmethod
    def enter(self, player: Player, working: Working) -> S:
        """The state of a record, for a player who has a rating or can start at `new_rating`."""

    @abstractmethod
    def opponent(self, game: Game, working: Working) -> S:
        """The state of an opponent who is known only from a game's fields."""

    def open(self, state: S, recorder: Recorder) -> None:
        """Have the state's games recorded from here on."""
        state.recorder = recorder

    def rest(self, state: S, idle: float) -> None:
        """Let so many of `idles_by` pass."""

    @abstractmethod
    def expect(self, one: S, other: S, color: str | None) -> float:
        """The first player's expected score. `color` is theirs."""

    @abstractmethod
    def play(self, one: S, other: S, score: float, theirs: float, color: str | None) -> float:
        """Rate a game for both sides. Returns what `expect` gave before it."""

    @abstractmethod
    def close(self, state: S) -> None:
        """End a period, and round the state as a record holds it."""

    @abstractmethod
    def leave(self, state: S) -> Facts:
        """The fields of the player's record."""


class RuledSystem(System):
    @abstractmethod
    def rule(self, setup: Setup, *, by_game: bool = False) -> Rule[Any]:
        """`by_game` says that every game will be a period of its own."""

    def update(
        self, player: Player, games: Sequence[Game], setup: Setup, working: Working
    ) -> Outcome:
        run = _Run(self.rule(setup), player, games, working)
        if state := run.state:
            rule = run.rule
            for line in run.recorder.counted:
                run.arrive(line)
                other = rule.opponent(line.game, working)
                rule.play(state, other, line.score, 1 - line.score, line.game.color)
        return self._outcome(run, setup)

    def tournament(self, entries: Sequence[Entry], setup: Setup, working: Working) -> list[Outcome]:
        rule = self.rule(setup)
        runs = [_Run(rule, *entry) for entry in entries]
        sides: dict[int, list[tuple[_Run, GameLine]]] = {}
        for run in runs:
            for line in run.recorder.counted if run.state else ():
                sides.setdefault(line.game.turn, []).append((run, line))
        for turn in sorted(sides):
            (one, line), (other, theirs) = sides[turn]
            one.arrive(line)
            other.arrive(theirs)
            rule.play(one.state, other.state, line.score, theirs.score, line.game.color)
        return [self._outcome(run, setup) for run in runs]

    def _outcome(self, run: "_Run", setup: Setup) -> Outcome:
        rule, state, recorder, player = run.rule, run.state, run.recorder, run.player
        after: Facts = {}
        if state is None:
            run.working.note(UNRATED_PLAYER)
            exclude_all(recorder.counted, "unrated_player")
            figures = headline(None, None, None, [], None)
            figures["k"] = None
        else:
            rule.close(state)
            start, after, keeps_more = (
                recorder.start,
                rule.leave(state),
                "rating_after_exact" in self.figures,
            )
            shown = self.history.shown(state.rating) if keeps_more else state.rating
            figures = headline(
                player.rating, shown, recorder.change, recorder.counted, recorder.expected, start
            )
            if keeps_more:
                figures["change"] = shown - self.history.shown(start)
                figures["rating_after_exact"] = state.rating
            figures |= cast("Figures", recorder.figures)
        measure = self.measure_if_wanted(recorder.counted, player, setup, run.working)
        return Outcome(figures, measure, recorder.lines, after)


class _Run:
    """One player's way through the games of a request."""

    __slots__ = ("day", "player", "recorder", "rule", "state", "working")

    def __init__(
        self, rule: Rule[Any], player: Player, games: Sequence[Game], working: Working
    ) -> None:
        self.rule, self.player, self.working, self.day = rule, player, working, 0
        is_rated = player.rating is not None or rule.new_rating is not None
        state = rule.enter(player, working) if is_rated else None
        self.state: Any = state
        self.recorder = Recorder(games, state.rating if state else 0, rule.new_rating)
        if is_rated:
            rule.open(self.state, self.recorder)

    def arrive(self, line: GameLine) -> None:
        self.recorder.line = line
        if self.rule.idles_by == "days" and line.game.date:
            day = line.game.date.toordinal()
            if 0 < self.day < day:
                self.rule.rest(self.state, day - self.day)
            self.day = max(day, self.day)
