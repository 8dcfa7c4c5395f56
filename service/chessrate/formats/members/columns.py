"""Which column of a members list holds what, under the chosen system."""

import re
from collections.abc import Mapping, Sequence

from chessrate.core.errors import quote
from chessrate.core.source import ReadOptions
from chessrate.core.words import phrase
from chessrate.formats.findings import wrong
from chessrate.formats.ratings import choose_rating
from chessrate.formats.roles import PACES, Role, heading_key, role_of
from chessrate.formats.tables.blocks import Block, by_its_cells, column_of
from chessrate.systems.base import System

_HUNDREDS = re.compile("[0-9]{3}")
_NUMBERING = "id", "no", "nr", "nummer", "number", "code", "plz", "zip"
_OF_ONE_RATING = "k", "games_played", "peak_rating", "floor"
_OF_A_CAREER = "games_played", "wins", "draws"
_OF_A_SEASON = frozenset({"losses", "lost", "l", "niederlagen", "verloren"})


def roles_in(block: Block, system: System | None) -> dict[int, Role]:
    """`system` adds its own headings. A player field's name always heads that field."""
    keys, own = list(map(heading_key, block.header.cells)), {}
    if system:
        names = (field.name for field in system.player_fields if field.kind != "records")
        own = {heading_key(name): name for name in names if not role_of(name)}
        own |= {word: what for what, words in system.files.columns for word in words.split()}
    if "first" in keys and "last" in keys:
        own |= {"first": "first_name", "last": "last_name"}
    roles = {}
    for at, (cell, key) in enumerate(zip(block.header.cells, keys, strict=True)):
        role = Role(own[key]) if key in own else role_of(cell) or _of_a_pace(key, own)
        if role and role.side is None:
            roles[at] = by_its_cells(role, block.sample, at)
        elif not role and (key.endswith(_NUMBERING) or cell.endswith("#")):
            # Such numbers may look like ratings.
            roles[at] = Role("other")
    unclear = system.files.headings if system and system.files.has_short_ids else ()
    for at, role in roles.items():
        if keys[at] in unclear and "rating" in keys and role.what != "id":
            message = phrase(
                "{heading} may hold ratings or members' numbers. Add Rating or ID to its heading.",
                heading=quote(block.header.at(at)),
            )
            raise wrong(block.header.line, "duplicate_column", message)
    # Beside a rating, Grade is the year at school.
    if "grade" in keys and sum(role.what.startswith("rating") for role in roles.values()) > 1:
        at = keys.index("grade")
        if not any(_HUNDREDS.search(text) for text in column_of(block.sample, at)):
            roles[at] = Role("other")
    return roles


def _of_a_pace(key: str, own: Mapping[str, str]) -> Role | None:
    """A heading such as Rapid K or Quick Floor."""
    for pace, words in PACES.items():
        # The CFC's Quick list was once called Active.
        for word in words.split() + ["active"] * (pace == "rapid"):
            rest = key.removeprefix(word) if key.startswith(word) else key.removesuffix(word)
            role = rest != key and (Role(own[rest]) if rest in own else role_of(rest))
            if role and role.what in _OF_ONE_RATING:
                return Role(role.what if pace == "standard" else f"{role.what} {pace}")
    return None


def keep_own_facts(
    columns: dict[str, int],
    roles: Mapping[int, Role],
    headings: Sequence[str],
    options: ReadOptions,
) -> None:
    """Leaves the K, games, peak and floor of the rating that is read, and of no other."""
    # Beside points or losses, the games are a season's.
    if columns.keys() & {"points", "score"} or _OF_A_SEASON.intersection(
        map(heading_key, headings)
    ):
        for what in _OF_A_CAREER:
            columns.pop(what, None)
    choice = choose_rating(columns, options)
    ratings = sorted(at for at, role in roles.items() if role.what.startswith("rating"))
    if choice.own is None or not ratings[1:]:
        return
    own = columns[choice.own]
    end = next((at for at in ratings if at > own), len(headings))
    for what in _OF_ONE_RATING:
        places = [at for at, role in roles.items() if role.what == what and what in columns]
        beside = [at for at in places if own < at < end]
        if choice.is_fast and (named := columns.get(f"{what} {options.pace}")) is not None:
            columns[what] = named
        elif beside and places[1:]:
            columns[what] = beside[0]
        elif choice.is_fast or (what == "k" and options.federation and not beside):
            columns.pop(what, None)
