"""What one set of games must meet (Title Regulations B.01, 1.4)."""

import datetime as dt
from bisect import bisect_left
from collections.abc import Hashable, Sequence
from functools import lru_cache
from math import ceil, inf
from typing import NamedTuple

from chessrate.core.edition import Edition
from chessrate.core.figures import NormCheck
from chessrate.core.numbers import divide_half_up
from chessrate.core.tables import percentage, rating_difference
from chessrate.core.words import phrase
from chessrate.systems.fide.norms.federations import NO_FEDERATION, UNKNOWN

TITLE_RULES = Edition(
    start=dt.date(2024, 1, 1),
    summary=phrase("FIDE's title regulations."),
    source="FIDE Handbook B.01",
)
# 1.4.5. A title counts for the norms of its own rank and below; from rank 1 on, as a title at all.
RANKS = {"GM": 5, "IM": 4, "FM": 1, "WGM": 3, "WIM": 2, "WFM": 1, "CM": 0, "WCM": 0}
GAMES, TEAM_GAMES = 9, 7
UNRATED_COUNTS_AS = 1400
LEAST_PERCENT = 35
LEAST_PEERS = 3
_DOUBLE_ROUND_ROBIN_OPPONENTS = 5


class Title(NamedTuple):
    performance: int
    average: int
    floor: int
    rank: int
    is_womens: bool = False


TITLES = {
    "GM": Title(2600, 2380, 2200, RANKS["GM"]),
    "IM": Title(2450, 2230, 2050, RANKS["IM"]),
    "WGM": Title(2400, 2180, 2000, RANKS["WGM"], is_womens=True),
    "WIM": Title(2250, 2030, 1850, RANKS["WIM"], is_womens=True),
}


class Opponent(NamedTuple):
    rating: float
    rank: int
    federation: str
    who: Hashable


class Meeting(NamedTuple):
    """A game that counts. One that is still open stands as a win."""

    opponent: Opponent
    halves: int
    at: int
    """Its place among the games as sent."""
    is_open: bool = False


class Terms(NamedTuple):
    """What decides the mix of opponents that a player needs."""

    federation: str
    is_exempt: bool
    is_double: bool
    least_peers: int = LEAST_PEERS


def at_least(code: str, required: int, actual: float | None) -> NormCheck:
    met = actual is not None and actual >= required
    return {"code": code, "required": required, "actual": actual, "met": met}


def at_most(code: str, required: int, actual: int) -> NormCheck:
    return {"code": code, "required": required, "actual": actual, "met": actual <= required}


class Mix(NamedTuple):
    """How the known opponents stand. Many players share one, so it hands out copies."""

    all: list[NormCheck]
    failed: list[NormCheck]
    can_be_met: bool

    def checks(self) -> list[NormCheck]:
        return [check.copy() for check in self.all]

    def unmet(self) -> list[NormCheck]:
        return [check.copy() for check in self.failed]


@lru_cache(maxsize=4096)
def _mix(
    size: int,
    unpaired: int,
    ranks: tuple[int, ...],
    federations: tuple[int, int, int] | None,
    rank: int,
    least_peers: int,
    share: int,
) -> Mix:
    """`share` is 2 in a double round robin, where each opponent counts once."""
    peers = len([one for one in ranks if one >= rank])
    wanted = [
        ("titled_opponents", ceil(size / 2 / share), len(ranks) - ranks.count(0)),
        ("opponents_of_the_title", max(least_peers, ceil(size / 3 / share)), peers),
    ]
    if share == 2:
        wanted.append(("different_opponents", _DOUBLE_ROUND_ROBIN_OPPONENTS, len(ranks)))
    limits = []
    if federations:
        others, own, largest = federations
        wanted.append(("other_federations", 2, others))
        limits = [
            at_most("own_federation_at_most", 3 * size // 5, own),
            at_most("one_federation_at_most", 2 * size // 3, largest),
        ]
    checks = [*(at_least(*one) for one in wanted), *limits]
    is_open = all(actual + unpaired >= least for _, least, actual in wanted)
    failed = [check for check in checks if not check["met"]]
    return Mix(checks, failed, is_open and all(check["met"] for check in limits))


@lru_cache(maxsize=4096)
def _least_average(title: Title, games: int, halves: int) -> float:
    """Of the opponents, so that this score has the performance and the average."""
    if 50 * halves < LEAST_PERCENT * games:
        return inf
    return max(title.average, title.performance - rating_difference(percentage(halves / 2, games)))


@lru_cache(maxsize=4096)
def _least_halves(title: Title, games: int, average: float) -> int:
    scores = range(2 * games + 1)
    return bisect_left(scores, -average, key=lambda one: -_least_average(title, games, one))


class Tally:
    """A set of games, and some wins against unknown opponents of whatever kind helps."""

    __slots__ = ("_spread", "games", "halves", "lowest", "ratings", "size", "total", "unpaired")

    def __init__(self, games: Sequence[Meeting], unpaired: int = 0) -> None:
        self.ratings = ratings = sorted([game.opponent.rating for game in games])
        self.games, self.unpaired, self.size = games, unpaired, len(games) + unpaired
        self.halves = sum([game.halves for game in games]) + 2 * unpaired
        self.total, self.lowest = sum(ratings), ratings[0] if ratings else inf
        self._spread: tuple[tuple[int, ...], dict[str, int]] | None = None

    def average(self, title: Title, assumed: float) -> float:
        """With the lowest opponent raised to the title's floor, and halves rounded up."""
        lowest = assumed if self.unpaired and assumed < self.lowest else self.lowest
        total = self.total + self.unpaired * assumed
        if lowest < title.floor:
            total += title.floor - lowest
        return (2 * total + self.size) // (2 * self.size)

    def halves_to_spare(self, title: Title, assumed: float) -> int:
        """Below 0 if the performance, the average or the score falls short."""
        return self.halves - _least_halves(title, self.size, self.average(title, assumed))

    def least_rating(self, title: Title) -> int:
        """What the unknown opponents must average."""
        needed = (_least_average(title, self.size, self.halves) - 0.5) * self.size
        return ceil((needed - self.total - max(0, title.floor - self.lowest)) / self.unpaired)

    def known_average(self, title: Title) -> int | None:
        known = self.total + max(0, title.floor - self.lowest)
        return divide_half_up(known, len(self.games)) if self.games else None

    def is_near(self, title: Title, assumed: float) -> bool:
        """Whether anybody has the rating that the opponents must average."""
        least = title.average - 0.5
        return assumed >= least or bool(self.ratings and self.ratings[-1] >= least)

    def can_average(self, title: Title, games: int, highest: float) -> bool:
        """Whether the best so many opponents have the average."""
        ratings = sorted(self.ratings + [highest] * self.unpaired)
        best = sum(ratings[-games:]) + max(0, title.floor - ratings[-games])
        return best >= (title.average - 0.5) * games

    def mix(self, title: Title, terms: Terms) -> Mix:
        ranks, federations = self._spread = self._spread or _spread(self.games)
        figures = None if terms.is_exempt else _federation_figures(federations, terms.federation)
        share = 2 if terms.is_double else 1
        return _mix(self.size, self.unpaired, ranks, figures, title.rank, terms.least_peers, share)


def _spread(games: Sequence[Meeting]) -> tuple[tuple[int, ...], dict[str, int]]:
    """The rank of each opponent, and the games against each federation."""
    ranks: dict[Hashable, int] = {}
    counts: dict[str, int] = {}
    for (_, rank, federation, who), _, _, _ in games:
        ranks[who] = rank
        if federation != NO_FEDERATION:
            counts[federation] = counts.get(federation, 0) + 1
    return tuple(sorted(ranks.values())), counts


def _federation_figures(counts: dict[str, int], own: str) -> tuple[int, int, int]:
    """The foreign federations, and the games against the own and against the most frequent."""
    # Whatever is missing is taken at its worst, so that a gap never yields a norm.
    if unknown := counts.get(UNKNOWN, 0):
        counts = {code: games for code, games in counts.items() if code != UNKNOWN}
    largest = max(counts.values()) if counts else 0
    at_home = largest if own == UNKNOWN else counts.get(own, 0)
    return len(counts) - (at_home > 0), at_home + unknown, largest + unknown
