"""The rating gap that each game is looked up with: the 400-point rule (8.3.1)."""

from collections.abc import Sequence
from math import inf

from chessrate.core.edition import Setup, in_force
from chessrate.core.errors import refuse
from chessrate.core.lines import GameLine
from chessrate.core.words import phrase
from chessrate.core.working import Notice, Working
from chessrate.systems.fide.editions import FideEdition
from chessrate.systems.fide.inputs import EVENT, EVENT_DATE, PLAYER_RATING

MISMATCH = Notice(
    "fide_mismatch_not_rated",
    "info",
    "A game with a gap of {gap} or more and a player above {above} is not rated in rapid and "
    "blitz.",
    standing="specified",
)


def limited_gaps(
    rating: float,
    counted: Sequence[GameLine],
    editions: Sequence[FideEdition],
    setup: Setup[FideEdition],
    working: Working,
    *,
    is_dated: bool = False,
) -> list[tuple[GameLine, float]]:
    """The games that are rated, each with its gap. Every event follows the rule of its own date."""
    kept: list[tuple[GameLine, float]] = []
    widest: dict[object, tuple[float, int, int]] = {}
    # Up to this gap no rule applies, unless a game brings its own date or rating.
    plain = setup.edition.doubted_gap or setup.edition.gap_limit
    if is_dated or (setup.edition.mismatch_gap or inf) <= plain:
        plain = -1
    for line in counted:
        if -plain <= (gap := rating - line.rating) <= plain:
            kept.append((line, gap))
            continue
        facts, edition, day = line.game.facts, setup.edition, setup.date
        if facts and EVENT_DATE.name in facts:
            day = EVENT_DATE.value(facts)
            edition = in_force(editions, day)
        own = facts.get(PLAYER_RATING.name, rating) if facts else rating
        gap = own - line.rating
        if abs(gap) > (edition.doubted_gap or edition.gap_limit) or edition.mismatch_gap:
            if edition.mismatch_gap and _is_mismatch(own, line.rating, edition):
                line.reason = "rating_gap"
                working.note(MISMATCH, gap=edition.mismatch_gap, above=edition.mismatch_above)
                continue
            if edition.gap_caveat:
                working.note(
                    edition.gap_caveat, gap_limit=edition.gap_limit, doubted_gap=edition.doubted_gap
                )
            if edition.limit_once:
                event = EVENT.get(facts), day
                if gap > widest.get(event, (0,))[0]:
                    widest[event] = gap, len(kept), edition.gap_limit
            elif own < (edition.unlimited_from or inf):
                gap = _cut(line, gap, edition.gap_limit)
        kept.append((line, gap))
    for gap, at, limit in widest.values() if widest else ():
        kept[at] = kept[at][0], _cut(kept[at][0], gap, limit)
    return kept


def check_event_dates(
    counted: Sequence[GameLine], editions: Sequence[FideEdition], setup: Setup
) -> None:
    name = EVENT_DATE.name
    for line in counted:
        day = line.game.facts.get(name)
        if day and not (editions[0].start or day) <= day <= setup.date:
            raise refuse(
                "/games",
                "conflict",
                phrase(
                    "The `event_date` {day} must lie between {start} and `date`, {date}. Send the "
                    "start of the month's latest event as `date`.",
                    day=day,
                    start=editions[0].start,
                    date=setup.date,
                ),
            )


def _is_mismatch(one: float, other: float, edition: FideEdition) -> bool:
    return (
        abs(one - other) >= (edition.mismatch_gap or inf)
        and max(one, other) > edition.mismatch_above
    )


def _cut(line: GameLine, gap: float, limit: float) -> float:
    if -limit <= gap <= limit:
        return gap
    cut = limit if gap > 0 else -limit
    line.used = line.rating + gap - cut
    return cut
