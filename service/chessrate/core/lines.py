"""Gives each game its line in the calculation, and sorts out those that count."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from chessrate.core.model import Game
from chessrate.core.notices import NO_COLOR
from chessrate.core.numbers import tidy
from chessrate.core.results import SCORES
from chessrate.core.working import Working

_UNPLAYED = {
    "forfeit_win": "forfeit",
    "forfeit_loss": "forfeit",
    "bye": "bye",
    "unfinished": "unfinished",
}
_new, _score_of = object.__new__, SCORES.get

RatingOf = Callable[[Game], float | None]


@dataclass(slots=True)
class GameLine:
    """How one game enters the calculation. The system fills it in; the engine writes its row."""

    game: Game
    score: float
    rating: float
    """The rating that the opponent counts at."""
    reason: str | None = None
    """Why the game does not count."""
    used: float | None = None
    """The opponent's rating to show, where it is not the one sent."""
    expected: float | None = None
    change: float | None = None
    k: float | None = None
    weight: float | None = None


def is_rateable(game: Game) -> bool:
    return game.result in SCORES and game.rated is not False


def sift(
    games: Sequence[Game], rating_of: RatingOf | None = None
) -> tuple[list[GameLine], list[GameLine]]:
    """A line for every game, and those of the played, rated games whose opponent has a rating.

    `rating_of` gives the opponent's rating where it may differ from the one sent.
    """
    lines, counted = [], []
    for game in games:
        if (score := _score_of(game.result)) is None:
            lines.append(GameLine(game, 0, 0, _UNPLAYED[game.result]))
        elif game.rated is False:
            lines.append(GameLine(game, score, 0, "not_rated"))
        elif (rating := game.opponent_rating if rating_of is None else rating_of(game)) is None:
            lines.append(GameLine(game, score, 0, "unrated_opponent"))
        else:
            # Half the cost of calling the class, and nearly every game comes this way.
            line = _new(GameLine)
            line.game = game
            line.score = score
            line.rating = rating
            line.used = None if rating == game.opponent_rating else tidy(rating)
            line.reason = line.expected = line.change = line.k = line.weight = None
            counted.append(line)
            lines.append(line)
    return lines, counted


def or_else(stand_in: float | None) -> RatingOf | None:
    """A `rating_of` that lets `stand_in` take the place of a missing rating."""
    if stand_in is None:
        return None
    return lambda game: stand_in if game.opponent_rating is None else game.opponent_rating


def exclude_all(counted: Sequence[GameLine], reason: str) -> None:
    for line in counted:
        line.reason = reason


def has_unrated_opponent(lines: Sequence[GameLine]) -> bool:
    return "unrated_opponent" in [line.reason for line in lines]


def total_score(counted: Sequence[GameLine]) -> float:
    total: float = 0
    for line in counted:
        total += line.score
    return total


def mean_rating(counted: Sequence[GameLine]) -> float:
    return sum([line.rating for line in counted]) / len(counted)


def white_edge(color: str | None, advantage: float, working: Working) -> float:
    """What the colour adds to the player's side of the gap."""
    if advantage and color is None:
        working.note(NO_COLOR)
        return 0
    return advantage if color == "white" else -advantage
