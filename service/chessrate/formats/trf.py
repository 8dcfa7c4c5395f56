"""FIDE's Tournament Report File, in the editions 06, 16, x and 26."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from chessrate.core.errors import InputError, quote
from chessrate.core.source import ABSENT, ByeKind, Entrant, ReadOptions, Setting, Source, SourceNote
from chessrate.core.words import Phrase, phrase
from chessrate.formats.cells import read_facts
from chessrate.formats.decoding import LineCounter
from chessrate.formats.findings import POINTS_DIFFER, too_many, wrong
from chessrate.formats.trf_dates import Headers, read_dates
from chessrate.formats.trf_event import HEADERS, TEAM_COLUMNS, describe, teams_of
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


class _Game(NamedTuple):
    round: int
    white: int
    black: int
    """Start ranks; 0 for nobody."""
    result: str
    setting: Setting


def read_trf(text: str, options: ReadOptions) -> Source:
    players, national, headers, team_lines = _records(text, options)
    start, end, days, notes = read_dates(headers)
    source = Source(
        "trf", notes=notes, start_date=start, end_date=end, has_national_ratings=bool(national)
    )
    describe(source, headers)
    for record in national.values():
        if record.rank not in players:
            message = phrase(
                "The national record names start rank {rank}, which no 001 line has. Correct or "
                "remove it.",
                rank=record.rank,
            )
            raise wrong(record.line, "unknown_player", message)
    teams, places = (
        teams_of(team_lines, players),
        {rank: at for at, rank in enumerate(sorted(players))},
    )
    for rank in places:
        entrant = _entrant(players[rank], national, options)
        team = {"team": teams[rank][0]} if rank in teams else {}
        source.enter(entrant._replace(facts={**entrant.facts, **team}))
    games = _games(players, options)
    boards = _boards(games, teams)
    for number, white, black, result, setting in games:
        board = boards.get((number, white))
        source.add(
            places[white],
            places.get(black, ABSENT),
            result,
            players[white].line,
            round=number,
            day=days.get(number),
            setting=setting,
            board=board if board == boards.get((number, black)) else None,
        )
    if differing := _with_other_points(players.values()):
        source.notes.append(
            SourceNote(POINTS_DIFFER, entrants=[places[rank] for rank in differing])
        )
    return source


def _entrant(record: Record, national: Mapping[int, Record], options: ReadOptions) -> Entrant:
    facts = {**record.facts, **read_facts({"fide_id": record.own_id})}
    # The column for the FIDE id often holds a national one.
    rating, own_id = record.rating, "" if "fide_id" in facts else record.own_id
    if national:
        own = national.get(record.rank)
        rating, own_id = (own.rating, own.own_id or own_id) if own else (None, own_id)
        if own and "birth_year" not in facts:
            facts |= {name: value for name, value in own.facts.items() if name.startswith("birth")}
        if options.foreign_rating and record.rating:
            facts[options.foreign_rating] = record.rating
    return Entrant(record.name, str(record.rank), own_id or None, rating, facts, record.line)


def _boards(
    games: Sequence[_Game], teams: Mapping[int, tuple[str, int]]
) -> dict[tuple[int, int], int]:
    """For a round and a start rank: the place among the team's players of that round."""
    fielded: dict[tuple[int, str], list[int]] = {}
    for number, white, black, *_ in games if teams else ():
        for rank in (white, black) if white in teams and black in teams else ():
            fielded.setdefault((number, teams[rank][0]), []).append(rank)
    return {
        (number, rank): board
        for (number, _), ranks in fielded.items()
        for board, rank in enumerate(sorted(ranks, key=teams.__getitem__), 1)
    }


def _records(
    text: str, options: ReadOptions
) -> tuple[dict[int, Record], dict[int, Record], Headers, list[tuple[int, str]]]:
    """Every line that is not needed stays unread."""
    federation, wanted = options.federation, rf"001\b|(?:{'|'.join((*HEADERS, *TEAM_COLUMNS))}) "
    if federation:
        wanted += rf"|{federation} [ 0-9]{{3}}[0-9](?![0-9])"
    players: dict[int, Record] = {}
    national: dict[int, Record] = {}
    headers: dict[str, tuple[int, str]] = {}
    team_lines: list[tuple[int, str]] = []
    lines, room = LineCounter(text), 2 * options.games
    for found in re.finditer(rf"^(?:{wanted}).*", text, re.M):
        kind, line = found[0][:3], lines.at(found.start())
        if kind in TEAM_COLUMNS:
            team_lines.append((line, found[0]))
            continue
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
    return players, national, headers, team_lines


def _with_other_points(records: Collection[Record]) -> list[int]:
    """Programs leave a bye's worth unsaid, or the whole column empty."""
    differing = []
    for record in records if any(record.points for record in records) else ():
        known = [_POINTS.get(cell.code) for cell in record.cells.values()]
        least = sum(filter(None, known))
        if record.points is not None and not least <= record.points <= least + known.count(None):
            differing.append(record.rank)
    return differing


def _games(players: Mapping[int, Record], options: ReadOptions) -> list[_Game]:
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
                kind: ByeKind = "pairing" if cell.code in "U+" else "requested"
                games.append(_Game(number, rank, 0, "bye", Setting(bye=kind)))
                continue
            other = _other_side(record, number, cell, players)
            if rank < other.rank:
                games.append(_game(record, other, number))
        if len(games) > options.games:
            raise too_many("games", options.games, record.line)
    return sorted(games, key=lambda game: game.round)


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


def _game(one: Record, other: Record, number: int) -> _Game:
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
    return _Game(
        number, white.rank, black.rank, result, Setting(rated=rated, has_colors=has_colors)
    )
