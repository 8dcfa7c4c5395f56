"""What a cell or a column looks like, whatever its heading says."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from chessrate.core import marks
from chessrate.core.spelling import TITLES, title_of
from chessrate.formats import dates
from chessrate.formats.cells import rating_in

_WORD = re.compile(r"[^\W\d_]{2}|[\u3040-\ud7af]")
_WORD_START = re.compile(r"\b[^\W\d]")
_LETTER = r"[^\W\d_½]"
_ROUND_CELL = re.compile(
    rf"[0-9]{{1,4}} ?(?:{_LETTER} ?[-+=½01]|:[wdl])|[wdl] ?[0-9]{{1,4}}[wb]?"
    rf"|[-+=] ?(?:[0-9]{{1,4}}{_LETTER}|{_LETTER}[0-9]{{1,4}})"
)
_RESULT_IN_TEXT = re.compile(
    r"(?<![0-9/.:-])(?:1 ?[-–:] ?0|0 ?[-–:] ?1|(½|1/2|0[.,]5) ?[-–:] ?\1)(?![0-9/:-]|\.[0-9])"
)
_NUMBERED_NAME = re.compile(
    rf"(?:([0-9]{{1,4}})\.? +(?=[^\W\d]))?(?:({'|'.join(TITLES)}) +(?=\S))?"
)
# SwissSys adds the points so far.
_RATED_NAME = re.compile(r"\(([0-9]{1,4}(?:-[0-9]{1,3})?|unr\.?)(?:[ ,:]{1,3}[0-9]{1,2}\.[05])?\)$")
# A mark for having withdrawn, or the dots that lead to the next column.
_BESIDE_A_NAME = re.compile(r" ?\((?:W|WD|withdrawn)\)|(?<=\))\.$|(?<!\.) ?\.{2,}+$")
AGAINST = re.compile(r" (?:[-–—:x]|vs?\.?|gegen) |[–—]")
"""What stands between two players' names."""


def mostly(test: Callable[[str], object], texts: Sequence[str], share: float = 0.8) -> bool:
    filled = [text for text in texts if text]
    return bool(filled) and sum(map(bool, map(test, filled))) >= share * len(filled)


def is_whole_number(text: str) -> bool:
    return len(text) < 7 and text.removesuffix(".").isdecimal()


@lru_cache(maxsize=4096)
def is_name(text: str) -> bool:
    is_code = len(text) == 3 and text.isupper()
    return bool(_WORD.search(text)) and not (
        is_code or title_of(text) or marks.read_result(text, in_words=True) or dates.is_date(text)
    )


def is_result(text: str) -> bool:
    """Both scores of a finished game."""
    return len(text) < 20 and marks.two_sided(text) not in (None, "*", "bye", "-/-")


def is_name_column(texts: Sequence[str]) -> bool:
    return 2 * sum(map(bool, texts)) > len(texts) and mostly(is_name, texts, 0.6)


def is_rating_column(texts: Sequence[str]) -> bool:
    """Years of birth look alike, and so do a large event's places, but those include a 1."""

    ratings = [found[0] if found else -1 for found in map(rating_in, texts)]
    given = [rating for rating in ratings if rating is not None]
    fitting = sum(400 <= rating < 4000 for rating in given)
    are_years = len(given) > 4 and all(1930 < rating < 2030 for rating in given)
    return 1 not in given and not are_years and 0 < fitting >= 0.8 * len(given)


def add_up(one: Sequence[str], other: Sequence[str]) -> bool:
    """Whether two columns hold the two scores of each game. A match's total is no game."""
    pairs = [f"{own}-{theirs}" for own, theirs in zip(one, other, strict=True) if own and theirs]
    games = [pair for pair in pairs if sum(marks.scores_of(pair) or ()) < 2]
    return mostly(lambda text: is_result(text) and text != "0-0", games or pairs, 0.6)


def is_title_column(texts: Sequence[str]) -> bool:
    return mostly(title_of, texts, 0.51) and set(map(str.lower, texts)) - {"", "m", "f"} != set()


@lru_cache(maxsize=4096)
def name_parts(text: str) -> tuple[str, str, str, str]:
    """The start number, title, name and rating of a cell such as 7 FM Ann Ash (2301)."""
    start = _NUMBERED_NAME.match(text := _BESIDE_A_NAME.sub("", text))
    number, title = start.groups("") if start else ("", "")
    name = text[start.end() if start else 0 :]
    rated = _RATED_NAME.search(name, 1)
    return (
        number,
        title,
        name[: rated.start()].strip() if rated else name,
        rated[1] if rated else "",
    )


def parted(texts: Mapping[str, str], *, is_rated: bool) -> dict[str, str]:
    """A player's cells by their roles, with what the name's cell holds besides the name."""
    number, title, name, rating = name_parts(texts["name"])
    own = {"name": name if is_rated or not rating else f"{name} ({rating})"}
    return {"number": number, "title": title, **texts, **own} | (
        {"own": rating} if is_rated else {}
    )


def is_round_cell(text: str) -> bool:
    return len(text) < 9 and bool(_ROUND_CELL.fullmatch(marks.plain(text)))


def result_among(cells: Sequence[str]) -> str | None:
    """The cell that makes a row look like a game, or like a player's games."""
    filled = [cell for cell in cells if cell]
    distinct = dict.fromkeys(filled)
    names = sum(map(is_name, distinct))
    if not names:
        return None
    is_pairing = names > 1 or any(AGAINST.search(one) for one in distinct if is_name(one))
    for cell in distinct:
        found = _RESULT_IN_TEXT.search(cell) if len(cell) < 100 else None
        if (found or is_result(cell)) and is_pairing:
            return cell
        # A line of text, as in Heron 1-0 Lynx, and not a sentence.
        if found and _WORD.search(cell[: found.start()]) and len(_WORD_START.findall(cell)) < 8:
            return cell
    places = [at for at, cell in enumerate(filled) if is_name(cell)]
    for pair in pairwise(filled[places[0] + 1 : places[-1]][:20]):
        if is_result(text := "-".join(pair)) and text != "0-0":
            return text
    rounds = list(filter(is_round_cell, distinct))
    return rounds[0] if rounds[1:] else None
