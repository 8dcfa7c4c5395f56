"""Reads a request's body, within the limit both as sent and unpacked."""

import gzip
import io
import zlib
from wsgiref.types import WSGIEnvironment

from chessrate.api.problems import ProblemError, too_large
from chessrate.api.quick import leave_the_loop
from chessrate.core.errors import quote, unreadable
from chessrate.core.words import phrase


def read_body(environ: WSGIEnvironment, limit: int) -> bytes:
    coding = environ.get("HTTP_CONTENT_ENCODING")
    if not coding or (coding := coding.strip().lower()) == "identity":
        return _as_sent(environ, limit)
    if coding not in ("gzip", "x-gzip"):
        detail = phrase(
            "The content coding {coding} is not supported. Use gzip, or none.", coding=quote(coding)
        )
        raise ProblemError(415, "unsupported_coding", detail, headers=[("Accept-Encoding", "gzip")])
    leave_the_loop(environ)
    try:
        body = gzip.GzipFile(fileobj=io.BytesIO(_as_sent(environ, limit))).read(limit + 1)
    except (OSError, EOFError, zlib.error):
        message = phrase(
            "The body is not valid gzip. Pack it again, or leave Content-Encoding out."
        )
        raise unreadable("invalid_http", message) from None
    if len(body) > limit:
        raise too_large(limit)
    return body


def _as_sent(environ: WSGIEnvironment, limit: int) -> bytes:
    declared = environ.get("CONTENT_LENGTH", "").strip()
    length = int(declared[:20]) if declared.isascii() and declared.isdigit() else None
    if (length or 0) > limit:
        raise too_large(limit)
    if length is None and not environ.get("wsgi.input_terminated"):
        return b""
    # One byte more than the limit tells a chunked body that is too large from one that just fits.
    wanted, pieces = limit + 1 if length is None else length, []
    try:
        while wanted and (piece := environ["wsgi.input"].read(wanted)):
            pieces.append(piece)
            wanted -= len(piece)
    except OSError:
        raise unreadable(
            "invalid_http", phrase("The body's chunks are malformed. Send it again.")
        ) from None
    if length is None and not wanted:
        raise too_large(limit)
    if length is not None and wanted:
        raise unreadable("invalid_http", phrase("The body is shorter than its Content-Length."))
    return b"".join(pieces)
