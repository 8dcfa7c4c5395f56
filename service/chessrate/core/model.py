"""Players, games and events.

These are named tuples because a large event builds hundreds of thousands of them.
"""

import datetime as dt
from typing import Any, Literal, NamedTuple

from chessrate.core.fields import BIRTH_DATE, BIRTH_YEAR, NO_FACTS, Facts

Result = Literal["win", "draw", "loss", "forfeit_win", "forfeit_loss", "bye", "unfinished"]
Figures = dict[str, Any]

# make(Game, (...)) skips a named tuple's own constructor, which halves the cost in a hot loop.
make = tuple.__new__

SCORES: dict[str, float] = {"win": 1, "draw": 0.5, "loss": 0}

# An event's result, as White's and Black's own.
SIDES: dict[str, tuple[Result, Result]] = {
    "1-0": ("win", "loss"),
    "0-1": ("loss", "win"),
    "1/2-1/2": ("draw", "draw"),
    "+/-": ("forfeit_win", "forfeit_loss"),
    "-/+": ("forfeit_loss", "forfeit_win"),
    "-/-": ("forfeit_loss", "forfeit_loss"),
    "1/2-0": ("draw", "loss"),
    "0-1/2": ("loss", "draw"),
    "0-0": ("loss", "loss"),
    "*": ("unfinished", "unfinished"),
    "bye": ("bye", "bye"),
}


class Player(NamedTuple):
    """A rating, and the player's other fields by their names in the API."""

    rating: float | None = None
    facts: Facts = NO_FACTS


class Game(NamedTuple):
    """One game from one player's side; `facts` holds its other fields by their API names."""

    result: Result
    opponent_rating: float | None = None
    facts: Facts = NO_FACTS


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


class Terms(NamedTuple):
    """What holds for every player of one calculation."""

    date: dt.date
    options: Facts = NO_FACTS
    start_date: dt.date | None = None
    end_date: dt.date | None = None
    effort: float = 1.0
    """The share of a request's iteration budget that is ours. Items of a batch share one."""


def game_from(facts: Facts) -> Game:
    return Game(facts["result"], facts.get("opponent_rating"), facts)


def birth_year(player: Player) -> int | None:
    born = BIRTH_DATE.get(player.facts)
    return born.year if born else BIRTH_YEAR.get(player.facts)


def calendar_age(player: Player, day: dt.date) -> int | None:
    """The age that the player reaches in the year of `day`."""
    year = birth_year(player)
    return None if year is None else day.year - year


def years_before(day: dt.date, years: int) -> tuple[int, int, int]:
    """The same day some years earlier, as a tuple because 29 February may not exist then."""
    return day.year - years, day.month, day.day
