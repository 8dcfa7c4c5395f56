"""The language of an answer before, or without, a validated request."""

from typing import Any
from urllib.parse import parse_qsl
from wsgiref.types import WSGIEnvironment

from chessrate.application.parameters import SWITCHES
from chessrate.core.words import Language
from chessrate.engine.labels import labelled
from chessrate.locale import language_of

# A view leaves the body's `lang` and `labels` here, for an error that comes up later.
LANGUAGE_KEY, _LABELS_KEY = "chessrate.lang", "chessrate.labels"


def keep_language(environ: WSGIEnvironment, data: dict[str, Any]) -> None:
    environ[LANGUAGE_KEY], environ[_LABELS_KEY] = data.get("lang"), data.get("labels")


def language_asked(environ: WSGIEnvironment) -> Language:
    query = dict(parse_qsl(environ.get("QUERY_STRING", "")))
    language = language_of(environ.get(LANGUAGE_KEY) or query.get("lang"))
    has_labels = environ.get(_LABELS_KEY) is True or switch_of(query.get("labels")) is True
    return labelled(language) if has_labels else language


def switch_of(text: str | None) -> bool | str | None:
    """Any other text is left for the schema to refuse."""
    return SWITCHES.get((text or "").lower(), text)
