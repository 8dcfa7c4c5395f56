"""FIDE's two tables (Rating Regulations 8.1.1 and 8.1.2). UKD and the ECF borrow them."""

from bisect import bisect_left

from chessrate.core.numbers import divide_half_up

# Table 8.1.2: the widest gap of each band. The first band expects 50 hundredths, the next 51.
_BAND_ENDS = (
    3, 10, 17, 25, 32, 39, 46, 53, 61, 68,
    76, 83, 91, 98, 106, 113, 121, 129, 137, 145,
    153, 162, 170, 179, 188, 197, 206, 215, 225, 235,
    245, 256, 267, 278, 290, 302, 315, 328, 344, 357,
    374, 391, 411, 432, 456, 484, 517, 559, 619, 735,
)  # fmt: skip

# Table 8.1.1: the rating difference for each percentage from 50 to 100.
_DIFFERENCES = (
    0, 7, 14, 21, 29, 36, 43, 50, 57, 65,
    72, 80, 87, 95, 102, 110, 117, 125, 133, 141,
    149, 158, 166, 175, 184, 193, 202, 211, 220, 230,
    240, 251, 262, 273, 284, 296, 309, 322, 336, 351,
    366, 383, 401, 422, 444, 470, 501, 538, 589, 677,
    800,
)  # fmt: skip


def expected_hundredths(gap: float) -> int:
    """The expected score at this gap (own rating minus the opponent's), with no limit applied."""
    if gap >= 0:
        return 50 + bisect_left(_BAND_ENDS, gap)
    return 50 - bisect_left(_BAND_ENDS, -gap)


def percentage(score: float, games: int) -> int:
    return divide_half_up(100 * score, games)


def rating_difference(percent: int) -> int:
    return _DIFFERENCES[percent - 50] if percent >= 50 else -_DIFFERENCES[50 - percent]
