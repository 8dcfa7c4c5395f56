"""What the readers of files must know of a system."""

from typing import NamedTuple


class PrintedForm(NamedTuple):
    """How a federation prints a rating together with a second fact or a mark."""

    pattern: str
    """Its first group is the rating. No two federations may share a form."""
    field: str | None = None
    """The player field that its second group fills."""


class FileTraits(NamedTuple):
    federation: str | None = None
    """The code of the federation whose national ratings it is."""
    foreign_rating: str | None = None
    """The player field that takes a FIDE rating when a file also holds national ones."""
    fide_list: str | None = None
    """The FIDE list that it is, for a rating list that holds all three."""
    site: str | None = None
    """The site whose own marks in a PGN say which games it rated."""
    headings: tuple[str, ...] = ()
    """The words that name its list above a column, as in DWZ, White DWZ and DWZ-Nr."""
    printed: PrintedForm | None = None
    unrated_words: tuple[str, ...] = ()
    """What its lists print in place of a rating, in small letters."""

    @property
    def is_official(self) -> bool:
        return bool(self.federation or self.fide_list)
