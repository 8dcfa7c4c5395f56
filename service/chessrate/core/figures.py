"""The figures that systems return. The OpenAPI document takes its descriptions from here."""

import datetime as dt
from functools import lru_cache
from typing import Annotated, Any, NewType, NotRequired, TypedDict

IsoDate = NewType("IsoDate", str)


@lru_cache(maxsize=4096)
def iso(day: dt.date) -> IsoDate:
    """Cached, so that a million rows share a few strings."""
    return IsoDate(day.isoformat())


class HistoryPoint(TypedDict):
    """A player's fitted rating on one day."""

    date: Annotated[IsoDate, "The day."]
    rating: Annotated[float, "The rating."]
    rd: Annotated[float, "Its deviation."]


class PeriodPoint(TypedDict):
    """A player's rating after one period."""

    date: Annotated[IsoDate | None, "The day of the period's last game; null if undated."]
    rating: Annotated[float | None, "The rating after it; null while unrated."]
    change: Annotated[float | None, "What the period's games changed."]
    games: Annotated[int, "The player's games in it."]
    event: Annotated[str | None, "The event, if all its games were of one."]


class Measure(TypedDict):
    performance: Annotated[
        float | None, "The performance rating; null, with a note, where undefined."
    ]
    performance_method: Annotated[str | None, "The method behind it. Null for trueskill."]
    raw_performance: NotRequired[Annotated[float | None, "The performance before padding."]]
    eligible: NotRequired[Annotated[bool, "Whether the games suffice for a listing."]]


class Totals(TypedDict):
    score: Annotated[float, "The points from the counted games."]
    games_counted: Annotated[int, "The games that counted; for a first rating, stored ones too."]


class OwnFigures(TypedDict, total=False):
    """A system names those that it returns in `System.figures`."""

    k: Annotated[float | None, "The K used."]
    rating_after_exact: Annotated[float | None, "The new rating with its decimals."]
    development_coefficient: Annotated[float | None, "In the classic edition: the coefficient E."]
    index_after: Annotated[int | None, "The new index."]
    unrated_change: Annotated[float | None, "The part of the change from unrated opponents."]
    first_rating_estimate: Annotated[
        float | None, "For a newcomer: a rough guess at the first rating."
    ]
    formula: Annotated[str, "`standard` or `special`."]
    effective_games: Annotated[float | None, "The weight of the old rating, in games."]
    bonus: Annotated[float | None, "The bonus points."]
    games_played_after: Annotated[int | None, "The rated games, these included."]
    initial_games: Annotated[int, "For an unrated player: the games credited at the start."]
    rd_after: Annotated[float | None, "The new deviation."]
    volatility_after: Annotated[float | None, "The new volatility."]
    provisional: Annotated[bool, "Whether the rating is shown with a question mark."]
    conservative_rating: Annotated[float | None, "The mean minus three deviations."]
    rating_first: Annotated[float | None, "The fitted rating on the first day of play."]
    history: Annotated[list[HistoryPoint], "The player's curve."]
    weighted_games: Annotated[float | None, "The sum of the games' weights."]


class Figures(Totals, OwnFigures):
    rating_before: Annotated[
        float | None, "The rating that the player came with; null for unrated."
    ]
    rating_after: Annotated[
        float | None, "The new rating as it would be published; null if there is none."
    ]
    change: Annotated[float | None, "The published change."]
    change_exact: Annotated[float | None, "The change before rounding, floors and limits."]
    expected_score: Annotated[float | None, "The sum of the counted games' expected scores."]
    initial_rating: NotRequired[
        Annotated[float | None, "For an unrated player: the value that they started from."]
    ]


class Stakes(TypedDict):
    """The unrounded change that each result of this one game would bring."""

    win: Annotated[float, "For a win."]
    draw: NotRequired[
        Annotated[float, "For a draw. Absent only if trueskill's draw_probability is 0."]
    ]
    loss: Annotated[float, "For a loss."]


class Odds(TypedDict):
    """Estimated chances. Their mean score is the expected score."""

    win: Annotated[float, "Of a win."]
    draw: Annotated[float, "Of a draw."]
    loss: Annotated[float, "Of a loss."]


class NormCheck(TypedDict):
    """One condition of a title norm."""

    code: Annotated[str, "The condition. One that ends in `_at_most` is an upper limit."]
    required: Annotated[float, "The limit."]
    actual: Annotated[float | None, "The player's figure."]
    met: Annotated[bool, "Whether the condition holds."]


class Norm(TypedDict):
    """A title norm that was made, or that can still be made."""

    title: Annotated[str, "`GM`, `IM`, `WGM` or `WIM`."]
    achieved: Annotated[bool, "Whether the played games make it."]
    points_needed: NotRequired[
        Annotated[
            float | None,
            "If not: the score from the games left that is sure to; an estimate while rounds are "
            "unpaired. Null if only a forfeit win or a pairing bye can still bring it.",
        ]
    ]
    games_left: NotRequired[Annotated[int, "If not: the unfinished games and unpaired rounds."]]
    lacking: NotRequired[
        Annotated[list[NormCheck], "If not: the conditions that the known opponents do not meet."]
    ]
    assumed_opponent_rating: NotRequired[
        Annotated[float, "With unpaired rounds: the opponents' rating behind `points_needed`."]
    ]
    needs_stronger_opponents: NotRequired[
        Annotated[
            bool,
            "True if opponents like those so far will not do. `assumed_opponent_rating` is then "
            "what the unknown ones must average.",
        ]
    ]
    performance: NotRequired[Annotated[float | None, "If so: the performance in the games used."]]
    games_counted: NotRequired[Annotated[int, "If so: the number of games used."]]
    discarded_rounds: NotRequired[
        Annotated[list[int], "If so: the rounds of the games left out for it."]
    ]


class ExpectedFigures(TypedDict):
    expected_score: Annotated[float | None, "From 0 to 1; null, with a note, if a side is unrated."]
    win_probability: NotRequired[Annotated[float | None, "The chance of a win."]]
    draw_probability: NotRequired[Annotated[float | None, "The chance of a draw."]]
    loss_probability: NotRequired[Annotated[float | None, "The chance of a loss."]]
    quality: NotRequired[Annotated[float | None, "How even the match is, from 0 to 1."]]


class PerformanceFigures(Measure, Totals):
    average_opponent: Annotated[float | None, "The opponents' rounded average."]
    norm_achieved: NotRequired[
        Annotated[bool, "With `options.norm`: whether every condition holds."]
    ]
    norm_checks: NotRequired[Annotated[list[NormCheck], "With `options.norm`: the conditions."]]


class Tiebreaks(TypedDict, total=False):
    aro: Annotated[float | None, "Tie-break, if asked for: the opponents' average rating."]
    aro_cut1: Annotated[
        float | None, "Tie-break, if asked for: the same without the lowest opponent."
    ]
    tpr: Annotated[float | None, "Tie-break, if asked for: the tournament performance rating."]
    ptp: Annotated[float | None, "Tie-break, if asked for: the perfect tournament performance."]
    apro: Annotated[float | None, "Tie-break, if asked for: the opponents' average `tpr`."]
    appo: Annotated[float | None, "Tie-break, if asked for: the opponents' average `ptp`."]


class FaultEntry(TypedDict):
    """One thing to mend."""

    pointer: Annotated[
        str, "A JSON pointer into the request; `/file` for a file, empty for the whole."
    ]
    code: Annotated[str, "A stable code."]
    message: Annotated[str, "What is wrong, and what is allowed."]
    line: NotRequired[Annotated[int, "For a file: the line, or a table's row."]]
    params: NotRequired[
        Annotated[
            dict[str, Any], "What a program needs to offer the remedy, and the `file` of several."
        ]
    ]
    rows: NotRequired[
        Annotated[list[list[str]], "For a table that needs `columns`: its first rows."]
    ]
