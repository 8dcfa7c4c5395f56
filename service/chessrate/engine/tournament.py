"""/tournament: a whole event, and the figures that only a whole event has."""

from collections.abc import Sequence
from math import fsum, sqrt

from chessrate.core.errors import quote, refuse
from chessrate.core.event import TURN, Entry, build_entries
from chessrate.core.fields import Facts
from chessrate.core.model import SCORES, Figures, Pairing, make
from chessrate.core.numbers import tidy
from chessrate.core.performance import UNRATED_RATING
from chessrate.core.tiebreaks import TIEBREAKS, tiebreaks
from chessrate.core.working import Notice, Working
from chessrate.engine.checks import Checker
from chessrate.engine.context import Context
from chessrate.engine.job import Job, begin, log_for

NO_SURPRISE = Notice(
    "surprise_undefined", "info", "surprise is null where no counted game had an uncertain result."
)


def tournament(request: Facts, context: Context) -> Figures:
    job = begin(
        context.system(request["system"]), request, "tournament", context, log_for(request, "")
    )
    players = request["players"]
    games = [
        make(
            Pairing,
            (
                game["white"],
                game.get("black"),
                game["result"],
                game.get("round"),
                game.get("date"),
                game.get("rated"),
                True,
            ),
        )
        for game in request["games"]
    ]
    job.check_span(game.date for game in games)
    check_ids(players, job.checker)
    _check_pairings(games, {player.get("id") for player in players}, job.checker)
    return rate_event(job, players, games, player_logs(job, len(players)), context)


def player_logs(job: Job, count: int) -> list[Working]:
    return [Working(job.log.explain, f"/players/{at}") for at in range(count)]


def check_ids(players: Sequence[Facts], checker: Checker) -> None:
    seen = set()
    for at, player in enumerate(players):
        if "id" not in player:
            checker.fault(f"/players/{at}/id", "required", "Every player of an event needs an id.")
        elif player["id"] in seen:
            message = f"The id {quote(player['id'])} is used twice. Give each player their own."
            checker.fault(f"/players/{at}/id", "duplicate_id", message)
        seen.add(player.get("id"))


def _check_pairings(games: Sequence[Pairing], ids: set[str | None], checker: Checker) -> None:
    ids = ids | {None}
    for at, game in enumerate(games):
        if game.white in ids and game.black in ids:
            continue
        for side, player in ("white", game.white), ("black", game.black):
            if player not in ids:
                message = f"No player has the id {quote(player)}. Add one to players."
                checker.fault(f"/games/{at}/{side}", "unknown_player", message)


def rate_event(
    job: Job,
    records: Sequence[Facts],
    games: Sequence[Pairing],
    logs: Sequence[Working],
    context: Context,
    heading: Facts | None = None,
) -> Figures:
    players = [job.player(record, log) for record, log in zip(records, logs, strict=True)]
    job.checker.finish()
    entries = build_entries(players, games, logs, job.calculator.mirrors)
    for entry in entries:
        if len(entry.games) > context.player_games:
            message = (
                f"A player has {len(entry.games):,} games; the limit is {context.player_games:,}."
            )
            raise refuse(entry.log.pointer, "too_many", f"{message} Split the event.")

    outcomes = job.calculator.tournament(entries, job.terms, job.log)
    options = job.terms.options
    if wanted := TIEBREAKS.get(options):
        outcomes = list(outcomes)
        table = tiebreaks(entries, wanted, UNRATED_RATING.get(options))
        for outcome, figures in zip(outcomes, table, strict=True):
            outcome.figures.update(figures)

    played: set[int] = set()
    counted: set[int] = set()
    results = []
    for entry, outcome in zip(entries, outcomes, strict=True):
        player, _, log = entry
        result = {"id": player.facts["id"], "name": player.facts.get("name")}
        outcome.figures.update(_event_figures(entry, outcome.rows, played, counted))
        result |= job.report(player, outcome, log)
        if log.explain:
            result["steps"] = log.steps
        results.append(result)
    summary = {
        "players": len(results),
        "games_played": len(played),
        "games_counted": len(counted),
        "net_change": tidy(fsum(result["change"] or 0 for result in results)),
    }
    by_id = [(entry.player.facts["id"], entry.log) for entry in entries]
    return job.answer({**(heading or {}), "summary": summary, "players": results}, by_id)


def _event_figures(
    entry: Entry, rows: Sequence[Figures], played: set[int], counted: set[int]
) -> Figures:
    """Also adds the player's games to `played` and `counted`, where each game stands once."""
    points = surplus = variance = 0.0
    for (result, _, facts), row in zip(entry.games, rows, strict=True):
        score = SCORES.get(result)
        if score is None:
            continue
        points += score
        turn = facts[TURN]
        played.add(turn)
        if row["counted"]:
            counted.add(turn)
            if (expected := row.get("expected_score")) is not None:
                surplus += score - expected
                variance += expected * (1 - expected)
    if not variance:
        entry.log.note(NO_SURPRISE)
    surprise = tidy(surplus / sqrt(variance)) if variance else None
    return {"points_played": points, "surprise": surprise}
