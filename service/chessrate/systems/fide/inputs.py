"""The fields that FIDE's three lists read."""

import datetime as dt
from collections.abc import Sequence

from chessrate.core import fields
from chessrate.core.fields import Field
from chessrate.core.lines import GameLine
from chessrate.core.words import phrase
from chessrate.systems.base import Fields

K = fields.K.but(
    kind="integer",
    description=phrase("K as printed on the list, in place of the derived one."),
    minimum=1,
    positive=False,
    maximum=100,
    common=True,
)
EVENT = Field[str](
    "event",
    "id",
    phrase("A label for the game's event, if the month had several."),
    label=phrase("Event"),
)
EVENT_DATE = Field[dt.date](
    "event_date",
    "date",
    phrase("The first day of the game's event."),
    label=phrase("Date of that event"),
)
PLAYER_RATING = Field[float](
    "player_rating",
    "rating",
    phrase("The own rating at the start of the game's event, if it differs."),
    label=phrase("Own rating in that event"),
)
PLAYER_K = K.but(
    name="player_k",
    description=phrase("The own K at the start of the game's event, if it differs."),
    label=phrase("Own K at the event's start"),
    common=False,
)
STANDARD_RATING = Field[float](
    "standard_rating",
    "rating",
    phrase(
        "The standard rating, which stands in for a missing one. Leave it out for a player who "
        "lost a rating on this list: FIDE does not start them from it again."
    ),
    label=phrase("Standard rating"),
)
OPPONENT_STANDARD_RATING = Field[float](
    "opponent_standard_rating",
    "rating",
    phrase(
        "The opponent's standard rating, which stands in for a missing one, unless they lost a "
        "rating on this list."
    ),
    label=phrase("Opponent's standard rating"),
    mirrors=STANDARD_RATING.name,
)
EARLIER_GAMES = fields.EARLIER_GAMES.but(
    members=(*fields.EARLIER_GAMES.members, EVENT, EVENT_DATE, fields.DATE)
)

PLAYER_FIELDS: Fields = (
    K,
    fields.RATING_DATE,
    fields.GAMES_PLAYED,
    fields.BIRTH_YEAR,
    fields.BIRTH_DATE,
    fields.PEAK_RATING,
    fields.PERIOD_GAMES,
    EARLIER_GAMES,
)
GAME_FIELDS: Fields = (EVENT, EVENT_DATE, PLAYER_RATING, PLAYER_K)

_OF_EARLIER_LIST = frozenset({EVENT_DATE.name, PLAYER_RATING.name, PLAYER_K.name})


def may_be_of_earlier_list(lines: Sequence[GameLine]) -> bool:
    """Whether any game has its event's date, rating or K. Few do, so the rest skip that work."""
    for line in lines:
        if (facts := line.game.facts) and not _OF_EARLIER_LIST.isdisjoint(facts):
            return True
    return False
