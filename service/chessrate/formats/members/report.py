"""A CSV report of ours as the next request's list."""

import re
from collections.abc import Mapping
from contextlib import suppress
from math import inf
from typing import Any

import orjson

from chessrate.core.errors import quote
from chessrate.core.source import Member, ReadOptions, Tally
from chessrate.core.words import phrase
from chessrate.formats import dates
from chessrate.formats.cells import read_number
from chessrate.formats.findings import wrong
from chessrate.systems.registry import SYSTEMS

# These hold what the next event starts from. A later one overrides an earlier.
COLUMNS = {
    "rating": "rating", "rating_after": "rating", "rating_after_exact": "exact",
    "index_after": "index", "rd": "rd", "rd_after": "rd", "volatility_after": "volatility",
    "player_after": "record", "system": "system", "wins": "wins", "draws": "draws",
    "losses": "losses", "peak": "peak", "last_played": "last_played",
}  # fmt: skip
NOT_CARRIED = "k", "games_played", "peak_rating", "rating"


def is_report(headings: Mapping[str, int]) -> bool:
    return "rating_after" in headings or "player_after" in headings


def as_written(text: str) -> str:
    """Without the apostrophes that keep a spreadsheet from running a name."""
    return re.sub(r"(^|[,;])'(?=[ \"]{0,9}[-=+@＝＋－＠])", r"\1", text)


def _check_system(system: str, options: ReadOptions, line: int) -> None:
    both = (SYSTEMS.get(one) for one in (system, options.system))
    if system != options.system and all(one and one.files.is_official for one in both):
        message = phrase(
            "This is a report under {found}, whose ratings are not those of `{system}`. Send a "
            "list of that system's ratings.",
            found=quote(system),
            system=options.system,
        )
        raise wrong(line, "other_list", message)


def carried_on(member: Member, texts: Mapping[str, str], options: ReadOptions, line: int) -> Member:
    """A report's rating counts even if blank, and with its decimals unless it was edited."""
    _check_system(texts.get("system") or options.system, options, line)
    facts: dict[str, Any] = {**member.facts, "rating": member.facts.get("rating")}
    record: Any = {}
    with suppress(orjson.JSONDecodeError):
        record = orjson.loads(texts.get("record") or "{}")
    record = record if type(record) is dict else {}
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
    own_id = member.national_id if tally or member.national_id == member.name else None
    return member._replace(facts=facts, national_id=own_id, record=record, tally=tally)
