"""What an arbiter or a league's organiser reads in an event's reports."""

import json

import pytest

import chessrate
from chessrate.cli import main
from chessrate.core.words import ENGLISH
from chessrate.formats.reports.prospects import norm_text
from support import api_words, events
from support.client import DATE
from support.reports import csv_rows, html, titled_tables


def player(id, rating, **more):
    return {"id": id, "rating": rating, "k": 20, **more}


def game(white, black, result=None, **more):
    return {"white": white, "black": black, **({"result": result} if result else {}), **more}


MATCH = {
    "system": "fide",
    "date": DATE,
    "players": [
        player("Ada", 2000, team="<Rooks>"),
        player("Bo", 1800, team="<Rooks>"),
        player("Cem", 2000, team="Knights"),
        player("Dov", 1900, team="Knights"),
    ],
    "games": [
        game("Ada", "Cem", "1-0", round=1, board=1),
        game("Dov", "Bo", "1/2-1/2", round=1, board=2),
        game("Bo", "Dov", round=2, board=2),
        game("Cem", "Ada", round=2, board=1),
    ],
}


def test_teams_and_boards_reach_both_reports():
    tables = titled_tables(chessrate.tournament(**MATCH, format="html"))
    # FIDE's table expects 0.36 at a gap of -100, and gives 193 points for 75%.
    assert tables["Teams"] == [
        ["1", "<Rooks>", "2", "1.5", "0.86", "1900", "2143"],
        ["2", "Knights", "2", "0.5", "1.14", "1950", "1707"],
    ]
    assert tables["Ratings"][0][:4] == ["1", "Ada", "<Rooks>", "1"]
    rows = csv_rows(chessrate.tournament(**MATCH, format="csv"))
    assert [(row["team"], row["board"]) for row in rows[1:3]] == [
        ("<Rooks>", "2"),
        ("Knights", "1"),
    ]


def test_the_paired_round_is_listed_board_by_board_and_is_not_rated():
    page = chessrate.tournament(**MATCH, format="html")
    assert titled_tables(page)["At stake in round 2"] == [
        ["1", "Cem (2000, Knights)", "+10", "0", "-10", "Ada (2000, <Rooks>)", "+10", "0", "-10"],
        [
            "2",
            "Bo (1800, <Rooks>)",
            "+12.8",
            "+2.8",
            "-7.2",
            "Dov (1900, Knights)",
            "+7.2",
            "-2.8",
            "-12.8",
        ],
    ]
    assert "Rounds rated: 1." in page
    assert csv_rows(chessrate.tournament(**MATCH, format="csv"))[0]["rounds"] == "1"


def test_a_league_keeps_each_matchs_boards_together():
    players = [player(f"{team}{at}", 1800, team=team) for team in "ABCD" for at in (1, 2)]
    pairs = ("A1", "B1", 1), ("C1", "D1", 1), ("B2", "A2", 2), ("D2", "C2", 2)
    games = [game(white, black, round=1, board=board) for white, black, board in pairs]
    page = chessrate.tournament(**{**MATCH, "players": players, "games": games}, format="html")
    rows = titled_tables(page)["At stake in round 1"]
    assert [row[1][:2] for row in rows] == ["A1", "B2", "C1", "D2"]


def test_each_section_has_its_own_tables_unless_a_game_joins_them(tmp_path, capsys):
    players = [player(f"{name}-{at}", 1800, section=name) for name in ("U10", "U8") for at in "ab"]
    games = [game("U10-a", "U10-b", "1-0", round=1), game("U8-a", "U8-b", "0-1", round=1)]
    event = {**MATCH, "players": players, "games": games}
    tables = titled_tables(chessrate.tournament(**event, format="html"))
    assert list(tables) == ["U8: Ratings", "U8: Results", "U10: Ratings", "U10: Results"]
    assert tables["U10: Results"] == [["1", "U10-a", "2w1"], ["2", "U10-b", "1b0"]]
    assert csv_rows(chessrate.tournament(**event, format="csv"))[3]["section"] == "U8"
    (tmp_path / "event.json").write_text(json.dumps(event))
    assert main(["rate", str(tmp_path / "event.json")]) == 0
    assert "\nU8\n" in capsys.readouterr().out
    games.append(game("U10-a", "U8-b", "1-0", round=2))
    joined = titled_tables(chessrate.tournament(**event, format="html"))
    assert joined["Ratings"][0][:3] == ["1", "U10-a", "U10"]


def test_whoever_falls_under_the_floor_keeps_a_change():
    players = [player("Ada", 1405), player("Bo", 1405)]
    event = {**MATCH, "players": players, "games": [game("Ada", "Bo", "0-1")]}
    ada = csv_rows(chessrate.tournament(**event, format="csv"))[0]
    assert (ada["rating_after"], ada["change"]) == ("", "-10")
    assert "-10" in titled_tables(chessrate.tournament(**event, format="html"))["Ratings"][1]


@pytest.mark.parametrize(
    ("norm", "text"),
    [
        ({"points_needed": 1.5, "games_left": 2}, "Needs a score of 1½ from the last 2 games."),
        ({"points_needed": 0.5, "games_left": 1}, "Needs a score of ½ from the last game."),
        (
            {"points_needed": 0, "games_left": 1},
            "Needs no further point, but must play the last game.",
        ),
        (
            {"points_needed": None, "games_left": 1},
            "Only a forfeit win or a bye by pairing can still bring it.",
        ),
        (
            {
                "points_needed": 10,
                "games_left": 11,
                "assumed_opponent_rating": 2401.4,
                "lacking": [{"code": "titled_opponents", "required": 5, "actual": 3}],
            },
            "Needs a score of 10 from the last 11 games. That is an estimate, for opponents of "
            "2401. Still lacking: Titled opponents: 5, so far 3.",
        ),
    ],
)
def test_an_open_norm_is_announced(norm, text):
    assert norm_text({"title": "IM", "achieved": False, **norm}, ENGLISH) == text


def test_norms_that_need_stronger_opponents_stand_apart():
    event = events.event("fide", 2, 16, 4, unrated=0, unusual=0)
    event["options"] = {"norms": True, "total_rounds": 9}
    for at, one in enumerate(event["players"]):
        one |= {"rating": 2150 + 30 * at, "title": ("GM", "IM", "FM")[at % 3]}
        one["federation"] = ("GER", "TUR", "NED", "AUT")[at % 4]
    norms = [norm for one in chessrate.tournament(**event)["players"] for norm in one["norms"]]
    remote = sum("needs_stronger_opponents" in norm for norm in norms)
    tables = titled_tables(chessrate.tournament(**event, format="html"))
    assert len(tables["Title norms"]) == len(norms) - remote > 0
    assert len(tables[f"Norms that need stronger opponents than so far: {remote}"]) == remote


def test_a_note_stands_once_and_its_code_with_each_player():
    event = {**MATCH, "players": [{"id": one["id"], "rating": 1800} for one in MATCH["players"]]}
    notes, rows = (
        chessrate.tournament(**event)["notes"],
        chessrate.tournament(**event, format="csv"),
    )
    assert notes
    for note in notes:
        assert rows.count(note["message"]) == 1
        marked = [row["id"] for row in csv_rows(rows) if note["code"] in row["notes"].split()]
        assert marked == note.get("players", ["Ada"])


@pytest.mark.parametrize("system", events.SYSTEMS)
@pytest.mark.parametrize("rate", [chessrate.tournament, chessrate.history])
def test_no_report_shows_an_api_word(system, rate):
    event = events.event(system, 3, unrated=0 if system == "chesscom" else 0.2, unusual=0.3)
    for code in "en", "de", "tr":
        page = html(rate(**event, lang=code, format="html"))
        page.strip_tags(["style"])
        notes = (row["note_texts"] for row in csv_rows(rate(**event, lang=code, format="csv")))
        text = " ".join([page.text(separator=" "), *notes])
        assert (api_words.telling(text), "`" in text) == ([], False)
