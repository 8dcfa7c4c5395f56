"""The result of a list's row, in whichever cells its plan has it."""

import re
from collections.abc import Iterator, Sequence
from itertools import filterfalse, product

from chessrate.core import marks
from chessrate.core.marks import SWITCHES
from chessrate.core.names import name_key
from chessrate.core.results import CODES, PLAYED
from chessrate.formats.roles import role_of, what_of
from chessrate.formats.tables.blocks import Block, Row, column_of, tidy
from chessrate.formats.tables.contents import is_result
from chessrate.formats.tables.plan import Plan

ODD = 255


def _outcome_columns(plan: Plan) -> dict[str, int]:
    columns, (first, second) = plan.columns, plan.names
    own = {what: at for what, at in columns.items() if what in ("result", "draw", "forfeit")}
    if "winner" in columns and "result" not in columns:
        own |= {"winner": columns["winner"], "first": first, "second": second}
    elif "result" not in columns and "loser" not in columns:
        sides = zip(("own", "other"), plan.sides, strict=True)
        own |= {name: side["points"] for name, side in sides if "points" in side}
    if plan.by != "color" and "color" in plan.sides[0]:
        own["color"] = plan.sides[0]["color"]
    return own or {"none": first}


def _scoring(texts: Sequence[str]) -> str | None:
    scores = list(filter(None, map(marks.scores_of, texts)))
    if not scores or any(sum(pair) not in (2, 3) for pair in scores):
        return "usual"
    return marks.scoring_of({one for pair in scores for one in pair})


def _remark_columns(plan: Plan, block: Block) -> Iterator[int]:
    """Under any heading, or none, a remark may say that a game was forfeited or drawn."""
    read = {
        at for own in (plan.columns, *plan.sides) for what, at in own.items() if what != "other"
    }
    telling = ["forfeit", "void"] + ["draw"] * ("loser" in plan.columns)
    for at in filterfalse(read.__contains__, range(min(block.width, 100))):
        is_skipped = block.is_stated and not plan.header.at(at)
        # In a column that is mostly filled, KL or DEF is a code for something else.
        shortest = 4 * (2 * sum(map(bool, column_of(block.sample, at))) > len(block.sample))
        texts = {text for text in column_of(block.rows, at) if len(text) >= shortest}
        if is_telling := not is_skipped and any(
            marks.remark_of(text)[0] in telling for text in texts
        ):
            plan.known.add(at)
        if is_telling or what_of(plan.header.at(at)) == "remark":
            yield at


class Outcomes:
    def __init__(self, plan: Plan, block: Block) -> None:
        own, rows = _outcome_columns(plan), block.sample
        self.columns = own | {f"remark {at}": at for at in _remark_columns(plan, block)}
        self._amending = [what for what in self.columns if what.startswith(("forfeit", "remark"))]
        (first, second), self._plan = plan.names, plan
        self.main = next((own[what] for what in ("result", "winner", "own") if what in own), first)
        self._by_winner = "loser" in plan.columns and plan.by != "color"
        # Whether win and loss are plainly the first player's.
        self._in_words = plan.by != "color" or "own" in own or first < self.main < second
        self._is_french = plan.header.at(first).lower() == "blancs"
        texts = list(map(self.written, rows))
        self.scoring, self._has_signs = _scoring(texts), "+" in texts
        self.colors: list[str] = []
        """The first player's colour in each game, if a column has it."""
        paired = [row for row, text in zip(rows, texts, strict=True) if is_result(text)]
        self._players = {row.at(at) for row in paired for at in plan.names}
        has_pairs = len(paired) >= max(2, sum(bool(marks.own_score(text)) for text in texts))
        self._beside = [
            at
            for at in (range(max(first + 1, second - 2), second + 3) if has_pairs else ())
            if all(re.search("[0-9½]", row.at(at)) for row in paired)
        ]
        """The columns with the second player's figures, such as the rating and the number."""

    def is_bye(self, row: Row) -> bool:
        """A word for a bye that we do not know has a lone score, and lacks a player's figures."""
        lacking = sum(row.at(at) in ("", "-1") for at in self._beside)
        score = lacking and marks.own_score(self.written(row))
        is_new = row.at(self._plan.names[1]) not in self._players
        return bool(score) and is_new and lacking > (score == "draw")

    def key(self, row: Row) -> tuple[str, ...]:
        return tuple(map(row.at, self.columns.values()))

    def written(self, row: Row) -> str:
        return self._text({what: row.at(at) for what, at in self.columns.items()})

    def _text(self, cells: dict[str, str]) -> str:
        parts = (cells.get(what) for what in ("result", "winner", "own", "other"))
        return "-".join(filter(None, parts))

    def keep_colors(self, columns: Sequence[Sequence[str]]) -> None:
        if "color" in self.columns:
            self.colors += map(self._color, columns[self.columns["color"]])

    def _color(self, text: str) -> str:
        """b is White under a Turkish heading."""
        is_turkish = self._plan.header.at(self.columns.get("color")).lower() == "renk"
        return "white" if is_turkish and text.lower() == "b" else marks.color_of(text)

    def read(self, key: Sequence[str]) -> list[str]:
        """The row's games from its first player's side. Empty if the cells hold no result."""
        cells = dict(zip(self.columns, map(tidy, key), strict=True))
        results = self._stated(cells)
        for what in self._amending:
            results = [self._amended(one, what, cells) for one in results]
        return results if all(results) else []

    def doubt(self, row: Row) -> str | None:
        """The remark, or the winner's name, that is at odds with a row's result."""
        winner = row.at(self._plan.columns.get("winner")) if "result" in self.columns else ""
        if not (winner or self._amending):
            return None
        cells = {what: row.at(at) for what, at in self.columns.items()}
        results, names = self._stated(cells), [*map(row.at, self._plan.names)]
        if winner and winner in names and results == [("0-1", "1-0")[names.index(winner)]]:
            return winner
        found = product(results, self._amending)
        return next(
            (cells[what] for one, what in found if not self._amended(one, what, cells)), None
        )

    def _amended(self, result: str, what: str, cells: dict[str, str]) -> str:
        text = cells[what].lower()
        if what == "forfeit" and not marks.remark_of(text)[0] and text not in ("", "-"):
            text = {True: "forfeit", False: "", None: "forfeit?"}[SWITCHES.get(text)]
        return marks.amended(result, text, may_be_drawn=self._by_winner and not self._text(cells))

    def _stated(self, cells: dict[str, str]) -> list[str]:
        text = self._text(cells)
        if SWITCHES.get(cells.get("draw", "").lower() or "no", True):
            return ["1/2-1/2"]
        if "winner" in cells:
            by_name = {name_key(cells["first"]): "1-0", name_key(cells["second"]): "0-1"}
            role = None if name_key(text) in by_name else role_of(text)
            if role and role.what == "name" and role.by == "order":
                return ["0-1" if role.side else "1-0"]
            # A bare 1 or 0 under Winner could be a score or a player's number.
            result = (text and len(by_name) == 2 and by_name.get(name_key(text))) or (
                None if text in ("0", "1") else marks.read_result(text)
            )
        elif self._by_winner and (self.scoring == "usual" or not text):
            # Beside Winner and Loser a result is White's, and tells only how the game ended.
            result = marks.read_result(text, in_words=True) if text else "1-0"
            result = None if text == "0" else {"0-1": "1-0", "-/+": "+/-"}.get(result or "", result)
        elif self._is_french and text.replace(" ", "") == "X-X":
            result = "1/2-1/2"
        elif self.scoring != "usual" and (scores := marks.scores_of(text)):
            by_points = marks.SCORINGS.get(self.scoring or "", {})
            return marks.results_of(*(by_points.get(one, "?") for one in scores))
        elif self._has_signs and text in marks.SIGNS_AS_PLAYED:
            result = marks.read_result(marks.SIGNS_AS_PLAYED[text])
        elif "other" in cells and not cells["own"] and cells["other"]:
            result = marks.from_other_side(marks.read_result(text) or "")
        else:
            result = marks.read_result(text, in_words=self._in_words)
            result = result or marks.of_both_words(cells.get("own", ""), cells.get("other", ""))
        # In a player's own log 1-0 is White's, while win and a lone score are the player's.
        is_whites = marks.names_color(text) or (
            self._plan.by == "opponent" and "result" in cells and marks.two_sided(text)
        )
        is_turned = result and is_whites and self._color(cells.get("color", "")) == "black"
        return [marks.from_other_side(result) if is_turned else result] if result else []

    def played(self, key: str | tuple[str, ...]) -> int:
        """The code of the one played game in these cells, or else ODD."""
        found = self.read([key] if isinstance(key, str) else key)
        return CODES[found[0]] if len(found) == 1 and CODES[found[0]] < PLAYED else ODD
