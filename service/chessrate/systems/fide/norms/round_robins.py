"""Tells the round robins of an event from its pairings, and what is left to play in them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from math import ceil
from typing import NamedTuple

from chessrate.core.event import connected_groups
from chessrate.core.model import Game

# After so many rounds, players whom no chain of games links are of different groups.
_LINKED_AFTER = 5
# With more players, fixed pairings of unknown length are those of teams.
_MOST_PLAYERS = 24

Paired = Mapping[int, Sequence[Game]]
"""Each player's games that have an opponent, by the player's place among the entries."""


class RoundRobin(NamedTuple):
    members: Sequence[int]
    cycles: int
    rounds: int
    gone: frozenset[int]
    """Those who withdrew: they were not paired in the last two rounds."""
    is_over: bool

    def unmet(self, player: int, games: Sequence[Game]) -> list[int]:
        """An opponent for each game that the pairings lack."""
        met = Counter(game.opponent for game in games)
        others = (other for other in self.members if other != player)
        return [other for other in others for _ in range(self.cycles - met[other])]


def last_round(games: Sequence[Game]) -> int:
    return max([game.round or 0 for game in games], default=0) or len(games)


def round_robins(
    paired: Paired, so_far: int, total: int | None, *, is_stated: bool
) -> Iterator[RoundRobin]:
    active = [player for player, games in paired.items() if games]
    if so_far >= _LINKED_AFTER:
        opponents = {player: [game.opponent for game in paired[player]] for player in active}
        groups = [[group] for group in connected_groups(opponents)]
    else:
        # Who is free in the first round has no game yet.
        groups = [[list(paired), active]]
    for readings in groups:
        for members in readings:
            if found := _round_robin(members, paired, total, total or so_far, is_stated=is_stated):
                yield found
                break


def _round_robin(
    members: Sequence[int], paired: Paired, total: int | None, most_rounds: int, *, is_stated: bool
) -> RoundRobin | None:
    size = len(members)
    cycle = size - 1 + size % 2
    if size > max(_MOST_PLAYERS, most_rounds + 1):
        return None
    lasts = {player: last_round(paired[player]) for player in members}
    so_far = max(lasts.values(), default=0)
    # One player's own games are no round robin, however many opponents they have.
    if size < 3 or sum(len(paired[player]) for player in members) <= size // 2 * so_far:
        return None
    if total and total % cycle == 0 and (is_stated or total <= 2 * cycle):
        cycles = total // cycle
    elif so_far >= size - 1 or (is_stated and not total and _is_one_field(members, paired)):
        met = Counter((player, game.opponent) for player in members for game in paired[player])
        # As often as a whole round's pairs have met, which a play-off does not change.
        cycles = min(met.most_common(size - size % 2)[-1][1], ceil(so_far / cycle))
    else:
        return None
    rounds = cycles * cycle
    gone = frozenset(player for player, last in lasts.items() if last < so_far - 1)
    return RoundRobin(members, cycles, max(rounds, so_far), gone, so_far >= rounds)


def _is_one_field(members: Sequence[int], paired: Paired) -> bool:
    """False for a league, and for two sides that have played each other to the end."""
    sides = {frozenset(game.opponent for game in paired[player]) for player in members}
    return len(members) <= _MOST_PLAYERS and len(sides) > 2
