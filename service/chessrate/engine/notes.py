"""Writes out a calculation's notes, and lets them lower the answer's standing."""

from collections.abc import Sequence

from chessrate.core.model import Figures
from chessrate.core.working import STANDINGS, Note, Standing, Working


def standing_with(standing: Standing, log: Working) -> Standing:
    for notice, _ in log.notes.values():
        if notice.standing != "verified":
            standing = max(standing, notice.standing, key=STANDINGS.index)
    return standing


def written(log: Working, players: Sequence[tuple[str, Working]] = ()) -> list[Figures]:
    """The request's notes, then the players' notes, each once with the players it touches."""
    notes = [_entry(note, note.notice.message) for note in log.notes.values()]
    if not players:
        return notes
    groups: dict[tuple[object, ...], list[tuple[str, Note]]] = {}
    for player, own in players:
        for note in own.notes.values():
            notice, params = note
            text = (
                notice.message
                if notice.for_many or not params
                else notice.message.format_map(params)
            )
            groups.setdefault((notice.code, text), []).append((player, note))
    general = {note["message"] for note in notes}
    return notes + [one for one in map(_merged, groups.values()) if one["message"] not in general]


def _merged(group: Sequence[tuple[str, Note]]) -> Figures:
    notice, params = group[0][1]
    shared = {
        name: value
        for name, value in params.items()
        if all(note.params[name] == value for _, note in group)
    }
    template = notice.message if shared == params else notice.for_many or notice.message
    return _entry(Note(notice, shared), template) | {"players": [player for player, _ in group]}


def _entry(note: Note, template: str) -> Figures:
    notice, params = note
    message = template.format_map(params) if params else template
    return {"code": notice.code, "level": notice.level, "params": params, "message": message}
