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


def scripts():
    return "".join(one.read_text(encoding="utf-8") for one in WEB.rglob("*.js"))


def placeholders(language):
    return {key: set(re.findall(r"\{\w+\}", text)) for key, text in words(language).items()}


@pytest.mark.parametrize("language", ["de", "tr"])
def test_a_translation_has_the_same_keys_and_placeholders(language):
    assert placeholders(language) == placeholders("en")


def test_every_key_that_the_page_names_has_words():
    text = scripts() + (WEB / "index.html").read_text(encoding="utf-8")
    named = re.findall(
        r'(?:\b(?:say|tell|warn|action|text)\(|data-(?:text|label)=)"([\w.]+)"', text
    )
    assert len(named) > 80
    assert set(named) - set(words("en")) == set()


def test_every_label_that_the_page_names_comes_from_the_api(api):
    labels = api.client.get("/systems").json["labels"]
    named = re.findall(r'\blabel\("(\w+)", "(\w+)"\)', scripts())
    assert len(named) > 10
    assert [(group, name) for group, name in named if name not in labels[group]] == []


def test_the_scripts_name_no_system(api):
    ids = {one["id"] for one in api.client.get("/systems").json["systems"]}
    assert ids & set(re.findall(r'"([\w-]+)"', scripts())) == set()


@pytest.mark.parametrize("language", ["en", "de", "tr"])
def test_the_pages_own_words_hold_none_of_the_apis(language):
    texts = [re.sub(r"\{\w+\}", "", text) for text in words(language).values()]
    assert [text for text in texts if re.search(r"\w[_=]\w|`|options\.\w", text)] == []
