"""Chess ratings by each federation's own rules.

`update` rates one player, `tournament` an event and `history` all of a club's games. `describe`
lists the systems and what each reads. Bad input raises `InputError`.

The public Python surface is the names in `__all__`, and `chessrate.api.create_app`.
"""

from chessrate.core.errors import InputError
from chessrate.engine.answers import (
    ConvertAnswer,
    ExpectedAnswer,
    HistoryAnswer,
    OutlookAnswer,
    PerformanceAnswer,
    TournamentAnswer,
    UpdateAnswer,
)
from chessrate.engine.routes.catalogue import RatingSystem, SystemList
from chessrate.library.functions import (
    convert,
    expected,
    history,
    outlook,
    performance,
    tournament,
    update,
)
from chessrate.library.records import Game, HistoryGame, Options, Pairing, Player, RemainingGame
from chessrate.library.systems import describe

__version__ = "2.0.0"
__all__ = [
    "ConvertAnswer",
    "ExpectedAnswer",
    "Game",
    "HistoryAnswer",
    "HistoryGame",
    "InputError",
    "Options",
    "OutlookAnswer",
    "Pairing",
    "PerformanceAnswer",
    "Player",
    "RatingSystem",
    "RemainingGame",
    "SystemList",
    "TournamentAnswer",
    "UpdateAnswer",
    "__version__",
    "convert",
    "describe",
    "expected",
    "history",
    "outlook",
    "performance",
    "tournament",
    "update",
]
