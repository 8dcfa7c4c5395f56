"""What is served unchanged: the calculator page, the docs page and the contract."""

import hashlib
from collections.abc import Callable
from functools import cache, partial
from importlib.resources import files
from pathlib import PurePosixPath

import orjson
from flask import Flask, Response, abort, request

from chessrate.api.contract.document import contract, contract_yaml

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": "application/json",
    ".yaml": "application/yaml",
    ".svg": "image/svg+xml",
    ".trf": "text/plain; charset=utf-8",
}
# No frame-ancestors: any club may embed the page.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'"
)
# Swagger UI sets style attributes.
_DOCS_POLICY = _POLICY.replace("style-src 'self'", "style-src 'self' 'unsafe-inline'")
_SWAGGER_FILES = ("swagger-ui-bundle.js", "swagger-ui.css")


def add_pages(app: Flask) -> None:
    web, swagger = files("chessrate") / "web", files("flask_swagger_ui") / "dist"
    sources: dict[str, Callable[[], bytes]] = {
        **{f"assets/{one.name}": one.read_bytes for one in web.iterdir() if one.is_file()},
        **{f"assets/{name}": (swagger / name).read_bytes for name in _SWAGGER_FILES},
        "openapi.json": lambda: orjson.dumps(contract()),
        "openapi.yaml": lambda: contract_yaml().encode(),
    }

    @cache
    def content(path: str) -> tuple[bytes, str]:
        data = sources[path]()
        return data, hashlib.sha256(data).hexdigest()[:20]

    def send(path: str, policy: str = _POLICY) -> Response:
        data, tag = content(path)
        response = Response(data, content_type=_TYPES[PurePosixPath(path).suffix])
        response.headers.update({"Cache-Control": "no-cache", "Content-Security-Policy": policy})
        response.set_etag(tag, weak=True)
        response.make_conditional(request)
        return response

    @app.get("/assets/<name>")
    def asset(name: str) -> Response:
        path = f"assets/{name}"
        return send(path) if path in sources and not name.endswith(".html") else abort(404)

    app.add_url_rule("/", "page", partial(send, "assets/index.html"))
    app.add_url_rule("/docs", "docs", partial(send, "assets/docs.html", _DOCS_POLICY))
    for path in ("openapi.json", "openapi.yaml"):
        app.add_url_rule(f"/{path}", path, partial(send, path))
