"""Files that are known and not read. Each is named, with the export to make in its place."""

import re
from collections.abc import Callable
from typing import NoReturn

from chessrate.core.errors import unreadable
from chessrate.core.source import ReadOptions
from chessrate.core.words import Phrase, phrase, sentences
from chessrate.formats.programs.common import EXPORT_INSTEAD, File

_CLUBS_OWN = phrase(
    "This is JSON or YAML in a form of its own, which cannot be read. Save the games as CSV, with "
    "the columns Date, White, Black and Result."
)

_LICHESS = re.compile(
    r'"(createdAt|lastMoveAt|tieBreak|nbPlayers|sheet)"\s*:|"rank"\s*:[^{}]{0,500}"username"\s*:'
)
_JSON = re.compile(r'(?:\[\s*+)?\{\s*+"[^"\n]{0,200}"\s*+:')
_YAML_LINE = re.compile(r"""\s*+(?:#.*|- .*|-|["']?[\w -]{1,60}["']?:(?: .*)?|)""")
_YAML_ITEM = re.compile(r"^ *- (?:\{ ?)?([a-z_0-9]{1,30}): ", re.M)


def _is_own_file(extensions: str) -> Callable[[File], bool]:
    """These have no known mark inside, so only the name tells."""
    pattern = re.compile(rf"\.(?:{extensions})$", re.I)
    return lambda file: bool(pattern.search(file.name)) and b"\0" in file.data


def _is_lichess(file: File) -> bool:
    return bool(re.match(r"\{|\[\s*\{", file.start) and _LICHESS.search(file.start))


def _is_yaml(file: File) -> bool:
    """Lists of records, and nothing else. A page's front matter ends with a line of dashes."""
    keys = _YAML_ITEM.findall(file.start)
    lines = file.start.removeprefix("---").splitlines()[:-1]
    return len(keys) > len(set(keys)) and all(map(_YAML_LINE.fullmatch, lines))


def _program(name: str) -> Phrase:
    found = phrase("This is {program}'s own file, which cannot be read.", program=name)
    return sentences(found, EXPORT_INSTEAD)


_KNOWN: tuple[tuple[Callable[[File], bool], Phrase], ...] = (
    (
        lambda file: file.data.startswith(b"Standard Jet DB", 4),
        sentences(
            phrase("This is an Access database, such as Papi's .papi, which cannot be read."),
            EXPORT_INSTEAD,
        ),
    ),
    (_is_own_file("tu[nrmt]x?"), _program("Swiss-Manager")),
    (_is_own_file("vegz|vegx?"), _program("Vega")),
    (
        _is_lichess,
        phrase("This is JSON from Lichess. Download the games as PGN, or a Swiss event as TRF."),
    ),
    (_is_yaml, _CLUBS_OWN),
)


def recognises(file: File) -> bool:
    return any(is_it(file) for is_it, _ in _KNOWN)


def refuse(file: File, _: ReadOptions) -> NoReturn:
    raise unreadable("unsupported_file", next(words for is_it, words in _KNOWN if is_it(file)))


def refuse_json(file: File) -> None:
    """For JSON that is no program's, and was not taken as a request."""
    if not _JSON.match(file.start):
        return
    advice = phrase("If it is a request with `games`, send it alone and not as one of the files.")
    is_request = '"games"' in file.start and '"white"' in file.start
    raise unreadable("unsupported_file", sentences(_CLUBS_OWN, advice if is_request else None))
