"""The quick scans of whole columns, against plain ones."""

import random
from array import array
from itertools import groupby, product

from chessrate.engine.history.listing import Tallies
from chessrate.engine.intake.table import Games, Person, ascending, distinct, runs


def test_every_short_column_is_scanned_rightly():
    for size in range(7):
        for items in product(range(3), repeat=size):
            column, is_ordered = array("i", items), list(items) == sorted(items)
            assert ascending(column) == (sorted(set(items)) if is_ordered else None)
            assert distinct(column) == set(items)
            found = [(item, end - start) for item, start, end in runs(column)]
            assert found == [(item, len(list(run))) for item, run in groupby(items)]


def test_the_last_day_is_the_latest_in_any_order_of_games():
    rng = random.Random(1)
    rows = [(*rng.sample(range(30), 2), rng.randint(1, 9)) for _ in range(60)]
    whites, blacks, days = (array("i", column) for column in zip(*rows, strict=True))
    tallies = Tallies([Person({}, None) for _ in range(31)])
    games = Games(whites, blacks, bytearray(60), days, days, days, range(60))
    tallies.add(games, slice(25))
    tallies.add(games, slice(25, None))
    assert tallies.days == [
        max((day for *sides, day in rows if at in sides), default=0) for at in range(31)
    ]
