"""The answers of the calculating routes."""

from marshmallow import fields

from chessrate.api.contract.parts import Answer, count, day, figure, flag, many, one, text, texts
from chessrate.api.requests import Player


class Rules(Answer):
    """The rules that an answer follows."""

    edition = text("The edition, mostly named by its first day.")
    standing = text(
        "`verified` (reproduces numbers that the owner published), `specified` (follows a stated "
        "definition) or `estimate` (unconfirmed, or not applicable in full on this route)."
    )


class Note(Answer):
    """An assumption, warning or piece of information."""

    code = text("A stable code.")
    level = text("`assumption`, `warning` or `info`.")
    message = text("The note in English.")
    params = fields.Dict(required=True, metadata={"description": "The values in the message."})
    players = texts("On /tournament, the ids that the note touches, unless it is general.", False)


class Step(Answer):
    """One line of the working."""

    code = text("A stable code.")
    value = figure("The step's result.", True)
    text = text("The sum, in English.")


class GameRow(Answer):
    """One game that was sent."""

    opponent_id = text("On /tournament, or if sent. Null for a bye.", False, True)
    round = count("On /tournament, or if sent.", null=True)
    color = text("`white` or `black`. On /tournament, or if sent.", False, True)
    date = day("The game's day, if known.", False)
    opponent_rating = figure("As sent; null for unrated. Absent for a bye.")
    opponent_rating_used = figure("The rating that the opponent counted at, where it differs.")
    result = text("`win`, `draw`, `loss`, `forfeit_win`, `forfeit_loss`, `bye` or `unfinished`.")
    counted = flag("Whether the game entered the calculation.", True)
    reason = text(
        "Why it did not count: `bye`, `forfeit`, `unfinished`, `not_rated`, `unrated_opponent`, "
        "`unrated_player`, `rating_gap`, `failed_first_event`, `first_rating_pending` or "
        "`too_old`.",
        False,
    )
    expected_score = figure("The game's expected score, where the system has one.")
    change = figure("The game's share of the change, where the system is a sum over games.")
    k = figure("elo, game after game: the K of this game.")
    weight = figure("chessmetrics: the game's weight for its age.")


class HistoryPoint(Answer):
    """A player's fitted rating on one day."""

    date = day("The day.")
    rating = figure("The rating.", True, False)
    rd = figure("Its deviation.", True, False)


class Noted(Answer):
    rules = one(Rules, "The edition used and how well it is confirmed.")
    date = day("The day whose rules were used.")
    steps = many(Step, "With `explain`: the working.", False)
    notes = many(Note, "Every assumption that could have changed a number, and every warning.")
    ignored_fields = texts("The fields that were sent and that this system does not read here.")


class Calculated(Noted):
    system = text("The system's id.")


class Measured(Answer):
    performance = figure("The performance rating; null, with a note, where undefined.", True)
    performance_method = text("The method behind it. Null for trueskill.", null=True)
    score = figure("The points from the counted games.", True, False)
    games_counted = count("The games that counted; for a first rating, stored ones too.", True)
    raw_performance = figure("chessmetrics: the performance before padding.")
    eligible = flag("chessmetrics: whether the games suffice for a listing.")
    games = many(GameRow, "One row for each game, in the order sent.")


class Rated(Measured):
    rating_before = figure("The rating that the player came with; null for unrated.", True)
    rating_after = figure("The new rating as it would be published; null if there is none.", True)
    change = figure("The published change.", True)
    change_exact = figure("The change before rounding, floors and limits.", True)
    expected_score = figure("The sum of the counted games' expected scores.", True)
    player_after = one(Player, "The record to send as `player` next time.")
    k = figure("The K used, in systems that have one.")
    initial_rating = figure("For an unrated player: the value that they started from.")
    rating_after_exact = figure("uscf, lichess, chesscom: the new rating with its decimals.")
    development_coefficient = figure("dwz, classic edition: the coefficient E.")
    index_after = count("dwz: the new index.", null=True)
    unrated_change = figure("ukd: the part of the change from unrated opponents.")
    first_rating_estimate = figure("ukd, for a newcomer: a rough guess at the first rating.")
    formula = text("uscf: `standard` or `special`.", False)
    effective_games = figure("uscf: the weight of the old rating, in games.")
    bonus = figure("uscf: the bonus points.")
    games_played_after = count("uscf: the rated games, these included.", null=True)
    initial_games = count("uscf, for an unrated player: the games credited at the start.")
    rd_after = figure("The new deviation, in systems that have one.")
    volatility_after = figure("glicko2, lichess: the new volatility.")
    provisional = flag("lichess: whether the rating is shown with a question mark.")
    conservative_rating = figure("trueskill: the mean minus three deviations.")
    rating_first = figure("whr: the fitted rating on the first day of play.")
    history = many(HistoryPoint, "whr: the player's curve.", False)
    weighted_games = figure("chessmetrics: the sum of the games' weights.")


class UpdateAnswer(Calculated, Rated):
    """One player's new rating."""


class Stakes(Answer):
    """The unrounded change that each result of this one game would bring."""

    win = figure("For a win.", True, False)
    draw = figure("For a draw. Absent only if trueskill's draw_probability is 0.", null=False)
    loss = figure("For a loss.", True, False)


class ExpectedAnswer(Calculated):
    """The odds of one pairing."""

    expected_score = figure("From 0 to 1; null, with a note, if a side is unrated.", True)
    stakes = one(Stakes, "For a rated player, in systems that rate a single game.", False)
    win_probability = figure("trueskill: the chance of a win.")
    draw_probability = figure("trueskill: the chance of a draw.")
    loss_probability = figure("trueskill: the chance of a loss.")
    quality = figure("trueskill: how even the match is, from 0 to 1.")


class NormCheck(Answer):
    """One condition of a title norm."""

    code = text("The condition. One that ends in `_at_most` is an upper limit.")
    required = figure("The limit.", True, False)
    actual = figure("The player's figure.", True)
    met = flag("Whether the condition holds.", True)


class PerformanceAnswer(Noted, Measured):
    """A performance rating."""

    system = text("The system's id; null if only a general method was named.", null=True)
    average_opponent = figure("The opponents' rounded average.", True)
    norm_achieved = flag("With `options.norm`: whether every condition holds.")
    norm_checks = many(NormCheck, "With `options.norm`: the conditions.", False)


class PlayerResult(Rated):
    """One player of an event."""

    id = text("The player's id.")
    name = text("The player's name, if known.", null=True)
    points_played = figure("The points from all played games, counted or not.", True, False)
    surprise = figure(
        "Score minus expectation, in standard deviations. A hint of misrating; proof of nothing.",
        True,
    )
    steps = many(Step, "With `explain`: this player's working.", False)
    aro = figure("Tie-break, if asked for: the opponents' average rating.")
    aro_cut1 = figure("Tie-break, if asked for: the same without the lowest opponent.")
    tpr = figure("Tie-break, if asked for: the tournament performance rating.")
    ptp = figure("Tie-break, if asked for: the perfect tournament performance.")
    apro = figure("Tie-break, if asked for: the opponents' average `tpr`.")
    appo = figure("Tie-break, if asked for: the opponents' average `ptp`.")


class Summary(Answer):
    """An event's totals."""

    players = count("The number of players.", True)
    games_played = count("The played games, each once, counted or not.", True)
    games_counted = count("The games that counted for at least one side.", True)
    net_change = figure("The sum of the players' changes. In ingo, below 0 is a gain.", True, False)


class FileFacts(Answer):
    """What an uploaded file says of itself."""

    format = text("`trf`, `pgn` or `csv`.")
    name = text("The event's name.", null=True)
    start_date = day("The event's first day.", null=True)
    end_date = day("The event's last day.", null=True)


class TournamentAnswer(Calculated):
    """Every player's new rating."""

    file = one(FileFacts, "For an uploaded file: what it says of itself.", False)
    summary = one(Summary, "The event's totals.")
    players = many(PlayerResult, "The players, in the order of the request or file.")


class ConvertAnswer(Noted):
    """A rating on another scale."""

    source = text("The scale that the rating was on.")
    target = text("The scale that it is on now.")
    source_date = day("The day that the rating is from.")
    rating = figure("The converted rating, rounded.", True, False)
    rating_exact = figure("The same before rounding.", True, False)


class Fault(Answer):
    """One thing to mend."""

    pointer = text("A JSON pointer into the request; `/file` for a file, empty for the whole.")
    code = text("A stable code.")
    message = text("What is wrong, and what is allowed.")
    line = count("For a file: the line.")


class Problem(Answer):
    """An error, as RFC 9457 lays it out."""

    type = text("A URI that names the kind of problem.")
    title = text("The status as words.")
    status = count("The HTTP status.", True)
    detail = text("The first fault, with its place.")
    code = text("A stable code for the kind of problem.")
    errors = many(Fault, "The faults, 50 at most.")


def _outcomes(route: str, answer: type[Answer]) -> fields.Field[object]:
    members = {
        "__doc__": f"The outcome of one request to /{route}: a result or an error.",
        "result": one(answer, "The answer, unless the item failed.", False),
        "error": one(Problem, "Why the item failed. Pointers start at the item.", False),
    }
    outcome = type(f"{route.title()}Outcome", (Answer,), members)
    return many(outcome, f"If `{route}` was sent: its outcomes, in order.", False)


class BatchAnswer(Answer):
    """The outcomes of a batch."""

    expected = _outcomes("expected", ExpectedAnswer)
    update = _outcomes("update", UpdateAnswer)
    tournament = _outcomes("tournament", TournamentAnswer)
    performance = _outcomes("performance", PerformanceAnswer)
