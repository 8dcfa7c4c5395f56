import io
import json
import zipfile

import pytest

import chessrate
from support.client import DATE, note

GAMES = 'white,black,result,white_rating,black_rating\n"Heron, Ada","Lynx, Ben",1-0,1700,1600\n'
FIDE_ROW = "{:<15}{:<61}{:<4}{:<4}{:<5}{:<5}{:<15}{:<4}{:<6}{:<4}{:<3}{:<6}{}\n".format
FIDE_TEXT = (
    FIDE_ROW(
        "ID Number",
        "Name",
        "Fed",
        "Sex",
        "Tit",
        "WTit",
        "OTit",
        "FOA",
        "NOV26",
        "Gms",
        "K",
        "B-day",
        "Flag",
    )
    + FIDE_ROW(
        "1001", "Heron, Ada", "GER", "F", "WFM", "WFM", "", "", "2100", "3", "10", "1990", "w"
    )
    + FIDE_ROW("1002", "Lynx, Ben", "TUR", "M", "", "", "", "", "2100", "0", "40", "2012", "")
    + FIDE_ROW("1003", "Otter, Cem", "TUR", "M", "", "", "", "", "", "0", "0", "0000", "")
)
FIDE_XML = (
    "<playerslist>"
    + "".join(
        f"<player><fideid>{id}</fideid><name>{name}</name><country>GER</country><title>WFM</title><rating>2100</rating><k>{k}</k><birthday>{born}</birthday></player>"
        for id, name, k, born in ((1001, "Heron, Ada", 10, 1990), (1002, "Lynx, Ben", 40, 2012))
    )
    + "</playerslist>"
)


def zipped(text):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("list.txt", text)
    return out.getvalue()


def rate(api, listed, system="fide", status=200, content=GAMES, **request):
    listed = listed.encode() if isinstance(listed, str) else listed
    form = {
        "file": (io.BytesIO(content.encode()), "games"),
        "list": (io.BytesIO(listed), "list"),
        "system": system,
        "date": DATE,
        "request": json.dumps(request),
    }
    return api.send("/tournament", form, status, content_type="multipart/form-data")


@pytest.mark.parametrize(
    "listed", [FIDE_TEXT, FIDE_XML, zipped(FIDE_TEXT), zipped(FIDE_XML)], ids=range(4)
)
def test_fides_lists_supply_rating_k_and_identity(api, listed):
    ada, ben = rate(api, listed)["players"]
    assert (ada["rating_after"], ben["rating_after"]) == (2105, 2080)
    assert (ada["fide_id"], ada["title"], ada["federation"]) == ("1001", "WFM", "GER")


def test_players_override_the_list_and_may_be_named_by_fide_id(api):
    answer = rate(api, FIDE_TEXT, players=[{"fide_id": "1001", "k": 20}])
    assert (answer["players"][0]["rating_after"], answer["summary"]["corrected"]) == (
        2110,
        ["Heron, Ada"],
    )


def test_the_german_list_with_a_member_of_two_clubs(api):
    listed = (
        "ZPS,Mgl-Nr,Status,Spielername,Geschlecht,Spielberechtigung,Geburtsjahr,"
        "Letzte-Auswertung,DWZ,Index,FIDE-Elo,FIDE-Titel,FIDE-ID,FIDE-Land\n"
        '"A1","1","A","Heron,Ada","W","D",1990,202601,1711,60,1900,,1001,"GER"\n'
        '"A2","7","P","Heron,Ada","W","D",1990,202601,1711,60,1900,,1001,"GER"\n'
    )
    answer = rate(api, listed, "dwz")
    assert (answer["players"][0]["rating_before"], answer["players"][0]["index_after"]) == (
        1711,
        61,
    )
    assert note(answer, "list_no_match")["players"] == ["Lynx, Ben"]


def test_a_name_that_matches_twice_is_never_guessed(api):
    answer = rate(api, "Name;Rating\nHeron, Ada;1900\nHeron, Ada;2000\nLynx, Ben;1650\n")
    assert [one["rating_before"] for one in answer["players"]] == [1700, 1650]
    assert note(answer, "list_ambiguous")["players"] == ["Heron, Ada"]


@pytest.mark.parametrize("system", ["elo", "fide", "dwz", "uscf", "glicko2"])
@pytest.mark.parametrize("separator", ["comma", "semicolon"])
def test_one_events_report_is_the_next_ones_list(api, system, separator):
    query = {"system": system, "date": DATE}
    report = api.client.post(
        "/tournament", data=GAMES, query_string={**query, "format": "csv", "separator": separator}
    ).data
    records = [one["player_after"] for one in api.upload(GAMES, **query)["players"]]
    game = {"white": "Heron, Ada", "black": "Lynx, Ben", "result": "1-0"}
    by_hand = api.send("/tournament", {**query, "players": records, "games": [game]})
    for one, other in zip(rate(api, report, system)["players"], by_hand["players"], strict=True):
        assert one["player_after"].items() >= other["player_after"].items()


def test_the_library_takes_a_lists_path(tmp_path):
    (tmp_path / "list.zip").write_bytes(zipped(FIDE_TEXT))
    answer = chessrate.tournament(
        file=GAMES.encode(), list=tmp_path / "list.zip", system="fide", date=DATE
    )
    assert answer["players"][0]["k"] == 10


def test_what_is_no_list_is_refused(api):
    assert rate(api, "Dear arbiter", status=422)["errors"][0]["pointer"] == "/list"


@pytest.mark.parametrize(
    ("system", "printed", "plain"),
    [
        ("dwz", "1711-60", {"rating": 1711, "index": 60}),
        ("uscf", "1872P5", {"rating": 1872, "games_played": 5}),
        ("uscf", "1872/5", {"rating": 1872, "games_played": 5}),
        ("fide", "unr.", {}),
    ],
)
def test_ratings_as_federations_print_them(api, system, printed, plain):
    games = [{"opponent_rating": 1800, "result": "win"}]
    assert api.update(system, {"rating": printed}, games) == api.update(system, plain, games)


def test_k_0_means_none(api):
    games = [{"opponent_rating": 1800, "result": "win"}]
    assert api.update("fide", {"rating": 1800, "k": 0}, games) == api.update(
        "fide", {"rating": 1800}, games
    )


@pytest.mark.parametrize(
    ("system", "members"),
    [
        ("elo", "Platz;Name, Vorname;Ranking\n1;Heron, Ada;1900\n"),
        ("elo", "Name;Current rating\nHeron, Ada;1900\n"),
        ("fide", "Name;Elo;Rapid;Blitz\nHeron, Ada;1900;1850;1800\n"),
        ("fide-rapid", "Name;Elo;Rapid;Blitz\nHeron, Ada;1850;1900;1800\n"),
        ("fide-blitz", "Name;Elo;Rapid;Blitz\nHeron, Ada;1800;1850;1900\n"),
    ],
)
def test_a_clubs_sheet_gives_the_rating_of_the_systems_list(system, members):
    files = {"file": GAMES.encode(), "list": members.encode()}
    answer = chessrate.tournament(system=system, date=DATE, **files)
    assert answer["players"][0]["rating_before"] == 1900


def test_the_answer_names_the_columns_that_were_used(api):
    answer = rate(api, "Name;DWZ alt;DWZ neu;Telefon\nHeron, Ada;1500;1900;x\n", "dwz")
    assert note(answer, "list_columns")["params"] == {
        "used": ["Name", "DWZ neu"],
        "unused": ["DWZ alt", "Telefon"],
    }


@pytest.mark.parametrize(
    ("listed", "system", "code"),
    [
        ("Name;Stärke;Geburtsjahr\nHeron, Ada;1900;1990\n", "elo", "required"),
        ("Name;DWZ;DWZ 2026\nHeron, Ada;1900;1950\n", "dwz", "duplicate_column"),
        ("Name;DWZ\nHeron, Ada;1900\n", "fide", "other_list"),
        ('name,rating_after,system\n"Heron, Ada",1900,dwz\n', "fide", "other_list"),
        ("Name;Rating\nHeron, Ada;#REF!\n", "elo", "invalid_rating"),
        (zipped("name,rating\n" + "x" * 3_000_000), "elo", "too_long"),
    ],
    ids=range(6),
)
def test_a_list_that_would_give_wrong_ratings_is_refused(api, listed, system, code):
    fault = rate(api, listed, system, 422)["errors"][0]
    assert (fault["pointer"], fault["code"]) == ("/list", code)


@pytest.mark.parametrize(("system", "status"), [("fide", 200), ("fide-blitz", 422)])
def test_fides_single_list_is_told_by_its_name(api, system, status):
    form = {
        "file": (io.BytesIO(GAMES.encode()), "games"),
        "list": (io.BytesIO(FIDE_TEXT.encode()), "standard_rating_list.txt"),
    }
    query = {"system": system, "date": DATE}
    api.send("/tournament", form, status, content_type="multipart/form-data", query_string=query)


@pytest.mark.parametrize(("heading", "listed"), [("Verein", 3), ("ZPS", 2)])
def test_a_history_lists_a_whole_club_but_not_a_whole_federation(heading, listed):
    members = f"Name;Rating;{heading};Aliases\nAda Ash;1900;1;Heron, Ada\nOtter, Cem;1500;1;\n"
    answer = chessrate.history(
        system="elo", date=DATE, file=GAMES.encode(), list=members.encode(), period="game"
    )
    assert len(answer["players"]) == listed


def test_a_stated_encoding_serves_the_list_too():
    files = {"file": "white,black,result\nDvořák,Bob,1-0", "list": "Name,Rating\nDvořák,1900"}
    packed = {name: text.encode("cp852") for name, text in files.items()}
    answer = chessrate.tournament(system="elo", encoding="cp852", **packed)
    assert answer["players"][0]["rating_before"] == 1900


@pytest.mark.parametrize("key", ["ID", "FIDE ID"])
@pytest.mark.parametrize("route", ["tournament", "history"])
def test_a_list_without_names_is_matched_by_id_and_leaves_the_names(route, key):
    games = f"white,black,result,white {key},black {key}\nAda,Ben,1-0,1001,1002\n"
    listed = f"{key},Rating\n1002,1700\n1001,1700\n"
    answer = getattr(chessrate, route)(system="elo", date=DATE, file=games, list=listed)
    ratings = {one["name"]: one["player_after"]["rating"] for one in answer["players"]}
    assert ratings == {"Ada": 1710, "Ben": 1690}
    assert "list_columns" in [one["code"] for one in answer["notes"]]
