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
    for system, rating, count in ("fide", 1800, 31), ("trueskill", 25, 9):
        assert (
            outlook(api, system, {"rating": rating}, [], [rating] * count, 422)["errors"][0]["code"]
            == "too_many"
        )


@pytest.mark.parametrize("gap", [0, 150, 700, -900])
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


@pytest.mark.parametrize("system", events.SYSTEMS)
def test_unpaired_rounds_are_games_against_the_mean_of_the_known_opponents(api, system):
    played, known = events.game(system, 1700, "win"), unplayed(events.game(system, 1900, "win"))
    body = {**events.envelope(system), "player": events.record(system, 1750), "games": [played]}
    answer = api.send("/outlook", {**body, "remaining": [known], "unpaired_rounds": 2})
    mean = (played["opponent_rating"] + known["opponent_rating"]) / 2
    rows = answer["remaining"]
    assert [row.get("unpaired") for row in rows] == [None, True, True]
    assert rows[2]["opponent_rating"] == pytest.approx(mean, abs=0.5)
    assert (len(answer["scores"]), answer["rules"]["standing"]) == (7, "estimate")
    assert "opponents_assumed" in codes(answer)


@pytest.mark.parametrize(("options", "needed"), [({}, 1.5), ({"assumed_opponent_rating": 2200}, 1)])
def test_the_rating_of_unknown_opponents(api, options, needed):
    # 200 points down, three games are expected to bring 0.72.
    player = {"rating": 2000, "k": 20}
    answer = outlook(api, "fide", player, [], [], unpaired_rounds=3, options=options)
    assert answer["points_needed"] == needed


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        ({}, "/remaining"),
        ({"unpaired_rounds": 30, "remaining": [{}]}, "/unpaired_rounds"),
        ({"unpaired_rounds": 2}, "/options/assumed_opponent_rating"),
    ],
)
def test_an_outlook_needs_games_and_somebody_with_a_rating(api, body, pointer):
    answer = api.send("/outlook", {"system": "fide", "player": {}, **body}, 422)
    assert answer["errors"][0]["pointer"] == pointer


def test_only_what_is_sure_has_a_probability_of_1(api):
    def chance(rating, remaining, **more):
        player, target = {"rating": 2000, "k": 20}, {"rating": rating}
        answer = outlook(api, "fide", player, [], remaining, target=target, **more)
        return answer["target_probability"]

    # Twenty losses cost 200 points.
    assert chance(1800, [2000] * 20) == 1
    assert 0.9999 < chance(1801, [2000] * 20) < 1
    assert 0 < chance(2200, [2000] * 20) < 0.0001
    assert chance(2201, [2000] * 20) == 0
    # A loss against a weaker player would cost more.
    assert chance(1990, [], unpaired_rounds=1) < 1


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


def test_rounds_that_the_request_leaves_out_do_not_end_a_norm(api):
    won = {"opponent_rating": 2450, "result": "win", "opponent_title": "GM"}
    body = {
        "system": "fide",
        "date": DATE,
        "player": {"rating": 2380, "k": 10, "federation": "GER"},
        "games": [{**won, "opponent_federation": one} for one in ("TUR", "AUT", "NED")],
        "target": {"norm": "IM"},
        "options": {"total_rounds": 9},
    }
    (fault,) = api.send("/outlook", {**body, "unpaired_rounds": 2}, 422)["errors"]
    assert "`unpaired_rounds` to 6" in fault["message"]
    # Against 2450, half the points are a performance of 2450.
    assert api.send("/outlook", {**body, "unpaired_rounds": 6})["points_needed"] == 1.5


@pytest.mark.parametrize("is_rated", [True, False])
@pytest.mark.parametrize("system", ["fide", "elo", "whr", "chessmetrics", "harkness"])
def test_a_paired_game_has_its_stakes_or_a_note(api, system, is_rated):
    players = [{"id": "a", "rating": 1800 if is_rated else None}, {"id": "b", "rating": 1700}]
    pairings = [{"white": "a", "black": "b"}]
    body = {"system": system, "date": DATE, "players": players, "games": pairings}
    answer = api.send("/tournament", body)
    has_all = all("stakes" in one["games"][0] for one in answer["players"])
    assert has_all == (is_rated and system in ("fide", "elo"))
    assert has_all != ("stakes_undefined" in codes(answer))
