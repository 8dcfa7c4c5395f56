import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.page import Calculator

HEADER = "date,white,black,result\n"
# Even games, so each moves both players by half of K.
MARCH = HEADER + "2026-03-01,Ann,Bob,1-0\n2026-03-01,Cem,Dan,1-0\n"
APRIL = HEADER + "2026-04-01,Cem,Ann,1-0\n"
MAY = HEADER + "2026-05-01,Bob,Dan,1-0\n"
VERSION_1 = Path(__file__).with_name("stored").joinpath("club-version-1.json").read_text("utf-8")


def field(app, name):
    return app.page.locator(f"#club-facts .field > [name={name}]").first


def ratings(app):
    return app.page.locator("#ranking b")


def names(app):
    return app.page.locator("#ranking .member button")


def files(app):
    return app.page.locator("#club .files .link")


def another_tab(app):
    other = Calculator(app.page.context.new_page())
    other.page.goto(app.page.url)
    return other


def test_files_become_a_list_a_chart_a_comparison_and_a_page(visit):
    app = visit("/?tab=club&embed=1", viewport={"width": 320, "height": 640})
    app.press("Try a sample event")
    expect(names(app).first).to_have_text("Heron")
    app.choose("#club-file", "march.csv", MARCH)
    app.choose("#club-file", "april.csv", APRIL)
    expect(ratings(app)).to_have_text(["1520", "1500", "1490", "1490"])
    app.page.get_by_label("Chart Dan").check()
    expect(app.page.locator("#curves figcaption span")).to_have_text(
        ["Cem 1520", "Ann 1500", "Bob 1490", "Dan 1490"]
    )
    app.page.locator("#curves svg").click(position={"x": 45, "y": 40})
    expect(app.page.locator("#curves figcaption")).to_contain_text("Cem 1510")

    app.press("Ann")
    expect(app.dialog.locator("#member-games td")).to_contain_text(
        ["Cem", "0", "0.50", "10", "Bob", "1"]
    )
    expect(app.dialog.locator("[data-figure=peak]")).to_have_text("1510")
    app.page.keyboard.press("Escape")

    app.press("Compare systems")
    expect(app.page.locator("#comparison .verdict")).to_contain_text("too few games")
    losses = app.page.locator("#predictions td:nth-child(2)").all_inner_texts()
    assert len(losses) > 2
    assert losses == sorted(losses)
    assert not app.is_too_wide()
    field(app, "title").fill("Rook & Pawn")
    expect(app.page.locator("#club-title")).to_have_text("Rook & Pawn")
    assert "Rook &amp; Pawn" in app.download("Download the page to publish")


def test_a_list_is_carried_over_two_months_with_members_absent_in_between(visit):
    app = visit("/?tab=club")
    app.choose("#club-file", "march.csv", MARCH)
    expect(ratings(app)).to_have_text(["1510", "1510", "1490", "1490"])
    for games, after in (
        (APRIL, ["1520", "1500", "1490", "1490"]),
        (MAY, ["1520", "1500", "1500", "1480"]),
    ):
        published = app.download("Download CSV")
        # Another browser, which has never seen the earlier games, and another tab of the page.
        app = visit()
        app.drop("h1", "list.csv", published)
        expect(files(app)).to_have_text(["Carrying on from: list.csv"])
        app.choose("#club-file", "games.csv", games)
        expect(ratings(app)).to_have_text(after)
    expect(names(app)).to_have_text(["Cem", "Ann", "Bob", "Dan"])
    expect(app.page.locator("#ranking td:nth-child(4)")).to_have_text(
        ["0", "0", "+10", "\N{MINUS SIGN}10"]
    )
    expect(app.page.locator("#ranking td:nth-child(5)")).to_have_text(["2"] * 4)


def test_the_sample_has_a_winner_and_leaves_with_a_faulty_file(visit):
    app = visit("/?tab=club")
    app.press("Try a sample event")
    app.press("Compare systems")
    expect(app.page.locator("#comparison .verdict")).to_contain_text("Foretold your games best")
    app.choose("#club-file", "march.csv", MARCH.replace("1-0", "2-0", 1))
    expect(app.page.locator("#club-faults")).to_contain_text("2-0")
    expect(app.page.locator("#club-result")).to_be_hidden()


def test_a_carried_list_brings_its_k_to_a_new_browser(visit):
    app = visit("/?tab=club")
    field(app, "k").fill("32")
    app.choose("#club-file", "march.csv", MARCH)
    expect(ratings(app).first).to_have_text("1516")
    published = app.download("Download CSV")
    app = visit("/?tab=club")
    app.drop("h1", "list.csv", published)
    expect(field(app, "k")).to_have_attribute("placeholder", "32")
    app.choose("#club-file", "april.csv", APRIL)
    expect(ratings(app).first).to_have_text("1532")


def test_a_phone_shows_the_chosen_period_whole(visit):
    app = visit("/?tab=club&lang=tr", viewport={"width": 320, "height": 640})
    assert field(app, "period").bounding_box()["width"] > 250


def test_a_members_list_among_the_games_is_recognised_and_replaces_no_list_unasked(visit):
    app = visit("/?tab=club")
    app.choose("#club-file", "may.csv", MAY)
    app.drop("h1", "members.csv", "Name;Rating\nBob;1700\nDan;1700\nEve;1600\n")
    expect(ratings(app)).to_have_text(["1710", "1690", "1600"])
    app.drop("h1", "others.csv", "Name;Rating\nBob;1200\nDan;1200\n")
    app.press("Cancel")
    expect(files(app)).to_have_text(["Members list: members.csv", "may.csv"])


def test_the_list_outlasts_its_browser_tab_and_two_tabs_lose_no_file(visit):
    first = visit("/?tab=club")
    field(first, "k").fill("32")
    first.choose("#club-file", "march.csv", MARCH)
    expect(ratings(first)).to_have_text(["1516", "1516", "1484", "1484"])
    second = another_tab(first)
    second.choose("#club-file", "april.csv", APRIL)
    first.choose("#club-file", "may.csv", MAY)
    for app in first, second:
        expect(files(app)).to_have_count(3)
    expect(ratings(another_tab(first))).to_have_text(["1532", "1500", "1500", "1468"])


def test_a_second_paste_and_a_file_of_the_same_name_ask(visit):
    app = visit("/?tab=club")
    app.paste("#club-pasted", MARCH)
    app.paste("#club-pasted", MAY)
    app.press("Add", app.dialog)
    expect(ratings(app)).to_have_text(["1510", "1510", "1500", "1480"])
    app.paste("#club-pasted", APRIL)
    app.press("Replace", app.dialog)
    expect(ratings(app)).to_have_text(["1520", "1500", "1490", "1490"])
    app.choose("#club-file", "games.csv", MAY)
    for answer, count in ("Cancel", 3), ("Add", 4):
        app.choose("#club-file", "games.csv", HEADER + "2026-06-01,Eve,Fay,1-0\n")
        app.press(answer, app.dialog)
        expect(files(app)).to_have_count(count)
    expect(names(app)).to_have_count(6)


def test_neither_another_system_nor_a_removed_file_clears_a_setting(visit):
    app = visit("/?tab=club")
    app.choose("#club-file", "march.csv", MARCH)
    typed = {"k": "32", "initial_rating": "1200", "title": "Rooks", "since": "2026-01-01"}
    for name, value in typed.items():
        field(app, name).fill(value)
    field(app, "system").select_option("trueskill")
    expect(field(app, "initial_rating")).to_have_value("")
    field(app, "system").select_option("elo")
    app.press("Remove march.csv")
    for name, value in typed.items():
        expect(field(app, name)).to_have_value(value)
    app.press("Undo")
    expect(ratings(app)).to_have_text(["1216", "1216", "1184", "1184"])


def test_a_slip_in_a_name_is_merged_with_one_click_and_stays_merged(visit):
    app = visit("/?tab=club")
    games = [f'2026-03-{day:02},"Cedar, Bear",Otter,1-0\n' for day in range(1, 13)]
    app.choose(
        "#club-file", "march.csv", HEADER + "".join(games) + '2026-03-20,"Cedar, Baer",Otter,1-0\n'
    )
    app.press("Merge with Cedar, Bear")
    expect(names(app)).to_have_text(["Cedar, Bear", "Otter"])
    app.page.reload()
    expect(names(app)).to_have_count(2)
    app.press("Forget the spelling Cedar, Baer")
    expect(names(app)).to_have_count(3)


def test_what_version_1_stored_opens_whole_and_is_exported_as_it_came(visit):
    app = visit("/?tab=club")
    app.choose("#club-import-file", "club.json", VERSION_1)
    # K 32 on two even games, one under an alias; Ann starts from the list's 1600.
    expect(ratings(app)).to_have_text(["1616", "1584", "1216", "1184"])
    app.page.reload()
    expect(app.page.locator("#club-title")).to_have_text("Kale Satranç Kulübü")
    expect(app.page.locator("#curves figcaption span")).to_have_text(["Işık 1584"])
    assert json.loads(app.download("Export")) == json.loads(VERSION_1)


def test_an_import_asks_before_it_replaces_and_a_bad_one_changes_nothing(visit):
    app = visit("/?tab=club")
    app.choose("#club-file", "may.csv", MAY)
    newer = VERSION_1.replace('"version": 1', '"version": 2')
    for content, message in (newer, "newer"), (VERSION_1[:-200], "damaged"):
        app.choose("#club-import-file", "club.json", content)
        expect(app.page.locator("#club-kept")).to_contain_text(message)
    expect(files(app)).to_have_text(["may.csv"])
    app.drop("h1", "club.json", VERSION_1)
    app.press("Add to my list")
    expect(files(app)).to_have_count(4)
    app.press("Remove everything")
    app.press("Delete", app.dialog)
    expect(files(app)).to_have_count(0)
    expect(another_tab(app).page.get_by_role("button", name="Try a sample event")).to_be_visible()


PUT = """([name, entries]) => new Promise((done) => {
  indexedDB.open(name).onsuccess = ({ target }) => {
    const store = target.result.transaction("work", "readwrite").objectStore("work");
    for (const [key, value] of Object.entries(entries)) {
      for (const file of key.endsWith("files") ? value : [])
        file.bytes = new TextEncoder().encode(file.bytes).buffer;
      store.put(value, key.replace("TAB", sessionStorage["chessrate.tab"]));
    }
    store.transaction.oncomplete = done;
  };
})"""


def stored(app, database, entries):
    field(app, "system").wait_for()
    app.page.evaluate(PUT, [database, entries])
    app.page.reload()


def test_files_that_release_1_1_kept_with_the_browser_tab_are_taken_over(visit):
    app = visit("/?tab=club")
    work = {"choices": {"system": "elo", "initial_rating": "1200"}, "options": {}, "charted": None}
    stored(
        app,
        "chessrate",
        {"TAB.club.work": work, "TAB.club.files": [{"name": "may.csv", "bytes": MAY}]},
    )
    expect(ratings(app)).to_have_text(["1210", "1190"])
    expect(ratings(another_tab(app))).to_have_text(["1210", "1190"])


@pytest.mark.parametrize(
    ("entries", "message"), [({"version": 2}, "newer"), ({"version": 1, "settings": 5}, "damaged")]
)
def test_a_stored_list_that_cannot_be_read_is_told_of_and_not_written_over(visit, entries, message):
    app = visit("/?tab=club")
    stored(app, "chessrate-club", entries)
    app.choose("#club-file", "may.csv", MAY)
    expect(ratings(app)).to_have_count(2)
    expect(another_tab(app).page.locator("#club-unkept")).to_contain_text(message)


def test_a_refused_write_is_said_and_made_up_for(visit):
    app = visit("/?tab=club")
    field(app, "system").wait_for()
    app.page.evaluate(
        """() => {
          const { put } = IDBObjectStore.prototype;
          IDBObjectStore.prototype.put = function () {
            IDBObjectStore.prototype.put = put;
            this.transaction.abort();
          };
        }"""
    )
    app.choose("#club-file", "march.csv", MARCH)
    expect(app.page.locator("#club-unkept")).to_contain_text("storage is full")
    app.choose("#club-file", "april.csv", APRIL)
    expect(app.page.locator("#club-unkept")).to_be_empty()
    expect(files(another_tab(app))).to_have_count(2)
