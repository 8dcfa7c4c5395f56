"""The K algorithm for players with a full rating, and the P algorithm for everyone else."""

import datetime as dt
from bisect import bisect_left
from collections.abc import Sequence

from chessrate.core import notices
from chessrate.core.fields import BIRTH_DATE, EARLIER_GAMES, GAMES_PLAYED, Facts, Field
from chessrate.core.model import Figures, Player, Terms, calendar_age, game_from
from chessrate.core.month import month_games
from chessrate.core.numbers import half_up, show, signed, tidy
from chessrate.core.plays import Play, sift, total_score
from chessrate.core.tables import percentage, rating_difference
from chessrate.core.working import Notice, Working
from chessrate.systems.base import counted_on, headline

FLOOR = 100
FULL_AFTER_GAMES = 10
ADULT_AGE = 18
ADULT_ANCHOR = 1800
K_TIMES_GAMES = 700

# The widest gap of each band, from two independent calculators. It is FIDE's table up to 0.92,
# except that a gap of 290 falls in the next band.
_BAND_ENDS = (
    3, 10, 17, 25, 32, 39, 46, 53, 61, 68, 76,
    83, 91, 98, 106, 113, 121, 129, 137, 145, 153, 162,
    170, 179, 188, 197, 206, 215, 225, 235, 245, 256, 267,
    278, 289, 302, 315, 328, 344, 357, 374, 391,
)  # fmt: skip

JUNIOR = Field[bool]("junior", "boolean", "Is under 18, in place of the birth date.")
LAST_FULL_RATING = Field[float](
    "last_full_rating", "rating", "For a returning player: the last full rating."
)
POOL = Field[str](
    "pool",
    "choice",
    "The list. It affects only new and partially rated players.",
    default="standard",
    choices=("standard", "rapid", "blitz"),
)

P_UNCONFIRMED = Notice(
    "ecf_p_algorithm_unconfirmed",
    "warning",
    "The formula of the P algorithm, used for performances and for players with under 10 games, "
    "is unconfirmed.",
)
P_INCOMPLETE = Notice(
    "ecf_earlier_games_missing",
    "warning",
    "A partial rating rests on all the player's games, but earlier_games holds fewer than "
    "games_played.",
)
AGE_UNKNOWN = Notice(
    "ecf_junior_age_unknown",
    "assumption",
    "The junior's age is unknown, so the added draw is against 1800, as for an adult.",
)


def expected_hundredths(gap: float) -> int:
    step = bisect_left(_BAND_ENDS, abs(gap))
    return 50 + step if gap > 0 else 50 - step


def has_full_rating(player: Player) -> bool:
    games = GAMES_PLAYED.get(player.facts)
    return player.rating is not None and (games is None or games >= FULL_AFTER_GAMES)


def _age(player: Player, day: dt.date) -> int | None:
    born = BIRTH_DATE.get(player.facts)
    if born is None:
        return calendar_age(player, day)
    return day.year - born.year - ((day.month, day.day) < (born.month, born.day))


def _is_junior(player: Player, day: dt.date, log: Working) -> bool:
    stated, age = JUNIOR.get(player.facts), _age(player, day)
    if stated is None and age is None:
        log.note(notices.ASSUMED_ADULT)
    return stated if stated is not None else age is not None and age < ADULT_AGE


def k_algorithm(
    player: Player, plays: Sequence[Play], terms: Terms, log: Working
) -> tuple[Figures, Facts]:
    rating = player.rating or 0
    if GAMES_PLAYED.name not in player.facts:
        log.note(notices.ASSUMED_GAMES_PLAYED, games_played=FULL_AFTER_GAMES)
    hundredths = [expected_hundredths(rating - play.rating) for play in plays]
    surplus = 100 * total_score(plays) - sum(hundredths)
    k: float = 40 if surplus > 0 and _is_junior(player, terms.date, log) else 20
    log.step("k_factor", k, f"K is {k}: it is 40 for a junior who gains over the month, else 20.")
    games = month_games(player, len(plays), log)
    if k * games > K_TIMES_GAMES:
        k = K_TIMES_GAMES / games
        log.note(notices.K_LIMITED, k=tidy(k), games=games)
        log.step("k_limit", k, f"With {games} games K is cut to 700 / {games} = {show(k)}.")
    for play, expected in zip(plays, hundredths, strict=True):
        change = k * (100 * play.score - expected) / 100
        play.row.update(expected_score=expected / 100, change=tidy(change))
        if log.explain:
            formula = f"{show(k)} x ({show(play.score)} - {expected / 100:.2f}) = {signed(change)}"
            log.step("game", change, f"Against {play.rating}: {formula}.")
    change = k * surplus / 100
    after = _floored(half_up(rating + change), log) if plays else rating
    log.step("new_rating", after, f"{rating} {signed(change)}, rounded, 100 at least, is {after}.")
    figures = headline(rating, after, change, plays, sum(hundredths) / 100) | {"k": tidy(k)}
    return figures, {"rating": after, **counted_on(player, GAMES_PLAYED, len(plays))}


def _floored(rating: int, log: Working) -> int:
    if rating < FLOOR:
        log.note(notices.HELD_AT_FLOOR, floor=FLOOR)
    return max(FLOOR, rating)


def p_figure(player: Player, plays: Sequence[Play], terms: Terms, log: Working, code: str) -> int:
    """The opponents' average plus FIDE's difference, with one fictional draw."""
    log.note(P_UNCONFIRMED)
    anchor: float = ADULT_ANCHOR
    if _is_junior(player, terms.date, log):
        age = _age(player, terms.date)
        if age is None:
            log.note(AGE_UNKNOWN)
        anchor = ADULT_ANCHOR if age is None else 100 * min(age, ADULT_AGE)
    if POOL.value(terms.options) != "standard":
        anchor -= 100
    anchor = max(anchor, LAST_FULL_RATING.get(player.facts) or anchor)
    games = len(plays) + 1
    average = (sum(play.rating for play in plays) + anchor) / games
    percent = percentage(total_score(plays) + 0.5, games)
    value = half_up(average + rating_difference(percent))
    if log.explain:
        log.step(
            code,
            value,
            f"With a draw against {anchor} added, {games} opponents average {show(average, 2)} and "
            f"{percent}% adds {signed(rating_difference(percent))}: {value}.",
        )
    return value


def p_algorithm(
    player: Player, plays: Sequence[Play], terms: Terms, log: Working
) -> tuple[Figures, Facts]:
    stored = EARLIER_GAMES.get(player.facts) or ()
    _, earlier = sift([game_from(game) for game in stored])
    before = GAMES_PLAYED.get(player.facts) if player.rating else None
    if len(earlier) < (before or 0):
        log.note(P_INCOMPLETE)
    if not plays:
        log.note(notices.NO_COUNTED_GAMES)
        return headline(player.rating, player.rating, None, plays, None) | {"k": None}, {}
    after = _floored(p_figure(player, [*earlier, *plays], terms, log, "new_rating"), log)
    figures = headline(player.rating, after, None, plays, None) | {"k": None}
    games = max(before or 0, len(earlier)) + len(plays)
    kept = [*stored, *({"opponent_rating": p.rating, "result": p.game.result} for p in plays)]
    return figures, {
        "rating": after,
        GAMES_PLAYED.name: games,
        EARLIER_GAMES.name: kept if games < FULL_AFTER_GAMES else None,
    }
