"""Which of a table's rating columns serves the chosen system, and what its cells say."""

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple

from chessrate.core.errors import quote
from chessrate.core.fields import NO_FACTS, Facts
from chessrate.core.source import Entrant, ReadOptions
from chessrate.core.words import Phrase, phrase
from chessrate.formats.cells import (
    FACT_COLUMNS,
    full_name,
    printed_rating,
    rating_in,
    read_facts,
    read_id,
)
from chessrate.formats.findings import LONGEST_NAME
from chessrate.systems.registry import SYSTEMS

# The French federation marks its own ratings and its estimates, among FIDE's.
_NOT_FIDES = re.compile(r"[0-9]{3,4}\s?[NE]")


class RatingChoice(NamedTuple):
    """The roles of the columns to read."""

    own: str | None = None
    foreign: str | None = None
    """FIDE's, for a system that reads it beside its own."""
    other: str | None = None
    """Another list's, where the table has nothing else."""
    is_national: bool = False
    is_fast: bool = False
    """`own` is headed as a rapid or blitz rating."""
    is_stand_in: bool = False
    """`own` serves only for want of a column that names the list."""

    def among(self, columns: Mapping[str, int]) -> dict[str, int]:
        roles = {"own": self.own, "foreign": self.foreign}
        return {name: columns[role] for name, role in roles.items() if role and role in columns}


def choose_rating(
    roles: Collection[str], options: ReadOptions, empty: Collection[str] = ()
) -> RatingChoice:
    """`empty` are the columns that rate nobody."""
    lists = [role for role in roles if role.startswith("rating")]
    national = [f"rating:{options.federation}", "rating:national"] if options.federation else []
    fide, fast, standard = ["rating:FIDE", "rating:elo"], [], ["rating:standard"]
    # A fast list's own column goes first. A fast event's table heads its ratings like any other.
    if options.pace != "standard":
        fast = [f"rating:{options.federation or 'FIDE'} {options.pace}", f"rating:{options.pace}"]
        standard = []
    # Elo names no list, but beside another rating it is FIDE's.
    lone = [] if lists[1:] else ["rating:elo"]
    if options.federation:
        wanted = [*fast, *national, "rating", *standard, *lone]
    elif options.fide_list:
        wanted = [*fast, *fide, *standard, "rating"]
    else:
        wanted = sorted(["rating", "rating:elo", *fide, *standard, *lists], key=empty.__contains__)
    own = next((role for role in wanted if role in lists), None)
    foreign = next((role for role in fide if role in lists and role != own), None)
    other = next((role for role in lists if not own and role not in empty), None)
    is_national = bool(national) and own in (*national, *fast[:1])
    is_official = options.federation or options.fide_list
    named = (fast or wanted) if is_official else ["rating", "rating:elo"]
    foreign = foreign if options.foreign_rating else None
    return RatingChoice(own, foreign, other, is_national, own in fast, own not in named)


def other_list(heading: str, options: ReadOptions) -> Phrase:
    return phrase(
        "The ratings under {heading} are of another list than `{system}`. Choose that list's "
        "system or pool, or remove them. If they are the right ones, head them Rating.",
        heading=quote(heading),
        system=options.system,
    )


def cell_rating(text: str, options: ReadOptions) -> tuple[float | None, Facts] | None:
    """None if the text is no rating, or one in another federation's form."""
    if len(text) < 5 and text.isdecimal():
        return int(text) or None, NO_FACTS
    if not text or (options.fide_list and _NOT_FIDES.fullmatch(text.strip())):
        return None, NO_FACTS
    system = SYSTEMS[options.system]
    printed = printed_rating(text.strip()[:20]) if system.files.is_official else None
    if printed and printed.facts and options.federation not in printed.federations:
        return None
    is_large = system.scale.elo_like
    return rating_in(text, options.federation, has_thousands=is_large)


def entrant_of(texts: Mapping[str, str], options: ReadOptions) -> Entrant:
    """Of cells named by their roles, with the chosen ratings as `own` and `foreign`."""
    name = full_name(texts["name"], texts.get("first_name", ""))[:LONGEST_NAME]
    facts = read_facts({what: texts[what] for what in FACT_COLUMNS if what in texts})
    rating, beside = cell_rating(texts.get("own", ""), options) or (None, {})
    foreign = cell_rating(texts.get("foreign", ""), options)
    if options.foreign_rating and foreign and foreign[0]:
        facts[options.foreign_rating] = foreign[0]
    own_id = read_id(texts.get("id", "")[:LONGEST_NAME]) or None
    return Entrant(name, None, own_id, rating, {**facts, **beside})
