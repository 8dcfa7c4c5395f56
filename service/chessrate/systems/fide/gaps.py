"""The rating gap that each game is looked up with: the 400-point rule (8.3.1)."""

from collections.abc import Sequence
from math import inf

from chessrate.core.edition import Setup, in_force
from chessrate.core.errors import refuse
from chessrate.core.fields import NO_FACTS
from chessrate.core.lines import GameLine, sift
from chessrate.core.model import Game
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

_SHARED_LINES = {
    line.game.result: line
    for line in sift([Game(result, 0, NO_FACTS) for result in ("win", "draw", "loss")])[0]
}


def set_apart(
    rating: float, games: Sequence[Game], edition: FideEdition
) -> tuple[list[tuple[GameLine, float]], list[Game]]:
    """The games that no rule touches, each with its gap, and the others.

    The former share three lines, so this is only for a calculation that writes to none.
    """
    kept, others, plain = [], [], edition.plain_gap
    for game in games:
        if (
            (other := game.opponent_rating)
            and -plain <= (gap := rating - other) <= plain
            and (line := _SHARED_LINES.get(game.result))
            and game.rated is not False
            and not game.facts
        ):
            kept.append((line, gap))
        else:
            others.append(game)
    return kept, others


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
    plain = -1 if is_dated else setup.edition.plain_gap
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
    for gap, at, limit in widest.values():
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
