"""Ratings, rounds, names and a player's other facts, as tags and cells write them."""

import re
from collections.abc import Mapping
from typing import Any

from chessrate.core.errors import quote
from chessrate.core.fields import NO_FACTS, Facts
from chessrate.core.names import visible
from chessrate.core.spelling import GROUPED_THOUSANDS, PrintedRating, plain_digits, sex_of, title_of
from chessrate.core.words import Phrase, phrase
from chessrate.formats import dates
from chessrate.formats.findings import LONGEST_NAME, NAME_TOO_LONG, wrong
from chessrate.systems.registry import SYSTEMS

_TRAITS = [system.files for system in SYSTEMS.values()]
_FORMS = [
    (
        re.compile(form.pattern),
        form.field,
        [one.federation for one in _TRAITS if one.printed == form],
    )
    for form in dict.fromkeys(one.printed for one in _TRAITS if one.printed)
]
_UNRATED_WORDS = {"unrated", "unr", "unr.", "unrat."}.union(*(one.unrated_words for one in _TRAITS))
_NO_RATING = re.compile(r"[-–—?*.]{0,9}|none|null|n[/.]?[acr]\.?|nan|u/?r|ug|new|neu|ohne|yok")
_NUMBER = re.compile(r"([-+]?[0-9]{1,15}(?:[.,][0-9]{1,20})?(?:[eE]\+0?[0-9])?)\??")
# A league's card adds the rating of another day in brackets.
_MARKED = re.compile(
    r"[(\[*~]?([0-9]{1,4})[)\]]? ?(?:[*?]{1,2}|\(?[A-Za-z]\)?)?(?: ?\([-+]?[0-9]{1,4}[A-Z*]?\))?"
)
_SPACED_THOUSANDS = re.compile(r"[1-9](?:[ '’\u00a0\u202f][0-9]{3}|[.,][0-9]{3}(?=[.,][0-9]))")
_ROUND = re.compile(r"[^\W\d]{0,10}\.? ?([0-9]{1,6})(?![0-9])")
_YEAR = re.compile(r"(?<![0-9])[12][0-9]{3}(?![0-9])")
_FIDE_ID = re.compile(r"0*([1-9][0-9]{0,19})(?:\.0)?")
_FEDERATION = re.compile(r"[A-Za-z]{3}")
# Of a year of birth in two digits, this one and later ones are of the last century.
_OLDEST_BIRTH = 30
_COUNTS = ("k", "index", "games_played", "peak_rating", "rd", "volatility")
FACT_COLUMNS = (
    "fide_id", "title", "womens_title", "federation", "club", "team", "sex", "birth", *_COUNTS,
)  # fmt: skip


def read_number(text: str) -> float | None:
    if not (found := _NUMBER.fullmatch(plain_digits(text))):
        return None
    value = float(found[1].replace(",", "."))
    return int(value) if value.is_integer() else value


def printed_rating(text: str) -> PrintedRating | None:
    """A federation's own form, such as 1711-60 or 1872P5, or a word for unrated."""
    if text.lower() in _UNRATED_WORDS:
        return PrintedRating(0)
    for pattern, field, federations in _FORMS:
        if found := pattern.fullmatch(text):
            rating = PrintedRating(found[1])
            rating.federations = federations
            rating.facts = {field: int(found[2])} if field else {}
            return rating
    return None


def rating_in(
    text: str, federation: str | None = None, *, has_thousands: bool = False
) -> tuple[float | None, Facts] | None:
    """The rating, and what `federation` prints beside it. None if the text is no rating.

    `has_thousands` says that on this scale 1.900 can only be 1900.
    """
    text = plain_digits(visible(text).strip()[:LONGEST_NAME])
    if _SPACED_THOUSANDS.match(text) or (has_thousands and GROUPED_THOUSANDS.fullmatch(text)):
        text = text[0] + text[2:]
    if (number := read_number(text)) is not None:
        return None if GROUPED_THOUSANDS.fullmatch(text) else (number or None, NO_FACTS)
    if (printed := printed_rating(text)) is not None:
        beside = printed.facts if federation in printed.federations else NO_FACTS
        return int(printed) or None, beside
    if marked := _MARKED.fullmatch(text):
        return int(marked[1]) or None, NO_FACTS
    return (None, NO_FACTS) if _NO_RATING.fullmatch(text.lower()) else None


def no_rating(text: str, player: str) -> Phrase:
    return phrase(
        "The rating of {player} is {text}. Write a rating as plain digits, such as 1500.",
        player=quote(player),
        text=quote(text),
    )


def read_rating(
    text: str, player: str, line: int | None, federation: str | None = None
) -> tuple[float | None, Facts]:
    if (found := rating_in(text, federation)) is None:
        raise wrong(line, "invalid_rating", no_rating(text, player))
    return found


def read_round(text: str) -> int | None:
    found = _ROUND.match(plain_digits(text))
    return int(found[1]) if found else None


def read_name(text: str, line: int | None) -> str:
    if len(text) > LONGEST_NAME:
        raise wrong(line, "too_long", NAME_TOO_LONG)
    name = visible(text).strip()
    return " ".join(name.split()) if "\n" in name else name


def full_name(last: str, first: str) -> str:
    return ", ".join(filter(None, (last.strip(), first.strip())))


def read_id(text: str) -> str:
    own = visible(text).strip().removesuffix(".0")
    return "" if own in ("-", "?", "0") else own


def read_fide_id(text: str) -> str | None:
    found = _FIDE_ID.fullmatch(text.strip())
    return found[1] if found else None


def read_birth(text: str) -> Facts:
    text = dates.with_full_year(text, _OLDEST_BIRTH)
    day = dates.read_date(text)
    # Programs write 1 January where they know only the year.
    if day and (day.month, day.day) != (1, 1) and not dates.is_ambiguous(text):
        return {"birth_year": day.year, "birth_date": day}
    if len(text) == 2 and text.isdecimal() and int(text):
        return {"birth_year": dates.full_year(int(text), _OLDEST_BIRTH)}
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
        elif name == "womens_title":
            facts[name] = title_of(text)
        elif name in ("club", "team"):
            facts[name] = text[:LONGEST_NAME]
        elif name in _COUNTS:
            number = read_number(text)
            facts[name] = number if name == "games_played" else number or None
    facts["title"] = facts.get("title") or facts.get("womens_title")
    return {name: value for name, value in facts.items() if value is not None}
