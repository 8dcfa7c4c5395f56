"""The notes and refusals that several readers give."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal

from chessrate.core.errors import SPLIT_IT, InputError, refuse
from chessrate.core.event_file import FileNote, FilePlayer
from chessrate.core.model import Pairing
from chessrate.core.names import loose_key
from chessrate.core.words import Phrase, phrase, sentences
from chessrate.core.working import Notice

LONGEST_NAME = 200

UNFINISHED = Notice(
    "file_unfinished_games", "warning", "Games without a result were left out: {games} in all."
)
DATE_UNREADABLE = Notice(
    "file_date_unreadable", "warning", "The date in line {line} is unusable and was left out."
)
POINTS_DIFFER = Notice(
    "file_points_differ",
    "warning",
    "A player's points in the file do not agree with their results. The results were used; check "
    "them for a slip.",
)
DATE_ORDER = Notice(
    "file_date_order",
    "assumption",
    "The date in line {line} could be read in two ways and was read as {date}. If that is wrong, "
    "give the date yourself.",
)
ODD_RATING = Notice(
    "file_rating_unreadable", "warning", "A rating in the file is no number and was left out."
)
SIMILAR_NAMES = Notice(
    "file_similar_names",
    "warning",
    "These names were rated as different players: {names}. If they are one person, spell them "
    "alike.",
)
UNREAD_COLUMNS = Notice(
    "file_columns_ignored", "warning", "These columns were not read: {columns}."
)


def wrong(line: int | None, code: str, message: Phrase) -> InputError:
    return refuse("/file", code, message, line)


def too_many(what: Literal["players", "games"], limit: int, line: int | None) -> InputError:
    message = (
        phrase("The file has more than {limit:,} players.", limit=limit)
        if what == "players"
        else phrase("The file has more than {limit:,} games.", limit=limit)
    )
    return wrong(line, "too_many", sentences(message, SPLIT_IT))


def too_large_unpacked(limit: int) -> InputError:
    message = phrase(
        "Unpacked, the file is larger than the limit of {limit:,} bytes. Send less at a time, or "
        "only the sheet with the games as CSV.",
        limit=limit,
    )
    return wrong(None, "too_many", message)


def note_on(notice: Notice, games: Sequence[Pairing]) -> list[FileNote]:
    """One note that counts these games and lists their players; none if there are no games."""
    players = dict.fromkeys(one for game in games for one in game[:2] if one is not None)
    return [FileNote(notice, {"games": len(games)}, list(players))] if games else []


def similar_names(players: Sequence[FilePlayer]) -> list[FileNote]:
    """Players whom no id tells apart."""
    groups: defaultdict[str, list[FilePlayer]] = defaultdict(list)
    for player in players:
        groups[loose_key(player.name)].append(player)
    return [
        FileNote(
            SIMILAR_NAMES,
            {"names": " / ".join(one.name for one in group[:5])},
            [one.id for one in group],
        )
        for key, group in groups.items()
        if key and len(group) > 1 and any(one.id == one.name for one in group)
    ]


def unfinished(games: Iterable[Pairing]) -> list[FileNote]:
    return note_on(UNFINISHED, [game for game in games if game.result == "*"])
