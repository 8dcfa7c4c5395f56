"""An event's answer as tables of text, which the HTML report and the terminal both show."""

from collections.abc import Mapping, Sequence
from typing import Any

from chessrate.core.tiebreaks import TIEBREAKS
from chessrate.core.words import Language, Phrase, phrase
from chessrate.engine.answers import GameRow, PlayerResult, TournamentAnswer
from chessrate.engine.labels import FIGURES
from chessrate.formats.reports import common
from chessrate.formats.reports.table import Table

NUMBER, NAME, TEAM, BOARD = phrase("No."), phrase("Name"), phrase("Team"), phrase("Board")
_OF_TEAMS = ("games_counted", "score", "expected_score", "average_rating", "performance")
_MOST_ROUND_COLUMNS = 24
_WIDE_FROM = 15
_MARKS = {
    "win": "1", "draw": "½", "loss": "0",
    "forfeit_win": "+", "forfeit_loss": "−", "unfinished": "*",
}  # fmt: skip
_ALWAYS = {
    "rating_before": phrase("Old rating"),
    "games_counted": phrase("Games"),
    "points_played": phrase("Points"),
    "expected_score": phrase("Expected"),
    "performance": phrase("Performance"),
    "change": phrase("Change"),
    "rating_after": phrase("New rating"),
}
_WHERE_KNOWN: Mapping[str, Phrase | str] = {
    "k": "K",
    "development_coefficient": "E",
    "index_after": phrase("New index"),
    "rd_after": "RD",
    **TIEBREAKS.labelled_choices,
}


def ratings(players: Sequence[PlayerResult], language: Language) -> Table:
    records: Sequence[Mapping[str, Any]] = players
    known = {
        name: text
        for name, text in _WHERE_KNOWN.items()
        if any(one.get(name) is not None for one in records)
    }
    columns = {**_ALWAYS, **known}
    places = _places(players)
    rows = []
    for number, (player, record) in enumerate(zip(players, records, strict=True), 1):
        cells = {name: common.figure(record.get(name), language) for name in columns}
        cells["change"] = common.change(common.shown_change(player), language)
        place = (column[number - 1] for _, column in places)
        rows.append([str(number), common.label(player), *place, *cells.values()])
    headings = NUMBER, NAME, *(heading for heading, _ in places), *columns.values()
    return Table(
        language.say(phrase("Ratings")),
        [language.value(text) for text in headings],
        rows,
        texts=range(1, 2 + len(places)),
        strong=(new := 1 + len(places) + len(_ALWAYS)),
        leading=(0, 1, new - 1, new),
    )


def _places(players: Sequence[PlayerResult]) -> list[tuple[Phrase, list[str]]]:
    """Section, team and board, where they tell players apart. Outside a team, boards do not."""
    sections = [player.get("section") or "" for player in players]
    columns = (
        (phrase("Section"), sections if len(set(sections)) > 1 else []),
        (TEAM, [player.get("team") or "" for player in players]),
        (BOARD, [common.boards(one).replace("..", "–") * ("team" in one) for one in players]),
    )
    return [(heading, column) for heading, column in columns if any(column)]


def crosstable(players: Sequence[PlayerResult], language: Language) -> Table:
    numbers = {player["id"]: number for number, player in enumerate(players, 1)}
    known = {row.get("round") for player in players for row in player["games"]}
    rounds = (
        []
        if None in known or len(known) > _MOST_ROUND_COLUMNS
        else sorted(one or 0 for one in known)
    )
    white, black, bye = map(language.say, (phrase("w"), phrase("b"), phrase("bye")))
    letters = {"white": white, "black": black, None: ":"}

    def cell(row: GameRow) -> str:
        if not (opponent := row.get("opponent_id")):
            return bye
        text = f"{numbers[opponent]}{letters[row['color']]}{_MARKS[row['result']]}"
        return text if row["counted"] or row.get("change") is not None else f"({text})"

    rows = []
    for player in players:
        cells: dict[int | None, list[str]] = {number: [] for number in rounds or [0]}
        for row in player["games"]:
            cells[row["round"] if rounds else 0].append(cell(row))
        rows.append(
            [str(numbers[player["id"]]), common.label(player), *map(" ".join, cells.values())]
        )
    legend = phrase(
        "12w1 is a win with White against no. 12. + and − are forfeits, and * is unfinished. A "
        "game in brackets did not count for the rating. Points are from played games only, so the "
        "order is not the official ranking."
    )
    results = language.say(phrase("Results"))
    headings = [
        language.say(NUMBER),
        language.say(NAME),
        *(map(str, rounds) if rounds else [results]),
    ]
    kind = "crosstable wide" if len(rounds) >= _WIDE_FROM else "crosstable"
    return Table(results, headings, rows, kind=kind, legend=language.say(legend))


def teams(answer: TournamentAnswer, language: Language) -> list[Table]:
    found: Sequence[Mapping[str, Any]] = sorted(
        answer.get("teams", ()), key=lambda team: -team["score"]
    )
    rows = []
    for number, team in enumerate(found, 1):
        figures = {name: team[name] for name in _OF_TEAMS}
        figures["average_rating"] = common.in_points(team["average_rating"], answer)
        cells = (common.figure(one, language) for one in figures.values())
        rows.append([str(number), team["name"], *cells])
    headings = [language.say(one) for one in (NUMBER, TEAM, *map(FIGURES.__getitem__, _OF_TEAMS))]
    legend = phrase(
        "A team's figures are from its players' counted games, so the order is not the official "
        "table."
    )
    title = language.say(phrase("Teams"))
    return [Table(title, headings, rows, strong=3, legend=language.say(legend))] if rows else []


def sections(players: Sequence[PlayerResult]) -> dict[str | None, Sequence[PlayerResult]]:
    """Each section's players. Where games join two sections, all stay together."""
    section_of = {player["id"]: player.get("section") for player in players}
    found: dict[str | None, list[PlayerResult]] = {}
    for player in players:
        own = section_of[player["id"]]
        if any(section_of.get(row.get("opponent_id") or "", own) != own for row in player["games"]):
            return {None: players}
        found.setdefault(own, []).append(player)
    if len(found) < 2:
        return {None: players}
    return {name: found[name] for name in sorted(found, key=common.in_natural_order)}


def of_section(table: Table, section: str | None) -> Table:
    return table._replace(title=f"{section}: {table.title}") if section else table
