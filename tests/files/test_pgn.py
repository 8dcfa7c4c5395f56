import pytest

from support.client import by_id, codes, note
from support.writers import pgn_game

RATED = {"WhiteElo": 1600, "BlackElo": 1500, "Date": "2026.09.01"}
FIRST, SECOND = pgn_game("A", "B", "1-0", **RATED), pgn_game("C", "D", "0-1", **RATED)


def one(api, result="1-0", system="elo", **tags):
    answer = api.upload(pgn_game("A", "B", result, **{**RATED, **tags}), system=system)
    return answer, answer["players"][0]["games"][0]


@pytest.mark.parametrize(
    "content",
    [
        (FIRST + SECOND).replace("]\n[", "] ["),
        (FIRST + SECOND).replace("\n", "\n\n"),
        (FIRST + SECOND).replace('Open"]\n', 'Open"]\n\n'),
        (FIRST + SECOND).replace("[WhiteElo", "\n[WhiteELO"),
        (FIRST + SECOND).replace(
            "e5", 'e5 { [%clk 1:30:57] [White "X"]\n} ; [White "Y"] {\n%[White "Z"]\n[#]'
        ),
        (FIRST + SECOND).replace("Nf3 1-0", "Nf3 *"),
        "{ A first comment }\n" + FIRST + "\ufeff" + SECOND,
        FIRST.split("\n\n")[0] + "\n" + SECOND.split("\n\n")[0],
    ],
)
def test_layouts(api, content):
    assert api.upload(content) == api.upload(FIRST + SECOND)


def test_tags_alone_with_a_blank_line_between_games(api):
    tags = '[WhiteElo "{}"]\n[White "{}"]\n[Black "B"]\n[Result "1-0"]\n\n'
    players = by_id(api.upload(tags.format(1600, "A") + tags.format(1700, "C")))
    assert (players["A"]["rating_before"], players["C"]["rating_before"]) == (1600, 1700)


@pytest.mark.parametrize("written", [r"A \"Ace\" B\\", 'A "Ace" B\\'])
def test_quotes_in_a_tag(api, written):
    assert api.upload(pgn_game(written, "B", "1-0"))["players"][0]["name"] == 'A "Ace" B\\'


@pytest.mark.parametrize(
    ("result", "tags", "outcome", "counted"),
    [
        *((text, {}, "win", True) for text in ("1–0", "1:0", "1_0")),
        *((text, {}, "draw", True) for text in ("½-½", "0.5-0.5", "1/2-0")),
        *((text, {}, "forfeit_win", False) for text in ("+/-", "+--", "+:-")),
        *((text, {}, "forfeit_loss", False) for text in ("--+", "-/-", "0-0")),
        *((text, {}, "draw", True) for text in ("1/2", "½")),
        *(
            ("1-0", {"Termination": "Abandoned", "moves": moves}, "win", True)
            for moves in ("e4 e5", "1.e4 e5", "1. Nf3 1... Nf6")
        ),
        ("*", {}, "unfinished", False),
        ("1-0", {"Termination": "Time forfeit"}, "win", True),
        ("1-0", {"Termination": "Unplayed"}, "forfeit_win", False),
        ("1-0", {"Termination": "abandoned"}, "win", True),
        ("1-0", {"Termination": "Abandoned", "moves": "1. e4"}, "forfeit_win", False),
        (
            "1-0",
            {"Termination": "Abandoned", "Site": "https://lichess.org/x", "moves": "1. e4 {e5}"},
            "forfeit_win",
            False,
        ),
        ("1-0", {"moves": "", "PlyCount": 0}, "win", True),
    ],
)
def test_results(api, result, tags, outcome, counted):
    answer, row = one(api, result, **tags)
    assert (row["result"], row["counted"]) == (outcome, counted)
    assert ("file_double_zero" in codes(answer)) == (result == "0-0")


@pytest.mark.parametrize("tags", [{"Variant": "Chess960"}, {"FEN": "8/8/8/8/8/8/k7/7K w - - 0 1"}])
def test_variants_stay_out_of_federation_systems(api, tags):
    answer = api.upload(pgn_game("A", "B", "1-0", **RATED, **tags) + SECOND, system="fide")
    row = answer["players"][0]["games"][0]
    assert (row["reason"], answer["summary"]["games_played"]) == ("variant", 2)
    assert note(answer, "file_variant_games")["params"] == {"games": 1, "lines": [1]}
    assert one(api, **tags)[1]["counted"]


@pytest.mark.parametrize("text", [None, "", "-", "?", "0"])
def test_unrated(api, text):
    answer, _ = one(api, WhiteElo=text)
    assert answer["players"][0]["rating_before"] is None


@pytest.mark.parametrize(("system", "rating"), [("uscf", 1750), ("fide", 1600)])
def test_us_ratings(api, system, rating):
    assert one(api, system=system, WhiteUSCF=1750)[0]["players"][0]["rating_before"] == rating


@pytest.mark.parametrize(
    ("tags", "start", "end"),
    [
        ({"EventDate": "2026.08.30"}, "2026-08-30", "2026-09-01"),
        ({"Date": "????.??.??", "UTCDate": "2026.08.02"}, "2026-08-02", "2026-08-02"),
        ({"Date": None, "EventDate": "2026.08.30"}, "2026-08-30", "2026-08-30"),
        ({"Date": "1970.??.??"}, None, None),
    ],
)
def test_dates(api, tags, start, end):
    file = one(api, **tags)[0]["file"]
    assert (file["start_date"], file["end_date"]) == (start, end)


@pytest.mark.parametrize(
    ("sides", "ids"),
    [
        ([("Çam, Işıl ", None), ("C\u0327AM ,IŞIL", 0)], ["Çam, Işıl"]),
        ([("Ahorn, A", 7), ("Ahorn, Ada", 7), ("ahorn, a", "none")], ["7"]),
        ([("Ahorn, A", 7), ("Ahorn, A", 8)], ["7", "8"]),
        ([("Ahorn, A", None), ("Ahorn, Ada", None)], ["Ahorn, A", "Ahorn, Ada"]),
    ],
)
def test_identity(api, sides, ids):
    answer = api.upload("".join(pgn_game(name, "X", "1-0", WhiteFideId=id) for name, id in sides))
    assert [id for id in by_id(answer) if id != "X"] == ids


@pytest.mark.parametrize("nobody", ["BYE", ""])
def test_a_bye_is_no_player(api, nobody):
    (player,) = api.upload(pgn_game("A", nobody, "*"))["players"]
    assert player["games"][0]["result"] == "bye"


def test_the_earliest_rating_is_the_start(api):
    later = pgn_game("A", "B", "1-0", **{**RATED, "WhiteElo": 1650, "UTCTime": "12:00:00"})
    answer = api.upload(later + pgn_game("A", "C", "1-0", **RATED, UTCTime="11:00:00"))
    assert (
        answer["players"][0]["rating_before"],
        note(answer, "file_several_ratings")["players"],
    ) == (1600, ["A"])


def test_a_few_games_without_moves_are_named(api):
    answer = api.upload(FIRST + SECOND + pgn_game("A", "D", "1-0", ""))
    assert note(answer, "file_games_without_moves")["params"]["lines"] == [21]
    assert answer["summary"]["games_played"] == 3


def test_a_comment_that_is_never_closed_swallows_no_game(api):
    content = FIRST.replace("e5", "e5 {") + SECOND.replace("e5", "e5 {fine}")
    fault = api.upload(content, 422)["errors"][0]
    assert (fault["line"], "comment" in fault["message"]) == (1, True)


@pytest.mark.parametrize(
    ("second", "line", "words"),
    [
        (SECOND.replace('[Result "0-1"]\n', ""), 11, "lacks these tags: Result"),
        (SECOND.replace("0-1", "2-0"), 11, '"2-0" is no result'),
        (SECOND.replace("1600", "1.600"), 11, "plain digits"),
        (SECOND.replace('"D"', '"C"'), 11, "both sides"),
        (SECOND.replace("e5", "e5 {"), 19, "never closes"),
        (SECOND[:30], 12, "incomplete"),
    ],
)
def test_refusals(api, second, line, words):
    fault = api.upload(FIRST + second, 422)["errors"][0]
    assert (fault["line"], words in fault["message"]) == (line, True)


def test_a_reserve_scores_for_the_team_of_the_day(api):
    teams = ("Lake 1", "Hill"), ("Lake 2", "HILL "), ("Lake 1", "?")
    content = "".join(
        pgn_game("Heron", f"B{at}", "1-0", WhiteTeam=own, BlackTeam=other, **RATED)
        for at, (own, other) in enumerate(teams)
    )
    answer = api.upload(content, system="fide")
    found = {one["name"]: (one["games_counted"], one["score"]) for one in answer["teams"]}
    assert found == {"Lake 1": (2, 2), "Lake 2": (1, 1), "Hill": (2, 0)}
    assert [row.get("team") for row in answer["players"][0]["games"]] == [None, "Lake 2", None]
