"""The fields that US Chess ratings read."""

import datetime as dt
from collections.abc import Sequence

from chessrate.core import fields
from chessrate.core.fields import MATCH, Facts, Field
from chessrate.core.words import phrase
from chessrate.systems.base import Fields

OVER_THE_BOARD = ("regular", "quick", "blitz")
POOLS = (*OVER_THE_BOARD, "online_regular", "online_quick", "online_blitz")
_POOL_LABELS = (
    phrase("Regular"),
    phrase("Quick"),
    phrase("Blitz"),
    phrase("Online Regular"),
    phrase("Online Quick"),
    phrase("Online Blitz"),
)

PRIOR_RESULTS = Field[str](
    "prior_results",
    "choice",
    phrase("Whether every earlier game was won, or every one lost."),
    label=phrase("Earlier results"),
    default="mixed",
    choices=("mixed", "all_wins", "all_losses"),
    choice_labels=(phrase("Mixed"), phrase("All won"), phrase("All lost")),
)
ADULT = Field[bool](
    "adult",
    "boolean",
    phrase("For an unrated player with no birth date: is an adult."),
    label=phrase("Adult"),
)
OTHER_RATINGS = Field[Sequence[Facts]](
    "other_ratings",
    "records",
    phrase("For an unrated player: ratings elsewhere to start from."),
    label=phrase("Ratings elsewhere"),
    maximum=20,
    members=(
        Field[str](
            "source",
            "choice",
            phrase("The list."),
            label=phrase("List"),
            choices=(*POOLS, "fide", "cfc"),
            choice_labels=(*_POOL_LABELS, phrase("FIDE"), phrase("CFC")),
            required=True,
        ),
        fields.RATING.but(description=phrase("The rating on that list."), required=True),
        Field[dt.date](
            "date",
            "date",
            phrase("The rating's date. The event's end if absent."),
            label=phrase("Date"),
        ),
        fields.GAMES_PLAYED.but(description=phrase("Games on that list. Plenty if absent.")),
    ),
)
FIDE_RATING = Field[float](
    "fide_rating",
    "rating",
    phrase("For an unrated player: a current FIDE rating to start from."),
    label=phrase("FIDE rating"),
)
INITIAL_RATING = Field[float](
    "initial_rating",
    "rating",
    phrase("For an unrated player: the start value, in place of the rules'."),
    label=phrase("Starting rating"),
)
INITIAL_GAMES = Field[int](
    "initial_games",
    "integer",
    phrase("The games credited with `initial_rating`."),
    label=phrase("Games credited at the start"),
    default=0,
    minimum=0,
    maximum=50,
)
FLOOR = Field[float](
    "floor",
    "number",
    phrase("The floor on the member page, in place of one worked out from the peak."),
    label=phrase("Rating floor"),
    minimum=0,
    maximum=4000,
)
PEAK_RATING = fields.PEAK_RATING.but(description=phrase("The highest established rating."))
LIFE_MASTER = Field[bool](
    "life_master",
    "boolean",
    phrase("Is an Original Life Master."),
    label=phrase("Original Life Master"),
    default=False,
)
WINS = Field[int](
    "wins",
    "integer",
    phrase("Earlier wins in this pool."),
    label=phrase("Earlier wins"),
    default=0,
    minimum=0,
)
DRAWS = Field[int](
    "draws",
    "integer",
    phrase("Earlier draws in this pool."),
    label=phrase("Earlier draws"),
    default=0,
    minimum=0,
)
EVENTS_PLAYED = Field[int](
    "events_played",
    "integer",
    phrase("Earlier events with at least 3 games."),
    label=phrase("Earlier events"),
    default=0,
    minimum=0,
)

POOL = Field[str](
    "pool",
    "choice",
    phrase("The rating pool."),
    label=phrase("List"),
    default="regular",
    choices=POOLS,
    choice_labels=_POOL_LABELS,
)
DUAL_RATED = Field[bool](
    "dual_rated",
    "boolean",
    phrase("The event is rated in both Regular and Quick."),
    label=phrase("Dual-rated"),
    default=False,
)
BONUS_THRESHOLD = Field[float](
    "bonus_threshold",
    "number",
    phrase("B, in place of the one of the date."),
    label=phrase("Bonus threshold"),
    minimum=0,
    maximum=1000,
)
FOREIGN_EVENT = Field[str](
    "foreign_event",
    "choice",
    phrase("A FIDE-rated event abroad, on `/update`: each `opponent_rating` is a FIDE rating."),
    label=phrase("Event abroad"),
    choices=("fide", "fide_youth"),
    choice_labels=(phrase("FIDE"), phrase("FIDE youth event")),
    routes=("update", "outlook"),
    elsewhere=phrase("A foreign event is rated for one player at a time. Send it to `/update`."),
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
