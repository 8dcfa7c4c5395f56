"""Whole processes: a history from CSV to list, and a federation's list beside an event."""

import datetime as dt
import os
import random
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.tools import heading, row
from support import events

COMMAND = sys.executable, "-m", "chessrate"
FIDE_ROW = "{:<15}{:<61}{:<4}{:<4}{:<5}{:<6}{:<4}{:<3}{:<6}\n".format
# A child's peak counts the size of the process that started it, so a small one must do that.
LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
"""
TURNS = 3


def write_history(path, games, players, days=1825):
    rng, first = random.Random(1), dt.date(2021, 1, 1)
    strengths = [rng.randint(1450, 2400) for _ in range(players)]
    with path.open("w") as file:
        file.write("date,white,black,result\n")
        for at in range(games):
            white, black = rng.sample(range(players), 2)
            lead = strengths[white] - strengths[black] + rng.gauss(0, 300)
            result = "1-0" if lead > 80 else "0-1" if lead < -80 else "1/2-1/2"
            file.write(
                f"{first + dt.timedelta(days * at // games)},Player {white},Player "
                f"{black},{result}\n"
            )
    return path


def process(*command):
    """Its seconds and its peak in MB."""
    # An installed package has its bytecode, and a checkout may not.
    cache = str(Path(tempfile.gettempdir(), f"chessrate-bytecode-{os.getuid()}"))
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": cache}
    printed = subprocess.check_output([sys.executable, "-c", LAUNCHER, *command], env=environment)
    return tuple(map(float, printed.split()))


def theirs(peer_venv, path, system):
    script = Path(__file__).with_name("peer_history.py")
    return process(f"{peer_venv}/bin/python", script, path, system)


def ours(path, system, python=sys.executable):
    request = path.with_name("request.json")
    request.write_text('{"options": {"perf": "blitz"}}' if system == "lichess" else "{}")
    start = str(events.on_scale(system, 1800))
    return process(
        python,
        *COMMAND[1:],
        "history",
        path,
        "--system",
        system,
        "--format",
        "csv",
        "--initial-rating",
        start,
        "--request",
        request,
    )


def in_turns(*runs):
    """For each run, its seconds and its megabytes in every turn."""
    return [
        list(zip(*own, strict=True))
        for own in zip(*([run() for run in runs] for _ in range(TURNS)), strict=True)
    ]


def ratio(times, others):
    return median(one / other for one, other in zip(times, others, strict=True))


def history(peer_venv):
    with tempfile.TemporaryDirectory() as folder:
        path = write_history(Path(folder, "games.csv"), 1_000_000, 10_000)
        heading("1,000,000 games", "Seconds", "MB (200)", "elote, s", "Against elote", "Target")
        for system, target in ("elo", 3), ("glicko2", 4), ("trueskill", 2):
            (own, sizes), (peer, _) = in_turns(
                partial(ours, path, system), partial(theirs, peer_venv, path, system)
            )
            figures = f"{median(own):.1f}", f"{max(sizes):.0f}", f"{median(peer):.1f}"
            row(system, *figures, f"{ratio(peer, own):.2f}x", f"{target}x")
        heading("1,000,000 games", "Seconds", "MB (200)", "Times our elo", "At most")
        sites = "lichess", "chesscom"
        (elo, _), *turns = in_turns(*(partial(ours, path, one) for one in ("elo", *sites)))
        for system, (own, sizes) in zip(sites, turns, strict=True):
            row(system, f"{median(own):.1f}", f"{max(sizes):.0f}", f"{ratio(own, elo):.1f}", "5")


def federations(release_venv):
    heading("100,000 games", "Seconds", "Release, s", "Share", "At most")
    with tempfile.TemporaryDirectory() as folder:
        path = write_history(Path(folder, "games.csv"), 100_000, 1_000)
        for system in "fide", "dwz", "uscf":
            (own, _), (released, _) = in_turns(
                partial(ours, path, system),
                partial(ours, path, system, f"{release_venv}/bin/python"),
            )
            row(
                system,
                f"{median(own):.1f}",
                f"{median(released):.1f}",
                f"{ratio(own, released):.2f}",
                "0.5",
            )


def history_growth(peer_venv):
    heading("System", "10,000 games, s", "100,000 games, s", "Growth")
    with tempfile.TemporaryDirectory() as folder:
        pools = [
            write_history(Path(folder, f"{size}.csv"), size, size // 100)
            for size in (10_000, 100_000)
        ]
        duels = [
            write_history(Path(folder, f"duel{size}.csv"), size, 2, size // 2)
            for size in (10_000, 100_000)
        ]
        peer = partial(theirs, peer_venv)
        for name, run, system, paths in (
            *((f"elote, {one}", peer, one, pools) for one in ("elo", "glicko2", "trueskill")),
            *((one, ours, one, pools) for one in events.SYSTEMS),
            ("whr, two players", ours, "whr", duels),
        ):
            small, large = (run(path, system)[0] for path in paths)
            row(name, f"{small:.2f}", f"{large:.1f}", f"{large / small:.1f}")


def rating_list(_):
    heading("A list of 1,000,000 lines", "Seconds", "MB")
    with tempfile.TemporaryDirectory() as folder:
        games, listed = write_history(Path(folder, "games.csv"), 500, 100, 5), Path(folder, "list")
        layouts = {
            "FIDE's text": (
                FIDE_ROW,
                ("ID Number", "Name", "Fed", "Sex", "Tit", "JAN21", "Gms", "K", "B-day"),
            ),
            "CSV": (
                (",".join(["{}"] * 9) + "\n").format,
                ("FIDE-ID", "Name", "Fed", "Sex", "Title", "Elo", "Gms", "K", "Born"),
            ),
        }
        for name, (line, header) in layouts.items():
            with listed.open("w") as file:
                file.write(line(*header))
                file.writelines(
                    line(at + 1, f"Player {at}", "GER", "M", "", 1800, 0, 20, 1990)
                    for at in range(1_000_000)
                )
            seconds, megabytes = process(
                *COMMAND, "rate", games, "--system", "fide", "--list", listed
            )
            row(name, f"{seconds:.1f}", f"{megabytes:.0f}")
