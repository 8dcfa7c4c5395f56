"""The members' curves. They share one time axis and one scale, so that they can be compared."""

import datetime as dt
from collections.abc import Sequence
from itertools import accumulate, groupby
from math import ceil, floor, log10
from typing import NamedTuple

from chessrate.core.scale import Scale
from chessrate.engine.answers import ListedPlayer

WIDTH, HEIGHT = 600, 200
# A chart is at least as high as a class, so that a few points look like a few.
_CLASS = 200
_USUAL_RATING = 1600

_Curve = list[tuple[int, float]]


class Chart(NamedTuple):
    path: str
    """An SVG path in a box of WIDTH by HEIGHT."""
    levels: tuple[float, float, float]
    """The ratings at the top, in the middle and at the bottom."""


class Charts(NamedTuple):
    by_player: dict[str, Chart]
    ticks: Sequence[dt.date | int]
    """The start and the end of the time axis: days, or else counts of games."""
    height: float
    """The rating points from the bottom of a chart to its top."""


def _curve(player: ListedPlayer, day: dt.date | None) -> _Curve:
    points = player.get("history", ())
    times = (
        [dt.date.fromisoformat(point["date"] or "").toordinal() for point in points]
        if day
        else list(accumulate(point["games"] for point in points))
    )
    rated = [
        (time, one) for time, one in zip(times, points, strict=True) if one["rating"] is not None
    ]
    curve = [(time, point["rating"] or 0) for time, point in rated]
    if not curve:
        return []
    time, first = rated[0]
    if first["change"] is not None:
        curve.insert(0, (time if day else time - first["games"], curve[0][1] - first["change"]))
    if day and not player["idle"] and player["rating"] is not None:
        curve.append((day.toordinal(), curve[-1][1]))
    return curve


def _grid(curves: Sequence[_Curve], scale: Scale) -> tuple[float, int]:
    """A round step, and how many of them make half a chart that holds the widest curve."""
    ranges = [(min(one for _, one in curve), max(one for _, one in curve)) for curve in curves]
    size = _USUAL_RATING if scale.elo_like else max(max(-low, high) for low, high in ranges) or 1
    widest = max(size * _CLASS / _USUAL_RATING, *(high - low for low, high in ranges))
    step = 10 ** floor(log10(widest / 2)) / 2
    # The middle lies on a step too, and so up to half a step off the curve's own.
    return step, ceil(widest / 2 / step + 0.5)


def _path(curve: _Curve, start: int, length: int, top: float, bottom: float) -> str:
    """In steps, since a rating stands until the next game. One unit keeps only its extremes."""
    spots = (
        (round(WIDTH * (time - start) / length), round(HEIGHT * (rating - top) / (bottom - top)))
        for time, rating in curve
    )
    path: list[str] = []
    for x, group in groupby(spots, lambda spot: spot[0]):
        heights = [y for _, y in group]
        kept = heights if len(heights) <= 3 else (min(heights), max(heights), heights[-1])
        path.append(f"H{x}" if path else f"M{x} {heights[0]}")
        path += [f"V{y}" for y in kept]
    return "".join(path)


def charts(players: Sequence[ListedPlayer], day: dt.date, scale: Scale) -> Charts:
    """`day` is the list's."""
    is_dated = all(point["date"] for player in players for point in player.get("history", ()))
    found = {player["id"]: _curve(player, day if is_dated else None) for player in players}
    curves = {id: curve for id, curve in found.items() if curve}
    if not curves:
        return Charts({}, (), 0)
    start = min(curve[0][0] for curve in curves.values())
    end = max(day.toordinal() * is_dated, *(curve[-1][0] for curve in curves.values()))
    if start == end:
        start -= 1
    step, steps = _grid(list(curves.values()), scale)
    half = step * steps * (-1 if scale.lower_is_stronger else 1)
    by_player = {}
    for id, curve in curves.items():
        ratings = [rating for _, rating in curve]
        middle = step * round((min(ratings) + max(ratings)) / 2 / step)
        top, bottom = middle + half, middle - half
        by_player[id] = Chart(_path(curve, start, end - start, top, bottom), (top, middle, bottom))
    ticks = [dt.date.fromordinal(one) if is_dated else one for one in (start, end)]
    return Charts(by_player, ticks, 2 * step * steps)
