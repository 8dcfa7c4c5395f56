"""Files that could be misread without a word."""

import pytest

from support.client import by_id, codes, note
from support.writers import pgn_game, trf, trf_line

HEADER = "white;white_rating;result;black;black_rating\n"
PAIR = trf_line(1, "Heron", 1800, "2 w 1"), trf_line(2, "Lynx", 1700, "1 b 0")


@pytest.mark.parametrize(
    "nobody",
    ["not paired", "( Not Paired )", "nicht ausgelost", "bay", "TUR ATLADI", "Eşlendirilmedi"],
)
def test_nobody_is_no_player(api, nobody):
    answer = api.upload(f"{HEADER}Falcon;1500;0;{nobody};\nHeron;1500;1-0;Lynx;1500\n")
    assert list(by_id(answer)) == ["Falcon", "Heron", "Lynx"]
    assert answer["players"][0]["games"][0]["result"] == "bye"


@pytest.mark.parametrize(
    "spelling", ["He\u200bron, Ada", "\ufeffHeron,\u00a0Ada", "Her\u00adon,  Ada", "Ｈeron, Ada"]
)
def test_invisible_differences_split_nobody(api, spelling):
    answer = api.upload(f"{HEADER}Heron, Ada;1500;1-0;Lynx;1500\n{spelling};1500;1-0;Otter;1500\n")
    assert by_id(answer)["Heron, Ada"]["games_counted"] == 2


@pytest.mark.parametrize("spelling", ["Heron Ada", "Ada Heron", "Héron, Ada"])
def test_other_spellings_are_one_player(api, spelling):
    answer = api.upload(f"{HEADER}Heron, Ada;1500;1-0;Lynx;1500\n{spelling};1500;1-0;Otter;1500\n")
    assert by_id(answer)["Heron, Ada"]["games_counted"] == 2


@pytest.mark.parametrize(
    ("start", "end", "rounds", "date"),
    [
        ("15.09.26", "18.09.26", "", "2026-09-15"),
        ("26/09/15", "26/09/18", "", "2026-09-15"),
        ("5.9.26", "5.9.26", "", "2026-09-05"),
        ("15.09.26", "2026/09/18", "", "2026-09-15"),
        ("15.09.26", "15.09.26", "26/09/15", "2026-09-15"),
        ("15.09.26", "15.09.26", "", "2015-09-26"),
    ],
)
def test_a_two_digit_year_gives_the_shorter_event(api, start, end, rounds, date):
    answer = api.upload(trf("132".ljust(91) + rounds, *PAIR, start=start, end=end), system="fide")
    assert (answer["date"], "file_date_order" in codes(answer)) == (date, True)


def test_penalty_results_are_counted(api):
    lines = (
        trf_line(1, "Heron", 1800, "2 w 0", "2 b ="),
        trf_line(2, "Lynx", 1700, "1 b 0", "1 w 0"),
    )
    assert note(api.upload(trf(*lines)), "file_penalty_result")["params"]["games"] == 2


@pytest.mark.parametrize(("points", "warned"), [("1.0", False), ("0.5", True)])
def test_the_points_column_is_a_check(api, points, warned):
    answer = api.upload(trf(PAIR[0].replace("0.0", points), PAIR[1]))
    assert ("file_points_differ" in codes(answer)) == warned


@pytest.mark.parametrize(
    ("marker", "refused"),
    [("0-1", True), ("0-1 {resigns}", True), ("*", False), ("{0-1} 1-0", False)],
)
def test_a_result_tag_against_the_closing_marker(api, marker, refused):
    content = pgn_game("A", "B", "1-0").replace("Nf3 1-0", f"Nf3 {marker}")
    if refused:
        assert api.upload(content, 422)["errors"][0]["code"] == "contradiction"
    else:
        assert api.upload(content)["players"][0]["points_played"] == 1


def test_a_tag_may_span_lines_and_nameless_games_are_skipped(api):
    text = pgn_game("Heron,\nAda", "B", "1-0").replace('[Black "', '[Black\n  "') + pgn_game(
        "?", "?", "1-0"
    )
    answer = api.upload(text)
    assert list(by_id(answer)) == ["Heron, Ada", "B"]
    assert note(answer, "anonymous_games")["params"]["games"] == 1


@pytest.mark.parametrize(
    ("tags", "on_lichess", "elsewhere"),
    [
        ({"Event": "Casual Blitz game"}, 0, 1),
        ({"Termination": "Abandoned", "moves": "", "WhiteRatingDiff": "+6"}, 1, 0),
        ({"Termination": "Abandoned", "moves": ""}, 0, 0),
    ],
)
def test_lichess_rates_what_the_site_rates(api, tags, on_lichess, elsewhere):
    text = pgn_game("A", "B", "1-0", Date="2026.01.05", **tags)
    answer = api.upload(text, request={"options": {"perf": "blitz"}}, system="lichess")
    assert answer["summary"]["games_counted"] == on_lichess
    assert api.upload(text, system="glicko")["summary"]["games_counted"] == elsewhere


def test_a_null_rating_beside_the_file_means_unrated(api):
    answer = api.upload(trf(*PAIR), request={"players": [{"id": "1", "rating": None}]})
    assert [one["rating_before"] for one in answer["players"]] == [None, 1700]


def test_notes_with_one_text_stand_once(api):
    lines = (
        trf_line(1, "A", 1800, "2 w 0", "3 w 0", "3 b 0"),
        trf_line(2, "B", "", "1 b 1"),
        trf_line(3, "C", "", "", "1 b 1", "1 w 1"),
    )
    answer = api.upload(trf(*lines), system="fide")
    texts = [one["message"] for one in answer["notes"]]
    assert (len(texts), "first_rating_pending" in codes(answer)) == (len(set(texts)), True)


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1254", ["Işık, Ayşe", "Yılmaz, Doğan"]),
        ("cp1252", ["Þórsson, Guðmundur", "Größe, Jörg"]),
    ],
)
def test_windows_files_keep_their_letters(api, encoding, names):
    assert list(by_id(api.upload(pgn_game(*names, "1-0").encode(encoding)))) == names


@pytest.mark.parametrize("size", range(16_380, 16_400))
def test_a_forms_size_does_not_matter(api, size):
    def form(padding):
        part = '--b\r\nContent-Disposition: form-data; name="{}"\r\n\r\n{}\r\n'.format
        return (
            part("file", trf(*PAIR) + "\n" * padding)
            + part("system", "elo")
            + part("explain", "true")
            + "--b--\r\n"
        ).encode()

    body = form(size - len(form(0)))
    assert "steps" in api.send("/tournament", body, content_type="multipart/form-data; boundary=b")
