"""The language of an answer before, or without, a validated request."""

from urllib.parse import parse_qsl
from wsgiref.types import WSGIEnvironment

from chessrate.core.words import Language
from chessrate.locale import language_of

# A view leaves the body's `lang` here, for an error that comes up later.
LANGUAGE_KEY = "chessrate.lang"


def language_asked(environ: WSGIEnvironment) -> Language:
    query = dict(parse_qsl(environ.get("QUERY_STRING", "")))
    return language_of(environ.get(LANGUAGE_KEY) or query.get("lang"))
