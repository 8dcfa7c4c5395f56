"""Members lists and tables with the headings of Ireland, North America and England."""

import datetime as dt
import io
import itertools
import random

import pytest

import chessrate
from support.client import by_id

GAME = "white,black,result\nAnn Roy,Bob Li,1-0\n"
DAY = "2025-06-08"


def rated(system, listed, games=GAME, **options):
    files = {"file": io.StringIO(games), **({"list": io.StringIO(listed)} if listed else {})}
    return chessrate.tournament(system=system, date=DAY, options=options, **files)["players"]


def refusal(system, listed):
    with pytest.raises(chessrate.InputError) as error:
        rated(system, listed)
    return str(error.value)


@pytest.mark.parametrize(
    ("system", "heading", "ids"),
    [
        ("icu", "ICU#", (1234, 2345)),
        ("cfc", "CFC #", (123456, 134567)),
        ("cfc", "CFC", (123456, 134567)),
        ("uscf", "USCF", (12345678, 13456789)),
        ("icu", "FIDE", (2501234, 2505678)),
    ],
)
def test_ids_are_not_ratings(system, heading, ids):
    listed = f"Name,{heading},Rating\nAnn Roy,{ids[0]},1500\nBob Li,{ids[1]},1800\n"
    table = (
        f"No,Name,{heading},Rating,Rd 1,Rd 2\n"
        f"1,Ann Roy,{ids[0]},1500,W2,D2\n2,Bob Li,{ids[1]},1800,L1,D1\n"
    )
    for players in rated(system, listed), rated(system, None, table):
        assert [one["rating_before"] for one in players] == [1500, 1800]


@pytest.mark.parametrize("heading", ["joined_date", "Joined", "Member since"])
@pytest.mark.parametrize(
    "days", [("2023-03-04", "2001-03-25"), ("04/03/2023", "25/03/2001"), ("2023", "2001")]
)
def test_the_day_of_joining_decides_k(heading, days):
    listed = f"Name,Rating,{heading}\nAnn Roy,1500,{days[0]}\nBob Li,1500,{days[1]}\n"
    assert [one["k"] for one in rated("icu", listed)] == [32, 24]


def test_a_fields_unreadable_cell_is_refused_by_line():
    assert "YYYY-MM-DD" in refusal("icu", "Name,Rating,Joined\nAnn Roy,1500,04/03/2023\n")
    assert "line 2" in refusal("uscf", "Name,Rating,Floor\nAnn Roy,1500,low\n").lower()
    assert "Ann Roy" in refusal("uscf", "Name,Rating,Games\nAnn Roy,1500,about 6\n")


def test_any_field_is_read_under_its_name():
    listed = "Name,Rating,Floor,email\nAnn Roy,1500,,a@b.c\nBob Li,1500,1495,\n"
    assert rated("elo", listed)[1]["rating_after"] == 1495
    listed = "name,mu,sigma\nAnn Roy,30,2\nBob Li,20,3\n"
    assert [one["rating_before"] for one in rated("trueskill", listed)] == [30, 20]


@pytest.mark.parametrize(
    ("system", "pool", "heading", "wanted"),
    [
        ("cfc", "quick", "Quick Rating", 1200),
        ("cfc", "quick", "Active Rtg", 1200),
        ("cfc", "regular", "CFC Quick", 1500),
        ("uscf", "quick", "USCF Quick", 1200),
        ("uscf", "blitz", "Blitz", 1200),
        ("ecf", "rapid", "revised_rapid", 1200),
        ("ecf", "rapid", "FIDE Rapid", 1500),
    ],
)
def test_a_pool_takes_its_own_column(system, pool, heading, wanted):
    listed = f"Name,Rating,{heading}\nAnn Roy,1500,1200\nBob Li,1800,1300\n"
    assert rated(system, listed, pool=pool)[0]["rating_before"] == wanted


@pytest.mark.parametrize(
    ("system", "pool", "headings", "cells", "wanted"),
    [
        ("uscf", "quick", "Regular,Floor,Quick", "1850,1600,1410", {"rating": 1410}),
        ("uscf", "quick", "Reg,Floor,Quick,Floor", "1850,1600,1410,1400", {"floor": 1400}),
        ("uscf", "blitz", "Regular,Blitz Floor,Blitz", "1850,1400,1410", {"floor": 1400}),
        ("uscf", "online_regular", "Regular,Online Regular", "1850,1410", {}),
        ("uscf", "regular", "Rating,Grade,Floor", "1410,7,none", {}),
        ("uscf", "regular", "Rating,Games,Wins,Draws,Losses", "1410,6,3,1,2", {}),
        ("uscf", "regular", "Rating,Peak", "1410,1830 (2019)", {"peak_rating": 1830}),
        ("uscf", "regular", "Rating,Games", "1410,100+", {"games_played": 100}),
        ("ecf", "rapid", "Standardplay,Rapidplay,Junior", "1850,1410,U14", {}),
        ("ecf", "standard", "Rating,Junior", "1410,J", {"junior": True}),
        ("fide-rapid", None, "Standard,K,Rapid,Rapid K", "2410,10,1410,40", {"k": 40}),
        ("fide-rapid", None, "Std,Peak,Games,Rpd", "2390,2410,5,1410", {}),
        ("ukd", None, "UKD,ELO,K", "1410,1850,40", {}),
        ("elo", None, "Club Elo,FIDE", "1410,1850", {}),
        ("elo", None, "Mitglieds-Nr,DWZ", "1001,1410", {}),
        ("elo", None, "FIDE,Elo", "1850,1410", {}),
        ("dwz", None, "DWZ,Jg.", "1410,08", {"birth_year": 2008}),
        ("icu", None, "ICU,Rating,Joined", "4321,1410,Sept 2019", {"joined_date": "2019-09-15"}),
    ],
)
def test_a_list_gives_the_facts_of_the_rating_that_is_read(system, pool, headings, cells, wanted):
    options = {"pool": pool} if pool else {}
    listed = rated(system, f"Name,{headings}\nAnn Roy,{cells}\nBob Li,{cells}\n", **options)
    players = [{"id": name, "rating": 1410, **wanted} for name in ("Ann Roy", "Bob Li")]
    games = [{"white": "Ann Roy", "black": "Bob Li", "result": "1-0"}]
    sent = chessrate.tournament(
        system=system, date=DAY, options=options, players=players, games=games
    )
    for one, other in zip(listed, sent["players"], strict=True):
        assert one["rating_before"] == 1410
        assert one["rating_after"] == other["rating_after"]
        assert one["player_after"].items() >= other["player_after"].items()


@pytest.mark.parametrize(
    ("system", "options", "headings"),
    [("elo", {}, "Ladder,FIDE"), ("cfc", {"pool": "quick"}, "Active,Rating")],
)
def test_no_other_rating_stands_in_beside_an_unknown_one(system, options, headings):
    with pytest.raises(chessrate.InputError, match="Column 2"):
        rated(system, f"Name,{headings}\nAnn Roy,1500,1700\nBob Li,1600,1800\n", **options)


def test_numbers_under_icu_beside_a_rating_may_be_either():
    assert "numbers" in refusal("icu", "Name,ICU,Rating\nAnn Roy,1234,1850\nBob Li,2345,1600\n")


def test_a_report_serves_only_its_own_pool():
    games = io.StringIO(
        "white,black,result,white_rating,black_rating\nAnn Roy,Bob Li,1-0,1500,1500\n"
    )
    report = chessrate.tournament(system="cfc", date=DAY, file=games, format="csv")
    assert rated("cfc", report)[0]["rating_before"] == 1516
    with pytest.raises(chessrate.InputError, match="pool"):
        rated("cfc", report, pool="quick")


def test_fides_standard_rating_is_no_national_one():
    assert "another list" in refusal("cfc", "Name,FIDE Standard\nAnn Roy,1500\nBob Li,1800\n")


def test_an_unknown_heading_beside_fides_is_refused():
    assert "Eire" in refusal("icu", "Name,Eire,FIDE Elo\nAnn Roy,1500,1800\nBob Li,1600,\n")


@pytest.mark.parametrize(("heading", "after"), [("ICU ID", 1100), ("No", None)])
def test_a_member_of_the_icu_is_no_guest(heading, after):
    listed = f"{heading},Name,Rating,FIDE Rating\n1234,Ann Roy,1500,\n2345,Bob Li,,1800\n"
    assert rated("icu", listed)[1]["rating_after"] == after


def test_the_cfcs_list_has_a_provisional_players_games_under_high():
    listed = (
        "CFC#,Last,First,Rating,High,Active Rtg,Active High\n"
        "100001,Roy,Ann,1500,12,1200,4\n100002,Li,Bob,1800,1900,1300,1400\n"
    )
    # (12 x 1500 + 2200) / 13, and (4 x 1200 + 1700) / 5.
    ann = rated("cfc", listed)[0]
    assert (ann["rating_after"], ann["player_after"]["games_played"]) == (1554, 13)
    assert "peak_rating" not in ann["player_after"]
    assert rated("cfc", listed, pool="quick")[0]["rating_after"] == 1300
    printed = "Last,First,Rating\nRoy,Ann,1500/12\nLi,Bob,1800\n"
    assert rated("cfc", printed)[0]["rating_after"] == 1554


def test_the_remedy_for_a_slow_game_in_a_fast_pool_names_the_option():
    with pytest.raises(chessrate.InputError, match="pool=regular"):
        rated("cfc", None, "white,black,result,tc\nAnn Roy,Bob Li,1-0,90+30\n", pool="quick")


@pytest.mark.parametrize("seed", range(12))
def test_an_irish_list_carries_on_through_bonuses(seed):
    rng, names = random.Random(seed), ["Byrne", "Walsh", "Kelly", "Doyle", "Quinn", "Nolan"]
    members = "Name,Rating,K\n" + "".join(f"{one},{rng.randint(900, 1800)},40\n" for one in names)
    events = []
    for month in 3, 6:
        pairs = itertools.combinations(rng.sample(names, 6), 2)
        rows = (
            f"E{month},2025-0{month}-02,{one},{other},{rng.choice(['1-0', '0-1'])}\n"
            for one, other in pairs
        )
        events.append("".join(rows))

    def history(listed, games, **more):
        file = io.StringIO(f"event,date,white,black,result\n{games}")
        return chessrate.history(system="icu", file=file, list=io.StringIO(listed), **more)

    answers = (
        history(members, "".join(events)),
        history(history(members, events[0], format="csv"), events[1]),
    )
    replayed, carried = ({one["id"]: one["rating"] for one in own["players"]} for own in answers)
    assert carried == replayed


@pytest.mark.parametrize("system", ["glicko", "glicko2"])
def test_a_first_event_over_the_end_of_a_month_is_no_idle_time(system):
    days = dt.date(2025, 5, 30), dt.date(2025, 6, 1)
    request = {
        "system": system,
        "players": [{"id": one, "rating": 1500, "rd": 50} for one in "ab"],
        "games": [
            {"white": "a", "black": "b", "result": "1-0", "date": day, "event": "Open"}
            for day in days
        ],
    }
    listed = by_id(chessrate.history(**request, period="event"))["a"]["player_after"]
    assert listed["rating"] == by_id(chessrate.tournament(**request))["a"]["player_after"]["rating"]
