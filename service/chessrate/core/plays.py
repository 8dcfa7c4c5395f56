"""Sorts games into those that count and those that do not, and starts their answer rows."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from chessrate.core.model import SCORES, Figures, Game, make
from chessrate.core.notices import NO_COLOR
from chessrate.core.numbers import tidy
from chessrate.core.working import Working

_UNPLAYED = {
    "forfeit_win": "forfeit",
    "forfeit_loss": "forfeit",
    "bye": "bye",
    "unfinished": "unfinished",
}
_ECHOED = ("opponent_id", "round", "color", "date")
_BARE = frozenset({"opponent_rating", "result"})

RatingOf = Callable[[Game], float | None]


class Play(NamedTuple):
    """A game that counts, with the rating that the opponent counts at and the row to fill in."""

    score: float
    rating: float
    game: Game
    row: Figures


def is_rateable(game: Game) -> bool:
    return game.result in SCORES and game.facts.get("rated") is not False


def sift(
    games: Sequence[Game], rating_of: RatingOf | None = None
) -> tuple[list[Figures], list[Play]]:
    """A row for every game, and the played, rated games whose opponent has a rating.

    `rating_of` gives the opponent's rating where it may differ from the one sent.
    """
    rows = []
    plays = []
    for game in games:
        result, sent, facts = game
        row: Figures = {"opponent_rating": sent, "result": result, "counted": True}
        if not _BARE.issuperset(facts):
            for name in _ECHOED:
                if name in facts:
                    row[name] = facts[name]
        rows.append(row)
        if result in _UNPLAYED:
            exclude(row, _UNPLAYED[result])
            if result == "bye":
                del row["opponent_rating"]
        elif facts.get("rated") is False:
            exclude(row, "not_rated")
        elif (rating := sent if rating_of is None else rating_of(game)) is None:
            exclude(row, "unrated_opponent")
        else:
            if rating != sent:
                row["opponent_rating_used"] = tidy(rating)
            plays.append(make(Play, (SCORES[result], rating, game, row)))
    return rows, plays


def or_else(stand_in: float | None) -> RatingOf | None:
    """A `rating_of` that lets `stand_in` take the place of a missing rating."""
    if stand_in is None:
        return None
    return lambda game: stand_in if game.opponent_rating is None else game.opponent_rating


def exclude(row: Figures, reason: str) -> None:
    row["counted"] = False
    row["reason"] = reason


def exclude_all(plays: Sequence[Play], reason: str) -> None:
    for play in plays:
        exclude(play.row, reason)


def has_unrated_opponent(rows: Sequence[Figures]) -> bool:
    return any(row.get("reason") == "unrated_opponent" for row in rows)


def total_score(plays: Sequence[Play]) -> float:
    return sum([play.score for play in plays])


def mean_rating(plays: Sequence[Play]) -> float:
    return sum([play.rating for play in plays]) / len(plays)


def white_edge(color: str | None, advantage: float, log: Working) -> float:
    """What the colour adds to the player's side of the gap."""
    if advantage and color is None:
        log.note(NO_COLOR)
        return 0
    return advantage if color == "white" else -advantage
