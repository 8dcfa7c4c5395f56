"""A rating list as a page to publish, with a chart for each player."""

import datetime as dt
from collections.abc import Sequence
from typing import NamedTuple

from chessrate.core.fields import Facts
from chessrate.core.words import Language, phrase
from chessrate.engine.answers import HistoryAnswer, ListedPlayer
from chessrate.formats.reports import common
from chessrate.formats.reports.list_tables import list_heading, list_table, marks, shown
from chessrate.formats.reports.markup import render
from chessrate.systems.registry import SYSTEMS

# More points than this would not show in a chart of this size.
_MOST_POINTS = 150
_WIDTH, _HEIGHT = 1000, 300


class Chart(NamedTuple):
    line: str
    """The points of an SVG polyline, in a box of _WIDTH by _HEIGHT."""
    top: str
    bottom: str
    dates: Sequence[str]


def _chart(player: ListedPlayer, answer: HistoryAnswer, language: Language) -> Chart | None:
    points = [point for point in player.get("history", ()) if point["rating"] is not None]
    if not points:
        return None
    days = [dt.date.fromisoformat(point["date"]) for point in points if point["date"]]
    times = (
        [day.toordinal() for day in days]
        if days and days[0] != days[-1]
        else list(range(len(points)))
    )
    ratings = [point["rating"] or 0 for point in points]
    curve = list(zip(times, ratings, strict=True))
    if points[0]["change"] is not None:
        curve.insert(
            0, (times[0] - 1 - (times[-1] - times[0]) // 30, ratings[0] - points[0]["change"])
        )
    curve *= 1 if len(curve) > 1 else 2
    lowest, highest = min(rating for _, rating in curve), max(rating for _, rating in curve)
    top, bottom = (
        (lowest, highest)
        if SYSTEMS[answer["system"]].scale.lower_is_stronger
        else (highest, lowest)
    )
    every, start, span = 1 + len(curve) // _MOST_POINTS, curve[0][0], curve[-1][0] - curve[0][0]
    shares = [
        (
            (time - start) / span if span else at,
            (rating - top) / (bottom - top) if top != bottom else 0.5,
        )
        for at, (time, rating) in enumerate(curve)
        if at % every == 0 or at == len(curve) - 1 or rating in (top, bottom)
    ]
    line = " ".join(f"{_WIDTH * x:.0f},{_HEIGHT * y:z.0f}" for x, y in shares)
    dates = dict.fromkeys([days[0], days[0] + (days[-1] - days[0]) / 2, days[-1]] if days else ())
    upper, lower = (common.figure(shown(one, answer), language) for one in (top, bottom))
    return Chart(line, upper, lower, [language.value(day) for day in dates])


def _facts(player: ListedPlayer, language: Language) -> list[str]:
    results = phrase(
        "Won {wins}, drawn {draws}, lost {losses}.",
        wins=player["wins"],
        draws=player["draws"],
        losses=player["losses"],
    )
    last = player["last_played"]
    lines = (
        [results, phrase("Last game: {date}.", date=dt.date.fromisoformat(last))]
        if last
        else [results]
    )
    return [language.say(line) for line in lines]


def list_html(answer: HistoryAnswer, language: Language, _: Facts) -> bytes:
    table = list_table(answer, language)
    players = [
        {
            "cells": cells,
            "marks": marks(player),
            "idle": player["idle"],
            "chart": _chart(player, answer, language),
            "facts": _facts(player, language),
        }
        for player, cells in zip(answer["players"], table.rows, strict=True)
    ]
    words = {"notes": phrase("Notes"), "course": phrase("Course"), "players": phrase("The players")}
    return render(
        "list.html",
        language,
        words,
        title=table.title,
        heading=list_heading(answer, language),
        table=table,
        players=players,
        box=(_WIDTH, _HEIGHT),
        notes=common.note_lines(answer, answer["players"], language),
    )
