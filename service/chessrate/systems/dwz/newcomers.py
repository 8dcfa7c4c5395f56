"""First ratings: who qualifies in which stage, and the joint iteration."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from chessrate.core.edition import Setup
from chessrate.core.fields import DATE, Facts
from chessrate.core.lines import GameLine, sift
from chessrate.core.model import Player, game_from, years_before
from chessrate.core.numbers import divide_half_up
from chessrate.core.solve import rounds_allowed
from chessrate.core.working import Notice, StepTemplate, Working
from chessrate.systems.dwz.editions import ClassicEdition, DwzEdition, ReformedEdition
from chessrate.systems.dwz.inputs import EARLIER_GAMES
from chessrate.systems.dwz.iteration import next_value, rounded_mean, start_value

# Game look-ups that one run of the joint iteration may take; a few seconds of work.
_BUDGET = 25_000_000

EXPIRED = Notice(
    "dwz_stored_games_expired", "info", "Stored games over {years} years old were dropped."
)

_UNLIFTED = StepTemplate("first_rating", "The first DWZ is that performance: {value}.")
_LIFTED = StepTemplate(
    "first_rating",
    "The first DWZ is {performance} + {share} x ({limit} - {performance}), rounded: {value}.",
)
_LOW = StepTemplate(
    "first_rating",
    "A low performance is lifted: the first DWZ is {lowest} + {span} x {performance} / {limit}, "
    "rounded: {value}.",
)


class Newcomer(NamedTuple):
    fixed: Sequence[tuple[float, int]]
    """Score and opponent's rating of the stored games and those against rated players."""
    open: Sequence[tuple[float, int]]
    """Score and opponent's key of the games against other newcomers."""


def stored_games(
    player: Player, setup: Setup[DwzEdition], working: Working
) -> tuple[list[Facts], list[GameLine]]:
    """The stored games that have not expired, as sent and as plays."""
    sent = EARLIER_GAMES.get(player.facts) or ()
    day, years = setup.date, setup.edition.stored_years
    oldest = years_before(day, years)
    kept = [game for game in sent if years_before(game.get(DATE.name) or day, 0) >= oldest]
    if len(kept) < len(sent):
        working.note(EXPIRED, years=years)
    return kept, sift([game_from(game) for game in kept])[1]


def stages(newcomers: Mapping[int, Newcomer], edition: DwzEdition) -> list[dict[int, int]]:
    """The start values of the first-stage and of the second-stage players."""
    first = {
        key: _start(newcomer.fixed)
        for key, newcomer in newcomers.items()
        if _qualifies(newcomer.fixed, edition)
    }
    second = {}
    for key, newcomer in newcomers.items():
        games = _against(newcomer, first)
        if key not in first and _qualifies(games, edition):
            second[key] = _start(games)
    return [first, second]


def iterate(
    newcomers: Mapping[int, Newcomer], starts: Mapping[int, int], setup: Setup[DwzEdition]
) -> dict[int, int] | None:
    """Each qualified newcomer's Ri, or None if the values do not repeat within the cap."""
    place = {key: at for at, key in enumerate(starts)}
    table = []
    for key in starts:
        games = _against(newcomers[key], starts)
        score = sum(points for points, _ in games)
        fixed = [rating for _, rating in newcomers[key].fixed]
        if isinstance(setup.edition, ReformedEdition) and score == len(games):
            fixed.append(rounded_mean([rating for _, rating in games]))
            score += 0.5
        table.append((score, fixed, [place[one] for _, one in newcomers[key].open if one in place]))
    values = tuple(starts.values())
    seen = {values}
    size = sum(10 + len(fixed) + len(others) for _, fixed, others in table)
    for _ in range(rounds_allowed(_BUDGET * setup.effort, size)):
        values = tuple(
            next_value(own, score, fixed + [values[at] for at in others])
            for own, (score, fixed, others) in zip(values, table, strict=True)
        )
        if values in seen:
            return dict(zip(starts, values, strict=True))
        seen.add(values)
    return None


def first_rating(performance: int, edition: DwzEdition, working: Working) -> int:
    """The first DWZ for an iteration's result (classic WO 3.4)."""
    performance = max(performance, 0)
    assert isinstance(edition, ClassicEdition | ReformedEdition)
    limit = edition.first_lifted_under
    if performance >= limit:
        working.step(_UNLIFTED, performance)
        return performance
    if isinstance(edition, ClassicEdition):
        lowest, hundredths = edition.first_lowest, 100 * (limit - edition.first_lowest)
    elif performance >= edition.floor:
        rating = performance + divide_half_up(
            edition.first_lift_percent * (limit - performance), 100
        )
        working.step(
            _LIFTED,
            rating,
            performance=performance,
            share=edition.first_lift_percent / 100,
            limit=limit,
        )
        return rating
    else:
        hundredths = edition.first_lift_percent * (limit - edition.floor)
        lowest = limit = edition.floor
    rating = lowest + divide_half_up(hundredths * performance, 100 * limit)
    working.step(
        _LOW, rating, lowest=lowest, span=hundredths / 100, performance=performance, limit=limit
    )
    return rating


def _against(newcomer: Newcomer, values: Mapping[int, int]) -> list[tuple[float, int]]:
    return [
        *newcomer.fixed,
        *((score, values[key]) for score, key in newcomer.open if key in values),
    ]


def _qualifies(games: Sequence[tuple[float, int]], edition: DwzEdition) -> bool:
    score = sum(points for points, _ in games)
    may_be_perfect = isinstance(edition, ReformedEdition)
    return (
        len(games) >= edition.minimum_games and score > 0 and (may_be_perfect or score < len(games))
    )


def _start(games: Sequence[tuple[float, int]]) -> int:
    return start_value(sum(points for points, _ in games), [rating for _, rating in games])
