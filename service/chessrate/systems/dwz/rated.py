"""The new DWZ of a player who has one."""

from collections.abc import Sequence
from math import exp

from chessrate.core import notices
from chessrate.core.fields import Facts
from chessrate.core.model import Figures, Player, Terms, calendar_age
from chessrate.core.numbers import clamp, divide_half_up, half_up, show, signed, tidy
from chessrate.core.plays import Play, total_score
from chessrate.core.working import Notice, Working
from chessrate.systems.base import headline
from chessrate.systems.dwz.editions import FLOOR_2026, Parameters, parameters_on
from chessrate.systems.dwz.inputs import EARLIER_GAMES, INDEX, Start
from chessrate.systems.dwz.iteration import expectation

ESTABLISHED_INDEX = 11
_ADULT = 26
# Keeps symmetrical opponents from falling on the wrong side of "at least as expected".
_MARGIN = 1e-9

# WO 2026: the base value K0 for index 1 to 11.
_K0_YOUNG = (60, 60, 48, 46, 44, 42, 40, 38, 36, 34, 32)
_K0_ADULT = (60, 60, 44, 42, 40, 38, 36, 34, 32, 30, 28)
_K0_STRONG = (60, 60, 41, 39, 37, 35, 33, 31, 29, 27, 25)

ASSUMED_INDEX = Notice(
    "assumed_index",
    "assumption",
    "No index was sent, so {index} was assumed: a player with many evaluations.",
)


def rate(
    player: Player, start: Start, plays: Sequence[Play], terms: Terms, log: Working
) -> tuple[Figures, Facts]:
    """Rate against `play.rating`, in which special ratings and first ratings already stand."""
    rating, parameters = start.rating, parameters_on(terms.date)
    before = rating if start.is_dwz else None
    name = "k" if parameters else "development_coefficient"
    if not plays:
        log.note(notices.NO_COUNTED_GAMES)
        log.step("new_rating", before, "No game counts, so rating and index stay as they are.")
        index = start.evaluations if start.is_dwz else None
        figures = headline(before, before, 0, plays, 0) | {name: None, "index_after": index}
        return figures, {"rating": before, INDEX.name: index} if start.is_dwz else {}

    expectations = _expectations(rating, plays, log)
    surplus = total_score(plays) - sum(expectations)
    age, index = _age_and_index(player, start, terms, log)
    if parameters:
        factor = coefficient = _k(rating, age, index, surplus >= -_MARGIN, parameters, log)
    else:
        coefficient = _development(rating, age, index, surplus >= -_MARGIN, log)
        factor = 800 / (coefficient + len(plays))
    for play, expected in zip(plays, expectations, strict=True):
        play.row["expected_score"] = tidy(expected)
        play.row["change"] = tidy(factor * (play.score - expected))

    change, floor = factor * surplus, FLOOR_2026 if parameters else 1
    after = max(floor, half_up(rating + change))
    if half_up(rating + change) < floor:
        log.note(notices.HELD_AT_FLOOR, floor=floor)
    if log.explain:
        factor_text = show(factor) if parameters else f"800 / ({coefficient} + {len(plays)})"
        balance = f"({show(total_score(plays))} - {show(sum(expectations))})"
        log.step("change", change, f"{factor_text} x {balance} = {signed(change)}.")
        held = f" and held to {floor} at least" if after == floor else ""
        log.step("new_rating", after, f"{rating} {signed(change)}, rounded{held}, is {after}.")
    figures = headline(before, after, change, plays, sum(expectations), rating)
    figures |= {name: coefficient, "index_after": index + 1}
    known_index = None if start.evaluations is None else index + 1
    return figures, {"rating": after, INDEX.name: known_index, EARLIER_GAMES.name: None}


def _expectations(rating: int, plays: Sequence[Play], log: Working) -> list[float]:
    expectations = [expectation(rating - play.rating) for play in plays]
    if log.explain:
        for play, expected in zip(plays, expectations, strict=True):
            formula = f"(1 + erf({show(rating - play.rating)} / 400)) / 2 = {show(expected)}"
            text = f"Against {play.rating}: scored {show(play.score)}, expected {formula}."
            log.step("game", expected, text)
    return expectations


def _age_and_index(player: Player, start: Start, terms: Terms, log: Working) -> tuple[int, int]:
    age = calendar_age(player, terms.date)
    if age is None:
        log.note(notices.ASSUMED_ADULT)
    if start.evaluations is None:
        log.note(ASSUMED_INDEX, index=ESTABLISHED_INDEX)
    return _ADULT if age is None else age, start.evaluations or ESTABLISHED_INDEX


def _k(rating: int, age: int, index: int, success: bool, rules: Parameters, log: Working) -> float:
    if age < _ADULT:
        row = _K0_YOUNG if rating < 2200 else _K0_STRONG
    else:
        row = _K0_ADULT if rating < 2000 else _K0_STRONG
    base = row[min(index, len(row)) - 1]
    # Whole tenths, because ties such as 36.75 occur.
    tenths, how = 10 * base, "with no bonus and no brake"
    if success and age <= 20 and rating < 2000:
        tenths += divide_half_up(10 * (2000 - rating), rules.youth_divisor)
        how = f"plus the youth bonus (2000 - {rating}) / {rules.youth_divisor}"
    elif success and age > 20 and rating < 1600:
        bonus = rules.bonus_21_to_25 if age < _ADULT else rules.bonus_from_26
        tenths += 10 * bonus
        how = f"plus the success bonus {bonus}"
    elif not success and rating < 1600:
        tenths = divide_half_up(tenths * (rating + rules.brake_offset), 1600 + rules.brake_offset)
        how = f"times the brake ({rating} + {rules.brake_offset}) / {1600 + rules.brake_offset}"
    k = min(rules.highest_k, tenths / 10)
    if log.explain:
        log.step(
            "k_factor",
            k,
            f"K is {show(k)}: the base value {base} for index {index} at this age and rating, "
            f"{how}, to one decimal and {rules.highest_k} at most.",
        )
    return k


def _development(rating: int, age: int, index: int, success: bool, log: Working) -> int:
    """The classic coefficient E (WO, Anhang 1.2)."""
    youth = 5 if age <= 20 else 10 if age < _ADULT else 15
    acceleration = clamp(rating / 2000, 0.5, 1) if age <= 20 and success else 1
    brake = exp((1300 - rating) / 150) - 1 if rating < 1300 and not success else 0
    highest = 150 if brake else min(30, 5 * index)
    raw = ((rating / 1000) ** 4 + youth) * acceleration + brake
    value = max(5, min(highest, half_up(raw)))
    if log.explain:
        log.step(
            "development_coefficient",
            value,
            f"E is {value}: (({rating} / 1000)^4 + {youth}) x {show(acceleration)} + "
            f"{show(brake)} = {show(raw)}, rounded and held within 5 to {highest}.",
        )
    return value
