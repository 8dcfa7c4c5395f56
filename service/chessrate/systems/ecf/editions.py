"""The ECF's grades and its monthly ratings. Its help pages have no article numbers."""

import datetime as dt
from dataclasses import dataclass

from chessrate.core.edition import Edition, Rescaling
from chessrate.core.numbers import half_up
from chessrate.core.tables import bands
from chessrate.core.words import phrase
from chessrate.core.working import Notice

_UNVERIFIED = Notice(
    "ecf_rules_unverified",
    "info",
    "This is an estimate: no published ECF rating could be reproduced. The ECF rates whole "
    "periods, so one event gives only its share.",
)

# From two independent calculators. It is FIDE's table up to 0.92, except at a gap of 290.
_BANDS = bands("""
      0-3   .50     4-10  .51    11-17  .52    18-25  .53    26-32  .54
     33-39  .55    40-46  .56    47-53  .57    54-61  .58    62-68  .59
     69-76  .60    77-83  .61    84-91  .62    92-98  .63    99-106 .64
    107-113 .65   114-121 .66   122-129 .67   130-137 .68   138-145 .69
    146-153 .70   154-162 .71   163-170 .72   171-179 .73   180-188 .74
    189-197 .75   198-206 .76   207-215 .77   216-225 .78   226-235 .79
    236-245 .80   246-256 .81   257-267 .82   268-278 .83   279-289 .84
    290-302 .85   303-315 .86   316-328 .87   329-344 .88   345-357 .89
    358-374 .90   375-391 .91
""")


@dataclass(frozen=True, kw_only=True, eq=False)
class GradeEdition(Edition):
    widest_gap: int = 40
    result_points: int = 50
    minimum_games: int = 5
    top_up_to: int = 30


@dataclass(frozen=True, kw_only=True, eq=False)
class EcfEdition(Edition):
    table: tuple[int, ...] = _BANDS
    floor: int = 100
    full_after_games: int = 10
    adult_age: int = 18
    usual_k: int = 20
    junior_k: int = 40
    k_times_games: int = 700
    adult_anchor: int = 1800
    anchor_per_year: int = 100
    fast_anchor_less: int = 100


def from_grade(grade: float) -> float:
    return 7.5 * grade + 700


def to_grade(rating: float) -> float:
    return (rating - 700) / 7.5


MONTHLY = EcfEdition(
    start=dt.date(2020, 7, 1),
    summary=phrase(
        "Four-digit monthly ratings, with K {usual_k}, or {junior_k} for a junior who gains."
    ),
    source="English Chess Federation",
    caveats=(_UNVERIFIED,),
    rescaling=Rescaling(
        lambda grade: half_up(from_grade(grade)), phrase("A grade became 7.5 x grade + 700.")
    ),
)
EDITIONS = (
    GradeEdition(
        label="grades",
        summary=phrase("Three-digit grades: the mean of the games' points."),
        caveats=(_UNVERIFIED,),
    ),
    MONTHLY,
)
