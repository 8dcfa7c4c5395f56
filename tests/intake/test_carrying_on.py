"""Carrying on from our CSV gives the list of a full replay, or a refusal with the remedy."""

import pytest

import chessrate
from chessrate.cli import main
from support.client import by_id, codes, note
from support.reports import csv_rows, html

HEAD = "date,white,black,result"
JANUARY = (
    "2026-01-06,Ann,Bo,1-0", "2026-01-06,Cem,Dora,1/2-1/2", "2026-01-13,Ann,Cem,1-0",
    "2026-01-20,Ann,Dora,1-0", "2026-01-20,Bo,Cem,1-0", "2026-01-27,Ann,Bo,0-1",
)  # fmt: skip
FEBRUARY = "2026-02-03,Ann,Cem,0-1", "2026-02-03,Bo,Emil,1-0"
FIGURES = "id", "name", "rating", "change", "rank", "rank_before", "peak", "played", "last_played"


def sheet(*rows, head=HEAD):
    return "\n".join((head, *rows)).encode()


def rate(*files, system="elo", **request):
    return chessrate.history(file=list(files), system=system, **request)


def kept(*files, **request):
    return rate(*files, format="csv", **request).encode()


def figures(answer):
    return [[one[name] for name in FIGURES] for one in answer["players"]]


def refused(*files, **request):
    with pytest.raises(chessrate.InputError) as caught:
        rate(*files, **request)
    return caught.value.errors[0]


@pytest.mark.parametrize(
    ("system", "settings"),
    [
        ("elo", {"options": {"k": 32}, "initial_rating": 1200}),
        ("elo", {"options": {"k": 32}, "period": "month"}),
        ("glicko2", {"options": {"tau": 1.1}, "period": "week"}),
        ("elo", {"options": {"k_rules": [{"below_games": 3, "k": 40}, {"k": 10}]}}),
        ("dwz", {"initial_rating": 1400}),
        ("fide", {"initial_rating": 1600}),
    ],
)
def test_the_list_keeps_its_settings_over_several_months(system, settings):
    months = sheet(*JANUARY), sheet(*FEBRUARY), sheet("2026-03-10,Dora,Finn,0-1")
    first = kept(months[0], system=system, **settings)
    assert sum(bool(row["settings"]) for row in csv_rows(first.decode())) == 1
    carried = rate(months[2], system=system, list=kept(months[1], system=system, list=first))
    whole = rate(sheet(*JANUARY, *FEBRUARY, "2026-03-10,Dora,Finn,0-1"), system=system, **settings)
    assert figures(carried) == figures(whole)


def test_the_list_gives_the_system_too(api, tmp_path):
    (tmp_path / "list").write_bytes(kept(sheet(*JANUARY), options={"k": 32}))
    (tmp_path / "games").write_bytes(sheet(*FEBRUARY))
    with (tmp_path / "list").open("rb") as listed, (tmp_path / "games").open("rb") as games:
        form = {"file": games, "list": listed}
        assert api.send("/history", form, content_type="multipart/form-data")["rule"] == "Elo, K 32"
    assert api.fault("/history", sheet(*FEBRUARY))["pointer"] == "/system"


def test_the_command_compares_under_the_lists_system(tmp_path, capsys):
    (listed := tmp_path / "list.csv").write_bytes(kept(sheet(*JANUARY), options={"k": 32}))
    (games := tmp_path / "games.csv").write_bytes(sheet(*FEBRUARY))
    assert main(["history", str(games), "--list", str(listed), "--compare", "glicko2,elo"]) == 0
    assert "Elo, K 32" in capsys.readouterr().out


def test_what_the_request_states_wins_with_a_note():
    listed = kept(sheet(*JANUARY), options={"k": 32})
    other = rate(sheet(*FEBRUARY), list=listed, options={"k": 16})
    assert other["rule"] == "Elo, K 16"
    assert note(other, "list_settings_changed")["params"] == {"names": ["k"]}
    same = rate(sheet(*FEBRUARY), list=listed, options={"k": 32}, period="game")
    assert "list_settings_changed" not in codes(same)


def test_settings_that_were_lost_or_damaged_are_asked_for():
    listed = kept(sheet(*JANUARY), options={"k": 32})
    heading, _, *rest = listed.splitlines()
    assert refused(sheet(*FEBRUARY), list=b"\n".join([heading, *rest]))["code"] == "required"
    for wrong in b'""k"":[', b'""k"":true':
        assert refused(sheet(*FEBRUARY), list=listed.replace(b'""k"":32', wrong))["code"] == (
            "invalid_value"
        )


def test_an_older_list_with_its_own_k_asks_for_it():
    older = kept(sheet(*JANUARY), options={"k": 32}).replace(b",settings", b",remarks")
    assert refused(sheet(*FEBRUARY), list=older)["pointer"] == "/options/k"
    assert rate(sheet(*FEBRUARY), list=older, options={"k": 32})["rule"] == "Elo, K 32"
    usual = kept(sheet(*JANUARY)).replace(b",settings", b",remarks")
    assert "list_settings_unknown" in codes(rate(sheet(*FEBRUARY), list=usual))


@pytest.mark.parametrize("system", ["glicko2", "dwz", "fide"])
def test_a_list_of_another_system_is_refused(system):
    fault = refused(sheet(*FEBRUARY), system=system, list=kept(sheet(*JANUARY)))
    assert (fault["code"], "`elo`" in fault["message"]) == ("other_list", True)


def test_a_fitted_system_needs_all_the_games():
    listed = kept(sheet(*JANUARY), system="whr")
    assert "all the games" in refused(sheet(*FEBRUARY), system="whr", list=listed)["message"]


def test_a_comparison_leaves_out_what_the_list_cannot_serve():
    answer = rate(sheet(*FEBRUARY), list=kept(sheet(*JANUARY)), compare=["elo", "glicko2", "dwz"])
    assert [one["system"] for one in answer["comparison"]] == ["elo"]
    assert note(answer, "comparison_left_out")["params"] == {"systems": ["glicko2", "dwz"]}


def test_a_few_games_have_no_best_k():
    answer = rate(sheet(*JANUARY), compare=["elo", "glicko2"])
    assert note(answer, "comparison_too_few_games")["params"]["games"] == 6
    assert [one["best_k"] for one in answer["comparison"] if "best_k" in one] == [None]


def test_systems_that_lose_to_a_coin_have_no_winner():
    rows = (
        f"{2000 + at // 12}-{at % 12 + 1:02}-05,Ann,Bo,{at % 2}-{1 - at % 2}" for at in range(60)
    )
    answer = rate(sheet(*rows), compare=["elo", "glicko2"])
    assert "comparison_no_winner" in codes(answer)


@pytest.mark.parametrize(
    ("system", "period", "cut"),
    [("glicko2", "month", 3), ("elo", "day", 4), ("elo", "week", 4), ("dwz", "event", 3)],
)
def test_the_rest_of_a_period_is_refused(system, period, cut):
    listed = kept(sheet(*JANUARY[:cut]), system=system, period=period, initial_rating=1500)
    rest = sheet("2026-01-20,Emil,Finn,1-0", *JANUARY[cut + 1 :])
    fault = refused(rest, system=system, list=listed)
    assert (fault["line"], "rated in one go" in fault["message"]) == (2, True)


def test_a_period_that_the_list_counted_as_idle_is_refused():
    listed = kept(sheet(*JANUARY), system="glicko2", date="2026-02-01")
    assert "without games" in refused(sheet(*FEBRUARY), system="glicko2", list=listed)["message"]


def cup(*rounds, name="Cup"):
    pairs = ("Ann,Bo", "Cem,Dora"), ("Ann,Cem", "Bo,Dora"), ("Ann,Dora", "Bo,Cem")
    rows = [
        f"2026-{day},{pair},1-0,{name},{number}"
        for number, day in rounds
        for pair in pairs[number - 1]
    ]
    return sheet(*rows, head=f"{HEAD},event,round")


@pytest.mark.parametrize("system", ["dwz", "fide"])
def test_the_rest_of_an_event_is_refused_and_its_next_edition_is_not(system):
    begun, last = ((1, "01-20"), (2, "01-27")), (3, "02-03")
    listed = kept(cup(*begun), system=system, initial_rating=1600)
    for rest in cup(last), cup(*begun, last):
        assert "part of this game's event" in refused(rest, system=system, list=listed)["message"]
    anew = (1, "03-03"), (2, "03-10")
    assert figures(rate(cup(*anew), system=system, list=listed)) == figures(
        rate(cup(*begun, *anew), system=system, initial_rating=1600)
    )


def test_an_event_that_needs_an_earlier_fide_list_is_refused():
    listed = kept(sheet(*JANUARY), system="fide", initial_rating=1600)
    fault = refused(cup((1, "01-30"), (2, "02-02")), system="fide", list=listed)
    assert "ratings of 2026-01-01" in fault["message"]


def test_games_before_the_list_are_held_against_its_tallies():
    listed, late = kept(sheet(*JANUARY)), "2026-01-21,Ann,Bo,1/2-1/2"
    assert refused(sheet(late, *FEBRUARY), list=listed)["line"] == 2
    assert refused(sheet(*JANUARY, late, *FEBRUARY), list=listed)["line"] == 8
    whole = rate(sheet(*JANUARY, *FEBRUARY), list=listed)
    assert figures(whole) == figures(rate(sheet(*JANUARY, *FEBRUARY)))
    assert note(whole, "games_in_records")["params"]["games"] == 6
    assert "games_before_records" not in codes(whole)
    unsure = rate(sheet("2026-01-21,Ann,Bo,1-0", *FEBRUARY), list=listed)
    assert note(unsure, "games_before_records")["params"]["lines"] == [2]
    assert "games_in_records" not in codes(unsure)


def test_no_day_before_the_list_can_be_asked_for():
    listed = kept(sheet(*JANUARY), date="2026-01-31")
    for name in "since", "date":
        assert (
            refused(sheet(*FEBRUARY), list=listed, **{name: "2026-01-27"})["pointer"] == f"/{name}"
        )
    assert figures(rate(sheet(*FEBRUARY), list=listed, since="2026-01-28")) == figures(
        rate(sheet(*JANUARY, *FEBRUARY), since="2026-01-28")
    )


def test_undated_games_follow_the_list_and_leave_it_its_day():
    undated, listed = sheet("Ann,Cem,0-1", head="white,black,result"), kept(sheet(*JANUARY))
    answer = rate(undated, list=listed)
    assert (answer["date"], answer["since"]) == ("2026-01-27", None)
    assert note(answer, "undated_games")["params"]["lines"] == [2]
    assert figures(rate(sheet(*FEBRUARY), list=kept(undated, list=listed))) == figures(
        rate(sheet(*JANUARY, ",Ann,Cem,0-1", *FEBRUARY))
    )


def test_an_alias_renames_a_member_but_merges_none():
    listed = kept(sheet(*JANUARY))
    assert refused(sheet(*FEBRUARY), list=listed, aliases={"Dora": "Ann"})["pointer"] == "/aliases"
    aliases = {"Dora": "Dora Klein", "Ann": "Ann Lynx"}
    answer = rate(sheet(*FEBRUARY), list=listed, aliases=aliases)
    assert figures(answer) == figures(rate(sheet(*JANUARY, *FEBRUARY), aliases=aliases))
    assert "aliases_unused" not in codes(answer)


@pytest.mark.parametrize("encoding", ["cp1254", "cp1252", "ascii"])
def test_names_survive_a_spreadsheets_encoding(encoding):
    first, second = (
        sheet("2026-01-06,Çınar Işık,Şule Öğüt,1-0"),
        sheet("2026-02-03,Şule Öğüt,Bo,1-0"),
    )
    saved = kept(first).decode("utf-8-sig").encode(encoding, "replace")
    answer = rate(second, list=saved)
    assert figures(answer) == figures(rate(first, second))
    assert ("list_encoding_guessed" in codes(answer)) == (encoding != "ascii")


def test_a_name_that_was_edited_in_the_list_stays_so():
    edited = kept(sheet("2026-01-06,Şule,Bo,1-0")).replace("Şule".encode(), "Şule Kaya".encode())
    assert (
        by_id(rate(sheet("2026-02-03,Şule Kaya,Bo,1-0"), list=edited))["Şule Kaya"]["played"] == 2
    )


def test_the_published_page_says_what_it_does_not_show():
    listed = kept(sheet("2024-01-09,Old,Bo,1-0", *JANUARY))
    page = html(rate(sheet(*FEBRUARY), list=listed, format="html"))
    assert "Missing ranks belong to idle members" in page.css_first("p.small").text()
    (ann,) = (one.text() for one in page.css("article") if "Ann" in one.css_first("h3").text())
    assert "Games (1)" in ann
    assert "from an earlier list or were not rated: 4." in ann
