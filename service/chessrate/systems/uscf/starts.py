"""Steps 1 and 2: the rating and the games with which a player enters."""

import datetime as dt
from collections.abc import Sequence
from math import ceil, exp, sqrt
from typing import NamedTuple

from chessrate.core.errors import refuse
from chessrate.core.fields import BIRTH_DATE, BIRTH_YEAR, GAMES_PLAYED, Facts
from chessrate.core.model import Player, Terms
from chessrate.core.numbers import show
from chessrate.core.working import Notice, Working
from chessrate.systems.uscf import editions, inputs

LOWEST = 100
ASSUMED_GAMES = 50
ESTABLISHED_ABOVE = 25
ADULT_START, CHILD_START = 1300, 750
MOST_CREDITED_GAMES = 10
_YEAR = 365.25

ASSUMED_CHILD = Notice(
    "uscf_assumed_child",
    "assumption",
    "An unrated player with no birth date and no adult flag starts at 750; an adult would start "
    "at 1300.",
)
ASSUMED_BIRTHDAY = Notice(
    "uscf_assumed_birthday", "assumption", "Only birth_year was sent, so it was read as 1 July."
)
OLD_START = Notice(
    "uscf_old_start",
    "warning",
    "It is unknown when US Chess began to blend other ratings. The rule of 2020 was applied.",
    standing="estimate",
)
CFC = Notice(
    "uscf_cfc_conversion",
    "warning",
    "The Canadian rating was converted by the rule of 2020, which may have been replaced in 2025.",
    standing="estimate",
)


class Start(NamedTuple):
    rating: float
    games: int
    effective_games: float
    history: str


def start_of(player: Player, terms: Terms, log: Working) -> Start:
    if player.rating is None:
        rating, games = _unrated(player, terms, log)
        history = "mixed"
    else:
        stated = GAMES_PLAYED.get(player.facts)
        rating, games = player.rating, ASSUMED_GAMES if stated is None else stated
        history = inputs.PRIOR_RESULTS.value(player.facts) if games else "mixed"
    most, formula = _most_effective_games(rating, terms.date)
    if log.explain:
        text = f"Effective games: the lesser of {games} earlier games and {formula} = {show(most)}."
        log.step("effective_games", min(games, most), text)
    return Start(rating, games, min(games, most), history)


def _most_effective_games(rating: float, day: dt.date) -> tuple[float, str]:
    old = day < editions.EFFECTIVE_GAMES_CHANGED
    if rating > (2200 if old else 2355):
        return 50, "the limit"
    if old:
        return 50 / sqrt(1 + (2200 - rating) ** 2 / 100_000), "50 / sqrt(1 + (2200 - R)^2 / 100000)"
    value = 50 / sqrt(0.662 + 0.00000739 * (2569 - rating) ** 2)
    return value, "50 / sqrt(0.662 + 0.00000739 x (2569 - R)^2)"


def _unrated(player: Player, terms: Terms, log: Working) -> tuple[float, int]:
    if (stated := inputs.INITIAL_RATING.get(player.facts)) is not None:
        return stated, inputs.INITIAL_GAMES.value(player.facts)
    if inputs.INITIAL_GAMES.value(player.facts):
        message = "initial_games needs initial_rating. Send both or neither."
        raise refuse(f"{log.pointer}/initial_games", "conflict", message)
    others = list(inputs.OTHER_RATINGS.get(player.facts) or ())
    fide = inputs.FIDE_RATING.get(player.facts)
    if fide and all(other["source"] != "fide" for other in others):
        others.append({"source": "fide", "rating": fide})
    if blend := _blend(player, others, terms, log):
        return blend
    rating = _by_age(player, terms.date, log)
    text = f"With no rating anywhere, the player starts at {show(rating)}, by age, with 0 games."
    log.step("initial_rating", rating, text)
    return rating, 0


def _by_age(player: Player, day: dt.date, log: Working) -> float:
    born, year = BIRTH_DATE.get(player.facts), BIRTH_YEAR.get(player.facts)
    if born is None and year is not None:
        born = dt.date(year, 7, 1)
        if 50 * (day.year - year - 1) < ADULT_START:
            log.note(ASSUMED_BIRTHDAY)
    if born and (age := (day - born).days / _YEAR) >= 3:
        return min(ADULT_START, 50 * age)
    adult = inputs.ADULT.get(player.facts)
    if adult is None:
        log.note(ASSUMED_CHILD)
    return ADULT_START if adult else CHILD_START


def _blend(
    player: Player, others: Sequence[Facts], terms: Terms, log: Working
) -> tuple[float, int] | None:
    total = weights = 0.0
    for at, other in enumerate(others):
        day = other.get("date", terms.date)
        if day > terms.date:
            message = f"The rating's date, {day}, lies after the event's end, {terms.date}."
            raise refuse(f"{log.pointer}/other_ratings/{at}/date", "conflict", message)
        rating, factor = _converted(other, day, inputs.POOL.value(terms.options), log)
        staleness = 1.0
        if day < terms.date:
            lead = min(6, (rating - _by_age(player, day, log)) / 350)
            staleness = exp(0.06 * (lead - 6) * (terms.date - day).days / _YEAR)
        total += factor * staleness * rating
        weights += factor * staleness
        log.step(
            "other_rating",
            rating,
            f"The {other['source']} rating counts as {show(rating)}, with weight {factor} x "
            f"{show(staleness)} for its age.",
        )
    if not weights:
        return None
    if terms.date < editions.TEXT_READ:
        log.note(OLD_START)
    # The text rounds this mean, but a published result fits only the unrounded one.
    rating, games = total / weights, ceil(min(MOST_CREDITED_GAMES, weights))
    text = f"The weighted mean is {show(rating)}; the weights credit {games} games."
    log.step("initial_rating", rating, text)
    return rating, games


def _converted(other: Facts, day: dt.date, pool: str, log: Working) -> tuple[float, int]:
    """The rating on the US Chess scale, and the games that it is worth."""
    source, rating = other["source"], other["rating"]
    if source == "fide":
        return editions.from_fide(rating, day), 10 if rating > 2000 else 5
    if source == "cfc":
        log.note(CFC)
        return rating - 90 if rating <= 1500 else 1.1 * rating - 240, 5
    factor = 10 if source == "regular" or pool == f"online_{source}" else 5
    return rating, min(factor, other.get("games_played", factor))
