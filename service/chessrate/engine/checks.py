"""Holds well-formed values to the narrower limits that the chosen system declares."""

import datetime as dt
from collections.abc import Sequence
from typing import Any

from chessrate.core.errors import MAX_FAULTS, Fault, InputError, quote, suggest
from chessrate.core.fields import Facts, Field, Route
from chessrate.core.model import Game, Player, make
from chessrate.core.numbers import show
from chessrate.core.working import Notice, Working
from chessrate.engine.reading import Declared, Reading, by_name
from chessrate.systems.base import Scale

ZERO_IS_UNRATED = Notice("zero_rating", "info", "A rating of 0 was read as unrated.")
UNDER_FLOOR = Notice(
    "rating_below_floor",
    "warning",
    "A rating lies under {floor}, the floor of this edition. It was used as sent; check that it "
    "is from the right list and date.",
)
TINY = Notice(
    "rating_implausible",
    "warning",
    "A rating between 1 and 4 was used as sent. If 1.500 means 1500, send it without the point.",
)

_LISTED_RATINGS = ("rating", "opponent_rating")


def rating_problem(value: float, scale: Scale, owner: str) -> tuple[str, str] | None:
    """The code and message for a rating that is not on the scale."""
    if not scale.minimum <= value <= scale.maximum:
        span = f"{show(scale.minimum)} to {show(scale.maximum)}"
        return "out_of_range", f"{owner} takes ratings from {span}, not {quote(value)}."
    if scale.whole and value != int(value):
        return "not_whole", f"{owner} has whole ratings, not {quote(value)}. Send the listed one."
    return None


def range_problem(field: Field[Any], value: float) -> tuple[str, str] | None:
    if not field.minimum <= value <= field.maximum or (field.positive and value <= 0):
        lowest = "above 0 and up" if field.positive else f"from {show(field.minimum)}"
        span = f"{lowest} to {show(field.maximum)}"
        return "out_of_range", f"{field.name} takes values {span}, not {quote(value)}."
    if field.kind == "integer" and value != int(value):
        return "not_whole", f"{field.name} must be a whole number, not {quote(value)}."
    return None


def birth_problem(facts: Facts, day: dt.date) -> tuple[str, str] | None:
    """The field at fault and the message."""
    born, year = facts.get("birth_date"), facts.get("birth_year")
    if born and year and born.year != year:
        return "birth_year", f"birth_year {year} contradicts birth_date {born}. Send one of them."
    if (born and born > day) or (year and year > day.year):
        message = f"The birth, {born or year}, lies after the event, {day}. Correct one of them."
        return "birth_date" if born else "birth_year", message
    return None


def checked_options(sent: Facts, known: Declared, route: Route, checker: "Checker") -> Facts:
    for name in sent:
        if name not in known:
            listed = f"Its options are: {', '.join(known)}." if known else "It has none."
            message = f"{checker.owner} has no option {name}.{suggest(name, known)} {listed}"
            checker.fault(f"/options/{name}", "unknown_option", message)
    read = {name: field for name, field in known.items() if route in field.routes}
    facts = checker.facts(sent, read, "/options", Working(), zero_allowed=False)
    checker.finish()
    return {name: value for name, value in facts.items() if name in read}


class Checker:
    """Gathers the faults of one request, so that the caller learns of them together."""

    __slots__ = ("faults", "ignored", "lowest", "owner", "scale")

    def __init__(self, owner: str, scale: Scale) -> None:
        self.owner, self.scale = owner, scale
        self.lowest = max(scale.minimum, scale.floor or scale.minimum)
        self.faults: list[Fault] = []
        self.ignored: set[str] = set()

    def fault(self, pointer: str, code: str, message: str) -> None:
        self.faults.append(Fault(pointer, code, message))
        if len(self.faults) >= MAX_FAULTS:
            self.finish()

    def finish(self) -> None:
        if self.faults:
            raise InputError(self.faults)

    def player(self, sent: Facts, reading: Reading, day: dt.date, log: Working) -> Player:
        facts = self.facts(sent, reading.player, log.pointer, log)
        if problem := birth_problem(facts, day):
            self.fault(f"{log.pointer}/{problem[0]}", "conflict", problem[1])
        return make(Player, (facts.get("rating"), facts))

    def games(self, sent: Sequence[Facts], reading: Reading, log: Working) -> list[Game]:
        games = []
        lowest, highest = self.lowest, self.scale.maximum
        for at, facts in enumerate(sent):
            rating = facts.get("opponent_rating")
            # Most games are a result and an ordinary rating, with nothing more to check.
            if not (len(facts) == 2 and type(rating) is int and lowest <= rating <= highest):
                facts = self.facts(facts, reading.game, f"/games/{at}", log)
                rating = facts.get("opponent_rating")
            games.append(make(Game, (facts["result"], rating, facts)))
        return games

    def facts(
        self, sent: Facts, declared: Declared, pointer: str, log: Working, zero_allowed: bool = True
    ) -> Facts:
        """The same facts, less the ratings that mean unrated."""
        facts = {}
        for name, value in sent.items():
            field = declared.get(name)
            problem = None
            if field is None:
                self.ignored.add(name)
            elif field.kind == "rating":
                if not value and self.scale.zero_is_unrated and zero_allowed and not field.required:
                    log.note(ZERO_IS_UNRATED)
                    continue
                problem = self._rating(name, value, log)
            elif field.kind in ("number", "integer"):
                problem = range_problem(field, value)
            elif field.kind == "choice" and value not in field.choices:
                choices = ", ".join(field.choices)
                problem = "invalid_choice", f"Under {self.owner}, {name} is one of: {choices}."
            elif field.kind == "records":
                members, base = by_name(field.members), f"{pointer}/{name}"
                value = [
                    self.facts(item, members, f"{base}/{at}", log.aside())
                    for at, item in enumerate(value)
                ]
            if problem:
                self.fault(f"{pointer}/{name}", *problem)
            facts[name] = value
        return facts

    def _rating(self, name: str, value: float, log: Working) -> tuple[str, str] | None:
        if name in _LISTED_RATINGS:
            if value < self.lowest:
                log.note(UNDER_FLOOR, floor=self.scale.floor)
            elif 1 < value < 4 and self.scale.elo_like and value != int(value):
                log.note(TINY)
        return rating_problem(value, self.scale, self.owner)
