"""The Deutsche Wertungszahl of the German Chess Federation."""

import datetime as dt
from collections.abc import Callable, Sequence
from math import inf

from chessrate.core import fields, steps
from chessrate.core.curves import elo_expected
from chessrate.core.edition import Edition, Setup, in_force
from chessrate.core.errors import refuse
from chessrate.core.event import Entry
from chessrate.core.fields import NO_FACTS, Facts, Field, RouteName
from chessrate.core.figures import ExpectedFigures, Measure, Stakes
from chessrate.core.lines import GameLine
from chessrate.core.model import Game, Player
from chessrate.core.numbers import tidy
from chessrate.core.scale import Scale
from chessrate.core.time_control import Pool
from chessrate.core.words import phrase
from chessrate.core.working import Notice, Standing, StepTemplate, Working
from chessrate.systems.base import Outcome, System
from chessrate.systems.dwz import inputs, simplified
from chessrate.systems.dwz.editions import EDITIONS, SIMPLIFIED, DwzEdition
from chessrate.systems.dwz.evaluation import evaluate_event, evaluate_player
from chessrate.systems.dwz.iteration import event_performance, expectation
from chessrate.systems.file_traits import FileTraits, PrintedForm
from chessrate.systems.history_traits import HistoryTraits

VARIANT = Field[str](
    "variant",
    "choice",
    phrase("`simplified` is the formula of popular descriptions, not the real DWZ."),
    label=phrase("Variant"),
    default="official",
    choices=("official", "simplified"),
    choice_labels=(phrase("Official"), phrase("Simplified")),
)
# From this index on, the classic rules no longer cap the development coefficient.
_SETTLED_INDEX = 6

ONE_PLAYER = Notice(
    "dwz_opponents_as_sent",
    "assumption",
    "Opponents count at the DWZ given. One who performs over {margin} above it would count at "
    "that performance (special rating), which only the whole event shows.",
)
_EXPECTATION = StepTemplate(
    "expected_score",
    "The DWZ gap is {gap:+}. The DWZ's curve, a normal distribution with a deviation of 282.8 "
    "points, expects {value} points at that gap.",
)


class Dwz(System):
    id = "dwz"
    name = phrase("DWZ (Germany)")
    summary = phrase(
        "The German national rating, evaluated per event under the classic or 2026 rules."
    )
    standing = "verified"
    editions = EDITIONS
    sources = (
        phrase("Wertungsordnung of the Deutscher Schachbund, classic wording"),
        phrase("Wertungsordnung 2026 and its example event, through independent transcriptions"),
        phrase("Evaluations published by DeWIS and the rating portal"),
    )
    scale = Scale(floor=EDITIONS[-1].floor)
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
    history = HistoryTraits(by_gap_under=inf)
    period = "event"
    figures = ("k", "development_coefficient", "index_after")
    files = FileTraits(
        federation="GER",
        foreign_rating=inputs.FIDE_RATING.name,
        headings=("dwz", "nwz"),
        printed=PrintedForm(r"([0-9]{3,4}) ?[-–] ?([0-9]{1,3})", inputs.INDEX.name),
        unrated_words=("restp.",),
    )

    def edition_on(self, day: dt.date, start: dt.date | None, options: Facts) -> Edition:
        return (
            SIMPLIFIED if VARIANT.value(options) == "simplified" else in_force(self.editions, day)
        )

    def prepare(self, setup: Setup, route: RouteName, working: Working) -> Standing:
        if setup.edition is SIMPLIFIED:
            working.note(simplified.NOT_OFFICIAL)
            return "specified"
        for option in simplified.OPTIONS:
            if option.name in setup.options:
                raise refuse(
                    f"/options/{option.name}",
                    "conflict",
                    phrase(
                        "`{name}` belongs to the simplified variant. Add `variant=simplified`, or "
                        "leave it out for the real DWZ.",
                        name=option.name,
                    ),
                )
        if route == "update":
            working.note(ONE_PLAYER, margin=setup.edition.special_margin)
        return self.standing

    def variant(self, edition: Edition) -> System:
        return _SIMPLIFIED if edition is SIMPLIFIED else self

    def pool(self, options: Facts) -> Pool:
        # The WO's lowest bound, that of events for children under 12.
        return Pool(("standard",), 60 * 60)

    def scale_under(self, edition: DwzEdition, options: Facts) -> Scale:
        return Scale(floor=edition.floor)

    def is_on_scale(self, player: Facts) -> bool:
        return not player.get(inputs.PRE_REFORM.name)

    def rescaled(self, record: Facts, lift: Callable[[float], float]) -> Facts:
        # The reform counted as one evaluation.
        index = inputs.INDEX.get(record) if record.get("rating") else None
        return {
            **super().rescaled(record, lift),
            **({inputs.INDEX.name: index + 1} if index else {}),
        }

    def is_provisional(self, record: Facts) -> bool:
        return (inputs.INDEX.get(record) or _SETTLED_INDEX) < _SETTLED_INDEX

    def measure(
        self, counted: Sequence[GameLine], player: Player, setup: Setup, working: Working
    ) -> Measure:
        value = event_performance(counted, setup.edition, working)
        return {"performance": value, "performance_method": self.id}

    def expected(
        self, player: Player, opponent: Player, setup: Setup, working: Working
    ) -> ExpectedFigures:
        own = inputs.start_of(player, setup, working)
        other = inputs.start_of(opponent, setup, working.about("/opponent"))
        if own is None or other is None:
            return {"expected_score": None}
        gap = own.rating - other.rating
        expected = expectation(gap)
        working.step(_EXPECTATION, expected, gap=gap)
        return {"expected_score": tidy(expected)}

    def stakes(
        self, player: Player, opponent: Player, setup: Setup, working: Working
    ) -> Stakes | None:
        other = inputs.start_of(opponent, setup, working.aside())
        return (
            super().stakes(player, Player(other.rating, NO_FACTS), setup, working)
            if other
            else None
        )

    def update(
        self, player: Player, games: Sequence[Game], setup: Setup, working: Working
    ) -> Outcome:
        return evaluate_player(player, games, setup, working)

    def tournament(self, entries: Sequence[Entry], setup: Setup, working: Working) -> list[Outcome]:
        return evaluate_event(entries, setup)


class _Simplified(System):
    id, name, options, editions = Dwz.id, Dwz.name, Dwz.options, (SIMPLIFIED,)
    scale = Scale()
    period = "event"
    player_fields = (fields.GAMES_PLAYED, fields.BIRTH_YEAR, fields.BIRTH_DATE)

    def expected(
        self, player: Player, opponent: Player, setup: Setup, working: Working
    ) -> ExpectedFigures:
        own = simplified.rating_of(player, setup, "/player", working)
        other = simplified.rating_of(opponent, setup, "/opponent", working)
        expected = elo_expected(own - other)
        working.step(steps.LOGISTIC_EXPECTATION, expected, behind=other - own)
        return {"expected_score": tidy(expected)}

    def update(
        self, player: Player, games: Sequence[Game], setup: Setup, working: Working
    ) -> Outcome:
        return simplified.update(player, games, setup, working)


_SIMPLIFIED = _Simplified()
