"""Calls the app in process. Every JSON answer is held to the contract on its way back."""

import datetime as dt
import io
import json

from chessrate.api.app import build_app
from chessrate.settings import Settings
from support.contract import check_answer

TODAY = dt.date(2026, 12, 1)
DATE = "2026-11-01"


class Api:
    def __init__(self, **settings):
        self.client = build_app(Settings(**settings), lambda: TODAY).test_client()

    def send(self, path, body, status=200, **more):
        data = body if isinstance(body, bytes) or "content_type" in more else json.dumps(body)
        response = self.client.post(path, data=data, **more)
        assert response.status_code == status, response.text[:1000]
        check_answer("post", path, status, response.json)
        return response.json

    def fault(self, path, body, status=422):
        return self.send(path, body, status)["errors"][0]

    def update(self, system, player, games, date=DATE, **options):
        body = {"system": system, "date": date, "player": player, "games": games}
        return self.send("/update", {**body, "options": options, "explain": True})

    def expected(self, system, own, other, date=DATE, **options):
        own, other = (one if isinstance(one, dict) else {"rating": one} for one in (own, other))
        body = {"system": system, "date": date, "player": own, "opponent": other}
        return self.send("/expected", {**body, "options": options, "explain": True})

    def upload(self, content, status=200, request=None, **query):
        content = content.encode() if isinstance(content, str) else content
        query = {"system": "elo", **query}
        if request is None:
            return self.send("/tournament", content, status, query_string=query)
        form = {"file": (io.BytesIO(content), "event"), "request": json.dumps(request), **query}
        return self.send("/tournament", form, status, content_type="multipart/form-data")


def games(*pairs):
    return [{"opponent_rating": rating, "result": result} for rating, result in pairs]


def codes(answer):
    return {note["code"] for note in answer["notes"]}


def note(answer, code):
    (found,) = (note for note in answer["notes"] if note["code"] == code)
    return found


def by_id(answer):
    return {player["id"]: player for player in answer["players"]}
