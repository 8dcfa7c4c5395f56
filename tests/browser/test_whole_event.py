import csv
import io

from playwright.sync_api import expect

from support.page import Calculator
from support.server import running
from support.writers import trf, trf_line

MARKUP = "<img src=x onerror=alert(1)>"
# A gap of 100 expects .64, so with K 20 the upset moves both by 13.
UPSET = trf(trf_line(1, "Heron", 1900, "2 w 0"), trf_line(2, MARKUP, 1800, "1 b 1"))


def column(app, name):
    return app.page.locator(f"#standings tbody .{name}")


def test_a_file_is_rated_sorted_corrected_and_downloaded(visit):
    app = visit()
    app.upload("open.trf", UPSET)
    expect(column(app, "name")).to_have_text([MARKUP, "Heron"])
    expect(column(app, "rating_after")).to_have_text(["1813", "1887"])
    app.press("Before")
    expect(column(app, "name")).to_have_text(["Heron", MARKUP])

    app.press("Heron")
    expect(app.dialog.locator("tbody tr")).to_contain_text([MARKUP])
    app.dialog.get_by_label("K factor").fill("forty")
    app.press("Recalculate")
    expect(app.dialog.locator("[data-pointer='/players/0/k'] .fault")).to_contain_text("digits")
    app.dialog.get_by_label("K factor").fill("40")
    app.press("Recalculate")
    expect(app.dialog.locator("[data-figure=rating_after]")).to_have_text("1874")
    app.dialog.get_by_text("Show the working").click()
    expect(app.dialog.locator(".steps")).to_contain_text("1900 becomes 1874")
    app.page.keyboard.press("Escape")
    expect(column(app, "rating_after")).to_have_text(["1874", "1813"])

    rows = {row["name"]: row for row in csv.DictReader(io.StringIO(app.download("Download CSV")))}
    assert rows["Heron"]["rating_after"] == "1874"
    report = app.download("Download HTML")
    assert "1874" in report
    assert MARKUP not in report


def test_the_sample_is_one_click_away_and_fits_a_phone(visit):
    app = visit("/?system=dwz", viewport={"width": 360, "height": 740})
    app.page.click("#tab-event")
    app.press("Try a sample event")
    expect(column(app, "name")).to_have_count(17)
    assert not app.is_too_wide()
    app.page.get_by_label("Find a player").fill("kirlangic")
    app.press("Kırlangıç")
    app.dialog.get_by_label("Index", exact=True).fill("3")
    app.press("Recalculate")
    expect(app.dialog.locator("[data-figure=index_after]")).to_have_text("4")


def test_a_dropped_file_without_a_date_asks_for_one(visit):
    app = visit()
    app.page.click("#tab-event")
    dropped = app.page.evaluate_handle(
        """(text) => {
          const data = new DataTransfer();
          data.items.add(new File([text], "club.csv"));
          return data;
        }""",
        "White;White Elo;Black;Black Elo;Result\nHeron;1900;Lynx;1800;0-1\n",
    )
    app.page.dispatch_event("#drop", "drop", {"dataTransfer": dropped})
    date = app.page.locator("#event-facts [data-pointer='/date']")
    expect(date.locator(".fault")).to_contain_text("Enter the event's date")
    date.locator("input").fill("2026-09-01")
    expect(column(app, "rating_after")).to_have_text(["1813", "1887"])


def test_a_bad_file_is_refused_with_its_line_and_no_old_table_stays(visit):
    app = visit()
    app.upload("open.trf", UPSET)
    expect(column(app, "name")).to_have_count(2)
    app.upload("open.trf", UPSET.replace("2 w 0", "2 w 1"))
    expect(app.page.locator("#event-faults")).to_contain_text("Line 4")
    expect(app.page.locator("#event-result")).to_be_hidden()


def test_a_range_of_rounds_is_read_or_refused(visit):
    app = visit()
    app.upload("open.trf", UPSET)
    app.page.get_by_text("Rounds and character set").click()
    rounds = app.page.locator("[data-pointer='/rounds']")
    rounds.locator("input").fill("first")
    expect(rounds.locator(".fault")).to_contain_text("1-5")
    for text in ("1-1", ""):
        rounds.locator("input").fill(text)
        expect(column(app, "rating_after")).to_have_text(["1813", "1887"])


def test_a_file_over_the_limit_is_told_so(new_page):
    with running(max_body_bytes=100_000) as server:
        app = Calculator(new_page())
        app.page.goto(server.url)
        app.upload("season.pgn", b" " * 20_000_000)
        expect(app.page.locator("#event-faults")).to_contain_text("too large")
