"""Step 1: the entrants who are nobody, and what becomes of their games."""

from array import array
from collections import defaultdict
from collections.abc import Sequence
from itertools import compress, count
from operator import eq

from chessrate.core.errors import MAX_FAULTS, InputError, quote
from chessrate.core.names import is_anonymous, is_bye
from chessrate.core.results import CODES
from chessrate.core.source import ABSENT, Entrant, Setting
from chessrate.core.words import phrase
from chessrate.core.working import Notice, Working
from chessrate.engine.intake.table import Games
from chessrate.engine.intake.written import Written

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

_BYE, _UNFINISHED, _DOUBLE_LOSS = CODES["bye"], CODES["*"], CODES["0-0"]
_UNUSUAL = frozenset(CODES[result] for result in ("bye", "0-0", "1/2-0", "0-1/2"))


def is_nobody(entrant: Entrant) -> bool:
    """An id makes somebody of any name but a bye's, and so does a rating in a row of their own."""
    if entrant.number is not None and (entrant.rating or not entrant.name):
        return False
    if entrant.national_id or "fide_id" in entrant.facts:
        return any(map(str.isalpha, entrant.name)) and is_bye(entrant.name)
    return is_bye(entrant.name) or is_anonymous(entrant.name)


def find_nobodies(entrants: Sequence[Entrant], working: Working) -> set[int]:
    """The words for a bye, and the anonymous."""
    found = {at for at, entrant in enumerate(entrants) if is_nobody(entrant)}
    for at in sorted(found)[:MAX_FAULTS]:
        entrant = entrants[at]
        if entrant.number is not None and not is_anonymous(entrant.name):
            working.note(DUMMY, name=quote(entrant.name))
    return found


def settle_sides(
    games: Games,
    written: Written,
    settings: list[tuple[int, Setting]],
    nameless: set[int],
    working: Working,
) -> Games:
    """Makes White somebody in every game. Games of the `nameless` get settings of their own."""
    whites, blacks, results = games.whites, games.blacks, games.results
    special, odd = set(compress(count(), map(eq, whites, blacks))), {ABSENT, *nameless}
    for column in whites, blacks:
        # Searching the bytes is far quicker, and a false find only costs time.
        if nameless or array("i", [ABSENT]).tobytes() in column.tobytes():
            special.update(compress(count(), map(odd.__contains__, column)))
    if any(code in results for code in _UNUSUAL):
        special.update(compress(count(), map(_UNUSUAL.__contains__, results)))
    found: defaultdict[Notice | None, list[int]] = defaultdict(list)
    anonymous: dict[int, int] = {}
    for at in sorted(special):
        sides, setting = {whites[at], blacks[at]}, games.settings[at]
        if sides.isdisjoint(odd):
            notice = _between_two(games, at, settings[setting][1], written)
        elif not sides.isdisjoint(nameless) and (sides <= odd or ABSENT not in sides):
            notice = ANONYMOUS
            if setting not in anonymous:
                anonymous[setting] = len(settings)
                source, plain = settings[setting]
                settings.append((source, plain._replace(is_anonymous=True)))
            games.settings[at] = anonymous[setting]
        else:
            notice = _as_bye(games, at, written)
        found[notice].append(at)
    for notice, positions in found.items():
        if notice:
            working.note(notice, **written.places(positions))
    nobodys = (at for at in special if whites[at] in odd and blacks[at] in odd)
    return games.without(nobodys)


def _name(entrant: int, written: Written) -> str:
    return "" if entrant == ABSENT else written.entrants[entrant].name


def _between_two(games: Games, at: int, setting: Setting, written: Written) -> Notice | None:
    name, result = quote(_name(written.whites[at], written)), games.results[at]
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


def _as_bye(games: Games, at: int, written: Written) -> Notice | None:
    player, result = max(games.whites[at], games.blacks[at]), games.results[at]
    word = _name((written.whites if games.whites[at] == ABSENT else written.blacks)[at], written)
    if player == ABSENT and not word and not _name(written.blacks[at], written):
        message = phrase("The game names no player. Add them, or remove it.")
        raise InputError([written.fault(at, "no_players", message)])
    games.whites[at], games.blacks[at], games.results[at] = player, ABSENT, _BYE
    if is_anonymous(word) and result != _BYE:
        return ANONYMOUS
    return NO_OPPONENT if result not in (_BYE, _UNFINISHED) and not word else None
