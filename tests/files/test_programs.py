"""Pairing programs' own files, as their readers hand them on."""

import datetime as dt
import io
import json
import random
import struct
import zipfile
from collections import Counter

import openpyxl
import pytest

from chessrate import InputError
from chessrate.core.results import BY_CODE
from chessrate.core.source import ABSENT, ReadOptions
from chessrate.formats.containers import of_workbook
from chessrate.formats.programs import is_programs_file, read_program
from chessrate.formats.programs.ecf_workbook import read_workbook
from support import events
from support import program_files as files
from support.contract import ROOT
from support.writers import WRITERS

ELO = ReadOptions(1000, 10_000, 10**7, "elo")
DWZ = ELO._replace(system="dwz", federation="GER", foreign_rating="fide_rating")
FIDE = ELO._replace(system="fide", fide_list="standard")
TEAM_EVENT = ROOT.parent / "shared/tables/swiss-chess-teams.swt"


def event_for(program, seed=1, players=5):
    return files.fitted(events.event("elo", seed, players, 4, unusual=0.3), program)


def games_of(source):
    names = {ABSENT: None, **dict(enumerate(one.name for one in source.entrants))}
    columns = zip(source.whites, source.blacks, source.results, source.rounds, strict=True)
    return [(names[one], names[other], BY_CODE[code], at) for one, other, code, at in columns]


def settings_of(source):
    return [list(source.setting_codes)[code] for code in source.settings]


def refusal(data, options=ELO, name=""):
    with pytest.raises(InputError) as raised:
        read_program(data, options, name)
    return raised.value


@pytest.mark.parametrize("program", files.PROGRAM_WRITERS)
def test_an_event_comes_back_as_it_was_written(program):
    for seed in range(20):
        event = event_for(program, seed, 2 + seed % 9)
        (source,) = read_program(files.PROGRAM_WRITERS[program](event), ELO)
        names = {one["id"]: one["name"] for one in event["players"]}
        assert Counter(games_of(source)) == Counter(
            (names[one["white"]], names.get(one.get("black")), one["result"], one["round"])
            for one in event["games"]
        )
        assert {one.name: one.rating for one in source.entrants} == {
            one["name"]: None if program == "ecf" else one["rating"] for one in event["players"]
        }


@pytest.mark.parametrize("program", files.PROGRAM_WRITERS)
def test_a_spoiled_file_is_read_or_refused(program):
    rng, data = random.Random(program), files.PROGRAM_WRITERS[program](event_for(program))
    used = [at for at, byte in enumerate(data) if byte]
    outcomes = Counter()
    for _ in range(300):
        spoiled, at = bytearray(data), rng.choice(used)
        piece = rng.choice((b"\0", b"\xff", b"0", b"9", b"\1", b"#", b"[]", b""))
        spoiled[at : at + rng.choice((len(piece), len(piece), 1, 10**6))] = piece
        try:
            outcomes[bool(read_program(bytes(spoiled), ELO))] += 1
        except InputError as error:
            outcomes[str(error)] += 1
    assert outcomes[True] > 0
    assert len(outcomes) > 3


@pytest.mark.parametrize("program", files.PROGRAM_WRITERS)
@pytest.mark.parametrize("limit", [{"players": 4}, {"games": 5}])
def test_the_limits_hold(program, limit):
    data = files.PROGRAM_WRITERS[program](event_for(program))
    assert refusal(data, ELO._replace(**limit)).errors[0]["code"] == "too_many"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be", "utf-16-le", "utf-32"])
def test_other_files_are_left_alone(encoding):
    event = events.event("elo", 1, 20)
    texts = [write(event) for write in WRITERS.values()] + [json.dumps(event)]
    texts += ["Белые,Чёрные,Результат\n" * 200]
    texts += ["---\nlinks:\n- name: a\n- name: b\n---\n|White|Black|Result|\n|A|B|1-0|\n"]
    assert [text[:30] for text in texts if is_programs_file(text.encode(encoding))] == []


@pytest.mark.skipif(not TEAM_EVENT.exists(), reason="the real Swiss-Chess file is not here")
def test_a_real_team_event():
    (source,) = read_program(TEAM_EVENT.read_bytes(), DWZ)
    assert (len(source.entrants), source.total_rounds) == (83, 7)
    assert Counter(game[2] in ("+/-", "-/+") for game in games_of(source)) == {False: 279, True: 1}
    assert (source.start_date, source.end_date) == (dt.date(2010, 11, 16), dt.date(2010, 11, 21))
    assert source.time_control[:2] == (120 * 60, 30)
    first = source.entrants[0]
    assert (first.name, first.rating, first.facts["fide_rating"]) == ("Barber,Justin", 2384, 2392)
    assert (first.facts["title"], first.facts["birth_year"]) == ("FM", 1982)
    assert len({one.facts["team"] for one in source.entrants}) == 10
    assert Counter(source.boards) == dict.fromkeys(range(1, 9), 35)


@pytest.mark.parametrize(
    ("options", "ratings"), [(DWZ, [1750, 1400]), (FIDE, [1900, None]), (ELO, [1900, 1400])]
)
def test_each_system_takes_its_own_rating_from_swiss_chess(options, ratings):
    event = event_for("swt", players=2)
    event["players"][0] |= {"name": "Müller,Jörg", "rating": 1900, "dwz": 1750}
    event["players"][1] |= {"rating": None, "dwz": 1400}
    (source,) = read_program(files.swt(event), options)
    assert [one.rating for one in source.entrants] == ratings
    assert (source.name, source.entrants[0].name) == ("Club", "Müller,Jörg")


def swt_with(changes):
    """Two players and one round, which White won."""
    event = event_for("swt", players=2)
    event["games"] = [{"white": "1", "black": "2", "result": "1-0", "round": 1}]
    data = bytearray(files.swt(event))
    for at, value in changes.items():
        data[13384 + at] = value
    return bytes(data)


@pytest.mark.parametrize(
    ("changes", "result"),
    [
        ({11: 0x0F, 30: 0x05}, "1-0"),
        ({11: 0, 30: 0}, "*"),
        ({15: 0x11, 34: 0x11}, "*"),
        ({15: 0x22, 34: 0x33}, "+/-"),
        ({11: 1}, "0-0"),
    ],
)
def test_swiss_chess_marks(changes, result):
    assert games_of(read_program(swt_with(changes), ELO)[0])[0][2] == result


def test_the_filler_of_an_odd_field_is_a_bye():
    event = event_for("swt", players=2)
    event["players"][1]["name"] = "spielfrei"
    (source,) = read_program(files.swt(event), ELO)
    assert {game[:3] for game in games_of(source)} == {("Player, No1", None, "bye")}
    assert {one.bye for one in settings_of(source)} == {"pairing"}


def us_report(*rows, kind="S", **header):
    records = [
        {"D_SEC_NUM": "1", "D_PAIR_NUM": str(number), "D_NAME": "ABCD"[number - 1]}
        | {f"D_RND{at:02}": cell for at, cell in enumerate(row.split(), 1)}
        for number, row in enumerate(rows, 1)
    ]
    return files.zipped(files.us_parts(records, kind, **header))


def test_each_section_of_a_us_report_is_an_event():
    event = event_for("dbf")
    parts = files.us_parts(files.us_records(event) + files.us_records(event, "2"))
    packed = files.zipped({f"report/{name.lower()}": data for name, data in parts.items()})
    sources = read_program(packed, ELO)
    assert [(one.name, one.section) for one in sources] == [("Club, U1", "U1"), ("Club, U2", "U2")]
    assert (sources[1].end_date, sources[1].entrants[0].national_id) == (
        dt.date(2026, 11, 1),
        "92000001",
    )


def test_us_byes_and_columns_that_only_pad():
    (source,) = read_program(us_report("B0 Z2 H0 U0", "U0 Z1 X0 U0"), ELO)
    assert [game[2:] for game in games_of(source)] == [
        ("bye", 1), ("bye", 1), ("-/-", 2), ("bye", 3), ("bye", 3),
    ]  # fmt: skip
    kinds = [one.bye for one in settings_of(source)]
    assert kinds == ["pairing", "requested", None, "requested", None]


@pytest.mark.parametrize(
    "rows", [("U0 W2 D3", "L1 U0 X3", "D1 F2 U0"), ("U0 W0 D0", "L0 U0 X0", "D0 F0 U0")]
)
def test_a_us_round_robin_has_opponents_for_columns(rows):
    (source,) = read_program(us_report(*rows, kind="R"), ELO)
    assert games_of(source) == [
        ("A", "B", "1-0", ABSENT), ("A", "C", "1/2-1/2", ABSENT), ("B", "C", "+/-", ABSENT),
    ]  # fmt: skip
    assert source.is_round_robin


def test_a_deleted_record_is_nobody():
    records = files.us_records(event_for("dbf"))
    data = files.dbase([*records, {**records[0], "D_SEC_NUM": "7"}]).replace(b" 7 1 ", b"*7 1 ")
    assert [len(source.entrants) for source in read_program(data, ELO)] == [5]


ECF = """#EVENT DETAILS #EVENT NAME=League #EVENT DATE=01/09/2025 #MINUTES FOR GAME=20
#PLAYER LIST
#PIN=1#ECF CODE=123456A#SURNAME=Heron#FORENAME=Ann#DATE OF BIRTH=02/03/2010#FIDE NO=400001
#PIN=02#BCF CODE=234567B
#MATCH RESULTS=Herons v Otters
#RESULTS DATE=05/09/2025
#BOARD=1#PIN1=1#PIN2=2#SCORE=10#COLOUR=BLACK
#BOARD=2#PIN1=2#PIN2=1#SCORE=55#GAME DATE=06/09/2025
#FINISH#
"""


def test_the_fields_of_an_ecf_file():
    (source,) = read_program(ECF.encode("utf-16"), ELO)
    assert [game[:3] for game in games_of(source)] == [
        ("234567B", "Heron, Ann", "0-1"), ("234567B", "Heron, Ann", "1/2-1/2"),
    ]  # fmt: skip
    ann = source.entrants[0]
    assert (ann.national_id, ann.facts["birth_date"]) == ("123456A", dt.date(2010, 3, 2))
    assert [dt.date.fromordinal(day).day for day in source.days] == [5, 6]
    assert (source.boards, list(source.lines)) == ([1, 2], [7, 8])
    assert [one.has_colors for one in settings_of(source)] == [True, False]
    assert source.time_control.kind == "rapid"


def test_all_faulty_lines_of_an_ecf_file_are_told_at_once():
    text = ECF.replace("SCORE=10", "SCORE=11").replace("PIN1=2", "PIN1=9")
    assert [(one["code"], one["line"]) for one in refusal(text.encode()).errors] == [
        ("invalid_result", 7), ("unknown_player", 8),
    ]  # fmt: skip


def ecf_workbook(**sheets):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    header = [["Event Name", "League"], ["Event Date", dt.date(2025, 9, 1)]]
    players = [["Display Name", "PIN", "BCFCode", "Name"], ["Heron", 1, "123456A", "Heron, Ann"]]
    players += [["Otter", 2], [None, 3]]
    for name, rows in {"Header": header, "Player List": players, **sheets}.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return read_workbook(of_workbook(saved.getvalue()).sheets, "xlsx", ELO)


BY_NAME = ["Date", "White", "W.Res", "B.Res", "Black"]
BY_PIN = ["PIN1", "PIN2", "Result", "Colour1"]


def test_the_ecf_workbook_has_each_game_once():
    day = dt.date(2025, 9, 5)
    games = [BY_NAME, [day, "Heron", 0.5, 0.5, "otter"], [day, "Guest", 1, "d", "Heron"]]
    (source,) = ecf_workbook(Games=games, Grading=[BY_PIN, [1, 2, "55", "W"], [0, 0, "00"]])
    assert [game[:3] for game in games_of(source)] == [
        ("Heron", "Otter", "1/2-1/2"), ("Guest", "Heron", "+/-"),
    ]  # fmt: skip
    assert (source.name, source.start_date) == ("League", dt.date(2025, 9, 1))
    assert [one.national_id for one in source.entrants] == ["123456A", None, None]


def test_games_typed_by_pin_into_the_ecf_workbook():
    (source,) = ecf_workbook(Games=[BY_NAME], Grading=[BY_PIN, [1, 2, "10", "B"]])
    assert games_of(source) == [("Otter", "Heron", "0-1", ABSENT)]


def test_coronates_tournaments_namesakes_and_deleted_players():
    backup = json.loads(files.coronate(event_for("coronate")))
    first = backup["tournaments"]["t"]
    backup["tournaments"] |= {"u": {**first, "name": "Cup"}, "v": {**first, "roundList": []}}
    backup["players"]["2"]["lastName"] = "Player, No1"
    del backup["players"]["3"]
    sources = read_program(json.dumps(backup).encode(), ELO)
    assert [source.name for source in sources] == ["Club", "Cup"]
    assert {(one.name, one.national_id) for one in sources[1].entrants} == {
        ("Player, No1", "1"), ("Player, No1", "2"), ("3", None),
        ("Player, No4", None), ("Player, No5", None),
    }  # fmt: skip


def test_a_swisssys_round_that_is_only_paired():
    event = json.loads(files.swisssys(event_for("swisssys", players=2)))
    event["Sections"][0]["Rounds played"] = 3
    for player in event["Sections"][0]["Players"]:
        player["Results"][3] = "~" + player["Results"][3][1:]
    assert games_of(read_program(json.dumps(event).encode(), ELO)[0])[3][2:] == ("*", 4)


def changed(program, old, new):
    data = files.PROGRAM_WRITERS[program](event_for(program))
    assert old in data
    return data.replace(old, new, 1)


PARTS = files.us_parts(files.us_records(event_for("dbf")))
REFUSALS = {
    "version 9.01": files.swt(event_for("swt"), 901),
    "double round robin": files.swt(event_for("swt")) + bytes(19),
    'the code "04"': swt_with({15: 4}),
    "do not fit": swt_with({30: 3}),
    "the same colour": swt_with({27: 1}),
    "meets number 7": swt_with({9: 7}),
    "no games yet": swt_with({5 - 13384: 0}),
    "Send TDEXPORT.DBF": PARTS["THEXPORT.DBF"],
    "version 48": b"0" + PARTS["TDEXPORT.DBF"][1:],
    "cut short": PARTS["TDEXPORT.DBF"][:-20],
    "near byte 4": changed("dbf", struct.pack("<I", 5), struct.pack("<I", 4)),
    "damaged or cut": changed("dbf", struct.pack("<I", 5), struct.pack("<I", 2**32 - 1)),
    'version "3A"': us_report("W2", "L1", H_FORMAT="3A"),
    'the type "2"': us_report("W2", "L1", kind="2"),
    'the code "Q2"': us_report("Q2", "L1"),
    'the code "W0"': us_report("W0", "L1"),
    "packed in an unusual way": files.zipped(PARTS, zipfile.ZIP_BZIP2),
    "several rating reports": files.zipped({**PARTS, "old/TDEXPORT.DBF": b""}),
    "larger than the limit": files.zipped({"TDEXPORT.DBF": bytes(10**7 + 1)}),
    "does not end with #FINISH#": ECF.replace("#FINISH#", "").encode(),
    '"#FINISH" cannot be read': (ECF * 2).encode(),
    '"#TABLE START" cannot be read': ECF.replace("#BOARD=1", "#TABLE START").encode(),
    '"31/09/2025" is no date': ECF.replace("06/09", "31/09").encode(),
    'the code "whiteLeft"': changed("coronate", b"blackWon", b"whiteLeft"),
    "/roundList/0/0/whiteId": changed("coronate", b"whiteId", b"white"),
    'version "12"': changed("swisssys", b"11.52", b"12"),
    'the code "%;': changed("swisssys", b'"-;', b'"%;'),
    "Papi": b"\0\1\0\0Standard Jet DB\0" + bytes(4000),
    "Lichess": b'{"rank":1,"score":9,"username":"a"}\n{"rank":2}',
    "YAML": b"games:\n  - white: Ann\n    black: Bo\n  - white: Bo\n    black: Ann\n",
}


@pytest.mark.parametrize("words", REFUSALS)
def test_a_refusal_names_its_cause(words):
    assert words in str(refusal(REFUSALS[words]))


@pytest.mark.parametrize(("name", "words"), [("Open.TUNX", "Swiss-Manager"), ("a.vegz", "Vega")])
def test_files_without_a_mark_are_known_by_name(name, words):
    assert words in str(refusal(b"\x93\xff\0\0", name=name))
    assert read_program(b"white,black,result\n", ELO, name) is None


def test_us_ratings_are_not_rated_as_another_federations():
    assert "uscf" in str(refusal(PARTS["TDEXPORT.DBF"], FIDE))
