"""Data frames as notebooks have them. Each must give what the same records give as JSON."""

import datetime as dt
import io
import subprocess
import sys

import pytest

import chessrate
from support.client import DATE, note
from support.manual import blocks

pd, pl, pa = (pytest.importorskip(name) for name in ("pandas", "polars", "pyarrow"))

NAN = float("nan")
KINDS = {
    "pandas": pd.DataFrame,
    "nullable": lambda columns: pd.DataFrame(columns).convert_dtypes(),
    "indexed": lambda columns: pd.DataFrame(columns).set_index(next(iter(columns))),
    "polars": lambda columns: pl.DataFrame(columns, strict=False),
    "lazy": lambda columns: pl.LazyFrame(columns, strict=False),
    "arrow": pa.table,
}
DAYS = [dt.datetime.fromisoformat(f"2026-03-0{day}") for day in (5, 6, 7)]
GAMES = {
    "date": [*DAYS, None, None],
    "white": [1.0, 2.0, 3.0, 1.0, 2.0],
    "black": [2.0, 3.0, 1.0, NAN, 3.0],
    "result": [1.0, 0.5, 0.0, 1.0, NAN],
}
PLAYERS = {"id": [1.0, 2.0, 3.0], "rating": [1800.0, 1700.0, NAN]}
AS_JSON = {
    "players": [{"id": "1", "rating": 1800}, {"id": "2", "rating": 1700}, {"id": "3"}],
    "games": [
        {"white": "1", "black": "2", "result": "1-0", "date": "2026-03-05"},
        {"white": "2", "black": "3", "result": "1/2-1/2", "date": "2026-03-06"},
        {"white": "3", "black": "1", "result": "0-1", "date": "2026-03-07"},
    ],
}


@pytest.fixture(params=KINDS)
def frame(request):
    return KINDS[request.param]


def ratings(answer):
    return {one["id"]: one.get("rating_after", one.get("rating")) for one in answer["players"]}


@pytest.mark.parametrize("function", [chessrate.tournament, chessrate.history])
def test_games_and_players(frame, function):
    expected = ratings(function(system="elo", **AS_JSON))
    assert ratings(function(system="elo", games=frame(GAMES), players=frame(PLAYERS))) == expected
    assert (
        ratings(function(system="elo", games=AS_JSON["games"], players=frame(PLAYERS))) == expected
    )
    printed = {
        "WhiteElo": [1800, 1700, None, 1800, 1700],
        "BlackElo": [1700.0, NAN, 1800, NAN, NAN],
    }
    assert ratings(function(system="elo", games=frame(GAMES | printed))) == expected


def test_a_members_list(frame):
    games = frame({"Weiß": ['Heron, "Ann"'], "Schwarz": ["Dvořák"], "Ergebnis": ["1-0"]})
    members = frame({"Name": ["Dvořák", 'Heron, "Ann"', "Cy"], "Elo": [1800, 1800, NAN]})
    answer = chessrate.tournament(system="elo", games=games, list=members)
    assert ratings(answer) == {'Heron, "Ann"': 1810, "Dvořák": 1790}


def test_one_players_games(frame):
    games = frame({"date": DAYS[:2], "Opponent Rating": [1900, NAN], "result": [1.0, 0.5]})
    player = pd.DataFrame({"rating": [1800], "k": [20], "birth_year": [NAN]}).iloc[0]
    answer = chessrate.update(system="fide", date=DATE, player=player, games=games)
    assert (answer["rating_after"], answer["games_counted"]) == (1813, 1)
    assert "timestamp" not in str(answer["notes"])


def test_numpys_scalars():
    row = pd.DataFrame({"rating": [1800], "explain": [True], "day": DAYS[:1]})
    rating, explain, day = (row[name].to_numpy()[0] for name in row)
    player = {"rating": rating}
    answer = chessrate.expected(
        system="elo", player=player, opponent=player, explain=explain, date=day
    )
    assert (answer["date"], answer["expected_score"], "steps" in answer) == (
        "2026-03-05",
        0.5,
        True,
    )


def test_an_error_points_at_the_row(frame):
    games = frame({"white": ["A", "B\nC", "A"], "black": ["B", "A", "B"], "result": [1, 0, 7]})
    with pytest.raises(chessrate.InputError) as raised:
        chessrate.history(system="elo", games=games)
    assert [(one["pointer"], one.get("line")) for one in raised.value.errors] == [
        ("/games/2", None)
    ]


ONE_WIN = {"white": ["Ann"], "black": ["Bo"], "result": [1]}


@pytest.mark.parametrize(
    "keywords",
    [
        {"games": pd.DataFrame(ONE_WIN | {"pgn": ['[White "Cy"]\n[Black "Di"]\n\n1. e4 *']})},
        {"games": pd.DataFrame(ONE_WIN | {"remark": ["a\1b"], "moves": [["e4", "e5"]]})},
        {"games": pd.DataFrame({"x": ["Ann"], "y": ["Bo"], "z": [1]}), "columns": list(ONE_WIN)},
        {"games": pd.DataFrame([["Ann", "Bo", 1]]), "columns": list(ONE_WIN)},
    ],
)
def test_nothing_but_the_games_is_rated(keywords):
    assert ratings(chessrate.history(system="elo", **keywords)) == {"Ann": 1510, "Bo": 1490}


@pytest.mark.parametrize("keyword", ["players", "list"])
def test_an_unnamed_index_of_days_or_names(keyword):
    members = {keyword: pd.DataFrame({"rating": [1800, 1800]}, index=["Ann", "Bo"])}
    answer = chessrate.history(system="elo", games=pd.DataFrame(ONE_WIN, index=DAYS[:1]), **members)
    assert (answer["date"], ratings(answer)) == ("2026-03-05", {"Ann": 1810, "Bo": 1790})


def test_a_frame_without_games_is_not_called_a_file():
    with pytest.raises(chessrate.InputError, match="data frame"):
        chessrate.history(system="elo", games=pd.DataFrame(GAMES).iloc[:0])


def test_a_list_is_carried_on_through_a_frame():
    games, players = pd.DataFrame(AS_JSON["games"]), AS_JSON["players"]
    text = chessrate.history(system="elo", games=games[:2], players=players, format="csv")
    later = chessrate.history(system="elo", games=games[2:], list=pd.read_csv(io.StringIO(text)))
    whole = chessrate.history(system="elo", games=games, players=players)
    assert ratings(later) == ratings(whole)


def test_the_notebook_of_the_manual(capsys):
    (_, script), (_, printed) = blocks("docs/library.md")[2:4]
    exec(script, {})
    assert capsys.readouterr().out == printed


def test_none_of_the_three_is_imported():
    script = (
        "import sys, chessrate; print({'pandas', 'polars', 'pyarrow', 'numpy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"


def test_one_players_games_under_a_tables_headings(frame):
    columns = {"Gegner": ["Bo"], "Rating": [1800], "Opponent Elo": [1900], "Score": [1.0]}
    request = {"system": "fide", "date": DATE, "player": {"rating": 1800, "k": 20}}
    answer = chessrate.update(**request, games=frame(columns))
    assert answer["rating_after"] == 1813
    assert note(answer, "file_columns_ignored")["params"] == {"columns": '"Rating"'}
    del columns["Opponent Elo"]
    with pytest.raises(chessrate.InputError, match="opponent_rating"):
        chessrate.update(**request, games=frame(columns))


@pytest.mark.parametrize("function", [chessrate.tournament, chessrate.history])
@pytest.mark.parametrize("key", ["id", "name"])
@pytest.mark.parametrize(
    "columns",
    [
        {"name": ["Ann", "Bo", "Cy"], "rating": [1800, 1800, 1500]},
        {"Spieler": ["Ann", "Bo", "Cy"], "Elo": [1800, 1800, 1500], "E-Mail": ["a", "b", "c"]},
    ],
)
def test_players_under_any_headings_and_with_one_idle(function, key, columns):
    players = pd.DataFrame({"id": [1.0, 2.0, 3.0], **columns} if key == "id" else columns)
    white, black = (1, 2) if key == "id" else ("Ann", "Bo")
    games = pd.DataFrame({"white": [white], "black": [black], "result": [1.0]})
    answer = function(system="elo", games=games, players=players)
    found = {one["name"]: one.get("rating_after", one.get("rating")) for one in answer["players"]}
    assert (found["Ann"], found["Bo"]) == (1810, 1790)


@pytest.mark.parametrize("kind", KINDS)
def test_midnight_among_other_times_is_a_time(kind):
    times = [dt.datetime.fromisoformat(f"{DATE}T{clock}") for clock in ("10:00", "00:00")]
    frame = KINDS[kind]({"date": times, "white": ["A"] * 2, "black": ["B"] * 2, "result": [1, 0]})
    players = chessrate.history(system="elo", games=frame)["players"]
    # Of a win and a loss between equals, the later weighs more.
    assert {one["id"]: one["rating"] for one in players} == {"A": 1501, "B": 1499}


@pytest.mark.parametrize("keyword", ["players", "list"])
@pytest.mark.parametrize("heading", ["rating", "Elo"])
def test_players_without_names_are_found_by_id(keyword, heading):
    frame = pd.DataFrame({"id": [2, 1], heading: [1700, 1700], "email": ["b@x", "a@x"]})
    games = pd.DataFrame({"white": [1], "black": [2], "result": [1]})
    answer = chessrate.history(system="elo", games=games, **{keyword: frame})
    assert {one["id"]: one["rating"] for one in answer["players"]} == {"1": 1710, "2": 1690}
    assert note(answer, "list_columns")["params"]["unused"] == ["email"]


@pytest.mark.parametrize("kind", KINDS)
def test_one_players_game_without_a_result_is_unfinished(kind):
    games = KINDS[kind]({"opponent_rating": [1800, 1700], "result": [1.0, NAN]})
    answer = chessrate.update(system="elo", player={"rating": 1800}, games=games)
    assert [one["result"] for one in answer["games"]] == ["win", "unfinished"]
    assert answer["rating_after"] == 1810
