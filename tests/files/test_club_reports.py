"""A club's list as the page for its members, as a spreadsheet, and in a terminal."""

import re
from pathlib import Path

import pytest

import chessrate
from chessrate.cli import main
from chessrate.core.words import ENGLISH
from chessrate.formats.reports.spreadsheet import note_cells
from support import events
from support.reports import cells, csv_rows, html

RELEASED = Path(__file__).with_name("released")
FIRST_MONTH = (RELEASED / "first-month.csv").read_bytes()
# Cem and Dove are away.
SECOND_MONTH = b"""date,white,black,result
2026-10-06,"Lynx, Bo","Heron, Ada",1-0
2026-10-06,Newt,"Lynx, Bo",0-1
"""
LOG = b"""date,white,black,result
2024-01-01,<script>x</script>,Bo,1/2-1/2
2025-12-01,Ada,Bo,1-0
2026-01-05,Ada,Bo,0-1
2026-01-05,Cem,Dov,1/2-1/2
"""


def page_of(log=LOG, **more):
    return chessrate.history(file=log, system="elo", options={"k": 32}, format="html", **more)


def test_the_page_has_the_title_the_day_and_the_rule_but_nothing_of_the_webmasters():
    page = html(page_of(title="Rooks & <Pawns>"))
    assert page.css_first("h1").text() == page.css_first("title").text() == "Rooks & <Pawns>"
    assert page.css_first("p").text().startswith("Elo, K 32, as of 2026-01-05.")
    page.strip_tags(["style"])
    notes = chessrate.history(file=LOG, system="elo", options={"k": 32}, labels=True)["notes"]
    assert notes
    for unwanted in "plain", "edition", "Standing", *(note["message"] for note in notes):
        assert unwanted not in page.text()


@pytest.mark.parametrize("lang", ["en", "de", "tr"])
def test_the_page_has_no_script_and_names_stay_text(lang):
    page = page_of(lang=lang)
    assert ("<script" in page, "http" in page) == (False, False)
    assert "&lt;script&gt;x" in page


def test_the_page_shows_movement_and_sets_idle_members_apart():
    active, idle = map(cells, html(page_of()).css("table.list"))
    # Bo stood at 1484 against 1516, and so wins 32 x (1 - 0.454) = 17.5.
    assert [(row[0], row[1], row[2], row[4]) for row in active] == [
        ("1", "▲2", "Bo", "+17"),
        ("2", "new", "Cem", "0"),
        ("2", "new", "Dov", "0"),
        ("5", "▼4", "Ada", "-17"),
    ]
    assert [row[2] for row in idle] == ["<script>x</script>"]


def test_members_with_too_few_games_follow_without_a_rank():
    ranked, waiting, _ = map(cells, html(page_of(min_games=2)).css("table.list"))
    assert [(row[0], row[2]) for row in ranked + waiting] == [
        ("1", "Bo"), ("2", "Ada"), ("", "Cem"), ("", "Dov"),
    ]  # fmt: skip


def test_a_member_has_their_games_and_opponents():
    page = html(page_of())
    games, opponents = map(cells, page.css("#player-1 table"))
    assert games == [
        ["2026-01-05", "Ada (1516)", "1", "+17"],
        ["2025-12-01", "Ada (1500)", "0", "-16"],
        ["2024-01-01", "<script>x</script> (1500)", "½", "0"],
    ]
    assert opponents == [["Ada", "2", "1"], ["<script>x</script>", "1", "0.5"]]
    assert all(page.css_first(link.attributes["href"]) for link in page.css("a"))
    assert "<details" not in page_of(with_games=False)


def test_a_long_history_shows_each_members_latest_games(monkeypatch):
    monkeypatch.setattr("chessrate.formats.reports.list_html._MOST_GAMES", 3)
    member = html(page_of()).css_first("#player-1")
    assert [one.text() for one in member.css("summary")] == ["Games (1 of 3)", "Opponents (1 of 2)"]
    assert cells(member) == [["2026-01-05", "Ada (1516)", "1", "+17"], ["Ada", "2", "1"]]


def curves(page):
    """Each member's chart as its first x, and its heights."""
    paths = {
        one.css_first("h3 span").text().split(" · ")[0]: one.css_first("path")
        for one in html(page).css("article")
    }
    return {
        name: (
            int(re.match(r"M(\d+)", drawn)[1]),
            list(map(int, re.findall(r"[ V](-?\d+)", drawn))),
        )
        for name, path in paths.items()
        if path and (drawn := path.attributes["d"])
    }


def test_the_charts_share_their_time_and_their_scale():
    drawn = curves(page_of())
    # Of 735 days, Ada came after 700 and Cem on the last.
    assert [drawn[name][0] for name in ("Bo", "Ada", "Cem")] == [0, round(600 * 700 / 735), 600]
    rises = {name: max(heights) - min(heights) for name, (_, heights) in drawn.items()}
    assert rises["Cem"] == 0
    assert rises["Ada"] == pytest.approx(rises["Bo"], abs=1)
    assert 5 < rises["Ada"] < 20


@pytest.mark.parametrize("system", events.SYSTEMS)
@pytest.mark.parametrize("is_dated", [True, False])
def test_every_curve_stays_in_its_box(system, is_dated):
    event = events.event(system, 4, 6, 30, unrated=0)
    if not is_dated:
        event["games"] = [{**game, "date": None} for game in event["games"]]
        event["period"] = "game"
    drawn = curves(chessrate.history(**event, format="html"))
    assert len(drawn) == 6
    assert all(0 <= height <= 200 for _, heights in drawn.values() for height in heights)


def tally(answer):
    names = "rating", "played", "wins", "draws", "losses", "peak"
    return {
        one["name"]: pytest.approx([one[name] for name in names], abs=0.01)
        for one in answer["players"]
    }


@pytest.mark.parametrize("system", ["elo", "glicko2"])
@pytest.mark.parametrize("writer", ["release", "comma", "semicolon"])
def test_a_list_carries_on_as_the_full_replay(system, writer):
    if writer == "release":
        kept = (RELEASED / f"list-{system}.csv").read_bytes()
    else:
        kept = chessrate.history(file=FIRST_MONTH, system=system, format="csv", separator=writer)
        kept = kept.encode()
    carried = chessrate.history(file=SECOND_MONTH, list=kept, system=system)
    whole = tally(chessrate.history(file=[FIRST_MONTH, SECOND_MONTH], system=system))
    assert len(whole) == 5
    assert {name: one.expected for name, one in tally(carried).items()} == whole


def test_a_released_event_report_is_the_next_events_list():
    answer = chessrate.tournament(file=SECOND_MONTH, list=RELEASED / "report-elo.csv", system="elo")
    assert [one["rating_before"] for one in answer["players"]] == [1490, 1500, None]


def test_the_csv_holds_each_note_once():
    notes = chessrate.history(file=FIRST_MONTH, system="elo", labels=True)["notes"]
    rows = csv_rows(chessrate.history(file=FIRST_MONTH, system="elo", format="csv"))
    assert notes
    assert " ".join(row["note_texts"] for row in rows).split() == [
        word for note in notes for word in note["message"].split()
    ]


def test_notes_beyond_a_cell_are_counted():
    notes = [{"code": "unread", "message": f"{at:099}"} for at in range(800)]
    (codes, texts), second = note_cells(notes, ["a", "b"], ENGLISH)
    assert (codes, second) == ("unread", ("", ""))
    assert texts.endswith("79 There are 720 more notes.")


def test_the_terminal_has_the_list_and_the_comparison(tmp_path, capsys):
    (tmp_path / "log.csv").write_bytes(LOG)
    flags = "--system", "elo", "--k", "32", "--compare", "glicko2,elo"
    assert main(["history", str(tmp_path / "log.csv"), *flags]) == 0
    printed = " ".join(capsys.readouterr().out.split())
    assert "1 Bo 1501 +17 3 3 1.5 1501" in printed
    assert "idle" in printed
    assert re.search(r"Brier score elo 4 0\.\d{4} 0\.\d{4} glicko2 4 .* too few games", printed)
    assert "foretold these games best" not in printed
