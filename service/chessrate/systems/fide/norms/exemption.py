"""Who needs no mix of federations (Title Regulations B.01, 1.4.3)."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from chessrate.core.fields import Facts
from chessrate.core.model import Game
from chessrate.core.working import Working
from chessrate.systems.fide.norms import inputs, notes
from chessrate.systems.fide.norms.conditions import RANKS
from chessrate.systems.fide.norms.federations import (
    NO_FEDERATION,
    OUTSIDE_FIDE,
    UNKNOWN,
    federation_of,
)
from chessrate.systems.fide.norms.schedule import is_aside

# 1.4.3 d: what a Swiss event needs in every round.
_FOREIGNERS, _FEDERATIONS, _MASTERS = 20, 3, 10
_NOT_FOREIGN = (UNKNOWN, NO_FEDERATION, OUTSIDE_FIDE)


class Entrant(NamedTuple):
    is_rated: bool
    rank: int
    federation: str
    games: Sequence[Game]


class Exemption(NamedTuple):
    is_sure: bool = False
    is_possible: bool = False
    """For all, if the rounds to come go as those so far."""
    home: str | None = None
    """The federation whose players are exempt in any case."""


def exemption_of(
    field: Sequence[Entrant], so_far: int, rounds: int, options: Facts, working: Working
) -> Exemption:
    """`so_far` is 0 unless the event is a Swiss with numbered rounds."""
    stated, host = inputs.EXEMPT.get(options), federation_of(inputs.HOST.get(options))
    if stated is False:
        return Exemption()
    home = _home(field, host, options) if stated else None
    if stated and home is None:
        return Exemption(is_sure=True, is_possible=True)
    verdicts = _verdicts(field, so_far, host, is_strict=False)
    if verdicts == {True}:
        working.note(
            notes.EXEMPT, foreigners=_FOREIGNERS, federations=_FEDERATIONS, masters=_MASTERS
        )
        is_sure = so_far >= rounds and _verdicts(field, so_far, host, is_strict=True) == {True}
        return Exemption(is_sure, is_possible=True, home=home)
    if True in verdicts:
        working.note(notes.HOST_UNKNOWN)
    has_guests = any(one.federation != home for one in field)
    if home and has_guests and inputs.HOME_ONLY.name not in options:
        working.note(notes.HOME_ONLY, federation=home)
    return Exemption(home=home)


def _home(field: Sequence[Entrant], host: str, options: Facts) -> str | None:
    """The federation of a national championship."""
    counts = Counter(one.federation for one in field if one.federation != UNKNOWN)
    home = host or max(counts, key=counts.__getitem__, default=None)
    is_national = options.get(inputs.HOME_ONLY.name, 2 * counts[home or ""] > counts.total())
    return home if is_national else None


def _verdicts(field: Sequence[Entrant], so_far: int, host: str, *, is_strict: bool) -> set[bool]:
    """One for each federation that may be the host. Strictly, an open game may yet be forfeited."""
    guests = [one for one in field if one.is_rated and one.federation not in _NOT_FOREIGN]
    if not so_far or sum(one.rank >= RANKS["WIM"] for one in guests) < _MASTERS:
        return {False}
    absent = ("bye", "forfeit_loss", "unfinished" if is_strict else "")
    every = frozenset(range(1, so_far + 1))
    # By the round that they miss; 0 for none.
    players: dict[int, Counter[str]] = {0: Counter()}
    masters: dict[int, Counter[str]] = {0: Counter()}
    for _, rank, federation, games in guests:
        if len(games) < so_far - 1:
            continue
        missed = every.difference(
            [
                game.round
                for game in games
                if (game.result not in absent or inputs.BYE.get(game.facts) == "pairing")
                and (game.rated is not False or not is_aside(game))
            ]
        )
        if len(missed) <= 1:
            number = max(missed, default=0)
            if number not in players:
                players[number], masters[number] = Counter(), Counter()
            players[number][federation] += 1
            masters[number][federation] += rank >= RANKS["WIM"]
    all_players, all_masters = (
        sum(players.values(), Counter[str]()),
        sum(masters.values(), Counter[str]()),
    )
    present = [(all_players - players[one], all_masters - masters[one]) for one in players if one]

    def holds(home: str) -> bool:
        return all(
            rated.total() - rated[home] >= _FOREIGNERS
            and len(rated) - (home in rated) >= _FEDERATIONS
            and titled.total() - titled[home] >= _MASTERS
            for rated, titled in present or [(all_players, all_masters)]
        )

    return {holds(home) for home in ([host] if host else {one.federation for one in field})}
