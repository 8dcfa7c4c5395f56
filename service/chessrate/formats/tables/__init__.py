"""Tables of games. Every layout is tried on every table, and one audit judges every reading."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from chessrate.core.errors import Fault, InputError, quote
from chessrate.core.names import name_key
from chessrate.core.source import ABSENT, ReadOptions, Source, SourceNote
from chessrate.core.words import phrase
from chessrate.core.working import Notice
from chessrate.formats.containers.sheet import MOST_TABLES, Document, too_many_tables
from chessrate.formats.findings import LONGEST_NAME, too_many
from chessrate.formats.tables.audit import audit
from chessrate.formats.tables.blocks import NO_HEADER, Block, blocks_of
from chessrate.formats.tables.details import (
    Lines,
    add_details,
    day_heading,
    round_heading,
    title_in,
)
from chessrate.formats.tables.joining import append, games_of, players_of
from chessrate.formats.tables.layouts import LAYOUTS
from chessrate.formats.tables.reading import Reading
from chessrate.formats.tables.refusal import first_rows, no_games, reason_if_games
from chessrate.formats.tables.stated import check_columns, with_columns

SAME_GAMES = Notice(
    "file_same_games", "info", "The games of one table stand in another too, and were counted once."
)

ALL = "all"
_MOST_COMPARED = 50


@dataclass(eq=False)
class _Table:
    """A table that holds games, whether or not they could be read."""

    block: Block
    reading: Reading
    number: int = 0
    players: set[str] = field(default_factory=set)

    @property
    def name(self) -> str:
        titles = (row.text[:LONGEST_NAME] for row in self.block.lead[-2:] if not row.filled[1:])
        own = (text for text in titles if not (day_heading(text) or round_heading(text)))
        return next(own, self.block.sheet.name)


def read_tables(document: Document, options: ReadOptions) -> list[Source]:
    check_columns(options.columns or ())
    blocks: list[Block] = []
    tables: list[_Table] = []
    for sheet in document.sheets:
        own = [] if sheet.is_prose and tables else blocks_of(sheet)
        if len(blocks := blocks + own) > MOST_TABLES:
            raise too_many_tables()
        for block in own:
            room = options.games - sum(len(one.reading.source.results) for one in tables)
            if room < 0:
                raise too_many("games", options.games, None)
            if reading := _judged(block, options):
                tables.append(_Table(block, reading))
    if not tables:
        raise no_games(blocks, is_page=document.kind == "html")
    tables = _chosen(_numbered(_joined(tables), document), options.table)
    if faults := [fault for table in tables for fault in _faults(table, is_alone=not tables[1:])]:
        raise InputError(faults)
    _describe(tables, blocks, document)
    return [table.reading.source for table in tables]


def _judged(block: Block, options: ReadOptions) -> Reading | None:
    """The reading that passes the audit, else the nearest miss. None if there are no games."""
    if options.columns:
        if not (stated := with_columns(block, options.columns)):
            return None
        block = stated
    passed: list[Reading] = []
    misses: list[Reading] = []
    for layout in LAYOUTS:
        evidence = layout.recognise(block, options)
        if isinstance(evidence, Fault):
            misses.append(Reading(faults=[evidence]))
        elif evidence is not None:
            readings = (audit(block, one) for one in layout.read(block, evidence, options))
            for reading in readings:
                (misses if reading.faults else passed).append(reading)
                if not reading.faults:
                    break
            # The rest of a long list can be read only once.
            if block.more:
                break
    passed = [reading for reading in passed if reading.source.results]
    if any(games_of(other.source) != games_of(passed[0].source) for other in passed[1:]):
        return Reading(faults=[_two_readings(block, passed)])
    if not (passed or misses) and (reason := reason_if_games(block)):
        return Reading(faults=[reason])
    return passed[0] if passed else min(misses, key=_distance, default=None)


def _distance(miss: Reading) -> float:
    return len(miss.faults) / (1 + len(miss.source.results))


def _two_readings(block: Block, readings: Sequence[Reading]) -> Fault:
    message = phrase(
        "The table can be read in two ways, with {one} games or with {other} others. Say what its "
        "columns hold with `columns`.",
        one=len(readings[0].source.results),
        other=len(readings[1].source.results),
    )
    return Fault("/columns", "columns_required", message, block.rows[0].line, first_rows(block))


def _joined(tables: Sequence[_Table]) -> list[_Table]:
    """Lists are one table if they stand side by side, or are an event's rounds or matches."""
    joined: list[_Table] = []
    rounds: set[int] = set()
    for table in tables:
        reading, last = table.reading, joined[-1] if joined else table
        own = set(reading.source.rounds) if tables[1:] else set()
        table.players = players_of(reading.source) if tables[1:] else set()
        is_next = ABSENT not in own | rounds and not own & rounds and table.players & last.players
        is_match = reading.is_team_match and last.reading.is_team_match
        if (
            joined
            and reading.is_list
            and last.reading.is_list
            and (is_next or is_match or table.block.is_beside)
        ):
            append(last.reading.source, reading.source)
            last.reading.faults += _faults(table, is_alone=table.block.sheet is last.block.sheet)
            last.players |= table.players
            rounds |= own
        else:
            joined.append(table)
            rounds = own
    return _without_repeats(joined) if 1 < len(joined) <= _MOST_COMPARED else joined


def _without_repeats(tables: Sequence[_Table]) -> list[_Table]:
    """A file may show one event twice, as a cross table and as the pairings of its rounds."""
    if all(table.reading.is_list for table in tables):
        return list(tables)
    games = {table: games_of(table.reading.source) for table in tables if not table.reading.faults}

    def worth(table: _Table) -> tuple[int, bool, bool]:
        source = table.reading.source
        is_rated = any(one.rating for one in source.entrants) or any(source.printed[0])
        return games[table].total(), is_rated, not source.is_round_robin

    kept: list[_Table] = []
    for table in sorted(games, key=worth, reverse=True):
        wholes = [one for one in kept if not (one.reading.is_list and table.reading.is_list)]
        whole = next((one for one in wholes if games[table] <= games[one]), None)
        # A play-off may repeat a game or two, but not a whole round.
        if whole and games[table].total() >= max(2, len(whole.players) // 3):
            whole.reading.source.notes.append(SourceNote(SAME_GAMES))
        else:
            kept.append(table)
    return [table for table in tables if table in kept or table not in games]


def _numbered(tables: list[_Table], document: Document) -> list[_Table]:
    """A workbook's tables go by their sheets. A page's other tables are menus, which none count."""
    places = {sheet: at for at, sheet in enumerate(document.sheets, 1)}
    by_sheet = document.kind != "html" and len({one.block.sheet for one in tables}) == len(tables)
    for at, table in enumerate(tables, 1):
        table.number = places[table.block.sheet] if by_sheet else at
    return tables


def _chosen(tables: list[_Table], wanted: str | None) -> list[_Table]:
    key = name_key(wanted or "")
    chosen = [one for one in tables if key and name_key(one.name) == key]
    chosen = chosen or [one for one in tables if key in (str(one.number), ALL) or not key]
    if len(chosen) == 1 or (chosen and key):
        return chosen
    listed = [
        f"{one.number} ({quote(one.name)})" if one.name else str(one.number) for one in tables[:30]
    ]
    choices = {"tables": [{"value": str(one.number), "name": one.name} for one in tables[:100]]}
    if wanted:
        message = phrase(
            "There is no table {table} with games. These have some: {tables}.",
            table=quote(wanted),
            tables=listed,
        )
        raise InputError([Fault("/table", "invalid_choice", message, params=choices)])
    message = phrase(
        "Several tables hold games: {tables}. Choose one with `table`, by its number or name, or "
        "send `table=all`.",
        tables=listed,
    )
    raise InputError([Fault("/table", "table_required", message, params=choices)])


def _faults(table: _Table, *, is_alone: bool) -> Iterator[Fault]:
    for fault in table.reading.faults:
        name = quote(table.name or table.number or "")
        message = phrase("In the table {table}: {message}", table=name, message=fault.message)
        yield fault if is_alone or name == '""' else fault._replace(message=message)


def _lines_above(block: Block, first_game: int) -> Lines:
    rows = block.rows[:400] if block.header is NO_HEADER else []
    own = [(row.line, row.text) for row in (*block.lead, *rows) if row.line < first_game]
    return [*((1, text) for text in block.sheet.above), *own]


def _describe(tables: Sequence[_Table], blocks: Sequence[Block], document: Document) -> None:
    """What stands above the first table holds for all. On a page it may be a table itself."""
    first = tables[0].block
    earlier = [block for block in blocks[: blocks.index(first)] if block.width < 4][-20:]
    top = next(block for block in blocks if block.sheet is first.sheet)
    shared = [
        line for block in earlier if document.kind == "html" for line in _lines_above(block, 40)
    ]
    shared += _lines_above(top, min(tables[0].reading.source.lines[:100], default=0))
    title = document.title or (
        title_in(shared) if document.kind not in ("csv", "text", "html") else None
    )
    are_sections = sum(len(one.players) for one in tables) == len(
        set().union(*(one.players for one in tables))
    )
    names = Counter(table.name for table in tables)
    for table in tables:
        source = table.reading.source
        add_details(source, _lines_above(table.block, min(source.lines[:100], default=0)))
        add_details(source, shared)
        source.format, source.name = document.kind, title
        if tables[1:] and are_sections:
            source.section = table.name or str(table.number)
        elif tables[1:]:
            is_own = table.name and names[table.name] == 1
            source.name = (
                table.name if is_own else f"{table.name or title or ''} ({table.number})".strip()
            )
    tables[0].reading.source.notes += document.notes
