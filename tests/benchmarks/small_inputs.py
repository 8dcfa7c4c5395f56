"""Small inputs whose cost could grow faster than they do, each at two sizes."""

import datetime as dt
import io
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor

from benchmarks.tools import heading, megabytes_with_helpers, row
from support.layouts import CONTAINERS
from support.server import running

GAME = "date,white,black,result\n2026-11-01,Ann,Bob,1-0\n"
OASIS = "urn:oasis:names:tc:opendocument:xmlns"
SPREADSHEET = "application/vnd.oasis.opendocument.spreadsheet"


def zipped(members):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return packed.getvalue()


def form(path, *files, members=None):
    parts = [("file", (f"{at}.txt", content)) for at, content in enumerate(files)]
    return path, parts + ([("list", ("list", members))] if members else [])


def event(content, members=None):
    return form("/tournament?system=elo&initial_rating=1500", content, members=members)


def day(number):
    return dt.date(2026, 11, 1) - dt.timedelta(number % 100)


def diagonal(size):
    return event(f"No,Name,1,2,3\n1,Ann,{'x' * size}!,1,1\n2,Bob,0,x,1\n3,Cem,0,0,x\n")


def dashes(size):
    rows = f"1,Ann,2w1,3b1\n2,Bob,1b0,4w1\n3,Cem,4w1,1w0\n4,Dan,3b0,2b0\n5,Eve,0,½{'-' * size}!\n"
    return event(f"No,Name,Round 1,Round 2\n{rows}")


def brackets(size):
    return event(
        f"| White | Black | Result |\n|---|---|---|\n| Ann | Bob | 1-0 |\n| {'[' * size} |\n"
    )


def zipped_line(megabytes):
    return event(GAME, zipped({"list.csv": "name,rating\n" + "x" * megabytes * 10**6}))


def xlsx_cell(megabytes):
    book = CONTAINERS["xlsx"]([["white", "black", "result"], ["Ann", "LONG", "1-0"]])
    with zipfile.ZipFile(io.BytesIO(book)) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    long = b"x" * megabytes * 10**6
    return event(zipped({name: text.replace(b"LONG", long) for name, text in members.items()}))


def ods_repeats(rows):
    spaces = " ".join(f'xmlns:{name}="{OASIS}:{name}:1.0"' for name in ("office", "table", "text"))
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="a"><table:table-row table:number-rows-repeated="{rows}">'
        '<table:table-cell table:number-columns-repeated="1000" office:value-type="string">'
        "<text:p>1</text:p></table:table-cell></table:table-row></table:table>"
        "</office:spreadsheet></office:body></office:document-content>"
    )
    manifest = f'<manifest:manifest xmlns:manifest="{OASIS}:manifest:1.0"/>'
    members = {"mimetype": SPREADSHEET, "META-INF/manifest.xml": manifest, "content.xml": content}
    return event(zipped(members))


def unread_columns(count):
    files = (
        f"date,white,black,result,remark {at}\n{day(at)},White {at},Black {at},1-0,x\n"
        for at in range(count)
    )
    return form("/history?system=elo&initial_rating=1500&format=csv", *files)


def losing_newcomer(games):
    rows = (f"{day(at)},Newcomer,Rival {at % 50},0-1,,1800\n" for at in range(games))
    header = "date,white,black,result,white_rating,black_rating\n"
    return form("/history?system=dwz&period=game", header + "".join(rows))


def namesakes(count, has_ids=False):
    games = (
        f"2026-11-01,Ann Lee,Ann Lee,1-0,{100_000 + at},{100_001 + at}\n"
        for at in range(0, count, 2)
    )
    members = "".join(
        f"Ann Lee,{100_000 + at if has_ids else ''},{1400 + at % 1000}\n" for at in range(count)
    )
    header = "date,white,black,result,white_fide_id,black_fide_id\n"
    return event(header + "".join(games), f"name,fide_id,rating\n{members}")


def namesakes_with_ids(count):
    return namesakes(count, has_ids=True)


def pages(count):
    header = ["date", "white", "black", "result"]
    files = (
        CONTAINERS["html"]([header, [str(day(at)), f"Player {at}", "Bob", "1-0"]])
        for at in range(count)
    )
    return form("/history?system=elo&initial_rating=1500", *files)


INPUTS = {
    "A grid's diagonal cell, letters": (diagonal, 26),
    "A cross table's cell, dashes": (dashes, 20_000),
    "A line, `[`": (brackets, 20_000),
    "A zipped `list` of one line, MB": (zipped_line, 20),
    "An xlsx with one long cell, MB": (xlsx_cell, 6),
    "An ods of 1,000 repeated cells a row, rows": (ods_repeats, 400),
    "Files with an unread column, to a CSV list": (unread_columns, 80),
    "A `dwz` history by game, a newcomer's losses": (losing_newcomer, 3000),
    "Namesakes, with a list": (namesakes, 200),
    "Namesakes, with a list that has their ids": (namesakes_with_ids, 200),
    "HTML files in one history": (pages, 100),
}


def measured(path, parts):
    with running() as server, ThreadPoolExecutor(1) as pool:
        sent, peak = pool.submit(server.post, path, files=parts), 0
        while not sent.done():
            peak = max(peak, megabytes_with_helpers(server))
            time.sleep(0.01)
        return sent.result().status_code, sent.result().elapsed.total_seconds(), peak


def small_inputs(_):
    heading("Input", "Sizes", "Status", "Seconds", "Growth", "Peak, MB")
    for name, (make, size) in INPUTS.items():
        statuses, seconds, peaks = zip(
            *(measured(*make(n)) for n in (size, 10 * size)), strict=True
        )
        row(
            name,
            f"{size:,}; {10 * size:,}",
            "{}; {}".format(*statuses),
            "{:.2f}; {:.2f}".format(*seconds),
            f"{seconds[1] / seconds[0]:.1f}",
            "{:.0f}; {:.0f}".format(*peaks),
        )
