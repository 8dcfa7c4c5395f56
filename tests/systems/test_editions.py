"""A change of rules is one more record, and nothing else."""

import datetime as dt

import pytest

from chessrate.core.words import phrase
from chessrate.systems.registry import SYSTEMS
from support import events
from support.client import Api

START = dt.date(2031, 1, 1)


# An even game is won or lost; the rating that the made-up number then gives.
@pytest.mark.parametrize(
    ("system", "changes", "rating", "result", "after"),
    [
        ("fide", {"usual_k": 30}, 1800, "win", 1815),
        ("fide-rapid", {"usual_k": 30}, 1800, "win", 1815),
        ("fide-blitz", {"usual_k": 30}, 1800, "win", 1815),
        ("dwz", {"floor": 1795}, 1800, "loss", 1795),
        ("ukd", {"k_from_rating": ((0, 50),)}, 1800, "win", 1825),
        ("ecf", {"usual_k": 30}, 1800, "win", 1815),
        ("uscf", {"k_numerator": 0}, 1800, "win", 1800),
        ("lichess", {"largest_change": 3}, 1800, "win", 1803),
    ],
)
def test_a_made_up_edition_applies_from_its_day(
    monkeypatch, system, changes, rating, result, after
):
    known = SYSTEMS[system].editions
    monkeypatch.setattr(
        SYSTEMS[system],
        "editions",
        (*known, known[-1].followed_by(START, phrase("Made up."), **changes)),
    )
    api, body = (
        Api(),
        {
            **events.envelope(system),
            "player": events.record(system, rating),
            "games": [events.game(system, rating, result)],
        },
    )
    old, new = (
        api.send("/update", {**body, "date": str(day)}) for day in (START - dt.timedelta(1), START)
    )
    assert (new["rules"]["edition"], new["rating_after"]) == (str(START), after)
    assert old["rating_after"] != after
    assert api.client.get(f"/systems/{system}").json["editions"][-1]["id"] == str(START)
