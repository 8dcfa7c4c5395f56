"""Plain Elo with house rules, for clubs and sites that keep their own list."""

from collections.abc import Iterable, Sequence
from math import inf
from typing import cast

from chessrate.core import fields, notices
from chessrate.core.curves import elo_expected
from chessrate.core.errors import refuse
from chessrate.core.event import Entry
from chessrate.core.fields import COLOR, COLOR_ADVANTAGE, GAMES_PLAYED, Facts, Field, Route
from chessrate.core.model import Figures, Game, Player, Terms, calendar_age
from chessrate.core.numbers import clamp, half_up, show, signed, tidy
from chessrate.core.plays import Play, exclude_all, or_else, sift, white_edge
from chessrate.core.working import Notice, Working
from chessrate.systems.base import (
    Edition,
    Outcome,
    Rules,
    Scale,
    System,
    counted_on,
    headline,
    pairing_color,
)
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
    "Rows that choose K. The first whose conditions all hold wins; the last has no condition.",
    default=({"k": 20},),
    maximum=20,
    members=(
        fields.K.but(description="The K of this row.", required=True),
        Field[int]("below_games", "integer", "Holds under this many earlier games.", minimum=1),
        Field[float]("below_rating", "number", "Holds under this rating.", minimum=1),
        Field[int]("below_age", "integer", "Holds under this age.", minimum=1, maximum=150),
    ),
)
PRESET = Field[str](
    "preset",
    "choice",
    "A K table that popular calculators print. None is a real rule.",
    choices=tuple(PRESETS),
)
INITIAL_RATING = Field[float](
    "initial_rating", "rating", "Stands in for a missing rating, a player's or an opponent's."
)
FLOOR = Field[float]("floor", "number", "The lowest new rating.", minimum=0, maximum=4000)
CEILING = Field[float]("ceiling", "number", "The highest new rating.", minimum=1, maximum=4000)
MAX_DIFFERENCE = Field[int](
    "max_difference", "integer", "A wider rating gap counts as this.", minimum=1, maximum=4000
)
SEQUENTIAL = Field[bool](
    "sequential", "boolean", "Rate game after game from the running rating.", default=False
)

PRESET_NOT_OFFICIAL = Notice(
    "preset_not_official",
    "warning",
    "The preset {preset} is not that organisation's rule. The system {system} is.",
)
ASSUMED_K = Notice("assumed_k", "assumption", "No k, k_rules or preset was sent, so K is {k}.")
HELD_AT_CEILING = Notice(
    "held_at_ceiling",
    "info",
    "The new rating was held at the ceiling of {ceiling}. change_exact is the change without it.",
)


def _gap(own: float, other: float, color: str | None, options: Facts, log: Working) -> float:
    widest = MAX_DIFFERENCE.get(options) or inf
    edge = white_edge(color, COLOR_ADVANTAGE.value(options), log)
    return clamp(own - other, -widest, widest) + edge


def _expectation_text(gap: float) -> str:
    return f"1 / (1 + 10^({show(-gap)} / 400)) = {show(elo_expected(gap))}"


def _choose_k(
    player: Player, rating: float, games: int | None, terms: Terms, log: Working
) -> float:
    if (own := fields.K.get(player.facts)) is not None:
        return own
    preset = PRESET.get(terms.options)
    rules = PRESETS[preset][1] if preset else K_RULES.value(terms.options)
    if rules is K_RULES.default:
        log.note(ASSUMED_K, k=rules[0]["k"])
    age = calendar_age(player, terms.date)
    for rule in rules[:-1]:
        limits = ("below_rating", rating), ("below_games", games), ("below_age", age)
        if any(value is not None and value >= rule.get(name, inf) for name, value in limits):
            continue
        unknown = [name for name, value in limits if value is None and name in rule]
        if not unknown:
            return cast("float", rule["k"])
        if "below_games" in unknown:
            assumed = max(row.get("below_games", 0) for row in rules)
            log.note(notices.ASSUMED_GAMES_PLAYED, games_played=assumed)
        if "below_age" in unknown:
            log.note(notices.ASSUMED_ADULT)
    return cast("float", rules[-1]["k"])


class _Run(Run[float]):
    def __init__(
        self, system: System, player: Player, games: Sequence[Game], terms: Terms, log: Working
    ) -> None:
        self.player, self.terms, self.log = player, terms, log
        initial = INITIAL_RATING.get(terms.options)
        self.rows, self.plays = sift(games, or_else(initial))
        self.start = initial if player.rating is None else player.rating
        self.state = self.start or 0
        self.games = GAMES_PLAYED.get(player.facts)
        self.sequential = SEQUENTIAL.value(terms.options)
        self.expected = self.change = 0.0
        self.system, self.measured = system, self.plays
        self.k: float | None = None
        if self.start is None:
            log.note(notices.UNRATED_PLAYER)
            exclude_all(self.plays, "unrated_player")
            self.plays = []
            return
        if player.rating is None:
            log.note(notices.ASSUMED_RATING, rating=initial)
            self.games = self.games or 0
        if any(play.game.opponent_rating is None for play in self.plays):
            log.note(notices.ASSUMED_OPPONENT_RATING, rating=initial)
        self.k = _choose_k(player, self.start, self.games, terms, log)
        log.step("k_factor", self.k, f"K is {show(self.k)}.")

    def play(self, play: Play, opponent: float) -> None:
        k = self.k or 0
        if self.sequential:
            k = play.row["k"] = _choose_k(self.player, self.state, self.games, self.terms, self.log)
            if opponent != play.rating:
                play.row["opponent_rating_used"] = tidy(opponent)
        gap = _gap(self.state, opponent, COLOR.get(play.game.facts), self.terms.options, self.log)
        expected = elo_expected(gap)
        change = k * (play.score - expected)
        play.row.update(expected_score=tidy(expected), change=tidy(change))
        if self.log.explain:
            self.log.step(
                "game",
                change,
                f"{show(self.state)} against {show(opponent)}: expected {_expectation_text(gap)}; "
                f"{show(k)} x ({show(play.score)} - {show(expected)}) = {signed(change)}.",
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
            if self.log.explain:
                text = f"{show(start)} {signed(self.change)} gives {show(rating)}."
                self.log.step("new_rating", rating, f"Rounded once, {text}")
            figures = headline(player.rating, rating, self.change, self.plays, self.expected, start)
            count = counted_on(player, GAMES_PLAYED, len(self.plays), player.rating is None)
            after = {"rating": rating, **count}
        figures["k"] = self.k
        figures |= self.system.measure(self.measured, player, self.terms, self.log)
        return Outcome(figures, self.rows, after)

    def _held(self, rating: float) -> float:
        floor = self.player.facts.get(FLOOR.name, FLOOR.get(self.terms.options))
        ceiling = CEILING.get(self.terms.options)
        if floor is not None and ceiling is not None and floor > ceiling:
            raise refuse(
                f"{self.log.pointer}/floor",
                "conflict",
                f"The floor {floor} lies above options.ceiling, {ceiling}. Lower it.",
            )
        if floor is not None and rating < floor:
            self.log.note(notices.HELD_AT_FLOOR, floor=floor)
            rating = floor
        if ceiling is not None and rating > ceiling:
            self.log.note(HELD_AT_CEILING, ceiling=ceiling)
            rating = ceiling
        return rating


class Elo(System):
    id = "elo"
    name = "Elo (house rules)"
    summary = "The plain Elo formula with your own K, starting rating, floor and ceiling."
    standing = "specified"
    editions = (Edition("plain", None, "The logistic curve with a scale of 400."),)
    sources = ("chessrate's own definition. No federation publishes these numbers.",)
    scale = Scale(whole=False)
    player_fields = (
        fields.K.but(common=True),
        GAMES_PLAYED.but(common=False),
        fields.BIRTH_YEAR.but(common=False),
        fields.BIRTH_DATE,
        FLOOR.but(description="This player's own floor, in place of the option."),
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

    def rules(self, terms: Terms, route: Route, log: Working) -> Rules:
        options = terms.options
        preset, rows = PRESET.get(options), K_RULES.get(options)
        if preset and rows is not None:
            raise refuse("/options/preset", "conflict", "Send preset or k_rules, not both.")
        if rows is not None and (not rows or len(rows[-1]) > 1):
            raise refuse(
                "/options/k_rules",
                "invalid_value",
                'k_rules must end with a row that has no condition, such as {"k": 20}.',
            )
        if (FLOOR.get(options) or 0) > (CEILING.get(options) or inf):
            raise refuse("/options/floor", "conflict", "floor must not lie above ceiling.")
        if preset:
            log.note(PRESET_NOT_OFFICIAL, preset=preset, system=PRESETS[preset][0])
        return super().rules(terms, route, log)

    def has_periods(self, terms: Terms) -> bool:
        return not SEQUENTIAL.value(terms.options)

    def expected(self, player: Player, opponent: Player, terms: Terms, log: Working) -> Figures:
        initial = INITIAL_RATING.get(terms.options)
        own, other = player.rating or initial, opponent.rating or initial
        if own is None or other is None:
            return {"expected_score": None}
        gap = _gap(own, other, pairing_color(player, opponent), terms.options, log)
        log.step("expected_score", elo_expected(gap), f"Expected: {_expectation_text(gap)}.")
        return {"expected_score": tidy(elo_expected(gap))}

    def update(self, player: Player, games: Sequence[Game], terms: Terms, log: Working) -> Outcome:
        run = _Run(self, player, games, terms, log)
        for play in run.plays:
            run.play(play, play.rating)
        return run.outcome()

    def tournament(self, entries: Sequence[Entry], terms: Terms, log: Working) -> Iterable[Outcome]:
        if not SEQUENTIAL.value(terms.options):
            return super().tournament(entries, terms, log)
        return play_event([_Run(self, player, games, terms, own) for player, games, own in entries])
