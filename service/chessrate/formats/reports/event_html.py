"""An event's answer as a page that needs nothing but itself."""

from chessrate.core.fields import Facts
from chessrate.core.words import Language, phrase
from chessrate.engine.answers import TournamentAnswer
from chessrate.formats.reports import common, event_tables
from chessrate.formats.reports.markup import render
from chessrate.formats.reports.prospects import prospects


def html_report(answer: TournamentAnswer, language: Language, choice: Facts) -> bytes:
    players = common.in_order(answer, choice.get("order"))
    by_section = [
        event_tables.of_section(table(own, language), section)
        for section, own in event_tables.sections(players).items()
        for table in (event_tables.ratings, event_tables.crosstable)
    ]
    return render(
        "event.html",
        language,
        {"notes": phrase("Notes")},
        title=common.title(answer, language),
        heading=common.event_heading(answer, language),
        tables=[*event_tables.teams(answer, language), *by_section, *prospects(players, language)],
        notes=common.note_lines(answer, players, language),
    )
