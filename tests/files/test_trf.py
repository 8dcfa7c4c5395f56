import pytest

from support.client import by_id, codes, note
from support.writers import trf, trf_line


def pair(white="2 w 1", black="1 b 0", name="Ahorn, Ada", rating="2098", **more):
    return trf_line(1, name, rating, white, **more), trf_line(2, "Birke, Ben", "1900", black)


def rows(answer):
    return [
        (row["result"], row["counted"]) for player in answer["players"] for row in player["games"]
    ]


@pytest.mark.parametrize(
    ("cells", "results", "counted", "played"),
    [
        (("2 w 1", "1 b 0"), ("win", "loss"), True, 1),
        (("2 B =", "1 W ="), ("draw", "draw"), True, 1),
        (("2 w =", "1 b 0"), ("draw", "loss"), True, 1),
        (("2 w 0", "1 b 0"), ("loss", "loss"), True, 1),
        (("2 w w", "1 b l"), ("win", "loss"), False, 1),
        (("2 b D", "1 w D"), ("draw", "draw"), False, 1),
        (("2 - +", "1 - -"), ("forfeit_win", "forfeit_loss"), False, 0),
        (("2 w -", "1 b -"), ("forfeit_loss", "forfeit_loss"), False, 0),
        *(((f"2 w {code}", f"1 b {code}"), ("unfinished",) * 2, False, 0) for code in " Z?"),
        *(
            ((cell, "0000 - U"), ("bye", "bye"), False, 0)
            for cell in ("0000 - =", "0000 - +", "0000 - 1", "0000 -  ", "H", "-", "0000 - F")
        ),
    ],
)
def test_result_codes(api, cells, results, counted, played):
    answer = api.upload(trf(*pair(*cells)))
    assert rows(answer) == [(result, counted) for result in results]
    assert answer["summary"]["games_played"] == played


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        (("3 w 1", "1 b 0"), "no line has that start rank"),
        (("1 w 1", "1 b 0"), "the same player"),
        (("2 w 1", "0000 - U"), "names –"),
        (("2 w 1", "1 b ="), "do not fit"),
        (("2 w 1", "1 b -"), "do not fit"),
        (("2 w +", "1 b +"), "do not fit"),
        (("2 w 1", "1 w 0"), "same colour"),
        (("2 w X", "1 b 0"), "no result code"),
        (("2 w 1 ", "1 b 0"), "column 92"),
    ],
)
def test_contradictions_name_line_and_round(api, cells, words):
    problem = api.upload(trf(*pair(*cells)), 422)
    assert problem["errors"][0]["line"] == 4
    assert problem["detail"].startswith("Line 4: In round 1,")
    assert words in problem["detail"]


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ((*pair(), pair()[1]), "already stands in line 5"),
        (("001 |   1| Ahorn | 2098 | GER |",), "Vega"),
        ((pair()[0].replace("Ada ", "Ada"), pair()[1]), "columns 49 to 52"),
        ((*pair(), trf_line(3, kind="GER")), "no 001 line"),
    ],
)
def test_broken_lines(api, lines, words):
    assert words in api.upload(trf(*lines), 422, system="dwz")["detail"]


@pytest.mark.parametrize(
    ("text", "rating"), [("", None), ("0", None), ("0000", None), ("0951", 951)]
)
def test_ratings(api, text, rating):
    assert api.upload(trf(*pair(rating=text)))["players"][0]["rating_before"] == rating


@pytest.mark.parametrize("name", ["Müller, Jörg", "Ölçer, Şükrü", "Παπαδακη, Ευ"])
@pytest.mark.parametrize("rating", [2098, 951, None])
@pytest.mark.parametrize("by_bytes", [False, True])
def test_names_padded_by_characters_or_bytes(api, name, rating, by_bytes):
    first, second = pair(name=name, rating=rating or "")
    surplus = (len(name.encode()) - len(name)) * by_bytes
    player = api.upload(trf(first.replace(name + " " * surplus, name), second))["players"][0]
    assert (player["name"], player["rating_before"], player["points_played"]) == (name, rating, 1)


@pytest.mark.parametrize(
    ("text", "birth"),
    [
        ("1969.12.06", {"birth_year": 1969, "birth_date": "1969-12-06"}),
        *(
            (text, {"birth_year": 1987})
            for text in ("1987/00/00", "1987", "1987.  .  ", "1987/01/01")
        ),
        *((text, {}) for text in ("0000/00/00", "2090")),
    ],
)
def test_births(api, text, birth):
    after = api.upload(trf(*pair(birth=text)), system="fide")["players"][0]["player_after"]
    assert {name: value for name, value in after.items() if "birth" in name} == birth


@pytest.mark.parametrize(
    ("text", "date"),
    [
        ("2011/07/02", "2011-07-02"), ("2011-11-25", "2011-11-25"), ("2011.03.04", "2011-03-04"),
        ("08/04/2018", "2018-04-08"), ("04/25/2018", "2018-04-25"), ("28. 07. 2005", "2005-07-28"),
        ("10.09.13", "2010-09-13"), ("Oct 13, 2024", "2024-10-13"),
    ],
)  # fmt: skip
def test_date_spellings(api, text, date):
    assert api.upload(trf(*pair(), start=text, end=text), system="dwz")["date"] == date


@pytest.mark.parametrize("text", ["", "2126-02-01", "soon"])
def test_a_missing_or_dummy_date_is_asked_for(api, text):
    content = trf(*pair(), start=text, end=text)
    assert api.upload(content, 422, system="fide")["errors"][0]["code"] == "date_required"
    assert api.upload(content, system="fide", date="2025-01-01")["date"] == "2025-01-01"
    assert "assumed_date" in codes(api.upload(content))


@pytest.mark.parametrize(
    ("line", "date"),
    [
        ("132".ljust(91) + "26/09/02", "2026-09-02"),
        ("132".ljust(92) + "26/09/02", "2026-09-02"),
        ("132".ljust(91) + "26.02.09", None),
    ],
)
def test_round_dates(api, line, date):
    assert api.upload(trf(line, *pair()))["players"][0]["games"][0].get("date") == date


@pytest.mark.parametrize(("end", "is_long"), [("2026/09/30", False), ("2026/10/01", True)])
def test_an_event_of_over_30_days_without_round_dates(api, end, is_long):
    answer = api.upload(trf(*pair(), end=end), system="fide")
    assert (answer["rules"]["standing"] == "estimate") == is_long


def test_national_records(api):
    content = trf(*pair(), trf_line(1, rating="1987", kind="GER"), "FRA    1 broken")
    assert by_id(api.upload(content, system="fide"))["1"]["rating_before"] == 2098
    dwz = by_id(api.upload(content, system="dwz"))
    assert (dwz["1"]["rating_before"], dwz["2"]["rating_before"], dwz["2"]["initial_rating"]) == (
        1987,
        None,
        1900,
    )
    ukd = api.upload(content, system="ukd")
    assert (ukd["players"][0]["rating_before"], "file_ratings_assumed" in codes(ukd)) == (
        2098,
        True,
    )


def test_other_lines_are_never_read_or_echoed(api):
    others = (
        "### note",
        "123456789",
        "DDD SSSS sTTT",
        "DAT    1 someone@example.org",
        "XXR 9",
        "062 9 (9)",
    )
    assert api.upload(trf(*reversed(pair()), *others)) == api.upload(trf(*pair()))


def test_blank_rounds_and_repeated_pairings(api):
    lines = (
        trf_line(1, "A", "1500", "2 w 1", "", "2 b 1"),
        trf_line(2, "B", "1500", "1 b 0", "", "1 w 0"),
    )
    played = api.upload(trf(*lines))["players"][0]["games"]
    assert [(row["round"], row["color"]) for row in played] == [(1, "white"), (3, "black")]


def test_odd_ratings(api):
    low = api.upload(trf(*pair(rating="1399")), system="fide")
    assert low["players"][0]["rating_before"] is None
    assert note(low, "rating_below_floor")["players"] == ["1"]
    fault = api.upload(trf(*pair(rating="9999")), 422, system="fide")["errors"][0]
    assert (fault["line"], fault["code"]) == (4, "out_of_range")


@pytest.mark.parametrize(
    ("code", "kind"), [("U", "pairing"), ("+", "pairing"), ("H", "requested"), ("F", "requested")]
)
def test_the_kind_of_bye_survives(api, code, kind):
    answer = api.upload(trf(*pair(), trf_line(3, "Otter", 1500, f"0000 - {code}")))
    assert answer["players"][2]["games"][0]["bye"] == kind


@pytest.mark.parametrize("record", ["222 900+10", "122 15 min + 10 sec", "122 Schnellschach"])
def test_the_time_control_is_read(api, record):
    fault = api.upload(trf(record, *pair()), 422, system="fide")["errors"][0]
    assert (fault["code"], fault["params"]["systems"]) == ("no_games_in_pool", ["fide-rapid"])


@pytest.mark.parametrize(
    "records",
    [
        [
            f"013 {name:<32}{first:>4} {second:>4}"
            for name, first, second in (("Kings", 3, 1), ("Rooks", 4, 2))
        ],
        [
            f"310 {at:>3} {name:<32}".ljust(73) + f"{first:>4} {second:>4}"
            for at, name, first, second in ((1, "Kings", 3, 1), (2, "Rooks", 4, 2))
        ],
    ],
)
def test_teams_and_boards(api, records):
    more = trf_line(3, "Otter", 1900, "4 b ="), trf_line(4, "Wren", 1900, "3 w =")
    answer = api.upload(trf(*records, *pair(), *more))
    assert [(one["team"], one["games"][0]["board"]) for one in answer["players"]] == [
        ("Kings", 2), ("Rooks", 2), ("Kings", 1), ("Rooks", 1)
    ]  # fmt: skip
    assert [(one["name"], one["score"]) for one in answer["teams"]] == [
        ("Kings", 1.5),
        ("Rooks", 0.5),
    ]


@pytest.mark.parametrize(
    "second", [f"013 {'Rooks':<32}   2    9", f"013 {'Rooks':<32}   2    1", "013 Rooks 2 1"]
)
def test_a_faulty_team_is_refused_by_line(api, second):
    content = trf(f"013 {'Kings':<32}   1", second, *pair())
    assert api.upload(content, 422)["errors"][0]["line"] == 5


def test_a_player_without_games_keeps_the_printed_rating(api):
    answer = api.upload(trf(*pair(), trf_line(3, "Otter", 1650)))
    assert answer["players"][2]["rating_before"] == 1650
