"""A CSV report of ours as the next request's list."""

import re
from collections.abc import Mapping
from contextlib import suppress
from math import inf
from typing import Any

import orjson

from chessrate.core.errors import Fault, InputError
from chessrate.core.source import Member, ReadOptions, Tally
from chessrate.core.words import phrase
from chessrate.formats import dates
from chessrate.formats.cells import read_number
from chessrate.formats.findings import LONGEST_NAME
from chessrate.systems.registry import SYSTEMS

# These hold what the next event starts from. A later one overrides an earlier.
COLUMNS = {
    "rating": "rating", "rating_after": "rating", "rating_after_exact": "exact",
    "index_after": "index", "rd": "rd", "rd_after": "rd", "volatility_after": "volatility",
    "player_after": "record", "system": "system", "wins": "wins", "draws": "draws",
    "losses": "losses", "peak": "peak", "last_played": "last_played", "settings": "settings",
    "notes": "notes", "pool": "pool",
}  # fmt: skip
NOT_CARRIED = "k", "games_played", "peak_rating", "rating"
_NOT_ASCII = re.compile(r"[^ -~]|\?")


def is_report(headings: Mapping[str, int]) -> bool:
    return "rating_after" in headings or "player_after" in headings


def as_written(text: str) -> str:
    """Without the apostrophes that keep a spreadsheet from running a name."""
    return re.sub(r"(^|[,;])'(?=[ \"]{0,9}[-=+@＝＋－＠])", r"\1", text)


def check_system(texts: Mapping[str, str], options: ReadOptions, line: int) -> None:
    system, pool = texts.get("system", ""), texts.get("pool")
    if system != options.system and system in SYSTEMS:
        message = phrase(
            "This was made under `{found}`, whose ratings are not those of `{system}`. Choose "
            "that system, or rate all the games without it. To start from its numbers all the "
            "same, keep only its columns of names and ratings.",
            found=system,
            system=options.system,
        )
        raise InputError([Fault("/list", "other_list", message, line, params={"system": system})])
    if pool and pool != options.pace:
        message = phrase(
            "This holds the ratings of another `pool`. Choose that one. To start from its numbers "
            "all the same, keep only its columns of names and ratings."
        )
        raise InputError([Fault("/list", "other_list", message, line)])


def _restored(cell: str, written: object) -> str:
    """What we wrote, if the cell is that in another encoding. Otherwise it was edited."""
    if type(written) is not str:
        return cell
    is_recoded = len(cell) == len(written) and all(
        one == own or not own.isascii() for one, own in zip(cell, written, strict=True)
    )
    is_same = is_recoded or _NOT_ASCII.sub("", cell) == _NOT_ASCII.sub("", written)
    return written[:LONGEST_NAME] if is_same else cell


def carried_on(member: Member, texts: Mapping[str, str]) -> Member:
    """A report's rating counts even if blank, and with its decimals unless it was edited."""
    facts: dict[str, Any] = {**member.facts, "rating": member.facts.get("rating")}
    record: Any = {}
    with suppress(orjson.JSONDecodeError):
        record = orjson.loads(as_written(texts.get("record") or "{}"))
    record = record if type(record) is dict else {}
    written = record.pop("name", None)
    own_name = _restored(member.name, written)
    own_id = _restored(as_written(member.national_id or ""), record.pop("id", written)) or None
    if club := _restored(facts.get("club", ""), record.pop("club", None)):
        facts["club"] = club
    exact = record.get("rating") or read_number(texts.get("exact", ""))
    if type(exact) in (int, float) and abs((exact or 0) - (facts["rating"] or inf)) < 1:
        facts["rating"] = exact
    # The record has these to more digits than their columns.
    for name in "rd", "volatility":
        if type(record.get(name)) is float and abs(record[name] - facts.get(name, inf)) < 1e-6:
            del facts[name]
    tally = None
    if "wins" in texts:
        counts = (
            max(0, int(read_number(texts.get(name, "")) or 0))
            for name in ("wins", "draws", "losses")
        )
        wins, draws, losses = counts
        last = dates.read_date(dates.with_full_year(texts.get("last_played", "")))
        tally = Tally(wins, draws, losses, read_number(texts.get("peak", "")), last)
    # An event's id is a start rank as often as not, so there only the name finds the player.
    own_id = own_id if tally or own_id == own_name else None
    if tally and own_id and record:
        record["id"] = own_id
    settings = as_written(texts["settings"]) if "settings" in texts else None
    notes = texts["notes"].split() if "notes" in texts else None
    return Member(own_name, facts, own_id, record, member.aliases, tally, settings, notes)
