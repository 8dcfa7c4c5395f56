"""What a request may look like, and what it may not."""

import json

import pytest

from support.client import DATE, codes, games, note

GOOD = {"system": "fide", "date": DATE, "player": {"rating": 1800}, "games": games((1900, "win"))}
EVENT = {
    "system": "elo",
    "date": DATE,
    "players": [{"id": 1, "rating": 1500}, {"id": "2", "rating": 1500}],
}


def with_game(**game):
    return {**GOOD, "games": [{"opponent_rating": 1900, "result": "win", **game}]}


def with_player(system="fide", **player):
    return {**GOOD, "system": system, "player": {"rating": 1800, **player}}


def with_pairing(**game):
    return {**EVENT, "games": [{"white": "1", "black": 2, "result": "1-0", **game}]}


@pytest.mark.parametrize(
    "body",
    [
        {**GOOD, "system": " FIDE "},
        *({**GOOD, "date": date} for date in ("2026/11/01", "01.11.2026", "1.11.2026")),
        {**GOOD, "options": [], "explain": None, "start_date": ""},
        {**GOOD, "date": None, "start_date": DATE, "end_date": "2026-11-09"},
        *(with_player(rating=rating) for rating in ("1800", " 1800 ", 1800.0, "1800.0")),
        with_player(k=None, birth_year=""),
        *(with_game(result=result) for result in (" Win", 1, 1.0, "1")),
    ],
)
def test_plain_meanings_get_the_same_answer(api, body):
    assert json.dumps(api.send("/update", body)) == json.dumps(api.send("/update", GOOD))


@pytest.mark.parametrize(
    ("game", "result"),
    [
        *(({"result": text}, "draw") for text in (0.5, "0.5", "½", "1/2", "=", "½-½")),
        ({"result": 0}, "loss"),
        ({"result": "Forfeit Win"}, "forfeit_win"),
        ({"result": "1-0", "color": "white"}, "win"),
        ({"result": "1-0", "color": "Black"}, "loss"),
        ({"result": "-/+", "color": "black"}, "forfeit_win"),
    ],
)
def test_a_players_result(api, game, result):
    assert api.send("/update", with_game(**game))["games"][0]["result"] == result


@pytest.mark.parametrize(
    ("game", "results"),
    [
        *(({"result": text}, ["draw", "draw"]) for text in ("½-½", "0.5-0.5", "1/2 – 1/2")),
        *(({"result": text}, ["win", "loss"]) for text in ("1:0", "1—0", " 1 - 0 ")),
        ({"result": "1/2-0"}, ["draw", "loss"]),
        ({"result": "0-0", "rated": True}, ["loss", "loss"]),
        ({"result": "0-0", "rated": False}, ["forfeit_loss", "forfeit_loss"]),
        ({"result": "BYE", "black": None}, ["bye"]),
    ],
)
def test_an_events_result(api, game, results):
    players = api.send("/tournament", with_pairing(**game))["players"]
    assert [row["result"] for player in players for row in player["games"]] == results


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("kind", [None, "text/plain", "application/x-www-form-urlencoded"])
@pytest.mark.parametrize(("path", "body"), [("/update", GOOD), ("/tournament", with_pairing())])
def test_any_mark_and_content_type(api, encoding, kind, path, body):
    assert api.send(path, json.dumps(body).encode(encoding), content_type=kind) == api.send(
        path, body
    )


@pytest.mark.parametrize(
    ("body", "pointer", "code", "words"),
    [
        ({**GOOD, "sytem": "fide"}, "/sytem", "unknown_field", '"system"'),
        (with_player(raiting=1), "/player/raiting", "unknown_field", '"rating"'),
        (with_player(**{"a/b": None}), "/player/a~1b", "unknown_field", "a/b"),
        ({**GOOD, "system": "fid"}, "/system", "invalid_choice", 'mean "fide"'),
        ({**GOOD, "system": None}, "/system", "required", "dwz"),
        ({**GOOD, "options": {"tau": 0.5}}, "/options/tau", "unknown_option", "fide"),
        (
            {**GOOD, "options": {"variant": "quarter"}, "system": "dwz"},
            "/options/variant",
            "invalid_choice",
            "simplified",
        ),
        ({**GOOD, "explain": "yes"}, "/explain", "invalid_type", "`true` or `false`"),
        ({**GOOD, "explain": 1}, "/explain", "invalid_type", "`true` or `false`"),
        *(
            ({**GOOD, "date": date}, "/date", "invalid_date", "YYYY-MM-DD")
            for date in ("01/02/2026", "20261101", "2026-W44-6", "2026-02-30", "0001-01-01", 2026)
        ),
        ({**GOOD, "start_date": "2026-10-01"}, "/date", "conflict", "start_date"),
        ({**GOOD, "start_date": DATE, "end_date": "2026-10-01"}, "/end_date", "conflict", "before"),
        *(
            (with_player(rating=text), "/player/rating", "ambiguous_number", "1500")
            for text in ("1.500", "1,500")
        ),
        *(
            (with_player(rating=value), "/player/rating", "invalid_type", "number")
            for value in (True, "1_500", "١٥٠٠", "NaN", [1])
        ),
        *(
            (with_player(rating=value), "/player/rating", "out_of_range", "")
            for value in (4001, -1, 1e308, 10**30)
        ),
        (with_player("ukd", rating=999), "/player/rating", "out_of_range", "1000 to 4000"),
        (with_player(rating=1500.7), "/player/rating", "not_whole", "1500.7"),
        (with_player(games_played=1.5), "/player/games_played", "not_whole", "1.5"),
        (with_player(k=20.5), "/player/k", "not_whole", "20.5"),
        (with_player("glicko", rd=0), "/player/rd", "out_of_range", "above 0"),
        (with_player(birth_year=2027), "/player/birth_year", "conflict", "after"),
        (
            with_player(birth_year=2000, birth_date="2001-01-01"),
            "/player/birth_year",
            "conflict",
            "",
        ),
        (with_player(name="x" * 201), "/player/name", "too_long", "200"),
        (
            with_player(earlier_games=games((5000, "win"))),
            "/player/earlier_games/0/opponent_rating",
            "out_of_range",
            "4000",
        ),
        (with_game(result="1-0"), "/games/0/result", "ambiguous_result", "color"),
        (with_game(result=True), "/games/0/result", "invalid_choice", "win"),
        (with_game(result=2), "/games/0/result", "invalid_choice", "win"),
        (with_game(opponent_rating=1900.5), "/games/0/opponent_rating", "not_whole", ""),
        ({**GOOD, "games": {}}, "/games", "invalid_type", "list"),
        ({**GOOD, "games": [None]}, "/games/0", "invalid_type", "object"),
        (None, "", "invalid_type", "object"),
    ],
)
def test_refusals(api, body, pointer, code, words):
    fault = api.fault("/update", body)
    assert (fault["pointer"], fault["code"]) == (pointer, code)
    assert words in fault["message"]


@pytest.mark.parametrize(
    ("body", "pointer", "code"),
    [
        (with_pairing(black=3), "/games/0/black", "unknown_player"),
        (with_pairing(black=1), "/games/0/black", "conflict"),
        (with_pairing(black=None), "/games/0/black", "required"),
        (with_pairing(result="bye"), "/games/0/black", "conflict"),
        (with_pairing(result="0-0"), "/games/0/rated", "required"),
        (with_pairing(result="1-1"), "/games/0/result", "invalid_choice"),
        (
            {**EVENT, "players": [{"id": 1}, {"id": "1"}], "games": []},
            "/players/1/id",
            "duplicate_id",
        ),
        ({**EVENT, "players": [{}], "games": []}, "/players/0/id", "required"),
    ],
)
def test_refusals_in_an_event(api, body, pointer, code):
    fault = api.fault("/tournament", body)
    assert (fault["pointer"], fault["code"]) == (pointer, code)


@pytest.mark.parametrize(
    "body",
    [
        b"", b"{", b'{"a": NaN}', b'{"a": 1e999}', b'{"a": "\\ud800"}', b'{"a": "\xe9"}',
        b"[" * 1000 + b"]" * 1000, b"[" * 5000 + b"]" * 5000, b'{"a": ' + b"9" * 5000 + b"}",
        b'{"date": "", "date": ""}', b'{"a": 1, "a": "\\u003a"}',
    ],
    ids=lambda body: repr(body[:20]),
)  # fmt: skip
@pytest.mark.parametrize("path", ["/update", "/tournament", "/batch"])
def test_unparsable_bodies(api, path, body):
    assert api.fault(path, body, 400)["code"] in ("invalid_json", "duplicate_key")


def test_dates_that_were_not_plain_are_noted(api):
    stamped = api.send("/update", {**GOOD, "date": "2026-11-01T23:30:00-05:00"})
    assert (stamped["date"], "timestamp_as_date" in codes(stamped)) == (DATE, True)
    assert note(api.send("/update", {**GOOD, "date": None}), "assumed_date")["params"] == {
        "date": "2026-12-01"
    }


@pytest.mark.parametrize(("system", "date"), [("fide", "2026-06-01"), ("dwz", "2026-06-09")])
def test_each_system_takes_its_own_end_of_an_event(api, system, date):
    span = {"date": None, "start_date": "2026-06-01", "end_date": "2026-06-09"}
    assert api.send("/update", {**GOOD, **span, "system": system})["date"] == date


@pytest.mark.parametrize(
    ("system", "before"), [("fide", None), ("ukd", None), ("glicko", 0), ("ingo", 0)]
)
def test_zero_is_unrated_where_programs_write_it(api, system, before):
    body = {**with_player(system, rating=0), "games": []}
    answer = api.send("/update", body)
    assert (answer["rating_before"], "zero_rating" in codes(answer)) == (before, before is None)


@pytest.mark.parametrize(("rating", "is_under"), [(1399, True), (1400, False)])
def test_a_rating_under_the_floor_is_none(api, rating, is_under):
    answer = api.send("/update", with_game(opponent_rating=rating))
    assert (answer["games_counted"], "rating_below_floor" in codes(answer)) == (
        not is_under,
        is_under,
    )


def test_a_record_serves_all_systems(api):
    answer = api.send("/update", with_player(rd=50, index=7, period_games=3, name="A"))
    assert answer["ignored_fields"] == ["index", "rd"]
    assert answer["player_after"] == {
        "rating": 1813,
        "rd": 50,
        "index": 7,
        "name": "A",
        "rating_date": DATE,
    }


def test_a_query_is_not_silently_ignored(api):
    assert "body" in api.send("/update", GOOD, 422, query_string={"date": "2020-01-01"})["detail"]
