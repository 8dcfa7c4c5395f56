"""The ways in which some remaining games can end."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import product
from math import prod
from typing import NamedTuple

from chessrate.core.fields import Field
from chessrate.core.model import Game, Player
from chessrate.core.numbers import divide_half_up
from chessrate.core.results import Result
from chessrate.core.words import phrase

_HALVES: dict[Result, int] = {"loss": 0, "draw": 1, "win": 2}

ASSUMED_RATING = Field[float](
    "assumed_opponent_rating",
    "rating",
    phrase(
        "The rating of opponents who are not yet known. Without it: the mean of the known ones, "
        "or else the player's own."
    ),
    label=phrase("Rating of unknown opponents"),
    routes=("tournament", "outlook"),
)


def assumed_rating(player: Player, games: Sequence[Game], sent: float | None) -> float | None:
    """What the opponent of an unpaired round is taken to be rated."""
    if sent is not None:
        return sent
    known = [game.opponent_rating for game in games if game.opponent_rating is not None]
    if not known:
        return player.rating
    total = sum(known)
    return round(total / len(known), 2) if total % 1 else divide_half_up(total, len(known))


class Scenario(NamedTuple):
    halves: tuple[int, ...]
    """The half points made in each group of games."""
    endings: list[list[Game]]
    """The games with results that give those points: with the most draws, and with the fewest."""


class Scenarios:
    """Games of one group are interchangeable, so only each group's score is varied."""

    def __init__(
        self,
        games: Sequence[Game],
        keys: Sequence[Hashable],
        results: Sequence[Result] = ("win", "draw", "loss"),
    ) -> None:
        groups: dict[Hashable, list[int]] = {}
        for at, key in enumerate(keys):
            groups.setdefault(key, []).append(at)
        self.groups = list(groups.values())
        self._step = 1 if "draw" in results else 2
        self._ended = [
            {_HALVES[result]: replace(game, result=result) for result in results} for game in games
        ]

    def __len__(self) -> int:
        return prod(2 * len(group) // self._step + 1 for group in self.groups)

    def __iter__(self) -> Iterator[Scenario]:
        for halves in product(*(range(0, 2 * len(group) + 1, self._step) for group in self.groups)):
            ways = dict.fromkeys(
                self._spread(halves, is_even=is_even and self._step == 1)
                for is_even in (True, False)
            )
            yield Scenario(
                halves,
                [[ended[own] for ended, own in zip(self._ended, way, strict=True)] for way in ways],
            )

    def _spread(self, halves: Sequence[int], *, is_even: bool) -> tuple[int, ...]:
        way = [0] * len(self._ended)
        for group, total in zip(self.groups, halves, strict=True):
            for place, at in enumerate(group):
                way[at] = (
                    (total + place) // len(group) if is_even else max(0, min(2, total - 2 * place))
                )
        return tuple(way)

    def chances(self, odds: Sequence[Sequence[float]]) -> list[list[float]]:
        """For each group, the chance of each number of half points. `odds` run from loss to win."""
        found = []
        for group in self.groups:
            sums = [1.0]
            for loss, draw, win in (odds[at] for at in group):
                sums = [
                    loss * one + draw * two + win * three
                    for one, two, three in zip(
                        [*sums, 0, 0], [0, *sums, 0], [0, 0, *sums], strict=True
                    )
                ]
            found.append(sums)
        return found
