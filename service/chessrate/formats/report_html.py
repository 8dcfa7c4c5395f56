"""An event's answer as a crosstable that needs nothing but itself."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib.resources import files

from jinja2 import Environment, StrictUndefined, Template

from chessrate.core.model import Figures
from chessrate.formats import report

_MOST_ROUND_COLUMNS = 24
_MARKS = {
    "win": "1", "draw": "½", "loss": "0",
    "forfeit_win": "+", "forfeit_loss": "−", "unfinished": "*",
}  # fmt: skip


@cache
def _template() -> Template:
    source = files(__package__).joinpath("report.html").read_text(encoding="utf-8")
    environment = Environment(autoescape=True, trim_blocks=True, undefined=StrictUndefined)
    return environment.from_string(source)


def html_report(answer: Figures) -> bytes:
    players = report.by_points(answer)
    numbers = {player["id"]: number for number, player in enumerate(players, 1)}
    known = {row["round"] for player in players for row in player["games"]}
    rounds = [] if None in known or len(known) > _MOST_ROUND_COLUMNS else sorted(known)
    page = _template().render(
        title=report.title(answer),
        rules=report.rules_line(answer),
        rounds=rounds,
        rows=_rows(players, rounds, numbers),
        notes=report.note_lines(answer),
        disclaimer=report.DISCLAIMER,
    )
    return page.encode()


def _rows(
    players: Sequence[Figures], rounds: Sequence[int], numbers: Mapping[str, int]
) -> Iterator[Figures]:
    for player in players:
        cells: dict[int, list[str]] = {number: [] for number in rounds or [0]}
        for row in player["games"]:
            cells[row["round"] if rounds else 0].append(_game(row, numbers))
        names = "rating_before", "points_played", "performance", "rating_after"
        yield {
            "number": numbers[player["id"]],
            "name": report.label(player),
            "cells": [" ".join(games) for games in cells.values()],
            "change": report.change(player["change"]),
            **{name: report.figure(player[name]) for name in names},
        }


def _game(row: Figures, numbers: Mapping[str, int]) -> str:
    if row["result"] == "bye":
        return "bye"
    text = f"{numbers[row['opponent_id']]}{(row['color'] or ':')[0]}{_MARKS[row['result']]}"
    return text if row["counted"] else f"({text})"
