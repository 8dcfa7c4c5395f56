"""Finds each game's tags in a PGN file and passes over its moves."""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from chessrate.core.words import phrase
from chessrate.formats.decoding import LineCounter
from chessrate.formats.findings import wrong

# Repeats of a group are bounded, because the regex engine keeps a frame for each.
_COMMENT = r"\{[^}]*\}|;[^\n]*|(?<![^\n])%[^\n]*"
_TAG_START = r'\[\s{0,99}(?:\w{1,60}\s{0,99}"|(?i:white|black|result|whiteelo|blackelo)\b)'
# Linear here: it is only matched, at a position that moves on.
_SILENCE = re.compile(rf"(?:[\s\ufeff]+|{_COMMENT}){{1,500}}")
# Linear here: the same.
_MOVETEXT = re.compile(rf"(?:[^\[{{;%]+|{_COMMENT}|%|(?!{_TAG_START})\[){{1,500}}")
_TAG = re.compile(r'\[[ \t]*(\w+)[ \t]*"([^"\\\n]*(?:\\.[^"\\\n]*){0,200})"[ \t]*\]')
_PLAIN_TAG = re.compile(r'\[(\w{1,60}) "([^"\\\n]*)"\]')
_PLAIN_TAGS = re.compile(rf"{_PLAIN_TAG.pattern}(?:\n{_PLAIN_TAG.pattern}){{1,100}}")
# A game as programs write it, up to the next one. Anything less plain is scanned piece by piece.
_PLAIN_GAME = re.compile(
    r'\n*+((?:\[\w{1,60}+ "[^"\\\n]*+"\]\n){3,100}+)\n ?([-+*0-9A-Za-z](?:[^\[{;%]++'
    r'|\{[^}]*+\}){0,2000}+)(?=\[\w+ "|\Z)'
)
# Linear here: it is only matched, and looks 2,000 characters ahead at most.
_TAG_WITH_BARE_QUOTES = re.compile(r'\[[ \t]*+(\w++)[ \t]*+"([^\n]{0,2000}?)"[ \t]{0,99}\]')
_TAG_OVER_LINES = re.compile(r'\[\s*(\w+)\s*"([^"\[]{0,2000})"\s*\]')
_BLANK_LINE = re.compile(r"\n[ \t]*\n")
_ESCAPE = re.compile(r'\\(["\\])')
# Far more than any tag that is read may hold. It bounds the cost of unescaping.
_LONGEST_VALUE = 2000

NEEDED = frozenset({"white", "black", "result"})
_ONCE = NEEDED | {"event"}
_READ = _ONCE | {
    "whiteelo", "blackelo", "whiteuscf", "blackuscf", "whitefideid", "blackfideid", "site", "date",
    "utcdate", "utctime", "eventdate", "round", "termination", "variant", "fen", "whiteratingdiff",
    "whiteteam", "blackteam", "whitetitle", "blacktitle",
    "timecontrol", "time", "board", "section",
}  # fmt: skip


@dataclass(slots=True)
class Scanned:
    line: int
    tags: dict[str, str] = field(default_factory=dict)
    movetext: str = ""
    blank_lines: int = 0
    is_split_off: bool = False
    """Only a blank line parts it from the tags before."""

    def may_end(self) -> bool:
        # In a file with blank lines all through its tags, one more means nothing.
        return self.blank_lines < 2 and self.tags.keys() >= NEEDED


def scan(text: str) -> Iterator[Scanned]:
    held: Scanned | None = None
    for game in _groups(text):
        if held and game.is_split_off and not _ONCE & game.tags.keys():
            held.tags, held.movetext = game.tags | held.tags, game.movetext
            continue
        if held:
            yield held
        held = game
    if held:
        yield held


def _groups(text: str) -> Iterator[Scanned]:
    lines, game, position = LineCounter(text), None, 0
    while True:
        if (
            game is None
            and (whole := _PLAIN_GAME.match(text, position))
            and (tags := _plain_tags(whole[1]))
        ):
            yield Scanned(lines.at(whole.start(1)), tags, whole[2])
            position = whole.end()
            continue
        gap = position
        position += text.startswith("\n[", position)
        if not (tag := _TAG.match(text, position)):
            moves = _skip(_SILENCE, text, position)
            position = _skip(_MOVETEXT, text, moves)
            if game and position > moves:
                game.movetext = text[moves:position]
                yield game
                game = None
                continue
            if position == len(text):
                break
            tag = _tag_at(text, position, lines)
        name = tag[1].lower()
        after_blank = position - gap > 1 and bool(_BLANK_LINE.search(text, gap, position))
        if game is None:
            game = Scanned(lines.at(position))
            if (block := _PLAIN_TAGS.match(text, position)) and (tags := _plain_tags(block[0])):
                game.tags, position = tags, block.end()
                continue
        elif (is_repeat := name in _ONCE and name in game.tags) or (after_blank and game.may_end()):
            yield game
            game = Scanned(lines.at(position), is_split_off=not is_repeat)
        else:
            game.blank_lines += after_blank
        if name in _READ:
            value = " ".join(line.strip() for line in tag[2][:_LONGEST_VALUE].split("\n")).strip()
            game.tags[name] = _ESCAPE.sub(r"\1", value) if "\\" in value else value
        position = tag.end()
    if game:
        yield game


def _plain_tags(block: str) -> dict[str, str] | None:
    """Tags as programs write them, one a line and none twice."""
    pieces = block.split('"')
    names = _tag_names("".join(pieces[::2]))
    tags = dict(zip(names, map(str.strip, pieces[1::2]), strict=True))
    return tags if len(tags) == len(names) else None


@lru_cache(maxsize=64)
def _tag_names(without_values: str) -> list[str]:
    return [sys.intern(name.lower()) for name in re.findall(r"\w+", without_values)]


def _skip(pattern: re.Pattern[str], text: str, position: int) -> int:
    while found := pattern.match(text, position):
        position = found.end()
    return position


def _tag_at(text: str, position: int, lines: LineCounter) -> re.Match[str]:
    for pattern in _TAG, _TAG_WITH_BARE_QUOTES, _TAG_OVER_LINES:
        if tag := pattern.match(text, position):
            return tag
    if text[position] == "{":
        message = phrase(
            "A comment opens with {{ and never closes. Close it, or check for a cut-off file."
        )
    else:
        message = phrase('A tag is incomplete. Write it as in [White "Name"].')
    raise wrong(lines.at(position), "invalid_line", message)
