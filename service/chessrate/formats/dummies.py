"""Some programs even out an odd field with a row named bye or spielfrei."""

from chessrate.core.errors import quote
from chessrate.core.event_file import EventFile, FileNote, FilePlayer
from chessrate.core.model import Pairing
from chessrate.core.working import Notice
from chessrate.formats.cells import is_no_player

DUMMY = Notice(
    "file_dummy_player",
    "info",
    "{name} was taken to mean nobody, and the games of that row as byes.",
    repeats=True,
)
_MOST_NAMED = 10


def without_dummies(event: EventFile) -> EventFile:
    dummies = {one.id: one.name for one in event.players if _is_dummy(one)}
    if not dummies or len(dummies) == len(event.players):
        return event
    games = []
    for game in event.games:
        sides = [one for one in game[:2] if one and one not in dummies]
        if game.white not in dummies and game.black not in dummies:
            games.append(game)
        elif sides:
            games.append(Pairing(sides[0], None, "bye", game.round, game.date))
    notes = [
        note._replace(players=kept)
        for note in event.notes
        if (kept := [one for one in note.players if one not in dummies]) or not note.players
    ]
    names = list(dict.fromkeys(dummies.values()))[:_MOST_NAMED]
    return event._replace(
        players=[one for one in event.players if one.id not in dummies],
        games=games,
        notes=[*notes, *(FileNote(DUMMY, {"name": quote(name)}) for name in names)],
    )


def _is_dummy(player: FilePlayer) -> bool:
    """A row without a name, or with a rating, is a person."""
    is_rated = player.rating or any(player.national.values())
    return not is_rated and any(map(str.isalpha, player.name)) and is_no_player(player.name)
