"""Writes the answer's row for each game."""

from collections.abc import Sequence
from functools import cache
from typing import cast

from chessrate.core.figures import iso
from chessrate.core.lines import GameLine
from chessrate.core.model import Game
from chessrate.core.spelling import TITLES
from chessrate.core.words import Language
from chessrate.engine.answers import GameRow
from chessrate.engine.labels import FLAT_CHANGE, REASONS

_ECHOED = "id", "board", "section"


@cache
def reason_text(reason: str, language: Language) -> str:
    return language.say(REASONS[reason])


def rows_of(lines: Sequence[GameLine], language: Language) -> list[GameRow]:
    rows = []
    for line in lines:
        game = line.game
        row: GameRow = {
            "opponent_rating": game.opponent_rating,
            "result": game.result,
            "counted": not line.reason,
        }
        if game.turn >= 0 or len(game.facts) > 2 or game.opponent_rating is None:
            _add_labels(row, game)
        if line.reason:
            row["reason"] = line.reason
            is_flat = line.reason == "unrated_opponent" and line.change is not None
            row["reason_text"] = (
                language.say(FLAT_CHANGE) if is_flat else reason_text(line.reason, language)
            )
        if line.used is not None:
            row["opponent_rating_used"] = line.used
        if line.expected is not None:
            row["expected_score"] = line.expected
        if line.change is not None:
            row["change"] = line.change
        if line.k is not None:
            row["k"] = line.k
        if line.weight is not None:
            row["weight"] = line.weight
        rows.append(row)
    return rows


def _add_labels(row: GameRow, game: Game) -> None:
    is_in_event = game.turn >= 0
    if is_in_event or game.opponent_id is not None:
        row["opponent_id"] = game.opponent_id
    if is_in_event or game.round is not None:
        row["round"] = game.round
    if is_in_event or game.color:
        row["color"] = game.color
    if game.date:
        row["date"] = iso(game.date)
    if not is_in_event:
        row |= cast("GameRow", {name: game.facts[name] for name in _ECHOED if name in game.facts})
    elif game.facts:
        # What else was known of the opponent, so that the row can be sent on as a game.
        row |= cast("GameRow", game.facts)
        if row.get("opponent_title", TITLES[0]) not in TITLES:
            del row["opponent_title"]
    if game.result == "bye":
        del row["opponent_rating"]
