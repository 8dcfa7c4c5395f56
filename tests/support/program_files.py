"""Writes an event of `support.events` as the pairing programs save it."""

import io
import json
import struct
import zipfile

# A result, as White's and Black's record has it.
OUTCOMES = {"1-0": "WL", "0-1": "LW", "1/2-1/2": "DD", "+/-": "XF", "-/+": "FX", "-/-": "FF"}


def sides(event):
    """By player and round: the outcome, the opponent's id and the colour."""
    found = {player["id"]: {} for player in event["players"]}
    for game in event["games"]:
        if game["result"] == "bye":
            found[game["white"]][game["round"]] = "B", "0", ""
            continue
        first, second = OUTCOMES[game["result"]]
        found[game["white"]][game["round"]] = first, game["black"], "W"
        found[game["black"]][game["round"]] = second, game["white"], "B"
    return found


def rounds_of(event):
    return range(1, max(game["round"] for game in event["games"]) + 1)


def swt(event, version=883):
    start, card_size = (3894, 292) if version < 800 else (13384, 655)
    data, rounds = bytearray(start), rounds_of(event)
    struct.pack_into("<4H", data, 1, *[len(rounds)] * 3, len(event["players"]))
    struct.pack_into("<H", data, 609, version)
    struct.pack_into("40s", data, 790, b"Club\0of last year")
    struct.pack_into("21s20s", data, 1055, b"27.10.2026", b"01.11.2026")
    for own in sides(event).values():
        for number in rounds:
            outcome, opponent, color = own[number]
            points = {"W": 3, "X": 3, "B": 3, "D": 2}.get(outcome, 1)
            mark = 2 if outcome in "XF" else 0
            color = {"W": 1, "B": 3, "": 2}[color]
            data += struct.pack("<8xBHB3xB3x", color, int(opponent), points, mark)
    for player in event["players"]:
        card = bytearray(card_size)
        struct.pack_into("32s", card, 0, player["name"].encode("cp1252"))
        for at, name in ((70, "rating"), (75, "dwz")):
            struct.pack_into("4s", card, at, str(player.get(name) or "").encode())
        struct.pack_into("<H", card, 217, int(player["id"]))
        data += card
    return bytes(data)


def dbase(records):
    widths = {name: max(len(one[name]) for one in records) + 1 for name in records[0]}
    data = struct.pack(
        "<B3xIHH20x", 3, len(records), 33 + 32 * len(widths), 1 + sum(widths.values())
    )
    data += b"".join(
        struct.pack("11sc4xB15x", name.encode(), b"C", widths[name]) for name in widths
    )
    rows = (" " + "".join(one[name].ljust(widths[name]) for name in widths) for one in records)
    return data + b"\r" + "".join(rows).encode("cp1252") + b"\x1a"


def us_records(event, section="1"):
    cells = sides(event)
    return [
        {
            "D_SEC_NUM": section,
            "D_PAIR_NUM": player["id"],
            "D_MEM_ID": f"9{section}{player['id']:0>6}",
            "D_NAME": player["name"],
            "D_RATING": str(player["rating"] or 0),
            **{f"D_RND{at:02}": "".join(cells[player["id"]][at]) for at in rounds_of(event)},
        }
        for player in event["players"]
    ]


def us_parts(records, kind="S", **header):
    numbers = dict.fromkeys(one["D_SEC_NUM"] for one in records)
    event = {"H_NAME": "Club", "H_BEG_DATE": "20261027", "H_END_DATE": "20261101", **header}
    sections = [{"S_SEC_NUM": one, "S_SEC_NAME": f"U{one}", "S_TRN_TYPE": kind} for one in numbers]
    return {
        "THEXPORT.DBF": dbase([event]),
        "TSEXPORT.DBF": dbase(sections),
        "TDEXPORT.DBF": dbase(records),
    }


def zipped(files, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


def ecf(event):
    scores = {"1-0": "10", "0-1": "01", "1/2-1/2": "55", "+/-": "1d", "-/+": "d1", "-/-": "dd"}
    lines = ["#EVENT DETAILS", "#EVENT NAME=Club", "#EVENT DATE=27/10/2026"]
    lines += ["#FINAL RESULT DATE=01/11/2026", "#PLAYER LIST"]
    lines += [f"#PIN={one['id']}#NAME={one['name']}" for one in event["players"]]
    lines.append("#SECTION RESULTS=Open")
    for at, game in enumerate(event["games"]):
        pins, score = [game["white"], game.get("black", "0")], scores.get(game["result"], "1d")
        way = -1 if at % 2 else 1
        (one, other), color = pins[::way], "B" if at % 2 else "W"
        lines.append(
            f"#PIN1={one}#SCORE={score[::way]}#PIN2={other}#COLOUR={color}#ROUND={game['round']}"
        )
    return "\r\n".join([*lines, "#FINISH#", ""]).encode()


def coronate(event):
    results = {"1-0": "whiteWon", "0-1": "blackWon", "1/2-1/2": "draw", "bye": "whiteWon"}
    results |= {"+/-": "blackAborted", "-/+": "whiteAborted", "-/-": "aborted"}
    ratings = {player["id"]: player["rating"] or 0 for player in event["players"]}
    rounds = [[] for _ in rounds_of(event)]
    for game in event["games"]:
        match = {"result": results[game["result"]]}
        for color in ("white", "black"):
            match[f"{color}Id"] = game.get(color, "________DUMMY________")
            # Coronate rates after every game.
            match[f"{color}OrigRating"] = ratings.get(game.get(color), 0) and (
                ratings[game[color]] + game["round"] - 1
            )
        rounds[game["round"] - 1].append(match)
    players = {
        one["id"]: {"id": one["id"], "firstName": "", "lastName": one["name"], "rating": 1}
        for one in event["players"]
    }
    tournament = {"name": "Club", "date": "2026-11-01T19:50:12.189Z", "roundList": rounds}
    return json.dumps({"config": {}, "players": players, "tournaments": {"t": tournament}}).encode()


def swisssys(event):
    marks, cells = {"W": "+", "L": "-", "B": "+"}, sides(event)
    players = [
        {
            "Pair number": int(player["id"]),
            "Name": player["name"],
            "Rating": player["rating"] or 0,
            "Results": [
                f"{marks[outcome]};{opponent};{color};1;{opponent};{opponent};0"
                for outcome, opponent, color in cells[player["id"]].values()
            ],
        }
        for player in event["players"]
    ]
    overview = {"Version": 11.52, "Tournament title": "Club"}
    sections = [{"Section name": "Open", "Players": players}]
    return json.dumps({"Overview": overview, "Sections": sections}).encode()


PROGRAM_WRITERS = {
    "swt 8": swt,
    "swt 7": lambda event: swt(event, 750),
    "dbf": lambda event: dbase(us_records(event)),
    "dbf zipped": lambda event: zipped(us_parts(us_records(event)), zipfile.ZIP_STORED),
    "ecf": ecf,
    "coronate": coronate,
    "swisssys": swisssys,
}


def fitted(event, program):
    """The event with only such results as the program's file can hold."""
    known = ("1-0", "0-1", "bye") if program == "swisssys" else (*OUTCOMES, "bye")
    games = [one if one["result"] in known else {**one, "result": "1-0"} for one in event["games"]]
    return {**event, "games": games}
