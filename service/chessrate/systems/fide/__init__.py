"""FIDE's standard, rapid and blitz lists. Sums are in hundredths, as floats misround halves."""

from collections.abc import Hashable, Iterator, Sequence
from functools import cache
from typing import Any

from chessrate.core import performance, steps
from chessrate.core.edition import Setup
from chessrate.core.event import Entry
from chessrate.core.fields import GAMES_PLAYED, NO_FACTS, PEAK_RATING, Facts
from chessrate.core.figures import ExpectedFigures, Figures, Measure
from chessrate.core.lines import GameLine, RatingOf, has_unrated_opponent, sift
from chessrate.core.model import Game, Player
from chessrate.core.numbers import half_away, half_up
from chessrate.core.scale import Scale
from chessrate.core.tables import expected_hundredths
from chessrate.core.time_control import Pool
from chessrate.core.words import phrase
from chessrate.core.working import Notice, Standing, StepTemplate, Working
from chessrate.systems.base import Outcome, Performance, System, brief, counted_on, headline
from chessrate.systems.fide import inputs, norms
from chessrate.systems.fide.editions import RAPID_AND_BLITZ, STANDARD, FideEdition
from chessrate.systems.fide.first_rating import rate_newcomer
from chessrate.systems.fide.gaps import check_event_dates, limited_gaps, set_apart
from chessrate.systems.fide.k_factor import (
    k_after,
    k_factor,
    k_on,
    mark_earlier_ks,
    peak_after,
    with_current_k,
)
from chessrate.systems.file_traits import FileTraits
from chessrate.systems.history_traits import HistoryTraits
from chessrate.systems.title_norms import TitleNorms

_LIMITS_DIFFER_FROM = min(
    rating
    for edition in (*STANDARD, *RAPID_AND_BLITZ)
    for rating in (edition.unlimited_from, edition.mismatch_above)
    if rating
)
_HUNDREDTHS = {1: 100, 0.5: 50, 0: 0}
# Ratings are whole and bounded, so the gaps are few.
_expected_hundredths = cache(expected_hundredths)
# B.02, 1.1 of each text: the time for 60 moves.
_POOLS: dict[str | None, Pool] = {
    "standard": Pool(("standard",), 60 * 60),
    "rapid": Pool(("rapid",), 10 * 60 + 1, 60 * 60 - 1),
    "blitz": Pool(("blitz",), 3 * 60 + 1, 10 * 60),
}

BELOW_FLOOR = Notice(
    "fide_dropped_below_floor",
    "info",
    "The new rating, {rating}, is under the floor of {floor}: the player becomes unrated.",
    phrase("The new rating is under the floor of {floor}: the player becomes unrated."),
)
SEEDED = Notice(
    "fide_standard_rating_used",
    "assumption",
    "A standard rating stood in for a missing rating on this list. That is wrong for a player who "
    "lost a rating on this list: FIDE does not start them from the standard one again.",
    standing="specified",
)
NO_ROUND_ROBIN = Notice(
    "fide_assumed_no_round_robin",
    "assumption",
    "The event was taken not to be a round robin. Before 2022, those also rated games against "
    "unrated players.",
)
OLD_ROUND_ROBIN = Notice(
    "fide_old_round_robin",
    "warning",
    "Before 2022 a round robin also rated games against unrated players, by a rule that is not "
    "known. Those games were left out.",
    standing="estimate",
)
_SUM = StepTemplate("change", "The games add up to {value:+}.")
_NEW_RATING = StepTemplate(
    "new_rating", "Rounded once, the change is {change:+}: {before} becomes {value}."
)


@cache
def _scale_from(floor: int) -> Scale:
    return Scale(floor=floor, under_floor="unrated")


def _as_listed(player: Player, setup: Setup[FideEdition]) -> Facts:
    return {inputs.PLAYER_RATING.name: player.rating, inputs.PLAYER_K.name: k_on(player, setup)}


class Fide(System):
    id = "fide"
    name = phrase("FIDE standard")
    summary = phrase(
        "FIDE's monthly calculation from its tables, under the rules of the event's date."
    )
    standing: Standing = "verified"
    editions: Sequence[FideEdition] = STANDARD
    sources = (
        phrase("FIDE Handbook B.02, Rating Regulations, editions of 2014 to 2025"),
        phrase("FIDE Handbook B.01, Title Regulations, edition of 2024"),
        phrase("Individual calculations published at ratings.fide.com"),
    )
    scale = _scale_from(STANDARD[-1].floor)
    player_fields = (*inputs.PLAYER_FIELDS, *norms.PLAYER_FIELDS)
    game_fields = (*inputs.GAME_FIELDS, *norms.GAME_FIELDS)
    options = norms.OPTIONS
    title_norms: TitleNorms | None = norms.TITLE_NORMS
    method = "fide"
    period = "month"
    files = FileTraits(fide_list="standard")
    figures = ("k", "norm_achieved", "norm_checks")
    dated_by = "start_date"
    whole_event_days = STANDARD[-1].longest_event_days
    history = HistoryTraits(
        as_listed=_as_listed,
        by_gap_under=_LIMITS_DIFFER_FROM,
        ratings_on_scale=("rating", inputs.STANDARD_RATING.name),
    )
    opponent_rating: RatingOf | None = None

    def pool(self, options: Facts) -> Pool:
        return _POOLS[self.files.fide_list]

    def scale_under(self, edition: FideEdition, options: Facts) -> Scale:
        return _scale_from(edition.floor)

    def entering_rating(self, player: Player, working: Working) -> float | None:
        return player.rating

    def measure(
        self,
        counted: Sequence[GameLine],
        player: Player,
        setup: Setup[FideEdition],
        working: Working,
    ) -> Measure:
        return performance.measured("fide", performance.fide, counted, working)

    def performance(
        self, player: Player, games: Sequence[Game], setup: Setup[FideEdition], working: Working
    ) -> Performance:
        if norms.NORM.get(setup.options):
            return norms.check_norm(player, games, setup, working)
        return super().performance(player, games, setup, working)

    def group_of(self, game: Game, setup: Setup) -> Hashable:
        return inputs.EVENT.get(game.facts), inputs.EVENT_DATE.get(game.facts)

    def expected(
        self, player: Player, opponent: Player, setup: Setup[FideEdition], working: Working
    ) -> ExpectedFigures:
        own, other = self.entering_rating(player, working), self.entering_rating(opponent, working)
        if own is None or other is None:
            return {"expected_score": None}
        _, counted = sift([Game("draw", other, NO_FACTS)])
        rated = limited_gaps(own, counted, self.editions, setup, working)
        # A game that is not rated still has odds; its stakes are 0.
        gap = rated[0][1] if rated else own - other
        expected = expected_hundredths(gap) / 100
        working.step(steps.TABLE_EXPECTATION, expected, gap=gap)
        return {"expected_score": expected}

    def update(
        self, player: Player, games: Sequence[Game], setup: Setup[FideEdition], working: Working
    ) -> Outcome:
        outcome = self._update(player, games, setup, working)
        if setup.edition.round_robin_rates_unrated and has_unrated_opponent(outcome.lines):
            working.note(NO_ROUND_ROBIN)
        return outcome

    def tournament(
        self, entries: Sequence[Entry], setup: Setup[FideEdition], working: Working
    ) -> Iterator[Outcome]:
        all_met = _in_round_robins(entries) if setup.edition.round_robin_rates_unrated else ()
        for at, entry in enumerate(entries):
            outcome = self._update(entry.player, entry.games, setup, entry.working)
            if at in all_met and has_unrated_opponent(outcome.lines):
                entry.working.note(OLD_ROUND_ROBIN)
            yield outcome

    def _update(
        self, player: Player, games: Sequence[Game], setup: Setup[FideEdition], working: Working
    ) -> Outcome:
        rating, is_dated = player.rating, False
        lines: list[GameLine] = []
        counted: list[GameLine] = []
        rated: list[tuple[GameLine, float]] = []
        if rating and not (setup.details or setup.measures):
            rated, games = set_apart(rating, games, setup.edition)
        if games:
            lines, counted = sift(games, self.opponent_rating)
            if is_dated := inputs.may_be_of_earlier_list(counted):
                check_event_dates(counted, self.editions, setup)
            if self.opponent_rating and any(line.game.opponent_rating is None for line in counted):
                working.note(SEEDED)
        if rating is None and (rating := self.entering_rating(player, working)) is None:
            figures, after = rate_newcomer(player, counted, self.opponent_rating, setup, working)
        else:
            if counted:
                rated += limited_gaps(
                    rating, counted, self.editions, setup, working, is_dated=is_dated
                )
            figures, after = self._rate(player, rating, rated, setup, working, is_dated=is_dated)
        measure = self.measure_if_wanted(counted, player, setup, working)
        return Outcome(figures, measure, lines, after)

    def _rate(
        self,
        player: Player,
        rating: float,
        rated: Sequence[tuple[GameLine, float]],
        setup: Setup[FideEdition],
        working: Working,
        *,
        is_dated: bool,
    ) -> tuple[Figures, Facts]:
        sent, has_k, games = player, inputs.K.name in player.facts, len(rated)
        if has_k:
            player = with_current_k(player, setup, working)
        k = k_factor(player, games, setup, working)
        counted = [line for line, _ in rated] if is_dated or setup.details else []
        if is_dated:
            mark_earlier_ks(sent, k, counted, self.editions, setup, working)
        expected, change = _sum_games(rated, k, setup, working)
        reached = _new_rating(rating, change, setup.edition, working) if rated else player.rating
        if setup.details:
            figures = headline(player.rating, reached, change, counted, expected, rating)
            figures["k"] = k
        else:
            figures = brief(rating, reached)
        after: dict[str, Any] = {"rating": reached}
        if GAMES_PLAYED.name in player.facts or (player.rating is None and rated):
            after |= counted_on(player, GAMES_PLAYED, games, is_new=True)
        if (peak := peak_after(player, reached, setup)) is not None:
            after[PEAK_RATING.name] = peak
        if rated and reached is not None and reached < setup.edition.floor:
            working.note(BELOW_FLOOR, rating=reached, floor=setup.edition.floor)
            figures["rating_after"] = after["rating"] = after[inputs.K.name] = None
            if self.opponent_rating:
                # Whoever loses a rapid or blitz rating is not started from standard again.
                after[inputs.STANDARD_RATING.name] = None
        elif has_k:
            after |= k_after(player, after, games, setup, working)
        return figures, after


def _in_round_robins(entries: Sequence[Entry]) -> set[int]:
    """The players whose opponents all met each other."""
    circles = [
        frozenset({at, *(game.opponent for game in entry.games if game.opponent >= 0)})
        for at, entry in enumerate(entries)
    ]
    return {
        at
        for circle in set(circles)
        if len(circle) > 2 and all(circle <= circles[other] for other in circle)
        for at in circle
    }


def _sum_games(
    rated: Sequence[tuple[GameLine, float]], usual_k: int, setup: Setup, working: Working
) -> tuple[float, float]:
    """The expected score, which is among the details, and the change."""
    change: float = 0
    expected, details = 0, setup.details
    for line, gap in rated:
        hundredths = _expected_hundredths(gap)
        gained = (line.k or usual_k) * (_HUNDREDTHS[line.score] - hundredths)
        change += gained
        if not details:
            continue
        expected += hundredths
        line.expected = hundredths / 100
        line.change = gained / 100
        if working.explain:
            working.step(
                steps.TABLE_GAME,
                line.change,
                game=line.game,
                opponent=line.rating,
                gap=gap,
                k=line.k or usual_k,
                score=line.score,
                expected=line.expected,
            )
    return expected / 100, change / 100


def _new_rating(rating: float, change: float, edition: FideEdition, working: Working) -> float:
    rounded = half_away(change) if edition.halves_away else half_up(change)
    after = rating + rounded
    if working.explain:
        working.step(_SUM, change)
        working.step(_NEW_RATING, after, before=rating, change=rounded)
    return after


class FideRapid(Fide):
    id, files = "fide-rapid", Fide.files._replace(fide_list="rapid")
    name = phrase("FIDE rapid")
    summary = phrase("FIDE's rapid list: the standard calculation with its own limits on the gap.")
    editions = RAPID_AND_BLITZ
    sources = (
        phrase("FIDE Handbook B.02, Rapid and Blitz Rating Regulations, edition of 2024"),
        phrase("Reports of the editions before 2024"),
        phrase("A rapid calculation published at ratings.fide.com"),
    )
    player_fields = (*inputs.PLAYER_FIELDS, inputs.STANDARD_RATING)
    game_fields = (*inputs.GAME_FIELDS, inputs.OPPONENT_STANDARD_RATING)
    options = ()
    title_norms = None

    @staticmethod
    def opponent_rating(game: Game) -> float | None:
        return game.opponent_rating or inputs.OPPONENT_STANDARD_RATING.get(game.facts)

    def entering_rating(self, player: Player, working: Working) -> float | None:
        standard = inputs.STANDARD_RATING.get(player.facts)
        if player.rating is None and standard is not None:
            working.note(SEEDED)
            return standard
        return player.rating


class FideBlitz(FideRapid):
    id, files = "fide-blitz", Fide.files._replace(fide_list="blitz")
    name = phrase("FIDE blitz")
    summary = phrase("FIDE's blitz list, which has the same rules as the rapid list.")
    standing = "specified"
