"""A rating list as CSV, and as a table for a terminal."""

from collections.abc import Mapping, Sequence
from typing import Any

from chessrate.core.fields import Facts
from chessrate.core.numbers import half_up
from chessrate.core.words import Language, phrase, sentences
from chessrate.engine.answers import HistoryAnswer, ListedPlayer
from chessrate.formats.reports import common
from chessrate.formats.reports.event_tables import NAME, Table
from chessrate.formats.reports.spreadsheet import IDENTITY, NotesByPlayer, as_csv, record_cell
from chessrate.formats.reports.terminal import aligned, for_terminal
from chessrate.systems.registry import SYSTEMS

TITLE = phrase("Rating list")
LEGEND = phrase(
    "? marks a provisional rating, and z a player without a game for over a year. The change is "
    "that of the last period in which the player played."
)
_HEADINGS = (
    phrase("Rank"),
    NAME,
    phrase("Rating"),
    phrase("Change"),
    phrase("Games"),
    phrase("Score"),
    phrase("Peak"),
)
_COLUMNS = (
    "rank", "id", "name", "rating", "change", "peak", "rd", "volatility", "index", "played", "wins",
    "draws", "losses", "last_played", "provisional", "idle", *IDENTITY,
)  # fmt: skip
_PERIODS = {
    "game": phrase("Rated game by game."),
    "day": phrase("Rated day by day."),
    "week": phrase("Rated week by week."),
    "month": phrase("Rated month by month."),
    "event": phrase("Rated event by event."),
}


def list_heading(answer: HistoryAnswer, language: Language) -> list[str]:
    summary = answer["summary"]
    counts = phrase(
        "Players: {players:,}. Games: {games:,}.",
        players=summary["players"],
        games=summary["games_played"],
    )
    return [
        common.rules_line(answer, language),
        language.say(sentences(counts, _PERIODS[answer["period"]])),
    ]


def shown(value: float | None, answer: HistoryAnswer) -> float | None:
    """Whole points, but for a scale on which one point is much."""
    return (
        value if value is None or not SYSTEMS[answer["system"]].scale.elo_like else half_up(value)
    )


def marks(player: ListedPlayer) -> str:
    return "?" * player["provisional"] + "z" * player["idle"]


def list_table(answer: HistoryAnswer, language: Language) -> Table:
    rows = []
    for player in answer["players"]:
        rating = common.figure(shown(player["rating"], answer), language)
        rows.append(
            [
                common.figure(player["rank"], language),
                common.label(player),
                f"{rating}-{player['index']}" if player.get("index") else rating,
                common.change(shown(player["change"], answer), language),
                str(player["played"]),
                language.value(player["wins"] + player["draws"] / 2),
                common.figure(shown(player["peak"], answer), language),
            ]
        )
    return Table(
        language.say(TITLE),
        [language.say(text) for text in _HEADINGS],
        rows,
        strong=2,
        legend=language.say(LEGEND),
    )


def list_text(answer: HistoryAnswer, language: Language, _: Facts) -> bytes:
    table, players = list_table(answer, language), answer["players"]
    table = table._replace(
        headings=[*table.headings, ""],
        rows=[[*row, marks(player)] for row, player in zip(table.rows, players, strict=True)],
    )
    notes = common.note_lines(answer, players, language)
    return for_terminal(
        [
            table.title,
            *list_heading(answer, language),
            "",
            *aligned(table),
            "",
            table.legend,
            *notes,
            language.say(common.DISCLAIMER),
        ]
    )


def comparison_text(answers: Sequence[HistoryAnswer], language: Language) -> bytes:
    rows = []
    for answer in answers:
        scores: Mapping[str, Any] = answer["prediction"] or {}
        figures = (
            "–" if scores.get(name) is None else language.value(scores[name], spec)
            for name, spec in (("games", ","), ("log_loss", ".4f"), ("brier", ".4f"))
        )
        rows.append([answer["system"], answer["period"], *figures])
    headings = [
        language.say(phrase("System")),
        language.say(phrase("Period")),
        language.say(phrase("Games")),
        "log_loss",
        "brier",
    ]
    legend = phrase(
        "Lower is better. Each system is scored on the games for which it had a rating for both "
        "players, so mind the counts. A system that fits with hindsight has no score."
    )
    return for_terminal(
        [*aligned(Table("", headings, rows, texts=(0, 1))), "", language.say(legend)]
    )


def list_csv(answer: HistoryAnswer, _: Language, choice: Facts) -> bytes:
    records: Sequence[Mapping[str, Any]] = answer["players"]
    columns = [
        name
        for name in _COLUMNS
        if name not in ("rd", "volatility", "index", *IDENTITY)
        or any(name in one for one in records)
    ]
    rules, notes = (
        (answer["system"], answer["date"], answer["rules"]["edition"], answer["rules"]["standing"]),
        NotesByPlayer(answer["notes"]),
    )
    rows = (
        [*map(one.get, columns), *rules, *notes.of(one["id"]), record_cell(one["player_after"])]
        for one in records
    )
    return as_csv(
        [*columns, "system", "date", "edition", "standing", "notes", "note_texts", "player_after"],
        rows,
        choice.get("separator"),
    )
