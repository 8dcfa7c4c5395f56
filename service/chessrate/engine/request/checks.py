"""Holds well-formed values to the narrower limits that the chosen system declares."""

import datetime as dt
from collections.abc import Sequence
from typing import Any

from chessrate.core.errors import MAX_FAULTS, Fault, InputError, quote, suggest
from chessrate.core.fields import Facts, Field, RouteName
from chessrate.core.model import Game, Player, game_from
from chessrate.core.scale import Scale
from chessrate.core.spelling import PrintedRating
from chessrate.core.words import Phrase, Terms, phrase, sentences
from chessrate.core.working import Notice, Working
from chessrate.engine.request.fields_read import Declared, FieldsRead, by_name

ZERO_IS_UNRATED = Notice("zero_rating", "info", "A rating of 0 was read as unrated.")
UNDER_FLOOR = Notice(
    "rating_below_floor",
    "info",
    "A number under {floor} is no rating on this list at that date, so it was read as unrated.",
)

# The others, such as a peak, may be from before a change of the floor.
LISTED_RATINGS = ("rating", "opponent_rating", "standard_rating", "opponent_standard_rating")


def rating_problem(value: float, scale: Scale, owner: str) -> tuple[str, Phrase] | None:
    """The code and message for a rating that is not on the scale."""
    if not scale.minimum <= value <= scale.maximum:
        return "out_of_range", phrase(
            "`{owner}` takes ratings from {minimum} to {maximum}, not {value}.",
            owner=owner,
            minimum=scale.minimum,
            maximum=scale.maximum,
            value=quote(value),
        )
    if value >= scale.foreign_from:
        return "other_scale", phrase(
            "{value} is a rating of another scale: those of `{owner}` lie far under {limit}. "
            "Send one of its own, or leave it out for a newcomer.",
            value=quote(value),
            owner=owner,
            limit=scale.foreign_from,
        )
    if 1 < value < 4 and value != int(value) and scale.elo_like and not scale.is_centred:
        return "other_scale", phrase(
            "{value} is no chess rating. If it means {meant}, write it without the point.",
            value=quote(value),
            meant=round(1000 * value),
        )
    if scale.whole and value != int(value):
        return "not_whole", phrase(
            "`{owner}` has whole ratings, not {value}. Send the listed one.",
            owner=owner,
            value=quote(value),
        )
    return None


def floor_problem(value: float, scale: Scale, owner: str) -> tuple[str, Phrase] | None:
    if scale.floor is None or value >= scale.floor:
        return None
    return "other_scale", phrase(
        "{value} lies under {floor}, the lowest rating of `{owner}` at that date. If it is from "
        "before the scale changed, give its day as `rating_date`, or lift it with `/convert`.",
        value=quote(value),
        floor=scale.floor,
        owner=owner,
    )


def birth_problem(facts: Facts, day: dt.date) -> tuple[str, Phrase] | None:
    """The field at fault and the message."""
    born, year = facts.get("birth_date"), facts.get("birth_year")
    if born and year and born.year != year:
        return "birth_year", phrase(
            "`birth_year` {year} contradicts `birth_date` {born}. Send one of them.",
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

    __slots__ = ("faults", "federation", "ignored", "lowest", "owner", "scale", "scale_since")

    def __init__(self, owner: str, scale: Scale, federation: str | None = None) -> None:
        self.owner, self.federation = owner, federation
        self.set_scale(scale)
        self.scale_since = dt.date.min
        """The first day of this scale."""
        self.faults: list[Fault] = []
        self.ignored: set[str] = set()

    def set_scale(self, scale: Scale) -> None:
        self.scale, self.lowest = scale, max(scale.minimum, scale.floor or scale.minimum)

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
                    phrase("`{owner}` has no option `{name}`.", owner=self.owner, name=name),
                    suggest(name, known),
                    phrase("Its options are: `{known}`.", known=list(known)) if known else None,
                )
                self.fault(f"/options/{name}", "unknown_option", message)
            elif (why := known[name].elsewhere) and route not in known[name].routes:
                self.fault(f"/options/{name}", "conflict", why)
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
        games, since = [], self.scale_since
        lowest, highest = self.lowest, min(self.scale.maximum, self.scale.foreign_from - 1)
        for at, facts in enumerate(sent):
            rating = facts.get("opponent_rating")
            # Most games are a result and an ordinary rating, with nothing more to check.
            if len(facts) == 2 and type(rating) is int and lowest <= rating <= highest:
                games.append(Game(facts["result"], rating, facts))
            else:
                # An event that began earlier in the month may have had another floor.
                has_floor = facts.get("event_date", since) >= since
                games.append(
                    game_from(
                        self.facts(
                            facts, fields.game, f"{pointer}/{at}", working, has_floor=has_floor
                        )
                    )
                )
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
                facts |= self._printed(name, value, sent, pointer, has_floor=has_floor)
                continue
            elif not value and field.zero_is_absent:
                continue
            elif field.kind == "rating":
                if not value and self.scale.zero_is_unrated and zero_allowed and not field.required:
                    working.note(ZERO_IS_UNRATED)
                    continue
                is_listed = has_floor and name in LISTED_RATINGS
                if is_listed and 0 < value < self.lowest and self.scale.under_floor == "unrated":
                    working.note(UNDER_FLOOR, floor=self.scale.floor)
                    continue
                problem = self._rating(value, has_floor=is_listed)
            elif field.kind != "records":
                problem = self._other(field, value)
            else:
                members, base = by_name(field.members), f"{pointer}/{name}"
                value = [
                    self.facts(item, members, f"{base}/{at}", working.aside(), has_floor=False)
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
                "Under `{owner}`, `{name}` is one of: {choices}.",
                owner=self.owner,
                name=field.name,
                choices=Terms(field.choices, field.name),
            )
        return None

    def _printed(
        self, name: str, value: PrintedRating, sent: Facts, pointer: str, *, has_floor: bool
    ) -> Facts:
        if not value:
            return {}
        beside = value.facts if name == "rating" else {}
        problem = self._rating(int(value), has_floor=has_floor)
        if self.federation not in value.federations:
            problem = (
                "invalid_type",
                phrase(
                    "`{name}` is written as another federation prints it. Under `{owner}`, send "
                    "the number alone.",
                    name=name,
                    owner=self.owner,
                ),
            )
        for key in beside:
            if sent.get(key, beside[key]) != beside[key]:
                problem = (
                    "conflict",
                    phrase(
                        "`{name}` and `{other}` contradict each other. Send one of them.",
                        name=name,
                        other=key,
                    ),
                )
        if problem:
            self.fault(f"{pointer}/{name}", *problem)
        return {name: int(value), **beside}

    def _rating(self, value: float, *, has_floor: bool) -> tuple[str, Phrase] | None:
        problem = rating_problem(value, self.scale, self.owner)
        return problem or (floor_problem(value, self.scale, self.owner) if has_floor else None)
