"""What clubs put into and around their tables: remarks, absences, footers and odd headings."""

import io

import pytest

from support.client import codes

CROSS = (
    "No,Name,Rtg,R1,R2,R3,Pts\n"
    "1,Ann Ash,2000,4w1,2b½,3w1,2.5\n"
    "2,Bob Birch,1900,3b1,1w½,4b1,2.5\n"
    "3,Cy Cedar,1800,2w0,4b1,1b0,1\n"
    "4,Di Dock,1700,1b0,3w0,2w0,0\n"
)
RATINGS = {"Ann Ash": 2000, "Bob Birch": 1900, "Cy Cedar": 1800, "Di Dock": 1700}
ROUNDS = (
    "White,Black,Result\nAnn Ash,Bob Birch,1-0\nCy Cedar,Di Dock,0-1\nEd Elm,{0},{1}\n"
    "Bob Birch,Ed Elm,1-0\nDi Dock,Ann Ash,0-1\nCy Cedar,{0},{1}\n"
)


def results(answer):
    return {one["name"]: [game["result"] for game in one["games"]] for one in answer["players"]}


def ratings(answer):
    return {one["name"]: one["rating_before"] for one in answer["players"]}


def with_list(api, members, status=200):
    form = {
        "file": (io.BytesIO(b"White,Black,Result\nAnn Ash,Bob Birch,1-0\n"), "games.csv"),
        "list": (io.BytesIO(members.encode()), "members.csv"),
        "system": "elo",
    }
    return api.send("/tournament", form, status, content_type="multipart/form-data")


@pytest.mark.parametrize(
    ("heading", "remark", "result"),
    [
        ("Forfeit", "yes", "forfeit_win"),
        ("Forfeit", "no", "win"),
        ("Bemerkung", "kampflos", "forfeit_win"),
        ("Notes", "won by default", "forfeit_win"),
        ("Megjegyzés", "walkover", "forfeit_win"),
        ("Termination", "Time forfeit", "win"),
        ("Notes", "declined a draw", "win"),
    ],
)
def test_a_remark_may_make_a_forfeit(api, heading, remark, result):
    answer = api.upload(f"White,Black,Result,{heading}\nAnn,Bob,1-0,{remark}\nCy,Di,0-1,\n")
    assert (results(answer)["Ann"], results(answer)["Di"]) == ([result], ["win"])


def test_an_unknown_switch_beside_the_loser_may_mark_draws(api):
    answer = api.upload("Winner,Loser,Döntetlen\nAnn,Bob,\nBob,Cy,x\n", 422)
    assert "may mark the draws" in answer["detail"]


def test_a_column_of_rated_and_casual_counts_under_any_heading(api):
    text = "White,Black,Result,Mode\nAnn,Bob,1-0,Rated\nAnn,Cy,0-1,Casual\n"
    assert api.upload(text)["players"] == api.upload(text.replace("Mode", "Rated"))["players"]
    assert "file_columns_ignored" not in codes(api.upload(text))


def test_a_code_is_no_remark(api):
    answer = api.upload("White,Black,Result,State\nAnn,Bob,1-0,KL\nCy,Di,0-1,TN\n")
    assert results(answer)["Ann"] == ["win"]


def test_a_remark_counts_late_in_a_long_log(api):
    games = "".join(f"{at},a{at % 50},b{at % 47},1-0,\n" for at in range(1, 4000))
    answer = api.upload(f"Round,White,Black,Result,Notes\n{games}4000,Ann,Bob,0-1,default\n")
    assert results(answer)["Bob"] == ["forfeit_win"]


@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("Notes", "1-0,not a forfeit"),
        ("Notes", "1-0,not rated"),
        ("Notes", "½-½,forfeit"),
        ("Forfeit", "1-0,perhaps"),
        ("Winner", "1-0,Bob"),
    ],
)
def test_a_cell_at_odds_with_the_result_is_refused(api, heading, cells):
    answer = api.upload(f"White,Black,Result,{heading}\nCy,Di,0-1,\nAnn,Bob,{cells}\n", 422)
    assert f'Line 3: "{cells[4:]}" may change' in answer["detail"]


@pytest.mark.parametrize(
    ("text", "own"),
    [
        ("Winner,Loser,Notes\nAnn,Bob,drawn by repetition\nAnn,Cy,\n", ["draw", "win"]),
        ("Winner,Loser,Result\nAnn,Bob,0-1\nAnn,Cy,½-½\n", ["win", "draw"]),
        ("Your name,Opponent's name,Your colour,Result\nAnn,Bob,Black,I lost\n", ["loss"]),
        ("Challenger,Defender,Winner\nAnn,Bob,Bob\nCy,Ann,Draw\n", ["loss", "draw"]),
        ("Ann 1-0 Bob (default)\nCy 1-0 Ann\n", ["forfeit_win", "loss"]),
        ("White,Black,Result\nAnn,Bob,X-F\nCy,Ann,1 - F\n", ["forfeit_win", "forfeit_loss"]),
        ("Blancs,Res.,Noirs\nAnn,X - X,Bob\nCy,1 - 0,Ann\n", ["draw", "loss"]),
        ("Date,White,Black,Result\n2026-10-01,Ann,Bob,1-0\nTotal games,1\n", ["win"]),
        ("White,Black,Result\nAnn,Bob,Ann\nCy,Ann,draw\n", ["win", "draw"]),
        ("winner,loser,is_draw\nAnn,Bob,0\nCy,Ann,1\n", ["win", "draw"]),
        (
            "white,black,white_result,black_result\nAnn,Bob,timeout,win\nCy,Ann,agreed,agreed\n",
            ["loss", "draw"],
        ),
        (
            "Player,Ann,Bob,Cy,Total\nAnn,*,½,1,1½\nBob,½,*,1,1½\nCy,0,0,*,0\nTotal,½,½,2,3\n",
            ["draw", "win"],
        ),
        ("White,Black,Result\nAnn,Bob,1-0\nAnn (B),Cy,0-1\n", ["win", "loss"]),
        ("White,Black,Result\nAnn,Bob,1-0\nAnn*,Cy,0-1\n", ["win", "loss"]),
    ],
)
def test_logs(api, text, own):
    assert results(api.upload(text))["Ann"] == own


@pytest.mark.parametrize("reason", ["entschuldigt", "Extern", "Afwezig met bericht", "krank"])
def test_a_reason_for_absence_is_no_player(api, reason):
    assert list(results(api.upload(ROUNDS.format(reason, "½-½")))) == [*RATINGS, "Ed Elm"]


def test_an_unknown_reason_is_refused(api):
    assert '"Szabadnap" may be' in api.upload(ROUNDS.format("Szabadnap", "1-0"), 422)["detail"]


@pytest.mark.parametrize(
    "footer",
    [
        "Prize,Name,Amount\n1st,Ann Ash,100\nU1800,Di Dock,50\n",
        "Prizes\n1,Ann Ash,£100\n2,Bob Birch,£50\n",
        "1st,Ann Ash,2000,2.5,£100,Trophy\n",
        ",Average rating,1850\n",
        "w,Weiß\nb,Schwarz\n",
    ],
)
def test_rows_after_a_cross_table_are_no_players(api, footer):
    answer = api.upload(f"{CROSS}\n{footer}")
    assert (ratings(answer), len(answer["players"])) == (RATINGS, 4)


def test_a_last_player_without_games_is_no_footer(api):
    assert "Ed Elm" in results(api.upload(f"{CROSS}5,Ed Elm,1500\n"))


@pytest.mark.parametrize("headings", ["Nombre,Apellidos", "Nome,Cognome", "Nimi,Perekonnanimi"])
def test_a_name_in_two_columns_is_whole(api, headings):
    answer = api.upload(CROSS.replace("Name", headings).replace(" ", ","))
    assert sorted(answer["players"][0]["name"].split(", ")) == ["Ann", "Ash"]


def test_seeds_and_leader_dots_are_no_part_of_a_name(api):
    text = CROSS
    for seed, name in enumerate(RATINGS, 1):
        text = text.replace(name, f"{name} ({seed})".ljust(13, "."))
    assert ratings(api.upload(text)) == RATINGS


@pytest.mark.parametrize(
    ("wrong", "right", "message"),
    [
        ("2,,", "2,Bob Birch,", "Line 3: This row has results, but no player's name"),
        (",2,Bob Birch,", "2,Bob Birch,", 'Line 3: "2" stands where a player\'s name belongs'),
    ],
)
def test_a_faulty_row_of_a_cross_table_is_named(api, wrong, right, message):
    assert api.upload(CROSS.replace(right, wrong), 422)["detail"].startswith(message)


@pytest.mark.parametrize(
    "text",
    [
        "White,WR,Black,BR,Result\nAnn,2000,Bob,1900,1-0\n",
        "White,Rating,Black,Rating,Result\nAnn,2000 (2004),Bob,1900 (1893),1-0\n",
        "Ном.,Имя,Рейт.Межд.,Рейт.Нац.,1.Тур,2.Тур\n1,Ann,2000,1500,2б1,2ч1\n2,Bob,1900,0,1ч0,1б0\n",
    ],
)
def test_ratings_are_found(api, text):
    assert ratings(api.upload(text)) == {"Ann": 2000, "Bob": 1900}


@pytest.mark.parametrize(
    "text",
    [
        "White,Black,Result,Foo\nAnn,Bob,1-0,2000\n",
        CROSS.replace("Rtg", "Foo,Bar").replace("00,", "00,1850,"),
    ],
)
def test_ratings_that_are_not_read_give_a_warning(api, text):
    assert "file_ratings_ignored" in codes(api.upload(text))


@pytest.mark.parametrize(
    "text",
    [
        "No;Name;1;2;3\n1;Ann;**;1½;10\n2;Bob;0½;**;11\n3;Cy;01;00;**\n",
        "No;Name;1;2;3\n1;Ann;X;1 / 0,5;1 / 0\n2;Bob;0 / 0,5;X;1 / 1\n3;Cy;0 / 1;0 / 0;X\n",
        ";Name;A;B;C\nA;Ann;X;1 ½;1 0\nB;Bob;0 ½;X;1 1\nC;Cy;0 1;0 0;X\n",
        "White \\ Black;Ann;Bob;Cy\nAnn;-;1-0;1-0\nBob;½-½;-;1-0\nCy;1-0;0-1;-\n",
        "          1  2  3\n1. Ann   ** 1½ 10\n2. Bob   0½ ** 11\n3. Cy    01 00 **\n",
    ],
)
def test_double_round_robins(api, text):
    found = {name: sorted(own) for name, own in results(api.upload(text)).items()}
    assert found == {
        "Ann": ["draw", "loss", "win", "win"],
        "Bob": ["draw", "loss", "win", "win"],
        "Cy": ["loss", "loss", "loss", "win"],
    }


def test_a_grid_with_single_blanks(api):
    text = (
        "                  1 2 3 4\n1. Ash, Ann  2000 * = 1 1 2.5\n2. Yew, Bobb 1900 = * 1 1 2.5\n"
        "3. Oak, Cyri 1800 0 0 * 1 1.0\n4. Elm, Di   1700 0 0 0 * 0.0\n"
    )
    assert results(api.upload(text))["Oak, Cyri"] == ["loss", "loss", "win"]


@pytest.mark.parametrize(
    "members",
    [
        "Apellidos;Nombre;Elo;Cuota\nAsh;Ann;2000;1200\nBirch;Bob;1900;1200\n",
        "Relatienr;Naam;KNSB-rating\n8000001;Ann Ash;2000\n8000002;Bob Birch;1900\n",
        "Name,Rating Oct 2026,Rating Jan 2025\nAnn Ash,2000,1500\nBob Birch,1900,1500\n",
        "Name,DWZ 01/2026,DWZ 09/2026\nAnn Ash,1500,2000\nBob Birch,1500,1900\n",
    ],
)
def test_members_lists(api, members):
    assert sorted(ratings(with_list(api, members)).values()) == [1900, 2000]


def test_an_empty_list_is_refused(api):
    assert "names no player" in with_list(api, "", 422)["detail"]
