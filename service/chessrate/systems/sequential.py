"""Drives systems that rate game after game from a running state."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Sequence
from typing import Generic, TypeVar

from chessrate.core.lines import GameLine
from chessrate.core.model import Game
from chessrate.systems.base import Outcome

S = TypeVar("S")


class Run(ABC, Generic[S]):
    """One player's way through their games. It lives for one calculation."""

    state: S
    counted: Sequence[GameLine]

    def arrive(self, game: Game) -> None:
        """Move `state` on to the day of the next game, where time changes it."""

    @abstractmethod
    def play(self, line: GameLine, opponent: S) -> None:
        """Move `state` on by one game, and fill in its line."""

    @abstractmethod
    def outcome(self) -> Outcome: ...


def play_event(runs: Sequence[Run[S]]) -> list[Outcome]:
    """Rate both sides of each game from the states before it."""
    sides: defaultdict[int, list[tuple[Run[S], GameLine]]] = defaultdict(list)
    for run in runs:
        for line in run.counted:
            sides[line.game.turn].append((run, line))
    for turn in sorted(sides):
        (one, ones_line), (other, others_line) = sides[turn]
        one.arrive(ones_line.game)
        other.arrive(others_line.game)
        before = one.state
        one.play(ones_line, other.state)
        other.play(others_line, before)
    return [run.outcome() for run in runs]
