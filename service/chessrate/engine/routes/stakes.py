"""What one more result adds to the games that a player has already played."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from chessrate.core.edition import Setup
from chessrate.core.figures import Stakes
from chessrate.core.model import Game, Player
from chessrate.core.numbers import tidy
from chessrate.core.working import Notice, Working
from chessrate.systems.base import System

NO_STAKES = Notice(
    "stakes_undefined",
    "info",
    "This system rates all games afresh, or the player has no rating yet, so a single game has no "
    "stakes.",
)


def stakes_of(
    calculator: System, player: Player, played: Sequence[Game], coming: Sequence[Game], setup: Setup
) -> list[Stakes | None]:
    """For each coming game alone. None where the player has no rating to change."""
    setup = replace(setup, measures=False)

    def change(*more: Game) -> float | None:
        return calculator.update(player, [*played, *more], setup, Working()).figures["change_exact"]

    so_far = change() if calculator.has_stakes else None
    found: list[Stakes | None] = []
    for game in coming if calculator.has_stakes else ():
        changes = {
            result: change(replace(game, result=result))
            for result in calculator.possible_results(setup)
        }
        known = {
            result: tidy(total - (so_far or 0))
            for result, total in changes.items()
            if total is not None
        }
        found.append(cast("Stakes", known) if len(known) == len(changes) else None)
    return found or [None] * len(coming)
