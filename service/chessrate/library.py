"""The routes as Python functions. `chessrate` exports them."""

import datetime as dt
import io
import numbers
import os
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from decimal import Decimal
from pathlib import Path
from typing import Any, cast

import orjson

from chessrate.application.entry import answer, utc_today
from chessrate.application.files import NamedFile, Upload
from chessrate.application.routes import ROUTES
from chessrate.engine.answers import (
    ConvertAnswer,
    ExpectedAnswer,
    HistoryAnswer,
    OutlookAnswer,
    PerformanceAnswer,
    TournamentAnswer,
    UpdateAnswer,
)
from chessrate.engine.context import Context

File = str | os.PathLike[str] | bytes


def expected(**fields: Any) -> ExpectedAnswer:
    """The expected score of a pairing, and what each result is worth."""
    return cast("ExpectedAnswer", _call("expected", fields))


def update(**fields: Any) -> UpdateAnswer:
    """One player's new rating."""
    return cast("UpdateAnswer", _call("update", fields))


def tournament(
    *, file: File | None = None, list: File | None = None, **fields: Any
) -> TournamentAnswer:
    """Every player's new rating. `file` and `list` are paths, or the files' bytes."""
    return cast(
        "TournamentAnswer", _call("tournament", fields, () if file is None else (file,), list)
    )


def history(
    *, file: File | Iterable[File] | None = None, list: File | None = None, **fields: Any
) -> HistoryAnswer:
    """A rating list from all the games so far. `file` may be several files."""
    files = (file,) if isinstance(file, str | os.PathLike | bytes) else file or ()
    return cast("HistoryAnswer", _call("history", fields, files, list))


def outlook(**fields: Any) -> OutlookAnswer:
    """What each score in the remaining games would bring, and which one is needed."""
    return cast("OutlookAnswer", _call("outlook", fields))


def performance(**fields: Any) -> PerformanceAnswer:
    """A performance rating, or a check for a FIDE title norm."""
    return cast("PerformanceAnswer", _call("performance", fields))


def convert(**fields: Any) -> ConvertAnswer:
    """A rating on another scale."""
    return cast("ConvertAnswer", _call("convert", fields))


def _call(
    route: str, fields: Mapping[str, Any], files: Iterable[File] = (), members: File | None = None
) -> Any:
    with ExitStack() as stack:
        named = [
            NamedFile("", one)
            if isinstance(one, bytes)
            else NamedFile(Path(one).name, Path(one).read_bytes())
            for one in files
        ]
        stream = None
        if members is not None:
            stream = (
                io.BytesIO(members)
                if isinstance(members, bytes)
                else stack.enter_context(Path(members).open("rb"))
            )
        upload = Upload(named, stream) if named or stream else None
        found = answer(ROUTES[route], _plain(fields), Context(utc_today()), upload)
    # This way the answer is the route's to the last type, and shares no object with another.
    return orjson.loads(orjson.dumps(found))


def _plain(value: Any) -> Any:
    """Python's values as JSON would carry them. Anything else is left for the schema to refuse."""
    if value is None or type(value) in (int, float, bool):
        return value
    if isinstance(value, str):
        return value.encode(errors="replace").decode()
    if isinstance(value, Mapping):
        return {_plain(str(key)): _plain(item) for key, item in value.items()}
    if isinstance(value, dt.date):
        return value.isoformat()
    if isinstance(value, numbers.Real | Decimal):
        return float(value)
    if isinstance(value, Iterable) and not isinstance(value, bytes):
        return [_plain(item) for item in value]
    return value
