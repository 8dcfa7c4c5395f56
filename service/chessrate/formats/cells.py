"""Ratings, rounds, names and a player's other facts, as tags and cells write them."""

import re
from collections.abc import Mapping
from typing import Any

from chessrate.core.errors import quote
from chessrate.core.fields import NO_FACTS, Facts
from chessrate.core.names import name_key, visible
from chessrate.core.spelling import GROUPED_THOUSANDS, printed_rating, sex_of, title_of
from chessrate.core.words import phrase
from chessrate.formats import dates
from chessrate.formats.findings import LONGEST_NAME, wrong

_UNRATED = frozenset(
    {"", "-", "--", "---", "----", "–", "—", "?", "none", "null", "n/a", "na", "nan"}
)
_NUMBER = re.compile(r"([-+]?[0-9]{1,15}(?:[.,][0-9]{1,20})?)\??")
# The French federation marks a rating as FIDE's, as national or as estimated.
_FRENCH = re.compile(r"([0-9]{3,4}) ?(?:(?P<fide>F)|[NE])")
_ROUND = re.compile(r"[^\W\d]{0,10}\.? ?([0-9]{1,6})(?![0-9])")
_YEAR = re.compile(r"(?<![0-9])[12][0-9]{3}(?![0-9])")
_FIDE_ID = re.compile(r"0*([1-9][0-9]{0,19})(?:\.0)?")
_FEDERATION = re.compile(r"[A-Za-z]{3}")
_NO_PLAYER = re.compile(
    r"|(half|full|zero|1⁄2|1/2|[01])?[- ]?(point)? ?bye|not ?paired|unpaired|no opponent|absent|"
    r"spielfrei|freilos|nicht (ausgelost|gepaart)|tur atladi|eşlendirilmedi|eşleşmedi|"
    r"exempt|non apparié|descansa|libre|no emparejado|riposo|vrij|oneven"
)
_COUNTS = ("k", "index", "games_played", "peak_rating", "rd", "volatility")
FACT_COLUMNS = ("fide_id", "title", "federation", "club", "sex", "birth", *_COUNTS)


def is_odd_rating(text: str) -> bool:
    """Neither a rating nor a known way to write unrated."""
    if french := _FRENCH.fullmatch(text):
        return not french["fide"]
    return not (
        _NUMBER.fullmatch(text) or text.lower() in _UNRATED or printed_rating(text) is not None
    )


def read_number(text: str) -> float | None:
    if not (found := _NUMBER.fullmatch(text)):
        return None
    value = float(found[1].replace(",", "."))
    return int(value) if value.is_integer() else value


def read_rating(
    text: str, player: str, line: int | None, federation: str | None = None
) -> tuple[float | None, Facts]:
    """The rating, and what the system's own federation prints beside it."""
    if (number := read_number(text)) is not None and not GROUPED_THOUSANDS.fullmatch(text):
        return number or None, NO_FACTS
    if (printed := printed_rating(text)) is not None:
        return int(printed) or None, printed.facts if printed.federation == federation else NO_FACTS
    if french := _FRENCH.fullmatch(text):
        return int(french[1]) if french["fide"] else None, NO_FACTS
    if re.search(r"[1-9]", text):
        message = phrase(
            "The rating of {player} is {text}. Write a rating as plain digits, such as 1500.",
            player=quote(player),
            text=quote(text),
        )
        raise wrong(line, "invalid_rating", message)
    return None, NO_FACTS


def read_round(text: str) -> int | None:
    found = _ROUND.match(text)
    return int(found[1]) if found else None


def read_name(text: str, line: int | None) -> str:
    if len(text) > LONGEST_NAME:
        raise wrong(
            line,
            "too_long",
            phrase(
                "A name or id is over {limit} characters long. Check the quotation marks.",
                limit=LONGEST_NAME,
            ),
        )
    name = visible(text).strip()
    return " ".join(name.split()) if "\n" in name else name


def read_id(text: str) -> str:
    own = visible(text).strip().removesuffix(".0")
    return "" if own in ("-", "?", "0") else own


def read_fide_id(text: str) -> str | None:
    found = _FIDE_ID.fullmatch(text.strip())
    return found[1] if found else None


def read_birth(text: str) -> Facts:
    day = dates.read_date(text)
    # Programs write 1 January where they know only the year.
    if day and (day.month, day.day) != (1, 1) and not dates.is_ambiguous(text):
        return {"birth_year": day.year, "birth_date": day}
    year = _YEAR.search(text)
    return {"birth_year": int(year[0])} if year else {}


def read_facts(texts: Mapping[str, str]) -> dict[str, Any]:
    """The player fields in a row's cells, which are named as in FACT_COLUMNS. 0 means none."""
    facts: dict[str, Any] = {}
    for name, cell in texts.items():
        if not (text := visible(cell).strip()):
            continue
        if name == "birth":
            facts |= read_birth(text)
        elif name == "fide_id":
            facts[name] = read_fide_id(text)
        elif name == "title":
            facts["title"], facts["bot"] = title_of(text), text.upper() == "BOT" or None
        elif name == "federation":
            facts[name] = text.upper() if _FEDERATION.fullmatch(text) else None
        elif name == "sex":
            facts[name] = sex_of(text)
        elif name == "club":
            facts[name] = text[:LONGEST_NAME]
        elif name in _COUNTS:
            number = read_number(text)
            facts[name] = number if name == "games_played" else number or None
    return {name: value for name, value in facts.items() if value is not None}


def is_no_player(name: str) -> bool:
    # Turkish lists write a bye as bay or BAY, while Bay is a name.
    return bool(_NO_PLAYER.fullmatch(name_key(name).strip("()[]<>*-–—. "))) or name in (
        "bay",
        "BAY",
    )
