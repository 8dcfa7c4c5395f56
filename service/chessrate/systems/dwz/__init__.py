"""The Deutsche Wertungszahl of the German Chess Federation."""

from collections.abc import Sequence

from chessrate.core import fields
from chessrate.core.curves import elo_expected
from chessrate.core.errors import refuse
from chessrate.core.event import Entry
from chessrate.core.fields import Facts, Field, Route
from chessrate.core.model import Figures, Game, Player, Terms
from chessrate.core.numbers import show, tidy
from chessrate.core.plays import Play
from chessrate.core.working import Notice, Working
from chessrate.systems.base import Edition, Outcome, Rules, Scale, System
from chessrate.systems.dwz import inputs, simplified
from chessrate.systems.dwz.editions import CLASSIC_READ_FROM, FLOOR_2026, REFORM
from chessrate.systems.dwz.evaluation import evaluate_event, evaluate_player
from chessrate.systems.dwz.iteration import event_performance, expectation

VARIANT = Field[str](
    "variant",
    "choice",
    "`simplified` is the formula of popular descriptions, not the real DWZ.",
    default="official",
    choices=("official", "simplified"),
)

OLD_EVENT = Notice(
    "dwz_old_event",
    "warning",
    "The rules before August 2016 differed in ways that are not known in full. The classic rules "
    "as last worded were applied.",
    standing="estimate",
)
ONE_PLAYER = Notice(
    "dwz_opponents_as_sent",
    "assumption",
    "Opponents count as sent. One who performs over 300 above their DWZ would count at that "
    "performance: send opponent_performance, or the whole event to /tournament.",
)


def _is_simplified(terms: Terms) -> bool:
    return VARIANT.value(terms.options) == "simplified"


class Dwz(System):
    id = "dwz"
    name = "DWZ (Germany)"
    summary = "The German national rating, evaluated per event under the classic or 2026 rules."
    standing = "verified"
    editions = (
        Edition("classic", None, "800 x (score - expected) / (E + games), with no floor."),
        Edition(str(REFORM), REFORM, "K x (score - expected), with a floor of 1100."),
    )
    sources = (
        "Wertungsordnung of the Deutscher Schachbund, classic wording",
        "Wertungsordnung 2026 and its example event, through independent transcriptions",
        "Evaluations published by DeWIS and the rating portal",
    )
    scale = Scale(floor=FLOOR_2026)
    player_fields = (
        inputs.INDEX,
        fields.RATING_DATE,
        fields.BIRTH_YEAR,
        fields.BIRTH_DATE,
        inputs.FIDE_RATING,
        inputs.PRE_REFORM,
        inputs.EARLIER_GAMES,
    )
    game_fields = (inputs.OPPONENT_PERFORMANCE,)
    options = (VARIANT, *simplified.OPTIONS)
    method = "dwz"
    period = "event"
    rescalings = (REFORM,)
    federation = "GER"
    foreign_rating = inputs.FIDE_RATING.name
    standard_chess_only = True

    def rules(self, terms: Terms, route: Route, log: Working) -> Rules:
        if _is_simplified(terms):
            log.note(simplified.NOT_OFFICIAL)
            return Rules("simplified", "specified")
        for option in simplified.OPTIONS:
            if option.name in terms.options:
                raise refuse(
                    f"/options/{option.name}",
                    "conflict",
                    f'{option.name} belongs to the simplified variant. Add "variant": '
                    '"simplified", or leave it out for the real DWZ.',
                )
        if terms.date < CLASSIC_READ_FROM:
            log.note(OLD_EVENT)
        if route == "update":
            log.note(ONE_PLAYER)
        return Rules(self.editions[terms.date >= REFORM].id, self.standing)

    def variant(self, terms: Terms) -> System:
        return _SIMPLIFIED if _is_simplified(terms) else self

    def scale_on(self, terms: Terms) -> Scale:
        return self.scale if terms.date >= REFORM else Scale()

    def is_on_scale(self, player: Facts) -> bool:
        return not inputs.PRE_REFORM.value(player)

    def measure(self, plays: Sequence[Play], player: Player, terms: Terms, log: Working) -> Figures:
        value = event_performance(plays, terms.date >= REFORM, log)
        return {"performance": value, "performance_method": self.id}

    def expected(self, player: Player, opponent: Player, terms: Terms, log: Working) -> Figures:
        own = inputs.start_of(player, terms, log)
        other = inputs.start_of(opponent, terms, log.about("/opponent"))
        if own is None or other is None:
            return {"expected_score": None}
        gap = own.rating - other.rating
        expected = expectation(gap)
        text = f"Expected: (1 + erf({gap} / 400)) / 2 = {show(expected)}."
        log.step("expected_score", expected, text)
        return {"expected_score": tidy(expected)}

    def stakes(
        self, player: Player, opponent: Player, terms: Terms, log: Working
    ) -> Figures | None:
        other = inputs.start_of(opponent, terms, log.aside())
        return super().stakes(player, Player(other.rating), terms, log) if other else None

    def update(self, player: Player, games: Sequence[Game], terms: Terms, log: Working) -> Outcome:
        return evaluate_player(player, games, terms, log)

    def tournament(self, entries: Sequence[Entry], terms: Terms, log: Working) -> list[Outcome]:
        return evaluate_event(entries, terms)


class _Simplified(System):
    id, name, options = Dwz.id, Dwz.name, Dwz.options
    scale = Scale()
    period = "event"
    player_fields = (fields.GAMES_PLAYED, fields.BIRTH_YEAR, fields.BIRTH_DATE)

    def expected(self, player: Player, opponent: Player, terms: Terms, log: Working) -> Figures:
        own = simplified.rating_of(player, terms, "/player", log)
        other = simplified.rating_of(opponent, terms, "/opponent", log)
        expected = elo_expected(own - other)
        text = f"Expected: 1 / (1 + 10^({show(other - own)} / 400)) = {show(expected)}."
        log.step("expected_score", expected, text)
        return {"expected_score": tidy(expected)}

    def update(self, player: Player, games: Sequence[Game], terms: Terms, log: Working) -> Outcome:
        return simplified.update(player, games, terms, log)


_SIMPLIFIED = _Simplified()
