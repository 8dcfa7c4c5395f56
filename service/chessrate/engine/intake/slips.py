"""Step 1: a rare name that is within a slip of a frequent one. It stays apart, with a warning."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import compress, count
from operator import or_

from chessrate.core.errors import MAX_FAULTS
from chessrate.core.names import name_key, name_words, plain_letters
from chessrate.core.source import ABSENT
from chessrate.core.working import Notice, Working
from chessrate.engine.intake.people import People
from chessrate.engine.intake.table import Games
from chessrate.engine.intake.written import Written

LIKELY_SLIP = Notice(
    "likely_slip",
    "warning",
    '"{name}" may be a slip for "{usual}", but was rated as another player. {where} If they are '
    "one, correct the name, or map it to the other in `aliases`.",
    repeats=True,
)

_RARE_UP_TO = 3
# In a long list everybody soon has enough games, and the rest need not be counted.
_STRETCH = 50_000
_SHORTEST = 5
_MOST_COMPARED = 5


def note_slips(people: People, games: Games, written: Written, working: Working) -> None:
    persons, played = people.persons, Counter[int]()
    rare = [
        at
        for at, one in enumerate(persons)
        if one.given is None and not (one.is_listed or one.is_anonymous)
    ]
    for start in range(0, len(games), _STRETCH):
        played.update(games.whites[start : start + _STRETCH])
        played.update(games.blacks[start : start + _STRETCH])
        if not (rare := [at for at in rare if played[at] <= _RARE_UP_TO]):
            return
    rare = [at for at in rare if played[at]]
    if not rare or all(source.has_handles for source in written.sources):
        return
    names = [one.record.get("name") or one.record["id"] for one in persons]
    near: defaultdict[str, list[int]] = defaultdict(list)
    for at in rare:
        for key in _shortened(names[at]) if name_key(names[at]) not in people.exact else ():
            near[key].append(at)
    pairs: dict[int, int] = {}
    for usual, person in enumerate(persons if near else ()):
        is_known = person.is_listed or person.given is not None
        for key in _shortened(names[usual]) if is_known or played[usual] > 1 else ():
            for at in near.get(key, [])[:_MOST_COMPARED]:
                is_rarer = is_known or 2 * played[at] <= played[usual]
                if is_rarer and _is_slip(names[at], names[usual]) and len(pairs) < MAX_FAULTS:
                    pairs.setdefault(at, usual)
    own = _games_of(games, {*pairs, *pairs.values()})
    for at, usual in sorted(pairs.items()):
        if not _are_two(games, own[at], own[usual]) and not _have_ids(written, people, at, usual):
            place = written.places([games.sent[game] for game in own[at]])
            line = place.get("lines", [None])[0]
            working.note(LIKELY_SLIP, name=names[at], usual=names[usual], line=line, **place)


def _forms(name: str) -> set[str]:
    words = name_words(name)
    return {" ".join(words), " ".join(sorted(words)), plain_letters(name_key(name))}


def _shortened(name: str) -> Iterator[str]:
    """Two names within a slip have one of these in common. Numbers tell names apart."""
    if len(name) >= _SHORTEST and not any(map(str.isdigit, name)):
        for form in _forms(name):
            yield form
            yield from (form[:at] + form[at + 1 :] for at in range(len(form)))


def _is_slip(name: str, usual: str) -> bool:
    """A letter added, lost, changed or swapped with the next, but not in an initial."""
    initials = [{word for word in name_words(one) if len(word) == 1} for one in (name, usual)]
    return initials[0] == initials[1] and any(
        _differ_once(one, other) for one in _forms(name) for other in _forms(usual)
    )


def _differ_once(one: str, other: str) -> bool:
    at = next(
        (at for at, pair in enumerate(zip(one, other, strict=False)) if pair[0] != pair[1]), None
    )
    if at is None:
        return abs(len(one) - len(other)) == 1
    one, other = one[at:], other[at:]
    return other in (one[1:], one[1::-1] + one[2:]) or other[1:] in (one, one[1:])


def _games_of(games: Games, persons: set[int]) -> defaultdict[int, list[int]]:
    found: defaultdict[int, list[int]] = defaultdict(list)
    sides = (map(persons.__contains__, column) for column in (games.whites, games.blacks))
    for at in compress(count(), map(or_, *sides)) if persons else ():
        found[games.whites[at]].append(at)
        found[games.blacks[at]].append(at)
    return found


def _are_two(games: Games, ones: list[int], others: list[int]) -> bool:
    """They meet, or both play in one round."""

    def slots(own: list[int]) -> set[object]:
        with_round = (at for at in own if games.rounds[at] != ABSENT)
        return {
            *own,
            *((games.settings[at], games.days[at], games.rounds[at]) for at in with_round),
        }

    return not slots(ones).isdisjoint(slots(others))


def _have_ids(written: Written, people: People, *persons: int) -> bool:
    """An id of their own, or a row each in one table."""
    rows = [[(at, written.entrants[at]) for at in people.persons[one].entrants] for one in persons]
    tables = [{written.source_of_entrant(at) for at, one in own if one.number} for own in rows]
    return bool(tables[0] & tables[1]) or all(
        any(one.national_id or "fide_id" in one.facts for _, one in own) for own in rows
    )
