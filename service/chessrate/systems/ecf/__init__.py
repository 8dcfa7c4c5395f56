"""The English Chess Federation's monthly ratings, and its grades before July 2020."""

from collections.abc import Mapping, Sequence

from chessrate.core import fields, performance
from chessrate.core.edition import Edition, Setup
from chessrate.core.event import Entry
from chessrate.core.fields import Facts
from chessrate.core.figures import ExpectedFigures, Measure
from chessrate.core.lines import GameLine, RatingOf, has_unrated_opponent, sift
from chessrate.core.model import Game, Player
from chessrate.core.scale import Scale
from chessrate.core.time_control import Pool
from chessrate.core.words import phrase
from chessrate.core.working import Notice, Working
from chessrate.systems.base import Outcome, System, expected_by_table
from chessrate.systems.ecf import algorithms
from chessrate.systems.ecf.algorithms import has_full_rating, k_algorithm, p_algorithm
from chessrate.systems.ecf.editions import EDITIONS, MONTHLY, EcfEdition, GradeEdition
from chessrate.systems.ecf.grades import Grades
from chessrate.systems.file_traits import FileTraits, PrintedForm

_GRADES = Grades()
# The ECF's pages disagree about exactly 10 minutes, so both lists take it.
_POOLS = {
    "standard": Pool(("standard",), 60 * 60),
    "rapid": Pool(("rapid",), 10 * 60, 60 * 60 - 1),
    "blitz": Pool(("blitz",), 3 * 60, 10 * 60),
}

UNRATED_DROPPED = Notice(
    "ecf_unrated_opponent",
    "warning",
    "Games against new players were left out. The ECF counts them at its estimate for the player, "
    "so give that as the opponent's rating, or rate the whole event.",
)


class Ecf(System):
    id = "ecf"
    name = phrase("ECF (England)")
    summary = phrase("The English monthly rating; three-digit grades for dates before July 2020.")
    standing = "estimate"
    editions = EDITIONS
    sources = (
        phrase("The ECF's help pages on its rating method (their opening parts)"),
        phrase("Two independent calculators of 2026"),
    )
    scale = Scale(floor=MONTHLY.floor)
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
    figures = ("k",)
    files = FileTraits(
        federation="ENG",
        has_pools=True,
        headings=("ecf", "bcf"),
        printed=PrintedForm(r"([0-9]{3,4}) ?[AKP*]"),
    )

    def variant(self, edition: Edition) -> System:
        return _GRADES if isinstance(edition, GradeEdition) else self

    def pool(self, options: Facts) -> Pool:
        return _POOLS[algorithms.POOL.value(options)]

    def scale_under(self, edition: EcfEdition, options: Facts) -> Scale:
        return Scale(floor=edition.floor)

    def measure(
        self,
        counted: Sequence[GameLine],
        player: Player,
        setup: Setup[EcfEdition],
        working: Working,
    ) -> Measure:
        def p_figure(counted: Sequence[GameLine], working: Working) -> int:
            return algorithms.p_figure(player, counted, setup, working, algorithms.PERFORMANCE)

        return performance.measured(self.id, p_figure, counted, working)

    def expected(
        self, player: Player, opponent: Player, setup: Setup[EcfEdition], working: Working
    ) -> ExpectedFigures:
        return expected_by_table(player, opponent, setup.edition.table, working)

    def update(
        self, player: Player, games: Sequence[Game], setup: Setup[EcfEdition], working: Working
    ) -> Outcome:
        return self._rate(Entry(player, list(games), working), None, setup)

    def tournament(
        self, entries: Sequence[Entry], setup: Setup[EcfEdition], working: Working
    ) -> list[Outcome]:
        """Two passes of P ratings, then the K ratings against their results."""
        partial = [
            at
            for at, entry in enumerate(entries)
            if not has_full_rating(entry.player, setup.edition)
        ]

        def standing_at(values: Mapping[int, float | None]) -> RatingOf:
            return lambda game: values.get(game.opponent, game.opponent_rating)

        first: dict[int, float | None] = {}
        for at in partial:
            player, games, own = entries[at]
            _, counted = sift(games)
            # A newcomer who met only newcomers starts from the fictional draw alone.
            alone = algorithms.p_figure(player, [], setup, own.aside(), algorithms.PERFORMANCE)
            rating = p_algorithm(player, counted, setup, own.aside())[0]["rating_after"]
            first[at] = rating or max(setup.edition.floor, alone)
        second = {at: self._rate(entries[at], standing_at(first), setup) for at in partial}
        final = {at: outcome.figures["rating_after"] for at, outcome in second.items()}
        return [
            second.get(at) or self._rate(entry, standing_at(final), setup)
            for at, entry in enumerate(entries)
        ]

    def _rate(self, entry: Entry, rating_of: RatingOf | None, setup: Setup[EcfEdition]) -> Outcome:
        player, games, working = entry
        lines, counted = sift(games, rating_of)
        if has_unrated_opponent(lines):
            working.note(UNRATED_DROPPED)
        algorithm = k_algorithm if has_full_rating(player, setup.edition) else p_algorithm
        figures, after = algorithm(player, counted, setup, working)
        return Outcome(
            figures, self.measure_if_wanted(counted, player, setup, working), lines, after
        )
