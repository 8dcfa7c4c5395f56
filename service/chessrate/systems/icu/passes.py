"""The passes of the ICU's program over an event: performances, gains and bonuses."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from chessrate.core.curves import elo_expected
from chessrate.core.solve import rounds_allowed
from chessrate.systems.icu.editions import IcuEdition
from chessrate.systems.icu.players import Kind

# Game look-ups that one settling may take; a few seconds of work.
_BUDGET = 25_000_000


class Bonus(NamedTuple):
    points: int
    gain: float
    threshold: int
    factor: float
    ceiling: float
    """The lower of the rating that no bonus passes, and the performance."""
    performance: float


@dataclass(slots=True, eq=False)
class Participant:
    kind: Kind
    rating: float
    """The ICU rating before the event, a guest's FIDE rating, or 0 for a newcomer."""
    earlier_games: int = 0
    """Only a provisional player's count."""
    k: float = 0
    games: list[tuple[float, "Participant"]] = field(default_factory=list)
    """The score and the opponent."""
    value: float | None = None
    """What the opponents count this player at, for the time being."""
    performance: float | None = None
    met: list[float | None] = field(default_factory=list)
    """The opponents' values behind `performance`."""
    rated_against: list[float | None] = field(default_factory=list)
    """The same behind `expectations` and `gain`."""
    expectations: list[float] = field(default_factory=list)
    gain: float = 0
    bonus: Bonus | None = None

    def __post_init__(self) -> None:
        self.value = self.rating if self.is_anchored else None

    @property
    def is_anchored(self) -> bool:
        return self.kind in ("full", "guest")

    def worths(self, edition: IcuEdition) -> list[float]:
        points = 2 * edition.result_points
        return [
            value + points * (score - 0.5)
            for (score, _), value in zip(self.games, self.met, strict=True)
            if value is not None
        ]


def rate(players: Sequence[Participant], edition: IcuEdition, effort: float) -> int | None:
    """Returns the sweeps that the longer settling took, or None if one did not end."""
    most = rounds_allowed(_BUDGET * effort, sum(10 + len(one.games) for one in players))
    first = _settle(players, edition, most)
    if first is None:
        return None
    for one in players:
        _find_gain(one)
    if not _award_bonuses(players, edition):
        return first
    for one in players:
        _find_gain(one)
        if one.bonus and not edition.revises_bonuses:
            # At once, so that later players meet the new value.
            one.value = one.rating + one.gain + one.bonus.points
    if edition.revises_bonuses:
        _sweep(players, edition)
        _award_bonuses(players, edition)
        return first
    second = _settle(players, edition, most)
    return second and max(first, second)


def _settle(players: Sequence[Participant], edition: IcuEdition, most: int) -> int | None:
    # It stops short of the exact solution, and the ICU publishes what it stops at.
    return next((count for count in range(1, most + 1) if _sweep(players, edition)), None)


def _sweep(players: Sequence[Participant], edition: IcuEdition) -> bool:
    """Every performance from the values before the sweep. True if all have settled."""
    for one in players:
        one.met = [other.value for _, other in one.games]
    is_settled = True
    for one in players:
        if worths := one.worths(edition):
            earlier = one.earlier_games
            moved = (sum(worths) + earlier * one.rating) / (len(worths) + earlier)
            if one.performance is None or abs(moved - one.performance) >= edition.tolerance:
                is_settled = False
            one.performance = moved
            if not one.is_anchored:
                one.value = moved
    return is_settled


def _find_gain(one: Participant) -> None:
    own = one.rating if one.is_anchored else one.performance
    one.rated_against = [other.value for _, other in one.games]
    if own is None:
        return
    one.expectations = [
        elo_expected(own - value) for value in one.rated_against if value is not None
    ]
    one.gain = one.k * (sum([score for score, _ in one.games]) - sum(one.expectations))


def _award_bonuses(players: Sequence[Participant], edition: IcuEdition) -> bool:
    """Whoever gets none now keeps an earlier one."""
    for one in players:
        if may_earn_bonus(one, edition) and (bonus := _bonus(one, edition)):
            one.bonus, one.value = bonus, one.rating + one.gain + bonus.points
    return any(one.bonus for one in players)


def may_earn_bonus(one: Participant, edition: IcuEdition) -> bool:
    return (
        one.k > edition.usual_k
        and one.rating < edition.master_rating
        and len(one.games) >= edition.bonus_games
    )


def bonus_threshold(one: Participant, edition: IcuEdition) -> int:
    return edition.bonus_base + edition.bonus_per_game * (len(one.games) - 4)


def _bonus(one: Participant, edition: IcuEdition) -> Bonus | None:
    reached, threshold = one.rating + one.gain, bonus_threshold(one, edition)
    points = edition.rounded(one.gain - threshold)
    if reached >= edition.master_rating or points <= 0 or one.performance is None:
        return None
    factor = edition.junior_bonus_factor if one.k >= edition.junior_k else 1
    points = edition.rounded(factor * points)
    ceilings = edition.master_rating, one.performance
    for ceiling in ceilings:
        if reached + points >= ceiling:
            points = edition.rounded(ceiling - reached)
    bonus = Bonus(points, one.gain, threshold, factor, min(ceilings), one.performance)
    return bonus if points > 0 else None
