"""Declarations of input fields. Validation, /systems, OpenAPI and the page all follow from them."""

import datetime as dt
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property
from types import MappingProxyType
from typing import Any, Generic, Literal, NamedTuple, Self, TypeVar, cast, get_args

from chessrate.core.errors import quote
from chessrate.core.spelling import sex_of, title_of
from chessrate.core.words import Phrase, phrase

T = TypeVar("T")
Facts = Mapping[str, Any]
RouteName = Literal["expected", "update", "tournament", "performance", "outlook", "history"]
Color = Literal["white", "black"]
# A "rating" is a number that the chosen system's scale bounds, and where 0 may mean unrated.
Kind = Literal[
    "rating", "number", "integer", "boolean", "text", "id", "date", "choice", "choices", "records"
]

NO_FACTS: Facts = MappingProxyType({})
ROUTE_NAMES: tuple[RouteName, ...] = get_args(RouteName)
LARGEST = 1_000_000


@dataclass(frozen=True)
class Field(Generic[T]):
    name: str
    kind: Kind
    description: Phrase
    default: T | None = None
    _: KW_ONLY
    label: Phrase
    """What a form or a message for people calls it, in a few words."""
    choice_labels: tuple[Phrase, ...] = ()
    """The same for each of `choices`, unless people write them so, as they do GM."""
    minimum: float = -LARGEST
    maximum: float = LARGEST
    positive: bool = False
    """The value must be above 0, however little."""
    choices: tuple[str, ...] = ()
    members: tuple["Field[Any]", ...] = ()
    """The fields of each item of a "records" list."""
    required: bool = False
    common: bool = False
    """Most callers need it, so a form shows it unfolded."""
    once: bool = False
    """It describes one request, so `player_after` drops it."""
    mirrors: str | None = None
    """For a game field: the opponent's player field that fills it in an event."""
    routes: tuple[RouteName, ...] = ROUTE_NAMES
    elsewhere: Phrase | None = None
    """For an option: why the other routes refuse it. Without this they pass over it."""
    needs: "Need | None" = None
    least_if_rated: int | None = None
    """For a count that is lower only for a player without a rating. /systems gives this one."""
    zero_is_absent: bool = False
    spelling: Callable[[str], str | None] | None = None
    """Gives the usual spelling of a text or choice, if it knows the one sent."""

    @cached_property
    def span(self) -> "Span":
        return Span(self.minimum, self.maximum, self.positive, whole=self.kind == "integer")

    @property
    def labelled_choices(self) -> dict[str, Phrase]:
        labels = self.choice_labels or map(Phrase, self.choices)
        return dict(zip(self.choices, labels, strict=True))

    def get(self, facts: Facts) -> T | None:
        """The value as sent."""
        return facts.get(self.name)

    def value(self, facts: Facts) -> T:
        """The value as sent, else the default. Only for fields that have one or are required."""
        return cast("T", facts.get(self.name, self.default))

    def but(self, **changes: Any) -> Self:
        """The same field as one system reads it."""
        return replace(self, **changes)


class Need(NamedTuple):
    """Another option's choice, without which an option is refused."""

    option: str
    choice: str
    routes: tuple[RouteName, ...] = ROUTE_NAMES


class Span(NamedTuple):
    """The numbers that a field takes. The schemas and the systems both ask it."""

    minimum: float
    maximum: float
    positive: bool = False
    whole: bool = False

    def problem(self, name: str, value: float) -> tuple[str, Phrase] | None:
        """The code and message for a value outside it."""
        if not self.minimum <= value <= self.maximum or (self.positive and value <= 0):
            message = (
                phrase("`{name}` takes values above 0 and up to {maximum}, not {value}.")
                if self.positive
                else phrase("`{name}` takes values from {minimum} to {maximum}, not {value}.")
            )
            return "out_of_range", message._replace(
                params={**self._asdict(), "name": name, "value": quote(value)}
            )
        if self.whole and value != int(value):
            return "not_whole", phrase(
                "`{name}` must be a whole number, not {value}.", name=name, value=quote(value)
            )
        return None


RESULTS = ("win", "draw", "loss", "forfeit_win", "forfeit_loss", "bye", "unfinished")
COLORS = ("white", "black")

ID = Field[str](
    "id", "id", phrase("Your identifier for the player. It is only echoed."), label=phrase("Id")
)
NAME = Field[str](
    "name", "text", phrase("The player's name. It is only echoed."), label=phrase("Name")
)
FIDE_ID = Field[str](
    "fide_id",
    "id",
    phrase("The player's FIDE id. In an event it may stand in place of `id`."),
    label=phrase("FIDE id"),
)
TITLE = Field[str](
    "title",
    "text",
    phrase("The player's title, such as GM or WFM."),
    spelling=title_of,
    label=phrase("Title"),
)
FEDERATION = Field[str](
    "federation",
    "text",
    phrase("The player's federation, such as GER."),
    label=phrase("Federation"),
)
CLUB = Field[str]("club", "text", phrase("The player's club."), label=phrase("Club"))
TEAM = Field[str](
    "team", "text", phrase("The player's team in this event."), label=phrase("Team"), once=True
)
SECTION = Field[str](
    "section", "text", phrase("The section of the event."), label=phrase("Section"), once=True
)
SEX = Field[str](
    "sex",
    "choice",
    phrase("For the women's title norms."),
    choices=("male", "female"),
    spelling=sex_of,
    label=phrase("Sex"),
    choice_labels=(phrase("Male"), phrase("Female")),
)
RATING = Field[float](
    "rating",
    "rating",
    phrase("The rating before the games. Null or absent means unrated."),
    common=True,
    label=phrase("Rating"),
)
RATING_DATE = Field[dt.date](
    "rating_date",
    "date",
    phrase(
        "The day of `rating`, as `player_after` gives it. It shows a change of scale since then."
    ),
    label=phrase("Date of the rating"),
)
GAMES_PLAYED = Field[int](
    "games_played",
    "integer",
    phrase("Rated games before these."),
    minimum=0,
    common=True,
    label=phrase("Rated games so far"),
)
BIRTH_YEAR = Field[int](
    "birth_year",
    "integer",
    phrase("Year of birth."),
    minimum=1000,
    maximum=2999,
    common=True,
    label=phrase("Year of birth"),
)
BIRTH_DATE = Field[dt.date](
    "birth_date",
    "date",
    phrase("Date of birth, in place of `birth_year`."),
    label=phrase("Date of birth"),
)
K = Field[float](
    "k",
    "number",
    phrase("This player's K, in place of the one the rules would give."),
    positive=True,
    maximum=1000,
    zero_is_absent=True,
    label=phrase("K factor"),
)
PEAK_RATING = Field[float](
    "peak_rating",
    "rating",
    phrase("The highest rating ever published."),
    label=phrase("Highest rating"),
)
PERIOD_GAMES = Field[int](
    "period_games",
    "integer",
    phrase("All rated games of the month, if the request holds only some."),
    minimum=0,
    maximum=100_000,
    once=True,
    label=phrase("All games this month"),
)
PLAYER_COLOR = Field[Color](
    "color",
    "choice",
    phrase("The player's colour in the pairing."),
    choices=COLORS,
    routes=("expected",),
    label=phrase("Colour"),
    choice_labels=(phrase("White"), phrase("Black")),
)

RESULT = Field[str](
    "result",
    "choice",
    phrase("The result from the player's side."),
    choices=RESULTS,
    required=True,
    common=True,
    label=phrase("Result"),
    choice_labels=(
        phrase("Win"),
        phrase("Draw"),
        phrase("Loss"),
        phrase("Won by forfeit"),
        phrase("Lost by forfeit"),
        phrase("Bye"),
        phrase("Unfinished"),
    ),
)
OPPONENT_RATING = Field[float](
    "opponent_rating",
    "rating",
    phrase("The opponent's rating. Null or absent means unrated."),
    common=True,
    label=phrase("Opponent's rating"),
)
RATED = Field[bool](
    "rated",
    "boolean",
    phrase("False keeps the game out of the rating."),
    default=True,
    label=phrase("Rated game"),
)
MATCH = Field[bool](
    "match", "boolean", phrase("A match between two players."), label=phrase("Match"), default=False
)
COLOR = Field[Color](
    "color",
    "choice",
    phrase("The player's colour."),
    choices=COLORS,
    label=phrase("Colour"),
    choice_labels=(phrase("White"), phrase("Black")),
)
DATE = Field[dt.date](
    "date", "date", phrase("The day on which the game was played."), label=phrase("Date")
)
ROUND = Field[int](
    "round", "integer", phrase("The round number."), minimum=0, label=phrase("Round")
)
GAME_ID = ID.but(description=phrase("Your identifier for the game. It is only echoed."))
BOARD = Field[int](
    "board", "integer", phrase("The board number."), label=phrase("Board"), minimum=0
)
OPPONENT_ID = Field[str](
    "opponent_id",
    "id",
    phrase("Your identifier for the opponent."),
    label=phrase("Opponent's name or number"),
)

EARLIER_GAMES = Field[Sequence[Facts]](
    "earlier_games",
    "records",
    phrase("A newcomer's games from earlier events, oldest first, as `player_after` returns them."),
    members=(OPPONENT_RATING, RESULT),
    label=phrase("A newcomer's earlier games"),
)

COLOR_ADVANTAGE = Field[float](
    "color_advantage",
    "number",
    phrase("Points added to White's rating inside the expected score."),
    default=0,
    minimum=-1000,
    maximum=1000,
    label=phrase("White's advantage"),
)

START_IN_HISTORY = Field[float](
    "initial_rating",
    "rating",
    phrase("Stands in for a missing rating, a player's or an opponent's."),
    label=phrase("Starting rating"),
    routes=("history",),
)

# Every system takes these, whether or not they change its numbers.
PLAYER_BASICS: tuple[Field[Any], ...] = (
    ID,
    NAME,
    RATING,
    FIDE_ID,
    TITLE,
    FEDERATION,
    CLUB,
    SEX,
    TEAM,
    SECTION,
)
GAME_BASICS: tuple[Field[Any], ...] = (OPPONENT_RATING, RESULT, RATED)
GAME_LABELS: tuple[Field[Any], ...] = (COLOR, DATE, ROUND, OPPONENT_ID, GAME_ID, BOARD, SECTION)
