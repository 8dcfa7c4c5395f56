"""From a parsed request to a WSGI call, and from its result to bytes."""

import io
import sys
import time
from email.utils import formatdate
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import unquote_to_bytes
from wsgiref.types import WSGIEnvironment

from chessrate.api.edge import Reply

_WORTH_COPYING = 64 * 1024


class Request(NamedTuple):
    environ: WSGIEnvironment
    """Plain values only, so that it can be sent to a helper."""
    body: bytes
    held: int
    """The bytes that it has taken from the worker's allowance."""
    keep_alive: bool


def framed(reply: Reply, *, keep_alive: bool) -> tuple[bytes | bytearray, ...]:
    lines = "".join([f"{name}: {value}\r\n" for name, value in reply.headers])
    head = (
        f"HTTP/1.1 {reply.status}\r\n{lines}"
        f"Date: {_http_date(int(time.time()))}\r\n"
        f"Connection: {'keep-alive' if keep_alive else 'close'}\r\n\r\n"
    ).encode("latin-1")
    return (head + reply.body,) if len(reply.body) < _WORTH_COPYING else (head, reply.body)


@lru_cache(maxsize=1)
def _http_date(second: int) -> str:
    return formatdate(second, usegmt=True)


@lru_cache(maxsize=256)
def environ_key(header: bytes) -> str:
    """Empty for a name with an underscore, which could pose as another header."""
    if b"_" in header:
        return ""
    key = header.decode("latin-1").upper().replace("-", "_")
    return key if key in ("CONTENT_TYPE", "CONTENT_LENGTH") else f"HTTP_{key}"


def base_environ(host: str, port: int) -> WSGIEnvironment:
    return {
        "REQUEST_METHOD": "GET",
        "SCRIPT_NAME": "",
        "PATH_INFO": "",
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": "HTTP/1.1",
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": "http",
        "wsgi.multithread": False,
        "wsgi.multiprocess": True,
        "wsgi.run_once": False,
    }


def set_target(environ: WSGIEnvironment, target: bytes) -> None:
    path, _, query = target.partition(b"?")
    if not path.startswith(b"/"):
        # The absolute form, which proxies send.
        path = b"/" + path.partition(b"://")[2].partition(b"/")[2]
    environ["PATH_INFO"] = (unquote_to_bytes(path) if b"%" in path else path).decode("latin-1")
    environ["QUERY_STRING"] = query.decode("latin-1")


def with_body(environ: WSGIEnvironment, body: bytes) -> WSGIEnvironment:
    streams = {"wsgi.input": io.BytesIO(body), "wsgi.errors": sys.stderr}
    return {**environ, "CONTENT_LENGTH": str(len(body)), **streams}


def head_without_upgrade(environ: WSGIEnvironment) -> bytes:
    """A head that frames the body as the real one does, for a parser that starts afresh."""
    framing = {"HTTP_TRANSFER_ENCODING": "Transfer-Encoding", "CONTENT_LENGTH": "Content-Length"}
    lines = [f"{name}: {environ[key]}\r\n" for key, name in framing.items() if key in environ]
    return f"POST / HTTP/1.1\r\n{''.join(lines)}\r\n".encode("latin-1")
