"""The three-digit grades of the Clarke system, 1958 to July 2020."""

import datetime as dt
from collections.abc import Sequence

from chessrate.core import notices, performance
from chessrate.core.fields import EARLIER_GAMES, RATING_DATE
from chessrate.core.model import Figures, Game, Player, Terms, game_from
from chessrate.core.numbers import clamp, half_up, show, tidy
from chessrate.core.plays import Play, exclude_all, sift
from chessrate.core.working import Notice, Working
from chessrate.systems.base import Fields, Outcome, Scale, System, headline

WIDEST_GAP = 40
RESULT_POINTS = 50
MINIMUM_GAMES = 5
TOP_UP_TO = 30

TOO_FEW_GAMES = Notice("ecf_grade_too_few_games", "info", "A grade needs at least 5 games.")
WHOLE_PERIOD = Notice(
    "ecf_grade_period",
    "warning",
    "A grade is the mean over the whole period, topped up to 30 games from earlier_games. It "
    "holds only if all of them were sent, and a top-up is approximate.",
)


def _limited(own: float | None, other: float) -> float:
    return other if own is None else clamp(other, own - WIDEST_GAP, own + WIDEST_GAP)


def _mean_points(own: float | None, plays: Sequence[Play], log: Working) -> float:
    total = 0.0
    for play in plays:
        grade, reward = _limited(own, play.rating), 2 * RESULT_POINTS * (play.score - 0.5)
        total += grade + reward
        if grade != play.rating:
            play.row["opponent_rating_used"] = grade
        if log.explain:
            text = f"A {play.game.result} against {grade} earns {show(grade + reward)} points."
            log.step("game", grade + reward, text)
    return total / len(plays)


def _expected(own: float, other: float) -> float:
    return 0.5 + (own - _limited(own, other)) / 100


class Grades(System):
    id, name = "ecf", "ECF grade"
    scale = Scale(0, 400, zero_is_unrated=False, elo_like=False)
    player_fields: Fields = (EARLIER_GAMES, RATING_DATE)
    rescalings = (dt.date(2020, 7, 1),)
    method = "ecf"
    has_stakes = False

    def measure(self, plays: Sequence[Play], player: Player, terms: Terms, log: Working) -> Figures:
        def mean(plays: Sequence[Play], log: Working) -> int:
            value = half_up(_mean_points(player.rating, plays, log.aside()))
            text = "Performance: the mean of opponent's grade + 50 for a win or - 50 for a loss"
            log.step("performance", value, f"{text} is {value}.")
            return value

        return performance.measured(self.id, mean, plays, log)

    def expected(self, player: Player, opponent: Player, terms: Terms, log: Working) -> Figures:
        if player.rating is None or opponent.rating is None:
            return {"expected_score": None}
        expected = _expected(player.rating, opponent.rating)
        text = f"Expected: 0.5 + the gap, 40 at most, / 100 = {show(expected)}."
        log.step("expected_score", expected, text)
        return {"expected_score": tidy(expected)}

    def update(self, player: Player, games: Sequence[Game], terms: Terms, log: Working) -> Outcome:
        rows, plays = sift(games)
        measured, own = self.measure(plays, player, terms, log), player.rating
        if own is None:
            log.note(notices.UNRATED_PLAYER)
            exclude_all(plays, "unrated_player")
            return Outcome(headline(None, None, None, [], None) | measured, rows, {})
        for play in plays:
            play.row["expected_score"] = tidy(_expected(own, play.rating))
        _, earlier = sift([game_from(game) for game in EARLIER_GAMES.get(player.facts) or ()])
        pool = [*plays, *earlier[::-1][: max(0, TOP_UP_TO - len(plays))]]
        expected = sum(_expected(own, play.rating) for play in plays)
        if len(pool) < MINIMUM_GAMES:
            log.note(TOO_FEW_GAMES)
            return Outcome(headline(own, None, None, plays, expected) | measured, rows, {})
        log.note(WHOLE_PERIOD)
        mean = _mean_points(own, pool, log)
        after = max(0, half_up(mean))
        log.step("new_rating", after, f"The mean of {len(pool)} games is {show(mean)}: {after}.")
        figures = headline(own, after, mean - own, plays, expected) | measured
        return Outcome(figures, rows, {"rating": after})
