"""A newcomer's first rating (Rating Regulations 8.2)."""

import datetime as dt
from collections.abc import Sequence
from math import inf

from chessrate.core import notices
from chessrate.core.edition import Setup
from chessrate.core.fields import DATE, GAMES_PLAYED, Facts
from chessrate.core.figures import Figures
from chessrate.core.lines import GameLine, RatingOf, exclude_all, mean_rating, sift, total_score
from chessrate.core.model import Player, game_from
from chessrate.core.numbers import half_up
from chessrate.core.tables import percentage, rating_difference
from chessrate.core.words import phrase, plural
from chessrate.core.working import Notice, StepTemplate, Working
from chessrate.systems.base import headline
from chessrate.systems.fide.editions import FideEdition
from chessrate.systems.fide.inputs import EARLIER_GAMES, EVENT, EVENT_DATE, K
from chessrate.systems.stored import latest

TOO_FEW_GAMES = Notice(
    "first_rating_pending",
    "info",
    plural(
        "A first rating needs {needed} games against rated opponents, and {games} counts so far.",
        "A first rating needs {needed} games against rated opponents, and {games} count so far.",
        "games",
    ),
)
TOO_LOW = Notice(
    "first_rating_below_floor",
    "info",
    "The first rating would be {rating}, under the floor of {floor}. The games are kept for later.",
    phrase("The first rating would be under the floor of {floor}. The games are kept for later."),
)
FIRST_EVENT_DROPPED = Notice(
    "first_event_dropped",
    "info",
    "The first event is left out, because the score in it was under {needed}.",
)
OLD_GAMES = Notice(
    "fide_old_games_dropped",
    "info",
    "Games over {months} months old no longer counted towards a first rating.",
)

# More than a newcomer plays in the months of a pool.
_MOST_STORED = 250

_PENDING = StepTemplate("first_rating", TOO_FEW_GAMES.message)
_PADDED_AVERAGE = StepTemplate(
    "average_opponent",
    "With {draws} draws against {opponent} added, the opponents average ({total} + {draws} x "
    "{opponent}) / {games} = {value:2}.",
)
_PADDED = StepTemplate(
    "first_rating",
    "{score} of {games} is {percent}%, for which the table gives {difference:+}. Added, rounded "
    "and held to {highest} at most, that is {value}.",
)
_OVER_HALF = StepTemplate(
    "first_rating",
    "The opponents average {average:2}. With {points} for each half point over 50%, {score} of "
    "{games} adds {difference:+}: {value}.",
)
_UNDER_HALF = StepTemplate(
    "first_rating",
    "The opponents average {average:2}. {score} of {games} is {percent}%, for which the table "
    "gives {difference:+}: {value}.",
)


def rate_newcomer(
    player: Player,
    counted: Sequence[GameLine],
    rating_of: RatingOf | None,
    setup: Setup[FideEdition],
    working: Working,
) -> tuple[Figures, Facts]:
    edition, sent = setup.edition, EARLIER_GAMES.get(player.facts)
    if sent is None and counted:
        working.note(notices.NO_EARLIER_GAMES)
    stored = [game for game in sent or () if not _is_too_old(game, setup)]
    stale = [line for line in counted if _is_too_old(line.game.facts, setup)]
    if stale or len(stored) < len(sent or ()):
        working.note(OLD_GAMES, months=edition.pool_months)
        exclude_all(stale, "too_old")
        counted = [line for line in counted if not line.reason]
    _, earlier = sift([game_from(game) for game in stored], rating_of)
    pool = _without_failed_start(earlier, counted, edition, working)
    rating = _first_rating(pool, edition, working)
    figures = headline(None, rating, None, pool, None)
    figures["k"] = None
    if rating is not None:
        gone = dict.fromkeys((EARLIER_GAMES.name, K.name))
        return figures, {"rating": rating, GAMES_PLAYED.name: len(pool), **gone}
    # The label keeps this event apart from the next one, even on the same date.
    label = f"event-{len(stored) + 1}"
    kept = [*stored, *(_to_store(line, label, setup.date) for line in counted)]
    if not kept and sent is None:
        return figures, {}
    return figures, {EARLIER_GAMES.name: latest(kept, _MOST_STORED, working)}


def _is_too_old(stored: Facts, setup: Setup[FideEdition]) -> bool:
    today = setup.date
    day = EVENT_DATE.get(stored) or DATE.get(stored) or today
    return 12 * (today.year - day.year) + today.month - day.month > setup.edition.pool_months


def _to_store(line: GameLine, label: str, day: dt.date) -> Facts:
    return {
        "opponent_rating": line.rating,
        "result": line.game.result,
        EVENT.name: EVENT.get(line.game.facts) or label,
        EVENT_DATE.name: EVENT_DATE.get(line.game.facts) or day,
    }


def _without_failed_start(
    earlier: Sequence[GameLine], counted: Sequence[GameLine], edition: FideEdition, working: Working
) -> list[GameLine]:
    pool = [*earlier, *counted]
    events = [
        (EVENT.get(line.game.facts) or at < len(earlier), EVENT_DATE.get(line.game.facts))
        for at, line in enumerate(pool)
    ]
    first = [line for line, event in zip(pool, events, strict=True) if event == events[0]]
    if not first or total_score(first) >= edition.first_event_needs:
        return pool
    exclude_all(first, "failed_first_event")
    working.note(FIRST_EVENT_DROPPED, needed=edition.first_event_needs)
    return [line for line in pool if not line.reason]


def _first_rating(pool: Sequence[GameLine], edition: FideEdition, working: Working) -> int | None:
    if len(pool) < edition.first_rating_games:
        working.note(TOO_FEW_GAMES, games=len(pool), needed=edition.first_rating_games)
        working.step(_PENDING, None, games=len(pool), needed=edition.first_rating_games)
        return None
    if edition.first_rating_caveat:
        working.note(edition.first_rating_caveat)
    rating = (_padded if edition.added_draws else _unpadded)(pool, edition, working)
    if rating < edition.floor:
        working.note(TOO_LOW, rating=rating, floor=edition.floor)
        return None
    return rating


def _padded(pool: Sequence[GameLine], edition: FideEdition, working: Working) -> int:
    draws, opponent, highest = (
        edition.added_draws,
        edition.added_opponent,
        edition.highest_first_rating,
    )
    total, games, score = (
        sum(line.rating for line in pool),
        len(pool) + draws,
        total_score(pool) + draws / 2,
    )
    average, percent = (total + draws * opponent) / games, percentage(score, games)
    difference = rating_difference(percent)
    rating = half_up(min(highest or inf, average + difference))
    working.step(_PADDED_AVERAGE, average, draws=draws, opponent=opponent, total=total, games=games)
    working.step(
        _PADDED,
        rating,
        score=score,
        games=games,
        percent=percent,
        difference=difference,
        highest=highest or rating,
    )
    return rating


def _unpadded(pool: Sequence[GameLine], edition: FideEdition, working: Working) -> int:
    average, score, games = mean_rating(pool), total_score(pool), len(pool)
    halves_over, percent, points = (
        2 * score - games,
        percentage(score, games),
        edition.points_per_half,
    )
    difference = points * halves_over if halves_over >= 0 else rating_difference(percent)
    rating = half_up(average + difference)
    step = _OVER_HALF if halves_over >= 0 else _UNDER_HALF
    working.step(
        step,
        rating,
        average=average,
        score=score,
        games=games,
        percent=percent,
        points=points,
        difference=difference,
    )
    return rating
