"""Title norms (Title Regulations B.01, 1.4, edition of 1 January 2024)."""

from chessrate.systems.fide.norms.conditions import TITLE_RULES, TITLES
from chessrate.systems.fide.norms.event import norms_of_event
from chessrate.systems.fide.norms.inputs import GAME_FIELDS, NORM, OPTIONS, PLAYER_FIELDS
from chessrate.systems.fide.norms.one_player import check_norm, judge
from chessrate.systems.title_norms import TitleNorms

__all__ = [
    "GAME_FIELDS",
    "NORM",
    "OPTIONS",
    "PLAYER_FIELDS",
    "TITLE_NORMS",
    "TITLE_RULES",
    "check_norm",
]

TITLE_NORMS = TitleNorms(tuple(TITLES), judge, norms_of_event)
