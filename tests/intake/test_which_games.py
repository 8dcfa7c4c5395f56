import pytest

from chessrate.core.time_control import read_time_control
from support.client import by_id, codes, note
from support.contract import ROOT
from support.logs import fault, log, played, send
from support.writers import pgn_game, trf, trf_line

WIN, LOSS = "2026-01-08,Heron,Lynx,1-0", "2026-01-08,Heron,Lynx,0-1"
OTHER = "2026-01-15,Otter,Wren,1-0"
RATED = {"WhiteElo": 1800, "BlackElo": 1800, "Date": "2026.09.01", "Round": "1"}
CLUB = ROOT.parent / "shared/tables/club-four-seasons.csv"


@pytest.mark.parametrize(
    ("files", "games"),
    [
        ((log(WIN, WIN),), 2),
        ((log(WIN), log(WIN)), 1),
        ((log(WIN, WIN), log(WIN, WIN, OTHER)), 2),
        ((log(WIN), log(LOSS, WIN)), 2),
        ((log("2026-01-08,Heron,Lynx,*"), log(WIN)), 1),
        ((log(",Heron,Lynx,1-0"), log(",Heron,Lynx,1-0", ",Otter,Wren,1-0")), 2),
        ((log("1,Heron,Lynx,1-0", "1,Heron,Lynx,1-0", head="Round,White,Black,Result"),), 1),
        ((log(WIN), log("2026-01-08,Lynx,Heron,0-1")), 2),
    ],
)
def test_copies(api, files, games):
    assert played(send(api, *files))["Heron"] == games


@pytest.mark.parametrize(
    ("other", "games"),
    [
        ({}, 1),
        ({"moves": "1.e4 {best} e5 2.Nf3 Nc6"}, 1),
        ({"moves": "1. d4 d5"}, 2),
        ({"Event": "Other Open"}, 2),
        ({"Round": "1.2"}, 2),
        ({"FEN": "8/8/8/8/8/8/k7/7K w - - 0 1"}, 2),
    ],
)
def test_what_tells_two_games_apart(api, other, games):
    first = {**RATED, "Round": "1.1"}
    content = pgn_game("A", "B", "1-0", **first) + pgn_game("A", "B", "1-0", **{**first, **other})
    assert api.upload(content)["summary"]["games_played"] == games


def test_an_events_report_beside_its_games(api):
    report = trf(trf_line(1, "Heron", 1800, "2 w 1"), trf_line(2, "Lynx", 1800, "1 b 0"))
    answer = send(api, report, pgn_game("Heron", "Lynx", "1-0", **RATED), system="fide")
    assert (played(answer)["Heron"], answer["players"][0]["rating"]) == (1, 1810)


def test_files_that_differ_only_in_a_result(api):
    found = fault(api, log(WIN), log(OTHER, LOSS))
    assert (found["code"], found["params"]["file"]) == ("contradiction", "file2")


@pytest.mark.skipif(not CLUB.exists(), reason="the shared tables are absent")
def test_a_real_log_has_six_copies(api):
    answer = send(api, CLUB.read_text(encoding="utf-8"))
    assert note(answer, "duplicate_games")["params"]["games"] == 6
    assert answer["summary"]["games_played"] == 1550


@pytest.mark.parametrize(
    ("text", "in_seconds", "minutes"),
    [
        ("5400+30", True, 120),
        ("90+30", True, 120),
        ("120+1", True, 3),
        ("40/6000+30:900+30", True, 145),
        ("W300-B240", True, 5),
        ("3+2", False, 5),
        ("120", False, 120),
        ("G/25;d5", False, 30),
        ("40/120, SD/30", False, 150),
        ("1:30 + 10 from move 1", False, 100),
        ("15 Min. + 10 Sek. pro Zug", False, 25),
        ("90 dk + 30 sn", False, 120),
        ("All moves in 90 minutes, plus 10 seconds per move", False, 100),
    ],
)
def test_the_time_for_60_moves(text, in_seconds, minutes):
    assert read_time_control(text, in_seconds=in_seconds).seconds() == 60 * minutes


def clocks(system, *controls, **more):
    games = [
        {"white": "a", "black": "b", "result": "1-0", "time_control": control}
        for control in controls
    ]
    players = [{"id": id, "rating": 1800} for id in "ab"]
    return {"system": system, "date": "2026-11-01", "players": players, "games": games, **more}


@pytest.mark.parametrize(
    ("system", "more", "counted"),
    [
        ("fide", {}, "5400+30 standard"),
        ("fide-rapid", {}, "1800+5 900+10"),
        ("fide-blitz", {}, "180+2"),
        ("dwz", {}, "5400+30 standard"),
        ("uscf", {}, "5400+30 standard 1800+5"),
        ("uscf", {"options": {"pool": "quick"}}, "1800+5 900+10"),
        ("lichess", {"options": {"perf": "bullet"}}, "60+0"),
        ("elo", {"time_control": "blitz"}, "180+2"),
        ("elo", {}, "5400+30 standard 1800+5 900+10 180+2 60+0"),
        ("fide", {"time_control": "any"}, "5400+30 standard 1800+5 900+10 180+2 60+0"),
    ],
)
def test_a_system_rates_its_own_pool(api, system, more, counted):
    controls = "5400+30", "standard", "1800+5", "900+10", "180+2", "60+0"
    rows = api.send("/tournament", clocks(system, *controls, **more))["players"][0]["games"]
    assert [
        one for one, row in zip(controls, rows, strict=True) if row["counted"]
    ] == counted.split()
    assert {row["reason"] for row in rows if not row["counted"]} <= {"other_time_control"}


@pytest.mark.parametrize(
    ("system", "options", "remedy"),
    [
        ("fide", {}, "fide-blitz"),
        ("uscf", {}, "options.pool=blitz"),
        ("lichess", {"perf": "rapid"}, "options.perf=blitz"),
    ],
)
def test_no_game_is_left(api, system, options, remedy):
    assert remedy in api.fault("/tournament", clocks(system, "300+0", options=options))["message"]


def test_ratings_beside_another_pools_games_are_not_read(api):
    blitz = {**RATED, "WhiteElo": 2100, "TimeControl": "180+2"}
    content = pgn_game("A", "B", "1-0", **blitz) + pgn_game(
        "A", "B", "1-0", **{**RATED, "Round": "2"}
    )
    assert by_id(api.upload(content, system="fide"))["A"]["rating_before"] == 1800


def test_event_keeps_one(api):
    content = pgn_game("A", "B", "1-0", **RATED) + pgn_game("C", "D", "1-0", Event="Cup", **RATED)
    assert list(by_id(api.upload(content, event="cup"))) == ["C", "D"]
    assert api.upload(content, 422, event="Cap")["errors"][0]["params"]["events"] == [
        "Test Open",
        "Cup",
    ]


def test_a_live_round_needs_no_warning(api):
    body = clocks("fide", "standard")
    body["games"] = [
        {"white": "a", "black": "b", "result": "1-0", "round": 1},
        {"white": "b", "black": "a", "round": 2, "board": 3, "id": "g7", "section": "A"},
    ]
    answer = api.send("/tournament", body)
    row = answer["players"][0]["games"][1]
    assert [row[name] for name in ("result", "board", "id", "section")] == [
        "unfinished",
        3,
        "g7",
        "A",
    ]
    assert (answer["summary"]["rounds"], answer["summary"]["open_rounds"]) == ([1], [2])
    assert not [one for one in answer["notes"] if one["level"] == "warning"]


def test_an_event_without_ratings_asks_for_a_list(api):
    assert "nobody_rated" in codes(api.upload(log(WIN), system="fide"))


@pytest.mark.parametrize(
    "mended", ["2026-01-09,Cup,2,Heron,Otter,1-0", "2026-01-15,Cup,2,Otter,Heron,0-1"]
)
def test_a_game_mended_between_two_exports(api, mended):
    head, first = "Date,Event,Round,White,Black,Result", "2026-01-08,Cup,1,Heron,Lynx,1-0"
    old, new = (log(first, row, head=head) for row in ("2026-01-15,Cup,2,Heron,Otter,1-0", mended))
    assert fault(api, old, new)["code"] == "contradiction"
    answer = send(api, log(first, "2026-01-15,Cup,2,Heron,Otter,", head=head), new)
    assert (played(answer)["Heron"], "history_missing_results" in codes(answer)) == (2, False)


def test_two_exports_of_a_site_in_one_file(api):
    game = pgn_game("a", "b", "1-0", UTCDate="2026.01.08", UTCTime="19:00:07", Round="-")
    assert played(send(api, game + game + game.replace("19:00", "19:10")))["a"] == 2
