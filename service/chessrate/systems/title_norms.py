"""What the routes must know of a system that has title norms."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from chessrate.core.edition import Setup
from chessrate.core.event import Entry
from chessrate.core.figures import Norm
from chessrate.core.model import Game, Player
from chessrate.core.working import Working


class Judge(NamedTuple):
    """Tells whether the remaining games, with their results, bring a norm."""

    reaches: Callable[[Sequence[Game]], bool]
    groups: Sequence[Hashable]
    """For each remaining game, as `System.group_of` gives them."""


class TitleNorms(NamedTuple):
    titles: tuple[str, ...]
    judge: Callable[[str, Player, Sequence[Game], Sequence[Game], Setup, Working], Judge]
    """For a title, a player, the games played and those that remain."""
    of_event: Callable[[Sequence[Entry], Setup, Working], Sequence[list[Norm]] | None]
    """Each player's norms, if they were asked for."""
