"""What a history must know of a system."""

from collections.abc import Callable
from typing import NamedTuple

from chessrate.core.edition import Setup
from chessrate.core.fields import Facts
from chessrate.core.model import Player
from chessrate.core.numbers import half_up
from chessrate.core.words import Phrase


class HistoryTraits(NamedTuple):
    shown: Callable[[float], float] = half_up
    """A record's rating as a list prints it."""
    ratings_on_scale: tuple[str, ...] = ("rating",)
    """The player fields that a change of scale moves."""
    assumed_start: float | None = None
    """The value of its own option `initial_rating`, if none is sent."""
    by_gap_under: float = 0
    """Between two whole ratings under this, the expected score depends on their gap alone."""
    as_listed: Callable[[Player, Setup], Facts] = lambda *_: {}
    """The game fields that give a rated player's figures on an earlier list."""
    is_ordered: bool = False
    """An event's ratings depend on the order of its players."""
    is_compared: bool = False
    """It needs no options and no starting ratings, so any club can try it on its games."""
    k_options: tuple[str, ...] = ()
    """The option that sets one K for all, if it has one, and then those that it replaces."""
    wording: Callable[[Facts], Phrase | None] = lambda _: None
    """The rule under these options in a few words, where the system's name does not say it."""
