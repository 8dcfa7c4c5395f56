"""Step 1: which entrants are one person. Ids decide first, then names."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import cache
from itertools import compress
from operator import or_

from chessrate.core.errors import InputError, quote
from chessrate.core.names import name_key, name_words
from chessrate.core.source import ABSENT, Entrant
from chessrate.core.words import phrase
from chessrate.engine.intake.written import Written

# A unit is compared with this many namesakes at most, so that thousands cost no more than others.
_MOST_COMPARED = 20
_LONG_ID = 5
_ALIKE = 0.7
# Facts that choose between namesakes, where nothing else does.
_TELLING = "birth_year", "club", "federation"


@dataclass(slots=True, eq=False)
class Unit:
    """Entrants that are known to be one person."""

    entrants: list[int]
    name: str
    marks: dict[object, object] = field(default_factory=dict)
    """Each kind of id that it has. Units that differ in one are two persons."""
    born: int | None = None
    opponents: set[int] = field(default_factory=set)
    rounds: dict[object, int] = field(default_factory=dict)
    """The opponent in each round. Both are filled only where spellings must be compared."""

    def absorb(self, other: "Unit") -> None:
        self.entrants += other.entrants
        self.name = self.name or other.name
        self.born = self.born or other.born
        self.marks |= {kind: own for kind, own in other.marks.items() if kind not in self.marks}
        self.opponents |= other.opponents
        self.rounds |= other.rounds

    def differs_from(self, other: "Unit") -> bool:
        return any(self.marks.get(kind, own) != own for kind, own in other.marks.items())


def plainly_differ(one: str, other: str) -> bool:
    """Whether two names cannot be spellings of one. Initials, slips and another script can."""
    few, many = sorted((name_words(one), name_words(other)), key=len)
    if "".join(few).isascii() != "".join(many).isascii() or "".join(few) == "".join(many):
        return False
    return not all(any(_is_like(word, own) for own in many[:10]) for word in few[:10])


def _is_like(one: str, other: str) -> bool:
    if one.isdigit() or other.isdigit():
        return one == other
    is_short = one.startswith(other) or other.startswith(one)
    return is_short or SequenceMatcher(None, one, other).ratio() > _ALIKE


def real_ids(written: Written, entrants: Sequence[Entrant | None]) -> list[dict[object, object]]:
    """Each entrant's ids, without those that plainly different names share."""
    holders: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
    for at, entrant in enumerate(entrants):
        if entrant and (own := entrant.facts.get("fide_id")):
            holders["fide", own].append(at)
        if entrant and entrant.national_id:
            holders["national", entrant.national_id].append(at)
    names = [one.name if one else "" for one in entrants]
    shared = [group for group in holders.values() if len({names[at] for at in group}) > 1]
    seen = _appearances(written, {at for group in shared for at in group})
    marks: list[dict[object, object]] = [{} for _ in entrants]
    for (kind, own), group in holders.items():
        if not group[1:] or _is_real(own, group, names, seen):
            for at in group:
                marks[at][kind] = own
    return marks


def _is_real(
    id: str, group: Sequence[int], names: Sequence[str], seen: Mapping[int, set[object]]
) -> bool:
    spellings: defaultdict[str, set[object]] = defaultdict(set)
    for at in group:
        spellings[names[at]] |= seen.get(at, set())
    first, *others = [name for name in spellings if name][:50] or [""]
    for name in others:
        together = spellings[first] & spellings[name]
        # A long id outlasts a change of name, but siblings are also entered under one.
        is_renamed = (
            len(id) >= _LONG_ID and not together and set(name_words(first)) & set(name_words(name))
        )
        if any(type(one) is int for one in together) or (
            not is_renamed and plainly_differ(first, name)
        ):
            return False
    return True


def _games_of(written: Written, entrants: set[int]) -> Iterable[int]:
    if not entrants:
        return ()
    sides = (map(entrants.__contains__, column) for column in (written.whites, written.blacks))
    return compress(range(len(written.whites)), map(or_, *sides))


def _appearances(written: Written, entrants: set[int]) -> Mapping[int, set[object]]:
    """Each one's games by their position, the rounds that they played, and their table of rows."""
    seen: defaultdict[int, set[object]] = defaultdict(set)
    for at in entrants:
        if at < len(written.entrants) and written.entrants[at].number is not None:
            seen[at].add((written.source_of_entrant(at),))
    for game in _games_of(written, entrants):
        when = _round_of(written, game)
        for side in written.whites[game], written.blacks[game]:
            seen[side].update((game, when) if when else (game,))
    return seen


def _round_of(written: Written, game: int) -> tuple[int, ...] | None:
    at = written.source_of(game)
    source, own = written.sources[at], game - written.starts[at]
    number = source.rounds[own]
    return None if number == ABSENT else (at, source.settings[own], source.days[own], number)


class Joiner:
    """`entrants` are those written, with None for a bye, and then the request's records."""

    def __init__(
        self, written: Written, entrants: Sequence[Entrant | None], exact: set[str]
    ) -> None:
        self._written, self._entrants, self._exact = written, entrants, exact
        self._name_words = cache(name_words)

    def units(self, marks: Sequence[dict[object, object]]) -> list[Unit]:
        units = self._by_id(marks)
        for key in self._same_letters, self._any_order, self._without_blanks:
            groups: defaultdict[str, list[Unit]] = defaultdict(list)
            for unit in units:
                groups[key(unit) if unit.name else ""].append(unit)
            units = groups.pop("", [])
            self._fill([unit for group in groups.values() if group[1:] for unit in group])
            for group in groups.values():
                units += self._joined(group) if group[1:] else group
        for unit in units:
            unit.entrants.sort()
        return sorted(units, key=lambda unit: unit.entrants[0])

    def _by_id(self, marks: Sequence[dict[object, object]]) -> list[Unit]:
        units: list[Unit] = []
        known: dict[tuple[object, object], Unit] = {}
        for at, entrant in enumerate(self._entrants):
            if entrant is None:
                continue
            unit = Unit([at], entrant.name, dict(marks[at]), entrant.facts.get("birth_year"))
            # Entrants that are written alike but for their facts need no closer look.
            keys = list(unit.marks.items()) or [(self._source(at), (*entrant[:2], unit.born))]
            same = next(
                (one for key in keys if (one := known.get(key)) and not one.differs_from(unit)),
                None,
            )
            if entrant.number is not None:
                unit.marks[self._source(at)] = entrant.number
            if same:
                same.absorb(unit)
            else:
                units.append(unit)
            for key in keys:
                known.setdefault(key, same or unit)
        return units

    def _source(self, entrant: int) -> int:
        return self._written.source_of_entrant(entrant)

    def _same_letters(self, unit: Unit) -> str:
        return name_key(unit.name)

    def _words(self, unit: Unit) -> list[str]:
        """Empty for a name that only its own letters match."""
        sources, at = self._written.sources, self._source(unit.entrants[0])
        is_handle = at < len(sources) and sources[at].has_handles
        is_exact = is_handle or (self._exact and name_key(unit.name) in self._exact)
        return [] if is_exact else self._name_words(unit.name)

    def _any_order(self, unit: Unit) -> str:
        words = self._words(unit)
        return " ".join(words if sum(map(str.isdigit, words)) > 1 else sorted(words))

    def _without_blanks(self, unit: Unit) -> str:
        key = "".join(self._words(unit))
        return key if key.isalpha() else ""

    def _fill(self, units: Sequence[Unit]) -> None:
        written = self._written
        owner = {at: unit for unit in units for at in unit.entrants}
        # Two rows of a numbered source are apart anyway, and between sources nobody meets.
        wanted = {
            at for at in owner if at < len(written.entrants) and written.entrants[at].number is None
        }
        repeating = set()
        for unit in units:
            unit.rounds = {}
        for game in _games_of(written, wanted):
            when = _round_of(written, game)
            sides = written.whites[game], written.blacks[game]
            for one, other in sides, sides[::-1]:
                if own := owner.get(one):
                    own.opponents.add(other)
                    if when and own.rounds.setdefault(when, other) != other:
                        repeating.add(own)
        # Whoever has several opponents in a round by themselves shows that rounds repeat here.
        for unit in repeating:
            unit.rounds = {}

    def _joined(self, namesakes: Sequence[Unit]) -> list[Unit]:
        persons: list[Unit] = []
        # Those with ids first, so that one without cannot take their place.
        for unit in sorted(
            namesakes, key=lambda one: -len(one.marks.keys() & {"fide", "national"})
        ):
            fitting = [one for one in persons[-_MOST_COMPARED:] if _may_be_one(one, unit)]
            if fitting[1:]:
                fitting = self._likeliest(unit, fitting)
            if fitting:
                fitting[0].absorb(unit)
            else:
                persons.append(unit)
        return persons

    def _likeliest(self, unit: Unit, fitting: Sequence[Unit]) -> list[Unit]:
        def told(one: Unit, name: str) -> set[object]:
            if name == "name":
                return {one.name}
            entrants = filter(None, map(self._entrants.__getitem__, one.entrants))
            return {entrant.facts.get(name) for entrant in entrants} - {None}

        for name in (*_TELLING, "name"):
            own = told(unit, name)
            if len(found := [one for one in fitting if own & told(one, name)]) == 1:
                return found
        if unit.entrants[0] >= len(self._written.entrants):
            return []
        message = phrase(
            "{count} players are called {name}, and nothing says which of them this is. Add their "
            "ids, or write the names differently.",
            name=quote(unit.name),
            count=len(fitting),
        )
        raise InputError(
            [self._written.entrant_fault(unit.entrants[0], "ambiguous_player", message)]
        )


def _may_be_one(one: Unit, other: Unit) -> bool:
    return not (
        one.differs_from(other)
        # A year more or less may be a slip.
        or (one.born and other.born and abs(one.born - other.born) > 1)
        or not one.opponents.isdisjoint(other.entrants)
        or any(one.rounds.get(when, met) != met for when, met in other.rounds.items())
    )
