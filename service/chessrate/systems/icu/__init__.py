"""The Irish Chess Union's ratings: a whole event at once, as the ICU's own program rates it."""

from collections.abc import Sequence

from chessrate.core import fields, notices, steps
from chessrate.core.curves import elo_expected
from chessrate.core.edition import Setup
from chessrate.core.event import Entry
from chessrate.core.fields import Facts, RouteName
from chessrate.core.figures import ExpectedFigures, Measure
from chessrate.core.lines import GameLine, has_unrated_opponent, sift
from chessrate.core.model import Game, Player
from chessrate.core.numbers import tidy
from chessrate.core.scale import Scale
from chessrate.core.time_control import Pool
from chessrate.core.words import phrase
from chessrate.core.working import Notice, Standing, Working
from chessrate.systems.base import Outcome, System, headline
from chessrate.systems.file_traits import FileTraits
from chessrate.systems.history_traits import HistoryTraits
from chessrate.systems.icu import passes, players
from chessrate.systems.icu.editions import EDITIONS, IcuEdition
from chessrate.systems.icu.outcome import measure_of, outcome_of
from chessrate.systems.icu.passes import Participant

ONE_PLAYER = Notice(
    "icu_opponents_as_sent",
    "assumption",
    "This change is exact only if every opponent is fully rated or a guest, and none earns a "
    "bonus. Rate the whole event for the published number.",
)
UNRATED_DROPPED = Notice(
    "icu_unrated_opponent",
    "warning",
    "The ICU counts games against unrated players, but only the whole event can value them. They "
    "were left out.",
    standing="estimate",
)
ORDER = Notice(
    "icu_player_order",
    "info",
    "Where a bonus is earned, the order of the players can move a rating by a point or two. "
    "They were taken in the order sent.",
)
MANY_SWEEPS = Notice(
    "icu_many_sweeps",
    "warning",
    "The performances took {sweeps} sweeps to settle. The ICU's program gives up after {most}.",
    standing="estimate",
)

_STANDING: dict[RouteName, Standing] = {"update": "estimate", "performance": "specified"}


class Icu(System):
    id = "icu"
    name = phrase("ICU (Ireland)")
    summary = phrase("The Irish national rating: Elo's formula with a bonus, for a whole event.")
    standing = "verified"
    editions: Sequence[IcuEdition] = EDITIONS
    sources = (
        phrase("The ICU's rating program, icu_ratings 1.8.3, and the code of its rating site"),
        phrase("The ICU's records of 1999 to 2011"),
    )
    # The ICU has no floor, so a beginner's rating can be negative.
    scale = Scale(minimum=-2000)
    figures = ("k", "rating_after_exact", "bonus", "games_played_after")
    player_fields = (
        players.K,
        players.GAMES_PLAYED,
        fields.RATING_DATE,
        fields.BIRTH_YEAR,
        fields.BIRTH_DATE,
        players.JOINED_DATE,
        players.FIDE_RATING,
    )
    game_fields = (players.OPPONENT_FIDE_RATING,)
    method = "icu"
    period = "event"
    files = FileTraits(
        federation="IRL",
        foreign_rating=players.FIDE_RATING.name,
        is_foreign_for_guests=True,
        headings=("icu",),
        has_short_ids=True,
        columns=((players.JOINED_DATE.name, "joined datejoined joindate joinedicu membersince"),),
    )
    history = HistoryTraits(is_ordered=True)

    def pool(self, options: Facts) -> Pool:
        # The ICU's least time is not known.
        return Pool()

    def prepare(self, setup: Setup[IcuEdition], route: RouteName, working: Working) -> Standing:
        if route in ("update", "expected"):
            working.note(ONE_PLAYER)
        return _STANDING.get(route, self.standing)

    def is_provisional(self, record: Facts) -> bool:
        return players.kind_of(record, self.editions[-1]) == "provisional"

    def measure(
        self,
        counted: Sequence[GameLine],
        player: Player,
        setup: Setup[IcuEdition],
        working: Working,
    ) -> Measure:
        return measure_of(_alone(player, counted, setup, working.aside()), setup.edition, working)

    def expected(
        self, player: Player, opponent: Player, setup: Setup[IcuEdition], working: Working
    ) -> ExpectedFigures:
        own, other = _listed(player), _listed(opponent)
        if own is None or other is None:
            return {"expected_score": None}
        working.step(steps.LOGISTIC_EXPECTATION, elo_expected(own - other), behind=other - own)
        return {"expected_score": tidy(elo_expected(own - other))}

    def update(
        self, player: Player, games: Sequence[Game], setup: Setup[IcuEdition], working: Working
    ) -> Outcome:
        lines, counted = sift(games, _opponent_rating)
        if has_unrated_opponent(lines):
            working.note(UNRATED_DROPPED)
        one = _alone(player, counted, setup, working)
        return outcome_of(one, Entry(player, [], working), lines, counted, setup)

    def tournament(
        self, entries: Sequence[Entry], setup: Setup[IcuEdition], working: Working
    ) -> list[Outcome]:
        edition = setup.edition
        field = [_participant(entry.player, setup, entry.working) for entry in entries]
        sheets = [sift(entry.games, lambda _: 0) for entry in entries]
        for one, (_, counted) in zip(field, sheets, strict=True):
            one.games = [(line.score, field[line.game.opponent]) for line in counted]
        sweeps = passes.rate(field, edition, setup.effort)
        if sweeps is None:
            working.note(notices.RATINGS_UNSETTLED, figure="the ratings")
            return [
                _unsettled(entry.player, *one) for entry, one in zip(entries, sheets, strict=True)
            ]
        if sweeps > edition.official_sweeps:
            working.note(MANY_SWEEPS, sweeps=sweeps, most=edition.official_sweeps)
        if not edition.revises_bonuses and any(one.bonus for one in field):
            working.note(ORDER)
        return [
            outcome_of(one, entry, *sheet, setup)
            for one, entry, sheet in zip(field, entries, sheets, strict=True)
        ]


def _listed(player: Player) -> float | None:
    return players.FIDE_RATING.get(player.facts) if player.rating is None else player.rating


def _opponent_rating(game: Game) -> float | None:
    own = game.opponent_rating
    return players.OPPONENT_FIDE_RATING.get(game.facts) if own is None else own


def _participant(player: Player, setup: Setup[IcuEdition], working: Working) -> Participant:
    kind = players.kind_of({**player.facts, "rating": player.rating}, setup.edition)
    return Participant(
        kind,
        _listed(player) or 0,
        players.GAMES_PLAYED.value(player.facts) if kind == "provisional" else 0,
        players.k_factor(player, setup, working) if kind == "full" else 0,
    )


def _alone(
    player: Player, counted: Sequence[GameLine], setup: Setup[IcuEdition], working: Working
) -> Participant:
    """One player, rated against opponents whose values stay as sent."""
    one = _participant(player, setup, working)
    one.games = [(line.score, Participant("guest", line.rating)) for line in counted]
    passes.rate([one], setup.edition, setup.effort)
    return one


def _unsettled(player: Player, lines: list[GameLine], counted: Sequence[GameLine]) -> Outcome:
    for line in counted:
        line.used = None
    figures = headline(player.rating, None, None, counted, None)
    return Outcome(figures, {"performance": None, "performance_method": Icu.id}, lines, {})
