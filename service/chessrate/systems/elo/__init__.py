"""Plain Elo with house rules, for clubs and sites that keep their own list."""

from collections.abc import Iterable, Sequence
from math import inf

from chessrate.core import fields, notices, steps
from chessrate.core.curves import elo_expected
from chessrate.core.edition import Edition, Setup
from chessrate.core.errors import refuse
from chessrate.core.event import Entry
from chessrate.core.fields import COLOR, COLOR_ADVANTAGE, GAMES_PLAYED, Facts, RouteName
from chessrate.core.figures import ExpectedFigures
from chessrate.core.history import History
from chessrate.core.lines import GameLine, exclude_all, or_else, sift
from chessrate.core.model import Game, Player
from chessrate.core.numbers import half_up, tidy
from chessrate.core.scale import Scale
from chessrate.core.words import phrase
from chessrate.core.working import Notice, Standing, StepTemplate, Working
from chessrate.systems.base import Outcome, System, counted_on, headline, pairing_color
from chessrate.systems.elo.replay import replay_games
from chessrate.systems.elo.rules import (
    CEILING,
    FLOOR,
    INITIAL_RATING,
    K_RULES,
    MAX_DIFFERENCE,
    PRESET,
    PRESETS,
    SEQUENTIAL,
    choose_k,
    gap_of,
    held,
)
from chessrate.systems.file_traits import FileTraits
from chessrate.systems.sequential import Run, play_event

PRESET_NOT_OFFICIAL = Notice(
    "preset_not_official",
    "warning",
    "The preset {preset} is not that organisation's rule. The system {system} is.",
)
UNRATED_PLAYER = Notice(
    "unrated_player",
    "info",
    "A player without a rating gets none, and their games do not count. To start such players at "
    "1500, say, set initial_rating.",
)
_K = StepTemplate("k_factor", "K is {value}.")
_GAME = StepTemplate(
    "game",
    "{rating} against {opponent}: the expected score is 1 / (1 + 10^({behind} / 400)) = "
    "{expected}, and {k} x ({score} - {expected}) = {value:+}.",
)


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
            working.note(UNRATED_PLAYER)
            exclude_all(self.counted, "unrated_player")
            self.counted = []
            return
        if player.rating is None:
            working.note(notices.ASSUMED_RATING, rating=initial)
            self.games = self.games or 0
        if any(line.game.opponent_rating is None for line in self.counted):
            working.note(notices.ASSUMED_OPPONENT_RATING, rating=initial)
        self.k = choose_k(player, self.start, self.games, setup, working)
        working.step(_K, self.k)

    def play(self, line: GameLine, opponent: float) -> None:
        k = self.k or 0
        if self.sequential:
            k = line.k = choose_k(self.player, self.state, self.games, self.setup, self.working)
            if opponent != line.rating:
                line.used = tidy(opponent)
        gap = gap_of(self.state, opponent, line.game.color, self.setup.options, self.working)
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
            rating = held(
                half_up(start + self.change), player.facts, self.setup.options, self.working
            )
            self.working.step(steps.NEW_RATING, rating, before=start, change=self.change)
            figures = headline(
                player.rating, rating, self.change, self.counted, self.expected, start
            )
            count = counted_on(
                player, GAMES_PLAYED, len(self.counted), is_new=player.rating is None
            )
            after = {"rating": rating, **count}
        figures["k"] = self.k
        measure = self.system.measure_if_wanted(self.measured, player, self.setup, self.working)
        return Outcome(figures, measure, self.lines, after)


class Elo(System):
    id = "elo"
    name = phrase("Elo (house rules)")
    summary = phrase("The plain Elo formula with your own K, starting rating, floor and ceiling.")
    standing = "specified"
    editions = (Edition(label="plain", summary=phrase("The logistic curve with a scale of 400.")),)
    sources = (phrase("chessrate's own definition. No federation publishes these numbers."),)
    scale = Scale(whole=False)
    figures = ("k",)
    files = FileTraits(takes_elo=True)
    assumed_start = 1500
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
        gap = gap_of(own, other, pairing_color(player, opponent), setup.options, working)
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

    def replay(self, history: History, setup: Setup) -> bool:
        if history.kind == "game":
            replay_games(history, setup, self.scale)
        return history.kind == "game"
