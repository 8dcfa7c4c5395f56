"""Which column of a list of games holds what: by its heading, or else by its cells."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations
from operator import itemgetter

from chessrate.core import marks
from chessrate.core.errors import Fault, quote
from chessrate.core.names import name_key
from chessrate.core.source import ReadOptions, SourceNote
from chessrate.core.words import Phrase, phrase
from chessrate.formats import dates
from chessrate.formats.cells import FACT_COLUMNS
from chessrate.formats.findings import RATING_INFERRED, same_columns
from chessrate.formats.ratings import choose_rating, other_list
from chessrate.formats.roles import OF_A_GAME, Role, role_of, settle_names
from chessrate.formats.tables.blocks import Row, column_of, empty_ratings, rating_columns
from chessrate.formats.tables.contents import add_up, is_name, is_result, is_title_column, mostly

_OF_A_SIDE = "name", "first_name", "id", "number", "points", "color", *FACT_COLUMNS
# A second column for one of these would leave it open which is meant.
_ONCE = "name", "rating", "round", "date", "rated", "id"


@dataclass
class Plan:
    header: Row
    sides: tuple[dict[str, int], dict[str, int]] = field(default_factory=lambda: ({}, {}))
    columns: dict[str, int] = field(default_factory=dict)
    by: str = "order"
    """What tells the players apart, as in `Role`."""
    is_national: bool = False
    has_handles: bool = False
    is_inferred: bool = False
    notes: list[SourceNote] = field(default_factory=list)
    known: set[int] = field(default_factory=set)
    """The columns that were read, or that only repeat what was."""

    @property
    def names(self) -> tuple[int, int]:
        return self.sides[0]["name"], self.sides[1]["name"]

    def fault(self, code: str, message: Phrase) -> Fault:
        return Fault("/file", code, message, self.header.line or None)


def plan_of(header: Row, rows: Sequence[Row], options: ReadOptions) -> Plan | Fault | None:
    """None unless the header names two players."""
    plan, bare, doubled = Plan(header), dict[str, list[int]](), None
    roles = {at: role for at, cell in enumerate(header.cells) if (role := role_of(cell))}
    # Of two columns for one thing, an empty one is passed over, as is a day without a date.
    fitting = {at for at, role in roles.items() if _fits(role, column_of(rows, at))}
    for at, role in sorted(roles.items(), key=lambda item: item[0] not in fitting):
        own = plan.columns if role.side is None else plan.sides[role.side]
        is_unfit = role.what in ("date", "time") and at not in fitting
        if role.stage == "new" or role.what == "remark" or is_unfit:
            continue
        if role.side is None and role.what not in OF_A_GAME:
            bare.setdefault(role.what, []).append(at)
        elif own.setdefault(role.what, at) != at and at in fitting and role.what.startswith(_ONCE):
            doubled = doubled or (own[role.what], at)
    _name_the_players(plan, {what: sorted(found) for what, found in bare.items()})
    if not all("name" in side for side in plan.sides):
        return None
    # A mere count of the rows would tell apart the copies of a game in two files.
    ids = bare.get("id", []) if "id" not in plan.sides[0] else []
    if len(ids) == 1 and column_of(rows[:3], ids[0]) != ["1", "2", "3"][: len(rows)]:
        plan.columns.setdefault("game_id", ids[0])
    if doubled:
        return plan.fault("duplicate_column", same_columns(*map(header.at, doubled)))
    ways = {roles[at].by for at in plan.names}
    # Swiss-Chess heads both players alike, and has White on the left.
    is_pairing_list = ways == {""} and "board" in plan.columns and "number" in plan.sides[0]
    plan.by = (
        "color"
        if "color" in ways or is_pairing_list
        else "opponent"
        if "opponent" in ways
        else "order"
    )
    if not _find_outcome(plan, rows):
        return None
    return _finish(plan, rows, options)


def _fits(role: Role, texts: Sequence[str]) -> bool:
    if role.what == "date":
        return any(dates.is_date(text) or re.search("[0-9]{4}", text) for text in texts)
    return (
        mostly(lambda text: dates.time_of_day(text) is not None, texts)
        if role.what == "time"
        else any(texts)
    )


def _name_the_players(plan: Plan, bare: dict[str, list[int]]) -> None:
    sides, columns = plan.sides, plan.columns
    plan.has_handles = all("handle" in side for side in sides)
    for side in sides:
        settle_names(side)
    names = bare.pop("last_name", []) or bare.pop("name", [])
    if "loser" in columns and "winner" in columns and "name" not in sides[0]:
        sides[0]["name"], sides[1]["name"] = columns.pop("winner"), columns["loser"]
    elif len(names) == 2 and not any("name" in side for side in sides):
        sides[0]["name"], sides[1]["name"] = names
    elif len(names) == 1 and "name" in sides[1]:
        sides[0].setdefault("name", names[0])
    elif all("id" in side and "name" not in side for side in sides):
        sides[0]["name"], sides[1]["name"] = sides[0].pop("id"), sides[1].pop("id")
    if not all("name" in side for side in sides):
        return
    # Pairing lists repeat a bare heading, such as Rtg, once for each player.
    for what, found in bare.items():
        if len(found) == 2 or (what == "number" and len(found) == 3):
            for side, at in zip(sorted(sides, key=itemgetter("name")), found[-2:], strict=True):
                side.setdefault(what, at)
        elif what == "color" or what in sides[1]:
            # Beside Opponent rating, a bare Rating is the player's own.
            sides[0].setdefault(what, found[0])


def outcome_by_cells(rows: Sequence[Row], free: Sequence[int]) -> list[int]:
    """The column with the results, or the two with a score each. Empty unless just one fits."""
    texts = {at: column_of(rows, at) for at in free}
    both = [at for at, own in texts.items() if mostly(is_result, own, 0.4)]
    scores = [at for at, own in texts.items() if mostly(_is_score, own, 0.6)]
    pairs = [pair for pair in combinations(scores[:8], 2) if add_up(texts[pair[0]], texts[pair[1]])]
    if both or pairs:
        return both[:1] or (list(pairs[0]) if len(pairs) == 1 else [])
    lone = [
        at
        for at in scores
        if mostly(_is_score, texts[at], 1) and 2 * sum(map(bool, texts[at])) > len(rows)
    ]
    return lone if len(lone) == 1 else []


def _is_score(text: str) -> bool:
    return text in ("+", "-") or marks.read_result(text, in_words=True) not in (None, "*")


def _find_outcome(plan: Plan, rows: Sequence[Row]) -> bool:
    columns, sides, cells = plan.columns, plan.sides, plan.header.cells
    if "score" in columns and not columns.keys() & {"result", "winner"}:
        columns["result"] = columns.pop("score")
    found: Sequence[int] = ()
    won = [
        row
        for row in rows
        if row.at(columns.get("result")) in filter(None, map(row.at, plan.names))
    ]
    if won and all(is_name(row.at(columns["result"])) for row in won) and "loser" not in columns:
        columns.setdefault("winner", columns.pop("result"))
    if (first := columns.get("result")) is not None:
        # The heading may stand twice, or over White's score, a dash and Black's score.
        others = [at for at in (first + 1, first + 2) if not any(cells[first + 1 : at + 1])]
        others += (at for at, cell in enumerate(cells) if at > first and cell == cells[first])
        pairs = (
            [first, at] for at in others if add_up(column_of(rows, first), column_of(rows, at))
        )
        found = next(pairs, [first])
        if "winner" in columns and not mostly(_is_score, column_of(rows, first), 0.5):
            found = ()
            plan.known.add(columns.pop("result"))
    elif not columns.keys() & {"winner", "loser"}:
        found = outcome_by_cells(
            rows, [at for at in range(min(len(cells), 100)) if not role_of(cells[at])]
        )
        if "points" in sides[0] and not (
            found and mostly(is_result, column_of(rows, found[0]), 0.4)
        ):
            return True
        if not found:
            return False
    if found:
        columns["result"] = found[0]
        for side in sides:
            plan.known.add(side.pop("points", found[0]))
    if found[1:]:
        del columns["result"]
        for side, at in zip(sorted(sides, key=itemgetter("name")), found, strict=True):
            side["points"] = at
    return True


def _finish(plan: Plan, rows: Sequence[Row], options: ReadOptions) -> Plan | Fault:
    """Chooses the ratings, and finds the titles in columns without a heading."""
    header, sides = plan.header, plan.sides
    for what in sides[0].keys() ^ sides[1].keys():
        if what.startswith(("rating", "id", "fide_id")) and plan.by != "opponent":
            column = quote(header.at(sides[0].get(what, sides[1].get(what))))
            message = phrase(
                "The column {column} has no counterpart for the other colour. Add it, or check "
                "its spelling.",
                column=column,
            )
            return plan.fault("required", message)
    for at in range(min(len(header.cells), 100)):
        words = {*map(str.lower, column_of(rows, at))} if header.at(at) else set()
        if "rated" in words and words <= marks.RATED_WORDS.keys():
            plan.columns.setdefault("rated", at)
    plan.known |= {*plan.columns.values(), *sides[0].values(), *sides[1].values()}
    if not any(what.startswith("rating") for what in sides[0]):
        _infer_ratings(plan, rows)
    both = sides[1] | sides[0]
    choice = choose_rating(both, options, empty_ratings(sides, rows))
    if choice.other:
        return plan.fault("other_list", other_list(header.at(both[choice.other]), options))
    plan.is_national = choice.is_national
    for side in sides:
        ratings = choice.among(side)
        for what in side.keys() - {*_OF_A_SIDE}:
            del side[what]
        side |= ratings
        before = side["name"] - 1
        if before >= 0 and before not in plan.known and is_title_column(column_of(rows, before)):
            plan.known.add(side.setdefault("title", before))
    _drop_numbers(plan, rows)
    return plan


def _infer_ratings(plan: Plan, rows: Sequence[Row]) -> None:
    """One beside each name. Ranking and BR head places and boards, but may head ratings too."""
    headed = (at for at, cell in enumerate(plan.header.cells) if cell)
    found = rating_columns(plan.header, rows, headed)
    steps = {at - name for at, name in zip(found, sorted(plan.names), strict=False)}
    is_sided = found == [side.get("rank") for side in sorted(plan.sides, key=itemgetter("name"))]
    if is_sided or (len(found) == 2 and steps <= {1, -1}):
        plan.columns = {what: at for what, at in plan.columns.items() if at not in found}
        for side, at in zip(sorted(plan.sides, key=itemgetter("name")), found, strict=True):
            plan.known.add(side.setdefault("rating", at))
            plan.notes.append(SourceNote(RATING_INFERRED, {"column": at + 1}))


def _drop_numbers(plan: Plan, rows: Sequence[Row]) -> None:
    """Start numbers are wanted only to tell namesakes apart, and only if each has one name."""
    pairs = {
        (row.at(side.get("number")), name_key(row.at(side["name"])))
        for side in plan.sides
        for row in rows
        if row.at(side.get("number")).isdigit()
    }
    if len(dict(pairs)) < len(pairs):
        for side in plan.sides:
            side.pop("number", None)
