"""Takes apart the three ways in which /tournament is called."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from flask import Request
from werkzeug.exceptions import RequestEntityTooLarge
from werkzeug.sansio import multipart

from chessrate.api.json_body import is_json, parse_json
from chessrate.api.model import Loaded, load
from chessrate.api.requests import ReportChoice
from chessrate.api.values import LONGEST_TEXT
from chessrate.core.errors import quote, refuse, suggest, unreadable
from chessrate.settings import Settings

REQUEST_PARAMETERS = ("system", "date", "start_date", "end_date", "explain", "rounds", "encoding")
_REPORT = ReportChoice()
_PARAMETERS = (*REQUEST_PARAMETERS, *_REPORT.fields)
_SWITCHES = {"true": True, "1": True, "false": False, "0": False}
_MOST_PARTS = 30


class Upload(NamedTuple):
    file: bytes | None
    data: Any
    report: Loaded


def take_apart(request: Request, body: bytes, settings: Settings) -> Upload:
    named = list(request.args.items(multi=True))
    if request.mimetype != "multipart/form-data" or is_json(body):
        return upload_of(body, None, named, settings)
    parts = _once(_parts(body, request.mimetype_params.get("boundary", "")))
    if "file" not in parts:
        raise refuse("/file", "required", "The form has no part named file. Send the file in it.")
    content, beside = parts.pop("file"), parts.pop("request", None)
    named += [
        (name, part[: LONGEST_TEXT + 1].decode(errors="replace")) for name, part in parts.items()
    ]
    return upload_of(content, beside, named, settings)


def upload_of(
    content: bytes, beside: bytes | None, named: Iterable[tuple[str, str]], settings: Settings
) -> Upload:
    """`content` is a file or a whole JSON request; `beside` is the JSON that goes with a file."""
    if not content:
        message = "The body or file is empty. Send a JSON request, or a TRF, PGN or CSV file."
        raise unreadable("invalid_json", message)
    file: bytes | None = content
    if beside and beside.strip():
        data = parse_json(beside, settings)
    elif is_json(content):
        file, data = None, parse_json(content, settings)
    else:
        data = {}
    parameters: dict[str, Any] = {}
    for name, text in named:
        if name not in _PARAMETERS:
            message = f"{quote(name)} is not a parameter.{suggest(name, _PARAMETERS)}"
            raise refuse("", "unknown_field", f"{message} These are: {', '.join(_PARAMETERS)}.")
        _add(parameters, name, _SWITCHES.get(text.lower(), text) if name == "explain" else text)
    report = load(_REPORT, {name: parameters.pop(name, None) for name in _REPORT.fields})
    data = {} if data == [] else data
    if type(data) is dict:
        for name, value in parameters.items():
            _add(data, name, value)
    return Upload(file, data, report)


def _add(data: dict[str, Any], name: str, value: Any) -> None:
    if value in (None, ""):
        return
    if data.get(name) not in (None, "", value):
        message = f"{name} is sent as both {quote(data[name])} and {quote(value)}. Send it once."
        raise refuse(f"/{name}", "conflict", message)
    data[name] = value


def _once(parts: Iterable[tuple[str, bytes]]) -> dict[str, bytes]:
    found: dict[str, bytes] = {}
    for name, content in parts:
        if name in found:
            raise refuse("", "conflict", f"The form has two parts named {quote(name)}. Send one.")
        found[name] = content
    return found


def _parts(body: bytes, boundary: str) -> Iterator[tuple[str, bytes]]:
    """Every part as bytes. Werkzeug's form parser would decode a file sent without a file name."""
    name = ""
    pieces: list[bytes] = []
    try:
        for event in _events(body, boundary):
            if isinstance(event, multipart.Field | multipart.File):
                name, pieces = event.name or "", []
            elif isinstance(event, multipart.Data):
                pieces.append(event.data)
                if not event.more_data:
                    yield name, b"".join(pieces)
    except (ValueError, RequestEntityTooLarge):
        message = "The multipart body is malformed or cut off. Let your HTTP library build it."
        raise unreadable("invalid_multipart", message) from None


def _events(body: bytes, boundary: str) -> Iterator[multipart.Event]:
    if not boundary:
        raise ValueError
    decoder = multipart.MultipartDecoder(boundary.encode("latin-1"), max_parts=_MOST_PARTS)
    # In one piece: the decoder adds a \r to a part whose boundary is split between two.
    decoder.receive_data(body)
    decoder.receive_data(None)
    while not isinstance(event := decoder.next_event(), multipart.Epilogue):
        yield event
