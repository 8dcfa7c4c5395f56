"""A table of text, which the HTML reports and the terminal both show."""

from collections.abc import Sequence
from typing import NamedTuple


class Table(NamedTuple):
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    texts: Sequence[int] = (1,)
    """The columns that hold text, not figures."""
    strong: int | None = None
    kind: str = ""
    legend: str = ""
    is_folded: bool = False
    """Few readers want it. A page shows it on request, and a terminal only its title."""
    leading: Sequence[int] = ()
    """The columns that a phone shows first, where it cannot show all."""
