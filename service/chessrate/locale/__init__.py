"""The languages. Their catalogues are read as they stand, so an install needs no build step."""

import io
from functools import cache
from gettext import GNUTranslations
from importlib.resources import files

from chessrate.core.words import ENGLISH, Language

LANGUAGES = ("en", "de", "tr")
_QUOTES = {"de": "„“", "tr": "“”"}


def language_of(code: object, default: Language = ENGLISH) -> Language:
    """The default for anything that names no language; the schema words that fault."""
    known = code.strip().lower() if type(code) is str else ""
    return _loaded(known) if known in LANGUAGES else default


@cache
def _loaded(code: str) -> Language:
    if code == ENGLISH.code:
        return ENGLISH
    # Imported here, since many processes speak only English.
    from babel import Locale
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po
    from babel.numbers import get_decimal_symbol, get_group_symbol

    compiled, locale = io.BytesIO(), Locale(code)
    with (files(__name__) / f"{code}.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    marks = get_decimal_symbol(locale) + get_group_symbol(locale)
    return Language(
        code, GNUTranslations(compiled), marks=marks, quotes=_QUOTES[code], date_format="%d.%m.%Y"
    )
