import io
import json
import random
import zipfile

import pytest

from support import events
from support.client import DATE, Api, codes, note
from support.contract import ROOT
from support.layouts import CONTAINERS, LAYOUTS, MARKS, page, xlsx
from support.writers import trf, trf_line

SAMPLES = ROOT.parent / "shared/tables"
INDEX = json.loads((SAMPLES / "index.json").read_bytes()) if SAMPLES.is_dir() else []
CROSS = """No.,Name,Rtg,1.Rd,2.Rd,Pts.
1,Ann,1800,2w1,3b½,1.5
2,Bob,1700,1b0,-1,1
3,Cem,1600,-0,1w½,0.5
"""
ROWS = [line.split(",") for line in CROSS.splitlines()]


def figures(answer):
    keys = "rating_before", "rating_after", "points_played", "games_counted", "expected_score"
    return {one["name"]: [one.get(key) for key in keys] for one in answer["players"]}


def random_event(seed):
    event = events.event(
        ("fide", "dwz", "ukd", "elo")[seed % 4], seed, players=9 + seed % 8, rounds=4, unusual=0.15
    )
    for game in event["games"]:
        if "black" in game and game["result"] not in MARKS:
            game["result"] = "1-0"
    return event


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("container", CONTAINERS)
def test_any_layout_in_any_container_gives_what_json_gives(api, layout, container):
    event = random_event(random.Random(layout + container).randrange(1000))
    read = api.upload(
        CONTAINERS[container](LAYOUTS[layout](event)), system=event["system"], date=DATE
    )
    assert figures(read) == figures(api.send("/tournament", event))


@pytest.mark.parametrize(
    "sample", [one for one in INDEX if "games_played" in one], ids=lambda one: one["file"]
)
def test_tables_from_real_clubs(api, sample):
    answer = api.upload((SAMPLES / sample["file"]).read_bytes())
    players = {one["name"]: one for one in answer["players"]}
    assert answer["summary"]["games_played"] == sample["games_played"]
    for field, key in ("points_played", "points"), ("rating_before", "ratings"):
        assert {name: players[name][field] for name in sample.get(key, {})} == sample.get(key, {})


@pytest.mark.parametrize(
    ("layout", "color"),
    [("turkish", "white"), ("german", "white"), ("swisssys", None), ("grid", None)],
)
def test_colours_come_from_the_table_or_are_left_out(api, layout, color):
    event = events.event("elo", 1, players=4, rounds=2, unusual=0)
    first = event["games"][0]
    rows = api.upload(CONTAINERS["csv"](LAYOUTS[layout](event)))["players"][
        int(first["white"]) - 1
    ]["games"]
    assert rows[0].get("color") == color


@pytest.mark.parametrize(
    ("content", "code", "words"),
    [
        (CROSS.replace("1b0", "1b1"), "contradiction", "line 3"),
        (CROSS.rpartition("3,Cem")[0], "contradiction", "1 opponent"),
        ("No.,Name,Rtg\n1,Ann,1800\n2,Bob,1700\n", "members_list", "cross table"),
        ("Ann,Bob,1,1\nBob,Cem,0,1\nCem,Ann,0,0\n", "columns_required", "columns="),
        ("Ann - Bob 1-0\nBob - Cem 2-0\nCem - Ann 0-1\n", "invalid_line", "Bob - Cem 2-0"),
        ("Bob - Cem 1\nAnn - Bob 1-0\nCem - Ann 0-1\n", "invalid_line", "Bob - Cem 1"),
        ("Ann-Bob 1-0\nBob-Cem 1-0\nAnn-Marie-Cem 0-1\n", "invalid_line", "Ann-Marie-Cem"),
        ("Name,1,2,3,Pts\nAnn,x,2,2,4\nBob,0,x,1,1\nCem,0,1,x,1\n", "invalid_result", "of two"),
        ("Rk.,Name,Rtg,TB1,TB2\n1,Ann,1800,3,4.5\n", "no_games", "standings"),
        ("date,white,black,result\n46278,Ann,Bob,1-0\n", "invalid_date", "spreadsheet"),
        ("Rank,Username,Rating,Points\n1,ann,1800,3\n", "no_games", "standings"),
        ("[White “Ann”]\n[Black “Bob”]\n", "invalid_line", "curly"),
        (xlsx(ROWS, Juniors=[["Dan - Eva 1-0"]]), "table_required", "Juniors"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refusals_name_the_cause(api, content, code, words):
    fault = api.upload(content, 422)["errors"][0]
    assert (fault["code"], words in fault["message"]) == (code, True), fault


def test_a_total_that_differs_is_a_warning(api):
    assert "file_points_differ" not in codes(api.upload(CROSS))
    assert note(api.upload(CROSS.replace("1.5", "2")), "file_points_differ")["players"] == ["1"]


@pytest.mark.parametrize("layout", ["chess-results", "swisssys", "grid"])
def test_sections_on_one_sheet_are_tables_to_choose_from(api, layout):
    sections = {"Open": random_event(0), "Juniors": random_event(4)}
    rows = [row for name, one in sections.items() for row in ([name], *LAYOUTS[layout](one))]
    content = CONTAINERS["csv"]([["Date 2026/11/01"], *rows])
    assert api.upload(content, 422)["errors"][0]["code"] == "table_required"
    for name, event in sections.items():
        read = api.upload(content, system="fide", table=name)
        assert figures(read) == figures(api.send("/tournament", event))


@pytest.mark.parametrize(
    "content",
    [
        "No,Name,Rtg,1,2\n1,Ann,1800,x,1\n2,spielfrei,,0,x\n",
        "No,Name,Rtg,1.Rd\n1,Ann,1800,2w1\n2,BYE,0,1b0\n",
        trf(trf_line(1, "Ann", 1800, "2 w 1"), trf_line(2, "spielfrei", "", "1 b 0")),
    ],
)
def test_a_row_that_evens_out_the_field_is_nobody(api, content):
    answer = api.upload(content, system="ukd", date=DATE)
    (player,) = answer["players"]
    assert (player["rating_after"], [row["result"] for row in player["games"]]) == (1800, ["bye"])
    assert "file_dummy_player" in codes(answer)


@pytest.mark.parametrize("order", [(0, 1, 2, 3, 5, 4), (0, 1, 2, 4, 3, 5), (3, 0, 5, 1, 4, 2)])
@pytest.mark.parametrize("suffix", [".Rd", ""])
def test_rounds_need_not_stand_side_by_side(api, order, suffix):
    rows = [[row[at].replace(".Rd", suffix) for at in order] for row in ROWS]
    assert figures(api.upload(CONTAINERS["csv"](rows))) == figures(api.upload(CROSS))


@pytest.mark.parametrize(
    ("columns", "games"), [("no,name,rating,1,2", 2), ("no,name,rating,1,", 1)]
)
def test_columns_name_or_skip_a_round_with_another_heading(api, columns, games):
    answer = api.upload(CROSS.replace("2.Rd", "Final"), columns=columns)
    assert answer["summary"]["games_played"] == games


@pytest.mark.parametrize("stated", [{}, {"columns": "no,name,rating,1,,2"}])
def test_running_totals_without_a_heading_are_no_part_of_a_round(api, stated):
    totals = "", "1", "0", "0"
    rows = [[*row[:4], total, *row[4:]] for row, total in zip(ROWS, totals, strict=True)]
    assert figures(api.upload(CONTAINERS["csv"](rows), **stated)) == figures(api.upload(CROSS))


def test_a_header_repeated_on_the_next_page_starts_no_section(api):
    content = CONTAINERS["csv"]([*ROWS[:3], ROWS[0], ROWS[3]])
    assert figures(api.upload(content)) == figures(api.upload(CROSS))


def test_table_and_columns_settle_what_is_unclear(api):
    book = xlsx(ROWS, Juniors=[["white", "black", "result"], ["Dan", "Eva", "1-0"]])
    assert [api.upload(book, table=name)["summary"]["players"] for name in ("1", "juniors")] == [
        3,
        2,
    ]
    answer = api.upload("Ann,Bob,1,0\nBob,Cem,0,1\n", columns="white,black,,result")
    assert [one["points_played"] for one in answer["players"]] == [0, 2, 0]


@pytest.mark.parametrize("result", ["1-0 kl", "1-0K", "1F-0F", "1-def", "+ - -", "1-0 hükmen"])
def test_forfeits_in_words(api, result):
    answer = api.upload(f'white,black,result\nRound 2\n"Ann\nAsh",Bob,{result}\n')
    (row,) = answer["players"][0]["games"]
    assert (row["result"], row["round"]) == ("forfeit_win", 2)


@pytest.mark.parametrize(
    "line",
    [
        "Ash, Ann (1800) - Bob Birch-Bay (1700) 0,5 - 0,5",
        "1. Ash, Ann 1800 vs Bob Birch-Bay 1700: remis",
        "- Ash, Ann (1800) – Bob Birch-Bay (1700) (½-½)",
        "Ash, Ann (1800) 1/2-1/2 Bob Birch-Bay (1700)",
    ],
)
def test_games_typed_one_a_line(api, line):
    answer = api.upload(f"Club night - blitz\nRound 3\n{line}\nNext week - no chess\n")
    assert [(one["name"], one["rating_before"]) for one in answer["players"]] == [
        ("Ash, Ann", 1800),
        ("Bob Birch-Bay", 1700),
    ]
    (row,) = answer["players"][0]["games"]
    assert (row["result"], row["color"], row["round"]) == ("draw", "white", 3)
    assert note(answer, "file_rows_skipped")["params"] == {"rows": 1, "line": 4}


def test_a_typed_line_without_a_result_is_a_game_to_come(api):
    answer = api.upload("2026-09-03\nAnn - Cem\nAnn - Bob 1-0\n")
    assert [row["result"] for row in answer["players"][0]["games"]] == ["unfinished", "win"]
    assert answer["file"]["start_date"] == "2026-09-03"


@pytest.mark.parametrize(
    "content",
    [CROSS.replace("Rtg", "Rg"), "White,Ranking,Result,Black,Ranking\nAnn,1800,1-0,Bob,1700\n"],
)
def test_ratings_under_a_heading_that_may_mean_the_place(api, content):
    answer = api.upload(content)
    assert [one["rating_before"] for one in answer["players"][:2]] == [1800, 1700]
    assert "file_layout_inferred" in codes(answer)


def test_only_fide_ratings_are_taken_of_those_that_france_marks(api):
    marked = CROSS.replace("1800", "1800 F").replace("1700", "1700 N").replace("1600", "1199 E")
    answer = api.upload(marked, system="fide", date=DATE)
    assert [one["rating_before"] for one in answer["players"]] == [1800, None, None]


def test_a_sheet_without_ratings_takes_an_initial_rating(api):
    log = "white,black,result\nAnn,Bob,1-0\n"
    assert any("initial_rating" in one["message"] for one in api.upload(log)["notes"])
    assert api.upload(log, initial_rating=1500)["players"][0]["rating_after"] == 1510


@pytest.mark.parametrize(
    ("heading", "system"), [("DWZ", "fide"), ("RtgI", "dwz"), ("UKD", "uscf"), ("Rapide", "fide")]
)
def test_a_column_of_another_list_is_refused_under_a_federation(api, heading, system):
    content = CROSS.replace("Rtg", heading)
    fault = api.upload(content, 422, system=system, date=DATE)["errors"][0]
    assert (fault["code"], heading in fault["message"]) == ("other_list", True)
    assert api.upload(content, system="elo")["players"][0]["rating_before"] == 1800


@pytest.mark.parametrize(("system", "rating"), [("ukd", None), ("elo", 1800)])
def test_an_empty_national_column_does_not_make_elo_the_national_rating(api, system, rating):
    rows = [[*ROWS[0][:2], "Elo", "UKD", *ROWS[0][3:]], *([*r[:3], "", *r[3:]] for r in ROWS[1:])]
    answer = api.upload(CONTAINERS["csv"](rows), system=system, date=DATE)
    assert answer["players"][0]["rating_before"] == rating


@pytest.mark.parametrize("heading", ["Final", "", "1.Rd"])
def test_a_round_is_known_by_its_cells_under_any_heading(api, heading):
    assert figures(api.upload(CROSS.replace("2.Rd", heading))) == figures(api.upload(CROSS))


def test_remarks_count_against_the_limit_of_games():
    content = "white,black,result\nAnn,Bob,1-0\n" + "Round 2\n" * 2002
    fault = Api(max_event_games=2000).upload(content, 422)["errors"][0]
    assert (fault["code"], fault["line"]) == ("too_many", 2003)


def with_part(book, name, change):
    out = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(book)) as old,
        zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for part in old.namelist():
            new.writestr(part, change(old.read(part)) if part.endswith(name) else old.read(part))
    return out.getvalue()


FAR_CELL = b'<row r="1000000"><c r="XFD1000000"><v>1</v></c></row></sheetData>'


@pytest.mark.parametrize(
    "content",
    [
        lambda: with_part(
            xlsx(ROWS), "sheet1.xml", lambda part: part.replace(b"</sheetData>", FAR_CELL)
        ),
        lambda: with_part(xlsx(ROWS), "sheet1.xml", lambda part: part + b" " * 140_000_000),
    ],
    ids=["cells", "unpacked size"],
)
def test_limits_of_workbooks_and_pages(api, content):
    assert api.upload(content(), 422)["errors"][0]["code"] in ("too_many", "too_long")


def test_a_page_that_takes_too_long_to_parse_is_refused(api, monkeypatch):
    monkeypatch.setattr("chessrate.formats.containers._LONGEST_SECONDS", 1)
    assert api.upload(b"<div>" * 100_000 + page(ROWS), 422)["errors"][0]["code"] == "too_long"
