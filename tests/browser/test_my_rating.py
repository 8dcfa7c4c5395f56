import re

import pytest
from playwright.sync_api import expect

from support.events import SYSTEMS
from support.page import AFTER_FIVE_ROUNDS, Calculator
from support.server import running

PHONE = {"width": 320, "height": 640}
BROKEN_LABELS = """[...document.querySelectorAll(".grid label")].filter((one) => {
  one.style.overflowWrap = "normal";
  return one.scrollWidth > one.clientWidth;
}).map((one) => one.textContent)"""


def test_five_rounds_give_fides_figures_and_survive_a_reload(visit):
    app = visit()
    app.enter_five_rounds()
    for _ in ("typed", "reloaded"):
        expect(app.figure("rating_after")).to_have_text(AFTER_FIVE_ROUNDS)
        # The opponents average 1930, and 60% adds 72.
        expect(app.figure("performance")).to_have_text("2002")
        expect(app.page.locator(".outcome .change")).to_have_text(
            ["+5.4", "+4", "+12", "\N{MINUS SIGN}4.4", "\N{MINUS SIGN}1.4"]
        )
        expect(app.round(1)).to_contain_text("Expected 0.73")
        expect(app.page.locator(".chart rect")).to_have_count(5)
        expect(app.page.locator("[data-code=assumed_games_played]")).to_be_visible()
        app.page.get_by_text("Show the working").click()
        expect(app.page.locator("#steps")).to_contain_text("1887 becomes 1903")
        app.page.reload()


def test_rounds_are_added_removed_left_open_and_not_played(visit):
    app = visit()
    app.enter_five_rounds()
    app.press("Add a round")
    app.play(6, 1887)
    expect(app.round(6).locator(".outcome")).to_contain_text("Win +10")
    app.play(6, 1887, "not_played")
    expect(app.round(6).locator(".outcome")).to_have_text("Forfeit or bye, not counted")
    expect(app.figure("rating_after")).to_have_text(AFTER_FIVE_ROUNDS)
    app.press("Remove round 3")
    expect(app.figure("rating_after")).to_have_text("1891")


@pytest.mark.parametrize(
    ("typed", "message"),
    [("20x4", "a number"), ("2.034", "thousands"), ("2034,5", "whole"), ("20340", "from 1")],
)
def test_a_bad_value_is_told_beside_its_field_and_kept(visit, typed, message):
    app = visit()
    app.field("rating").fill("1887")
    app.play(1, 1712, "win")
    # Round 2 stays empty, so the API's second game is the page's third round.
    app.play(3, typed, "draw")
    opponent = app.round(3).locator("[name=opponent_rating]")
    expect(app.round(3).locator(".fault").first).to_contain_text(message)
    expect(opponent).to_have_attribute("aria-invalid", "true")
    expect(opponent).to_have_value(typed)
    expect(app.figure("rating_after")).to_have_count(0)
    opponent.fill("2034")
    expect(app.figure("rating_after")).to_have_text("1896")
    expect(app.page.locator("[aria-invalid]")).to_have_count(0)


def test_a_slow_answer_never_replaces_a_newer_one(visit):
    app = visit()
    app.enter_five_rounds()
    expect(app.figure("rating_after")).to_have_text(AFTER_FIVE_ROUNDS)
    held = []

    def hold(route):
        is_old = route.request.post_data_json["player"]["rating"] == "1500"
        return held.append((route, route.fetch())) if is_old else route.continue_()

    app.page.route("**/update?*", hold)
    with app.page.expect_request("**/update?*"):
        app.field("rating").fill("1500")
    app.field("rating").fill("1887")
    app.field("k").fill("10")
    expect(app.figure("rating_after")).to_have_text("1895")
    [(route, response)] = held
    route.fulfill(response=response)
    app.page.wait_for_timeout(300)
    expect(app.figure("rating_after")).to_have_text("1895")


def test_offline_is_said_on_screen_and_the_figures_come_back_with_the_line(visit):
    app = visit(viewport=PHONE)
    app.enter_five_rounds()
    expect(app.figure("rating_after")).to_have_text(AFTER_FIVE_ROUNDS)
    app.page.context.set_offline(True)
    app.field("k").fill("10")
    expect(app.page.locator("#trouble")).to_contain_text("not up to date")
    expect(app.page.locator("#trouble")).to_be_in_viewport()
    expect(app.figure("rating_after")).to_have_text(AFTER_FIVE_ROUNDS)
    app.page.context.set_offline(False)
    expect(app.figure("rating_after")).to_have_text("1895")
    expect(app.page.locator("#trouble")).to_be_empty()


def test_a_line_lost_while_the_page_loads_is_said_and_is_no_script_fault(new_page, server):
    page = new_page()
    page.route("**/words-*.json", lambda route: route.abort())
    page.goto(server.url)
    expect(page.locator("#banner")).to_contain_text("Check your connection")


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_system_calculates_and_fits_a_phone(visit, server, system):
    app = visit(f"/?system={system}&lang=de", viewport=PHONE)
    rating = {"trueskill": 25, "ingo": 120}.get(system, 1800)
    has_rd = system in ("glicko", "glicko2", "lichess", "chesscom", "trueskill")
    rd = 5 if system == "trueskill" else 80
    app.field("date").fill("2026-09-01")
    app.field("rating").fill(str(rating))
    app.play(1, rating + 10, "win")
    app.play(2, rating - 10)
    player, game = {"rating": rating}, {"opponent_rating": rating + 10, "result": "win"}
    expect(app.field("rd")).to_have_count(int(has_rd))
    if has_rd:
        player["rd"] = game["opponent_rd"] = rd
        app.field("rd").fill(str(rd))
        for number in (1, 2):
            app.round(number).locator("[name=opponent_rd]").fill(str(rd))
    request = {"system": system, "date": "2026-09-01", "player": player, "games": [game]}
    if system == "lichess":
        expect(app.page.locator("#facts")).to_contain_text("braucht")
        app.field("perf").select_option("blitz")
        request["options"] = {"perf": "blitz"}
    after = server.post("/update", json=request).json()["rating_after"]
    expect(app.figure("rating_after")).to_have_text(f"{round(after, 2):g}".replace(".", ","))
    expect(app.round(2).locator(".outcome")).to_contain_text("Erwartung")
    app.page.evaluate("document.querySelectorAll('details').forEach((one) => (one.open = true))")
    assert not app.is_too_wide()
    assert app.page.evaluate(BROKEN_LABELS) == []
    # The forms of all three tabs, with their choices and hints.
    assert re.findall(r"\w+_\w+|`|options\.\w+", app.page.locator("#main").text_content()) == []
    assert (
        app.round(1)
        .locator("[name=opponent_rating]")
        .evaluate("(one) => one.scrollWidth <= one.clientWidth")
    )
    unlabelled = "[...document.querySelectorAll('input, select')].filter((one) => !one.labels.length && !one.ariaLabel)"  # noqa: E501
    assert app.page.evaluate(f"{unlabelled}.length") == 0


def test_the_keyboard_is_enough(visit):
    app = visit()
    app.field("rating").fill("1887")
    app.round(1).locator("input").first.focus()
    app.page.keyboard.type("1712")
    for key in ("Tab", "ArrowRight"):
        app.page.keyboard.press(key)
    # A draw: 20 x (0.5 - 0.73).
    expect(app.figure("rating_after")).to_have_text("1882")
    app.page.get_by_role("tab", name="My rating").press("ArrowRight")
    expect(app.page.get_by_role("button", name="Choose a file")).to_be_visible()


def test_the_language_follows_the_browser_and_the_switch(visit):
    app = visit("/?system=ukd", locale="tr-TR")
    app.enter_five_rounds()
    expect(app.page.locator("#result .badge")).to_have_text("Tahmin")
    app.page.select_option("#language", "de")
    expect(app.page.locator("#result .badge")).to_have_text("Schätzung")
    app.page.reload()
    expect(app.page.get_by_role("tab").first).to_have_text("Meine Wertung")
    expect(app.field("rating")).to_have_value("1887")


def test_the_theme_follows_the_browser_and_the_switch(visit):
    app = visit(color_scheme="dark")
    expect(app.page.locator("html")).to_have_css("color-scheme", "dark")
    expect(app.page.locator("body")).to_have_css("background-color", "rgb(18, 22, 20)")
    app.press("Switch between light and dark")
    app.page.reload()
    expect(app.page.locator("html")).to_have_css("color-scheme", "light")
    expect(app.page.locator("body")).to_have_css("background-color", "rgb(243, 244, 241)")
    expect(visit("/?theme=dark").page.locator("body")).to_have_css("color", "rgb(232, 237, 233)")


def test_an_unknown_system_is_reported(visit):
    expect(visit("/?system=dzw").page.locator("#banner")).to_contain_text("no system “dzw”")


def test_the_page_asks_for_a_key_until_it_is_right(new_page):
    with running(api_keys="club-secret-1") as server:
        app = Calculator(new_page())
        app.page.goto(server.url)
        app.answer_dialog("not-the-key")
        expect(app.dialog).to_contain_text("did not accept")
        app.answer_dialog("club-secret-1")
        app.enter_five_rounds()
        app.page.reload()
        expect(app.figure("rating_after")).to_have_text(AFTER_FIVE_ROUNDS)


def test_a_goal_gives_the_points_needed_and_the_chance(visit):
    app = visit()
    app.field("rating").fill("1990")
    for number in 1, 2, 3:
        app.play(number, 1990)
    for number in 4, 5:
        app.play(number, "", "not_played")
    app.page.get_by_label("Rating to reach").fill("2000")
    # Each half point over 1.5 is worth 10.
    expect(app.page.locator(".verdict")).to_contain_text("You need 2 out of 3. Estimated chance: 3")
    expect(app.page.locator("#scores tbody td:nth-child(2)")).to_have_text(
        [str(1960 + 10 * at) for at in range(7)]
    )


def test_a_norm_as_the_goal(visit):
    app = visit()
    app.field("rating").fill("2300")
    app.page.get_by_label("Norm", exact=True).select_option("IM")
    app.page.locator("#goal [name=norm_exempt]").select_option("true")
    for number in range(1, 10):
        if number > 5:
            app.press("Add a round")
        app.play(number, 2330, "win" if number < 4 else None)
        app.round(number).locator("[name=opponent_title]").select_option("IM")
    expect(app.page.locator(".verdict")).to_contain_text("You need 3 out of 6")


def test_a_removed_round_comes_back_and_a_result_can_be_cleared(visit):
    app = visit()
    app.enter_five_rounds()
    app.page.get_by_role("button", name="Remove round 3").dblclick()
    expect(app.page.locator(".round")).to_have_count(4)
    app.press("Undo")
    expect(app.figure("rating_after")).to_have_text(AFTER_FIVE_ROUNDS)
    app.round(3).get_by_role("radio").first.click()
    expect(app.figure("rating_after")).to_have_text("1891")


def test_each_system_keeps_its_own_rating_and_k(visit):
    app = visit()
    app.field("rating").fill("1887")
    app.field("k").fill("40")
    app.field("system").select_option("ukd")
    for name in "rating", "k":
        expect(app.field(name)).to_have_value("")
    app.field("rating").fill("1750")
    app.page.reload()
    for system, rating, k in ("fide", "1887", "40"), ("ukd", "1750", ""):
        app.field("system").select_option(system)
        expect(app.field("rating")).to_have_value(rating)
        expect(app.field("k")).to_have_value(k)


def test_rounds_without_an_opponent_count_towards_the_goal(visit):
    app = visit()
    app.field("rating").fill("1990")
    app.play(1, 1990, "win")
    app.page.get_by_label("Rating to reach").fill("2000")
    # The win made 2000, and four more even games keep it with half the points.
    expect(app.page.locator(".verdict")).to_contain_text("You need about 2 out of 4.")
    expect(app.page.locator("#unpaired")).to_contain_text("2, 3, 4, 5")
    expect(app.page.locator("#unpaired")).to_contain_text("against 1990")
    # Only four losses miss it, and against 1400 they are all but ruled out.
    app.page.locator("#goal [name=assumed_opponent_rating]").fill("1400")
    app.page.get_by_label("Rating to reach").fill("1930")
    expect(app.page.locator(".verdict")).to_contain_text("0.5 out of 4. Estimated chance: >99%")


def test_likely_slips_are_marked_at_their_fields(visit):
    app = visit()
    app.field("games_played").fill("120")
    app.play(1, 171, "win")
    app.page.get_by_label("Rating to reach").fill("18000")
    for field in app.field("rating"), app.round(1).locator("input").first:
        expect(field).to_have_attribute("aria-invalid", "true")
    expect(app.page.get_by_label("Rating to reach")).to_have_attribute("aria-invalid", "true")
    expect(app.figure("rating_after")).to_have_count(0)
    app.field("rating").fill("1800")
    expect(app.page.locator("#result")).to_contain_text("looks mistyped")
    expect(app.figure("points_needed")).to_have_count(0)


def test_the_dash_says_why_there_is_no_new_rating(visit):
    app = visit()
    app.play(1, 1700, "win")
    expect(app.page.locator(".headline .no-rating")).to_contain_text("first rating")


def test_games_that_count_otherwise_say_so(visit):
    app = visit("/?system=ukd")
    app.field("rating").fill("1500")
    app.play(1, "", "win")
    app.play(2, 1500, "not_played")
    expect(app.round(1).locator(".outcome")).to_contain_text("which is in the total")
    expect(app.page.locator("#result")).to_contain_text("count rated opponents only")
    expect(app.page.locator("#steps")).to_contain_text("Round 2: Forfeit or bye")


def test_all_slips_are_marked_at_once(visit):
    app = visit()
    app.field("k").fill("20")
    app.play(1, "17x", "win")
    app.play(2, 99999)
    expect(app.page.locator("[aria-invalid]")).to_have_count(3)
    expect(app.field("rating")).to_have_attribute("aria-invalid", "true")
    expect(app.figure("rating_after")).to_have_count(0)


def test_a_fall_off_the_list_shows_its_change(visit):
    app = visit()
    app.field("rating").fill("1405")
    app.play(1, 1405, "loss")
    expect(app.page.locator(".headline .change")).to_have_text("\N{MINUS SIGN}10")


def test_the_working_and_errors_follow_the_language(visit):
    app = visit("/?lang=de")
    app.enter_five_rounds()
    expect(app.page.locator("#steps")).to_contain_text("Aus 1887 wird 1903")
    expect(app.page.locator("#steps")).not_to_contain_text("Englisch")
    app.field("k").fill("x")
    expect(app.page.locator("#facts")).to_contain_text("muss eine Zahl sein")
