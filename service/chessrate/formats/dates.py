"""The ways in which files spell dates."""

import datetime as dt
import re
from collections.abc import Iterable
from typing import Literal

Order = Literal["day_first", "month_first"]

_TIME = r"(?:(?:T|,? +)\d{1,2}:\d\d.{0,20})?"
_SEPARATOR = r" ?([./-]) ?"
_YEAR_FIRST = re.compile(rf"(\d{{4}}){_SEPARATOR}(\d\d?){_SEPARATOR}(\d\d?)\.?{_TIME}", re.A)
_YEAR_LAST = re.compile(rf"(\d\d?){_SEPARATOR}(\d\d?){_SEPARATOR}(\d{{4}}){_TIME}", re.A)
_COMPACT = re.compile(r"([12]\d{3})(\d\d)(\d\d)", re.A)
_SHORT = re.compile(r"(\d\d?)[./-] ?(\d\d?)[./-] ?(\d\d?)", re.A)
_NAME_FIRST = re.compile(r"([^\W\d]{3,9})\.? (\d\d?),? (\d{4})")
_NAME_SECOND = re.compile(r"(\d\d?)\.?[ -]([^\W\d]{3,9})\.?[ -](\d{4})")
_MONTH_NAMES = (
    "january januar ocak", "february februar şubat", "march märz mart mrz", "april nisan",
    "may mai mayıs", "june juni haziran", "july juli temmuz", "august ağustos",
    "september eylül sept", "october oktober ekim", "november kasım", "december dezember aralık",
)  # fmt: skip
_MONTHS = {
    spelling: number
    for number, names in enumerate(_MONTH_NAMES, 1)
    for name in names.split()
    for spelling in (name, name[:3])
}
_LONGEST = 60


def day_of(year: int | str, month: int | str, day: int | str) -> dt.date | None:
    try:
        return dt.date(int(year), int(month), int(day)) if 1000 <= int(year) <= 2999 else None
    except ValueError:
        return None


def read_date(text: str, order: Order = "day_first") -> dt.date | None:
    """A date with a four-digit year. `order` applies where the year comes last."""
    text = " ".join(text[:_LONGEST].split())
    if found := _YEAR_FIRST.fullmatch(text):
        return day_of(found[1], found[3], found[5])
    if found := _YEAR_LAST.fullmatch(text):
        day, month = (found[1], found[3]) if order == "day_first" else (found[3], found[1])
        return day_of(found[5], month, day)
    if found := _COMPACT.fullmatch(text):
        return day_of(*found.groups())
    if found := _NAME_FIRST.fullmatch(text):
        return day_of(found[3], _MONTHS.get(found[1].lower(), 0), found[2])
    if found := _NAME_SECOND.fullmatch(text):
        return day_of(found[3], _MONTHS.get(found[2].lower(), 0), found[1])
    return None


def read_short_date(text: str, *, year_first: bool) -> dt.date | None:
    """YY/MM/DD, as TRF has it, or DD.MM.YY, as people type it."""
    if not (found := _SHORT.fullmatch(text.strip())):
        return None
    year, day = (found[1], found[3]) if year_first else (found[3], found[1])
    return day_of(2000 + int(year), found[2], day) if len(year) == 2 else None


def with_full_year(text: str) -> str:
    """03.09.24 as 03.09.2024. In a table the year stands last."""
    found = _SHORT.fullmatch(text)
    return f"{text[:-2]}20{found[3]}" if found and len(found[3]) == 2 else text


def evident_order(texts: Iterable[str]) -> Order | None:
    """The order of day and month in a file's dates, if a number above 12 gives it away."""
    for text in texts:
        if found := _YEAR_LAST.match(text):
            if int(found[1]) > 12:
                return "day_first"
            if int(found[3]) > 12:
                return "month_first"
    return None


def is_ambiguous(text: str) -> bool:
    """01/02/2026 is. With points between the numbers, the day comes first everywhere."""
    found = _YEAR_LAST.match(text)
    return bool(found and found[2] != "." and int(found[1]) != int(found[3]))
