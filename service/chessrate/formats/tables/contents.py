"""What a column holds, to judge by its cells."""

import re
from collections.abc import Callable, Sequence

from chessrate.core.spelling import printed_rating, title_of
from chessrate.core.working import Notice
from chessrate.formats import dates
from chessrate.formats.tables.results import read_result

RATING_INFERRED = Notice(
    "file_layout_inferred",
    "assumption",
    "Column {column} was taken as the rating. If that is wrong, send columns.",
    repeats=True,
)


def mostly(test: Callable[[str], object], texts: Sequence[str], share: float = 0.8) -> bool:
    filled = [text for text in texts if text]
    return bool(filled) and sum(map(bool, map(test, filled))) >= share * len(filled)


def is_date(text: str) -> bool:
    return any(
        dates.read_date(dates.with_full_year(text), order) for order in ("day_first", "month_first")
    )


def is_name_column(texts: Sequence[str]) -> bool:
    def is_name(text: str) -> bool:
        is_code = len(text) == 3 and text.isupper()
        return bool(re.search(r"[^\W\d]{2}", text)) and not (
            is_code or title_of(text) or is_date(text) or read_result(text, in_words=True)
        )

    return mostly(is_name, texts, 0.6) and 2 * sum(map(bool, texts)) > len(texts)


def is_rating_column(texts: Sequence[str]) -> bool:
    """The places and start numbers of a large event look alike, but include a 1."""
    filled = [text for text in texts if text not in ("0", "-")]
    return "1" not in filled and mostly(
        lambda text: re.fullmatch(r"[1-3][0-9]{3}|[4-9][0-9]{2}", text) or printed_rating(text),
        filled,
    )


def is_title_column(texts: Sequence[str]) -> bool:
    filled = [text for text in texts if text]
    return 2 * sum(bool(title_of(text)) for text in filled) > len(filled)
