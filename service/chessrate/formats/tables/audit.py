"""The one audit that every reading of a table must pass.

That a game which stands in two rows agrees with itself is checked by the layout, as it joins them.
"""

from collections import Counter

from chessrate.core import marks
from chessrate.core.errors import quote
from chessrate.core.results import CODES
from chessrate.core.source import ABSENT, SourceNote
from chessrate.core.words import phrase
from chessrate.formats import dates
from chessrate.formats.findings import POINTS_DIFFER
from chessrate.formats.roles import role_of, what_of
from chessrate.formats.tables.blocks import Block, column_of
from chessrate.formats.tables.contents import (
    is_name,
    is_result,
    is_round_cell,
    mostly,
    result_among,
)
from chessrate.formats.tables.reading import Reading


def audit(block: Block, reading: Reading) -> Reading:
    """Adds what is wrong to the reading's faults."""
    for check in _results_used, _totals_agree, _names_believable, _results_believable:
        # Later checks would only report what follows from an earlier fault.
        if not reading.faults:
            check(block, reading)
    reading.faults.sort(key=lambda fault: fault.line or 0)
    return reading


def _results_used(block: Block, reading: Reading) -> None:
    source, idle = reading.source, []
    if not reading.is_list:
        pairs = zip(source.whites, source.blacks, strict=True)
        paired = {at for pair in pairs if ABSENT not in pair for at in pair}
        lines = {row.line for at, row in enumerate(reading.rows) if at not in paired}
        idle = [row for row in block.rows if row.line in lines]
    for row in reading.passed + idle:
        if cell := result_among(row.cells):
            message = phrase(
                "{text} looks like a result, but its row does not fit the table. Put its cells "
                "into the right columns, or give it a header of its own.",
                text=quote(cell),
            )
            reading.fault(row.line, "invalid_line", message)
    has_lone_scores = reading.is_list and not any(
        any(map(is_result, row.cells)) for row in reading.rows[:20]
    )
    for at in () if block.is_stated else reading.unread:
        texts, heading = column_of(reading.rows, at), block.header.at(at)
        is_scores = (
            has_lone_scores
            and (what_of(heading) == "result" or not role_of(heading))
            and mostly(marks.own_score, texts, 1)
            and {*map(marks.own_score, texts)} - {None} > {"draw"}
        )
        if is_scores or mostly(is_result if reading.is_list else _is_game, texts, 0.5):
            row = next(row for row in reading.rows if row.at(at))
            message = phrase(
                "Column {column} ({heading}) holds further results, such as {text}. Give each game "
                "a row of its own, or skip the column with `columns`.",
                column=at + 1,
                heading=quote(heading),
                text=quote(row.at(at)),
            )
            reading.fault(row.line, "columns_required", message)


def _is_game(text: str) -> bool:
    return is_result(text) or is_round_cell(text)


def _totals_agree(_: Block, reading: Reading) -> None:
    """One slip in a game shows in two totals."""
    players, differing = reading.source.entrants, reading.differing
    if len(differing) > max(1 + (len(players) > 4), len(players) // 5):
        for total in differing:
            message = phrase(
                "The total of {name} is {printed}, but the results add up to {counted}. Correct "
                "them, or skip the totals with `columns`.",
                name=quote(players[total.entrant].name),
                printed=quote(total.printed),
                counted=total.counted,
            )
            reading.fault(players[total.entrant].line, "contradiction", message)
    elif differing:
        entrants = [total.entrant for total in differing]
        reading.source.notes.append(SourceNote(POINTS_DIFFER, entrants=entrants))


def _names_believable(_: Block, reading: Reading) -> None:
    source = reading.source
    names = [entrant.name for entrant in source.entrants]
    are_words = mostly(lambda name: not name.isdigit(), names[:100], 0.6)
    for at, name in enumerate(names):
        if name[:1].isalpha():
            is_odd = 3 < len(name) < 12 and " " not in name and what_of(name) in ("name", "result")
        else:
            is_number = (are_words and name.isdigit()) or marks.own_score(name) == "draw"
            is_odd = not is_name(name) and bool(is_number or is_result(name) or dates.is_date(name))
        if is_odd:
            games = (side.index(at) for side in (source.whites, source.blacks) if at in side)
            message = phrase(
                "{name} stands where a player's name belongs. Check that the row's cells are in "
                "the right columns.",
                name=quote(name),
            )
            line = source.entrants[at].line or source.lines[min(games)]
            reading.fault(line, "invalid_line", message)
            if len(reading.faults) > 20:
                return


def _results_believable(_: Block, reading: Reading) -> None:
    source = reading.source
    counts = Counter(source.results[:10_000])
    decided, forfeits, penalties = (
        sum(counts[CODES[one]] for one in results)
        for results in (("1-0", "0-1"), ("+/-", "-/+"), ("1/2-0", "0-1/2"))
    )
    sides = source.whites[:100], source.blacks[:100]
    if reading.is_list and len(sides[0]) > 1 and any(set(side) == {ABSENT} for side in sides):
        message = phrase("No row names two players. Check that the names are in their columns.")
        reading.fault(source.lines[0], "no_players", message)
        return
    if forfeits > 3 and not decided:
        odd, message = (
            ("+/-", "-/+"),
            phrase(
                "The table has no game won over the board, only forfeits. If these are wins, write "
                "them with 1 and 0."
            ),
        )
    elif not reading.is_list and penalties > max(1, len(source.results) // 10):
        odd, message = (
            ("1/2-0", "0-1/2"),
            phrase(
                "Many games give one player ½ and the other 0. Make the two scores of each agree."
            ),
        )
    else:
        return
    first = min(source.results.index(CODES[one]) for one in odd if counts[CODES[one]])
    reading.fault(source.lines[first], "contradiction", message)
