"""What cross tables and grids share: a row for each player, and numbered columns."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from operator import itemgetter
from typing import NamedTuple

from chessrate.core.errors import quote
from chessrate.core.event_file import FileNote, FilePlayer, ReadOptions
from chessrate.core.spelling import TITLES
from chessrate.core.words import phrase
from chessrate.formats.cells import (
    FACT_COLUMNS,
    is_odd_rating,
    read_facts,
    read_id,
    read_name,
    read_number,
    read_rating,
)
from chessrate.formats.findings import ODD_RATING, POINTS_DIFFER, UNREAD_COLUMNS, too_many, wrong
from chessrate.formats.tables.contents import (
    RATING_INFERRED,
    is_name_column,
    is_rating_column,
    is_title_column,
)
from chessrate.formats.tables.headings import (
    Meaning,
    choose_ratings,
    full_name,
    meaning_of,
    round_of,
    settle_names,
)
from chessrate.formats.tables.name_cells import split_number
from chessrate.formats.tables.sheet import Row, Sheet, cell_at, column_of

# US Chess's second line: the id, then the ratings before and after.
_SECOND_LINE = re.compile(r"(?:([0-9]{5,10}) ?/ ?)?(?:O?[RQB]): ?([^ >-]*(?: ?P[0-9]+)?)")
_TITLED_NAME = re.compile(rf"({'|'.join(TITLES)}) (.+)")
_PAIRS = {
    "10": "1-0", "01": "0-1", "==": "1/2-1/2", "=0": "1/2-0", "0=": "0-1/2", "00": "0-0", "": "*",
    "+-": "+/-", "+0": "+/-", "1-": "+/-", "-+": "-/+", "0+": "-/+", "-1": "-/+", "--": "-/-",
}  # fmt: skip


def result_of(one: str, other: str) -> str | None:
    """The game of two players' marks, or None if they contradict each other."""
    return _PAIRS.get(one + other) if bool(one) == bool(other) else None


class Numbered(NamedTuple):
    """A header, and its columns for each round or opponent. One of those may span several."""

    header: Row
    spans: Mapping[int, range]

    def texts(self, row: Row) -> dict[int, str]:
        cells = row.cells
        return {
            number: " ".join(filter(None, cells[span.start : span.stop]))
            for number, span in self.spans.items()
        }

    def narrowed(self) -> "Numbered":
        """Without the columns that have no heading of their own."""
        return Numbered(self.header, {number: span[:1] for number, span in self.spans.items()})


def numbered_columns(header: Row, width: int) -> Iterator[Numbered]:
    """Each set of headings that count up, as 1.Rd, 2.Rd and so on do."""
    cells = [*header.cells, *[""] * (width - len(header.cells))]
    spans = list(pairwise([*(at for at, cell in enumerate(cells) if cell), len(cells)]))
    yield from (Numbered(header, _evened(one)) for one in _scattered(cells, spans))
    run: dict[int, range] = {}
    for at, end in spans:
        number = round_of(cells[at])
        if run and number != max(run) + 1:
            yield Numbered(header, _evened(run))
            run = {}
        if number is not None and (run or number == 1 or not cells[at].isdigit()):
            run[number] = range(at, end)
    if run:
        yield Numbered(header, _evened(run))


def _scattered(
    cells: Sequence[str], spans: Sequence[tuple[int, int]]
) -> Iterator[dict[int, range]]:
    """Headings of one form that stand apart or out of order, as with a total after each round."""
    forms: defaultdict[str, list[tuple[int, range]]] = defaultdict(list)
    for at, end in spans:
        if (number := round_of(cells[at])) is not None:
            forms[re.sub(r"[\W\d]", "", cells[at].lower())].append((number, range(at, end)))
    for form, found in forms.items():
        own = dict(sorted(found, key=itemgetter(0)))
        is_run = all(
            (later, after.start) == (number + 1, span.stop)
            for (number, span), (later, after) in pairwise(own.items())
        )
        # A bare number may also be a year, or the like.
        if not is_run and len(own) == len(found) and (form or max(own) == len(own)):
            yield own


def _evened(run: dict[int, range]) -> dict[int, range]:
    """Columns without a heading after the last round belong to it only as far as the others' do."""
    width = len(next(iter(run.values())))
    return {number: span[:width] for number, span in run.items()}


class PlayerRows:
    """The players of a table, whose numbered columns are left to its layout."""

    def __init__(self, sheet: Sheet, numbered: Numbered, options: ReadOptions) -> None:
        header = numbered.header
        self._options, self._header = options, header
        taken = {at for span in numbered.spans.values() for at in span}
        sample = [
            row
            for row in sheet.sample
            if row.line > header.line and any(numbered.texts(row).values())
        ]
        self._free = [
            at for at in range(max(len(row.cells) for row in (header, *sample))) if at not in taken
        ]
        self.columns = self._meanings(sheet)
        self._is_known = "name" in self.columns
        if not self._is_known:
            names = [at for at in self._free if is_name_column(column_of(sample, at))]
            if not names:
                raise wrong(
                    header.line,
                    "columns_required",
                    phrase(
                        "No column holds the players' names. Say what the columns hold, as in "
                        "columns=no,name,rating,1,2,3."
                    ),
                )
            self.columns["name"] = names[0]
        self.rows: list[Row] = []
        self.second_lines: dict[int, Row] = {}
        self._collect(sheet, numbered)

    def _meanings(self, sheet: Sheet) -> dict[str, int]:
        """A header may have two lines, of which the second has the numbers."""
        above = [row for row in sheet.sample if row.line < self._header.line][-1:]
        columns: dict[str, int] = {}
        for row in (
            self._header,
            *(row for row in above if len(row.cells) >= len(self._header.cells)),
        ):
            for at in self._free:
                if (
                    (meaning := meaning_of(cell_at(row.cells, at)))
                    and meaning.side is None
                    and at not in columns.values()
                ):
                    columns.setdefault("points" if meaning.what == "score" else meaning.what, at)
        settle_names(columns)
        return columns

    def _collect(self, sheet: Sheet, numbered: Numbered) -> None:
        name, cells = self.columns["name"], 0
        for row in sheet.clean_rows():
            text = cell_at(row.cells, name)
            if (
                row.line <= self._header.line
                or not text
                or text == cell_at(self._header.cells, name)
            ):
                continue
            if self.rows and _SECOND_LINE.match(text):
                self.second_lines.setdefault(len(self.rows) - 1, row)
            elif (
                any(numbered.texts(row).values())
                or re.fullmatch(r"[0-9]{1,5}\.?", row.cells[0])
                or split_number(text)
            ):
                self.rows.append(row)
                cells += len(numbered.spans)
                if len(self.rows) > self._options.players:
                    raise too_many("players", self._options.players, row.line)
                if cells > 4 * self._options.games:
                    raise too_many("games", self._options.games, row.line)

    def unread_columns(self) -> list[int]:
        return [at for at in self._free if at not in self.columns.values()]

    def numberings(self) -> list[list[int]]:
        """What the cells may mean by an opponent's number: a column's, the name's or the row's."""
        places = list(range(1, len(self.rows) + 1))
        glued = [
            (split_number(text) or ("",))[0] for text in column_of(self.rows, self.columns["name"])
        ]
        ahead = sorted(
            (
                at
                for at in self._free
                if at < self.columns["name"] or at == self.columns.get("number")
            ),
            key=lambda at: at != self.columns.get("number"),
        )
        found = []
        for texts in glued, *(column_of(self.rows, at) for at in ahead):
            digits = [text.removesuffix(".") for text in texts]
            if all(text.isdecimal() and len(text) < 6 for text in digits) and len(
                set(map(int, digits))
            ) == len(digits):
                found.append(list(map(int, digits)))
        return [*found, places]

    def players(
        self, numbers: Sequence[int], totals: Sequence[tuple[float, float]]
    ) -> tuple[list[FilePlayer], list[FileNote]]:
        """`totals` are the least and the most points that each row's cells add up to."""
        columns = dict(self.columns)
        notes = self._choose_ratings(columns)
        before = columns["name"] - 1
        if before in self._free and is_title_column(column_of(self.rows, before)):
            columns.setdefault("title", before)
        players, odd, differing = [], [], []
        for at, (row, number, (least, most)) in enumerate(
            zip(self.rows, numbers, totals, strict=True)
        ):
            texts = {what: cell_at(row.cells, column) for what, column in columns.items()}
            if at in self.second_lines and (
                found := _SECOND_LINE.match(self.second_lines[at].cells[columns["name"]])
            ):
                texts |= {
                    "id": found[1] or "",
                    "national" if self._options.federation == "USA" else "rating": found[2],
                }
            players.append(self._player(str(number), texts, row.line))
            if any(is_odd_rating(texts.get(name, "")) for name in ("rating", "national")):
                odd.append(str(number))
            points = read_number(re.sub("^½", "0½", texts.get("points", "")).replace("½", ".5"))
            if points is not None and not least <= points <= most:
                differing.append(str(number))
        return players, notes + [
            FileNote(notice, players=ids)
            for notice, ids in ((ODD_RATING, odd), (POINTS_DIFFER, differing))
            if ids
        ]

    def _choose_ratings(self, columns: dict[str, int]) -> list[FileNote]:
        cells = self._header.cells
        if self.second_lines:
            return choose_ratings({"rating:USA": cell_at(cells, columns["name"])}, self._options)[1]
        chosen, notes = choose_ratings(
            {what: cell_at(cells, at) for what, at in columns.items()}, self._options
        )
        # Rg and Ranking head the places in some languages, and the ratings in others.
        ranks = [at for at in self._free if meaning_of(cell_at(cells, at)) == Meaning("rank")]
        unread = [
            at
            for at in self._free
            if (at in ranks or at not in columns.values())
            and is_rating_column(column_of(self.rows, at))
        ]
        ratings = {name: columns[what] for name, what in chosen.items()}
        columns.pop("rating", None)
        columns |= ratings
        if chosen or not unread:
            return notes
        is_headed = self._is_known and cell_at(cells, unread[0]) and unread[0] not in ranks
        if len(unread) == 1 and not is_headed:
            columns["rating"] = unread[0]
            return [FileNote(RATING_INFERRED, {"column": unread[0] + 1})]
        return [
            FileNote(
                UNREAD_COLUMNS, {"columns": ", ".join(quote(cell_at(cells, at)) for at in unread)}
            )
        ]

    def _player(self, id: str, texts: Mapping[str, str], line: int) -> FilePlayer:
        name, federation = texts["name"], self._options.federation
        # A table's count of games is the event's, not the career's.
        own = {
            what: texts[what] for what in FACT_COLUMNS if what in texts and what != "games_played"
        }
        if glued := split_number(name):
            _, own["title"], name = glued
        elif titled := _TITLED_NAME.fullmatch(name):
            own["title"], name = titled.groups()
        name = read_name(full_name(name, texts.get("first_name", "")), line)
        rating, beside = read_rating(texts.get("rating", ""), name, line, federation)
        national = {}
        if federation and "national" in texts:
            national[federation], beside = read_rating(texts["national"], name, line, federation)
        return FilePlayer(
            id,
            name,
            line,
            rating,
            national,
            {**read_facts(own), **beside},
            read_id(texts.get("id", "")) or None,
        )
