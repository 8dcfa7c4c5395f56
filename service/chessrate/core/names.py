"""When two spellings are one name, and which names are nobody's."""

import re
import unicodedata

_INVISIBLE = dict.fromkeys(
    (0xAD, 0x34F, 0x61C, 0x180E, 0xFEFF, *range(0x200B, 0x2010), *range(0x202A, 0x202F),
     *range(0x2060, 0x206A), *range(0xFE00, 0xFE10))
)  # fmt: skip
# Letters that Unicode does not take apart into a plain one and an accent.
_STRUCK = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "æ": "ae", "œ": "oe", "ħ": "h", "ı": "i"}
)
_ACCENTS = re.compile("[\u0300-\u036f]")
_APOSTROPHES = dict.fromkeys(map(ord, "'’`´"))
_BETWEEN_WORDS = re.compile(r"[\s,.;*\-‐–]+")
_TITLE = re.compile(r"W?[GIFC]M (?=\S+,? \S)")
# A colour, a withdrawal or a footnote.
_NOTE = re.compile(r"(?:\((?:[wb]|wd)|\*)\)$", re.I)
_DEGREES = frozenset({"dr", "prof"})
# ae, oe, ue and aa may be an accent spelt out, but not in Bauer, Michael, Joel, Joe or Sue.
_SPELT_OUT = re.compile(
    r"(?<=a)a|(?:(?<=a)(?!el)|(?<=o)(?!el\b)|(?<=u)(?<![aeq]u))(?:e(?=[a-z])|(?<=[a-z]{4})e)"
)
_BYE = re.compile(
    r"|(half|full|zero|1⁄2|1/2|[01])?[- ]?(point)? ?bye|(pairing|requested)[- ]?(allocated )?bye|"
    r"not ?paired|unpaired|no opponent|no player|absent|dummy|forfeit|default|tbd|tba|kampflos|"
    r"spielfrei|freilos|nicht (ausgelost|gepaart|besetzt)|kein gegner|brett nicht besetzt|"
    r"tur atladi|eşlendirilmedi|eşleşmedi|exempt|non apparié|descansa|libre|no emparejado|folga|"
    r"riposo|non accoppiato|vrij|oneven|niet ingedeeld|pauza|volno|oversidder|frirond|"
    r"пропуск|без пары|выходной|wolny los|wolne|isento|"
    # The reasons that clubs give for an absence.
    r"(absent|afwezig) (with|without|met|zonder) \w+|afwezig|afgemeld|excused|no[- ]?show|"
    r"withdrawn|(un)?entschuldigt|abwesend|nicht angetreten|ausente|assente|excusé|gelmedi|"
    r"extern(e wedstrijd| gespeeld)?|(bar|club)dienst|clubverplichting|vakantie|walkover"
)
# With a capital first letter, these are names too.
_PLAIN_BYES = frozenset({"bay", "frei", "free", "pause", "krank", "urlaub", "ziek", "away", "ill"})
_ANONYMOUS = re.compile(r"n[., ]{0,2}n\.?|\?{1,9}|unknown|unbekannt|anonymous|bilinmiyor")


def visible(text: str) -> str:
    return text if text.isascii() else text.translate(_INVISIBLE).strip()


def name_key(name: str) -> str:
    """The same for spellings that differ only in case and blanks."""
    if not name.isascii():
        # Case folding alone would keep the Turkish dotted and dotless I apart from their capitals.
        name = unicodedata.normalize("NFKC", visible(name)).replace("İ", "i").replace("ı", "i")
    return " ".join(name.casefold().split()).replace(" ,", ",").replace(", ", ",")


def plain_letters(text: str) -> str:
    """In small letters and without accents."""
    if text.isascii():
        return text.lower()
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold())).translate(_STRUCK)


def name_words(name: str) -> list[str]:
    """The words of a name, without case, accents, degrees or a chess title."""
    name = name[title.end() :] if (title := _TITLE.match(name)) else name
    name = _NOTE.sub("", name) if name.endswith(")") else name
    bare = _SPELT_OUT.sub("", plain_letters(visible(name).translate(_APOSTROPHES)))
    return [word for word in _BETWEEN_WORDS.split(bare) if word and word not in _DEGREES]


def loose_key(name: str) -> str:
    """The same for names that differ only in punctuation, order or accents."""
    return " ".join(sorted(name_words(name)))


def is_bye(name: str) -> bool:
    """A word for having no opponent, or no name at all."""
    key = name_key(name).strip("()[]<>*-–—. ")
    return bool(_BYE.fullmatch(key)) or (key in _PLAIN_BYES and not name.istitle())


def is_anonymous(name: str) -> bool:
    """Somebody played, but the source does not say who."""
    return bool(_ANONYMOUS.fullmatch(name_key(name)))
