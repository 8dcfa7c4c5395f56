"""The norms of a whole event, made and still open."""

import random
from collections import Counter
from itertools import combinations
from math import ceil

import pytest

import chessrate
from chessrate.core.tables import rating_difference
from support.client import DATE, by_id, codes

ABROAD = ("FRA", "ESP", "ITA", "POL", "TUR")
RESULTS = {"1": "1-0", "=": "1/2-1/2", "0": "0-1", "+": "+/-", "-": "-/+", "*": "*"}


def event(players, games, **options):
    options = {"norms": True, **options}
    return {"system": "fide", "date": DATE, "players": players, "games": games, "options": options}


def game(white, black, result, number):
    return {"white": str(white), "black": str(black), "result": RESULTS[result], "round": number}


def field(size, federations=ABROAD, **hero):
    """Player 0 of GER, and IMs of 2330: 6 of 9 against them is a norm."""
    return [{"id": "0", "rating": 2300, "federation": "GER", "sex": "m", **hero}] + [
        {
            "id": str(at),
            "rating": 2330,
            "title": "IM",
            "federation": federations[at % len(federations)],
        }
        for at in range(1, size)
    ]


def own_games(results):
    return [game(0, number, result, number) for number, result in enumerate(results, 1)]


def berger(size):
    """The pairs of each round. Player 0 meets player r in round r."""
    odd = size - 1 + size % 2
    for number in range(1, odd + 1):
        pairs = [(0, number)] + [
            ((number - 1 + step) % odd + 1, (number - 1 - step) % odd + 1)
            for step in range(1, (odd + 1) // 2)
        ]
        yield number, [pair for pair in pairs if max(pair) < size]


def round_robin(size, results):
    return [
        game(white, black, "=" if white else results[number - 1], number)
        for number, pairs in berger(size)
        if number <= len(results)
        for white, black in pairs
    ]


def norms(api, body, player="0"):
    return {one["title"]: one for one in by_id(api.send("/tournament", body))[player]["norms"]}


def state(api, body):
    """Of player 0's IM norm: True, the points needed and the games left, or None."""
    one = norms(api, body).get("IM")
    return one and (one["achieved"] or (one["points_needed"], one["games_left"]))


@pytest.mark.parametrize(
    ("results", "total", "expected"),
    [
        ("1", 9, (5, 8)),
        ("111111==", 9, (0, 1)),
        ("111====*", 9, (1, 2)),
        ("0000", 9, (5, 5)),
        ("111======", 9, True),
        ("111======", 11, True),
        ("+111=====", 9, True),
        ("+111=====", 10, (0.5, 1)),
        ("-111====", 9, None),
        ("00000000", 9, None),
        ("111=====", None, None),
    ],
)
def test_chances_from_round_one(api, results, total, expected):
    options = {"total_rounds": total} if total else {}
    players = field(10) + [{"id": f"x{at}", "rating": 2500, "title": "GM"} for at in range(9)]
    assert state(api, event(players, own_games(results), **options)) == expected


def test_what_the_opponents_lack(api):
    players = field(8, ["GER", "FRA"])
    for one in players[3:]:
        one["title"] = "FM" if one["id"] == "3" else "CM"
    norm = norms(api, event(players, own_games("111===="), total_rounds=9))["IM"]
    assert {one["code"]: (one["required"], one["actual"]) for one in norm["lacking"]} == {
        "titled_opponents": (5, 3),
        "opponents_of_the_title": (3, 2),
        "other_federations": (2, 1),
    }
    assert (norm["points_needed"], norm["assumed_opponent_rating"]) == (1, 2330)


@pytest.mark.parametrize(
    ("best", "sent", "needed"),
    [(2333, {}, 2333), (2332, {}, None), (2333, {"assumed_opponent_rating": 2200}, None)],
)
def test_a_norm_is_open_while_the_field_has_opponents_who_are_strong_enough(
    api, best, sent, needed
):
    # The average of 9 reaches 2230 from a sum of 20,066 on; a bye would leave one of 2217.
    players = [{**one, "rating": 2200 if int(one["id"]) < 8 else best} for one in field(12)]
    norm = norms(api, event(players, own_games("1" * 7), total_rounds=9, **sent)).get("IM", {})
    assert norm.get("assumed_opponent_rating") == needed
    assert norm.get("needs_stronger_opponents", False) == bool(needed)


def test_a_norm_that_only_a_forfeit_can_bring(api):
    players = [{**one, "rating": 1900 if one["id"] == "9" else 2230} for one in field(10)]
    assert state(api, event(players, own_games("1111111=*"))) == (None, 1)
    assert state(api, event(players, own_games("1111111=1"))) is None
    assert state(api, event(players, own_games("1111111=+"))) is True


@pytest.mark.parametrize("options", [{"total_rounds": 11}, {"norm_fixed_pairings": True}])
def test_a_round_robin_is_played_to_its_end(api, options):
    # 7.5 of 11 is 68%, or 2463.
    assert state(api, event(field(12), round_robin(12, "111======"), **options)) == (1.5, 2)
    assert state(api, event(field(12), round_robin(12, "1"), **options)) == (6.5, 10)
    assert state(api, event(field(12), round_robin(12, "111======1="), **options)) is True


def test_a_small_field_of_which_nothing_is_said_is_doubted(api):
    answer = api.send("/tournament", event(field(12), round_robin(12, "111======")))
    assert "norm_pairings_assumed" in codes(answer)


@pytest.mark.parametrize(("last", "expected"), [("00", None), ("11", True)])
def test_a_round_robin_stays_one_when_somebody_withdraws(api, last, expected):
    games = round_robin(13, "111======" + last + "==")
    games = [one for one in games if one["round"] < 4 or "12" not in (one["white"], one["black"])]
    assert state(api, event(field(13), games)) is expected


def test_who_leaves_a_round_robin_has_no_norm(api):
    games = round_robin(12, "111======--")
    assert state(api, event(field(12), games)) is None
    assert state(api, event(field(12), [one for one in games if one["result"] != "-/+"])) is None


def test_each_group_of_a_file_is_a_round_robin_of_its_own(api):
    players, games = field(12), round_robin(12, "111======00")
    players += [{**one, "id": f"b{one['id']}"} for one in players]
    games += [{**one, "white": f"b{one['white']}", "black": f"b{one['black']}"} for one in games]
    assert state(api, event(players, games)) is None


@pytest.mark.parametrize(("last", "expected"), [("1-0", None), ("1/2-1/2", True), ("*", (0, 0))])
def test_an_unrated_player_of_a_round_robin_counts_once_they_score(api, last, expected):
    players, games = field(10), round_robin(10, "11111111=")
    players[1]["rating"] = None
    for one in games:
        if "1" in (one["white"], one["black"]) and one["white"] != "0":
            one["white"], one["black"] = max(one["white"], one["black"]), "1"
            one["result"] = last if one["round"] == 9 else "1-0"
    assert state(api, event(players, games)) == expected


def large_swiss(federations=ABROAD[:3], rounds=9, **options):
    """Player 0 makes 6 of 9 against home IMs, beside 20 foreign GMs who draw."""
    players = field(10, ["GER"]) + [
        {"id": str(at), "rating": 2400, "title": "GM", "federation": federations[at % 3]}
        for at in range(10, 30)
    ]
    games = own_games("111======") + [
        game(10 + at, 20 + (at + number) % 10, "=", number)
        for number in range(1, rounds + 1)
        for at in range(10)
    ]
    return event(players, games, host_federation="GER", **options)


@pytest.mark.parametrize(
    ("third", "expected"),
    [("ITA", True), ("ESP", None), ("FID", None), ("GER", None), ("XYZ", None)],
)
def test_an_exempt_swiss_has_20_foreigners_of_3_federations(api, third, expected):
    assert state(api, large_swiss(("FRA", "ESP", third))) is expected


@pytest.mark.parametrize(("forfeited", "expected"), [(1, True), (2, None)])
def test_who_misses_two_rounds_does_not_count_towards_an_exemption(api, forfeited, expected):
    body = large_swiss()
    # Two more foreigners, who play each other. Each of three players misses other rounds.
    body["players"] += [{"id": one, "rating": 2000, "federation": "NED"} for one in "ab"]
    body["games"] += [game("a", "b", "=", number) for number in range(1, 10)]
    for at, player in enumerate(("10", "11", "a")):
        for one in body["games"]:
            if one["white"] == player and 2 * at < one["round"] <= 2 * at + forfeited:
                one["result"] = "-/+"
    assert state(api, body) is expected


def test_an_exemption_is_sure_only_at_the_end(api):
    assert state(api, large_swiss(total_rounds=10)) == (0, 1)


@pytest.mark.parametrize(
    ("federation", "options", "expected"),
    [("GER", {}, True), ("AUT", {}, None), ("AUT", {"norm_home_only": False}, True)],
)
def test_a_national_championship_exempts_its_home_players(api, federation, options, expected):
    players, games = field(10, ["GER"], federation=federation), round_robin(10, "111======")
    assert state(api, event(players, games, norm_exempt=True, **options)) is expected


def test_a_womens_title_counts_beside_the_open_one(api):
    players = field(10, title="FM", womens_title="WIM")
    del players[0]["sex"]
    for one in players[1:]:
        one |= {"title": "FM", "womens_title": "WGM"}
    assert list(norms(api, event(players, own_games("111======")))) == ["WGM"]


def test_a_lists_womens_titles_count():
    players = field(10, sex="f")
    games = "white,black,result,round\n" + "".join(
        f"P{one['white']},P{one['black']},{one['result']},{one['round']}\n"
        for one in own_games("111======")
    )
    members = "Name,Fed,Sex,Tit,WTit,Rating\n" + "".join(
        f"P{one['id']},{one['federation']},F,FM,{'WGM' if at else 'WIM'},2330\n"
        for at, one in enumerate(players)
    )
    files = {"file": games.encode(), "list": members.encode()}
    answer = chessrate.tournament(system="fide", date=DATE, options={"norms": True}, **files)
    assert [norm["title"] for one in answer["players"] for norm in one["norms"]] == ["WGM"]


def test_codes_are_checked_only_for_norms(api):
    body = event(field(10, ["NLD", "SC Nord"]), own_games("111======"))
    [error] = api.send("/tournament", body, 422)["errors"]
    assert (error["pointer"], "NED" in error["message"]) == ("/players/2/federation", True)
    assert api.send("/tournament", {**body, "options": {}})["players"]


def test_lost_first_rounds_cannot_be_cut_off(api):
    answer = api.send("/tournament", event(field(11), own_games("0111======")[1:]))
    assert "norm_round_missing" in codes(answer)
    assert "norms" not in answer["players"][0]


def test_fewer_rounds_than_were_played_are_refused(api):
    answer = api.send("/tournament", event(field(4), own_games("111"), total_rounds=2), 422)
    assert answer["errors"][0]["pointer"] == "/options/total_rounds"


# The rules once more, as plainly as they are written, trying every set of games.
TABLE = {
    "GM": (2600, 2380, 2200, {"GM"}),
    "IM": (2450, 2230, 2050, {"GM", "IM"}),
    "WGM": (2400, 2180, 2000, {"GM", "IM", "WGM"}),
    "WIM": (2250, 2030, 1850, {"GM", "IM", "WGM", "WIM"}),
}
SCORES = {"1-0": (1, 0), "0-1": (0, 1), "1/2-1/2": (0.5, 0.5), "+/-": "+-", "-/+": "-+"}


def has_mix(title, player, met):
    count, titles = len(met), [one.get("title") for one in met]
    federations = Counter(one["federation"] for one in met if one["federation"] != "FID")
    return (
        sum(one not in (None, "CM") for one in titles) >= count / 2
        and sum(one in TABLE[title][3] for one in titles) >= max(3, ceil(count / 3))
        and len(federations.keys() - {player["federation"]}) >= 2
        and federations[player["federation"]] <= count * 3 // 5
        and max(federations.values()) <= count * 2 // 3
    )


def is_norm(title, player, games):
    performance, average, floor, _ = TABLE[title]
    lowest, *others = sorted(one["rating"] for one, _ in games)
    mean = int((max(lowest, floor) + sum(others)) / len(games) + 0.5)
    percent = 100 * sum(score for _, score in games) / len(games)
    return (
        mean >= average
        and percent >= 35
        and mean + rating_difference(int(percent + 0.5)) >= performance
        and has_mix(title, player, [one for one, _ in games])
    )


def makes_norm(title, player, games, is_fixed):
    played = [one for one in games if one[1] not in ("+", "-")]
    if is_fixed and (games[-1][1] == "-" or not has_mix(title, player, [one for one, _ in games])):
        return False
    sets = []
    if len(played) == 8:
        sets += [played] * (len(games) == 9 and any(score == "+" for _, score in games))
        sets += [[*played, (games[-1][0], 0)]] * (games[-1][1] == "+")
    for end in [len(played)] if is_fixed else range(9, len(played) + 1):
        wins = [at for at in range(end) if played[at][1] == 1]
        for size in range(end - 8):
            for gone in combinations(wins, size):
                sets.append([played[at] for at in range(end) if at not in gone])
    return any(is_norm(title, player, one) for one in sets)


def random_event(rng, is_fixed):
    size = rng.choice((10, 12) if is_fixed else (24, 30))
    players = [
        {
            "id": str(at),
            "rating": rng.choice((rng.randint(1800, 2300), *[rng.randint(2250, 2650)] * 3)),
            "federation": rng.choice(("GER", "GER", "GER", "GER", "FID", *ABROAD[:3])),
            "sex": rng.choice("mf"),
            **rng.choice(
                [{}] * 2 + [{"title": one} for one in ("GM", "GM", "IM", "WGM", "FM", "CM")]
            ),
        }
        for at in range(size)
    ]
    rounds = [pairs for _, pairs in berger(size)]
    rounds = rounds if is_fixed else rng.sample(rounds, rng.choice((9, 9, 10, 11)))
    games = [
        game(*pair, rng.choices("1=0+-", (12, 8, 12, 1, 1))[0], number)
        for number, pairs in enumerate(rounds, 1)
        for pair in pairs
    ]
    return players, games, len(rounds)


def listed(players, games, total):
    answer = chessrate.tournament(**event(players, games, total_rounds=total, norm_exempt=False))
    return {(one["id"], norm["title"]): norm for one in answer["players"] for norm in one["norms"]}


def made_by_the_book(players, games, is_fixed, only=None):
    own = {one["id"]: [] for one in players}
    for one in games:
        white, black = SCORES[one["result"]]
        own[one["white"]].append((players[int(one["black"])], white))
        own[one["black"]].append((players[int(one["white"])], black))
    return {
        (player["id"], title)
        for player in only or players
        for title, (*_, peers) in TABLE.items()
        if player.get("title") not in peers
        and (player["sex"] == "f" or player.get("title") == "WGM" or title[0] != "W")
        and makes_norm(title, player, own[player["id"]], is_fixed)
    }


@pytest.mark.parametrize("is_fixed", [False, True])
@pytest.mark.parametrize("seed", range(12))
def test_a_norm_of_the_completed_event_was_open_in_every_round(seed, is_fixed):
    players, games, total = random_event(random.Random(seed), is_fixed)
    made, final = made_by_the_book(players, games, is_fixed), listed(players, games, total)
    assert {key for key, norm in final.items() if norm["achieved"]} == made == set(final)
    for number in range(1, total + 1):
        before = [one for one in games if one["round"] < number]
        paired = [{**one, "result": "*"} for one in games if one["round"] == number]
        for so_far in filter(None, (before, before + paired)):
            earlier = listed(players, so_far, total)
            assert made <= set(earlier)
            assert {key for key, norm in earlier.items() if norm["achieved"]} <= made


@pytest.mark.parametrize("is_fixed", [False, True])
@pytest.mark.parametrize("seed", range(12))
def test_the_points_needed_are_the_least_that_are_sure(seed, is_fixed):
    players, games, total = random_event(random.Random(seed), is_fixed)
    before = [one for one in games if one["round"] < total - 1]
    last = [one for one in games if one["round"] >= total - 1]
    found = listed(players, before + [{**one, "result": "*"} for one in last], total)
    for player in players:
        own = [one for one in last if player["id"] in (one["white"], one["black"])]
        misses = {title: [-0.5] for title in TABLE}
        for scores in [(one, two) for one in (0, 0.5, 1) for two in (0, 0.5, 1)]:
            ended = [
                {
                    **one,
                    "result": RESULTS[
                        "0=1"[int(2 * (score if one["white"] == player["id"] else 1 - score))]
                    ],
                }
                for one, score in zip(own, scores, strict=True)
            ]
            mine = [one for one in before if player["id"] in (one["white"], one["black"])]
            made = made_by_the_book(players, mine + ended, is_fixed, [player])
            for title in TABLE:
                misses[title] += [sum(scores)] * ((player["id"], title) not in made)
        for title, points in misses.items():
            norm = found.get((player["id"], title), {"achieved": False, "points_needed": None})
            needed = 0 if norm["achieved"] else norm["points_needed"]
            assert needed == (None if max(points) == 2 else max(points) + 0.5)


def labelled(games, **labels):
    return [{**one, **labels} for one in games]


@pytest.mark.parametrize("restarts", [True, False])
def test_no_norm_is_made_across_two_events(api, restarts):
    games = own_games("111======")
    later = [{**one, "round": one["round"] - 5 * restarts} for one in games[5:]]
    games = labelled(games[:5], event="Spring Open") + labelled(later, event="Summer Cup")
    assert state(api, event(field(10), games)) is None


def test_each_event_of_a_request_has_its_own_norms(api):
    games = labelled(own_games("111======"), event="Masters")
    body = event(field(10), labelled(own_games("000"), event="Cup") + games)
    answer = api.send("/tournament", body)
    (made,) = by_id(answer)["0"]["norms"]
    assert (made["achieved"], made["performance"], made["discarded_rounds"]) == (True, 2455, [])
    assert "norm_events_apart" in codes(answer)


def test_a_bye_and_a_round_without_a_label_belong_to_the_players_event(api):
    games = own_games("111=====")
    games[:7] = labelled(games[:7], event="Open")
    games += [{"white": "0", "bye": "pairing", "round": 9}, game(1, 2, "=", 9)]
    games[-1]["event"] = "Open"
    assert state(api, event(field(10), games, norm_fixed_pairings=False)) is True


def test_two_events_under_one_name_give_no_norm(api):
    games = [{**one, "round": at % 5 + 1} for at, one in enumerate(own_games("111======"))]
    answer = api.send("/tournament", event(field(10), games))
    assert by_id(answer)["0"]["norms"] == []
    assert "norm_round_twice" in codes(answer)


@pytest.mark.parametrize(
    ("clock", "wanted", "expected"),
    [
        ("5400+30", "any", True),
        (None, "standard", True),
        ("900+10", "any", None),
        ("180+2", "blitz", None),
        (None, "rapid", None),
    ],
)
def test_only_standard_games_make_a_norm(api, clock, wanted, expected):
    games = labelled(own_games("111======"), **{"time_control": clock} if clock else {})
    assert state(api, {**event(field(10), games), "time_control": wanted}) is expected


@pytest.mark.parametrize("last", "=+")
def test_a_blitz_round_neither_counts_nor_excuses(api, last):
    games = own_games("111=====" + last)
    games[-1]["time_control"] = "180+2"
    assert state(api, {**event(field(10), games), "time_control": "any"}) is None


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ({"event": "Open"}, {"event": "Masters"}),
        ({"section": "B"}, {"section": "A"}),
        ({}, {"time_control": "900+10"}),
        ({}, {"rated": False}),
    ],
)
def test_foreigners_who_play_elsewhere_exempt_nobody(api, ours, theirs):
    body = large_swiss()
    body["games"] = labelled(body["games"][:9], **ours) + labelled(body["games"][9:], **theirs)
    assert state(api, body) is None


def test_a_round_robins_free_round_excuses_nothing(api):
    games = [*round_robin(9, "111======"), {"white": "0", "bye": "pairing", "round": 9}]
    assert state(api, event(field(9), games)) is None
    assert state(api, event(field(9), games, norm_fixed_pairings=False)) is True


def test_a_misspelt_label_hides_no_loss(api):
    games = labelled([*own_games("0111======"), game(2, 3, "=", 1)], event="Open")
    games[0]["event"] = "Oepn"
    answer = api.send("/tournament", event(field(11), games))
    assert by_id(answer)["0"]["norms"] == []
    assert "norm_event_split" in codes(answer)


@pytest.mark.parametrize(
    ("clock", "strongest", "date", "is_approved", "is_norm"),
    [
        ("3600", 2330, DATE, False, False),
        ("3540+30", 2330, DATE, False, False),
        ("3600+30", 2399, DATE, False, True),
        ("3600+30", 2400, DATE, False, False),
        ("5400+30", 2400, DATE, False, True),
        ("3600+30", 2330, "2021-11-01", False, False),
        ("2700+30", 2400, DATE, False, False),
        ("2700+30", 2400, DATE, True, True),
        ("2700+30", 2400, "2025-11-01", True, False),
        ("3600", 2400, DATE, True, False),
    ],
)
def test_a_norm_needs_the_time_that_the_ratings_demand(
    api, clock, strongest, date, is_approved, is_norm
):
    players, games = field(10), labelled(own_games("111======"), time_control=clock)
    players[5]["rating"] = strongest
    body = {**event(players, games, norm_clock_approved=is_approved), "date": date}
    assert state(api, body) is (is_norm or None)
    assert ("norm_clock_too_fast" in codes(api.send("/tournament", body))) != is_norm
