"""What a newcomer's record keeps until there is a first rating."""

from chessrate.core.fields import Facts
from chessrate.core.working import Notice, Working

CUT = Notice(
    "stored_games_cut",
    "warning",
    "A record keeps only the latest {most} entries towards a first rating. Older ones were "
    "dropped, although the federation would count them.",
    standing="estimate",
)


def latest(entries: list[Facts], most: int, working: Working) -> list[Facts]:
    """Each period reads them all again, so without a bound a history would cost the square."""
    if len(entries) > most:
        working.note(CUT, most=most)
    return entries[-most:]
