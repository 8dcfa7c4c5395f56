"""An edition of a system's rules, and what holds for all players of one calculation."""

import datetime as dt
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Self, TypeVar, cast

from chessrate.core.errors import refuse
from chessrate.core.fields import Facts
from chessrate.core.words import Phrase, phrase
from chessrate.core.working import Notice


class Rescaling(NamedTuple):
    """A one-off change of every rating on the list, on an edition's first day."""

    apply: Callable[[float], float]
    formula: Phrase


@dataclass(frozen=True, kw_only=True, eq=False)
class Edition:
    """One record. A system's subclass adds a field for every number of its rules."""

    summary: Phrase
    """What it brought. The placeholders are the record's own fields."""
    start: dt.date | None = None
    label: str | None = None
    """Its name in answers, if that is not its first day."""
    source: str | None = None
    articles: tuple[tuple[str, str], ...] = ()
    """Pairs of a field and the place in `source` that states it."""
    caveats: tuple[Notice, ...] = ()
    """Notes on every answer under it."""
    rescaling: Rescaling | None = None

    @cached_property
    def name(self) -> str:
        return self.label or str(self.start)

    @cached_property
    def numbers(self) -> Mapping[str, Any]:
        own = {field.name: getattr(self, field.name) for field in fields(self)}
        return {name: value for name, value in own.items() if isinstance(value, int | float)}

    def followed_by(self, start: dt.date, summary: Phrase, **changes: Any) -> Self:
        """The next edition: the same rules, but for `changes`."""
        changes = {"label": None, "rescaling": None, **changes}
        return replace(self, start=start, summary=summary, **changes)

    def amended(self, start: dt.date, summary: Phrase, **changes: Any) -> Self:
        """The same, for a change that has no edition's name of its own."""
        return self.followed_by(start, summary, label=self.name, **changes)


if TYPE_CHECKING:
    import typing_extensions

    # So that code which reads no edition may write a bare Setup.
    E = typing_extensions.TypeVar("E", bound=Edition, default=Any)
else:
    E = TypeVar("E", bound=Edition)


def in_force(editions: Sequence[E], day: dt.date, pointer: str = "/date") -> E:
    """The last of the editions, which are in date order, that had begun on `day`."""
    for edition in reversed(editions):
        if edition.start is None or edition.start <= day:
            return cast("E", edition)
    message = phrase(
        "The rules of {day} are not known. Send a date from {start} on.",
        day=day,
        start=editions[0].start,
    )
    raise refuse(pointer, "date_too_early", message)


def rescalings(
    editions: Sequence[Edition], one: dt.date, other: dt.date
) -> list[tuple[dt.date, Rescaling]]:
    """The changes of scale that lie between two days, whichever is the earlier."""
    return [
        (edition.start, edition.rescaling)
        for edition in editions
        if edition.rescaling and edition.start and (one < edition.start) != (other < edition.start)
    ]


@dataclass(slots=True, frozen=True)
class Setup(Generic[E]):
    """The date, edition and options of one calculation, settled before it starts."""

    date: dt.date
    edition: E
    options: Facts
    start_date: dt.date | None = None
    end_date: dt.date | None = None
    effort: float = 1.0
    """The share of a request's iteration budget that is ours. Items of a batch share one."""
    measures: bool = True
    """False where nobody reads the performance figures."""
    details: bool = True
    """False where nobody reads the games' figures, nor any but `rating_after` and `change`."""
