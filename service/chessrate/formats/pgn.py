"""PGN, read by its tags."""

import datetime as dt
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import islice

from chessrate.core.errors import quote
from chessrate.core.event_file import EventFile, FileNote, ReadOptions
from chessrate.core.model import Pairing
from chessrate.core.spelling import event_result, own_score
from chessrate.core.words import phrase
from chessrate.core.working import Notice
from chessrate.formats import dates
from chessrate.formats.cells import read_fide_id, read_round
from chessrate.formats.decoding import LineCounter
from chessrate.formats.findings import DATE_UNREADABLE, LONGEST_NAME, note_on, too_many, wrong
from chessrate.formats.game_list import NAMELESS, GameList, build_event, is_nameless
from chessrate.formats.pgn_scan import NEEDED, Scanned, scan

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
_UNKNOWN_DATE = re.compile(r"[-.0 /]*|.*\?.*|[0-9]{4}([./-]00){0,2}")
_RESULT_TAG = re.compile(r'\[Result ?"')
_TAG_LINE = re.compile(r'\n\[(?:White|Result) "')
# Few enough games that their tags are still in the processor's cache when they are read.
_CHUNK = 200
_SIDE_TAGS = {"name": "", "id": "fideid", "rating": "elo", "title": "title", "club": "team"}


class _Reader:
    """Turns games into columns, and keeps by position what only PGN knows of them."""

    def __init__(self, options: ReadOptions) -> None:
        self.options, self.listed = options, GameList()
        self.times: list[str] = []
        self.starts: set[dt.date | None] = set()
        self.notes: dict[Notice, FileNote] = {}
        self.marked: defaultdict[str, set[int]] = defaultdict(set)
        self.markers: dict[int, str] = {}
        self.nameless = 0
        self._parse, self._round = cache(_unambiguous_date), cache(read_round)
        self._fide_id = cache(read_fide_id)

    def add(self, scanned: Sequence[Scanned]) -> None:
        games = [game for game in scanned if self._is_named(game)]
        tags, listed = [game.tags for game in games], self.listed
        present = set().union(*tags)
        wanted = {
            **_SIDE_TAGS,
            **({"national": "uscf"} if self.options.federation == "USA" else {}),
        }
        for name, suffix in wanted.items():
            for side, color in enumerate(("white", "black")):
                if f"white{suffix}" in present or f"black{suffix}" in present:
                    key = color + suffix
                    texts = [one.get(key, "") for one in tags]
                    if name == "id":
                        texts = [id or "" for id in map(self._fide_id, texts)]
                        listed.add_texts(side, "fide_id", texts)
                    listed.add_texts(side, name, texts)
        for game in games:
            self._add(game)

    def _is_named(self, game: Scanned) -> bool:
        tags = game.tags
        if not tags.keys() >= NEEDED:
            names = sorted(name.title() for name in NEEDED - tags.keys())
            raise wrong(
                game.line,
                "required",
                phrase(
                    "The game lacks these tags: {names}. Add them, or remove the game.", names=names
                ),
            )
        if "?" in (tags["white"], tags["black"]):
            ids = (
                read_fide_id(tags.get(f"{color}fideid", "")) or "" for color in ("white", "black")
            )
            if is_nameless(tags["white"], tags["black"], *ids):
                self.nameless += 1
                return False
        return True

    def _date(self, text: str | None, line: int) -> dt.date | None:
        day, is_odd = self._parse(text[:LONGEST_NAME]) if text else (None, False)
        if is_odd:
            self.notes.setdefault(DATE_UNREADABLE, FileNote(DATE_UNREADABLE, {"line": line}))
        return day

    def _add(self, game: Scanned) -> None:
        get, line, movetext, listed = game.tags.get, game.line, game.movetext, self.listed
        at, result = len(listed.lines), _result(game.tags["result"], line)
        if not movetext.rstrip().endswith(result) and (marker := _other_marker(movetext, result)):
            self.markers[at] = marker
        if "\n[" in movetext and _TAG_LINE.search(movetext):
            self.notes.setdefault(IN_COMMENT, FileNote(IN_COMMENT, {"line": line}))
        if not _FIRST_MOVE.match(movetext):
            self.marked["no_moves"].add(at)
        if ("variant" in game.tags or "fen" in game.tags) and _is_variant(game.tags):
            self.marked["variant"].add(at)
        rated = None
        if self.options.site or "termination" in game.tags:
            result, rated = self._as_rated(game, at, result)
        if start := self._date(get("eventdate"), line):
            self.starts.add(start)
        time, round_, event = get("utctime", "")[:20], get("round", "")[:20], get("event", "?")
        self.times.append(time)
        listed.lines.append(line)
        listed.results.append(result)
        listed.rated.append(rated)
        listed.rounds.append(
            self._round(round_.partition(".")[0]) if round_[:1].isdigit() else read_round(round_)
        )
        listed.dates.append(
            self._date(get("date"), line) or self._date(get("utcdate"), line) or start
        )
        listed.events.append(None if event in ("", "?") else listed.shared(event[:LONGEST_NAME]))
        listed.details.append(hash((time, round_, movetext.strip())))

    def _as_rated(self, game: Scanned, at: int, result: str) -> tuple[str, bool | None]:
        tags, is_lichess = game.tags, self.options.site == "lichess"
        ending = tags.get("termination", "").lower()
        # Lichess rates a no-show in an arena, and then states the change.
        if is_lichess and "whiteratingdiff" in tags:
            self.marked["no_moves"].discard(at)
        elif ending == "abandoned" and not _have_both_moved(game.movetext):
            self.marked["never_began"].add(at)
            ending = "unplayed"
        if ending == "unplayed":
            return _FORFEITS.get(result, result), False
        if is_lichess and tags.get("event", "").lower().startswith("casual"):
            self.marked["casual"].add(at)
            return result, False
        return result, None


def read_pgn(text: str, options: ReadOptions) -> EventFile:
    # A quick count, so that a file far over the limit is refused unread.
    if text.count("[Result") > options.games and (
        surplus := next(islice(_RESULT_TAG.finditer(text), options.games, None), None)
    ):
        raise too_many("games", options.games, LineCounter(text).at(surplus.start()))
    reader, games = _Reader(options), scan(text)
    listed = reader.listed
    while chunk := list(islice(games, _CHUNK)):
        reader.add(chunk)
        if len(listed.lines) > options.games:
            raise too_many("games", options.games, listed.lines[options.games])
    listed.pad()
    order = _by_time(listed, reader.times)
    notes = list(reader.notes.values())
    if any(at != place for place, at in enumerate(order)):
        listed.keep(order)
        notes.append(FileNote(REORDERED))
    if reader.nameless:
        notes.append(FileNote(NAMELESS, {"games": reader.nameless}))
    event = build_event("pgn", listed, options)
    places = (
        {at: place for place, at in enumerate(order)} if reader.marked or reader.markers else {}
    )
    marked = {
        name: sorted(places[at] for at in positions) for name, positions in reader.marked.items()
    }
    for at, marker in reader.markers.items():
        white, black, result, *_ = event.games[places[at]]
        if black:
            notes.append(
                FileNote(
                    OTHER_MARKER,
                    {"line": listed.lines[places[at]], "result": result, "marker": marker},
                    (white, black),
                )
            )
    return event._replace(
        notes=[*notes, *event.notes, *_notes_on_moves(event.games, marked)],
        start_date=min(filter(None, (*reader.starts, event.start_date)), default=None),
        variant_games=frozenset(marked.get("variant", ())),
    )


def _result(text: str, line: int) -> str:
    result = "*" if text in ("", "?") else event_result(text)
    if result or own_score(text) == "draw":
        return result or "1/2-1/2"
    message = phrase("{text} is no result. Use 1-0, 0-1, 1/2-1/2, +/-, -/+ or *.", text=quote(text))
    raise wrong(line, "invalid_result", message)


def _is_variant(tags: Mapping[str, str]) -> bool:
    fen = tags.get("fen", "")
    return tags.get("variant", "").lower() not in _STANDARD or not (
        fen in ("", "?") or fen.startswith(_USUAL_START)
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


def _by_time(listed: GameList, times: Sequence[str]) -> Sequence[int]:
    """Sites export the newest game first, which would rate a day's games backwards."""
    positions = range(len(times))
    if all(times) and all(listed.dates) and not any(one is not None for one in listed.rounds):
        return sorted(positions, key=lambda at: (listed.dates[at], times[at]))
    return positions


def _notes_on_moves(
    games: Sequence[Pairing], marked: Mapping[str, Sequence[int]]
) -> list[FileNote]:
    def is_played(game: Pairing) -> bool:
        return game.result in _PLAYED and game.rated is None

    never_began, casual, no_moves = (
        [games[at] for at in marked.get(name, ())] for name in ("never_began", "casual", "no_moves")
    )
    empty = list(filter(is_played, no_moves))
    are_few = bool(empty) and 2 * len(empty) <= sum(map(is_played, games))
    return (
        note_on(ABANDONED, never_began)
        + note_on(CASUAL, casual)
        + note_on(NO_MOVES, empty if are_few else [])
    )
