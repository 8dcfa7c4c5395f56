import datetime as dt
import io
import math
import random
from itertools import groupby

import pytest

import chessrate
from chessrate.systems.registry import SYSTEMS
from support import events
from support.client import Api, by_id, codes, note
from support.writers import trf, trf_line

FITTED = "whr", "chessmetrics"
CHAINED = [system for system in events.SYSTEMS if system not in FITTED]


def seasons(system, seed, start=dt.date(2025, 1, 6), months=9):
    """An event in most months, of some of ten players. All who have a rating play in the first."""
    rng, ids = random.Random(seed), list("abcdefghij")
    players = [{"id": id, **events.record(system, rng.randint(1500, 2200))} for id in ids[:8]]
    games = []
    for month in 0, *sorted(rng.sample(range(1, months), months - 3)):
        present = ids[:8] if month == 0 else rng.sample(ids, 6)
        first = (start + dt.timedelta(31 * month)).replace(day=6)
        for number in range(1, 4):
            rng.shuffle(present)
            when = {
                "round": number,
                "date": str(first + dt.timedelta(7 * (number - 1) * bool(month))),
                "event": f"Month {month}",
            }
            games += [
                {
                    "white": white,
                    "black": black,
                    "result": rng.choice(["1-0", "0-1", "1/2-1/2"]),
                    **when,
                }
                for white, black in zip(present[::2], present[1::2], strict=True)
            ]
    request = {**events.envelope(system), "players": players, "games": games}
    del request["date"]
    return request


def idle_fields(system, last, day):
    months = last and 12 * (day.year - last.year) + day.month - last.month
    idle = {
        "glicko": ("elapsed_periods", months),
        "chesscom": ("elapsed_periods", months),
        "glicko2": ("elapsed_periods", months and months - 1),
        "lichess": ("days_inactive", last and (day - last).days),
    }
    return dict([idle[system]]) if last and system in idle else {}


def chained(request, period_of):
    """What a caller's own loop over /tournament gives, and White's expected scores on the way."""
    system, envelope = (
        request["system"],
        {key: request[key] for key in ("system", "options") if key in request},
    )
    records, last, curves, foretold = {one["id"]: one for one in request["players"]}, {}, {}, []
    for _, group in groupby(request["games"], period_of):
        games = [{key: value for key, value in game.items() if key != "event"} for game in group]
        day = dt.date.fromisoformat(games[-1]["date"])
        players = {
            id: records.get(id, {"id": id}) | idle_fields(system, last.get(id), day)
            for game in games
            for id in (game["white"], game["black"])
        }
        for game in games:
            white, black = players[game["white"]], players[game["black"]]
            expected = chessrate.expected(
                **envelope, date=day, player={**white, "color": "white"}, opponent=black
            )["expected_score"]
            foretold += (
                []
                if expected is None
                else [(expected, {"1-0": 1, "0-1": 0}.get(game["result"], 0.5))]
            )
        for one in chessrate.tournament(
            **envelope, date=day, players=players.values(), games=games
        )["players"]:
            records[one["id"]], last[one["id"]] = one["player_after"], day
            curves.setdefault(one["id"], []).append(one["rating_after"])
    return curves, foretold


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("system", CHAINED)
def test_a_history_is_the_chain_of_its_periods(api, system, seed):
    request = seasons(system, seed)
    if system == "elo":
        request |= {"period": "month", "options": {"initial_rating": 1500}}
    by_game = SYSTEMS[system].period == "game" and system != "elo"
    curves, foretold = chained(request, id if by_game else lambda game: game["event"])
    answer = api.send("/history", request)
    for player in answer["players"]:
        assert [point["rating"] for point in player["history"]] == pytest.approx(
            curves[player["id"]], abs=1e-4
        )
    assert answer["prediction"]["games"] == len(foretold)
    assert answer["prediction"]["brier"] == pytest.approx(
        sum((s - e) ** 2 for e, s in foretold) / len(foretold), abs=1e-5
    )


@pytest.mark.parametrize(
    "options", [{}, {"preset": "simple-uscf", "color_advantage": 30, "max_difference": 200}]
)
def test_elo_by_game_is_the_sequential_event(api, options):
    request = seasons("elo", 1) | {"options": {**options, "initial_rating": 1400}}
    request["players"] += [{"id": "i"}, {"id": "j"}]
    games = [
        {key: value for key, value in game.items() if key != "event"} for game in request["games"]
    ]
    event = api.send(
        "/tournament",
        {**request, "games": games, "options": {**request["options"], "sequential": True}},
    )
    assert {one["id"]: one["rating"] for one in api.send("/history", request)["players"]} == {
        one["id"]: one["rating_after"] for one in event["players"]
    }


@pytest.mark.parametrize("system", FITTED)
def test_fitted_systems_fit_once_and_do_not_predict(api, system):
    request = seasons(system, 2)
    answer = api.send("/history", request)
    games = [
        {key: value for key, value in game.items() if key != "event"} for game in request["games"]
    ]
    event = api.send(
        "/tournament",
        {
            **request,
            "date": answer["date"],
            "games": games,
            "players": [*request["players"], {"id": "i"}, {"id": "j"}],
        },
    )
    assert {id: one["rating"] for id, one in by_id(answer).items()} == {
        id: one["rating_after"] for id, one in by_id(event).items()
    }
    assert (answer["prediction"], "prediction_undefined" in codes(answer)) == (None, True)


@pytest.mark.parametrize("start", [dt.date(2023, 10, 6), dt.date(2026, 1, 6)])
@pytest.mark.parametrize(
    "more", [{}, {"period": "week"}, {"period": "event", "initial_rating": 1500}], ids=str
)
@pytest.mark.parametrize("system", CHAINED)
def test_carrying_on_gives_the_same_as_replaying(api, system, more, start):
    request = seasons(system, 4, start) | more
    if system in ("ingo", "trueskill"):
        request.pop("initial_rating", None)
    whole = api.send("/history", request)["players"]
    for cut in 12, 30, 48:
        first = api.send("/history", {**request, "games": request["games"][:cut]})
        rest = api.send(
            "/history",
            {
                **request,
                "players": [one["player_after"] for one in first["players"]],
                "games": request["games"][cut:],
            },
        )
        assert [
            (one["id"], one["rating"], one.get("rd"), one.get("index")) for one in rest["players"]
        ] == [(one["id"], one["rating"], one.get("rd"), one.get("index")) for one in whole]


def game(white, black, result, date=None, **more):
    return {"white": white, "black": black, "result": result, "date": date, **more}


def test_the_first_game_of_a_club(api):
    answer = api.send(
        "/history",
        {
            "system": "elo",
            "players": [{"id": "heron", "rating": 1650}],
            "games": [game("heron", "lynx", "1-0", "2024-03-07")],
        },
    )
    expected = 1 / (1 + 10 ** (-150 / 400))
    assert [(one["rank"], one["rating"], one["wins"]) for one in answer["players"]] == [
        (1, 1656, 1),
        (2, 1494, 0),
    ]
    assert answer["prediction"] == pytest.approx(
        {"games": 1, "log_loss": -math.log(expected), "brier": (1 - expected) ** 2}, abs=1e-6
    )
    assert "assumed_initial_rating" in codes(answer)


@pytest.mark.parametrize(
    ("system", "days", "lifted"),
    [
        ("fide", ("2024-02-10", "2024-03-10"), (1700, None)),
        ("dwz", ("2026-05-10", "2026-06-10"), (1720, 8)),
    ],
)
def test_a_change_of_scale_lifts_idle_players_too(api, system, days, lifted):
    players = [
        {"id": "a", "rating": 2300},
        {"id": "b", "rating": 2300},
        {"id": "idle", "rating": 1500, "index": 7},
    ]
    idle = by_id(
        api.send(
            "/history",
            {
                "system": system,
                "players": players,
                "games": [game("a", "b", "1/2-1/2", day) for day in days],
            },
        )
    )["idle"]
    assert (idle["rating"], idle.get("index")) == lifted


@pytest.mark.parametrize(
    ("record", "changes"),
    [
        ({"rating": 2395, "k": 20}, [10, 5]),
        ({"rating": 1800, "k": 40, "games_played": 29}, [20, 9]),
    ],
)
def test_a_fide_k_gives_way(api, record, changes):
    players = [{"id": "a", **record}, *({"id": id, "rating": record["rating"]} for id in "bc")]
    answer = api.send(
        "/history",
        {
            "system": "fide",
            "players": players,
            "games": [game("a", "b", "1-0", "2026-01-10"), game("a", "c", "1-0", "2026-02-10")],
        },
    )
    assert [point["change"] for point in by_id(answer)["a"]["history"]] == changes


@pytest.mark.parametrize(("last", "periods"), [("2026-02-03", 1), ("2026-02-27", 2)])
def test_fide_rates_a_short_event_in_the_month_in_which_it_ends(api, last, periods):
    games = [game("a", "b", "1-0", day, event="Open") for day in ("2026-01-28", last)]
    assert (
        api.send("/history", {"system": "fide", "initial_rating": 1800, "games": games})["summary"][
            "periods"
        ]
        == periods
    )


def test_date_gives_the_list_as_it_stood(api):
    request = seasons("glicko2", 1)
    earlier = [one for one in request["games"] if one["date"] <= "2025-05-31"]
    assert (
        api.send("/history", {**request, "date": "2025-05-31"})["players"]
        == api.send("/history", {**request, "date": "2025-05-31", "games": earlier})["players"]
    )


def test_undated_games_go_by_their_rounds_or_are_refused(api):
    request = {
        "system": "elo",
        "games": [game("a", "b", "1-0", round=2), game("a", "b", "0-1", round=1)],
    }
    assert [point["change"] for point in by_id(api.send("/history", request))["a"]["history"]] == [
        -10,
        11,
    ]
    assert api.fault("/history", {**request, "period": "month"})["code"] == "date_required"


def test_a_pool_without_ratings_is_told_what_to_send(api):
    answer = api.send(
        "/history",
        {
            "system": "dwz",
            "games": [game("a", "b", "1-0", "2026-01-10"), game("a", None, "bye", "2026-01-11")],
        },
    )
    assert "initial_rating" in note(answer, "history_nobody_rated")["message"]
    assert note(answer, "history_games_left_out")["params"] == {"games": 1}


def test_files_are_events_and_players_are_known_again_by_name(api):
    spring = trf(
        trf_line(1, "Ash, Ann", 1800, "2 w 1"),
        trf_line(2, "Birch, Bob", 1800, "1 b 0"),
        start="2026/03/01",
        end="2026/03/01",
    )
    autumn = trf(trf_line(1, "Birch, Bob", 1700, "2 w 1"), trf_line(2, "ASH, Ann", 1900, "1 b 0"))
    form = {
        "system": "fide",
        "file": [(io.BytesIO(text.encode()), "open.trf") for text in (autumn, spring)],
    }
    answer = api.send("/history", form, content_type="multipart/form-data")
    assert [point["rating"] for point in by_id(answer)["ASH, Ann"]["history"]] == [1810, 1799]


def test_lichess_deviations_grow_between_the_days_of_an_event(api):
    record, days = {"rating": 1500, "rd": 60, "volatility": 0.06}, ("2026-01-01", "2026-10-01")
    envelope = events.envelope("lichess")
    players = [{"id": id, **record} for id in "abc"]
    event = api.send(
        "/tournament",
        {
            **envelope,
            "players": players,
            "games": [game("a", "b", "1-0", days[0]), game("a", "c", "1-0", days[1])],
        },
    )
    games = [
        {"opponent_rating": 1500, "opponent_rd": 60, "result": "win", "color": "white", "date": day}
        for day in days
    ]
    assert (
        event["players"][0]["rd_after"]
        == api.send("/update", {**envelope, "player": record, "games": games})["rd_after"]
    )


def test_over_the_limit_the_message_names_the_command_and_the_setting():
    fault = Api(max_event_games=5).fault("/history", seasons("elo", 1))
    assert "chessrate history" in fault["message"]
    assert "CHESSRATE_MAX_EVENT_GAMES" in fault["message"]


def test_a_note_whose_figure_differs_by_edition_is_given_for_each(api):
    players = [
        {"id": id, "rating": rating}
        for id, rating in zip("abcd", (1001, 1001, 1003, 1003), strict=True)
    ]
    played = [game("a", "b", "1-0", "2024-01-10"), game("c", "d", "1-0", "2024-04-10")]
    notes = api.send("/history", {"system": "fide", "players": players, "games": played})["notes"]
    assert {
        one["params"]["floor"]: one["players"]
        for one in notes
        if one["code"] == "fide_dropped_below_floor"
    } == {1000: ["b"], 1400: ["d"]}
