"""Whether the games that are left can still bring a norm, and what it takes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from chessrate.core.figures import NormCheck
from chessrate.core.working import Notice
from chessrate.systems.fide.norms import notes
from chessrate.systems.fide.norms.conditions import (
    GAMES,
    LEAST_PEERS,
    Meeting,
    Opponent,
    Tally,
    at_least,
)
from chessrate.systems.fide.norms.federations import UNKNOWN
from chessrate.systems.fide.norms.schedule import Schedule
from chessrate.systems.fide.norms.search import Found, RatingFor, Search

FEW = 5
"""Up to so many games left, every way in which they can end is searched."""


class Chance(NamedTuple):
    halves: int | None
    """What is sure to do. None if a game must stay unplayed."""
    found: Found
    rating: float
    """The unknown opponents' average behind `halves`."""


def chance_of(search: Search, assumed: float, strongest: RatingFor | None) -> Chance | None:
    """Against opponents as assumed; else against stronger ones, up to `strongest`."""
    schedule = search.schedule
    whole = schedule.whole
    if whole.is_near(search.title, assumed) and (chance := _as_assumed(search, assumed)):
        return chance
    if strongest and whole.unpaired:
        for found in search.sets(whole, strongest):
            rating = found.tally.least_rating(search.title) if found.tally.unpaired else assumed
            return Chance(_sure(search, found.tally, rating), found, rating)
    if schedule.allows_eight and whole.size == GAMES and not search.barred_by:
        for tally in _one_unplayed(whole):
            for found in search.tried(tally, lambda _: assumed) or (
                search.tried(tally, strongest) if strongest else ()
            ):
                return Chance(None, found, assumed)
    return None


def lacking(search: Search, found: Found) -> list[NormCheck]:
    """What the known opponents do not meet."""
    title = search.title
    average, unmet = found.tally.known_average(title), found.mix.unmet()
    if average is None or average < title.average:
        unmet.insert(0, at_least("average_opponent", title.average, average))
    return unmet


def reaches(search: Search, ending: Sequence[int], assumed: float) -> bool:
    return any(search.sets(ended(search, ending, assumed)))


def ended(search: Search, ending: Sequence[int], assumed: float) -> Tally:
    """With these half points from the open games, and then from the unpaired rounds."""
    whole, halves = search.schedule.whole, iter(ending)
    games = [
        Meeting(game.opponent, next(halves), game.at) if game.is_open else game
        for game in whole.games
    ]
    games += [
        Meeting(Opponent(assumed, search.title.rank, str(at), (at,)), own, -at)
        for at, own in enumerate(halves, 1)
    ]
    return Tally(games)


def has_choice(schedule: Schedule) -> bool:
    """Whether there are games to spare."""
    return schedule.whole.size > schedule.frame.least


def doubts(schedule: Schedule) -> Iterator[tuple[Notice, Schedule]]:
    """What was read strictly for want of a fact or a ruling, and the schedule read leniently."""
    terms = schedule.terms
    if schedule.has_bye_of_no_kind and schedule.allows_eight and not schedule.is_excused:
        yield notes.BYE_UNKNOWN, replace(schedule, is_excused=True)
    if terms.is_double:
        lenient = terms._replace(least_peers=LEAST_PEERS - 1)
        yield notes.DOUBLE_UNCONFIRMED, replace(schedule, terms=lenient)
    if not terms.is_exempt and (
        terms.federation == UNKNOWN
        or UNKNOWN in [game.opponent.federation for game in schedule.whole.games]
    ):
        yield notes.FEDERATIONS_MISSING, replace(schedule, terms=terms._replace(is_exempt=True))


def _as_assumed(search: Search, assumed: float) -> Chance | None:
    schedule = search.schedule
    plans = [
        Chance(_sure(search, found.tally, assumed), found, assumed)
        for found in search.sets(schedule.whole, lambda _: assumed, keeps_open=True)
    ]
    if not has_choice(schedule):
        return plans[0] if plans else None
    if not plans and schedule.left > schedule.whole.unpaired:
        found = next(search.sets(schedule.whole, lambda _: assumed), None)
        plans = [Chance(2 * schedule.left, found, assumed)] if found else []
    if not plans:
        return None
    best = min(plans, key=lambda plan: plan.halves or 0)
    halves = best.halves or 0
    # A plan keeps the same games however they end. Choosing afterwards can make less enough.
    while (
        halves
        and schedule.left <= FEW
        and all(
            reaches(search, ending, assumed)
            for ending in product(range(3), repeat=schedule.left)
            if sum(ending) == halves - 1
        )
    ):
        halves -= 1
    return best._replace(halves=halves)


def _sure(search: Search, tally: Tally, assumed: float) -> int:
    """The half points from all the games left with which this set is sure to be a norm."""
    schedule = search.schedule
    left = kept = schedule.left
    if tally is not schedule.whole:
        used = [game.at for game in tally.games if game.is_open]
        kept = len(used) + tally.unpaired
        first = [game.at for game in schedule.whole.games if game.is_open][:kept]
        if kept < left and (schedule.frame.is_fixed or used != first):
            return 2 * left
    spare = tally.halves_to_spare(search.title, assumed)
    # At worst the points are made in the rounds that the set leaves out.
    return 0 if spare >= 2 * kept else 2 * left - spare


def _one_unplayed(whole: Tally) -> Iterator[Tally]:
    if whole.unpaired:
        yield Tally(whole.games, whole.unpaired - 1)
    for game in whole.games:
        if game.is_open:
            yield Tally([other for other in whole.games if other is not game], whole.unpaired)
