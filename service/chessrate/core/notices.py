"""Notes that more than one system gives."""

from chessrate.core.words import phrase
from chessrate.core.working import Notice

UNRATED_PLAYER = Notice(
    "unrated_player",
    "info",
    "A player without a rating gets none from these games under this system.",
)
NO_COUNTED_GAMES = Notice(
    "no_counted_games", "info", "No game counted, so no new rating was calculated."
)
EXPECTED_UNDEFINED = Notice(
    "expected_score_undefined",
    "info",
    "An expected score needs two ratings, and one side is unrated.",
)
ASSUMED_ADULT = Notice(
    "assumed_adult",
    "assumption",
    "The year of birth is unknown, so the rules for an adult were applied.",
)
ASSUMED_GAMES_PLAYED = Notice(
    "assumed_games_played",
    "assumption",
    "The number of earlier games is unknown, so at least {games_played} were assumed.",
)
ASSUMED_RATING = Notice(
    "assumed_rating", "assumption", "A player without a rating started from {rating}."
)
ASSUMED_OPPONENT_RATING = Notice(
    "assumed_opponent_rating", "assumption", "An opponent without a rating counted as {rating}."
)
NO_COLOR = Notice(
    "color_unknown", "assumption", "Where the colour is unknown, White's advantage was left out."
)
K_LIMITED = Notice(
    "k_limited",
    "info",
    "K was cut to {k}, because K times the month's {games} games may not exceed {limit}.",
    phrase("K was cut, because K times the month's games may not exceed {limit}."),
)
HELD_AT_FLOOR = Notice(
    "held_at_floor",
    "info",
    "The new rating was held at the floor of {floor}.",
    phrase("The new rating was held at a floor."),
)
RATINGS_UNSETTLED = Notice(
    "not_converged",
    "warning",
    "The iteration for the ratings did not settle within its limit, so there are none.",
)
NOT_CHAINABLE = Notice(
    "history_refitted",
    "info",
    "This system fits a whole history at once. Carrying on from these ratings with later games "
    "does not give the same as rating all the games together.",
)
DISCONNECTED = Notice(
    "disconnected_groups",
    "warning",
    "The players form {groups} groups that never meet. Ratings in different groups cannot be "
    "compared.",
)
NO_EARLIER_GAMES = Notice(
    "assumed_no_earlier_games",
    "assumption",
    "No games from earlier events are known for an unrated player, so none were counted.",
)
