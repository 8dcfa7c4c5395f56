"""The number of games in a monthly rating period, which limits K at FIDE and the ECF."""

from chessrate.core.errors import refuse
from chessrate.core.fields import PERIOD_GAMES
from chessrate.core.model import Player
from chessrate.core.working import Working


def month_games(player: Player, counted: int, log: Working) -> int:
    stated = PERIOD_GAMES.get(player.facts)
    if stated is not None and stated < counted:
        raise refuse(
            f"{log.pointer}/period_games",
            "conflict",
            f"period_games is {stated}, but {counted} of the games sent count. Send the number "
            "of all rated games of the month, these included.",
        )
    return stated or counted
