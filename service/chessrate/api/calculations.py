"""From a parsed request to its answer. The routes and the command line both come through here."""

import datetime as dt
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import orjson

from chessrate.api import requests
from chessrate.api.limits import Size, check_counts, over_limit, size_of
from chessrate.api.model import Model, load
from chessrate.api.problems import from_input_error, internal_error
from chessrate.core.errors import MAX_FAULTS, InputError
from chessrate.core.event_file import Caps
from chessrate.core.fields import Facts
from chessrate.core.model import Figures
from chessrate.engine import single
from chessrate.engine.context import Context
from chessrate.engine.convert import convert
from chessrate.engine.from_file import rate_file
from chessrate.engine.performance import performance
from chessrate.engine.tournament import tournament
from chessrate.formats.reader import read_file
from chessrate.settings import Settings

# Later failures in a batch report one fault each, which bounds the answer's size and cost.
_FULLY_REPORTED_FAILURES = 100


class Route(NamedTuple):
    model: Model
    calculate: Callable[[Facts, Context], Figures]


ROUTES: Mapping[str, Route] = {
    "expected": Route(requests.ExpectedRequest(), single.expected),
    "update": Route(requests.UpdateRequest(), single.update),
    "tournament": Route(requests.TournamentRequest(), tournament),
    "performance": Route(requests.PerformanceRequest(), performance),
    "convert": Route(requests.ConvertRequest(), convert),
}
_FILE_REQUEST = requests.FileRequest()
_BATCH_REQUEST = requests.BatchRequest()


def utc_today() -> dt.date:
    return dt.datetime.now(dt.UTC).date()


def _problem(error: Exception, most_faults: int) -> Figures:
    if isinstance(error, InputError):
        return from_input_error(InputError(error.faults[:most_faults])).body()
    return internal_error(error).body()


class Calculations(NamedTuple):
    settings: Settings
    today: Callable[[], dt.date] = utc_today

    def _context(self) -> Context:
        return Context(self.today(), self.settings.systems, self.settings.max_player_games)

    def answer(self, route: str, data: Any) -> Figures:
        request = self._load(route, data, size_of(data), MAX_FAULTS)
        return ROUTES[route].calculate(request, self._context())

    def _load(self, route: str, data: Any, size: Size, most_faults: int) -> Facts:
        check_counts(data, size, route == "tournament", self.settings)
        return load(ROUTES[route].model, data, most_faults)

    def event(self, content: bytes | None, data: Any) -> Figures:
        """/tournament, with or without a file."""
        if content is None:
            return self.answer("tournament", data)
        check_counts(data, size_of(data), True, self.settings)
        request, context = load(_FILE_REQUEST, data), self._context()
        caps = Caps(self.settings.max_players, self.settings.max_event_games)
        system = context.system(request["system"])
        event = read_file(content, request.get("encoding"), caps, system.federation, system.site)
        return rate_file(event, request, context)

    def batch(self, data: Any) -> Figures:
        lists = load(_BATCH_REQUEST, data)
        sizes = self._batch_sizes(lists)
        total = sum(1 + size.games for own in sizes.values() for size in own)
        context, failures = self._context(), 0
        answers: Figures = {route: [] for route in lists}
        for route, items in lists.items():
            for item, size in zip(items, sizes[route], strict=True):
                most = MAX_FAULTS if failures < _FULLY_REPORTED_FAILURES else 1
                try:
                    own = context._replace(effort=(1 + size.games) / total)
                    request = self._load(route, item, size, most)
                    outcome = orjson.dumps({"result": ROUTES[route].calculate(request, own)})
                except Exception as error:
                    outcome = orjson.dumps({"error": _problem(error, most)})
                    failures += 1
                # Bytes take far less memory than objects. The copy sheds orjson's spare room.
                answers[route].append(orjson.Fragment(bytes(memoryview(outcome))))
        return answers

    def _batch_sizes(self, lists: Mapping[str, list[Any]]) -> dict[str, list[Size]]:
        items, most = sum(map(len, lists.values())), self.settings.max_batch_games
        if items > self.settings.max_batch_items:
            raise over_limit("", "items in the batch", items, self.settings.max_batch_items)
        sizes = {route: [size_of(item) for item in items] for route, items in lists.items()}
        for what in "games", "players":
            if (count := sum(getattr(size, what) for own in sizes.values() for size in own)) > most:
                raise over_limit("", f"{what} in the batch", count, most)
        return sizes
