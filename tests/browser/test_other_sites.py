"""The page inside a club's site, the club recipe of the manual, and /docs."""

from playwright.sync_api import expect

from support.contract import document
from support.manual import block
from support.page import Calculator, club_site
from support.server import running


def test_the_iframe_line_embeds_the_calculator(new_page, server):
    page = new_page()
    with club_site(block("docs/page.md", "html", server.url)) as address:
        page.goto(address)
        app = Calculator(page.frame_locator("iframe"))
        app.enter_five_rounds()
        expect(app.field("system")).to_have_value("dwz")
        expect(app.page.locator("#result")).to_contain_text("Neue Wertungszahl")
        expect(app.page.locator("h1")).to_be_hidden()


def test_the_club_recipe_keeps_its_list_from_another_origin(new_page, server):
    page = new_page()
    with club_site(block("docs/integrating.md", "html", server.url)) as address:
        page.goto(address)
        # K 32: 32 x 0.5 = 16, and then 32 x (1 - 0.546) = 14.5 more.
        for ratings in (["1516", "1484"], ["1531", "1469"]):
            page.get_by_role("button").click()
            expect(page.locator("li")).to_contain_text(ratings)
            page.reload()


def try_it_out(page, operation_id):
    operation = page.locator(f".opblock[id$='-{operation_id}']")
    operation.locator(".opblock-summary-control").click()
    operation.get_by_role("button", name="Try it out").click()
    return operation


def execute(page, operation):
    with page.expect_response(lambda response: response.request.resource_type == "fetch") as sent:
        operation.get_by_role("button", name="Execute").click()
    assert sent.value.status == 200, sent.value.text()
    return sent.value.request


def test_every_example_works_with_try_it_out_and_nothing_comes_from_elsewhere(new_page, server):
    page, fetched = new_page(), []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(f"{server.url}/docs")
    for methods in document()["paths"].values():
        for declared in methods.values():
            content = declared.get("requestBody", {}).get("content", {})
            if content and "application/json" not in content:
                continue
            operation = try_it_out(page, declared["operationId"])
            examples = content.get("application/json", {}).get("examples", {})
            if not examples:
                execute(page, operation)
            for name, example in examples.items():
                operation.locator(
                    ".opblock-section-request-body .examples-select select"
                ).select_option(name)
                assert execute(page, operation).post_data_json == example["value"]
            # Swagger UI draws every open operation again at each step.
            operation.locator(".opblock-summary-control").click()
    assert all(url.startswith((server.url, "data:", "blob:")) for url in fetched)


def test_a_file_is_uploaded_with_try_it_out(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/docs")
    operation = try_it_out(page, document()["paths"]["/tournament/upload"]["post"]["operationId"])
    operation.locator("[data-param-name=system] select").select_option("elo")
    file = {"name": "games.csv", "mimeType": "text/csv", "buffer": b"white,black,result\nA,B,1-0\n"}
    operation.locator("[data-property-name=file] input[type=file]").set_input_files(file)
    assert execute(page, operation).response().json()["summary"]["games_played"] == 1


def test_docs_ask_for_a_key_and_use_it(new_page):
    with running(api_keys="club-secret-1") as server:
        page = new_page()
        page.goto(f"{server.url}/docs")
        Calculator(page).answer_dialog("club-secret-1")
        assert execute(page, try_it_out(page, "updateRating")).headers["x-api-key"]


def test_the_file_form_of_the_docs_has_no_date_and_one_system(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/docs#/ratings/rateTournament")
    page.get_by_label("Request content type").select_option("multipart/form-data")
    page.get_by_role("button", name="Try it out").click()
    expect(page.locator("[data-property-name=file]")).to_be_visible()
    expect(page.locator("[data-property-name=system], [data-property-name=date]")).to_have_count(0)
    expect(page.locator("[data-param-name=date] input")).to_have_value("")
