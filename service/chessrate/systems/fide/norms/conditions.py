"""The title norm check (Title Regulations B.01, 1.4, edition of 1 January 2024)."""

import datetime as dt
from collections import Counter
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from chessrate.core import performance
from chessrate.core.edition import Edition, Setup
from chessrate.core.fields import FEDERATION, TITLE, Facts, Field, RouteName
from chessrate.core.figures import NormCheck, PerformanceFigures
from chessrate.core.lines import GameLine, or_else, sift, total_score
from chessrate.core.model import Game, Player
from chessrate.core.numbers import tidy
from chessrate.core.spelling import title_of
from chessrate.core.words import phrase
from chessrate.core.working import Notice, StepTemplate, Working
from chessrate.systems.base import Fields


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
TITLE_RULES = Edition(
    start=dt.date(2024, 1, 1),
    summary=phrase("FIDE's title regulations."),
    source="FIDE Handbook B.01",
)
UNRATED_COUNTS_AS = 1400
GAMES = 9
LEAST_PERCENT = 35
DOUBLE_ROUND_ROBIN_OPPONENTS = 5
NO_FEDERATION = "FID"
OUTSIDE_FIDE = "NON"

_CHECKS: tuple[RouteName, ...] = ("performance", "outlook")
_AND_EVENTS: tuple[RouteName, ...] = ("tournament", *_CHECKS)
NORM = Field[str](
    "norm",
    "choice",
    phrase("Check the games for this title's norm."),
    choices=tuple(TITLES),
    routes=("performance",),
)
NORMS = Field[bool](
    "norms",
    "boolean",
    phrase("List each player's title norms, made and still open."),
    default=False,
    common=True,
    routes=("tournament",),
)
HOST = Field[str](
    "host_federation",
    "text",
    phrase("For norms: the federation that hosts the event, such as GER. A TRF states it."),
    routes=("tournament",),
)
FIXED_PAIRINGS = Field[bool](
    "norm_fixed_pairings",
    "boolean",
    phrase(
        "The pairings were fixed in advance, as in a round robin, so later rounds cannot be "
        "discarded."
    ),
    routes=_AND_EVENTS,
)
EXEMPT = Field[bool](
    "norm_exempt",
    "boolean",
    phrase("The event is exempt from the conditions on federations."),
    default=False,
    routes=_AND_EVENTS,
)
MINIMUM_GAMES = Field[int](
    "norm_games",
    "integer",
    phrase(
        "The games that a norm needs: 7 in World and Continental team events, 8 in the World Cups."
    ),
    default=GAMES,
    minimum=7,
    maximum=GAMES,
    routes=_AND_EVENTS,
)
DOUBLE_ROUND_ROBIN = Field[bool](
    "norm_double_round_robin",
    "boolean",
    phrase("Every opponent was met twice. Without it, this is told from `opponent_id`."),
    routes=_CHECKS,
)
OPPONENT_TITLE = Field[str](
    "opponent_title",
    "choice",
    phrase("The opponent's title, for a norm."),
    choices=(*TITLE_HOLDERS, "CM", "WCM"),
    spelling=title_of,
    mirrors=TITLE.name,
    routes=_CHECKS,
)
OPPONENT_FEDERATION = Field[str](
    "opponent_federation",
    "text",
    phrase("The opponent's federation, for a norm."),
    mirrors=FEDERATION.name,
    routes=_CHECKS,
)

OPPONENT_SCORELESS = Field[bool](
    "opponent_scoreless",
    "boolean",
    phrase(
        "For a norm in a round robin: this unrated opponent scored nothing against the rated "
        "players."
    ),
    routes=_CHECKS,
)

OPTIONS: Fields = (NORM, NORMS, HOST, EXEMPT, MINIMUM_GAMES, DOUBLE_ROUND_ROBIN, FIXED_PAIRINGS)
GAME_FIELDS: Fields = (OPPONENT_TITLE, OPPONENT_FEDERATION, OPPONENT_SCORELESS)

SCOPE = Notice(
    "norm_scope",
    "warning",
    "Only the games were checked. The conditions on the event itself, and that WGM and WIM are "
    "for women, are for you to check.",
    standing="specified",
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
    "The federation of the player or of an opponent is unknown, so a condition on federations was "
    "met only if it holds whatever the missing ones are.",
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
_RAISED = StepTemplate("norm_floor", "The lowest opponent, {rating}, is raised to {value}.")


def note_scope(setup: Setup, working: Working, scope: Notice = SCOPE) -> None:
    working.note(scope)
    if setup.date < (TITLE_RULES.start or setup.date):
        working.note(OLD_EVENT)


def sift_for_norm(games: Sequence[Game], working: Working) -> tuple[list[GameLine], list[GameLine]]:
    lines, counted = sift(games, or_else(UNRATED_COUNTS_AS))
    return lines, [line for line in counted if _counts(line, working)]


def figure_checks(
    counted: list[GameLine], title: Title, working: Working
) -> tuple[PerformanceFigures, list[NormCheck]]:
    """Raises the lowest opponent in `counted`."""
    _raise_lowest(counted, title.floor, working)
    figures = performance.with_totals(
        performance.measured("fide", performance.fide, counted, working), counted
    )
    percent = tidy(100 * total_score(counted) / len(counted)) if counted else None
    return figures, [
        at_least("performance", title.performance, figures["performance"]),
        at_least("average_opponent", title.average, figures["average_opponent"]),
        at_least("score_percent", LEAST_PERCENT, percent),
    ]


def mix_checks(
    player: Player, counted: Sequence[GameLine], title: Title, options: Facts, working: Working
) -> list[NormCheck]:
    checks = _title_checks(counted, title, options, working)
    return (
        checks if EXEMPT.value(options) else checks + _federation_checks(player, counted, working)
    )


def is_double(counted: Sequence[GameLine], options: Facts) -> bool:
    if (stated := DOUBLE_ROUND_ROBIN.get(options)) is not None:
        return stated
    met = Counter(line.game.opponent_id for line in counted)
    return None not in met and set(met.values()) == {2}


def _counts(line: GameLine, working: Working) -> bool:
    """1.4.2."""
    facts, is_unrated = line.game.facts, line.game.opponent_rating is None
    scoreless = OPPONENT_SCORELESS.get(facts)
    if (OPPONENT_FEDERATION.get(facts) or "").strip().upper() == OUTSIDE_FIDE:
        line.reason = "no_federation"
    elif is_unrated and scoreless:
        line.reason = "unrated_opponent"
    else:
        if is_unrated and scoreless is None and line.score == 1:
            working.note(UNRATED_COUNTED)
        return True
    line.used = None
    working.note(LEFT_OUT)
    return False


def at_least(code: str, required: int, actual: float | None) -> NormCheck:
    met = actual is not None and actual >= required
    return {"code": code, "required": required, "actual": actual, "met": met}


def _at_most(code: str, required: int, actual: int) -> NormCheck:
    return {"code": code, "required": required, "actual": actual, "met": actual <= required}


def _raise_lowest(counted: list[GameLine], floor: int, working: Working) -> None:
    lowest = min(counted, key=lambda line: line.rating, default=None)
    if lowest is not None and lowest.rating < floor:
        working.step(_RAISED, floor, rating=lowest.rating)
        lowest.rating = lowest.used = floor


def games_needed(games: Sequence[Game], played: int, options: Facts, working: Working) -> int:
    needed = MINIMUM_GAMES.value(options)
    excused = any(game.result in ("forfeit_win", "bye") for game in games)
    if needed == len(games) == GAMES and played == GAMES - 1 and excused:
        working.note(SHORT)
        return played
    return needed


def _title_checks(
    counted: Sequence[GameLine], title: Title, options: Facts, working: Working
) -> list[NormCheck]:
    held = [OPPONENT_TITLE.get(line.game.facts) for line in counted]
    titled = at_least(
        "titled_opponents", ceil(len(counted) / 2), sum(one in TITLE_HOLDERS for one in held)
    )
    peers_needed = max(3, ceil(len(counted) / 3))
    peers = sum(one in title.peers for one in held)
    if not is_double(counted, options):
        return [titled, at_least("opponents_of_the_title", peers_needed, peers)]
    working.note(DOUBLE_UNCONFIRMED)
    return [
        titled,
        at_least("opponents_of_the_title", ceil(peers_needed / 2), peers // 2),
        at_least("different_opponents", DOUBLE_ROUND_ROBIN_OPPONENTS, len(counted) // 2),
    ]


def _federation_checks(
    player: Player, counted: Sequence[GameLine], working: Working
) -> list[NormCheck]:
    own = (FEDERATION.get(player.facts) or "").strip().upper()
    counts = Counter(
        (OPPONENT_FEDERATION.get(line.game.facts) or "").strip().upper() for line in counted
    )
    unknown = counts.pop("", 0)
    counts.pop(NO_FEDERATION, None)
    if unknown or not own:
        working.note(FEDERATIONS_MISSING)
    # Whatever is missing is taken at its worst, so that a gap never yields a norm.
    largest = max(counts.values(), default=0)
    foreign = len(counts.keys() - {own}) if own else max(0, len(counts) - 1)
    at_home = counts[own] if own else largest
    return [
        at_least("other_federations", 2, foreign),
        _at_most("own_federation_at_most", 3 * len(counted) // 5, at_home + unknown),
        _at_most("one_federation_at_most", 2 * len(counted) // 3, largest + unknown),
    ]
