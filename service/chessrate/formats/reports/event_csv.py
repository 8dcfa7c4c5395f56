"""An event's answer as a spreadsheet."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from chessrate.core.fields import Facts
from chessrate.core.tiebreaks import TIEBREAKS
from chessrate.core.words import Language, phrase
from chessrate.engine.answers import PlayerResult, TournamentAnswer
from chessrate.formats.reports import common
from chessrate.formats.reports.prospects import norm_text, stake_texts
from chessrate.formats.reports.spreadsheet import IDENTITY, as_csv, note_cells, record_cell

_ALWAYS = (
    "id", "name", "rating_before", "rating_after", "change", "change_exact", "points_played",
    "games_counted", "score", "expected_score", "performance",
)  # fmt: skip
_WHERE_PRESENT = (
    "k", "development_coefficient", "index_after", "rating_after_exact", "rd_after",
    "volatility_after", "first_rating_estimate", *TIEBREAKS.choices,
)  # fmt: skip
_MORE = (
    "system", "date", "edition", "standing", "notes", "note_texts", "rounds", "corrected",
    *IDENTITY, "player_after",
)  # fmt: skip


def _further(players: Sequence[PlayerResult], language: Language) -> dict[str, list[str]]:
    """The last columns, each only if it holds something."""
    cells: dict[str, Callable[[PlayerResult], str]] = {
        "norms": lambda one: " ".join(
            f"{norm['title']}: {norm_text(norm, language)}" for norm in one.get("norms", ())
        ),
        "stakes": lambda one: " | ".join(
            f"{row.get('opponent_id')}: {' / '.join(stake_texts(row['stakes'], language))}"
            for row in one["games"]
            if "stakes" in row
        ),
        "section": lambda one: one.get("section") or "",
        "team": lambda one: one.get("team") or "",
        "board": common.boards,
    }
    columns = {name: list(map(cell, players)) for name, cell in cells.items()}
    return {name: column for name, column in columns.items() if any(column)}


def csv_report(answer: TournamentAnswer, language: Language, choice: Facts) -> bytes:
    players = common.in_order(answer, choice["order"]) if "order" in choice else answer["players"]
    columns = [*_ALWAYS, *(name for name in _WHERE_PRESENT if any(name in one for one in players))]
    rules, summary = answer["rules"], answer["summary"]
    shared = answer["system"], answer["date"], rules["edition"], rules["standing"]
    notes = note_cells(answer["notes"], [one["id"] for one in players], language)
    rounds, corrected = common.ranges(summary.get("rounds", ())), set(summary.get("corrected", ()))
    further = _further(players, language)
    if "pool" in summary:
        further["pool"] = [summary["pool"]] * len(players)
    rows = []
    for player, own, *last in zip(players, notes, *further.values(), strict=True):
        figures: Mapping[str, Any] = {**player, "change": common.shown_change(player)}
        rows.append(
            [
                *map(figures.get, columns),
                *shared,
                *own,
                rounds,
                language.say(phrase("yes")) if player["id"] in corrected else "",
                *map(figures.get, IDENTITY),
                record_cell(player["player_after"]),
                *last,
            ]
        )
    return as_csv([*columns, *_MORE, *further], rows, choice.get("separator"))
