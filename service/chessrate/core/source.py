"""What a request or a file says, as it says it. Readers write these; the intake judges them."""

import datetime as dt
from array import array
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from chessrate.core.fields import NO_FACTS, Facts
from chessrate.core.results import CODES
from chessrate.core.time_control import TimeControl
from chessrate.core.working import Notice

ABSENT = -1
"""In an integer column: no opponent, no round or no time of day. A missing day is 0."""

ByeKind = Literal["pairing", "requested"]


class Entrant(NamedTuple):
    """A player as written. One person may be several entrants, and an entrant may be nobody."""

    name: str
    number: str | None = None
    """A start rank or place, which means nothing outside this source."""
    national_id: str | None = None
    """Any lasting id but FIDE's, which is among the facts."""
    rating: float | None = None
    """From the system's own list, or one that the source does not name."""
    facts: Facts = NO_FACTS
    """Player fields by their names in the API, such as fide_id, title, birth_year and team."""
    line: int | None = None
    """None stands for the line of the entrant's first game."""


class Setting(NamedTuple):
    """What many games of a source have in common."""

    event: str | None = None
    section: str | None = None
    time_control: TimeControl | None = None
    rated: bool | None = None
    """None where the source does not say. 0-0 is a played game only if this is True."""
    has_colors: bool = True
    variant: str | None = None
    """The name of a variant, or the position that the game began from."""
    bye: ByeKind | None = None
    event_start: dt.date | None = None
    is_anonymous: bool = False
    """Set by the intake: one side is NN or the like."""


PLAIN = Setting()


class SourceNote(NamedTuple):
    notice: Notice
    params: Mapping[str, Any] = NO_FACTS
    entrants: Sequence[int] = ()


def _integers() -> "array[int]":
    return array("i")


@dataclass(eq=False)
class Source:
    """One file, one sheet of several, or the games of a JSON request.

    The games stand in columns, in the order written. `add` appends one game; a reader of long
    lists extends the columns itself. Those from `times` on may stop short, or stay empty.
    """

    format: str
    entrants: list[Entrant] = field(default_factory=list)
    notes: list[SourceNote] = field(default_factory=list)
    file_name: str = ""
    name: str | None = None
    """The event's name. Games whose setting names no event belong to it."""
    section: str | None = None
    start_date: dt.date | None = None
    end_date: dt.date | None = None
    """As stated apart from the games."""
    time_control: TimeControl | None = None
    """Of the games that state none."""
    host: str | None = None
    total_rounds: int | None = None
    is_round_robin: bool | None = None
    has_national_ratings: bool = False
    """Its ratings are headed as the system's own federation's."""
    has_handles: bool = False
    """Its names are a site's user names."""

    whites: "array[int]" = field(default_factory=_integers)
    blacks: "array[int]" = field(default_factory=_integers)
    """Positions among the entrants. Either may be ABSENT."""
    results: bytearray = field(default_factory=bytearray)
    """Values of `results.CODES`."""
    lines: "array[int]" = field(default_factory=_integers)
    rounds: "array[int]" = field(default_factory=_integers)
    days: "array[int]" = field(default_factory=_integers)
    """As `date.toordinal` counts them."""
    settings: "array[int]" = field(default_factory=_integers)
    """As `setting_code` gives them."""
    times: "array[int]" = field(default_factory=_integers)
    """Seconds since midnight."""
    printed: tuple[list[float | None], list[float | None]] = field(default_factory=lambda: ([], []))
    """White's and Black's rating beside each game, where the entrants have none of their own."""
    boards: list[int | None] = field(default_factory=list)
    ids: list[str | None] = field(default_factory=list)
    marks: list[str | None] = field(default_factory=list)
    """Whatever else tells two games apart, such as the round as written in `3.1`."""
    moves: list[str | None] = field(default_factory=list)
    setting_codes: dict[Setting, int] = field(default_factory=lambda: {PLAIN: 0})

    def enter(self, entrant: Entrant) -> int:
        self.entrants.append(entrant)
        return len(self.entrants) - 1

    def setting_code(self, setting: Setting) -> int:
        return self.setting_codes.setdefault(setting, len(self.setting_codes))

    def add(
        self,
        white: int,
        black: int,
        result: str,
        line: int = 0,
        *,
        round: int | None = None,
        day: dt.date | None = None,
        setting: Setting = PLAIN,
        ratings: tuple[float | None, float | None] | None = None,
        board: int | None = None,
        id: str | None = None,
    ) -> None:
        """`result` is a key of `results.SIDES`. A bye's `black` is ABSENT."""
        at = len(self.results)
        self.whites.append(white)
        self.blacks.append(black)
        self.results.append(CODES[result])
        self.lines.append(line)
        self.rounds.append(ABSENT if round is None else round)
        self.days.append(day.toordinal() if day else 0)
        self.settings.append(0 if setting is PLAIN else self.setting_code(setting))
        if ratings:
            put(self.printed[0], at, ratings[0])
            put(self.printed[1], at, ratings[1])
        if board is not None:
            put(self.boards, at, board)
        if id is not None:
            put(self.ids, at, id)


def put(column: list[Any], at: int, value: Any) -> None:
    """Append game `at`'s value to a column that may have stopped short."""
    column += [None] * (at - len(column))
    column.append(value)


class Tally(NamedTuple):
    """What a list of ours says of a player's games so far."""

    wins: int = 0
    draws: int = 0
    losses: int = 0
    peak: float | None = None
    last_played: dt.date | None = None


class Member(NamedTuple):
    """An entry of a rating list."""

    name: str
    facts: Facts
    """Player fields. A rating of None says that the player is unrated on this list."""
    national_id: str | None = None
    record: Facts = NO_FACTS
    """A report's `player_after`, not yet validated."""
    aliases: Sequence[str] = ()
    tally: Tally | None = None
    settings: str | None = None
    """Its row's cell in that column of a list of ours, not yet read."""
    notes: Sequence[str] | None = None
    """The codes in its row there."""


class HeldEvent(NamedTuple):
    """An event of which a list holds games."""

    name: str | None
    """Empty if it has none. None stands for games of no event."""
    start: dt.date
    end: dt.date
    first_round: int
    """The number of games in it, or 0 without rounds."""


class Origin(NamedTuple):
    """What a list of ours says of itself."""

    day: dt.date | None
    last_played: dt.date | None
    settings: Facts | None
    """Fields of the request that made it. Empty if they were deleted, and None in an older list."""
    events: Sequence[HeldEvent] = ()


class MemberList(NamedTuple):
    members: Sequence[Member]
    notes: Sequence[SourceNote] = ()
    is_whole: bool = False
    """A club's own list, with all its members. Of a federation's, only those who may have played.
    """
    origin: Origin | None = None


class ReadOptions(NamedTuple):
    """What a reader must know of the request, and the most that it takes in."""

    players: int
    games: int
    unpacked_bytes: int
    system: str
    federation: str | None = None
    """Whose national ratings to read besides the general ones."""
    foreign_rating: str | None = None
    fide_list: str | None = None
    """`standard`, `rapid` or `blitz`, if the system is one of FIDE's."""
    site: str | None = None
    pace: str = "standard"
    """Which of a federation's lists is asked for, as `Pool.pace` gives it."""
    encoding: str | None = None
    columns: Sequence[str] | None = None
    table: str | None = None
