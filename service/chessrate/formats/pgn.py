"""PGN, read by its tags."""

import datetime as dt
import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

from chessrate.core.errors import quote
from chessrate.core.event_file import Caps, EventFile, FileNote
from chessrate.core.spelling import event_result
from chessrate.core.working import Notice
from chessrate.formats import dates
from chessrate.formats.cells import read_name, read_round
from chessrate.formats.decoding import LineCounter
from chessrate.formats.findings import DATE_UNREADABLE, LONGEST_NAME, note_on, too_many, wrong
from chessrate.formats.game_list import Listed, Side, build_event
from chessrate.formats.pgn_scan import NEEDED, Scanned, scan

SEVERAL_EVENTS = Notice(
    "file_several_events", "warning", "The file names {events} events. They were rated as one."
)
NO_MOVES = Notice(
    "file_games_without_moves",
    "warning",
    "Games without moves were rated as played: {games} in all. If they were forfeits, write the "
    "result as +/- or -/+.",
)
ABANDONED = Notice(
    "file_abandoned_games",
    "warning",
    "Games marked as abandoned before they began were left out: {games} in all.",
)
IN_COMMENT = Notice(
    "file_tags_in_comment",
    "warning",
    "A comment in the game at line {line} holds tags. If its closing brace is missing, games were "
    "lost in it.",
)
REORDERED = Notice("file_games_sorted", "info", "The games were put in order by UTCTime.")

_FORFEITS = {"1-0": "+/-", "0-1": "-/+", "0-0": "-/-"}
_PLAYED = ("1-0", "0-1", "1/2-1/2")
_STANDARD = ("", "?", "-", "standard", "chess", "normal", "from position")
_USUAL_START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq"
_FIRST_MOVE = re.compile(r"[0-9]+\s*\.|[0-9]*\s*[a-hNKQRBO]")
_SECOND_MOVE = re.compile(r"(?<![0-9.])2\s*\.")
_FIDE_ID = re.compile(r"0*([1-9][0-9]{0,19})")
_UNKNOWN_DATE = re.compile(r"[-.0 /]*|.*\?.*|[0-9]{4}([./-]00){0,2}")
_RESULT_TAG = re.compile(r'\[Result ?"')
_TAG_LINE = re.compile(r'\n\[(?:White|Result) "')


class _Game(NamedTuple):
    listed: Listed
    time: str
    has_moves: bool
    is_variant: bool
    never_began: bool


def read_pgn(text: str, caps: Caps, federation: str | None) -> EventFile:
    # A quick count, so that a file far over the limit is refused unread.
    if surplus := next(islice(_RESULT_TAG.finditer(text), caps.games, None), None):
        raise too_many("games", caps.games, LineCounter(text).at(surplus.start()))
    games: list[_Game] = []
    notes: dict[Notice, FileNote] = {}
    events: set[str] = set()
    starts: set[dt.date | None] = set()
    parse = cache(_unambiguous_date)
    for scanned in scan(text):
        tags, line = scanned.tags, scanned.line
        if len(games) == caps.games:
            raise too_many("games", caps.games, line)

        def date(tag: str, tags: Mapping[str, str] = tags, line: int = line) -> dt.date | None:
            day, is_odd = parse(tags.get(tag, "")[:LONGEST_NAME])
            if is_odd:
                notes.setdefault(DATE_UNREADABLE, FileNote(DATE_UNREADABLE, {"line": line}))
            return day

        games.append(_game(scanned, date, federation))
        events.add(tags.get("event", "")[:LONGEST_NAME])
        starts.add(date("eventdate"))
        if _TAG_LINE.search(scanned.movetext):
            notes.setdefault(IN_COMMENT, FileNote(IN_COMMENT, {"line": line}))

    in_order = _by_time(games)
    event = build_event("pgn", [game.listed for game in in_order], caps, federation)
    events -= {"", "?"}
    if len(events) > 1:
        notes[SEVERAL_EVENTS] = FileNote(SEVERAL_EVENTS, {"events": len(events)})
    if in_order != games:
        notes[REORDERED] = FileNote(REORDERED)
    return event._replace(
        notes=[*notes.values(), *event.notes, *_notes_on_moves(in_order, event)],
        name=min(events) if len(events) == 1 else None,
        start_date=min(filter(None, (*starts, event.start_date)), default=None),
        variant_games=frozenset(at for at, game in enumerate(in_order) if game.is_variant),
    )


def _unambiguous_date(text: str) -> tuple[dt.date | None, bool]:
    """The date, and whether the text claims to be one and is not."""
    order = dates.evident_order([text])
    day = (
        dates.read_date(text, order or "day_first")
        if order or not dates.is_ambiguous(text)
        else None
    )
    return day, day is None and not _UNKNOWN_DATE.fullmatch(text)


def _game(scanned: Scanned, date: Callable[[str], dt.date | None], federation: str | None) -> _Game:
    tags, line, movetext = scanned.tags, scanned.line, scanned.movetext
    if missing := NEEDED - tags.keys():
        names = " or ".join(sorted(name.title() for name in missing))
        raise wrong(line, "required", f"The game has no {names} tag. Add it, or remove the game.")
    result = "*" if tags["result"] in ("", "?") else event_result(tags["result"])
    if result is None:
        message = f"{quote(tags['result'])} is no result. Use 1-0, 0-1, 1/2-1/2, +/-, -/+ or *."
        raise wrong(line, "invalid_result", message)
    ending = tags.get("termination", "").lower()
    # Elsewhere than on Lichess, a game abandoned after some moves is a loss like any other.
    never_began = ending == "abandoned" and (
        "lichess" in tags.get("site", "").lower() or not _SECOND_MOVE.search(movetext)
    )
    rated = None
    if never_began or ending == "unplayed":
        result, rated = _FORFEITS.get(result, result), False
    time = tags.get("utctime", "")[:20]
    listed = Listed(
        line,
        _side(tags, "white", line, federation),
        _side(tags, "black", line, federation),
        result,
        read_round(tags.get("round", "")),
        date("date") or date("utcdate") or date("eventdate"),
        rated,
        (time, tags.get("round"), hash(movetext.strip())),
    )
    fen = tags.get("fen", "")
    is_variant = tags.get("variant", "").lower() not in _STANDARD or not (
        fen in ("", "?") or fen.startswith(_USUAL_START)
    )
    return _Game(listed, time, bool(_FIRST_MOVE.match(movetext)), is_variant, never_began)


def _side(tags: Mapping[str, str], color: str, line: int, federation: str | None) -> Side:
    fide_id = _FIDE_ID.fullmatch(tags.get(f"{color}fideid", ""))
    return Side(
        read_name(tags[color], f"The {color.title()} tag", line),
        fide_id[1] if fide_id else "",
        tags.get(f"{color}elo", ""),
        tags.get(f"{color}uscf") if federation == "USA" else None,
    )


def _by_time(games: list[_Game]) -> list[_Game]:
    """Sites export the newest game first, which would rate a day's games backwards."""
    if all(game.time and game.listed.date and game.listed.round is None for game in games):
        return sorted(games, key=lambda game: (game.listed.date, game.time))
    return games


def _notes_on_moves(games: Sequence[_Game], event: EventFile) -> list[FileNote]:
    pairs = list(zip(games, event.games, strict=True))
    played = [(own, game) for own, game in pairs if game.result in _PLAYED and game.rated is None]
    empty = [game for own, game in played if not own.has_moves]
    notes = note_on(ABANDONED, [game for own, game in pairs if own.never_began])
    return notes + note_on(NO_MOVES, empty if 2 * len(empty) <= len(played) else [])
