"""Step 6, starting facts: the request overrides the list, and the list what the games print."""

import datetime as dt
from collections.abc import Sequence
from itertools import compress
from typing import Any, NamedTuple

from chessrate.core.errors import InputError, quote
from chessrate.core.fields import NO_FACTS, RATING_DATE, Facts
from chessrate.core.scale import Scale
from chessrate.core.source import ABSENT
from chessrate.core.words import either, phrase, sentences
from chessrate.core.working import Notice
from chessrate.engine.intake.people import People
from chessrate.engine.intake.pools import OTHER_TIME_CONTROL, VARIANT
from chessrate.engine.intake.table import Conditions, Games
from chessrate.engine.intake.written import Written
from chessrate.engine.request.calculation import Calculation
from chessrate.engine.request.checks import birth_problem

RATINGS_AS_FOUND = Notice(
    "file_ratings_assumed",
    "assumption",
    "The file does not say which list its ratings are from. They were taken as `{system}` ratings.",
)
NATIONAL_RATINGS = Notice(
    "file_national_ratings",
    "info",
    "The file's {federation} ratings were used. A player without one is nationally unrated.",
)
SEVERAL_RATINGS = Notice(
    "file_several_ratings",
    "info",
    "A player starts at the first rating printed for them. Later ones are not read.",
)
OTHER_SCALE = Notice(
    "file_rating_unusable",
    "info",
    "The printed ratings are not on this system's scale, so these players started as newcomers.",
)
BIRTH_DROPPED = Notice(
    "file_birth_unusable",
    "assumption",
    "The file's date of birth lies after the games, so it was taken as unknown.",
)
AMBIGUOUS = Notice(
    "list_ambiguous",
    "assumption",
    "These names fit more than one person on the list, so nothing was taken from it for them. Add "
    "their ids, or give their facts directly.",
)

_WIDEST_SWING = 100
_BIRTH = ("birth_date", "birth_year")


class Printed(NamedTuple):
    rating: float
    day: int
    setting: int
    """Of the first game beside which it stands."""


class Prints(NamedTuple):
    first: dict[int, Printed]
    changing: set[int]
    """The persons who have several ratings."""
    changing_by_event: bool
    """Somebody has different ratings in two events."""


def printed_ratings(
    games: Games, written: Written, conditions: Sequence[Conditions], people: People
) -> Prints:
    """`games` are in order. The ratings beside games of another pool are that pool's."""
    prints = Prints({}, set(), changing_by_event=False)
    ratings = [*(entrant.rating for entrant in written.entrants), None]
    if not any(source.printed[0] or source.printed[1] for source in written.sources) and all(
        rating is None for rating in ratings
    ):
        return prints
    is_read = [one.left_out not in (OTHER_TIME_CONTROL, VARIANT) for one in conditions]
    sides = []
    for side, entrants in enumerate((written.whites, written.blacks)):
        column: list[float | None] = []
        for source, start in zip(written.sources, written.starts, strict=False):
            column += source.printed[side]
            column += map(ratings.__getitem__, entrants[len(column) : start + len(source.results)])
        sides.append(column)
    first, by_event = prints.first, False
    latest: dict[int, tuple[float, object]] = {}
    columns = games.whites, games.blacks, games.days, games.rounds, games.settings, games.sent
    for white, black, day, number, setting, sent in compress(
        zip(*columns, strict=True), map(is_read.__getitem__, games.settings)
    ):
        own, other = sides[0][sent], sides[1][sent]
        if black == ABSENT:
            own, other = own if people.of_entrant[written.whites[sent]] == white else other, None
        for person, rating in (white, own), (black, other):
            if rating is None:
                continue
            if number != ABSENT:
                before, when = latest.get(person, (rating, None))
                latest[person] = rating, (setting, day, number)
                if abs(rating - before) > _WIDEST_SWING and when == latest[person][1]:
                    _refuse_namesakes(written, sent, (before, rating))
            if (known := first.get(person)) is None:
                first[person] = Printed(rating, day, setting)
            elif known.rating != rating:
                prints.changing.add(person)
                by_event = (
                    by_event or conditions[known.setting].number != conditions[setting].number
                )
    return prints._replace(changing_by_event=by_event)


def _refuse_namesakes(written: Written, game: int, ratings: tuple[float, float]) -> None:
    """On a site, a new account's rating does swing that much."""
    if not written.sources[written.source_of(game)].has_handles:
        message = phrase(
            "A name in this game plays twice in one round, rated {one} and {other}. If these are "
            "two players, add their ids or write the names differently. Otherwise correct a "
            "rating.",
            one=ratings[0],
            other=ratings[1],
        )
        raise InputError([written.fault(game, "ambiguous_player", message)])


def stated_facts(
    people: People,
    at: int,
    written: Written,
    printed: float | None,
    calculation: Calculation,
    last_day: dt.date,
) -> dict[str, Any]:
    """What a person starts from, before the system's checks."""
    person, entries = people.persons[at], people.entries.get(at, [])
    given = NO_FACTS if person.given is None else people.given[person.given]
    if person.is_anonymous or (written.is_json and not entries):
        return {**{name: one for name, one in given.items() if one is not None}, **person.record}
    stated: dict[str, Any] = {}
    for entrant in reversed(person.entrants):
        stated |= written.entrants[entrant].facts
    if printed is not None and "rating" not in given:
        if _is_of_other_scale(printed, calculation.checker.scale):
            person.working.note(OTHER_SCALE)
        else:
            stated["rating"] = printed
    if entries[1:]:
        _check_unclear(person.entrants, stated | dict(given), entries, written)
        person.working.note(AMBIGUOUS)
    for overriding in entries[0].facts if len(entries) == 1 else NO_FACTS, given:
        if overriding.keys() & _BIRTH and overriding.get("birth_year", 0) != stated.get(
            "birth_year"
        ):
            stated |= dict.fromkeys(_BIRTH)
        stated |= overriding
    if not given.keys() & _BIRTH and birth_problem(stated, last_day):
        person.working.note(BIRTH_DROPPED)
        stated |= dict.fromkeys(_BIRTH)
    read = calculation.fields.player
    record = {
        name: value
        for name, value in stated.items()
        if value is not None and (name in read or name in given or name == RATING_DATE.name)
    }
    return record | person.record | ({"name": given["name"]} if "name" in given else {})


def _is_of_other_scale(rating: float, scale: Scale) -> bool:
    is_too_large = rating >= scale.foreign_from or (rating > scale.maximum and not scale.elo_like)
    return is_too_large or rating < scale.minimum


def _check_unclear(
    entrants: Sequence[int], known: Facts, entries: Sequence[Any], written: Written
) -> None:
    """Rating a listed player as a newcomer would be wrong whichever entry is theirs."""
    if entrants and "rating" not in known and any(one.facts.get("rating") for one in entries):
        message = sentences(
            phrase(
                "{name} fits several players or several entries of the list. Add the ids, or "
                "write the names differently.",
                name=quote(written.entrants[entrants[0]].name),
            ),
            either(phrase("Or send this player's rating in `players`.")),
        )
        raise InputError([written.entrant_fault(entrants[0], "ambiguous_player", message)])


def takes_printed(people: People, at: int) -> bool:
    given, entries = people.persons[at].given, people.entries.get(at, [])
    is_given = given is not None and "rating" in people.given[given]
    return not (is_given or people.persons[at].is_anonymous) and not (
        len(entries) == 1 and "rating" in entries[0].facts
    )


def note_ratings(
    people: People, prints: Prints, written: Written, calculation: Calculation
) -> None:
    system, working = calculation.system, calculation.working
    used = [at for at in prints.first if takes_printed(people, at)]
    if any(source.has_national_ratings for source in written.sources):
        working.note(NATIONAL_RATINGS, federation=system.files.federation)
    if used and not all(source.has_national_ratings for source in written.sources):
        working.note(RATINGS_AS_FOUND, system=system.id)
    for at in prints.changing.intersection(used):
        people.persons[at].working.note(SEVERAL_RATINGS)
