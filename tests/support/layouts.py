"""Writes an event in each layout, and rows of cells in each container."""

import csv
import html
import io
from itertools import zip_longest

import openpyxl
import xlwt
from odf import opendocument, table, text

MARKS = {"1-0": "10", "0-1": "01", "1/2-1/2": "½½", "+/-": "+-", "-/+": "-+", "-/-": "--"}


def _cells(event):
    """For each player and round: the opponent, the colour and the mark."""
    cells = {}
    for game in event["games"]:
        if "black" in game:
            white, black = MARKS[game["result"]]
            cells[game["white"], game["round"]] = game["black"], 0, white
            cells[game["black"], game["round"]] = game["white"], 1, black
    return cells


def _swiss(header, round_heading, cell, bye):
    def write(event):
        cells, rounds = _cells(event), range(1, event["games"][-1]["round"] + 1)
        rows = [["Club championship"], [*header, *map(round_heading.format, rounds)]]
        for one in event["players"]:
            own = [cells.get((one["id"], number)) for number in rounds]
            rows.append(
                [
                    one["id"],
                    one["name"],
                    one["rating"] or 0,
                    *(cell(*found) if found else bye for found in own),
                ]
            )
        return rows

    return write


def _letter(mark):
    return dict(zip("10½+-", "WLDXF", strict=True))[mark]


def _names(event):
    return {one["id"]: (one["name"], one["rating"] or 0) for one in event["players"]}


def pairing_list(event):
    names, rows, last = _names(event), [], None
    for board, game in enumerate(event["games"], 1):
        if game["round"] != last:
            last = game["round"]
            rows += [
                [f"Round {last}"],
                ["Bo.", "No.", "White", "Rtg", "Result", "Black", "Rtg", "No."],
            ]
        white, black = names[game["white"]], names.get(game.get("black"), ("bye", ""))
        rows.append(
            [
                board,
                game["white"],
                *white,
                " - ".join(MARKS.get(game["result"], "1")),
                *black,
                game.get("black", ""),
            ]
        )
    return rows


def log_without_header(event):
    return headed_log(event)[1:]


def typed_lines(event):
    def player(id):
        name, rating = names[id]
        return f"{name} ({rating})" if rating else name

    names = _names(event)
    return [
        [f"{game['date']} {player(game['white'])} - {player(game['black'])}", game["result"]]
        for game in event["games"]
        if "black" in game
    ]


def headed_log(event):
    names = _names(event)
    rows = [
        [game["date"], *names[game["white"]], *names[game["black"]], game["result"]]
        for game in event["games"]
        if "black" in game
    ]
    return [["Date", "White", "White Elo", "Black", "Black Elo", "Result"], *rows]


def match_cards(event):
    names, rows, last = _names(event), [], None
    for board, game in enumerate((one for one in event["games"] if "black" in one), 1):
        if game["round"] != last:
            last = game["round"]
            rows += [[f"Round {last}"], ["", "North", "", "", "", "South", ""]]
        rows.append([board, *names[game["white"]], *MARKS[game["result"]], *names[game["black"]]])
    return rows


def grid(event):
    cells = {}
    for (own, _), (other, _, mark) in _cells(event).items():
        cells.setdefault((own, other), []).append(mark)
    ids = [one["id"] for one in event["players"]]
    rows = [
        [
            one["id"],
            one["name"],
            one["rating"] or 0,
            *("*" if id == one["id"] else " ".join(cells.get((one["id"], id), ())) for id in ids),
        ]
        for one in event["players"]
    ]
    return [["No.", "Name", "Rtg", *ids], *rows]


LAYOUTS = {
    "chess-results": _swiss(
        ["No.", "Name", "Rtg"],
        "{}.Rd",
        lambda other, side, mark: f"{other}{'wb'[side]}{mark}",
        "-1",
    ),
    "german": _swiss(
        ["Nr.", "Teilnehmer", "TWZ"],
        "{}",
        lambda other, side, mark: f"{other}{'ws'[side]}{mark}",
        "+",
    ),
    "turkish": _swiss(
        ["No.", "İsim", "Reyting"],
        "{}.Tur",
        lambda other, side, mark: f"{other}{'bs'[side]}{mark}",
        "-1",
    ),
    "swisssys": _swiss(
        ["#", "Name", "Rtng"], "Rd {}", lambda other, _, mark: f"{_letter(mark)}{other}", "B---"
    ),
    "vega": _swiss(
        ["ID", "NAME", "Rtg"],
        "{}",
        lambda other, side, mark: (
            f"{mark}F{other}" if mark in "+-" else f"{'+-='['10½'.index(mark)]}{'WB'[side]}{other}"
        ),
        "+BYE",
    ),
    "pairings": pairing_list,
    "headed log": headed_log,
    "match cards": match_cards,
    "log": log_without_header,
    "typed lines": typed_lines,
    "grid": grid,
}


def _delimited(separator):
    def write(rows):
        out = io.StringIO()
        csv.writer(out, delimiter=separator).writerows(rows)
        return out.getvalue().encode()

    return write


def markdown(rows):
    lines = [f"| {' | '.join(map(str, row))} |" if len(row) > 1 else row[0] for row in rows]
    lines.insert(2, "|---|---|---|")
    return "\n".join(lines).encode()


def aligned(rows):
    wide = [row for row in rows if len(row) > 1]
    sizes = [max(len(str(cell)) for cell in own) for own in zip_longest(*wide, fillvalue="")]
    lines = (
        "  ".join(f"{cell!s:{size}}" for cell, size in zip(row, sizes, strict=False))
        for row in rows
    )
    return "\n".join(lines).encode()


def page(rows):
    cells = ("".join(f"<td>{html.escape(str(cell))}</td>" for cell in row) for row in rows)
    inner = "".join(f"<tr>{row}</tr>" for row in cells)
    return f"<!doctype html><table><tr><td>Menu<tr><td><table>{inner}</table></table>".encode()


def _saved(book):
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def xlsx(rows, **more):
    book = openpyxl.Workbook(write_only=True)
    for name, own in {"Open": rows, **more}.items():
        sheet = book.create_sheet(name)
        for row in own:
            sheet.append(row)
    return _saved(book)


def xls(rows):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Open")
    for line, row in enumerate(rows):
        for at, cell in enumerate(row):
            sheet.write(line, at, cell)
    return _saved(book)


def ods(rows):
    book, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Open")
    for row in rows:
        sheet.addElement(line := table.TableRow())
        for value in row:
            line.addElement(cell := table.TableCell(valuetype="string"))
            cell.addElement(text.P(text=str(value)))
    book.spreadsheet.addElement(sheet)
    return _saved(book)


CONTAINERS = {
    "csv": _delimited(","),
    "semicolons": _delimited(";"),
    "pasted": _delimited("\t"),
    "markdown": markdown,
    "aligned": aligned,
    "html": page,
    "xlsx": xlsx,
    "xls": xls,
    "ods": ods,
}
