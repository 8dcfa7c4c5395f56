"""Step 5: the pass whose result is published, with its working."""

from collections.abc import Sequence
from math import sqrt
from typing import cast

from chessrate.core import notices, steps
from chessrate.core.curves import elo_expected
from chessrate.core.edition import Setup
from chessrate.core.fields import GAMES_PLAYED, MATCH, Facts
from chessrate.core.figures import Figures, OwnFigures
from chessrate.core.lines import GameLine, total_score
from chessrate.core.model import Player
from chessrate.core.numbers import clamp, half_up, tidy
from chessrate.core.working import Notice, StepTemplate, Working
from chessrate.systems.base import brief, headline
from chessrate.systems.uscf import formulas
from chessrate.systems.uscf.editions import UscfEdition
from chessrate.systems.uscf.floors import career_after, floor_of
from chessrate.systems.uscf.starts import ASSUMED_GAMES, Start

MATCH_LIMITED = Notice("uscf_match_limit", "info", "A match changes a rating by {limit} at most.")
MATCH_FLOOR = Notice(
    "uscf_match_floor",
    "warning",
    "A match result under the floor counts as a request to lower the floor by 100. The office "
    "decides; the rating was held.",
    standing="specified",
)
NO_K = Notice(
    "uscf_special_formula",
    "info",
    "With {games} earlier games or fewer, or only wins or only losses, the special formula "
    "applies. It has no K, no bonus and no change per game.",
)

_NEW_RATING = StepTemplate("new_rating", "The new rating is {exact}, published as {value}.")
_K = StepTemplate("k_factor", "K is {numerator} / ({effective_games} + {games}) = {value}.")
_DUAL_K = StepTemplate(
    "k_factor",
    "In a dual-rated event K is {numerator} / ({effective_games} + {games}) x {factor} = {value}.",
)
_BONUS = StepTemplate("bonus", "The bonus is the gain beyond {threshold} x {root}: {value}.")
_NO_BONUS = StepTemplate(
    "bonus", "A bonus needs {games} games, few repeated opponents and no match."
)
_SPECIAL = StepTemplate(
    "special_formula",
    "A game expects 0.5 + (R - opponent) / 800, within 0 to 1. These games and {effective_games} "
    "against {anchor} expect {target} points at R = {value}, which may be {highest} at most.",
)
_MATCH_LIMIT = StepTemplate("match_limit", "The change is cut to {limit}, the limit of a match.")
_FLOOR = StepTemplate("new_rating_floor", "{exact} is raised to the floor of {value}.")


def final_pass(
    player: Player,
    start: Start,
    counted: Sequence[GameLine],
    setup: Setup[UscfEdition],
    working: Working,
) -> tuple[Figures, Facts]:
    if not _knows_games(player):
        working.note(notices.ASSUMED_GAMES_PLAYED, games_played=ASSUMED_GAMES)
    if not counted:
        working.note(notices.NO_COUNTED_GAMES)
        own = _weights(player, start, 0, setup.edition)
        if player.rating is None:
            own["games_played_after"] = 0
        own |= {"k": None, "bonus": 0}
        return _published(player, start, player.rating, player.rating, counted, 0, own), {}

    apply = _special if formulas.is_special(start, setup.edition) else _standard
    result, expected, own = apply(start, counted, setup, working)
    rating = _limited(player, start, counted, result, setup, working)
    after = career_after(player, start, counted, rating, setup.edition)
    if not setup.details:
        return brief(player.rating and half_up(player.rating), half_up(rating)), after
    if working.explain:
        working.step(_NEW_RATING, half_up(rating), exact=rating)
    own |= _weights(player, start, len(counted), setup.edition)
    return _published(player, start, rating, result, counted, expected, own), after


def _knows_games(player: Player) -> bool:
    return player.rating is None or GAMES_PLAYED.name in player.facts


def _weights(player: Player, start: Start, games: int, edition: UscfEdition) -> OwnFigures:
    own: OwnFigures = {
        "formula": "special" if formulas.is_special(start, edition) else "standard",
        "effective_games": tidy(start.effective_games),
        "games_played_after": start.games + games if _knows_games(player) else None,
    }
    if player.rating is None:
        own["initial_games"] = start.games
    return own


def _published(
    player: Player,
    start: Start,
    rating: float | None,
    result: float | None,
    counted: Sequence[GameLine],
    expected: float,
    own: OwnFigures,
) -> Figures:
    before, after = player.rating, None if rating is None else half_up(rating)
    exact = None if before is None or result is None else result - before
    figures = headline(before, after, exact, counted, expected, start.rating)
    figures["change"] = None if before is None or after is None else after - half_up(before)
    figures["rating_after_exact"] = None if rating is None else tidy(rating)
    figures |= cast("Figures", own)
    return figures


def _standard(
    start: Start, counted: Sequence[GameLine], setup: Setup[UscfEdition], working: Working
) -> tuple[float, float, OwnFigures]:
    edition, games = setup.edition, len(counted)
    k, total, gain, bonus = formulas.standard(start, counted, setup)
    result, factor = start.rating + gain + bonus, formulas.dual_rated_factor(start.rating, setup)
    if factor != 1 and edition.dual_caveat:
        working.note(edition.dual_caveat)
    if not setup.details:
        return result, total, {}
    for line in counted:
        expected = elo_expected(start.rating - line.rating)
        line.expected, line.change = tidy(expected), tidy(k * (line.score - expected))
        if working.explain:
            working.step(
                steps.LOGISTIC_GAME,
                expected,
                game=line.game,
                opponent=line.rating,
                behind=line.rating - start.rating,
            )
    if working.explain:
        working.step(
            _K if factor == 1 else _DUAL_K,
            k,
            numerator=edition.k_numerator,
            effective_games=start.effective_games,
            games=games,
            factor=factor,
        )
        working.step(steps.CHANGE, gain, k=k, score=total_score(counted), expected=total)
        if formulas.earns_bonus(counted, setup):
            working.step(
                _BONUS, bonus, threshold=formulas.bonus_threshold(setup), root=sqrt(max(games, 4))
            )
        else:
            working.step(_NO_BONUS, bonus, games=edition.bonus_games)
    return result, total, {"k": tidy(k), "bonus": tidy(bonus)}


def _special(
    start: Start, counted: Sequence[GameLine], setup: Setup[UscfEdition], working: Working
) -> tuple[float, float, OwnFigures]:
    working.note(NO_K, games=setup.edition.special_up_to_games)
    result = formulas.special(
        start, total_score(counted), [line.rating for line in counted], setup.edition
    )
    expectations = [formulas.linear_expectation(start.rating - line.rating) for line in counted]
    for line, expected in zip(counted, expectations, strict=True):
        line.expected = tidy(expected)
    anchor, target = formulas.anchor_and_target(start, total_score(counted))
    working.step(
        _SPECIAL,
        result,
        effective_games=start.effective_games,
        anchor=anchor,
        target=target,
        highest=setup.edition.special_highest,
    )
    return result, sum(expectations), {"k": None, "bonus": 0}


def _limited(
    player: Player,
    start: Start,
    counted: Sequence[GameLine],
    result: float,
    setup: Setup[UscfEdition],
    working: Working,
) -> float:
    match, limit = MATCH.get(setup.options), setup.edition.match_limit
    if match and abs(result - start.rating) > limit:
        result = clamp(result, start.rating - limit, start.rating + limit)
        working.note(MATCH_LIMITED, limit=limit)
        working.step(_MATCH_LIMIT, result, limit=limit)
    floor = floor_of(player, start, counted, result, setup, working)
    if result >= floor:
        return result
    working.note(notices.HELD_AT_FLOOR, floor=floor)
    if match:
        working.note(MATCH_FLOOR)
    working.step(_FLOOR, floor, exact=result)
    return floor
