"""Which column of a list of games holds what, as its header says."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import itemgetter

from chessrate.core.errors import quote
from chessrate.core.event_file import FileNote, ReadOptions
from chessrate.core.spelling import event_result, own_score
from chessrate.core.words import phrase
from chessrate.formats.cells import FACT_COLUMNS
from chessrate.formats.findings import UNREAD_COLUMNS, wrong
from chessrate.formats.tables.contents import (
    RATING_INFERRED,
    is_rating_column,
    is_title_column,
    mostly,
)
from chessrate.formats.tables.headings import (
    choose_ratings,
    meaning_of,
    names_opponent,
    settle_names,
)
from chessrate.formats.tables.sheet import Row, Sheet, cell_at, column_of

_OF_A_GAME = (
    "result",
    "score",
    "winner",
    "loser",
    "draw",
    "round",
    "date",
    "event",
    "rated",
    "board",
    "color",
)
# A second column for one of these would leave it open which is meant.
_ONCE = ("name", "rating", "result", "round", "date", "rated", "id")
_TITLE_ROWS = 300


@dataclass
class Plan:
    header: Row
    """Its line is the last before the games."""
    sides: tuple[dict[str, int], dict[str, int]]
    columns: dict[str, int]
    has_colors: bool
    notes: list[FileNote] = field(default_factory=list)
    is_team_match: bool = False

    @property
    def takes_words(self) -> bool:
        """Whether win and loss are plainly the first player's."""
        first, second = self.sides[0]["name"], self.sides[1]["name"]
        return not self.has_colors or first < self.columns.get("result", -1) < second


def plan_of(sheet: Sheet, options: ReadOptions) -> Plan | None:
    for at, row in enumerate(sheet.sample[:_TITLE_ROWS]):
        if {"identw", "idents"} <= {cell.lower() for cell in row.cells}:
            message = phrase(
                "This is Swiss-Manager's pairing export, which has no names or ratings. Use its "
                "TRF export."
            )
            raise wrong(row.line, "unsupported_file", message)
        if plan := plan_of_header(row, sheet.sample[at + 1 :], options):
            return plan
    return None


def plan_of_header(header: Row, rows: Sequence[Row], options: ReadOptions) -> Plan | None:
    meanings = [meaning_of(cell) for cell in header.cells]
    if sum(map(bool, meanings)) < 2:
        return None
    sides: tuple[dict[str, int], dict[str, int]] = {}, {}
    columns: dict[str, int] = {}
    bare: dict[str, list[int]] = {}
    doubled = None
    for at, meaning in enumerate(meanings):
        if meaning and meaning.side is None and meaning.what not in _OF_A_GAME:
            bare.setdefault(meaning.what, []).append(at)
        elif meaning:
            first = (columns if meaning.side is None else sides[meaning.side]).setdefault(
                meaning.what, at
            )
            doubled = doubled or (
                (first, at) if first != at and meaning.what.startswith(_ONCE) else None
            )
    _name_the_players(sides, columns, bare.pop("last_name", []) or bare.pop("name", []))
    if not all("name" in side for side in sides):
        return None
    _share_out(bare, sides)
    if "result" not in columns and "score" in columns:
        columns["result"] = columns.pop("score")
    if not (columns.keys() & {"result", "winner", "loser"} or "points" in sides[0]):
        return None

    if doubled:
        message = phrase(
            "The columns {one} and {other} mean the same. Keep one.",
            one=quote(header.cells[doubled[0]]),
            other=quote(header.cells[doubled[1]]),
        )
        raise wrong(header.line, "duplicate_column", message)
    has_colors = any(
        meaning and meaning.is_color and meaning.what.endswith(("name", "id"))
        for meaning in meanings
    )
    if not has_colors and len(columns.keys() & {"board", "result"}) == 2 and "number" in sides[0]:
        # Swiss-Chess heads both players alike, and has White on the left.
        has_colors = not is_team_match(rows, columns.get("board"))
    if has_colors or not names_opponent(header.cells[sides[1]["name"]]):
        columns.pop("color", None)
    else:
        # Beside Opponent rating, a bare Rating is the player's own.
        for what in bare.keys() & sides[1].keys() - sides[0].keys():
            sides[0][what] = bare[what][0]
    return finished(Plan(header, sides, columns, has_colors), rows, options)


def _share_out(bare: dict[str, list[int]], sides: Sequence[dict[str, int]]) -> None:
    """Pairing lists repeat a bare heading, such as Rtg, once for each player."""
    in_order = sorted(sides, key=itemgetter("name"))
    for what, found in bare.items():
        if len(found) == 2 or (what == "number" and len(found) == 3):
            for side, at in zip(in_order, found[-2:], strict=True):
                side.setdefault(what, at)


def _name_the_players(
    sides: Sequence[dict[str, int]], columns: dict[str, int], bare: list[int]
) -> None:
    for side in sides:
        settle_names(side)
    if "loser" in columns and "winner" in columns and "name" not in sides[0]:
        sides[0]["name"], sides[1]["name"] = columns.pop("winner"), columns["loser"]
    elif len(bare) == 2 and not any("name" in side for side in sides):
        sides[0]["name"], sides[1]["name"] = bare
    elif len(bare) == 1 and "name" in sides[1]:
        sides[0].setdefault("name", bare[0])
    elif all("id" in side and "name" not in side for side in sides):
        sides[0]["name"], sides[1]["name"] = sides[0].pop("id"), sides[1].pop("id")


def is_team_match(rows: Sequence[Row], board: int | None) -> bool:
    """Its boards are numbered 1.1, 1.2 and so on."""
    boards = column_of(rows, board or 0)
    return 2 * sum(bool(re.fullmatch(r"[0-9]{1,3}[.,][0-9]{1,2}", text)) for text in boards) > len(
        boards
    )


def finished(plan: Plan, rows: Sequence[Row], options: ReadOptions) -> Plan:
    """Chooses the ratings and ids, and finds the titles in columns without a heading."""
    cells, sides = plan.header.cells, plan.sides
    for what in sides[0].keys() ^ sides[1].keys():
        if what.startswith(("rating", "id", "fide_id")):
            column = quote(cell_at(cells, sides[0].get(what, sides[1].get(what))))
            message = phrase(
                "The column {column} has no counterpart for the other colour. Add it, or check "
                "its spelling.",
                column=column,
            )
            raise wrong(plan.header.line, "required", message)
    if not (options.columns or plan.notes):
        _widen_result(plan, rows)
    inferred = _ranks_as_ratings(plan, rows)
    chosen, notes = choose_ratings(
        {what: cell_at(cells, at) for what, at in sides[0].items()}, options
    )
    read = {*plan.columns.values(), *sides[0].values(), *sides[1].values()}
    is_lone_side = {what for what in sides[0].keys() ^ sides[1].keys() if what != "points"}
    for side in sides:
        ratings = {name: side[what] for name, what in chosen.items()}
        if "fide_id" in side:
            side.setdefault("id", side["fide_id"])
        for what in list(side):
            if what in is_lone_side or what not in (
                "name",
                "first_name",
                "id",
                "number",
                "points",
                *FACT_COLUMNS,
            ):
                del side[what]
        side |= ratings
        before = side["name"] - 1
        if before >= 0 and before not in read and is_title_column(column_of(rows, before)):
            side.setdefault("title", before)
    unread = [
        quote(cell) for at, cell in enumerate(cells) if at not in read and re.search(r"\w", cell)
    ]
    if unread and not plan.notes:
        notes.append(FileNote(UNREAD_COLUMNS, {"columns": ", ".join(unread[:20])}))
    plan.notes += notes + inferred
    return plan


def _widen_result(plan: Plan, rows: Sequence[Row]) -> None:
    """A heading Result may stand over White's score, a dash and Black's score."""
    first, cells = plan.columns.get("result", len(plan.header.cells)), plan.header.cells
    for at in range(first + 1, min(first + 3, len(cells))):
        if cells[at]:
            return
        pairs = zip(column_of(rows, first), column_of(rows, at), strict=True)
        texts = [f"{own}-{other}" for own, other in pairs if own and other]
        if mostly(lambda text: event_result(text) in ("1-0", "0-1", "1/2-1/2"), texts, 0.6) and any(
            own_score(text) in ("win", "draw") for text in column_of(rows, at)
        ):
            plan.sides[0]["points"], plan.sides[1]["points"] = plan.columns.pop("result"), at
            return


def _ranks_as_ratings(plan: Plan, rows: Sequence[Row]) -> list[FileNote]:
    """Rg and Ranking head the places in some languages, and the ratings in others."""
    sides = plan.sides
    if any(what.startswith("rating") for what in sides[0]) or not all(
        "rank" in side and is_rating_column(column_of(rows, side["rank"])) for side in sides
    ):
        return []
    for side in sides:
        side["rating"] = side.pop("rank")
    return [FileNote(RATING_INFERRED, {"column": side["rating"] + 1}) for side in sides]
