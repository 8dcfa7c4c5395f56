"""What cross tables and grids share: a row for each player, and each game in two of them."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, zip_longest
from statistics import median
from typing import NamedTuple

from chessrate.core import marks
from chessrate.core.errors import quote
from chessrate.core.source import ReadOptions, SourceNote
from chessrate.core.words import phrase
from chessrate.formats.cells import no_rating
from chessrate.formats.findings import NAME_INFERRED, NO_NAME, RATING_INFERRED, too_many
from chessrate.formats.ratings import cell_rating, choose_rating, entrant_of, other_list
from chessrate.formats.roles import OF_A_GAME, is_total, role_of, round_of, settle_names, what_of
from chessrate.formats.tables.blocks import (
    Block,
    Row,
    by_its_cells,
    column_of,
    empty_ratings,
    rating_columns,
    tidy_rows,
)
from chessrate.formats.tables.contents import (
    is_name_column,
    is_rating_column,
    is_round_cell,
    is_title_column,
    is_whole_number,
    mostly,
    name_parts,
    parted,
)
from chessrate.formats.tables.reading import Reading, Total

# US Chess's second line: the id, then the ratings before and after.
_SECOND_LINE = re.compile(r"(?:([0-9]{5,10}) ?/ ?)?(?:O?[RQB]): ?([^ >-]*(?: ?P[0-9]+)?)")
_WALL_CHART = re.compile(r"([0-9]{3,4}(?:[/P][0-9]{1,2})?|unr\.?)(?: ([0-9]{6,10})|$| )")
_PLAYERS_CELL = re.compile(r"[0-9]{1,4}\.?|[^\W\d]|\W{1,3}|(?=.{0,12}$).*[0-9½].*|x+", re.I)
_TOTALS = "points", "score"
# The points for a win and a draw, and the end of the rounds counted: the last may not be over.
_OTHER_COUNTS = (3, 1, None), (2, 1, None), (1, 0.5, -1)
_NO_NAME = re.compile(r"[0-9]{3}(?![0-9]?\.? +[^\W\d])|O?[RQB]: ?\w|unr\b", re.I)


class Score(NamedTuple):
    """A player's results, as far as they go into the printed total."""

    marks: Sequence[str]
    byes: int = 0
    """Cells whose points are not certain."""


def _is_player(row: Row, name: int) -> bool:
    """A name, with a number or a result beside it."""
    text = row.at(name)
    if not text or not (filled := row.filled)[1:] or _NO_NAME.match(text):
        return False
    if " " not in text and is_total(text):
        return False
    return any(map(_PLAYERS_CELL.fullmatch, filter(text.__ne__, filled))) or bool(
        name_parts(text)[0]
    )


def _is_nameless(row: Row, name: int) -> bool:
    is_counted = not row.at(name) and is_whole_number(row.at(0))
    return is_counted and sum(map(is_round_cell, row.cells)) > 1


def _footer(rows: Sequence[Row], is_sure: Sequence[bool], name: int) -> Iterator[int]:
    """Prizes, averages and legends have few cells, and do not go on with the players' numbers."""
    own = {at: rows[at].filled for at, one in enumerate(is_sure) if one}
    usual = median(map(len, own.values())) if own else 0
    firsts = {rows[at].at(name): at for at in reversed(own)}.values()
    last = max((at for at in firsts if 3 * len(own[at]) >= 2 * usual), default=0)
    above = [rows[at] for at in own if at <= last] if max(own, default=0) > last else []
    numbers = {row.text.split()[0] for row in above}
    names, is_numbered = {*column_of(above, name)}, mostly(is_whole_number, [*numbers])
    for at in filter(last.__lt__, own):
        number, text = own[at][0].split()[0], rows[at].at(name)
        is_next = is_whole_number(number) and number not in numbers
        if not is_next and (is_numbered or text in names or any(map(is_total, own[at][:2]))):
            yield at


class PlayerRows:
    """A table's players. The columns with their results are left to the layout."""

    def __init__(self, block: Block, columns: dict[str, int], rows: Sequence[Row]) -> None:
        self.block, self.columns, name = block, columns, columns["name"]
        self.second_lines: dict[int, str] = {}
        is_sure = [_is_player(row, name) for row in rows]
        # Above numbered rows, one without a number is a header that we do not know.
        numbered = [
            at for at, row in enumerate(rows[:999]) if is_sure[at] and row.text[0].isdigit()
        ]
        if 2 * len(numbered) > sum(is_sure[:999]):
            is_sure[: numbered[0]] = [False] * numbered[0]
        for at in _footer(rows, is_sure, name):
            is_sure[at] = False
        sure = [at for at, one in enumerate(is_sure) if one]
        has_two_lines = len(sure) > 1 and 3 * len(sure) <= 2 * (sure[-1] - sure[0] + 2)
        self.rows: list[Row] = []
        self.passed: list[Row] = []
        for at, row in enumerate(rows):
            is_same = bool(self.rows) and row.cells[: name + 1] == self.rows[-1].cells[: name + 1]
            is_second = has_two_lines and not is_sure[at] and is_sure[at - 1]
            is_second = is_same or (is_second and not _is_nameless(row, name))
            if self.rows and is_second and (row.filled[1:] or _NO_NAME.match(row.at(name))):
                self._add_second_line(row)
            elif is_sure[at] or (sure and sure[0] < at < sure[-1] and row.at(name) and name == 0):
                self.rows.append(row)
            else:
                self.passed.append(row)
        self.free = [at for at in range(block.width) if at not in columns.values()]
        """The columns whose heading gives them no role."""

    @property
    def headers(self) -> list[Row]:
        """The header that we know, and the row above the players, which may be one too."""
        above = [row for row in self.passed if row.line < self.rows[0].line]
        return [self.block.header, *above[-1:]]

    def _add_second_line(self, row: Row) -> None:
        first, known = self.rows[-1], self.columns.values()
        self.second_lines[len(self.rows) - 1] = row.at(self.columns["name"])
        cells = [
            own if at in known or at < self.columns["name"] else f"{own} {more}".strip()
            for at, (own, more) in enumerate(zip_longest(first.cells, row.cells, fillvalue=""))
        ]
        self.rows[-1] = Row(first.line, cells)

    def whole(self, options: ReadOptions) -> "PlayerRows":
        """With the rest of a very long table."""
        block = self.block
        for batch in block.more or ():
            block.rows += tidy_rows(batch)
            if len(block.rows) > 3 * options.players:
                raise too_many("players", options.players, None)
        table = PlayerRows(block, self.columns, block.rows) if block.more else self
        if len(table.rows) > options.players:
            raise too_many("players", options.players, table.rows[options.players].line)
        return table

    def numberings(self) -> list[list[int]]:
        """What the cells may mean by an opponent's number: the name's, a column's or the row's."""
        name, stated = self.columns["name"], self.columns.get("number")
        glued = [name_parts(text)[0] for text in column_of(self.rows, name)]
        ahead = [at for at in (stated, *range(min(name, 5))) if at is not None]
        found = [
            numbers
            for texts in (glued, *(column_of(self.rows, at) for at in dict.fromkeys(ahead)))
            if all(map(is_whole_number, texts))
            and len(set(numbers := [int(text.rstrip(".")) for text in texts])) == len(texts)
        ]
        places = list(range(1, len(self.rows) + 1))
        return found + [places] * (places not in found)

    def start(self, numbers: Sequence[int], used: Collection[int], options: ReadOptions) -> Reading:
        """A reading with the players, and as yet no games."""
        reading = Reading(rows=self.rows, passed=list(self.passed))
        for row in self.passed:
            if _is_nameless(row, self.columns["name"]):
                reading.fault(row.line, "required", NO_NAME)
        columns = {what: at for what, at in self.columns.items() if at not in used}
        # A table's count of games is the event's, not the career's.
        columns.pop("games_played", None)
        before = columns["name"] - 1
        if before in self.free and is_title_column(column_of(self.rows, before)):
            columns.setdefault("title", before)
        if not self.block.is_stated and columns.keys().isdisjoint(("first_name", "handle")):
            self._join_names(columns, used, reading)
        reading.unread = [at for at in self.free if at not in used and at not in columns.values()]
        self._choose_rating(columns, reading, options)
        if not self.block.is_stated and not any(what.startswith("rating") for what in columns):
            self._infer_rating(columns, reading, min(used))
        reading.source.has_handles = "handle" in columns
        names = column_of(self.rows, columns["name"])
        # Brackets after most names hold the ratings, or else the seeds.
        has_brackets = mostly(lambda text: name_parts(text)[3], names[:100], 0.51)
        are_rated = is_rating_column([name_parts(text)[3] for text in names[:100]])
        for at, (row, number) in enumerate(zip(self.rows, numbers, strict=True)):
            cells = {what: row.at(own) for what, own in columns.items()}
            texts = parted(cells, is_rated=has_brackets)
            if has_brackets and ("own" in cells or not are_rated):
                texts["own"] = cells.get("own", "")
            second = self.second_lines.get(at, "")
            if found := _SECOND_LINE.match(second):
                texts["id"], texts["own"] = found.groups("")
            elif "own" not in texts and (found := _WALL_CHART.match(second)):
                texts["own"], texts["id"] = found.groups("")
            if cell_rating(texts.get("own", ""), options) is None:
                reading.fault(row.line, "invalid_rating", no_rating(texts["own"], texts["name"]))
            entrant = entrant_of(texts, options)
            reading.source.enter(entrant._replace(number=str(number), line=row.line))
        return reading

    def _join_names(self, columns: dict[str, int], used: Collection[int], reading: Reading) -> None:
        """Beside a column of single words, another of different words is the rest of the name."""
        for at in {columns["name"] - 1, columns["name"] + 1}.intersection(self.free).difference(
            used
        ):
            own, other = (column_of(self.rows[:100], one) for one in (columns["name"], at))
            are_words = mostly(str.istitle, own + other) and mostly(str.isalpha, own + other)
            if are_words and is_name_column(other) and 4 * len({*other}) > 3 * len(other):
                columns["first_name"] = at
                reading.source.notes.append(SourceNote(NAME_INFERRED, {"column": at + 1}))
                return

    def _choose_rating(
        self, columns: dict[str, int], reading: Reading, options: ReadOptions
    ) -> None:
        header = self.block.header
        is_us = any(map(_SECOND_LINE.match, self.second_lines.values()))
        roles = ["rating:USA"] if is_us else list(columns)
        choice = choose_rating(roles, options, empty_ratings([columns], self.rows))
        reading.source.has_national_ratings = choice.is_national
        if choice.other:
            heading = "USCF" if is_us else header.at(columns[choice.other])
            reading.fault(header.line, "other_list", other_list(heading, options))
        columns |= choice.among(columns)

    def _infer_rating(self, columns: dict[str, int], reading: Reading, first_result: int) -> None:
        """After the results stands the performance. Rg may head the places, or the ratings."""
        header, notes = self.block.header, reading.source.notes
        ranks = [at for at, cell in enumerate(header.cells) if what_of(cell) == "rank"]
        found = rating_columns(header, self.rows, dict.fromkeys([*ranks, *reading.unread]))
        likely = [at for at in found if at in ranks or at < first_result]
        if len(likely) == 1 and not self.second_lines:
            columns["own"] = likely[0]
            notes.append(SourceNote(RATING_INFERRED, {"column": likely[0] + 1}))

    def differing(self, scores: Sequence[Score]) -> list[Total]:
        """By the column of totals that agrees best."""
        header, found = self.block.header, []
        for column in [at for at, cell in enumerate(header.cells) if what_of(cell) in _TOTALS][-3:]:
            texts = column_of(self.rows, column)
            # Another way of counting must hold without a slip.
            if not all(any(_differing(texts, scores, *way)) for way in _OTHER_COUNTS):
                return []
            found.append(list(_differing(texts, scores, 1, 0.5, None)))
        return min(found, key=len, default=[])


def _differing(
    texts: Sequence[str], scores: Sequence[Score], win: float, draw: float, last: int | None
) -> Iterator[Total]:
    for at, (text, score) in enumerate(zip(texts, scores, strict=True)):
        own, printed = "".join(score.marks[:last]), marks.points_of(text)
        counted = win * (own.count("1") + own.count("+")) + draw * own.count("=")
        games = max(map(len, score.marks), default=0) or 1
        if printed is not None and not 0 <= printed - counted <= win * games * score.byes:
            yield Total(at, text, counted)


def columns_in(spans: Iterable[slice]) -> set[int]:
    return {at for span in spans for at in range(span.start, span.stop)}


def player_rows(block: Block) -> PlayerRows | None:
    """None unless a column names another player in each row."""
    header, columns = block.header, dict[str, int]()
    sides = {one.side for one in map(role_of, header.cells) if one and one.what == "name"}
    if (sides >= {0, 1} and not block.is_numbered) or (
        block.more and not any(map(round_of, header.cells))
    ):
        return None
    for at, cell in enumerate(header.cells):
        role = (headed := role_of(cell)) and by_its_cells(headed, block.sample, at)
        is_repeated = header.cells.count(cell) > 1 and role and role.what != "name"
        if role and role.side is None and role.stage != "new" and not is_repeated:
            columns.setdefault("points" if role.what == "score" else role.what, at)
    columns = {what: at for what, at in columns.items() if what not in OF_A_GAME - {"other"}}
    settle_names(columns)
    stated = columns.get("name")
    for at in chain([] if stated is None else [stated], range(min(block.width, 12))):
        texts = [text for text in column_of(block.sample, at) if text and not _NO_NAME.match(text)]
        # A heading may span the title or the number, and the name after it.
        is_stated = at == stated and not (is_title_column(texts) or mostly(is_whole_number, texts))
        is_free = at not in columns.values() and 3 * len(texts) > len(block.sample)
        if texts and (is_stated or (is_free and is_name_column(texts))):
            table = PlayerRows(block, columns | {"name": at}, block.rows)
            return table if table.rows[1:] else None
    return None


def disagreement(reading: Reading, one: int, text: str, other: int, theirs: str) -> None:
    message = phrase(
        "{name} has {text}, but line {line} has {other} for the same game. Make the two cells "
        "agree.",
        name=quote(reading.source.entrants[one].name),
        text=quote(text),
        line=reading.rows[other].line,
        other=quote(theirs),
    )
    reading.fault(reading.rows[one].line, "contradiction", message)
