"""The house rules: the options, and the gap, K and limits that follow from them."""

from collections.abc import Sequence
from math import inf
from typing import cast

from chessrate.core import fields, notices
from chessrate.core.edition import Setup
from chessrate.core.errors import refuse
from chessrate.core.fields import COLOR_ADVANTAGE, Facts, Field
from chessrate.core.lines import white_edge
from chessrate.core.model import Player, calendar_age
from chessrate.core.numbers import clamp
from chessrate.core.words import phrase
from chessrate.core.working import Notice, Working

# Each preset: the system that is the organisation's real rule, and the K rows printed for it.
PRESETS: dict[str, tuple[str, list[Facts]]] = {
    "simple-fide": ("fide", [{"k": 20, "below_games": 30}, {"k": 10}]),
    "simple-uscf": (
        "uscf",
        [
            {"k": 64, "below_games": 25, "below_rating": 2100},
            {"k": 32, "below_rating": 2100},
            {"k": 24, "below_rating": 2400},
            {"k": 16},
        ],
    ),
    "simple-ecf": ("ecf", [{"k": 40, "below_games": 50}, {"k": 24, "below_games": 200}, {"k": 12}]),
    "simple-chesscom": (
        "chesscom",
        [{"k": 64, "below_games": 50}, {"k": 32, "below_rating": 2200}, {"k": 16}],
    ),
    "simple-lichess": (
        "lichess",
        [{"k": 64, "below_games": 30}, {"k": 32, "below_rating": 2500}, {"k": 16}],
    ),
}

K_RULES = Field[Sequence[Facts]](
    "k_rules",
    "records",
    phrase(
        "Rows that choose K. The first whose conditions all hold wins; the last has no condition."
    ),
    default=({"k": 20},),
    maximum=20,
    members=(
        fields.K.but(description=phrase("The K of this row."), required=True, zero_is_absent=False),
        Field[int](
            "below_games", "integer", phrase("Holds under this many earlier games."), minimum=1
        ),
        Field[float]("below_rating", "number", phrase("Holds under this rating."), minimum=1),
        Field[int]("below_age", "integer", phrase("Holds under this age."), minimum=1, maximum=150),
    ),
)
PRESET = Field[str](
    "preset",
    "choice",
    phrase("A K table that popular calculators print. None is a real rule."),
    choices=tuple(PRESETS),
)
INITIAL_RATING = Field[float](
    "initial_rating",
    "rating",
    phrase("Stands in for a missing rating, a player's or an opponent's."),
)
FLOOR = Field[float]("floor", "number", phrase("The lowest new rating."), minimum=0, maximum=4000)
CEILING = Field[float](
    "ceiling", "number", phrase("The highest new rating."), minimum=1, maximum=4000
)
MAX_DIFFERENCE = Field[int](
    "max_difference",
    "integer",
    phrase("A wider rating gap counts as this."),
    minimum=1,
    maximum=4000,
)
SEQUENTIAL = Field[bool](
    "sequential", "boolean", phrase("Rate game after game from the running rating."), default=False
)

ASSUMED_K = Notice("assumed_k", "assumption", "No K was chosen, so it is {k}.")
HELD_AT_CEILING = Notice(
    "held_at_ceiling", "info", "The new rating was held at the ceiling of {ceiling}."
)


def gap_of(own: float, other: float, color: str | None, options: Facts, working: Working) -> float:
    widest = MAX_DIFFERENCE.get(options) or inf
    edge = white_edge(color, COLOR_ADVANTAGE.value(options), working)
    return clamp(own - other, -widest, widest) + edge


def choose_k(
    player: Player, rating: float, games: int | None, setup: Setup, working: Working
) -> float:
    if (own := fields.K.get(player.facts)) is not None:
        return own
    preset = PRESET.get(setup.options)
    rules = PRESETS[preset][1] if preset else K_RULES.value(setup.options)
    if rules is K_RULES.default:
        working.note(ASSUMED_K, k=rules[0]["k"])
    age = calendar_age(player, setup.date)
    for rule in rules[:-1]:
        limits = ("below_rating", rating), ("below_games", games), ("below_age", age)
        if any(value is not None and value >= rule.get(name, inf) for name, value in limits):
            continue
        unknown = [name for name, value in limits if value is None and name in rule]
        if not unknown:
            return cast("float", rule["k"])
        if "below_games" in unknown:
            assumed = max(row.get("below_games", 0) for row in rules)
            working.note(notices.ASSUMED_GAMES_PLAYED, games_played=assumed)
        if "below_age" in unknown:
            working.note(notices.ASSUMED_ADULT)
    return cast("float", rules[-1]["k"])


def held(rating: float, record: Facts, options: Facts, working: Working) -> float:
    floor, ceiling = record.get(FLOOR.name, FLOOR.get(options)), CEILING.get(options)
    if floor is not None and ceiling is not None and floor > ceiling:
        message = phrase(
            "The floor {floor} lies above options.ceiling, {ceiling}. Lower it.",
            floor=floor,
            ceiling=ceiling,
        )
        raise refuse(f"{working.pointer}/floor", "conflict", message)
    if floor is not None and rating < floor:
        working.note(notices.HELD_AT_FLOOR, floor=floor)
        rating = floor
    if ceiling is not None and rating > ceiling:
        working.note(HELD_AT_CEILING, ceiling=ceiling)
        rating = ceiling
    return rating
