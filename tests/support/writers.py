"""Writes an event as TRF, PGN and CSV, from the formats' definitions."""

import csv
import io

TRF_CODES = {
    "1-0": "10", "0-1": "01", "1/2-1/2": "==", "+/-": "+-", "-/+": "-+", "-/-": "--", "*": "  ",
    "1/2-0": "=0", "0-1/2": "0=",
}  # fmt: skip


def trf_line(rank, name="", rating="", *cells, birth="", kind="001"):
    head = f"{kind} {rank:>4} m    {name:<33} {rating:>4} GER {'':>11} {birth:<10}  0.0 {rank:>4}"
    return (head + "".join(f"  {cell:>8}" for cell in cells)).rstrip()


def trf(*lines, start="2026/09/01", end="2026/09/03"):
    return "\n".join(["012 Test Open", f"042 {start}", f"052 {end}", *lines]) + "\n"


def pgn_game(white, black, result, moves="1. e4 e5 2. Nf3", **tags):
    tags = {"Event": "Test Open", "White": white, "Black": black, "Result": result, **tags}
    lines = [f'[{name} "{value}"]\n' for name, value in tags.items() if value is not None]
    return f"{''.join(lines)}\n{moves} {result}\n\n"


def as_trf(event):
    cells = {player["id"]: {} for player in event["players"]}
    days = {game["round"]: game["date"] for game in event["games"]}
    for game in event["games"]:
        white, black, number = game["white"], game.get("black"), game["round"]
        if black is None:
            cells[white][number] = "0000 - U"
            continue
        codes = TRF_CODES[game["result"]]
        cells[white][number] = f"{black} w {codes[0]}"
        cells[black][number] = f"{white} b {codes[1]}"
    lines = [
        trf_line(
            one["id"],
            one["name"],
            one["rating"] or "",
            *(cells[one["id"]].get(n, "") for n in days),
        )
        for one in event["players"]
    ]
    dates = "132".ljust(89) + "".join(f"  {day[2:].replace('-', '/')}" for day in days.values())
    return trf(dates, *lines, start=min(days.values()), end=max(days.values()))


def _sides(event):
    players = {player["id"]: player for player in event["players"]}
    nobody = {"id": "", "name": "BYE", "rating": None}
    return [
        (players[game["white"]], players.get(game.get("black"), nobody), game)
        for game in event["games"]
    ]


def as_pgn(event, moves="1. e4 e5 2. Nf3"):
    return "".join(
        pgn_game(
            white["name"],
            black["name"],
            game["result"].replace("bye", "*"),
            moves,
            WhiteElo=white["rating"],
            BlackElo=black["rating"],
            WhiteFideId=white["id"],
            BlackFideId=black["id"],
            Round=f"{game['round']}.{at}",
            Date=game["date"].replace("-", "."),
        )
        for at, (white, black, game) in enumerate(_sides(event), 1)
    )


def as_csv(event, separator=","):
    out = io.StringIO()
    writer = csv.writer(out, delimiter=separator, lineterminator="\n")
    columns = [f"{side}{kind}" for side in ("white", "black") for kind in ("", "_id", "_rating")]
    writer.writerow([*columns, "result", "round", "date"])
    for white, black, game in _sides(event):
        sides = [side[key] for side in (white, black) for key in ("name", "id", "rating")]
        writer.writerow([*sides, game["result"], game["round"], game["date"]])
    return out.getvalue()


WRITERS = {"trf": as_trf, "pgn": as_pgn, "csv": as_csv}
