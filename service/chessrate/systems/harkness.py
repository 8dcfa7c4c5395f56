"""Harkness, the US federation's system of 1950 to 1960. The rating is one event's performance."""

from collections.abc import Sequence

from chessrate.core import notices, performance
from chessrate.core.fields import Route
from chessrate.core.model import Figures, Game, Player, Terms
from chessrate.core.numbers import clamp, half_up, show, tidy
from chessrate.core.plays import Play, mean_rating, sift, total_score
from chessrate.core.working import Notice, Working
from chessrate.systems.base import OPEN_SCALE, Edition, Outcome, Rules, System, headline

POINTS_PER_PERCENT = 10

UNVERIFIED = Notice(
    "harkness_rules_unverified",
    "warning",
    "This is an estimate from summaries of the system. It is the figure for one event; how several "
    "were combined is unknown.",
)


def _unrounded(plays: Sequence[Play]) -> float:
    return mean_rating(plays) + POINTS_PER_PERCENT * (100 * total_score(plays) / len(plays) - 50)


def _event_rating(plays: Sequence[Play], log: Working) -> int:
    value, percent = _unrounded(plays), 100 * total_score(plays) / len(plays)
    formula = f"{show(mean_rating(plays))} + 10 x ({show(percent)} - 50) = {show(value)}"
    log.step("performance", half_up(value), f"The opponents' average and the score give {formula}.")
    return half_up(value)


def _expected(gap: float) -> float:
    return clamp(0.5 + gap / (100 * POINTS_PER_PERCENT), 0, 1)


class Harkness(System):
    id = "harkness"
    name = "Harkness"
    summary = "The opponents' average plus ten points for each per cent over fifty."
    standing = "estimate"
    editions = (Edition("undated", None, "As summaries give it."),)
    sources = ("Summaries of Kenneth Harkness, Official Chess Handbook, 1967",)
    scale = OPEN_SCALE
    method = "harkness"
    period = "event"
    has_stakes = False

    def rules(self, terms: Terms, route: Route, log: Working) -> Rules:
        log.note(UNVERIFIED)
        return super().rules(terms, route, log)

    def measure(self, plays: Sequence[Play], player: Player, terms: Terms, log: Working) -> Figures:
        return performance.measured(self.id, _event_rating, plays, log)

    def expected(self, player: Player, opponent: Player, terms: Terms, log: Working) -> Figures:
        if player.rating is None or opponent.rating is None:
            return {"expected_score": None}
        gap = player.rating - opponent.rating
        text = f"Expected: 0.5 + {show(gap)} / 1000, within 0 to 1, is {show(_expected(gap))}."
        log.step("expected_score", _expected(gap), text)
        return {"expected_score": tidy(_expected(gap))}

    def update(self, player: Player, games: Sequence[Game], terms: Terms, log: Working) -> Outcome:
        rows, plays = sift(games)
        measured, own = self.measure(plays, player, terms, log), player.rating
        after = measured["performance"]
        if after is None:
            log.note(notices.NO_COUNTED_GAMES)
            return Outcome(headline(own, None, None, plays, None) | measured, rows, {})
        log.step("new_rating", after, f"The new rating is that figure, rounded: {after}.")
        if own is None:
            figures = headline(None, after, None, plays, None)
        else:
            expected = [_expected(own - play.rating) for play in plays]
            for play, share in zip(plays, expected, strict=True):
                play.row["expected_score"] = tidy(share)
            figures = headline(own, after, _unrounded(plays) - own, plays, sum(expected))
        return Outcome(figures | measured, rows, {"rating": after})
