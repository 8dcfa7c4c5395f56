"""The options and fields that only norms read."""

from chessrate.core.fields import FEDERATION, TITLE, Field, RouteName
from chessrate.core.spelling import title_of
from chessrate.core.words import phrase
from chessrate.systems.base import Fields
from chessrate.systems.fide.norms.conditions import GAMES, RANKS, TEAM_GAMES, TITLES

_ONE_PLAYER: tuple[RouteName, ...] = ("performance", "outlook")
_ALL: tuple[RouteName, ...] = ("tournament", *_ONE_PLAYER)
MOST_ROUNDS = 100

NORM = Field[str](
    "norm",
    "choice",
    phrase("Check the games for this title's norm."),
    label=phrase("Norm"),
    choices=tuple(TITLES),
    routes=("performance",),
)
NORMS = Field[bool](
    "norms",
    "boolean",
    phrase("List each player's title norms, made and still open."),
    label=phrase("Title norms"),
    default=False,
    common=True,
    routes=("tournament",),
)
TOTAL_ROUNDS = Field[int](
    "total_rounds",
    "integer",
    phrase("For norms: the rounds that the event has when it is over. A TRF may state it."),
    label=phrase("Rounds in all"),
    minimum=1,
    maximum=MOST_ROUNDS,
    routes=_ALL,
)
HOST = Field[str](
    "host_federation",
    "text",
    phrase("For norms: the federation that hosts the event, such as GER. A TRF states it."),
    label=phrase("Host federation"),
    routes=("tournament",),
)
FIXED_PAIRINGS = Field[bool](
    "norm_fixed_pairings",
    "boolean",
    phrase(
        "The pairings were fixed in advance, as in a round robin, so later rounds cannot be "
        "discarded."
    ),
    label=phrase("Pairings fixed in advance"),
    routes=_ALL,
)
EXEMPT = Field[bool](
    "norm_exempt",
    "boolean",
    phrase(
        "The mix of federations is not needed: in a zonal, in a large international Swiss, and "
        "for home players in a national championship."
    ),
    label=phrase("No mix of federations needed"),
    routes=_ALL,
)
HOME_ONLY = Field[bool](
    "norm_home_only",
    "boolean",
    phrase(
        "`norm_exempt` holds for the host's players only, as in a national championship. Without "
        "it, that is so if most players are the host's."
    ),
    label=phrase("Exempt home players only"),
    routes=("tournament",),
)
CLOCK_APPROVED = Field[bool](
    "norm_clock_approved",
    "boolean",
    phrase("FIDE approved this event for norms at 45 minutes and 30 seconds a move, from 2026 on."),
    label=phrase("Fast time control approved"),
    routes=("tournament",),
)
MINIMUM_GAMES = Field[int](
    "norm_games",
    "integer",
    phrase(
        "The games that a norm needs: 7 in World and Continental team events, 8 in the World Cups."
    ),
    label=phrase("Games for a norm"),
    default=GAMES,
    minimum=TEAM_GAMES,
    maximum=GAMES,
    routes=_ALL,
)
DOUBLE_ROUND_ROBIN = Field[bool](
    "norm_double_round_robin",
    "boolean",
    phrase("Every opponent was met twice. Without it, this is told from `opponent_id`."),
    label=phrase("Double round robin"),
    routes=_ONE_PLAYER,
)
WOMENS_TITLE = Field[str](
    "womens_title",
    "text",
    phrase("For norms: a women's title that the player holds beside `title`."),
    label=phrase("Women's title"),
    spelling=title_of,
)
OPPONENT_TITLE = Field[str](
    "opponent_title",
    "choice",
    phrase("The opponent's title, for a norm. Of FM and WGM or WIM, send the women's title."),
    label=phrase("Opponent's title"),
    choices=tuple(RANKS),
    spelling=title_of,
    mirrors=TITLE.name,
    routes=_ONE_PLAYER,
)
OPPONENT_FEDERATION = Field[str](
    "opponent_federation",
    "text",
    phrase("The opponent's federation, for a norm."),
    label=phrase("Opponent's federation"),
    mirrors=FEDERATION.name,
    routes=_ONE_PLAYER,
)
OPPONENT_SCORELESS = Field[bool](
    "opponent_scoreless",
    "boolean",
    phrase(
        "For a norm in a round robin: this unrated opponent scored nothing against the rated "
        "players."
    ),
    label=phrase("Scored nothing against the rated"),
    routes=_ONE_PLAYER,
)
BYE = Field[str](
    "bye",
    "choice",
    phrase("For a norm: the kind of a bye. Only a pairing bye excuses the ninth game."),
    label=phrase("Kind of bye"),
    choices=("pairing", "requested"),
    choice_labels=(phrase("Given by the pairing"), phrase("Requested")),
    routes=_ONE_PLAYER,
)

OPTIONS: Fields = (
    NORM,
    NORMS,
    TOTAL_ROUNDS,
    HOST,
    EXEMPT,
    HOME_ONLY,
    CLOCK_APPROVED,
    MINIMUM_GAMES,
    DOUBLE_ROUND_ROBIN,
    FIXED_PAIRINGS,
)
PLAYER_FIELDS: Fields = (WOMENS_TITLE,)
GAME_FIELDS: Fields = (OPPONENT_TITLE, OPPONENT_FEDERATION, OPPONENT_SCORELESS, BYE)
