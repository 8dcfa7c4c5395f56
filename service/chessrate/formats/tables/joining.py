"""How the readings of a file's tables belong together."""

from collections import Counter
from collections.abc import MutableSequence, Sequence
from typing import Any

from chessrate.core.names import is_bye, loose_key
from chessrate.core.results import PLAYED, POINTS
from chessrate.core.source import ABSENT, Source


def _columns(source: Source) -> list[MutableSequence[Any]]:
    """Those that hold no position in another list."""
    own = source.results, source.lines, source.rounds, source.days, source.times
    return [*own, *source.printed, source.boards, source.ids, source.marks]


def keep_games(source: Source, positions: Sequence[int]) -> None:
    for column in source.whites, source.blacks, source.settings, *_columns(source):
        kept = [column[at] for at in positions if at < len(column)]
        del column[:]
        column.extend(kept)


def append(source: Source, other: Source) -> None:
    """The games of another list. The intake finds the players who are in both."""
    size, offset = len(source.results), len(source.entrants)
    settings = [source.setting_code(setting) for setting in other.setting_codes]
    for own, theirs in zip(_columns(source), _columns(other), strict=True):
        if theirs:
            own.extend([None if isinstance(own, list) else ABSENT] * (size - len(own)))
            own.extend(theirs)
    for own, theirs in (source.whites, other.whites), (source.blacks, other.blacks):
        own.extend(at if at == ABSENT else at + offset for at in theirs)
    source.settings.extend(map(settings.__getitem__, other.settings))
    source.entrants += other.entrants
    given = [note.notice for note in source.notes]
    source.notes += [note for note in other.notes if note.notice not in given]


def players_of(source: Source) -> set[str]:
    return {loose_key(one.name) for one in source.entrants if not is_bye(one.name)}


def games_of(source: Source) -> Counter[frozenset[tuple[str, float]]]:
    """Who played whom with what result, whatever the colours and the order."""
    keys = ["" if is_bye(one.name) else loose_key(one.name) for one in source.entrants] + [""]
    return Counter(
        frozenset(zip((keys[white], keys[black]), POINTS[result], strict=True))
        for white, black, result in zip(source.whites, source.blacks, source.results, strict=True)
        if result < PLAYED and keys[white] and keys[black]
    )
