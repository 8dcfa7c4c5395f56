"""dBase III tables of text fields. The libraries for them read only from a path."""

from collections.abc import Iterator
from struct import Struct

from chessrate.core.source import ReadOptions
from chessrate.formats.programs import common

PROGRAM = "dBase"
_VERSION = 3
_HEADER = Struct("<B3xIHH20x")
_FIELD = Struct("<11s5xB15x")
_END_OF_FIELDS, _DELETED = ord("\r"), ord("*")


def records(data: bytes, options: ReadOptions) -> Iterator[dict[str, str]]:
    """Each record that is not deleted, by the names of its fields."""
    if len(data) < _HEADER.size:
        raise common.damaged(PROGRAM, len(data))
    version, count, start, size = _HEADER.unpack_from(data)
    if version != _VERSION:
        raise common.unknown_version(PROGRAM, version, "III")
    if len(data) < start + count * size:
        raise common.damaged(PROGRAM, len(data))
    fields, width = {}, 1
    for at in range(_HEADER.size, start - _FIELD.size + 1, _FIELD.size):
        if data[at] == _END_OF_FIELDS:
            break
        name, length = _FIELD.unpack_from(data, at)
        title = name.partition(b"\0")[0].decode("ascii", "replace").upper()
        if not length or title in fields:
            raise common.damaged(PROGRAM, at)
        fields[title] = slice(width, width + length)
        width += length
    # A count that is too low would lose the last players.
    if width != size or len(data[start + count * size :].rstrip(b"\x1a\0\r\n ")) > 0:
        raise common.damaged(PROGRAM, 4)
    common.check_size(count, count * len(fields) // 10, options)
    for at in range(start, start + count * size, size):
        if (record := data[at : at + size])[0] != _DELETED:
            yield {name: common.text_of(record[span], options) for name, span in fields.items()}
