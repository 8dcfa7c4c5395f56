"""The English Chess Federation's results file: fields of the form #KEY=value."""

import datetime as dt
import re
from collections.abc import Iterator
from typing import NamedTuple

from chessrate.core.errors import quote, unreadable
from chessrate.core.source import ABSENT, Entrant, ReadOptions, Setting, Source
from chessrate.core.time_control import TimeControl
from chessrate.core.words import phrase
from chessrate.formats.cells import read_facts, read_id, read_name, read_number, read_round
from chessrate.formats.dates import read_date, with_full_year
from chessrate.formats.decoding import LineCounter, decode
from chessrate.formats.findings import wrong
from chessrate.formats.programs import common
from chessrate.formats.programs.common import Faults, File

PROGRAM = "ECF"

_START = re.compile(r"#\s*EVENT ?DETAILS", re.I)
_FIELD = re.compile(r"#([^#=]*)(?:=([^#]*))?")
_HEADINGS = ("MATCHRESULTS", "SECTIONRESULTS", "OTHERRESULTS")
_PLAYER_KEYS = frozenset({
    "PIN", "ECFCODE", "BCFCODE", "NAME", "SURNAME", "FORENAME", "DATEOFBIRTH", "FIDENO", "GENDER",
    "CLUBNAME",
})  # fmt: skip
_GAME_KEYS = frozenset({"PIN1", "PIN2", "SCORE", "COLOUR", "GAMEDATE", "ROUND", "BOARD"})
_SCORES = {"10": "1-0", "01": "0-1", "55": "1/2-1/2"}
_DEFAULTS = {"1d": "+/-", "d1": "-/+"}
_TURNED = {"1-0": "0-1", "0-1": "1-0", "+/-": "-/+", "-/+": "+/-"}
_COLORS = {"": "", "W": "W", "WHITE": "W", "B": "B", "BLACK": "B"}


class Record(NamedTuple):
    line: int
    fields: dict[str, str]
    """By `key_of`."""

    def get(self, *keys: str) -> str:
        return next(filter(None, map(self.fields.get, keys)), "")


def key_of(text: str) -> str:
    return re.sub(r"[\W_]+", "", text[:100]).upper()


def recognises(file: File) -> bool:
    return bool(_START.match(file.start))


def read(file: File, options: ReadOptions) -> list[Source]:
    # A game or a player takes fewer fields than this.
    common.check_size(0, file.data.count(b"#") // 15 - options.players, options)
    text, notes = decode(file.data, options.encoding)
    report, details = Report("ecf", options), Record(1, {})
    for heading, record in _records(text, details):
        if heading is None:
            report.enter(record)
        else:
            report.add(record, heading.get(*_HEADINGS), heading.get("RESULTSDATE"))
    report.source.notes += notes
    return report.finish(details)


def _records(text: str, details: Record) -> Iterator[tuple[Record | None, Record]]:
    """Each player, and each game with its heading. The event's own fields go to `details`."""
    lines, heading, record = LineCounter(text), None, Record(0, {})
    keys, opener, others = frozenset[str](), "", details
    for found in _FIELD.finditer(text):
        key, value = key_of(found[1]), " ".join((found[2] or "").split())
        line = lines.at(found.start())
        opens_part = key in (*_HEADINGS, "PLAYERLIST", "FINISH")
        if record.fields and (opens_part or key == opener or key in record.fields):
            yield heading, record
            record = Record(0, {})
        if key == "FINISH" and not re.search(r"#\s*\w", text[found.end() :]):
            return
        if opens_part and key != "FINISH":
            others = Record(line, {key: value})
            heading, keys = (others, _GAME_KEYS) if key in _HEADINGS else (None, _PLAYER_KEYS)
            opener = ""
        elif key in keys:
            record = record if record.fields else Record(line, {})
            record.fields[key], opener = value, opener or key
        elif key in ("FINISH", "TABLESTART", "PIN", *_GAME_KEYS):
            message = phrase(
                "{field} cannot be read in this place. Send one results file, with each player "
                "under #PLAYER LIST and each game as #PIN1=, #SCORE= and #PIN2= under a heading.",
                field=quote(f"#{found[1].strip()}"),
            )
            raise wrong(line, "invalid_line", message)
        elif len(others.fields) < 100:
            others.fields[key] = value
    message = phrase("This ECF results file does not end with #FINISH#. Check that it is complete.")
    raise unreadable("unsupported_file", message)


class Report:
    """Builds the event, from the records of the results file or the rows of the workbook."""

    def __init__(self, format: str, options: ReadOptions) -> None:
        self.source, self.options, self.faults = Source(format), options, Faults()
        self._by_pin: dict[str, int] = {"0": ABSENT}

    def enter(self, record: Record) -> int:
        pin, line = _pin(record.get("PIN")), record.line
        parts = filter(None, (record.get("SURNAME"), record.get("FORENAME")))
        own_id = read_id(read_name(record.get("ECFCODE", "BCFCODE"), line))
        name = read_name(record.get("NAME") or ", ".join(parts) or own_id, line)
        if pin == "0":
            return ABSENT
        if not name or pin in self._by_pin:
            message = phrase(
                "The player with the PIN {pin} has no name, or the PIN stands twice. Give each "
                "player a name and a PIN of their own.",
                pin=quote(pin),
            )
            self.faults.add("duplicate_id" if name else "required", message, line)
        # Day first, which read_facts cannot know.
        birth = read_date(record.get("DATEOFBIRTH", "DOB"))
        facts = read_facts(
            {
                "fide_id": record.get("FIDENO", "FIDECODE"),
                "birth": birth.isoformat() if birth else record.get("DATEOFBIRTH", "DOB"),
                "sex": record.get("GENDER"),
                "club": record.get("CLUBNAME"),
            }
        )
        at = self.source.enter(Entrant(name, pin or None, own_id or None, None, facts, line))
        common.check_size(at + 1, 0, self.options)
        if pin:
            self._by_pin[pin] = at
        return at

    def add(self, record: Record, section: str, day: str = "") -> None:
        """A game by PINs."""
        before = len(self.faults)
        one, other = (self._player(record, key) for key in ("PIN1", "PIN2"))
        score, color = record.get("SCORE", "RESULT"), record.get("COLOUR", "COLOUR1")
        if not (result := score_of(score)):
            message = phrase(
                "{score} is no score. Write 10, 01 or 55, or 1d, d1 or dd for a default.",
                score=quote(score),
            )
            self.faults.add("invalid_result", message, record.line)
        if (own := _COLORS.get(color.upper())) is None:
            message = phrase("{color} is no colour. Write W or B.", color=quote(color))
            self.faults.add("invalid_value", message, record.line)
        if result and len(self.faults) == before:
            if own == "B":
                one, other, result = other, one, _TURNED.get(result, result)
            setting = Setting(section=read_name(section, record.line) or None, has_colors=bool(own))
            self.add_game(one, other, result, record, setting, day)

    def add_game(
        self, white: int, black: int, result: str, record: Record, setting: Setting, day: str = ""
    ) -> None:
        if white == black == ABSENT:
            return
        if ABSENT in (white, black):
            white, black, result = max(white, black), ABSENT, "bye"
        self.source.add(
            white,
            black,
            result,
            record.line,
            round=read_round(record.get("ROUND")) or None,
            day=self._day(record.get("GAMEDATE", "DATE") or day, record.line),
            setting=setting,
            board=read_round(record.get("BOARD")) or None,
        )
        common.check_size(0, len(self.source.results), self.options)

    def finish(self, details: Record) -> list[Source]:
        source = self.source
        source.name = read_name(details.get("EVENTNAME"), None) or None
        source.start_date = self._day(details.get("EVENTDATE"), None)
        source.end_date = self._day(details.get("FINALRESULTDATE", "FINALRESULTSDATE"), None)
        if minutes := read_number(details.get("MINUTESFORGAME")):
            increment = read_number(details.get("SECONDSPERMOVE")) or 0
            source.time_control = TimeControl(60 * minutes, increment)
        self.faults.finish()
        return common.with_games([source], PROGRAM)

    def _player(self, record: Record, key: str) -> int:
        if (pin := _pin(record.get(key))) not in self._by_pin:
            message = phrase(
                "{field} is {pin}, which no player in the list has. Correct it, or add the player.",
                field=key,
                pin=quote(pin),
            )
            self.faults.add("unknown_player", message, record.line)
        return self._by_pin.get(pin, ABSENT)

    def _day(self, text: str, line: int | None) -> dt.date | None:
        day = read_date(with_full_year(text))
        if text and not day:
            message = phrase("{text} is no date. Write it as dd/mm/yyyy.", text=quote(text))
            self.faults.add("invalid_date", message, line)
        return day


def score_of(text: str) -> str | None:
    """The result from the first player's side. A d stands for the side that defaulted."""
    text = text.lower()
    if re.fullmatch("[015d]d|d[015]", text):
        return _DEFAULTS.get(text, "-/-")
    return _SCORES.get(text)


def _pin(text: str) -> str:
    return text[:40].lstrip("0") or text[:1]
