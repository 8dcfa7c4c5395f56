"""From a file's bytes to text with LF line ends."""

import codecs
import json
import re

from chessrate.core.errors import quote, refuse, unreadable
from chessrate.core.event_file import FileNote
from chessrate.core.words import phrase
from chessrate.core.working import Notice

EXPORT_ADVICE = (
    "Export the event as TRF (the FIDE rating report), as PGN, or as CSV with the columns white, "
    "black and result."
)
ENCODING_GUESSED = Notice(
    "file_encoding_guessed",
    "info",
    "The file is not UTF-8 and was read as {encoding}. If names look wrong, send encoding: cp1254 "
    "for Turkish, or cp1252 for western Europe.",
)

_SIGNATURES = {
    b"PK\x03\x04": "an xlsx, ods or docx document, or a zip archive",
    b"\xd0\xcf\x11\xe0": "an xls or doc document",
    b"%PDF-": "a PDF",
    b"{\\rtf": "an RTF document",
    b"\x1f\x8b": "a gzip archive",
    b"\x28\xb5\x2f\xfd": "a zstd archive",
    b"7z\xbc\xaf": "a 7z archive",
    b"Rar!\x1a": "a RAR archive",
    b"SQLite format 3": "an SQLite database",
    b"\x89PNG": "a PNG image",
    b"\xff\xd8\xff": "a JPEG image",
}
# Without this list the detection often settles on a rarer character set.
_LIKELY = ("ascii", "utf-8", "cp1252", "cp1254")
# Python also knows codecs that are no character sets, and some of them take quadratic time.
_CHARACTER_SETS = re.compile(
    r"utf-(8(-sig)?|(16|32)(-[lb]e)?)|ascii|cp\d+|iso8859-\d+|koi8-.|mac-\w+"
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")


def decode(data: bytes, encoding: str | None = None) -> tuple[str, list[FileNote]]:
    for signature, kind in _SIGNATURES.items():
        if data.startswith(signature):
            raise unreadable(
                "unsupported_file",
                phrase("This is {kind}. {export_advice}", kind=kind, export_advice=EXPORT_ADVICE),
            )
    name = _encoding_of(data, _character_set(encoding) if encoding else None)
    try:
        # A guess must not refuse a file for one stray byte; the note then covers it.
        text = data.decode(name, "strict" if encoding or name.startswith("utf") else "replace")
    except UnicodeError as error:
        byte = error.start + 1 if isinstance(error, UnicodeDecodeError) else 1
        message = phrase(
            "The file is not valid {name} at byte {byte}. Save it as UTF-8, or correct encoding.",
            name=name,
            byte=byte,
        )
        raise unreadable("invalid_encoding", message) from None
    is_guess = not (encoding or name.startswith("utf") or text.isascii())
    notes = [FileNote(ENCODING_GUESSED, {"encoding": name})] if is_guess else []
    # DOS programs end a file with 0x1A, and some transfers pad it with zeros.
    text = text.rstrip("\x1a\x00").removeprefix("\ufeff")
    if _CONTROL.search(text):
        kind = "a binary file, such as a pairing program's own (.TUNX, .SWT, .vegz, .cbh)"
        raise unreadable(
            "unsupported_file",
            phrase("This is {kind}. {export_advice}", kind=kind, export_advice=EXPORT_ADVICE),
        )
    return text.replace("\r\n", "\n").replace("\r", "\n"), notes


def _encoding_of(data: bytes, stated: str | None) -> str:
    # A mark or zero bytes settle it. chardet would swap the byte order of a table of digits.
    if (marked := json.detect_encoding(data)) != "utf-8":
        return marked
    if stated:
        return stated
    # Imported here: its models take 25 MB, which a process that reads no file is spared.
    import chardet

    found = chardet.detect(data.rstrip(b"\x1a\0"), include_encodings=_LIKELY, max_bytes=len(data))
    return codecs.lookup(found["encoding"] or "cp1252").name


def _character_set(encoding: str) -> str:
    try:
        name = codecs.lookup(encoding).name if re.fullmatch(r"[\w-]{1,20}", encoding, re.A) else ""
    except LookupError:
        name = ""
    if not _CHARACTER_SETS.fullmatch(name):
        message = phrase(
            "{encoding} is no known encoding. Use one such as utf-8, cp1252 or cp1254.",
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
