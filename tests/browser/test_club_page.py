"""The club's published page on a phone."""

import pytest

from support import events


@pytest.mark.parametrize("lang", ["en", "de", "tr"])
def test_the_page_fits_a_small_phone_with_all_games_open(new_page, server, lang):
    history = events.event("dwz", 1, 14, 12, unrated=0) | {"lang": lang}
    for player in history["players"]:
        player |= {"name": f"Kirchberg-Weiler, Maximiliane {player['id']}", "index": 108}
    page = new_page(viewport={"width": 320, "height": 640})
    page.set_content(server.post("/history?format=html", json=history).text)
    for summary in page.locator("#player-1 summary").all():
        summary.click()
    assert page.locator("#player-1 tbody tr:visible").count() > 10
    assert page.evaluate(
        """() => [document.documentElement, ...document.querySelectorAll(".scroll, article")]
            .every((box) => box.scrollWidth <= box.clientWidth)"""
    )
