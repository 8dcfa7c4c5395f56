"""What the readers of files must know of a system."""

from typing import NamedTuple


class PrintedForm(NamedTuple):
    """How a federation prints a rating together with a second fact or a mark."""

    pattern: str
    """Its first group is the rating."""
    field: str | None = None
    """The player field that its second group fills."""


PROVISIONAL = PrintedForm(r"([0-9]{3,4}) ?(?:\(?[Pp]|/) ?([0-9]{1,2})\)?", "games_played")
"""1872P5 and 1872/5, as North America's programs print a rating on five games."""


class FileTraits(NamedTuple):
    federation: str | None = None
    """The code of the federation whose national ratings it is."""
    has_pools: bool = False
    """An option chooses among several lists of that federation."""
    foreign_rating: str | None = None
    """The player field that takes a FIDE rating when a file also holds national ones."""
    is_foreign_for_guests: bool = False
    """A player with the federation's own id does not take `foreign_rating`."""
    fide_list: str | None = None
    """The FIDE list that it is, for a rating list that holds all three."""
    site: str | None = None
    """The site whose own marks in a PGN say which games it rated."""
    headings: tuple[str, ...] = ()
    """The words that name its list above a column, as in DWZ, White DWZ and DWZ-Nr."""
    has_short_ids: bool = False
    """Its members' numbers look like ratings, so those words alone may head either."""
    columns: tuple[tuple[str, str], ...] = ()
    """Player fields, and the headings that they have in this system's members lists alone."""
    printed: PrintedForm | None = None
    unrated_words: tuple[str, ...] = ()
    """What its lists print in place of a rating, in small letters."""

    @property
    def is_official(self) -> bool:
        return bool(self.federation or self.fide_list)
