"""An event's answer as a spreadsheet."""

from collections.abc import Mapping, Sequence
from typing import Any

from chessrate.core.fields import Facts
from chessrate.core.tiebreaks import TIEBREAKS
from chessrate.core.words import Language, phrase
from chessrate.engine.answers import TournamentAnswer
from chessrate.formats.reports import common
from chessrate.formats.reports.event_tables import norm_text, stake_texts
from chessrate.formats.reports.spreadsheet import IDENTITY, NotesByPlayer, as_csv, record_cell

_ALWAYS = (
    "id", "name", "rating_before", "rating_after", "change", "change_exact", "points_played",
    "games_counted", "score", "expected_score", "performance",
)  # fmt: skip
_WHERE_PRESENT = (
    "k", "development_coefficient", "index_after", "rating_after_exact", "rd_after",
    "volatility_after", "first_rating_estimate", *TIEBREAKS.choices,
)  # fmt: skip


def _prospects(answer: TournamentAnswer, language: Language) -> dict[str, dict[str, str]]:
    """The columns of norms and stakes, where there are any."""
    players = answer["players"]
    columns = {
        "norms": {
            one["id"]: " ".join(
                f"{norm['title']}: {norm_text(norm, language)}" for norm in one.get("norms", ())
            )
            for one in players
        },
        "stakes": {
            one["id"]: " | ".join(
                f"{row.get('opponent_id')}: {' / '.join(stake_texts(row['stakes'], language))}"
                for row in one["games"]
                if "stakes" in row
            )
            for one in players
        },
    }
    return {name: cells for name, cells in columns.items() if any(cells.values())}


def csv_report(answer: TournamentAnswer, language: Language, choice: Facts) -> bytes:
    players: Sequence[Mapping[str, Any]] = (
        common.in_order(answer, choice["order"]) if "order" in choice else answer["players"]
    )
    columns = [*_ALWAYS, *(name for name in _WHERE_PRESENT if any(name in one for one in players))]
    shared = [
        answer["system"],
        answer["date"],
        answer["rules"]["edition"],
        answer["rules"]["standing"],
    ]
    notes, summary = NotesByPlayer(answer["notes"]), answer["summary"]
    rounds, corrected = common.ranges(summary.get("rounds", ())), set(summary.get("corrected", ()))
    further = _prospects(answer, language)
    rows = (
        [
            *(one.get(name) for name in columns),
            *shared,
            *notes.of(one["id"]),
            rounds,
            language.say(phrase("yes")) if one["id"] in corrected else "",
            *(one.get(name) for name in IDENTITY),
            record_cell(one["player_after"]),
            *(prospects[one["id"]] for prospects in further.values()),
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
    return as_csv([*columns, *more, *further], rows, choice.get("separator"))
