"""Plain Elo with house rules, for clubs and sites that keep their own list."""

from math import inf

from chessrate.core import fields, steps
from chessrate.core.curves import elo_expected
from chessrate.core.edition import Edition, Setup
from chessrate.core.errors import refuse
from chessrate.core.fields import COLOR, COLOR_ADVANTAGE, GAMES_PLAYED, Facts, RouteName
from chessrate.core.figures import ExpectedFigures
from chessrate.core.model import Player
from chessrate.core.numbers import tidy
from chessrate.core.words import Phrase, phrase
from chessrate.core.working import Notice, Standing, Working
from chessrate.systems.base import pairing_color
from chessrate.systems.elo.options import (
    CEILING,
    FLOOR,
    K_RULES,
    MAX_DIFFERENCE,
    PRESET,
    PRESETS,
    SEQUENTIAL,
    K,
    k_table,
)
from chessrate.systems.elo.rule import SCALE, EloRule
from chessrate.systems.history_traits import HistoryTraits
from chessrate.systems.rule import INITIAL_RATING, RuledSystem

PRESET_NOT_OFFICIAL = Notice(
    "preset_not_official",
    "warning",
    "`preset={preset}` is not that organisation's rule. The system `{system}` is.",
)


def _wording(options: Facts) -> Phrase:
    first, *others = k_table(options)
    return phrase("Elo, K from a table") if others else phrase("Elo, K {k}", k=first["k"])


class Elo(RuledSystem):
    id = "elo"
    name = phrase("Elo (house rules)")
    summary = phrase("The plain Elo formula with your own K, starting rating, floor and ceiling.")
    standing = "specified"
    editions = (Edition(label="plain", summary=phrase("The logistic curve with a scale of 400.")),)
    sources = (phrase("chessrate's own definition. No federation publishes these numbers."),)
    scale = SCALE
    figures = ("k",)
    history = HistoryTraits(
        assumed_start=1500,
        is_compared=True,
        k_options=(K.name, K_RULES.name, PRESET.name),
        wording=_wording,
    )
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
        K,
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
        if len(chosen := [one.name for one in (K, K_RULES, PRESET) if one.name in options]) > 1:
            message = phrase("Send only one of `k`, `k_rules` and `preset`.")
            raise refuse(f"/options/{chosen[-1]}", "conflict", message)
        if rows is not None and (not rows or len(rows[-1]) > 1):
            raise refuse(
                "/options/k_rules",
                "invalid_value",
                phrase('`k_rules` must end with a row that has no condition, such as {{"k": 20}}.'),
            )
        if (FLOOR.get(options) or 0) > (CEILING.get(options) or inf):
            raise refuse(
                "/options/floor", "conflict", phrase("`floor` must not lie above `ceiling`.")
            )
        if preset:
            working.note(PRESET_NOT_OFFICIAL, preset=preset, system=PRESETS[preset][0])
        return super().prepare(setup, route, working)

    def has_periods(self, setup: Setup) -> bool:
        return not SEQUENTIAL.value(setup.options)

    def expected(
        self, player: Player, opponent: Player, setup: Setup, working: Working
    ) -> ExpectedFigures:
        rule = self.rule(setup)
        own, other = player.rating or rule.new_rating, opponent.rating or rule.new_rating
        if own is None or other is None:
            return {"expected_score": None}
        gap = rule.gap(own, other, pairing_color(player, opponent), working)
        working.step(steps.LOGISTIC_EXPECTATION, elo_expected(gap), behind=-gap)
        return {"expected_score": tidy(elo_expected(gap))}

    def rule(self, setup: Setup, *, by_game: bool = False) -> EloRule:
        return EloRule(setup, by_game=by_game)
