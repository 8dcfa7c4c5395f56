"""Ratings, rounds and names as PGN tags and CSV cells write them."""

import re
import unicodedata

from chessrate.core.errors import quote
from chessrate.core.spelling import GROUPED_THOUSANDS
from chessrate.core.words import phrase
from chessrate.formats.findings import LONGEST_NAME, wrong

_UNRATED = frozenset(
    {"", "-", "--", "–", "—", "?", "unrated", "unr", "none", "null", "n/a", "na", "nan"}
)
_NUMBER = re.compile(r"([-+]?[0-9]{1,15}(?:[.,][0-9]{1,20})?)\??")
_ROUND = re.compile(r"[^\W\d]{0,10}\.? ?([0-9]{1,6})(?![0-9])")
_NO_PLAYER = re.compile(
    r"|(half|full|zero|1/2|½|[01])?[- ]?(point)? ?bye|not ?paired|unpaired|no opponent|absent|"
    r"spielfrei|freilos|nicht (ausgelost|gepaart)|tur atladi|eşlendirilmedi|eşleşmedi|"
    r"exempt|non apparié|descansa|libre|no emparejado|riposo|vrij|oneven"
)
_INVISIBLE = dict.fromkeys(
    (
        0xAD,
        0x34F,
        0x61C,
        0x180E,
        0xFEFF,
        *range(0x200B, 0x2010),
        *range(0x202A, 0x202F),
        *range(0x2060, 0x206A),
        *range(0xFE00, 0xFE10),
    )
)


def is_odd_rating(text: str) -> bool:
    """Neither a number nor a known way to write unrated."""
    return not _NUMBER.fullmatch(text) and text.lower() not in _UNRATED


def read_rating(text: str, where: str, line: int) -> float | None:
    found = _NUMBER.fullmatch(text)
    if found and not GROUPED_THOUSANDS.fullmatch(text):
        value = float(found[1].replace(",", "."))
        return (int(value) if value.is_integer() else value) or None
    if re.search(r"[0-9]", text):
        message = phrase(
            "{where} is {text}. Write a rating as plain digits, such as 1500.",
            where=where,
            text=quote(text),
        )
        raise wrong(line, "invalid_rating", message)
    return None


def read_round(text: str) -> int | None:
    found = _ROUND.match(text)
    return int(found[1]) if found else None


def read_name(text: str, where: str, line: int) -> str:
    if len(text) > LONGEST_NAME:
        message = phrase(
            "{where} is over {longest_name} characters long. Check the quotation marks.",
            where=where,
            longest_name=LONGEST_NAME,
        )
        raise wrong(line, "too_long", message)
    return text if text.isascii() else text.translate(_INVISIBLE).strip()


def is_no_player(name: str) -> bool:
    # Turkish lists write a bye as bay or BAY, while Bay is a name.
    return bool(_NO_PLAYER.fullmatch(name_key(name).strip("()[]<>*-–—. "))) or name in (
        "bay",
        "BAY",
    )


def name_key(name: str) -> str:
    """Names with the same key are one player."""
    # Case folding alone would keep the Turkish dotted and dotless I apart from their capitals.
    folded = (
        unicodedata.normalize("NFKC", name.translate(_INVISIBLE))
        .replace("İ", "i")
        .casefold()
        .replace("ı", "i")
    )
    return ",".join(" ".join(part.split()) for part in folded.split(","))


def loose_key(name: str) -> str:
    """The same for names that differ only in punctuation, order or accents."""
    bare = unicodedata.normalize("NFKD", name_key(name))
    letters = "".join(letter for letter in bare if not unicodedata.combining(letter))
    return " ".join(sorted(re.findall(r"[^\W_]+", re.sub("['’]", "", letters))))
