"""The quick path accepts, refuses and returns what plain marshmallow does."""

import random

import pytest
from marshmallow import ValidationError

from chessrate.application.routes import ROUTES
from chessrate.schemas.model import Model
from support import fuzz


def outcome(load, body):
    try:
        return load(body)
    except ValidationError:
        return None


def refuse_all(*_):
    raise ValidationError("")


@pytest.mark.parametrize("seed", range(10))
def test_quick_equals_plain(monkeypatch, seed):
    rng, requests = random.Random(seed), []
    for _ in range(100):
        path, body = fuzz.extreme_request(rng)
        requests.append(
            (ROUTES[path[1:]].schema, fuzz.spoiled(rng, body) if rng.random() < 0.7 else body)
        )
    quick = [outcome(model.quick, body) for model, body in requests]
    monkeypatch.setattr(Model, "quick", refuse_all)
    assert quick == [outcome(model.load, body) for model, body in requests]
    assert 10 < quick.count(None) < 90
