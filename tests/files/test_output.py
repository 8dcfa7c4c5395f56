"""The command's --output never costs an input."""

import csv
from pathlib import Path

import pytest

from chessrate.cli import main

HEAD = "date,white,black,result,white_rating,black_rating\n"
RENEW = "history later.csv --system elo --list club.csv --output club.csv"


def run(line):
    return main(line.split())


def contents():
    return {one.name: one.read_bytes() for one in Path().iterdir()}


@pytest.fixture(autouse=True)
def _folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("games.csv").write_text(HEAD + "2026-01-05,Ann,Bo,1-0,1500,1500\n")
    Path("later.csv").write_text(HEAD + "2026-03-05,Cy,Bo,1-0,1490,\n")
    Path("request.json").write_text("{}")
    Path("link.csv").hardlink_to("games.csv")
    assert run("history games.csv --system elo --output club.csv") == 0


@pytest.mark.parametrize(
    "line",
    [
        "rate games.csv --output games.csv",
        "rate games.csv --output link.csv",
        "history later.csv g*.csv --output ./games.csv",
        "rate games.csv --request request.json --output request.json",
        "rate later.csv --list club.csv --output club.csv",
        "history later.csv --list club.csv --output club.csv --format html",
    ],
)
def test_no_input_is_overwritten(line, capsys):
    before = contents()
    assert run(f"{line} --system elo") == 2
    assert "would overwrite" in capsys.readouterr().err
    assert contents() == before


def test_nor_is_the_file_behind_standard_input(monkeypatch):
    with Path("games.csv").open() as file:
        monkeypatch.setattr("sys.stdin", file)
        assert run("rate - --system elo --output games.csv") == 2


def test_a_dash_is_standard_output(capsys):
    assert run("rate games.csv --system elo --output -") == 0
    assert "Ann" in capsys.readouterr().out
    assert not Path("-").exists()


def test_a_list_is_carried_on_in_place():
    names = contents().keys()
    assert run(RENEW) == 0
    rows = csv.DictReader(Path("club.csv").read_text("utf-8-sig").splitlines())
    assert {row["id"]: row["rating"] for row in rows} == {"Ann": "1510", "Bo": "1480", "Cy": "1500"}
    assert contents().keys() == names


@pytest.mark.parametrize("kind", ["own sheet", "added column", "other system"])
def test_a_list_that_would_lose_something_stays(kind, capsys):
    text = Path("club.csv").read_text("utf-8")
    edited = {
        "own sheet": "id,name,rating\nBo,Bo,1490\n",
        "added column": text.replace("\n", ",email\n"),
        "other system": text.replace(",elo,", ",glicko,"),
    }
    Path("club.csv").write_text(edited[kind], "utf-8")
    before = contents()
    # A list of another system is bad content already, wherever the answer goes.
    status, words = (1, "glicko") if kind == "other system" else (2, "would overwrite")
    assert run(RENEW) == status
    assert words in capsys.readouterr().err
    assert contents() == before
