"""Who may call: browser origins and API keys."""

import hmac
from wsgiref.types import WSGIEnvironment

from chessrate.api.problems import ProblemError
from chessrate.core.words import phrase, sentences
from chessrate.settings import Settings

Headers = list[tuple[str, str]]

PREFLIGHT: Headers = [
    ("Access-Control-Allow-Methods", "GET, POST, OPTIONS"),
    (
        "Access-Control-Allow-Headers",
        "Accept, Authorization, Content-Encoding, Content-Type, X-API-Key, X-Request-ID",
    ),
    ("Access-Control-Max-Age", "86400"),
]
_EXPOSED = ("Access-Control-Expose-Headers", "X-Request-ID, Content-Disposition, Retry-After")
# The two pages must load in order to ask for a key.
_OPEN_ROUTES = frozenset(
    {"/", "/health", "/docs", "/docs/", "/assets", "/openapi.json", "/openapi.yaml"}
)


def cors_headers(origin: str | None, allowed: tuple[str, ...]) -> Headers:
    if "*" in allowed:
        return [("Access-Control-Allow-Origin", "*"), _EXPOSED]
    if origin in allowed:
        return [("Access-Control-Allow-Origin", origin), _EXPOSED, ("Vary", "Origin")]
    return [("Vary", "Origin")] if allowed else []


def key_problem(environ: WSGIEnvironment, route: str, settings: Settings) -> ProblemError | None:
    keys = settings.api_keys
    if not keys or route in _OPEN_ROUTES or (route == "/metrics" and settings.open_metrics):
        return None
    scheme, _, token = environ.get("HTTP_AUTHORIZATION", "").partition(" ")
    sent = environ.get("HTTP_X_API_KEY") or (token if scheme.lower() == "bearer" else "")
    if any(hmac.compare_digest(sent.strip().encode(), key.encode()) for key in keys):
        return None
    problem = (
        phrase("The API key is not known.") if sent else phrase("This server needs an API key.")
    )
    detail = sentences(
        problem, phrase("Send one in the X-API-Key header, or as Authorization: Bearer.")
    )
    return ProblemError(401, "unauthorized", detail, headers=[("WWW-Authenticate", "Bearer")])
