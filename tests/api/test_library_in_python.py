"""What the library adds to the routes: keywords, files, reports and errors."""

import doctest
import inspect
import io
import pickle
import typing
from importlib.resources import files

import pytest

import chessrate
from chessrate.application.routes import ROUTES
from support import signatures
from support.client import DATE

LOG = "white,black,result\nAnn,Dvořák,1-0\n"
LIST = "name,rating\nAnn,1800\nDvořák,1800\n"


@pytest.mark.parametrize(
    ("name", "text"), signatures.sources().items(), ids=["functions", "records"]
)
def test_the_keywords_are_those_of_the_schemas(name, text):
    assert (signatures.FOLDER / name).read_text(encoding="utf-8") == text, "Run make library."


@pytest.mark.parametrize("name", ROUTES)
def test_every_field_is_a_typed_and_explained_keyword(name):
    function = getattr(chessrate, name)
    keywords = inspect.signature(function).parameters
    assert {one.kind for one in keywords.values()} == {inspect.Parameter.KEYWORD_ONLY}
    assert ROUTES[name].schema.fields.keys() <= keywords.keys()
    assert typing.get_type_hints(function).keys() == {*keywords, "return"}
    assert [one for one in keywords if f" {one}: " not in function.__doc__] == []


@pytest.mark.parametrize("name", [*ROUTES, "describe"])
def test_a_docstrings_example_holds(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for sample, target in ("sample.trf", "open.trf"), ("club.csv", "club.csv"):
        (tmp_path / target).write_bytes((files("chessrate") / "web" / sample).read_bytes())
    example = doctest.DocTestParser().get_doctest(getattr(chessrate, name).__doc__, {}, name, "", 0)
    outcome = doctest.DocTestRunner().run(example)
    assert (outcome.failed, outcome.attempted > 1) == (0, True)


def forms_of(text, path):
    path.write_text(text, encoding="utf-8")
    yield from (path, str(path), text, text.encode(), bytearray(text.encode()))
    yield from (io.StringIO(text), io.BytesIO(text.encode()))
    with path.open("rb") as binary, path.open(encoding="utf-8") as decoded:
        yield from (binary, decoded)
        assert not binary.closed


@pytest.mark.parametrize("function", [chessrate.tournament, chessrate.history])
def test_a_file_comes_in_any_form(function, tmp_path):
    forms = zip(forms_of(LOG, tmp_path / "a.csv"), forms_of(LIST, tmp_path / "b.csv"), strict=True)
    for file, members in forms:
        players = function(system="elo", date=DATE, file=file, list=members)["players"]
        ratings = {one["name"]: one.get("rating_after") or one["rating"] for one in players}
        assert ratings == {"Ann": 1810, "Dvořák": 1790}


@pytest.mark.parametrize(
    ("keywords", "words"),
    [
        ({"file": io.BytesIO()}, "seek"),
        ({"file": 3}, "not int"),
        ({"file": LOG, "games": []}, "either"),
        ({"file": LOG, "format": "pdf"}, "csv, html"),
    ],
)
def test_a_wrong_file_is_named(keywords, words):
    with pytest.raises(chessrate.InputError, match=words):
        chessrate.history(system="elo", **keywords)


@pytest.mark.parametrize("route", ["tournament", "history"])
@pytest.mark.parametrize("format", ["csv", "html"])
def test_a_report_is_the_routes(api, route, format):
    query = {
        "system": "elo",
        "date": DATE,
        "format": format,
        "lang": "de",
        "separator": "semicolon",
    }
    served = api.client.post(f"/{route}", data=LOG.encode(), query_string=query)
    assert getattr(chessrate, route)(file=LOG, **query) == served.data.decode("utf-8-sig")


def test_describe_is_the_list_of_systems(api):
    assert chessrate.describe(lang="tr") == api.client.get("/systems?lang=tr").json
    assert chessrate.describe("dwz") == api.client.get("/systems/dwz").json
    with pytest.raises(chessrate.InputError, match="fide"):
        chessrate.describe("fdie")


@pytest.mark.parametrize("lang", ["en", "de", "tr"])
@pytest.mark.parametrize(
    "keywords",
    [
        {"file": "white,black,result\nA,B,1-0\nA,B,{7}\n"},
        {"file": b"%PDF-1.4"},
        {"games": [{"white": "a", "qqq": 1}, {}]},
        {"games": [], "qqq": 1},
    ],
)
def test_an_error_is_pickled_whole_and_names_no_page(lang, keywords):
    with pytest.raises(chessrate.InputError) as raised:
        chessrate.history(system="elo", lang=lang, **keywords)
    error = raised.value
    error.add_note("In the third season.")
    copy = pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(error))))
    assert (type(copy), str(copy), copy.errors) == (type(error), str(error), error.errors)
    assert copy.__notes__ == error.__notes__
    assert "/docs" not in str(error.errors)


def test_a_wrong_keyword_is_a_type_error_and_an_input_error():
    with pytest.raises(TypeError, match='Did you mean "explain"') as raised:
        chessrate.update(system="elo", player={}, games=[], explian=True)
    assert raised.value.errors[0]["pointer"] == "/explian"
    with pytest.raises(chessrate.InputError, match="opponent"):
        chessrate.expected(system="elo", player={})


def test_an_open_file_that_cannot_be_read_gets_advice(tmp_path):
    path = tmp_path / "games.csv"
    path.write_bytes("white,black,result\nMüller,Şahin,1-0\n".encode("cp1254"))

    def refused(file, advice):
        with pytest.raises(chessrate.InputError, match=advice):
            chessrate.history(system="elo", file=file)

    with path.open(encoding="utf-8") as file:
        refused(file, "binary mode")
    with path.open(encoding="cp1254") as file:
        file.read()
        refused(file, r"seek\(0\)")
    refused(file, "closed")


@pytest.mark.parametrize(
    ("function", "keywords", "meant"),
    [
        ("update", {"sistem": "fide", "player": {}, "games": []}, "system"),
        ("update", {"system": "fide", "player": {}, "games": [{"reslt": "win"}]}, "result"),
        ("history", {"sistem": "elo", "file": b"white,black,result\nA,B,1-0\n"}, "system"),
        ("tournament", {"sistem": "elo", "file": b"white,black,result\nA,B,1-0\n"}, "system"),
    ],
)
def test_a_misspelt_name_is_told_before_the_one_it_leaves_missing(function, keywords, meant):
    with pytest.raises(chessrate.InputError, match=f'Did you mean "{meant}"'):
        getattr(chessrate, function)(**keywords)
