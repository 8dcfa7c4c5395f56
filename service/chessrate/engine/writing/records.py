"""`player_after`: the record that the next request starts from."""

import datetime as dt
from typing import Any, cast

from chessrate.core.fields import Facts
from chessrate.core.figures import iso
from chessrate.core.numbers import clamp
from chessrate.core.scale import Scale
from chessrate.core.working import Notice, Working
from chessrate.engine.answers import Identity, PlayerRecord
from chessrate.engine.request.fields_read import FieldsRead

OFF_SCALE = Notice(
    "rating_off_scale",
    "warning",
    "The new rating lies outside the range that this system accepts. The player's record holds "
    "the nearest rating that it does accept.",
)


def changed_record(
    facts: Facts, changes: Facts, fields: FieldsRead, scale: Scale, working: Working
) -> dict[str, Any]:
    """The facts with a system's changes, held to what the next request may send."""
    record = {"rating": None, **facts}
    for name in fields.once:
        record.pop(name, None)
    apply_changes(record, changes, fields, scale, working)
    return record


def apply_changes(
    record: dict[str, Any], changes: Facts, fields: FieldsRead, scale: Scale, working: Working
) -> None:
    """The same in place, for a record that has been through `changed_record`."""
    for name, value in changes.items():
        if value is None:
            if name == "rating":
                record[name] = None
            elif name in record:
                del record[name]
            continue
        if field := fields.player.get(name):
            if field.kind == "rating":
                if not scale.minimum <= value <= scale.maximum:
                    working.note(OFF_SCALE)
                    value = clamp(value, scale.minimum, scale.maximum)
            elif field.kind in ("number", "integer") and value > field.maximum:
                value = field.maximum
        record[name] = value


def as_json(record: Facts) -> PlayerRecord:
    written = dict(record)
    for name, value in record.items():
        if type(value) is dt.date:
            written[name] = iso(value)
        elif type(value) is list:
            written[name] = [as_json(item) for item in value]
    return PlayerRecord(written)


def identity(facts: Facts) -> Identity:
    known = {
        name: facts[name]
        for name in ("fide_id", "title", "federation", "club", "team", "section")
        if name in facts
    }
    return cast("Identity", {"id": facts["id"], "name": facts.get("name"), **known})
