"""Step 1: finds the players on a rating list."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from chessrate.core.names import loose_key, name_key, name_words
from chessrate.core.source import Member
from chessrate.engine.intake.identity import Unit

_MOST_COMPARED = 200


class ListIndex:
    def __init__(self, members: Sequence[Member]) -> None:
        self._members = members
        self._entries: defaultdict[tuple[str, object], list[int]] = defaultdict(list)
        for at, member in enumerate(members):
            keys = {
                "fide": member.facts.get("fide_id"),
                "national": member.national_id,
                "exact": name_key(member.name),
                "loose": loose_key(member.name),
            }
            for key in keys.items():
                if key[1]:
                    self._entries[key].append(at)

    def matches(self, units: Sequence[Unit], exact: set[str]) -> Mapping[Unit, list[int]]:
        """For those who are on the list: their entry, or several if it is unclear which."""
        found = {unit: own for unit in units if (own := self._candidates(unit, exact))}
        takers = Counter(own[0] for own in found.values() if not own[1:])
        exactly = Counter(
            own[0] for unit, own in found.items() if not own[1:] and self._is_exact(unit, own[0])
        )
        settled = {}
        for unit, own in found.items():
            if own[1:] or takers[own[0]] == 1:
                settled[unit] = own
            elif exactly[own[0]] != 1:
                settled[unit] = own * 2
            elif self._is_exact(unit, own[0]):
                settled[unit] = own
        return settled

    def _is_exact(self, unit: Unit, at: int) -> bool:
        member = self._members[at]
        ids = {member.facts.get("fide_id"), member.national_id}
        return name_key(member.name or member.national_id or "") == name_key(unit.name) or bool(
            ids & {*unit.marks.values()}
        )

    def _at(self, kind: str, key: object) -> list[int]:
        return self._entries.get((kind, key), [])[:_MOST_COMPARED]

    def _candidates(self, unit: Unit, exact: set[str]) -> list[int]:
        members, fide_id = self._members, unit.marks.get("fide")
        own_id = unit.marks.get("national") or unit.marks.get("text") or fide_id
        found = self._at("fide", fide_id)
        if not found:
            # Small ids are often mere row numbers, so the names must not be wholly different.
            words = set() if unit.name == own_id else set(name_words(unit.name))
            found = [
                at
                for at in self._at("national", own_id or unit.name)
                if not (own_id and words and members[at].name)
                or words.intersection(name_words(members[at].name))
            ]
        keys = [("exact", key := name_key(unit.name)), ("loose", loose_key(unit.name))]
        for kind, text in keys[: 1 if key in exact else 2]:
            found = found or [
                at
                for at in self._at(kind, text)
                if not (fide_id and members[at].facts.get("fide_id"))
            ]
        return found[:1] if self._are_one(found) else found

    def _are_one(self, found: Sequence[int]) -> bool:
        """A member of two clubs stands twice, with the same facts but for the club."""
        facts = ({**self._members[at].facts, "club": None} for at in found)
        first = next(facts, None)
        return all(other == first for other in facts)
