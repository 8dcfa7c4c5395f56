"""From a function's keywords to the route's answer."""

import inspect
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from functools import wraps
from typing import Any, TypeVar, cast

import orjson

from chessrate.application.entry import answer, speaking, utc_today
from chessrate.application.files import NamedFile, Upload
from chessrate.application.parameters import REPORT
from chessrate.application.routes import ROUTES, Route
from chessrate.core.errors import Fault, InputError, refuse
from chessrate.core.words import phrase
from chessrate.core.working import Working
from chessrate.engine.context import Context
from chessrate.engine.writing.notes import worded_notes
from chessrate.library.columns import of_own_games, of_players
from chessrate.library.files import named_files, opened
from chessrate.library.frames import Table, record_of, table_of
from chessrate.library.values import plain
from chessrate.schemas.model import Part, Parts, load

_Function = TypeVar("_Function", bound=Callable[..., Any])


class KeywordError(InputError, TypeError):
    """A keyword is unknown or missing."""


def route(function: _Function) -> _Function:
    """Lets the route word a fault in the keywords, for callers who pass on a user's request."""
    parameters = inspect.signature(function).parameters
    required = {name for name, one in parameters.items() if one.default is one.empty}

    @wraps(function)
    def checked(*args: Any, **keywords: Any) -> Any:
        if args or required <= keywords.keys() <= parameters.keys():
            return function(*args, **keywords)
        try:
            return call(function.__name__, keywords)
        except InputError as error:
            raise KeywordError(error.faults, error.language) from None

    return cast("_Function", checked)


def call(name: str, keywords: Mapping[str, Any]) -> Any:
    given = {key: value for key, value in keywords.items() if value is not None}
    wording = {key: plain(given.get(key)) for key in ("lang", "labels")}
    context = speaking(Context(utc_today()), wording)
    try:
        with ExitStack() as stack:
            return _answered(ROUTES[name], given, context, stack)
    except InputError as error:
        raise type(error)(error.faults, context.language) from None


def _answered(route: Route, given: dict[str, Any], context: Context, stack: ExitStack) -> Any:
    upload, games, report = None, None, {}
    if route.files:
        report = load(REPORT, {key: plain(given.pop(key, None)) for key in REPORT.fields})
        games = table_of(given.get("games"))
        if games and "columns" in given:
            games = games._replace(headings=[])
        files = _files(route, given, games)
        if players := table_of(given.get("players"), "name"):
            given |= of_players(players, has_list="list" in given)
        members = opened(given.pop("list"), "list", stack) if "list" in given else None
        upload = Upload(files, members) if files or members else None
    working = Working()
    data = {key: _field(route, key, value, working) for key, value in given.items()}
    kind = report.get("format", "json")
    try:
        found = answer(route, data, context, upload, form=kind)
    except InputError as error:
        faults = [_at_row(fault, games) for fault in error.faults] if games else error.faults
        raise type(error)(faults) from None
    if working.notes:
        found["notes"] = [*found["notes"], *worded_notes(working, context.language)]
    if route.files and kind != "json":
        return route.files.reports[kind](found, context.language, report).decode("utf-8-sig")
    # This way the answer is the route's to the last type, and shares no object with another.
    return orjson.loads(orjson.dumps(found))


def _files(route: Route, given: dict[str, Any], games: Table | None) -> list[NamedFile]:
    """Takes them out of the keywords. A frame of games is read as a table in a file is."""
    assert route.files
    if "file" in given and "games" in given:
        message = phrase("Send the games either as `file` or as `games`.")
        raise refuse("/games", "conflict", message)
    if games:
        del given["games"]
        return [NamedFile("", games.as_csv())]
    files = named_files(given.pop("file")) if "file" in given else []
    if len(files) > 1 and not route.files.takes_several:
        message = phrase("One event is one `file`. For several, use `/history`.")
        raise refuse("/file", "conflict", message)
    return files


def _field(route: Route, name: str, value: Any, working: Working) -> Any:
    field = route.schema.fields.get(name)
    if isinstance(field, Parts) and (table := table_of(value)):
        return of_own_games(table, name, field.model.fields, working)
    if isinstance(field, Part) and (record := record_of(value)):
        return record
    return plain(value)


def _at_row(fault: Fault, games: Table) -> Fault:
    """The caller has rows, and neither lines nor a file."""
    if fault.code == "unsupported_file" or (fault.code, fault.pointer) == ("no_games", "/file"):
        message = phrase(
            "No games were found in the data frame. It needs a row for each game, and columns "
            "such as `white`, `black` and `result`; or name its columns with `columns`."
        )
        return Fault("/games", "no_games", message)
    if fault.pointer != "/file":
        return fault
    row = games.row_of(fault.line) if fault.line else -1
    return fault._replace(pointer=f"/games/{row}" if row >= 0 else "/games", line=None)
