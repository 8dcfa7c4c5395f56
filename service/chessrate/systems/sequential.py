"""Drives systems that rate game after game from a running state."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Sequence
from typing import Generic, TypeVar

from chessrate.core.event import turn_of
from chessrate.core.plays import Play
from chessrate.systems.base import Outcome

S = TypeVar("S")


class Run(ABC, Generic[S]):
    """One player's way through their games. It lives for one calculation."""

    state: S
    plays: Sequence[Play]

    @abstractmethod
    def play(self, play: Play, opponent: S) -> None:
        """Move `state` on by one game, and fill in its row."""

    @abstractmethod
    def outcome(self) -> Outcome: ...


def play_event(runs: Sequence[Run[S]]) -> list[Outcome]:
    """Rate both sides of each game from the states before it."""
    sides: defaultdict[int, list[tuple[Run[S], Play]]] = defaultdict(list)
    for run in runs:
        for play in run.plays:
            sides[turn_of(play.game)].append((run, play))
    for turn in sorted(sides):
        (one, ones_play), (other, others_play) = sides[turn]
        before = one.state
        one.play(ones_play, other.state)
        other.play(others_play, before)
    return [run.outcome() for run in runs]
