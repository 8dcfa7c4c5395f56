"""The page's three languages are complete. tests/browser drives the page itself."""

import json
import re
from importlib.resources import files

import pytest

WEB = files("chessrate") / "web"


def words(language):
    tree = json.loads((WEB / f"words-{language}.json").read_text(encoding="utf-8"))
    groups = {name: group for name, group in tree.items() if isinstance(group, dict)}
    nested = {f"{name}.{key}": text for name in groups for key, text in groups[name].items()}
    return {key: text for key, text in tree.items() if key not in groups} | nested


def placeholders(language):
    return {key: set(re.findall(r"\{\w+\}", text)) for key, text in words(language).items()}


@pytest.mark.parametrize("language", ["de", "tr"])
def test_a_translation_has_the_same_keys_and_placeholders(language):
    assert placeholders(language) == placeholders("en")


def test_every_key_that_the_page_names_has_words():
    sources = [one for one in WEB.rglob("*") if one.name.endswith((".js", ".html"))]
    text = "".join(one.read_text(encoding="utf-8") for one in sources)
    named = re.findall(r'(?:\b(?:say|tell|warn|action)\(|data-(?:text|label)=)"([\w.]+)"', text)
    assert len(named) > 80
    assert set(named) - set(words("en")) == set()


def test_every_field_on_the_page_has_a_label(api):
    systems = api.client.get("/systems").json["systems"]
    groups = [one[key] for one in systems for key in ("player_fields", "game_fields", "options")]
    shown = [
        one for group in groups for one in group if {"update", "tournament"} & {*one["routes"]}
    ]
    members = [member for field in shown for member in field.get("members") or []]
    names = {field["name"] for field in shown + members} - {"id", "name", "fide_id", "club"}
    assert {name for name in names if f"field.{name}" not in words("en")} == set()
