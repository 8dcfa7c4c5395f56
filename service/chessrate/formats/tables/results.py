"""A game's result as pairing lists and clubs' logs write it."""

import re

from chessrate.core.errors import quote
from chessrate.core.spelling import event_result, own_score
from chessrate.core.words import Phrase, phrase, sentences

_FORFEIT_WORD = (
    r"(?:kampflos|hükmen|forfeit|forfait|walkover|default|w/?o|w\.o\.?|def|kl|ff|[kfh])\.?"
)
_MARKED = re.compile(rf"\(?{_FORFEIT_WORD}\)?")
_FORFEITS = {"1-0": "+/-", "0-1": "-/+", "0-0": "-/-", "+/-": "+/-", "-/+": "-/+", "-/-": "-/-"}
_DEFAULTS = re.compile(r"(def|bye|w/?o|[01]) ?[-–] ?(def|bye|w/?o|[01])")
_OPEN = frozenset(
    {
        "",
        "-",
        "–",
        "—",
        ":",
        "?",
        "*",
        "tbc",
        "tbd",
        "tba",
        "adj",
        "adjourned",
        "pending",
        "postponed",
        "offen",
        "verlegt",
        "ertelendi",
        "vs",
    }
)
_WORDS = {
    **dict.fromkeys(("white", "w", "weiß", "weiss", "beyaz", "white wins", "white won"), "1-0"),
    **dict.fromkeys(("black", "b", "schwarz", "s", "siyah", "black wins", "black won"), "0-1"),
    **dict.fromkeys(
        ("draw", "d", "drawn", "drew", "tie", "remis", "unentschieden", "berabere"), "1/2-1/2"
    ),
    **dict.fromkeys(("remise", "nulle", "tablas", "patta", "empate"), "1/2-1/2"),
}
_FIRST_PLAYERS = {
    **dict.fromkeys(
        ("win", "wins", "won", "beat", "beats", "w", "sieg", "gewonnen", "galibiyet"), "1-0"
    ),
    **dict.fromkeys(
        ("loss", "lose", "loses", "lost", "lost to", "l", "niederlage", "verloren", "mağlubiyet"),
        "0-1",
    ),
}
_OTHER_SIDE = {
    "1-0": "0-1", "0-1": "1-0", "+/-": "-/+", "-/+": "+/-", "1/2-0": "0-1/2", "0-1/2": "1/2-0",
}  # fmt: skip
_WHITES_SCORE = {"win": "1-0", "draw": "1/2-1/2", "loss": "0-1"}
_MANGLED = re.compile(
    r"[0-9]{1,4}[./-][0-9]{1,2}[./-][0-9]{1,4}.*|[0-9]{1,2}[-./ ]+[^\W\d]{3,9}\.?"
    r"|[^\W\d]{3,9}[-./ ]+[0-9]{2}|[0-9]{1,2}:[0-9]{2}.*|[0-9]{5}"
)


def two_sided(text: str) -> str | None:
    """A result that states both scores."""
    text = text.lower()[:40].strip()
    if result := event_result(text):
        return result
    if (found := _DEFAULTS.fullmatch(text)) and (
        sides := ["-" if one in ("def", "bye", "0") else "+" for one in found.groups()]
    ) != ["+", "+"]:
        return "/".join(sides)
    plain, marks = _MARKED.subn("", text)
    return _FORFEITS.get(event_result(plain) or "") if marks else None


def read_result(text: str, *, in_words: bool = False) -> str | None:
    """`in_words` also takes win and loss, where it is plain that they are the first player's."""
    # Spreadsheet users write '1-0 or ="1-0" to keep a result from becoming a date.
    text = text.strip().removeprefix("'")
    text = (text[2:-1] if text.startswith('="') and text.endswith('"') else text).lower()
    if text in _OPEN:
        return "*"
    score = own_score(text)
    word = (in_words and _FIRST_PLAYERS.get(text)) or _WORDS.get(text)
    return word or (_WHITES_SCORE[score] if score else two_sided(text))


def from_other_side(result: str) -> str:
    return _OTHER_SIDE.get(result, result)


def color_of(text: str, heading: str) -> str:
    """Empty if it is none."""
    word = text.strip().lower()
    word = "beyaz" if (word, heading.lower()) == ("b", "renk") else word
    return {"1-0": "white", "0-1": "black"}.get(_WORDS.get(word, ""), "")


def is_from_whites_side(text: str) -> bool:
    """As 1-0 and Black are, while win and a single score are the first player's."""
    word = text.lower()
    return bool(two_sided(word)) or (word in _WORDS and word not in _FIRST_PLAYERS)


def no_result(text: str, column: int, heading: str) -> Phrase:
    found = phrase(
        "Column {column} ({heading}) holds {text}, which is no result.",
        column=column + 1,
        heading=quote(heading),
        text=quote(text),
    )
    return sentences(
        found,
        spreadsheet_hint(text),
        phrase("Use 1-0, 0-1, 1/2-1/2, +/-, -/+, * or White's score: 1, 0.5 or 0."),
    )


def spreadsheet_hint(text: str) -> Phrase | None:
    hint = phrase("A spreadsheet may have made a date of it: format the column as text.")
    return hint if _MANGLED.fullmatch(text[:40]) else None
