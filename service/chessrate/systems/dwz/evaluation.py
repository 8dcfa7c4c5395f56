"""The federation's evaluation, of one player or of a whole event."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from chessrate.core import notices
from chessrate.core.edition import Setup
from chessrate.core.event import Entry
from chessrate.core.fields import Facts
from chessrate.core.figures import Measure
from chessrate.core.lines import (
    GameLine,
    RatingOf,
    exclude_all,
    has_unrated_opponent,
    is_rateable,
    sift,
    total_score,
)
from chessrate.core.model import Game, Player
from chessrate.core.results import SCORES
from chessrate.core.words import plural
from chessrate.core.working import Notice, StepTemplate, Working
from chessrate.systems.base import Outcome, headline
from chessrate.systems.dwz import newcomers, rated
from chessrate.systems.dwz.editions import ClassicEdition, DwzEdition
from chessrate.systems.dwz.inputs import EARLIER_GAMES, INDEX, OPPONENT_PERFORMANCE, start_of
from chessrate.systems.dwz.iteration import event_performance, expectation
from chessrate.systems.dwz.newcomers import Newcomer
from chessrate.systems.stored import latest

# Only games without a single point, or in the classic rules without a single slip, pile up.
_MOST_STORED = 50

UNRATED_DROPPED = Notice(
    "dwz_unrated_opponent",
    "warning",
    "A game against an unrated opponent was left out. It counts if that opponent earns a first "
    "DWZ in the event, which only the whole event shows.",
    standing="estimate",
)
OLD_EVENT = Notice(
    "dwz_old_event",
    "warning",
    "Before August 2016 the rules for newcomers and special ratings differed in ways that are not "
    "known in full. The classic rules as last worded were applied.",
    standing="estimate",
)
SPECIAL = Notice(
    "dwz_special_rating",
    "info",
    "These players met an opponent who performed over {margin} above their DWZ, and who therefore "
    "counted at that performance (special rating).",
)
SPECIAL_PERFORMER = Notice(
    "dwz_special_performer",
    "info",
    "These players performed over {margin} above their DWZ, so their opponents were rated against "
    "that performance (special rating).",
)
PENDING = Notice(
    "first_rating_pending",
    "info",
    "A first DWZ needs {needed} games against rated opponents and half a point; before June 2026 "
    "also less than a perfect score. The games are kept for later.",
)
UNSETTLED = Notice(
    "not_converged",
    "warning",
    "The iteration for the first DWZ did not settle within its limit, so there is none.",
)

_PENDING = StepTemplate(
    "first_rating",
    plural("{games} game gives no first DWZ yet.", "{games} games give no first DWZ yet.", "games"),
)
_PERFORMANCE = StepTemplate(
    "performance",
    "The iteration settles at {value}: the DWZ that expects the {score} points scored in {games} "
    "games, stored ones included.",
)


class Stored(NamedTuple):
    sent: list[Facts]
    counted: list[GameLine]


def evaluate_player(
    player: Player, games: Sequence[Game], setup: Setup[DwzEdition], working: Working
) -> Outcome:
    edition, start = setup.edition, start_of(player, setup, working)
    lines, counted = sift(games)
    if has_unrated_opponent(lines):
        working.note(UNRATED_DROPPED)
    claimed = [OPPONENT_PERFORMANCE.get(line.game.facts) for line in counted]
    listed = [replace(line) for line in counted] if any(claimed) else counted
    if start:
        _apply_specials(counted, claimed, edition, working)
        figures, after = rated.rate(player, start, counted, setup, working)
        return Outcome(
            figures, _performance(event_performance(listed, edition, working)), lines, after
        )
    stored = Stored(*newcomers.stored_games(player, setup, working))
    if isinstance(edition, ClassicEdition):
        _apply_specials(counted, claimed, edition, working)
    alone = {
        0: Newcomer([(line.score, int(line.rating)) for line in (*stored.counted, *counted)], [])
    }
    starts, _ = newcomers.stages(alone, edition)
    values = newcomers.iterate(alone, starts, setup)
    if values is None:
        working.note(UNSETTLED, figure="the first rating")
    if not starts:
        # The games are stored at the listed ratings.
        for line, before in zip(counted, listed, strict=True):
            line.rating = before.rating
    return _newcomer(player, lines, counted, stored, (values or {}).get(0), setup, working)


def evaluate_event(entries: Sequence[Entry], setup: Setup[DwzEdition]) -> list[Outcome]:
    edition, is_classic = setup.edition, isinstance(setup.edition, ClassicEdition)
    starts = [start_of(entry.player, setup, entry.working) for entry in entries]
    ratings = {at: start.rating for at, start in enumerate(starts) if start}
    listed = {at: entry.player.rating for at, entry in enumerate(entries)}
    stored = {
        at: Stored(*newcomers.stored_games(entry.player, setup, entry.working))
        for at, entry in enumerate(entries)
        if at not in ratings
    }

    def with_first_ratings(values: Mapping[int, int]) -> dict[int, int]:
        firsts = {
            at: newcomers.first_rating(value, edition, Working()) for at, value in values.items()
        }
        return ratings | firsts

    def rating_in(table: Mapping[int, int]) -> RatingOf:
        return lambda game: table.get(game.opponent)

    def sifted(table: Mapping[int, int]) -> dict[int, tuple[list[GameLine], list[GameLine]]]:
        is_as_listed = table == listed and not setup.details
        rating_of = None if is_as_listed else rating_in(table)
        return {at: sift(entries[at].games, rating_of) for at in ratings}

    first_stage, values = _first_values(entries, ratings, stored, setup)
    table = with_first_ratings(values)
    sheets, aside = sifted(table), Working()
    performances = {
        at: event_performance(counted, edition, entries[at].working if setup.measures else aside)
        for at, (_, counted) in sheets.items()
        if setup.measures or _may_be_special(ratings[at], counted, edition)
    }
    specials = {
        at: rh
        for at, rh in performances.items()
        if rh and rh > ratings[at] + edition.special_margin
    }
    for at in specials:
        entries[at].working.note(SPECIAL_PERFORMER, margin=edition.special_margin)
    if specials and values and is_classic:
        _, values = _first_values(entries, ratings | specials, stored, setup)
        table = with_first_ratings(values)
        sheets = sifted(table)

    storable = (
        {at: table[at] for at in table if at in ratings or at in first_stage} if stored else {}
    )
    met_special = {game.opponent for at in specials for game in entries[at].games}
    outcomes = []
    for at, (player, games, working) in enumerate(entries):
        start = starts[at]
        lines, counted = (
            sheets[at] if start else sift(games, rating_in(table if at in values else storable))
        )
        if at in met_special and (start or (at in values and is_classic)):
            claimed = [specials.get(line.game.opponent) for line in counted]
            _apply_specials(counted, claimed, edition, working)
        if start:
            figures, after = rated.rate(player, start, counted, setup, working)
            outcomes.append(Outcome(figures, _performance(performances.get(at)), lines, after))
        else:
            outcomes.append(
                _newcomer(player, lines, counted, stored[at], values.get(at), setup, working)
            )
    return outcomes


def _may_be_special(rating: int, counted: Sequence[GameLine], edition: DwzEdition) -> bool:
    """Not with a score clearly under what the margin's performance would bring."""
    if len(counted) < edition.minimum_games:
        return False
    score, limit = total_score(counted), rating + edition.special_margin
    return not score or score > sum([expectation(limit - line.rating) - 0.01 for line in counted])


def _first_values(
    entries: Sequence[Entry],
    ratings: Mapping[int, int],
    stored: Mapping[int, Stored],
    setup: Setup[DwzEdition],
) -> tuple[set[int], dict[int, int]]:
    """The first-stage players, and every qualified newcomer's Ri."""
    pool = {}
    for at, own in stored.items():
        met = [
            (SCORES[game.result], game.opponent) for game in entries[at].games if is_rateable(game)
        ]
        fixed = [(line.score, int(line.rating)) for line in own.counted]
        fixed += [(score, ratings[other]) for score, other in met if other in ratings]
        pool[at] = Newcomer(fixed, [(score, other) for score, other in met if other not in ratings])
    first, second = newcomers.stages(pool, setup.edition)
    values = newcomers.iterate(pool, first | second, setup)
    if values is None:
        for at in first | second:
            entries[at].working.note(UNSETTLED, figure="the first rating")
    return set(first), values or {}


def _apply_specials(
    counted: Sequence[GameLine],
    performances: Sequence[int | None],
    edition: DwzEdition,
    working: Working,
) -> None:
    for line, performance in zip(counted, performances, strict=True):
        if performance is not None and performance > line.rating + edition.special_margin:
            working.note(SPECIAL, margin=edition.special_margin)
            line.rating = line.used = performance
            if not edition.is_known_in_full:
                working.note(OLD_EVENT)


def _performance(value: int | None) -> Measure:
    return {"performance": value, "performance_method": "dwz"}


def _newcomer(
    player: Player,
    lines: list[GameLine],
    counted: Sequence[GameLine],
    stored: Stored,
    value: int | None,
    setup: Setup[DwzEdition],
    working: Working,
) -> Outcome:
    if EARLIER_GAMES.name not in player.facts and counted:
        working.note(notices.NO_EARLIER_GAMES)
    pool = [*stored.counted, *counted]
    if value is None:
        working.note(PENDING, needed=setup.edition.minimum_games)
        working.step(_PENDING, None, games=len(pool))
        exclude_all(counted, "first_rating_pending")
        figures = headline(None, None, None, [], None) | {"index_after": None}
        kept = stored.sent + [
            {"opponent_rating": line.rating, "result": line.game.result, "date": setup.date}
            for line in counted
        ]
        performance = event_performance(counted, setup.edition, working) if setup.measures else None
        after: Facts = {EARLIER_GAMES.name: latest(kept, _MOST_STORED, working) or None}
        return Outcome(figures, _performance(performance), lines, after)
    if not setup.edition.is_known_in_full:
        working.note(OLD_EVENT)
    working.step(_PERFORMANCE, value, score=total_score(pool), games=len(pool))
    rating = newcomers.first_rating(value, setup.edition, working)
    figures = headline(None, rating, None, pool, None) | {"index_after": 1}
    after = {"rating": rating, INDEX.name: 1, EARLIER_GAMES.name: None}
    return Outcome(figures, _performance(value), lines, after)
