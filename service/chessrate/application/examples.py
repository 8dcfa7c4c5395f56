"""The example requests of the contract, by route and name. The tests send every one."""

from collections.abc import Mapping

from chessrate.core.fields import Facts

_DATE = "2026-11-01"


def _games(*games: tuple[int, str]) -> list[Facts]:
    return [{"opponent_rating": rating, "result": result} for rating, result in games]


_PAIRING = {
    "system": "fide",
    "date": _DATE,
    "player": {"rating": 1800, "k": 20},
    "opponent": {"rating": 1900},
}
_FIVE_GAMES = _games((1900, "win"), (1750, "draw"), (2010, "loss"), (1820, "win"), (1690, "win"))
_UPDATE = {
    "system": "fide",
    "date": _DATE,
    "explain": True,
    "player": {"rating": 1800, "games_played": 40, "birth_year": 1990},
    "games": [
        *_games((1900, "win")),
        {"opponent_rating": None, "result": "draw"},
        {"result": "bye"},
    ],
}
_NORM_OPPONENTS = (
    (2510, "GM", "ESP", "draw"), (2455, "IM", "FRA", "win"), (2430, "IM", "GER", "draw"),
    (2380, "FM", "TUR", "win"), (2402, "IM", "POL", "loss"), (2290, "FM", "GER", "win"),
    (2335, "FM", "NED", "draw"), (2210, None, "GER", "win"), (2265, None, "AUT", "win"),
)  # fmt: skip

Examples = Mapping[str, Facts]

EXPECTED: Examples = {
    "fide": _PAIRING,
    "lichess": {
        "system": "lichess",
        "date": _DATE,
        "options": {"perf": "blitz"},
        "player": {"rating": 1850, "rd": 60, "volatility": 0.06, "color": "white"},
        "opponent": {"rating": 1910, "rd": 75, "volatility": 0.06},
    },
}
UPDATE: Examples = {
    "fide": _UPDATE,
    "dwz": {
        "system": "dwz",
        "date": _DATE,
        "player": {"rating": 1787, "index": 24, "birth_year": 1985},
        "games": _FIVE_GAMES,
    },
    "first_rating": {"system": "fide", "date": _DATE, "player": {}, "games": _FIVE_GAMES},
}
OUTLOOK: Examples = {
    "to_2000": {
        "system": "fide",
        "date": _DATE,
        "player": {"rating": 1975, "k": 20},
        "games": [{"opponent_rating": 2040, "result": "win"}],
        "remaining": [
            {"opponent_rating": 2010},
            {"opponent_rating": 1950},
            {"opponent_rating": 2100},
        ],
        "target": {"rating": 2000},
    }
}
TOURNAMENT: Examples = {
    "round_robin": {
        "system": "fide",
        "date": _DATE,
        "players": [
            {"id": "a", "name": "Player A", "rating": 2050, "k": 20},
            {"id": "b", "name": "Player B", "rating": 1910, "k": 20},
            {"id": "c", "name": "Player C", "rating": 1720, "k": 40},
        ],
        "games": [
            {"round": 1, "white": "a", "black": "b", "result": "1/2-1/2"},
            {"round": 1, "white": "c", "result": "bye"},
            {"round": 2, "white": "c", "black": "a", "result": "1-0"},
            {"round": 3, "white": "b", "black": "c", "result": "+/-"},
        ],
    }
}
HISTORY: Examples = {
    "club": {
        "system": "elo",
        "players": [{"id": "heron", "rating": 1650}],
        "games": [
            {
                "white": "heron",
                "black": "lynx",
                "result": "1-0",
                "date": "2024-03-07",
                "event": "Club championship",
            },
            {"white": "lynx", "black": "otter", "result": "1/2-1/2", "date": "2024-04-11"},
        ],
    }
}
PERFORMANCE: Examples = {
    "fide": {"date": _DATE, "games": _FIVE_GAMES},
    "norm": {
        "system": "fide",
        "date": _DATE,
        "options": {"norm": "IM"},
        "player": {"federation": "GER"},
        "games": [
            {
                "opponent_rating": rating,
                **({"opponent_title": title} if title else {}),
                "opponent_federation": federation,
                "result": result,
            }
            for rating, title, federation, result in _NORM_OPPONENTS
        ],
    },
}
CONVERT: Examples = {
    "grade": {"source": "ecf-grade", "target": "ecf", "rating": 160, "date": _DATE},
    "lift": {
        "source": "dwz",
        "target": "dwz",
        "rating": 1500,
        "source_date": "2026-01-01",
        "date": _DATE,
    },
}
BATCH: Examples = {"mixed": {"expected": [_PAIRING], "update": [_UPDATE]}}
