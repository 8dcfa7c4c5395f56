"""Reads each distinct text of a column once."""

import struct
from array import array
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from itertools import filterfalse, repeat
from operator import itemgetter
from typing import Generic, TypeVar

from chessrate.core.words import Phrase
from chessrate.formats.tables.reading import Reading

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")

_MOST_KEPT = 100_000


class BadCellError(Exception):
    def __init__(self, code: str, message: Phrase) -> None:
        self.code, self.message = code, message


class Memo(Generic[Key, Value]):
    """`read` may raise BadCellError. Such a cell gives `default`, and a fault in each line."""

    def __init__(
        self, read: Callable[[Key], Value], default: Value, *, forgets: bool = True
    ) -> None:
        self._read, self._default, self._forgets = read, default, forgets
        self._known: dict[Key, Value] = {}
        self._bad: dict[Key, BadCellError] = {}

    def one(self, key: Key) -> Value:
        if key not in self._known:
            try:
                self._known[key] = self._read(key)
            except BadCellError as error:
                self._bad[key] = error
                return self._default
        return self._known[key]

    def column(
        self, keys: Sequence[Key], lines: Sequence[int], reading: Reading
    ) -> Sequence[Value]:
        """There may be several keys for each line."""
        with suppress(KeyError):
            return self.all_known(keys)
        if self._forgets and len(self._known) > _MOST_KEPT:
            self._known.clear()
        self._bad.clear()
        for key in filterfalse(self._known.__contains__, dict.fromkeys(keys)):
            self.one(key)
        if not self._bad:
            return self.all_known(keys)
        for at, key in enumerate(keys):
            if error := self._bad.get(key):
                reading.fault(lines[at * len(lines) // len(keys)], error.code, error.message)
        return list(map(self._known.get, keys, repeat(self._default)))

    def all_known(self, keys: Sequence[Key]) -> Sequence[Value]:
        """Raises KeyError if any is new."""
        known = self._known
        return itemgetter(*keys)(known) if len(keys) > 1 else [known[key] for key in keys]


def integers(values: Sequence[int]) -> "array[int]":
    """Twice as quick as an array's own constructor."""
    return array("i", struct.pack(f"{len(values)}i", *values))
