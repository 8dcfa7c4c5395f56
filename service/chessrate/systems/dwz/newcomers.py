"""First ratings: who qualifies in which stage, and the joint iteration."""

import datetime as dt
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from chessrate.core.fields import DATE, Facts
from chessrate.core.model import Player, Terms, game_from, years_before
from chessrate.core.numbers import divide_half_up
from chessrate.core.plays import Play, sift
from chessrate.core.solve import rounds_allowed
from chessrate.core.working import Notice, Working
from chessrate.systems.dwz.editions import FLOOR_2026, Parameters
from chessrate.systems.dwz.inputs import EARLIER_GAMES
from chessrate.systems.dwz.iteration import MINIMUM_GAMES, next_value, rounded_mean, start_value

STORED_YEARS = 2
# Game look-ups that one run of the joint iteration may take; a few seconds of work.
_BUDGET = 25_000_000

EXPIRED = Notice(
    "dwz_stored_games_expired", "info", "Stored games over two years old were dropped."
)


class Newcomer(NamedTuple):
    fixed: Sequence[tuple[float, int]]
    """Score and opponent's rating of the stored games and those against rated players."""
    open: Sequence[tuple[float, int]]
    """Score and opponent's key of the games against other newcomers."""


def stored_games(player: Player, day: dt.date, log: Working) -> tuple[list[Facts], list[Play]]:
    """The stored games that have not expired, as sent and as plays."""
    sent = EARLIER_GAMES.get(player.facts) or ()
    oldest = years_before(day, STORED_YEARS)
    kept = [game for game in sent if years_before(DATE.get(game) or day, 0) >= oldest]
    if len(kept) < len(sent):
        log.note(EXPIRED)
    return kept, sift([game_from(game) for game in kept])[1]


def stages(newcomers: Mapping[int, Newcomer], reformed: bool) -> list[dict[int, int]]:
    """The start values of the first-stage and of the second-stage players."""
    first = {
        key: _start(newcomer.fixed)
        for key, newcomer in newcomers.items()
        if _qualifies(newcomer.fixed, reformed)
    }
    second = {}
    for key, newcomer in newcomers.items():
        games = _against(newcomer, first)
        if key not in first and _qualifies(games, reformed):
            second[key] = _start(games)
    return [first, second]


def iterate(
    newcomers: Mapping[int, Newcomer], starts: Mapping[int, int], reformed: bool, terms: Terms
) -> dict[int, int] | None:
    """Each qualified newcomer's Ri, or None if the values do not repeat within the cap."""
    place = {key: at for at, key in enumerate(starts)}
    table = []
    for key in starts:
        games = _against(newcomers[key], starts)
        score = sum(points for points, _ in games)
        fixed = [rating for _, rating in newcomers[key].fixed]
        if reformed and score == len(games):
            fixed.append(rounded_mean([rating for _, rating in games]))
            score += 0.5
        table.append((score, fixed, [place[one] for _, one in newcomers[key].open if one in place]))
    values = tuple(starts.values())
    seen = {values}
    size = sum(10 + len(fixed) + len(others) for _, fixed, others in table)
    for _ in range(rounds_allowed(_BUDGET * terms.effort, size)):
        values = tuple(
            next_value(own, score, fixed + [values[at] for at in others])
            for own, (score, fixed, others) in zip(values, table, strict=True)
        )
        if values in seen:
            return dict(zip(starts, values, strict=True))
        seen.add(values)
    return None


def first_rating(value: int, parameters: Parameters | None) -> tuple[int, str]:
    """The first DWZ for an iteration result, and the sum that gives it."""
    value = max(value, 0)
    if parameters is None:
        if value >= 800:
            return value, f"{value}"
        return 700 + divide_half_up(value, 8), f"700 + {value} / 8"
    lift = parameters.first_rating_lift_percent
    if value >= 2000:
        return value, f"{value}"
    if value >= FLOOR_2026:
        rating = value + divide_half_up(lift * (2000 - value), 100)
        return rating, f"{value} + {lift / 100} x (2000 - {value})"
    rating = FLOOR_2026 + divide_half_up(9 * lift * value, 1100)
    return rating, f"1100 + 9 x {lift / 100} x {value} / 11"


def _against(newcomer: Newcomer, values: Mapping[int, int]) -> list[tuple[float, int]]:
    return [
        *newcomer.fixed,
        *((score, values[key]) for score, key in newcomer.open if key in values),
    ]


def _qualifies(games: Sequence[tuple[float, int]], reformed: bool) -> bool:
    score = sum(points for points, _ in games)
    return len(games) >= MINIMUM_GAMES and score > 0 and (reformed or score < len(games))


def _start(games: Sequence[tuple[float, int]]) -> int:
    return start_value(sum(points for points, _ in games), [rating for _, rating in games])
