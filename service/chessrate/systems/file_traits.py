"""What the readers of files must know of a system."""

from typing import NamedTuple


class FileTraits(NamedTuple):
    federation: str | None = None
    """The code of the federation whose national ratings it is."""
    foreign_rating: str | None = None
    """The player field that takes a FIDE rating when a file also holds national ones."""
    fide_list: str | None = None
    """The FIDE list that it is, for a rating list that holds all three."""
    takes_elo: bool = False
    """Whether a table's column headed Elo holds its own ratings."""
    site: str | None = None
    """The site whose own marks in a PGN say which games it rated."""

    @property
    def is_official(self) -> bool:
        return bool(self.federation or self.fide_list)
