"""K and its limit (Rating Regulations 8.3.3)."""

import datetime as dt

from chessrate.core import notices
from chessrate.core.fields import GAMES_PLAYED, PEAK_RATING, Facts
from chessrate.core.model import Player, Terms, calendar_age
from chessrate.core.month import month_games
from chessrate.core.working import Notice, Working
from chessrate.systems.fide.editions import FideEdition
from chessrate.systems.fide.inputs import K

MASTER_RATING = 2400
JUNIOR_RATING = 2300
JUNIOR_AGE = 18
NEWCOMER_GAMES = 30
K_TIMES_GAMES = 700

ASSUMED_PEAK = Notice(
    "assumed_peak_rating",
    "assumption",
    "No peak_rating was sent, so {peak_rating} was taken as the peak.",
    "No peak_rating was sent, so the current rating was taken as the peak.",
)
K_CONTRADICTED = Notice(
    "fide_k_contradicts_facts",
    "warning",
    "K {k} was used as sent, but the player's other facts give K {derived}. Check the list; a K "
    "from an earlier month may be out of date.",
    "A K was used as sent, although the player's other facts give another. Check the list; a K "
    "from an earlier month may be out of date.",
    standing="estimate",
)


def k_factor(player: Player, games: int, edition: FideEdition, terms: Terms, log: Working) -> int:
    k, reason = _unlimited(player, edition, terms, log)
    if log.explain:
        log.step("k_factor", k, f"K is {k}: {reason}.")
    games = month_games(player, games, log)
    if edition.limits_k and k * games > K_TIMES_GAMES:
        k = K_TIMES_GAMES // games
        log.note(notices.K_LIMITED, k=k, games=games)
        log.step("k_limit", k, f"With {games} games K is cut to 700 / {games}, rounded down: {k}.")
    return k


def possible_ks(player: Player, edition: FideEdition, day: dt.date) -> list[int]:
    """Every K that fits the facts, whatever the missing ones are; the likeliest first."""
    if edition.flat_k:
        return [edition.flat_k]
    if player.rating is None:
        return [40, 20, 10]
    stated = PEAK_RATING.get(player.facts)
    peak = max(player.rating, stated or 0)
    if peak >= MASTER_RATING:
        return [10]
    age, games = calendar_age(player, day), GAMES_PLAYED.get(player.facts)
    is_junior = age is not None and age <= JUNIOR_AGE and peak < JUNIOR_RATING
    if is_junior and (stated is not None or peak < JUNIOR_RATING - 200):
        return [40]
    if games is not None and games < NEWCOMER_GAMES:
        possible = [40]
    elif games is None or is_junior or (age is None and peak < JUNIOR_RATING):
        possible = [20, 40]
    else:
        possible = [20]
    return possible if stated is not None else [*possible, 10]


def _unlimited(player: Player, edition: FideEdition, terms: Terms, log: Working) -> tuple[int, str]:
    if (listed := K.get(player.facts)) is not None:
        possible = possible_ks(player, edition, terms.date)
        # A lower K of no class may be one that the list prints after the 700 limit.
        if listed not in possible and (listed in (10, 20, 40) or listed > max(possible)):
            log.note(K_CONTRADICTED, k=listed, derived=possible[0])
        return int(listed), "as sent"
    if edition.flat_k:
        return edition.flat_k, "the K of everyone on this list at that date"
    if player.rating is None:
        return 40, "a player new to this list"
    stated_peak = PEAK_RATING.get(player.facts)
    peak = max(player.rating, stated_peak or 0)
    if peak >= MASTER_RATING:
        return 10, "a player who has reached 2400"
    if stated_peak is None:
        log.note(ASSUMED_PEAK, peak_rating=player.rating)
    age = calendar_age(player, terms.date)
    if age is not None and age <= JUNIOR_AGE and peak < JUNIOR_RATING:
        return 40, "a player who turns 18 this year or later and never reached 2300"
    games = GAMES_PLAYED.get(player.facts)
    if games is not None and games < NEWCOMER_GAMES:
        return 40, "a player with fewer than 30 games"
    if games is None:
        log.note(notices.ASSUMED_GAMES_PLAYED, games_played=NEWCOMER_GAMES)
    if age is None and peak < JUNIOR_RATING:
        log.note(notices.ASSUMED_ADULT)
    who = "an adult" if peak < JUNIOR_RATING else "a player"
    return 20, f"{who} with at least 30 games who never reached 2400"


def peak_after(player: Player, after: float | None, terms: Terms) -> Facts:
    """The peak to record. An unknown one stays unknown, unless a fall would hide a K threshold."""
    before, stated = player.rating or 0, PEAK_RATING.get(player.facts)
    if stated is not None:
        return {PEAK_RATING.name: max(stated, before, after or 0)}
    if before < JUNIOR_RATING:
        return {}
    age = calendar_age(player, terms.date)
    junior = age is not None and age <= JUNIOR_AGE
    thresholds = (MASTER_RATING, JUNIOR_RATING) if junior else (MASTER_RATING,)
    if any((after or 0) < threshold <= before for threshold in thresholds):
        return {PEAK_RATING.name: before}
    return {}
