"""Refuses one player's rows that cannot be the games of one event."""

from collections.abc import Hashable, Sequence

from chessrate.core.errors import refuse
from chessrate.core.fields import GAME_ID
from chessrate.core.model import Game
from chessrate.core.words import phrase
from chessrate.systems.fide.inputs import EVENT, EVENT_DATE
from chessrate.systems.fide.norms.schedule import is_aside, repeated_round


def check_one_event(played: Sequence[Game], remaining: Sequence[Game]) -> None:
    games = [*played, *remaining]

    def pointer(at: int) -> str:
        return f"/games/{at}" if at < len(played) else f"/remaining/{at - len(played)}"

    own = [(at, game) for at, game in enumerate(games) if not is_aside(game)]
    for name in EVENT.name, EVENT_DATE.name:
        said = [(at, game.facts[name]) for at, game in own if game.facts.get(name)]
        if others := [at for at, value in said if value != said[0][1]]:
            message = phrase(
                "A norm is made in one event, but this game has another `{name}` than those "
                "before it. Send each event by itself.",
                name=name,
            )
            raise refuse(f"{pointer(others[0])}/{name}", "several_events", message)
    if (twice := repeated_round(games)) is not None:
        message = phrase(
            "Round {round} has a game already. For a norm, send each game once, with a `round` of "
            "its own.",
            round=games[twice].round,
        )
        raise refuse(f"{pointer(twice)}/round", "conflict", message)
    first: dict[Hashable, int] = {}
    for at, game in own:
        if (mark := _mark(game)) and first.setdefault(mark, at) != at:
            message = phrase(
                "This row repeats an earlier one. For a norm, send each game once, with a `round` "
                "of its own."
            )
            raise refuse(pointer(at), "conflict", message)


def _mark(game: Game) -> Hashable:
    """What tells a game that has no round from all others, if anything does."""
    if game.round is not None:
        return None
    if game.opponent_id and game.date and not GAME_ID.get(game.facts):
        return game.opponent_id, game.date, game.color, game.result
    return GAME_ID.get(game.facts)
