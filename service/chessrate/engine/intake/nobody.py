"""Step 1: the entrants who are nobody, and what becomes of their games."""

from collections import Counter
from collections.abc import Sequence
from itertools import compress, count
from operator import eq

from chessrate.core.errors import MAX_FAULTS, InputError, quote
from chessrate.core.names import is_anonymous, is_bye
from chessrate.core.results import BY_CODE, CODES, PLAYED, SIDES
from chessrate.core.source import ABSENT, Entrant, Setting, Source
from chessrate.core.words import phrase
from chessrate.core.working import Notice, Working
from chessrate.engine.intake.table import Games
from chessrate.engine.intake.written import Written

PLACEHOLDER = Notice(
    "file_placeholder",
    "info",
    "{name} meets several players in one round, so it was taken to mean nobody and those games as "
    "byes.",
    repeats=True,
)
TWICE_IN_A_ROUND = Notice(
    "file_twice_in_a_round",
    "warning",
    "{name} meets several players in one round, and was rated as one person. If it is two, give "
    "them ids or different names.",
    repeats=True,
)
DUMMY = Notice(
    "file_dummy_player",
    "info",
    "{name} was taken to mean nobody, and the games of that row as byes.",
    repeats=True,
)
ANONYMOUS = Notice(
    "anonymous_games",
    "info",
    "Games of a player without a name, such as NN, were not rated: {games} in all. {where}",
)
NO_OPPONENT = Notice(
    "file_no_opponent",
    "info",
    "Entries with a result but no opponent's name were taken as byes: {games} in all. {where}",
)
DOUBLE_ZERO = Notice(
    "file_double_zero",
    "assumption",
    "0-0 may be a played game, but was taken as a double forfeit: {games} in all. {where}",
)
ODD_RESULT = Notice(
    "file_penalty_result",
    "info",
    "Games that ended ½-0, 0-½ or 0-0 were rated as written, as a penalty: {games} in all. {where}",
)

# If more players than this meet several others in a round, such rounds are the event's way.
_MOST_PLACEHOLDERS = 2
# Longer lists are histories, not one program's pairings.
_LONGEST_PAIRING_LIST = 200_000
_BYE, _UNFINISHED, _DOUBLE_LOSS = CODES["bye"], CODES["*"], CODES["0-0"]
_UNUSUAL = frozenset(CODES[result] for result in ("bye", "0-0", "1/2-0", "0-1/2"))
_CODE_OF_SIDES = {sides: CODES[result] for result, sides in SIDES.items()}
TURNED = [_CODE_OF_SIDES[SIDES[result][::-1]] for result in BY_CODE]
"""Each result's code as the other side has it."""


def is_nobody(entrant: Entrant) -> bool:
    """An id makes somebody of any name but a bye's, and so does a rating in a row of their own."""
    if entrant.number is not None and (entrant.rating or not entrant.name):
        return False
    if entrant.national_id or "fide_id" in entrant.facts:
        return any(map(str.isalpha, entrant.name)) and is_bye(entrant.name)
    return is_bye(entrant.name) or is_anonymous(entrant.name)


def find_nobodies(written: Written, working: Working) -> set[int]:
    found = {at for at, entrant in enumerate(written.entrants) if is_nobody(entrant)}
    for at in sorted(found)[:MAX_FAULTS]:
        entrant = written.entrants[at]
        if entrant.number is not None and not is_anonymous(entrant.name):
            working.note(DUMMY, name=quote(entrant.name))
    for source, start in zip(written.sources, written.entrant_starts, strict=False):
        found.update(start + at for at in _placeholders(source, working))
    return found


def _placeholders(source: Source, working: Working) -> list[int]:
    """A word for nobody that we do not know shows by meeting several players in one round."""
    # A PGN collection may hold many undated events, whose round numbers repeat.
    if (
        source.format in ("pgn", "json")
        or not 0 < len(source.results) <= _LONGEST_PAIRING_LIST
        or max(source.rounds) < 1
        or source.entrants[0].number is not None
    ):
        return []
    whites, blacks = source.whites, source.blacks
    when = list(zip(source.rounds, source.days, source.settings, strict=True))
    real = {at for at, entrant in enumerate(source.entrants) if not is_nobody(entrant)}
    meetings = {*zip(whites, when, blacks, strict=True), *zip(blacks, when, whites, strict=True)}
    met = Counter(
        (one, slot)
        for one, slot, other in meetings
        if slot[0] > 0 and one in real and other in real
    )
    extra: Counter[int] = Counter()
    for (player, _), times in met.items():
        if times > 1:
            extra[player] += times - 1
    if len(extra) > _MOST_PLACEHOLDERS or 2 * len(extra) >= len(real) - 1:
        return []
    found = []
    for player, times in sorted(extra.items()):
        entrant = source.entrants[player]
        is_rated = any(
            rating and own == player
            for column, ratings in zip((whites, blacks), source.printed, strict=True)
            for own, rating in zip(column, ratings, strict=False)
        )
        is_known = is_rated or entrant.rating or entrant.national_id or entrant.facts
        if is_known or (times == 1 and player in whites and player in blacks):
            working.note(TWICE_IN_A_ROUND, name=quote(entrant.name))
        else:
            working.note(PLACEHOLDER, name=quote(entrant.name))
            found.append(player)
    return found


def settle_sides(
    games: Games, written: Written, settings: list[tuple[int, Setting]], working: Working
) -> tuple[Games, set[int]]:
    """Makes White somebody in every game. Also gives the settings of games against the nameless."""
    whites, blacks, results = games.whites, games.blacks, games.results
    special = set(compress(count(), map(eq, whites, blacks)))
    for column in whites, blacks:
        if ABSENT in column:
            special.update(compress(count(), map(ABSENT.__eq__, column)))
    if any(code in results for code in _UNUSUAL):
        special.update(compress(count(), map(_UNUSUAL.__contains__, results)))
    found: dict[Notice, list[int]] = {
        ANONYMOUS: [],
        NO_OPPONENT: [],
        DOUBLE_ZERO: [],
        ODD_RESULT: [],
    }
    unnamed: dict[tuple[int, bool], int] = {}
    for at in sorted(special):
        if ABSENT not in (whites[at], blacks[at]):
            notice = _between_two(games, at, settings[games.settings[at]][1], written)
        elif (notice := _against_nobody(games, at, written)) is ANONYMOUS:
            source, setting = settings[games.settings[at]]
            key = games.settings[at], setting.has_colors and blacks[at] == ABSENT
            if key not in unnamed:
                unnamed[key] = len(settings)
                settings.append((source, setting._replace(has_colors=key[1])))
            games.settings[at] = unnamed[key]
        if notice:
            found[notice].append(at)
        if whites[at] == ABSENT:
            whites[at], blacks[at], results[at] = blacks[at], ABSENT, TURNED[results[at]]
    for notice, positions in found.items():
        if positions:
            working.note(notice, **written.places(positions))
    return games.without(at for at in special if whites[at] == ABSENT), set(unnamed.values())


def _names(at: int, written: Written) -> Sequence[str]:
    sides = written.whites[at], written.blacks[at]
    return ["" if one == ABSENT else written.entrants[one].name for one in sides]


def _between_two(games: Games, at: int, setting: Setting, written: Written) -> Notice | None:
    name, result = quote(_names(at, written)[0]), games.results[at]
    if games.whites[at] == games.blacks[at]:
        message = phrase("{name} plays both sides. Correct the game, or remove it.", name=name)
    elif result == _BYE:
        message = phrase(
            "{name} has a bye and an opponent. Correct the game, or remove it.", name=name
        )
    elif result == _DOUBLE_LOSS and not setting.rated:
        games.results[at] = CODES["-/-"]
        return DOUBLE_ZERO if setting.rated is None else None
    else:
        return None if written.is_json or setting.rated is False else ODD_RESULT
    raise InputError([written.fault(at, "contradiction", message, "black")])


def _against_nobody(games: Games, at: int, written: Written) -> Notice | None:
    sides, result = (games.whites[at], games.blacks[at]), games.results[at]
    names = [name for name, one in zip(_names(at, written), sides, strict=True) if one == ABSENT]
    is_named = any(map(is_anonymous, names))
    if is_named and (result < PLAYED or names[1:]):
        return ANONYMOUS
    if names[1:] and not any(names):
        message = phrase("The game names no player. Add them, or remove it.")
        raise InputError([written.fault(at, "no_players", message)])
    games.results[at] = _BYE
    return NO_OPPONENT if result not in (_BYE, _UNFINISHED) and not any(names) else None
