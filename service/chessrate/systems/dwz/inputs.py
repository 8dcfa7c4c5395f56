"""The fields that the DWZ reads, and the rating and index with which a player enters."""

from dataclasses import dataclass

from chessrate.core import fields
from chessrate.core.edition import Setup
from chessrate.core.errors import refuse
from chessrate.core.fields import Field
from chessrate.core.model import Player
from chessrate.core.words import phrase
from chessrate.core.working import Notice, StepTemplate, Working
from chessrate.systems.dwz.editions import ClassicEdition, DwzEdition, lifted

INDEX = Field[int](
    "index",
    "integer",
    phrase("The number after the hyphen in 1887-44. It counts evaluations, not games."),
    label=phrase("Index"),
    minimum=0,
    least_if_rated=1,
    maximum=10_000,
    common=True,
)
FIDE_RATING = Field[float](
    "fide_rating",
    "rating",
    phrase("Taken over by a player without a DWZ."),
    label=phrase("FIDE rating"),
)
PRE_REFORM = Field[bool](
    "pre_reform",
    "boolean",
    phrase("`rating` and `index` are from before 8 June 2026: convert them first."),
    label=phrase("Rating is from before 8 June 2026"),
    default=False,
    once=True,
)
OPPONENT_PERFORMANCE = Field[int](
    "opponent_performance",
    "integer",
    phrase("The opponent's performance in this event. It counts if over 300 above their rating."),
    label=phrase("Opponent's performance"),
    minimum=-2000,
    maximum=6000,
    routes=("update", "outlook"),
)
EARLIER_GAMES = fields.EARLIER_GAMES.but(
    members=(
        *fields.EARLIER_GAMES.members,
        fields.DATE.but(description=phrase("The last day of the game's event.")),
    )
)

CONVERTED = Notice(
    "dwz_converted",
    "info",
    "The DWZ of {before} was converted to {after}, as on 8 June 2026.",
    phrase("Ratings from before the reform were converted as on 8 June 2026."),
)
TAKEN_OVER = Notice(
    "dwz_fide_rating_used",
    "info",
    "A player without a DWZ entered at their FIDE rating, with index {index}.",
)
_CONVERSION = StepTemplate("conversion", "The reform turns {before} into {value}.")


@dataclass(slots=True)
class Start:
    rating: int
    evaluations: int | None
    is_dwz: bool = True


def start_of(player: Player, setup: Setup[DwzEdition], working: Working) -> Start | None:
    """None for a newcomer."""
    if player.rating is None:
        fide = FIDE_RATING.get(player.facts)
        if fide is None:
            return None
        working.note(TAKEN_OVER, index=setup.edition.fide_take_over_index)
        return Start(int(fide), setup.edition.fide_take_over_index, is_dwz=False)
    rating, index = int(player.rating), INDEX.get(player.facts)
    if index == 0:
        raise refuse(
            f"{working.pointer}/index",
            "out_of_range",
            phrase("A player with a DWZ has an index of 1 or more. Leave it out if it is unknown."),
        )
    if not PRE_REFORM.get(player.facts):
        return Start(rating, index)
    if isinstance(setup.edition, ClassicEdition):
        raise refuse(
            f"{working.pointer}/pre_reform",
            "conflict",
            phrase(
                "An event that ends on {date} is rated on the old scale. Leave `pre_reform` out.",
                date=setup.date,
            ),
        )
    working.note(CONVERTED, before=rating, after=lifted(rating))
    working.step(_CONVERSION, lifted(rating), before=rating)
    return Start(lifted(rating), None if index is None else index + 1)
