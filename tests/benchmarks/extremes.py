"""The costliest requests that the limits allow, and those that they refuse."""

import datetime as dt
import json
import random
import time
from concurrent.futures import ThreadPoolExecutor

from benchmarks.tools import encoded, heading, megabytes_with_helpers, row, timed
from support import events
from support.server import running
from support.writers import as_pgn, as_trf, pgn_game, trf, trf_line

ROOM = 16 * 2**20 - 2000
TIEBREAKS = ["aro", "aro_cut1", "tpr", "ptp", "apro", "appo"]


def largest_event(system, is_chain, has_steps=True):
    """A chain of players, each game on a day of its own, is the solvers' slowest case."""
    event = events.event(system, 1, 10_000, 10 if has_steps else 20, 0.5, 0)
    event |= {"explain": has_steps, "period": "event"}
    if system not in ("trueskill", "ingo"):
        event["options"] = {**event.get("options", {}), "tiebreaks": TIEBREAKS}
    rng = random.Random(1)
    for at, game in enumerate(event["games"] if is_chain else ()):
        day = dt.date(2026, 11, 1) - dt.timedelta(rng.randrange(1400))
        game |= {"white": str(at % 9999 + 1), "black": str(at % 9999 + 2), "date": str(day)}
    return event


def largest_batch(system):
    games = [
        events.game(system, 1500 + 70 * at, ("win", "loss", "draw")[at % 3]) for at in range(10)
    ]
    item = {**events.envelope(system), "explain": True, "player": events.record(system, 1800)}
    return {"update": [{**item, "games": games}] * 10_000}


def watched(path, body):
    """Seconds, peak memory, the longest wait of a small request meanwhile, and the response."""
    data, small, waits, peak = encoded(body), events.nine_games(), [0], 0
    with running() as server, ThreadPoolExecutor(1) as pool:
        large = pool.submit(timed, server, path, data)
        while not large.done():
            waits.append(timed(server, "/update", small)[0])
            peak = max(peak, megabytes_with_helpers(server))
            time.sleep(0.02)
        seconds, response = large.result()
        return seconds, peak, max(waits), response


def costliest(_):
    heading("System", "Seconds", "Peak, MB", "Longest wait beside it, s", "Solver at its cap")
    for system in events.SYSTEMS:
        shapes = (False, True), (False, False), (True, False)
        results = [watched("/tournament", largest_event(system, *shape)) for shape in shapes]
        results.append(watched("/batch", largest_batch(system)))
        assert all(result[3].ok for result in results), system
        seconds, peak, wait = (max(result[at] for result in results) for at in range(3))
        names = zip(("steps", "random", "chain", "batch"), results, strict=True)
        capped = [name for name, result in names if b"not_converged" in result[3].content]
        row(system, f"{seconds:.1f}", f"{peak:.0f}", f"{wait:.2f}", ", ".join(capped))


def waits(_):
    heading("Beside", "Its seconds", "Longest wait of `/update`, s", "Of a 10-player event, s")
    form = {"file": events.slow_chain(), "request": events.SLOW_FIT}
    works = {
        "8 kB under `whr`": ("/tournament", {"files": form}),
        "The largest event, with steps": (
            "/tournament",
            {"data": encoded(largest_event("lichess", False))},
        ),
        "The largest batch": ("/batch", {"data": encoded(largest_batch("fide"))}),
    }
    small = {"/update": events.nine_games(), "/tournament": events.event("fide", 1)}
    for name, (path, body) in works.items():
        longest = dict.fromkeys(small, 0)
        with running() as server, ThreadPoolExecutor(1) as pool:
            large = pool.submit(server.post, path, stream=True, **body)
            while not large.done():
                for route, request in small.items():
                    longest[route] = max(longest[route], timed(server, route, request)[0])
                time.sleep(0.02)
            seconds = large.result().elapsed.total_seconds()
            large.result().close()
        row(name, f"{seconds:.1f}", *(f"{wait:.2f}" for wait in longest.values()))


def events_in_a_batch(_):
    heading("Batch", "Seconds", "Peak, MB")
    for system in "fide", "lichess":
        event = {**events.event(system, 1, 10_000, 2), "explain": True}
        for one in (*event["players"], *event["games"]):
            one.pop("name", None), one.pop("date", None)
        seconds, peak, _, response = watched("/batch", {"tournament": [event] * 10})
        assert response.ok
        row(f"Ten events of 10,000 players, `{system}`", f"{seconds:.1f}", f"{peak:.0f}")


def multiplied(_):
    """Requests that rate their games many times over, at the limits that allow for that."""
    heading("Request", "Seconds", "Peak, MB")
    history = {**events.event("uscf", 1, 10_000, 20, 0, 0), "period": "game", "with_games": True}
    outlook = {**events.envelope("whr"), "player": events.record("whr", 1800), "unpaired_rounds": 5}
    requests = {
        "The largest history, under three federations": (
            "/history",
            {**history, "compare": ["icu", "dwz"]},
        ),
        "A batch of 10,000 outlooks under `whr`": ("/batch", {"outlook": [outlook] * 10_000}),
    }
    for name, (path, body) in requests.items():
        seconds, peak, _, response = watched(path, body)
        assert response.ok, response.text[:500]
        row(name, f"{seconds:.1f}", f"{peak:.0f}")


def filled(start, piece, end=""):
    return start + piece * (ROOM // len(piece.encode())) + end


def hostile(_):
    game, header = pgn_game("A", "B", "1-0"), "white,black,result\n"
    long_ids = largest_event("uscf", False)
    for player in long_ids["players"]:
        player["name"] = "名" * 120
    bodies = {
        "JSON, long names and steps": json.dumps(long_ids, ensure_ascii=False),
        "JSON, over the body limit": " " * (ROOM + 3000),
        "JSON, empty games": filled('{"games":[', "{},", "{}]}"),
        "JSON, numbers as games": filled('{"games":[', "0.5,", "0]}"),
        "JSON, unknown keys": "{" + ",".join(f'"{at:x}":0' for at in range(1_500_000)) + "}",
        "JSON, one key repeated": filled("{", '"a":0,', '"a":0}'),
        "TRF, largest event": as_trf(events.event("elo", 1, 9998, 20)),
        "TRF, endless line": filled(trf(trf_line(1)).rstrip() + " ", " ", "x"),
        "TRF, endless rounds": filled(trf(trf_line(1)).rstrip(), "  0000 - U"),
        "TRF, endless headers": filled(trf(trf_line(1)), "012 \n"),
        "TRF, too many games": as_trf(events.event("elo", 1, 9998, 21)),
        "PGN, largest event": as_pgn(events.event("elo", 1, 10_000, 14), ""),
        "PGN, endless comment": filled(game + "{", "x", "}"),
        "PGN, endless comments": filled(game, "{}"),
        "PGN, endless brackets": filled(game, "["),
        "PGN, endless tag": filled('[Site "', "\\\\", '"]' + game),
        "PGN, endless tags": filled("", '[a""]', game),
        "PGN, too many games": filled("", '[White"a"][Black"b"][Result"*"]'),
        "CSV, endless cell": filled(header, "x"),
        "CSV, endless row": filled(header, "ab,"),
        "CSV, empty rows": filled(header, ",\n", "a,b,1-0"),
        "CSV, endless remarks": filled(header, "x\n", "a,b,1-0"),
        "CSV, too many games": filled(header, "a,b,1\n"),
    }
    heading("Body of up to 16 MiB", "Status", "Seconds", "Peak, MB", "Longest wait beside it, s")
    for name, body in bodies.items():
        query = "" if name.startswith("JSON") else "?system=elo"
        seconds, peak, wait, response = watched(f"/tournament{query}", body)
        row(name, response.status_code, f"{seconds:.2f}", f"{peak:.0f}", f"{wait:.2f}")
