"""Every layout of a table. A layout is one module, and one line here."""

from typing import Any

from chessrate.formats.tables.layouts.bare_list import BARE_LIST
from chessrate.formats.tables.layouts.grid import GRID
from chessrate.formats.tables.layouts.headed_list import HEADED_LIST
from chessrate.formats.tables.layouts.swiss import SWISS
from chessrate.formats.tables.layouts.typed_lines import TYPED_LINES
from chessrate.formats.tables.reading import Layout

LAYOUTS: tuple[Layout[Any], ...] = (
    HEADED_LIST,  # a row for each game, under headings that name the two players
    GRID,  # a row and a column for each player
    SWISS,  # a row for each player, and a column for each round
    BARE_LIST,  # a row for each game, known by its cells alone: logs and match cards
    TYPED_LINES,  # Heron - Lynx 1-0
)
