"""Ingo, West Germany's system until 1992. Lower is stronger, and a point is one per cent."""

from collections.abc import Sequence

from chessrate.core import fields, notices, performance
from chessrate.core.fields import Field, Route
from chessrate.core.model import Figures, Game, Player, Terms, calendar_age
from chessrate.core.numbers import clamp, half_up, show, signed, tidy
from chessrate.core.plays import Play, mean_rating, sift, total_score
from chessrate.core.working import Notice, Working
from chessrate.systems.base import OPEN_SCALE, Edition, Outcome, Rules, System, headline

WIDEST_GAP = 40
_CHESS_SIZE = 500

VARIANT = Field[str](
    "variant",
    "choice",
    "How the event and the old number are weighed. Sources give both rules.",
    default="weighted",
    choices=("weighted", "quarter"),
)

UNVERIFIED = Notice(
    "ingo_rules_unverified",
    "warning",
    "This is an estimate from later descriptions; no Ingo regulation was available. A lower "
    "number is stronger, so a negative change is a gain.",
)
WRONG_SCALE = Notice(
    "ingo_scale",
    "warning",
    "A rating looks like an Elo or DWZ, but Ingo numbers run from about 0 to 300. /convert turns a "
    "DWZ into one.",
)


def _expected(own: float, other: float) -> float:
    return clamp(0.5 + (other - own) / 100, 0, 1)


def _event_number(plays: Sequence[Play], log: Working) -> int:
    level, score = mean_rating(plays), total_score(plays)
    value = level - (100 * score / len(plays) - 50)
    formula = f"{show(level)} - (100 x {show(score)} / {len(plays)} - 50) = {show(value)}"
    log.step("performance", half_up(value), f"Performance: {formula}.")
    return half_up(value)


def _factor(player: Player, games: int, terms: Terms, log: Working) -> float:
    """The change per point of surplus. Both rules are a weighted mean of event and old number."""
    if VARIANT.value(terms.options) == "quarter":
        log.step("weight", 0.25, f"The event weighs a quarter: a point is worth 25 / {games}.")
        return 25 / games
    age = calendar_age(player, terms.date)
    if age is None:
        log.note(notices.ASSUMED_ADULT)
    weight = 20 if age is None or age >= 25 else 15 if age >= 20 else 10
    text = f"The old number weighs {weight} games: a point is worth 100 / ({games} + {weight})."
    log.step("weight", weight, text)
    return 100 / (games + weight)


class Ingo(System):
    id = "ingo"
    name = "Ingo"
    summary = "The West German forerunner of the DWZ, in which a lower number is stronger."
    standing = "estimate"
    editions = (Edition("undated", None, "As later descriptions give it."),)
    sources = ("Descriptions by German clubs and chess historians",)
    scale = OPEN_SCALE._replace(elo_like=False, lower_is_stronger=True)
    player_fields = (fields.BIRTH_YEAR, fields.BIRTH_DATE)
    options = (VARIANT,)
    method = "ingo"
    period = "event"

    def rules(self, terms: Terms, route: Route, log: Working) -> Rules:
        log.note(UNVERIFIED)
        return super().rules(terms, route, log)

    def measure(self, plays: Sequence[Play], player: Player, terms: Terms, log: Working) -> Figures:
        if any(play.rating > _CHESS_SIZE for play in plays):
            log.note(WRONG_SCALE)
        return performance.measured(self.id, _event_number, plays, log)

    def expected(self, player: Player, opponent: Player, terms: Terms, log: Working) -> Figures:
        if player.rating is None or opponent.rating is None:
            return {"expected_score": None}
        if max(player.rating, opponent.rating) > _CHESS_SIZE:
            log.note(WRONG_SCALE)
        expected = _expected(player.rating, opponent.rating)
        formula = f"0.5 + ({opponent.rating} - {player.rating}) / 100"
        log.step("expected_score", expected, f"{formula}, within 0 to 1, is {show(expected)}.")
        return {"expected_score": tidy(expected)}

    def update(self, player: Player, games: Sequence[Game], terms: Terms, log: Working) -> Outcome:
        rows, plays = sift(games)
        measured, own = self.measure(plays, player, terms, log), player.rating
        if not plays:
            log.note(notices.NO_COUNTED_GAMES)
            zero = None if own is None else 0
            return Outcome(headline(own, own, zero, plays, zero) | measured, rows, {})
        if own is None:
            first = measured["performance"]
            log.step("first_rating", first, "A first number is the performance.")
            figures = headline(None, first, None, plays, None)
            return Outcome(figures | measured, rows, {"rating": first})
        factor, total = _factor(player, len(plays), terms, log), 0.0
        for play in plays:
            other = clamp(play.rating, own - WIDEST_GAP, own + WIDEST_GAP)
            expected = _expected(own, other)
            total += expected
            change = tidy(factor * (expected - play.score))
            if other != play.rating:
                play.row["opponent_rating_used"] = tidy(other)
            play.row.update(expected_score=tidy(expected), change=change)
            if log.explain:
                formula = f"{show(factor)} x ({show(expected)} - {show(play.score)})"
                log.step("game", change, f"Against {show(other)}: {formula} = {signed(change)}.")
        exact = factor * (total - total_score(plays))
        after = half_up(own + exact)
        log.step("new_rating", after, f"{own} {signed(exact)}, rounded, is {after}.")
        return Outcome(
            headline(own, after, exact, plays, total) | measured, rows, {"rating": after}
        )
