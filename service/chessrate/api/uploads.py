"""Takes apart a raw body or a form, on the routes that take files."""

import io
from collections.abc import Iterator
from typing import NamedTuple

from flask import Request
from werkzeug.exceptions import RequestEntityTooLarge
from werkzeug.sansio import multipart

from chessrate.api.language import LANGUAGE_KEY
from chessrate.application.files import NamedFile
from chessrate.application.parameters import Call, call_of
from chessrate.application.routes import Route
from chessrate.core.errors import quote, refuse, unreadable
from chessrate.core.words import either, phrase, sentences
from chessrate.engine.context import Limits
from chessrate.schemas.json_body import is_json
from chessrate.schemas.values import LONGEST_TEXT

_MOST_PARTS = 2000


class _Part(NamedTuple):
    name: str
    file: NamedFile


def take_apart(route: Route, request: Request, body: bytes, limits: Limits) -> Call:
    named = list(request.args.items(multi=True))
    if request.mimetype != "multipart/form-data" or is_json(body):
        return call_of(route, [NamedFile("", body)], named, limits)
    files: list[NamedFile] = []
    parts: dict[str, bytes] = {}
    list_name = ""
    takes_several = route.files and route.files.takes_several
    for name, file in _parts(body, request.mimetype_params.get("boundary", "")):
        if name == "lang":
            request.environ[LANGUAGE_KEY] = file.content[:LONGEST_TEXT].decode(errors="replace")
        if name in parts or (name == "file" and files and not takes_several):
            raise refuse(
                "",
                "conflict",
                phrase("The form has two parts named {name}. Send one.", name=quote(name)),
            )
        if name == "file":
            files.append(file)
        elif name in ("request", "list"):
            parts[name] = file.content
            list_name = file.name if name == "list" else list_name
        else:
            named.append((name, file.content.decode(errors="replace")))
    if not files:
        raise refuse(
            "/file", "required", phrase("The form has no part named `file`. Send the file in it.")
        )
    beside, members = parts.get("request"), parts.get("list")
    # A browser sends an empty part without a name where no file was chosen.
    stream = io.BytesIO(members or b"") if members or list_name else None
    if stream:
        # Only its name says which of FIDE's lists it is.
        stream.name = list_name
    return call_of(route, files, named, limits, beside, stream)


def _parts(body: bytes, boundary: str) -> Iterator[_Part]:
    """Every part as bytes. Werkzeug's form parser would decode a file sent without a file name."""
    name = file_name = ""
    pieces: list[bytes] = []
    try:
        for event in _events(body, boundary):
            if isinstance(event, multipart.Field | multipart.File):
                name, pieces = event.name or "", []
                file_name = (
                    event.filename[:LONGEST_TEXT] if isinstance(event, multipart.File) else ""
                )
            elif isinstance(event, multipart.Data):
                pieces.append(event.data)
                if not event.more_data:
                    yield _Part(name, NamedFile(file_name, b"".join(pieces)))
    except RequestEntityTooLarge:
        found = phrase(
            "The form has more than the limit of {limit:,} parts. Join some of the files.",
            limit=_MOST_PARTS,
        )
        remedy = either(phrase("The command chessrate history has no such limit."))
        raise refuse("/file", "too_many", sentences(found, remedy)) from None
    except ValueError:
        message = phrase(
            "The multipart body is malformed or cut off. Let your HTTP library build it."
        )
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
