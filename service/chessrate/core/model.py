"""Players, games and pairings."""

import datetime as dt
from dataclasses import dataclass
from typing import NamedTuple

from chessrate.core.fields import BIRTH_DATE, BIRTH_YEAR, Facts
from chessrate.core.results import Result


@dataclass(slots=True)
class Player:
    """A rating, and the player's other fields by their names in the API."""

    rating: float | None
    facts: Facts


@dataclass(slots=True)
class Game:
    """One game from one player's side. `facts` holds the fields that only some systems read."""

    result: Result
    opponent_rating: float | None
    facts: Facts
    rated: bool | None = None
    color: str | None = None
    date: dt.date | None = None
    round: int | None = None
    opponent_id: str | None = None
    opponent: int = -1
    """In an event: the opponent's position among the entries."""
    turn: int = -1
    """In an event: the game's place by date, round, then list order. Both sides share it."""


class Pairing(NamedTuple):
    """One game of an event, between players named by their ids."""

    white: str
    black: str | None
    result: str
    round: int | None = None
    date: dt.date | None = None
    rated: bool | None = None
    has_colors: bool = True
    """False where a file names the two players and not who had White."""


def game_from(facts: Facts) -> Game:
    get = facts.get
    labels = get("rated"), get("color"), get("date"), get("round"), get("opponent_id")
    return Game(facts["result"], get("opponent_rating"), facts, *labels)


def birth_year(player: Player) -> int | None:
    born = BIRTH_DATE.get(player.facts)
    return born.year if born else BIRTH_YEAR.get(player.facts)


def calendar_age(player: Player, day: dt.date) -> int | None:
    """The age that the player reaches in the year of `day`."""
    if BIRTH_YEAR.name not in player.facts and BIRTH_DATE.name not in player.facts:
        return None
    year = birth_year(player)
    return None if year is None else day.year - year


def years_before(day: dt.date, years: int) -> tuple[int, int, int]:
    """The same day some years earlier, as a tuple because 29 February may not exist then."""
    return day.year - years, day.month, day.day
