"""What holds for all three formats."""

import io
import json
import random

import pytest

from support import events, fuzz
from support.client import DATE, Api, by_id, codes
from support.contract import ROOT
from support.writers import WRITERS, as_trf

SAMPLES = ROOT.parent / "shared" / "files"
INDEX = json.loads((SAMPLES / "index.json").read_bytes()) if SAMPLES.is_dir() else []
EVENT = events.event("fide", 3, players=9)
TRF = as_trf(EVENT)
every_format = pytest.mark.parametrize("kind", WRITERS)


@every_format
@pytest.mark.parametrize("seed", range(12))
def test_a_file_gives_what_its_event_gives_as_json(api, kind, seed):
    system = ("elo", "fide", "dwz", "ukd", "uscf", "ecf")[seed % 6]
    event = events.event(system, seed, players=7 + seed, unusual=0.3)
    from_file, from_json = (
        api.upload(WRITERS[kind](event), system=system, date=DATE),
        api.send("/tournament", event),
    )
    from_file["summary"].pop("event", None)
    for player in from_file["players"]:
        for row in player["games"]:
            row.pop("opponent_federation", None), row.pop("bye", None)
        for name in "fide_id", "federation", "sex":
            player.pop(name, None), player["player_after"].pop(name, None)
    assert (by_id(from_file), from_file["summary"]) == (by_id(from_json), from_json["summary"])


@every_format
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(api, kind, encoding, line_end):
    text = WRITERS[kind](EVENT).replace("Player,", "Müller,")
    # Windows ends no line with CR alone, so that makes the guess a Mac's character set.
    line_end = "\r\n" if (line_end, encoding) == ("\r", "cp1252") else line_end
    assert (
        api.upload(text.replace("\n", line_end).encode(encoding))["players"]
        == api.upload(text)["players"]
    )


def test_the_encoding_can_be_named(api):
    content = TRF.replace("Player", "Işıklı").encode("cp1254")
    assert "file_encoding_guessed" in codes(api.upload(content))
    assert api.upload(content, encoding="cp1254")["players"][0]["name"] == "Işıklı, No1"
    assert "byte" in api.upload(content, 400, encoding="utf-8")["detail"]
    for name in "klingon", "punycode", "zip":
        assert api.upload(content, 422, encoding=name)["errors"][0]["pointer"] == "/encoding"


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"PK\x03\x04...", "xlsx"), (b"%PDF-1.7", "PDF"),
        (b"\x93\xff\x89D\x00\x01\x02x", "pairing program"),
        (b"<!DOCTYPE html>", "HTML"), (b"Dear arbiter", "none of"),
        (TRF.replace("\n", ""), "--data-binary"),
    ],
    ids=lambda value: repr(value[:12]),
)  # fmt: skip
def test_other_files_are_refused_by_name(api, content, words):
    problem = api.upload(content, 400)
    assert (problem["code"], words in problem["detail"]) == ("unsupported_file", True)


def test_extras_go_to_the_player_with_that_id(api):
    players = api.upload(
        TRF, request={"players": [{"id": 2, "rating": 2000, "k": 33}]}, system="fide"
    )["players"]
    assert (players[1]["rating_before"], players[1]["k"], players[1]["name"]) == (
        2000,
        33,
        "Player, No2",
    )


@pytest.mark.parametrize(
    ("beside", "pointer"),
    [
        ({"players": [{"id": 99}]}, "/players/0/id"),
        ({"players": [{"id": 1}, {"id": 7, "rating": 9999}]}, "/players/1/rating"),
        ({"rounds": [7, 9]}, "/rounds"),
        ({"rounds": "3-2"}, "/rounds"),
        ({"games": []}, "/games"),
        ({"system": "dwz"}, "/system"),
    ],
)
def test_bad_extras(api, beside, pointer):
    assert api.upload(TRF, 422, beside, system="fide")["errors"][0]["pointer"] == pointer


@pytest.mark.parametrize("rounds", [{"first": 2, "last": 3}, [2, 3], "2-3"])
def test_a_range_of_rounds(api, rounds):
    answer = api.upload(TRF, request={"rounds": rounds})
    assert answer == api.upload(TRF, rounds="2-3")
    assert [row["round"] for row in answer["players"][0]["games"]] == [2, 3]


def test_parameters_are_checked(api):
    assert "?system=fide" in api.upload(TRF, 422, system="")["detail"]
    assert 'mean "date"' in api.upload(TRF, 422, dat=DATE)["detail"]


def test_broken_forms(api):
    kind = "multipart/form-data; boundary=b"
    cut_off = f'--b\r\nContent-Disposition: form-data; name="file"\r\n\r\n{TRF}'.encode()
    assert api.send("/tournament", cut_off, 400, content_type=kind)["code"] == "invalid_multipart"
    form = {"upload": (io.BytesIO(b"x"), "x")}
    assert (
        "named `file`"
        in api.send("/tournament", form, 422, content_type="multipart/form-data")["detail"]
    )


@every_format
@pytest.mark.parametrize(
    "limit", [{"max_players": 8}, {"max_event_games": 29}, {"max_player_games": 5}]
)
def test_limits_hold_for_files(kind, limit):
    assert Api(**limit).upload(WRITERS[kind](EVENT), 422)["code"] == "limit_exceeded"


@pytest.mark.parametrize("kind", ["pgn", "csv"])
def test_a_file_exactly_at_the_game_limit_is_rated(kind):
    at_limit = Api(max_event_games=len(EVENT["games"]))
    answer = at_limit.upload(WRITERS[kind](EVENT) + "\n" * 50)
    assert answer["summary"]["players"] == len(EVENT["players"])


def test_an_endless_csv_row_is_refused_with_its_line(api):
    [fault] = api.upload("white,black,result\na,b,1-0\n" + "a," * 600_000, 422)["errors"]
    assert (fault["code"], fault["line"]) == ("too_long", 3)


def test_mutated_files_give_an_answer_or_a_refusal(api):
    answers = [fuzz.try_file(api, random.Random(seed)) for seed in range(1000)]
    assert 100 < sum("errors" in answer for answer in answers) < 900


@pytest.mark.parametrize("entry", INDEX, ids=lambda entry: entry["file"])
def test_files_from_real_programs(api, entry):
    content = (SAMPLES / entry["file"]).read_bytes()
    answer = api.upload(content, period="event")
    players = {
        one["id" if entry["file"].endswith(".trf") else "name"]: one for one in answer["players"]
    }
    assert (len(answer["players"]), answer["summary"]["games_played"]) == (
        entry["players"],
        entry["games_played"],
    )
    assert answer["summary"]["games_counted"] == entry["games_both_rated"]
    for figure, known in ("points_played", "points"), ("rating_before", "ratings"):
        assert {who: players[who][figure] for who in entry.get(known, {})} == entry.get(known, {})
    if "960" not in entry["file"]:
        # Before the floors rose, since some of these ratings are under today's.
        query = {"date": "2023-09-01", "period": "event", "time_control": "any"}
        for system in "fide", "dwz", "ukd", "uscf":
            answer = api.upload(content, system=system, **query)
            assert answer["summary"]["players"] == entry["players"]


def test_an_empty_file_is_refused_as_such(api):
    assert "file is empty" in api.upload("", 400)["detail"]
