"""The ratings that a system accepts."""

from math import inf
from typing import Literal, NamedTuple

from chessrate.core.fields import LARGEST


class Scale(NamedTuple):
    minimum: float = 1
    maximum: float = 4000
    whole: bool = True
    zero_is_unrated: bool = True
    floor: float | None = None
    """The lowest rating that the list holds."""
    under_floor: Literal["unrated", "refused"] = "refused"
    """What a lower number is: a program's stand-in for no rating, or one of another scale."""
    foreign_from: float = inf
    """A number of this size is plainly a rating of another scale."""
    elo_like: bool = True
    """Its points are about Elo's, so the general performance methods and tie-breaks apply."""
    lower_is_stronger: bool = False
    is_centred: bool = False
    """Its ratings may lie around 0."""


OPEN_SCALE = Scale(-LARGEST, LARGEST, whole=False, zero_is_unrated=False)
