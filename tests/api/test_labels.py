"""Labels for apps and for people: in /systems, and in place of the API's words in texts."""

import io
import json
from urllib.parse import parse_qsl

import pytest

from chessrate.application.parameters import REPORT
from chessrate.application.routes import ROUTES
from chessrate.core.words import ENGLISH, Terms, either, phrase
from chessrate.engine import answers
from chessrate.engine.labels import labelled
from support import api_words, events
from support.client import DATE, codes, games
from support.contract import ROOT, check_answer

LANGUAGES = ("en", "de", "tr")
PARTS = ("player_fields", "game_fields", "options")


def catalogue(api, code="en"):
    found = api.client.get(f"/systems?lang={code}").json
    check_answer("get", "/systems", 200, found)
    return found


def with_members(fields):
    for field in fields:
        yield field
        yield from with_members(field.get("members", ()))


def texts_in(value):
    if isinstance(value, dict):
        for key, one in value.items():
            if key in ("message", "text", "detail", "reason_text"):
                yield one
            elif key not in ("params", "rows"):
                yield from texts_in(one)
    elif isinstance(value, list):
        for one in value:
            yield from texts_in(one)


def leaks(answer):
    return {text for text in set(texts_in(answer)) if "`" in text or api_words.telling(text)}


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_field_and_choice_has_a_short_label(api, code):
    found = catalogue(api, code)
    for system in found["systems"]:
        assert set(system["figures"]) <= found["labels"]["figures"].keys()
        for field in with_members(one for part in PARTS for one in system[part]):
            choices = field.get("choice_labels", {})
            assert list(choices) == field.get("choices", []), field["name"]
            assert all(label != value or value.isupper() for value, label in choices.items())
            for label in field["label"], *choices.values():
                assert 0 < len(label) <= 50, label
                assert not api_words.telling(label), label


def test_labels_are_in_the_language_asked_for(api):
    labels = catalogue(api, "de")["labels"]
    assert labels["fields"]["birth_year"] == "Geburtsjahr"
    assert labels["results"]["draw"] == labels["choices"]["result"]["draw"] == "Remis"


def fields_of(model):
    for name, field in model.fields.items():
        yield name, field
        if hasattr(field, "model"):
            yield from fields_of(field.model)


def test_all_that_a_request_can_hold_has_a_label(api):
    labels = catalogue(api)["labels"]
    models = [REPORT, *(route.schema for route in ROUTES.values())]
    models += [route.files.schema for route in ROUTES.values() if route.files]
    echoed = answers.GameRow.__annotations__
    for name, field in (one for model in models for one in fields_of(model)):
        assert name in labels["fields"] or name in echoed, name
        # An event's results, such as 1-0, are their own labels, and an order names a figure.
        if name not in ("result", "order"):
            assert set(getattr(field, "choices", ())) <= labels["choices"].get(name, {}).keys()


def test_every_reason_in_the_contract_has_a_text(api):
    described = str(answers.GameRow.__annotations__["reason"])
    assert set(api_words.ticked(described)) == catalogue(api)["labels"]["reasons"].keys()


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Send `options.perf`.", "Send “Pool”."),
        (
            "Send `period=event`, or use `/history`.",
            "Send “Rating period: Event”, or use “Club list”.",
        ),
        ("Send `date=YYYY-MM-DD` or `options.k=32`.", "Send “Date” or “K factor: 32”."),
        (
            "`unrated_opponent=tenth_k` under `ukd`",
            "“Game against an unrated player: A tenth of K” under UKD (Türkiye)",
        ),
        ("`--initial-rating`", "“Starting rating”"),
    ],
)
def test_people_read_labels_and_callers_read_names(text, said):
    assert labelled(ENGLISH).say(phrase(text)) == said
    assert ENGLISH.say(phrase(text)) == text


def test_a_callers_text_stays_as_it_came():
    said = phrase("{name} needs `{fields}`.", name="O`date`", fields=["k", "birth_year"])
    assert labelled(ENGLISH).say(said) == "O`date` needs “K factor”, “Year of birth”."
    assert ENGLISH.say(said) == "O`date` needs `k`, `birth_year`."


def test_a_choice_is_labelled_as_its_field_means_it():
    said = either(phrase("For callers."), phrase("{one}", one=Terms(["floor"], "rounding")))
    assert (ENGLISH.say(said), labelled(ENGLISH).say(said)) == ("For callers.", "“Down”")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("opponent_rating muss eine Zahl sein", "de"),
        ("So send it as date=YYYY-MM-DD.", "en"),
        ("lichess needs a pool.", "en"),
        ("It needs options.perf.", "en"),
        ("Use /history.", "en"),
        ("date gönderin.", "tr"),
    ],
)
def test_the_search_finds_a_bare_api_word(text, code):
    assert api_words.bare(text, code)


def test_no_declared_text_names_an_api_word_without_its_label():
    assert list(api_words.faults()) == []


def test_the_switch_is_a_field_a_parameter_or_a_part(api):
    body = {"system": "fide", "player": {}, "games": games(("x", "win")), "lang": "de"}
    assert api.send("/update", body, 422)["detail"].startswith(
        "/games/0/opponent_rating: `opponent_rating` muss"
    )
    wanted = '„Zahl des Gegners“ muss eine Zahl sein, nicht "x".'
    assert api.send("/update", {**body, "labels": True}, 422)["detail"] == wanted
    assert api.send("/update", body, 422, query_string={"labels": "true"})["detail"] == wanted
    batch = api.send("/batch", {"labels": True, "update": [body]})
    assert batch["update"][0]["error"]["detail"] == wanted
    form = api.upload("white,black,result\na,b,1-0", 422, {}, date="soon", labels="true")
    assert form["detail"].startswith("“Date” is")
    assert api.fault("/update", {**body, "games": [], "labels": "yes"})["pointer"] == "/labels"


def test_a_report_has_labels_and_its_refusal_has_names(api):
    body = {"system": "elo", "date": DATE, "players": [{"id": "a"}, {"id": "b"}]}
    body["games"] = [{"white": "a", "black": "b", "result": "1-0"}]
    assert "`" in json.dumps(api.send("/tournament", body)["notes"])
    for kind in "html", "csv":
        page = api.client.post(f"/tournament?format={kind}", json=body).text
        assert "“Starting rating”" in page
        assert "`" not in page
    refused = api.client.post("/tournament?format=html", json={**body, "date": "soon"})
    assert "`date`" in refused.json["detail"]


def wrong_requests(system):
    """Each field of the system with each kind of slip, and then a few that span fields."""
    base = {**events.envelope(system["id"]), "player": events.record(system["id"], 1800)}
    game = events.game(system["id"], 1700, "win")
    for part in PARTS:
        for field in system[part]:
            name = field["name"]
            slips = "x", field.get("maximum", 0) + 1, field.get("minimum", 0) + 0.5, True
            for value in *slips, *field.get("choices", ())[:2]:
                yield {
                    **base,
                    "games": [game],
                    **{
                        "player_fields": {"player": {**base["player"], name: value}},
                        "game_fields": {"games": [{**game, name: value}]},
                        "options": {"options": {**base.get("options", {}), name: value}},
                    }[part],
                }
    for more in (
        {"options": {}},
        {"options": {"w2": 3, "perf": "blitz"}},
        {"player": {}, "games": [{"result": "1-0"}]},
        {"player": {"rating": 1800, "birth_year": 1990, "birth_date": "1991-01-01"}},
        {"start_date": "2026-12-01", "end_date": "2026-11-01"},
        {"start_date": "2026-10-01", "end_date": "2026-10-02"},
        {"date": "1000-01-01"},
        {"system": "fyde"},
    ):
        yield {**base, "games": [game], **more}


@pytest.mark.parametrize("at", range(len(events.SYSTEMS)), ids=events.SYSTEMS)
def test_no_error_note_or_step_shows_an_api_word(api, at):
    system, found = catalogue(api)["systems"][at], set()
    name = system["id"]
    mine = {**events.envelope(name), "player": events.record(name, 1800)}
    wins = [events.game(name, 1700, "win")] * 2
    calls = [("/update", body) for body in wrong_requests(system)] + [
        ("/tournament", events.event(name, 3, unusual=0.3)),
        ("/history", events.event(name, 3, unusual=0.3)),
        ("/performance", {**mine, "games": wins}),
        ("/performance", {**mine, "games": wins, "method": "logistic"}),
        ("/expected", {**mine, "player": {"color": "white"}, "opponent": {"color": "white"}}),
        ("/outlook", {**mine, "unpaired_rounds": 2}),
        ("/outlook", {**mine, "unpaired_rounds": 9, "target": {"norm": "GM"}}),
        ("/convert", {"source": name, "target": "fide", "rating": 1800, "date": DATE}),
    ]
    for turn, (route, body) in enumerate(calls):
        # Most slips differ only in their value, so they take turns with the languages.
        for code in [LANGUAGES[turn % 3]] if route == "/update" else LANGUAGES:
            asked = {**body, "lang": code, "labels": True, "explain": True}
            found |= leaks(api.client.post(route, json=asked).json)
    assert found == set()


@pytest.mark.parametrize("code", LANGUAGES)
def test_nothing_said_of_a_file_shows_an_api_word(api, code):
    folder, found = ROOT / "tests/intake/inputs", set()
    for entry in json.loads((folder / "index.json").read_text(encoding="utf-8")):
        query = {**dict(parse_qsl(entry.get("query", ""))), "lang": code, "labels": "true"}
        sent = {"json": entry.get("request", {})}
        if "files" in entry:
            form = {
                part: [(io.BytesIO((folder / name).read_bytes()), "sent") for name in names]
                for part, names in (("file", entry["files"]), ("list", [entry.get("list")]))
                if all(names)
            }
            sent = {"data": {**form, "request": json.dumps(sent["json"])}}
        found |= leaks(api.client.post(entry["route"], query_string=query, **sent).json)
    assert found == set()


@pytest.mark.parametrize("code", LANGUAGES)
def test_nothing_said_of_a_table_shows_an_api_word(api, code):
    folder, found = ROOT / "tests/files/layouts", set()
    for entry in json.loads((folder / "index.json").read_text(encoding="utf-8")):
        query = {"system": "dwz", "lang": code, "labels": "true"}
        content = (folder / entry["file"]).read_bytes()
        found |= leaks(api.client.post("/tournament", query_string=query, data=content).json)
    assert found == set()


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_reason_comes_with_its_text(api, code):
    body = {**events.nine_games(), "games": games((None, "win"), (1800, "forfeit_win"))}
    answer = api.send("/update", {**body, "lang": code})
    reasons = catalogue(api, code)["labels"]["reasons"]
    assert [row["reason_text"] for row in answer["games"]] == [
        reasons["unrated_opponent"],
        reasons["forfeit"],
    ]
    again = api.send("/update", {**body, "games": answer["games"], "lang": code})
    assert again["games"] == answer["games"]


@pytest.mark.parametrize("system", events.SYSTEMS)
def test_a_step_about_one_game_has_its_index(api, system):
    event = events.event(system, 5, unrated=0, unusual=0.3)
    mine = {**events.envelope(system), "player": events.record(system, 1800), "explain": True}
    own = [events.game(system, 1700, "forfeit_win"), events.game(system, 1900, "draw")]
    whole = api.send("/tournament", {**event, "explain": True})
    for one in api.send("/update", {**mine, "games": own}), *whole["players"]:
        about = [step.get("game") for step in one["steps"] if step["code"] == "game"]
        counted = [at for at, row in enumerate(one["games"]) if row["counted"]]
        assert about in ([], counted)


def sent_with(system, part, name, value):
    base = {**events.envelope(system), "player": events.record(system, 1800)}
    game = events.game(system, 1700, "win")
    return {
        "player_fields": (
            {**base, "player": {**base["player"], name: value}, "games": [game]},
            "/player",
        ),
        "game_fields": ({**base, "games": [{**game, name: value}]}, "/games/0"),
        "options": (
            {**base, "options": {**base.get("options", {}), name: value}, "games": [game]},
            "/options",
        ),
    }[part]


@pytest.mark.parametrize("at", range(len(events.SYSTEMS)), ids=events.SYSTEMS)
def test_the_ranges_are_those_that_a_request_is_held_to(api, at):
    system = catalogue(api)["systems"][at]

    def is_in_range(part, name, value):
        body, pointer = sent_with(system["id"], part, name, value)
        answer = api.client.post("/update", json=body).json
        if "notes" in answer:
            return "rating_below_floor" not in codes(answer)
        return not any(
            fault["pointer"] == f"{pointer}/{name}" and fault["code"] != "conflict"
            for fault in answer["errors"]
        )

    for part in PARTS:
        for field in system[part]:
            if "minimum" in field and "update" in field["routes"]:
                name, low, high = field["name"], field["minimum"], field["maximum"]
                assert field.get("exclusive_minimum") or is_in_range(part, name, low), name
                assert is_in_range(part, name, high), name
                assert not is_in_range(part, name, high + 1), name
                # 0 is a way to say none.
                assert not is_in_range(part, name, low - 1 or -1), name
                if high - low > 1:
                    assert is_in_range(part, name, high - 0.5) != field["whole"], name


def test_the_routes_are_those_that_read_a_field(api):
    systems = {one["id"]: one for one in catalogue(api)["systems"]}

    def routes(system, part, name):
        (field,) = (one for one in systems[system][part] if one["name"] == name)
        return field["routes"]

    assert routes("fide", "game_fields", "result") == ["update", "performance", "outlook"]
    assert routes("fide", "options", "tiebreaks") == ["tournament"]
    assert routes("fide", "options", "initial_rating") == ["history"]
    assert "history" in routes("elo", "options", "k_rules")
    assert "history" in routes("glicko", "player_fields", "rd")
