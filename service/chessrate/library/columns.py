"""Which field of a record each column of a frame fills."""

import re
from collections.abc import Collection
from typing import Any

from chessrate.core.errors import quote, refuse
from chessrate.core.words import phrase
from chessrate.core.working import Working
from chessrate.formats.findings import UNREAD_COLUMNS
from chessrate.formats.roles import role_of
from chessrate.library.frames import Table
from chessrate.schemas.requests import Player

_PLAYER = Player().fields
_OF_THE_OPPONENT = {"name": "id", "rating:elo": "rating"}


def of_players(table: Table, *, has_list: bool) -> dict[str, Any]:
    """Keywords. Columns that are fields make records; with any other, the frame is a list too."""
    fields = [_field(heading, _PLAYER) for heading in table.headings]
    if has_list or all(fields or [not table.columns]):
        named = [field or heading for field, heading in zip(fields, table.headings, strict=True)]
        return {"players": [_with_id(one) for one in table.as_records(named)]}
    return {"players": table.as_records(fields) if "id" in fields else [], "list": table.as_csv()}


def of_own_games(
    table: Table, keyword: str, known: Collection[str], working: Working
) -> list[dict[str, Any]]:
    """One player's games. A heading that is a field goes before one that only means it."""
    fields = [_field(heading, known) for heading in table.headings]
    for at, heading in enumerate(table.headings):
        if not fields[at] and (meant := _meant(heading)) in known and meant not in fields:
            fields[at] = meant
    unread = [quote(one) for one, field in zip(table.headings, fields, strict=True) if not field]
    if table.columns and "opponent_rating" not in fields:
        message = phrase(
            "No column of `{name}` holds the opponents' ratings. Call it `opponent_rating`.",
            name=keyword,
        )
        raise refuse(f"/{keyword}", "required", message)
    if unread:
        working.note(UNREAD_COLUMNS._replace(repeats=True), columns=", ".join(unread[:20]))
    records = table.as_records(fields)
    for record in records if "result" in fields else ():
        if record.get("result", "") == "":
            record["result"] = "unfinished"
    return records


def _field(heading: str, known: Collection[str]) -> str | None:
    name = re.sub(r"[\s-]+", "_", heading.strip().lower())
    return name if name in known else None


def _meant(heading: str) -> str:
    """A plain Rating may be the player's own, so only a heading that names the opponent counts."""
    role = role_of(heading)
    if role and role.side is None:
        return "result" if role.what == "score" else role.what
    if role and role.by == "opponent" and not role.stage:
        return f"opponent_{_OF_THE_OPPONENT.get(role.what, role.what)}"
    return ""


def _with_id(record: dict[str, Any]) -> dict[str, Any]:
    is_named = "name" in record and "fide_id" not in record
    return {"id": record["name"], **record} if is_named else record
