"""A program's JSON, whose values are checked as they are taken."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import orjson

from chessrate.core.errors import quote
from chessrate.core.source import ReadOptions, SourceNote
from chessrate.formats.cells import read_name
from chessrate.formats.decoding import decode
from chessrate.formats.findings import too_many
from chessrate.formats.programs import common
from chessrate.formats.programs.common import File


class Node(NamedTuple):
    value: Any
    program: str
    path: str = ""

    def __call__(self, key: str) -> "Node":
        """A member, whose value is None if it is absent."""
        return Node(self._as(dict, {}).get(key), self.program, f"{self.path}/{key[:40]}")

    def members(self) -> Iterator["Node"]:
        return (self(key) for key in self._as(dict, {}))

    def size(self) -> int:
        return len(self.value) if type(self.value) in (list, dict) else 0

    def items(self) -> Iterator["Node"]:
        for at, value in enumerate(self._as(list, [])):
            yield Node(value, self.program, f"{self.path}/{at}")

    def text(self) -> str:
        is_number = type(self.value) in (int, float)
        return read_name(f"{self.value:.15g}" if is_number else self._as(str, ""), None)

    def whole(self) -> int:
        if not re.fullmatch("[0-9]{0,6}", text := self.text()):
            raise self.damaged()
        return int(text or 0)

    def damaged(self) -> Exception:
        return common.damaged(
            self.program, "/".join(quote(one)[1:-1] for one in self.path.split("/"))
        )

    def _as(self, kind: type, absent: Any) -> Any:
        if self.value is not None and type(self.value) is not kind:
            raise self.damaged()
        return absent if self.value is None else self.value


def has_key(file: File, key: str) -> bool:
    """Whether the file is a JSON object with this key, at any depth."""
    pattern = f'"{key}"\\s*:'
    return file.start.startswith("{") and bool(
        re.search(pattern, file.start) or re.search(pattern.encode(), file.data)
    )


def parse(file: File, program: str, options: ReadOptions) -> tuple[Node, list[SourceNote]]:
    # Each [] costs 60 bytes once parsed.
    if file.data.count(b"{") + file.data.count(b"[") > 2 * options.games + 10 * options.players:
        raise too_many("games", options.games, None)
    text, notes = decode(file.data, options.encoding)
    try:
        return Node(orjson.loads(text), program), notes
    except orjson.JSONDecodeError as error:
        raise common.damaged(program, error.pos) from None
