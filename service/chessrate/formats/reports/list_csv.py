"""A rating list as a spreadsheet. Sent as `list`, it carries the list on."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from chessrate.core.fields import Facts
from chessrate.core.words import Language
from chessrate.engine.answers import HistoryAnswer
from chessrate.formats.reports.spreadsheet import IDENTITY, as_csv, note_cells, record_cell

_COLUMNS = (
    "rank", "id", "name", "rating", "change", "peak", "rd", "volatility", "index", "played", "wins",
    "draws", "losses", "last_played", "provisional", "idle", *IDENTITY,
)  # fmt: skip
_WHERE_PRESENT = ("rd", "volatility", "index", *IDENTITY)
_MORE = ("system", "date", "edition", "standing", "notes", "note_texts", "player_after")


def list_csv(answer: HistoryAnswer, language: Language, choice: Facts) -> bytes:
    players: Sequence[Mapping[str, Any]] = answer["players"]
    columns = [
        name
        for name in _COLUMNS
        if name not in _WHERE_PRESENT or any(name in one for one in players)
    ]
    rules = answer["rules"]
    shared = answer["system"], answer["date"], rules["edition"], rules["standing"]
    notes = note_cells(answer["notes"], [one["id"] for one in players], language)
    settings = json.dumps(answer["settings"], separators=(",", ":"))
    rows = (
        [
            *map(one.get, columns),
            *shared,
            *own,
            record_cell(one["player_after"]),
            one.get("rank_before"),
            settings if one is players[0] else "",
        ]
        for one, own in zip(players, notes, strict=True)
    )
    return as_csv([*columns, *_MORE, "rank_before", "settings"], rows, choice.get("separator"))
