"""The caller's `columns`, in place of a table's own header."""

import re
from collections.abc import Sequence
from dataclasses import replace

from chessrate.core import marks
from chessrate.core.errors import quote, refuse, suggest
from chessrate.core.words import Terms, phrase, sentences
from chessrate.formats.roles import role_of, round_of
from chessrate.formats.tables.blocks import NO_HEADER, Block, Row

_USUAL = (
    "date", "round", "event", "white", "black", "white_rating", "black_rating", "result", "winner",
    "loser", "player1", "player2", "no", "name", "rating",
)  # fmt: skip
_IN_FIGURES = "result", "score", "date", "round", "rating", "number", "points"


def check_columns(columns: Sequence[str]) -> None:
    for name in columns:
        if name and not role_of(name) and round_of(name) is None:
            message = sentences(
                phrase(
                    "{name} is no column's name. Leave a blank for a column to skip.",
                    name=quote(name),
                ),
                suggest(name, _USUAL, "columns"),
                phrase("These are: {known}.", known=Terms(_USUAL, "columns")),
            )
            raise refuse("/columns", "invalid_choice", message)


def with_columns(block: Block, columns: Sequence[str]) -> Block | None:
    """None for a table that is too narrow to be meant."""
    if not block.sample or any(columns[block.width :]):
        return None
    first = 0
    if block.header is NO_HEADER:
        # A header in an unknown language has words where the rows have figures.
        telling = [
            at
            for at, name in enumerate(columns)
            if (role := role_of(name)) and role.what.startswith(_IN_FIGURES)
        ]
        names = [cell for row in block.sample[1:] for cell in row.filled]

        def is_data(row: Row) -> bool:
            texts = list(filter(None, map(row.at, telling)))
            if telling:
                return any(
                    re.search("[0-9½]", one) or marks.read_result(one, in_words=True)
                    for one in texts
                )
            is_apart = (
                len(block.sample) > 2 and row is block.sample[0] and not {*row.filled} & {*names}
            )
            return bool(row.filled[1:]) and not (
                is_apart and "winner" in columns and len({*row.filled}) == len(row.filled)
            )

        first = next((at for at, row in enumerate(block.rows) if is_data(row)), 0)
    header = Row(block.header.line, [*columns, *[""] * (block.width - len(columns))])
    return replace(
        block,
        lead=block.lead + block.rows[:first],
        header=header,
        rows=block.rows[first:],
        is_stated=True,
    )
