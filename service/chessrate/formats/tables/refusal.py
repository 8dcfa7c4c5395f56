"""Says why a table that no layout knows gives no games, and what to send instead."""

from collections.abc import Sequence

from chessrate.core import marks
from chessrate.core.errors import Fault, InputError, quote, unreadable
from chessrate.core.words import phrase, sentences
from chessrate.formats.decoding import EXPORT_ADVICE
from chessrate.formats.findings import NO_NAME, wrong
from chessrate.formats.roles import Role, role_of, round_of, what_of
from chessrate.formats.tables.blocks import Block
from chessrate.formats.tables.contents import is_name, result_among

_SHOWN_ROWS = 5


def first_rows(block: Block) -> list[list[str]]:
    rows = [row for row in (block.header, *block.rows[:500]) if row.filled[2:]] or block.rows
    return [[cell[:60] for cell in row.cells[:100]] for row in rows[:_SHOWN_ROWS]]


def reason_if_games(block: Block) -> Fault | None:
    """None if nothing in the table looks like games."""
    header, roles = block.header, [role_of(cell) for cell in block.header.cells]
    has = {
        "white": Role("name", 0, "color") in roles,
        "black": Role("name", 1, "color") in roles,
        "result": Role("result") in roles,
    }
    if sum(has.values()) == 2 and any(any(map(is_name, row.cells)) for row in block.sample):
        message = phrase(
            "The header row has no column {name}. It needs white, black and result, or send "
            "`columns`.",
            name=min(has, key=has.__getitem__),
        )
        return Fault("/file", "required", message, header.line, first_rows(block))
    numbered = [at for at, cell in enumerate(header.cells) if round_of(cell) and not role_of(cell)]
    cells = dict.fromkeys(row.at(at) for row in block.sample[:_SHOWN_ROWS] for at in numbered)
    is_named = any(any(map(is_name, row.cells)) for row in block.sample)
    named = [at for at, cell in enumerate(header.cells) if what_of(cell) == "name"]
    if named and any(cells) and not any(row.at(at) for row in block.sample for at in named):
        return Fault("/file", "required", NO_NAME, block.sample[0].line)
    if is_named and named and any(marks.points_of(cell) is None for cell in cells if cell):
        message = phrase(
            "This looks like a cross table, but its cells, such as {cells}, are in no notation "
            "that we know. Write them as 21b½ or W21, or in a grid as 1, ½ and 0.",
            cells=[quote(cell) for cell in cells if cell][:3],
        )
        return Fault("/file", "invalid_result", message, header.line) if numbered[1:] else None
    games = [row for row in block.rows if result_among(row.cells) and row.filled[1:]]
    return _columns_unclear(block) if games else None


def _columns_unclear(block: Block) -> Fault:
    rows = first_rows(block)
    message = phrase(
        "It is not clear what the table's columns hold. Its first row is: {cells}. Name them in "
        "order, as in `columns=date,white,black,result`, with a blank for each one to skip.",
        cells=[quote(cell) for cell in rows[0][:12]],
    )
    line = (
        block.header.line or next((row for row in block.rows if row.filled[2:]), block.rows[0]).line
    )
    return Fault("/columns", "columns_required", message, line, rows)


def no_games(blocks: Sequence[Block], *, is_page: bool) -> InputError:
    """For a file in which no table looks like games."""
    if any(block.header.cells for block in blocks) and not any(block.rows for block in blocks):
        return wrong(None, "no_games", phrase("The file holds no game. Check that it is complete."))
    for block in blocks:
        kinds = {what_of(cell).partition(":")[0] for cell in block.header.cells}
        is_players = kinds & {"name", "handle", "last_name"} and not kinds & {"result", "winner"}
        if is_players and (kinds & {"points", "score"} or ("rank" in kinds and "other" in kinds)):
            message = phrase(
                "This is a table of standings, which has the players' points but not who played "
                "whom. Take the page with the cross table, or the pairings with their results."
            )
            return InputError([Fault("/file", "no_games", message, block.header.line)])
        if is_players and kinds & {"rating", "id", "fide_id", "birth"}:
            message = phrase(
                "This is a list of players, which holds no games. Send it as `list`, beside the "
                "cross table or the pairings with their results."
            )
            return InputError([Fault("/file", "members_list", message, block.header.line)])
    tables = [block for block in blocks if any(row.filled[2:] for row in block.sample)]
    if tables:
        return InputError([_columns_unclear(max(tables, key=lambda block: len(block.rows)))])
    on_a_page = phrase(
        "This HTML page has no table of games. Save the page with the cross table, or copy the "
        "table and paste it as text."
    )
    elsewhere = sentences(
        phrase("The file is none of TRF, PGN and a table with games."), EXPORT_ADVICE
    )
    return unreadable("unsupported_file", on_a_page if is_page else elsewhere)
