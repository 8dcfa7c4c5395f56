"""A function for each route.

Written by `make library` from the request schemas; change those, and not this file.
"""
# fmt: off
# ruff: noqa: E501
# isort: skip_file

from __future__ import annotations

import datetime as dt
from collections.abc import Iterable, Mapping
from typing import Any, Literal, cast, overload

from chessrate.engine.answers import (
    ConvertAnswer,
    ExpectedAnswer,
    HistoryAnswer,
    OutlookAnswer,
    PerformanceAnswer,
    TournamentAnswer,
    UpdateAnswer,
)
from chessrate.library.call import call, route
from chessrate.library.files import File
from chessrate.library.frames import Frame
from chessrate.library.records import (
    Game,
    HistoryGame,
    Lang,
    Options,
    OutlookTarget,
    Pairing,
    Player,
    RemainingGame,
    Rounds,
    SystemId,
)


@route
def expected(
    *,
    system: SystemId | str,
    player: Player | Mapping[str, Any],
    opponent: Player | Mapping[str, Any],
    lang: Lang | str | None = None,
    labels: bool | None = None,
    date: dt.date | str | None = None,
    start_date: dt.date | str | None = None,
    end_date: dt.date | str | None = None,
    options: Options | Mapping[str, Any] | None = None,
    explain: bool | None = None,
) -> ExpectedAnswer:
    """The expected score of a pairing, and the points at stake.

    Args:
        system: The rating system.
        player: The player whose score is expected.
        opponent: The opponent.
        lang: The language of notes, steps, errors and reports. Default: `en`.
        labels: True words notes, steps and errors for people who send no request themselves: labels
            stand in place of the names of fields, choices, routes and systems.
        date: The day whose rules apply. Default: today in UTC, with a note.
        start_date: The event's first day, in place of `date`. FIDE goes by it.
        end_date: The event's last day, in place of `date`. All but FIDE go by it.
        options: Settings of the chosen system.
        explain: True adds `steps`, the working.

    Raises:
        InputError: Its `errors` name each fault and its place.

    Example:
        >>> import chessrate
        >>> answer = chessrate.expected(
        ...     system="fide", player={"rating": 1800, "k": 20}, opponent={"rating": 1900}
        ... )
        >>> answer["expected_score"]
        0.36
    """
    return cast("ExpectedAnswer", call("expected", locals()))


@route
def update(
    *,
    system: SystemId | str,
    player: Player | Mapping[str, Any],
    games: Iterable[Game | Mapping[str, Any]] | Frame,
    lang: Lang | str | None = None,
    labels: bool | None = None,
    date: dt.date | str | None = None,
    start_date: dt.date | str | None = None,
    end_date: dt.date | str | None = None,
    options: Options | Mapping[str, Any] | None = None,
    explain: bool | None = None,
    period: Literal["event"] | str | None = None,
) -> UpdateAnswer:
    """One player's new rating.

    Args:
        system: The rating system.
        player: The player before the games.
        games: The games, in the order played.
        lang: The language of notes, steps, errors and reports. Default: `en`.
        labels: True words notes, steps and errors for people who send no request themselves: labels
            stand in place of the names of fields, choices, routes and systems.
        date: The day whose rules apply. Default: today in UTC, with a note.
        start_date: The event's first day, in place of `date`. FIDE goes by it.
        end_date: The event's last day, in place of `date`. All but FIDE go by it.
        options: Settings of the chosen system.
        explain: True adds `steps`, the working.
        period: Rates all the games in one go, however long they took.

    Raises:
        InputError: Its `errors` name each fault and its place.

    Example:
        >>> import chessrate
        >>> answer = chessrate.update(
        ...     system="fide",
        ...     player={"rating": 1800, "k": 20},
        ...     games=[{"opponent_rating": 1900, "result": "win"}],
        ... )
        >>> answer["rating_after"]
        1813
    """
    return cast("UpdateAnswer", call("update", locals()))


@route
def outlook(
    *,
    system: SystemId | str,
    player: Player | Mapping[str, Any],
    games: Iterable[Game | Mapping[str, Any]] | Frame | None = None,
    remaining: Iterable[RemainingGame | Mapping[str, Any]] | Frame | None = None,
    lang: Lang | str | None = None,
    labels: bool | None = None,
    date: dt.date | str | None = None,
    start_date: dt.date | str | None = None,
    end_date: dt.date | str | None = None,
    options: Options | Mapping[str, Any] | None = None,
    explain: bool | None = None,
    unpaired_rounds: int | None = None,
    target: OutlookTarget | Mapping[str, Any] | None = None,
    period: Literal["event"] | str | None = None,
) -> OutlookAnswer:
    """What a player needs in the remaining games.

    Args:
        system: The rating system.
        player: The player before the games.
        games: The games played so far, in their order.
        remaining: The games still to come against known opponents.
        lang: The language of notes, steps, errors and reports. Default: `en`.
        labels: True words notes, steps and errors for people who send no request themselves: labels
            stand in place of the names of fields, choices, routes and systems.
        date: The day whose rules apply. Default: today in UTC, with a note.
        start_date: The event's first day, in place of `date`. FIDE goes by it.
        end_date: The event's last day, in place of `date`. All but FIDE go by it.
        options: Settings of the chosen system.
        explain: True adds `steps`, the working.
        unpaired_rounds: The rounds after those, whose opponents are not yet known.
        target: Default: the present rating, or for a newcomer any.
        period: Rates all the games in one go, however long they took.

    Raises:
        InputError: Its `errors` name each fault and its place.

    Example:
        >>> import chessrate
        >>> answer = chessrate.outlook(
        ...     system="fide",
        ...     player={"rating": 1990, "k": 20},
        ...     remaining=[{"opponent_rating": 1990}, {"opponent_rating": 1990}],
        ...     target={"rating": 2000},
        ... )
        >>> answer["points_needed"]
        1.5
    """
    return cast("OutlookAnswer", call("outlook", locals()))


@overload
def tournament(
    *, system: SystemId | str, file: File | None = None,
    games: Iterable[Pairing | Mapping[str, Any]] | Frame | None = None,
    players: Iterable[Player | Mapping[str, Any]] | Frame | None = None, list: File | None = None,
    lang: Lang | str | None = None, labels: bool | None = None, date: dt.date | str | None = None,
    start_date: dt.date | str | None = None, end_date: dt.date | str | None = None,
    options: Options | Mapping[str, Any] | None = None, explain: bool | None = None,
    initial_rating: float | None = None, aliases: Mapping[str, Any] | None = None,
    time_control: Literal["standard", "rapid", "blitz", "bullet", "any"] | str | None = None,
    event: str | None = None, period: Literal["event"] | str | None = None,
    encoding: str | None = None, columns: str | Iterable[str | None] | None = None,
    table: str | int | None = None,
    rounds: Rounds | Mapping[str, Any] | str | int | tuple[int, int] | None = None,
    format: Literal["json"] | None = None,
    order: Literal["name", "name_falling", "rating_before", "rating_before_falling", "points_played", "points_played_falling", "games_counted", "games_counted_falling", "performance", "performance_falling", "k", "k_falling", "index_after", "index_after_falling", "change", "change_falling", "rating_after", "rating_after_falling", "aro", "aro_falling", "aro_cut1", "aro_cut1_falling", "tpr", "tpr_falling", "ptp", "ptp_falling", "apro", "apro_falling", "appo", "appo_falling"] | str | None = None,
    separator: Literal["comma", "semicolon"] | str | None = None,
) -> TournamentAnswer: ...
@overload
def tournament(
    *, system: SystemId | str, file: File | None = None,
    games: Iterable[Pairing | Mapping[str, Any]] | Frame | None = None,
    players: Iterable[Player | Mapping[str, Any]] | Frame | None = None, list: File | None = None,
    lang: Lang | str | None = None, labels: bool | None = None, date: dt.date | str | None = None,
    start_date: dt.date | str | None = None, end_date: dt.date | str | None = None,
    options: Options | Mapping[str, Any] | None = None, explain: bool | None = None,
    initial_rating: float | None = None, aliases: Mapping[str, Any] | None = None,
    time_control: Literal["standard", "rapid", "blitz", "bullet", "any"] | str | None = None,
    event: str | None = None, period: Literal["event"] | str | None = None,
    encoding: str | None = None, columns: str | Iterable[str | None] | None = None,
    table: str | int | None = None,
    rounds: Rounds | Mapping[str, Any] | str | int | tuple[int, int] | None = None,
    format: Literal["csv", "html"],
    order: Literal["name", "name_falling", "rating_before", "rating_before_falling", "points_played", "points_played_falling", "games_counted", "games_counted_falling", "performance", "performance_falling", "k", "k_falling", "index_after", "index_after_falling", "change", "change_falling", "rating_after", "rating_after_falling", "aro", "aro_falling", "aro_cut1", "aro_cut1_falling", "tpr", "tpr_falling", "ptp", "ptp_falling", "apro", "apro_falling", "appo", "appo_falling"] | str | None = None,
    separator: Literal["comma", "semicolon"] | str | None = None,
) -> str: ...
@overload
def tournament(
    *, system: SystemId | str, file: File | None = None,
    games: Iterable[Pairing | Mapping[str, Any]] | Frame | None = None,
    players: Iterable[Player | Mapping[str, Any]] | Frame | None = None, list: File | None = None,
    lang: Lang | str | None = None, labels: bool | None = None, date: dt.date | str | None = None,
    start_date: dt.date | str | None = None, end_date: dt.date | str | None = None,
    options: Options | Mapping[str, Any] | None = None, explain: bool | None = None,
    initial_rating: float | None = None, aliases: Mapping[str, Any] | None = None,
    time_control: Literal["standard", "rapid", "blitz", "bullet", "any"] | str | None = None,
    event: str | None = None, period: Literal["event"] | str | None = None,
    encoding: str | None = None, columns: str | Iterable[str | None] | None = None,
    table: str | int | None = None,
    rounds: Rounds | Mapping[str, Any] | str | int | tuple[int, int] | None = None, format: str,
    order: Literal["name", "name_falling", "rating_before", "rating_before_falling", "points_played", "points_played_falling", "games_counted", "games_counted_falling", "performance", "performance_falling", "k", "k_falling", "index_after", "index_after_falling", "change", "change_falling", "rating_after", "rating_after_falling", "aro", "aro_falling", "aro_cut1", "aro_cut1_falling", "tpr", "tpr_falling", "ptp", "ptp_falling", "apro", "apro_falling", "appo", "appo_falling"] | str | None = None,
    separator: Literal["comma", "semicolon"] | str | None = None,
) -> TournamentAnswer | str: ...
@route
def tournament(
    *,
    system: SystemId | str,
    file: File | None = None,
    games: Iterable[Pairing | Mapping[str, Any]] | Frame | None = None,
    players: Iterable[Player | Mapping[str, Any]] | Frame | None = None,
    list: File | None = None,
    lang: Lang | str | None = None,
    labels: bool | None = None,
    date: dt.date | str | None = None,
    start_date: dt.date | str | None = None,
    end_date: dt.date | str | None = None,
    options: Options | Mapping[str, Any] | None = None,
    explain: bool | None = None,
    initial_rating: float | None = None,
    aliases: Mapping[str, Any] | None = None,
    time_control: Literal["standard", "rapid", "blitz", "bullet", "any"] | str | None = None,
    event: str | None = None,
    period: Literal["event"] | str | None = None,
    encoding: str | None = None,
    columns: str | Iterable[str | None] | None = None,
    table: str | int | None = None,
    rounds: Rounds | Mapping[str, Any] | str | int | tuple[int, int] | None = None,
    format: Literal["json", "csv", "html"] | str | None = None,
    order: Literal["name", "name_falling", "rating_before", "rating_before_falling", "points_played", "points_played_falling", "games_counted", "games_counted_falling", "performance", "performance_falling", "k", "k_falling", "index_after", "index_after_falling", "change", "change_falling", "rating_after", "rating_after_falling", "aro", "aro_falling", "aro_cut1", "aro_cut1_falling", "tpr", "tpr_falling", "ptp", "ptp_falling", "apro", "apro_falling", "appo", "appo_falling"] | str | None = None,
    separator: Literal["comma", "semicolon"] | str | None = None,
) -> TournamentAnswer | str:
    """Every player's new rating, from records, a data frame or a file.

    Args:
        system: The rating system.
        file: The games in a file, in place of `games`: a path, bytes or an open file.
        games: Every game, once.
        players: Every player, each with a unique `id` or `fide_id`. Without any, the games name
            them.
        list: A rating list or members list: a path, bytes, an open file or a data frame.
        lang: The language of notes, steps, errors and reports. Default: `en`.
        labels: True words notes, steps and errors for people who send no request themselves: labels
            stand in place of the names of fields, choices, routes and systems.
        date: The day whose rules apply. Default: today in UTC, with a note.
        start_date: The event's first day, in place of `date`. FIDE goes by it.
        end_date: The event's last day, in place of `date`. All but FIDE go by it.
        options: Settings of the chosen system.
        explain: True adds `steps`, the working.
        initial_rating: Short for the option of that name.
        aliases: Maps spellings to a person, as in `{"Jon Smith": "Smith, Jonathan"}`. A spelling
            mapped to itself stays apart.
        time_control: Rate only the games of this class, or all. Default: those of the system's own
            list.
        event: Rate only the games of this event.
        period: Rates all the games in one go, however long they took.
        encoding: The encoding of the file and the list, such as `cp1254`, in place of the guess.
        columns: What a table's columns hold, in order, as in `date,white,black,result`. A blank
            skips one.
        table: The sheet or table to read, by number from 1 or by name, or `all`, which is the
            default on `/history`.
        rounds: Rate only these rounds, as in `1-5`.
        format: `csv` or `html` returns the report as text.
        order: For an event's report: the column to sort by. Default: HTML by points, CSV as the
            file.
        separator: For CSV. `semicolon` comes with decimal commas, for German or Turkish Excel.

    Raises:
        InputError: Its `errors` name each fault and its place.

    Example:
        >>> import chessrate
        >>> answer = chessrate.tournament(
        ...     system="fide",
        ...     players=[{"id": "Ann", "rating": 1800}, {"id": "Bo", "rating": 1900}],
        ...     games=[{"white": "Ann", "black": "Bo", "result": "1-0"}],
        ... )
        >>> [player["rating_after"] for player in answer["players"]]
        [1813, 1887]
        >>> page = chessrate.tournament(system="dwz", file="open.trf", format="html")
    """
    return cast("TournamentAnswer | str", call("tournament", locals()))


@overload
def history(
    *, system: SystemId | str, file: File | Iterable[File] | None = None,
    games: Iterable[HistoryGame | Mapping[str, Any]] | Frame | None = None,
    players: Iterable[Player | Mapping[str, Any]] | Frame | None = None, list: File | None = None,
    lang: Lang | str | None = None, labels: bool | None = None, initial_rating: float | None = None,
    aliases: Mapping[str, Any] | None = None,
    time_control: Literal["standard", "rapid", "blitz", "bullet", "any"] | str | None = None,
    event: str | None = None, date: dt.date | str | None = None,
    period: Literal["game", "day", "week", "month", "event"] | str | None = None,
    options: Options | Mapping[str, Any] | None = None, with_history: bool | None = None,
    with_games: bool | None = None, since: dt.date | str | None = None,
    active_only: bool | None = None, min_games: int | None = None, title: str | None = None,
    compare: Iterable[Literal["elo", "fide", "fide-rapid", "fide-blitz", "dwz", "ukd", "uscf", "ecf", "icu", "cfc", "glicko", "glicko2", "lichess", "chesscom", "trueskill", "whr", "chessmetrics", "ingo", "harkness"] | str] | None = None,
    explain: bool | None = None, encoding: str | None = None,
    columns: str | Iterable[str | None] | None = None, table: str | int | None = None,
    format: Literal["json"] | None = None,
    order: Literal["name", "name_falling", "rating_before", "rating_before_falling", "points_played", "points_played_falling", "games_counted", "games_counted_falling", "performance", "performance_falling", "k", "k_falling", "index_after", "index_after_falling", "change", "change_falling", "rating_after", "rating_after_falling", "aro", "aro_falling", "aro_cut1", "aro_cut1_falling", "tpr", "tpr_falling", "ptp", "ptp_falling", "apro", "apro_falling", "appo", "appo_falling"] | str | None = None,
    separator: Literal["comma", "semicolon"] | str | None = None,
) -> HistoryAnswer: ...
@overload
def history(
    *, system: SystemId | str, file: File | Iterable[File] | None = None,
    games: Iterable[HistoryGame | Mapping[str, Any]] | Frame | None = None,
    players: Iterable[Player | Mapping[str, Any]] | Frame | None = None, list: File | None = None,
    lang: Lang | str | None = None, labels: bool | None = None, initial_rating: float | None = None,
    aliases: Mapping[str, Any] | None = None,
    time_control: Literal["standard", "rapid", "blitz", "bullet", "any"] | str | None = None,
    event: str | None = None, date: dt.date | str | None = None,
    period: Literal["game", "day", "week", "month", "event"] | str | None = None,
    options: Options | Mapping[str, Any] | None = None, with_history: bool | None = None,
    with_games: bool | None = None, since: dt.date | str | None = None,
    active_only: bool | None = None, min_games: int | None = None, title: str | None = None,
    compare: Iterable[Literal["elo", "fide", "fide-rapid", "fide-blitz", "dwz", "ukd", "uscf", "ecf", "icu", "cfc", "glicko", "glicko2", "lichess", "chesscom", "trueskill", "whr", "chessmetrics", "ingo", "harkness"] | str] | None = None,
    explain: bool | None = None, encoding: str | None = None,
    columns: str | Iterable[str | None] | None = None, table: str | int | None = None,
    format: Literal["csv", "html"],
    order: Literal["name", "name_falling", "rating_before", "rating_before_falling", "points_played", "points_played_falling", "games_counted", "games_counted_falling", "performance", "performance_falling", "k", "k_falling", "index_after", "index_after_falling", "change", "change_falling", "rating_after", "rating_after_falling", "aro", "aro_falling", "aro_cut1", "aro_cut1_falling", "tpr", "tpr_falling", "ptp", "ptp_falling", "apro", "apro_falling", "appo", "appo_falling"] | str | None = None,
    separator: Literal["comma", "semicolon"] | str | None = None,
) -> str: ...
@overload
def history(
    *, system: SystemId | str, file: File | Iterable[File] | None = None,
    games: Iterable[HistoryGame | Mapping[str, Any]] | Frame | None = None,
    players: Iterable[Player | Mapping[str, Any]] | Frame | None = None, list: File | None = None,
    lang: Lang | str | None = None, labels: bool | None = None, initial_rating: float | None = None,
    aliases: Mapping[str, Any] | None = None,
    time_control: Literal["standard", "rapid", "blitz", "bullet", "any"] | str | None = None,
    event: str | None = None, date: dt.date | str | None = None,
    period: Literal["game", "day", "week", "month", "event"] | str | None = None,
    options: Options | Mapping[str, Any] | None = None, with_history: bool | None = None,
    with_games: bool | None = None, since: dt.date | str | None = None,
    active_only: bool | None = None, min_games: int | None = None, title: str | None = None,
    compare: Iterable[Literal["elo", "fide", "fide-rapid", "fide-blitz", "dwz", "ukd", "uscf", "ecf", "icu", "cfc", "glicko", "glicko2", "lichess", "chesscom", "trueskill", "whr", "chessmetrics", "ingo", "harkness"] | str] | None = None,
    explain: bool | None = None, encoding: str | None = None,
    columns: str | Iterable[str | None] | None = None, table: str | int | None = None, format: str,
    order: Literal["name", "name_falling", "rating_before", "rating_before_falling", "points_played", "points_played_falling", "games_counted", "games_counted_falling", "performance", "performance_falling", "k", "k_falling", "index_after", "index_after_falling", "change", "change_falling", "rating_after", "rating_after_falling", "aro", "aro_falling", "aro_cut1", "aro_cut1_falling", "tpr", "tpr_falling", "ptp", "ptp_falling", "apro", "apro_falling", "appo", "appo_falling"] | str | None = None,
    separator: Literal["comma", "semicolon"] | str | None = None,
) -> HistoryAnswer | str: ...
@route
def history(
    *,
    system: SystemId | str,
    file: File | Iterable[File] | None = None,
    games: Iterable[HistoryGame | Mapping[str, Any]] | Frame | None = None,
    players: Iterable[Player | Mapping[str, Any]] | Frame | None = None,
    list: File | None = None,
    lang: Lang | str | None = None,
    labels: bool | None = None,
    initial_rating: float | None = None,
    aliases: Mapping[str, Any] | None = None,
    time_control: Literal["standard", "rapid", "blitz", "bullet", "any"] | str | None = None,
    event: str | None = None,
    date: dt.date | str | None = None,
    period: Literal["game", "day", "week", "month", "event"] | str | None = None,
    options: Options | Mapping[str, Any] | None = None,
    with_history: bool | None = None,
    with_games: bool | None = None,
    since: dt.date | str | None = None,
    active_only: bool | None = None,
    min_games: int | None = None,
    title: str | None = None,
    compare: Iterable[Literal["elo", "fide", "fide-rapid", "fide-blitz", "dwz", "ukd", "uscf", "ecf", "icu", "cfc", "glicko", "glicko2", "lichess", "chesscom", "trueskill", "whr", "chessmetrics", "ingo", "harkness"] | str] | None = None,
    explain: bool | None = None,
    encoding: str | None = None,
    columns: str | Iterable[str | None] | None = None,
    table: str | int | None = None,
    format: Literal["json", "csv", "html"] | str | None = None,
    order: Literal["name", "name_falling", "rating_before", "rating_before_falling", "points_played", "points_played_falling", "games_counted", "games_counted_falling", "performance", "performance_falling", "k", "k_falling", "index_after", "index_after_falling", "change", "change_falling", "rating_after", "rating_after_falling", "aro", "aro_falling", "aro_cut1", "aro_cut1_falling", "tpr", "tpr_falling", "ptp", "ptp_falling", "apro", "apro_falling", "appo", "appo_falling"] | str | None = None,
    separator: Literal["comma", "semicolon"] | str | None = None,
) -> HistoryAnswer | str:
    """A rating list from all the games so far, from records, a data frame or files.

    Args:
        system: The rating system.
        file: The games in a file, in place of `games`: a path, bytes or an open file.
        games: Every game, once.
        players: Starting records. Anyone else whom a game names is a newcomer.
        list: A rating list or members list: a path, bytes, an open file or a data frame.
        lang: The language of notes, steps, errors and reports. Default: `en`.
        labels: True words notes, steps and errors for people who send no request themselves: labels
            stand in place of the names of fields, choices, routes and systems.
        initial_rating: Short for the option of that name.
        aliases: Maps spellings to a person, as in `{"Jon Smith": "Smith, Jonathan"}`. A spelling
            mapped to itself stays apart.
        time_control: Rate only the games of this class, or all. Default: those of the system's own
            list.
        event: Rate only the games of this event.
        date: The day of the list. Later games are left out. Default: the last game's.
        period: What is rated in one go. Default: the system's own.
        options: Settings of the system. Every system takes `initial_rating` here.
        with_history: False leaves each player's `history` out.
        with_games: True adds `games`: each game rated, with its figures.
        since: `change` and `rank_before` count from the start of this day. Default: the first day
            of the last period, and under `game` the last day with games.
        active_only: True gives idle players no rank. They follow the ranked.
        min_games: Players with fewer games get no rank. They follow the ranked.
        title: The heading of the reports.
        compare: Systems to score on the same games. Adds `comparison`.
        explain: Accepted so that one envelope fits all. A history has no steps.
        encoding: The encoding of the file and the list, such as `cp1254`, in place of the guess.
        columns: What a table's columns hold, in order, as in `date,white,black,result`. A blank
            skips one.
        table: The sheet or table to read, by number from 1 or by name, or `all`, which is the
            default on `/history`.
        format: `csv` or `html` returns the report as text.
        order: For an event's report: the column to sort by. Default: HTML by points, CSV as the
            file.
        separator: For CSV. `semicolon` comes with decimal commas, for German or Turkish Excel.

    Raises:
        InputError: Its `errors` name each fault and its place.

    Example:
        >>> import chessrate
        >>> answer = chessrate.history(
        ...     system="fide",
        ...     players=[{"id": "Ann", "rating": 1800}, {"id": "Bo", "rating": 1800}],
        ...     games=[{"white": "Ann", "black": "Bo", "result": "1-0", "date": "2026-03-07"}],
        ... )
        >>> [(player["id"], player["rating"]) for player in answer["players"]]
        [('Ann', 1810), ('Bo', 1790)]
        >>> text = chessrate.history(system="glicko2", file="club.csv", format="csv")
    """
    return cast("HistoryAnswer | str", call("history", locals()))


@route
def performance(
    *,
    player: Player | Mapping[str, Any] | None = None,
    games: Iterable[Game | Mapping[str, Any]] | Frame,
    lang: Lang | str | None = None,
    labels: bool | None = None,
    system: SystemId | str | None = None,
    date: dt.date | str | None = None,
    start_date: dt.date | str | None = None,
    end_date: dt.date | str | None = None,
    options: Options | Mapping[str, Any] | None = None,
    explain: bool | None = None,
    method: Literal["fide", "fide-ptp", "linear", "logistic", "exact", "dwz", "ukd", "uscf", "ecf", "icu", "cfc", "chessmetrics", "ingo", "harkness"] | str | None = None,
) -> PerformanceAnswer:
    """A performance rating, or a FIDE title norm check.

    Args:
        player: The player, for the methods and the norm check that need one.
        games: The games.
        lang: The language of notes, steps, errors and reports. Default: `en`.
        labels: True words notes, steps and errors for people who send no request themselves: labels
            stand in place of the names of fields, choices, routes and systems.
        system: The rating system, whose own method is the default.
        date: The day whose rules apply. Default: today in UTC, with a note.
        start_date: The event's first day, in place of `date`. FIDE goes by it.
        end_date: The event's last day, in place of `date`. All but FIDE go by it.
        options: Settings of the chosen system.
        explain: True adds `steps`, the working.
        method: The method. Without it and without `system`: `fide`.

    Raises:
        InputError: Its `errors` name each fault and its place.

    Example:
        >>> import chessrate
        >>> games = [
        ...     {"opponent_rating": 1900, "result": "win"},
        ...     {"opponent_rating": 1700, "result": "draw"},
        ... ]
        >>> chessrate.performance(method="fide", games=games)["performance"]
        1993
    """
    return cast("PerformanceAnswer", call("performance", locals()))


@route
def convert(
    *,
    source: Literal["elo", "fide", "fide-rapid", "fide-blitz", "dwz", "ukd", "uscf", "ecf", "icu", "cfc", "glicko", "glicko2", "lichess", "chesscom", "trueskill", "whr", "chessmetrics", "ingo", "harkness", "ecf-grade"] | str,
    target: Literal["elo", "fide", "fide-rapid", "fide-blitz", "dwz", "ukd", "uscf", "ecf", "icu", "cfc", "glicko", "glicko2", "lichess", "chesscom", "trueskill", "whr", "chessmetrics", "ingo", "harkness", "ecf-grade"] | str,
    rating: float,
    lang: Lang | str | None = None,
    labels: bool | None = None,
    date: dt.date | str | None = None,
    source_date: dt.date | str | None = None,
    explain: bool | None = None,
    system: SystemId | str | None = None,
    options: Options | Mapping[str, Any] | None = None,
) -> ConvertAnswer:
    """A rating on another scale.

    Args:
        source: The scale that the rating is on.
        target: The scale that is wanted.
        rating: The rating.
        lang: The language of notes, steps, errors and reports. Default: `en`.
        labels: True words notes, steps and errors for people who send no request themselves: labels
            stand in place of the names of fields, choices, routes and systems.
        date: The day whose scales apply. Default: today in UTC, with a note.
        source_date: The day that the rating is from. Default: `date`.
        explain: True adds `steps`, the working.
        system: Not read. It is accepted so that one envelope fits all.
        options: Must be empty; no conversion has options.

    Raises:
        InputError: Its `errors` name each fault and its place.

    Example:
        >>> import chessrate
        >>> chessrate.convert(source="ecf-grade", target="ecf", rating=160)["rating"]
        1900
    """
    return cast("ConvertAnswer", call("convert", locals()))
