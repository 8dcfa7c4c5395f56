"""PGN, read by its tags."""

import datetime as dt
import re
from collections.abc import Mapping
from functools import cache
from itertools import islice
from typing import Any

from chessrate.core.errors import quote
from chessrate.core.marks import event_result, own_score
from chessrate.core.results import CODES, PLAYED
from chessrate.core.source import ABSENT, Entrant, ReadOptions, Setting, Source, SourceNote
from chessrate.core.time_control import read_time_control
from chessrate.core.words import phrase
from chessrate.core.working import Notice
from chessrate.formats import dates
from chessrate.formats.cells import read_facts, read_name, read_rating, read_round
from chessrate.formats.decoding import LineCounter
from chessrate.formats.findings import DATE_UNREADABLE, LONGEST_NAME, too_many, wrong
from chessrate.formats.pgn_scan import NEEDED, Scanned, scan

NO_MOVES = Notice(
    "file_games_without_moves",
    "assumption",
    "Games without moves were rated as played: {games} in all, the first in line {line}. If they "
    "were forfeits, write the result as +/- or -/+.",
)
ABANDONED = Notice(
    "file_abandoned_games",
    "info",
    "Games marked as abandoned before they began were left out: {games} in all.",
)
CASUAL = Notice(
    "file_casual_games",
    "info",
    "Casual games were left out, as the site does not rate them: {games} in all.",
)

_FORFEITS = {"1-0": "+/-", "0-1": "-/+", "0-0": "-/-"}
# A time forfeit is a played game.
_UNPLAYED = re.compile(
    r"unplayed|(won by |by )?(forfeit|default)(ed)?|walk ?over|no[- ]?show|kampflos"
)
_STANDARD = ("", "?", "-", "standard", "chess", "normal", "from position")
_USUAL_START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq"
_FIRST_MOVE = re.compile(r"[0-9]+\s*\.|[0-9]*\s*[a-hNKQRBO]")
_COMMENTS = re.compile(r"\{[^{}]*\}|;[^\n]*")
_MOVE = re.compile(r"[a-h][1-8]|[O0]-[O0](?:-[O0])?")
_MARKER = re.compile(r"(?:^|[\s.)])(1-0|0-1|1/2-1/2|½-½)$")
_UNKNOWN_DATE = re.compile(r"[-.0 /]*|[0-9]{4}([./-]00){0,2}")
_YEAR = re.compile(r"[12][0-9]{3}(?![0-9])")
_TIME = re.compile(r"([01]?[0-9]|2[0-3]):([0-5][0-9])(?::([0-5][0-9]))?")
_RESULT_TAG = re.compile(r'\[Result ?"')
_SWALLOWED_GAME = re.compile(r'\n\[(?:White|Result) "')
_SITES = ("lichess.org", "chess.com")
_SETTING_TAGS = "event", "section", "timecontrol", "variant", "fen", "eventdate"
_SIDE_TAGS = [
    tuple(color + suffix for suffix in ("", "fideid", "title", "team"))
    for color in ("white", "black")
]


class _Reader:
    def __init__(self, options: ReadOptions, *, has_national: bool) -> None:
        self._options, self.source = options, Source("pgn", has_national_ratings=has_national)
        self._rating_tags = ("whiteuscf", "blackuscf") if has_national else ("whiteelo", "blackelo")
        self._entrants: dict[tuple[str | None, ...], int] = {}
        self._ratings: dict[str, float | None] = {}
        self._settings: dict[object, int] = {}
        self._day, self._round = cache(_day_of), cache(read_round)
        self._marked: dict[Notice, list[int]] = {NO_MOVES: [], ABANDONED: [], CASUAL: []}
        self._played, self._odd_date = 0, 0

    def add(self, game: Scanned) -> None:
        tags, line, source = game.tags, game.line, self.source
        if not tags.keys() >= NEEDED:
            names = sorted(name.title() for name in NEEDED - tags.keys())
            message = phrase(
                "The game lacks these tags: {names}. Add them, or remove the game.", names=names
            )
            raise wrong(line, "required", message)
        result, rated = self._result(game)
        day, time = self._when(tags, line)
        written = tags.get("round", "")[:20]
        number = self._round(written.partition(".")[0] if written[:1].isdigit() else written)
        board = tags.get("board", "")
        for side, column in enumerate((source.whites, source.blacks)):
            column.append(entrant := self._entrant(tags, side, line))
            source.printed[side].append(
                self._rating(tags.get(self._rating_tags[side], ""), entrant, line)
            )
        source.results.append(CODES[result])
        source.lines.append(line)
        source.rounds.append(ABSENT if number is None else number)
        source.days.append(day.toordinal() if day else 0)
        source.settings.append(self._setting(tags, line, rated=rated))
        source.times.append(time)
        source.boards.append(int(board) if board.isdecimal() and len(board) < 6 else None)
        source.marks.append(written if number is not None and not written.isdigit() else None)
        source.moves.append(game.movetext)

    def _entrant(self, tags: Mapping[str, str], side: int, line: int) -> int:
        key = tuple(map(tags.get, _SIDE_TAGS[side]))
        if key not in self._entrants:
            name, fide_id, title, team = (text or "" for text in key)
            facts = read_facts({"fide_id": fide_id, "title": title, "club": team.strip("?- ")})
            facts |= {"team": facts["club"]} if "club" in facts else {}
            foreign = self._options.foreign_rating
            if foreign and self.source.has_national_ratings:
                facts[foreign] = read_rating(
                    tags.get(("whiteelo", "blackelo")[side], ""), name, line
                )[0]
            self._entrants[key] = self.source.enter(Entrant(read_name(name, line), facts=facts))
        return self._entrants[key]

    def _rating(self, text: str, at: int, line: int) -> float | None:
        if text not in self._ratings:
            entrant = self.source.entrants[at]
            rating, beside = read_rating(text, entrant.name, line, self._options.federation)
            if beside:
                self.source.entrants[at] = entrant._replace(facts={**beside, **entrant.facts})
                return rating
            self._ratings[text] = rating
        return self._ratings[text]

    def _date(self, text: str | None, line: int) -> dt.date | None:
        day, is_odd = self._day(text[:LONGEST_NAME]) if text else (None, False)
        if is_odd and not self._odd_date:
            self._odd_date = line
        return day

    def _when(self, tags: Mapping[str, str], line: int) -> tuple[dt.date | None, int]:
        """A site that a game is typed into later stamps it with that day as its UTCDate."""
        day, utc = self._date(tags.get("date"), line), self._date(tags.get("utcdate"), line)
        if utc and day:
            utc = utc if abs(utc - day).days <= 1 else None
        elif utc and (year := _YEAR.match(tags.get("date", ""))):
            utc = utc if int(year[0]) == utc.year else None
        if (utc or "utcdate" not in tags) and (found := _TIME.match(tags.get("utctime", ""))):
            day = utc or day
        else:
            day, found = day or utc, _TIME.match(tags.get("time", ""))
        time = 3600 * int(found[1]) + 60 * int(found[2]) + int(found[3] or 0) if found else ABSENT
        return day or self._date(tags.get("eventdate"), line), time

    def _setting(self, tags: Mapping[str, str], line: int, *, rated: bool | None) -> int:
        key = *map(tags.get, _SETTING_TAGS), rated
        if key not in self._settings:
            event, section = (tags.get(name, "")[:LONGEST_NAME] for name in ("event", "section"))
            setting = Setting(
                event if event not in ("", "?") else None,
                section if section not in ("", "?") else None,
                read_time_control(tags.get("timecontrol", ""), in_seconds=True),
                rated,
                variant=_variant(tags),
                event_start=self._date(tags.get("eventdate"), line),
            )
            self._settings[key] = self.source.setting_code(setting)
        return self._settings[key]

    def _result(self, game: Scanned) -> tuple[str, bool | None]:
        tags, line, movetext = game.tags, game.line, game.movetext
        result = _stated_result(tags["result"], line)
        _check_moves(movetext, result, line)
        is_lichess, ending = self._options.site == "lichess", tags.get("termination", "").lower()
        # Lichess rates a no-show in an arena, and then states the change.
        if is_lichess and "whiteratingdiff" in tags:
            return result, None
        if ending == "abandoned" and not _have_both_moved(movetext):
            self._marked[ABANDONED].append(line)
            return _FORFEITS.get(result, result), False
        if (
            ending
            and _UNPLAYED.fullmatch(ending)
            and (ending == "unplayed" or not _have_both_moved(movetext))
        ):
            return _FORFEITS.get(result, result), False
        if is_lichess and tags.get("event", "").lower().startswith("casual"):
            self._marked[CASUAL].append(line)
            return result, False
        if CODES[result] < PLAYED:
            self._played += 1
            if not _FIRST_MOVE.match(movetext):
                self._marked[NO_MOVES].append(line)
        return result, None

    def finish(self) -> Source:
        source = self.source
        if not source.results:
            raise wrong(
                None, "no_games", phrase("The file holds no game. Check that it is complete.")
            )
        # Some programs write no moves at all.
        if 2 * len(self._marked[NO_MOVES]) > self._played:
            del self._marked[NO_MOVES]
        for notice, lines in self._marked.items():
            if lines:
                params: dict[str, Any] = {
                    "games": len(lines),
                    "line": lines[0],
                    "lines": lines[:10],
                }
                source.notes.append(SourceNote(notice, params))
        if self._odd_date:
            source.notes.append(SourceNote(DATE_UNREADABLE, {"line": self._odd_date}))
        if max(source.times) == ABSENT:
            del source.times[:]
        return source


def read_pgn(text: str, options: ReadOptions) -> Source:
    # A quick count, so that a file far over the limit is refused unread.
    if text.count("[Result") > options.games and (
        surplus := next(islice(_RESULT_TAG.finditer(text), options.games, None), None)
    ):
        raise too_many("games", options.games, LineCounter(text).at(surplus.start()))
    has_national = options.federation == "USA" and bool(
        re.search(r'\[(?i:(?:white|black)uscf) ?"', text)
    )
    reader = _Reader(options, has_national=has_national)
    for at, game in enumerate(scan(text)):
        if at >= options.games:
            raise too_many("games", options.games, game.line)
        if at == 0:
            site = game.tags.get("site", "").lower()
            # A broadcast of an event over the board has real names.
            reader.source.has_handles = any(one in site for one in _SITES) and not re.search(
                "[ ,]", game.tags.get("white", "") + game.tags.get("black", "")
            )
        reader.add(game)
    return reader.finish()


def _stated_result(text: str, line: int) -> str:
    result = "*" if text in ("", "?") else event_result(text)
    if result or own_score(text) == "draw":
        return result or "1/2-1/2"
    message = phrase("{text} is no result. Use 1-0, 0-1, 1/2-1/2, +/-, -/+ or *.", text=quote(text))
    raise wrong(line, "invalid_result", message)


def _check_moves(movetext: str, result: str, line: int) -> None:
    if "\n[" in movetext and _SWALLOWED_GAME.search(movetext):
        message = phrase(
            "A comment in this game runs on over the tags of another. Close it with }}, or take "
            "the tags out of it."
        )
        raise wrong(line, "invalid_line", message)
    ending = movetext[-2000:].rstrip()
    if ending.endswith((result, "*")):
        return
    found = _MARKER.search(_COMMENTS.sub(" ", ending).rstrip()[-20:])
    # A forfeit's or a penalty's moves can only end with a plain result.
    if found and result in ("1-0", "0-1", "1/2-1/2", "*") and result != event_result(found[1]):
        message = phrase(
            "The game's Result tag says {result}, but its moves end with {marker}. Correct one.",
            result=result,
            marker=found[1],
        )
        raise wrong(line, "contradiction", message)


def _variant(tags: Mapping[str, str]) -> str | None:
    name, fen = tags.get("variant", "")[:LONGEST_NAME], tags.get("fen", "")[:LONGEST_NAME]
    if name.lower() not in _STANDARD:
        return name
    return None if fen in ("", "?") or fen.startswith(_USUAL_START) else fen


def _day_of(text: str) -> tuple[dt.date | None, bool]:
    """The date, and whether the text claims to be one and is not."""
    order = dates.evident_order([text])
    is_clear = order or not dates.is_ambiguous(text)
    day = dates.read_date(text, order or "day_first") if is_clear else None
    return day, day is None and "?" not in text and not _UNKNOWN_DATE.fullmatch(text)


def _have_both_moved(movetext: str) -> bool:
    words = _COMMENTS.sub(" ", movetext[:20_000]).split()
    return sum(bool(_MOVE.search(word)) for word in words) >= 2
