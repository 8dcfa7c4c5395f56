"""Tables spoilt as people spoil them are read right or refused, and never lose a game."""

import random
from collections import Counter

import pytest

from chessrate.core.errors import InputError
from chessrate.core.results import BY_CODE
from chessrate.core.source import ReadOptions
from chessrate.formats.reader import read_file
from support import events
from support.layouts import CONTAINERS, LAYOUTS, MARKS

OPTIONS = ReadOptions(players=1000, games=10_000, unpacked_bytes=10**7, system="elo", table="all")
SCORES = {"1-0": (1, 0), "0-1": (0, 1), "1/2-1/2": (0.5, 0.5)}
ANIMALS = "Heron Lynx Otter Wren Stoat Vole Crane Mole Tern Seal Ibis Newt Rook Puma"
WORKBOOKS = "xlsx", "xls", "ods"


def random_event(rng, given):
    event = events.event("elo", rng.random(), players=rng.randint(4, 13), rounds=rng.randint(2, 5))
    for one, animal in zip(event["players"], ANIMALS.split(), strict=False):
        one["name"] = f"{given} {animal}"
    for game in event["games"]:
        if "black" in game and game["result"] not in MARKS:
            game["result"] = "1-0"
    return event


def played(pairings):
    return Counter(
        frozenset(zip(names, SCORES[result], strict=True))
        for *names, result in pairings
        if result in SCORES and "bye" not in names
    )


def games_in(event):
    names = {one["id"]: one["name"] for one in event["players"]}
    return played(
        (names[game["white"]], names.get(game.get("black")), game["result"])
        for game in event["games"]
    )


def games_read(content):
    return played(
        (source.entrants[white].name, source.entrants[black].name, BY_CODE[result])
        for source in read_file(content, OPTIONS)
        for white, black, result in zip(source.whites, source.blacks, source.results, strict=True)
        if min(white, black) >= 0
    )


def is_header(row):
    return len(row) > 2 and not any(animal in str(row) for animal in ANIMALS.split())


def column_added(rows, rng):
    heading, cells = rng.choice(
        [
            ("Club", ["North Rooks", "South Side", "Old Town"]),
            ("Perf", [1650, 1873, 2104, 1990]),
            ("Remark", ["", "", "came late", "on time"]),
            ("Moves", [24, 40, 41, 57]),
            ("Paid", [0, 1]),
        ]
    )
    at = rng.randint(0, len(rows[-1]))
    return [
        [*row[:at], heading if is_header(row) else rng.choice(cells), *row[at:]] if row[1:] else row
        for row in rows
    ]


def column_moved(rows, rng):
    """Without a header, only the order says whose score a cell is, so those stay as they are."""
    header = next((row for row in rows if is_header(row) and row[0]), None)
    if not header:
        return rows
    order = list(range(len(header)))
    order.insert(rng.randrange(len(order)), order.pop(rng.randrange(len(order))))
    return [[row[at] for at in order] if len(row) == len(order) else row for row in rows]


def unknown_language(rows, _):
    letters = str.maketrans("aeiourtAEIOURT", "აეიოურტაეიოურტ")
    return [
        [str(cell).translate(letters) for cell in row] if is_header(row) else row for row in rows
    ]


def row_shifted(rows, rng):
    at = rng.choice([at for at, row in enumerate(rows) if row[1:] and not is_header(row)])
    row, place = rows[at], rng.randrange(len(rows[at]))
    return [*rows[:at], [*row[:place], "", *row[place:]], *rows[at + 1 :]]


def remark_between(rows, rng):
    at = rng.randint(3, max(3, len(rows)))
    return [*rows[:at], ["The hall closes early today"], *rows[at:]]


SPOILERS = None, column_added, column_moved, unknown_language, row_shifted, remark_between, "second"


def trial(layout, container, spoiler, seed):
    """Whether the table was read. A wrong reading fails."""
    rng = random.Random(f"{layout} {container} {seed}")
    event = random_event(rng, "Ada")
    rows, games = LAYOUTS[layout](event), games_in(event)
    if spoiler == "second":
        other = random_event(rng, "Ben")
        rows += [[""], ["Juniors"], *LAYOUTS[rng.choice(list(LAYOUTS))](other)]
        games += games_in(other)
    elif spoiler:
        rows = spoiler(rows, rng)
    content = CONTAINERS[container](rows)
    try:
        found = games_read(content)
    except InputError:
        if not spoiler:
            raise
        return False
    assert found == games, content.decode(errors="replace")
    return True


@pytest.mark.parametrize("spoiler", SPOILERS)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_spoilt_table_is_read_right_or_refused(layout, spoiler):
    # In a typed line, a further word is a part of a name.
    spoiler = None if (layout, spoiler) == ("typed lines", column_added) else spoiler
    texts = [name for name in CONTAINERS if name not in WORKBOOKS]
    read = [trial(layout, container, spoiler, seed) for container in texts for seed in range(2)]
    if spoiler in (unknown_language, remark_between):
        assert sum(read) > len(read) / 2


@pytest.mark.parametrize("spoiler", SPOILERS[1:])
@pytest.mark.parametrize("container", WORKBOOKS)
def test_the_same_holds_in_workbooks(container, spoiler):
    layout = random.Random(container + str(SPOILERS.index(spoiler))).choice(
        ["chess-results", "grid", "pairings", "headed log"]
    )
    assert trial(layout, container, spoiler, 0) or spoiler is not remark_between
