"""The editions of the ICU's rating program, whose code is its regulation."""

import datetime as dt
from dataclasses import dataclass

from chessrate.core.edition import Edition, Rescaling
from chessrate.core.numbers import half_away
from chessrate.core.words import phrase
from chessrate.core.working import Notice

_EARLY_YEARS = Notice(
    "icu_early_years",
    "warning",
    "Before 2002 only a third of the ICU's recorded ratings follow from its rules, for an unknown "
    "reason.",
    standing="estimate",
)
_TRANSITION = Notice(
    "icu_transition",
    "warning",
    "The ICU changed its method in steps during 2012, and may have rated events since September "
    "2011 again. The method of 1999 was applied.",
    standing="estimate",
)


@dataclass(frozen=True, kw_only=True, eq=False)
class IcuEdition(Edition):
    """The defaults are those of 1999."""

    full_after_games: int = 20
    result_points: int = 400
    printed_floor: int = 700
    """The list prints a lower rating as this. Calculations go on from the true one."""

    master_rating: int = 2100
    master_k: int = 16
    junior_age: int = 21
    junior_k: int = 40
    recent_years: int = 8
    recent_k: int = 32
    usual_k: int = 24

    bonus_games: int = 5
    bonus_base: int = 32
    bonus_per_game: int = 3
    """For each game after the fourth."""
    junior_bonus_factor: float = 1.25

    tolerance: float = 0.5
    official_sweeps: int = 50
    halves_to_even: bool = True
    revises_bonuses: bool = True
    """After the bonuses come one sweep and new bonuses, not a second settling."""

    def rounded(self, value: float) -> int:
        return round(round(value, 9)) if self.halves_to_even else half_away(value)


def _lifted(rating: float) -> int:
    rating = max(int(rating), 400)
    return rating + max(0, 3 * (2000 - rating) // 5)


_1999 = IcuEdition(
    label="1999",
    summary=phrase("Elo's formula with a bonus, which is worked out twice. Halves round to even."),
    source="Irish Chess Union, icu_ratings",
    caveats=(_EARLY_YEARS,),
)
_2002 = _1999.amended(
    dt.date(2002, 1, 1), phrase("From here on the ICU's records follow its rules."), caveats=()
)
_2011 = _2002.amended(
    dt.date(2011, 9, 1),
    phrase("Events from here on may since have been rated by the next edition."),
    caveats=(_TRANSITION,),
)
_2012 = _2011.followed_by(
    dt.date(2012, 12, 26),
    phrase("The bonus is worked out once, and performances are settled again after it."),
    caveats=(),
    tolerance=0.1,
    halves_to_even=False,
    revises_bonuses=False,
)
_2023 = _2012.amended(
    dt.date(2023, 9, 1),
    phrase("The list prints no rating under {printed_floor}."),
    printed_floor=400,
)
_2024 = _2023.followed_by(
    dt.date(2024, 3, 1),
    phrase("The same method, on a lifted scale."),
    rescaling=Rescaling(
        _lifted,
        phrase("A rating under 2000, taken as 400 at least, rose by 0.6 x (2000 - rating)."),
    ),
)

EDITIONS = (_1999, _2002, _2011, _2012, _2023, _2024)
