import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.page import AFTER_FIVE_ROUNDS, Calculator

STORED = Path(__file__).with_name("stored")
MARKUP = "<img src=x onerror=alert(1)>"
UNREADABLE = {
    "chessrate.saved.1": '{"version": 1, "name": "Cut sh',
    "chessrate.saved.2": '{"version":2,"name":"From the future","calculation":{}}',
    "chessrate.saved.3": '{"version":1,"name":"No games","calculation":{"system":"fide"}}',
}


def test_tournaments_are_saved_reopened_renamed_and_deleted(visit):
    app = visit()
    app.enter_five_rounds()
    app.save("Spring Open")
    app.press("Start anew")
    app.field("rating").fill("1500")
    app.play(1, 1500, "win")
    app.save(MARKUP)
    app.page.reload()
    expect(app.figure("rating_after")).to_have_text("1510")
    app.press("Open: Spring Open")
    expect(app.figure("rating_after")).to_have_text(AFTER_FIVE_ROUNDS)
    app.press("Rename: Spring Open")
    app.answer_dialog("Autumn Open")
    expect(app.page.locator("#saved b")).to_have_text([MARKUP, "Autumn Open"])
    app.press(f"Delete: {MARKUP}")
    app.press("Delete", app.dialog)
    expect(app.page.locator("#saved b")).to_have_text(["Autumn Open"])


def test_unsaved_entries_are_not_lost_without_a_question(visit):
    app = visit()
    app.enter_five_rounds()
    app.press("Start anew")
    app.press("Cancel")
    expect(app.figure("rating_after")).to_have_text(AFTER_FIVE_ROUNDS)


def test_an_export_opens_in_another_browser_and_is_not_imported_twice(visit):
    first, second = visit(), visit()
    first.enter_five_rounds()
    first.save("Spring Open")
    exported = first.download("Export")
    second.field("rating").wait_for()
    for status in ("Imported: 1. Already here: 0.", "Imported: 0. Already here: 1."):
        second.choose("#import-file", "mine.json", exported)
        expect(second.page.locator("#saved-status")).to_have_text(status)
    second.press("Open: Spring Open")
    expect(second.figure("rating_after")).to_have_text(AFTER_FIVE_ROUNDS)


def test_what_version_1_stored_still_opens(visit):
    app = visit()
    app.field("rating").wait_for()
    app.choose("#import-file", "old.json", (STORED / "version-1.json").read_bytes())
    app.press("Open: Kış Kupası")
    # 32 x (1 - 0.5).
    expect(app.figure("rating_after")).to_have_text("1516")
    expect(app.round(3).locator("[name=opponent_rating]")).to_have_value("1620")


@pytest.mark.parametrize(
    ("content", "message"),
    [("[1, 2", "not an export"), ('{"format": "chessrate-tournaments", "version": 2}', "newer")],
)
def test_a_bad_import_changes_nothing(visit, content, message):
    app = visit()
    app.field("rating").wait_for()
    app.choose("#import-file", "mine.json", content)
    expect(app.page.locator("#saved-status")).to_contain_text(message)
    assert app.storage() == {}


def test_damaged_and_newer_entries_are_reported_and_kept(visit):
    app = visit()
    draft = '{"version":9}'
    app.page.evaluate(
        "(all) => Object.assign(localStorage, all)", UNREADABLE | {"chessrate.draft.": draft}
    )
    app.page.reload()
    expect(app.page.locator("#saved li", has_text="Damaged")).to_have_count(2)
    expect(app.page.locator("#saved li", has_text="newer version")).to_have_count(2)
    app.enter_five_rounds()
    app.save("Spring Open")
    assert UNREADABLE.items() <= app.storage().items()
    assert draft in app.storage().values()
    assert UNREADABLE["chessrate.saved.1"] in json.loads(app.download("Export"))["tournaments"]


def test_a_link_carries_the_calculation(visit, server):
    app = visit()
    app.enter_five_rounds()
    app.press("Share a link")
    address = app.dialog.locator("input").input_value().removeprefix(server.url)
    assert address.startswith("/#")
    expect(visit(address).figure("rating_after")).to_have_text(AFTER_FIVE_ROUNDS)
    expect(visit(address[:-30]).page.locator("#banner")).to_contain_text("damaged or cut short")


def at_a_friends_link(visit):
    """The visitor has five rounds of their own, unsaved."""
    sender, app = visit(), visit()
    sender.field("rating").fill("1500")
    sender.play(1, 1500)
    sender.press("Share a link")
    app.enter_five_rounds()
    app.page.goto(sender.dialog.locator("input").input_value())
    expect(app.page.locator("#link-shown")).to_contain_text("come from a link")
    return app


def test_rounds_added_to_a_link_are_not_dropped_unasked_nor_are_the_visitors_own(visit):
    app = at_a_friends_link(visit)
    app.play(1, 1500, "win")
    app.page.reload()
    app.press("Back to my entries")
    app.press("Cancel")
    expect(app.figure("rating_after")).to_have_text("1510")
    app.press("Back to my entries")
    app.press("Save them first")
    app.answer_dialog("Her open")
    expect(app.figure("rating_after")).to_have_text(AFTER_FIVE_ROUNDS)
    expect(app.page.locator("#saved li")).to_contain_text(["Her open"])


@pytest.mark.parametrize("button", ["Start anew", "Open: Kış Kupası"])
def test_leaving_a_link_for_other_work_saves_the_hidden_draft(visit, button):
    app = at_a_friends_link(visit)
    app.choose("#import-file", "old.json", (STORED / "version-1.json").read_bytes())
    app.press(button)
    expect(app.page.locator("#saved-status")).to_contain_text("own entries were saved")
    app.page.reload()
    app.press("Open: My entries before the link")
    expect(app.figure("rating_after")).to_have_text(AFTER_FIVE_ROUNDS)


def test_a_full_storage_is_said_where_the_user_types(visit):
    app = visit(viewport={"width": 320, "height": 640})
    app.page.evaluate(
        """() => {
          for (let size = 2 ** 23, at = 0; size >= 1; at++) {
            try { localStorage.setItem(at, "x".repeat(size)); } catch { size /= 2; }
          }
        }"""
    )
    app.enter_five_rounds()
    expect(app.page.locator("#draft-unkept")).to_contain_text("storage is full")
    expect(app.page.locator("#draft-unkept")).to_be_in_viewport()
    assert "1887" in app.download("Export")
    app.page.evaluate("localStorage.clear()")
    app.field("k").fill("20")
    expect(app.page.locator("#draft-unkept")).to_be_empty()


def second_tab(app, address):
    other = Calculator(app.page.context.new_page())
    other.page.goto(address)
    return other


def test_an_older_tab_keeps_the_rounds_of_a_newer_one(visit):
    older = visit()
    older.field("rating").fill("1500")
    older.play(1, 1500, "win")
    second_tab(older, older.page.url).play(2, 1500, "win")
    expect(older.figure("rating_after")).to_have_text("1520")
    older.play(3, 1500, "win")
    older.page.reload()
    expect(older.figure("rating_after")).to_have_text("1530")


def test_a_tournament_saved_elsewhere_meanwhile_is_not_overwritten(visit, server):
    older = visit()
    older.enter_five_rounds()
    older.save("Spring Open")
    newer = second_tab(older, f"{server.url}/?system=fide")
    newer.press("Open: Spring Open")
    newer.play(5, 1840, "win")
    newer.save("Spring Open")
    expect(newer.page.locator("#saved-status")).to_contain_text("Saved as")
    older.save("Spring Open")
    expect(older.page.locator("#saved b")).to_have_text(["Spring Open (2)", "Spring Open"])


def test_an_export_holds_unsaved_entries_and_an_import_keeps_the_order(visit):
    first, second = visit(), visit()
    first.enter_five_rounds()
    for name in "A", "B", "C":
        first.save(f"Open {name}")
    first.field("k").fill("10")
    exported = first.download("Export")
    expect(first.page.locator("#saved-status")).to_contain_text("unsaved entries")
    second.field("rating").wait_for()
    second.choose("#import-file", "mine.json", exported)
    expect(second.page.locator("#saved b")).to_have_text(
        ["Open C (unsaved)", "Open C", "Open B", "Open A"]
    )
