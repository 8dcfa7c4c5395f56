"""Every way in which JSON, files and tables write a result."""

import re
from functools import lru_cache

from chessrate.core.results import SIDES, Result
from chessrate.core.spelling import plain_digits

_LONGEST = 40
# The letters are the byte of ½ in the character sets for which a short file is easily taken.
_SYMBOLS = str.maketrans(
    {**dict.fromkeys("‐‑‒–—―−－", "-"), **dict.fromkeys("œ˝ѕｽ«", "½"), "⁄": "/", "＋": "+"}
)
_HALF = re.compile(r"(?<![0-9])1/2(?![0-9])|(?<![0-9])0?[.,]50?(?![0-9])")
_SIDE = r"([01](?:[.,]00?)?|[-+=½])"
_PAIR = re.compile(rf"{_SIDE}[-:_/x]{_SIDE}")
_LONE = re.compile(_SIDE)
POINTS = r"(?:[0-9]{1,3}(?:[.,][05]0?| ?½)?|½)"
"""A pattern for a number of points in `plain` text."""
_POINTS = re.compile(POINTS)
_SCORES = re.compile(rf"({POINTS}) ?[-:] ?({POINTS})")
_OWN: dict[str, Result] = {"1": "win", "=": "draw", "0": "loss"}
_WHITES = {"win": "1-0", "draw": "1/2-1/2", "loss": "0-1"}

# A mark is one player's half of a game: 1, = or 0 if played, + or - if forfeited, else empty.
SIGNS_AS_PLAYED = {"+": "1", "-": "0"}
AS_FORFEIT = {"1": "+", "0": "-"}
OPPOSITE = {"1": "0", "0": "1", "+": "-", "-": "+", "=": "=", "": ""}
LETTER_MARKS = {"w": "1", "l": "0", "d": "=", "x": "+", "f": "-", ">": "+", "<": "-"}
_RESULTS = {
    "10": "1-0", "01": "0-1", "==": "1/2-1/2", "=0": "1/2-0", "0=": "0-1/2", "00": "0-0", "": "*",
    "+-": "+/-", "+0": "+/-", "1-": "+/-", "-+": "-/+", "0+": "-/+", "-1": "-/+", "--": "-/-",
    "-0": "-/-", "0-": "-/-",
}  # fmt: skip
_OTHER_SIDE = {result: _RESULTS[marks[::-1]] for marks, result in _RESULTS.items()}

# The marks of the games that a number of points stands for, where a pair shares 1, 2 or 3 points.
SCORINGS: dict[str, dict[float, str]] = {
    "usual": {1: "1", 0.5: "=", 0: "0"},
    "three for a win": {3: "1", 1: "=", 0: "0"},
    "two games": {2: "11", 1.5: "1=", 1: "==", 0.5: "0=", 0: "00"},
}

_UNPLAYED = (
    r"kampflos|hükmen|forfeit(?:ed)?|forfait|walk[- ]?over|default(?:ed)?|no[- ]?show|"
    r"nicht (?:angetreten|erschienen)|reglementair|niet opgekomen|incomparecencia|walkower|"
    r"kontumačně|gelmedi|неявка|did ?n[o']t (?:show|turn) up"
)
_FORFEIT_WORD = re.compile(rf"\(?(?:by )?(?:{_UNPLAYED}|w/?o|w\.o|def|kl|ff|[kfh])\.?\)?")
_DRAWS = (
    "draw,drawn,drew,tie,stalemate,remis,unentschieden,berabere,remise,remi,nulle,tablas,patta,"
    "empate,ничья"
)
_REMARKS = {
    "forfeit": re.compile(rf"\b(?:{_UNPLAYED})\b|^\(?(?:w[/.]?o|def|kl|ff)\.?\)?$"),
    "draw": re.compile(rf"\b(?:{_DRAWS.replace(',', '|')}|patt|repetition)\b|½ ?- ?½|^[½=]$"),
    "void": re.compile(
        r"\b(?:not (?:rated|played)|unrated game|annulled|void\b|ungewertet|nicht ge(?:wer|spiel))"
    ),
}
# A game lost by the clock or a telephone was played.
_AT_THE_BOARD = re.compile(r"time|clock|flag|zeit|phone|handy|illegal")
_DOUBT = re.compile(r"\b(?:not|no(?![- ]?show)|kein|declin|refus|offer|abgelehnt|miss|replay)|\?")
_AS_FORFEITS = {"1-0": "+/-", "0-1": "-/+", "0-0": "-/-", "+/-": "+/-", "-/+": "-/+", "-/-": "-/-"}
_DEFAULTS = re.compile(
    r"(def|bye|w/?o|[01f]|x(?=.*f)) ?- ?(def|bye|w/?o|[01f]|(?<=f-)x|(?<=f - )x)"
)


def _words(meaning: str, words: str) -> dict[str, str]:
    return dict.fromkeys(words.split(","), meaning)


_OPEN = _words(
    "*",
    ",-,:,?,*,...,tbc,tbd,tba,adj,adjourned,pending,postponed,unplayed,offen,verlegt,ertelendi,vs,v",
)
_COLORS = _words("1-0", "white,w,weiß,weiss,beyaz,wit,blanc,blancs,blancas,bianco,brancas,белые")
_COLORS |= _words("0-1", "black,b,schwarz,s,siyah,zwart,z,noir,noirs,negras,nero,pretas,черные")
_WORDS = {
    **_COLORS,
    **_words("1-0", "white wins,white won,white win,white_win,home win"),
    **_words("0-1", "black wins,black won,black win,black_win,away win"),
    **_words("1/2-1/2", f"{_DRAWS},d,rem,i drew,we drew"),
}
_FIRST_PLAYERS = _words("1-0", "win,wins,won,i won,beat,beats,w,+,sieg,gewonnen,galibiyet")
_FIRST_PLAYERS |= _words(
    "0-1", "loss,lose,loses,lost,i lost,lost to,l,niederlage,verloren,mağlubiyet"
)
# Chess.com says for each side how the game ended.
_ENDINGS = _words("loss", "checkmated,resigned,timeout,abandoned")
_ENDINGS |= _words("draw", "agreed,repetition,insufficient,50move,timevsinsufficient")
RATED_WORDS = {"rated": True, "unrated": False, "casual": False}
SWITCHES = {
    **RATED_WORDS,
    **dict.fromkeys(("true", "yes", "y", "x", "1", "ja", "wahr", "evet"), True),
    **dict.fromkeys(("false", "no", "n", "0", "nein", "falsch", "hayır", "hayir"), False),
}
_MANGLED = re.compile(
    r"[0-9]{1,4}[./-][0-9]{1,2}[./-][0-9]{1,4}.*|[0-9]{1,2}[-./ ]+[^\W\d]{3,9}\.?"
    r"|[^\W\d]{3,9}[-./ ]+[0-9]{2}|[0-9]{1,2}:[0-9]{2}.*|[0-9]{5}"
)


def plain(text: str) -> str:
    """In small letters, with one kind of dash and digit, and ½ for a half."""
    text = " ".join(text.strip()[:_LONGEST].lower().split())
    if not text.replace("½", "").isascii():
        text = plain_digits(text).translate(_SYMBOLS).replace("â½", "½")
    return _HALF.sub("½", text) if ".5" in text or ",5" in text or "/" in text else text


def mark_of(side: str) -> str:
    """Of plain text that is a sign, or a number up to 1."""
    return "=" if side == "½" else side[:1]


def result_of(one: str, other: str) -> str | None:
    """The game of two players' marks, or None if they contradict each other."""
    return _RESULTS.get(one + other) if bool(one) == bool(other) else None


@lru_cache(maxsize=256)
def results_of(own: str, other: str) -> list[str]:
    """The same for a match, in which each has a mark for each game. Empty for a contradiction."""
    if len(own) < 2:
        return list(filter(None, [result_of(own, other)]))
    is_mirrored = sorted(other) == sorted(map(OPPOSITE.__getitem__, own))
    return [_RESULTS[mark + OPPOSITE[mark]] for mark in own if is_mirrored]


def event_result(text: str) -> str | None:
    """The canonical spelling of a result written from White's side, or None if it is none."""
    if text in SIDES:
        return text
    text = plain(text).replace(" ", "")
    if text in SIDES:
        return text
    if text in ("+-", "-+", "--"):
        return _RESULTS[text]
    pair = _PAIR.fullmatch(text)
    if not pair or (pair[1] in "+-") != (pair[2] in "+-"):
        return None
    return result_of(mark_of(pair[1]), mark_of(pair[2]))


def own_score(text: str) -> Result | None:
    """A player's result written as the points scored, or None if it is not."""
    lone = _LONE.fullmatch(plain(text).replace(" ", ""))
    return _OWN.get(mark_of(lone[1])) if lone else None


@lru_cache(maxsize=1024)
def points_of(text: str) -> float | None:
    """2½, 2,5 or 2 1/2."""
    if not _POINTS.fullmatch(text := plain(text)):
        return None
    return float(text.replace(",", ".").replace(" ", "").replace("½", ".5"))


def scores_of(text: str) -> tuple[float, float] | None:
    """Both sides' points, as in a match's 2½ : 1½."""
    found = _SCORES.fullmatch(plain(text))
    return (points_of(found[1]) or 0, points_of(found[2]) or 0) if found else None


def scoring_of(points: set[float]) -> str | None:
    """The one of SCORINGS that these numbers show. 2, 1 and 0 may be one game or two."""
    fitting = (name for name, marks in SCORINGS.items() if points <= marks.keys())
    found = next(fitting, None)
    return None if found == "two games" and not points & {0.5, 1.5} else found


@lru_cache(maxsize=4096)
def two_sided(text: str) -> str | None:
    """A result that states both scores, also with a word for a forfeit."""
    text = plain(text)
    if result := event_result(text[1:-1] if text[:1] + text[-1:] == "()" else text):
        return result
    if found := _DEFAULTS.fullmatch(text):
        return result_of(
            *("-" if one in ("def", "bye", "0", "f") else "+" for one in found.groups())
        )
    bare, words = _FORFEIT_WORD.subn("", text)
    return _AS_FORFEITS.get(event_result(bare) or "") if words else None


@lru_cache(maxsize=4096)
def read_result(text: str, *, in_words: bool = False) -> str | None:
    """A list's cell. `in_words` also takes win and loss, as the first player's."""
    # Spreadsheet users write '1-0 or ="1-0" to keep a result from becoming a date.
    text = text.strip().removeprefix("'")
    text = plain(text[2:-1] if text.startswith('="') and text.endswith('"') else text)
    word = _OPEN.get(text) or (in_words and _FIRST_PLAYERS.get(text)) or _WORDS.get(text)
    if not word and (score := own_score(text)):
        return _WHITES[score]
    return word or two_sided(text)


@lru_cache(maxsize=4096)
def remark_of(text: str) -> tuple[str, bool]:
    """What a remark says of its game: `forfeit`, `draw`, `void` or nothing. And whether surely."""
    text = text[:300].lower()
    for meaning, pattern in _REMARKS.items():
        if pattern.search(text) and not (meaning == "forfeit" and _AT_THE_BOARD.search(text)):
            return meaning, len(text.split()) < 7 and not _DOUBT.search(pattern.sub("", text))
    return "", True


def amended(result: str, remark: str, *, may_be_drawn: bool) -> str:
    """The result in the light of a remark. Empty if the remark may change it, but not surely."""
    meaning, is_sure = remark_of(remark)
    if meaning == "draw" and may_be_drawn:
        return "1/2-1/2" * is_sure
    if meaning in ("", "draw") or result in ("*", "bye", _AS_FORFEITS.get(result)):
        return result
    return _AS_FORFEITS.get(result, "") if is_sure and meaning == "forfeit" else ""


def of_both_words(own: str, other: str) -> str | None:
    """Win beside Loss."""
    one, theirs = (read_result(_ENDINGS.get(text, text), in_words=True) for text in (own, other))
    return one if own and other and theirs and one == from_other_side(theirs) else None


def from_other_side(result: str) -> str:
    return _OTHER_SIDE.get(result, result)


def color_of(text: str) -> str:
    """Empty if it is none."""
    return {"1-0": "white", "0-1": "black"}.get(_COLORS.get(plain(text), ""), "")


def names_color(text: str) -> bool:
    """A result such as Black, which is the same from either side."""
    return plain(text) in _WORDS and plain(text) not in _FIRST_PLAYERS


def white_letter(letters: set[str]) -> str | None:
    """b is Black beside w, but White beside the Turkish s, the French n and others."""
    pairs = "wb ws wz wn bs bn bp bc bč hs vs vm бч λμ 白黒 白黑".split()  # noqa: SIM905
    return next((pair[0] for pair in pairs if set(pair) == letters), None)


def is_mangled(text: str) -> bool:
    """What a spreadsheet makes of 1-0 or 1/2."""
    return bool(_MANGLED.fullmatch(text[:_LONGEST]))
