"""An event's answer as a table for a terminal."""

from collections.abc import Sequence

from chessrate.core.fields import Facts
from chessrate.core.words import Language
from chessrate.engine.answers import PlayerResult, TournamentAnswer
from chessrate.formats.reports import common, event_tables
from chessrate.formats.reports.prospects import prospects
from chessrate.formats.reports.table import Table
from chessrate.formats.reports.terminal import for_terminal, titled


def _ratings(players: Sequence[PlayerResult], section: str | None, language: Language) -> Table:
    table = event_tables.ratings(players, language)
    # The ids in place of the places, since a correction names its player by id.
    ids = ["" if player["id"] == player["name"] else player["id"] for player in players]
    return table._replace(
        title=section or "",
        headings=["Id", *table.headings[1:]],
        rows=[[id, *row[1:]] for id, row in zip(ids, table.rows, strict=True)],
        texts=(0, *table.texts),
    )


def text_report(answer: TournamentAnswer, language: Language, choice: Facts) -> bytes:
    players = common.in_order(answer, choice.get("order"))
    tables = [
        *(_ratings(own, name, language) for name, own in event_tables.sections(players).items()),
        *event_tables.teams(answer, language),
        *prospects(players, language),
    ]
    return for_terminal(
        [
            common.title(answer, language),
            *common.event_heading(answer, language),
            "",
            *(line for table in tables for line in titled(table)),
            *common.note_lines(answer, players, language),
            language.say(common.DISCLAIMER),
        ]
    )
