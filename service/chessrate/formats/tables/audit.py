"""The one audit that every reading of a table must pass.

That a game which stands in two rows agrees with itself is checked by the layout, as it joins them.
"""

from collections import Counter
from itertools import compress, count

from chessrate.core import marks
from chessrate.core.errors import quote
from chessrate.core.names import is_bye
from chessrate.core.results import CODES
from chessrate.core.source import ABSENT, SourceNote
from chessrate.core.words import phrase
from chessrate.formats import dates
from chessrate.formats.findings import POINTS_DIFFER, UNREAD_RATINGS
from chessrate.formats.roles import role_of, what_of
from chessrate.formats.tables.blocks import Block, column_of, rating_columns
from chessrate.formats.tables.contents import (
    is_name,
    is_name_column,
    is_result,
    is_round_cell,
    mostly,
    result_among,
)
from chessrate.formats.tables.reading import Reading

_FREE = {CODES["1-0"]}, {CODES["1/2-1/2"]}


def audit(block: Block, reading: Reading) -> Reading:
    """Adds what is wrong to the reading's faults."""
    if not reading.is_list:
        # A shifted row shows best in its name, so that fault goes before those that follow from it.
        earlier, reading.faults = reading.faults, []
        _names_believable(block, reading)
        reading.faults = reading.faults or earlier
    of_lists = (_names_believable, _opponents_believable) if reading.is_list else ()
    for check in _results_used, _totals_agree, *of_lists, _results_believable, _ratings_used:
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
    is_by_winner = {*map(what_of, block.header.cells)} & {"loser", "draw", "result"} == {"loser"}
    for at in () if block.is_stated else reading.unread:
        texts, heading = column_of(reading.rows, at), block.header.at(at)
        is_scores = (
            has_lone_scores
            and (what_of(heading) == "result" or not role_of(heading))
            and mostly(marks.own_score, texts, 1)
            and {*map(marks.own_score, texts)} - {None} > {"draw"}
        )
        is_headed = reading.is_list and what_of(heading) == "result" and is_name_column(texts)
        if is_scores or is_headed or mostly(is_result if reading.is_list else _is_game, texts, 0.5):
            row = next(row for row in reading.rows if row.at(at))
            message = phrase(
                "Column {column} ({heading}) holds further results, such as {text}. Give each game "
                "a row of its own, or skip the column with `columns`.",
                column=at + 1,
                heading=quote(heading),
                text=quote(row.at(at)),
            )
            reading.fault(row.line, "columns_required", message)
        elif is_by_winner and {marks.SWITCHES.get(one.lower() or "no") for one in texts} == {
            True,
            False,
        }:
            message = phrase(
                "Column {column} ({heading}) may mark the draws. If so, head it Draw. If not, skip "
                "it with `columns`.",
                column=at + 1,
                heading=quote(heading),
            )
            reading.fault(block.header.line, "columns_required", message)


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


def _opponents_believable(block: Block, reading: Reading) -> None:
    """An unknown word for a bye is one word among full names, on one side, with one result."""
    source = reading.source
    words = [at for at, one in enumerate(source.entrants) if one.name.isalpha()]
    if block.is_stated or block.more or 5 * len(words) > len(source.entrants):
        return
    for at in set(words).difference(source.whites):
        games, name = [*compress(count(), map(at.__eq__, source.blacks))], source.entrants[at].name
        results = {source.results[game] for game in games}
        is_rated = any(any(source.printed[1][game : game + 1]) for game in games)
        if games[1:] and results in _FREE and not (is_rated or is_bye(name)):
            message = phrase(
                "{name} may be a reason for having no game, and no player. If so, write bye in its "
                "place. If not, write the full name.",
                name=quote(name),
            )
            reading.fault(source.lines[games[0]], "invalid_line", message)


def _ratings_used(block: Block, reading: Reading) -> None:
    source = reading.source
    if block.is_stated or any(source.printed[0]) or any(one.rating for one in source.entrants):
        return
    if found := rating_columns(block.header, reading.rows, reading.unread):
        headings = [quote(block.header.at(at) or at + 1) for at in found[:20]]
        source.notes.append(SourceNote(UNREAD_RATINGS, {"columns": headings}))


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
