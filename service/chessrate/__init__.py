"""Chess ratings by each federation's own rules.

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
from chessrate.library import convert, expected, history, outlook, performance, tournament, update

__version__ = "1.1.0"
__all__ = [
    "ConvertAnswer",
    "ExpectedAnswer",
    "HistoryAnswer",
    "InputError",
    "OutlookAnswer",
    "PerformanceAnswer",
    "TournamentAnswer",
    "UpdateAnswer",
    "__version__",
    "convert",
    "expected",
    "history",
    "outlook",
    "performance",
    "tournament",
    "update",
]
