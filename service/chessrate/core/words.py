"""Text for people. It is declared in English, and put into a language on the way out.

A placeholder is a name in braces. A number may have a format: `{x:+}` adds the sign, `{x:2}` shows
two decimals at most, `{x:.2f}` exactly two, and `{x:,}` groups thousands.
"""

import datetime as dt
from collections.abc import Mapping
from gettext import NullTranslations
from string import Formatter
from types import MappingProxyType
from typing import Any, NamedTuple

from chessrate.core.numbers import show, signed

_NO_PARAMS: Mapping[str, Any] = MappingProxyType({})


class Phrase(NamedTuple):
    """One or more whole sentences, or a label. The English text is its key in the catalogues."""

    text: str
    params: Mapping[str, Any] = _NO_PARAMS
    plural: str = ""
    counted: str = ""
    """The param whose number chooses between `text` and `plural`."""


def phrase(text: str, /, **params: Any) -> Phrase:
    return Phrase(text, params)


def plural(one: str, many: str, counted: str, /, **params: Any) -> Phrase:
    return Phrase(one, params, many, counted)


def sentences(*parts: Phrase | None) -> Phrase:
    """Whole sentences, one after another."""
    return Phrase("", {"parts": [part for part in parts if part]})


class Language:
    def __init__(
        self,
        code: str = "en",
        catalogue: NullTranslations | None = None,
        *,
        marks: str = ".,",
        date_format: str = "%Y-%m-%d",
    ) -> None:
        """`marks` are the decimal mark and the one that groups thousands."""
        self.code, self._catalogue = code, catalogue or NullTranslations()
        self._marks, self._date_format = str.maketrans(".,", marks), date_format
        self._parsed: dict[str, list[tuple[str, str | None, str | None, str | None]]] = {}

    def say(self, words: Phrase | str, params: Mapping[str, Any] = _NO_PARAMS) -> str:
        """A plain string is the text of a declared note or step."""
        if isinstance(words, str):
            template = self._catalogue.gettext(words)
        elif not words.text:
            return " ".join(map(self.say, words.params["parts"]))
        else:
            params = {**params, **words.params}
            template = (
                self._catalogue.ngettext(words.text, words.plural, params[words.counted])
                if words.plural
                else self._catalogue.gettext(words.text)
            )
        if template not in self._parsed:
            self._parsed[template] = list(Formatter().parse(template))
        return "".join(
            [
                text + self.value(params[name], form or "") if name else text
                for text, name, form, _ in self._parsed[template]
            ]
        )

    def value(self, value: Any, form: str = "") -> str:
        if type(value) in (int, float):
            if not form:
                text = show(value)
            elif form == "+":
                text = signed(value)
            else:
                text = show(value, int(form)) if form.isdigit() else format(value, form)
            return text.translate(self._marks)
        if isinstance(value, str):
            return value
        if isinstance(value, dt.date):
            return value.strftime(self._date_format)
        if isinstance(value, Phrase):
            return self.say(value)
        return ", ".join(map(self.value, value))


ENGLISH = Language()
