"""The habits of real files: the samples in layouts/, and further ones written out here."""

import io
import json
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

from support.client import codes, note

FOLDER = Path(__file__).parent / "layouts"
INDEX = json.loads((FOLDER / "index.json").read_bytes())


@pytest.mark.parametrize("sample", INDEX, ids=lambda one: one.get("list", one["file"]))
def test_every_sample_is_read_right(api, sample):
    form = {
        part: (io.BytesIO((FOLDER / sample[part]).read_bytes()), sample[part])
        for part in ("file", "list")
        if part in sample
    }
    query = {"system": "elo", "period": "event", **dict(parse_qsl(sample.get("query", "")))}
    response = api.client.post("/tournament", data=form, query_string=query)
    assert response.status_code in ((200, 422) if sample.get("may_refuse") else (200,))
    if response.status_code == 200:
        summary, players = response.json["summary"], response.json["players"]
        by_name = {one["name"]: one for one in players}
        assert [summary[key] for key in ("players", "games_played")] == [
            sample[key] for key in ("players", "games_played")
        ]
        for field, key in ("points_played", "points"), ("rating_before", "ratings"):
            for name, value in sample.get(key, {}).items():
                assert by_name[name][field] == value
        for name, fields in sample.get("fields", {}).items():
            assert by_name[name].items() >= fields.items()


def html(table):
    rows = ("".join(f"<td>{cell}" for cell in row.split("|")) for row in table.splitlines())
    return f"<table>{''.join(f'<tr>{row}' for row in rows)}</table>"


TEAM_BOARDS = html(
    "Round 1 on 2026/07/29 at 15:00\n"
    "Bo.|2|North|Rtg|-|9|South|Rtg|1½ : ½\n"
    "1.1|GM|<table><tr><td><div></div><td><a>Ann</a></table>|1800|-|IM|Bob|1700|1 - 0\n"
    "1.2||Cem|1600|-||Dan|0|½ - ½\n"
    "Bo.|3|East|Rtg|-|8|West|Rtg|1 : 1\n"
    "2.1||Eva|1500|-||Fay|1500|+ - -\n"
    "2.2||Gus|1500|-||Hal|1500|- - +"
)
PAPI_DETAILS = "<div><b>{}</b><div><table><tr><td>a<td>1<tr><td>1<td>Some One</table></div></div>"
VEGA_PLAYER = (
    '<span class="sort-num">{}</span><span class="player-name-box2">{}</span>'
    '<span class="title-box"></span><span class="rating">{}</span>'
)
# In each, Ann (1800) beats Bob, and Cem draws with Dan.
HABITS = {
    "chess-results' team boards": TEAM_BOARDS,
    "three columns a round": "Rk;Name;Rtg;1.Rd.;;;Pts\n1;Ann;1800;4;w;1;1\n2;Cem;0;3;b;½;½\n"
    "3;Dan;0;2;w;½;½\n4;Bob;0;1;b;0;0",
    "Vega's text": " ID NAME     Rtg  Fed  Pts |   1\n---------\n  1 Ann     1800  ITA  1.0 | +W2\n"
    "  2 Bob     1700  ITA  0.0 | -B1\n  3 Cem        0  ITA  0.5 | =W4\n"
    "  4 Dan        0  ITA  0.5 | =B3\n",
    "Vega's player cells": html(
        "Player|Pts|1\n"
        + "\n".join(
            f'{VEGA_PLAYER.format(*player)}|{score}|<p>{score}</p><div class="{kind}">{to}</div>'
            for *player, score, kind, to in [
                (101, "Ann", 1800, 1, "cw", 1),
                (3, "Cem (W)", 0, "½", "cw", 4),
                (4, "Dan", 0, "½", "cb", 3),
                (1, "Bob", 900, 0, "cb", 101),
            ]
        )
    ),
    "Papi's details in a name's cell": html(
        "Pl|Nom|Elo|R 1|Pts\n"
        + "\n".join(
            f"{place}|{PAPI_DETAILS.format(name)}|1800 F|{cell}"
            for place, (name, cell) in enumerate(
                [("Ann", "+ 4B|1"), ("Cem", "= 3N|½"), ("Dan", "= 2B|½"), ("Bob", "- 1N|0")], 1
            )
        )
    ),
    "a wall chart of two lines": html(
        "#|Name|Rd 1|Tot\n1|Ann|W 2|\n|1800 12345678|1.0|1.0\n2|Bob|B 1|\n|unr.|0.0|0.0\n"
        "3|Cem|W 4|\n|1500|0.5|0.5\n4|Dan|B 3|\n|1500|0.5|0.5"
    ),
    "an unknown script": "Α/Α;Όνομα;ΕΛΟ;1.Γύρ\n1;Ann;1800;2λ1\n2;Bob;1700;1μ0\n3;Cem;0;4λ½\n"
    "4;Dan;0;3μ½",
    "colours in brackets": "Pos,Name,Grade,Round 1\n1,Ann,1800,1 (w2)\n2,Bob,,0 (b1)\n"
    "3,Cem,,½ (w4)\n4,Dan,,½ (b3)",
    "three points for a win": "No,Name,Rtg,1,Pts\n1,Ann,1800,2w3,3\n2,Bob,,1b0,0\n3,Cem,,4w1,1\n"
    "4,Dan,,3b1,1",
    "a grid under initials": "Player,Elo,AL,BR,CO,DW\nAnn,1800,X,1,,\nBob,,0,X,,\nCem,,,,X,0.5\n"
    "Dan,,,,0.5,X",
    "a league's card": html(
        "Board|Rating|North A|V|South B|Rating\n1 (B)|1800|Ann|1 - 0|Bob|1700\n"
        "2 (W)|1750|Cem|½ - ½|Dan|0000\nTotal|3550||1½ - ½||1700"
    ),
    "SwissSys's pairings": "Bd\t#\tRes\tWhite\t#\tRes\tBlack\n1\t1\t1\tAnn (1800 0.0)\t3\t0\t"
    "Bob (1700 0.0)\n2\t4\t½\tCem (1600 0.0)\t2\t½\tDan (unr. 0.0)\n",
    "a header of two rows": "Round,White,,Black,,Result\n,Name,Elo,Name,Elo,\n"
    "1,Ann,1800,Bob,1700,1-0\n1,Cem,,Dan,,=",
    "pairings in an unknown language": "Πν;Νο;Λευκά;Ελο;Αποτ;Μαύρα;Ελο\n"
    "1;1;Ann;1800;1 - 0;Bob;1700\n"
    "2;2;Cem;0;½ - ½;Dan;0\n3;5;Eva;1500;1;ρεπό;",
    "a header of letters": "a,b,c,d,z\nAnn,1800,Bob,1700,1-0\nCem,0,Dan,0,½-½\n",
    "lines in a page's text": "<h1>Club</h1><p>Ann (1800) – Bob 1-0<br>Cem – Dan ½-½<p>Good night",
    "a column of PGN": 'white,white elo,black,black elo,result,pgn\nAnn,1800,Bob,,1-0,"[Event '
    '""Live""]\n[White ""Ann""]\n\n1. e4 1-0"\nCem,,Dan,,draw,\n',
    "a cross table beside its pairings": "No,Name,Rtg,1.Rd\n1,Ann,1800,2w1\n2,Bob,,1b0\n"
    "3,Cem,,4w½\n4,Dan,,3b½\n\nWhite,Black,Result\nAnn,Bob,1-0\nCem,Dan,½-½",
}


@pytest.mark.parametrize("habit", HABITS)
def test_further_habits(api, habit):
    answer = api.upload(HABITS[habit])
    players = {one["name"]: one for one in answer["players"]}
    points = [players[name]["points_played"] for name in ("Ann", "Bob", "Cem", "Dan")]
    assert (points, answer["summary"]["games_played"]) == ([1, 0, 0.5, 0.5], 2)
    assert players["Ann"]["rating_before"] == 1800


def test_team_boards_give_teams_boards_and_the_day(api):
    answer = api.upload(TEAM_BOARDS)
    cem = next(one for one in answer["players"] if one["name"] == "Cem")
    (row,) = cem["games"]
    assert (cem["team"], row["board"], row["date"], row.get("color")) == (
        "North",
        2,
        "2026-07-29",
        None,
    )


def test_match_scores_are_two_games_each(api):
    answer = api.upload("Round,White,Black,Result\n1,Ann,Bob,2-0\n1,Cem,Dan,1.5-0.5\n")
    assert [one["points_played"] for one in answer["players"]] == [2, 0, 1.5, 0.5]
    assert (answer["summary"]["games_played"], "file_match_scores" in codes(answer)) == (4, True)


@pytest.mark.parametrize(
    ("content", "code", "words"),
    [
        ("White,Black,Result\nAnn,Bob,2-0\nCem,Dan,1-1\n", "invalid_result", "one game or of two"),
        ("Home,Away,Result\nAnn,Bob,3-0\nAnn,Cem,1-0\n", "invalid_result", '"3-0"'),
        ("White,Black,Result,Return\nAnn,Bob,1,0.5\nCem,Dan,0,1\n", "columns_required", "Return"),
        ("White,Black,Result,Note\nAnn,Bob,1-0,\nCem,Dan,,0-1\n", "invalid_line", '"0-1"'),
        ("White,Black,Result\n" + "Ann,Bob,+/-\n" * 4, "contradiction", "only forfeits"),
        ("White,Black,Result\nAnn,Bob,1-0\nCem,1700,0-1\n", "invalid_line", '"1700"'),
        ("Name,1,2,3,Pts\nAnn,x,1,1,7\nBob,0,x,1,9\nCem,0,0,x,4\n", "contradiction", '"Ann"'),
        ("Name,1,2,3\nAnn,*,1,X\nBob,0,*,1\nCem,X,0,*\n", "invalid_result", "An X"),
        (
            "No,Name,1,2,3,4\n1,Ann,x,1,1,0\n2,Bob,0,x,1,1\n3,Cem,0,0,x,½\n",
            "contradiction",
            "4 col",
        ),
        ("White,Black,Result\n,Bob,1-0\n,Cem,0-1\n", "no_players", "two players"),
        ("Date,White,Black,Result\n2026-01,Ann,Bob,1-0\n", "invalid_date", '"2026-01"'),
    ],
)
def test_what_the_audit_refuses(api, content, code, words):
    fault = api.upload(content, 422)["errors"][0]
    assert (fault["code"], words in fault["message"]) == (code, True), fault


def test_history_reads_all_tables_and_an_event_asks(api):
    content = (FOLDER / "season-sheets.xlsx").read_bytes()
    answer = api.send("/history", content, query_string={"system": "glicko"})
    assert sum(one["played"] for one in answer["players"]) == 8
    fault = api.upload(content, 422)["errors"][0]
    assert fault["params"]["tables"] == [
        {"value": "1", "name": "2025"},
        {"value": "2", "name": "2026"},
    ]


@pytest.mark.parametrize(
    ("cell", "day"),
    [
        ("Thu, 3rd Sept 2026 7:30 pm", "2026-09-03"),
        ("3 de septiembre de 2026", "2026-09-03"),
        ("3 EYLÜL 2026", "2026-09-03"),
        ("3 ARALIK 2026", "2026-12-03"),
        ("3 września 2026", "2026-09-03"),
        ("3 сентября 2026", "2026-09-03"),
        ("3-Sep-26", "2026-09-03"),
        ("1788436800", "2026-09-03"),
    ],
)
def test_dates_as_people_write_them(api, cell, day):
    assert api.upload(f"Date;White;Black;Result\n{cell};Ann;Bob;1-0")["date"] == day


def test_a_log_in_order_shows_whether_the_day_comes_first(api):
    days = "1/9/2026", "2/3/2026", "2/10/2026"
    answer = api.upload("Date,White,Black,Result\n" + "".join(f"{d},Ann,Bob,1-0\n" for d in days))
    assert note(answer, "file_date_order")["params"]["date"] == "2026-01-09"


@pytest.mark.parametrize(
    "content",
    [
        "Time control: 3 min + 2 sec\nWhite,Black,Result\nAnn,Bob,1-0",
        "White,Black,Result,Time control\nAnn,Bob,1-0,3+2",
    ],
)
def test_a_time_control_is_read_from_a_column_or_from_above(api, content):
    fault = api.upload(content, 422, system="fide", date="2026-11-01")["errors"][0]
    assert "fide-blitz" in fault["message"]


@pytest.mark.parametrize("quote", ["", '"'])
def test_a_long_list_is_read_like_a_short_one(api, quote):
    rows = [f"{at // 50 + 1},P{at % 100}a,{quote}P{at % 77}b{quote},1-0" for at in range(3000)]
    rows[2500:2500] = ["", "Round,White,Black,Result", "A remark", "51,P0a,bye,1", "51,P1a,P2a,½"]
    content = "Round,White,Black,Result\n" + "\n".join(rows)
    answer = api.upload(content)
    assert (answer["summary"]["players"], answer["summary"]["games_played"]) == (177, 3001)
    assert api.upload(content.replace("½", "½?"), 422)["errors"][0]["line"] == 2506


def test_a_games_id_is_returned(api):
    (row,) = api.upload("ID,White,Black,Result\ng7,Ann,Bob,1-0")["players"][0]["games"]
    assert row["id"] == "g7"
