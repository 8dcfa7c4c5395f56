"""/batch: many requests in one, of which a bad one fails alone."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from chessrate.application.entry import answer
from chessrate.application.routes import ROUTES, Route
from chessrate.core.errors import MAX_FAULTS
from chessrate.engine.context import Context
from chessrate.schemas.limits import check_limit, size_of
from chessrate.schemas.model import Model, load
from chessrate.schemas.requests import Worded, about
from chessrate.schemas.values import NOT_A_LIST, Value

# Later failures report one fault each, which bounds the answer's size and cost.
_FULLY_REPORTED_FAILURES = 100

BATCHED = tuple(route for route in ROUTES.values() if route.in_batch)


class Items(Value):
    """A batch's list. Its items are loaded one by one later."""

    def __init__(self, route: Route) -> None:
        super().__init__(**about(f"Requests to /{route.name}."))
        self.model = route.schema

    def read(self, value: Any) -> Any:
        if type(value) is not list:
            raise self.mistyped(value, NOT_A_LIST)
        return value


_LISTS = {route.name: Items(route) for route in BATCHED}
SCHEMA: Model = type("BatchRequest", (Worded,), {**_LISTS, "__doc__": "Many requests in one."})()


def outcomes(data: Any, context: Context) -> Iterator[tuple[str, Iterator[Any]]]:
    """Each list's answers as they are worked out, with the exception in place of a failed one."""
    lists = load(SCHEMA, data)
    lists.pop("lang", None)
    limits = context.limits
    check_limit("", "items", sum(map(len, lists.values())), limits.batch_items)
    sizes = {
        name: [size_of(item, ROUTES[name].lists) for item in items] for name, items in lists.items()
    }
    every = [size for own in sizes.values() for size in own]
    games = sum(size.games for size in every)
    check_limit("", "games", games, limits.batch_games)
    check_limit("", "players", sum(size.players for size in every), limits.batch_games)
    failures, own = 0, replace(context)

    def of_list(name: str) -> Iterator[Any]:
        nonlocal failures
        for item, size in zip(lists[name], sizes[name], strict=True):
            own.effort = (1 + size.games) / (len(every) + games)
            try:
                yield answer(
                    ROUTES[name],
                    item,
                    own,
                    size=size,
                    most_faults=MAX_FAULTS if failures < _FULLY_REPORTED_FAILURES else 1,
                )
            except Exception as error:
                failures += 1
                yield error

    return ((name, of_list(name)) for name in lists)
