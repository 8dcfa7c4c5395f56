"""FIDE's rating lists, as text in fixed columns and as XML."""

import html
import re
from collections.abc import Iterable, Iterator

from chessrate.core.source import MemberList, ReadOptions
from chessrate.core.words import phrase
from chessrate.formats import dates
from chessrate.formats.containers.sheet import LONGEST_LINE, too_long
from chessrate.formats.findings import wrong
from chessrate.formats.members.entry import Entries
from chessrate.formats.members.wanted import Wanted

_HEADING = re.compile(r"ID Number|\S+", re.I)
_MONTH = re.compile(r"([A-Za-z]{3})([0-9]{2})")
_SINGLE_LIST = re.compile(r"(standard|rapid|blitz)_(?:rating_list|[a-z]{3}[0-9]{2}frl)", re.I)
# Gms and games count that month's games, not the career's, so they are not read.
_TEXT_COLUMNS = {
    "id number": "fide_id", "name": "name", "fed": "federation", "sex": "sex", "tit": "title",
    "wtit": "womens_title", "k": "k", "b-day": "birth",
}  # fmt: skip
_XML_TAGS = {
    "fideid": "fide_id", "name": "name", "country": "federation", "sex": "sex", "title": "title",
    "w_title": "womens_title", "birthday": "birth",
}  # fmt: skip
_ELEMENT = re.compile(r"<(\w{1,30})>([^<]*+)</")
_ID, _NAME = re.compile(r"<fideid>([^<]*)"), re.compile(r"<name>([^<]*)")


def is_text(start: str) -> bool:
    return bool(re.match(r"\s*+ID Number {2,}+Name {2}", start, re.I))


def is_xml(start: str) -> bool:
    return "<player>" in start[:2000] and "<fideid>" in start[:4000]


def check_name(file_name: str, options: ReadOptions) -> None:
    """FIDE's single lists differ only in their names."""
    found = _SINGLE_LIST.search(file_name)
    wanted = options.fide_list or ("standard" if options.foreign_rating else None)
    if found and wanted and found[1].lower() != wanted:
        message = phrase(
            "By its name this is FIDE's {found}_rating_list, but `{system}` needs the "
            "{wanted}_rating_list, or the combined one.",
            found=found[1].lower(),
            system=options.system,
            wanted=wanted,
        )
        raise wrong(None, "other_list", message)


def _own_role(options: ReadOptions) -> str:
    return f"rating:{options.fide_list}" if options.fide_list else "rating:FIDE"


def members_of_text(lines: Iterator[str], wanted: Wanted, options: ReadOptions) -> MemberList:
    header = next(line for line in lines if line.strip())
    letter, own = (options.fide_list or "standard")[0], _own_role(options)
    names = {**_TEXT_COLUMNS, f"{letter}k": "k", "srtng": "rating:standard", f"{letter}rtng": own}
    columns, headings, day = {}, {}, None
    found = list(_HEADING.finditer(header[:1000]))
    for heading, end in zip(found, [*(one.start() for one in found[1:]), None], strict=True):
        month = _MONTH.fullmatch(heading[0])
        day = dates.read_date(f"1 {month[1]} 20{month[2]}") if month else day
        if what := own if month else names.get(heading[0].lower()):
            columns[what], headings[what] = slice(heading.start(), end), f"FIDE {heading[0]}"
    entries, members = Entries(headings, options, is_fides=True), []
    name, fide_id = columns["name"], columns["fide_id"]
    dated = {"rating_date": day} if day and options.fide_list else {}
    for number, line in enumerate(lines, 2):
        if wanted.has(line[name], line[fide_id]):
            member = entries.member({what: line[span] for what, span in columns.items()}, number)
            members.append(member._replace(facts={**member.facts, **dated}))
    return MemberList(members)


def members_of_xml(pieces: Iterable[str], wanted: Wanted, options: ReadOptions) -> MemberList:
    """The list is flat, so its elements are cut out as text. No entity is ever expanded."""
    members, rest, entries, tags = [], "", None, _XML_TAGS
    for piece in pieces:
        *players, rest = (rest + piece).split("</player>")
        if len(rest) > LONGEST_LINE:
            raise too_long(None)
        for player in players:
            if entries is None:
                own = f"{options.fide_list}_" if f"<{options.fide_list}_rating" in player else ""
                tags = {
                    **tags,
                    "rating": "rating:standard",
                    f"{own}rating": _own_role(options),
                    f"{own}k": "k",
                }
                entries = Entries(dict.fromkeys(tags.values(), "FIDE"), options, is_fides=True)
            name, fide_id = _NAME.search(player), _ID.search(player)
            if name and fide_id and wanted.has(html.unescape(name[1]), fide_id[1]):
                values = {tag: html.unescape(value) for tag, value in _ELEMENT.findall(player)}
                members.append(
                    entries.member({what: values.get(tag, "") for tag, what in tags.items()}, None)
                )
    return MemberList(members)
