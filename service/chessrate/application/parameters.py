"""Joins a body or file with the named values beside it: a query, a form's parts, or flags."""

from collections.abc import Iterable, Sequence
from typing import Any, BinaryIO, NamedTuple

from chessrate.application.files import NamedFile, Upload
from chessrate.application.routes import Route
from chessrate.core.errors import quote, refuse, suggest, unreadable
from chessrate.core.words import phrase, sentences
from chessrate.engine.context import Limits
from chessrate.formats.reader import refuse_foreign_json
from chessrate.schemas.json_body import is_json, parse_json
from chessrate.schemas.model import Loaded, load
from chessrate.schemas.requests import ReportChoice
from chessrate.schemas.values import Switch

REPORT = ReportChoice()
_SWITCHES = {"true": True, "1": True, "false": False, "0": False}


class Call(NamedTuple):
    data: Any
    upload: Upload | None
    report: Loaded


def parameters_of(route: Route) -> dict[str, Any]:
    """The fields that can be written as text."""
    assert route.files
    fields = {**route.files.schema.fields, **REPORT.fields}
    return {name: field for name, field in fields.items() if name not in ("options", "players")}


def call_of(
    route: Route,
    files: Sequence[NamedFile],
    named: Iterable[tuple[str, str]],
    limits: Limits,
    beside: bytes | None = None,
    member_list: BinaryIO | None = None,
) -> Call:
    """A single file may be a whole JSON request. `beside` is the JSON that goes with files."""
    if not all(file.content for file in files):
        raise unreadable(
            "invalid_json",
            phrase("The body or file is empty. Send a JSON request, or a file with games."),
        )
    if beside and beside.strip():
        data = parse_json(beside, limits)
    elif len(files) == 1 and is_json(files[0].content):
        refuse_foreign_json(
            files[0].content[:20_000].decode(errors="replace").removeprefix("\ufeff")
        )
        data = parse_json(files[0].content, limits)
        files = ()
    else:
        data = {}
    known = parameters_of(route)
    parameters: dict[str, Any] = {}
    for name, text in named:
        if name not in known:
            found = phrase("{name} is not a parameter.", name=quote(name))
            raise refuse(
                "",
                "unknown_field",
                sentences(
                    found, suggest(name, known), phrase("These are: {known}.", known=list(known))
                ),
            )
        add(
            parameters,
            name,
            _SWITCHES.get(text.lower(), text) if isinstance(known[name], Switch) else text,
        )
    report = load(REPORT, {name: parameters.pop(name, None) for name in REPORT.fields})
    data = {} if data == [] else data
    if type(data) is dict:
        for name, value in parameters.items():
            add(data, name, value)
    return Call(data, Upload(files, member_list) if files or member_list else None, report)


def add(data: dict[str, Any], name: str, value: Any) -> None:
    if value in (None, ""):
        return
    if data.get(name) not in (None, "", value):
        message = phrase(
            "{name} is sent as both {one} and {other}. Send it once.",
            name=name,
            one=quote(data[name]),
            other=quote(value),
        )
        raise refuse(f"/{name}", "conflict", message)
    data[name] = value
