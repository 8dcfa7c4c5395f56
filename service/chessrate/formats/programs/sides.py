"""Makes games of files that keep each game twice, once with either player."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from chessrate.core.errors import quote
from chessrate.core.results import SIDES, Result
from chessrate.core.source import ABSENT, PLAIN, ByeKind, Setting, Source
from chessrate.core.words import Phrase, phrase, sentences
from chessrate.formats.programs.common import Faults

_RESULTS = {sides: result for result, sides in SIDES.items() if result != "bye"}
_NO_COLORS = Setting(has_colors=False)
_MEND = phrase("Correct it in the program, and save the file again.")


class Side(NamedTuple):
    """A round, as one player's record has it."""

    opponent: int
    """The number that the file gives them; 0 for nobody."""
    result: Result
    color: str = ""
    """W, B or none."""
    bye: ByeKind | None = None
    board: int | None = None


def add_games(
    source: Source, rounds: Sequence[Mapping[int, Side]], faults: Faults, *, is_grid: bool = False
) -> None:
    """`rounds` has each entrant's sides by round or, in a grid, by opponent."""
    places = _places(source, faults)
    # A record that could not be read would only be reported again as its opponent's fault.
    faults.finish()
    numbers = list(places)
    for round, at in sorted((round, at) for at, own in enumerate(rounds) for round in own):
        side, shown = rounds[at][round], None if is_grid else round
        if not side.opponent:
            source.add(at, ABSENT, "bye", round=shown, setting=Setting(bye=side.bye))
            continue
        other = places.get(side.opponent, at)
        theirs = rounds[other].get(numbers[at] if is_grid else round)
        if other == at or theirs is None or theirs.opponent != numbers[at]:
            message = phrase(
                "In round {round}, {player} meets number {opponent}, who does not meet them.",
                round=round,
                player=quote(source.entrants[at].name),
                opponent=side.opponent,
            )
            faults.add("contradiction", sentences(message, _MEND))
        elif at < other and (problem := _add(source, (at, side), (other, theirs), shown)):
            names = [quote(source.entrants[one].name) for one in (at, other)]
            params = {"round": round, "player": names[0], "opponent": names[1]}
            faults.add("contradiction", sentences(problem._replace(params=params), _MEND))
    faults.finish()


def _places(source: Source, faults: Faults) -> dict[int, int]:
    places: dict[int, int] = {}
    for at, entrant in enumerate(source.entrants):
        if (first := places.setdefault(int(entrant.number or 0), at)) != at:
            message = phrase(
                "{player} and {other} both have the number {number}.",
                player=quote(source.entrants[first].name),
                other=quote(entrant.name),
                number=entrant.number,
            )
            faults.add("duplicate_id", sentences(message, _MEND))
    return places


def _add(
    source: Source, one: tuple[int, Side], other: tuple[int, Side], round: int | None
) -> Phrase | None:
    """Adds the game, or says why the two sides make none."""
    is_black = one[1].color == "B" or other[1].color == "W"
    (white, first), (black, second) = (other, one) if is_black else (one, other)
    result = _RESULTS.get((first.result, second.result))
    if result is None:
        return phrase("In round {round}, the results of {player} and {opponent} do not fit.")
    if first.color and first.color == second.color and first.result in ("win", "draw", "loss"):
        return phrase("In round {round}, {player} and {opponent} have the same colour.")
    setting = _NO_COLORS if first.color == second.color else PLAIN
    source.add(white, black, result, round=round, setting=setting, board=first.board)
    return None
