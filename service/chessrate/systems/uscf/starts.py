"""Steps 1 and 2: the rating and the games with which a player enters."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, exp, sqrt

from chessrate.core.edition import Setup
from chessrate.core.errors import refuse
from chessrate.core.fields import BIRTH_DATE, BIRTH_YEAR, GAMES_PLAYED, Facts
from chessrate.core.model import Player
from chessrate.core.words import phrase
from chessrate.core.working import Notice, StepTemplate, Working
from chessrate.systems.uscf import inputs
from chessrate.systems.uscf.editions import UscfEdition, from_fide

ASSUMED_GAMES = 50
_YEAR = 365.25

ASSUMED_CHILD = Notice(
    "uscf_assumed_child",
    "assumption",
    "An unrated player of unknown age starts at {child}; an adult would start at {adult}.",
)
ASSUMED_BIRTHDAY = Notice(
    "uscf_assumed_birthday",
    "assumption",
    "Only the year of birth is known, so the birthday was taken as 1 July.",
)
CFC = Notice(
    "uscf_cfc_conversion",
    "warning",
    "The Canadian rating was converted by the rule of 2020, which may have been replaced in 2025.",
    standing="estimate",
)

_EFFECTIVE_GAMES = StepTemplate(
    "effective_games",
    "The old rating weighs {value} games: the lesser of the {games} earlier ones and {most} / "
    "sqrt({base} + {factor:8} x ({peak} - {rating})^2).",
)
_MOST_EFFECTIVE_GAMES = StepTemplate(
    "effective_games",
    "The old rating weighs {value} games: the lesser of the {games} earlier ones and {most}.",
)
_BY_AGE = StepTemplate(
    "initial_rating", "With no rating anywhere, the player starts at {value}, by age, with 0 games."
)
_OTHER_RATING = StepTemplate(
    "other_rating",
    "The rating from the list `{source}` counts as {value}, with the weight {weight} x "
    "{staleness} for its age.",
)
_BLEND = StepTemplate(
    "initial_rating", "The weighted mean is {value}, and the weights credit {games} games."
)


@dataclass(slots=True)
class Start:
    rating: float
    games: int
    effective_games: float
    history: str


def start_of(player: Player, setup: Setup[UscfEdition], working: Working) -> Start:
    if player.rating is None:
        rating, games = _unrated(player, setup, working)
        history = "mixed"
    else:
        stated = GAMES_PLAYED.get(player.facts)
        rating, games = player.rating, ASSUMED_GAMES if stated is None else stated
        history = inputs.PRIOR_RESULTS.value(player.facts) if games else "mixed"
    rule, step = setup.edition.effective_games, _MOST_EFFECTIVE_GAMES
    most: float = rule.most
    if rating <= rule.up_to:
        most, step = (
            most / sqrt(rule.base + rule.factor * (rule.peak - rating) ** 2),
            _EFFECTIVE_GAMES,
        )
    effective = most if most < games else games
    if working.explain:
        working.step(
            step,
            effective,
            games=games,
            rating=rating,
            most=rule.most,
            base=rule.base,
            factor=rule.factor,
            peak=rule.peak,
        )
    return Start(rating, games, effective, history)


def _unrated(player: Player, setup: Setup[UscfEdition], working: Working) -> tuple[float, int]:
    if (stated := inputs.INITIAL_RATING.get(player.facts)) is not None:
        return stated, inputs.INITIAL_GAMES.value(player.facts)
    if inputs.INITIAL_GAMES.value(player.facts):
        message = phrase("`initial_games` needs `initial_rating`. Send both or neither.")
        raise refuse(f"{working.pointer}/initial_games", "conflict", message)
    others = list(inputs.OTHER_RATINGS.get(player.facts) or ())
    fide = inputs.FIDE_RATING.get(player.facts)
    if fide and all(other["source"] != "fide" for other in others):
        others.append({"source": "fide", "rating": fide})
    if blend := _blend(player, others, setup, working):
        return blend
    rating = _by_age(player, setup.date, setup.edition, working)
    working.step(_BY_AGE, rating)
    return rating, 0


def _by_age(player: Player, day: dt.date, edition: UscfEdition, working: Working) -> float:
    born, year = BIRTH_DATE.get(player.facts), BIRTH_YEAR.get(player.facts)
    if born is None and year is not None:
        born = dt.date(year, 7, 1)
        if edition.start_per_year * (day.year - year - 1) < edition.adult_start:
            working.note(ASSUMED_BIRTHDAY)
    if born and (age := (day - born).days / _YEAR) >= 3:
        return min(edition.adult_start, edition.start_per_year * age)
    adult = inputs.ADULT.get(player.facts)
    if adult is None:
        working.note(ASSUMED_CHILD, child=edition.child_start, adult=edition.adult_start)
    return edition.adult_start if adult else edition.child_start


def _blend(
    player: Player, others: Sequence[Facts], setup: Setup[UscfEdition], working: Working
) -> tuple[float, int] | None:
    total = weights = 0.0
    for at, other in enumerate(others):
        day = other.get("date", setup.date)
        if day > setup.date:
            message = phrase(
                "The rating's date, {day}, lies after the event's end, {date}.",
                day=day,
                date=setup.date,
            )
            raise refuse(f"{working.pointer}/other_ratings/{at}/date", "conflict", message)
        rating, factor = _converted(other, day, setup, working)
        staleness = 1.0
        if day < setup.date:
            lead = min(6, (rating - _by_age(player, day, setup.edition, working)) / 350)
            staleness = exp(0.06 * (lead - 6) * (setup.date - day).days / _YEAR)
        total += factor * staleness * rating
        weights += factor * staleness
        working.step(
            _OTHER_RATING, rating, source=other["source"], weight=factor, staleness=staleness
        )
    if not weights:
        return None
    if setup.edition.blend_caveat:
        working.note(setup.edition.blend_caveat)
    # The text rounds this mean, but a published result fits only the unrounded one.
    rating, games = total / weights, ceil(min(setup.edition.most_credited_games, weights))
    working.step(_BLEND, rating, games=games)
    return rating, games


def _converted(
    other: Facts, day: dt.date, setup: Setup[UscfEdition], working: Working
) -> tuple[float, int]:
    """The rating on the US Chess scale, and the games that it is worth."""
    source, rating = other["source"], other["rating"]
    edition, pool = setup.edition, inputs.POOL.value(setup.options)
    if source == "fide":
        return from_fide(rating, day, setup).at(rating), 10 if rating > edition.fide_knee else 5
    if source == "cfc":
        working.note(CFC)
        return (edition.from_cfc_above if rating > edition.cfc_knee else edition.from_cfc_below).at(
            rating
        ), 5
    factor = 10 if source == "regular" or pool == f"online_{source}" else 5
    return rating, min(factor, other.get("games_played", factor))
