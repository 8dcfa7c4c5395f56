"""Documented conversions between scales, and the two one-off lifts within a scale."""

import datetime as dt
from collections.abc import Callable, Mapping
from typing import NamedTuple

from chessrate.core.errors import refuse
from chessrate.core.model import Terms
from chessrate.core.numbers import divide_half_up, half_up, show
from chessrate.core.working import Notice, Standing, Working
from chessrate.systems.base import Scale
from chessrate.systems.dwz.editions import REFORM, lifted
from chessrate.systems.ecf.grades import Grades
from chessrate.systems.registry import SYSTEMS
from chessrate.systems.uscf.editions import FIDE_COMPRESSED, from_fide

GRADE = "ecf-grade"
SCALES = (*SYSTEMS, GRADE)

RULE_OF_THUMB = Notice(
    "conversion_rule_of_thumb",
    "warning",
    "DWZ and FIDE ratings are taken as equal. That is a rule of thumb, not a federation's formula.",
)
SCALES_APART = Notice(
    "conversion_scales_apart",
    "warning",
    "Between FIDE's lift of March 2024 and the DWZ's of June 2026, the two were not comparable "
    "under 2000.",
)
ROUGH = Notice(
    "conversion_rough", "warning", "Regional Ingo levels differed widely, so this is a rough guide."
)
LIFTED = Notice("conversion_lifted", "info", "The one-off lift of {date} was applied.")
NO_LIFT = Notice(
    "conversion_no_lift", "info", "No lift lies between source_date and date, so the rating stays."
)
OFF_SCALE = Notice(
    "conversion_off_scale",
    "warning",
    "The result lies outside what the {target} list holds, so no player has this rating.",
)


class Lift(NamedTuple):
    day: dt.date
    apply: Callable[[float], float]
    formula: str


def _fide_lift(rating: float) -> float:
    return rating + max(0, divide_half_up(2 * (2000 - rating), 5))


_FIDE_LIFT = Lift(FIDE_COMPRESSED, _fide_lift, "under 2000, add 0.4 x (2000 - rating)")
LIFTS: Mapping[str, Lift] = {
    **dict.fromkeys(("fide", "fide-rapid", "fide-blitz"), _FIDE_LIFT),
    "dwz": Lift(REFORM, lifted, "under 1000, add 400; under 2110, 0.64 x rating + 760"),
}


def _ingo_to_dwz(rating: float, day: dt.date, log: Working) -> tuple[float, str]:
    log.note(ROUGH)
    classic = half_up(2840 - 8 * rating)
    if day < REFORM:
        return classic, f"2840 - 8 x {show(rating)}"
    log.note(LIFTED, date=REFORM)
    return lifted(classic), f"2840 - 8 x {show(rating)} = {classic}, lifted as in June 2026,"


def _dwz_to_ingo(rating: float, day: dt.date, log: Working) -> tuple[float, str]:
    log.note(ROUGH)
    if day >= REFORM and rating < 2110:
        rating = rating - 400 if rating < 1400 else (rating - 760) / 0.64
        log.step("lift_undone", rating, f"Before June 2026 that was a DWZ of {show(rating)}.")
    return (2840 - rating) / 8, f"(2840 - {show(rating)}) / 8"


def _equal(rating: float, day: dt.date, log: Working) -> tuple[float, str]:
    log.note(RULE_OF_THUMB)
    if FIDE_COMPRESSED <= day < REFORM and rating < 2000:
        log.note(SCALES_APART)
    return rating, "The same number"


def _fide_to_uscf(rating: float, day: dt.date, log: Working) -> tuple[float, str]:
    low = "180 + 0.94" if day < FIDE_COMPRESSED else "-1073 + 1.5667"
    return from_fide(rating, day), f"{'20 + 1.02' if rating > 2000 else low} x {show(rating)}"


class Conversion(NamedTuple):
    apply: Callable[[float, dt.date, Working], tuple[float, str]]
    standing: Standing


CONVERSIONS: Mapping[tuple[str, str], Conversion] = {
    (GRADE, "ecf"): Conversion(lambda r, _, __: (7.5 * r + 700, f"7.5 x {r} + 700"), "specified"),
    ("ecf", GRADE): Conversion(
        lambda r, _, __: ((r - 700) / 7.5, f"({r} - 700) / 7.5"), "specified"
    ),
    ("ingo", "dwz"): Conversion(_ingo_to_dwz, "estimate"),
    ("dwz", "ingo"): Conversion(_dwz_to_ingo, "estimate"),
    ("fide", "uscf"): Conversion(_fide_to_uscf, "specified"),
    ("dwz", "fide"): Conversion(_equal, "estimate"),
    ("fide", "dwz"): Conversion(_equal, "estimate"),
}


def scale_of(name: str, day: dt.date) -> Scale:
    if name == GRADE:
        return Grades.scale
    system = SYSTEMS[name]
    known_from = system.editions[0].start or day
    return system.scale_on(Terms(max(day, known_from)))


def check_pair(source: str, target: str) -> None:
    if (source, target) not in CONVERSIONS and not (source == target and source in LIFTS):
        pairs = ", ".join(f"{one} to {other}" for one, other in CONVERSIONS)
        raise refuse(
            "/target",
            "no_conversion",
            f"No conversion from {source} to {target} is documented. These are: {pairs}; and, "
            f"across a one-off lift, {', '.join(LIFTS)} to themselves.",
        )


def convert(
    source: str, target: str, rating: float, source_day: dt.date, day: dt.date, log: Working
) -> tuple[float, Standing]:
    """The unrounded rating on the target's scale as it stood on `day`."""
    standing: Standing = "verified"
    lift = LIFTS.get(source)
    if lift and day < lift.day <= source_day:
        message = f"The lift of {lift.day} cannot be undone. Send a source_date before date."
        raise refuse("/source_date", "conflict", message)
    if lift and source_day < lift.day <= day:
        before, rating = rating, lift.apply(rating)
        log.note(LIFTED, date=lift.day)
        log.step("lift", rating, f"On {lift.day} ({lift.formula}) {before} became {rating}.")
    elif source == target:
        log.note(NO_LIFT)
    if source != target:
        apply, standing = CONVERSIONS[source, target]
        rating, formula = apply(rating, day, log)
        log.step("conversion", rating, f"{formula} is {show(rating)}.")
    scale = scale_of(target, day)
    if not (scale.floor or scale.minimum) <= half_up(rating) <= scale.maximum:
        log.note(OFF_SCALE, target=target)
    return rating, standing


def edition_on(source: str, target: str, day: dt.date) -> str:
    """The day of the latest lift that shaped either scale."""
    days = [LIFTS[name].day for name in (source, target) if name in LIFTS]
    if not days:
        return "undated"
    return max((str(lift) for lift in days if lift <= day), default=f"before-{min(days)}")
