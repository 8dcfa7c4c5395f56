"""Tells quickly which of a million entries may be one of an event's players."""

import re
from collections.abc import Sequence

from chessrate.core.names import loose_key, name_words
from chessrate.core.source import Entrant
from chessrate.core.spelling import TITLES

_FIRST_WORD = re.compile(r"[A-Za-z]+(?=[ ,]|$)")
_MOST_KEPT = 200_000


class Wanted:
    def __init__(self, players: Sequence[Entrant]) -> None:
        self._ids = {
            own
            for one in players
            for own in (one.facts.get("fide_id"), one.national_id, one.name)
            if own
        }
        self._names = {loose_key(name) for name in {one.name for one in players}} - {""}
        self._words = {word for name in self._names for word in name.split()}
        self._firsts = dict.fromkeys(TITLES, True)

    def has(self, name: str, *ids: str) -> bool:
        for own in ids:
            if own.strip().lstrip("0") in self._ids or own.strip() in self._ids:
                return True
        if first := _FIRST_WORD.match(name):
            if (may_be := self._firsts.get(first[0])) is None:
                may_be = self._words.issuperset(name_words(first[0]))
                if len(self._firsts) < _MOST_KEPT:
                    self._firsts[first[0]] = may_be
            if not may_be:
                return False
        return loose_key(name) in self._names
