"""A log kept from the players' own side: Player, Opponent, Colour, Result."""

from collections import Counter

from chessrate.core.event_file import FileNote
from chessrate.core.names import name_key
from chessrate.core.working import Notice
from chessrate.formats.cells import is_no_player
from chessrate.formats.game_list import GameList
from chessrate.formats.tables.results import from_other_side

COUNTED_ONCE = Notice(
    "file_games_from_both_sides",
    "assumption",
    "Every game stands twice, once from each player's side, and was counted once.",
)
MAY_BE_TWICE = Notice(
    "file_duplicate_games",
    "warning",
    "Games that repeat an earlier one from the other player's side were counted again: {games} in "
    "all. Remove them if they are copies.",
)


def settle_mirrored(listed: GameList, *, names_opponent: bool) -> list[FileNote]:
    """Two rows may be one game or a double round. Only a column headed Opponent says which."""
    firsts, seconds = (side.get("name", []) for side in listed.sides)
    if not names_opponent and (len(firsts) < 4 or Counter(firsts) != Counter(seconds)):
        return []
    keys = {name: name_key(name) for name in {*firsts, *seconds}}
    waiting: Counter[tuple[object, ...]] = Counter()
    kept = []
    for at, (first, second, result, *when) in enumerate(
        zip(
            firsts, seconds, listed.results, listed.rounds, listed.dates, listed.events, strict=True
        )
    ):
        mirror = keys[second], keys[first], from_other_side(result), *when
        if waiting[mirror]:
            waiting[mirror] -= 1
            continue
        kept.append(at)
        if not is_no_player(second):
            waiting[keys[first], keys[second], result, *when] += 1
    repeats, is_whole = len(firsts) - len(kept), not waiting.total()
    if repeats and is_whole and names_opponent:
        listed.keep(kept)
        return [FileNote(COUNTED_ONCE)]
    is_suspect = repeats and (is_whole or names_opponent)
    return [FileNote(MAY_BE_TWICE, {"games": repeats})] if is_suspect else []


def put_white_first(listed: GameList) -> None:
    """By the first player's colour. Unless every game has one, the list has no colours."""
    own, other = listed.sides
    colors = own.pop("color", [])
    if colors and all(
        one or is_no_player(name) for one, name in zip(colors, other["name"], strict=True)
    ):
        listed.has_colors = True
        for at in (at for at, color in enumerate(colors) if color == "black"):
            listed.results[at] = from_other_side(listed.results[at])
            for name in own.keys() & other.keys():
                own[name][at], other[name][at] = other[name][at], own[name][at]
