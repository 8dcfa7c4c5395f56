"""/tournament: a whole event, and the figures that only a whole event has."""

from collections.abc import Iterator, Sequence
from itertools import compress
from math import fsum, sqrt
from typing import cast

from chessrate.core.errors import refuse
from chessrate.core.event import Entry
from chessrate.core.fields import Facts
from chessrate.core.figures import iso
from chessrate.core.lines import GameLine
from chessrate.core.numbers import tidy
from chessrate.core.performance import UNRATED_RATING
from chessrate.core.results import CODES, PLAYED, SCORES
from chessrate.core.source import ABSENT, MemberList, Source
from chessrate.core.tiebreaks import TIEBREAKS, tiebreaks
from chessrate.core.time_control import TimeControl
from chessrate.core.words import either, phrase
from chessrate.core.working import Notice
from chessrate.engine.answers import GameRow, PlayerResult, Summary, TournamentAnswer
from chessrate.engine.context import Context
from chessrate.engine.drivers.event import entries_of, outcomes_of
from chessrate.engine.intake.competitions import competitions_of
from chessrate.engine.intake.of_event import take_event
from chessrate.engine.intake.table import Games, Intake
from chessrate.engine.request.calculation import Calculation
from chessrate.engine.request.clocks import by_clock
from chessrate.engine.routes.stakes import NO_STAKES, stakes_of
from chessrate.engine.routes.teams import Teams
from chessrate.engine.writing.event_rows import EventRows
from chessrate.engine.writing.notes import worded_steps
from chessrate.engine.writing.records import identity
from chessrate.systems.base import headline

NO_SURPRISE = Notice(
    "surprise_undefined",
    "info",
    "Where no counted game had an expected score, there is no measure of how surprising the "
    "result was.",
)
NOBODY_RATED = Notice(
    "nobody_rated",
    "warning",
    either(
        phrase(
            "No player has a rating, so nothing could be rated. Add a members list with the "
            "ratings as `list`, or give them in `players`."
        ),
        phrase("No player has a rating, so nothing could be rated. Add a members list."),
    ),
)
TOO_MANY_UNFINISHED = Notice(
    "stakes_left_out", "info", "There are too many unfinished games to give the stakes of all."
)
# Games that the stakes of one request may rate; a few seconds of work.
_STAKES_BUDGET = 700_000


def tournament(
    sources: Sequence[Source], listed: MemberList | None, request: Facts, context: Context
) -> TournamentAnswer:
    intake, calculation, start, end, whole = take_event(sources, listed, request, context)
    with intake.locating():
        answer = _rate(intake, whole, calculation, request, context)
    name = sources[0].name or _label_of(intake)
    summary = answer["summary"]
    if name:
        summary["event"] = name
    system, options = calculation.system, calculation.setup.options
    if system.files.has_pools and (pool := system.pool(options)):
        summary["pool"] = pool.pace
    if found := [one.record["id"] for one in intake.players if one.is_listed]:
        summary["listed"] = found
    if not intake.written.is_json:
        answer["file"] = {
            "format": sources[0].format,
            "name": name,
            "start_date": iso(start) if start else None,
            "end_date": iso(end) if end else None,
        }
        sent = request.get("players", ())
        given = sorted(
            (one.given, one.record["id"]) for one in intake.players if one.given is not None
        )
        if corrected := [id for at, id in given if sent[at].keys() - {"id", "fide_id"}]:
            summary["corrected"] = corrected
    return answer


def _label_of(intake: Intake) -> str | None:
    """The one name that the games give their event, even if it only names a round or a match."""
    used = [intake.conditions[at] for at in set(intake.games.settings)]
    labels = {one.setting.event for one in used} - {None}
    labels = {one.event and one.event.name for one in used} if len(labels) > 1 else labels
    return labels.pop() if len(labels) == 1 else None


def _rate(
    intake: Intake, whole: Games, calculation: Calculation, request: Facts, context: Context
) -> TournamentAnswer:
    pool = calculation.calculator.pool(calculation.setup.options)
    calculation.setup = by_clock(
        calculation.setup, pool, _rated_controls(intake), calculation.working
    )
    entries, setup = entries_of(intake, calculation), calculation.setup
    for entry in entries:
        if len(entry.games) > (limit := context.limits.player_games):
            message = phrase(
                "A player has {count:,} games, and the limit is {limit:,}. Split the event.",
                count=len(entry.games),
                limit=limit,
            )
            raise refuse(entry.working.pointer, "too_many", message)
    outcomes = outcomes_of(intake, entries, calculation, request, context)
    wanted = TIEBREAKS.get(setup.options)
    table = (
        tiebreaks(entries, wanted, UNRATED_RATING.get(setup.options))
        if wanted
        else [{}] * len(entries)
    )
    norms = None
    if title_norms := calculation.calculator.title_norms:
        parts = competitions_of(intake, whole, request, pool)
        norms = title_norms.of_event(entries, parts, setup, calculation.working)
    has_unfinished, budget = CODES["*"] in intake.games.results, _STAKES_BUDGET * setup.effort
    counted: set[int] = set()
    results: list[PlayerResult] = []
    rows, teams = EventRows(intake), Teams(calculation)
    for entry, outcome, breaks in zip(entries, outcomes, table, strict=True):
        player, working = entry.player, entry.working
        rows.arrange(outcome.lines)
        if intake.players[len(results)].is_anonymous:
            # Some systems give any newcomer a starting rating.
            outcome.figures |= headline(None, None, None, [], None)
            outcome.figures.pop("initial_rating", None)
            outcome.after = {}
            working.notes.clear()
        points, surprise = _tally(outcome.lines, counted)
        if surprise is None:
            working.note(NO_SURPRISE)
        result = cast(
            "PlayerResult",
            {**identity(player.facts), **calculation.rated(player, outcome, working), **breaks},
        )
        result["points_played"], result["surprise"] = points, surprise
        rows.label(result["games"], outcome.lines, len(results))
        if has_unfinished:
            budget -= _add_stakes(result["games"], outcome.lines, entry, calculation, budget)
        if norms is not None:
            result["norms"] = norms[len(results)]
        if working.explain:
            result["steps"] = worded_steps(working, context.language, outcome.lines)
        results.append(result)
        teams.add(result, outcome.lines)
    if intake.games and all(
        one["rating_before"] is None and one["rating_after"] is None for one in results
    ):
        calculation.working.note(NOBODY_RATED)
    by_id = [(entry.player.facts["id"], entry.working) for entry in entries]
    answer = cast("TournamentAnswer", calculation.heading(by_id))
    answer["summary"], answer["players"] = _summary(intake.games, results, len(counted)), results
    if found := teams.results():
        answer["teams"] = found
    return answer


def _rated_controls(intake: Intake) -> Iterator[TimeControl | None]:
    games = intake.games
    for at in set(compress(games.settings, map(PLAYED.__gt__, games.results))):
        setting, _, _, left_out = intake.conditions[at]
        if not left_out and setting.rated is not False:
            yield setting.time_control


def _summary(games: Games, results: Sequence[PlayerResult], counted: int) -> Summary:
    summary: Summary = {
        "players": len(results),
        "games_played": sum(map(games.results.count, range(PLAYED))),
        "games_counted": counted,
        "net_change": tidy(fsum(one["change"] or 0 for one in results)),
    }
    seen = {pair for pair in zip(games.rounds, games.results, strict=True) if pair[0] != ABSENT}
    unfinished, bye = CODES["*"], CODES["bye"]
    decided = {number for number, result in seen if result not in (unfinished, bye)}
    if seen:
        summary["rounds"] = sorted(decided)
    if paired := {number for number, result in seen if result == unfinished}:
        summary["open_rounds"] = sorted(paired)
    return summary


def _add_stakes(
    rows: Sequence[GameRow],
    lines: Sequence[GameLine],
    entry: Entry,
    calculation: Calculation,
    budget: float,
) -> int:
    """Returns the number of games that it took."""
    player, games, working = entry
    coming = {at: line.game for at, line in enumerate(lines) if line.game.result == "unfinished"}
    if not coming:
        return 0
    if not calculation.calculator.has_stakes or player.rating is None:
        (working if calculation.calculator.has_stakes else calculation.working).note(NO_STAKES)
        return 0
    played = [game for game in games if game.result in SCORES]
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
        else:
            working.note(NO_STAKES)
    return cost


def _tally(lines: Sequence[GameLine], counted: set[int]) -> tuple[float, float | None]:
    """The points and the surprise. Also adds each counted game's turn to `counted`."""
    points = surplus = variance = 0.0
    for line in lines:
        if line.game.result not in SCORES:
            continue
        points += line.score
        if not line.reason:
            counted.add(line.game.turn)
            if line.expected is not None:
                surplus += line.score - line.expected
                variance += line.expected * (1 - line.expected)
    return points, tidy(surplus / sqrt(variance)) if variance else None
