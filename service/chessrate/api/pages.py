"""What is served unchanged: the calculator page, the docs page and the contract."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import PurePosixPath

import orjson
from flask import Flask, Response, abort, request

from chessrate.api.contract.document import contract, contract_yaml
from chessrate.api.fixed import Fixed
from chessrate.api.quick import leave_the_loop

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": "application/json",
    ".yaml": "application/yaml",
    ".svg": "image/svg+xml",
    ".csv": "text/csv; charset=utf-8",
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


def _files_under(folder: Traversable, path: str) -> Iterator[tuple[str, Traversable]]:
    for one in folder.iterdir():
        if one.is_dir():
            yield from _files_under(one, f"{path}/{one.name}")
        else:
            yield f"{path}/{one.name}", one


def add_pages(app: Flask) -> None:
    web, swagger = files("chessrate") / "web", files("flask_swagger_ui") / "dist"
    sources: dict[str, Callable[[], bytes]] = {
        **{path: file.read_bytes for path, file in _files_under(web, "assets")},
        **{f"assets/{name}": (swagger / name).read_bytes for name in _SWAGGER_FILES},
        "openapi.json": lambda: orjson.dumps(contract()),
        "openapi.yaml": lambda: contract_yaml().encode(),
    }

    @cache
    def content(path: str) -> Fixed:
        return Fixed.of(sources[path](), _TYPES[PurePosixPath(path).suffix])

    def send(path: str, policy: str = _POLICY) -> Response:
        if path.startswith("openapi"):
            leave_the_loop(request.environ)
        return content(path).response(("Content-Security-Policy", policy))

    @app.get("/assets/<path:name>")
    def asset(name: str) -> Response:
        path = f"assets/{name}"
        return send(path) if path in sources and not name.endswith(".html") else abort(404)

    app.add_url_rule("/", "page", partial(send, "assets/index.html"))
    app.add_url_rule("/docs", "docs", partial(send, "assets/docs.html", _DOCS_POLICY))
    # Relative, so that it holds behind a proxy that adds a prefix.
    app.add_url_rule(
        "/docs/", "docs/", lambda: Response(status=308, headers={"Location": "../docs"})
    )
    for path in ("openapi.json", "openapi.yaml"):
        app.add_url_rule(f"/{path}", path, partial(send, path))
