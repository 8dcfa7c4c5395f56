import csv
import io

import pytest
from playwright.sync_api import expect

from support.page import Calculator, club_site
from support.server import running
from support.writers import pgn_game, trf, trf_line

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
    expect(app.dialog.locator("[data-pointer='/players/0/k'] .fault")).to_contain_text("a number")
    app.dialog.get_by_label("K factor").fill("40")
    app.press("Recalculate")
    expect(app.dialog.locator("[data-figure=rating_after]")).to_have_text("1874")
    app.dialog.get_by_text("Show the working").click()
    expect(app.dialog.locator(".steps")).to_contain_text("1900 becomes 1874")
    app.page.keyboard.press("Escape")
    expect(column(app, "rating_after")).to_have_text(["1874", "1813"])

    rows = {row["name"]: row for row in csv.DictReader(io.StringIO(app.download("Download CSV")))}
    assert (rows["Heron"]["rating_after"], next(iter(rows))) == ("1874", "Heron")
    report = app.download("Download HTML")
    assert "1874" in report
    assert MARKUP not in report


def test_the_sample_is_one_click_away_and_fits_a_phone(visit):
    app = visit("/?system=dwz", viewport={"width": 360, "height": 740})
    app.page.click("#tab-event")
    app.press("Try a sample event")
    expect(column(app, "name")).to_have_count(17)
    assert not app.is_too_wide()
    app.page.locator("#find").fill("kirlangic")
    app.press("Kırlangıç")
    app.dialog.get_by_label("Index", exact=True).fill("3")
    app.press("Recalculate")
    expect(app.dialog.locator("[data-figure=index_after]")).to_have_text("4")


def test_a_dropped_file_without_a_date_asks_for_one(visit):
    app = visit()
    app.page.click("#tab-event")
    app.drop(
        "#drop", "club.csv", "White;White Elo;Black;Black Elo;Result\nHeron;1900;Lynx;1800;0-1\n"
    )
    date = app.page.locator("#event-facts [data-pointer='/date']")
    expect(date.locator(".fault")).to_contain_text("depend on the day")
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
    app.page.get_by_text("Rounds and how to read the file").click()
    rounds = app.page.locator("[data-pointer='/rounds']")
    rounds.locator("input").fill("first")
    expect(rounds.locator(".fault")).to_contain_text("1-5")
    for text in ("1-1", ""):
        rounds.locator("input").fill(text)
        expect(column(app, "rating_after")).to_have_text(["1813", "1887"])


def test_a_file_over_the_limit_is_told_so(new_page, tmp_path):
    with running(max_body_bytes=100_000) as server:
        app = Calculator(new_page())
        app.page.goto(server.url)
        # Bytes would go through the driver as text, which takes many seconds.
        (file := tmp_path / "season.pgn").write_bytes(b" " * 20_000_000)
        app.page.click("#tab-event")
        app.page.set_input_files("#file", file)
        expect(app.page.locator("#event-faults")).to_contain_text("too large")


def correct(app, name, label, value):
    app.press(name)
    app.dialog.get_by_label(label).fill(value)
    app.press("Recalculate")
    app.page.keyboard.press("Escape")


def test_the_file_and_corrections_outlast_a_reload_the_docs_and_a_mended_file(visit):
    app = visit()
    app.upload("open.trf", UPSET)
    correct(app, "Heron", "K factor", "40")
    expect(column(app, "rating_after")).to_have_text(["1813", "1874"])
    address = app.page.url
    app.page.get_by_role("link", name="API documentation").click()
    app.page.locator(".opblock").first.wait_for()
    app.page.goto(address)
    app.page.reload()
    expect(column(app, "rating_after")).to_have_text(["1813", "1874"])
    # The start ranks have changed, and the result: 40 x (1 - 0.64).
    app.upload(
        "open.trf", trf(trf_line(1, MARKUP, 1800, "2 b 0"), trf_line(2, "Heron", 1900, "1 w 1"))
    )
    expect(column(app, "rating_after")).to_have_text(["1914", "1793"])


def test_a_second_correction_does_not_drop_a_slow_first_one(visit):
    app = visit()
    app.upload("open.trf", UPSET)
    expect(column(app, "name")).to_have_count(2)
    app.page.route("**/tournament?*", lambda _: None, times=1)
    correct(app, "Heron", "K factor", "40")
    expect(app.page.locator("#download-csv")).to_be_disabled()
    correct(app, MARKUP, "K factor", "10")
    expect(column(app, "rating_after")).to_have_text(["1806", "1874"])
    assert ",1874," in app.download("Download CSV")


def test_rounds_and_date_do_not_stay_in_force_for_the_next_file(visit):
    app = visit()
    app.upload("open.trf", UPSET)
    app.page.get_by_text("Rounds and how to read the file").click()
    app.page.locator("#event-facts [name=rounds]").fill("1")
    app.page.locator("#event-facts [name=date]").fill("2026-01-01")
    expect(app.page.locator("#event-summary")).to_contain_text("Only these rounds were rated: 1.")
    app.upload("next.trf", UPSET)
    for name in "rounds", "date":
        expect(app.page.locator(f"#event-facts [name={name}]")).to_have_value("")


def test_an_error_leaves_the_table_and_the_correction_that_caused_it_in_view(visit):
    app = visit("/?system=dwz")
    app.upload("open.trf", UPSET)
    app.press("Heron")
    app.dialog.get_by_text("More facts").click()
    app.dialog.locator("[name=pre_reform]").select_option("true")
    app.press("Recalculate")
    expect(app.dialog).to_contain_text("was recalculated")
    app.page.keyboard.press("Escape")
    app.page.locator("#event-facts [name=date]").fill("2026-01-01")
    expect(app.page.locator("#event-stale")).to_be_visible()
    app.press("Remove the correction of Heron")
    expect(app.page.locator("#event-stale")).to_be_empty()


def test_a_correction_follows_its_player_through_a_change_of_character_set(visit):
    app = visit("/?system=elo")
    app.upload(
        "log.csv",
        "white,black,result,white_rating,black_rating\nIşık,Bob,1-0,1500,1500\n".encode("cp1254"),
    )
    app.page.get_by_text("Rounds and how to read the file").click()
    app.page.locator("#event-facts [name=encoding]").select_option("cp1252")
    correct(app, "Iþýk", "K factor", "40")
    expect(column(app, "rating_after")).to_have_text(["1520", "1490"])
    app.page.locator("#event-facts [name=encoding]").select_option("cp1254")
    expect(column(app, "name").first).to_contain_text("Işık")
    expect(column(app, "rating_after")).to_have_text(["1520", "1490"])


def test_a_special_rating_stands_beside_the_listed_one(visit):
    app = visit("/?system=dwz")
    rows = "".join(f"Star,P{at},1-0,1200,1800,2026-09-01\n" for at in range(5))
    app.upload("log.csv", f"white,black,result,white_rating,black_rating,date\n{rows}")
    expect(app.page.locator("[data-code=dwz_special_performer] .touched")).to_have_text("Star")
    app.press("P0")
    expect(app.dialog.locator("tbody")).to_contain_text("1200 · Counts as 2")


def test_a_pasted_table_with_named_columns_and_a_members_list(visit):
    app = visit("/?system=elo&tab=event")
    app.paste("#pasted", "Ann\tBob\t1\t0\nBob\tCem\t0\t1\n")
    for number, meaning in enumerate(("white", "black", "result"), 1):
        app.page.get_by_label(f"Column {number}").select_option(meaning)
    app.press("Read it so")
    app.choose("#list", "members.csv", "Name;Rating\nAnn;1500\nBob;1500\n")
    expect(app.page.locator("#event-summary")).to_contain_text("members list: 2 of 3")
    expect(column(app, "rating_after")).to_have_text(["1510", "–", "1490"])


def test_norms_and_stakes_are_shown(visit):
    app = visit()
    app.upload(
        "open.trf", trf(trf_line(1, "Ann", 1800, "2 w  "), trf_line(2, "Bob", 1800, "1 b  "))
    )
    expect(app.page.locator("#stakes tbody tr").first).to_contain_text("+10")
    app.page.locator("#event-facts [name=norms]").select_option("true")
    expect(app.page.locator("#event-notes")).to_contain_text("No norm was made")


def test_a_failed_download_is_said_on_screen(visit):
    app = visit()
    app.upload("open.trf", UPSET)
    expect(column(app, "name")).to_have_count(2)
    app.page.route("**/tournament?*", lambda route: route.abort())
    app.press("Download CSV")
    expect(app.page.locator("#trouble")).to_contain_text("Nothing was downloaded")
    expect(app.page.locator("#trouble")).to_be_in_viewport()


GAMES = "white\twhite_rating\tblack\tblack_rating\tresult\n"
# Cells of several blocks, as Vega and chess-results draw them, come apart in a copy's plain text.
# Only the class cf tells that the second game was a forfeit.
CROSS_TABLE = """<meta charset="utf-8"><h1>Spring Open</h1><table>
<tr><th>No.<th>Name<th>Rtg<th>FED<th>1<th>2<th>Pts
<tr><td>1<td>Işık<td>1900<td><div style="width:9px;height:9px"></div><div>TUR</div>
<td><div class=res>0</div><div class=cw>2</div><td><div class=res>1</div><div class=cf>2</div><td>1
<tr><td>2<td>Lynx<td>1800<td><div>GER</div>
<td><div class=res>1</div><div class=cb>1</div><td><div class=res>0</div><div class=cf>1</div><td>1
</table>"""


def test_a_real_copy_of_a_results_page_is_read_and_can_be_mended(visit):
    app = visit("/?system=elo&tab=event")
    results = app.page.context.new_page()
    with club_site(CROSS_TABLE) as address:
        results.goto(address)
    for keys in "ControlOrMeta+a", "ControlOrMeta+c":
        results.keyboard.press(keys)
    app.page.bring_to_front()
    app.page.locator("#event").get_by_text("Paste a table").click()
    box = app.page.locator("#pasted")
    box.press("ControlOrMeta+v")
    app.press("Rate this table")
    expect(column(app, "name")).to_have_text(["Lynx", "Işık"])
    expect(column(app, "rating_after")).to_have_text(["1813", "1887"])
    app.paste("#pasted", box.input_value().replace("1900", "1800"))
    expect(column(app, "rating_after")).to_have_text(["1810", "1790"])
    app.paste("#pasted", box.input_value().replace("Spring Open\n", ""))
    expect(app.dialog).to_contain_text("forfeits")


def test_a_mended_paste_keeps_its_date_and_corrections_and_another_event_does_not(visit):
    app = visit("/?tab=event")
    date = app.page.locator("#event-facts [name=date]")
    app.paste("#pasted", GAMES + "Ann\t1800\tBob\t1800\t1-0\n")
    date.fill("2026-09-01")
    correct(app, "Ann", "K factor", "40")
    expect(column(app, "rating_after")).to_have_text(["1820", "1790"])
    app.paste("#pasted", GAMES + "Ann\t1800\tBob\t1800\t0-1\n")
    expect(column(app, "rating_after")).to_have_text(["1810", "1780"])
    app.paste("#pasted", GAMES + "Ann\t1700\tCem\t1700\t1-0\n")
    expect(date).to_have_value("")
    date.fill("2026-10-01")
    expect(column(app, "rating_after")).to_have_text(["1710", "1690"])
    expect(app.page.locator("#corrections")).to_contain_text("not applied")


def test_a_members_list_dropped_on_the_event_joins_it_and_names_its_columns(visit):
    app = visit()
    app.upload("open.trf", UPSET)
    correct(app, "Heron", "K factor", "40")
    expect(column(app, "rating_after")).to_have_text(["1813", "1874"])
    app.drop("#drop", "members.csv", "Name;Rating;Shoe size\nHeron;1900;44\nLynx;1500;39\n")
    expect(app.page.locator("#event-summary")).to_contain_text("members list: 1 of 2")
    expect(app.page.locator("#event-summary [data-code=list_columns]")).to_contain_text("Shoe size")
    expect(column(app, "rating_after")).to_have_text(["1813", "1874"])


def test_inferred_columns_can_be_changed_however_many_there_are(visit):
    app = visit("/?system=elo&tab=event", viewport={"width": 320, "height": 640})
    app.paste("#pasted", "Ann\tBob\t1-0\nAnn\tCem\t1-0\n")
    expect(column(app, "name").first).to_have_text("Ann")
    expect(app.page.get_by_label("Column 1")).to_have_value("white")
    app.page.get_by_label("Column 1").select_option("black")
    app.page.get_by_label("Column 2").select_option("white")
    app.press("Read it so")
    expect(column(app, "name").last).to_have_text("Ann")
    app.paste("#pasted", "Dan\tEve\t" + "x\t" * 27 + "1\t0\n")
    expect(app.page.locator(".column-picker select")).to_have_count(31)
    expect(app.page.get_by_label("Column 31")).to_have_value("player2_points")
    assert not app.is_too_wide()


def test_the_system_in_the_address_wins_and_the_others_options_are_kept(visit, server):
    app = visit("/?tab=event")
    system, norms = (
        app.page.locator(f"#event-facts [name={name}]") for name in ("system", "norms")
    )
    norms.select_option("true")
    app.upload("open.trf", UPSET)
    expect(column(app, "name")).to_have_count(2)
    app.page.goto(f"{server.url}/?tab=event&system=dwz")
    expect(app.page.locator("#event-summary .rules")).to_contain_text("DWZ")
    system.select_option("fide")
    expect(norms).to_have_value("true")


SEASONS = (
    "date,event,white,white_rating,black,black_rating,result\n"
    "2024-05-01,Spring,Ann,1800,Bob,1800,1-0\n2026-05-01,Summer,Ann,1900,Cem,1900,1-0\n"
)


@pytest.mark.parametrize(
    ("offer", "ratings", "expected"),
    [
        ("Only “Summer”", "#standings td.rating_after", ["1910", "1890"]),
        # Ann comes with her own 1810, which expects .38 against 1900.
        ("Make a club list of it", "#ranking b", ["1888", "1822", "1790"]),
    ],
)
def test_several_events_offer_a_way_on(visit, offer, ratings, expected):
    app = visit()
    app.upload("seasons.csv", SEASONS)
    app.press(offer)
    expect(app.page.locator(ratings)).to_have_text(expected)
    expect(app.page.locator(ratings).first).to_be_visible()


def test_games_of_another_time_control_offer_their_list(visit):
    app = visit()
    app.upload(
        "blitz.csv",
        "date,time_control,white,white_rating,black,black_rating,result\n"
        "2026-05-01,3+2,Ann,1800,Bob,1800,1-0\n",
    )
    app.press("Rate under FIDE blitz")
    expect(column(app, "rating_after")).to_have_text(["1810", "1790"])


def test_several_tables_are_offered_one_by_one_and_together(visit):
    app = visit("/?system=elo")
    table = "<table><tr><th>White<th>Black<th>Result<tr><td>{}<td>{}<td>1-0</table>"
    app.upload(
        "day.html", f"<h2>A</h2>{table.format('Ann', 'Bob')}<h2>B</h2>{table.format('Cem', 'Dan')}"
    )
    app.press("Rate all tables")
    expect(column(app, "name")).to_have_count(4)


def test_the_open_player_view_catches_up_after_being_offline(visit):
    app = visit()
    app.upload("open.trf", UPSET)
    app.press("Heron")
    app.page.context.set_offline(True)
    app.dialog.get_by_label("K factor").fill("40")
    app.press("Recalculate")
    expect(app.dialog).to_contain_text("did not answer")
    app.page.context.set_offline(False)
    expect(app.dialog.locator("[data-figure=rating_after]")).to_have_text("1874")
    expect(app.dialog).not_to_contain_text("did not answer")


def test_teams_sections_and_boards_are_shown(visit):
    app = visit(viewport={"width": 320, "height": 640})
    teams = {"Ann": "Rooks", "Bob": "Pawns", "Cem": "Rooks", "Dan": "Pawns"}
    games = [("Ann", "Bob", "1-0"), ("Dan", "Cem", "0-1"), ("Cem", "Bob", "*"), ("Dan", "Ann", "*")]
    match = "".join(
        pgn_game(
            white,
            black,
            result,
            Date="2026.09.01",
            Round=1 + at // 2,
            Board=2 - at % 2,
            Section="League",
            WhiteTeam=teams[white],
            BlackTeam=teams[black],
            WhiteElo=1800,
            BlackElo=1800,
        )
        for at, (white, black, result) in enumerate(games)
    )
    app.upload("match.pgn", match)
    expect(app.page.locator("#teams tbody tr").first.locator("td:nth-child(-n+3)")).to_have_text(
        ["Rooks", "2", "1"]
    )
    expect(app.page.locator("#stakes tbody tr").first).to_contain_text(
        "League · Round 2 · Board 1 · against Ann"
    )
    app.press("Pawns")
    expect(column(app, "name").get_by_role("button")).to_have_text(["Bob", "Dan"])
    assert not app.is_too_wide()


def test_norm_chances_appear_once_the_number_of_rounds_is_known(visit):
    app = visit()
    app.upload(
        "open.trf",
        trf(trf_line(1, "Ann", 2400, "2 w 1"), trf_line(2, "Bob", 2400, "1 b 0")).replace(
            "    Bob", " GM Bob"
        ),
    )
    app.page.locator("#event-facts [name=norms]").select_option("true")
    app.page.locator("#event-facts [name=total_rounds]").fill("13")
    expect(app.page.locator("#event-notes")).to_contain_text("out of 12")
