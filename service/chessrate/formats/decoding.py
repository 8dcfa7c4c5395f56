"""From a file's bytes to text with LF line ends."""

import codecs
import re

from chessrate.core.errors import quote, refuse, unreadable
from chessrate.core.event_file import FileNote
from chessrate.core.working import Notice

EXPORT_ADVICE = (
    "Export the event as TRF (the FIDE rating report), as PGN, or as CSV with the columns white, "
    "black and result."
)
ENCODING_GUESSED = Notice(
    "file_encoding_guessed",
    "info",
    "The file is not UTF-8 and was read as Windows-1252. If names look wrong, send encoding, such "
    "as cp1254 for Turkish.",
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
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
# Python also knows codecs that are no character sets, and some of them take quadratic time.
_CHARACTER_SETS = re.compile(
    r"utf-(8(-sig)?|(16|32)(-[lb]e)?)|ascii|cp\d+|iso8859-\d+|koi8-.|mac-\w+"
)
# Windows-1252, with its five unassigned bytes as in ISO 8859-1.
_WINDOWS_1252 = "".join(
    bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(256)
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")


def decode(data: bytes, encoding: str | None = None) -> tuple[str, list[FileNote]]:
    for signature, kind in _SIGNATURES.items():
        if data.startswith(signature):
            raise unreadable("unsupported_file", f"This is {kind}. {EXPORT_ADVICE}")
    notes = []
    stated = _character_set(encoding) if encoding else None
    known = evident_encoding(data) or stated
    try:
        text = data.decode(known or "utf-8")
    except UnicodeError as error:
        if known:
            where = f" at byte {error.start + 1}" if isinstance(error, UnicodeDecodeError) else ""
            message = (
                f"The file is not valid {known}{where}. Save it as UTF-8, or correct encoding."
            )
            raise unreadable("invalid_encoding", message) from None
        text = codecs.charmap_decode(data, "strict", _WINDOWS_1252)[0]
        notes.append(FileNote(ENCODING_GUESSED))
    # DOS programs end a file with 0x1A, and some transfers pad it with zeros.
    text = text.rstrip("\x1a\x00").removeprefix("\ufeff")
    if _CONTROL.search(text):
        kind = "a binary file, such as a pairing program's own (.TUNX, .SWT, .vegz, .cbh)"
        raise unreadable("unsupported_file", f"This is {kind}. {EXPORT_ADVICE}")
    return text.replace("\r\n", "\n").replace("\r", "\n"), notes


def evident_encoding(data: bytes) -> str | None:
    """What a byte order mark says, or the zero bytes of UTF-16 without one."""
    for mark, name in _MARKS.items():
        if data.startswith(mark):
            return name
    if b"\0" not in data[:2] or len(data) < 8:
        return None
    even, odd = data[0:8:2], data[1:8:2]
    if all(even) and not any(odd):
        return "utf-16-le"
    return "utf-16-be" if all(odd) and not any(even) else None


def _character_set(encoding: str) -> str:
    try:
        name = codecs.lookup(encoding).name if re.fullmatch(r"[\w-]{1,20}", encoding, re.A) else ""
    except LookupError:
        name = ""
    if not _CHARACTER_SETS.fullmatch(name):
        message = (
            f"{quote(encoding)} is no known encoding. Use one such as utf-8, cp1252 or cp1254."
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
