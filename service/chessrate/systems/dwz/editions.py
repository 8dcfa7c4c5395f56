"""The editions of the Wertungsordnung (WO)."""

import datetime as dt
from dataclasses import dataclass

from chessrate.core.edition import Edition, Rescaling
from chessrate.core.numbers import divide_half_up
from chessrate.core.words import phrase


@dataclass(frozen=True, kw_only=True, eq=False)
class DwzEdition(Edition):
    """What both kinds of edition state."""

    floor: int | None = None
    junior_age: int = 20
    young_age: int = 25
    established_index: int = 11
    fide_take_over_index: int = 6
    minimum_games: int = 5
    """For a performance and for a first DWZ."""
    special_margin: int = 300
    stored_years: int = 2
    is_known_in_full: bool = True
    """False where newcomers and special ratings were treated in ways that are not known."""


@dataclass(frozen=True, kw_only=True, eq=False)
class ClassicEdition(DwzEdition):
    numerator: int = 800
    age_terms: tuple[int, int, int] = (5, 10, 15)
    """J for a junior, a young adult and everyone else."""
    accelerated_under: int = 2000
    braked_under: int = 1300
    brake_width: int = 150
    lowest_e: int = 5
    highest_e: int = 30
    highest_braked_e: int = 150
    e_per_index: int = 5
    extreme_performance: int = 677
    """What a zero or perfect score takes from or adds to the opponents' average."""
    first_lifted_under: int = 800
    first_lowest: int = 700


@dataclass(frozen=True, kw_only=True, eq=False)
class ReformedEdition(DwzEdition):
    floor: int = 1100
    # K0 for index                   1   2   3   4   5   6   7   8   9  10  11
    base_young: tuple[int, ...] = (60, 60, 48, 46, 44, 42, 40, 38, 36, 34, 32)
    base_adult: tuple[int, ...] = (60, 60, 44, 42, 40, 38, 36, 34, 32, 30, 28)
    base_other: tuple[int, ...] = (60, 60, 41, 39, 37, 35, 33, 31, 29, 27, 25)
    young_under: int = 2200
    adult_under: int = 2000
    youth_bonus_under: int = 2000
    bonus_and_brake_under: int = 1600
    first_lifted_under: int = 2000
    # The six numbers that the WO lets the federation adjust: r, t, u, a1, a2 and Kmax.
    first_lift_percent: int = 8
    youth_divisor: int = 30
    brake_offset: int = 800
    young_bonus: int = 4
    adult_bonus: int = 4
    highest_k: int = 80


def lifted(rating: float) -> int:
    """A DWZ from before the reform on the new scale (the Umstufung)."""
    if rating < 1000:
        return int(rating) + 400
    if rating < 2110:
        return divide_half_up(64 * rating + 76_000, 100)
    return int(rating)


def unlifted(rating: float) -> float:
    return rating - 400 if rating < 1400 else (rating - 760) / 0.64 if rating < 2110 else rating


_CLASSIC = ClassicEdition(
    label="classic",
    summary=phrase("{numerator} x (score - expected score) / (E + games), with no floor."),
    source="DSB, Wertungsordnung",
    articles=(
        ("first_lowest", "3.4"),
        ("numerator", "3.5"),
        ("minimum_games", "3.6"),
        ("highest_e", "Anhang 1.2"),
    ),
    is_known_in_full=False,
)
REFORM = dt.date(2026, 6, 8)

EDITIONS: tuple[DwzEdition, ...] = (
    _CLASSIC,
    _CLASSIC.amended(
        dt.date(2016, 8, 1), phrase("The classic rules as last worded."), is_known_in_full=True
    ),
    ReformedEdition(
        start=REFORM,
        summary=phrase("K x (score - expected score), with a floor of {floor}."),
        source="DSB, Wertungsordnung 2026",
        rescaling=Rescaling(
            lifted,
            phrase(
                "A DWZ under 1000 rose by 400, and any other under 2110 became 0.64 x DWZ + 760."
            ),
        ),
    ),
)
SIMPLIFIED = Edition(label="simplified", summary=phrase("The formula of popular descriptions."))
