"""A Swiss cross table. Each game stands in two rows, which confirms how it was read."""

from collections.abc import Mapping, Sequence
from operator import itemgetter

from chessrate.core.errors import quote
from chessrate.core.event_file import EventFile, FileNote, ReadOptions
from chessrate.core.model import Pairing
from chessrate.core.words import phrase, plural, sentences
from chessrate.core.working import Notice
from chessrate.formats.findings import note_on, too_many, unfinished, wrong
from chessrate.formats.tables.results import spreadsheet_hint
from chessrate.formats.tables.round_cells import (
    STYLES,
    RoundCell,
    Style,
    decided,
    read_cell,
    white_letter,
)
from chessrate.formats.tables.sheet import Row, Sheet, cell_at, column_of
from chessrate.formats.tables.standings import Numbered, PlayerRows, result_of

COLORS_UNCLEAR = Notice(
    "file_colors_unclear",
    "warning",
    "It is unclear which of the letters {letters} is White, so colours were left out.",
)
WITHOUT_COLOR = Notice(
    "file_games_without_color",
    "warning",
    "Some games have a result but, unlike the others, no colours: {games} in all. They may be "
    "forfeits, but were rated as played. If so, write + and - for their results.",
)

Cells = Sequence[Mapping[int, RoundCell]]


def fits(sheet: Sheet, numbered: Numbered) -> bool:
    rows = [row for row in sheet.sample if row.line > numbered.header.line][:60]
    texts = [
        text
        for row in rows
        for text in numbered.texts(row).values()
        if text and text.upper() not in "WB"
    ]
    return bool(texts) and any(2 * decided(texts, style) >= len(texts) > 1 for style in STYLES)


def rounds_by_content(sheet: Sheet) -> Numbered | None:
    """For a table whose rounds have no numbers above them."""
    rows = [row for row in sheet.sample if len(row.cells) > 2][:60]
    for style in STYLES if len(rows) > 1 else ():
        found = [
            at
            for at in range(min(len(rows[-1].cells), 100))
            if 2 * decided(column_of(rows, at), style) > len(rows)
        ]
        if found and len(found) == found[-1] - found[0] + 1:
            first = next(row for row in rows if decided(row.cells[found[0] : found[-1] + 1], style))
            above = [
                row
                for row in rows
                if row.line < first.line
                and not any(read_cell(text, style) for text in row.cells[found[0] : found[-1] + 1])
            ]
            header = above[-1] if above else Row(rows[0].line - 1, [])
            return Numbered(
                header, {number: range(at, at + 1) for number, at in enumerate(found, 1)}
            )
    return None


def read_crosstable(sheet: Sheet, numbered: Numbered, options: ReadOptions) -> EventFile:
    table = PlayerRows(sheet, numbered, options)
    texts = _round_texts(table, numbered)
    distinct = {text for own in texts for text in own.values()}
    counts = [decided(sorted(distinct)[:: 1 + len(distinct) // 2000], style) for style in STYLES]
    readings = []
    for style in (STYLES[at] for at, count in enumerate(counts) if 2 * count > max(counts)):
        read = {text: read_cell(text, style) for text in distinct}
        cells = [
            {number: cell for number, text in own.items() if text and (cell := read[text])}
            for own in texts
        ]
        readings += [
            (_confirmed(cells, numbers), style, read, cells, numbers)
            for numbers in table.numberings()
        ]
    if not readings:
        raise wrong(
            numbered.header.line,
            "no_games",
            phrase("The file holds no game. Check that it is complete."),
        )
    _, style, read, cells, numbers = max(readings, key=itemgetter(0))
    for row, own in zip(table.rows, texts, strict=True):
        for number, text in own.items():
            if read[text] is None:
                found = phrase(
                    "In round {round}, {text} is not an opponent's number with a result, as in "
                    "21b½ or W21.",
                    round=number,
                    text=quote(text),
                )
                raise wrong(row.line, "invalid_result", sentences(found, spreadsheet_hint(text)))
    _check_complete(cells, numbers)
    if not options.columns:
        _check_other_columns(table, numbered.header, style, numbers)
    letters = sorted({cell.color for own in cells for cell in own.values() if cell.color})
    white = white_letter(letters)
    games = _games(table.rows, texts, cells, numbers, white)
    if len(games) > options.games:
        raise too_many("games", options.games, None)
    points = [[cell.points for cell in own.values()] for own in cells]
    players, notes = table.players(
        numbers, [(least := sum(filter(None, own)), least + own.count(None)) for own in points]
    )
    if letters and not white:
        notes.append(FileNote(COLORS_UNCLEAR, {"letters": letters[:6]}))
    if white:
        notes += note_on(
            WITHOUT_COLOR,
            [game for game in games if not game.has_colors and game.result in ("1-0", "0-1")],
        )
    return EventFile("", players, games, notes + unfinished(games), has_local_ids=True)


def _round_texts(table: PlayerRows, numbered: Numbered) -> list[dict[int, str]]:
    """Each row's cells, with the colours that US Chess puts on a second line."""
    texts = [numbered.texts(row) for row in table.rows]
    for at, row in table.second_lines.items():
        for number, color in numbered.texts(row).items():
            if color.upper() in ("W", "B") and texts[at][number][-1:].isdigit():
                texts[at][number] += f" {color}"
    return texts


def _confirmed(cells: Cells, numbers: Sequence[int]) -> int:
    """How many cells the opponent's row bears out."""
    rows = dict(zip(numbers, cells, strict=True))
    return sum(
        1 + bool(result_of(cell.mark, other.mark))
        for own, row in rows.items()
        for number, cell in row.items()
        if cell.opponent in rows
        and (other := rows[cell.opponent].get(number))
        and other.opponent == own
    )


def _check_complete(cells: Cells, numbers: Sequence[int]) -> None:
    missing = {cell.opponent for own in cells for cell in own.values() if cell.opponent} - set(
        numbers
    )
    if missing:
        message = plural(
            "The table names {count} opponent who has no row: no. {first}. Check that number, or "
            "save the whole table.",
            "The table names {count} opponents who have no row, from no. {first} on. It may be "
            "cut to its top rows; save the whole table.",
            "count",
            count=len(missing),
            first=min(missing),
        )
        raise wrong(None, "contradiction", message)


def _check_other_columns(
    table: PlayerRows, header: Row, style: Style, numbers: Sequence[int]
) -> None:
    """A round under a heading such as Final must not be lost. Its cells bear each other out."""
    for at in table.unread_columns():
        texts = column_of(table.rows, at)
        cells = [{0: cell} if text and (cell := read_cell(text, style)) else {} for text in texts]
        if _confirmed(cells, numbers) > max(2, sum(map(bool, texts))) and decided(texts, style):
            message = phrase(
                "Column {column} ({heading}) holds a round, but its heading does not count on "
                "from the others. Mend it, or send columns, as in columns=no,name,rating,1,2,3.",
                column=at + 1,
                heading=quote(cell_at(header.cells, at)),
            )
            raise wrong(header.line, "columns_required", message)


def _games(
    rows: Sequence[Row],
    texts: Sequence[Mapping[int, str]],
    cells: Cells,
    numbers: Sequence[int],
    white: str | None,
) -> list[Pairing]:
    places = {number: at for at, number in enumerate(numbers)}
    games = []
    for at, own in enumerate(cells):
        for number, cell in own.items():
            if cell.opponent is None:
                games.append(Pairing(str(numbers[at]), None, "bye", number))
                continue
            theirs = places[cell.opponent]
            other = cells[theirs].get(number, RoundCell(None))
            has_colors = bool(white) and (cell.color == white) != (other.color == white)
            is_first = cell.color == white if has_colors else at < theirs
            result = result_of(cell.mark, other.mark)
            is_one_color = (
                bool(cell.color) and cell.color == other.color and cell.mark in ("1", "=", "0")
            )
            if other.opponent != numbers[at] or theirs == at or result is None or is_one_color:
                message = phrase(
                    "In round {round}, no. {number} has {text}, but no. {opponent} in line {line} "
                    "has {other}. Make the two cells agree.",
                    round=number,
                    number=numbers[at],
                    text=quote(texts[at][number]),
                    opponent=cell.opponent,
                    line=rows[theirs].line,
                    other=quote(texts[theirs][number]),
                )
                raise wrong(rows[at].line, "contradiction", message)
            if is_first:
                games.append(
                    Pairing(
                        str(numbers[at]),
                        str(cell.opponent),
                        result,
                        number,
                        None,
                        True if result == "0-0" else None,
                        has_colors,
                    )
                )
    return sorted(games, key=lambda game: game.round or 0)
