"""What goes beside a file as text: parameters, a form's parts and the command's flags."""

import io
import json
import subprocess

import pytest

from chessrate.application.parameters import parameters_of
from chessrate.application.routes import ROUTES
from chessrate.cli import main
from support.server import COMMAND, environment

# Equal ratings, so the winner gains half of K.
GAMES = "date,white,black,result,white_rating,black_rating\n2026-11-01,Işık,Bob,1-0,1500,1500\n"
RATED = {"query_string": {"system": "elo"}, "data": GAMES}


def form(**parts):
    return {"file": (io.BytesIO(GAMES.encode()), "club.csv"), **parts}


def best(answer):
    return max(one.get("rating_after") or one["rating"] for one in answer["players"])


@pytest.mark.parametrize("route", ["/tournament", "/history"])
@pytest.mark.parametrize("query", ["options.k=30", "options=k=30", 'options={"k":30}'])
def test_an_option_is_a_parameter(api, route, query):
    assert best(api.send(route, GAMES.encode(), query_string=f"system=elo&{query}")) == 1515


def test_a_list_among_the_options_has_commas(api):
    answer = api.upload(GAMES, **{"options.tiebreaks": "aro, tpr"})
    assert answer == api.upload(GAMES, request={"options": {"tiebreaks": ["aro", "tpr"]}})
    assert answer != api.upload(GAMES)


def test_options_join_those_of_the_request_and_may_not_contradict_them(api):
    request = {"options": {"k": 30}}
    assert best(api.upload(GAMES, request=request, **{"options.k": "30"})) == 1515
    assert best(api.upload(GAMES, request=request, **{"options.color_advantage": "0"})) == 1515
    (fault,) = api.upload(GAMES, 422, request=request, **{"options.k": "20"})["errors"]
    assert (fault["pointer"], fault["code"]) == ("/options/k", "conflict")


@pytest.mark.parametrize(
    ("query", "pointer", "words"),
    [
        ({"options.k": "many"}, "/options/k", "must be a number"),
        ({"options.tiebreak": "aro"}, "/options/tiebreak", "tiebreaks"),
        ({"options.k_rules": "32"}, "/options/k_rules", "must be a list"),
        ({"options": "32"}, "/options", "NAME=VALUE"),
        ({"k": "32"}, "", "options.k"),
    ],
)
def test_a_bad_option_is_named(api, query, pointer, words):
    fault = api.upload(GAMES, 422, **query)["errors"][0]
    assert fault["pointer"] == pointer
    assert words in fault["message"]


@pytest.mark.parametrize("route", ["/tournament", "/history"])
def test_the_upload_and_report_routes_answer_as_their_route_does(api, route):
    def sent(path, **parts):
        response = api.client.post(path, data=form(system="elo", **parts))
        assert response.status_code == 200
        return response.mimetype, response.data

    # Generated Kotlin sends the parts that were left out as empty ones.
    assert sent(f"{route}/upload", list="", request="") == sent(route)
    assert sent(f"{route}/upload", format="csv") == sent(route, format="csv")
    assert sent(f"{route}/report", format="csv") == sent(route, format="csv")
    assert sent(f"{route}/report") == sent(route, format="html")


@pytest.mark.parametrize(
    ("accept", "kind"),
    [
        ("text/csv; charset=utf-8", "text/csv"),
        ("text/html;charset=UTF-8;q=0.5, text/csv;header=present;q=0.9", "text/csv"),
        ("application/json; charset=utf-8, text/html;q=0.1", "application/json"),
    ],
)
def test_parameters_in_the_accept_header_do_not_matter(api, accept, kind):
    assert api.client.post("/tournament", headers={"Accept": accept}, **RATED).mimetype == kind


@pytest.mark.parametrize(("parts", "status"), [(2000, 200), (2001, 422)])
def test_the_limit_on_a_forms_parts_is_stated(api, parts, status):
    body = form(system=["elo"] * (parts - 1))
    answer = api.send("/history", body, status, content_type="multipart/form-data")
    if status == 422:
        assert answer["code"] == "limit_exceeded"
        assert "2,000 parts" in answer["detail"]


@pytest.fixture
def club(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "club.csv").write_text(GAMES, encoding="utf-8")
    return tmp_path


def printed(capsys, *arguments):
    assert main([*arguments, "--format", "json"]) == 0, capsys.readouterr().err
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize(("command", "route"), [("rate", "tournament"), ("history", "history")])
def test_every_parameter_is_a_flag(capsys, command, route):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    shown = capsys.readouterr().out.split()
    assert {f"--{name.replace('_', '-')}" for name in parameters_of(ROUTES[route])} <= set(shown)


@pytest.mark.parametrize("command", ["rate", "history"])
@pytest.mark.parametrize("flags", [("--k", "30"), ("--option", "k=30")])
def test_an_option_is_a_flag(club, capsys, command, flags):
    assert best(printed(capsys, command, "club.csv", "--system", "elo", *flags)) == 1515


def test_a_switch_stands_alone_or_with_its_value(club, capsys):
    answer = printed(capsys, "rate", "--explain", "club.csv", "--system", "elo")
    assert answer["players"][0]["steps"]
    answer = printed(capsys, "history", "club.csv", "--system", "elo", "--with-history", "false")
    assert "history" not in answer["players"][0]


def test_the_command_expands_patterns_itself(club, capsys):
    (club / "more.csv").write_text(GAMES.replace("11-01", "11-08"), encoding="utf-8")
    answer = printed(capsys, "history", "*.csv", "--system", "elo")
    assert [player["played"] for player in answer["players"]] == [2, 2]
    assert main(["rate", "*.csv", "--system", "elo"]) == 2
    assert main(["history", "*.trf", "--system", "elo"]) == 2


def test_output_loses_no_letter_whatever_the_systems_encoding(club):
    command = [*COMMAND, "history", "club.csv", "--system", "elo"]
    env = environment() | {"PYTHONIOENCODING": "cp1252"}
    assert "Işık" in subprocess.check_output(command, env=env).decode()


def test_the_output_files_ending_gives_the_format(club, capsys):
    assert main(["history", "club.csv", "--system", "elo", "--output", "list.html"]) == 0
    page = (club / "list.html").read_text(encoding="utf-8")
    assert "<table" in page
    assert "Işık" in page
    assert capsys.readouterr().out == ""
    assert main(["history", "club.csv", "--system", "elo", "--output", "none/list.html"]) == 2


def test_a_key_cannot_steer_the_terminal(club, capsys):
    (club / "event.json").write_text(json.dumps({"system": "elo", "\x1b[2J\x9b\n": 1}))
    assert main(["rate", "event.json"]) == 1
    assert main(["rate", "\x1b[2J"]) == 2
    lines = capsys.readouterr().err.splitlines()
    assert all(line.startswith("chessrate: ") and line.isprintable() for line in lines)


def test_aliases_are_parameters_and_flags(api, club, capsys):
    (club / "club.csv").write_text(text := f"{GAMES}2026-11-08,Işık,Robert,1-0,,\n", "utf-8")
    answers = [
        api.send("/history", text.encode(), query_string={"system": "elo", **query})
        for query in ({"aliases.Bob": "Robert"}, {"aliases": '{"Bob": "Robert"}'})
    ]
    answers.append(printed(capsys, "history", "club.csv", "--system=elo", "--alias", "Bob=Robert"))
    for answer in answers:
        assert [(one["id"], one["played"]) for one in answer["players"]] == [
            ("Işık", 2),
            ("Robert", 2),
        ]


def test_compare_needs_no_system(club, capsys):
    answer = printed(capsys, "history", "club.csv", "--compare", "glicko2, elo")
    assert answer["system"] == "glicko2"
    assert {one["system"] for one in answer["comparison"]} == {"elo", "glicko2"}
