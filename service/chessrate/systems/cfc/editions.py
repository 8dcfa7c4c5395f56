"""Section 4 of the CFC Handbook: its numbers, and the options that choose among them."""

import datetime as dt
from dataclasses import dataclass

from chessrate.core import fields
from chessrate.core.edition import Edition
from chessrate.core.fields import Field
from chessrate.core.tables import BANDS
from chessrate.core.words import phrase
from chessrate.core.working import Notice

_OLD_BONUS = Notice(
    "cfc_old_event",
    "warning",
    "Before July 2012 the CFC gave other bonuses, whose formulas are not known. None was added.",
    standing="estimate",
)


@dataclass(frozen=True, kw_only=True, eq=False)
class CfcEdition(Edition):
    # FIDE's table, except that a gap of 735 already expects the whole point.
    table: tuple[int, ...] = (*BANDS[:-1], 734)
    established_games: int = 25
    printed_games: int = 3
    result_points: int = 400
    start_less: int = 200

    usual_k: int = 32
    master_k: int = 16
    master_rating: int = 2200

    has_bonus: bool = False
    bonus_games: int = 4
    # The rating auditor may change these three without a vote.
    peak_bonus: int = 20
    jump_factor: float = 1.75
    jump_threshold: int = 13

    match_limit: int = 50
    match_widest_gap: int = 400
    floor: int = 200
    low_rating: int = 800


_EARLY = CfcEdition(
    label="before-2012",
    summary=phrase("K is {usual_k}, or {master_k} from {master_rating}. Its bonuses are unknown."),
    source="CFC Handbook, section 4",
    articles=(("match_limit", "413"), ("floor", "416"), ("start_less", "417")),
    caveats=(_OLD_BONUS,),
)
EDITIONS = (
    _EARLY,
    # The bonus was voted in April and was live by July; the day is our choice.
    _EARLY.followed_by(
        dt.date(2012, 7, 1),
        phrase("A bonus for a new peak, and one for a jump."),
        has_bonus=True,
        caveats=(),
    ),
)

PEAK_RATING = fields.PEAK_RATING.but(
    description=phrase("The highest established rating."), common=True
)
POOL = Field[str](
    "pool",
    "choice",
    phrase("The rating pool."),
    label=phrase("List"),
    default="regular",
    choices=("regular", "quick"),
    choice_labels=(phrase("Regular"), phrase("Quick")),
)
HALF_K = Field[bool](
    "half_k",
    "boolean",
    phrase("A Quick event of under 15 minutes, which has half the K."),
    label=phrase("Under 15 minutes"),
    default=False,
)
EVENT_AVERAGE = Field[float](
    "event_average",
    "number",
    phrase("The start value of the unrated players, where they are the majority."),
    label=phrase("Event's average rating"),
    minimum=0,
    maximum=4000,
    routes=("tournament", "history"),
)
