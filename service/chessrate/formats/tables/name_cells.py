"""Names that stand in two cells, or share theirs with a start number or a rating."""

import re

from chessrate.core.event_file import FileNote
from chessrate.core.spelling import TITLES
from chessrate.core.working import Notice
from chessrate.formats.cells import is_no_player
from chessrate.formats.game_list import GameList
from chessrate.formats.tables.headings import full_name

RATINGS_IN_NAMES = Notice(
    "file_ratings_in_names",
    "assumption",
    "The numbers in brackets after the names were taken as ratings.",
)

_NUMBERED_NAME = re.compile(rf"\s*([0-9]{{1,4}})\s+(?:({'|'.join(TITLES)})\s+)?([^\W\d].*)")
_RATED_NAME = re.compile(r"(.{1,200}?) ?\(([0-9]{3,4}(?:-[0-9]{1,3})?)\)\s*")


def settle_name_cells(listed: GameList) -> list[FileNote]:
    _join_names(listed)
    _unglue_numbers(listed)
    return _unglue_ratings(listed)


def split_number(name: str) -> tuple[str, str, str] | None:
    """Vega's start number, title and name in one cell."""
    found = _NUMBERED_NAME.fullmatch(name)
    return (found[1], found[2] or "", found[3]) if found else None


def _join_names(listed: GameList) -> None:
    for side in listed.sides:
        if firsts := side.pop("first_name", None):
            side["name"] = list(map(listed.shared, map(full_name, side["name"], firsts)))


def _unglue_numbers(listed: GameList) -> None:
    parts = {}
    for side in listed.sides:
        for name in dict.fromkeys(side["name"]):
            if not (own := split_number(name)) and not is_no_player(name):
                return
            parts[name] = own or ("", "", name)
    for side in listed.sides:
        split = [parts[name] for name in side["name"]]
        for at, column in enumerate(("number", "title", "name")):
            side[column] = [one[at] for one in split]


def _unglue_ratings(listed: GameList) -> list[FileNote]:
    """Only where most names have one: a few may be years of birth that tell namesakes apart."""
    if not listed.lines or listed.sides[0].keys() & {"rating", "national"}:
        return []
    names = {name for side in listed.sides for name in side["name"][:1000]}
    if 2 * sum(bool(_RATED_NAME.fullmatch(name)) for name in names) <= len(names):
        return []
    for side in listed.sides:
        parts = {
            name: found.groups() if (found := _RATED_NAME.fullmatch(name)) else (name, "")
            for name in set(side["name"])
        }
        side["name"], side["rating"] = ([parts[name][at] for name in side["name"]] for at in (0, 1))
    return [FileNote(RATINGS_IN_NAMES)]
