"""Joins a body or file with the named values beside it: a query, a form's parts, or flags."""

from collections.abc import Iterable
from itertools import islice
from typing import Any, BinaryIO, NamedTuple

from chessrate.application.files import NamedFile, Upload
from chessrate.application.routes import Route
from chessrate.core.errors import nearest, quote, refuse, suggest, unreadable
from chessrate.core.words import phrase, sentences
from chessrate.engine.context import Limits
from chessrate.formats.programs import is_programs_file
from chessrate.schemas.json_body import is_json, parse_json
from chessrate.schemas.model import Loaded, load
from chessrate.schemas.requests import Options, ReportChoice
from chessrate.schemas.values import Switch

REPORT = ReportChoice()
OPTIONS = Options().fields
_DOTTED = [f"options.{name}" for name in OPTIONS]
SWITCHES = {"true": True, "1": True, "false": False, "0": False}


class Call(NamedTuple):
    data: Any
    upload: Upload | None
    report: Loaded


def parameters_of(route: Route) -> dict[str, Any]:
    """The fields that can be written as text. A list has commas; for an object see `_members`."""
    assert route.files
    fields = {**route.files.schema.fields, **REPORT.fields}
    return {name: field for name, field in fields.items() if name != "players"}


def is_object(field: Any) -> bool:
    return bool(field.name == "options" or field.metadata.get("type") == "object")


def call_of(
    route: Route,
    files: list[NamedFile],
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
    elif len(files) == 1 and is_json(files[0].content) and not is_programs_file(files[0].content):
        data = parse_json(files[0].content, limits)
        data, files = ({}, files) if _is_own_form(data, route) else (data, [])
    else:
        data = {}
    parameters = _parameters(named, parameters_of(route), limits)
    report = load(REPORT, {name: parameters.pop(name, None) for name in REPORT.fields})
    data = {} if data == [] else data
    if type(data) is dict:
        for name, value in parameters.items():
            add(data, name, value)
    return Call(data, Upload(files, member_list) if files or member_list else None, report)


def _is_own_form(data: Any, route: Route) -> bool:
    """A club's own JSON would otherwise be refused as a request with many wrong fields."""
    if type(data) is not dict:
        return type(data) is list and any(type(one) is dict and one for one in data[:1])
    fields = route.schema.fields
    return not data.keys() & {"system", "games"} and any(
        type(value) in (list, dict) and value and not nearest(key, fields)
        for key, value in islice(data.items(), 20)
    )


def _parameters(
    named: Iterable[tuple[str, str]], known: dict[str, Any], limits: Limits
) -> dict[str, Any]:
    parameters: dict[str, Any] = {}
    for name, text in named:
        owner, dot, key = name.partition(".")
        if owner in known and is_object(known[owner]):
            members = {key: text} if dot else _members(owner, text, limits)
            fields = OPTIONS if owner == "options" else {}
            add(parameters, owner, {k: _typed(fields.get(k), v) for k, v in members.items()})
        elif name not in known:
            found = phrase("{name} is not a parameter.", name=quote(name))
            hint = suggest(f"options.{name}" if name in OPTIONS else name, [*known, *_DOTTED])
            listed = phrase("These are: {known}.", known=list(known))
            raise refuse("", "unknown_field", sentences(found, hint, listed))
        elif type(value := _typed(known[name], text)) is list:
            parameters.setdefault(name, []).extend(value)
        else:
            add(parameters, name, value)
    return parameters


def _members(name: str, text: str, limits: Limits) -> Any:
    """An object is sent whole as JSON, or member by member: `options=k=32` or `options.k=32`."""
    if text.lstrip().startswith("{"):
        return parse_json(text.encode(errors="replace"), limits)
    key, equals, value = text.partition("=")
    if text and not equals:
        message = phrase(
            "`{name}` takes NAME=VALUE or a JSON object, not {value}.", name=name, value=quote(text)
        )
        raise refuse(f"/{name}", "invalid_type", message)
    return {key.strip(): value.strip()} if text else {}


def _typed(field: Any, text: Any) -> Any:
    """Numbers and dates stay text, which their fields read."""
    if field is None or type(text) is not str or not text:
        return text
    if isinstance(field, Switch):
        return SWITCHES.get(text.lower(), text)
    if field.metadata.get("type") == "array":
        return [item.strip() for item in text.split(",") if item.strip()]
    return text


def add(data: dict[str, Any], name: str, value: Any, within: str = "") -> None:
    """Objects are joined. Any other value may stand twice only if it is the same."""
    if value in (None, "", {}):
        return
    there = data.get(name)
    if type(there) is dict and type(value) is dict:
        for key, member in value.items():
            add(there, key, member, f"{within}/{name}")
    elif there in (None, "", []):
        data[name] = value
    elif str(there) != str(value):
        shown = quote(name)[1:-1]
        message = phrase(
            "`{name}` is sent as both {one} and {other}. Send it once.",
            name=shown,
            one=quote(there),
            other=quote(value),
        )
        raise refuse(f"{within}/{shown.replace('~', '~0').replace('/', '~1')}", "conflict", message)
