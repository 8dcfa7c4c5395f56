"""From a file's bytes to text with LF line ends."""

import codecs
import re

from chessrate.core.errors import InputError, quote, refuse, unreadable
from chessrate.core.source import SourceNote
from chessrate.core.words import phrase, sentences
from chessrate.core.working import Notice

EXPORT_ADVICE = phrase(
    "Export the event as TRF (the FIDE rating report) or PGN, or save its cross table or list of "
    "games as a page, a spreadsheet or CSV."
)
ENCODING_GUESSED = Notice(
    "file_encoding_guessed",
    "info",
    "The file is not UTF-8 and was read as `{encoding}`. If names look wrong, send "
    "`encoding=cp1252` for western Europe, `encoding=cp1250` for central Europe, or "
    "`encoding=cp1254` for Turkish.",
)

# Python also knows codecs that are no character sets, and some of them take quadratic time.
_NO_CHARACTER_SETS = re.compile(r"punycode|idna|.*escape|undefined|charmap")
_CONTROL = re.compile("[\x00-\x08\x0e-\x19]")


def decode(data: bytes, encoding: str | None = None) -> tuple[str, list[SourceNote]]:
    name = encoding_of(data, encoding)
    try:
        # A guess must not refuse a file for one stray byte; the note then covers it.
        text = data.decode(name, "strict" if encoding or name.startswith("utf") else "replace")
    except UnicodeError as error:
        byte = error.start + 1 if isinstance(error, UnicodeDecodeError) else 1
        message = phrase(
            "The file is not valid {name} at byte {byte}. Save it as UTF-8, or correct `encoding`.",
            name=name,
            byte=byte,
        )
        raise unreadable("invalid_encoding", message) from None
    is_guess = not (encoding or name.startswith("utf") or text.isascii())
    notes = [SourceNote(ENCODING_GUESSED, {"encoding": name})] if is_guess else []
    # DOS programs end a file with 0x1A, and some transfers pad it with zeros.
    text = text.rstrip("\x1a\x00").removeprefix("\ufeff")
    if "\x01" in text or _CONTROL.search(text, 0, 1_000_000):
        raise other_kind(data)
    return (text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text), notes


def other_kind(data: bytes) -> InputError:
    """The refusal of a file that is no text, by its name where that can be told."""
    import puremagic

    try:
        found = phrase(
            "This is a file of the type {type}.",
            type=puremagic.from_string(data[:4096]).lstrip(".").upper(),
        )
    except (puremagic.PureError, ValueError):
        found = phrase(
            "This is a binary file, such as a pairing program's own (.TUNX, .vegz) or "
            "ChessBase's (.cbh, .cbv)."
        )
    return unreadable("unsupported_file", sentences(found, EXPORT_ADVICE))


def encoding_of(data: bytes, stated: str | None = None) -> str:
    if stated:
        return _character_set(stated)
    # There is nothing to guess here, which spares a long log 25 MB of chardet's models.
    if data.isascii() and b"\0" not in data[:4]:
        return "ascii"
    import chardet

    found = chardet.detect(data, max_bytes=len(data))["encoding"]
    if not found:
        raise other_kind(data)
    return codecs.lookup(found).name


def _character_set(encoding: str) -> str:
    try:
        name = codecs.lookup(encoding).name
        b"    ".decode(name, "replace")
    except (LookupError, ValueError):
        name = "undefined"
    if _NO_CHARACTER_SETS.fullmatch(name):
        message = phrase(
            "{encoding} is no known encoding. Use one such as `encoding=utf-8` or "
            "`encoding=cp1252`.",
            encoding=quote(encoding),
        )
        raise refuse("/encoding", "invalid_choice", message)
    return name


class LineCounter:
    """The line number of a position, for positions that never go back."""

    def __init__(self, text: str) -> None:
        self._text, self._position, self._line = text, 0, 1

    def at(self, position: int) -> int:
        self._line += self._text.count("\n", self._position, position)
        self._position = position
        return self._line
