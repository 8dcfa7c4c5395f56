"""When two spellings are one name."""

import re
import unicodedata

_INVISIBLE = dict.fromkeys(
    (0xAD, 0x34F, 0x61C, 0x180E, 0xFEFF, *range(0x200B, 0x2010), *range(0x202A, 0x202F),
     *range(0x2060, 0x206A), *range(0xFE00, 0xFE10))
)  # fmt: skip
_WORD = re.compile(r"[^\W_]+")
_TITLE = re.compile(r"W?[GIFC]M (?=\S+,? \S)")
_DEGREES = frozenset({"dr", "prof"})


def visible(text: str) -> str:
    return text if text.isascii() else text.translate(_INVISIBLE).strip()


def name_key(name: str) -> str:
    """Names with the same key are one player."""
    # Case folding alone would keep the Turkish dotted and dotless I apart from their capitals.
    folded = (
        unicodedata.normalize("NFKC", visible(name)).replace("İ", "i").casefold().replace("ı", "i")
    )
    return " ".join(folded.split()).replace(" ,", ",").replace(", ", ",")


def name_words(name: str) -> list[str]:
    """The words of a name, without case, accents, degrees or a chess title."""
    name = name[title.end() :] if (title := _TITLE.match(name)) else name
    if name.isascii():
        bare = name.lower()
    else:
        letters = unicodedata.normalize("NFKD", name_key(name))
        bare = "".join(letter for letter in letters if not unicodedata.combining(letter)).replace(
            "’", ""
        )
    return [word for word in _WORD.findall(bare.replace("'", "")) if word not in _DEGREES]


def loose_key(name: str) -> str:
    """The same for names that differ only in punctuation, order or accents."""
    return " ".join(sorted(name_words(name)))
