"""Harkness, the US federation's system of 1950 to 1960. The rating is one event's performance."""

from collections.abc import Sequence

from chessrate.core import notices, performance, steps
from chessrate.core.edition import Edition, Setup
from chessrate.core.figures import ExpectedFigures, Measure
from chessrate.core.lines import GameLine, mean_rating, sift, total_score
from chessrate.core.model import Game, Player
from chessrate.core.numbers import clamp, half_up, tidy
from chessrate.core.scale import OPEN_SCALE
from chessrate.core.words import phrase
from chessrate.core.working import Notice, StepTemplate, Working
from chessrate.systems.base import Outcome, System, headline

POINTS_PER_PERCENT = 10

UNVERIFIED = Notice(
    "harkness_rules_unverified",
    "info",
    "This is an estimate from summaries of the system. It is the figure for one event; how several "
    "were combined is unknown.",
)
_EVENT_RATING = StepTemplate(
    "performance",
    "The opponents' average and the score in per cent give {average} + {points} x ({percent} - "
    "50) = {exact}.",
)
_NEW_RATING = StepTemplate("new_rating", "The new rating is that figure, rounded: {value}.")


def _unrounded(counted: Sequence[GameLine]) -> float:
    return mean_rating(counted) + POINTS_PER_PERCENT * (
        100 * total_score(counted) / len(counted) - 50
    )


def _event_rating(counted: Sequence[GameLine], working: Working) -> int:
    value, percent = _unrounded(counted), 100 * total_score(counted) / len(counted)
    working.step(
        _EVENT_RATING,
        half_up(value),
        average=mean_rating(counted),
        points=POINTS_PER_PERCENT,
        percent=percent,
        exact=value,
    )
    return half_up(value)


def _expected(gap: float) -> float:
    return clamp(0.5 + gap / (100 * POINTS_PER_PERCENT), 0, 1)


class Harkness(System):
    id = "harkness"
    name = phrase("Harkness")
    summary = phrase("The opponents' average plus ten points for each per cent over fifty.")
    standing = "estimate"
    editions = (
        Edition(label="undated", summary=phrase("As summaries give it."), caveats=(UNVERIFIED,)),
    )
    sources = (phrase("Summaries of Kenneth Harkness, Official Chess Handbook, 1967"),)
    scale = OPEN_SCALE
    method = "harkness"
    period = "event"
    has_stakes = False

    def measure(
        self, counted: Sequence[GameLine], player: Player, setup: Setup, working: Working
    ) -> Measure:
        return performance.measured(self.id, _event_rating, counted, working)

    def expected(
        self, player: Player, opponent: Player, setup: Setup, working: Working
    ) -> ExpectedFigures:
        if player.rating is None or opponent.rating is None:
            return {"expected_score": None}
        gap = player.rating - opponent.rating
        working.step(
            steps.LINEAR_EXPECTATION, _expected(gap), lead=gap, spread=100 * POINTS_PER_PERCENT
        )
        return {"expected_score": tidy(_expected(gap))}

    def update(
        self, player: Player, games: Sequence[Game], setup: Setup, working: Working
    ) -> Outcome:
        lines, counted = sift(games)
        measured, own = self.measure(counted, player, setup, working), player.rating
        after = measured["performance"]
        if after is None:
            working.note(notices.NO_COUNTED_GAMES)
            return Outcome(headline(own, None, None, counted, None), measured, lines, {})
        working.step(_NEW_RATING, after)
        if own is None:
            figures = headline(None, after, None, counted, None)
        else:
            expected = [_expected(own - line.rating) for line in counted]
            for line, share in zip(counted, expected, strict=True):
                line.expected = tidy(share)
            figures = headline(own, after, _unrounded(counted) - own, counted, sum(expected))
        return Outcome(figures, measured, lines, {"rating": after})
