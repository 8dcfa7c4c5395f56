"""Makes one list of players and games of a history's files."""

import datetime as dt
from collections import defaultdict
from collections.abc import Sequence
from operator import itemgetter

from chessrate.core.event_file import EventFile, FileNote, FilePlayer
from chessrate.core.model import Pairing
from chessrate.core.names import name_key
from chessrate.core.working import Notice
from chessrate.engine.history.timeline import Label

NAMESAKES = Notice(
    "history_namesakes",
    "warning",
    "Several players have this name, and no FIDE id tells them apart in every file. They were "
    "kept apart, but may be mixed up between files.",
)
# These are true of one event only.
_NOT_FOR_A_HISTORY = ("file_several_events", "file_several_ratings")


class _People:
    """Knows a player again by FIDE id, then by the file's own lasting id, then by name."""

    def __init__(self) -> None:
        self.players: dict[str, FilePlayer] = {}
        self.unsure: list[str] = []
        self._by_key: dict[tuple[str, str], str] = {}
        self._by_name: defaultdict[str, list[str]] = defaultdict(list)

    def ids_in(self, event: EventFile) -> dict[str, str]:
        found: dict[str, str] = {}
        taken: set[str] = set()
        # Those with an id first, so that a namesake without one cannot take their place.
        for player in sorted(event.players, key=lambda one: not _keys(one)):
            id = found[player.id] = self._known(player, taken) or self._new(
                player, is_local=event.has_local_ids
            )
            taken.add(id)
            first = self.players[id]
            is_rated = first.rating is not None or any(first.national.values())
            self.players[id] = first._replace(
                rating=first.rating if is_rated else player.rating,
                national=first.national if is_rated else player.national,
                facts={**player.facts, **first.facts},
                national_id=first.national_id or player.national_id,
            )
            self._by_key |= dict.fromkeys(_keys(player).items(), id)
        return found

    def _known(self, player: FilePlayer, taken: set[str]) -> str | None:
        keys = _keys(player)
        for key in keys.items():
            if (id := self._by_key.get(key)) and id not in taken:
                return id
        fitting = [
            id
            for id in self._by_name[name_key(player.name)][:100]
            if not _keys(self.players[id]).keys() & keys.keys()
        ]
        if len(fitting) > 1 or (taken.intersection(fitting) and not keys):
            self.unsure += fitting
        return next((id for id in fitting if id not in taken), None)

    def _new(self, player: FilePlayer, *, is_local: bool) -> str:
        id = base = (
            (player.facts.get("fide_id") or player.national_id or player.name or player.id)
            if is_local
            else player.id
        )
        namesakes = self._by_name[name_key(player.name)]
        number = len(namesakes)
        while id in self.players:
            number += 1
            id = f"{base} ({number})"
        namesakes += [id] if player.name else []
        self.players[id] = player._replace(id=id)
        return id


def _keys(player: FilePlayer) -> dict[str, str]:
    keys = {"fide": player.facts.get("fide_id"), "own": player.national_id}
    return {kind: key for kind, key in keys.items() if key}


def merged(files: Sequence[tuple[str, EventFile]]) -> tuple[EventFile, list[Label | None]]:
    """The files come with their names. Each game has a label, if its event is known."""
    people, games, labels, notes, variants = (
        _People(),
        list[Pairing](),
        list[Label | None](),
        list[FileNote](),
        set[int](),
    )
    is_dated = all(event.start_date or event.end_date for _, event in files)
    ordered = (
        sorted(files, key=lambda file: file[1].start_date or file[1].end_date or dt.date.min)
        if is_dated
        else files
    )
    for number, (name, event) in enumerate(ordered):
        ids = people.ids_in(event)
        variants.update(len(games) + at for at in event.variant_games)
        games += _with_ids_and_dates(event, ids)
        is_one_event = len(files) > 1 or event.has_local_ids
        whole = Label(event.name or name or None, number) if is_one_event else None
        own = {text: Label(text, number) if text else whole for text in set(event.events)}
        labels += map(own.__getitem__, event.events) if event.events else [whole] * len(event.games)
        notes += (
            FileNote(notice._replace(repeats=True), params, [ids[id] for id in players])
            for notice, params, players in event.notes
            if notice.code not in _NOT_FOR_A_HISTORY
        )
    notes += (
        [FileNote(NAMESAKES, players=list(dict.fromkeys(people.unsure)))] if people.unsure else []
    )
    return EventFile(
        files[0][1].format,
        list(people.players.values()),
        games,
        notes,
        variant_games=frozenset(variants),
    ), labels


def _with_ids_and_dates(event: EventFile, ids: dict[str, str]) -> Sequence[Pairing]:
    """A file of one event dates its undated games by its last day."""
    last = (
        (event.end_date or event.start_date)
        if event.has_local_ids or len(set(event.events)) < 2
        else None
    )
    if all(old == new for old, new in ids.items()) and (
        not last or all(map(itemgetter(4), event.games))
    ):
        return event.games
    if not event.has_local_ids and any(map(itemgetter(4), event.games)):
        last = None
    return [
        game._replace(
            white=ids[game.white], black=game.black and ids[game.black], date=game.date or last
        )
        for game in event.games
    ]
