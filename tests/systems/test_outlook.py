import random
from itertools import product
from math import prod

import pytest

import chessrate
from support import events
from support.client import DATE, by_id, codes, games
from support.writers import trf, trf_line

POINTS = {"win": 1, "draw": 0.5, "loss": 0}


def unplayed(game):
    return {name: value for name, value in game.items() if name != "result"}


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("system", events.SYSTEMS)
def test_scores_are_those_of_all_outcomes(api, system, seed):
    rng = random.Random(f"{system}{seed}")
    sent = [
        events.game(system, rng.randint(1400, 2400), rng.choice(list(POINTS))) for _ in range(7)
    ]
    if seed == 1:
        sent[4]["opponent_rating"] = None
    if seed == 2 and "opponent_rd" in sent[5]:
        sent[5]["opponent_rd"] *= 2
    body = {**events.envelope(system), "player": events.record(system, None if seed == 3 else 1800)}
    answer = api.send(
        "/outlook", {**body, "games": sent[:3], "remaining": [unplayed(game) for game in sent[3:]]}
    )
    sign, found, chances = -1 if system == "ingo" else 1, {}, {}
    for results in product(POINTS, repeat=4):
        ended = [{**game, "result": result} for game, result in zip(sent[3:], results, strict=True)]
        points = sum(map(POINTS.get, results))
        found.setdefault(points, []).append(
            chessrate.update(**body, games=[*sent[:3], *ended])["rating_after"]
        )
        if answer["target_probability"] is not None:
            chances[points] = chances.get(points, 0) + prod(
                row["odds"][result]
                for row, result in zip(answer["remaining"], results, strict=True)
            )
    for row in answer["scores"]:
        ratings = sorted(
            found.pop(row["points"]), key=lambda rating: -1e9 if rating is None else sign * rating
        )
        assert (row["rating_after"], row["rating_after_best"]) == pytest.approx(
            (ratings[0], ratings[-1]), abs=1e-3
        )
        assert row["probability"] == pytest.approx(chances.get(row["points"]), abs=1e-6)
    assert not found


def outlook(api, system, player, played, remaining, status=200, **more):
    coming = [one if isinstance(one, dict) else {"opponent_rating": one} for one in remaining]
    return api.send(
        "/outlook",
        {
            "system": system,
            "date": DATE,
            "player": player,
            "games": played,
            "remaining": coming,
            **more,
        },
        status,
    )


@pytest.mark.parametrize(
    ("target", "needed"),
    [(None, 1.5), ({"rating": 2010}, 2), ({"performance": 2200}, 2.5), ({"rating": 2031}, None)],
)
def test_points_needed_among_equals(api, target, needed):
    answer = outlook(api, "fide", {"rating": 2000, "k": 20}, [], [2000] * 3, target=target)
    assert (answer["points_needed"], "target_out_of_reach" in codes(answer)) == (
        needed,
        needed is None,
    )


def test_a_newcomer_needs_half_a_point_for_a_first_rating(api):
    assert (
        outlook(api, "fide", {}, games(*[(1700, "loss")] * 3), [1700] * 2)["points_needed"] == 0.5
    )


def test_stakes_take_the_played_games_into_account(api):
    junior = {"rating": 1300, "index": 12, "birth_year": 2012}
    alone, later = (
        outlook(api, "dwz", junior, played, [1400])["remaining"][0]["stakes"]["win"]
        for played in ([], games((1200, "loss"), (1250, "loss")))
    )
    assert (round(alone, 2), round(later, 2)) == (35.29, 17.87)


def test_limits_on_the_remaining_games(api):
    assert len(outlook(api, "dwz", {"rating": 1800}, [], range(1500, 1800, 10))["scores"]) == 61
    for system, count in ("fide", 31), ("trueskill", 9):
        assert (
            outlook(api, system, {"rating": 1800}, [], [1800] * count, 422)["errors"][0]["code"]
            == "too_many"
        )


@pytest.mark.parametrize("gap", [0, 150, 700, -1200])
@pytest.mark.parametrize("system", events.SYSTEMS)
def test_odds_have_the_expected_score_as_their_mean(api, system, gap):
    answer = api.send(
        "/expected",
        {
            **events.envelope(system),
            "player": events.record(system, 2300 + gap),
            "opponent": events.record(system, 2300),
        },
    )
    odds = answer["odds"]
    assert min(odds.values()) >= 0
    assert (sum(odds.values()), odds["win"] + odds["draw"] / 2) == pytest.approx(
        (1, answer["expected_score"])
    )


def test_the_share_of_draws_can_be_set(api):
    assert api.expected("elo", 1500, 1500, draw_rate=0.4)["odds"] == {
        "win": 0.3,
        "draw": 0.4,
        "loss": 0.3,
    }


def norm_games(results, rating=2330):
    return [
        {
            "opponent_rating": rating,
            "result": result,
            "opponent_title": "IM",
            "opponent_federation": f"AA{at}",
        }
        for at, result in enumerate(results)
    ]


SIX_OF_NINE = norm_games(["win"] * 3 + ["draw"] * 6)


def norm(api, played, **options):
    return api.send(
        "/performance",
        {
            "system": "fide",
            "date": DATE,
            "player": {"federation": "GER"},
            "games": played,
            "options": {"norm": "IM", **options},
        },
    )


def test_a_win_may_be_discarded(api):
    # Two more wins against 1400 pull the average under 2230. Without one, the other is raised
    # to 2050: 7 of 10 against 2302 is 2302 + 149.
    answer = norm(api, [*norm_games(["win"] * 2, 1400), *SIX_OF_NINE])
    assert (answer["norm_achieved"], answer["performance"]) == (True, 2451)
    assert [row.get("reason") for row in answer["games"]] == ["discarded"] + [None] * 10


@pytest.mark.parametrize("is_fixed", [False, True])
def test_later_rounds_may_be_discarded_unless_the_pairings_were_fixed(api, is_fixed):
    assert (
        norm(api, [*SIX_OF_NINE, *norm_games(["loss"])], norm_fixed_pairings=is_fixed)[
            "norm_achieved"
        ]
        != is_fixed
    )


def test_a_win_may_be_discarded_for_the_mix_of_federations(api):
    played = norm_games(["win"] * 5 + ["draw"] * 6, 2400)
    for game in played[:3] + played[7:]:
        game["opponent_federation"] = "GER"
    assert norm(api, played, norm_fixed_pairings=True)["games_counted"] == 10


def test_the_search_is_bounded(api):
    answer = norm(
        api, [{**game, "opponent_title": None} for game in norm_games(["win"] * 40, 2500)]
    )
    assert (answer["norm_achieved"], "norm_search_bounded" in codes(answer)) == (False, True)


@pytest.mark.parametrize(("played", "needed"), [(6, 1.5), (0, 6)])
def test_the_points_needed_for_a_norm(api, played, needed):
    coming = [unplayed(game) for game in SIX_OF_NINE[played:]]
    answer = outlook(
        api,
        "fide",
        {"rating": 2300, "federation": "GER"},
        SIX_OF_NINE[:played],
        coming,
        target={"norm": "IM"},
    )
    assert answer["points_needed"] == needed


def large_swiss(federations, last):
    """Player 0 makes 5.5 of 8 against home IMs of 2330, beside 24 foreign ones who draw."""
    players = [{"id": "0", "rating": 2300, "federation": "GER", "sex": "f"}]
    players += [
        {"id": str(at), "rating": 2330, "title": "m", "federation": "GER"} for at in range(1, 10)
    ]
    players += [
        {"id": str(at), "rating": 2400, "title": "g", "federation": federations[at % 3]}
        for at in range(10, 34)
    ]
    played = []
    for number, result in enumerate([*["1-0"] * 3, *["1/2-1/2"] * 5, last], 1):
        played.append({"white": "0", "black": str(number), "result": result, "round": number})
        played += [
            {
                "white": str(10 + at),
                "black": str(22 + (at + number) % 12),
                "result": "1/2-1/2",
                "round": number,
            }
            for at in range(12)
        ]
    return {
        "system": "fide",
        "date": DATE,
        "players": players,
        "games": played,
        "options": {"norms": True, "host_federation": "GER"},
    }


@pytest.mark.parametrize(
    ("federations", "last", "found"),
    [
        (("TUR", "POL", "NED"), "1/2-1/2", {"IM": None, "WGM": None, "WIM": None}),
        (("TUR", "POL", "NED"), "*", {"IM": 0.5, "WGM": 0, "WIM": 0}),
        (("TUR", "POL", "POL"), "1/2-1/2", {}),
    ],
)
def test_the_norms_of_an_event_and_its_exemption(api, federations, last, found):
    norms = api.send("/tournament", large_swiss(federations, last))["players"][0]["norms"]
    assert {one["title"]: one.get("points_needed") for one in norms} == found


def test_unfinished_games_of_a_file_carry_their_stakes_into_the_reports(api):
    content = trf(trf_line(1, "Ann", 1800, "2 w  "), trf_line(2, "Bob", 1800, "1 b  "))
    assert by_id(api.upload(content, system="fide"))["1"]["games"][0]["stakes"] == {
        "win": 10,
        "draw": 0,
        "loss": -10,
    }
    for kind in "html", "csv":
        assert "-10" in api.client.post(f"/tournament?system=fide&format={kind}", data=content).text


@pytest.mark.parametrize("system", ["fide", "elo", "glicko2", "ukd"])
def test_an_events_rows_are_accepted_as_games(api, system):
    event = events.event(system, 5, players=9, unusual=0.4)
    event["games"][0]["rated"] = False
    for sent, player in zip(
        event["players"], api.send("/tournament", event)["players"], strict=True
    ):
        body = {**events.envelope(system), "player": sent, "games": player["games"]}
        assert api.send("/update", body)["rating_after"] == pytest.approx(player["rating_after"])
        assert len(api.send("/performance", body)["games"]) == len(player["games"])
        coming = [row for row in player["games"] if row["result"] == "unfinished"]
        rows = api.send("/outlook", {**body, "remaining": coming})["remaining"]
        assert sent["rating"] is None or [row["stakes"] for row in rows] == [
            row["stakes"] for row in coming
        ]
