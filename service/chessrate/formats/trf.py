"""FIDE's Tournament Report File, in the editions 06, 16, x and 26."""

import datetime as dt
import re
from collections.abc import Collection, Mapping, Sequence

from chessrate.core.errors import InputError, quote
from chessrate.core.event_file import EventFile, FileNote, FilePlayer, ReadOptions
from chessrate.core.model import Pairing
from chessrate.core.words import Phrase, phrase
from chessrate.formats.cells import read_facts
from chessrate.formats.decoding import LineCounter
from chessrate.formats.findings import LONGEST_NAME, POINTS_DIFFER, too_many, unfinished, wrong
from chessrate.formats.trf_dates import Headers, read_dates
from chessrate.formats.trf_lines import Cell, Record, cut_record

_CODES = "10=+-WDLHFUZ? "
_POINTS = {**dict.fromkeys("1+WF", 1.0), **dict.fromkeys("=DH", 0.5), **dict.fromkeys("0-LZ", 0.0)}
_LAST_ROUND = 1_000_000
_PLAYED = {"10": "1-0", "01": "0-1", "==": "1/2-1/2", "=0": "1/2-0", "0=": "0-1/2", "00": "0-0"}
_UNDER_ONE_MOVE = str.maketrans("1=0", "WDL")
# White's and Black's code, and the result and `rated` that they stand for.
_GAMES: Mapping[str, tuple[str, bool | None]] = {
    **{codes: (result, True) for codes, result in _PLAYED.items()},
    **{codes.translate(_UNDER_ONE_MOVE): (result, False) for codes, result in _PLAYED.items()},
    **{codes: ("/".join(codes), None) for codes in ("+-", "-+", "--")},
    **{white + black: ("*", None) for white in " Z?" for black in " Z?"},
}


def read_trf(text: str, options: ReadOptions) -> EventFile:
    players, national, headers = _records(text, options)
    start, end, days, notes = read_dates(headers)
    games = _games(players, days, options)
    notes += _check_points(players.values())
    for record in national.values():
        if record.rank not in players:
            message = phrase(
                "The national record names start rank {rank}, which no 001 line has. Correct or "
                "remove it.",
                rank=record.rank,
            )
            raise wrong(record.line, "unknown_player", message)
    listed = [
        _player(record, national.get(rank), options) for rank, record in sorted(players.items())
    ]
    name = headers["012"][1][4:].strip()[:LONGEST_NAME] if "012" in headers else ""
    return EventFile(
        "trf",
        listed,
        games,
        notes + unfinished(games),
        name or None,
        start,
        end,
        host=headers["032"][1][4:].strip().upper() or None if "032" in headers else None,
        has_local_ids=True,
    )


def _player(record: Record, national: Record | None, options: ReadOptions) -> FilePlayer:
    facts = {**record.facts, **read_facts({"fide_id": record.own_id})}
    if not (national and options.federation):
        # The column for the FIDE id often holds a national one.
        return FilePlayer(
            str(record.rank),
            record.name,
            record.line,
            record.rating,
            facts=facts,
            national_id=record.own_id or None,
        )
    if "birth_year" not in facts:
        facts |= {name: value for name, value in national.facts.items() if name.startswith("birth")}
    ratings = {options.federation: national.rating}
    return FilePlayer(
        str(record.rank),
        record.name,
        record.line,
        record.rating,
        ratings,
        facts,
        national.own_id or None,
    )


def _records(
    text: str, options: ReadOptions
) -> tuple[dict[int, Record], dict[int, Record], Headers]:
    """Every line that is not needed stays unread."""
    federation, wanted = options.federation, r"001\b|(?:012|032|042|052|132) "
    if federation:
        wanted += rf"|{federation} [ 0-9]{{3}}[0-9](?![0-9])"
    players: dict[int, Record] = {}
    national: dict[int, Record] = {}
    headers: dict[str, tuple[int, str]] = {}
    lines, room = LineCounter(text), 2 * options.games
    for found in re.finditer(rf"^(?:{wanted}).*", text, re.M):
        kind, line = found[0][:3], lines.at(found.start())
        if kind not in ("001", federation):
            headers.setdefault(kind, (line, found[0]))
            continue
        record = cut_record(found[0], line, room)
        records = players if kind == "001" else national
        if first := records.get(record.rank):
            message = phrase(
                "Start rank {rank} already stands in line {line}. Send one event, with each rank "
                "once.",
                rank=record.rank,
                line=first.line,
            )
            raise wrong(line, "duplicate_id", message)
        records[record.rank] = record
        room -= len(record.cells)
        if room < 0 or max(record.cells, default=0) > _LAST_ROUND:
            raise too_many("games", options.games, line)
        if len(players) > options.players:
            raise too_many("players", options.players, line)
    return players, national, headers


def _check_points(records: Collection[Record]) -> list[FileNote]:
    """Programs leave a bye's worth unsaid, or the whole column empty."""
    differing = []
    for record in records if any(record.points for record in records) else ():
        known = [_POINTS.get(cell.code) for cell in record.cells.values()]
        least = sum(filter(None, known))
        if record.points is not None and not least <= record.points <= least + known.count(None):
            differing.append(str(record.rank))
    return [FileNote(POINTS_DIFFER, players=differing)] if differing else []


def _games(
    players: Mapping[int, Record], days: Mapping[int, dt.date], options: ReadOptions
) -> Sequence[Pairing]:
    games = []
    for rank, record in sorted(players.items()):
        for number, cell in record.cells.items():
            if cell.code not in _CODES:
                message = phrase(
                    "In round {round}, {code} is no result code. Use one of {codes}.",
                    round=number,
                    code=quote(cell.code),
                    codes=" ".join(_CODES[:-1]),
                )
                raise _contradiction(record, message)
        for number, cell in record.cells.items():
            if not cell.opponent:
                games.append(Pairing(str(rank), None, "bye", number, days.get(number)))
                continue
            other = _other_side(record, number, cell, players)
            if rank < other.rank:
                games.append(_game(record, other, number, days.get(number)))
        if len(games) > options.games:
            raise too_many("games", options.games, record.line)
    return sorted(games, key=lambda game: game.round or 0)


def _contradiction(record: Record, message: Phrase) -> InputError:
    return wrong(record.line, "contradiction", message)


def _other_side(record: Record, number: int, cell: Cell, players: Mapping[int, Record]) -> Record:
    other = players.get(cell.opponent)
    theirs = other.cells.get(number) if other else None
    if other and other is not record and theirs and theirs.opponent == record.rank:
        return other
    if other is record:
        message = phrase(
            "In round {round}, player {rank} meets {opponent}: the same player. Correct the "
            "opponent."
        )
    elif other is None:
        message = phrase(
            "In round {round}, player {rank} meets {opponent}, but no line has that start rank. "
            "Check that the file is complete."
        )
    else:
        message = phrase(
            "In round {round}, player {rank} meets {opponent}, whose line {line} names {named}. "
            "Make the two lines agree."
        )
    named = theirs.opponent if theirs and theirs.opponent else "–"
    params = {
        "round": number,
        "rank": record.rank,
        "opponent": cell.opponent,
        "line": other and other.line,
        "named": named,
    }
    raise _contradiction(record, message._replace(params=params))


def _game(one: Record, other: Record, number: int, day: dt.date | None) -> Pairing:
    colors = one.cells[number].color + other.cells[number].color
    white, black = (other, one) if colors[0] == "b" or colors[1] == "w" else (one, other)
    codes = white.cells[number].code + black.cells[number].code
    if codes not in _GAMES or (colors in ("ww", "bb") and _GAMES[codes][1] is not None):
        message = (
            phrase(
                "In round {round}, players {white} (line {white_line}) and {black} (line "
                "{black_line}) have the same colour. Correct one."
            )
            if codes in _GAMES
            else phrase(
                "In round {round}, players {white} (line {white_line}) and {black} (line "
                "{black_line}) have the results {results}, which do not fit. Correct one."
            )
        )
        places = {
            "white": white.rank,
            "white_line": white.line,
            "black": black.rank,
            "black_line": black.line,
        }
        raise _contradiction(
            one,
            message._replace(
                params={"round": number, "results": list(map(quote, codes)), **places}
            ),
        )
    result, rated = _GAMES[codes]
    has_colors = colors not in ("ww", "bb") and bool(colors.strip(" -"))
    return Pairing(str(white.rank), str(black.rank), result, number, day, rated, has_colors)
