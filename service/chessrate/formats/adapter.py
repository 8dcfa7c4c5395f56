"""An event of the table readers, as a source."""

from collections.abc import Sequence
from typing import BinaryIO

from chessrate.core.event_file import EventFile, FilePlayer
from chessrate.core.source import (
    ABSENT,
    Entrant,
    MemberList,
    ReadOptions,
    Setting,
    Source,
    SourceNote,
)
from chessrate.formats.members import read_members

_JUDGED_LATER = (
    "file_unfinished_games",
    "file_similar_names",
    "file_duplicate_games",
    "file_several_events",
    "file_several_ratings",
    "file_anonymous_player",
)


def source_of(event: EventFile, options: ReadOptions) -> Source:
    is_national = any(one.national for one in event.players)
    source = Source(event.format, name=event.name, has_national_ratings=is_national)
    if event.has_local_ids or not any(game.date for game in event.games):
        source.start_date, source.end_date = event.start_date, event.end_date
    places = {}
    for one in event.players:
        facts, rating = dict(one.facts), one.rating
        if is_national:
            rating, facts[options.foreign_rating or ""] = (
                next(iter(one.national.values()), None),
                rating,
            )
        number = one.id if event.has_local_ids else None
        places[one.id] = source.enter(
            Entrant(one.name, number, one.national_id, rating, facts, one.line)
        )
    for at, game in enumerate(event.games):
        setting = Setting(
            event.events[at] if event.events else None, rated=game.rated, has_colors=game.has_colors
        )
        source.add(
            places[game.white],
            places.get(game.black or "", ABSENT),
            game.result,
            round=game.round,
            day=game.date,
            setting=setting,
        )
    source.notes = [
        SourceNote(notice, params, [places[id] for id in ids])
        for notice, params, ids in event.notes
        if notice.code not in _JUDGED_LATER
    ]
    return source


def member_list(stream: BinaryIO, entrants: Sequence[Entrant], options: ReadOptions) -> MemberList:
    players = [
        FilePlayer("", one.name, 0, facts=one.facts, national_id=one.national_id)
        for one in entrants
    ]
    members, notes = read_members(stream, players, options)
    return MemberList(members, [SourceNote(note.notice, note.params) for note in notes])
