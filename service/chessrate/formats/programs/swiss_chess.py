"""Swiss-Chess's .SWT, versions 7 and 8.

The layout was worked out by fnogatz/SWT-structure-files. The offsets of the time control, a
player's sex and team, and the board are from a real team event of version 8.
"""

import re
from struct import Struct, unpack_from
from typing import NamedTuple

from chessrate.core.errors import unreadable
from chessrate.core.names import is_bye
from chessrate.core.results import Result
from chessrate.core.source import Entrant, ReadOptions, Source, SourceNote
from chessrate.core.time_control import read_time_control
from chessrate.core.words import phrase, sentences
from chessrate.core.working import Notice
from chessrate.formats.cells import read_facts, read_id, read_rating
from chessrate.formats.dates import read_date
from chessrate.formats.programs import common
from chessrate.formats.programs.common import Faults, File, text_of
from chessrate.formats.programs.sides import Side, add_games

PROGRAM = "Swiss-Chess"
DWZ_FOR_ELO = Notice(
    "file_dwz_for_elo", "info", "Players who have no Elo in the file start from their DWZ."
)


class _Layout(NamedTuple):
    pairings: int
    """Where they start."""
    card: int


_LAYOUTS = {7: _Layout(3894, 292), 8: _Layout(13384, 655)}
_HEADER = Struct("<xHHHH597xB2xH721xH")
_PAIRING = Struct("<8xBHB3xB2xB")
_MOST_ROUNDS = 200

_COLORS = {0: "", 1: "W", 2: "W", 3: "B", 4: "B"}
_WITH_BYE = (2, 4)
_PLAYED: tuple[Result, ...] = ("unfinished", "loss", "draw", "win")
_FORFEITED: tuple[Result, ...] = ("forfeit_loss", "forfeit_loss", "forfeit_loss", "forfeit_win")
_RESULTS_BY_MARK: dict[int, tuple[Result, ...]] = {
    0x00: _PLAYED,
    **dict.fromkeys((0x01, 0x11), ("unfinished",) * 4),
    **dict.fromkeys((0x02, 0x22, 0x03, 0x33), _FORFEITED),
}


class _Header(NamedTuple):
    rounds: int
    current: int
    paired: int
    players: int
    has_teams: int
    version: int
    teams: int


def recognises(file: File) -> bool:
    """The file has no mark of its own, but no text starts with such numbers."""
    if len(file.data) < _HEADER.size:
        return False
    header = _Header(*_HEADER.unpack_from(file.data))
    return (
        header.rounds > 0
        and max(header.rounds, header.current, header.paired) <= _MOST_ROUNDS
        and 256 <= header.version < 2000
    )


def read(file: File, options: ReadOptions) -> list[Source]:
    data, header = file.data, _Header(*_HEADER.unpack_from(file.data))
    if not (layout := _LAYOUTS.get(header.version // 100)):
        raise common.unknown_version(PROGRAM, header.version / 100, "7, 8")
    if not header.paired:
        return common.with_games([], PROGRAM)
    entries = header.players + (header.teams if header.has_teams else 0)
    first_card = layout.pairings + _PAIRING.size * header.rounds * entries
    if len(data) != (size := first_card + layout.card * entries):
        found = phrase(
            "This Swiss-Chess file has {actual:,} bytes, where its rounds and players need "
            "{size:,}. It is damaged, or of a kind that cannot be read, such as a double round "
            "robin.",
            actual=len(data),
            size=size,
        )
        raise unreadable("unsupported_file", sentences(found, common.EXPORT_INSTEAD))
    common.check_size(header.players, 0, options)
    cards = [data[at : at + layout.card] for at in range(first_card, size, layout.card)]
    source = _event(data, header, options)
    teams = {_number(card, 201): text_of(card[:32], options) for card in cards[header.players :]}
    for card in cards[: header.players]:
        _enter(source, card, teams.get(_number(card, 201)), options)
    faults = Faults()
    add_games(source, _rounds(data, header, layout, source, faults, options), faults)
    return common.with_games([source], PROGRAM)


def _number(card: bytes, at: int) -> int:
    return int(unpack_from("<H", card, at)[0])


def _event(data: bytes, header: _Header, options: ReadOptions) -> Source:
    # The phases are free text, as in 40/90min and Rest/30min.
    phases = " ".join(text_of(data[at : at + 20], options) for at in (1097, 1118, 1139))
    return Source(
        "swt",
        name=text_of(data[790:830], options) or None,
        start_date=read_date(text_of(data[1055:1075], options)),
        end_date=read_date(text_of(data[1076:1096], options)),
        time_control=read_time_control(phases) if re.search("[a-zA-Z']", phases) else None,
        total_rounds=header.rounds,
        has_national_ratings=options.federation == "GER",
    )


def _enter(source: Source, card: bytes, team: str | None, options: ReadOptions) -> None:
    def text(first: int, last: int) -> str:
        return text_of(card[first : last + 1], options)

    name = text(0, 31)
    elo, dwz = (read_rating(text(at, at + 3), name, None)[0] for at in (70, 75))
    facts = read_facts(
        {
            "club": text(33, 64),
            "title": text(66, 68),
            "federation": text(105, 107),
            "birth": text(128, 137),
            "sex": text(184, 184),
            "fide_id": text(324, 335),
        }
    )
    rating = elo
    if source.has_national_ratings:
        rating = dwz
        facts |= {options.foreign_rating: elo} if options.foreign_rating and elo else {}
    elif dwz and not (elo or options.federation or options.fide_list):
        rating = dwz
        source.notes.append(SourceNote(DWZ_FOR_ELO, entrants=[len(source.entrants)]))
    facts |= {"team": team} if team else {}
    own_id = read_id(text(337, 348)) or None
    source.enter(Entrant(name, str(_number(card, 217)), own_id, rating, facts))


def _rounds(
    data: bytes,
    header: _Header,
    layout: _Layout,
    source: Source,
    faults: Faults,
    options: ReadOptions,
) -> list[dict[int, Side]]:
    # An odd field is filled up with a player called spielfrei.
    dummies = {int(one.number or 0) for one in source.entrants if is_bye(one.name)}
    pairings = _PAIRING.iter_unpack(
        data[layout.pairings :][: _PAIRING.size * header.rounds * header.players]
    )
    rounds, sides = [], 0
    for entrant in source.entrants:
        own: dict[int, Side] = {}
        is_dummy = int(entrant.number or 0) in dummies
        for round in range(1, header.rounds + 1):
            color, opponent, points, mark, board = next(pairings)
            points &= 3
            is_paired = round <= header.paired and (color or opponent or points > 1)
            if is_dummy or not (is_paired or (opponent and points)):
                continue
            if color not in _COLORS or mark not in _RESULTS_BY_MARK:
                code = f"{mark if color in _COLORS else color:02X}"
                faults.add("invalid_result", common.unknown_code(entrant.name, round, code))
            elif color in _WITH_BYE or opponent in dummies:
                own[round] = Side(0, "bye", bye="pairing")
            else:
                result = _RESULTS_BY_MARK[mark][points]
                board = board if header.has_teams and board else None
                own[round] = Side(opponent, result, _COLORS[color], board=board)
        rounds.append(own)
        sides += len(own)
        common.check_size(0, sides // 2, options)
    return rounds
