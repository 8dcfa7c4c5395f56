"""Every system, and the general performance methods."""

from collections.abc import Mapping
from typing import NamedTuple

from chessrate.core import performance
from chessrate.core.edition import Edition
from chessrate.core.words import phrase
from chessrate.core.working import Standing
from chessrate.systems.base import System
from chessrate.systems.cfc import Cfc
from chessrate.systems.chessmetrics import Chessmetrics
from chessrate.systems.dwz import Dwz
from chessrate.systems.ecf import Ecf
from chessrate.systems.elo import Elo
from chessrate.systems.fide import Fide, FideBlitz, FideRapid
from chessrate.systems.fide.norms import TITLE_RULES
from chessrate.systems.glicko.chesscom import ChessCom
from chessrate.systems.glicko.lichess import Lichess
from chessrate.systems.glicko.periods import Glicko, Glicko2
from chessrate.systems.harkness import Harkness
from chessrate.systems.icu import Icu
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
        Icu(),
        Cfc(),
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
NORM_TITLES = tuple(
    title
    for system in SYSTEMS.values()
    if system.title_norms
    for title in system.title_norms.titles
)


class GeneralMethod(NamedTuple):
    """A performance method that belongs to no one system."""

    measure: performance.Method
    edition: Edition = Edition(label="undated", summary=phrase("A general method."))
    standing: Standing = "specified"
    home: System | None = None
    """The system whose own performance options, such as the norm check, come with the method."""


GENERAL_METHODS: Mapping[str, GeneralMethod] = {
    "fide": GeneralMethod(performance.fide, TITLE_RULES, "verified", SYSTEMS["fide"]),
    "fide-ptp": GeneralMethod(performance.fide_ptp),
    "linear": GeneralMethod(performance.linear),
    "logistic": GeneralMethod(performance.logistic_average),
    "exact": GeneralMethod(performance.exact),
}
DEFAULT_METHOD = "fide"
METHODS = (
    *GENERAL_METHODS,
    *(id for id, system in SYSTEMS.items() if system.method == id and id not in GENERAL_METHODS),
)
