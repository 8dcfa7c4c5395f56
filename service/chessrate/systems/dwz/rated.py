"""The new DWZ of a player who has one."""

from collections.abc import Sequence
from math import exp
from typing import Literal

from chessrate.core import notices, steps
from chessrate.core.edition import Setup
from chessrate.core.fields import Facts
from chessrate.core.figures import Figures
from chessrate.core.lines import GameLine
from chessrate.core.model import Player, calendar_age
from chessrate.core.numbers import clamp, divide_half_up, half_up, tidy
from chessrate.core.working import Notice, StepTemplate, Working
from chessrate.systems.base import brief, headline
from chessrate.systems.dwz.editions import ClassicEdition, DwzEdition, ReformedEdition
from chessrate.systems.dwz.inputs import EARLIER_GAMES, INDEX, Start
from chessrate.systems.dwz.iteration import expectation

# Keeps symmetrical opponents from falling on the wrong side of "at least as expected".
_MARGIN = 1e-9

ASSUMED_INDEX = Notice(
    "assumed_index",
    "assumption",
    "The index is unknown, so {index} was assumed: a player with many evaluations.",
)

_UNCHANGED = StepTemplate("new_rating", "No game counts, so DWZ and index stay as they are.")
_CURVE = StepTemplate(
    "curve",
    "Each game's expected score comes from the DWZ's curve, a normal distribution with a "
    "deviation of 282.8 points: 0.500 between equals, 0.638 for a lead of 100 and 0.760 for one "
    "of 200.",
)
_GAME = StepTemplate(
    "game", "Against {opponent}, a gap of {gap:+}: expected {value}, scored {score}."
)
_SUMS = StepTemplate(
    "sums", "The score W is {score}, and the expected score We, the sum over the games, is {value}."
)
_K_PLAIN = StepTemplate(
    "k_factor",
    "The development coefficient K is {value}: the base value for index {index} at this age and "
    "DWZ, with no bonus and no brake.",
)
_K_YOUTH = StepTemplate(
    "k_factor",
    "The development coefficient K is {value}: the base value {base} for index {index}, plus the "
    "youth bonus ({limit} - {rating}) / {divisor}, to one decimal and {highest} at most.",
)
_K_BONUS = StepTemplate(
    "k_factor",
    "The development coefficient K is {value}: the base value {base} for index {index}, plus the "
    "success bonus {bonus}, and {highest} at most.",
)
_K_BRAKE = StepTemplate(
    "k_factor",
    "The development coefficient K is {value}: the base value {base} for index {index}, times the "
    "brake ({rating} + {offset}) / {divisor}, to one decimal.",
)
_E = StepTemplate(
    "development_coefficient",
    "The development coefficient E is {value}: (({rating} / 1000)^4 + {age_term} for age) x "
    "{acceleration} for acceleration + {brake} for braking = {exact}, rounded and held within "
    "{lowest} to {highest}.",
)
_CHANGE = StepTemplate(
    "change", "The change is K x (W - We): {k} x ({score} - {expected}) = {value:+}."
)
_CLASSIC_CHANGE = StepTemplate(
    "change",
    "The change is {numerator} x (W - We) / (E + games): {numerator} x ({score} - {expected}) / "
    "({e} + {games}) = {value:+}.",
)
_HELD = StepTemplate(
    "new_rating", "{before} {change:+} is under the floor, so the DWZ is held at {value}."
)


def rate(
    player: Player,
    start: Start,
    counted: Sequence[GameLine],
    setup: Setup[DwzEdition],
    working: Working,
) -> tuple[Figures, Facts]:
    """Rate against `line.rating`, in which special ratings and first ratings already stand."""
    rating, edition = start.rating, setup.edition
    before = rating if start.is_dwz else None
    name: Literal["k", "development_coefficient"] = (
        "k" if isinstance(edition, ReformedEdition) else "development_coefficient"
    )
    if not counted:
        working.note(notices.NO_COUNTED_GAMES)
        working.step(_UNCHANGED, before)
        figures = headline(before, before, 0, counted, 0)
        figures[name], figures["index_after"] = None, start.evaluations if start.is_dwz else None
        return figures, {"rating": before, INDEX.name: start.evaluations} if start.is_dwz else {}

    score: float = 0
    expected, games = 0.0, len(counted)
    for line in counted:
        score += line.score
        expected += expectation(rating - line.rating)
    if working.explain:
        _explain_games(rating, counted, working)
        working.step(_SUMS, expected, score=score)
    age, index = _age_and_index(player, start, setup, working)
    success = score - expected >= -_MARGIN
    if isinstance(edition, ReformedEdition):
        factor = coefficient = _k(rating, age, index, edition, working, success=success)
        if working.explain:
            working.step(
                _CHANGE, factor * (score - expected), k=factor, score=score, expected=expected
            )
    else:
        assert isinstance(edition, ClassicEdition)
        coefficient = _development(rating, age, index, edition, working, success=success)
        factor = edition.numerator / (coefficient + games)
        if working.explain:
            working.step(
                _CLASSIC_CHANGE,
                factor * (score - expected),
                numerator=edition.numerator,
                score=score,
                expected=expected,
                e=coefficient,
                games=games,
            )

    change, floor = factor * (score - expected), edition.floor or 1
    after, step = half_up(rating + change), steps.NEW_RATING
    if after < floor:
        after, step = floor, _HELD
        working.note(notices.HELD_AT_FLOOR, floor=floor)
    if working.explain:
        working.step(step, after, before=rating, change=change)
    known_index = None if start.evaluations is None else index + 1
    record = {"rating": after, INDEX.name: known_index, EARLIER_GAMES.name: None}
    if not setup.details:
        return brief(rating, after), record
    for line in counted:
        share = expectation(rating - line.rating)
        line.expected, line.change = tidy(share), tidy(factor * (line.score - share))
    figures = headline(before, after, change, counted, expected, rating)
    figures[name], figures["index_after"] = coefficient, index + 1
    return figures, record


def _explain_games(rating: int, counted: Sequence[GameLine], working: Working) -> None:
    working.step(_CURVE, None)
    for line in counted:
        gap = rating - line.rating
        working.step(
            _GAME, expectation(gap), game=line.game, opponent=line.rating, gap=gap, score=line.score
        )


def _age_and_index(
    player: Player, start: Start, setup: Setup[DwzEdition], working: Working
) -> tuple[int, int]:
    edition, age = setup.edition, calendar_age(player, setup.date)
    if age is None:
        working.note(notices.ASSUMED_ADULT)
    if start.evaluations is None:
        working.note(ASSUMED_INDEX, index=edition.established_index)
    return (
        edition.young_age + 1 if age is None else age,
        start.evaluations or edition.established_index,
    )


def _k(
    rating: int, age: int, index: int, edition: ReformedEdition, working: Working, *, success: bool
) -> float:
    is_junior, is_young = age <= edition.junior_age, age <= edition.young_age
    if rating >= (edition.young_under if is_young else edition.adult_under):
        row = edition.base_other
    else:
        row = edition.base_young if is_young else edition.base_adult
    base = row[min(index, len(row)) - 1]
    # Whole tenths, because ties such as 36.75 occur.
    tenths, step, params = 10 * base, _K_PLAIN, {}
    if success and is_junior and rating < edition.youth_bonus_under:
        tenths += divide_half_up(10 * (edition.youth_bonus_under - rating), edition.youth_divisor)
        step, params = (
            _K_YOUTH,
            {"limit": edition.youth_bonus_under, "divisor": edition.youth_divisor},
        )
    elif success and not is_junior and rating < edition.bonus_and_brake_under:
        bonus = edition.young_bonus if is_young else edition.adult_bonus
        tenths, step, params = tenths + 10 * bonus, _K_BONUS, {"bonus": bonus}
    elif not success and rating < edition.bonus_and_brake_under:
        divisor = edition.bonus_and_brake_under + edition.brake_offset
        tenths = divide_half_up(tenths * (rating + edition.brake_offset), divisor)
        step, params = _K_BRAKE, {"offset": edition.brake_offset, "divisor": divisor}
    k = min(edition.highest_k, tenths / 10)
    if working.explain:
        working.step(
            step, k, base=base, index=index, rating=rating, highest=edition.highest_k, **params
        )
    return k


def _development(
    rating: int, age: int, index: int, edition: ClassicEdition, working: Working, *, success: bool
) -> int:
    """The classic coefficient E (WO, Anhang 1.2)."""
    age_term = edition.age_terms[(age > edition.junior_age) + (age > edition.young_age)]
    brake = 0.0
    acceleration = (
        clamp(rating / edition.accelerated_under, 0.5, 1)
        if age <= edition.junior_age and success
        else 1
    )
    if rating < edition.braked_under and not success:
        brake = exp((edition.braked_under - rating) / edition.brake_width) - 1
    highest = (
        edition.highest_braked_e if brake else min(edition.highest_e, edition.e_per_index * index)
    )
    exact = ((rating / 1000) ** 4 + age_term) * acceleration + brake
    value = int(clamp(half_up(exact), edition.lowest_e, highest))
    if working.explain:
        working.step(
            _E,
            value,
            rating=rating,
            age_term=age_term,
            acceleration=acceleration,
            brake=brake,
            exact=exact,
            lowest=edition.lowest_e,
            highest=highest,
        )
    return value
