"""Ingo, West Germany's system until 1992. Lower is stronger, and a point is one per cent."""

from collections.abc import Sequence

from chessrate.core import fields, notices, performance, steps
from chessrate.core.edition import Edition, Setup
from chessrate.core.fields import Field
from chessrate.core.figures import ExpectedFigures, Measure
from chessrate.core.lines import GameLine, mean_rating, sift, total_score
from chessrate.core.model import Game, Player, calendar_age
from chessrate.core.numbers import clamp, half_up, tidy
from chessrate.core.scale import OPEN_SCALE
from chessrate.core.words import phrase
from chessrate.core.working import Notice, StepTemplate, Working
from chessrate.systems.base import Outcome, System, headline

WIDEST_GAP = 40

VARIANT = Field[str](
    "variant",
    "choice",
    phrase("How the event and the old number are weighed. Sources give both rules."),
    label=phrase("Variant"),
    default="weighted",
    choices=("weighted", "quarter"),
    choice_labels=(phrase("Weighted by games"), phrase("A quarter")),
)

UNVERIFIED = Notice(
    "ingo_rules_unverified",
    "info",
    "This is an estimate from later descriptions; no Ingo regulation was available. A lower "
    "number is stronger, so a negative change is a gain.",
)
_PERFORMANCE = StepTemplate(
    "performance", "Performance: {average} - (100 x {score} / {games} - 50) = {exact}."
)
_QUARTER = StepTemplate("weight", "The event weighs a quarter, so a point is worth 25 / {games}.")
_WEIGHT = StepTemplate(
    "weight", "The old number weighs {value} games, so a point is worth 100 / ({games} + {value})."
)
_FIRST = StepTemplate("first_rating", "A first number is the performance.")
_GAME = StepTemplate("game", "Against {opponent}: {factor} x ({expected} - {score}) = {value:+}.")


def _expected(own: float, other: float) -> float:
    return clamp(0.5 + (other - own) / 100, 0, 1)


def _event_number(counted: Sequence[GameLine], working: Working) -> int:
    level, score = mean_rating(counted), total_score(counted)
    value = level - (100 * score / len(counted) - 50)
    working.step(
        _PERFORMANCE, half_up(value), average=level, score=score, games=len(counted), exact=value
    )
    return half_up(value)


def _factor(player: Player, games: int, setup: Setup, working: Working) -> float:
    """The change per point of surplus. Both rules are a weighted mean of event and old number."""
    if VARIANT.value(setup.options) == "quarter":
        working.step(_QUARTER, 0.25, games=games)
        return 25 / games
    age = calendar_age(player, setup.date)
    if age is None:
        working.note(notices.ASSUMED_ADULT)
    weight = 20 if age is None or age >= 25 else 15 if age >= 20 else 10
    working.step(_WEIGHT, weight, games=games)
    return 100 / (games + weight)


class Ingo(System):
    id = "ingo"
    name = phrase("Ingo")
    summary = phrase("The West German forerunner of the DWZ, in which a lower number is stronger.")
    standing = "estimate"
    editions = (
        Edition(
            label="undated", summary=phrase("As later descriptions give it."), caveats=(UNVERIFIED,)
        ),
    )
    sources = (phrase("Descriptions by German clubs and chess historians"),)
    scale = OPEN_SCALE._replace(elo_like=False, lower_is_stronger=True, foreign_from=500)
    player_fields = (fields.BIRTH_YEAR, fields.BIRTH_DATE)
    options = (VARIANT,)
    method = "ingo"
    period = "event"

    def measure(
        self, counted: Sequence[GameLine], player: Player, setup: Setup, working: Working
    ) -> Measure:
        return performance.measured(self.id, _event_number, counted, working)

    def expected(
        self, player: Player, opponent: Player, setup: Setup, working: Working
    ) -> ExpectedFigures:
        if player.rating is None or opponent.rating is None:
            return {"expected_score": None}
        expected = _expected(player.rating, opponent.rating)
        working.step(
            steps.LINEAR_EXPECTATION, expected, lead=opponent.rating - player.rating, spread=100
        )
        return {"expected_score": tidy(expected)}

    def update(
        self, player: Player, games: Sequence[Game], setup: Setup, working: Working
    ) -> Outcome:
        lines, counted = sift(games)
        measured, own = self.measure(counted, player, setup, working), player.rating
        if not counted:
            working.note(notices.NO_COUNTED_GAMES)
            zero = None if own is None else 0
            return Outcome(headline(own, own, zero, counted, zero), measured, lines, {})
        if own is None:
            first = measured["performance"]
            working.step(_FIRST, first)
            figures = headline(None, first, None, counted, None)
            return Outcome(figures, measured, lines, {"rating": first})
        factor, total = _factor(player, len(counted), setup, working), 0.0
        for line in counted:
            other = clamp(line.rating, own - WIDEST_GAP, own + WIDEST_GAP)
            expected = _expected(own, other)
            total += expected
            change = tidy(factor * (expected - line.score))
            if other != line.rating:
                line.used = tidy(other)
            line.expected, line.change = tidy(expected), change
            if working.explain:
                working.step(
                    _GAME,
                    change,
                    game=line.game,
                    opponent=other,
                    factor=factor,
                    expected=expected,
                    score=line.score,
                )
        exact = factor * (total - total_score(counted))
        after = half_up(own + exact)
        working.step(steps.NEW_RATING, after, before=own, change=exact)
        return Outcome(
            headline(own, after, exact, counted, total), measured, lines, {"rating": after}
        )
