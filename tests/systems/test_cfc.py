import pytest

from support.client import codes, games

SWEEP = games((1500, "win")) * 4


def event(api, players, **options):
    body = {
        "system": "cfc",
        "date": "2026-03-15",
        "players": [{"id": id, **facts} for id, facts in zip("ab", players, strict=True)],
        "games": [{"white": "a", "black": "b", "result": "1-0"}],
        "options": options,
    }
    return api.send("/tournament", body)


@pytest.mark.parametrize(
    ("opponent", "options", "standing"),
    [
        ({"rating": 1500}, {}, "verified"),
        ({"rating": 1500}, {"pool": "quick"}, "specified"),
        ({"rating": 1500, "games_played": 10}, {}, "specified"),
        ({}, {}, "estimate"),
    ],
)
def test_the_standing_of_an_event(api, opponent, options, standing):
    assert event(api, [{"rating": 1500}, opponent], **options)["rules"]["standing"] == standing


def test_an_update_without_an_opponents_rating_is_an_estimate(api):
    answer = api.update("cfc", {"rating": 1500}, games((None, "win")))
    assert (answer["rules"]["standing"], answer["games_counted"]) == ("estimate", 0)


@pytest.mark.parametrize(
    ("date", "bonus", "standing"), [("2012-06-30", 0, "estimate"), ("2012-07-01", 87, "verified")]
)
def test_the_bonus_begins_in_july_2012(api, date, bonus, standing):
    # B is 1564: 20 for the peak, and 1.75 x (64 - 26) = 66.5 for the jump.
    answer = api.update("cfc", {"rating": 1500, "peak_rating": 1550}, SWEEP, date)
    assert (answer["rating_after"], answer["rules"]["standing"]) == (1564 + bonus, standing)
    assert answer["player_after"]["peak_rating"] == 1564 + bonus


def test_a_provisional_opponent_counts_at_the_new_rating(api):
    # (3 x 1500 + 1100) / 4 is 1400, against which the table expects 0.64.
    winner, loser = event(api, [{"rating": 1500}, {"rating": 1500, "games_played": 3}])["players"]
    assert (winner["expected_score"], loser["rating_after"]) == (0.64, 1400)


@pytest.mark.parametrize(("earlier", "has_peak"), [(20, False), (21, True), (25, False)])
def test_the_first_established_rating_is_the_peak(api, earlier, has_peak):
    record = api.update("cfc", {"rating": 1500, "games_played": earlier}, SWEEP)["player_after"]
    assert record.get("peak_rating") == (record["rating"] if has_peak else None)


def test_an_event_without_ratings_waits_for_a_start_value(api):
    answer = event(api, [{}, {}])
    assert [one["rating_after"] for one in answer["players"]] == [None, None]
    assert "cfc_nobody_rated" in codes(answer)
    assert None not in [
        one["rating_after"] for one in event(api, [{}, {}], event_average=900)["players"]
    ]


def test_a_wide_match_is_rated_with_a_note(api):
    assert "cfc_match_gap" in codes(event(api, [{"rating": 1901}, {"rating": 1500}], match=True))
    assert "cfc_match_gap" not in codes(
        event(api, [{"rating": 1900}, {"rating": 1500}], match=True)
    )


def test_half_k_is_not_for_regular_events(api):
    body = {
        "system": "cfc",
        "player": {},
        "games": [],
        "options": {"pool": "regular", "half_k": True},
    }
    assert api.fault("/update", body)["pointer"] == "/options/half_k"
