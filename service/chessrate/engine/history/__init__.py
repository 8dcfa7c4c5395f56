"""/history: a rating list from all the games so far."""

from collections.abc import Sequence

from chessrate.core.fields import Facts
from chessrate.core.source import MemberList, Source
from chessrate.core.working import Notice
from chessrate.engine.answers import HistoryAnswer
from chessrate.engine.context import Context
from chessrate.engine.drivers.choice import driver_for
from chessrate.engine.drivers.ledger import Ledger
from chessrate.engine.history.comparison import comparison
from chessrate.engine.history.listing import Listing
from chessrate.engine.intake.of_history import take_history

NO_STEPS = Notice(
    "history_no_steps",
    "info",
    "A history has no steps. To see the working of a period, rate it as an event.",
)


def history(
    sources: Sequence[Source], listed: MemberList | None, request: Facts, context: Context
) -> HistoryAnswer:
    taken = take_history(sources, listed, request, context)
    if request.get("explain"):
        taken.editions.working.note(NO_STEPS)
    ledger = Ledger(
        taken,
        with_points=request.get("with_history", True),
        with_games=request.get("with_games", False),
        progress=context.progress,
    )
    listing = Listing(ledger, taken.unrated, request)
    with taken.intake.locating():
        driver = driver_for(ledger)
        driver.rate(range(listing.first_period))
        listing.mark()
        driver.rate(range(listing.first_period, len(ledger.cuts) - 1))
        driver.finish()
    # It may add notes, so it comes before the answer.
    compared = (
        comparison(ledger, sources, listed, request, context) if "compare" in request else None
    )
    answer = listing.answer()
    if compared is not None:
        answer["comparison"] = compared
    return answer
