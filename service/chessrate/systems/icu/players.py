"""The fields that the ICU reads, its kinds of player, and K."""

import datetime as dt
from typing import Literal

from chessrate.core import fields, notices, steps
from chessrate.core.edition import Setup
from chessrate.core.fields import BIRTH_DATE, BIRTH_YEAR, RATING_DATE, Facts, Field
from chessrate.core.model import Player
from chessrate.core.words import phrase
from chessrate.core.working import Notice, StepTemplate, Working
from chessrate.systems.icu.editions import IcuEdition

Kind = Literal["full", "provisional", "new", "guest"]

K = fields.K.but(description=phrase("K as the ICU shows it. It makes the rating a full one."))
GAMES_PLAYED = fields.GAMES_PLAYED.but(zero_is_absent=True)
JOINED_DATE = Field[dt.date](
    "joined_date",
    "date",
    phrase("The day on which the player joined the ICU, for K."),
    label=phrase("Member since"),
    common=True,
)
FIDE_RATING = Field[float](
    "fide_rating",
    "rating",
    phrase("For a foreign guest without an ICU number, who counts at it and gets no rating."),
    label=phrase("FIDE rating"),
)
OPPONENT_FIDE_RATING = Field[float](
    "opponent_fide_rating",
    "rating",
    phrase("The FIDE rating of an opponent who is a foreign guest."),
    label=phrase("Guest opponent's FIDE rating"),
    mirrors=FIDE_RATING.name,
)

ASSUMED_MEMBER = Notice(
    "icu_assumed_membership",
    "assumption",
    "The day of joining the ICU is unknown, so at least {years} years of membership were assumed.",
)
ASSUMED_BIRTHDAY = Notice(
    "icu_assumed_birthday",
    "assumption",
    "Only the year of birth is known, so the birthday was taken as 1 July.",
)
K_OUTDATED = Notice(
    "icu_k_replaced",
    "info",
    "The K of the player's record has run out since `rating_date`, so the next one was used.",
)

_MASTER = StepTemplate("k_factor", "K is {value} for a rating of {master_rating} or more.")
_JUNIOR = StepTemplate("k_factor", "K is {value} for a player younger than {junior_age}.")
_RECENT = StepTemplate("k_factor", "K is {value} for a member of less than {recent_years} years.")
_USUAL = StepTemplate(
    "k_factor",
    "K is {value} for an adult under {master_rating} who has been a member for {recent_years} "
    "years or more.",
)
_THRESHOLDS = ("master_rating", "junior_age", "recent_years")


def kind_of(facts: Facts, edition: IcuEdition) -> Kind:
    if facts.get("rating") is None:
        return "guest" if FIDE_RATING.name in facts else "new"
    games = GAMES_PLAYED.get(facts) or edition.full_after_games
    return "full" if K.name in facts or games >= edition.full_after_games else "provisional"


def k_factor(player: Player, setup: Setup[IcuEdition], working: Working) -> float:
    edition, day, k = setup.edition, setup.start_date or setup.date, K.get(player.facts)
    then = RATING_DATE.get(player.facts)
    if k and then and then < day and _has_run_out(k, player, then, day, edition):
        working.note(K_OUTDATED)
    elif k:
        working.step(steps.SENT_K, k)
        return k
    k, step = _derived(player, day, edition, working)
    if working.explain:
        working.step(step, k, **{name: edition.numbers[name] for name in _THRESHOLDS})
    return k


def k_after(
    player: Player, k: float, rating: int, setup: Setup[IcuEdition], working: Working
) -> Facts:
    """For a player who came with a K: the one that the next event needs."""
    if K.name not in player.facts:
        return {}
    edition, later = setup.edition, Player(rating, player.facts)
    has_crossed = ((player.rating or 0) < edition.master_rating) != (rating < edition.master_rating)
    if has_crossed or _has_run_out(k, later, setup.start_date or setup.date, setup.date, edition):
        k = _derived(later, setup.date, edition, working)[0]
    return {K.name: k}


def _has_run_out(
    k: float, player: Player, then: dt.date, now: dt.date, edition: IcuEdition
) -> bool:
    earlier, later = (_derived(player, day, edition, Working())[0] for day in (then, now))
    return earlier == k != later


def _derived(
    player: Player, day: dt.date, edition: IcuEdition, working: Working
) -> tuple[int, StepTemplate]:
    if (player.rating or 0) >= edition.master_rating:
        return edition.master_k, _MASTER
    born, year = BIRTH_DATE.get(player.facts), BIRTH_YEAR.get(player.facts)
    if born is None and year is not None:
        born = dt.date(year, 7, 1)
        if day.year - year == edition.junior_age:
            working.note(ASSUMED_BIRTHDAY)
    if born is None:
        working.note(notices.ASSUMED_ADULT)
    elif _years(born, day) < edition.junior_age:
        return edition.junior_k, _JUNIOR
    joined = JOINED_DATE.get(player.facts)
    if joined is None:
        working.note(ASSUMED_MEMBER, years=edition.recent_years)
    elif _years(joined, day) < edition.recent_years:
        return edition.recent_k, _RECENT
    return edition.usual_k, _USUAL


def _years(since: dt.date, day: dt.date) -> float:
    """As the ICU's program counts, which is up to a day off the calendar."""
    return day.year - since.year + (day.timetuple().tm_yday - since.timetuple().tm_yday) / 366
