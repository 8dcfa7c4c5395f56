"""Makes each player's record of what the file, the rating list and the caller say."""

import datetime as dt
from collections.abc import Mapping, Sequence
from typing import Any

from chessrate.core.errors import Fault, quote
from chessrate.core.event_file import EventFile
from chessrate.core.fields import NO_FACTS, Facts
from chessrate.core.words import phrase, sentences
from chessrate.core.working import Notice, Working
from chessrate.engine.ids import NEEDS_ID, used_twice
from chessrate.engine.request.calculation import Calculation
from chessrate.engine.request.checks import Checker, birth_problem, rating_problem

_BIRTH = ("birth_date", "birth_year")

RATINGS_AS_FOUND = Notice(
    "file_ratings_assumed",
    "assumption",
    "The file does not say which list its ratings are from. They were taken as {system} ratings.",
)
NATIONAL_RATINGS = Notice(
    "file_national_ratings",
    "info",
    "The file's {federation} ratings were used. A player without one is nationally unrated.",
)
RATING_DROPPED = Notice(
    "file_rating_unusable",
    "warning",
    "The file's rating, {rating}, is not one that this system takes, so the player is unrated.",
    phrase("The file's rating is not one that this system takes, so the player is unrated."),
)
BIRTH_DROPPED = Notice(
    "file_birth_unusable", "warning", "The file's birth date lies after the event and was not used."
)
FACT_DROPPED = Notice(
    "file_fact_unusable",
    "warning",
    "The value for {field} is not one that this system takes, and was not used.",
    repeats=True,
)

# A player's entry in the request's `players`, and its position there.
Extras = Mapping[str, tuple[int, Facts]]


def extras_of(event: EventFile, sent: Sequence[Facts], checker: Checker) -> Extras:
    ids = {player.id for player in event.players}
    by_fide_id = {{**one.facts, **one.listed}.get("fide_id"): one.id for one in event.players}
    extras: dict[str, tuple[int, Facts]] = {}
    for at, extra in enumerate(sent):
        name = "fide_id" if "fide_id" in extra and "id" not in extra else "id"
        own = by_fide_id.get(extra[name]) if name == "fide_id" else extra.get(name)
        if name not in extra:
            checker.fault(f"/players/{at}/id", "required", NEEDS_ID)
        elif own is None or own not in ids:
            message = phrase(
                "No player in the file has the {field} {id}. An answer without players lists "
                "them; the first id is {first}.",
                field=name,
                id=quote(extra[name]),
                first=quote(event.players[0].id),
            )
            checker.fault(f"/players/{at}/{name}", "unknown_player", message)
        elif own in extras:
            checker.fault(f"/players/{at}/{name}", "duplicate_id", used_twice(extra[name]))
        else:
            extras[own] = at, extra
    checker.finish()
    return extras


def records_of(
    event: EventFile,
    extras: Extras,
    calculation: Calculation,
    workings: Sequence[Working],
    last_day: dt.date,
) -> list[Facts]:
    """The caller's extras override the list, and the list overrides the file."""
    system, working = calculation.system, calculation.working
    is_national = any(system.files.federation in one.national for one in event.players)
    if is_national:
        working.note(NATIONAL_RATINGS, federation=system.files.federation)
    elif any(
        player.rating is not None and "rating" not in player.listed for player in event.players
    ):
        working.note(RATINGS_AS_FOUND, system=system.id)
    records: list[Facts] = []
    for player, own in zip(event.players, workings, strict=True):
        stated: dict[str, Any] = {
            "id": player.id,
            "name": player.name or None,
            "rating": player.rating,
            **player.facts,
        }
        if is_national:
            stated["rating"] = player.national.get(system.files.federation or "")
            stated[system.files.foreign_rating or ""] = player.rating
        extra = extras[player.id][1] if player.id in extras else NO_FACTS
        if player.listed.get("birth_year", stated.get("birth_year")) != stated.get("birth_year"):
            stated.pop("birth_date", None)
        stated |= player.listed
        if extra.keys() & _BIRTH:
            stated |= dict.fromkeys(_BIRTH)
        record = _usable(
            {name: value for name, value in stated.items() if name not in extra},
            calculation,
            last_day,
            own,
        )
        records.append(record | {name: value for name, value in extra.items() if value is not None})
    return records


def _usable(
    stated: Facts, calculation: Calculation, last_day: dt.date, working: Working
) -> dict[str, Any]:
    """What the system reads and can take. A slip in a file must not refuse the whole event."""
    record = {}
    for name, value in stated.items():
        field = calculation.fields.player.get(name)
        if field is None or value is None:
            continue
        if field.kind == "rating" and rating_problem(value, calculation.checker.scale, ""):
            working.note(RATING_DROPPED, rating=value)
        elif field.kind in ("number", "integer") and field.span.problem(name, value):
            working.note(FACT_DROPPED, field=name)
        else:
            record[name] = value
    if birth_problem(record, last_day):
        working.note(BIRTH_DROPPED)
        return {name: value for name, value in record.items() if name not in _BIRTH}
    return record


def located(fault: Fault, event: EventFile, extras: Extras) -> Fault:
    """Point at the caller's entry in `players`, or else at the player's line in the file."""
    root, *rest = fault.pointer.removeprefix("/").split("/")
    if root != "players" or not rest:
        return fault
    player = event.players[int(rest[0])]
    message = phrase("Player {id}: {message}", id=quote(player.id), message=fault.message)
    if player.id in extras:
        return Fault(
            "/".join(("/players", str(extras[player.id][0]), *rest[1:])), fault.code, message
        )
    message = sentences(message, phrase("Send what the file lacks in players, beside the file."))
    return Fault("/players", fault.code, message, player.line or None)
