"""Makes an event of a list of games, as PGN and CSV hold one: who is who, and at what rating."""

import datetime as dt
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from chessrate.core.errors import quote
from chessrate.core.event_file import Caps, EventFile, FileNote, FilePlayer
from chessrate.core.model import Pairing
from chessrate.core.words import phrase
from chessrate.core.working import Notice
from chessrate.formats.cells import is_no_player, is_odd_rating, loose_key, name_key, read_rating
from chessrate.formats.findings import note_on, too_many, unfinished, wrong

SEVERAL_RATINGS = Notice(
    "file_several_ratings",
    "warning",
    "The file gives a player several ratings. That of the earliest game with one was used.",
)
ODD_RATING = Notice(
    "file_rating_unreadable", "warning", "A rating in the file is no number and was left out."
)
ANONYMOUS = Notice(
    "file_anonymous_player",
    "warning",
    "NN or ? may stand for many people, but was rated as one player.",
)
DUPLICATES = Notice(
    "file_duplicate_games",
    "warning",
    "Games that repeat an earlier one exactly were counted again: {games} in all. Remove them if "
    "they are copies.",
)
DOUBLE_ZERO = Notice(
    "file_double_zero",
    "warning",
    "0-0 may be a double forfeit or a played game. Such games were left out: {games} in all.",
)
NO_OPPONENT = Notice(
    "file_no_opponent",
    "warning",
    "Entries with no opponent's name were taken as byes: {games} in all.",
)

SIMILAR_NAMES = Notice(
    "file_similar_names",
    "warning",
    "These names were rated as different players: {names}. If they are one person, spell them "
    "alike.",
)
NAMELESS = Notice(
    "file_nameless_games",
    "warning",
    "Games in which neither player is named were left out: {games} in all.",
)
_ANONYMOUS = frozenset({"nn", "n.n.", "n.n", "?"})


class Side(NamedTuple):
    """One player of one game, as written."""

    name: str
    id: str = ""
    rating: str = ""
    national: str | None = None
    """The rating of the chosen system's federation, if the file has a place for it."""


class Listed(NamedTuple):
    line: int
    white: Side
    black: Side
    result: str
    round: int | None = None
    date: dt.date | None = None
    rated: bool | None = None
    details: object = None
    """Whatever else tells this game from a copy of another."""


class _Roster:
    def __init__(self, listed: Sequence[Listed], caps: Caps) -> None:
        self.caps = caps
        self.players: dict[str, FilePlayer] = {}
        self._ids: dict[tuple[str, str], str] = {}
        self._seen: dict[tuple[str, str], str | None] = {}
        self._ids_of_name: dict[str, set[str]] = {}
        for name, own in {side[:2] for game in listed for side in (game.white, game.black)}:
            if own:
                self._ids_of_name.setdefault(name_key(name), set()).add(own)
        self._taken = {own for ids in self._ids_of_name.values() for own in ids}

    def id_of(self, side: Side, line: int) -> str | None:
        """None for a bye."""
        written = side[:2]
        if written not in self._seen:
            is_bye = is_no_player(side.name) and (bool(side.name) or not side.id)
            self._seen[written] = None if is_bye else self._identify(side, line)
        return self._seen[written]

    def _identify(self, side: Side, line: int) -> str:
        name = name_key(side.name)
        ids = {side.id} if side.id else self._ids_of_name.get(name, set())
        if len(ids) > 1:
            message = phrase(
                "{name} has no id here, and {count} players have that name.",
                name=quote(side.name),
                count=len(ids),
            )
            raise wrong(line, "ambiguous_player", phrase("{message} Add the id.", message=message))
        own = min(ids, default="")
        if not own and side.name in self._taken:
            message = phrase(
                "{name} is both a name and another player's id.", name=quote(side.name)
            )
            raise wrong(
                line,
                "ambiguous_player",
                phrase("{message} Give this player an id too.", message=message),
            )
        player = self._ids.setdefault((own, "" if own else name), own or side.name)
        self.players.setdefault(player, FilePlayer(player, side.name, line))
        if len(self.players) > self.caps.players:
            raise too_many("players", self.caps.players, line)
        return player


def build_event(
    kind: str, listed: Sequence[Listed], caps: Caps, federation: str | None
) -> EventFile:
    if not listed:
        raise wrong(None, "no_games", phrase("The file holds no game. Check that it is complete."))
    roster = _Roster(listed, caps)
    games = [_pairing(game, roster) for game in listed]
    players, notes = _with_ratings(listed, roster, federation)
    if anonymous := [one.id for one in players if name_key(one.name) in _ANONYMOUS]:
        notes.append(FileNote(ANONYMOUS, players=anonymous))
    notes += _similar_names(players)
    pairs = list(zip(games, listed, strict=True))
    counts = Counter((game, own.details) for game, own in pairs if game.black)
    copies = [game for (game, _), count in counts.items() for _ in range(count - 1)]
    # Some programs write a bye as * with no opponent. A row of totals looks the same.
    paired = {side for game in games if game.black for side in (game.white, game.black)}
    nameless = [
        game
        for game, own in pairs
        if not (game.black or (own.white.name and own.black.name))
        and own.result != "bye"
        and (own.result != "*" or game.white not in paired)
    ]
    notes += note_on(DUPLICATES, copies) + note_on(NO_OPPONENT, nameless) + unfinished(games)
    notes += note_on(DOUBLE_ZERO, [game for game in games if game.result == "0-0"])
    days = [game.date for game in games if game.date]
    return EventFile(
        kind, players, games, notes, None, min(days, default=None), max(days, default=None)
    )


def is_nameless(game: Listed) -> bool:
    return all(
        not side.id and side.name in ("?", "") for side in (game.white, game.black)
    ) and "?" in (game.white.name, game.black.name)


def _similar_names(players: Sequence[FilePlayer]) -> list[FileNote]:
    groups: defaultdict[str, list[FilePlayer]] = defaultdict(list)
    for player in players:
        groups[loose_key(player.name)].append(player)
    return [
        FileNote(
            SIMILAR_NAMES,
            {"names": " / ".join(one.name for one in group[:5])},
            [one.id for one in group],
        )
        for key, group in groups.items()
        if key and len(group) > 1 and any(one.id == one.name for one in group)
    ]


def _pairing(game: Listed, roster: _Roster) -> Pairing:
    white, black = roster.id_of(game.white, game.line), roster.id_of(game.black, game.line)
    if white and black and white != black and game.result != "bye":
        rated = False if game.result == "0-0" else game.rated
        return Pairing(white, black, game.result, game.round, game.date, rated)
    if white and black:
        problem = "plays both sides" if white == black else "has a bye and an opponent"
        message = phrase(
            "{name} {problem}. Correct the game, or remove it.",
            name=quote(game.white.name),
            problem=problem,
        )
        raise wrong(game.line, "contradiction", message)
    if present := white or black:
        return Pairing(present, None, "bye", game.round, game.date)
    raise wrong(
        game.line, "no_players", phrase("The game names no player. Add them, or remove it.")
    )


def _with_ratings(
    listed: Sequence[Listed], roster: _Roster, federation: str | None
) -> tuple[list[FilePlayer], list[FileNote]]:
    written: dict[str, dict[Side, int]] = {player: {} for player in roster.players}
    for game in sorted(listed, key=lambda game: (game.date or dt.date.max, game.round or 0)):
        for side in game.white, game.black:
            if player := roster.id_of(side, game.line):
                written[player].setdefault(side, game.line)
    players, several, odd = [], [], []
    for player, sides in written.items():
        general = {side.rating: line for side, line in sides.items()}
        national = {
            side.national: line for side, line in sides.items() if side.national is not None
        }
        rating, differ = _earliest(general, player)
        own, own_differ = _earliest(national, player)
        ratings = {federation: own} if federation and national else {}
        players.append(roster.players[player]._replace(rating=rating, national=ratings))
        if own_differ if ratings else differ:
            several.append(player)
        if any(map(is_odd_rating, (*general, *national))):
            odd.append(player)
    found = (SEVERAL_RATINGS, several), (ODD_RATING, odd)
    return players, [FileNote(notice, players=ids) for notice, ids in found if ids]


def _earliest(lines: Mapping[str, int], player: str) -> tuple[float | None, bool]:
    """The first rating stated, and whether a later one differs from the first game's."""
    values = [
        read_rating(text, f"The rating of {quote(player)}", line) for text, line in lines.items()
    ]
    stated = [value for value in values if value is not None]
    return (stated[0], any(value != values[0] for value in stated)) if stated else (None, False)
