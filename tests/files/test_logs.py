"""Clubs' own ways to keep their games."""

import pytest

from support.client import codes

BOTH_SIDES = "1,Ann,Bob,1\n1,Bob,Ann,0\n1,Cem,Dan,0.5\n1,Dan,Cem,0.5\n"


def games(answer):
    return {
        one["name"]: [(row["result"], row["color"]) for row in one["games"]]
        for one in answer["players"]
    }


@pytest.mark.parametrize(
    "content",
    [
        "Player,Opponent,Colour,Result\nAnn,Bob,Black,win\nAnn,Cem,White,draw\n",
        "Player,Opponent,Colour,Result\nAnn,Bob,B,W\nAnn,Cem,W,D\n",
        "Player,Opponent,Colour,Result\nAnn,Bob,B,0-1\nCem,Ann,B,1/2-1/2\n",
        "Spieler;Gegner;Farbe;Ergebnis\nAnn;Bob;s;1\nAnn;Cem;w;0,5\n",
        "Oyuncu;Rakip;Renk;Sonuç\nAnn;Bob;s;siyah\nAnn;Cem;b;berabere\n",
    ],
)
def test_a_log_from_the_players_side_gives_the_colours(api, content):
    assert games(api.upload(content))["Ann"] == [("win", "black"), ("draw", "white")]


def test_ratings_stay_with_their_players_when_black_stands_first(api):
    header = "Player,Rating,Opponent,Opponent rating,Color,Result"
    answer = api.upload(f"{header}\nAnn,1800,Bob,1700,B,1")
    assert {one["name"]: one["rating_before"] for one in answer["players"]} == {
        "Ann": 1800,
        "Bob": 1700,
    }


def test_games_listed_for_both_players_count_once(api):
    answer = api.upload(f"Round,Player,Opponent,Result\n{BOTH_SIDES}1,Eva,bye,1\n")
    assert answer["summary"]["games_played"] == 2
    assert "file_games_from_both_sides" in codes(answer)


@pytest.mark.parametrize(
    "content",
    [
        f"Round,Player 1,Player 2,Result\n{BOTH_SIDES}",
        f",Player,Opponent,Result\n{BOTH_SIDES}2,Ann,Cem,1\n",
        f"Round,Player,Opponent,Result\n{BOTH_SIDES.replace('Ann,0', 'Ann,1')}",
    ],
)
def test_rows_that_may_be_one_game_or_two_are_refused(api, content):
    assert api.upload(content, 422)["errors"][0]["code"] == "contradiction"


@pytest.mark.parametrize(
    "content",
    [
        "White first name,White last name,Black first name,Black last name,Result\n"
        "Ann,Ash,Bob,Ash,1-0\n",
        "Name;Vorname;Name;Vorname;Ergebnis\nAsh;Ann;Ash;Bob;1-0\n",
        "Nr;Vorname;Nachname;1;2\n1;Ann;Ash;x;1\n2;Bob;Ash;0;x\n",
        "Nr;Name;Vorname;1.Rd\n1;Ash;Ann;2w1\n2;Ash;Bob;1s0\n",
    ],
)
def test_a_name_in_two_columns_is_one_name(api, content):
    points = {one["name"]: one["points_played"] for one in api.upload(content)["players"]}
    assert points == {"Ash, Ann": 1, "Ash, Bob": 0}


@pytest.mark.parametrize("heading", ["1. Tur 2026/08/08 tarihinde", "1. Runde 2026-08-08"])
def test_a_rounds_number_is_no_part_of_its_date(api, heading):
    (row,) = api.upload(f"white;black;result\n{heading}\nAnn;Bob;1-0\n")["players"][0]["games"]
    assert (row["round"], row["date"]) == (1, "2026-08-08")


@pytest.mark.parametrize(
    "content",
    [
        "5 February 2024\nAnn - Bob 1-0\nThursday, 15 February 2024:\nAnn - Cem 1-0\n",
        "White;Black;Result\n05.02.2024;;\nAnn;Bob;1-0\n15.02.2024;;\nAnn;Cem;1-0\n1.3.2024\n",
        "2/5/2024\nAnn,Bob,1-0\n2/15/2024\nAnn,Cem,1-0\n",
    ],
)
def test_a_date_between_the_games_heads_those_below_it(api, content):
    rows = api.upload(content)["players"][0]["games"]
    assert [row["date"] for row in rows] == ["2024-02-05", "2024-02-15"]


@pytest.mark.parametrize("between", ["", "-,"])
def test_a_result_in_two_cells_is_read_from_both(api, between):
    rows = [("Ann", "Bob", 1, 0), ("Ann", "Cem", 0.5, 0.5), ("Ann", "Dan", 0, 0)]
    lines = [f"{white},{black},{own},{between}{other}" for white, black, own, other in rows]
    answer = api.upload("\n".join(["White,Black,Result," + "," * bool(between), *lines]))
    assert [result for result, _ in games(answer)["Ann"]] == ["win", "draw", "forfeit_loss"]


def test_ratings_in_brackets_do_not_split_a_player(api):
    answer = api.upload("White,Black,Result\nAnn (1800),Bob,1-0\nCem (1700),Ann (1810),0-1\n")
    ratings = {one["name"]: one["rating_before"] for one in answer["players"]}
    assert ratings == {"Ann": 1800, "Bob": None, "Cem": 1700}


def test_ids_stand_for_names_where_there_are_none(api):
    answer = api.upload("winner,white_id,black_id\nblack,ann,bob\n")
    assert games(answer)["bob"] == [("win", "black")]
