"""FIDE's rating tie-breaks (C.07, article 10)."""

from collections.abc import Sequence
from functools import cache
from typing import cast

from chessrate.core import performance
from chessrate.core.event import Entry
from chessrate.core.fields import Field
from chessrate.core.figures import Tiebreaks
from chessrate.core.lines import GameLine
from chessrate.core.numbers import divide_half_up
from chessrate.core.results import SCORES
from chessrate.core.words import phrase
from chessrate.core.working import Notice, Working

TIEBREAKS = Field[Sequence[str]](
    "tiebreaks",
    "choices",
    phrase("FIDE rating tie-breaks to add to each player's figures."),
    choices=("aro", "aro_cut1", "tpr", "ptp", "apro", "appo"),
    routes=("tournament",),
    label=phrase("Rating tie-breaks"),
    choice_labels=(
        phrase("ARO"),
        phrase("ARO-C1"),
        phrase("TPR"),
        phrase("PTP"),
        phrase("APRO"),
        phrase("APPO"),
    ),
)

UNDEFINED = Notice(
    "tiebreak_undefined", "info", "A tie-break has no value where nothing is left to average."
)


def tiebreaks(
    entries: Sequence[Entry], wanted: Sequence[str], stand_in: float | None
) -> list[Tiebreaks]:
    played = [[game for game in entry.games if game.result in SCORES] for entry in entries]
    counted = [
        [
            GameLine(game, SCORES[game.result], rating)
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
            return [_average(sorted(line.rating for line in own)[cut:]) for own in counted]
        if name in ("tpr", "ptp"):
            measure = performance.fide if name == "tpr" else performance.fide_ptp
            return [measure(own, quiet) if own else None for own in counted]
        theirs = column("tpr" if name == "apro" else "ptp")
        return [_average([theirs[line.game.opponent] for line in own]) for own in counted]

    table = [{name: column(name)[at] for name in wanted} for at in range(len(entries))]
    for entry, figures in zip(entries, table, strict=True):
        if None in figures.values():
            entry.working.note(UNDEFINED)
    return cast("list[Tiebreaks]", table)


def _average(values: Sequence[float | None]) -> int | None:
    known = [value for value in values if value is not None]
    return divide_half_up(sum(known), len(known)) if known else None
