"""The notes and refusals that several readers give."""

from typing import Literal

from chessrate.core.errors import SPLIT_IT, InputError, quote, refuse
from chessrate.core.words import Phrase, phrase, sentences
from chessrate.core.working import Notice

LONGEST_NAME = 200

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
UNREAD_COLUMNS = Notice("file_columns_ignored", "info", "These columns were not read: {columns}.")
UNREAD_RATINGS = Notice(
    "file_ratings_ignored",
    "warning",
    "These columns look like ratings, but were not read: {columns}. Head the right one Rating, or "
    "name it in `columns`.",
)
RATING_INFERRED = Notice(
    "file_layout_inferred",
    "assumption",
    "Column {column} was taken as the rating. If that is wrong, send `columns`.",
    repeats=True,
)
NAME_INFERRED = Notice(
    "file_layout_inferred",
    "assumption",
    "Column {column} was taken as a part of the name. If that is wrong, send `columns`.",
    repeats=True,
)
MATCH_SCORES = Notice(
    "file_match_scores",
    "assumption",
    "Each score was read as two games. 1-1 was taken as two draws, but may be a win and a loss.",
)
NO_NAME = phrase("This row has results, but no player's name. Fill it in.")
NAME_TOO_LONG = phrase(
    "A name or id is over {limit} characters long. Check the quotation marks.", limit=LONGEST_NAME
)


def wrong(line: int | None, code: str, message: Phrase) -> InputError:
    return refuse("/file", code, message, line)


def same_columns(one: str, other: str) -> Phrase:
    return phrase(
        "The columns {one} and {other} mean the same. Keep one.", one=quote(one), other=quote(other)
    )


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
