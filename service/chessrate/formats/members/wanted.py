"""Tells quickly which of a million entries may be one of an event's players."""

from collections.abc import Sequence

from chessrate.core.names import loose_key
from chessrate.core.source import Entrant
from chessrate.core.spelling import TITLES

# Without the letters that may spell an accent out, a plain name's words are quick to compare.
_BARE = bytes.maketrans(b",.;-", b"    "), b"ae'`"


def _bare_words(name: str) -> list[bytes]:
    return name.lower().encode().translate(*_BARE).split()


class Wanted:
    def __init__(self, players: Sequence[Entrant]) -> None:
        self._ids = {
            own
            for one in players
            for own in (one.facts.get("fide_id"), one.national_id, one.name)
            if own
        }
        self._names = {loose_key(name) for name in {one.name for one in players}} - {""}
        self._words = set(_bare_words(" ".join([*self._names, *TITLES, "dr prof"])))

    def has(self, name: str, *ids: str) -> bool:
        for own in ids:
            if own.strip().lstrip("0") in self._ids or own.strip() in self._ids:
                return True
        if name.isascii() and not self._words.issuperset(_bare_words(name)):
            return False
        return loose_key(name) in self._names
