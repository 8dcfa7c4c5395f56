"""The dated editions of FIDE's Rating Regulations (B.02) and of their rapid and blitz twin."""

import datetime as dt
from dataclasses import dataclass, replace


@dataclass(frozen=True, slots=True)
class FideEdition:
    """The defaults are the text of 1 July 2014."""

    start: dt.date
    summary: str
    floor: int = 1000
    gap_limit: int = 400
    limit_once: bool = False
    """The higher player has the gap cut in one game of an event only."""
    unlimited_from: int | None = None
    """A player rated this or more always uses the true gap."""
    drops_mismatches: bool = False
    limits_k: bool = False
    halves_away: bool = False
    flat_k: int | None = None
    first_event_needs: float = 0.5
    pads_first_rating: bool = False
    rates_unrated_round_robins: bool = True


_2014 = FideEdition(dt.date(2014, 7, 1), "A gap over 400 counts as 400. The floor is 1000.")
_2017 = replace(
    _2014,
    start=dt.date(2017, 7, 1),
    limits_k=True,
    summary="K times the month's games may not exceed 700.",
)
# The lists changed between July and November 2018; the day is our choice.
_2018 = replace(
    _2017,
    start=dt.date(2018, 10, 1),
    halves_away=True,
    summary="A change that ends in a half is rounded away from zero.",
)
_2022 = replace(
    _2018,
    start=dt.date(2022, 1, 1),
    limit_once=True,
    rates_unrated_round_robins=False,
    summary="The higher player has the gap cut to 400 in one game of an event only.",
)
_2024 = replace(
    _2022,
    start=dt.date(2024, 3, 1),
    limit_once=False,
    floor=1400,
    pads_first_rating=True,
    summary="The 400 limit holds in every game. The floor is 1400. First ratings add two draws.",
)
_2025 = replace(
    _2024,
    start=dt.date(2025, 10, 1),
    unlimited_from=2650,
    summary="A player rated 2650 or more uses the true gap.",
)

STANDARD = (_2014, _2017, _2018, _2022, _2024, _2025)


def _early_fast(edition: FideEdition) -> FideEdition:
    return replace(edition, gap_limit=735, flat_k=20, first_event_needs=1)


RAPID_AND_BLITZ = (
    replace(_early_fast(_2014), summary="K is 20. A gap over 735 counts as 735."),
    _early_fast(_2017),
    _early_fast(_2018),
    replace(_2022, flat_k=20),
    replace(_2022, start=dt.date(2022, 10, 1), summary="K is chosen as on the standard list."),
    _2024,
    replace(
        _2024,
        start=dt.date(2024, 12, 1),
        drops_mismatches=True,
        summary="A game with a gap of 600 or more and a player above 2600 is not rated.",
    ),
)
