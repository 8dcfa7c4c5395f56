"""K and its limit (Rating Regulations 8.3.3)."""

import datetime as dt

from chessrate.core import notices, steps
from chessrate.core.edition import Setup
from chessrate.core.fields import GAMES_PLAYED, PEAK_RATING, RATING_DATE, Facts
from chessrate.core.model import Player, calendar_age
from chessrate.core.month import month_games
from chessrate.core.words import phrase
from chessrate.core.working import Notice, StepTemplate, Working
from chessrate.systems.fide.editions import FideEdition
from chessrate.systems.fide.inputs import K

# A junior this far under the limit is taken never to have reached it.
_FAR_UNDER = 200

ASSUMED_PEAK = Notice(
    "assumed_peak_rating",
    "assumption",
    "The highest rating so far is unknown, so it was taken to be {peak_rating}.",
    phrase("The highest rating so far is unknown, so it was taken to be the current one."),
)
K_CONTRADICTED = Notice(
    "fide_k_contradicts_facts",
    "warning",
    "K {k} was used as given, but the player's other facts give K {derived}. Check the list; a K "
    "from an earlier month may be out of date.",
    phrase(
        "A K was used as given, although the player's other facts give another. Check the list; a "
        "K from an earlier month may be out of date."
    ),
    standing="estimate",
)
K_GAVE_WAY = Notice(
    "fide_k_replaced",
    "warning",
    "The K that was given held until the rules demanded another. From then on K was derived.",
)

_FLAT = StepTemplate("k_factor", "K is {value} for everyone on this list at that date.")
_NEW = StepTemplate("k_factor", "K is {value} for a player new to this list.")
_MASTER = StepTemplate("k_factor", "K is {value} for a player who has reached {master_rating}.")
_JUNIOR = StepTemplate(
    "k_factor",
    "K is {value} for a player who turns {junior_age} this year or later and never reached "
    "{junior_rating}.",
)
_FEW_GAMES = StepTemplate(
    "k_factor", "K is {value} for a player with fewer than {newcomer_games} games."
)
_USUAL = StepTemplate(
    "k_factor",
    "K is {value} for a player with at least {newcomer_games} games who never reached "
    "{master_rating} and does not count as a junior.",
)
_LIMITED = StepTemplate(
    "k_limit", "With {games} games K is cut to {limit} / {games}, rounded down: {value}."
)
_THRESHOLDS = ("master_rating", "junior_age", "junior_rating", "newcomer_games")


def k_factor(player: Player, games: int, setup: Setup[FideEdition], working: Working) -> int:
    edition, listed = setup.edition, K.get(player.facts)
    if listed is None:
        k, step = derived_k(player, edition, setup.date, working)
        if working.explain:
            working.step(step, k, **{name: edition.numbers[name] for name in _THRESHOLDS})
    else:
        k = int(listed)
        working.step(steps.SENT_K, k)
        if is_contradicted(k, player, edition, setup.date):
            working.note(
                K_CONTRADICTED,
                k=k,
                derived=derived_k(player, edition, setup.date, working.aside())[0],
            )
    games, limit = month_games(player, games, working), edition.k_times_games
    if limit and k * games > limit:
        k = limit // games
        working.note(notices.K_LIMITED, k=k, games=games, limit=limit)
        working.step(_LIMITED, k, games=games, limit=limit)
    return k


def derived_k(
    player: Player, edition: FideEdition, day: dt.date, working: Working
) -> tuple[int, StepTemplate]:
    if edition.flat_k:
        return edition.flat_k, _FLAT
    if player.rating is None:
        return edition.newcomer_k, _NEW
    stated_peak = PEAK_RATING.get(player.facts)
    peak = max(player.rating, stated_peak or 0)
    if peak >= edition.master_rating:
        return edition.master_k, _MASTER
    if stated_peak is None:
        working.note(ASSUMED_PEAK, peak_rating=player.rating)
    age = calendar_age(player, day)
    if age is not None and age <= edition.junior_age and peak < edition.junior_rating:
        return edition.newcomer_k, _JUNIOR
    games = GAMES_PLAYED.get(player.facts)
    if games is not None and games < edition.newcomer_games:
        return edition.newcomer_k, _FEW_GAMES
    if games is None:
        working.note(notices.ASSUMED_GAMES_PLAYED, games_played=edition.newcomer_games)
    if age is None and peak < edition.junior_rating:
        working.note(notices.ASSUMED_ADULT)
    return edition.usual_k, _USUAL


def outdated_k(before: Player, now: Player, setup: Setup[FideEdition], working: Working) -> Facts:
    """Removes a K that was sent, once the facts rule it out or have moved on to another."""
    if (k := K.get(now.facts)) is None:
        return {}
    edition, then = setup.edition, RATING_DATE.get(before.facts) or setup.date
    earlier, later = (
        derived_k(player, edition, day, working.aside())[0]
        for player, day in ((before, then), (now, setup.date))
    )
    if is_contradicted(int(k), now, edition, setup.date) or earlier == k != later:
        working.note(K_GAVE_WAY)
        return {K.name: None}
    return {}


def is_contradicted(k: int, player: Player, edition: FideEdition, day: dt.date) -> bool:
    """Whether the facts rule this K out, whatever the missing ones are."""
    possible = _possible(player, edition, day)
    # A lower K of no class may be one that the list prints after the limit.
    is_of_a_class = k in (edition.master_k, edition.usual_k, edition.newcomer_k)
    return k not in possible and (is_of_a_class or k > max(possible))


def _possible(player: Player, edition: FideEdition, day: dt.date) -> list[int]:
    if edition.flat_k:
        return [edition.flat_k]
    if player.rating is None:
        return [edition.newcomer_k, edition.usual_k, edition.master_k]
    stated = PEAK_RATING.get(player.facts)
    peak = max(player.rating, stated or 0)
    if peak >= edition.master_rating:
        return [edition.master_k]
    age, games = calendar_age(player, day), GAMES_PLAYED.get(player.facts)
    may_be_junior = (age is None or age <= edition.junior_age) and peak < edition.junior_rating
    if (
        may_be_junior
        and age is not None
        and (stated is not None or peak < edition.junior_rating - _FAR_UNDER)
    ):
        return [edition.newcomer_k]
    if games is not None and games < edition.newcomer_games:
        possible = [edition.newcomer_k]
    elif games is None or may_be_junior:
        possible = [edition.usual_k, edition.newcomer_k]
    else:
        possible = [edition.usual_k]
    return possible if stated is not None else [*possible, edition.master_k]


def peak_after(player: Player, after: float | None, setup: Setup[FideEdition]) -> Facts:
    """The peak to record. An unknown one stays unknown, unless a fall would hide a K threshold."""
    edition, before, stated = setup.edition, player.rating or 0, PEAK_RATING.get(player.facts)
    if stated is not None:
        return {PEAK_RATING.name: max(stated, before, after or 0)}
    if before < edition.junior_rating:
        return {}
    age = calendar_age(player, setup.date)
    thresholds = [edition.master_rating]
    if age is not None and age <= edition.junior_age:
        thresholds.append(edition.junior_rating)
    if any((after or 0) < threshold <= before for threshold in thresholds):
        return {PEAK_RATING.name: before}
    return {}
