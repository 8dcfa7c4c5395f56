"""A list that is a table: a club's own, a starting list, a federation's, or our report."""

from collections.abc import Iterable, Sequence

from chessrate.core.errors import quote
from chessrate.core.source import Member, MemberList, ReadOptions, SourceNote
from chessrate.core.words import phrase
from chessrate.core.working import Notice
from chessrate.formats.cells import FACT_COLUMNS, full_name
from chessrate.formats.containers.sheet import Cells, Sheet
from chessrate.formats.dates import month_in
from chessrate.formats.findings import same_columns, too_many, wrong
from chessrate.formats.members import report
from chessrate.formats.members.columns import keep_own_facts, roles_in
from chessrate.formats.members.entry import Entries
from chessrate.formats.members.own_fields import FieldColumn
from chessrate.formats.members.wanted import Wanted
from chessrate.formats.ratings import choose_rating
from chessrate.formats.roles import heading_key, is_total, role_of, settle_names, what_of
from chessrate.formats.tables.blocks import Block, blocks_of, column_of, rating_columns
from chessrate.formats.tables.contents import is_title_column
from chessrate.systems.registry import SYSTEMS

COLUMNS_USED = Notice(
    "list_columns",
    "info",
    "Of the list's columns, these were used: {used}. These were not: {unused}.",
)
ALL_COLUMNS_USED = Notice("list_columns", "info", "All of the list's columns were used: {used}.")

# Headings that only a federation's list has.
_FEDERATIONS = frozenset({"zps", "vkz", "rtgnat", "revisedstandard"})
_IDS = ("fide_id", "id")


class _List:
    def __init__(self, block: Block, options: ReadOptions) -> None:
        self.block, self._options, header = block, options, block.header
        own = {cell.lower(): at for at, cell in enumerate(header.cells)}
        self.is_report, self.columns = report.is_report(own), dict[str, int]()
        roles = roles_in(block, None if self.is_report else SYSTEMS[options.system])
        self._known = {at for at, role in roles.items() if role.what not in ("rank", "board")}
        # Of a figure before and after, or of two months, the later one counts.
        ages = {
            at: (("old", "", "new").index(role.stage), month_in(header.at(at)))
            for at, role in roles.items()
        }
        is_rated = any(role.what.startswith("rating") for role in roles.values())
        for at in sorted(roles, key=ages.__getitem__, reverse=True):
            what = "rd" if header.at(at).upper() == "RD" else roles[at].what
            if not (is_rated or self.is_report) and rating_columns(header, block.sample, [at]):
                what = "rating" if what == "rank" else what
            first = self.columns.setdefault(what, at)
            # A column without a date may be older or newer than one with.
            is_tie = ages[first] == ages[at] or (
                ages[first][0] == ages[at][0] and not any(ages[at][1])
            )
            if first != at and what.startswith("rating") and is_tie and not self.is_report:
                message = same_columns(header.at(first), header.at(at))
                raise wrong(header.line, "duplicate_column", message)
        if self.is_report:
            self.columns = {
                what: at for what, at in self.columns.items() if what not in report.NOT_CARRIED
            }
            self.columns |= {
                what: own[name] for name, what in report.COLUMNS.items() if name in own
            }
        else:
            keep_own_facts(self.columns, roles, header.cells, options)
        self._settle_names()

    def _settle_names(self) -> None:
        columns, rows = self.columns, self.block.sample
        if "name" in columns and ("last_name" in columns and "first_name" in columns):
            del columns["last_name"], columns["first_name"]
        if "name" in columns and "handle" in columns:
            columns.setdefault("aliases", columns.pop("handle"))
        settle_names(columns)
        before = columns.get("name", 0) - 1
        if (
            before >= 0
            and before not in columns.values()
            and is_title_column(column_of(rows, before))
        ):
            columns.setdefault("title", before)

    @property
    def is_list(self) -> bool:
        has_sides = any(
            (role := role_of(cell)) and role.by == "color" and role.what == "name"
            for cell in self.block.header.cells
        )
        has_facts = any(
            what.startswith(("rating", "id", "aliases", *FACT_COLUMNS)) for what in self.columns
        )
        if "name" not in self.columns:
            has_facts = any(
                what.startswith(("rating", *FACT_COLUMNS)) for what in self.columns.keys() - {*_IDS}
            )
        has_key = not self.columns.keys().isdisjoint(("name", *_IDS))
        return has_key and not has_sides and (has_facts or bool(self._unheaded()))

    @property
    def is_whole(self) -> bool:
        is_federations = _FEDERATIONS.intersection(map(heading_key, self.block.header.cells))
        return self.is_report or not (self.block.more or is_federations)

    def _unheaded(self) -> list[int]:
        """Columns that hold ratings, to judge by their cells."""
        unknown = (at for at in range(self.block.width) if at not in self._known)
        return rating_columns(self.block.header, self.block.sample, unknown)

    def read(self, wanted: Wanted) -> tuple[list[Member], SourceNote]:
        header, columns, options = self.block.header, self.columns, self._options
        choice = choose_rating(columns, options)
        # In standings, the further figures are performances and tie-breaks.
        is_standings = self.is_report or columns.keys() & {"points", "score"}
        is_sure = (choice.own or choice.other) and (is_standings or not choice.is_stand_in)
        if not is_sure and (found := self._unheaded()):
            message = phrase(
                "Column {column} ({heading}) seems to hold ratings, but its heading does not say "
                "so. Head it Rating, Elo, or with its list's name, such as DWZ. Else remove it.",
                column=found[0] + 1,
                heading=quote(header.at(found[0])),
            )
            raise wrong(header.line, "required", message)
        entries = Entries({what: header.at(at) for what, at in columns.items()}, options)
        own = {
            field.name: column
            for field in (() if self.is_report else SYSTEMS[options.system].player_fields)
            if field.name not in FACT_COLUMNS and (at := columns.get(field.name)) is not None
            if (column := FieldColumn(field, column_of(self.block.sample, at))).is_read
        }
        members = []
        for line, texts in self._wanted_rows(wanted):
            if self.is_report:
                report.check_system(texts, options, line)
            member = entries.member(texts, line)
            for name, column in own.items():
                if (value := column.read(texts[name], member.name, line)) is not None:
                    member = member._replace(facts={**member.facts, name: value})
            members.append(report.carried_on(member, texts) if self.is_report else member)
            if len(members) > 10 * options.players:
                raise too_many("players", options.players, line)
        read = {
            at
            for what, at in columns.items()
            if what in entries.roles
            or what in own
            or (self.is_report and what in report.COLUMNS.values())
        }
        used, unused = (
            [
                cell[:60]
                for at, cell in enumerate(header.cells[:60])
                if cell and (at in read) == is_read
            ]
            for is_read in (True, False)
        )
        return members, SourceNote(
            COLUMNS_USED if unused else ALL_COLUMNS_USED, {"used": used, "unused": unused}
        )

    def _wanted_rows(self, wanted: Wanted) -> Iterable[tuple[int, dict[str, str]]]:
        block, columns, is_whole = self.block, self.columns, self.is_whole
        width = max(columns.values()) + 1
        name, first = columns.get("name"), columns.get("first_name")
        ids = [columns[what] for what in _IDS if what in columns]
        for line, cells in self._rows():
            if len(cells) < width:
                cells = [*cells, *[""] * (width - len(cells))]
            if name is None:
                own = [
                    cells[at] for at in ids if cells[at].strip() not in ("", block.header.at(at))
                ]
                if own and (is_whole or wanted.has(own[0], *own)):
                    yield line, {what: cells[at] for what, at in columns.items()} | {"name": ""}
                continue
            full = cells[name] if first is None else full_name(cells[name], cells[first])
            if self.is_report:
                full = report.as_written(full or "".join(cells[at] for at in ids[-1:]))
            # A lone word among longer rows is a title or a remark.
            is_entry = (
                full.strip() and (sum(map(bool, cells)) > 1 or wanted.has(full))
                if is_whole
                else wanted.has(full, *[cells[at] for at in ids])
            )
            if (
                is_entry
                and full != block.header.at(name)
                and what_of(full) != "points"
                and not is_total(full)
            ):
                yield line, {what: cells[at] for what, at in columns.items()} | {"name": full}

    def _rows(self) -> Iterable[tuple[int, Cells]]:
        if self.is_report:
            # Its records are longer than tidied cells.
            lines = {row.line for row in self.block.rows}
            last = max(lines) if self.block.more else None
            yield from (
                row
                for row in self.block.sheet.rows()
                if row[0] in lines or (last and row[0] > last)
            )
        else:
            yield from self.block.rows
            for batch in self.block.more or ():
                yield from batch.rows()


def members_of_sheets(sheets: Sequence[Sheet], wanted: Wanted, options: ReadOptions) -> MemberList:
    blocks = [block for sheet in sheets if not sheet.is_prose for block in blocks_of(sheet)]
    found = [one for block in blocks if (one := _List(block, options)).is_list]
    # A table of ids alone is the list only where none has names.
    found = [one for one in found if "name" in one.columns] or found
    if blocks and not found:
        message = phrase(
            "No header row names a column of names or ids, and one of ratings, K, index, games or "
            "birth years. Head them as in Name, Rating, K, Index, Games, Born and ID."
        )
        raise wrong(None, "required", message)
    read = [one.read(wanted) for one in found]
    members = [member for own, _ in read for member in own]
    if not members and all(one.is_whole for one in found):
        raise wrong(None, "required", phrase("It names no player. Check that it is complete."))
    notes = [note for one, (_, note) in zip(found, read, strict=True) if not one.is_report]
    return MemberList(members, notes[:1], all(one.is_whole for one in found))
