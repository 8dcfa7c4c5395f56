"""The editions of FIDE's Rating Regulations (B.02) and of their rapid and blitz twin."""

import datetime as dt
from dataclasses import dataclass, replace
from functools import cached_property

from chessrate.core.edition import Edition, Rescaling
from chessrate.core.numbers import divide_half_up
from chessrate.core.words import phrase
from chessrate.core.working import Notice

_OLD_FIRST_RATING = Notice(
    "fide_first_rating_unconfirmed",
    "warning",
    "The first-rating formula before 2022 is unconfirmed. That of 2022 was used.",
    standing="estimate",
)
_EARLY_FAST_LIMIT = Notice(
    "fide_early_rapid_limit",
    "warning",
    "Before 2022 the rapid and blitz text limits the gap to {gap_limit}, which was applied. One "
    "report says that FIDE used {doubted_gap}.",
    standing="estimate",
)


@dataclass(frozen=True, kw_only=True, eq=False)
class FideEdition(Edition):
    """The defaults are the standard list's text of 1 July 2014."""

    floor: int = 1000
    longest_event_days: int = 30

    # 8.3.1: the gap.
    gap_limit: int = 400
    limit_once: bool = False
    """The gap is cut only for the higher player, and in one game of an event."""
    unlimited_from: int | None = None
    """A player rated this or more always uses the true gap."""
    mismatch_gap: int | None = None
    mismatch_above: int = 0
    """A game with `mismatch_gap` or more and a player above this is not rated."""
    doubted_gap: int | None = None
    gap_caveat: Notice | None = None
    """For a gap over `doubted_gap`."""

    # 8.3.3: K.
    flat_k: int | None = None
    master_k: int = 10
    master_rating: int = 2400
    master_titles: tuple[str, ...] = ("GM", "IM")
    """Their holders are taken to have reached `master_rating` on this list."""
    usual_k: int = 20
    newcomer_k: int = 40
    newcomer_games: int = 30
    junior_age: int = 18
    junior_rating: int = 2300
    k_times_games: int | None = None
    halves_away: bool = False

    # 8.2: the first rating.
    first_rating_games: int = 5
    pool_months: int = 26
    first_event_needs: float = 0.5
    points_per_half: int = 20
    added_draws: int = 0
    added_opponent: int = 0
    highest_first_rating: int | None = None
    first_rating_caveat: Notice | None = _OLD_FIRST_RATING
    round_robin_rates_unrated: bool = True

    @cached_property
    def plain_gap(self) -> float:
        """Up to this gap no rule applies, unless a game brings its own date or rating."""
        plain = self.doubted_gap or self.gap_limit
        return -1 if self.mismatch_gap and self.mismatch_gap <= plain else plain


_2014 = FideEdition(
    start=dt.date(2014, 7, 1),
    summary=phrase("A gap over {gap_limit} counts as {gap_limit}. The floor is {floor}."),
    source="FIDE Handbook B.02",
    articles=(("first_rating_games", "8.2"), ("gap_limit", "8.3.1"), ("usual_k", "8.3.3")),
)
_2017 = _2014.followed_by(
    dt.date(2017, 7, 1),
    phrase("K times the month's games may not exceed {k_times_games}."),
    k_times_games=700,
)
# The lists changed between July and November 2018; the day is our choice.
_2018 = _2017.followed_by(
    dt.date(2018, 10, 1),
    phrase("A change that ends in a half is rounded away from zero."),
    halves_away=True,
)
_2022 = _2018.followed_by(
    dt.date(2022, 1, 1),
    phrase(
        "The gap is cut to {gap_limit} only for the higher player, and in one game of an event."
    ),
    limit_once=True,
    first_rating_caveat=None,
    round_robin_rates_unrated=False,
)
_2024 = _2022.followed_by(
    dt.date(2024, 3, 1),
    phrase(
        "The limit of {gap_limit} holds in every game. The floor is {floor}. A first rating adds "
        "{added_draws} draws against {added_opponent}."
    ),
    limit_once=False,
    floor=1400,
    added_draws=2,
    added_opponent=1800,
    highest_first_rating=2200,
    rescaling=Rescaling(
        lambda rating: rating + max(0, divide_half_up(2 * (2000 - rating), 5)),
        phrase("A rating under 2000 rose by 0.4 x (2000 - rating)."),
    ),
)
_2025 = _2024.followed_by(
    dt.date(2025, 10, 1),
    phrase("A player rated {unlimited_from} or more uses the true gap."),
    unlimited_from=2650,
)

STANDARD = (_2014, _2017, _2018, _2022, _2024, _2025)


def _early(edition: FideEdition) -> FideEdition:
    return replace(
        edition,
        gap_limit=735,
        doubted_gap=400,
        gap_caveat=_EARLY_FAST_LIMIT,
        flat_k=20,
        first_event_needs=1,
    )


RAPID_AND_BLITZ = tuple(
    replace(edition, source="FIDE Handbook B.02, Rapid & Blitz", articles=(), master_titles=())
    for edition in (
        replace(
            _early(_2014),
            summary=phrase("K is {flat_k}. A gap over {gap_limit} counts as {gap_limit}."),
        ),
        _early(_2017),
        _early(_2018),
        replace(_2022, flat_k=20),
        _2022.followed_by(dt.date(2022, 10, 1), phrase("K is chosen as on the standard list.")),
        _2024,
        _2024.followed_by(
            dt.date(2024, 12, 1),
            phrase(
                "A game with a gap of {mismatch_gap} or more and a player above {mismatch_above} "
                "is not rated."
            ),
            mismatch_gap=600,
            mismatch_above=2600,
        ),
    )
)
