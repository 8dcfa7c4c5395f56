"""Games as people type them, one a line: Heron (1800) - Lynx (1700) 1-0, or Heron 1-0 Lynx."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from chessrate.core import marks
from chessrate.core.errors import quote
from chessrate.core.source import ReadOptions, SourceNote
from chessrate.core.words import phrase
from chessrate.core.working import Notice
from chessrate.formats.containers.sheet import Batch
from chessrate.formats.tables.blocks import Block, Row, tidy, tidy_rows
from chessrate.formats.tables.contents import AGAINST, is_name, is_result
from chessrate.formats.tables.details import round_heading
from chessrate.formats.tables.game_rows import read_games
from chessrate.formats.tables.plan import Plan, plan_of
from chessrate.formats.tables.reading import Layout, Reading

READ_AS_GAMES = Notice(
    "file_layout_inferred", "assumption", "Each line was read as a game, with White named first."
)

_LONGEST_LINE = 300
_MOST_WORDS = 4
_START = re.compile(
    r"(?:(?P<date>[0-9]{1,4}[-./][0-9]{1,2}[-./][0-9]{2,4})[:,]? |[-*•] ?)?(?:[0-9]{1,3}[.):,]? )?"
)
_WORD = r"(?=[^\s()]*[^\W\d½])[^\s()]++"
_PLAYER = re.compile(
    rf"({_WORD}(?: {_WORD}){{0,7}}?)(?:,? \(?([0-9]{{3,4}}(?:-[0-9]{{1,3}})?)\)?| \([-–0]?\))?"
)
_ANY_SCORE = re.compile(r"(?<![\w/.:-])(?:[0-9½+]|1/2) ?[-–—:] ?(?:[0-9½+Oo]|1/2)(?![\w/:-])")
_ONE_SCORE = re.compile(r" [-–—] .{1,300} [01½]$")


def _text(row: Row, block: Block) -> str:
    # The commas in names may have been taken for the separator, in place of these.
    text = re.sub(r"\b0, 5\b", "½", block.sheet.glue.join(row.filled))
    return tidy(text.replace(";", " ").replace("|", " "))


def _dated(text: str) -> tuple[str, str]:
    """The line's date, and what follows it and the board's number."""
    start = _START.match(text)
    return (start["date"] or "", text[start.end() :]) if start else ("", text)


def _players(white: str, black: str) -> list[str] | None:
    """Each one's name and rating."""
    one, other = (_PLAYER.fullmatch(name.strip(" :,")) for name in (white, black))
    return [*one.groups(""), *other.groups("")] if one and other else None


def _pair(text: str) -> list[str] | None:
    # A bare hyphen may belong to a name, so it parts the players only if nothing else does.
    parts = AGAINST.split(text) if AGAINST.search(text) else text.split("-")
    return _players(*parts) if len(parts) == 2 else None


def _game(text: str) -> list[str] | None:
    day, rest = _dated(text)
    words = rest.split() if len(text) <= _LONGEST_LINE else []
    for size in range(min(_MOST_WORDS, len(words) - 1), 0, -1):
        result = " ".join(words[-size:])
        is_one = marks.two_sided(result) or marks.read_result(result) == "1/2-1/2"
        if (
            is_one
            and len(result) > result.isalpha()
            and (players := _pair(" ".join(words[:-size])))
        ):
            return [day, *players, result]
    remark = "".join(re.findall(r" \([^()]*\)$", rest)) if words else ""
    remark *= marks.remark_of(remark.strip()) == ("forfeit", True)
    words = rest.removesuffix(remark).split() if remark else words
    for size in 3, 1:
        for at in range(1, len(words) - size):
            result = " ".join(words[at : at + size]) + " ff" * bool(remark)
            if is_result(result) and (
                players := _players(" ".join(words[:at]), " ".join(words[at + size :]))
            ):
                return [day, *players, result]
    return None


def _is_in_columns(row: Row) -> bool:
    """Commas in names part a line into cells too, but leave the dash between the players."""
    has_pair = any(is_name(cell) and AGAINST.search(cell) for cell in row.cells)
    has_result = any(is_result(cell) or marks.own_score(cell) for cell in row.cells)
    return len(row.filled) > 12 or (bool(row.filled[2:]) and has_result and not has_pair)


def recognise(block: Block, options: ReadOptions) -> set[str] | None:
    """The players' names, if most of the lines with a score are games."""
    rows = block.rows[:400]
    if block.is_stated or block.is_numbered or any(map(_is_in_columns, rows)):
        return None
    if plan_of(block.header, block.sample, options):
        return None
    texts = [_text(row, block) for row in rows]
    games = list(filter(None, map(_game, texts)))
    if 2 * len(games) <= sum(bool(_ANY_SCORE.search(text)) for text in texts):
        return None
    return {name for cells in games for name in (cells[1], cells[3])}


def read(block: Block, names: set[str], options: ReadOptions) -> Iterator[Reading]:
    mistyped = Reading()

    def cut(rows: Iterable[Row]) -> list[Row]:
        return [Row(row.line, _cells(_text(row, block), row.line, names, mistyped)) for row in rows]

    more = (cut(tidy_rows(batch)) for batch in block.more or ())
    batches = (Batch([row.line for row in rows], [row.cells for row in rows]) for rows in more)
    sides = {"name": 1, "own": 2}, {"name": 3, "own": 4}
    plan = Plan(Row(0, [""] * 6), sides, {"date": 0, "result": 5}, "color", known=set(range(6)))
    plan.notes, plan.is_inferred = [SourceNote(READ_AS_GAMES)], True
    (reading,) = read_games(replace(block, rows=cut(block.rows), more=batches), plan, options)
    reading.faults += mistyped.faults
    yield reading


def _cells(text: str, line: int, names: set[str], reading: Reading) -> list[str]:
    """A game, one still to be played, or a remark. A mistyped game must not pass as a remark."""
    if game := _game(text):
        return game
    day, rest = _dated(text[:_LONGEST_LINE])
    parts = AGAINST.split(rest)
    is_pairing = len(parts) > 1 and any(re.sub(r",? [(0-9].*", "", part) in names for part in parts)
    if is_pairing and (players := _pair(rest)):
        return [day, *players, "*"]
    has_one_score = _ONE_SCORE.search(rest) and not round_heading(text)
    if is_pairing or has_one_score or _ANY_SCORE.search(text):
        message = phrase(
            "{text} could not be read as a game. Write it as in Heron - Lynx 1-0, or remove it.",
            text=quote(text),
        )
        reading.fault(line, "invalid_line", message)
    return [text]


TYPED_LINES = Layout(recognise, read)
