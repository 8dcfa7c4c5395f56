"""The parts of a request in each of which a title norm can be made."""

from collections.abc import Iterator, Sequence
from itertools import chain

from chessrate.core.fields import Facts
from chessrate.core.source import ABSENT
from chessrate.core.time_control import Pool, TimeControl
from chessrate.engine.intake.pools import VARIANT
from chessrate.engine.intake.table import Conditions, Games, Intake
from chessrate.systems.title_norms import Competition

_Key = tuple[int, str | None]
"""An event's number and a section."""


def competitions_of(
    intake: Intake, whole: Games, request: Facts, pool: Pool | None
) -> Iterator[Competition]:
    """`whole` has the games before `rounds` cut them."""
    belongs = [_belongs(one, pool) for one in intake.conditions]
    own = whole if all(belongs) else whole.where(map(belongs.__getitem__, whole.settings))
    parts = _parts(own, intake.conditions)
    if own is whole and len(parts) == 1:
        yield _described(whole, None, intake, is_cut="rounds" in request)
        return
    turn_of = {sent: turn for turn, sent in enumerate(intake.games.sent)}
    for games in parts:
        if turns := [turn_of[sent] for sent in games.sent if sent in turn_of]:
            yield _described(games, turns, intake, is_cut="rounds" in request)


def _belongs(conditions: Conditions, pool: Pool | None) -> bool:
    """To the system's own list. A request's `time_control` rates other games, but that is all."""
    control = conditions.setting.time_control
    return conditions.left_out != VARIANT and (not control or not pool or pool.admits(control))


def _parts(games: Games, conditions: Sequence[Conditions]) -> list[Games]:
    keys = {at: (conditions[at].number, conditions[at].setting.section) for at in {*games.settings}}
    if len(set(keys.values())) < 2:
        return [games] if games else []
    rows = list(zip(games.whites, games.blacks, map(keys.__getitem__, games.settings), strict=True))
    seats = {(one, key) for *pair, key in rows if ABSENT not in pair for one in pair}
    # Sections that share a player are stages or prize groups of one event.
    first: dict[tuple[int, int], _Key] = {}
    joined = {key[0] for one, key in seats if first.setdefault((one, key[0]), key) != key}
    homes: dict[int, set[_Key]] = {}
    for one, key in seats:
        if key[0] or key[1]:
            homes.setdefault(one, set()).add((key[0], None) if key[0] in joined else key)
    places: dict[_Key, list[int]] = {}
    for at, (white, black, written) in enumerate(rows):
        key = (written[0], None) if written[0] in joined else written
        # Labels are often left off a bye, or off a round that was added later.
        if key[1] is None and (black == ABSENT or (not key[0] and games.rounds[at] != ABSENT)):
            known = homes.get(white, set()) | homes.get(black, set())
            if len(known) == 1 and key[0] in (0, min(known)[0]):
                key = known.pop()
        places.setdefault(key, []).append(at)
    return [games.at(own) for own in places.values()]


def _described(
    games: Games, turns: Sequence[int] | None, intake: Intake, *, is_cut: bool
) -> Competition:
    written = intake.written
    places = set(map(written.source_of, games.sent)) if written.sources[1:] else {0}
    sources = [written.sources[at] for at in places]
    hosts = {source.host for source in sources} - {None}
    stated = max(source.total_rounds or 0 for source in sources)
    rounds = max(stated, *games.rounds) if stated or is_cut else 0
    kinds = {source.is_round_robin for source in sources}
    is_round_robin = True if True in kinds else None if None in kinds else False
    if is_round_robin is None and is_cut and _all_meet(games):
        is_round_robin = True
    host = hosts.pop() if len(hosts) == 1 else None

    def clock_of(turn: int) -> TimeControl | None:
        return intake.conditions[intake.games.settings[turn]].setting.time_control

    return Competition(turns, host, rounds or None, is_round_robin, clock_of)


def _all_meet(games: Games) -> bool:
    pairs = {
        frozenset(pair)
        for pair in zip(games.whites, games.blacks, strict=True)
        if ABSENT not in pair
    }
    players = len(set(chain.from_iterable(pairs)))
    return 2 * len(pairs) == players * (players - 1)
