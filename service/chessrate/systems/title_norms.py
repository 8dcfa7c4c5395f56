"""What the routes must know of a system that has title norms."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple

from chessrate.core.edition import Setup
from chessrate.core.event import Entry
from chessrate.core.figures import Norm, NormCheck
from chessrate.core.model import Game, Player
from chessrate.core.time_control import TimeControl
from chessrate.core.words import Phrase, phrase
from chessrate.core.working import Working

CHECK_LABELS: Mapping[str, Phrase] = {
    "games": phrase("Games"),
    "performance": phrase("Performance"),
    "average_opponent": phrase("Opponents' average"),
    "score_percent": phrase("Score in percent"),
    "titled_opponents": phrase("Titled opponents"),
    "opponents_of_the_title": phrase("Opponents of the title's grade"),
    "different_opponents": phrase("Different opponents"),
    "other_federations": phrase("Other federations"),
    "own_federation_at_most": phrase("Opponents from the own federation, at most"),
    "one_federation_at_most": phrase("Opponents from one federation, at most"),
    "games_unfinished_at_most": phrase("Unfinished games, at most"),
    "last_rounds_missed_at_most": phrase("Last rounds missed, at most"),
}
"""What people call each `NormCheck`."""


class Prospect(NamedTuple):
    """A player on the way to a norm."""

    title: str
    player: Player
    played: Sequence[Game]
    remaining: Sequence[Game] = ()
    unpaired: int = 0
    """The rounds after those, against unknown opponents of `assumed_rating`."""
    assumed_rating: float = 0


class Judge(NamedTuple):
    """Tells whether the remaining games, with their results, bring a norm."""

    reaches: Callable[[Sequence[Game]], bool]
    groups: Sequence[Hashable]
    """For each remaining game and unpaired round, as `System.group_of` gives them."""
    lacking: list[NormCheck]
    is_made: bool


class Competition(NamedTuple):
    """The games of one event or section that are of the system's own list, and what files say."""

    turns: Sequence[int] | None
    """As `Game.turn` has them. None for all the games of the request."""
    host: str | None
    rounds: int | None
    is_round_robin: bool | None
    clock_of: Callable[[int], TimeControl | None]
    """By a game's turn."""


class TitleNorms(NamedTuple):
    titles: tuple[str, ...]
    judge: Callable[[Prospect, Setup, Working], Judge]
    of_event: Callable[
        [Sequence[Entry], Iterable[Competition], Setup, Working], Sequence[list[Norm]] | None
    ]
    """Each player's norms, if they were asked for."""
