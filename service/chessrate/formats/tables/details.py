"""The event's name, dates, rounds and time control, in the lines above and within a table."""

import datetime as dt
import re
from collections.abc import Sequence

from chessrate.core.source import Source, SourceNote
from chessrate.core.time_control import labelled_time_control
from chessrate.formats import dates
from chessrate.formats.findings import DATE_ORDER, LONGEST_NAME

Lines = Sequence[tuple[int, str]]

_ROUND_WORD = (
    r"(?:round|runde|tur|ronde|ronda|rond|turno|rodada|runda|kolo|kierros|forduló|тур|кръг|γύρος"
    r"|spieltag|rd|r)"
)
_ROUND = re.compile(
    rf"(?<!\w){_ROUND_WORD}\.? ?([0-9]{{1,4}})(?![0-9/]|\.[0-9])|(?<![0-9./:-])"
    rf"([0-9]{{1,3}})(?:\.|st|nd|rd|th)? ?{_ROUND_WORD}(?!\w)",
    re.I,
)
_DATE_LABEL = re.compile(
    r"\W*(?:(?:start|end|event)[ _]?)?(?:dates?|datum|termin|tarih|tarihi|fechas?|data|дата)\b",
    re.I,
)
_NOT_THE_EVENTS = re.compile(
    r"update|server|aktualis|güncelle|actualiz|version|printed|generated|erstellt|©"
    r"|[0-9]:[0-9]{2}:[0-9]{2}",
    re.I,
)
_NO_TITLE = re.compile(
    r"database|chess-results|cross ?table|ranking|tabelle|rangliste|pairings|paarung"
    r"|[0-9]{2}[./-][0-9]{2}",
    re.I,
)
_AFTER_A_ROUND = re.compile(r"\b(after|nach|sonra\w*|après|después|at round)\b", re.I)
_LONGEST_LINE = 200


def _dates(text: str) -> list[str]:
    is_fit = len(text) < _LONGEST_LINE and not _NOT_THE_EVENTS.search(text)
    return dates.dates_in(text) if is_fit else []


def round_heading(text: str) -> tuple[int, str | None] | None:
    """For a line such as Round 2 on 2026/08/08: the round, and its date."""
    found = list(_ROUND.finditer(text)) if len(text) < _LONGEST_LINE else ()
    if len(found) != 1 or _AFTER_A_ROUND.search(text):
        return None
    return int(found[0][1] or found[0][2]), next(iter(dates.dates_in(_ROUND.sub(" ", text))), None)


def day_heading(text: str) -> str | None:
    """The date in a line that has no more than a weekday or a label beside it."""
    found = _dates(text)
    is_alone = found and re.fullmatch(r"\W*+(?:[^\W\d]++\W*+)?", text.replace(found[0], " ", 1))
    return found[0] if is_alone else None


def title_in(lines: Lines) -> str | None:
    titles = (text for _, text in lines if not (_NO_TITLE.search(text) or round_heading(text)))
    return next((text[:LONGEST_NAME] for text in titles), None)


def add_details(source: Source, lines: Lines) -> None:
    """Dates come from lines labelled as the date, or that hold a range or nothing else."""
    days: list[dt.date] = []
    for line, text in () if source.start_date else lines:
        found = _dates(text)[:3]
        is_alone = found and not text.replace(found[0], "").strip(" .,()")
        if len(found) == 2 or (found and (is_alone or _DATE_LABEL.match(text))):
            days += _span(found, line, source)
    if days:
        source.start_date, source.end_date = min(days), max(days)
    controls = (labelled_time_control(text) for _, text in reversed(lines))
    source.time_control = source.time_control or next(filter(None, controls), None)


def _span(written: Sequence[str], line: int, source: Source) -> Sequence[dt.date]:
    """An unclear order of day and month is the one that gives the shorter event."""
    texts = [dates.with_full_year(one) for one in written]
    readings = []
    for order in dates.ORDERS:
        first, last = (dates.read_date(texts[at], order) for at in (0, -1))
        is_possible = order == "day_first" or not any("." in one for one in texts)
        if is_possible and first and last and first <= last:
            readings.append((first, last))
    span = min(readings, key=lambda reading: reading[1] - reading[0], default=())
    if span and (len(set(readings)) > 1 or texts != written):
        source.notes.append(SourceNote(DATE_ORDER, {"line": line, "date": span[0]}))
    return span
