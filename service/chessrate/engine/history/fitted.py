"""A history under a system that fits all its games at once."""

from collections import Counter

from chessrate.core.figures import iso
from chessrate.core.history import difference
from chessrate.core.working import Notice
from chessrate.engine.history.chain import Chain

HINDSIGHT = Notice(
    "prediction_undefined",
    "info",
    "This system fits all games at once, with hindsight, so it has no score for prediction.",
)
ONE_FIGURE = Notice(
    "history_one_figure",
    "info",
    "This system gives one rating for the whole history, so earlier points have none.",
)


def fit_once(chain: Chain) -> None:
    history, calculation = chain.history, chain.editions.last
    calculation.working.note(HINDSIGHT)
    everything = range(history.cuts[-1])
    players = chain.first_games(everything)
    entries = chain.entries(players, everything, calculation)
    outcomes = calculation.calculator.tournament(entries, calculation.setup, calculation.working)
    found = dict(zip(players, (outcome.figures for outcome in outcomes), strict=True))
    curves = {
        at: {point["date"]: point["rating"] for point in figures.get("history", ())}
        for at, figures in found.items()
    }
    if "history" not in calculation.system.figures:
        calculation.working.note(ONE_FIGURE)
    games, left = (
        history.games,
        {at: len(entry.games) for at, entry in zip(players, entries, strict=True)},
    )
    for period in history.periods():
        last_days = {
            at: games.dates[game]
            for game in period.games
            for at in (games.whites[game], games.blacks[game])
        }
        for at, count in Counter(side[game] for side in games[:2] for game in period.games).items():
            seat, left[at] = history.seats[at], left[at] - count
            rating = (
                curves[at].get(iso(last_days[at] or history.date))
                if left[at]
                else found[at]["rating_after"]
            )
            history.close(
                seat, period, rating, difference(rating, seat.record.get("rating")), count
            )
            if rating is not None or not left[at]:
                seat.record["rating"] = rating
            seat.figures = found[at]
