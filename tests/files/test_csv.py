import pytest

from support.client import codes, note

HEADER = "white,black,result,white_rating,black_rating,round,date\n"
CLEAN = HEADER + '"Ahorn, Ada",Ben,1/2-1/2,1600,1500,1,2026-09-13\nBen,Cem,1-0,1500,,2,2026-09-14\n'


@pytest.mark.parametrize(
    "content",
    [
        "sep=;\nClub evening;;\n\nWeiß;Schwarz;Ergebnis;Elo Weiß;Elo Schwarz;Runde;Datum\n"
        "Ahorn, Ada;Ben;0,5;1600,0;1500;1;13.09.2026\n;;;;;;\n\nBen;Cem;1;1500;0;2;14.09.2026\n",
        "BEYAZ\tSİYAH\tSONUÇ\tBeyaz Reyting\tSiyah Reyting\tTur\tTarih\n"
        "Ahorn, Ada\tBen\t½ - ½\t1600\t1500\t1\t13/09/2026\nben\tCem\t1:0\t1500\t-\t2\t14/09/2026",
        "Rd, Rtg, White, Result, Black, Rtg, Date\n"
        '1, 1600, "Ahorn, Ada" , =, Ben, 1500, 9/13/2026\n'
        "R2, 1500, Ben, '1-0, Cem, ?, 9/14/2026 19:30\n",
        CLEAN.replace("white_rating", "White Elo").replace("black_rating", "BlackElo"),
        CLEAN.replace("\nBen", f"\n{HEADER}Ben"),
    ],
)
def test_the_same_games_as_people_save_them(api, content):
    assert api.upload(content) == api.upload(CLEAN)


@pytest.mark.parametrize(("system", "rating"), [("dwz", 1550), ("fide", 1600)])
def test_a_national_column_serves_its_own_system(api, system, rating):
    content = (
        "White,Black,Result,White Elo,Black Elo,White DWZ,Black DWZ\nA,B,1-0,1600,1500,1550,1450"
    )
    assert (
        api.upload(content, system=system, date="2026-09-01")["players"][0]["rating_before"]
        == rating
    )


def test_unread_columns_are_named(api):
    answer = api.upload("white,black,result,Strength W,Strength B\nA,B,1-0,1600,1500")
    assert "Strength W" in note(answer, "file_columns_ignored")["message"]


def test_a_result_without_an_opponent_is_a_bye_with_a_note(api):
    answer = api.upload("white,black,result\nA,,1-0")
    assert (answer["summary"]["games_played"], "file_no_opponent" in codes(answer)) == (0, True)


@pytest.mark.parametrize(
    ("cell", "rating"),
    [
        *(
            (cell, 1600)
            for cell in ("1600 *", "1600?", "(1600)", "1.600", "1 600", "１６００", "١٦٠٠")
        ),
        *((cell, None) for cell in ("0 *", "-", "n/a", "unr.")),
    ],
)
def test_a_rating_cell_may_have_a_mark_or_say_none(api, cell, rating):
    assert api.upload(CLEAN.replace("1600", cell))["players"][0]["rating_before"] == rating


def test_a_point_in_a_rating_is_no_thousands_mark_on_a_small_scale(api):
    fault = api.upload(CLEAN.replace("1600", "1.600"), 422, system="trueskill")["errors"][0]
    assert (fault["code"], fault["line"]) == ("invalid_rating", 2)


def test_all_faulty_rows_are_reported_at_once(api):
    content = CLEAN.replace("1600", "#REF!").replace("1-0", "1-O") + "Ben,Dan,1-0,,,3,soon\n"
    found = [(one["line"], one["code"]) for one in api.upload(content, 422)["errors"]]
    assert found == [(2, "invalid_rating"), (3, "invalid_result"), (4, "invalid_date")]


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        *(
            (CLEAN.replace("1-0", cell), 3, 'Column 3 ("result")')
            for cell in ("01-Jan", "01.02.2026", "01:00", "win")
        ),
        (CLEAN.replace("1-0", "Jan-00"), 3, "made a date"),
        (CLEAN.replace("1600", "#REF!"), 2, "plain digits"),
        (CLEAN.replace("2026-09-13", "01/02/2026"), 2, "day or month first"),
        (CLEAN.replace('"', ""), 2, "cells number 8"),
        (CLEAN.replace('Ada"', "Ada"), 2, "does not close"),
        ("white,black,round\nAnn,Bob,x\n", 1, "no column result"),
        (CLEAN.replace("black_rating", "White Rating"), 1, "mean the same"),
        (CLEAN.replace("black_rating", "blak_rating"), 1, "no counterpart"),
        ("Runde;Brett;IdentW;IdentS;NrW;NrS;ErgW;ErgS;Kontumaz;Erg\n", 1, "TRF export"),
    ],
)
def test_refusals(api, content, line, words):
    fault = api.upload(content, 422)["errors"][0]
    assert (fault["line"], words in fault["message"]) == (line, True), fault


def test_a_row_of_totals_is_no_player(api):
    answer = api.upload(CLEAN + "Cem,,\nTotal,,,3100,1500\n")
    assert [one["name"] for one in answer["players"]] == ["Ahorn, Ada", "Ben", "Cem"]


def test_a_short_year_is_day_first_with_a_note(api):
    answer = api.upload(CLEAN.replace("2026-09-13", "03.09.26"))
    assert note(answer, "file_date_order")["params"]["date"] == "2026-09-03"


def test_a_remark_below_the_games_is_passed_over_with_a_note(api):
    assert note(api.upload(CLEAN + "Total\n"), "file_rows_skipped")["params"]["line"] == 4
