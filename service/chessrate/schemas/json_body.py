"""Parses a JSON body, whatever its content type claims."""

import json
import re
from typing import Any

import orjson

from chessrate.core.errors import quote, refuse, unreadable
from chessrate.core.words import phrase
from chessrate.engine.context import Limits
from chessrate.schemas.limits import most_containers

_START = re.compile(
    r'\s*(\{(?!\\rtf)|\[(?!\s*[A-Za-z]\w*\s*["“„”‘])|(null|true|false|-?[0-9.]+|"[^"\n]*")\s*$|$)'
)
_PGN_LINES = (b'\n[White "', b'\r[White "')


def is_json(body: bytes) -> bool:
    """Whether a body sent to /tournament is meant as JSON. A PGN may start with [ or { too."""
    start = body[:1024].decode(json.detect_encoding(body), "replace")
    return bool(_START.match(start)) and not any(line in body for line in _PGN_LINES)


def parse_json(body: bytes, limits: Limits) -> Any:
    if not body.startswith(b'{"') and (encoding := json.detect_encoding(body)) != "utf-8":
        try:
            body = body.decode(encoding).encode()
        except UnicodeError:
            raise unreadable(
                "invalid_json",
                phrase("The body is not valid {encoding}. Send UTF-8.", encoding=encoding),
            ) from None
    # Each [] costs 60 bytes once parsed, so millions of them are refused unparsed.
    most = most_containers(limits)
    if len(body) > most and body.count(b"{") + body.count(b"[") > most:
        message = phrase(
            "The body holds more than {most:,} lists and objects. Split the request.", most=most
        )
        raise refuse("", "too_many", message)
    try:
        data = orjson.loads(body)
        hides_colon = b"\\" in body and b"\\u003" in body
        may_repeat = hides_colon or orjson.dumps(data).count(b":") != body.count(b":")
    except orjson.JSONDecodeError as error:
        message = phrase(
            "The body is not valid JSON in UTF-8 at line {line}, column {column}. Send one JSON "
            "object.",
            line=error.lineno,
            column=error.colno,
        )
        raise unreadable(
            "invalid_json",
            message if body.strip() else phrase("The body is empty. Send one JSON object."),
        ) from None
    except orjson.JSONEncodeError:
        raise unreadable(
            "invalid_json", phrase("The JSON is nested far too deeply. Flatten it.")
        ) from None
    # orjson lets the last of two equal keys win, which shows as a lost colon.
    if may_repeat:
        del data
        return json.loads(body, object_pairs_hook=_without_repeats, parse_int=_as_orjson_reads)
    return data


def _as_orjson_reads(digits: str) -> Any:
    return orjson.loads(digits)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            message = phrase(
                "The key {key} stands twice in one object. Keep the one that is meant.",
                key=quote(key),
            )
            raise unreadable("duplicate_key", message)
        found[key] = value
    return found
