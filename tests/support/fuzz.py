"""Mutates files and requests at random, and flags failures and slow inputs.

`make fuzz ARGS=300` runs for 300 seconds. A seed after the seconds is the first one tried.
"""

import copy
import json
import os
import random
import signal
import sys
import time
import traceback

from chessrate.core.fields import GAME_BASICS, RATING
from chessrate.engine.request.fields_read import options_of
from chessrate.systems.registry import SYSTEMS as CALCULATORS
from support import events
from support.client import Api
from support.contract import check_answer, document
from support.layouts import CONTAINERS, LAYOUTS, MARKS
from support.program_files import PROGRAM_WRITERS, fitted
from support.writers import WRITERS

FRAGMENTS = (
    *(bytes([byte]) for byte in b'\0\t\n\r "\'%*+,-./019:;=?[\\]{|}bw\x81\xa0\xc3\xff'),
    *(text.encode() for text in ("½", "İ", "٣", "²", "\u2028", "\ufeff")),
    b"BYE", b"0000", b"9999", b"0-0", b"1e9",
    b"\n001 ", b"\nGER    1", b'[White "', b'\n[FEN "x"]', b'[WhiteUSCF "1"]', b"\n\n", b"9" * 5000,
)  # fmt: skip
STRETCHED_BYTES = 40_000
# Of processor time. No input here needs a quarter of it if its cost is linear.
SLOW_SECONDS = 1.5
DAYS = (
    "1000-01-01",
    "2001-01-01",
    "2014-07-01",
    "2019-02-28",
    "2024-02-29",
    "2026-06-08",
    "2999-12-31",
)
JUNK = (None, "", [], {}, True, -1, 0, 1e308, 0.5, "x", [[]], {"": 1}, "1,500", 10**30)


HEADINGS = [
    "White",
    "Black",
    "Player",
    "Opponent",
    "Name",
    "Vorname",
    "Nachname",
    "White first name",
    "Black last name",
    "Colour",
    "Result",
    "Winner",
    "Loser",
    "Draw",
    "Date",
    "Round",
    "Event",
    "Rating",
    "Opponent rating",
    "Rg",
    "Rapid",
    "No.",
    "Pts.",
    "Bo.",
    "1",
    "2",
    "3",
    "",
]
CELLS = [
    "Ann",
    "Bob",
    "Cem",
    "Ann - Bob",
    "Ann (1800) vs Cem",
    "bye",
    "1-0",
    "0-1",
    "½",
    "1",
    "0",
    "x",
    "W",
    "B",
    "win",
    "1800",
    "1700 F",
    "2w1",
    "1b0",
    "1.1",
    "2026-09-03",
    "3/9/26",
    "Round 2",
    "FM",
    "",
    "",
]


def jumbled_table(rng):
    """Known headings over known cells, in combinations that no program writes."""
    header = rng.sample(HEADINGS, rng.randint(1, 7))
    header += rng.choice(([], ["Player", "Opponent", "Result"], ["White", "Black", "Result"]))
    usual = {"Result": ("1-0", "½", "0")} | dict.fromkeys(HEADINGS[:4], CELLS[:3])
    columns = [usual.get(name) or rng.sample(CELLS, 2) for name in header]
    rows = [
        [rng.choice(own) for own in columns] if rng.random() < 0.8 else rng.sample(CELLS, 2)[:1]
        for _ in range(rng.randint(0, 5))
    ]
    return CONTAINERS["csv"]([header, *rows][rng.random() < 0.2 :] or [["x"]])


def mutated_program_file(rng):
    """Most of a Swiss-Chess file is zeros, so the changes go near its other bytes."""
    program = rng.choice(list(PROGRAM_WRITERS))
    event = events.event("fide", rng.randrange(100), players=rng.choice((2, 5, 8)), rounds=3)
    data = PROGRAM_WRITERS[program](fitted(event, program))
    if data.startswith(b"{") and rng.random() < 0.5:
        return json.dumps(spoiled(rng, json.loads(data))).encode()
    data, used = bytearray(data), [at for at, byte in enumerate(data) if byte]
    for _ in range(rng.choice((0, 1, 1, 2, 5))):
        at = rng.choice(used) + rng.choice((0, 0, 1, 4))
        piece = rng.choice((rng.choice(FRAGMENTS), rng.randbytes(1), bytes([rng.randrange(5)])))
        data[at : at + rng.choice((*[len(piece)] * 8, 0, 10**6))] = piece
    return bytes(data)


def mutated_file(rng):
    if rng.random() < 0.2:
        return mutated_program_file(rng)
    if rng.random() < 0.3:
        return jumbled_table(rng)
    event = events.event("fide", rng.randrange(100), players=rng.choice((2, 5, 8)), rounds=3)
    if rng.random() < 0.3:
        data = bytearray(rng.choice(list(WRITERS.values()))(event).encode())
    else:
        event["games"] = [game for game in event["games"] if game["result"] in (*MARKS, "bye")] or [
            {"white": "1", "result": "bye", "round": 1, "date": events.DATE}
        ]
        # The others take a process each, so they get a smaller share.
        kinds = ("csv", "semicolons", "pasted", "markdown") if rng.random() < 0.95 else CONTAINERS
        data = bytearray(
            CONTAINERS[rng.choice(list(kinds))](rng.choice(list(LAYOUTS.values()))(event))
        )
    for _ in range(rng.choice((1, 1, 2, 5))):
        at, other = rng.randrange(len(data) + 1), rng.randrange(len(data) + 1)
        piece = rng.choice((rng.choice(FRAGMENTS), data[other : other + rng.randrange(150)], b""))
        data[at : at + rng.choice((0, len(piece), len(piece), 1, 10, 10**6))] = piece
    return bytes(data)


def stretched_file(rng):
    """A file in which one short piece stands many times, as makes a careless reader backtrack."""
    data = mutated_file(rng)
    at = rng.randrange(len(data) + 1)
    piece = rng.choice((rng.choice(FRAGMENTS)[:20], data[at : at + rng.choice((1, 1, 2, 5, 40))]))
    times = rng.choice((30, 150, STRETCHED_BYTES // max(len(piece), 1)))
    return data[:at] + piece * times + rng.choice((b"", b"!")) + data[at:]


def extreme(rng, field, scale):
    """A value that the declaration allows, most often at an end of its range."""
    if field.kind == "records":
        return [facts(rng, field.members, scale, 0.8) for _ in range(rng.choice((0, 1, 6)))]
    if field.kind in ("rating", "number", "integer"):
        low, high = (
            (scale.minimum, scale.maximum)
            if field.kind == "rating"
            else (field.minimum, field.maximum)
        )
        low = rng.choice((5e-324, 1e-160, 1e-9)) if field.positive else low
        value = rng.choice(
            (low, high, *(min(max(x, low), high) for x in (0, 1, 9, 60, 1500, 1990, 2700)))
        )
        return value if field.name != "birth_year" else rng.choice((1000, 1990, 2000))
    others = {"boolean": (True, False), "date": DAYS, "choices": (list(field.choices),)}
    return rng.choice(others.get(field.kind) or field.choices or ("a", "b"))


def facts(rng, fields, scale, share):
    chosen = [f for f in fields if f.required or rng.random() < (0.8 if f.common else share)]
    return {field.name: extreme(rng, field, scale) for field in chosen}


def extreme_request(rng):

    system = rng.choice(list(CALCULATORS.values()))
    route = rng.choice(("expected", "update", "tournament", "performance", "history", "outlook"))
    scale, result = system.scale, rng.choice(("win", "loss", "draw", None))

    def player():
        return facts(rng, (RATING, *system.player_fields), scale, 0.15)

    body = {"system": system.id, "explain": True, "date": rng.choice((*DAYS, *[events.DATE] * 9))}
    body["options"] = facts(rng, options_of((system,)).values(), scale, 0.25)
    if route in ("tournament", "history"):
        event = events.event("elo", rng.random(), rng.choice((2, 3, 8)), rng.choice((0, 1, 7)))
        body |= {
            "players": [{**player(), "id": one["id"]} for one in event["players"]],
            "games": event["games"],
        }
    elif route == "expected":
        body |= {"player": player(), "opponent": player()}
    else:
        games = [
            facts(rng, (*GAME_BASICS, *system.game_fields), scale, 0.1)
            for _ in range(rng.choice((0, 1, 6, 30)))
        ]
        body |= {
            "player": player(),
            "games": [
                game | {"result": result or rng.choice(("win", "loss", game["result"]))}
                for game in games
            ],
        }
    if route == "history":
        body["period"] = rng.choice((None, "game", "day", "week", "month", "event"))
        for game in body["games"]:
            game |= {
                "date": rng.choice((*DAYS[2:], game["date"], game["date"])),
                "event": rng.choice((None, "a", "b")),
            }
    if route == "outlook":
        body["remaining"] = [{**game, "result": None} for game in body["games"][: rng.randrange(4)]]
        body["target"] = rng.choice((None, {"norm": "WIM"}, {"performance": 1500}))
    return f"/{route}", body


def spoiled(rng, value):
    """The same JSON with one value, somewhere, replaced by junk."""
    if not value or not isinstance(value, dict | list) or rng.random() < 0.1:
        return rng.choice(JUNK)
    value = copy.copy(value)
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    value[key] = spoiled(rng, value[key])
    return value


def try_file(api, rng, make=mutated_file):
    query = {"system": rng.choice(events.SYSTEMS)}
    return _checked(api, rng.choice(("/tournament", "/tournament", "/history")), make(rng), query)


def try_request(api, rng):
    path, body = extreme_request(rng)
    body = spoiled(rng, body) if rng.random() < 0.2 else body
    answer = _checked(api, path, json.dumps(body).encode())
    if "player_after" in answer:
        again = json.dumps({**body, "player": answer["player_after"], "games": []}).encode()
        refusal = _checked(api, path, again).get("errors", [{"code": "conflict"}])[0]
        assert refusal["code"] == "conflict", (refusal, body)
    return answer


def _checked(api, path, data, query=None):
    response = api.client.post(path, data=data, query_string=query)
    try:
        assert response.status_code in (200, 400, 422)
        check_answer("post", path, response.status_code, response.json)
    except AssertionError as error:
        raise AssertionError(f"{error}: {path} {query} {data[:3000]}") from error
    return response.json


class TooSlow(BaseException):
    """No Exception, so that it passes the app's error handlers."""


def _give_up(*_):
    raise TooSlow


def _failure(api, seed):
    rng, before = random.Random(seed), os.times()
    signal.setitimer(signal.ITIMER_PROF, SLOW_SECONDS)
    try:
        if seed % 3:
            try_file(api, rng, (mutated_file, stretched_file)[seed % 3 - 1])
        else:
            try_request(api, rng)
    except AssertionError as error:
        return str(error)
    except TooSlow as error:
        return "slow, in\n" + "".join(traceback.format_tb(error.__traceback__)[-4:-1])
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
    is_slow = os.times().children_user - before.children_user > SLOW_SECONDS
    return "slow, in the process that reads workbooks and pages" if is_slow else None


def main(seconds=60, first=None):
    api, deadline = Api(), time.monotonic() + seconds
    signal.signal(signal.SIGPROF, _give_up)
    document()
    first = seed = first or random.randrange(10**9)
    failures = 0
    while time.monotonic() < deadline and failures < 20:
        if failure := _failure(api, seed):
            failures += 1
            print(f"seed {seed}: {failure}\n")
        seed += 1
    print(f"{seed - first} inputs, {failures} failures")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
