"""Time controls as people and programs write them, and the pools that they fall in."""

import re
from functools import lru_cache
from math import inf
from typing import NamedTuple

from chessrate.core.names import plain_letters

CLASSES = ("standard", "rapid", "blitz", "bullet")

# Seconds for 60 moves. These are FIDE's bounds, but that 3+0 is blitz, as players call it.
_CLASS_FROM = {"standard": 3600, "rapid": 601, "blitz": 180, "bullet": 0}
_WORDS = {
    "bullet": "bullet|kursun",
    "blitz": "blitz|yildirim|relampago|lampo",
    "rapid": "rapid|schnell|hizli|quick|active",
    "standard": "standar|classic|klasik|klassi|normal|regular|turnierschach|langzeit",
}
_MINUTES_UP_TO = 150
_LONGEST = 200
_NUMBER = r"[0-9]{1,7}(?:[.,][0-9]{1,3})?"
_PHASE = re.compile(rf"(?:([0-9]{{1,3}})/)?\*?({_NUMBER})(?:[+|d]({_NUMBER}))?")
_UNITS = {
    3600: r"h|hrs?|hours?|std|stunden?|saat|heures?|horas?",
    60: r"'|m|mn|min[a-z]{0,6}|dk|dak[a-z]{0,5}",
    1: r"\"|''|s|sn|se[ckg][a-z]{0,6}|saniye[a-z]{0,3}",
}
_AMOUNT = re.compile(rf"(?<![0-9.,])({_NUMBER}) ?({'|'.join(_UNITS.values())})(?![a-wyz'])")
_US_PHASE = re.compile(r"(?:\b(?:g|sd|game)[/ ]?|\b[0-9]{2}/)([0-9]{1,3})(?![0-9])")
_BONUS = re.compile(r"(?:\+|\bd|\binc|(?<=[0-9])d)[ /]?([0-9]{1,3})(?![0-9])")
_BARE = re.compile(r"(?<![0-9/.])([0-9]{1,4}) ?[+|] ?([0-9]{1,3})(?![0-9])")
# As in 90/40, and in 1:30 or 1h30.
_MOVES_LAST = re.compile(r"\b([6-9][0-9]|1[0-5][0-9])/40\b")
_HOURS = re.compile(r"(?<![0-9:+/])([012])[:h]([0-5][0-9])(?::00|min|m)?(?![0-9])")
_LABEL = re.compile(
    r"\W{0,3}(?:time[ _-]?control|rate of play|bedenkzeit|zeitkontrolle|tempo|dusunme suresi|"
    r"zaman kontrolu|cadence|cadencia|ritmo(?: de juego)?|control de tiempo|speeltempo)\b(.*)"
)


class TimeControl(NamedTuple):
    """A player's time in seconds, or only the name of its class."""

    base: float = 0
    increment: float = 0
    named: str | None = None

    def seconds(self, moves: int = 60) -> float:
        return self.base + moves * self.increment

    @property
    def kind(self) -> str:
        return self.named or next(one for one in CLASSES if self.seconds() >= _CLASS_FROM[one])


class Pool(NamedTuple):
    """The games that one list rates. The bounds are seconds for `moves` moves, ends included."""

    classes: tuple[str, ...] = CLASSES
    """For games that only name their class."""
    lowest: float = 0
    highest: float = inf
    moves: int = 60
    variant: str | None = None
    """None is standard chess from the usual position."""
    switches: tuple[tuple[str, "Pool"], ...] = ()
    """Options that are on, unless sent, for an event whose games all lie in a narrower pool."""
    is_online: bool = False

    @property
    def pace(self) -> str:
        """What tells it from its federation's other lists."""
        return "online " * self.is_online + self.classes[0]

    def admits(self, control: TimeControl) -> bool:
        if control.named:
            return control.named in self.classes
        return self.lowest <= control.seconds(self.moves) <= self.highest


@lru_cache(maxsize=1024)
def read_time_control(text: str, *, in_seconds: bool = False) -> TimeControl | None:
    """None for text that states none. `in_seconds` is for JSON, PGN and TRF's record 222."""
    text = plain_letters(text[:_LONGEST]).replace("’", "'").replace("”", '"').strip()
    if not in_seconds:
        text = _MOVES_LAST.sub(r"40/\1", text)
        text = _HOURS.sub(lambda found: f"{60 * int(found[1]) + int(found[2])} min ", text)
    # Where the clocks differ, as in W300-B240, the first stands for both.
    compact = re.sub(r"^w(.*)-b.*", r"\1", text.replace(" ", ""))
    phases = [_PHASE.fullmatch(phase) for phase in compact.split(":")]
    found = _of_phases(list(filter(None, phases)), in_seconds=in_seconds) if all(phases) else None
    found = found or _of_words(text)
    if found and found.seconds():
        return found
    kinds = [kind for kind, words in _WORDS.items() if re.search(rf"\b(?:{words})", text)]
    return TimeControl(named=kinds[0]) if len(kinds) == 1 else None


def labelled_time_control(line: str) -> TimeControl | None:
    """Of a line such as "Time control: 15 min + 10 sec"."""
    found = _LABEL.match(plain_letters(line[:_LONGEST]))
    return read_time_control(found[1].strip(" :=,;\t")) if found else None


def _number(text: str | None) -> float:
    return float(text.replace(",", ".")) if text else 0


def _of_phases(phases: list[re.Match[str]], *, in_seconds: bool) -> TimeControl:
    first, increment = _number(phases[0][2]), _number(phases[0][3])
    in_minutes = first <= _MINUTES_UP_TO and (increment >= 30 or not in_seconds)
    base = moves = 0.0
    for phase in phases:
        if moves < 60:
            base += _number(phase[2]) * (60 if in_minutes else 1)
        moves += _number(phase[1]) or inf
    return TimeControl(base, increment)


def _of_words(text: str) -> TimeControl | None:
    amounts = [
        (_number(number), next(size for size, unit in _UNITS.items() if re.fullmatch(unit, word)))
        for number, word in _AMOUNT.findall(text)
    ]
    base = sum(number * size for number, size in amounts if size > 1)
    base = base or sum(60 * _number(minutes) for minutes in _US_PHASE.findall(text))
    if not base and (bare := _BARE.search(text)):
        return read_time_control(f"{bare[1]}+{bare[2]}") if bare[0] != text else None
    seconds = [number for number, size in amounts if size == 1]
    # A number with its unit, as in "+ 30 min", is a further period.
    bonus = _BONUS.search(_AMOUNT.sub(" ", text))
    increment = seconds[0] if seconds else _number(bonus and bonus[1])
    return TimeControl(base, increment) if base else None
