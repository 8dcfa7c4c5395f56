"""What a layout is, and what it hands to the audit."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from chessrate.core import marks
from chessrate.core.errors import MAX_FAULTS, Fault
from chessrate.core.source import ReadOptions, Source
from chessrate.core.words import Phrase, phrase
from chessrate.formats.tables.blocks import Block, Row

Evidence = TypeVar("Evidence")


class Total(NamedTuple):
    """A player's printed points, where they are not what the results add up to."""

    entrant: int
    printed: str
    counted: float


@dataclass(eq=False)
class Reading:
    source: Source = field(default_factory=lambda: Source(""))
    faults: list[Fault] = field(default_factory=list)
    rows: Sequence[Row] = ()
    """The rows that gave games, or of a long list the first."""
    passed: list[Row] = field(default_factory=list)
    """The rows that gave none."""
    unread: Sequence[int] = ()
    """The columns that were not used."""
    differing: Sequence[Total] = ()
    is_list: bool = False
    """It has a row for each game, and not for each player."""
    is_team_match: bool = False

    def fault(self, line: int | None, code: str, message: Phrase) -> None:
        if len(self.faults) < MAX_FAULTS:
            self.faults.append(Fault("/file", code, message, line))


class Layout(NamedTuple, Generic[Evidence]):
    recognise: Callable[[Block, ReadOptions], Evidence | Fault | None]
    """Never raises. A fault is the reason why a table that is nearly of this layout is not."""
    read: Callable[[Block, Evidence, ReadOptions], Iterator[Reading]]
    """The ways to read it, the likeliest first. It raises only past a limit."""


def spreadsheet_hint(text: str) -> Phrase | None:
    hint = phrase("A spreadsheet may have made a date of it: format the column as text.")
    return hint if marks.is_mangled(text) else None


def unclear_scoring() -> Phrase:
    return phrase(
        "The points 2, 1 and 0 may be those of one game or of two. Write each game's result as 1, "
        "½ or 0."
    )
