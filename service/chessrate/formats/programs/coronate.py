"""Coronate's backup: all players, and all tournaments."""

from collections import Counter
from collections.abc import Mapping

from chessrate.core.names import loose_key
from chessrate.core.source import ABSENT, Entrant, ReadOptions, Setting, Source
from chessrate.formats.cells import read_rating
from chessrate.formats.dates import read_date
from chessrate.formats.programs import common, json_tree
from chessrate.formats.programs.common import Faults, File
from chessrate.formats.programs.json_tree import Node

PROGRAM = "Coronate"

_DUMMY = "________DUMMY________"
_BYE = Setting(bye="pairing")
_RESULTS = {
    "whiteWon": "1-0",
    "blackWon": "0-1",
    "draw": "1/2-1/2",
    "aborted": "-/-",
    "whiteAborted": "-/+",
    "blackAborted": "+/-",
    "notSet": "*",
}


def recognises(file: File) -> bool:
    return json_tree.has_key(file, "roundList") or (
        file.start.startswith("{") and '"byeValue"' in file.start
    )


def read(file: File, options: ReadOptions) -> list[Source]:
    backup, notes = json_tree.parse(file, PROGRAM, options)
    if backup("tournaments").value is None:
        raise backup("tournaments").damaged()
    common.check_size(max(backup("players").size(), backup("tournaments").size()), 0, options)
    players = _players(backup("players"))
    sources, faults, games = [], Faults(), 0
    for tournament in backup("tournaments").members():
        sources.append(_tournament(tournament, players, faults, options))
        games += len(sources[-1].results)
        common.check_size(0, games, options)
    faults.finish()
    sources = common.with_games(sources, PROGRAM)
    sources[0].notes += notes
    return sources


def _players(listed: Node) -> dict[str, Entrant]:
    """Without their ratings, which are those after all games."""
    names = {}
    for player in listed.members():
        name = f"{player('firstName').text()} {player('lastName').text()}".strip()
        names[player("id").text()] = name
    # Coronate's ids are on no rating list, so they serve only to keep namesakes apart.
    bearers = Counter(map(loose_key, names.values()))
    return {
        id: Entrant(name or id, national_id=id if bearers[loose_key(name)] > 1 else None)
        for id, name in names.items()
    }


def _tournament(
    tournament: Node, players: Mapping[str, Entrant], faults: Faults, options: ReadOptions
) -> Source:
    day = read_date(tournament("date").text()[:10])
    source = Source("coronate", name=tournament("name").text() or None, start_date=day)
    places = {_DUMMY: ABSENT}

    def place(match: Node, color: str) -> int:
        if not (id := match(f"{color}Id").text()):
            raise match(f"{color}Id").damaged()
        if id not in places:
            # A player who was deleted has still played.
            player = players.get(id) or Entrant(id)
            rating = read_rating(match(f"{color}OrigRating").text(), player.name, None)[0]
            places[id] = source.enter(player._replace(rating=rating))
        return places[id]

    for round, matches in enumerate(tournament("roundList").items(), 1):
        for board, match in enumerate(matches.items(), 1):
            white, black = place(match, "white"), place(match, "black")
            if white == black:
                raise match("blackId").damaged()
            if ABSENT in (white, black):
                source.add(max(white, black), ABSENT, "bye", round=round, day=day, setting=_BYE)
            elif result := _RESULTS.get(code := match("result").text()):
                source.add(white, black, result, round=round, day=day, board=board)
            else:
                name = source.entrants[white].name
                faults.add("invalid_result", common.unknown_code(name, round, code))
            common.check_size(len(source.entrants), len(source.results), options)
    return source
