"""Plain Elo with house rules, for clubs and sites that keep their own list."""

from collections.abc import Iterable, Sequence
from math import inf
from typing import cast

from chessrate.core import fields, notices, steps
from chessrate.core.curves import elo_expected
from chessrate.core.edition import Edition, Setup
from chessrate.core.errors import refuse
from chessrate.core.event import Entry
from chessrate.core.fields import COLOR, COLOR_ADVANTAGE, GAMES_PLAYED, Facts, Field, RouteName
from chessrate.core.figures import ExpectedFigures
from chessrate.core.lines import GameLine, exclude_all, or_else, sift, white_edge
from chessrate.core.model import Game, Player, calendar_age
from chessrate.core.numbers import clamp, half_up, tidy
from chessrate.core.words import phrase
from chessrate.core.working import Notice, Standing, StepTemplate, Working
from chessrate.systems.base import Outcome, Scale, System, counted_on, headline, pairing_color
from chessrate.systems.sequential import Run, play_event

# Each preset: the system that is the organisation's real rule, and the K rows printed for it.
PRESETS: dict[str, tuple[str, list[Facts]]] = {
    "simple-fide": ("fide", [{"k": 20, "below_games": 30}, {"k": 10}]),
    "simple-uscf": (
        "uscf",
        [
            {"k": 64, "below_games": 25, "below_rating": 2100},
            {"k": 32, "below_rating": 2100},
            {"k": 24, "below_rating": 2400},
            {"k": 16},
        ],
    ),
    "simple-ecf": ("ecf", [{"k": 40, "below_games": 50}, {"k": 24, "below_games": 200}, {"k": 12}]),
    "simple-chesscom": (
        "chesscom",
        [{"k": 64, "below_games": 50}, {"k": 32, "below_rating": 2200}, {"k": 16}],
    ),
    "simple-lichess": (
        "lichess",
        [{"k": 64, "below_games": 30}, {"k": 32, "below_rating": 2500}, {"k": 16}],
    ),
}

K_RULES = Field[Sequence[Facts]](
    "k_rules",
    "records",
    phrase(
        "Rows that choose K. The first whose conditions all hold wins; the last has no condition."
    ),
    default=({"k": 20},),
    maximum=20,
    members=(
        fields.K.but(description=phrase("The K of this row."), required=True),
        Field[int](
            "below_games", "integer", phrase("Holds under this many earlier games."), minimum=1
        ),
        Field[float]("below_rating", "number", phrase("Holds under this rating."), minimum=1),
        Field[int]("below_age", "integer", phrase("Holds under this age."), minimum=1, maximum=150),
    ),
)
PRESET = Field[str](
    "preset",
    "choice",
    phrase("A K table that popular calculators print. None is a real rule."),
    choices=tuple(PRESETS),
)
INITIAL_RATING = Field[float](
    "initial_rating",
    "rating",
    phrase("Stands in for a missing rating, a player's or an opponent's."),
)
FLOOR = Field[float]("floor", "number", phrase("The lowest new rating."), minimum=0, maximum=4000)
CEILING = Field[float](
    "ceiling", "number", phrase("The highest new rating."), minimum=1, maximum=4000
)
MAX_DIFFERENCE = Field[int](
    "max_difference",
    "integer",
    phrase("A wider rating gap counts as this."),
    minimum=1,
    maximum=4000,
)
SEQUENTIAL = Field[bool](
    "sequential", "boolean", phrase("Rate game after game from the running rating."), default=False
)

PRESET_NOT_OFFICIAL = Notice(
    "preset_not_official",
    "warning",
    "The preset {preset} is not that organisation's rule. The system {system} is.",
)
ASSUMED_K = Notice("assumed_k", "assumption", "No K was chosen, so it is {k}.")
HELD_AT_CEILING = Notice(
    "held_at_ceiling", "info", "The new rating was held at the ceiling of {ceiling}."
)
_K = StepTemplate("k_factor", "K is {value}.")
_GAME = StepTemplate(
    "game",
    "{rating} against {opponent}: the expected score is 1 / (1 + 10^({behind} / 400)) = "
    "{expected}, and {k} x ({score} - {expected}) = {value:+}.",
)


def _gap(own: float, other: float, color: str | None, options: Facts, working: Working) -> float:
    widest = MAX_DIFFERENCE.get(options) or inf
    edge = white_edge(color, COLOR_ADVANTAGE.value(options), working)
    return clamp(own - other, -widest, widest) + edge


def _choose_k(
    player: Player, rating: float, games: int | None, setup: Setup, working: Working
) -> float:
    if (own := fields.K.get(player.facts)) is not None:
        return own
    preset = PRESET.get(setup.options)
    rules = PRESETS[preset][1] if preset else K_RULES.value(setup.options)
    if rules is K_RULES.default:
        working.note(ASSUMED_K, k=rules[0]["k"])
    age = calendar_age(player, setup.date)
    for rule in rules[:-1]:
        limits = ("below_rating", rating), ("below_games", games), ("below_age", age)
        if any(value is not None and value >= rule.get(name, inf) for name, value in limits):
            continue
        unknown = [name for name, value in limits if value is None and name in rule]
        if not unknown:
            return cast("float", rule["k"])
        if "below_games" in unknown:
            assumed = max(row.get("below_games", 0) for row in rules)
            working.note(notices.ASSUMED_GAMES_PLAYED, games_played=assumed)
        if "below_age" in unknown:
            working.note(notices.ASSUMED_ADULT)
    return cast("float", rules[-1]["k"])


class _Run(Run[float]):
    def __init__(
        self, system: System, player: Player, games: Sequence[Game], setup: Setup, working: Working
    ) -> None:
        self.player, self.setup, self.working = player, setup, working
        initial = INITIAL_RATING.get(setup.options)
        self.lines, self.counted = sift(games, or_else(initial))
        self.start = initial if player.rating is None else player.rating
        self.state = self.start or 0
        self.games = GAMES_PLAYED.get(player.facts)
        self.sequential = SEQUENTIAL.value(setup.options)
        self.expected = self.change = 0.0
        self.system, self.measured = system, self.counted
        self.k: float | None = None
        if self.start is None:
            working.note(notices.UNRATED_PLAYER)
            exclude_all(self.counted, "unrated_player")
            self.counted = []
            return
        if player.rating is None:
            working.note(notices.ASSUMED_RATING, rating=initial)
            self.games = self.games or 0
        if any(line.game.opponent_rating is None for line in self.counted):
            working.note(notices.ASSUMED_OPPONENT_RATING, rating=initial)
        self.k = _choose_k(player, self.start, self.games, setup, working)
        working.step(_K, self.k)

    def play(self, line: GameLine, opponent: float) -> None:
        k = self.k or 0
        if self.sequential:
            k = line.k = _choose_k(self.player, self.state, self.games, self.setup, self.working)
            if opponent != line.rating:
                line.used = tidy(opponent)
        gap = _gap(self.state, opponent, line.game.color, self.setup.options, self.working)
        expected = elo_expected(gap)
        change = k * (line.score - expected)
        line.expected, line.change = tidy(expected), tidy(change)
        if self.working.explain:
            self.working.step(
                _GAME,
                change,
                rating=self.state,
                opponent=opponent,
                behind=-gap,
                expected=expected,
                k=k,
                score=line.score,
            )
        self.expected += expected
        self.change += change
        if self.sequential:
            self.state += change
            self.games = None if self.games is None else self.games + 1

    def outcome(self) -> Outcome:
        player, start = self.player, self.start
        if start is None:
            figures = headline(None, None, None, [], None)
            after: Facts = {}
        else:
            rating = self._held(half_up(start + self.change))
            self.working.step(steps.NEW_RATING, rating, before=start, change=self.change)
            figures = headline(
                player.rating, rating, self.change, self.counted, self.expected, start
            )
            count = counted_on(
                player, GAMES_PLAYED, len(self.counted), is_new=player.rating is None
            )
            after = {"rating": rating, **count}
        figures["k"] = self.k
        measure = self.system.measure(self.measured, player, self.setup, self.working)
        return Outcome(figures, measure, self.lines, after)

    def _held(self, rating: float) -> float:
        floor = self.player.facts.get(FLOOR.name, FLOOR.get(self.setup.options))
        ceiling = CEILING.get(self.setup.options)
        if floor is not None and ceiling is not None and floor > ceiling:
            raise refuse(
                f"{self.working.pointer}/floor",
                "conflict",
                phrase(
                    "The floor {floor} lies above options.ceiling, {ceiling}. Lower it.",
                    floor=floor,
                    ceiling=ceiling,
                ),
            )
        if floor is not None and rating < floor:
            self.working.note(notices.HELD_AT_FLOOR, floor=floor)
            rating = floor
        if ceiling is not None and rating > ceiling:
            self.working.note(HELD_AT_CEILING, ceiling=ceiling)
            rating = ceiling
        return rating


class Elo(System):
    id = "elo"
    name = phrase("Elo (house rules)")
    summary = phrase("The plain Elo formula with your own K, starting rating, floor and ceiling.")
    standing = "specified"
    editions = (Edition(label="plain", summary=phrase("The logistic curve with a scale of 400.")),)
    sources = (phrase("chessrate's own definition. No federation publishes these numbers."),)
    scale = Scale(whole=False)
    figures = ("k",)
    player_fields = (
        fields.K.but(common=True),
        GAMES_PLAYED.but(common=False),
        fields.BIRTH_YEAR.but(common=False),
        fields.BIRTH_DATE,
        FLOOR.but(description=phrase("This player's own floor, in place of the option.")),
        fields.PLAYER_COLOR,
    )
    game_fields = (COLOR,)
    options = (
        K_RULES,
        PRESET,
        INITIAL_RATING,
        FLOOR,
        CEILING,
        MAX_DIFFERENCE,
        COLOR_ADVANTAGE,
        SEQUENTIAL,
    )

    def prepare(self, setup: Setup, route: RouteName, working: Working) -> Standing:
        options = setup.options
        preset, rows = PRESET.get(options), K_RULES.get(options)
        if preset and rows is not None:
            raise refuse("/options/preset", "conflict", phrase("Send preset or k_rules, not both."))
        if rows is not None and (not rows or len(rows[-1]) > 1):
            raise refuse(
                "/options/k_rules",
                "invalid_value",
                phrase('k_rules must end with a row that has no condition, such as {{"k": 20}}.'),
            )
        if (FLOOR.get(options) or 0) > (CEILING.get(options) or inf):
            raise refuse("/options/floor", "conflict", phrase("floor must not lie above ceiling."))
        if preset:
            working.note(PRESET_NOT_OFFICIAL, preset=preset, system=PRESETS[preset][0])
        return super().prepare(setup, route, working)

    def has_periods(self, setup: Setup) -> bool:
        return not SEQUENTIAL.value(setup.options)

    def expected(
        self, player: Player, opponent: Player, setup: Setup, working: Working
    ) -> ExpectedFigures:
        initial = INITIAL_RATING.get(setup.options)
        own, other = player.rating or initial, opponent.rating or initial
        if own is None or other is None:
            return {"expected_score": None}
        gap = _gap(own, other, pairing_color(player, opponent), setup.options, working)
        working.step(steps.LOGISTIC_EXPECTATION, elo_expected(gap), behind=-gap)
        return {"expected_score": tidy(elo_expected(gap))}

    def update(
        self, player: Player, games: Sequence[Game], setup: Setup, working: Working
    ) -> Outcome:
        run = _Run(self, player, games, setup, working)
        for line in run.counted:
            run.play(line, line.rating)
        return run.outcome()

    def tournament(
        self, entries: Sequence[Entry], setup: Setup, working: Working
    ) -> Iterable[Outcome]:
        if not SEQUENTIAL.value(setup.options):
            return super().tournament(entries, setup, working)
        return play_event([_Run(self, player, games, setup, own) for player, games, own in entries])
