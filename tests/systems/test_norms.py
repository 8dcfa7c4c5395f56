"""One player's title norm. The figures are from the Title Regulations' tables."""

from itertools import cycle

import pytest

from support.client import DATE, codes

ABROAD = ("FRA", "ESP", "ITA", "POL", "TUR")
RESULTS = {"1": "win", "=": "draw", "0": "loss", "+": "forfeit_win", "-": "forfeit_loss"}


def against(results, rating=2330, title="IM", federations=ABROAD):
    return [
        {
            "opponent_rating": rating,
            "result": RESULTS.get(result, "unfinished"),
            "opponent_title": title,
            "opponent_federation": federation,
        }
        for result, federation in zip(results, cycle(federations))
    ]


def numbered(games):
    return [{**game, "round": number} for number, game in enumerate(games, 1)]


# 6 of 9 against 2330 is 2455.
SIX_OF_NINE = against("111======")


def norm(api, played, status=200, player=(), **options):
    body = {"system": "fide", "date": DATE, "player": {"federation": "GER", **dict(player)}}
    body |= {"games": played, "options": {"norm": "IM", **options}}
    return api.send("/performance", body, status)


def failed(answer):
    found = {check["code"] for check in answer["norm_checks"] if not check["met"]}
    assert answer["norm_achieved"] == (not found)
    return found


def gm_norm(api, score, average, titles=("GM",) * 3 + ("IM",) * 2, federations="GGGFFFEEE"):
    results = "1" * int(score) + "=" * int(score % 1 * 2) + "0" * 9
    names = [{"G": "GER", "F": "FRA", "E": "ESP", "-": "FID"}[one] for one in federations]
    played = against(results[: len(names)], average, None, names)
    for game, title in zip(played, titles, strict=False):
        game["opponent_title"] = title
    return failed(norm(api, played, norm="GM"))


@pytest.mark.parametrize(
    ("score", "average"),
    [
        (7, 2380),
        (6.5, 2434),
        (6, 2475),
        (5.5, 2520),
        (5, 2557),
        (4.5, 2600),
        (4, 2643),
        (3.5, 2680),
    ],
)
def test_least_average_for_a_gm_norm(api, score, average):
    assert not gm_norm(api, score, average)
    assert "performance" in gm_norm(api, score, average - 1)


def test_each_condition_fails_alone(api):
    assert gm_norm(api, 8, 2379) == {"average_opponent"}
    assert gm_norm(api, 3, 2800) == {"score_percent"}
    assert gm_norm(api, 7, 2500, titles=("GM",) * 4 + ("CM",)) == {"titled_opponents"}
    assert gm_norm(api, 7, 2500, titles=("GM",) * 2 + ("IM",) * 7) == {"opponents_of_the_title"}
    assert gm_norm(api, 7, 2500, federations="GGGGFFFFF") == {"other_federations"}
    assert gm_norm(api, 7, 2500, federations="GGGGFFF--") == {"other_federations"}
    assert gm_norm(api, 7, 2500, federations="GGGGGFFEE") == set()
    assert gm_norm(api, 7, 2500, federations="GGGGGGFEE") == {"own_federation_at_most"}
    assert gm_norm(api, 7, 2500, federations="FFFFFFFEE") == {"one_federation_at_most"}
    assert gm_norm(api, 7, 2500, federations="GGGFFFEE") == {"games"}


def test_players_of_no_federation_are_left_out(api):
    answer = norm(api, against("111====") + against("==", federations=("NON", "non")))
    assert (answer["norm_achieved"], answer["games_counted"]) == (False, 7)
    assert answer["games"][-1]["reason"] == "no_federation"


def test_an_unrated_player_without_a_point_is_left_out(api):
    played, unrated = against("1" * 8), {"result": "win", "opponent_federation": "ESP"}
    assert "norm_unrated_opponent_counted" in codes(norm(api, [*played, unrated]))
    answer = norm(api, [*played, {**unrated, "opponent_scoreless": True}])
    assert (answer["norm_achieved"], answer["games_counted"]) == (False, 8)


@pytest.mark.parametrize(
    ("ninth", "achieved", "notes"),
    [
        ({"result": "forfeit_win"}, True, {"norm_eight_games"}),
        ({"result": "bye", "bye": "pairing"}, True, {"norm_eight_games"}),
        ({"result": "bye", "bye": "requested"}, False, set()),
        ({"result": "bye"}, False, {"norm_bye_unknown"}),
        ({"result": "forfeit_loss"}, False, set()),
        ({"result": "forfeit_win", "round": 10}, False, set()),
    ],
)
def test_what_excuses_the_ninth_game(api, ninth, achieved, notes):
    answer = norm(api, [ninth, *against("111=====")])
    assert (not failed(answer)) == achieved
    assert set(codes(answer)) - {"norm_scope"} == notes


@pytest.mark.parametrize(("results", "achieved"), [("-1111====+", True), ("-1111===+=", False)])
def test_the_last_round_goes_by_its_number(api, results, achieved):
    games = numbered(against(results))
    for sent in games, games[::-1], sorted(games, key=lambda game: game["result"] == "forfeit_win"):
        answer = norm(api, sent)
        assert (not failed(answer)) == ("norm_forfeit_as_loss" in codes(answer)) == achieved


def test_a_win_may_be_discarded(api):
    # Two more wins against 1400 pull the average under 2230. Without one, the other is raised
    # to 2050: 7 of 10 against 2302 is 2302 + 149.
    answer = norm(api, [*against("11", 1400), *SIX_OF_NINE])
    assert (answer["norm_achieved"], answer["performance"]) == (True, 2451)
    assert [row.get("reason") for row in answer["games"]] == ["discarded"] + [None] * 10


@pytest.mark.parametrize("is_fixed", [False, True])
@pytest.mark.parametrize("tenth", ["0", "*", "-"])
def test_all_rounds_count_where_the_pairings_were_fixed(api, tenth, is_fixed):
    answer = norm(api, SIX_OF_NINE + against(tenth), norm_fixed_pairings=is_fixed)
    assert bool(failed(answer)) == is_fixed


def test_a_postponed_game_is_not_skipped(api):
    assert failed(norm(api, numbered(against("*") + SIX_OF_NINE))) == {"games_unfinished_at_most"}


@pytest.mark.parametrize("is_fixed", [False, True])
def test_a_discard_mends_the_mix_unless_the_pairings_were_fixed(api, is_fixed):
    played = against("111====", 2400, federations=["GER"]) + against("11==", 2400)
    answer = norm(api, played, norm_fixed_pairings=is_fixed)
    assert answer["games_counted"] == (11 if is_fixed else 10)
    assert failed(answer) == ({"own_federation_at_most"} if is_fixed else set())


def test_titles_are_counted_by_opponent(api):
    played = against("111======", title="FM")
    for game in played[:3]:
        game |= {"opponent_title": "GM", "opponent_id": "the same"}
    assert failed(norm(api, played)) == {"opponents_of_the_title"}


@pytest.mark.parametrize("has_ids", [True, False])
@pytest.mark.parametrize("masters", [1, 2, 3])
def test_a_double_round_robin_is_read_strictly(api, masters, has_ids):
    played = [
        {**game, "opponent_id": str(at)} if has_ids else game
        for at, federation in enumerate(ABROAD)
        for game in against("1=", 2330, "IM" if at < masters else "FM", [federation])
    ]
    answer = norm(api, played, **({} if has_ids else {"norm_double_round_robin": True}))
    assert (not failed(answer)) == (masters == 3)
    assert ("norm_double_round_robin_unconfirmed" in codes(answer)) == (masters == 2)


def test_an_iso_code_is_refused_with_fides_own(api):
    played = against("111======", federations=("FRA", "nld"))
    errors = norm(api, played, 422, {"federation": "DEU"})["errors"]
    assert [(one["pointer"], one["message"][-4:-1]) for one in errors] == [
        ("/player/federation", "GER"),
        ("/games/1/opponent_federation", "NED"),
    ]


def test_an_unknown_code_is_no_foreign_federation(api):
    answer = norm(api, against("111======", federations=("FRA", "FRA", "GER", "SCB", "GER")))
    assert "other_federations" in failed(answer)
    assert {"norm_federation_unknown", "norm_federations_missing"} <= set(codes(answer))


def test_what_the_rules_exclude_is_refused(api):
    assert (
        norm(api, SIX_OF_NINE, 422, {"sex": "male"}, norm="WIM")["errors"][0]["code"] == "conflict"
    )
    assert norm(api, against("111===="), norm_games=7)["norm_achieved"]
    answer = norm(api, against("111====0000"), 422, norm_games=7)
    assert answer["errors"][0]["pointer"] == "/options/norm_games"


def test_the_search_is_bounded(api):
    answer = norm(api, against("1" * 40, 2500, None))
    assert (answer["norm_achieved"], "norm_search_bounded" in codes(answer)) == (False, True)


def outlook(api, played, remaining=(), **more):
    coming = [{name: game[name] for name in game.keys() - {"result"}} for game in remaining]
    body = {"system": "fide", "date": DATE, "player": {"rating": 2300, "federation": "GER"}}
    body |= {"games": played, "remaining": coming, "target": {"norm": "IM"}}
    return api.send("/outlook", body | more)


def lacks(answer):
    return {one["code"]: (one["required"], one["actual"]) for one in answer["lacking"]}


@pytest.mark.parametrize(("played", "needed"), [(6, 1.5), (1, 5)])
def test_the_points_needed(api, played, needed):
    known = outlook(api, SIX_OF_NINE[:played], SIX_OF_NINE[played:])
    unknown = outlook(api, SIX_OF_NINE[:played], unpaired_rounds=9 - played)
    assert known["points_needed"] == unknown["points_needed"] == needed


def test_unknown_opponents_have_the_titles_that_help(api):
    answer = outlook(api, against("111===", title=None), unpaired_rounds=3)
    assert (answer["points_needed"], lacks(answer)) == (None, {"titled_opponents": (5, 3)})
    answer = outlook(
        api, against("11", title="FM") + against("1===", title=None), unpaired_rounds=3
    )
    assert answer["points_needed"] == 1.5
    assert lacks(answer) == {"titled_opponents": (5, 2), "opponents_of_the_title": (3, 0)}


@pytest.mark.parametrize(
    ("games", "check", "figures"),
    [
        (against("0000=====", 2400), "performance", (2450, 2320)),
        (against("111======", 2400, "FM"), "opponents_of_the_title", (3, 0)),
        (against("111====="), "games", (9, 8)),
    ],
)
def test_an_outlook_names_the_check_that_is_out_of_reach(api, games, check, figures):
    answer = outlook(api, games[:-2], games[-2:])
    assert (answer["points_needed"], answer["target_probability"]) == (None, 0)
    assert lacks(answer) == {check: figures}
    [note] = [one for one in answer["notes"] if one["code"] == "norm_out_of_reach"]
    assert note["params"]["check"] == check


def test_an_outlook_says_how_strong_the_unknown_opponents_must_be(api):
    # The average of 9 reaches 2230 from a sum of 20,066 on.
    answer = outlook(api, against("1111111", 2200), unpaired_rounds=2)
    [note] = [one for one in answer["notes"] if one["code"] == "norm_needs_stronger_opponents"]
    assert (answer["points_needed"], note["params"]) == (None, {"rating": 2333})


def test_a_norm_is_sure_only_once_it_is_made(api):
    needs_nothing = outlook(api, against("111111=="), unpaired_rounds=1)
    assert needs_nothing["points_needed"] == 0
    assert needs_nothing["target_probability"] < 1
    assert outlook(api, SIX_OF_NINE, unpaired_rounds=2)["target_probability"] == 1


NINE = numbered(SIX_OF_NINE)
MET = {**SIX_OF_NINE[0], "opponent_id": "a", "date": DATE}


@pytest.mark.parametrize(
    ("played", "pointer"),
    [
        ([{**one, "event": "AB"[at > 4]} for at, one in enumerate(NINE)], "/games/5/event"),
        (
            [{**one, "event_date": f"2025-0{1 + at // 5}-01"} for at, one in enumerate(NINE)],
            "/games/5/event_date",
        ),
        ([*NINE[:8], NINE[0]], "/games/8/round"),
        ([{**one, "round": 1} for one in NINE], "/games/1/round"),
        ([*NINE[:8], {"result": "bye", "bye": "pairing", "round": 8}], "/games/8/round"),
        ([MET, *SIX_OF_NINE[1:8], MET], "/games/8"),
        ([{**one, "id": str(at % 8)} for at, one in enumerate(SIX_OF_NINE)], "/games/8"),
    ],
)
def test_rows_that_are_not_one_event_are_refused(api, played, pointer):
    assert norm(api, played, 422)["errors"][0]["pointer"] == pointer


def test_a_game_and_its_return_may_share_a_round(api):
    pair = [{**NINE[7], "opponent_id": "a", "color": color} for color in ("white", "black")]
    assert not failed(norm(api, NINE[:7] + pair))


@pytest.mark.parametrize(
    ("ninth", "options", "expected"),
    [
        ({"result": "bye", "bye": "pairing"}, {"total_rounds": 9}, set()),
        ({"result": "bye", "bye": "pairing"}, {"total_rounds": 11}, {"games"}),
        ({"result": "bye", "bye": "pairing"}, {"norm_fixed_pairings": True}, {"games"}),
        (against("+")[0], {"total_rounds": 11}, {"games"}),
        (SIX_OF_NINE[8], {"total_rounds": 11}, set()),
        (
            SIX_OF_NINE[8],
            {"total_rounds": 11, "norm_fixed_pairings": True},
            {"last_rounds_missed_at_most"},
        ),
    ],
)
def test_the_length_and_the_kind_of_the_event(api, ninth, options, expected):
    assert failed(norm(api, [*against("1111===="), ninth], **options)) == expected


def test_fewer_rounds_than_were_sent_are_refused(api):
    assert norm(api, NINE, 422, total_rounds=8)["errors"][0]["pointer"] == "/options/total_rounds"
