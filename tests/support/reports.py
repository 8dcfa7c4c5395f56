"""Reads reports as their readers see them."""

import csv
import io

from selectolax.lexbor import LexborHTMLParser


def csv_rows(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))


def html(text):
    return LexborHTMLParser(text)


def cells(table):
    return [[cell.text().strip() for cell in row.css("th, td")] for row in table.css("tbody tr")]


def titled_tables(text):
    """An event report's tables by their titles."""
    parts = html(text).css(".chessrate > section, .chessrate > details")
    return {part.css_first("h2, summary").text(): cells(part) for part in parts}
