"""The title norm check (Title Regulations B.01, 1.4, edition of 1 January 2024)."""

import datetime as dt
from collections import Counter
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from chessrate.core import performance
from chessrate.core.fields import OPPONENT_ID, Field, Route
from chessrate.core.model import Figures, Game, Player, Terms
from chessrate.core.numbers import tidy
from chessrate.core.plays import Play, exclude, or_else, sift, total_score
from chessrate.core.working import Notice, Working
from chessrate.systems.base import Fields, Outcome


class Title(NamedTuple):
    performance: int
    average: int
    floor: int
    peers: tuple[str, ...]


TITLES = {
    "GM": Title(2600, 2380, 2200, ("GM",)),
    "IM": Title(2450, 2230, 2050, ("GM", "IM")),
    "WGM": Title(2400, 2180, 2000, ("GM", "IM", "WGM")),
    "WIM": Title(2250, 2030, 1850, ("GM", "IM", "WGM", "WIM")),
}
TITLE_HOLDERS = ("GM", "IM", "FM", "WGM", "WIM", "WFM")
EDITION = dt.date(2024, 1, 1)
UNRATED_COUNTS_AS = 1400
GAMES = 9
LEAST_PERCENT = 35
DOUBLE_ROUND_ROBIN_OPPONENTS = 5
NO_FEDERATION = "FID"
OUTSIDE_FIDE = "NON"

_ONLY: tuple[Route, ...] = ("performance",)
NORM = Field[str](
    "norm", "choice", "Check the games for this title's norm.", choices=tuple(TITLES), routes=_ONLY
)
EXEMPT = Field[bool](
    "norm_exempt",
    "boolean",
    "The event is exempt from the conditions on federations.",
    default=False,
    routes=_ONLY,
)
MINIMUM_GAMES = Field[int](
    "norm_games",
    "integer",
    "The games that a norm needs: 7 in World and Continental team events, 8 in the World Cups.",
    default=GAMES,
    minimum=7,
    maximum=GAMES,
    routes=_ONLY,
)
DOUBLE_ROUND_ROBIN = Field[bool](
    "norm_double_round_robin",
    "boolean",
    "Every opponent was met twice. Without it, this is told from `opponent_id`.",
    routes=_ONLY,
)
FEDERATION = Field[str]("federation", "text", "The player's federation, for a norm.", routes=_ONLY)
OPPONENT_TITLE = Field[str](
    "opponent_title",
    "choice",
    "The opponent's title, for a norm.",
    choices=(*TITLE_HOLDERS, "CM", "WCM"),
    routes=_ONLY,
)
OPPONENT_FEDERATION = Field[str](
    "opponent_federation", "text", "The opponent's federation, for a norm.", routes=_ONLY
)

OPPONENT_SCORELESS = Field[bool](
    "opponent_scoreless",
    "boolean",
    "For a norm in a round robin: this unrated opponent scored nothing against the rated players.",
    routes=_ONLY,
)

OPTIONS: Fields = (NORM, EXEMPT, MINIMUM_GAMES, DOUBLE_ROUND_ROBIN)
PLAYER_FIELDS: Fields = (FEDERATION,)
GAME_FIELDS: Fields = (OPPONENT_TITLE, OPPONENT_FEDERATION, OPPONENT_SCORELESS)

SCOPE = Notice(
    "norm_scope",
    "warning",
    "Only the games were checked. The conditions on the event itself, and that WGM and WIM are "
    "for women, are for you to check.",
    standing="specified",
)
SUBSET = Notice(
    "norm_subset_possible",
    "info",
    "A failed check does not rule out a norm: a player may discard wins, and the games after the "
    "norm was reached.",
)
SHORT = Notice(
    "norm_eight_games",
    "assumption",
    "8 games and an unplayed round were accepted. That holds for a forfeit win or a pairing bye, "
    "once per application.",
)
FEDERATIONS_MISSING = Notice(
    "norm_federations_missing",
    "warning",
    "federation or an opponent_federation is missing, so a condition on federations was met only "
    "if it holds whatever the missing ones are.",
)
LEFT_OUT = Notice(
    "norm_games_left_out",
    "info",
    "A norm does not count games against players of no federation, nor in a round robin those "
    "against unrated players who scored nothing against rated ones.",
)
UNRATED_COUNTED = Notice(
    "norm_unrated_opponent_counted",
    "assumption",
    "A win against an unrated player was counted. In a round robin it does not count if that "
    "player scored nothing against the rated ones: then send opponent_scoreless.",
)
DOUBLE_UNCONFIRMED = Notice(
    "norm_double_round_robin_unconfirmed",
    "warning",
    "In a double round robin, half as many different opponents of the title's grade were "
    "required. That count is unconfirmed; ask the arbiter.",
    standing="estimate",
)
OLD_EVENT = Notice(
    "norm_edition",
    "warning",
    "The title rules of 2024 were applied to an earlier event.",
    standing="estimate",
)


def check_norm(player: Player, games: Sequence[Game], terms: Terms, log: Working) -> Outcome:
    title = TITLES[NORM.value(terms.options)]
    log.note(SCOPE)
    if terms.date < EDITION:
        log.note(OLD_EVENT)
    rows, plays = sift(games, or_else(UNRATED_COUNTS_AS))
    plays = _raise_lowest([play for play in plays if _counts(play, log)], title.floor, log)
    figures = performance.measured("fide", performance.fide, plays, log) | performance.totals(plays)
    percent = tidy(100 * total_score(plays) / len(plays)) if plays else None
    checks = [
        _at_least("games", _games_needed(games, len(plays), terms, log), len(plays)),
        _at_least("performance", title.performance, figures["performance"]),
        _at_least("average_opponent", title.average, figures["average_opponent"]),
        _at_least("score_percent", LEAST_PERCENT, percent),
        *_title_checks(plays, title, terms, log),
    ]
    if not EXEMPT.value(terms.options):
        checks += _federation_checks(player, plays, log)
    achieved = all(check["met"] for check in checks)
    if not achieved:
        log.note(SUBSET)
    return Outcome(figures | {"norm_achieved": achieved, "norm_checks": checks}, rows, {})


def _counts(play: Play, log: Working) -> bool:
    """1.4.2."""
    facts, is_unrated = play.game.facts, play.game.opponent_rating is None
    scoreless = OPPONENT_SCORELESS.get(facts)
    if (OPPONENT_FEDERATION.get(facts) or "").strip().upper() == OUTSIDE_FIDE:
        exclude(play.row, "no_federation")
    elif is_unrated and scoreless:
        exclude(play.row, "unrated_opponent")
    else:
        if is_unrated and scoreless is None and play.score == 1:
            log.note(UNRATED_COUNTED)
        return True
    play.row.pop("opponent_rating_used", None)
    log.note(LEFT_OUT)
    return False


def _at_least(code: str, required: int, actual: float | None) -> Figures:
    met = actual is not None and actual >= required
    return {"code": code, "required": required, "actual": actual, "met": met}


def _at_most(code: str, required: int, actual: int) -> Figures:
    return {"code": code, "required": required, "actual": actual, "met": actual <= required}


def _raise_lowest(plays: list[Play], floor: int, log: Working) -> list[Play]:
    lowest = min(plays, key=lambda play: play.rating, default=None)
    if lowest is None or lowest.rating >= floor:
        return plays
    lowest.row["opponent_rating_used"] = floor
    log.step("norm_floor", floor, f"The lowest opponent, {lowest.rating}, is raised to {floor}.")
    return [play._replace(rating=floor) if play is lowest else play for play in plays]


def _games_needed(games: Sequence[Game], played: int, terms: Terms, log: Working) -> int:
    needed = MINIMUM_GAMES.value(terms.options)
    excused = any(game.result in ("forfeit_win", "bye") for game in games)
    if needed == len(games) == GAMES and played == GAMES - 1 and excused:
        log.note(SHORT)
        return played
    return needed


def _title_checks(plays: Sequence[Play], title: Title, terms: Terms, log: Working) -> list[Figures]:
    held = [OPPONENT_TITLE.get(play.game.facts) for play in plays]
    titled = _at_least(
        "titled_opponents", ceil(len(plays) / 2), sum(one in TITLE_HOLDERS for one in held)
    )
    peers_needed = max(3, ceil(len(plays) / 3))
    peers = sum(one in title.peers for one in held)
    double = DOUBLE_ROUND_ROBIN.get(terms.options)
    if double is None:
        met = Counter(OPPONENT_ID.get(play.game.facts) for play in plays)
        double = None not in met and set(met.values()) == {2}
    if not double:
        return [titled, _at_least("opponents_of_the_title", peers_needed, peers)]
    log.note(DOUBLE_UNCONFIRMED)
    return [
        titled,
        _at_least("opponents_of_the_title", ceil(peers_needed / 2), peers // 2),
        _at_least("different_opponents", DOUBLE_ROUND_ROBIN_OPPONENTS, len(plays) // 2),
    ]


def _federation_checks(player: Player, plays: Sequence[Play], log: Working) -> list[Figures]:
    own = (FEDERATION.get(player.facts) or "").strip().upper()
    counts = Counter(
        (OPPONENT_FEDERATION.get(play.game.facts) or "").strip().upper() for play in plays
    )
    unknown = counts.pop("", 0)
    counts.pop(NO_FEDERATION, None)
    if unknown or not own:
        log.note(FEDERATIONS_MISSING)
    # Whatever is missing is taken at its worst, so that a gap never yields a norm.
    largest = max(counts.values(), default=0)
    foreign = len(counts.keys() - {own}) if own else max(0, len(counts) - 1)
    at_home = counts[own] if own else largest
    return [
        _at_least("other_federations", 2, foreign),
        _at_most("own_federation_at_most", 3 * len(plays) // 5, at_home + unknown),
        _at_most("one_federation_at_most", 2 * len(plays) // 3, largest + unknown),
    ]
