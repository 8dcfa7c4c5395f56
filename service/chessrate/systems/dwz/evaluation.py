"""The federation's evaluation, of one player or of a whole event."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from chessrate.core import notices
from chessrate.core.event import Entry, opponent_of
from chessrate.core.fields import Facts
from chessrate.core.model import SCORES, Figures, Game, Player, Terms
from chessrate.core.plays import Play, exclude_all, has_unrated_opponent, is_rateable, sift
from chessrate.core.working import Notice, Working
from chessrate.systems.base import Outcome, headline
from chessrate.systems.dwz import newcomers, rated
from chessrate.systems.dwz.editions import REFORM, parameters_on
from chessrate.systems.dwz.inputs import EARLIER_GAMES, INDEX, OPPONENT_PERFORMANCE, start_of
from chessrate.systems.dwz.iteration import event_performance
from chessrate.systems.dwz.newcomers import Newcomer

SPECIAL_MARGIN = 300

UNRATED_DROPPED = Notice(
    "dwz_unrated_opponent",
    "warning",
    "A game against an unrated opponent was left out. It counts if that opponent earns a first "
    "DWZ in the event, which only /tournament can tell.",
)
SPECIAL = Notice(
    "dwz_special_rating",
    "info",
    "An opponent who performed over 300 above their DWZ counted at that performance.",
)
PENDING = Notice(
    "first_rating_pending",
    "info",
    "A first DWZ needs 5 games against rated opponents and half a point; before June 2026 also "
    "less than a perfect score. player_after keeps the games so far.",
)
NO_STORED_GAMES = Notice(
    "assumed_no_earlier_games",
    "assumption",
    "No earlier_games were sent for an unrated player, so none were counted.",
)


class Stored(NamedTuple):
    sent: list[Facts]
    plays: list[Play]


def evaluate_player(player: Player, games: Sequence[Game], terms: Terms, log: Working) -> Outcome:
    reformed = terms.date >= REFORM
    start = start_of(player, terms, log)
    rows, plays = sift(games)
    if has_unrated_opponent(rows):
        log.note(UNRATED_DROPPED)
    claimed = [OPPONENT_PERFORMANCE.get(play.game.facts) for play in plays]
    if start:
        special = _with_specials(plays, claimed, log)
        figures, after = rated.rate(player, start, special, terms, log)
        return Outcome(figures | _performance(event_performance(plays, reformed, log)), rows, after)
    stored = Stored(*newcomers.stored_games(player, terms.date, log))
    used = plays if reformed else _with_specials(plays, claimed, log)
    alone = {0: Newcomer([(play.score, int(play.rating)) for play in (*stored.plays, *used)], [])}
    starts, _ = newcomers.stages(alone, reformed)
    values = newcomers.iterate(alone, starts, reformed, terms)
    if values is None:
        log.note(notices.NOT_CONVERGED, figure="the first rating")
    value = (values or {}).get(0)
    return _newcomer(player, rows, used if starts else plays, stored, value, terms, log)


def evaluate_event(entries: Sequence[Entry], terms: Terms) -> list[Outcome]:
    reformed, parameters = terms.date >= REFORM, parameters_on(terms.date)
    starts = [start_of(entry.player, terms, entry.log) for entry in entries]
    ratings = {at: start.rating for at, start in enumerate(starts) if start}
    stored = {
        at: Stored(*newcomers.stored_games(entry.player, terms.date, entry.log))
        for at, entry in enumerate(entries)
        if at not in ratings
    }

    def with_first_ratings(values: Mapping[int, int]) -> dict[int, int]:
        firsts = {at: newcomers.first_rating(value, parameters)[0] for at, value in values.items()}
        return ratings | firsts

    def sifted(at: int, table: Mapping[int, int]) -> tuple[list[Figures], list[Play]]:
        return sift(entries[at].games, lambda game: table.get(opponent_of(game)))

    first_stage, values = _first_values(entries, ratings, stored, terms)
    table = with_first_ratings(values)
    sheets = {at: sifted(at, table) for at in ratings}
    performances = {
        at: event_performance(plays, reformed, entries[at].log) for at, (_, plays) in sheets.items()
    }
    specials = {at: rh for at, rh in performances.items() if rh and _is_special(rh, ratings[at])}
    if specials and values and not reformed:
        _, values = _first_values(entries, ratings | specials, stored, terms)
        table = with_first_ratings(values)
        sheets = {at: sifted(at, table) for at in ratings}

    storable = {at: table[at] for at in table if at in ratings or at in first_stage}
    outcomes = []
    for at, (player, _, log) in enumerate(entries):
        start = starts[at]
        rows, plays = sheets[at] if start else sifted(at, table if at in values else storable)
        if start or (at in values and not reformed):
            claimed = [specials.get(opponent_of(play.game)) for play in plays]
            plays = _with_specials(plays, claimed, log)
        if start:
            figures, after = rated.rate(player, start, plays, terms, log)
            outcomes.append(Outcome(figures | _performance(performances[at]), rows, after))
        else:
            outcomes.append(_newcomer(player, rows, plays, stored[at], values.get(at), terms, log))
    return outcomes


def _first_values(
    entries: Sequence[Entry], ratings: Mapping[int, int], stored: Mapping[int, Stored], terms: Terms
) -> tuple[set[int], dict[int, int]]:
    """The first-stage players, and every qualified newcomer's Ri."""
    reformed = terms.date >= REFORM
    pool = {}
    for at, own in stored.items():
        met = [
            (SCORES[game.result], opponent_of(game))
            for game in entries[at].games
            if is_rateable(game)
        ]
        fixed = [(play.score, int(play.rating)) for play in own.plays]
        fixed += [(score, ratings[other]) for score, other in met if other in ratings]
        pool[at] = Newcomer(fixed, [(score, other) for score, other in met if other not in ratings])
    first, second = newcomers.stages(pool, reformed)
    values = newcomers.iterate(pool, first | second, reformed, terms)
    if values is None:
        for at in first | second:
            entries[at].log.note(notices.NOT_CONVERGED, figure="the first rating")
    return set(first), values or {}


def _is_special(performance: float, rating: float) -> bool:
    return performance > rating + SPECIAL_MARGIN


def _with_specials(
    plays: Sequence[Play], performances: Sequence[int | None], log: Working
) -> list[Play]:
    used = list(plays)
    for at, (play, performance) in enumerate(zip(plays, performances, strict=True)):
        if performance is not None and _is_special(performance, play.rating):
            log.note(SPECIAL)
            play.row["opponent_rating_used"] = performance
            used[at] = play._replace(rating=performance)
    return used


def _performance(value: int | None) -> Figures:
    return {"performance": value, "performance_method": "dwz"}


def _newcomer(
    player: Player,
    rows: list[Figures],
    plays: Sequence[Play],
    stored: Stored,
    value: int | None,
    terms: Terms,
    log: Working,
) -> Outcome:
    if EARLIER_GAMES.name not in player.facts and plays:
        log.note(NO_STORED_GAMES)
    pool = [*stored.plays, *plays]
    if value is None:
        log.note(PENDING)
        log.step("first_rating", None, f"These {len(pool)} games give no first DWZ yet.")
        exclude_all(plays, "first_rating_pending")
        figures = headline(None, None, None, [], None) | {"index_after": None}
        kept = stored.sent + [
            {"opponent_rating": play.rating, "result": play.game.result, "date": terms.date}
            for play in plays
        ]
        performance = event_performance(plays, terms.date >= REFORM, log)
        return Outcome(
            figures | _performance(performance), rows, {EARLIER_GAMES.name: kept or None}
        )
    rating, formula = newcomers.first_rating(value, parameters_on(terms.date))
    figures = headline(None, rating, None, pool, None) | {"index_after": 1}
    log.step(
        "performance",
        value,
        f"The iteration settles at {value}: the rating that expects the {figures['score']} points "
        f"scored in {len(pool)} games, stored ones included.",
    )
    log.step("first_rating", rating, f"The first DWZ is {formula}, rounded: {rating}.")
    after = {"rating": rating, INDEX.name: 1, EARLIER_GAMES.name: None}
    return Outcome(figures | _performance(value), rows, after)
