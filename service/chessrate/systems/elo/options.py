"""The house rules that a club may choose."""

from collections.abc import Sequence

from chessrate.core import fields
from chessrate.core.fields import Facts, Field
from chessrate.core.words import phrase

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

K = fields.K.but(
    description=phrase("One K for everybody, in place of a table."),
    label=phrase("K for everybody"),
    zero_is_absent=False,
    common=True,
)
K_RULES = Field[Sequence[Facts]](
    "k_rules",
    "records",
    phrase(
        "Rows that choose K. The first whose conditions all hold wins; the last has no condition."
    ),
    default=({"k": 20},),
    label=phrase("Rules for K"),
    maximum=20,
    members=(
        fields.K.but(description=phrase("The K of this row."), required=True, zero_is_absent=False),
        Field[int](
            "below_games",
            "integer",
            phrase("Holds under this many earlier games."),
            minimum=1,
            label=phrase("Under this many games"),
        ),
        Field[float](
            "below_rating",
            "number",
            phrase("Holds under this rating."),
            minimum=1,
            label=phrase("Under this rating"),
        ),
        Field[int](
            "below_age",
            "integer",
            phrase("Holds under this age."),
            minimum=1,
            maximum=150,
            label=phrase("Under this age"),
        ),
    ),
)
PRESET = Field[str](
    "preset",
    "choice",
    phrase("A K table that popular calculators print. None is a real rule."),
    choices=tuple(PRESETS),
    choice_labels=(
        phrase("Simplified FIDE"),
        phrase("Simplified US Chess"),
        phrase("Simplified ECF"),
        phrase("Simplified Chess.com"),
        phrase("Simplified Lichess"),
    ),
    label=phrase("Preset K table"),
)
FLOOR = Field[float](
    "floor",
    "number",
    phrase("The lowest new rating."),
    minimum=0,
    label=phrase("Rating floor"),
    maximum=4000,
)
CEILING = Field[float](
    "ceiling",
    "number",
    phrase("The highest new rating."),
    minimum=1,
    label=phrase("Rating ceiling"),
    maximum=4000,
)
MAX_DIFFERENCE = Field[int](
    "max_difference",
    "integer",
    phrase("A wider rating gap counts as this."),
    minimum=1,
    label=phrase("Widest gap counted"),
    maximum=4000,
)
SEQUENTIAL = Field[bool](
    "sequential",
    "boolean",
    phrase("Rate game after game from the running rating."),
    default=False,
    label=phrase("Game after game"),
)


def k_table(options: Facts) -> Sequence[Facts]:
    if k := K.get(options):
        return [{"k": k}]
    preset = PRESET.get(options)
    return PRESETS[preset][1] if preset else K_RULES.value(options)
