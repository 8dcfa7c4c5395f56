"""The three-digit grades of the Clarke system, 1958 to July 2020."""

from collections.abc import Sequence

from chessrate.core import notices, performance, steps
from chessrate.core.edition import Setup
from chessrate.core.fields import EARLIER_GAMES, RATING_DATE
from chessrate.core.figures import ExpectedFigures, Measure
from chessrate.core.lines import GameLine, exclude_all, sift
from chessrate.core.model import Game, Player, game_from
from chessrate.core.numbers import clamp, half_up, tidy
from chessrate.core.scale import Scale
from chessrate.core.working import Notice, StepTemplate, Working
from chessrate.systems.base import Fields, Outcome, System, headline
from chessrate.systems.ecf.editions import EDITIONS, GradeEdition

TOO_FEW_GAMES = Notice("ecf_grade_too_few_games", "info", "A grade needs at least {needed} games.")
WHOLE_PERIOD = Notice(
    "ecf_grade_period",
    "assumption",
    "A grade is the mean over the whole period, topped up to {games} games from earlier ones. It "
    "holds only if all of them were given, and a top-up is approximate.",
)

_GAME = StepTemplate("game", "A score of {score} against {opponent} earns {value} points.")
_PERFORMANCE = StepTemplate(
    "performance",
    "Performance: the mean of the opponents' grades, each with {points} more for a win or less "
    "for a loss, is {value}.",
)
_NEW_GRADE = StepTemplate("new_rating", "The mean of {games} games is {mean}: {value}.")


def _limited(own: float | None, other: float, edition: GradeEdition) -> float:
    return (
        other if own is None else clamp(other, own - edition.widest_gap, own + edition.widest_gap)
    )


def _mean_points(
    own: float | None, counted: Sequence[GameLine], edition: GradeEdition, working: Working
) -> float:
    total = 0.0
    for line in counted:
        grade = _limited(own, line.rating, edition)
        points = grade + 2 * edition.result_points * (line.score - 0.5)
        total += points
        if grade != line.rating:
            line.used = grade
        if working.explain:
            working.step(_GAME, points, game=line.game, score=line.score, opponent=grade)
    return total / len(counted)


def _expected(own: float, other: float, edition: GradeEdition) -> float:
    return 0.5 + (own - _limited(own, other, edition)) / (2 * edition.result_points)


class Grades(System):
    id = "ecf"
    scale = Scale(0, 400, zero_is_unrated=False, elo_like=False)
    player_fields: Fields = (EARLIER_GAMES, RATING_DATE)
    editions = EDITIONS
    method = "ecf"
    has_stakes = False

    def measure(
        self,
        counted: Sequence[GameLine],
        player: Player,
        setup: Setup[GradeEdition],
        working: Working,
    ) -> Measure:
        def mean(counted: Sequence[GameLine], working: Working) -> int:
            value = half_up(_mean_points(player.rating, counted, setup.edition, working.aside()))
            working.step(_PERFORMANCE, value, points=setup.edition.result_points)
            return value

        return performance.measured(self.id, mean, counted, working)

    def expected(
        self, player: Player, opponent: Player, setup: Setup[GradeEdition], working: Working
    ) -> ExpectedFigures:
        if player.rating is None or opponent.rating is None:
            return {"expected_score": None}
        expected = _expected(player.rating, opponent.rating, setup.edition)
        lead = player.rating - _limited(player.rating, opponent.rating, setup.edition)
        working.step(
            steps.LINEAR_EXPECTATION, expected, lead=lead, spread=2 * setup.edition.result_points
        )
        return {"expected_score": tidy(expected)}

    def update(
        self, player: Player, games: Sequence[Game], setup: Setup[GradeEdition], working: Working
    ) -> Outcome:
        edition, (lines, counted) = setup.edition, sift(games)
        measured, own = self.measure(counted, player, setup, working), player.rating
        if own is None:
            working.note(notices.UNRATED_PLAYER)
            exclude_all(counted, "unrated_player")
            return Outcome(headline(None, None, None, [], None), measured, lines, {})
        for line in counted:
            line.expected = tidy(_expected(own, line.rating, edition))
        _, earlier = sift([game_from(game) for game in EARLIER_GAMES.get(player.facts) or ()])
        pool = [*counted, *earlier[::-1][: max(0, edition.top_up_to - len(counted))]]
        expected = sum(_expected(own, line.rating, edition) for line in counted)
        kept = [
            {"opponent_rating": line.rating, "result": line.game.result}
            for line in (*earlier, *counted)
        ]
        stored = {EARLIER_GAMES.name: kept[-edition.top_up_to :] or None}
        if len(pool) < edition.minimum_games:
            working.note(TOO_FEW_GAMES, needed=edition.minimum_games)
            return Outcome(headline(own, None, None, counted, expected), measured, lines, stored)
        working.note(WHOLE_PERIOD, games=edition.top_up_to)
        mean = _mean_points(own, pool, edition, working)
        after = max(0, half_up(mean))
        working.step(_NEW_GRADE, after, games=len(pool), mean=mean)
        figures = headline(own, after, mean - own, counted, expected)
        return Outcome(figures, measured, lines, {"rating": after, **stored})
