"""What the readers of programs' files share: the file, their limits and their refusals."""

import json
from collections.abc import Sequence
from typing import NamedTuple, Self

from chessrate.core.errors import MAX_FAULTS, Fault, InputError, quote, unreadable
from chessrate.core.source import ReadOptions, Source
from chessrate.core.words import Phrase, phrase, sentences
from chessrate.formats.cells import read_name
from chessrate.formats.decoding import decode
from chessrate.formats.findings import too_many, wrong

EXPORT_INSTEAD = phrase(
    "Export the FIDE rating report (TRF) in its place, or save the cross table as a page or as "
    "text."
)
_START = 20_000


class File(NamedTuple):
    data: bytes
    name: str
    start: str
    """Its first characters, enough to tell a kind of text by."""

    @classmethod
    def of(cls, data: bytes, name: str = "") -> Self:
        return cls(data, name, data[:_START].decode(json.detect_encoding(data), "replace").lstrip())


class Faults(list[Fault]):
    """Collects a file's faults, so that they can be mended in one go."""

    def add(self, code: str, message: Phrase, line: int | None = None) -> None:
        self.append(Fault("/file", code, message, line))
        if len(self) == MAX_FAULTS:
            self.finish()

    def finish(self) -> None:
        if self:
            raise InputError(self)


def text_of(field: bytes, options: ReadOptions) -> str:
    """A text field of a Windows program. What follows a NUL is left over from earlier texts."""
    field = field.partition(b"\0")[0]
    if options.encoding and not field.isascii():
        return read_name(decode(field, options.encoding)[0], None)
    return read_name(field.decode("cp1252", "replace"), None)


def check_size(players: int, games: int, options: ReadOptions) -> None:
    if players > options.players:
        raise too_many("players", options.players, None)
    if games > options.games:
        raise too_many("games", options.games, None)


def with_games(sources: Sequence[Source], program: str) -> list[Source]:
    """Sections and tournaments that have not begun are no events."""
    if begun := [source for source in sources if source.results]:
        return begun
    message = phrase(
        "This {program} file holds no games yet. Save it again once a round is played.",
        program=program,
    )
    raise wrong(None, "no_games", message)


def section_title(event: str | None, section: str | None, sections: int) -> str | None:
    """Each section is an event, so it needs a name of its own."""
    return ", ".join(filter(None, (event, section))) if sections > 1 else event


def unknown_version(program: str, version: object, known: str) -> InputError:
    found = phrase(
        "This {program} file is of version {version}. The versions that can be read are: {known}.",
        program=program,
        version=quote(version),
        known=known,
    )
    return unreadable("unsupported_file", sentences(found, EXPORT_INSTEAD))


def unknown_code(player: str, round: int, code: object) -> Phrase:
    found = phrase(
        "In round {round}, {player} has the code {code}, whose meaning is not known.",
        round=round,
        player=quote(player),
        code=quote(code),
    )
    return sentences(found, EXPORT_INSTEAD)


def damaged(program: str, place: str | int) -> InputError:
    """`place` is a field, or a position."""
    found = (
        phrase("This {program} file has no usable value for {place}.")
        if isinstance(place, str)
        else phrase("This {program} file is damaged or cut short near byte {place:,}.")
    )
    remedy = phrase("Save it again from the program, and send it unchanged.")
    params = {"program": program, "place": place}
    return unreadable("unsupported_file", sentences(found._replace(params=params), remedy))
