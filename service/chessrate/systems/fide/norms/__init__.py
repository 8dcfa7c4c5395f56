"""Title norms (Title Regulations B.01, 1.4, edition of 1 January 2024)."""

from collections.abc import Sequence

from chessrate.core.edition import Setup
from chessrate.core.event import Entry
from chessrate.core.figures import Norm
from chessrate.core.model import Game, Player
from chessrate.core.working import Working
from chessrate.systems.fide.norms import conditions
from chessrate.systems.fide.norms.conditions import GAME_FIELDS, NORM, OPTIONS, TITLE_RULES
from chessrate.systems.fide.norms.event import norms_of_event
from chessrate.systems.fide.norms.search import Budget, Search, check_norm, judge_of
from chessrate.systems.title_norms import Judge, TitleNorms

__all__ = ["GAME_FIELDS", "NORM", "OPTIONS", "TITLE_NORMS", "TITLE_RULES", "check_norm"]


def _judge(
    title: str,
    player: Player,
    played: Sequence[Game],
    remaining: Sequence[Game],
    setup: Setup,
    working: Working,
) -> Judge:
    conditions.note_scope(setup, working)
    search = Search(title, player, setup.options, Budget(setup.effort), working)
    return judge_of(search, played, remaining)


def _of_event(entries: Sequence[Entry], setup: Setup, working: Working) -> list[list[Norm]] | None:
    return norms_of_event(entries, setup, working) if conditions.NORMS.get(setup.options) else None


TITLE_NORMS = TitleNorms(tuple(conditions.TITLES), _judge, _of_event)
