"""The fields that US Chess ratings read."""

import datetime as dt
from collections.abc import Sequence

from chessrate.core import fields
from chessrate.core.fields import Facts, Field
from chessrate.core.words import phrase
from chessrate.systems.base import Fields

OVER_THE_BOARD = ("regular", "quick", "blitz")
POOLS = (*OVER_THE_BOARD, "online_regular", "online_quick", "online_blitz")

PRIOR_RESULTS = Field[str](
    "prior_results",
    "choice",
    phrase("Whether every earlier game was won, or every one lost."),
    default="mixed",
    choices=("mixed", "all_wins", "all_losses"),
)
ADULT = Field[bool](
    "adult", "boolean", phrase("For an unrated player with no birth date: is an adult.")
)
OTHER_RATINGS = Field[Sequence[Facts]](
    "other_ratings",
    "records",
    phrase("For an unrated player: ratings elsewhere to start from."),
    maximum=20,
    members=(
        Field[str](
            "source", "choice", phrase("The list."), choices=(*POOLS, "fide", "cfc"), required=True
        ),
        fields.RATING.but(description=phrase("The rating on that list."), required=True),
        Field[dt.date]("date", "date", phrase("The rating's date. The event's end if absent.")),
        fields.GAMES_PLAYED.but(description=phrase("Games on that list. Plenty if absent.")),
    ),
)
FIDE_RATING = Field[float](
    "fide_rating", "rating", phrase("For an unrated player: a current FIDE rating to start from.")
)
INITIAL_RATING = Field[float](
    "initial_rating",
    "rating",
    phrase("For an unrated player: the start value, in place of the rules'."),
)
INITIAL_GAMES = Field[int](
    "initial_games",
    "integer",
    phrase("The games credited with `initial_rating`."),
    default=0,
    minimum=0,
    maximum=50,
)
FLOOR = Field[float](
    "floor",
    "number",
    phrase("The floor on the member page, in place of one worked out from the peak."),
    minimum=0,
    maximum=4000,
)
PEAK_RATING = fields.PEAK_RATING.but(description=phrase("The highest established rating."))
LIFE_MASTER = Field[bool](
    "life_master", "boolean", phrase("Is an Original Life Master."), default=False
)
WINS = Field[int]("wins", "integer", phrase("Earlier wins in this pool."), default=0, minimum=0)
DRAWS = Field[int]("draws", "integer", phrase("Earlier draws in this pool."), default=0, minimum=0)
EVENTS_PLAYED = Field[int](
    "events_played",
    "integer",
    phrase("Earlier events with at least 3 games."),
    default=0,
    minimum=0,
)

POOL = Field[str]("pool", "choice", phrase("The rating pool."), default="regular", choices=POOLS)
DUAL_RATED = Field[bool](
    "dual_rated", "boolean", phrase("The event is rated in both Regular and Quick."), default=False
)
MATCH = Field[bool]("match", "boolean", phrase("A match between two players."), default=False)
BONUS_THRESHOLD = Field[float](
    "bonus_threshold",
    "number",
    phrase("B, in place of the one of the date."),
    minimum=0,
    maximum=1000,
)
FOREIGN_EVENT = Field[str](
    "foreign_event",
    "choice",
    phrase("A FIDE-rated event abroad, on /update: each `opponent_rating` is a FIDE rating."),
    choices=("fide", "fide_youth"),
)

PLAYER_FIELDS: Fields = (
    fields.GAMES_PLAYED,
    PRIOR_RESULTS,
    fields.BIRTH_DATE,
    fields.BIRTH_YEAR.but(common=False),
    ADULT,
    OTHER_RATINGS,
    FIDE_RATING,
    INITIAL_RATING,
    INITIAL_GAMES,
    FLOOR,
    PEAK_RATING,
    LIFE_MASTER,
    WINS,
    DRAWS,
    EVENTS_PLAYED,
)
OPTIONS: Fields = (POOL, DUAL_RATED, MATCH, BONUS_THRESHOLD, FOREIGN_EVENT)
