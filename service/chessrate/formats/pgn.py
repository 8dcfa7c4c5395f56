"""PGN, read by its tags."""

import datetime as dt
import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

from chessrate.core.errors import quote
from chessrate.core.event_file import Caps, EventFile, FileNote
from chessrate.core.spelling import event_result, own_score
from chessrate.core.words import phrase
from chessrate.core.working import Notice
from chessrate.formats import dates
from chessrate.formats.cells import read_name, read_round
from chessrate.formats.decoding import LineCounter
from chessrate.formats.findings import DATE_UNREADABLE, LONGEST_NAME, note_on, too_many, wrong
from chessrate.formats.game_list import NAMELESS, Listed, Side, build_event, is_nameless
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
OTHER_MARKER = Notice(
    "file_result_contradicted",
    "warning",
    "The game at line {line} has the result {result}, but its moves end with {marker}. The Result "
    "tag was used; check which is right.",
    repeats=True,
)
CASUAL = Notice(
    "file_casual_games",
    "info",
    "Casual games were left out, as the site does not rate them: {games} in all.",
)
REORDERED = Notice("file_games_sorted", "info", "The games were put in order by UTCTime.")

_FORFEITS = {"1-0": "+/-", "0-1": "-/+", "0-0": "-/-"}
_PLAYED = ("1-0", "0-1", "1/2-1/2")
_STANDARD = ("", "?", "-", "standard", "chess", "normal", "from position")
_USUAL_START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq"
_FIRST_MOVE = re.compile(r"[0-9]+\s*\.|[0-9]*\s*[a-hNKQRBO]")
_COMMENTS = re.compile(r"\{[^}]*\}|;[^\n]*")
_MOVE = re.compile(r"[a-h][1-8]|[O0]-[O0](?:-[O0])?")
_MARKER = re.compile(r"(?:^|[\s.)])(1-0|0-1|1/2-1/2|½-½)\s*$")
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
    is_casual: bool
    marker: str | None
    """The result at the end of the moves, if it contradicts the tag."""


def read_pgn(text: str, caps: Caps, federation: str | None, site: str | None) -> EventFile:
    # A quick count, so that a file far over the limit is refused unread.
    if surplus := next(islice(_RESULT_TAG.finditer(text), caps.games, None), None):
        raise too_many("games", caps.games, LineCounter(text).at(surplus.start()))
    games: list[_Game] = []
    notes: dict[Notice, FileNote] = {}
    events: set[str] = set()
    starts: set[dt.date | None] = set()
    parse, nameless = cache(_unambiguous_date), 0
    for scanned in scan(text):
        tags, line = scanned.tags, scanned.line
        if len(games) == caps.games:
            raise too_many("games", caps.games, line)

        def date(tag: str, tags: Mapping[str, str] = tags, line: int = line) -> dt.date | None:
            day, is_odd = parse(tags.get(tag, "")[:LONGEST_NAME])
            if is_odd:
                notes.setdefault(DATE_UNREADABLE, FileNote(DATE_UNREADABLE, {"line": line}))
            return day

        game = _game(scanned, date, federation, site)
        if is_nameless(game.listed):
            nameless += 1
            continue
        games.append(game)
        events.add(tags.get("event", "")[:LONGEST_NAME])
        starts.add(date("eventdate"))
        if _TAG_LINE.search(scanned.movetext):
            notes.setdefault(IN_COMMENT, FileNote(IN_COMMENT, {"line": line}))

    in_order = _by_time(games)
    event = build_event("pgn", [game.listed for game in in_order], caps, federation)
    events -= {"", "?"}
    if len(events) > 1:
        notes[SEVERAL_EVENTS] = FileNote(SEVERAL_EVENTS, {"events": len(events)})
    if nameless:
        notes[NAMELESS] = FileNote(NAMELESS, {"games": nameless})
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


def _game(
    scanned: Scanned,
    date: Callable[[str], dt.date | None],
    federation: str | None,
    site: str | None,
) -> _Game:
    tags, line, movetext = scanned.tags, scanned.line, scanned.movetext
    if missing := NEEDED - tags.keys():
        names = " or ".join(sorted(name.title() for name in missing))
        raise wrong(
            line,
            "required",
            phrase("The game has no {names} tag. Add it, or remove the game.", names=names),
        )
    result = "*" if tags["result"] in ("", "?") else event_result(tags["result"])
    if result is None and own_score(tags["result"]) == "draw":
        result = "1/2-1/2"
    if result is None:
        message = phrase(
            "{result} is no result. Use 1-0, 0-1, 1/2-1/2, +/-, -/+ or *.",
            result=quote(tags["result"]),
        )
        raise wrong(line, "invalid_result", message)
    ending = tags.get("termination", "").lower()
    marker = _other_marker(movetext, result)
    # Lichess rates a no-show in an arena, and then states the change.
    is_rated_anyway = site == "lichess" and "whiteratingdiff" in tags
    never_began = ending == "abandoned" and not (is_rated_anyway or _have_both_moved(movetext))
    is_casual = site == "lichess" and tags.get("event", "").lower().startswith("casual")
    rated = False if is_casual else None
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
    has_moves = is_rated_anyway or bool(_FIRST_MOVE.match(movetext))
    return _Game(listed, time, has_moves, is_variant, never_began, is_casual, marker)


def _have_both_moved(movetext: str) -> bool:
    words = _COMMENTS.sub(" ", movetext[:20_000]).split()
    return sum(bool(_MOVE.search(word)) for word in words) >= 2


def _other_marker(movetext: str, result: str) -> str | None:
    ending = movetext[-2000:].rstrip()
    if ending.endswith((result, "*")):
        return None
    found = _MARKER.search(_COMMENTS.sub(" ", ending).rstrip()[-20:])
    # A forfeit's moves can only end with the plain result.
    agrees = found and result in (event_result(found[1]), _FORFEITS.get(found[1]))
    return found[1] if found and not agrees else None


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
    notes += note_on(CASUAL, [game for own, game in pairs if own.is_casual])
    notes += [
        FileNote(
            OTHER_MARKER,
            {"line": own.listed.line, "result": game.result, "marker": own.marker},
            (game.white, game.black),
        )
        for own, game in pairs
        if own.marker and game.black
    ]
    return notes + note_on(NO_MOVES, empty if 2 * len(empty) <= len(played) else [])
