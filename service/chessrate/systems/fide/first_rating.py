"""A newcomer's first rating (Rating Regulations 8.2)."""

import datetime as dt
from collections.abc import Sequence

from chessrate.core.fields import DATE, Facts
from chessrate.core.model import Figures, Player, Terms, game_from
from chessrate.core.numbers import half_up, show, signed
from chessrate.core.plays import Play, RatingOf, exclude_all, mean_rating, sift, total_score
from chessrate.core.tables import percentage, rating_difference
from chessrate.core.working import Notice, Working
from chessrate.systems.base import headline
from chessrate.systems.fide.editions import FideEdition
from chessrate.systems.fide.inputs import EARLIER_GAMES, EVENT, EVENT_DATE

MINIMUM_GAMES = 5
POOL_MONTHS = 26
PADDING_RATING = 1800
HIGHEST = 2200
POINTS_PER_HALF = 20
_OLD_FORMULA_READ_FROM = dt.date(2022, 1, 1)

TOO_FEW_GAMES = Notice(
    "first_rating_pending",
    "info",
    "A first rating needs 5 games against rated opponents, and {games} count so far.",
)
TOO_LOW = Notice(
    "first_rating_below_floor",
    "info",
    "The first rating would be {rating}, under the floor of {floor}. player_after keeps the games.",
    "The first rating would be under the floor of {floor}. player_after keeps the games.",
)
FIRST_EVENT_DROPPED = Notice(
    "first_event_dropped",
    "info",
    "The first event is left out, because the score in it was under {needed}.",
)
NO_EARLIER_GAMES = Notice(
    "assumed_no_earlier_games",
    "assumption",
    "No earlier_games were sent for an unrated player, so this was taken as their first event.",
)
OLD_GAMES = Notice(
    "fide_old_earlier_games",
    "warning",
    "Some earlier_games are over 26 months old. They were counted; FIDE leaves them out, so "
    "remove them.",
)
UNCONFIRMED = Notice(
    "fide_first_rating_unconfirmed",
    "warning",
    "The first-rating formula before 2022 is unconfirmed. That of 2022 was used.",
    standing="estimate",
)


def rate_newcomer(
    player: Player,
    plays: Sequence[Play],
    rating_of: RatingOf | None,
    edition: FideEdition,
    terms: Terms,
    log: Working,
) -> tuple[Figures, Facts]:
    stored = EARLIER_GAMES.get(player.facts)
    if stored is None and plays:
        log.note(NO_EARLIER_GAMES)
    _, earlier = sift([game_from(game) for game in stored or ()], rating_of)
    if any(_is_old(play, terms.date) for play in earlier):
        log.note(OLD_GAMES)
    pool = _without_failed_start(earlier, plays, edition, log)
    rating = _first_rating(pool, edition, log)
    figures = headline(None, rating, None, pool, None)
    figures["k"] = None
    if rating is not None:
        return figures, {"rating": rating, "games_played": len(pool), EARLIER_GAMES.name: None}
    # The label keeps this event apart from the next one, even on the same date.
    label = f"event-{len(stored or ()) + 1}"
    kept = [*(stored or ()), *(_to_store(play, label, terms.date) for play in plays)]
    return figures, {EARLIER_GAMES.name: kept or stored}


def _is_old(play: Play, today: dt.date) -> bool:
    day = EVENT_DATE.get(play.game.facts) or DATE.get(play.game.facts) or today
    return 12 * (today.year - day.year) + today.month - day.month > POOL_MONTHS


def _to_store(play: Play, label: str, day: dt.date) -> Facts:
    return {
        "opponent_rating": play.rating,
        "result": play.game.result,
        EVENT.name: EVENT.get(play.game.facts) or label,
        EVENT_DATE.name: EVENT_DATE.get(play.game.facts) or day,
    }


def _without_failed_start(
    earlier: Sequence[Play], plays: Sequence[Play], edition: FideEdition, log: Working
) -> list[Play]:
    pool = [*earlier, *plays]
    events = [
        (EVENT.get(play.game.facts) or at < len(earlier), EVENT_DATE.get(play.game.facts))
        for at, play in enumerate(pool)
    ]
    first = [play for play, event in zip(pool, events, strict=True) if event == events[0]]
    if not first or total_score(first) >= edition.first_event_needs:
        return pool
    exclude_all(first, "failed_first_event")
    log.note(FIRST_EVENT_DROPPED, needed=edition.first_event_needs)
    return [play for play in pool if play.row["counted"]]


def _first_rating(pool: Sequence[Play], edition: FideEdition, log: Working) -> int | None:
    if len(pool) < MINIMUM_GAMES:
        log.note(TOO_FEW_GAMES, games=len(pool))
        log.step("first_rating", None, f"{len(pool)} games count, and a first rating needs 5.")
        return None
    if edition.start < _OLD_FORMULA_READ_FROM:
        log.note(UNCONFIRMED)
    rating = _padded(pool, log) if edition.pads_first_rating else _unpadded(pool, log)
    if rating < edition.floor:
        log.note(TOO_LOW, rating=rating, floor=edition.floor)
        return None
    return rating


def _padded(pool: Sequence[Play], log: Working) -> int:
    total, games = sum(play.rating for play in pool), len(pool) + 2
    average = (total + 2 * PADDING_RATING) / games
    percent = percentage(total_score(pool) + 1, games)
    difference = rating_difference(percent)
    rating = min(HIGHEST, half_up(average + difference))
    log.step(
        "average_opponent",
        average,
        f"With two draws against 1800 added, the opponents average ({show(total)} + 3600) / "
        f"{games} = {show(average, 2)}.",
    )
    log.step(
        "first_rating",
        rating,
        f"{show(total_score(pool) + 1)} of {games} is {percent}%, for which the table gives "
        f"{signed(difference)}. Added, rounded and held to 2200 at most, that is {rating}.",
    )
    return rating


def _unpadded(pool: Sequence[Play], log: Working) -> int:
    average, score = mean_rating(pool), total_score(pool)
    halves_over = 2 * score - len(pool)
    if halves_over >= 0:
        difference, how = POINTS_PER_HALF * halves_over, "20 for each half point over 50%"
    else:
        percent = percentage(score, len(pool))
        difference, how = rating_difference(percent), f"the table's figure for {percent}%"
    rating = half_up(average + difference)
    log.step(
        "first_rating",
        rating,
        f"The opponents average {show(average, 2)}. {show(score)} of {len(pool)} adds "
        f"{signed(difference)}, {how}, which gives {rating}.",
    )
    return rating
