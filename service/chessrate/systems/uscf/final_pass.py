"""Step 5: the pass whose result is published, with its working."""

from collections.abc import Sequence
from math import sqrt

from chessrate.core import notices
from chessrate.core.fields import GAMES_PLAYED, Facts
from chessrate.core.model import Figures, Player, Terms
from chessrate.core.numbers import clamp, half_up, show, signed, tidy
from chessrate.core.plays import Play, total_score
from chessrate.core.working import Notice, Working
from chessrate.systems.base import headline
from chessrate.systems.uscf import editions, formulas, inputs
from chessrate.systems.uscf.floors import career_after, floor_of
from chessrate.systems.uscf.starts import ASSUMED_GAMES, Start

MATCH_LIMIT = 50

MATCH_LIMITED = Notice("uscf_match_limit", "info", "A match changes a rating by 50 at most.")
MATCH_FLOOR = Notice(
    "uscf_match_floor",
    "warning",
    "A match result under the floor counts as a request to lower the floor by 100. The office "
    "decides; the rating was held.",
)
NO_K = Notice(
    "uscf_special_formula",
    "info",
    "With 8 earlier games or fewer, or only wins or only losses, the special formula applies. It "
    "has no K, no bonus and no change per game.",
)


def final_pass(
    player: Player, start: Start, plays: Sequence[Play], terms: Terms, log: Working
) -> tuple[Figures, Facts]:
    known_games = player.rating is None or GAMES_PLAYED.name in player.facts
    if not known_games:
        log.note(notices.ASSUMED_GAMES_PLAYED, games_played=ASSUMED_GAMES)
    own: Figures = {
        "formula": "special" if formulas.is_special(start) else "standard",
        "effective_games": tidy(start.effective_games),
        "games_played_after": start.games + len(plays) if known_games else None,
    }
    if player.rating is None:
        own |= {"initial_rating": tidy(start.rating), "initial_games": start.games}
    if not plays:
        log.note(notices.NO_COUNTED_GAMES)
        if player.rating is None:
            own["games_played_after"] = 0
        idle = {"k": None, "bonus": 0}
        return _published(player, player.rating, player.rating, plays, 0) | idle | own, {}

    apply = _special if formulas.is_special(start) else _standard
    result, expected, details = apply(start, plays, terms, log)
    rating = _limited(player, start, plays, result, terms, log)
    text = f"The new rating is {show(rating)}, published as {half_up(rating)}."
    log.step("new_rating", half_up(rating), text)
    figures = _published(player, rating, result, plays, expected) | details | own
    return figures, career_after(player, start, plays, rating)


def _published(
    player: Player,
    rating: float | None,
    result: float | None,
    plays: Sequence[Play],
    expected: float,
) -> Figures:
    before = player.rating
    if rating is None or result is None:
        return headline(None, None, None, plays, expected) | {"rating_after_exact": None}
    exact = None if before is None else result - before
    figures = headline(before, half_up(rating), exact, plays, expected)
    figures["change"] = None if before is None else half_up(rating) - half_up(before)
    return figures | {"rating_after_exact": tidy(rating)}


def _standard(
    start: Start, plays: Sequence[Play], terms: Terms, log: Working
) -> tuple[float, float, Figures]:
    score, games, eligible = total_score(plays), len(plays), formulas.earns_bonus(plays, terms)
    opponents = [play.rating for play in plays]
    k, expectations, gain, bonus = formulas.standard(start, score, opponents, eligible, terms)
    for play, expected in zip(plays, expectations, strict=True):
        play.row.update(expected_score=tidy(expected), change=tidy(k * (play.score - expected)))
        if log.explain:
            formula = f"1 / (1 + 10^({show(play.rating - start.rating)} / 400)) = {show(expected)}"
            log.step("game", expected, f"Against {show(play.rating)}: expected {formula}.")
    if log.explain:
        dual = formulas.dual_rated_factor(start.rating, terms)
        cut = f" x {show(dual)} for a dual-rated event" if dual != 1 else ""
        formula = f"800 / ({show(start.effective_games)} + {games}){cut}"
        log.step("k_factor", k, f"K is {formula} = {show(k)}.")
        balance = f"({show(score)} - {show(sum(expectations))})"
        log.step("change", gain, f"{show(k)} x {balance} = {signed(gain)}.")
        hurdle = f"{editions.bonus_threshold(terms)} x {show(sqrt(max(games, 4)))}"
        why_not = "A bonus needs 3 games, few repeated opponents and no match."
        text = f"The bonus is the gain beyond {hurdle}: {show(bonus)}." if eligible else why_not
        log.step("bonus", bonus, text)
    return start.rating + gain + bonus, sum(expectations), {"k": tidy(k), "bonus": tidy(bonus)}


def _special(
    start: Start, plays: Sequence[Play], terms: Terms, log: Working
) -> tuple[float, float, Figures]:
    log.note(NO_K)
    result = formulas.special(start, total_score(plays), [play.rating for play in plays])
    expectations = [formulas.linear_expectation(start.rating - play.rating) for play in plays]
    for play, expected in zip(plays, expectations, strict=True):
        play.row["expected_score"] = tidy(expected)
    if log.explain:
        anchor, target = formulas.anchor_and_target(start, total_score(plays))
        log.step(
            "special_formula",
            result,
            f"A game expects 0.5 + (R - opponent) / 800, within 0 to 1. These games and "
            f"{show(start.effective_games)} against {show(anchor)} expect {show(target)} points at "
            f"R = {show(result)}, which may be 2700 at most.",
        )
    return result, sum(expectations), {"k": None, "bonus": 0}


def _limited(
    player: Player, start: Start, plays: Sequence[Play], result: float, terms: Terms, log: Working
) -> float:
    match = inputs.MATCH.value(terms.options)
    if match and abs(result - start.rating) > MATCH_LIMIT:
        result = clamp(result, start.rating - MATCH_LIMIT, start.rating + MATCH_LIMIT)
        log.note(MATCH_LIMITED)
        log.step("match_limit", result, "The change is cut to 50, the limit of a match.")
    floor = floor_of(player, start, plays, result, terms, log)
    if result >= floor:
        return result
    log.note(notices.HELD_AT_FLOOR, floor=floor)
    if match:
        log.note(MATCH_FLOOR)
    log.step("new_rating_floor", floor, f"{show(result)} is raised to the floor of {floor}.")
    return floor
