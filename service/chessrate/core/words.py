"""Text for people. It is declared in English, and put into a language on the way out.

A placeholder is a name in braces. A number may have a format: `{x:+}` adds the sign, `{x:2}` shows
two decimals at most, `{x:.2f}` exactly two, and `{x:,}` groups thousands.

API words stand in backticks. Callers read them as they are, and people read labels in their place.
"""

import datetime as dt
from collections.abc import Collection, Iterable, Mapping
from copy import copy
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


def either(for_callers: Phrase, for_people: Phrase | None = None) -> Phrase:
    """For what labels cannot mend, such as advice on JSON, commands or the server's settings."""
    return Phrase("", {"parts": [for_callers], "for_people": [for_people] if for_people else []})


class Terms(NamedTuple):
    """API words as the value of a placeholder: fields, or else the choices of the field `of`."""

    names: Iterable[str]
    of: str = ""


class Glossary(NamedTuple):
    """The labels that stand for API words."""

    fields: Mapping[str, Phrase]
    choices: Mapping[str, Mapping[str, Phrase]]
    systems: Mapping[str, Phrase]
    others: Mapping[str, Phrase]


_Pieces = list[tuple[str, str | None, str | None, str | None]]


class Language:
    def __init__(
        self,
        code: str = "en",
        catalogue: NullTranslations | None = None,
        *,
        marks: str = ".,",
        quotes: str = "“”",
        date_format: str = "%Y-%m-%d",
    ) -> None:
        """`marks` are the decimal mark and the one that groups thousands."""
        self.code, self._catalogue = code, catalogue or NullTranslations()
        self._marks, self._date_format = str.maketrans(".,", marks), date_format
        self._quotes = quotes
        self._parsed: dict[str, list[_Pieces]] = {}
        self.glossary: Glossary | None = None

    def with_glossary(self, glossary: Glossary) -> "Language":
        """The same language, with labels in place of API words."""
        other = copy(self)
        other.glossary = glossary
        return other

    def say(self, words: Phrase | str, params: Mapping[str, Any] = _NO_PARAMS) -> str:
        """A plain string is the text of a declared note or step."""
        if isinstance(words, str):
            template = self._catalogue.gettext(words)
        elif not words.text:
            parts = words.params["parts"]
            parts = words.params.get("for_people", parts) if self.glossary else parts
            return " ".join(filter(None, [self.say(part, params) for part in parts]))
        else:
            params = {**params, **words.params}
            template = (
                self._catalogue.ngettext(words.text, words.plural, params[words.counted])
                if words.plural
                else self._catalogue.gettext(words.text)
            )
        if template not in self._parsed:
            # Split before it is filled, so that a backtick in a caller's text stays text.
            self._parsed[template] = [list(Formatter().parse(one)) for one in template.split("`")]
        spans = self._parsed[template]
        if len(spans) == 1:
            return self._filled(spans[0], params)
        return "".join(
            self._api_words(span, params) if at % 2 else self._filled(span, params)
            for at, span in enumerate(spans)
        )

    def _filled(self, pieces: _Pieces, params: Mapping[str, Any]) -> str:
        return "".join(
            [
                text + self.value(params[name], form or "") if name else text
                for text, name, form, _ in pieces
            ]
        )

    def _api_words(self, pieces: _Pieces, params: Mapping[str, Any]) -> str:
        """A placeholder that stands alone in backticks may hold several."""
        before, name, *_ = pieces[0]
        alone = params[name] if name and not before and len(pieces) == 1 else None
        is_list = isinstance(alone, Collection) and not isinstance(alone, str | Phrase | Terms)
        found = alone if alone is not None and is_list else [self._filled(pieces, params)]
        return ", ".join(
            self._label(self.glossary, word) if self.glossary else f"`{word}`" for word in found
        )

    def _label(self, glossary: Glossary, word: str, of: str = "") -> str:
        """For `name`, `options.name`, `--a-name`, `name=choice`, a route, choice or system."""
        name, _, choice = word.partition("=")
        if name in glossary.systems and not of:
            return self.say(glossary.systems[name])
        if name.startswith("--"):
            name = name[2:].replace("-", "_")
        own = name.rpartition(".")[2]
        label = (
            glossary.choices.get(of, {}).get(name)
            or glossary.fields.get(own)
            or glossary.others.get(own)
        )
        text = self.say(label) if label else name
        # Capitals, as in date=YYYY-MM-DD, only show a caller the form.
        if choice and not (choice.isupper() and own not in glossary.choices):
            known = {**glossary.others, **glossary.choices.get(own, {})}
            chosen = (self.value(known.get(one, one)) for one in choice.split(","))
            text = f"{text}: {', '.join(chosen)}"
        return f"{self._quotes[0]}{text}{self._quotes[1]}"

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
        if isinstance(value, Terms):
            glossary = self.glossary
            return ", ".join(
                self._label(glossary, name, value.of) if glossary else name for name in value.names
            )
        return ", ".join(map(self.value, value))


ENGLISH = Language()
