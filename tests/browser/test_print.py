"""The reports on A4, and on a phone."""

import io

import pytest
from pypdf import PdfReader

from support import events


@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.parametrize(("players", "rounds"), [(20, 19), (40, 14)])
def test_a_long_event_prints_with_all_its_columns(new_page, server, players, rounds, lang):
    event = events.event("dwz", 1, players, rounds, unrated=0) | {"lang": lang}
    event["options"] = {"tiebreaks": ["aro", "tpr"]}
    for player in event["players"]:
        player["name"] += " von Kirchberg-Weiler"
    page = new_page(viewport={"width": 703, "height": 1000})
    page.set_content(server.post("/tournament?format=html", json=event).text)
    page.emulate_media(media="print")
    # 703 pixels are A4's width inside the margins.
    assert page.evaluate("document.documentElement.scrollWidth") <= 703
    text = " ".join(
        one.extract_text() for one in PdfReader(io.BytesIO(page.pdf(format="A4"))).pages
    )
    for player in server.post("/tournament", json=event).json()["players"]:
        assert f"{player['change']:+} {player['rating_after']}".replace("+0 ", "0 ") in text


@pytest.mark.parametrize("lang", ["en", "de", "tr"])
def test_a_phone_shows_the_change_and_the_new_rating(new_page, server, lang):
    event = events.event("fide", 1, 12, 5, unrated=0) | {"lang": lang}
    for player in event["players"]:
        player["name"] += " von Kirchberg-Weiler"
    page = new_page(viewport={"width": 320, "height": 640})
    page.set_content(server.post("/tournament?format=html", json=event).text)
    new = page.locator("td.new").first
    for cell in new, new.locator("xpath=preceding-sibling::td[1]"):
        box = cell.bounding_box()
        assert box["x"] + box["width"] <= 320
