"""Who is who in a list of games, and at what rating."""

import datetime as dt
import re
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any, TypeVar

from chessrate.core.errors import quote
from chessrate.core.event_file import FileNote, FilePlayer, ReadOptions
from chessrate.core.fields import Facts
from chessrate.core.names import name_key
from chessrate.core.words import phrase
from chessrate.core.working import Notice
from chessrate.formats.cells import (
    FACT_COLUMNS,
    is_no_player,
    is_odd_rating,
    read_facts,
    read_id,
    read_name,
    read_rating,
)
from chessrate.formats.findings import ODD_RATING, similar_names, too_many, wrong

SEVERAL_RATINGS = Notice(
    "file_several_ratings",
    "warning",
    "The file gives a player several ratings. That of the earliest game with one was used.",
)
ANONYMOUS = Notice(
    "file_anonymous_player",
    "warning",
    "NN or ? may stand for many people, but was rated as one player.",
)
PLACEHOLDER = Notice(
    "file_placeholder",
    "warning",
    "{name} meets several players in one round, so it was taken to mean nobody and those games as "
    "byes.",
    repeats=True,
)
TWICE_IN_A_ROUND = Notice(
    "file_twice_in_a_round",
    "warning",
    "These players meet several others in one round. All the games were rated; check the round "
    "numbers.",
)

_ANONYMOUS = frozenset({"nn", "n.n.", "n.n", "?"})
# If more players than this meet several others in a round, such rounds are the event's way.
_MOST_PLACEHOLDERS = 2
# Longer lists are histories, not one program's pairings.
_LONGEST_PAIRING_LIST = 200_000

T = TypeVar("T")
# For White and for Black, columns of text: name, id, number, rating, national and FACT_COLUMNS.
Sides = tuple[dict[str, list[str]], dict[str, list[str]]]


def _in_turn(whites: Iterable[T], blacks: Iterable[T]) -> Iterable[T]:
    return chain.from_iterable(zip(whites, blacks, strict=True))


class Roster:
    def __init__(self, sides: Sides, lines: Sequence[int], options: ReadOptions) -> None:
        self._sides, self._lines, self._options = sides, lines, options
        self._players: dict[str, FilePlayer] = {}
        self._known: dict[tuple[str, str], str] = {}
        has_ids = "id" in sides[0] or self._number_namesakes()
        keys: list[Sequence[Any]] = [
            list(zip(side["name"], side["id"], strict=True)) if has_ids else side["name"]
            for side in sides
        ]
        first_lines: dict[Any, int] = {}
        deque(map(first_lines.setdefault, _in_turn(*keys), _in_turn(lines, lines)), maxlen=0)
        if len(first_lines) > 10 * options.players:
            raise too_many("players", options.players, None)
        written = {
            key: (read_name(key[0], line), read_id(read_name(key[1], line)))
            if has_ids
            else (read_name(key, line), "")
            for key, line in first_lines.items()
        }
        self._ids_of_name: defaultdict[str, set[str]] = defaultdict(set)
        for name, own in written.values():
            if own:
                self._ids_of_name[name_key(name)].add(own)
        self._taken = {own for _, own in written.values()}
        found = {key: self._identify(*written[key], line) for key, line in first_lines.items()}
        self.ids = [list(map(found.__getitem__, column)) for column in keys]
        """White's and Black's id in each game; empty for nobody."""

    def _number_namesakes(self) -> bool:
        """Start numbers tell two players of one name apart, if each number has one name."""
        if "number" not in self._sides[0]:
            return False
        pairs = {
            (number.strip(), name)
            for side in self._sides
            for number, name in zip(side["number"], side["name"], strict=True)
        }
        pairs = {
            (number, name) for number, name in pairs if number.isdigit() and not is_no_player(name)
        }
        twice = {name for name, times in Counter(name for _, name in pairs).items() if times > 1}
        if not twice or len(dict(pairs)) < len(pairs):
            return False
        for side in self._sides:
            side["id"] = [
                f"{name.strip()} ({number.strip()})" if name in twice else ""
                for number, name in zip(side["number"], side["name"], strict=True)
            ]
        return True

    def _identify(self, name: str, own: str, line: int) -> str:
        if is_no_player(name) and (name or not own):
            return ""
        key = name_key(name)
        ids = {own} if own else self._ids_of_name.get(key, set())
        if len(ids) > 1:
            message = phrase(
                "{name} has no id here, and {count} players have that name. Add the id.",
                name=quote(name),
                count=len(ids),
            )
            raise wrong(line, "ambiguous_player", message)
        own = min(ids, default="")
        if not own and name in self._taken:
            message = phrase(
                "{name} is both a name and another player's id. Give this player an id too.",
                name=quote(name),
            )
            raise wrong(line, "ambiguous_player", message)
        player = self._known.setdefault((own, "" if own else key), own or name)
        self._players.setdefault(player, FilePlayer(player, name, line, national_id=own or None))
        if len(self._players) > self._options.players:
            raise too_many("players", self._options.players, line)
        return player

    def drop_placeholders(
        self, rounds: Sequence[int | None], *more: Sequence[dt.date | str | None]
    ) -> list[FileNote]:
        """A word for nobody that we do not know shows by meeting several players in one round."""
        if not any(rounds) or len(rounds) > _LONGEST_PAIRING_LIST:
            return []
        when, (whites, blacks) = list(zip(rounds, *more, strict=True)), self.ids
        meetings = {
            *zip(whites, when, blacks, strict=True),
            *zip(blacks, when, whites, strict=True),
        }
        met = Counter(
            meeting[:2] for meeting in meetings if meeting[0] and meeting[2] and meeting[1][0]
        )
        extra = Counter(player for (player, _), times in met.items() for _ in range(times - 1))
        if len(extra) > _MOST_PLACEHOLDERS or 2 * len(extra) >= len(self._players) - 1:
            return []
        rated = (
            {
                player
                for name in ("rating", "national")
                for player, text in self._texts(name, None)
                if re.search("[1-9]", text)
            }
            if extra
            else ()
        )
        notes = []
        for player, times in extra.items():
            is_on_one_side = player not in whites or player not in blacks
            if (
                player in rated
                or self._players[player].national_id
                or name_key(player) in _ANONYMOUS
                or not (is_on_one_side or times > 1)
            ):
                notes.append(FileNote(TWICE_IN_A_ROUND, players=[player]))
                continue
            self.ids = [["" if one == player else one for one in column] for column in self.ids]
            notes.append(FileNote(PLACEHOLDER, {"name": quote(self._players.pop(player).name)}))
        return notes

    def _texts(self, name: str, order: Sequence[int] | None) -> dict[tuple[str, str], int]:
        """Each player's distinct texts in a column, the earliest first, with their lines."""
        if name not in self._sides[0] and name not in self._sides[1]:
            return {}
        columns: list[Sequence[Any]] = [
            *self.ids,
            *(side.get(name) or [""] * len(self._lines) for side in self._sides),
            self._lines,
        ]
        whites, blacks, own, other, lines = (
            columns if order is None else [[column[at] for at in order] for column in columns]
        )
        texts: dict[tuple[str, str], int] = {}
        pairs = _in_turn(zip(whites, own, strict=True), zip(blacks, other, strict=True))
        deque(map(texts.setdefault, pairs, _in_turn(lines, lines)), maxlen=0)
        return texts

    def players(self, order: Sequence[int] | None) -> tuple[list[FilePlayer], list[FileNote]]:
        """`order` gives the games by date, where the list does not."""
        facts: defaultdict[str, dict[str, Any]] = defaultdict(dict)
        for name in FACT_COLUMNS:
            for player, text in self._texts(name, order):
                if text:
                    facts[player] = read_facts({name: text}) | facts[player]
        general, several, odd = self._ratings("rating", order, facts)
        federation, national = self._options.federation, None
        if federation and "national" in self._sides[0]:
            national, several, more = self._ratings("national", order, facts)
            odd |= more
        players = [
            player._replace(
                rating=general.get(id),
                national={federation: national.get(id)}
                if federation and national is not None
                else {},
                facts=facts[id],
            )
            for id, player in self._players.items()
        ]
        anonymous = {one.id for one in players if name_key(one.name) in _ANONYMOUS}
        found = (SEVERAL_RATINGS, several), (ODD_RATING, odd), (ANONYMOUS, anonymous)
        notes = [
            FileNote(notice, players=[id for id in self._players if id in ids])
            for notice, ids in found
            if ids
        ]
        return players, notes + similar_names(players)

    def _ratings(
        self, column: str, order: Sequence[int] | None, facts: dict[str, dict[str, Any]]
    ) -> tuple[dict[str, float], set[str], set[str]]:
        """Each player's first rating, who has several, and whose is no number."""
        ratings: dict[str, float] = {}
        firsts: dict[str, float | None] = {}
        several, odd = set(), set()
        read: dict[str, tuple[float | None, Facts, bool]] = {}
        for (player, text), line in self._texts(column, order).items():
            if not player:
                continue
            if text not in read:
                read[text] = (
                    *read_rating(text.strip(), player, line, self._options.federation),
                    is_odd_rating(text.strip()),
                )
            rating, beside, is_odd = read[text]
            if firsts.setdefault(player, rating) != rating and rating is not None:
                several.add(player)
            if rating is not None and player not in ratings:
                ratings[player] = rating
                facts[player] |= beside
            if is_odd:
                odd.add(player)
        return ratings, several, odd
