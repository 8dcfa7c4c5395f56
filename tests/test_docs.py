"""The manual keeps up with the code. tests/tooling runs its commands."""

import dataclasses
import re

import pytest

from chessrate.settings import Settings
from support.contract import ROOT
from support.events import SYSTEMS

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
COMMON_FIELDS = {
    "id", "name", "rating", "opponent_rating", "result", "rated", "tiebreaks", "unrated_rating",
    "fide_id", "title", "federation", "club", "sex", "draw_rate", "team", "section", "rating_date",
    "initial_rating", "assumed_opponent_rating",
}  # fmt: skip


def read(path):
    return path.read_text(encoding="utf-8")


def anchors(path):
    headings = re.findall(r"^#+ (.*)", read(path), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", read(page)):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), anchor


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_systems_page_names_its_fields(api, system):
    row = next(line for line in read(PAGES[0]).splitlines() if f"`{system}`" in line)
    page = read(ROOT / re.search(r"docs/systems/\w+\.md", row)[0])
    page += "".join(read(ROOT / "docs/systems" / one) for one in re.findall(r"\((\w+\.md)", page))
    entry = api.client.get(f"/systems/{system}").json
    fields = {
        one["name"] for key in ("player_fields", "game_fields", "options") for one in entry[key]
    }
    assert {name for name in fields - COMMON_FIELDS if f"`{name}`" not in page} == set()
    assert entry["standing"] in row


def test_the_deploy_page_names_every_setting():
    named = set(re.findall(r"CHESSRATE_(\w+)", read(ROOT / "docs/deploy.md")))
    assert named == {field.name.upper() for field in dataclasses.fields(Settings)}
