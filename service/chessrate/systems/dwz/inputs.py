"""The fields that the DWZ reads, and the rating and index with which a player enters."""

from typing import NamedTuple

from chessrate.core import fields
from chessrate.core.errors import refuse
from chessrate.core.fields import Field
from chessrate.core.model import Player, Terms
from chessrate.core.working import Notice, Working
from chessrate.systems.dwz.editions import REFORM, lifted

FIDE_TAKE_OVER_INDEX = 6

INDEX = Field[int](
    "index",
    "integer",
    "The number after the hyphen in 1887-44. It counts evaluations, not games.",
    minimum=0,
    maximum=10_000,
    common=True,
)
FIDE_RATING = Field[float]("fide_rating", "rating", "Taken over by a player without a DWZ.")
PRE_REFORM = Field[bool](
    "pre_reform",
    "boolean",
    "`rating` and `index` are from before 8 June 2026: convert them first.",
    default=False,
    once=True,
)
OPPONENT_PERFORMANCE = Field[int](
    "opponent_performance",
    "integer",
    "The opponent's performance in this event. It counts if over 300 above their rating.",
    minimum=-2000,
    maximum=6000,
    routes=("update",),
)
EARLIER_GAMES = fields.EARLIER_GAMES.but(
    members=(
        *fields.EARLIER_GAMES.members,
        fields.DATE.but(description="The last day of the game's event."),
    )
)

CONVERTED = Notice(
    "dwz_converted",
    "info",
    "The DWZ of {before} was converted to {after}, as on 8 June 2026.",
    "Ratings marked pre_reform were converted as on 8 June 2026.",
)
TAKEN_OVER = Notice(
    "dwz_fide_rating_used", "info", "A player without a DWZ entered at their FIDE rating, index 6."
)


class Start(NamedTuple):
    rating: int
    evaluations: int | None
    is_dwz: bool = True


def start_of(player: Player, terms: Terms, log: Working) -> Start | None:
    """None for a newcomer."""
    if player.rating is None:
        fide = FIDE_RATING.get(player.facts)
        if fide is None:
            return None
        log.note(TAKEN_OVER)
        return Start(int(fide), FIDE_TAKE_OVER_INDEX, is_dwz=False)
    rating, index = int(player.rating), INDEX.get(player.facts)
    if index == 0:
        raise refuse(
            f"{log.pointer}/index",
            "out_of_range",
            "A player with a DWZ has an index of 1 or more. Leave it out if it is unknown.",
        )
    if not PRE_REFORM.value(player.facts):
        return Start(rating, index)
    if terms.date < REFORM:
        raise refuse(
            f"{log.pointer}/pre_reform",
            "conflict",
            f"An event that ends on {terms.date} is rated on the old scale. Leave pre_reform out.",
        )
    log.note(CONVERTED, before=rating, after=lifted(rating))
    log.step("conversion", lifted(rating), f"The reform turns {rating} into {lifted(rating)}.")
    return Start(lifted(rating), None if index is None else index + 1)
