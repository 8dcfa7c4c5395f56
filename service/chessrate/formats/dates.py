"""Every way in which JSON, files and tables write a date."""

import datetime as dt
import re
from collections.abc import Iterable
from functools import cache
from typing import Literal

from chessrate.core.names import plain_letters
from chessrate.core.spelling import plain_digits

Order = Literal["day_first", "month_first"]
ORDERS: tuple[Order, Order] = "day_first", "month_first"

_LANGUAGES = "de", "tr", "fr", "es", "it", "nl", "pt", "pl", "cs", "ru", "sv", "da", "hu", "fi"
_LONGEST = 60
_WORD = r"[^\W\d]{3,12}"
_CLOCK = re.compile(
    r"(?:[Tt]|,? (?:at )?)([01]?[0-9]|2[0-3]):([0-5][0-9])(?::([0-6][0-9]))?"
    r"(?: ?([AaPp])[Mm])?.{0,20}"
)
_WEEKDAY = re.compile(r"[^\W\d]{2,12}\.?,? ")
_SEPARATOR = r" ?([./-]) ?"
_YEAR_FIRST = re.compile(rf"(\d{{4}}){_SEPARATOR}(\d\d?){_SEPARATOR}(\d\d?)\.?", re.A)
_YEAR_LAST = re.compile(rf"(\d\d?){_SEPARATOR}(\d\d?){_SEPARATOR}(\d{{4}})", re.A)
_COMPACT = re.compile(r"([12]\d{3})(\d\d)(\d\d)", re.A)
_SHORT = re.compile(r"(\d\d?)[./-] ?(\d\d?)[./-] ?(\d\d?)", re.A)
_SHORT_YEAR = re.compile(
    rf"\b[0-9]{{1,2}}[./ -] ?(?:[0-9]{{1,2}}|{_WORD})[./ -] ?([0-9]{{2}})(?= |$)"
)
_DAY = r"([0-9]{1,2})(?:st|nd|rd|th|er|\.)?"
_NAME_FIRST = re.compile(rf"({_WORD})\.? {_DAY},? ([0-9]{{4}})")
_NAME_SECOND = re.compile(rf"{_DAY}[ /-](?:de |of )?({_WORD})\.?,?[ /-](?:de )?([0-9]{{4}})")
_IN_TEXT = re.compile(
    r"(?<![0-9.])(?:[0-9]{4}([./-])[0-9]{1,2}\1[0-9]{1,2}"
    r"|[0-9]{1,2}([./-])[0-9]{1,2}\2(?:[0-9]{4}|[0-9]{2})"
    rf"|{_NAME_SECOND.pattern}|(?<!\w){_NAME_FIRST.pattern})(?![0-9])"
)
_MONTH = re.compile(rf"(?:({_WORD})\.? |([0-9]{{1,2}})[./-])?(20[0-9]{{2}})(?:-([01][0-9])\b)?")
_EXACT = re.compile(
    r"(?:\d{4}([-/.])\d\d?\1\d\d?"
    r"(?P<time>[Tt ](?:[01]\d|2[0-3]):[0-5]\d(?::[0-6]\d(?:[.,]\d{1,9})?)?"
    r" ?(?:[Zz]|[-+]\d\d(?::?\d\d)?)?)?|\d\d?\.\d\d?\.\d{4})",
    re.A,
)


@cache
def _months(language: str) -> dict[str, int]:
    from babel import Locale

    names = {"sept": 9, "mrz": 3}
    for widths in Locale(language).months.values():
        for width in "wide", "abbreviated":
            names |= {plain_letters(name).strip("."): at for at, name in widths[width].items()}
    return names


def _month(name: str) -> int:
    key = plain_letters(name)
    return next((at for one in ("en", *_LANGUAGES) if (at := _months(one).get(key))), 0)


def day_of(year: int | str, month: int | str, day: int | str) -> dt.date | None:
    try:
        return dt.date(int(year), int(month), int(day)) if 1000 <= int(year) <= 2999 else None
    except ValueError:
        return None


def exact_form(text: str) -> re.Match[str] | None:
    """For JSON, which takes only dates that have one meaning. The match has a group `time`."""
    return _EXACT.fullmatch(text)


def _bare(text: str) -> str:
    """Without the time of day, or the day of the week."""
    text = " ".join(plain_digits(text[:_LONGEST]).split())
    text = text[: clock.start()] if (clock := _CLOCK.search(text)) else text
    weekday = None if _NAME_FIRST.fullmatch(text) else _WEEKDAY.match(text)
    return text[weekday.end() :] if weekday else text


def read_date(text: str, order: Order = "day_first") -> dt.date | None:
    """A date with a four-digit year. `order` applies where the year comes last."""
    text = _bare(text)
    if found := _YEAR_FIRST.fullmatch(text):
        return day_of(found[1], found[3], found[5])
    if found := _YEAR_LAST.fullmatch(text):
        day, month = (found[1], found[3]) if order == "day_first" else (found[3], found[1])
        return day_of(found[5], month, day)
    if found := _COMPACT.fullmatch(text):
        return day_of(*found.groups())
    if found := _NAME_FIRST.fullmatch(text):
        return day_of(found[3], _month(found[1]), found[2])
    if found := _NAME_SECOND.fullmatch(text):
        return day_of(found[3], _month(found[2]), found[1])
    return None


def time_of_day(text: str) -> int | None:
    """Seconds since midnight, of a time alone or after a date."""
    if not (found := _CLOCK.search(f" {text[:_LONGEST].strip()}")):
        return None
    hour = int(found[1]) % 12 + 12 * (found[4] in "Pp") if found[4] else int(found[1])
    return 3600 * hour + 60 * int(found[2]) + int(found[3] or 0)


def read_short_date(text: str, *, year_first: bool) -> dt.date | None:
    """YY/MM/DD, as TRF has it, or DD.MM.YY, as people type it."""
    if not (found := _SHORT.fullmatch(text.strip())):
        return None
    year, day = (found[1], found[3]) if year_first else (found[3], found[1])
    return day_of(2000 + int(year), found[2], day) if len(year) == 2 else None


def full_year(short: int, pivot: int) -> int:
    """Years from `pivot` on are of the last century."""
    return short + (2000 if short < pivot else 1900)


def with_full_year(text: str, pivot: int = 70) -> str:
    """03.09.24 as 03.09.2024."""
    if len(text) > _LONGEST or not (found := _SHORT_YEAR.search(text)):
        return text
    return f"{text[: found.start(1)]}{full_year(int(found[1]), pivot)}{text[found.end(1) :]}"


def is_date(text: str) -> bool:
    full = with_full_year(text)
    return len(text) > 5 and bool(read_date(full) or read_date(full, "month_first"))


def dates_in(text: str) -> list[str]:
    """The dates in a line of text, as written."""
    return [found[0] for found in _IN_TEXT.finditer(text) if is_date(found[0])]


def month_in(heading: str) -> tuple[int, int]:
    """The year and month in a heading such as Rating Oct 2026, with 0 for what it lacks."""
    if day := next(filter(None, map(read_date, dates_in(heading))), None):
        return day.year, day.month
    if not (found := _MONTH.search(heading[:_LONGEST])):
        return 0, 0
    return int(found[3]), _month(found[1]) if found[1] else int(found[2] or found[4] or 0)


def evident_order(texts: Iterable[str]) -> Order | None:
    """The order of day and month in a file's dates, if a number above 12 gives it away."""
    for text in texts:
        if found := _YEAR_LAST.match(_bare(text)):
            if int(found[1]) > 12:
                return "day_first"
            if int(found[3]) > 12:
                return "month_first"
    return None


def is_ambiguous(text: str) -> bool:
    """01/02/2026 is. With points between the numbers, the day comes first everywhere."""
    found = _YEAR_LAST.match(_bare(text))
    return bool(found and found[2] != "." and int(found[1]) != int(found[3]))
