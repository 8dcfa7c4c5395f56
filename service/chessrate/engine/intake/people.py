"""Step 1, who is who: joins the entrants, the request's records and the list into persons."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from chessrate.core.errors import MAX_FAULTS, Fault, InputError, quote
from chessrate.core.fields import NO_FACTS, Facts
from chessrate.core.names import is_anonymous, loose_key, name_key
from chessrate.core.source import ABSENT, Entrant, Member, MemberList
from chessrate.core.words import phrase
from chessrate.core.working import Notice, Working
from chessrate.engine.intake.identity import Joiner, Unit, real_ids
from chessrate.engine.intake.members import ListIndex
from chessrate.engine.intake.nobody import find_nobodies
from chessrate.engine.intake.table import Person
from chessrate.engine.intake.written import Written

JOINED = Notice(
    "names_joined",
    "info",
    "These spellings were taken as one player each: {names}. To keep one apart, map it to itself "
    "in `aliases`.",
)
UNUSED_ALIASES = Notice(
    "aliases_unused", "info", "No game has these spellings from `aliases`: {names}."
)
UNMATCHED = Notice(
    "list_no_match",
    "assumption",
    "These players are not on the list, so only what else is known of them was used.",
)
SPELT_OTHERWISE = Notice(
    "list_spelt_otherwise",
    "info",
    "These players were found on the list under a name that differs in punctuation, order or "
    "accents.",
)

_MOST_NAMED = 20
_LONGEST_ALIAS_CHAIN = 5


@dataclass(slots=True)
class People:
    given: Sequence[Facts]
    exact: set[str]
    """The keys of the names that are to stay apart."""
    of_entrant: list[int]
    """Each entrant's person, or ABSENT. The last item is ABSENT too, for a side that is."""
    persons: list[Person] = field(default_factory=list)
    entries: dict[int, list[Member]] = field(default_factory=dict)
    """A person's entry on the list, or several if it is unclear which."""
    _taken: Counter[str] = field(default_factory=Counter)

    def __post_init__(self) -> None:
        self._taken.update(record["id"] for record in self.given)

    def unique(self, base: str) -> str:
        id = base
        while id in self._taken:
            self._taken[base] += 1
            id = f"{base} ({self._taken[base]})"
        self._taken[id] = 1
        return id

    def enter(self, id: str, entries: list[Member]) -> Person:
        person = Person({"id": id}, Working(f"/players/{len(self.persons)}"))
        if entries:
            self.entries[len(self.persons)] = entries
        if len(entries) == 1:
            person.is_listed, person.tally = True, entries[0].tally
            if entries[0].name:
                person.record["name"] = entries[0].name
        self.persons.append(person)
        return person


def find_people(
    written: Written,
    request: Facts,
    listed: MemberList | None,
    working: Working,
    *,
    is_history: bool,
) -> People:
    given, count = _with_ids(request.get("players", ())), len(written.entrants)
    aliases, exact = _aliases(request.get("aliases", NO_FACTS), listed)
    aliased = [_aliased(one, aliases) for one in written.entrants]
    entrants: list[Entrant | None] = [*aliased]
    _note_unused(request.get("aliases", NO_FACTS), written, listed, working)
    sent_ids = {record["id"] for record in given}
    nameless = set()
    for at in find_nobodies(aliased, working):
        one = aliased[at]
        if one.name not in sent_ids and name_key(one.name) not in exact:
            # In a table, N.N. is an empty board. Where there are moves, somebody played them.
            has_played = (
                is_anonymous(one.name) and written.sources[written.source_of_entrant(at)].moves
            )
            entrants[at] = Entrant(one.name) if has_played else None
            nameless.add(at)
    members = listed.members if listed else ()
    # A FIDE id that only the list knows finds its player by the list's name.
    names = {member.facts.get("fide_id", ""): member.name for member in members} | {"": ""}
    entrants += (
        Entrant(one.get("name") or names.get(one.get("fide_id", ""), ""), facts=one)
        for one in given
    )
    marks = real_ids(written, entrants)
    ids = _natural_ids(written, entrants, marks, is_history=is_history)
    _bind(written, given, ids, entrants, marks)
    units = Joiner(written, entrants, exact).units(marks)
    if written.is_json:
        units.sort(
            key=lambda unit: unit.entrants[-1] - count if "given" in unit.marks else len(given)
        )
    if given and not is_history:
        _check_known(
            written,
            [unit for unit in units if unit.entrants[0] not in nameless],
            given,
            has_list=bool(listed),
        )
    _note_joined(units, entrants[:count], working)

    matches = ListIndex(members).matches(units, exact) if listed else {}
    people = People(given, exact, [ABSENT] * (count + 1))
    for unit in units:
        own = [at for at in unit.entrants if at < count]
        entries = [members[at] for at in matches.get(unit, ())]
        lasting = next((at for at in own if marks[at].keys() & {"fide", "national"}), None)
        id = ids[own[0] if lasting is None else lasting] if own else ""
        person = _enter(people, unit, id, entries, is_json=written.is_json, is_history=is_history)
        spellings = {written.entrants[at].name for at in own}
        # The list decides between spellings, and a list of ours has the first already.
        if (
            person.is_listed
            and spellings == {unit.name}
            and not entries[0].record
            and _is_name(unit, entries[0])
        ):
            person.record["name"] = unit.name
        person.entrants, person.is_anonymous = own, unit.entrants[0] in nameless
        for at in own:
            people.of_entrant[at] = len(people.persons) - 1
        if listed and own and not (entries or person.is_anonymous):
            person.working.note(UNMATCHED)
    if listed and listed.is_whole and is_history:
        _enter_absent(people, members, {at for own in matches.values() for at in own})
    _pass_on_notes(written, listed, people, working)
    return people


def _with_ids(players: Sequence[Facts]) -> list[Facts]:
    """The same records, in which a FIDE id stands in for a missing id."""
    named = [{"id": one["fide_id"], **one} if "fide_id" in one else one for one in players]
    seen, faults = set(), []
    for at, player in enumerate(named):
        if "id" not in player:
            message = phrase("Every player of an event needs an `id` or a `fide_id`.")
            faults.append(Fault(f"/players/{at}/id", "required", message))
        elif player["id"] in seen:
            message = phrase(
                "The id {id} is used twice. Give each player their own.", id=quote(player["id"])
            )
            faults.append(Fault(f"/players/{at}/id", "duplicate_id", message))
        seen.add(player.get("id"))
    if faults:
        raise InputError(faults)
    return named


def _aliases(sent: Mapping[str, str], listed: MemberList | None) -> tuple[dict[str, str], set[str]]:
    members = listed.members if listed else ()
    pairs = [(alias, member.name) for member in members for alias in member.aliases]
    aliases = {name_key(alias): name for alias, name in (*pairs, *sent.items())}
    exact = {key for key, name in aliases.items() if key == name_key(name)}
    if listed and listed.is_whole:
        # A club that lists both Müller and Mueller has two members.
        keys = {name_key(member.name): loose_key(member.name) for member in members}
        alike = Counter(keys.values())
        exact.update(key for key, loose in keys.items() if alike[loose] > 1 and key not in aliases)
    return {key: name for key, name in aliases.items() if key not in exact}, exact


def _note_unused(
    sent: Mapping[str, str], written: Written, listed: MemberList | None, working: Working
) -> None:
    names = {name_key(one.name) for one in written.entrants} if sent else set()
    if sent and listed and listed.origin:
        names.update(name_key(old) for member in listed.members for old in member.aliases)
    names.update(name_key(name) for spelling, name in sent.items() if spelling != name)
    if unused := [quote(spelling) for spelling in sent if name_key(spelling) not in names]:
        working.note(UNUSED_ALIASES, names=unused[:_MOST_NAMED])


def _aliased(entrant: Entrant, aliases: Mapping[str, str]) -> Entrant:
    for _ in range(_LONGEST_ALIAS_CHAIN if aliases else 0):
        if (name := aliases.get(name_key(entrant.name))) is None:
            break
        entrant = entrant._replace(name=name)
    return entrant


def _natural_ids(
    written: Written,
    entrants: Sequence[Entrant | None],
    marks: Sequence[Mapping[object, object]],
    *,
    is_history: bool,
) -> list[str]:
    """What each written entrant is called in `players` and in the answer."""
    ids: list[str] = []
    for place, source in enumerate(written.sources, 1):
        prefix = f"{place}." if written.sources[1:] else ""
        for at in range(len(ids), len(ids) + len(source.entrants)):
            if (one := entrants[at]) is None:
                ids.append("")
            elif one.number is not None and not is_history:
                ids.append(prefix + one.number)
            else:
                lasting = marks[at].get("fide") or marks[at].get("national")
                ids.append(str(lasting or one.name or one.national_id or one.number))
    return ids


def _bind(
    written: Written,
    given: Sequence[Facts],
    ids: Sequence[str],
    entrants: list[Entrant | None],
    marks: list[dict[object, object]],
) -> None:
    """An id in `players` is exact. A record that none matches may still be found by its name."""
    count, places = len(ids), {record["id"]: at for at, record in enumerate(given)}
    for place, record in enumerate(given):
        marks[count + place] |= {"given": place, "text": record["id"]}
        if (own := entrants[count + place]) and not own.name:
            entrants[count + place] = own._replace(name=record["id"])
    rows = Counter(
        (written.source_of_entrant(at), one.name)
        for at, one in enumerate(written.entrants if given else ())
        if one.number is not None
    )
    for at, id in enumerate(ids if given else ()):
        is_shared_name = rows[written.source_of_entrant(at), id] > 1
        if (one := entrants[at]) and id in places and not is_shared_name:
            marks[at] |= marks[count + places[id]]
            if written.is_json:
                entrants[at] = one._replace(name=given[places[id]].get("name") or id)


def _check_known(
    written: Written, units: Sequence[Unit], given: Sequence[Facts], *, has_list: bool
) -> None:
    """In one event, an id that matches nothing on the other side is a slip."""
    faults: list[Fault] = []
    # Where every player of a file has a record, one more is an idle member.
    for unit in units if any("given" not in unit.marks for unit in units) else ():
        first, place = unit.entrants[0], unit.marks.get("given")
        if written.is_json and place is None and not has_list:
            message = phrase(
                "No player has the id {player}. Add one to `players`.", player=quote(unit.name)
            )
            faults.append(written.entrant_fault(first, "unknown_player", message))
        elif not written.is_json and isinstance(place, int) and first >= len(written.entrants):
            name = "fide_id" if given[place].get("fide_id") == given[place]["id"] else "id"
            message = phrase(
                "No player in the file has the id {id}. The answer to the file alone lists them.",
                id=quote(given[place]["id"]),
            )
            faults.append(Fault(f"/players/{place}/{name}", "unknown_player", message))
        if len(faults) >= MAX_FAULTS:
            break
    if faults:
        raise InputError(faults)


def _note_joined(
    units: Sequence[Unit], entrants: Sequence[Entrant | None], working: Working
) -> None:
    joined = []
    for unit in (unit for unit in units if unit.entrants[1:]):
        own = (entrants[at] for at in unit.entrants[:100] if at < len(entrants))
        names = [entrant.name for entrant in own if entrant and entrant.name]
        if len(spellings := {name_key(name): name for name in names}) > 1:
            joined.append(" = ".join(map(quote, spellings.values())))
    if joined:
        working.note(JOINED, names=joined[:_MOST_NAMED] + ["…"] * (len(joined) > _MOST_NAMED))


def _enter(
    people: People, unit: Unit, id: str, entries: list[Member], *, is_json: bool, is_history: bool
) -> Person:
    """`id` is the one that the games give, if there are any."""
    place, member = unit.marks.get("given"), entries[0] if len(entries) == 1 else None
    if not isinstance(place, int):
        place, id = None, people.unique((member and is_history and member.record.get("id")) or id)
    elif is_json or is_history or id in ("", people.given[place]["id"]):
        id = people.given[place]["id"]
    else:
        id = people.unique(id)
    person = people.enter(id, entries)
    person.given = place
    if unit.name and not is_json and unit.entrants[0] < len(people.of_entrant) - 1:
        person.record.setdefault("name", unit.name)
    is_respelt = member and member.name and name_key(unit.name) != name_key(member.name)
    if member and is_respelt and loose_key(unit.name) == loose_key(member.name):
        person.working.note(SPELT_OTHERWISE)
    return person


def _is_name(unit: Unit, member: Member) -> bool:
    """Games may also call a player by an id."""
    return unit.name not in (
        "",
        member.national_id,
        unit.marks.get("text"),
        member.facts.get("fide_id"),
    )


def _enter_absent(people: People, members: Sequence[Member], matched: set[int]) -> None:
    """A club's list keeps those who did not play."""

    def key(member: Member) -> str:
        return str((member.name, member.national_id, {**member.facts, "club": None}, member.record))

    seen = {key(members[at]) for at in matched}
    for member in members:
        if key(member) not in seen:
            seen.add(key(member))
            lasting = member.record.get("id") or member.facts.get("fide_id")
            people.enter(
                people.unique(lasting or member.name or member.national_id or ""), [member]
            )


def _pass_on_notes(
    written: Written, listed: MemberList | None, people: People, general: Working
) -> None:
    for source, start in zip(written.sources, written.entrant_starts, strict=False):
        for notice, params, entrants in source.notes:
            notice = notice._replace(repeats=True) if written.sources[1:] else notice
            persons = {people.of_entrant[start + at] for at in entrants} - {ABSENT}
            for working in (
                [people.persons[at].working for at in persons] if entrants else [general]
            ):
                working.note(notice, **params)
    for note in listed.notes if listed else ():
        general.note(note.notice, **note.params)
