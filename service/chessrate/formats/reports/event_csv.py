"""An event's answer as a spreadsheet."""

from collections.abc import Mapping, Sequence
from typing import Any

from chessrate.core.tiebreaks import TIEBREAKS
from chessrate.core.words import Language, phrase
from chessrate.engine.answers import TournamentAnswer
from chessrate.formats.reports import common
from chessrate.formats.reports.spreadsheet import IDENTITY, NotesByPlayer, as_csv, record_cell

_ALWAYS = (
    "id", "name", "rating_before", "rating_after", "change", "change_exact", "points_played",
    "games_counted", "score", "expected_score", "performance",
)  # fmt: skip
_WHERE_PRESENT = (
    "k", "development_coefficient", "index_after", "rating_after_exact", "rd_after",
    "volatility_after", "first_rating_estimate", *TIEBREAKS.choices,
)  # fmt: skip


def csv_report(answer: TournamentAnswer, language: Language, separator: str | None) -> bytes:
    players: Sequence[Mapping[str, Any]] = answer["players"]
    columns = [*_ALWAYS, *(name for name in _WHERE_PRESENT if any(name in one for one in players))]
    shared = [
        answer["system"],
        answer["date"],
        answer["rules"]["edition"],
        answer["rules"]["standing"],
    ]
    notes, summary = NotesByPlayer(answer["notes"]), answer["summary"]
    rounds, corrected = common.ranges(summary.get("rounds", ())), set(summary.get("corrected", ()))
    rows = (
        [
            *(one.get(name) for name in columns),
            *shared,
            *notes.of(one["id"]),
            rounds,
            language.say(phrase("yes")) if one["id"] in corrected else "",
            *(one.get(name) for name in IDENTITY),
            record_cell(one["player_after"]),
        ]
        for one in players
    )
    more = (
        "system",
        "date",
        "edition",
        "standing",
        "notes",
        "note_texts",
        "rounds",
        "corrected",
        *IDENTITY,
        "player_after",
    )
    return as_csv([*columns, *more], rows, separator)
