"""Lichess's constants, from the source of scalachess and lila as of August 2026."""

import datetime as dt
from collections.abc import Mapping
from dataclasses import dataclass

from chessrate.core.edition import Edition
from chessrate.core.words import phrase
from chessrate.core.working import Notice

STANDARD_POOLS = ("ultraBullet", "bullet", "blitz", "rapid", "classical", "correspondence")
POOLS = (
    *STANDARD_POOLS,
    "crazyhouse",
    "atomic",
    "antichess",
    "chess960",
    "kingOfTheHill",
    "threeCheck",
    "horde",
    "racingKings",
)
POOL_LABELS = (
    phrase("UltraBullet"),
    phrase("Bullet"),
    phrase("Blitz"),
    phrase("Rapid"),
    phrase("Classical"),
    phrase("Correspondence"),
    phrase("Crazyhouse"),
    phrase("Atomic"),
    phrase("Antichess"),
    phrase("Chess960"),
    phrase("King of the Hill"),
    phrase("Three-check"),
    phrase("Horde"),
    phrase("Racing Kings"),
)

_OLD_DATE = Notice(
    "lichess_old_date",
    "warning",
    "Lichess changed its constants on days that are not known, so a date before December 2025 is "
    "approximate.",
)


@dataclass(frozen=True, kw_only=True, eq=False)
class LichessEdition(Edition):
    advantages: Mapping[str, float]
    """White's, by pool; else 0."""
    gain_factors: Mapping[str, float]
    """By pool; else 1."""
    new_rating: int = 1500
    new_rd: int = 500
    new_volatility: float = 0.09
    lowest_bot_start: int = 2000
    tau: float = 0.75
    lowest_rating: int = 400
    lowest_rd: int = 45
    highest_rd: int = 500
    highest_volatility: float = 0.1
    largest_change: int = 700
    periods_per_day: float = 0.21436
    provisional_rd: int = 110
    reset_rating: int = 4000
    reset_rd: int = 1000
    reset_volatility: float = 0.2


_EARLIER = LichessEdition(
    label="earlier",
    summary=phrase("No colour advantage."),
    source="lichess-org/lila",
    articles=(("new_rd", "Glicko.scala"), ("gain_factors", "RatingRegulator.scala")),
    caveats=(_OLD_DATE._replace(standing="estimate"),),
    advantages={},
    gain_factors={
        "ultraBullet": 1.013, "bullet": 1.015, "blitz": 1.005, "rapid": 1.015, "classical": 1.015,
        "atomic": 1.02, "antichess": 1.02,
    },
)  # fmt: skip
_CHECKED = _EARLIER.amended(
    dt.date(2023, 1, 1),
    phrase("From here on, the constants reproduce real accounts."),
    caveats=(_OLD_DATE,),
)
_ADVANTAGE = _CHECKED.followed_by(
    dt.date(2025, 11, 17),
    phrase("White's advantage enters the expected score."),
    advantages={**dict.fromkeys(STANDARD_POOLS, 11.782457), "crazyhouse": 20.30966},
)
EDITIONS = (
    _EARLIER,
    _CHECKED,
    _ADVANTAGE,
    # The day is our choice.
    _ADVANTAGE.followed_by(
        dt.date(2025, 12, 1),
        phrase("Bullet and classical have a lower gain factor."),
        gain_factors={**_EARLIER.gain_factors, "bullet": 1.010, "classical": 1.010},
        caveats=(),
    ),
)
