"""FIDE's rating tie-breaks (C.07, article 10)."""

from collections.abc import Sequence
from functools import cache

from chessrate.core import performance
from chessrate.core.event import Entry, opponent_of
from chessrate.core.fields import Field
from chessrate.core.model import SCORES, Figures
from chessrate.core.numbers import divide_half_up
from chessrate.core.plays import Play
from chessrate.core.working import Notice, Working

TIEBREAKS = Field[Sequence[str]](
    "tiebreaks",
    "choices",
    "FIDE rating tie-breaks to add to each player's figures.",
    choices=("aro", "aro_cut1", "tpr", "ptp", "apro", "appo"),
    routes=("tournament",),
)

UNDEFINED = Notice(
    "tiebreak_undefined", "info", "A tie-break is null where nothing is left to average."
)


def tiebreaks(
    entries: Sequence[Entry], wanted: Sequence[str], stand_in: float | None
) -> list[Figures]:
    played = [[game for game in entry.games if game.result in SCORES] for entry in entries]
    plays = [
        [
            Play(SCORES[game.result], rating, game, {})
            for game in games
            if (rating := stand_in if game.opponent_rating is None else game.opponent_rating)
            is not None
        ]
        for games in played
    ]
    quiet = Working()

    @cache
    def column(name: str) -> list[int | None]:
        if name in ("aro", "aro_cut1"):
            cut = int(name == "aro_cut1")
            return [_average(sorted(play.rating for play in own)[cut:]) for own in plays]
        if name in ("tpr", "ptp"):
            measure = performance.fide if name == "tpr" else performance.fide_ptp
            return [measure(own, quiet) if own else None for own in plays]
        theirs = column("tpr" if name == "apro" else "ptp")
        return [_average([theirs[opponent_of(play.game)] for play in own]) for own in plays]

    table = [{name: column(name)[at] for name in wanted} for at in range(len(entries))]
    for entry, figures in zip(entries, table, strict=True):
        if None in figures.values():
            entry.log.note(UNDEFINED)
    return table


def _average(values: Sequence[float | None]) -> int | None:
    known = [value for value in values if value is not None]
    return divide_half_up(sum(known), len(known)) if known else None
