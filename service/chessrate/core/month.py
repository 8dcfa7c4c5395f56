"""The number of games in a monthly rating period, which limits K at FIDE and the ECF."""

from chessrate.core.errors import refuse
from chessrate.core.fields import PERIOD_GAMES
from chessrate.core.model import Player
from chessrate.core.words import phrase
from chessrate.core.working import Working


def month_games(player: Player, counted: int, working: Working) -> int:
    stated = PERIOD_GAMES.get(player.facts)
    if stated is not None and stated < counted:
        message = phrase(
            "`period_games` is {stated}, but {counted} of the games sent count. Send the number "
            "of all rated games of the month, these included.",
            stated=stated,
            counted=counted,
        )
        raise refuse(f"{working.pointer}/period_games", "conflict", message)
    return stated or counted
