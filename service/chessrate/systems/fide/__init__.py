"""FIDE's standard, rapid and blitz lists. Sums are in hundredths, as floats misround halves."""

import datetime as dt
from collections.abc import Sequence
from functools import cache

from chessrate.core import performance
from chessrate.core.fields import GAMES_PLAYED, Facts, Route
from chessrate.core.model import Figures, Game, Player, Terms, make
from chessrate.core.numbers import half_away, half_up, show, signed
from chessrate.core.plays import Play, RatingOf, has_unrated_opponent, sift
from chessrate.core.tables import expected_hundredths
from chessrate.core.working import Notice, Standing, Working
from chessrate.systems.base import (
    Edition,
    Outcome,
    Rules,
    Scale,
    System,
    counted_on,
    headline,
    in_force,
)
from chessrate.systems.fide import inputs, norm
from chessrate.systems.fide.editions import RAPID_AND_BLITZ, STANDARD, FideEdition
from chessrate.systems.fide.first_rating import rate_newcomer
from chessrate.systems.fide.gaps import check_event_dates, limited_gaps
from chessrate.systems.fide.k_factor import k_factor, peak_after
from chessrate.systems.uscf.editions import FIDE_COMPRESSED

LONGEST_EVENT_DAYS = 30
_HUNDREDTHS = {1: 100, 0.5: 50, 0: 0}

BELOW_FLOOR = Notice(
    "fide_dropped_below_floor",
    "warning",
    "The new rating, {rating}, is under the floor of {floor}: the player becomes unrated.",
    "The new rating is under the floor of {floor}: the player becomes unrated.",
)
SEEDED = Notice(
    "fide_standard_rating_used",
    "info",
    "A standard rating stood in for a missing rating on this list. That is wrong for a player who "
    "lost a rating on this list: FIDE does not start them from the standard one again.",
    standing="specified",
)
OLD_ROUND_ROBIN = Notice(
    "fide_old_round_robin",
    "warning",
    "Before 2022 a round robin also rated games against unrated players. That rule is not "
    "applied, so these figures hold only for other events.",
)
LONG_EVENT = Notice(
    "fide_long_event",
    "warning",
    "FIDE rates an event of over 30 days month by month, with each month's ratings. It was rated "
    "here as one period.",
    standing="estimate",
)


def _listed(editions: Sequence[FideEdition]) -> tuple[Edition, ...]:
    return tuple(Edition(str(one.start), one.start, one.summary) for one in editions)


@cache
def _rules_from(start: dt.date, standing: Standing) -> Rules:
    return Rules(start.isoformat(), standing)


@cache
def _scale_from(floor: int) -> Scale:
    return Scale(floor=floor)


class Fide(System):
    id = "fide"
    name = "FIDE standard"
    summary = "FIDE's monthly calculation from its tables, under the rules of the event's date."
    standing: Standing = "verified"
    history: Sequence[FideEdition] = STANDARD
    editions = _listed(STANDARD)
    sources = (
        "FIDE Handbook B.02, Rating Regulations, editions of 2014 to 2025",
        "FIDE Handbook B.01, Title Regulations, edition of 2024",
        "Individual calculations published at ratings.fide.com",
    )
    scale = Scale(floor=STANDARD[-1].floor)
    player_fields = (*inputs.PLAYER_FIELDS, *norm.PLAYER_FIELDS)
    game_fields = (*inputs.GAME_FIELDS, *norm.GAME_FIELDS)
    options = norm.OPTIONS
    method = "fide"
    period = "month"
    rescalings = (FIDE_COMPRESSED,)
    dated_by = "start_date"
    standard_chess_only = True
    opponent_rating: RatingOf | None = None

    def rules(self, terms: Terms, route: Route, log: Working) -> Rules:
        if terms.end_date and (terms.end_date - terms.date).days >= LONGEST_EVENT_DAYS:
            log.note(LONG_EVENT)
        return _rules_from(in_force(self.history, terms.date).start, self.standing)

    def scale_on(self, terms: Terms) -> Scale:
        return _scale_from(in_force(self.history, terms.date).floor)

    def entering_rating(self, player: Player, log: Working) -> float | None:
        return player.rating

    def measure(self, plays: Sequence[Play], player: Player, terms: Terms, log: Working) -> Figures:
        return performance.measured("fide", performance.fide, plays, log)

    def performance(
        self, player: Player, games: Sequence[Game], terms: Terms, log: Working
    ) -> Outcome:
        if norm.NORM.get(terms.options):
            return norm.check_norm(player, games, terms, log)
        return super().performance(player, games, terms, log)

    def expected(self, player: Player, opponent: Player, terms: Terms, log: Working) -> Figures:
        own, other = self.entering_rating(player, log), self.entering_rating(opponent, log)
        if own is None or other is None:
            return {"expected_score": None}
        _, plays = sift([Game("draw", other)])
        rated = limited_gaps(own, plays, self.history, terms, log)
        # A game that is not rated still has odds; its stakes are 0.
        gap = rated[0][1] if rated else own - other
        expected = expected_hundredths(gap) / 100
        text = f"The gap counts as {signed(gap)}, for which FIDE's table gives {expected:.2f}."
        log.step("expected_score", expected, text)
        return {"expected_score": expected}

    def update(self, player: Player, games: Sequence[Game], terms: Terms, log: Working) -> Outcome:
        edition = in_force(self.history, terms.date)
        rows, plays = sift(games, self.opponent_rating)
        check_event_dates(plays, self.history, terms)
        if edition.rates_unrated_round_robins and has_unrated_opponent(rows):
            log.note(OLD_ROUND_ROBIN)
        if self.opponent_rating and any(play.game.opponent_rating is None for play in plays):
            log.note(SEEDED)
        rating = self.entering_rating(player, log)
        if rating is None:
            figures, after = rate_newcomer(player, plays, self.opponent_rating, edition, terms, log)
        else:
            figures, after = self._rate(player, rating, plays, edition, terms, log)
        figures |= self.measure(plays, player, terms, log)
        return make(Outcome, (figures, rows, after))

    def _rate(
        self,
        player: Player,
        rating: float,
        plays: Sequence[Play],
        edition: FideEdition,
        terms: Terms,
        log: Working,
    ) -> tuple[Figures, Facts]:
        rated = limited_gaps(rating, plays, self.history, terms, log)
        k = k_factor(player, len(rated), edition, terms, log)
        expected, change = _sum_games(rated, k, log)
        after = _new_rating(rating, change, edition, log) if rated else player.rating
        counted = [play for play, _ in rated]
        figures = headline(player.rating, after, change, counted, expected, rating)
        figures["k"] = k
        is_new = player.rating is None and bool(rated)
        return figures, {
            "rating": after,
            **counted_on(player, GAMES_PLAYED, len(rated), is_new),
            **peak_after(player, after, terms),
            # Whoever loses a rapid or blitz rating is not started from standard again.
            **(
                {inputs.STANDARD_RATING.name: None}
                if rated and after is None and self.opponent_rating
                else {}
            ),
        }


def _sum_games(rated: Sequence[tuple[Play, float]], k: int, log: Working) -> tuple[float, float]:
    expected = surplus = 0
    for play, gap in rated:
        hundredths, row = expected_hundredths(gap), play.row
        gained = _HUNDREDTHS[play.score] - hundredths
        expected += hundredths
        surplus += gained
        row["expected_score"] = hundredths / 100
        row["change"] = k * gained / 100
        if log.explain:
            log.step(
                "game",
                k * gained / 100,
                f"Against {play.rating} the gap counts as {signed(gap)}, so the table expects "
                f"{hundredths / 100:.2f}: {k} x ({show(play.score)} - {hundredths / 100:.2f}) = "
                f"{signed(k * gained / 100)}.",
            )
    return expected / 100, k * surplus / 100


def _new_rating(rating: float, change: float, edition: FideEdition, log: Working) -> float | None:
    rounded = half_away(change) if edition.halves_away else half_up(change)
    after = rating + rounded
    if log.explain:
        log.step("change", change, f"The games add up to {signed(change)}.")
        text = f"Rounded once, the change is {signed(rounded)}: {rating} becomes {after}."
        log.step("new_rating", after, text)
    if after < edition.floor:
        log.note(BELOW_FLOOR, rating=after, floor=edition.floor)
        return None
    return after


class FideRapid(Fide):
    id = "fide-rapid"
    name = "FIDE rapid"
    summary = "FIDE's rapid list: the standard calculation with its own limits on the gap."
    history = RAPID_AND_BLITZ
    editions = _listed(RAPID_AND_BLITZ)
    sources = (
        "FIDE Handbook B.02, Rapid and Blitz Rating Regulations, edition of 2024",
        "Reports of the editions before 2024",
        "A rapid calculation published at ratings.fide.com",
    )
    player_fields = (*inputs.PLAYER_FIELDS, inputs.STANDARD_RATING)
    game_fields = (*inputs.GAME_FIELDS, inputs.OPPONENT_STANDARD_RATING)
    options = ()

    @staticmethod
    def opponent_rating(game: Game) -> float | None:
        return game.opponent_rating or inputs.OPPONENT_STANDARD_RATING.get(game.facts)

    def entering_rating(self, player: Player, log: Working) -> float | None:
        standard = inputs.STANDARD_RATING.get(player.facts)
        if player.rating is None and standard is not None:
            log.note(SEEDED)
            return standard
        return player.rating


class FideBlitz(FideRapid):
    id = "fide-blitz"
    name = "FIDE blitz"
    summary = "FIDE's blitz list, which has the same rules as the rapid list."
    standing = "specified"
