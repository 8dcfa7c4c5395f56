"""What /history gives a club beyond the ratings."""

import pytest

from support import events
from support.client import by_id


def game(white, black, date):
    return {"white": white, "black": black, "result": "1-0", "date": date}


# With K 32: ann 1516 and bob 1484; then bob 1501 and cem 1483; then bob 1518 and ann 1499.
CLUB = {
    "system": "elo",
    "options": {"k": 32},
    "players": [{"id": "old", "rating": 1700.4}],
    "games": [
        game("ann", "bob", "2025-01-09"),
        game("bob", "cem", "2026-03-05"),
        game("bob", "ann", "2026-03-05"),
    ],
}


def columns(answer, *names):
    return [tuple(one[name] for name in ("id", *names)) for one in answer["players"]]


@pytest.mark.parametrize("with_history", [True, False])
def test_change_and_rank_count_from_the_last_day_with_games(api, with_history):
    answer = api.send("/history", {**CLUB, "with_history": with_history, "title": "Rooks"})
    assert (answer["since"], answer["rule"], answer["title"]) == (
        "2026-03-05",
        "Elo, K 32",
        "Rooks",
    )
    assert columns(answer, "rating", "change", "rank", "rank_before", "peak") == [
        ("old", 1700, 0, 1, 1, 1700),
        ("bob", 1517, 33, 2, 3, 1517),
        ("ann", 1499, -17, 3, 2, 1516),
        ("cem", 1483, -17, 4, None, 1483),
    ]


def test_since_chooses_the_day(api):
    early = by_id(api.send("/history", {**CLUB, "since": "2025-01-09"}))
    assert (early["ann"]["change"], early["ann"]["rank_before"]) == (-1, None)
    late = api.send("/history", {**CLUB, "since": "2026-03-06"})["players"]
    assert all(one["change"] == 0 and one["rank_before"] == one["rank"] for one in late)


@pytest.mark.parametrize(("period", "since"), [("month", "2026-03-01"), ("week", "2026-03-02")])
def test_the_default_is_the_first_day_of_the_last_period(api, period, since):
    assert api.send("/history", {**CLUB, "period": period})["since"] == since


def test_the_unranked_follow_and_nobody_is_dropped(api):
    active = api.send("/history", {**CLUB, "active_only": True})
    assert columns(active, "rank") == [("bob", 1), ("ann", 2), ("cem", 3), ("old", None)]
    seasoned = api.send("/history", {**CLUB, "min_games": 2})
    assert columns(seasoned, "rank") == [("bob", 1), ("ann", 2), ("old", None), ("cem", None)]


def test_with_games_gives_each_games_figures(api):
    assert api.send("/history", {**CLUB, "with_games": True})["games"][0] == {
        "date": "2025-01-09", "white": "ann", "black": "bob", "result": "1-0", "white_rating": 1500,
        "black_rating": 1500, "expected_score": 0.5, "white_change": 16, "black_change": -16,
    }  # fmt: skip


@pytest.mark.parametrize("period", ["game", "month", "event"])
@pytest.mark.parametrize("system", events.SYSTEMS)
def test_what_is_asked_for_changes_no_figure(api, system, period):
    request = {**events.event(system, 3), "period": period}
    full = api.send("/history", {**request, "with_games": True})
    lean = api.send("/history", {**request, "with_history": False})
    assert [{**one, "history": None} for one in full["players"]] == [
        {**one, "history": None} for one in lean["players"]
    ]
    assert len(full["games"]) == full["summary"]["games_played"]
    assert all(
        one["history"][-1]["rating"] == one["rating"] for one in full["players"] if one["history"]
    )


def test_a_comparison_scores_the_same_games_and_finds_the_best_k(api):
    request = events.event("elo", 5, players=20, rounds=30, unrated=0.5)
    answer = api.send(
        "/history", {**request, "compare": ["elo", "glicko2", "trueskill", "fide", "whr"]}
    )
    *scored, fitted = answer["comparison"]
    assert (fitted["system"], fitted["log_loss"]) == ("whr", None)
    assert [one["log_loss"] for one in scored] == sorted(one["log_loss"] for one in scored)
    assert len({one["games"] for one in scored}) == 1
    assert 0 < scored[0]["games"] < answer["prediction"]["games"]

    def loss(k):
        return api.send("/history", {**request, "options": {"k": k}})["prediction"]["log_loss"]

    (alone,) = api.send("/history", {**request, "compare": ["elo"]})["comparison"]
    assert alone["log_loss"] == loss(20)
    assert all(loss(alone["best_k"]) <= loss(k) for k in (5, 10, 20, 30, 40, 60, 100))
