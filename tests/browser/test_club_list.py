from playwright.sync_api import expect

HEADER = "date,white,black,result\n"


def test_files_become_a_list_a_chart_a_comparison_and_a_page(visit):
    app = visit("/?tab=club&embed=1", viewport={"width": 320, "height": 640})
    app.choose("#club-file", "2025.csv", HEADER + "2025-03-01,Ann,Bob,1-0\n")
    expect(app.page.locator("#ranking b")).to_have_text(["1510", "1490"])
    app.choose("#club-file", "2026.csv", HEADER + "2026-03-01,Cem,Dan,1/2-1/2\n")
    for _ in "chosen", "reloaded":
        expect(app.page.locator("#ranking b")).to_have_text(["1510", "1500", "1500", "1490"])
        app.page.reload()
    app.page.get_by_label("Cem").check()
    expect(app.page.locator("#curves polyline")).to_have_count(3)
    app.press("Compare systems")
    expect(app.page.locator("#predictions tbody tr")).to_have_count(6)
    # Both games were even, and one was won: (0.25 + 0) / 2.
    expect(app.page.locator("#predictions tbody tr").first).to_contain_text("0.1250")
    assert not app.is_too_wide()
    assert app.download("Download the page to publish").count("<figure") == 4
