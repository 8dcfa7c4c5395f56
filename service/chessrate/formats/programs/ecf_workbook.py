"""The English Chess Federation's results workbook: a header, a list of players, and games."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from chessrate.core.errors import quote
from chessrate.core.marks import event_result
from chessrate.core.names import name_key
from chessrate.core.source import ABSENT, ReadOptions, Setting, Source
from chessrate.core.words import phrase
from chessrate.formats.cells import read_name
from chessrate.formats.containers.sheet import Sheet
from chessrate.formats.programs.ecf import Record, Report, key_of, score_of

_BY_NAME = frozenset({"WHITE", "WRES", "BRES", "BLACK"})
_BY_PIN = frozenset({"PIN1", "PIN2", "RESULT"})
_ROWS_ABOVE = 10


def read_workbook(
    sheets: Sequence[Sheet], format: str, options: ReadOptions
) -> list[Source] | None:
    """None for any other workbook, or if the caller says what to read."""
    named = {key_of(sheet.name): sheet for sheet in sheets}
    if (
        options.table not in (None, "all")
        or options.columns
        or not {"HEADER", "PLAYERLIST"} <= named.keys()
    ):
        return None
    players = list(_records(named["PLAYERLIST"], frozenset({"PIN"})))
    by_name = [row for sheet in sheets for row in _records(sheet, _BY_NAME)]
    by_name = [row for row in by_name if row.get("WHITE", "BLACK")]
    by_pin = [row for sheet in sheets for row in _records(sheet, _BY_PIN)]
    by_pin = [row for row in by_pin if (row.get("PIN1") + row.get("PIN2")).strip("0")]
    if not (players and (by_name or by_pin)):
        return None
    report = Report(format, options)
    places: dict[str, int] = {}
    for player in players:
        # The PINs are filled in beforehand, for more players than there are.
        if shown := player.get("DISPLAYNAME", "NAME", "SURNAME", "BCFCODE", "ECFCODE"):
            player.fields["NAME"] = player.get("DISPLAYNAME", "NAME")
            _place(report, places, shown, player)
    # The sheet Grading repeats the games by PIN, unless they were typed into it.
    if sum(1 for row in by_pin if score_of(row.get("RESULT"))) > len(by_name) or not by_name:
        for row in by_pin:
            report.add(row, row.get("COMMENT"))
    else:
        for row in by_name:
            _add(report, places, row)
    details = {
        key_of(cells[0]): cells[1].strip() for _, cells in named["HEADER"].rows() if len(cells) > 1
    }
    return report.finish(Record(1, details))


def _records(sheet: Sheet, headings: frozenset[str]) -> Iterator[Record]:
    """The rows under these headings, if the sheet has them."""
    rows = sheet.rows()
    for _, cells in islice(rows, _ROWS_ABOVE):
        if headings <= set(keys := [key_of(cell) for cell in cells]):
            for line, values in rows:
                yield Record(line, dict(zip(keys, map(str.strip, values), strict=False)))
            return


def _place(report: Report, places: dict[str, int], shown: str, player: Record) -> None:
    at = report.enter(player)
    if places.setdefault(name_key(shown), at) != at and "DISPLAYNAME" in player.fields:
        message = phrase(
            "Two players are shown as {name}, so their games cannot be told apart. Give each a "
            "Display Name of their own.",
            name=quote(shown),
        )
        report.faults.add("duplicate_id", message, player.line)


def _add(report: Report, places: dict[str, int], row: Record) -> None:
    scores = [re.sub(r"^def\w*\.?$", "d", row.get(key).lower()) for key in ("WRES", "BRES")]
    result = score_of("".join(scores)) if "d" in scores else event_result("-".join(scores))
    if not (result := result if any(scores) else "*"):
        message = phrase(
            "{white} and {black} are no result. Write 1, 0.5 or 0 for each side, or d for a "
            "default.",
            white=quote(row.get("WRES")),
            black=quote(row.get("BRES")),
        )
        report.faults.add("invalid_result", message, row.line)
        return
    sides = []
    for name in (row.get("WHITE"), row.get("BLACK")):
        if name and name_key(name) not in places:
            places[name_key(name)] = report.enter(Record(row.line, {"NAME": name}))
        sides.append(places[name_key(name)] if name else ABSENT)
    setting = Setting(section=read_name(row.get("COMPETITION"), row.line) or None)
    report.add_game(sides[0], sides[1], result, row, setting)
