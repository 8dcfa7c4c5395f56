"""Documented conversions between scales, and the one-off lifts within a scale."""

import datetime as dt
from collections.abc import Callable, Mapping
from typing import NamedTuple

from chessrate.core.edition import Rescaling, rescalings
from chessrate.core.errors import refuse
from chessrate.core.fields import NO_FACTS
from chessrate.core.numbers import half_up
from chessrate.core.scale import Scale
from chessrate.core.words import phrase
from chessrate.core.working import Notice, Standing, StepTemplate, Working
from chessrate.systems.dwz.editions import REFORM, lifted, unlifted
from chessrate.systems.ecf.editions import EcfEdition, from_grade, to_grade
from chessrate.systems.ecf.grades import Grades
from chessrate.systems.registry import SYSTEMS
from chessrate.systems.uscf.editions import from_fide

GRADE = "ecf-grade"
SCALES = (*SYSTEMS, GRADE)
# The ECF's change of scale is the conversion from its grades.
_LIFTED = tuple(
    id
    for id, system in SYSTEMS.items()
    if any(one.rescaling and not isinstance(one, EcfEdition) for one in system.editions)
)

RULE_OF_THUMB = Notice(
    "conversion_rule_of_thumb",
    "warning",
    "DWZ and FIDE ratings are taken as equal. That is a rule of thumb, not a federation's formula.",
)
SCALES_APART = Notice(
    "conversion_scales_apart",
    "info",
    "FIDE lifted its ratings in March 2024, and the DWZ caught up only in June 2026. In between, "
    "it is the DWZ with that lift that equals the FIDE rating.",
)
ROUGH = Notice(
    "conversion_rough", "warning", "Regional Ingo levels differed widely, so this is a rough guide."
)
LIFTED = Notice("conversion_lifted", "info", "The one-off lift of {date} was applied.")
NO_LIFT = Notice(
    "conversion_no_lift", "info", "No lift lies between the two dates, so the rating stays."
)
OFF_SCALE = Notice(
    "conversion_off_scale",
    "warning",
    "The result lies outside what the `{target}` list holds, so no player has this rating.",
    standing="estimate",
)


_LIFT = StepTemplate("lift", "The lift of {date} turned {before} into {value}. {formula}")
_LIFT_UNDONE = StepTemplate("lift_undone", "Before June 2026 that was a DWZ of {value}.")
_LIFT_AHEAD = StepTemplate("conversion", "The lift of June 2026 turns {rating} into {value}.")
_LINEAR = StepTemplate("conversion", "{constant} + {factor} x {rating} is {value}.")
_FROM_INGO = StepTemplate("conversion", "2840 - 8 x {rating} is {value}.")
_FROM_INGO_LIFTED = StepTemplate(
    "conversion",
    "2840 - 8 x {rating} is {classic}, which the lift of June 2026 turns into {value}.",
)
_TO_INGO = StepTemplate("conversion", "(2840 - {rating}) / 8 is {value}.")
_TO_GRADE = StepTemplate("conversion", "({rating} - 700) / 7.5 is {value}.")
_SAME = StepTemplate("conversion", "The number stays {value}.")


def _stepped(step: StepTemplate, value: float, working: Working, **params: float) -> float:
    working.step(step, value, **params)
    return value


def _ingo_to_dwz(rating: float, day: dt.date, working: Working) -> float:
    working.note(ROUGH)
    classic = half_up(2840 - 8 * rating)
    if day < REFORM:
        return _stepped(_FROM_INGO, classic, working, rating=rating)
    working.note(LIFTED, date=REFORM)
    return _stepped(_FROM_INGO_LIFTED, lifted(classic), working, rating=rating, classic=classic)


def _dwz_to_ingo(rating: float, day: dt.date, working: Working) -> float:
    working.note(ROUGH)
    if day >= REFORM and unlifted(rating) != rating:
        rating = _stepped(_LIFT_UNDONE, unlifted(rating), working)
    return _stepped(_TO_INGO, (2840 - rating) / 8, working, rating=rating)


def _are_apart(rating: float, day: dt.date, working: Working) -> bool:
    working.note(RULE_OF_THUMB)
    are_apart = _lift_days("fide")[0] <= day < REFORM and lifted(rating) != rating
    if are_apart:
        working.note(SCALES_APART)
    return are_apart


def _dwz_to_fide(rating: float, day: dt.date, working: Working) -> float:
    if _are_apart(rating, day, working):
        return _stepped(_LIFT_AHEAD, lifted(rating), working, rating=rating)
    return _stepped(_SAME, rating, working)


def _fide_to_dwz(rating: float, day: dt.date, working: Working) -> float:
    if _are_apart(rating, day, working):
        return _stepped(_LIFT_UNDONE, unlifted(rating), working)
    return _stepped(_SAME, rating, working)


def _fide_to_uscf(rating: float, day: dt.date, working: Working) -> float:
    formula = from_fide(rating, day)
    return _stepped(_LINEAR, formula.at(rating), working, rating=rating, **formula._asdict())


def _from_grade(rating: float, _: dt.date, working: Working) -> float:
    return _stepped(_LINEAR, from_grade(rating), working, rating=rating, constant=700, factor=7.5)


def _to_grade(rating: float, _: dt.date, working: Working) -> float:
    return _stepped(_TO_GRADE, to_grade(rating), working, rating=rating)


class Conversion(NamedTuple):
    apply: Callable[[float, dt.date, Working], float]
    standing: Standing


CONVERSIONS: Mapping[tuple[str, str], Conversion] = {
    (GRADE, "ecf"): Conversion(_from_grade, "specified"),
    ("ecf", GRADE): Conversion(_to_grade, "specified"),
    ("ingo", "dwz"): Conversion(_ingo_to_dwz, "estimate"),
    ("dwz", "ingo"): Conversion(_dwz_to_ingo, "estimate"),
    ("fide", "uscf"): Conversion(_fide_to_uscf, "specified"),
    ("dwz", "fide"): Conversion(_dwz_to_fide, "estimate"),
    ("fide", "dwz"): Conversion(_fide_to_dwz, "estimate"),
}


def _lifts(
    name: str, one: dt.date = dt.date.min, other: dt.date = dt.date.max
) -> list[tuple[dt.date, Rescaling]]:
    return rescalings(SYSTEMS[name].editions, one, other) if name in _LIFTED else []


def _lift_days(name: str) -> list[dt.date]:
    return [day for day, _ in _lifts(name)]


def scale_of(name: str, day: dt.date) -> Scale:
    if name == GRADE:
        return Grades.scale
    system = SYSTEMS[name]
    edition = system.nearest_edition(day, NO_FACTS)
    return system.scale_under(edition, {}) if system.variant(edition) is system else system.scale


def check_pair(source: str, target: str) -> None:
    if (source, target) not in CONVERSIONS and not (source == target and source in _LIFTED):
        message = phrase(
            "No conversion from `{source}` to `{target}` is documented. These are: {pairs}; and, "
            "across a one-off lift, `{lifted}` to themselves.",
            source=source,
            target=target,
            pairs=[
                phrase("`{one}` → `{other}`", one=one, other=other) for one, other in CONVERSIONS
            ],
            lifted=_LIFTED,
        )
        raise refuse("/target", "no_conversion", message)


def convert(
    source: str, target: str, rating: float, source_day: dt.date, day: dt.date, working: Working
) -> tuple[float, Standing]:
    """The unrounded rating on the target's scale as it stood on `day`."""
    standing: Standing = "verified"
    lifts = _lifts(source, source_day, day)
    for lift_day, lift in lifts:
        if day < source_day:
            message = phrase(
                "The lift of {day} cannot be undone. Send a `source_date` before `date`.",
                day=lift_day,
            )
            raise refuse("/source_date", "conflict", message)
        before, rating = rating, lift.apply(rating)
        working.note(LIFTED, date=lift_day)
        working.step(_LIFT, rating, date=lift_day, before=before, formula=lift.formula)
    if source != target:
        apply, standing = CONVERSIONS[source, target]
        rating = apply(rating, day, working)
    elif not lifts:
        working.note(NO_LIFT)
    scale = scale_of(target, day)
    if not (scale.floor or scale.minimum) <= half_up(rating) <= scale.maximum:
        working.note(OFF_SCALE, target=target)
    return rating, standing


def edition_on(source: str, target: str, day: dt.date) -> str:
    """The day of the latest lift that shaped either scale."""
    days = _lift_days(source) + _lift_days(target)
    if not days:
        return "undated"
    return max((str(lift) for lift in days if lift <= day), default=f"before-{min(days)}")
