"""The English Chess Federation's monthly ratings, and its grades before July 2020."""

import datetime as dt
from collections.abc import Mapping, Sequence

from chessrate.core import fields, performance
from chessrate.core.event import Entry, opponent_of
from chessrate.core.fields import Route
from chessrate.core.model import Figures, Game, Player, Terms
from chessrate.core.numbers import signed
from chessrate.core.plays import Play, RatingOf, has_unrated_opponent, sift
from chessrate.core.working import Notice, Working
from chessrate.systems.base import Edition, Outcome, Rules, Scale, System
from chessrate.systems.ecf import algorithms
from chessrate.systems.ecf.algorithms import has_full_rating, k_algorithm, p_algorithm
from chessrate.systems.ecf.grades import Grades

FOUR_DIGITS_FROM = dt.date(2020, 7, 1)
_GRADES = Grades()

UNVERIFIED = Notice(
    "ecf_rules_unverified",
    "warning",
    "This is an estimate: no published ECF rating could be reproduced. The ECF rates whole "
    "periods, so one event gives only its share.",
)
UNRATED_DROPPED = Notice(
    "ecf_unrated_opponent",
    "warning",
    "The ECF counts games against new players at its estimate for them. Send that as "
    "opponent_rating, or the event to /tournament; here they were left out.",
)


class Ecf(System):
    id = "ecf"
    name = "ECF (England)"
    summary = "The English monthly rating; three-digit grades for dates before July 2020."
    standing = "estimate"
    editions = (
        Edition("grades", None, "Three-digit grades, from 0 to 400: the mean of game points."),
        Edition(str(FOUR_DIGITS_FROM), FOUR_DIGITS_FROM, "Four-digit monthly ratings."),
    )
    sources = (
        "The ECF's help pages on its rating method (their opening parts)",
        "Two independent calculators of 2026",
    )
    scale = Scale(floor=algorithms.FLOOR)
    player_fields = (
        fields.GAMES_PLAYED,
        fields.RATING_DATE,
        fields.BIRTH_YEAR,
        fields.BIRTH_DATE,
        algorithms.JUNIOR,
        fields.PERIOD_GAMES,
        algorithms.LAST_FULL_RATING,
        fields.EARLIER_GAMES,
    )
    options = (algorithms.POOL,)
    method = "ecf"
    period = "month"
    rescalings = (FOUR_DIGITS_FROM,)
    federation = "ENG"
    standard_chess_only = True

    def rules(self, terms: Terms, route: Route, log: Working) -> Rules:
        log.note(UNVERIFIED)
        return Rules(self.editions[terms.date >= FOUR_DIGITS_FROM].id, self.standing)

    def variant(self, terms: Terms) -> System:
        return self if terms.date >= FOUR_DIGITS_FROM else _GRADES

    def measure(self, plays: Sequence[Play], player: Player, terms: Terms, log: Working) -> Figures:
        def p_figure(plays: Sequence[Play], log: Working) -> int:
            return algorithms.p_figure(player, plays, terms, log, "performance")

        return performance.measured(self.id, p_figure, plays, log)

    def expected(self, player: Player, opponent: Player, terms: Terms, log: Working) -> Figures:
        if player.rating is None or opponent.rating is None:
            return {"expected_score": None}
        gap = player.rating - opponent.rating
        expected = algorithms.expected_hundredths(gap) / 100
        text = f"For a gap of {signed(gap)} the table gives {expected:.2f}."
        log.step("expected_score", expected, text)
        return {"expected_score": expected}

    def update(self, player: Player, games: Sequence[Game], terms: Terms, log: Working) -> Outcome:
        return self._rate(Entry(player, list(games), log), None, terms)

    def tournament(self, entries: Sequence[Entry], terms: Terms, log: Working) -> list[Outcome]:
        """Two passes of P ratings, then the K ratings against their results."""
        partial = [at for at, entry in enumerate(entries) if not has_full_rating(entry.player)]

        def standing_at(values: Mapping[int, float | None]) -> RatingOf:
            return lambda game: values.get(opponent_of(game), game.opponent_rating)

        first: dict[int, float | None] = {}
        for at in partial:
            player, games, own = entries[at]
            _, plays = sift(games)
            # A newcomer who met only newcomers starts from the fictional draw alone.
            alone = algorithms.p_figure(player, [], terms, own.aside(), "new_rating")
            rating = p_algorithm(player, plays, terms, own.aside())[0]["rating_after"]
            first[at] = rating or max(algorithms.FLOOR, alone)
        second = {at: self._rate(entries[at], standing_at(first), terms) for at in partial}
        final = {at: outcome.figures["rating_after"] for at, outcome in second.items()}
        return [
            second.get(at) or self._rate(entry, standing_at(final), terms)
            for at, entry in enumerate(entries)
        ]

    def _rate(self, entry: Entry, rating_of: RatingOf | None, terms: Terms) -> Outcome:
        player, games, log = entry
        rows, plays = sift(games, rating_of)
        if has_unrated_opponent(rows):
            log.note(UNRATED_DROPPED)
        algorithm = k_algorithm if has_full_rating(player) else p_algorithm
        figures, after = algorithm(player, plays, terms, log)
        return Outcome(figures | self.measure(plays, player, terms, log), rows, after)
