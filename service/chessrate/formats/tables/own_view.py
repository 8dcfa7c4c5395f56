"""A log kept from the players' own side: Player, Opponent, Colour, Result."""

from collections import defaultdict
from collections.abc import Sequence

from chessrate.core import marks
from chessrate.core.names import is_bye, name_key
from chessrate.core.results import BY_CODE, CODES
from chessrate.core.source import ABSENT, Source, SourceNote
from chessrate.core.words import phrase
from chessrate.core.working import Notice
from chessrate.formats.tables.joining import keep_games
from chessrate.formats.tables.reading import Reading

COUNTED_ONCE = Notice(
    "file_games_from_both_sides",
    "info",
    "Games that stand twice, once from each player's side, were counted once.",
)

_TURNED = [CODES[marks.from_other_side(result)] for result in BY_CODE]


def settle_mirrored(reading: Reading, colors: list[str], *, names_opponent: bool) -> None:
    """Two rows may be one game or a double round. Only a column headed Opponent says which."""
    source = reading.source
    if not names_opponent and (len(source.lines) < 4 or sum(source.whites) != sum(source.blacks)):
        return
    keys = [*("" if is_bye(one.name) else name_key(one.name) for one in source.entrants), ""]
    events = [setting.event for setting in source.setting_codes]
    waiting: defaultdict[tuple[object, ...], list[int]] = defaultdict(list)
    repeats: list[int] = []
    for at, result in enumerate(source.results):
        first, second = keys[source.whites[at]], keys[source.blacks[at]]
        when = source.rounds[at], source.days[at], events[source.settings[at]]
        if mirrors := waiting[second, first, _TURNED[result], when]:
            mirrors.pop()
            repeats.append(at)
        elif first and second:
            waiting[first, second, result, when].append(at)
    lone = {key[:2] + key[3:]: games[0] for key, games in waiting.items() if games}
    clashes = sorted(
        at for (first, second, when), at in lone.items() if (second, first, when) in lone
    )
    if not repeats or (lone and not names_opponent):
        return
    if clashes and len(repeats) >= len(lone) - len(clashes):
        message = phrase(
            "This game stands again from the other player's side, with another result. Make the "
            "two rows agree."
        )
        for at in clashes:
            reading.fault(source.lines[at], "contradiction", message)
    elif names_opponent and (not lone or all(source.rounds[at] != ABSENT for at in repeats)):
        kept = sorted(set(range(len(source.lines))) - set(repeats))
        keep_games(source, kept)
        colors[:] = [colors[at] for at in kept if colors]
        source.notes.append(SourceNote(COUNTED_ONCE))
    else:
        message = phrase(
            "This row repeats an earlier one from the other player's side, and may be the same "
            "game. If so, remove the copies. If not, head the columns White and Black."
        )
        reading.fault(source.lines[repeats[0]], "contradiction", message)


def put_white_first(source: Source, colors: Sequence[str]) -> None:
    """By the first player's colour, in the rows that have one."""
    settings, (own, other) = [*source.setting_codes], source.printed
    if any(colors) and (own or other):
        for column in own, other:
            column += [None] * (len(colors) - len(column))
    for at, color in enumerate(colors):
        if color:
            setting = settings[source.settings[at]]._replace(has_colors=True)
            source.settings[at] = source.setting_code(setting)
        if color == "black":
            source.results[at] = _TURNED[source.results[at]]
            source.whites[at], source.blacks[at] = source.blacks[at], source.whites[at]
            if own:
                own[at], other[at] = other[at], own[at]
