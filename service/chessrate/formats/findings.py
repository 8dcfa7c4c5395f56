"""The notes and refusals that all three readers give."""

from collections.abc import Iterable, Sequence
from typing import Literal

from chessrate.core.errors import InputError, refuse
from chessrate.core.event_file import FileNote
from chessrate.core.model import Pairing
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


def wrong(line: int | None, code: str, message: Phrase) -> InputError:
    return refuse("/file", code, message, line)


def too_many(what: Literal["players", "games"], limit: int, line: int | None) -> InputError:
    message = (
        phrase("The file has more than {limit:,} players.", limit=limit)
        if what == "players"
        else phrase("The file has more than {limit:,} games.", limit=limit)
    )
    return wrong(line, "too_many", sentences(message, phrase("Split the request.")))


def note_on(notice: Notice, games: Sequence[Pairing]) -> list[FileNote]:
    """One note that counts these games and lists their players; none if there are no games."""
    players = dict.fromkeys(one for game in games for one in game[:2] if one is not None)
    return [FileNote(notice, {"games": len(games)}, list(players))] if games else []


def unfinished(games: Iterable[Pairing]) -> list[FileNote]:
    return note_on(UNFINISHED, [game for game in games if game.result == "*"])
