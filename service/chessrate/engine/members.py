"""Matches an event's players to the entries of a rating list."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from chessrate.core.event_file import EventFile, FileNote, FilePlayer, Member
from chessrate.core.fields import Facts
from chessrate.core.names import loose_key, name_key, name_words
from chessrate.core.working import Notice

UNMATCHED = Notice(
    "list_no_match",
    "warning",
    "These players are not on the list, so only what else is known of them was used.",
)
AMBIGUOUS = Notice(
    "list_ambiguous",
    "warning",
    "These names fit more than one person, so nothing was taken from the list for them. Add their "
    "FIDE ids, or give their facts directly.",
)
SPELT_OTHERWISE = Notice(
    "list_spelt_otherwise",
    "info",
    "These players were found on the list under a name that differs in punctuation, order or "
    "accents.",
)


def players_of_request(request: Facts) -> list[FilePlayer]:
    """The players of a JSON request, those whom only its games name included."""
    players = {}
    for record in request.get("players", ()):
        id = record.get("id") or record.get("fide_id", "")
        known = {"fide_id": record["fide_id"]} if "fide_id" in record else {}
        players[id] = FilePlayer(id, record.get("name", id), 0, facts=known, national_id=id)
    for game in request["games"]:
        for id in game["white"], game.get("black"):
            if id and id not in players:
                players[id] = FilePlayer(id, id, 0, national_id=id)
    return list(players.values())


class _Index:
    def __init__(self, members: Sequence[Member]) -> None:
        self._entries: defaultdict[tuple[str, object], list[Member]] = defaultdict(list)
        for member in members:
            keys = {
                "fide": member.facts.get("fide_id"),
                "national": member.national_id,
                "name": loose_key(member.name),
            }
            for key in keys.items():
                if key[1]:
                    self._entries[key].append(member)

    def candidates(self, player: FilePlayer) -> tuple[list[Member], bool]:
        """By FIDE id, then national id, then name; and whether it took another spelling."""
        fide_id, words = player.facts.get("fide_id"), set(name_words(player.name))
        if found := self._entries.get(("fide", fide_id)):
            return found, False
        # Small ids are often mere row numbers, so the names must not be wholly different.
        by_id = self._entries.get(("national", player.national_id), ())
        if found := [
            one
            for one in by_id
            if player.name in ("", player.id) or words & set(name_words(one.name))
        ]:
            return found, False
        found = [
            one
            for one in self._entries.get(("name", loose_key(player.name)), ())
            if not (fide_id and one.facts.get("fide_id"))
        ]
        exact = [one for one in found if name_key(one.name) == name_key(player.name)]
        return exact or found, not exact


def _one_person(members: Sequence[Member]) -> Member | None:
    """A member of two clubs stands twice, with the same facts but for the club."""
    first, *others = [
        {name: value for name, value in one.facts.items() if name != "club"} for one in members
    ]
    return members[0] if all(other == first for other in others) else None


def apply_list(event: EventFile, members: Sequence[Member]) -> EventFile:
    index = _Index(members)
    found = {player.id: index.candidates(player) for player in event.players}
    chosen = {own: _one_person(candidates) for own, (candidates, _) in found.items() if candidates}
    takers = Counter(map(id, chosen.values()))
    touched: dict[Notice, list[str]] = {UNMATCHED: [], AMBIGUOUS: [], SPELT_OTHERWISE: []}
    players = []
    for player in event.players:
        member = chosen.get(player.id)
        if player.id not in chosen:
            touched[UNMATCHED].append(player.id)
        elif member is None or takers[id(member)] > 1:
            touched[AMBIGUOUS].append(player.id)
        else:
            if found[player.id][1]:
                touched[SPELT_OTHERWISE].append(player.id)
            name = member.name if player.name in ("", player.national_id) else player.name
            player = player._replace(listed={**member.facts, "name": name})
        players.append(player)
    notes = [FileNote(notice, players=ids) for notice, ids in touched.items() if ids]
    return event._replace(players=players, notes=[*event.notes, *notes])
