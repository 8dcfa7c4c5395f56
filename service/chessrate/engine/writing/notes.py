"""Puts a calculation's notes and steps into words, and lets the notes lower its standing."""

import datetime as dt
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from chessrate.core.figures import iso
from chessrate.core.lines import GameLine
from chessrate.core.numbers import tidy
from chessrate.core.words import ENGLISH, Language, Phrase, phrase
from chessrate.core.working import STANDINGS, Standing, TakenNote, Working
from chessrate.engine.answers import Note, Step

_FOR_RESULT = {
    "win": phrase("For a win: {step}"),
    "draw": phrase("For a draw: {step}"),
    "loss": phrase("For a loss: {step}"),
}


def standing_with(standing: Standing, workings: Iterable[Working]) -> Standing:
    for working in workings:
        for notice, _ in working.notes.values():
            if notice.standing != "verified":
                standing = max(standing, notice.standing, key=STANDINGS.index)
    return standing


def worded_steps(
    working: Working, language: Language, lines: Sequence[GameLine] = ()
) -> list[Step]:
    """Empties the working, since a large event's steps would else be in memory twice.

    `lines` are those of the answer's rows.
    """
    steps: list[Step] = []
    rows = {id(line.game): at for at, line in enumerate(lines)}
    for (code, template), value, params, result, game in working.steps:
        text = language.say(template, {**params, "value": value})
        if result:
            code, text = f"{result}_{code}", language.say(_FOR_RESULT[result], {"step": text})
        steps.append(
            {
                "code": code,
                "value": None if value is None else tidy(value),
                "text": text,
                "params": _plain(params),
            }
        )
        if id(game) in rows:
            steps[-1]["game"] = rows[id(game)]
    working.steps.clear()
    return steps


def worded_notes(
    working: Working, language: Language, players: Iterable[tuple[str, Working]] = ()
) -> list[Note]:
    """The request's notes, then the players' notes, each text once with the players it touches."""
    notes = [_worded(note, note.notice.message, language) for note in working.notes.values()]
    groups: dict[tuple[object, ...], list[tuple[str, TakenNote]]] = {}
    last: dict[str, tuple[TakenNote, str]] = {}
    for player, own in players:
        for note in own.notes.values():
            notice, params = note
            before, text = last.get(notice.code, (None, ""))
            if note != before:
                # What the wording for many says must be true of each of them.
                wording = notice.for_many or notice.message
                text = ENGLISH.say(wording, params) if params else str(wording)
                last[notice.code] = note, text
            groups.setdefault((notice.code, text), []).append((player, note))
    if not groups:
        return notes
    general = {note["message"] for note in notes}
    merged = (_merged(group, language) for group in groups.values())
    return notes + [note for note in merged if note["message"] not in general]


def _merged(group: Sequence[tuple[str, TakenNote]], language: Language) -> Note:
    notice, params = group[0][1]
    shared = {
        name: value
        for name, value in params.items()
        if all(note.params[name] == value for _, note in group)
    }
    text = notice.message if shared == params else notice.for_many or notice.message
    note = _worded(TakenNote(notice, shared), text, language)
    note["players"] = [player for player, _ in group]
    return note


def _worded(note: TakenNote, text: str | Phrase, language: Language) -> Note:
    notice, params = note
    return {
        "code": notice.code,
        "level": notice.level,
        "params": _plain(params),
        "message": language.say(text, params),
    }


def _plain(params: Mapping[str, Any]) -> dict[str, Any]:
    """The values as JSON has them. They are the same in every language, so phrases stay out."""
    plain: dict[str, Any] = {}
    for name, value in params.items():
        if type(value) is float:
            plain[name] = round(value, 8) + 0
        elif type(value) is not Phrase:
            plain[name] = iso(value) if type(value) is dt.date else value
    return plain
