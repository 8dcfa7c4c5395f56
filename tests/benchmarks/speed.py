"""Ordinary work, beside the peer."""

from operator import truediv
from pathlib import Path
from statistics import median

from benchmarks.tools import heading, median_seconds, megabytes, row, running_peer, wrk
from support import events
from support.client import DATE
from support.layouts import CONTAINERS, LAYOUTS
from support.server import running
from support.writers import as_pgn

# Many short turns, as a shared machine changes its speed within seconds.
ROUNDS, SECONDS = 21, 2
MOVES = " ".join(f"{n}. Nf3 {{ [%clk 1:30:00] }} Nf6 {{ [%clk 1:29:57] }}" for n in range(1, 41))


def throughput(peer_venv):
    body = events.nine_games()
    with running() as ours, running_peer(peer_venv) as peer:
        works = {
            "peer `/update`": (peer, "/update", body, 1),
            "`/update`": (ours, "/update", body, 1),
            "`/batch` of 200": (ours, "/batch", {"update": [body] * 200}, 200),
        }
        turns = [
            {name: wrk(*work[:3], SECONDS) for name, work in works.items()} for _ in range(ROUNDS)
        ]
    heading("Work", "Players a second", "Range", "Against the peer", "p99, ms")
    rates = {name: [turn[name].rate * work[3] for turn in turns] for name, work in works.items()}
    for name, own in rates.items():
        ratio = median(map(truediv, own, rates["peer `/update`"]))
        p99 = median(turn[name].p99_ms for turn in turns)
        row(
            name,
            f"{median(own):,.0f}",
            f"{min(own):,.0f} to {max(own):,.0f}",
            f"{ratio:.2f}x",
            f"{p99:.1f}",
        )


def tournaments(peer_venv):
    heading("System", "300 x 11, s", "3,000 x 11, s", "Ratio")
    with running() as ours, running_peer(peer_venv) as peer:
        for name, server in ("peer", peer), *((system, ours) for system in events.SYSTEMS):
            bodies = [events.event(name, 1, size, 11, 0.05, 0.02) for size in (300, 3000)]
            small, large = (median_seconds(server, "/tournament", body) for body in bodies)
            row(name, f"{small:.3f}", f"{large:.2f}", f"{large / small:.1f}")


def files(_):
    heading("PGN under `fide`", "MB", "Games", "Seconds")
    kinds = (
        ("clock comments", MOVES, 680),
        ("plain moves", "1. Nf3 Nf6 " * 45, 2150),
        ("tags only", "", 6750),
    )
    with running() as ours:
        for name, moves, players in kinds:
            content = as_pgn(events.event("fide", 1, players, 11), moves)
            seconds = median_seconds(ours, "/tournament?system=fide", content)
            row(name, f"{len(content) / 1e6:.1f}", f"{players * 11 // 2:,}", f"{seconds:.2f}")


def tables(_):
    heading(
        "A cross table of 11 rounds",
        "300 players, s",
        "3,000 players, s",
        "Growth",
        "Reader loaded in the worker",
    )
    rows = [
        LAYOUTS["chess-results"](events.event("fide", 1, size, 11, unusual=0))
        for size in (300, 3000)
    ]
    with running() as ours:
        for name in "html", "xlsx", "csv":
            small, large = (
                median_seconds(ours, f"/tournament?system=fide&date={DATE}", CONTAINERS[name](one))
                for one in rows
            )
            is_loaded = "calamine" in Path(f"/proc/{ours.workers()[-1]}/maps").read_text()
            row(name, f"{small:.2f}", f"{large:.2f}", f"{large / small:.1f}", is_loaded)


def outlook(_):
    heading("30 remaining games", "ms")
    body = events.nine_games() | {
        "remaining": [{"opponent_rating": 1600 + 17 * at} for at in range(30)]
    }
    with running() as ours:
        row("fide", f"{1000 * median_seconds(ours, '/outlook', body, 21):.0f}")


def memory(peer_venv):
    heading(
        "Server", "At rest, MB", "After 20,000 requests", "After 200,000 more", "And 200,000 more"
    )
    for name, start in ("chessrate", running), ("peer", lambda: running_peer(peer_venv)):
        with start() as server:
            readings = [megabytes(server)]
            for count in 20_000, 200_000, 200_000:
                while count > 0:
                    count -= wrk(server, "/update", events.nine_games(), 2).requests
                readings.append(megabytes(server))
        row(name, *(f"{reading:.1f}" for reading in readings))
