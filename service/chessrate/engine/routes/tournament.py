"""/tournament: a whole event, and the figures that only a whole event has."""

from collections.abc import Sequence
from math import fsum, sqrt
from typing import cast

from chessrate.core.errors import quote, refuse
from chessrate.core.event import Entry, build_entries
from chessrate.core.fields import Facts
from chessrate.core.lines import GameLine
from chessrate.core.model import Pairing
from chessrate.core.numbers import tidy
from chessrate.core.performance import UNRATED_RATING
from chessrate.core.results import SCORES
from chessrate.core.tiebreaks import TIEBREAKS, tiebreaks
from chessrate.core.words import phrase
from chessrate.core.working import Notice, Working
from chessrate.engine.answers import GameRow, PlayerResult, Summary, TournamentAnswer
from chessrate.engine.context import Context
from chessrate.engine.ids import pass_on, with_ids
from chessrate.engine.request.calculation import Calculation, begin, working_for
from chessrate.engine.request.checks import Checker
from chessrate.engine.routes.stakes import stakes_of
from chessrate.engine.writing.notes import worded_steps
from chessrate.engine.writing.records import identity

NO_SURPRISE = Notice(
    "surprise_undefined",
    "info",
    "Where no counted game had an expected score, there is no measure of how surprising the "
    "result was.",
)
TOO_MANY_UNFINISHED = Notice(
    "stakes_left_out", "info", "There are too many unfinished games to give the stakes of all."
)
# Games that the stakes of one request may rate; a few seconds of work.
_STAKES_BUDGET = 700_000


def tournament(request: Facts, context: Context) -> TournamentAnswer:
    calculation = begin(
        context.system(request["system"]), request, "tournament", context, working_for(request, "")
    )
    players, games = (
        with_ids(request["players"], calculation.checker),
        pairings_of(request["games"]),
    )
    calculation.check_span(game.date for game in games)
    _check_pairings(games, {player.get("id") for player in players}, calculation.checker)
    workings = player_workings(calculation, len(players))
    pass_on(request.get("file_notes", ()), players, workings, calculation.working)
    return rate_event(calculation, players, games, workings, context)


def pairings_of(games: Sequence[Facts]) -> list[Pairing]:
    return [
        Pairing(
            game["white"],
            game.get("black"),
            game["result"],
            game.get("round"),
            game.get("date"),
            game.get("rated"),
        )
        for game in games
    ]


def player_workings(calculation: Calculation, count: int) -> list[Working]:
    return [Working(f"/players/{at}", explain=calculation.working.explain) for at in range(count)]


def _check_pairings(games: Sequence[Pairing], ids: set[str | None], checker: Checker) -> None:
    ids = ids | {None}
    for at, game in enumerate(games):
        if game.white in ids and game.black in ids:
            continue
        for side, player in ("white", game.white), ("black", game.black):
            if player not in ids:
                message = phrase(
                    "No player has the id {player}. Add one to players.", player=quote(player)
                )
                checker.fault(f"/games/{at}/{side}", "unknown_player", message)


def rate_event(
    calculation: Calculation,
    records: Sequence[Facts],
    games: Sequence[Pairing],
    workings: Sequence[Working],
    context: Context,
) -> TournamentAnswer:
    players = [
        calculation.player(record, working)
        for record, working in zip(records, workings, strict=True)
    ]
    calculation.checker.finish()
    entries = build_entries(players, games, workings, calculation.calculator.mirrors)
    for entry in entries:
        if len(entry.games) > (limit := context.limits.player_games):
            message = phrase(
                "A player has {count:,} games, and the limit is {limit:,}. Split the event.",
                count=len(entry.games),
                limit=limit,
            )
            raise refuse(entry.working.pointer, "too_many", message)

    setup = calculation.setup
    outcomes = calculation.calculator.tournament(entries, setup, calculation.working)
    wanted = TIEBREAKS.get(setup.options)
    table = (
        tiebreaks(entries, wanted, UNRATED_RATING.get(setup.options))
        if wanted
        else [{}] * len(entries)
    )
    norms = calculation.calculator.event_norms(entries, setup, calculation.working)
    has_unfinished, budget = (
        any(game.result == "*" for game in games),
        _STAKES_BUDGET * setup.effort,
    )
    played: set[int] = set()
    counted: set[int] = set()
    results: list[PlayerResult] = []
    changes = []
    for (player, own, working), outcome, breaks in zip(entries, outcomes, table, strict=True):
        points, surprise = _tally(outcome.lines, played, counted)
        if surprise is None:
            working.note(NO_SURPRISE)
        result = cast(
            "PlayerResult",
            {**identity(player.facts), **calculation.rated(player, outcome, working), **breaks},
        )
        result["points_played"], result["surprise"] = points, surprise
        if has_unfinished:
            budget -= _add_stakes(result["games"], Entry(player, own, working), calculation, budget)
        if norms is not None:
            result["norms"] = norms[len(results)]
        if working.explain:
            result["steps"] = worded_steps(working, context.language)
        results.append(result)
        changes.append(outcome.figures["change"] or 0)
    summary: Summary = {
        "players": len(results),
        "games_played": len(played),
        "games_counted": len(counted),
        "net_change": tidy(fsum(changes)),
    }
    by_id = [(entry.player.facts["id"], entry.working) for entry in entries]
    if rounds := sorted({game.round for game in games if game.round is not None}):
        summary["rounds"] = rounds
    answer = cast("TournamentAnswer", calculation.heading(by_id))
    answer["summary"], answer["players"] = summary, results
    return answer


def _add_stakes(
    rows: Sequence[GameRow], entry: Entry, calculation: Calculation, budget: float
) -> int:
    """Returns the number of games that it took."""
    player, games, working = entry
    coming = {at: game for at, game in enumerate(games) if game.result == "unfinished"}
    if not coming or not calculation.calculator.has_stakes or player.rating is None:
        return 0
    played = sorted((game for game in games if game.result in SCORES), key=lambda game: game.turn)
    cost = (1 + 3 * len(coming)) * (len(played) + 5)
    if cost > budget:
        working.note(TOO_MANY_UNFINISHED)
        return 0
    for at, stakes in zip(
        coming,
        stakes_of(calculation.calculator, player, played, list(coming.values()), calculation.setup),
        strict=True,
    ):
        if stakes:
            rows[at]["stakes"] = stakes
    return cost


def _tally(
    lines: Sequence[GameLine], played: set[int], counted: set[int]
) -> tuple[float, float | None]:
    """The points and the surprise. Also adds each game's turn to `played` and `counted`."""
    points = surplus = variance = 0.0
    for line in lines:
        if line.game.result not in SCORES:
            continue
        points += line.score
        played.add(line.game.turn)
        if not line.reason:
            counted.add(line.game.turn)
            if line.expected is not None:
                surplus += line.score - line.expected
                variance += line.expected * (1 - line.expected)
    return points, tidy(surplus / sqrt(variance)) if variance else None
