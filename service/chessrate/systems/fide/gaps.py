"""The rating gap that each game is looked up with: the 400-point rule in all its editions."""

from collections.abc import Sequence

from chessrate.core.errors import refuse
from chessrate.core.model import Terms
from chessrate.core.plays import Play, exclude
from chessrate.core.working import Notice, Working
from chessrate.systems.base import in_force
from chessrate.systems.fide.editions import FideEdition
from chessrate.systems.fide.inputs import EVENT, EVENT_DATE, PLAYER_RATING

# Rapid and Blitz Rating Regulations, from 1 December 2024.
MISMATCH_GAP = 600
MISMATCH_ABOVE = 2600
_NARROWEST_LIMIT = 400

EARLY_FAST_LIMIT = Notice(
    "fide_early_rapid_limit",
    "warning",
    "Before 2022 the rapid and blitz text limits the gap to 735, which was applied. One report "
    "says that FIDE used 400.",
    standing="estimate",
)
MISMATCH = Notice(
    "fide_mismatch_not_rated",
    "info",
    "A game with a gap of 600 or more and a player above 2600 is not rated in rapid and blitz.",
    standing="specified",
)


def limited_gaps(
    rating: float,
    plays: Sequence[Play],
    editions: Sequence[FideEdition],
    terms: Terms,
    log: Working,
) -> list[tuple[Play, float]]:
    """The games that are rated, each with its gap. Every event follows the rule of its own date."""
    kept: list[tuple[Play, float]] = []
    widest: dict[object, tuple[float, int]] = {}
    own_rating = PLAYER_RATING.name
    for play in plays:
        facts = play.game.facts
        own = facts.get(own_rating, rating)
        gap = own - play.rating
        if not -_NARROWEST_LIMIT <= gap <= _NARROWEST_LIMIT:
            day = EVENT_DATE.get(facts) or terms.date
            edition = in_force(editions, day)
            if edition.drops_mismatches and _is_mismatch(own, play.rating):
                exclude(play.row, "rating_gap")
                log.note(MISMATCH)
                continue
            if edition.limit_once and gap > 0:
                event = EVENT.get(facts), day
                if gap > widest.get(event, (0, 0))[0]:
                    widest[event] = gap, len(kept)
            else:
                gap = _cut(play, gap, _limit(own, gap, edition, log))
        kept.append((play, gap))
    for gap, at in widest.values():
        kept[at] = kept[at][0], _cut(kept[at][0], gap, _NARROWEST_LIMIT)
    return kept


def check_event_dates(plays: Sequence[Play], editions: Sequence[FideEdition], terms: Terms) -> None:
    name = EVENT_DATE.name
    for play in plays:
        day = play.game.facts.get(name)
        if day and not editions[0].start <= day <= terms.date:
            raise refuse(
                "/games",
                "conflict",
                f"The event_date {day} must lie between {editions[0].start} and date, "
                f"{terms.date}. Send the start of the month's latest event as date.",
            )


def _is_mismatch(one: float, other: float) -> bool:
    return abs(one - other) >= MISMATCH_GAP and max(one, other) > MISMATCH_ABOVE


def _limit(own: float, gap: float, edition: FideEdition, log: Working) -> float:
    if edition.limit_once or (edition.unlimited_from and own >= edition.unlimited_from):
        return abs(gap)
    if edition.gap_limit != _NARROWEST_LIMIT:
        log.note(EARLY_FAST_LIMIT)
    return edition.gap_limit


def _cut(play: Play, gap: float, limit: float) -> float:
    if abs(gap) <= limit:
        return gap
    cut = limit if gap > 0 else -limit
    play.row["opponent_rating_used"] = play.rating + gap - cut
    return cut
