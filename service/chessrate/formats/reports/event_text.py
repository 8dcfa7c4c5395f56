"""An event's answer as a table for a terminal."""

from chessrate.core.fields import Facts
from chessrate.core.words import Language
from chessrate.engine.answers import TournamentAnswer
from chessrate.formats.reports import common, event_tables
from chessrate.formats.reports.terminal import aligned, for_terminal


def text_report(answer: TournamentAnswer, language: Language, choice: Facts) -> bytes:
    players = common.in_order(answer, choice.get("order"))
    table = event_tables.ratings(players, language)
    # The ids in place of the places, since a correction names its player by id.
    ids = ["" if player["id"] == player["name"] else player["id"] for player in players]
    table = table._replace(
        headings=["Id", *table.headings[1:]],
        rows=[[id, *row[1:]] for id, row in zip(ids, table.rows, strict=True)],
        texts=(0, 1),
    )
    heading = common.title(answer, language), *common.event_heading(answer, language)
    notes = common.note_lines(answer, players, language)
    more = [
        line
        for one in event_tables.prospects(players, language)
        for line in (one.title, *(aligned(one) if one.rows else [one.legend]), "")
    ]
    return for_terminal(
        [*heading, "", *aligned(table), "", *more, *notes, language.say(common.DISCLAIMER)]
    )
