"""Every system, and the general performance methods."""

from collections.abc import Mapping
from typing import NamedTuple

from chessrate.core import performance
from chessrate.systems.base import Rules, System
from chessrate.systems.chessmetrics import Chessmetrics
from chessrate.systems.dwz import Dwz
from chessrate.systems.ecf import Ecf
from chessrate.systems.elo import Elo
from chessrate.systems.fide import Fide, FideBlitz, FideRapid
from chessrate.systems.glicko.chesscom import ChessCom
from chessrate.systems.glicko.lichess import Lichess
from chessrate.systems.glicko.periods import Glicko, Glicko2
from chessrate.systems.harkness import Harkness
from chessrate.systems.ingo import Ingo
from chessrate.systems.trueskill import TrueSkill
from chessrate.systems.ukd import Ukd
from chessrate.systems.uscf import UsChess
from chessrate.systems.whr import Whr

SYSTEMS: Mapping[str, System] = {
    system.id: system
    for system in (
        Elo(),
        Fide(),
        FideRapid(),
        FideBlitz(),
        Dwz(),
        Ukd(),
        UsChess(),
        Ecf(),
        Glicko(),
        Glicko2(),
        Lichess(),
        ChessCom(),
        TrueSkill(),
        Whr(),
        Chessmetrics(),
        Ingo(),
        Harkness(),
    )
}


class Method(NamedTuple):
    """A performance method that belongs to no one system."""

    measure: performance.Measure
    rules: Rules
    home: System | None = None
    """The system whose own performance options, such as the norm check, come with the method."""


_UNDATED = Rules("undated", "specified")
GENERAL_METHODS: Mapping[str, Method] = {
    "fide": Method(performance.fide, Rules("2024-01-01", "verified"), SYSTEMS["fide"]),
    "fide-ptp": Method(performance.fide_ptp, _UNDATED),
    "linear": Method(performance.linear, _UNDATED),
    "logistic": Method(performance.logistic_average, _UNDATED),
    "exact": Method(performance.exact, _UNDATED),
}
DEFAULT_METHOD = "fide"
METHODS = (
    *GENERAL_METHODS,
    *(id for id, system in SYSTEMS.items() if system.method == id and id not in GENERAL_METHODS),
)
