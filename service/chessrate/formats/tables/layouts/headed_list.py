"""A pairing list or a club's log, whose header names the two players."""

from chessrate.core.errors import Fault
from chessrate.core.source import ReadOptions
from chessrate.core.words import phrase
from chessrate.formats.tables.blocks import Block
from chessrate.formats.tables.game_rows import read_games
from chessrate.formats.tables.plan import Plan, plan_of
from chessrate.formats.tables.reading import Layout


def recognise(block: Block, options: ReadOptions) -> Plan | Fault | None:
    if {"identw", "idents"} <= {cell.lower() for cell in block.header.cells}:
        message = phrase(
            "This is Swiss-Manager's pairing export, which has no names or ratings. Use its TRF "
            "export."
        )
        return Fault("/file", "unsupported_file", message, block.header.line)
    # A column may be empty for a long time, so all rows at hand are looked at.
    return plan_of(block.header, block.sample + block.rows[500::10], options)


HEADED_LIST = Layout(recognise, read_games)
