import pytest

from support.client import by_id, codes, note
from support.logs import fault, log, played, send
from support.writers import pgn_game, trf, trf_line

WITH_ROUNDS = "Round,White,Black,Result"
WITH_IDS = "White,White ID,Black,Black ID,Result"


def two_games(one, other):
    return log(f'2026-01-08,"{one}",Lynx,1-0', f'2026-01-15,Otter,"{other}",0-1')


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Müller, Jan", "Jan Mueller"),
        ("Mueller, Jan", "MULLER JAN"),
        ("Sjøholm, Ask", "Sjoholm,Ask"),
        ("Weiß, H.", "weiss h"),
        ("Işık, Çağrı", "ISIK, CAGRI"),
        ("de Jong, Piet", "DeJong, Piet"),
        ("Dvořák, Hans-Peter", "Dvorak, Hans Peter"),
    ],
)
def test_spellings_of_one_name(api, one, other):
    answer = send(api, two_games(one, other))
    assert played(answer) == {one: 2, "Lynx": 1, "Otter": 1}


@pytest.mark.parametrize(
    ("one", "other"),
    [("Bauer, Jan", "Baur, Jan"), ("Novak, Michael", "Novak, Michal"), ("Team 1 2", "Team 2 1")],
)
def test_other_names_stay_apart(api, one, other):
    assert played(send(api, two_games(one, other)))[one] == 1


@pytest.mark.parametrize(
    "rows",
    [("1,Jan Müller,Jan Mueller,1-0",), ("1,Jan Müller,Lynx,1-0", "1,Otter,Jan Mueller,1-0")],
)
def test_who_meet_or_share_a_round_are_two(api, rows):
    assert {"Jan Müller", "Jan Mueller"} <= set(played(send(api, log(*rows, head=WITH_ROUNDS))))


def test_handles_differ_only_by_case(api):
    site = {"Site": "https://lichess.org/a", "Date": "2026.01.08"}
    games = "".join(pgn_game(name, "lynx", "1-0", **site) for name in ("a-b", "A-B", "b-a"))
    assert played(send(api, games)) == {"a-b": 2, "b-a": 1, "lynx": 3}


def test_an_id_that_different_names_share_is_none(api):
    rows = "Heron,new,Lynx,7,1-0", "Otter,new,Wren,8,1-0", "Ada Heron,,B. Lynx,7,1-0"
    assert played(send(api, log(*rows, head=WITH_IDS))) == {
        "Heron": 1, "Otter": 1, "Wren": 1, "Ada Heron": 1, "Lynx": 2
    }  # fmt: skip


def test_namesakes_with_ids_need_one_in_every_game(api):
    rows = "Heron,1,Lynx,7,1-0", "Heron,2,Lynx,7,1-0"
    assert send(api, log(*rows, head=WITH_IDS))["summary"]["players"] == 3
    found = fault(api, log(*rows, "Heron,,Lynx,7,1-0", head=WITH_IDS))
    assert (found["code"], found["line"]) == ("ambiguous_player", 4)


def test_namesakes_of_two_files_are_told_by_their_birth(api):
    def event(first, second, day):
        lines = (
            trf_line(1, "Heron, Jo", 1800, "2 w 1", birth=first),
            trf_line(2, "Heron, Jo", 1800, "1 b 0", birth=second),
        )
        return trf(*lines, start=day, end=day).replace("Test", day)

    answer = send(api, event("1970", "2005", "2026/01/08"), event("2005", "1970", "2026/02/08"))
    assert [(one["wins"], one["losses"]) for one in answer["players"]] == [(1, 1), (1, 1)]


def test_aliases(api):
    games = two_games("Jon Smith", "Smith, Jonathan")
    assert (
        played(send(api, games, aliases={"jon smith": "Smith, Jonathan"}))["Smith, Jonathan"] == 2
    )
    apart = send(api, two_games("Müller", "Mueller"), aliases={"Mueller": "Mueller"})
    assert (played(apart)["Müller"], played(apart)["Mueller"]) == (1, 1)


def test_a_slip_stays_apart_and_is_named(api):
    rows = [f'2026-01-0{day},"Cedar, Bear",Lynx,1-0' for day in (1, 2, 3)]
    games = log(*rows, '2026-01-04,"Cedar, Baer",Lynx,1-0')
    params = note(send(api, games), "likely_slip")["params"]
    assert (params["name"], params["usual"], params["line"]) == ("Cedar, Baer", "Cedar, Bear", 5)
    for usual in "Cedar, Bear", "Cedar, Baer":
        assert "likely_slip" not in codes(send(api, games, aliases={"Cedar, Baer": usual}))


def test_an_id_in_players_is_exact(api):
    players = [{"id": id, "rating": 1500} for id in ("NN", "bye", "heron", "Heron")]
    games = [
        {"white": "NN", "black": "heron", "result": "1-0"},
        {"white": "bye", "black": "Heron", "result": "0-1"},
    ]
    answer = api.send("/tournament", {"system": "elo", "players": players, "games": games})
    assert [one["rating_after"] for one in answer["players"]] == [1510, 1490, 1490, 1510]


def test_nobody_is_never_rated(api):
    games = pgn_game("Heron", "N.N.", "1-0") + pgn_game("Heron", "Lynx", "1-0")
    event = by_id(send(api, games, route="/tournament", system="glicko"))
    assert (event["N.N."]["rating_after"], event["N.N."]["player_after"]["rating"]) == (None, None)
    assert [row.get("reason") for row in event["Heron"]["games"]] == ["anonymous_opponent", None]
    assert played(send(api, games)) == {"Heron": 1, "Lynx": 1}


def test_the_lists_spelling_is_shown(api):
    answer = send(
        api, two_games("Jan Mueller", "Jan Muller"), members='Name,Rating\n"Müller, Jan",1800\n'
    )
    assert (answer["players"][0]["name"], answer["players"][0]["played"]) == ("Müller, Jan", 2)


def test_two_entries_of_the_list_fit_an_unrated_name(api):
    members = "Name,Rating\nHeron,1800\nHeron,1400\n"
    assert fault(api, two_games("Heron", "Wren"), members=members)["code"] == "ambiguous_player"


def test_a_player_is_listed_from_their_first_game(api):
    assert set(played(send(api, two_games("Heron", "Wren"), date="2026-01-10"))) == {
        "Heron",
        "Lynx",
    }


def test_games_may_name_players_by_the_lists_ids(api):
    answer = send(
        api, log("2026-01-08,1,2,1/2-1/2"), members="id,name,rating\n1,Heron,1800\n2,Lynx,1800\n"
    )
    assert [(one["name"], one["rating"]) for one in answer["players"]] == [
        ("Heron", 1800),
        ("Lynx", 1800),
    ]


def test_an_idle_member_beside_a_file(api):
    players = [{"id": id, "rating": 1500} for id in ("Heron", "Lynx", "Otter")]
    games = log("2026-01-08,Heron,Lynx,1-0")
    assert list(by_id(send(api, games, route="/tournament", players=players))) == [
        "Heron",
        "Lynx",
        "Otter",
    ]
    assert fault(api, games, route="/tournament", players=players[1:])["code"] == "unknown_player"


def test_an_empty_board_is_a_bye(api):
    answer = api.upload(log("2026-01-08,Heron,N.N.,1-0", "2026-01-08,Otter,Frei,1-0"))
    assert [(one["id"], one["games"][0]["result"]) for one in answer["players"]] == [
        ("Heron", "bye"), ("Otter", "win"), ("Frei", "loss")
    ]  # fmt: skip


def test_one_name_with_two_ratings_in_one_round(api):
    games = (
        pgn_game("Smith, John", other, "1-0", Round="1", WhiteElo=elo)
        for other, elo in (("A", 2200), ("B", 1500))
    )
    assert fault(api, "".join(games))["code"] == "ambiguous_player"


def test_father_and_son(api):
    files = (
        trf(
            trf_line(1, "Smith, John", 1800, "2 w 1", birth=born), trf_line(2, other, 1800, "1 b 0")
        )
        for born, other in (("1960", "Lynx"), ("2012", "Otter"))
    )
    assert send(api, *files)["summary"]["players"] == 4


def test_aliases_say_who_is_nobody(api):
    games = log("2026-01-08,Heron,Ghost,1-0", "2026-01-09,Heron,Dummy,1-0")
    answer = send(api, games, aliases={"Ghost": "bye", "Dummy": "Dummy"})
    assert played(answer) == {"Heron": 1, "Dummy": 1}


def test_the_rating_beside_a_bye_is_nobodys(api):
    head = "Round,White,White Elo,Black,Black Elo,Result"
    content = log("1,bye,1000,Heron,1800,0-1", "1,Lynx,1700,Otter,1600,1-0", head=head)
    assert by_id(api.upload(content))["Heron"]["rating_before"] == 1800
