"""The answers of the calculating routes. The library returns them; the contract follows them."""

from typing import Annotated, Any, NewType, NotRequired, TypedDict

from chessrate.core.figures import (
    ExpectedFigures,
    FaultEntry,
    Figures,
    IsoDate,
    Measure,
    Norm,
    NormCheck,
    Odds,
    PerformanceFigures,
    PeriodPoint,
    Stakes,
    Tiebreaks,
)

PlayerRecord = NewType("PlayerRecord", dict[str, Any])


class Rules(TypedDict):
    """The rules that an answer follows."""

    edition: Annotated[str, "The edition, mostly named by its first day."]
    standing: Annotated[
        str,
        "`verified` (reproduces numbers that the owner published), `specified` (follows a stated "
        "definition) or `estimate` (unconfirmed, or not applicable in full here).",
    ]


class Note(TypedDict):
    """An assumption, warning or piece of information."""

    code: Annotated[str, "A stable code."]
    level: Annotated[str, "`assumption`, `warning` or `info`."]
    message: Annotated[str, "The note, in the language of `lang`."]
    params: Annotated[dict[str, Any], "The values in the message."]
    players: NotRequired[
        Annotated[list[str], "The ids that the note touches, unless it is general."]
    ]


class Step(TypedDict):
    """One line of the working."""

    code: Annotated[str, "A stable code."]
    value: Annotated[float | None, "The step's result."]
    text: Annotated[str, "The sum, in the language of `lang`."]
    params: Annotated[dict[str, Any], "The other values in the text."]
    game: NotRequired[Annotated[int, "For a step about one game: its index among the rows."]]


class GameRow(TypedDict):
    """One game that was sent."""

    opponent_id: NotRequired[Annotated[str | None, "On /tournament, or if sent. Null for a bye."]]
    round: NotRequired[Annotated[int | None, "On /tournament, or if sent."]]
    color: NotRequired[Annotated[str | None, "`white` or `black`. On /tournament, or if sent."]]
    date: NotRequired[Annotated[IsoDate, "The game's day, if known."]]
    id: NotRequired[Annotated[str, "The game's id, if sent."]]
    board: NotRequired[Annotated[int, "The board, if known."]]
    section: NotRequired[Annotated[str, "The section, if known."]]
    team: NotRequired[Annotated[str, "The team played for, if it is not the player's own."]]
    bye: NotRequired[Annotated[str, "For a bye: `pairing` or `requested`, if known."]]
    opponent_rating: NotRequired[
        Annotated[float | None, "As sent; null for unrated. Absent for a bye."]
    ]
    opponent_rating_used: NotRequired[
        Annotated[float | None, "The rating that the opponent counted at, where it differs."]
    ]
    result: Annotated[
        str, "`win`, `draw`, `loss`, `forfeit_win`, `forfeit_loss`, `bye` or `unfinished`."
    ]
    counted: Annotated[bool, "Whether the game entered the calculation."]
    reason: NotRequired[
        Annotated[
            str,
            "Why it did not count: `bye`, `forfeit`, `unfinished`, `not_rated`, "
            "`other_time_control`, `variant`, `anonymous_opponent`, "
            "`unrated_opponent`, `unrated_player`, `rating_gap`, `failed_first_event`, "
            "`first_rating_pending`, `too_old`, `no_federation` or `discarded`.",
        ]
    ]
    reason_text: NotRequired[
        Annotated[str, "The reason in a few words, in the language of `lang`."]
    ]
    expected_score: NotRequired[
        Annotated[float | None, "The game's expected score, where the system has one."]
    ]
    change: NotRequired[
        Annotated[
            float | None, "The game's share of the change, where the system is a sum over games."
        ]
    ]
    k: NotRequired[
        Annotated[float | None, "The K of this game, where it can differ from the player's."]
    ]
    stakes: NotRequired[
        Annotated[
            Stakes,
            "For an unfinished game of an event: what each result adds to the player's change, "
            "with the opponents at their ratings before the event.",
        ]
    ]
    player_rating: NotRequired[
        Annotated[float, "In an event rated month by month: the own rating for this game."]
    ]
    opponent_title: NotRequired[Annotated[str, "In an event, if known."]]
    weight: NotRequired[
        Annotated[float | None, "Under chessmetrics: the game's weight for its age."]
    ]


class Noted(TypedDict):
    date: Annotated[IsoDate, "The day whose rules were used."]
    rules: Annotated[Rules, "The edition used and how well it is confirmed."]
    steps: NotRequired[Annotated[list[Step], "With `explain`: the working."]]
    notes: Annotated[
        list[Note], "Every assumption that could have changed a number, and every warning."
    ]
    ignored_fields: Annotated[
        list[str], "The fields that were sent and that this system does not read here."
    ]


class Calculated(Noted):
    system: Annotated[str, "The system's id."]


class Rated(Figures, Measure):
    games: Annotated[list[GameRow], "One row for each game, in the order sent."]
    player_after: Annotated[PlayerRecord, "The record to send as `player` next time."]


class UpdateAnswer(Calculated, Rated):
    """One player's new rating."""


class ExpectedAnswer(Calculated, ExpectedFigures):
    """The odds of one pairing."""

    odds: Annotated[Odds | None, "Null where the expected score is."]

    stakes: NotRequired[
        Annotated[Stakes, "For a rated player, in systems that rate a single game."]
    ]


class Target(TypedDict, total=False):
    """What the player wants to reach."""

    rating: Annotated[float | None, "A rating; null for a first rating of any size."]
    performance: Annotated[float, "A performance."]
    norm: Annotated[str, "A title norm."]


class ScoreRow(TypedDict):
    """One score from the remaining games."""

    points: Annotated[float, "The score."]
    rating_after: Annotated[float | None, "The new rating, in the weakest way to make that score."]
    rating_after_best: Annotated[float | None, "The same, in the strongest way."]
    performance: Annotated[float | None, "Over the played and the remaining games."]
    probability: Annotated[float | None, "The estimated chance of exactly this score."]
    reaches_target: Annotated[bool, "Whether every way to make it reaches the target."]


class RemainingRow(TypedDict):
    """One remaining game."""

    opponent_id: NotRequired[Annotated[str, "If sent."]]
    round: NotRequired[Annotated[int, "If sent."]]
    unpaired: NotRequired[Annotated[bool, "True for one of the `unpaired_rounds`."]]
    opponent_rating: Annotated[float | None, "As sent or assumed; null for unrated."]
    expected_score: Annotated[float | None, "As /expected gives it."]
    odds: Annotated[Odds | None, "Null where the expected score is."]
    stakes: Annotated[Stakes | None, "What each result adds to the total of the games played."]


class OutlookAnswer(Calculated):
    """What each score in the remaining games would bring."""

    target: Annotated[Target, "The target that was sent, or else the present rating."]
    points_needed: Annotated[float | None, "The lowest score that is sure to reach it."]
    target_probability: Annotated[float | None, "The estimated chance of reaching it."]
    lacking: NotRequired[
        Annotated[
            list[NormCheck],
            "For a norm: the conditions that the known opponents do not meet. If it is out of "
            "reach: those that fail even with every game won.",
        ]
    ]
    scores: Annotated[list[ScoreRow], "A row for each score, from 0 upwards."]
    remaining: Annotated[
        list[RemainingRow], "A row for each remaining game, then each unpaired one."
    ]


class PerformanceAnswer(Noted, PerformanceFigures):
    """A performance rating."""

    system: Annotated[str | None, "The system's id; null if only a general method was named."]
    games: Annotated[list[GameRow], "One row for each game, in the order sent."]


class Identity(TypedDict):
    id: Annotated[str, "The player's id."]
    name: Annotated[str | None, "The player's name, if known."]
    fide_id: NotRequired[Annotated[str, "The player's FIDE id, if known."]]
    title: NotRequired[Annotated[str, "The player's title, if known."]]
    federation: NotRequired[Annotated[str, "The player's federation, if known."]]
    club: NotRequired[Annotated[str, "The player's club, if known."]]
    team: NotRequired[Annotated[str, "The player's team, if known."]]
    section: NotRequired[Annotated[str, "The player's section, if known."]]


class PlayerResult(Identity, Rated, Tiebreaks):
    """One player of an event."""

    points_played: Annotated[float, "The points from all played games, counted or not."]
    surprise: Annotated[
        float | None,
        "Score minus expectation, in standard deviations. A hint of misrating; proof of nothing.",
    ]
    norms: NotRequired[Annotated[list[Norm], "With `options.norms`: the norms made or open."]]
    steps: NotRequired[Annotated[list[Step], "With `explain`: this player's working."]]


class Summary(TypedDict):
    """An event's totals."""

    players: Annotated[int, "The number of players."]
    games_played: Annotated[int, "The played games, each once, counted or not."]
    games_counted: Annotated[int, "The games that counted for at least one side."]
    net_change: Annotated[float, "The sum of the players' changes. In ingo, below 0 is a gain."]
    event: NotRequired[Annotated[str, "The event's name, if the file gives it."]]
    rounds: NotRequired[Annotated[list[int], "The rounds with a result, where games have one."]]
    open_rounds: NotRequired[Annotated[list[int], "The rounds with an unfinished game."]]
    corrected: NotRequired[
        Annotated[list[str], "The ids of the players whose facts the caller changed beside a file."]
    ]
    pool: NotRequired[
        Annotated[str, "Of a federation with several: standard, rapid or blitz, perhaps online."]
    ]
    listed: NotRequired[
        Annotated[list[str], "The ids of the players who were found on the rating list."]
    ]


class FileFacts(TypedDict):
    """What an uploaded file says of itself."""

    format: Annotated[
        str,
        "`trf`, `pgn`, `csv`, `text`, `html`, `xlsx`, `xls` or `ods`; or a program's "
        "own: `swt`, `dbf`, `ecf`, `coronate` or `sjson`.",
    ]
    name: Annotated[str | None, "The event's name."]
    start_date: Annotated[IsoDate | None, "The event's first day."]
    end_date: Annotated[IsoDate | None, "The event's last day."]


class TeamResult(TypedDict):
    """One team of an event."""

    name: Annotated[str, "The team's name."]
    players: Annotated[list[str], "Its players' ids."]
    games_counted: Annotated[int, "The sum of its players'."]
    score: Annotated[float, "The sum of its players'."]
    expected_score: Annotated[float | None, "The sum of its players'; null if none has one."]
    average_rating: Annotated[float | None, "The mean rating of its rated players who were paired."]
    performance: Annotated[
        float | None, "Over all their counted games: by FIDE's table under FIDE, else `exact`."
    ]


class TournamentAnswer(Calculated):
    """Every player's new rating."""

    file: NotRequired[Annotated[FileFacts, "For an uploaded file: what it says of itself."]]
    summary: Annotated[Summary, "The event's totals."]
    players: Annotated[list[PlayerResult], "The players, in the order of the request or file."]
    teams: NotRequired[Annotated[list[TeamResult], "The teams, if any player has one."]]


class ListedPlayer(Identity):
    """One player of a rating list."""

    rank: Annotated[int | None, "The place by rating; equal ratings share one. Null if unranked."]
    rank_before: Annotated[int | None, "The place at the start of `since`; null if there was none."]
    rating: Annotated[float | None, "The rating on `date`."]
    change: Annotated[float | None, "What games have changed since the start of `since`."]
    peak: Annotated[float | None, "The strongest rating so far, a given start included."]
    rd: NotRequired[Annotated[float | None, "The deviation on `date`, where the system has one."]]
    volatility: NotRequired[Annotated[float | None, "Under glicko2 and lichess."]]
    index: NotRequired[Annotated[int | None, "Under dwz."]]
    played: Annotated[int, "The played games, with those of a list that is carried on."]
    wins: Annotated[int, "The wins among them."]
    draws: Annotated[int, "The draws."]
    losses: Annotated[int, "The losses."]
    last_played: Annotated[IsoDate | None, "The day of the last game, if known."]
    provisional: Annotated[bool, "The rating rests on few games, or has a wide deviation."]
    idle: Annotated[bool, "No game in the year before `date`."]
    history: NotRequired[Annotated[list[PeriodPoint], "A point for each period with games."]]
    player_after: Annotated[PlayerRecord, "The record to send in `players` with later games."]


class HistorySummary(TypedDict):
    """A history's totals."""

    players: Annotated[int, "The number of players."]
    games_played: Annotated[int, "The played games up to `date`, counted or not."]
    periods: Annotated[int, "The periods that had rated games."]
    net_change: Annotated[float, "The sum of all changes by games."]


class Prediction(TypedDict):
    """How well the system foretold games that it had not yet seen. Lower is better."""

    games: Annotated[int, "The games for which it had an expected score."]
    log_loss: Annotated[
        float | None, "The mean of -(s ln E + (1 - s) ln(1 - E)), with E held within 0.01 and 0.99."
    ]
    brier: Annotated[float | None, "The mean of (s - E)^2."]


class RatedGame(TypedDict):
    """One game of a history."""

    date: Annotated[IsoDate | None, "Its day; null if undated."]
    white: Annotated[str, "White's id."]
    black: Annotated[str, "Black's id."]
    result: Annotated[str, "From White's side, as in `1-0`."]
    white_rating: Annotated[float | None, "White's rating before it; null for unrated."]
    black_rating: Annotated[float | None, "The same for Black."]
    expected_score: Annotated[float | None, "White's."]
    white_change: NotRequired[Annotated[float, "Where a game has a change of its own."]]
    black_change: NotRequired[Annotated[float, "The same for Black."]]


class Comparison(Prediction):
    """How well one system foretold the games that all of them predicted."""

    system: Annotated[str, "The system's id."]
    best_k: NotRequired[Annotated[float | None, "Under elo: the best K; null on too few games."]]


class HistoryAnswer(Calculated):
    """A rating list from all the games so far."""

    period: Annotated[str, "`game`, `day`, `week`, `month` or `event`."]
    settings: Annotated[
        dict[str, Any],
        "What the CSV keeps for carrying on: `period`, and any `options`, `time_control` and "
        "recent `events`.",
    ]
    summary: Annotated[HistorySummary, "The totals."]
    prediction: Annotated[Prediction | None, "Null for a system that fits with hindsight."]
    players: Annotated[list[ListedPlayer], "In rank order, the unranked last."]
    title: NotRequired[Annotated[str, "The heading of the reports, if one was sent."]]
    rule: Annotated[str, "The rule in a few words, such as Elo, K 32."]
    since: Annotated[IsoDate | None, "The day from which changes count; null if undated."]
    games: NotRequired[Annotated[list[RatedGame], "With `with_games`: the games rated, in order."]]
    comparison: NotRequired[Annotated[list[Comparison], "With `compare`: the best first."]]


class ConvertAnswer(Noted):
    """A rating on another scale."""

    source: Annotated[str, "The scale that the rating was on."]
    target: Annotated[str, "The scale that it is on now."]
    source_date: Annotated[IsoDate, "The day that the rating is from."]
    rating: Annotated[float, "The converted rating, rounded."]
    rating_exact: Annotated[float, "The same before rounding."]


class Problem(TypedDict):
    """An error, as RFC 9457 lays it out."""

    type: Annotated[str, "A URI that names the kind of problem."]
    title: Annotated[str, "The status as words."]
    status: Annotated[int, "The HTTP status."]
    detail: Annotated[str, "The first fault, with its place."]
    code: Annotated[str, "A stable code for the kind of problem."]
    errors: Annotated[list[FaultEntry], "The faults, 50 at most."]
