"""An event's answer as a table for a terminal."""

from chessrate.core.model import Figures
from chessrate.formats import report

_HEADINGS = ("Id", "Name", "Old", "Games", "Points", "Expected", "Perf.", "Change", "New")
_TEXT_COLUMNS = 2


def text_report(answer: Figures) -> str:
    rows = [_HEADINGS, *map(_row, report.by_points(answer))]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    table = [
        "  ".join(
            cell.ljust(width) if at < _TEXT_COLUMNS else cell.rjust(width)
            for at, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        for row in rows
    ]
    heading = report.title(answer), report.rules_line(answer)
    lines = [*heading, "", *table, "", *report.note_lines(answer), report.DISCLAIMER]
    # A name must not be able to steer the terminal.
    return "".join("".join(c if c.isprintable() else " " for c in line) + "\n" for line in lines)


def _row(player: Figures) -> tuple[str, ...]:
    names = "rating_before", "games_counted", "points_played", "expected_score", "performance"
    return (
        "" if player["id"] == player["name"] else player["id"],
        player["name"] or "",
        *(report.figure(player[name]) for name in names),
        report.change(player["change"]),
        report.figure(player["rating_after"]),
    )
