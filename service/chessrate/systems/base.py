"""The shape that every rating system has."""

import datetime as dt
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple, cast

from chessrate.core import performance, steps
from chessrate.core.edition import Edition, Setup, in_force
from chessrate.core.event import Entry, mirrored
from chessrate.core.fields import EARLIER_GAMES, GAMES_PLAYED, PLAYER_COLOR, Facts, Field, RouteName
from chessrate.core.figures import ExpectedFigures, Figures, Measure, PerformanceFigures, Stakes
from chessrate.core.lines import GameLine, or_else, sift, total_score
from chessrate.core.model import Game, Player
from chessrate.core.numbers import tidy
from chessrate.core.results import Result
from chessrate.core.scale import Scale
from chessrate.core.tables import expected_hundredths
from chessrate.core.time_control import Pool
from chessrate.core.words import Phrase
from chessrate.core.working import Standing, Working
from chessrate.systems.file_traits import FileTraits
from chessrate.systems.history_traits import HistoryTraits
from chessrate.systems.title_norms import TitleNorms

Fields = tuple[Field[Any], ...]
_SETTLED_GAMES = 10
_STEPS_AFTER_THE_CHANGE = ("performance", "new_rating", "new_rating_floor")


@dataclass(slots=True)
class Outcome:
    """What a system makes of one player's games."""

    figures: Figures
    measure: Measure
    lines: list[GameLine]
    """One for each game. Without `details`, those of games that count may be left out."""
    after: Facts
    """The changes to the player's record. None removes a field."""


class Performance(NamedTuple):
    figures: PerformanceFigures
    lines: list[GameLine]


class System(ABC):
    """A calculator without state. Subclasses declare what they read and supply the arithmetic."""

    id: str
    name: Phrase
    summary: Phrase
    standing: Standing
    editions: Sequence[Edition]
    sources: tuple[Phrase, ...]
    scale: Scale
    player_fields: Fields = ()
    game_fields: Fields = ()
    options: Fields = ()
    figures: tuple[str, ...] = ()
    """The figures that it returns besides those of every system."""
    method: str | None = "exact"
    """The performance method: a general one, the system's own id, or None."""
    dated_by: Literal["start_date", "end_date"] = "end_date"
    period: Literal["game", "month", "event"] = "game"
    """What the system's owner rates in one go."""
    is_fitted: bool = False
    """It fits all games at once by iteration, so its cost is not bounded by their number."""
    files = FileTraits()
    history = HistoryTraits()
    title_norms: TitleNorms | None = None
    has_stakes: bool = True
    whole_event_days: int = 0
    """An event of up to so many days is rated in the month in which it ends."""

    def edition_on(self, day: dt.date, start: dt.date | None, options: Facts) -> Edition:
        return in_force(self.editions, day)

    def nearest_edition(self, day: dt.date, options: Facts) -> Edition:
        """The first edition for a day before it, where only the scale is wanted."""
        return self.edition_on(max(day, self.editions[0].start or day), None, options)

    def prepare(self, setup: Setup, route: RouteName, working: Working) -> Standing:
        """Refuse options that contradict each other, and note what holds for all players."""
        return self.standing

    def variant(self, edition: Edition) -> "System":
        """The calculator for this edition, where one changes the whole method."""
        return self

    def has_periods(self, setup: Setup) -> bool:
        """Whether all the games of a request are rated from the ratings before the first."""
        return self.period != "game"

    def pool(self, options: Facts) -> Pool | None:
        """The games that it rates, if not all."""
        return None

    def scale_under(self, edition: Any, options: Facts) -> Scale:
        return self.scale

    def is_on_scale(self, player: Facts) -> bool:
        """False for a rating that the system converts first, to which the floor does not apply."""
        return True

    @abstractmethod
    def expected(
        self, player: Player, opponent: Player, setup: Setup, working: Working
    ) -> ExpectedFigures:
        """`expected_score`, null if the system cannot say, and any figures of its own."""

    @abstractmethod
    def update(
        self, player: Player, games: Sequence[Game], setup: Setup, working: Working
    ) -> Outcome:
        """Rate one player against the opponents' ratings as sent."""

    def tournament(
        self, entries: Sequence[Entry], setup: Setup, working: Working
    ) -> Iterable[Outcome]:
        """Rate a whole event. This default suits a system with one pass."""
        # Lazily, so that each player is written up while still in the processor's cache.
        return (self.update(entry.player, entry.games, setup, entry.working) for entry in entries)

    def measure(
        self, counted: Sequence[GameLine], player: Player, setup: Setup, working: Working
    ) -> Measure:
        """The performance figures. A system with a method of its own overrides this."""
        return performance.measured("exact", performance.exact, counted, working)

    def measure_if_wanted(
        self, counted: Sequence[GameLine], player: Player, setup: Setup, working: Working
    ) -> Measure:
        if not setup.measures:
            return {"performance": None, "performance_method": None}
        return self.measure(counted, player, setup, working)

    def performance(
        self, player: Player, games: Sequence[Game], setup: Setup, working: Working
    ) -> Performance:
        lines, counted = sift(games, or_else(performance.UNRATED_RATING.get(setup.options)))
        return Performance(
            performance.with_totals(self.measure(counted, player, setup, working), counted), lines
        )

    def stakes(
        self, player: Player, opponent: Player, setup: Setup, working: Working
    ) -> Stakes | None:
        """The unrounded change for each result, found by rating that one game."""
        if not self.has_stakes:
            return None
        facts, color = mirrored(opponent, self.mirrors), pairing_color(player, opponent)
        stakes = {}
        for result in self.possible_results(setup):
            trial = Working(working.pointer, explain=working.explain)
            game = Game(result, opponent.rating, facts, color=color)
            figures = self.update(player, [game], setup, trial).figures
            if figures["change_exact"] is None:
                return None
            stakes[result] = figures["change_exact"]
            _keep_what_explains_stakes(trial, working, result)
        return cast("Stakes", stakes)

    def possible_results(self, setup: Setup) -> tuple[Result, ...]:
        return "win", "draw", "loss"

    def group_of(self, game: Game, setup: Setup) -> Hashable | None:
        """What games share between which points can move without changing the new rating.

        None where it matters what is scored in this very game.
        """
        return None if not self.has_periods(setup) else ()

    def rescaled(self, record: Facts, lift: Callable[[float], float]) -> Facts:
        """The changes to a record on the day of a change of scale."""
        changes: dict[str, Any] = {
            name: lift(record[name]) for name in self.history.ratings_on_scale if record.get(name)
        }
        if stored := EARLIER_GAMES.get(record):
            changes[EARLIER_GAMES.name] = [
                {**game, "opponent_rating": lift(game["opponent_rating"])}
                if game.get("opponent_rating")
                else game
                for game in stored
            ]
        return changes

    def is_provisional(self, record: Facts) -> bool:
        """Whether the rating rests on little, by the system's own measure if it has one."""
        return (GAMES_PLAYED.get(record) or _SETTLED_GAMES) < _SETTLED_GAMES

    @cached_property
    def mirrors(self) -> dict[str, str]:
        return {field.name: field.mirrors for field in self.game_fields if field.mirrors}


def _keep_what_explains_stakes(trial: Working, working: Working, result: Result) -> None:
    for notice, params in trial.notes.values():
        if notice.level == "assumption" or notice.standing != "verified":
            working.note(notice, **params)
    for step in trial.steps:
        if step.template.code not in _STEPS_AFTER_THE_CHANGE:
            working.steps.append(step._replace(result=result))


def pairing_color(player: Player, opponent: Player) -> str | None:
    """The player's colour on /expected, which either side may state."""
    theirs = PLAYER_COLOR.get(opponent.facts)
    return PLAYER_COLOR.get(player.facts) or {"white": "black", "black": "white"}.get(theirs or "")


def headline(
    before: float | None,
    after: float | None,
    exact: float | None,
    counted: Sequence[GameLine],
    expected: float | None,
    start: float | None = None,
) -> Figures:
    """The figures that every system gives. `start` stands in for a missing rating."""
    base = before if start is None else start
    figures: Figures = {
        "rating_before": before,
        "rating_after": after,
        "change": None if after is None or base is None else tidy(after - base),
        "change_exact": None if exact is None else tidy(exact),
        "score": total_score(counted),
        "expected_score": None if expected is None else tidy(expected),
        "games_counted": len(counted),
    }
    if before is None and start is not None:
        figures["initial_rating"] = tidy(start)
    return figures


def brief(before: float | None, after: float | None) -> Figures:
    """What a calculation without `details` may give in place of its headline."""
    change = None if after is None or before is None else tidy(after - before)
    return {"rating_after": after, "change": change}  # type: ignore[typeddict-item]


def counted_on(player: Player, field: Field[int], more: int, *, is_new: bool = False) -> Facts:
    """A count in the player's record, raised. One that was unknown stays unknown."""
    known = field.get(player.facts)
    if known is None and not is_new:
        return {}
    return {field.name: (known or 0) + more}


def expected_by_table(
    player: Player, opponent: Player, table: Sequence[int], working: Working
) -> ExpectedFigures:
    """For a system that reads its table at the whole gap, with no cap."""
    if player.rating is None or opponent.rating is None:
        return {"expected_score": None}
    gap = player.rating - opponent.rating
    expected = expected_hundredths(gap, table) / 100
    working.step(steps.TABLE_EXPECTATION, expected, gap=gap)
    return {"expected_score": expected}
