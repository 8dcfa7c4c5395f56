"""Games as people type them, one a line: Heron (1800) - Lynx (1700) 1-0, or Heron 1-0 Lynx."""

import re
from collections.abc import Iterator, Sequence

from chessrate.core.errors import quote
from chessrate.core.event_file import FileNote
from chessrate.core.words import phrase
from chessrate.core.working import Notice
from chessrate.formats.findings import wrong
from chessrate.formats.tables.details import round_heading
from chessrate.formats.tables.plan import Plan
from chessrate.formats.tables.results import read_result
from chessrate.formats.tables.sheet import Row, Sheet, tidy_cell

READ_AS_GAMES = Notice(
    "file_layout_inferred", "assumption", "Each line was read as a game, with White named first."
)

_LONGEST_LINE = 300
_SCORE = r"(?:1/2|0[.,] ?5|[01½=+-])[Ff]?"
_RESULT = (
    rf"(?:{_SCORE} ?[-–—:/] ?{_SCORE}(?: ?\(?(?i:kl|k|ff|kampflos|hükmen|forfeit)\.?\)?)?"
    r"|½|1/2|=|\*|(?i:draw|remis|berabere))"
)
_START = re.compile(
    r"(?:(?P<date>[0-9]{1,4}[-./][0-9]{1,2}[-./][0-9]{2,4})[:,]? |[-*•] )?(?:[0-9]{1,3}[.):,]? )?"
)
_RESULT_LAST = re.compile(rf"(.+?)[:,]? \(?({_RESULT})\)?")
_RESULT_BETWEEN = re.compile(rf"(.+?) ({_RESULT}) (.+)")
# A bare hyphen may belong to a name, so it parts the players only if nothing else does.
_AGAINST = re.compile(r" (?:[-–—:]|vs?\.?|gegen) |[–—]", re.I), re.compile("-")
_WORD = r"(?=[^\s()]*[^\W\d])[^\s()]++"
_PLAYER = re.compile(
    rf"({_WORD}(?: {_WORD}){{0,7}}?)(?:,? \(?([0-9]{{3,4}}(?:-[0-9]{{1,3}})?)\)?| \([-–0]?\))?"
)
_ANY_SCORE = re.compile(r"(?<![\w/.:-])(?:[0-9½+]|1/2) ?[-–—:] ?(?:[0-9½+Oo]|1/2)(?![\w/:-])")
_ONE_SCORE = re.compile(r" [-–—] .* [01½]$")


def typed_games(sheet: Sheet) -> tuple[Sheet, Plan] | None:
    """The sheet with its games cut into cells, if most of its lines with a score are games."""
    texts = {row.line: _text(row, sheet) for row in sheet.sample}
    games = {line: cells for line, text in texts.items() if (cells := _game(text))}
    if 2 * len(games) <= sum(bool(_ANY_SCORE.search(text)) for text in texts.values()):
        return None
    names = {name for cells in games.values() for name in (cells[1], cells[3])}
    first = next(line for line, text in texts.items() if line in games or _pairs_one(text, names))

    def rows() -> Iterator[tuple[int, Sequence[str]]]:
        for row in sheet.clean_rows():
            text, line = _text(row, sheet), row.line
            yield line, _game(text) or _other_line(text, line, names, among_games=line >= first)

    sides = {"name": 1, "rating": 2}, {"name": 3, "rating": 4}
    notes = [FileNote(READ_AS_GAMES)]
    plan = Plan(Row(first - 1, []), sides, {"date": 0, "result": 5}, has_colors=True, notes=notes)
    return Sheet(sheet.name, rows, sheet.above), plan


def _text(row: Row, sheet: Sheet) -> str:
    # The commas in names may have been taken for the separator, in place of these.
    return tidy_cell(sheet.glue.join(filter(None, row.cells)).replace(";", " ").replace("|", " "))


def _game(text: str) -> list[str] | None:
    if len(text) > _LONGEST_LINE:
        return None
    day, rest = _dated(text)
    if found := _RESULT_LAST.fullmatch(rest):
        players, result = _pair(found[1]), found[2]
    elif found := _RESULT_BETWEEN.fullmatch(rest):
        players, result = _players(found[1], found[3]), found[2]
    else:
        return None
    return [day, *players, result] if players and read_result(result) else None


def _dated(text: str) -> tuple[str, str]:
    """The line's date, and what follows it and the board's number."""
    start = _START.match(text)
    return (start["date"] or "", text[start.end() :]) if start else ("", text)


def _pair(text: str) -> list[str] | None:
    for separator in _AGAINST:
        if len(parts := separator.split(text)) > 1:
            return _players(*parts) if len(parts) == 2 else None
    return None


def _players(white: str, black: str) -> list[str] | None:
    """Each one's name and rating."""
    one, other = _PLAYER.fullmatch(white.strip()), _PLAYER.fullmatch(black.strip())
    return [*one.groups(""), *other.groups("")] if one and other else None


def _pairs_one(text: str, names: set[str]) -> bool:
    """Whether the line sets one of these players against another, as a remark does not."""
    parts = _AGAINST[0].split(_dated(text[:_LONGEST_LINE])[1])
    return len(parts) > 1 and any(re.sub(r",? [(0-9].*", "", part) in names for part in parts)


def _other_line(text: str, line: int, names: set[str], *, among_games: bool) -> list[str]:
    """A game still to be played, or a heading or remark. A mistyped game must not pass as one."""
    (day, rest), is_pairing = _dated(text[:_LONGEST_LINE]), _pairs_one(text, names)
    if is_pairing and (players := _pair(rest)):
        return [day, *players, "*"]
    has_one_score = among_games and _ONE_SCORE.search(rest) and not round_heading(text, line)
    if is_pairing or has_one_score or _ANY_SCORE.search(text):
        message = phrase(
            "{text} could not be read as a game. Write it as in Heron - Lynx 1-0, or remove it.",
            text=quote(text),
        )
        raise wrong(line, "invalid_line", message)
    return [text]
