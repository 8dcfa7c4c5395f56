"""FIDE's rating lists, as text in fixed columns and as XML."""

import html
import re
from typing import TextIO

from chessrate.core.event_file import FileNote, Member, ReadOptions
from chessrate.formats import dates
from chessrate.formats.members.entry import Entries
from chessrate.formats.members.wanted import Wanted

_HEADING = re.compile(r"ID Number|\S+", re.I)
_MONTH = re.compile(r"([A-Za-z]{3})([0-9]{2})")
# Gms and games count that month's games, not the career's, so they are not read.
_TEXT_COLUMNS = {
    "id number": "fide_id",
    "name": "name",
    "fed": "federation",
    "sex": "sex",
    "tit": "title",
    "k": "k",
    "b-day": "birth",
}
_XML_TAGS = {
    "fideid": "fide_id",
    "name": "name",
    "country": "federation",
    "sex": "sex",
    "title": "title",
    "birthday": "birth",
}
_ELEMENT = re.compile(r"<(\w+)>([^<]*)</")
_ID, _NAME = re.compile(r"<fideid>([^<]*)"), re.compile(r"<name>([^<]*)")
_BLOCK = 1 << 20


def is_text(start: str) -> bool:
    return bool(re.match(r"\s*ID Number {2,}Name {2,}", start, re.I))


def is_xml(start: str) -> bool:
    return "<player>" in start[:2000] and "<fideid>" in start[:4000]


def members_of_text(
    text: TextIO, wanted: Wanted, options: ReadOptions
) -> tuple[list[Member], list[FileNote]]:
    header = next(line for line in text if line.strip())
    letter = (options.fide_list or "standard")[0]
    names = {
        **_TEXT_COLUMNS,
        f"{letter}k": "k",
        f"{letter}rtng": "rating:FIDE",
        **({"srtng": "standard"} if letter != "s" else {}),
    }
    columns, headings, day = {}, {"fide_list": ""}, None
    found = list(_HEADING.finditer(header[:1000]))
    for heading, end in zip(found, [*(one.start() for one in found[1:]), None], strict=True):
        month = _MONTH.fullmatch(heading[0])
        day = dates.read_date(f"1 {month[1]} 20{month[2]}") if month else day
        if what := "rating:FIDE" if month else names.get(heading[0].lower()):
            columns[what], headings[what] = slice(heading.start(), end), heading[0]
    entries, name, fide_id, members = (
        Entries(headings, options),
        columns["name"],
        columns["fide_id"],
        [],
    )
    for number, line in enumerate(text, 2):
        if wanted.has(line[name], line[fide_id]):
            member = entries.member({what: line[span] for what, span in columns.items()}, number)
            dated = {"rating_date": day} if day and options.fide_list else {}
            members.append(member._replace(facts={**member.facts, **dated}))
    return members, entries.notes


def members_of_xml(
    text: TextIO, wanted: Wanted, options: ReadOptions
) -> tuple[list[Member], list[FileNote]]:
    """The list is flat, so its elements are cut out as text. No entity is ever expanded."""
    entries, members, rest = Entries({"rating:FIDE": "rating", "fide_list": ""}, options), [], ""
    while block := text.read(_BLOCK):
        *players, rest = (rest[-_BLOCK:] + block).split("</player>")
        for player in players:
            name, fide_id = _NAME.search(player), _ID.search(player)
            if name and fide_id and wanted.has(html.unescape(name[1]), fide_id[1]):
                values = {tag: html.unescape(value) for tag, value in _ELEMENT.findall(player)}
                own = f"{options.fide_list}_" if f"<{options.fide_list}_rating" in player else ""
                tags = {
                    **_XML_TAGS,
                    f"{own}rating": "rating:FIDE",
                    f"{own}k": "k",
                    **({"rating": "standard"} if own else {}),
                }
                members.append(
                    entries.member({what: values.get(tag, "") for tag, what in tags.items()}, 0)
                )
    return members, entries.notes
