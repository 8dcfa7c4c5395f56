"""Renders the HTML reports. Each is one file with no script, which fetches nothing."""

from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Any

from chessrate.core.words import Language, Phrase
from chessrate.formats.reports.common import DISCLAIMER

if TYPE_CHECKING:
    from jinja2 import Environment


@cache
def _environment() -> "Environment":
    # Imported here, since the library's callers seldom want a report.
    from jinja2 import Environment, PackageLoader, StrictUndefined

    loader = PackageLoader(__package__, ".")
    return Environment(
        loader=loader,
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=StrictUndefined,
    )


def render(template: str, language: Language, words: Mapping[str, Phrase], **values: Any) -> bytes:
    said = {name: language.say(text) for name, text in {**words, "disclaimer": DISCLAIMER}.items()}
    return (
        _environment()
        .get_template(template)
        .render(lang=language.code, words=said, **values)
        .encode()
    )
