"""The games of a JSON request, as a source."""

import datetime as dt
from collections.abc import Sequence

from chessrate.core.fields import Facts
from chessrate.core.source import ABSENT, PLAIN, Entrant, Setting, Source

_OF_A_SETTING = frozenset({"event", "section", "time_control", "rated", "bye"})


def source_of(games: Sequence[Facts]) -> Source:
    source, places = Source("json"), dict[str, int]()
    for game in games:
        get = game.get
        black = get("black")
        source.add(
            places.setdefault(game["white"], len(places)),
            ABSENT if black is None else places.setdefault(black, len(places)),
            game["result"],
            round=get("round"),
            day=get("date"),
            setting=PLAIN
            if _OF_A_SETTING.isdisjoint(game)
            else Setting(**{name: game[name] for name in _OF_A_SETTING.intersection(game)}),
            board=get("board"),
            id=get("id"),
        )
        if type(moment := get("date")) is dt.datetime:
            source.times.extend([ABSENT] * (len(source.results) - 1 - len(source.times)))
            source.times.append(3600 * moment.hour + 60 * moment.minute + moment.second)
    source.entrants = list(map(Entrant, places))
    return source
