"""Tells quickly which of a million entries may be one of an event's players."""

import re
from collections.abc import Sequence

from chessrate.core.event_file import FilePlayer
from chessrate.core.names import loose_key
from chessrate.core.spelling import TITLES

_FIRST_WORD = re.compile(r"[A-Za-z]+(?=[ ,]|$)")
_PREFIXES = {"dr", "prof", *map(str.lower, TITLES)}


class Wanted:
    def __init__(self, players: Sequence[FilePlayer]) -> None:
        self._ids = {
            own for one in players for own in (one.facts.get("fide_id"), one.national_id) if own
        }
        self._names = {loose_key(one.name) for one in players} - {""}
        self._words = {word for name in self._names for word in name.split()} | _PREFIXES

    def has(self, name: str, *ids: str) -> bool:
        for own in ids:
            if own.strip().lstrip("0") in self._ids or own.strip() in self._ids:
                return True
        if (first := _FIRST_WORD.match(name)) and first[0].lower() not in self._words:
            return False
        return loose_key(name) in self._names
