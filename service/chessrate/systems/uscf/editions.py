"""The editions of Glickman and Doan's "The US Chess Rating System".

An edition is named by the day of its bonus threshold; the changes in between amend it.
"""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from chessrate.core.edition import Edition, Setup, in_force
from chessrate.core.words import phrase
from chessrate.core.working import Notice

_OLD_EVENT = Notice(
    "uscf_old_event",
    "warning",
    "It is unknown whether US Chess kept decimals before June 2015, so this is approximate.",
    standing="estimate",
)
_OLD_DUAL = Notice(
    "uscf_old_dual_rated",
    "warning",
    "It is unknown when the lower K for dual-rated events began. The rule of 2020 was applied.",
    standing="estimate",
)
_OLD_START = Notice(
    "uscf_old_start",
    "warning",
    "It is unknown when US Chess began to blend other ratings. The rule of 2020 was applied.",
    standing="estimate",
)


class Linear(NamedTuple):
    constant: float
    factor: float

    def at(self, rating: float) -> float:
        return self.constant + self.factor * rating


class EffectiveGames(NamedTuple):
    """most / sqrt(base + factor x (peak - rating)^2), and `most` for a rating above `up_to`."""

    base: float
    factor: float
    peak: int
    up_to: int
    most: int = 50


@dataclass(frozen=True, kw_only=True, eq=False)
class UscfEdition(Edition):
    """The defaults are those of 2001."""

    # Step 1: the start of an unrated player.
    adult_start: int = 1300
    child_start: int = 750
    start_per_year: int = 50
    most_credited_games: int = 10
    fide_knee: int = 2000
    from_fide_above: Linear = Linear(20, 1.02)
    from_fide_below: Linear = Linear(180, 0.94)
    from_youth_above: Linear = Linear(80, 1)
    from_youth_below: Linear = Linear(560, 0.76)
    cfc_knee: int = 1500
    from_cfc_above: Linear = Linear(-240, 1.1)
    from_cfc_below: Linear = Linear(-90, 1)
    blend_caveat: Notice | None = _OLD_START

    # Step 2.
    effective_games: EffectiveGames = EffectiveGames(1, 0.00001, 2200, 2200)
    established_above: int = 25

    # Steps 3 to 5: the formulas.
    special_up_to_games: int = 8
    special_highest: int = 2700
    k_numerator: int = 800
    dual_rated: Linear = Linear(6.5, -0.0025)
    dual_rated_least: float = 0.25
    dual_caveat: Notice | None = _OLD_DUAL
    bonus: int = 10
    bonus_by_first_day: bool = True
    """The threshold is that of the section's first day, not of the event's last."""
    bonus_games: int = 3
    meetings_in_three_games: int = 2
    match_limit: int = 50
    match_widest_gap: int = 400

    # Floors.
    floor: int = 100
    highest_absolute_floor: int | None = None
    earned_floor_less: int = 200
    lowest_earned_floor: int = 1400
    highest_earned_floor: int = 2100
    life_master_floor: int = 2200

    def fide_formula(self, rating: float, *, youth: bool = False) -> Linear:
        if rating > self.fide_knee:
            return self.from_youth_above if youth else self.from_fide_above
        return self.from_youth_below if youth else self.from_fide_below


_BONUS = phrase("The bonus threshold is {bonus}.")
_2001 = UscfEdition(
    start=dt.date(2001, 1, 1),
    summary=_BONUS,
    source="Glickman & Doan, The US Chess Rating System",
    caveats=(_OLD_EVENT,),
)
_2008 = _2001.followed_by(dt.date(2008, 8, 7), _BONUS, bonus=6, highest_absolute_floor=150)
_2010 = _2008.amended(
    dt.date(2010, 4, 1),
    phrase("Earned floors begin at {lowest_earned_floor}."),
    lowest_earned_floor=1200,
)
_2012 = _2010.followed_by(dt.date(2012, 8, 4), _BONUS, bonus=8)
_2013 = _2012.amended(
    dt.date(2013, 5, 8),
    phrase("A new formula for the effective games."),
    effective_games=EffectiveGames(0.662, 0.00000739, 2569, 2355),
)
_2014 = _2013.followed_by(dt.date(2014, 3, 20), _BONUS, bonus=10)
_2015 = _2014.followed_by(dt.date(2015, 6, 1), _BONUS, bonus=12, caveats=())
_2017 = _2015.followed_by(dt.date(2017, 5, 1), _BONUS, bonus=14, bonus_by_first_day=False)
_2020 = _2017.amended(
    dt.date(2020, 9, 2),
    phrase("The earliest text that was read."),
    dual_caveat=None,
    blend_caveat=None,
)
_2023 = _2020.followed_by(dt.date(2023, 2, 1), _BONUS, bonus=12)
_2024 = _2023.amended(
    dt.date(2024, 3, 1),
    phrase("A new conversion of FIDE ratings up to {fide_knee}."),
    from_fide_below=Linear(-1073, 1.5667),
    from_youth_below=Linear(-453, 1.2667),
)
# The 2026 text has the rule on three games and the 2020 text lacks it. Its day is our choice.
_2025 = _2024.followed_by(dt.date(2025, 1, 1), _BONUS, bonus=10, meetings_in_three_games=1)

EDITIONS = (_2001, _2008, _2010, _2012, _2013, _2014, _2015, _2017, _2020, _2023, _2024, _2025)


def of_event(editions: Sequence[UscfEdition], end: dt.date, start: dt.date | None) -> UscfEdition:
    edition = in_force(editions, end)
    if start and edition.bonus_by_first_day:
        first = in_force(editions, start, "/start_date")
        return replace(edition, label=first.name, bonus=first.bonus)
    return edition


def from_fide(rating: float, day: dt.date, setup: Setup[UscfEdition] | None = None) -> Linear:
    """The formula for a FIDE rating of that day. Before the first edition, it is that edition's."""
    if setup and day >= (setup.edition.start or day):
        return setup.edition.fide_formula(rating)
    return in_force(EDITIONS, max(day, _2001.start or day)).fide_formula(rating)
