"""Holds well-formed values to the narrower limits that the chosen system declares."""

import datetime as dt
from collections.abc import Sequence
from typing import Any

from chessrate.core.errors import MAX_FAULTS, Fault, InputError, quote, suggest
from chessrate.core.fields import Facts, Field, RouteName
from chessrate.core.model import Game, Player, game_from
from chessrate.core.scale import Scale
from chessrate.core.spelling import PrintedRating
from chessrate.core.words import Phrase, phrase, sentences
from chessrate.core.working import Notice, Working
from chessrate.engine.request.fields_read import Declared, FieldsRead, by_name

ZERO_IS_UNRATED = Notice("zero_rating", "info", "A rating of 0 was read as unrated.")
UNDER_FLOOR = Notice(
    "rating_below_floor",
    "warning",
    "A rating lies under {floor}, the floor of this edition. It was used as given; check that it "
    "is from the right list and date.",
)
TINY = Notice(
    "rating_implausible",
    "warning",
    "A rating between 1 and 4 was used as given. If 1.500 means 1500, write it without the point.",
)

_LISTED_RATINGS = ("rating", "opponent_rating")


def rating_problem(value: float, scale: Scale, owner: str) -> tuple[str, Phrase] | None:
    """The code and message for a rating that is not on the scale."""
    if not scale.minimum <= value <= scale.maximum:
        return "out_of_range", phrase(
            "{owner} takes ratings from {minimum} to {maximum}, not {value}.",
            owner=owner,
            minimum=scale.minimum,
            maximum=scale.maximum,
            value=quote(value),
        )
    if scale.whole and value != int(value):
        return "not_whole", phrase(
            "{owner} has whole ratings, not {value}. Send the listed one.",
            owner=owner,
            value=quote(value),
        )
    return None


def birth_problem(facts: Facts, day: dt.date) -> tuple[str, Phrase] | None:
    """The field at fault and the message."""
    born, year = facts.get("birth_date"), facts.get("birth_year")
    if born and year and born.year != year:
        return "birth_year", phrase(
            "birth_year {year} contradicts birth_date {born}. Send one of them.",
            year=year,
            born=born,
        )
    if (born and born > day) or (year and year > day.year):
        message = phrase(
            "The birth, {born}, lies after the event, {day}. Correct one of them.",
            born=born or year,
            day=day,
        )
        return "birth_date" if born else "birth_year", message
    return None


class Checker:
    """Gathers the faults of one request, so that the caller learns of them together."""

    __slots__ = ("faults", "federation", "ignored", "lowest", "owner", "scale")

    def __init__(self, owner: str, scale: Scale, federation: str | None = None) -> None:
        self.owner, self.scale, self.federation = owner, scale, federation
        self.lowest = max(scale.minimum, scale.floor or scale.minimum)
        self.faults: list[Fault] = []
        self.ignored: set[str] = set()

    def fault(self, pointer: str, code: str, message: Phrase) -> None:
        self.faults.append(Fault(pointer, code, message))
        if len(self.faults) >= MAX_FAULTS:
            self.finish()

    def finish(self) -> None:
        if self.faults:
            raise InputError(self.faults)

    def options(self, sent: Facts, known: Declared, route: RouteName) -> Facts:
        """The options that this route reads."""
        for name in sent:
            if name not in known:
                message = sentences(
                    phrase("{owner} has no option {name}.", owner=self.owner, name=name),
                    suggest(name, known),
                    phrase("Its options are: {known}.", known=list(known)) if known else None,
                )
                self.fault(f"/options/{name}", "unknown_option", message)
        read = {name: field for name, field in known.items() if route in field.routes}
        facts = self.facts(sent, read, "/options", Working(), zero_allowed=False)
        return {name: value for name, value in facts.items() if name in read}

    def player(
        self,
        sent: Facts,
        fields: FieldsRead,
        day: dt.date,
        working: Working,
        *,
        has_floor: bool = True,
    ) -> Player:
        facts = self.facts(sent, fields.player, working.pointer, working, has_floor=has_floor)
        if problem := birth_problem(facts, day):
            self.fault(f"{working.pointer}/{problem[0]}", "conflict", problem[1])
        return Player(facts.get("rating"), facts)

    def games(
        self, sent: Sequence[Facts], fields: FieldsRead, working: Working, pointer: str = "/games"
    ) -> list[Game]:
        games = []
        lowest, highest = self.lowest, self.scale.maximum
        for at, facts in enumerate(sent):
            rating = facts.get("opponent_rating")
            # Most games are a result and an ordinary rating, with nothing more to check.
            if len(facts) == 2 and type(rating) is int and lowest <= rating <= highest:
                games.append(Game(facts["result"], rating, facts))
            else:
                games.append(game_from(self.facts(facts, fields.game, f"{pointer}/{at}", working)))
        return games

    def facts(
        self,
        sent: Facts,
        declared: Declared,
        pointer: str,
        working: Working,
        *,
        zero_allowed: bool = True,
        has_floor: bool = True,
    ) -> Facts:
        """The same facts, less the ratings that mean unrated."""
        facts: dict[str, Any] = {}
        for name, value in sent.items():
            field = declared.get(name)
            problem = None
            if field is None:
                self.ignored.add(name)
            elif type(value) is PrintedRating:
                facts |= self._printed(
                    name, value, sent, pointer, working if has_floor else working.aside()
                )
                continue
            elif not value and field.zero_is_absent:
                continue
            elif field.kind == "rating":
                if not value and self.scale.zero_is_unrated and zero_allowed and not field.required:
                    working.note(ZERO_IS_UNRATED)
                    continue
                problem = self._rating(name, value, working if has_floor else working.aside())
            elif field.kind != "records":
                problem = self._other(field, value)
            else:
                members, base = by_name(field.members), f"{pointer}/{name}"
                value = [
                    self.facts(item, members, f"{base}/{at}", working.aside())
                    for at, item in enumerate(value)
                ]
            if problem:
                self.fault(f"{pointer}/{name}", *problem)
            facts[name] = value
        return facts

    def _other(self, field: Field[Any], value: Any) -> tuple[str, Phrase] | None:
        if field.kind in ("number", "integer"):
            return field.span.problem(field.name, value)
        if field.kind == "choice" and value not in field.choices:
            return "invalid_choice", phrase(
                "Under {owner}, {name} is one of: {choices}.",
                owner=self.owner,
                name=field.name,
                choices=field.choices,
            )
        return None

    def _printed(
        self, name: str, value: PrintedRating, sent: Facts, pointer: str, working: Working
    ) -> Facts:
        if not value:
            return {}
        beside = value.facts if name == "rating" else {}
        problem = self._rating(name, int(value), working)
        if value.federation != self.federation:
            problem = (
                "invalid_type",
                phrase(
                    "{name} is written as another federation prints it. Under {owner}, send the "
                    "number alone.",
                    name=name,
                    owner=self.owner,
                ),
            )
        for key in beside:
            if sent.get(key, beside[key]) != beside[key]:
                problem = (
                    "conflict",
                    phrase(
                        "{name} and {other} contradict each other. Send one of them.",
                        name=name,
                        other=key,
                    ),
                )
        if problem:
            self.fault(f"{pointer}/{name}", *problem)
        return {name: int(value), **beside}

    def _rating(self, name: str, value: float, working: Working) -> tuple[str, Phrase] | None:
        if name in _LISTED_RATINGS:
            if value < self.lowest:
                working.note(UNDER_FLOOR, floor=self.scale.floor)
            elif 1 < value < 4 and self.scale.elo_like and value != int(value):
                working.note(TINY)
        return rating_problem(value, self.scale, self.owner)
