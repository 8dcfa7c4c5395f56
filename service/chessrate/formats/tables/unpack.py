"""Reads a workbook or a page from standard input, and writes its tables as JSON.

It is a program of its own and imports nothing of chessrate's. A few hundred bytes of either format
can make its library ask for gigabytes, and only a process can be held to a limit and survive that.
"""

import datetime as dt
import io
import json
import sys
from typing import Any

MOST_CELLS = 2_000_000
MOST_MEMORY = 512 * 1024 * 1024
TOO_LARGE, LOCKED, DAMAGED = 3, 4, 5

_WIDEST_SPAN = 100
_LINES_ABOVE = 400
_BLOCKS = frozenset(
    {"p", "div", "li", "tr", "br", "title", "caption", "h1", "h2", "h3", "h4", "h5", "h6"}
)
# Vega marks the colour by the class of the opponent's number.
_VEGA_MARKS = {"cw": "w", "cb": "b"}

Table = dict[str, Any]


def _text(value: Any) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, dt.datetime):
        return value.isoformat(" ")
    return str(value).lower() if isinstance(value, bool) else str(value)


def workbook(data: bytes) -> list[Table]:
    """Formulas give the values that were saved with them."""
    import python_calamine as calamine

    try:
        book = calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
    except calamine.PasswordError:
        sys.exit(LOCKED)
    tables, cells = [], 0
    for about in book.sheets_metadata:
        if (
            about.typ != calamine.SheetTypeEnum.WorkSheet
            or about.visible != calamine.SheetVisibleEnum.Visible
        ):
            continue
        sheet = book.get_sheet_by_name(about.name)
        if (cells := cells + sheet.height * sheet.width) > MOST_CELLS:
            sys.exit(TOO_LARGE)
        rows = []
        for line, values in enumerate(sheet.to_python(), (sheet.start or (0, 0))[0] + 1):
            if any(texts := [value if type(value) is str else _text(value) for value in values]):
                rows.append((line, texts))
        tables.append({"name": about.name, "rows": rows, "above": []})
    return tables


def _rows(table: Any) -> list[Any]:
    parts = [
        one
        for child in table.iter()
        for one in (child.iter() if child.tag in ("thead", "tbody", "tfoot") else [child])
    ]
    return [one for one in parts if one.tag == "tr"]


def _span(cell: Any, name: str) -> int:
    text = (cell.attributes.get(name) or "").strip()
    return min(int(text[:9]), _WIDEST_SPAN) if text.isdecimal() else 1


class _Page:
    def __init__(self) -> None:
        self.tables: list[Table] = []
        self.lines, self.heading, self.title = [""], "", ""
        self.cells = 0

    def walk(self, node: Any) -> None:
        """A table with another of several rows inside it only lays the page out."""
        for child in node.iter(include_text=True):
            tag = child.tag
            if tag == "-text":
                self.lines[-1] += child.text_content[:300] if len(self.lines[-1]) < 300 else ""
            elif tag == "pre":
                self._add({"text": child.text()})
            elif (
                tag == "table"
                and len(rows := _rows(child)) > 1
                and all(len(_rows(one)) < 2 for one in child.css("table")[1:])
            ):
                caption = child.css_first("caption")
                self.heading = caption.text() if caption else self.heading
                self.lines.append(caption.text() if caption else "")
                self._add({"rows": self._cells(rows)})
            else:
                self.lines += [""] * (tag in _BLOCKS)
                self.walk(child)
                if tag in ("h1", "h2", "h3", "h4", "h5"):
                    self.heading = self.lines[-1]
                    self.title = self.title or (self.heading if tag in ("h1", "h2") else "")
                self.lines[-1] += " " * (tag in ("td", "th"))
                self.lines += [""] * (tag in _BLOCKS)

    def _add(self, table: Table) -> None:
        above = [" ".join(line.split()) for line in self.lines if line.strip()][-_LINES_ABOVE:]
        self.tables.append(
            {
                "name": " ".join(self.heading.split()),
                "title": " ".join(self.title.split()),
                "above": above,
                **table,
            }
        )
        self.lines = [""]

    def _cells(self, rows: list[Any]) -> list[tuple[int, list[str]]]:
        found = []
        reaching_down: dict[int, tuple[int, str]] = {}
        for line, row in enumerate(rows, 1):
            texts: list[str] = []
            for cell in [*(one for one in row.iter() if one.tag in ("td", "th")), None]:
                while reaching_down.get(len(texts), (0, ""))[0] >= line:
                    texts.append(reaching_down[len(texts)][1])
                if cell is None:
                    break
                text = " ".join(cell.text(separator=" ").split())
                if cell.attributes and (down := _span(cell, "rowspan")) > 1:
                    reaching_down[len(texts)] = line + down - 1, text
                texts += [text, *[""] * (_span(cell, "colspan") - 1)]
            if (cells := self.cells + len(texts)) > MOST_CELLS:
                sys.exit(TOO_LARGE)
            self.cells = cells
            if any(texts):
                found.append((line, texts))
        return found


def page(data: bytes) -> list[Table]:
    from selectolax.lexbor import LexborHTMLParser

    tree, walker = LexborHTMLParser(data.decode()), _Page()
    tree.strip_tags(["script", "style", "template", "noscript", "select", "svg"])
    for name, mark in _VEGA_MARKS.items():
        for node in tree.css(f"td > div.{name}"):
            node.insert_after(mark)
    if tree.root:
        walker.walk(tree.root)
    return walker.tables


def main(kind: str) -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        tables = (page if kind == "page" else workbook)(sys.stdin.buffer.read())
        sys.stdout.buffer.write(json.dumps(tables, ensure_ascii=False).encode(errors="replace"))
    except (MemoryError, RecursionError):
        sys.exit(TOO_LARGE)
    except SystemExit:
        raise
    # A panic in the library is no Exception.
    except BaseException as error:
        sys.exit(TOO_LARGE if kind == "page" or "limit exceeded" in str(error).lower() else DAMAGED)


if __name__ == "__main__":
    main(sys.argv[1])
