"""The DWZ as popular descriptions give it. It is no federation's number."""

from collections.abc import Sequence

from chessrate.core import notices
from chessrate.core.curves import elo_expected
from chessrate.core.errors import refuse
from chessrate.core.fields import GAMES_PLAYED, Field
from chessrate.core.model import Game, Player, Terms, calendar_age
from chessrate.core.numbers import half_up, show, signed, tidy
from chessrate.core.performance import exact, measured
from chessrate.core.plays import or_else, sift, total_score
from chessrate.core.working import Notice, Working
from chessrate.systems.base import Fields, Outcome, counted_on, headline

SETTLED_AFTER_GAMES = 30

BASE = Field[float](
    "base_development_coeff",
    "number",
    "Simplified variant: an experienced adult's coefficient.",
    default=30,
    positive=True,
    maximum=1000,
)
INITIAL = Field[float](
    "initial_development_coeff",
    "number",
    "Simplified variant: an adult's coefficient before the first game. Twice the base if absent.",
    positive=True,
    maximum=1000,
)
INITIAL_RATING = Field[float](
    "initial_rating", "rating", "Simplified variant: stands in for a missing rating."
)
OPTIONS: Fields = (BASE, INITIAL, INITIAL_RATING)

NOT_OFFICIAL = Notice(
    "dwz_simplified",
    "warning",
    "The simplified variant is not a number of the German federation. Leave out options.variant "
    "for the real calculation.",
)


def rating_of(player: Player, terms: Terms, pointer: str, log: Working) -> float:
    if player.rating is not None:
        return player.rating
    initial = INITIAL_RATING.get(terms.options)
    if initial is None:
        raise refuse(
            f"{pointer}/rating",
            "required",
            "The simplified variant has no first rating. Send rating or options.initial_rating.",
        )
    log.note(notices.ASSUMED_RATING, rating=initial)
    return initial


def update(player: Player, games: Sequence[Game], terms: Terms, log: Working) -> Outcome:
    rating = rating_of(player, terms, log.pointer, log)
    initial = INITIAL_RATING.get(terms.options)
    rows, plays = sift(games, or_else(initial))
    if any(play.game.opponent_rating is None for play in plays):
        log.note(notices.ASSUMED_OPPONENT_RATING, rating=initial)
    k = _coefficient(player, terms, log)
    total = 0.0
    for play in plays:
        expected = elo_expected(rating - play.rating)
        total += expected
        play.row.update(expected_score=tidy(expected), change=tidy(k * (play.score - expected)))
        if log.explain:
            formula = f"1 / (1 + 10^({show(play.rating - rating)} / 400)) = {show(expected)}"
            log.step("game", expected, f"Against {play.rating}: expected {formula}.")
    change = k * (total_score(plays) - total)
    after = half_up(rating + change)
    balance = f"({show(total_score(plays))} - {show(total)})"
    log.step("change", change, f"{show(k)} x {balance} = {signed(change)}.")
    log.step("new_rating", after, f"{rating} {signed(change)}, rounded, is {after}.")
    figures = headline(player.rating, after, change, plays, total, rating) | {"k": tidy(k)}
    figures |= measured("exact", exact, plays, log)
    return Outcome(figures, rows, {"rating": after, **counted_on(player, GAMES_PLAYED, len(plays))})


def _coefficient(player: Player, terms: Terms, log: Working) -> float:
    base = BASE.value(terms.options)
    initial = INITIAL.get(terms.options) or 2 * base
    age, games = calendar_age(player, terms.date), GAMES_PLAYED.get(player.facts)
    if age is None:
        log.note(notices.ASSUMED_ADULT)
    if games is None:
        log.note(notices.ASSUMED_GAMES_PLAYED, games_played=SETTLED_AFTER_GAMES)
    # Our choice: the ratios of the classic rule at 1600 over seven games.
    for_age = 1 if age is None or age > 25 else 1.5 if age <= 20 else 1.2
    novelty = 0 if games is None else max(0, 1 - games / SETTLED_AFTER_GAMES)
    k = (base + (initial - base) * novelty) * for_age
    formula = f"({show(base)} + ({show(initial)} - {show(base)}) x {show(novelty)}) x {for_age}"
    log.step("k_factor", k, f"For games played and age, the coefficient is {formula} = {show(k)}.")
    return k
