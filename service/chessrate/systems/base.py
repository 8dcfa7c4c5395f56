"""The shape that every rating system has."""

import datetime as dt
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from chessrate.core import performance
from chessrate.core.errors import refuse
from chessrate.core.event import Entry, mirrored
from chessrate.core.fields import LARGEST, PLAYER_COLOR, Facts, Field, Route
from chessrate.core.model import Figures, Game, Player, Result, Terms
from chessrate.core.numbers import tidy
from chessrate.core.plays import Play, or_else, sift, total_score
from chessrate.core.working import Standing, Working

Fields = tuple[Field[Any], ...]


class Scale(NamedTuple):
    """The ratings that a system accepts."""

    minimum: float = 1
    maximum: float = 4000
    whole: bool = True
    zero_is_unrated: bool = True
    floor: float | None = None
    """The lowest rating that the list holds. A lower one is used with a warning."""
    elo_like: bool = True
    """Its points are about Elo's, so the general performance methods and tie-breaks apply."""
    lower_is_stronger: bool = False


OPEN_SCALE = Scale(-LARGEST, LARGEST, whole=False, zero_is_unrated=False)


class Edition(NamedTuple):
    id: str
    start: dt.date | None
    summary: str


class Rules(NamedTuple):
    edition: str
    standing: Standing


class Outcome(NamedTuple):
    """What a system makes of one player's games."""

    figures: Figures
    rows: list[Figures]
    after: Facts
    """The changes to the player's record. None removes a field."""


class System(ABC):
    """A calculator without state. Subclasses declare what they read and supply the arithmetic."""

    id: str
    name: str
    summary: str
    standing: Standing
    editions: tuple[Edition, ...]
    sources: tuple[str, ...]
    scale: Scale
    player_fields: Fields = ()
    game_fields: Fields = ()
    options: Fields = ()
    method: str | None = "exact"
    """The performance method: a general one, the system's own id, or None."""
    dated_by: Literal["start_date", "end_date"] = "end_date"
    period: Literal["game", "month", "event"] = "game"
    """What the system's owner rates in one go."""
    rescalings: tuple[dt.date, ...] = ()
    site: str | None = None
    """The site whose own marks in a PGN say which games it rated."""
    federation: str | None = None
    """The code of the federation whose national ratings in a file this system reads."""
    foreign_rating: str | None = None
    """The player field that takes a FIDE rating when a file also holds national ones."""
    standard_chess_only: bool = False
    has_stakes: bool = True

    def rules(self, terms: Terms, route: Route, log: Working) -> Rules:
        """Pick the edition, refuse options that contradict each other, and note what all share."""
        return Rules(self.editions[-1].id, self.standing)

    def variant(self, terms: Terms) -> "System":
        """The calculator for these terms, where a date or option changes the whole method."""
        return self

    def has_periods(self, terms: Terms) -> bool:
        """Whether all the games of a request are rated from the ratings before the first."""
        return self.period != "game"

    def scale_on(self, terms: Terms) -> Scale:
        return self.scale

    def is_on_scale(self, player: Facts) -> bool:
        """False for a rating that the system converts first, to which the floor does not apply."""
        return True

    @abstractmethod
    def expected(self, player: Player, opponent: Player, terms: Terms, log: Working) -> Figures:
        """`expected_score`, null if the system cannot say, and any figures of its own."""

    @abstractmethod
    def update(self, player: Player, games: Sequence[Game], terms: Terms, log: Working) -> Outcome:
        """Rate one player against the opponents' ratings as sent."""

    def tournament(self, entries: Sequence[Entry], terms: Terms, log: Working) -> Iterable[Outcome]:
        """Rate a whole event. This default suits a system with one pass."""
        # Lazily, so that each player is written up while still in the processor's cache.
        return (self.update(entry.player, entry.games, terms, entry.log) for entry in entries)

    def measure(self, plays: Sequence[Play], player: Player, terms: Terms, log: Working) -> Figures:
        """The performance figures. A system with a method of its own overrides this."""
        return performance.measured("exact", performance.exact, plays, log)

    def performance(
        self, player: Player, games: Sequence[Game], terms: Terms, log: Working
    ) -> Outcome:
        rows, plays = sift(games, or_else(performance.UNRATED_RATING.get(terms.options)))
        figures = self.measure(plays, player, terms, log) | performance.totals(plays)
        return Outcome(figures, rows, {})

    def stakes(
        self, player: Player, opponent: Player, terms: Terms, log: Working
    ) -> Figures | None:
        """The unrounded change for each result, found by rating that one game."""
        if not self.has_stakes:
            return None
        facts = mirrored(opponent, self.mirrors)
        if color := pairing_color(player, opponent):
            facts["color"] = color
        stakes: Figures = {}
        for result in self.possible_results(terms):
            trial = Working(log.explain, log.pointer)
            game = Game(result, opponent.rating, facts)
            figures = self.update(player, [game], terms, trial).figures
            if figures["change_exact"] is None:
                return None
            stakes[result] = figures["change_exact"]
            _keep_what_explains_stakes(trial, log, result)
        return stakes

    def possible_results(self, terms: Terms) -> tuple[Result, ...]:
        return "win", "draw", "loss"

    @cached_property
    def mirrors(self) -> dict[str, str]:
        return {field.name: field.mirrors for field in self.game_fields if field.mirrors}


def _keep_what_explains_stakes(trial: Working, log: Working, result: Result) -> None:
    for notice, params in trial.notes.values():
        if notice.level == "assumption" or notice.standing != "verified":
            log.note(notice, **params)
    for step in trial.steps:
        if not step.code.startswith(("performance", "new_")):
            log.step(f"{result}_{step.code}", step.value, f"For a {result}: {step.text}")


def pairing_color(player: Player, opponent: Player) -> str | None:
    """The player's colour on /expected, which either side may state."""
    theirs = PLAYER_COLOR.get(opponent.facts)
    return PLAYER_COLOR.get(player.facts) or {"white": "black", "black": "white"}.get(theirs or "")


class Dated(Protocol):
    @property
    def start(self) -> dt.date: ...


D = TypeVar("D", bound=Dated)


def in_force(editions: Sequence[D], day: dt.date, pointer: str = "/date") -> D:
    """The last of the editions, which are in date order, that had begun on `day`."""
    for edition in reversed(editions):
        if edition.start <= day:
            return edition
    raise refuse(
        pointer,
        "date_too_early",
        f"The rules of {day} are not known. Send a date from {editions[0].start} on.",
    )


def headline(
    before: float | None,
    after: float | None,
    exact: float | None,
    plays: Sequence[Play],
    expected: float | None,
    start: float | None = None,
) -> Figures:
    """The figures that every system gives. `start` stands in for a missing rating."""
    base = before if start is None else start
    figures = {
        "rating_before": before,
        "rating_after": after,
        "change": None if after is None or base is None else tidy(after - base),
        "change_exact": None if exact is None else tidy(exact),
        "score": total_score(plays),
        "expected_score": None if expected is None else tidy(expected),
        "games_counted": len(plays),
    }
    if before is None and start is not None:
        figures["initial_rating"] = tidy(start)
    return figures


def counted_on(player: Player, field: Field[int], more: int, is_new: bool = False) -> Facts:
    """A count in the player's record, raised. One that was unknown stays unknown."""
    known = field.get(player.facts)
    if known is None and not is_new:
        return {}
    return {field.name: (known or 0) + more}
