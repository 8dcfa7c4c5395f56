"""SwissSys's .sjson. Only wins and losses were seen in real files, so other marks are refused."""

import re
from collections.abc import Mapping

from chessrate.core.results import Result
from chessrate.core.source import Entrant, ReadOptions, Source
from chessrate.formats.cells import read_id, read_rating
from chessrate.formats.programs import common, json_tree
from chessrate.formats.programs.common import Faults, File
from chessrate.formats.programs.json_tree import Node
from chessrate.formats.programs.sides import Side, add_games

PROGRAM = "SwissSys"

_VERSION = "11"
_KEYS = re.compile(r'"(?:Overview|Sections|Section name|Tournament title)"\s*:')
# The result, the opponent, the colour and four more.
_CELL = re.compile(r"([^;]*);([0-9]{1,6});([^;]*)(?:;[^;]*){4}")
_RESULTS: Mapping[str, Result] = {"+": "win", "-": "loss"}


def recognises(file: File) -> bool:
    return file.start.startswith("{") and bool(_KEYS.search(file.start))


def read(file: File, options: ReadOptions) -> list[Source]:
    event, notes = json_tree.parse(file, PROGRAM, options)
    if (version := event("Overview")("Version").text()).partition(".")[0] != _VERSION:
        raise common.unknown_version(PROGRAM, version, _VERSION)
    common.check_size(event("Sections").size(), 0, options)
    title, sections = event("Overview")("Tournament title").text(), list(event("Sections").items())
    sources, players, games = [], 0, 0
    for number, section in enumerate(sections, 1):
        name = section("Section name").text() or str(number)
        source = Source(
            "sjson", name=common.section_title(title or None, name, len(sections)), section=name
        )
        _read_section(source, section, options)
        sources.append(source)
        players, games = players + len(source.entrants), games + len(source.results)
        common.check_size(players, games, options)
    sources = common.with_games(sources, PROGRAM)
    sources[0].notes += notes
    return sources


def _read_section(source: Source, section: Node, options: ReadOptions) -> None:
    played = section("Rounds played")
    last_played = None if played.value is None else played.whole()
    faults, rounds, sides = Faults(), [], 0
    for player in section("Players").items():
        source.enter(entrant := _entrant(player, options))
        own = {}
        for round, cell in enumerate(player("Results").items(), 1):
            is_open = last_played is not None and round > last_played
            if side := _side(cell.text(), is_open=is_open):
                own[round] = side
            else:
                faults.add("invalid_result", common.unknown_code(entrant.name, round, cell.text()))
            sides += 1
            common.check_size(0, sides // 2, options)
        rounds.append(own)
        common.check_size(len(rounds), 0, options)
    add_games(source, rounds, faults)


def _entrant(player: Node, options: ReadOptions) -> Entrant:
    if not (number := player("Pair number").whole()):
        raise player("Pair number").damaged()
    if not (name := player("Name").text()):
        raise player("Name").damaged()
    rating, facts = read_rating(player("Rating").text(), name, None, options.federation)
    return Entrant(name, str(number), read_id(player("ID").text()) or None, rating, facts)


def _side(cell: str, *, is_open: bool) -> Side | None:
    """In a round that the file calls not yet played, an unknown mark is no result."""
    if not (found := _CELL.fullmatch(cell)):
        return None
    opponent, color = int(found[2]), found[3] if found[3] in ("W", "B") else ""
    if not opponent:
        return Side(0, "bye")
    result = _RESULTS.get(found[1], "unfinished" if is_open else None)
    return Side(opponent, result, color) if result else None
