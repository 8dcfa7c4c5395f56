"""What workbooks and pages hide from their libraries, and their limits."""

import datetime as dt
import io
import sys

import openpyxl
import pytest

import chessrate
from chessrate.formats import containers
from support.client import note
from support.layouts import page, xlsx

ROWS = [["White", "White Elo", "Black", "Black Elo", "Result"], ["Ann", 1800, "Bob", 1700, "1-0"]]


@pytest.mark.parametrize("cell", ["#REF!", "=VLOOKUP(A2,F:G,2)"])
def test_an_error_or_a_formula_without_a_value_is_no_empty_cell(api, cell):
    fault = api.upload(xlsx([ROWS[0], ["Ann", cell, "Bob", 1700, "1-0"]]), 422)["errors"][0]
    assert (fault["code"], fault["line"], cell in fault["message"]) == ("invalid_rating", 2, True)


def test_a_hidden_sheet_is_named(api):
    book, out = openpyxl.load_workbook(io.BytesIO(xlsx(ROWS, Old=ROWS))), io.BytesIO()
    book["Old"].sheet_state = "hidden"
    book.save(out)
    assert "Old" in note(api.upload(out.getvalue()), "file_hidden_sheets")["message"]


def test_a_workbook_is_read_where_the_executable_is_not_python(api, monkeypatch):
    monkeypatch.setattr(sys, "executable", "/usr/bin/uwsgi")
    assert api.upload(xlsx(ROWS))["summary"]["games_played"] == 1


def test_a_reader_that_cannot_start_is_not_the_files_fault(monkeypatch):
    content = xlsx(ROWS)
    monkeypatch.setattr(sys, "path", [])
    with pytest.raises(RuntimeError, match="did not start"):
        containers.of_workbook(content)


def test_a_page_with_many_unclosed_tags_is_read(api):
    content = b"<font>" * 2000 + b"<div>" * 2000 + page(ROWS)
    assert api.upload(content)["summary"]["games_played"] == 1


@pytest.mark.parametrize(("menus", "status"), [(600, 200), (2100, 422)])
def test_no_table_of_a_page_is_dropped_in_silence(api, menus, status):
    answer = api.upload(b"<table><tr><td>a<tr><td>b</table>" * menus + page(ROWS), status)
    assert "2,000 tables" in answer["detail"] if status == 422 else answer["players"]


@pytest.mark.parametrize("quote", ["", '"'])
def test_a_cell_has_a_stated_limit(api, quote):
    content = f"white,black,result,note\nAnn,Bob,1-0,{quote}{'x' * 140_000}{quote}"
    assert "131,072" in api.upload(content, 422)["detail"]


@pytest.mark.parametrize("cell", ["x" * 5000 + "!", "½" + "-" * 20_000 + "!", "[" * 20_000])
@pytest.mark.parametrize("other", ["1", "2w1"])
def test_long_odd_cells_are_refused(api, cell, other):
    content = (
        f"| No | Name | 1 | 2 |\n| 1 | Ann | {cell} | {other} |\n| 2 | Bob | {cell} | {cell} |"
    )
    api.upload(content, 422)


def test_no_column_is_dropped_in_silence(api):
    assert (
        "1,000 columns"
        in api.upload("white,black,result\nA,B,1-0" + "," * 999 + "x", 422)["detail"]
    )


def test_a_workbooks_midnight_among_other_times_is_a_time():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Date", "White", "Black", "Result"])
    for clock, result in ("10:00", "1-0"), ("00:00", "0-1"):
        book.active.append([dt.datetime.fromisoformat(f"2026-01-05T{clock}"), "Ann", "Bo", result])
    book.save(saved)
    players = chessrate.history(system="elo", file=saved.getvalue())["players"]
    # Of a win and a loss between equals, the later weighs more.
    assert {one["id"]: one["rating"] for one in players} == {"Ann": 1501, "Bo": 1499}
