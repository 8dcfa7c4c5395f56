import json
import re
from string import Formatter

import pytest

from support import catalogues, events
from support.client import games

TEXTS = catalogues.texts()
WORDS = ("message", "text", "reason_text", "rule")


def placeholders(text):
    return {(name, form) for _, name, form, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("code", ["de", "tr"])
def test_every_text_is_translated_with_its_placeholders(code):
    known = catalogues.translations(code)
    assert set(known) == set(TEXTS), "Run make catalogues."
    for text, said in known.items():
        for one in [said] if isinstance(said, str) else said:
            assert one, text
            assert placeholders(one) == placeholders(text if isinstance(text, str) else text[1]), (
                text
            )


def without_words(value):
    if isinstance(value, dict):
        return {key: without_words(one) for key, one in value.items() if key not in WORDS}
    return [without_words(one) for one in value] if isinstance(value, list) else value


@pytest.mark.parametrize("route", ["/tournament", "/history"])
@pytest.mark.parametrize("system", events.SYSTEMS)
def test_only_the_words_depend_on_the_language(api, system, route):
    body = {**events.event(system, 3, unusual=0.3), "explain": True}
    if system == "chesscom":
        body["players"] = [{**one, "rating": one["rating"] or 1500} for one in body["players"]]
    english, german, turkish = (
        api.send(route, {**body, "lang": code}) for code in ("en", "de", "tr")
    )
    assert without_words(english) == without_words(german) == without_words(turkish)
    for one, other in zip(english["notes"], german["notes"], strict=True):
        assert one["message"] != other["message"]
    assert not re.search(r"\{[a-z_]+[:}]", json.dumps([english, german, turkish]))


@pytest.mark.parametrize(
    ("code", "words"), [("de", "Entwicklungskoeffizient"), ("de", "0,638"), ("tr", "beklenen puan")]
)
def test_steps_use_the_federations_terms_and_the_decimal_comma(api, code, words):
    body = {
        **events.envelope("dwz"),
        "player": {"rating": 1800},
        "games": games((1700, "win")),
        "explain": True,
    }
    assert words in " ".join(
        step["text"] for step in api.send("/update", {**body, "lang": code})["steps"]
    )


def test_errors_follow_lang_and_not_the_header(api):
    body = {"system": "fide", "player": {"rating": "x"}, "games": []}
    assert "muss eine Zahl" in api.fault("/update", {**body, "lang": "de"})["message"]
    assert (
        "must be a number"
        in api.send("/update", body, 422, headers={"Accept-Language": "de"})["detail"]
    )
    assert "Dosya" in api.upload("Dear arbiter", 400, lang="tr")["detail"]
