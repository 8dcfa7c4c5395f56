"""Pairing programs' own files give what their games give as JSON."""

import io
import json

import pytest

import chessrate
from support import events
from support import program_files as files
from support.client import DATE


def ratings(answer):
    return {one["name"]: one.get("rating_after", one.get("rating")) for one in answer["players"]}


def event_for(program, seed=3):
    event = files.fitted(events.event("elo", seed, 7, 5, unrated=0, unusual=0.2), program)
    return {**event, "games": [{**game, "date": DATE} for game in event["games"]]}


@pytest.mark.parametrize("route", ["/tournament", "/history"])
@pytest.mark.parametrize("program", files.PROGRAM_WRITERS)
def test_one_answer_whatever_the_door(api, route, program):
    event = event_for(program)
    members = "name,rating\n" + "".join(f'"{p["name"]}",{p["rating"]}\n' for p in event["players"])
    form = {"file": (io.BytesIO(files.PROGRAM_WRITERS[program](event)), "x"), "system": "elo"}
    form |= {"date": DATE, **({"list": members} if program == "ecf" else {})}
    answer = api.send(route, form, content_type="multipart/form-data")
    assert ratings(answer) == ratings(api.send(route, event))


def two_sections():
    first, second = event_for("dbf"), event_for("dbf", 4)
    for player in second["players"]:
        player["name"] = player["name"].replace("Player", "Junior")
    records = files.us_records(first) + files.us_records(second, "2")
    return (first, second), files.us_parts(records)


@pytest.mark.parametrize("route", ["tournament", "history"])
def test_the_sections_of_a_us_report_are_rated_each_by_itself(route):
    sections, parts = two_sections()
    rate, expected = getattr(chessrate, route), {}
    for section in sections:
        expected |= ratings(rate(**{**section, "system": "uscf"}))
    assert ratings(rate(system="uscf", file=files.zipped(parts))) == expected
    alone = rate(system="uscf", file=files.zipped(parts), event="Club, U2")
    assert ratings(alone) == {name: one for name, one in expected.items() if "Junior" in name}


def test_a_us_report_may_come_as_three_files():
    _, parts = two_sections()
    loose = chessrate.history(system="uscf", file=parts.values())
    assert ratings(loose) == ratings(chessrate.history(system="uscf", file=files.zipped(parts)))
    assert loose["date"] == DATE


def test_a_file_without_a_mark_is_refused_by_its_name(tmp_path):
    (tmp_path / "Open.TUNX").write_bytes(b"\x93\xff\x89\0" * 50)
    with pytest.raises(chessrate.InputError, match="Swiss-Manager's own file"):
        chessrate.tournament(system="fide", file=tmp_path / "Open.TUNX")


@pytest.mark.parametrize(
    "own", [[{"w": "Ann", "b": "Bo"}], {"players": [{"n": "Ann"}], "matches": [{"w": "Ann"}]}]
)
def test_a_clubs_own_json_is_named(api, own):
    assert "a form of its own" in api.upload(json.dumps(own), 400)["detail"]


def test_a_misspelt_request_is_still_a_request(api):
    answer = api.upload(json.dumps({"players": [], "gmaes": [{"white": "a"}]}), 422)
    assert "/gmaes" in [one["pointer"] for one in answer["errors"]]
