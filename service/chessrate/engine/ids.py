"""The ids by which an event's games and notes name its players."""

from collections.abc import Iterable, Sequence

from chessrate.core.errors import quote
from chessrate.core.event_file import FileNote
from chessrate.core.fields import Facts
from chessrate.core.words import Phrase, phrase
from chessrate.core.working import Working
from chessrate.engine.request.checks import Checker

NEEDS_ID = phrase("Every player of an event needs an id or a fide_id.")


def used_twice(id: str) -> Phrase:
    return phrase("The id {id} is used twice. Give each player their own.", id=quote(id))


def with_ids(players: Sequence[Facts], checker: Checker) -> list[Facts]:
    """The same records, in which a FIDE id stands in for a missing id."""
    named = [{"id": one["fide_id"], **one} if "fide_id" in one else one for one in players]
    seen = set()
    for at, player in enumerate(named):
        if "id" not in player:
            checker.fault(f"/players/{at}/id", "required", NEEDS_ID)
        elif player["id"] in seen:
            checker.fault(f"/players/{at}/id", "duplicate_id", used_twice(player["id"]))
        seen.add(player.get("id"))
    return named


def pass_on(
    notes: Iterable[FileNote],
    records: Sequence[Facts],
    workings: Sequence[Working],
    general: Working,
) -> None:
    """Hand a reader's notes to the players whom they touch."""
    by_id = {record.get("id"): own for record, own in zip(records, workings, strict=True)}
    for notice, params, players in notes:
        for target in [by_id[player] for player in players] or [general]:
            target.note(notice, **params)
