"""Reads a workbook or a page from standard input, and writes its tables as JSON.

It is a program of its own and imports nothing of chessrate's. A few hundred bytes of either format
can make its library ask for gigabytes, and only a process can be held to a limit and survive that.
"""

import datetime as dt
import html
import io
import json
import re
import sys
import zipfile
from collections.abc import Iterator
from typing import Any
from xml.etree import ElementTree

MOST_CELLS = 2_000_000
MOST_CHARACTERS = 40_000_000
MOST_MEMORY = 300 * 1024 * 1024
TOO_LARGE, LOCKED, DAMAGED = 3, 4, 5
STARTED = b"+"
"""Written before the file is touched. A failure without it is ours."""

_WIDEST_SPAN = 100
_LINES_ABOVE = 400
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_BLOCKS = ("p", "div", "li", "tr", "br", "title", "caption", "dt", "dd", "table", *_HEADINGS)
# The parser copies an unclosed formatting element into every later block. A span it does not.
_FORMATTING = re.compile(
    r"<(/?)(?:a|b|big|code|em|font|i|nobr|s|small|strike|strong|tt|u)(?=[\s/>])", re.I
)
# Vega marks the colour, or a forfeit, by the class of the opponent's number.
_VEGA_MARKS = {"cw": "w", "cb": "b", "cf": "f"}
_VEGA_PLAYER = "sort-num", "title-box", "player-name-box2", "rating"
_FORMULA_CELL = re.compile(
    rb'<c r="([A-Z]{1,3})([0-9]{1,7})"([^<>]*)>(?=<f|<v>#)'
    rb"(?:<f[^<>]*>([^<]*)(?:</f>)?)?(?:<v>([^<]*))?"
)

Table = dict[str, Any]


class TooLargeError(Exception):
    pass


class _Room:
    def __init__(self) -> None:
        self._cells, self._characters = MOST_CELLS, MOST_CHARACTERS

    def take(self, texts: list[str]) -> None:
        self._cells -= len(texts)
        self._characters -= sum(map(len, texts))
        if self._cells < 0 or self._characters < 0:
            raise TooLargeError


def _text(value: Any) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, dt.datetime):
        return value.isoformat(" ")
    return str(value).lower() if isinstance(value, bool) else str(value)


def _with_midnights(rows: list[list[Any]]) -> list[list[Any]]:
    """calamine gives midnight as the day alone. In a column of times it is a time too."""
    timed = {
        at
        for row in rows
        if dt.datetime in map(type, row)
        for at, value in enumerate(row)
        if type(value) is dt.datetime
    }
    for at in timed:
        for row in rows:
            if type(row[at]) is dt.date:
                row[at] = dt.datetime.combine(row[at], dt.time.min)
    return rows


def _lost_cells(data: bytes, name: str) -> Iterator[tuple[int, int, str]]:
    """An xlsx sheet's errors and formulas without a value, which calamine gives as empty."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        sheets = ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet")
        own = next(one.attrib for one in sheets if one.get("name") == name)
        link = next(value for key, value in own.items() if key.endswith("}id"))
        links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
        path = next(one.attrib["Target"] for one in links if one.get("Id") == link)
        part = archive.read(path[1:] if path.startswith("/") else f"xl/{path}")
    except (zipfile.BadZipFile, KeyError, StopIteration):
        return
    for found in _FORMULA_CELL.finditer(part):
        letters, row, kind, formula, value = (one.decode() for one in found.groups(b""))
        column = sum(26**at * (ord(one) - 64) for at, one in enumerate(reversed(letters)))
        if 't="e"' in kind:
            yield int(row) - 1, column - 1, value
        # Whoever types =3 for a draw gets a formula.
        elif formula.isdigit() or not (value or 't="str"' in kind):
            yield int(row) - 1, column - 1, f"={html.unescape(formula)}"


def workbook(data: bytes) -> list[Table]:
    """Formulas give the values that were saved with them."""
    import python_calamine as calamine

    book, room = calamine.CalamineWorkbook.from_filelike(io.BytesIO(data)), _Room()
    tables: list[Table] = []
    for about in book.sheets_metadata:
        if about.visible != calamine.SheetVisibleEnum.Visible:
            tables.append({"name": about.name, "hidden": True})
        elif about.typ == calamine.SheetTypeEnum.WorkSheet:
            sheet = book.get_sheet_by_name(about.name)
            if sheet.height * sheet.width > MOST_CELLS:
                raise TooLargeError
            (top, left), rows = sheet.start or (0, 0), {}
            for at, values in enumerate(_with_midnights(sheet.to_python()), top):
                rows[at] = [value if type(value) is str else _text(value) for value in values]
                room.take(rows[at])
            for at, column, text in _lost_cells(data, about.name):
                if at in rows and column >= left:
                    room.take(more := [""] * (column - left + 1 - len(rows[at])))
                    rows[at] += more
                    rows[at][column - left] = text
            for (first, column), (last, _) in sheet.merged_cell_ranges or ():
                if first in rows and 0 <= column - left < sheet.width:
                    for at in range(first + 1, min(last + 1, top + sheet.height)):
                        rows[at][column - left] = text = rows[first][column - left]
                        room.take([text])
            kept = {at + 1: texts for at, texts in rows.items() if any(texts)}
            tables.append({"name": about.name, "lines": [*kept], "rows": [*kept.values()]})
    return tables


def _rows(table: Any) -> list[Any]:
    groups = "thead", "tbody", "tfoot"
    parts = (child.iter() if child.tag in groups else [child] for child in table.iter())
    return [one for part in parts for one in part if one.tag == "tr"]


def _cells(row: Any) -> list[Any]:
    return [one for one in row.iter() if one.tag in ("td", "th")]


def _span(cell: Any, name: str) -> int:
    text = (cell.attributes.get(name) or "").strip()
    return min(int(text[:9]), _WIDEST_SPAN) if text.isdecimal() else 1


class _Page:
    def __init__(self, tree: Any) -> None:
        self.tables: list[Table] = []
        self.prose: list[str] = []
        self._line: list[str] = []
        self._heading, self._title, self._start, self._room = "", "", 0, _Room()
        # For each table, those of several rows within it.
        self._inner: dict[int, list[Any]] = {}
        for table in reversed(tree.css("table")):
            outer = table.parent
            while outer is not None and outer.tag != "table":
                outer = outer.parent
            if outer is not None and (len(_rows(table)) > 1 or table.mem_id in self._inner):
                self._inner.setdefault(outer.mem_id, []).append(table)

    def walk(self, root: Any) -> None:
        waiting = [root]
        while waiting:
            node = waiting.pop()
            if isinstance(node, str):
                self._end(node)
            elif node.tag == "-text":
                self._line.append(node.text_content)
            elif node.tag == "pre":
                self._add({"text": node.text()})
            elif node.tag == "table" and self._holds_data(node):
                self._add_table(node)
            else:
                self._end("p" if node.tag in _BLOCKS else "")
                waiting += [node.tag or "", *reversed([*node.iter(include_text=True)])]

    def _end(self, tag: str) -> None:
        if tag in ("td", "th"):
            self._line.append(" ")
        elif tag in _BLOCKS or tag == "html":
            if line := " ".join("".join(self._line).split())[:1000]:
                self.prose.append(line)
                self._heading = line if tag in (*_HEADINGS, "caption") else self._heading
                self._title = self._title or (line if tag in ("h1", "h2") else "")
            self._line = []

    def _holds_data(self, table: Any) -> bool:
        """Tables within it make it the page's layout, unless each row has one, as Papi's do."""
        widths, inner = [len(_cells(row)) for row in _rows(table)], self._inner.get(table.mem_id)
        if not inner:
            return len(widths) > 1 or max(widths, default=0) > 2
        if len(inner) < 3 or sum(width > 4 for width in widths) < len(inner):
            return False
        for one in inner:
            one.remove()
        return True

    def _add(self, table: Table) -> None:
        self._end("p")
        above, self._start = self.prose[self._start :][-_LINES_ABOVE:], len(self.prose)
        self.tables.append({"name": self._heading, "title": self._title, "above": above, **table})

    def _add_table(self, table: Any) -> None:
        self._end("p")
        self._line = [one.text() for one in table.iter() if one.tag == "caption"]
        self._end("caption")
        rows = []
        reaching_down: dict[int, tuple[int, str]] = {}
        for line, row in enumerate(_rows(table), 1):
            texts: list[str] = []
            for cell in [*_cells(row), None]:
                while reaching_down.get(len(texts), (0, ""))[0] >= line:
                    texts.append(reaching_down[len(texts)][1])
                if cell is not None:
                    text = " ".join(cell.text().split())
                    if (down := _span(cell, "rowspan")) > 1:
                        reaching_down[len(texts)] = line + down - 1, text
                    texts += [text, *[""] * (_span(cell, "colspan") - 1)]
            self._room.take(texts)
            rows.append(texts)
        self._add({"lines": [*range(1, len(rows) + 1)], "rows": rows})


def _prepare(tree: Any) -> None:
    """Writes into the cells' text what only their markup says."""
    tree.strip_tags(["script", "style", "template", "noscript", "select", "svg"])
    for name, mark in _VEGA_MARKS.items():
        for node in tree.css(f"td > .{name}"):
            node.insert_after(f" {mark} " if node.text().strip().isdigit() else "")
    for node in tree.css(".player-name-box2"):
        while node.parent is not None and node.tag != "td":
            node = node.parent
        parts = [node.css_first(f".{name}") if node.tag == "td" else None for name in _VEGA_PLAYER]
        number, title, name, rating = (one.text().strip() if one else "" for one in parts)
        if name:
            for child in [*node.iter(include_text=True)]:
                child.remove()
            node.insert_child(
                f"{number} {title} {name}" + f" ({rating.strip('()')})" * bool(rating)
            )
    for node in tree.css("sup"):
        # A footnote's mark after a name.
        if node.prev is not None and (node.prev.text() or "").strip()[-2:].isalpha():
            node.remove()
    for node in tree.css("div, p, li, br, td td, span[class] + span[class]"):
        node.insert_before("\n" if node.tag == "br" else " ")
        node.insert_after(" ")


def page(text: str) -> list[Table]:
    from selectolax.lexbor import LexborHTMLParser

    tree = LexborHTMLParser(_FORMATTING.sub(r"<\1span", text))
    _prepare(tree)
    walker = _Page(tree)
    walker.walk(tree.root)
    return [*walker.tables, {"name": "", "prose": walker.prose}]


def main(kind: str) -> None:
    import python_calamine as calamine
    import selectolax.lexbor  # noqa: F401

    if sys.platform == "linux":
        import resource

        held = resource.getrlimit(resource.RLIMIT_AS)[1]
        limit = MOST_MEMORY if held == resource.RLIM_INFINITY else min(held, MOST_MEMORY)
        resource.setrlimit(resource.RLIMIT_AS, (limit, limit))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    out = sys.stdout.buffer
    out.write(STARTED)
    out.flush()
    try:
        data = sys.stdin.buffer.read()
        tables = page(data.decode()) if kind == "page" else workbook(data)
        out.write(json.dumps(tables, ensure_ascii=False).encode(errors="replace"))
    except (MemoryError, TooLargeError):
        sys.exit(TOO_LARGE)
    except calamine.PasswordError:
        sys.exit(LOCKED)
    # A panic in the library is no Exception.
    except BaseException as error:
        sys.exit(TOO_LARGE if kind == "page" or "limit exceeded" in str(error).lower() else DAMAGED)


if __name__ == "__main__":
    main(sys.argv[1])
