"""K and its limit (Rating Regulations 8.3.3)."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import replace

from chessrate.core import notices, steps
from chessrate.core.edition import Setup, in_force
from chessrate.core.fields import GAMES_PLAYED, PEAK_RATING, PERIOD_GAMES, RATING_DATE, TITLE, Facts
from chessrate.core.lines import GameLine
from chessrate.core.model import Player, calendar_age
from chessrate.core.month import month_games
from chessrate.core.words import phrase
from chessrate.core.working import Notice, StepTemplate, Working
from chessrate.systems.fide.editions import FideEdition
from chessrate.systems.fide.inputs import EVENT_DATE, PLAYER_K, PLAYER_RATING, K

# A player this far under a threshold is taken never to have reached it.
_FAR_UNDER = 200

ASSUMED_PEAK = Notice(
    "assumed_peak_rating",
    "assumption",
    "The highest rating so far is unknown, so it was taken to be {peak_rating}.",
    phrase("The highest rating so far is unknown, so it was taken to be the current one."),
)
ASSUMED_MASTER = Notice(
    "assumed_peak_rating",
    "assumption",
    "A GM or IM was taken to have been listed at {peak_rating}. If not, send `k` or `peak_rating`.",
)
ASSUMED_FEWEST = Notice(
    "fide_assumed_fewest_games",
    "assumption",
    "An adult with K {k} has few games, but their number is unknown. The count goes on from "
    "{games_played}, the fewest that give a rating.",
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
K_OUTDATED = Notice(
    "fide_k_replaced",
    "info",
    "The K of an earlier month no longer held, so the one that the rules now demand was used.",
)

EARLIER_K = Notice(
    "fide_k_of_earlier_list",
    "info",
    "An event that began under an earlier list was rated with that list's K, which its rows give.",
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
    if PERIOD_GAMES.name in player.facts:
        games = month_games(player, games, working)
    if (limit := edition.k_times_games) and k * games > limit:
        k = limit // games
        working.note(notices.K_LIMITED, k=k, games=games, limit=limit)
        working.step(_LIMITED, k, games=games, limit=limit)
    return k


def k_on(player: Player, setup: Setup[FideEdition]) -> int:
    """The K that the list of that day gives, before the limit."""
    aside = Working()
    listed = K.get(with_current_k(player, setup, aside).facts)
    return derived_k(player, setup.edition, setup.date, aside)[0] if listed is None else int(listed)


def mark_earlier_ks(
    player: Player,
    k: int,
    lines: Sequence[GameLine],
    editions: Sequence[FideEdition],
    setup: Setup[FideEdition],
    working: Working,
) -> None:
    """An event that began under an earlier list keeps that list's K. Its lines get it."""
    known: dict[tuple[dt.date, float | None], int] = {}
    for line in lines:
        if not (facts := line.game.facts):
            continue
        own, day = PLAYER_K.get(facts), EVENT_DATE.get(facts)
        if own is None:
            if day is None or day >= setup.date.replace(day=1):
                continue
            if (key := (day, PLAYER_RATING.get(facts) or player.rating)) not in known:
                then = replace(setup, date=day, edition=in_force(editions, day))
                known[key] = k_on(Player(key[1], player.facts), then)
            own = known[key]
        if limit := setup.edition.k_times_games:
            own = min(own, limit // month_games(player, len(lines), working))
        if own != k:
            line.k = int(own)
            working.note(EARLIER_K)


def derived_k(
    player: Player, edition: FideEdition, day: dt.date, working: Working
) -> tuple[int, StepTemplate]:
    if edition.flat_k:
        return edition.flat_k, _FLAT
    if player.rating is None:
        return edition.newcomer_k, _NEW
    stated_peak = PEAK_RATING.get(player.facts)
    peak = player.rating if stated_peak is None else max(player.rating, stated_peak)
    if peak >= edition.master_rating:
        return edition.master_k, _MASTER
    if stated_peak is None and TITLE.get(player.facts) in edition.master_titles:
        working.note(ASSUMED_MASTER, peak_rating=edition.master_rating)
        return edition.master_k, _MASTER
    age = calendar_age(player, day)
    is_junior = age is not None and age <= edition.junior_age and peak < edition.junior_rating
    threshold = edition.junior_rating if is_junior else edition.master_rating
    if stated_peak is None and peak >= threshold - _FAR_UNDER:
        working.note(ASSUMED_PEAK, peak_rating=player.rating)
    if is_junior:
        return edition.newcomer_k, _JUNIOR
    games = GAMES_PLAYED.get(player.facts)
    if games is not None and games < edition.newcomer_games:
        return edition.newcomer_k, _FEW_GAMES
    if games is None:
        working.note(notices.ASSUMED_GAMES_PLAYED, games_played=edition.newcomer_games)
    if age is None and peak < edition.junior_rating:
        working.note(notices.ASSUMED_ADULT)
    return edition.usual_k, _USUAL


def with_current_k(player: Player, setup: Setup[FideEdition], working: Working) -> Player:
    """The player with this month's K, if the record and its K are of an earlier month."""
    listed, then = K.get(player.facts), RATING_DATE.get(player.facts)
    if listed is None or then is None or then >= setup.date.replace(day=1):
        return player
    k = _carried_k((player, then), (player, setup.date), setup.edition, working)
    if k == listed:
        return player
    working.note(K_OUTDATED)
    return Player(player.rating, {**player.facts, K.name: k})


def k_after(
    player: Player, changes: Facts, games: int, setup: Setup[FideEdition], working: Working
) -> Facts:
    """For a player who came with a K: the next month's, and the count of games that ends it."""
    edition, day, more = setup.edition, setup.date, {}
    if (
        games
        and K.get(player.facts) == edition.newcomer_k
        and _grounds(player, day, edition) == (False, None)
    ):
        fewest = edition.first_rating_games
        working.note(ASSUMED_FEWEST, k=edition.newcomer_k, games_played=fewest)
        more = {GAMES_PLAYED.name: fewest + games}
    later = Player(changes["rating"], {**player.facts, **changes, **more})
    next_month = min(day.replace(day=1), dt.date(dt.MAXYEAR, 11, 1)) + dt.timedelta(days=31)
    return {**more, K.name: _carried_k((player, day), (later, next_month), edition, working)}


def _carried_k(
    earlier: tuple[Player, dt.date],
    later: tuple[Player, dt.date],
    edition: FideEdition,
    working: Working,
) -> int:
    """A listed K tells more than the facts do, so it stays until they end it."""
    player, day = later
    k, limit = int(K.value(player.facts)), edition.k_times_games
    is_cut = (
        limit is not None
        and k < edition.newcomer_k
        and k not in (edition.master_k, edition.usual_k)
        and k == limit // (limit // k)
    )
    if is_cut and k > edition.usual_k:
        k, is_cut = edition.newcomer_k, False
    has_ended = False
    if k == edition.newcomer_k:
        then, now = _grounds(*earlier, edition), _grounds(*later, edition)
        has_ended = not any(now) and any(
            was is not False and holds is False for was, holds in zip(then, now, strict=True)
        )
    if is_cut or has_ended or is_contradicted(k, player, edition, day):
        return derived_k(player, edition, day, working)[0]
    return k


def _grounds(player: Player, day: dt.date, edition: FideEdition) -> tuple[bool | None, bool | None]:
    """Whether youth, and whether few games, give the highest K. None where it is unknown."""
    age, games = calendar_age(player, day), GAMES_PLAYED.get(player.facts)
    peak = max(player.rating or 0, PEAK_RATING.get(player.facts) or 0)
    is_young = None if age is None else age <= edition.junior_age
    has_few = None if games is None else games < edition.newcomer_games
    return peak < edition.junior_rating and is_young, has_few


def is_contradicted(k: int, player: Player, edition: FideEdition, day: dt.date) -> bool:
    """Whether the facts rule this K out, whatever the missing ones are."""
    if k in (possible := _possible(player, edition, day)):
        return False
    # A lower K of no class may be one that the list prints after the limit.
    is_of_a_class = k in (edition.master_k, edition.usual_k, edition.newcomer_k)
    return is_of_a_class or k > max(possible)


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


def peak_after(player: Player, after: float | None, setup: Setup[FideEdition]) -> float | None:
    """The peak to record. An unknown one stays unknown, unless a fall would hide a K threshold."""
    edition, before, stated = setup.edition, player.rating or 0, PEAK_RATING.get(player.facts)
    if stated is not None:
        return max(stated, before, after or 0)
    if before < edition.junior_rating:
        return None
    age = calendar_age(player, setup.date)
    thresholds = [edition.master_rating]
    if age is not None and age <= edition.junior_age:
        thresholds.append(edition.junior_rating)
    return before if any((after or 0) < threshold <= before for threshold in thresholds) else None
