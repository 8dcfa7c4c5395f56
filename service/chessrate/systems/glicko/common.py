"""What the systems with a deviation share: their fields, and how a record is entered."""

from collections.abc import Sequence
from typing import NamedTuple

from chessrate.core import notices
from chessrate.core.edition import Setup
from chessrate.core.fields import Facts, Field
from chessrate.core.figures import Measure, Stakes
from chessrate.core.lines import GameLine
from chessrate.core.model import Game, Player
from chessrate.core.numbers import tidy
from chessrate.core.scale import OPEN_SCALE
from chessrate.core.words import phrase
from chessrate.core.working import Notice, Working
from chessrate.systems.rule import INITIAL_RATING, RuledSystem

# Where Lichess draws the line. Glickman's papers draw none.
_PROVISIONAL_RD = 110

RD = Field[float](
    "rd",
    "number",
    phrase("The rating deviation."),
    label=phrase("Deviation (RD)"),
    positive=True,
    common=True,
)
OPPONENT_RD = Field[float](
    "opponent_rd",
    "number",
    phrase("The opponent's rating deviation."),
    label=phrase("Opponent's deviation"),
    positive=True,
    common=True,
    mirrors=RD.name,
)
ESTABLISHED_RD = Field[float](
    "assumed_rd",
    "number",
    phrase("The deviation of anyone who has a rating and no deviation."),
    label=phrase("Deviation if unknown"),
    positive=True,
)

ASSUMED_RD = Notice(
    "assumed_rd",
    "assumption",
    "A rating came without its deviation, so an established player's {rd} was used.",
)
ASSUMED_OPPONENT_RD = Notice(
    "assumed_opponent_rd",
    "assumption",
    "An opponent's rating came without its deviation, so an established player's {rd} was used.",
)


class Priors(NamedTuple):
    """What stands in for a missing rating or deviation."""

    new_rating: float
    new_rd: float
    established_rd: float

    def under(self, options: Facts) -> "Priors":
        return Priors(
            options.get(INITIAL_RATING.name, self.new_rating),
            self.new_rd,
            options.get(ESTABLISHED_RD.name, self.established_rd),
        )

    def of_player(self, player: Player, working: Working) -> tuple[float, float]:
        rd = RD.get(player.facts)
        if player.rating is None:
            working.note(notices.ASSUMED_RATING, rating=tidy(self.new_rating))
            return self.new_rating, rd or self.new_rd
        if rd is None:
            working.note(ASSUMED_RD, rd=tidy(self.established_rd))
        return player.rating, rd or self.established_rd

    def of_opponent(self, game: Game, working: Working) -> tuple[float, float]:
        rd = OPPONENT_RD.get(game.facts)
        if game.opponent_rating is None:
            working.note(notices.ASSUMED_OPPONENT_RATING, rating=tidy(self.new_rating))
            return self.new_rating, rd or self.new_rd
        if rd is None:
            working.note(ASSUMED_OPPONENT_RD, rd=tidy(self.established_rd))
        return game.opponent_rating, rd or self.established_rd


class Bayesian(RuledSystem):
    """A system that starts a new player from a default rating with a wide deviation."""

    scale = OPEN_SCALE

    def is_provisional(self, record: Facts) -> bool:
        return self.scale.elo_like and (RD.get(record) or 0) >= _PROVISIONAL_RD

    def stakes(
        self, player: Player, opponent: Player, setup: Setup, working: Working
    ) -> Stakes | None:
        if player.rating is None:
            return None
        other = self.rule(setup).enter(opponent, working.aside())
        rested = Player(other.rating, {**opponent.facts, RD.name: other.rd})
        return super().stakes(player, rested, setup, working)

    def measure_if_wanted(
        self, counted: Sequence[GameLine], player: Player, setup: Setup, working: Working
    ) -> Measure:
        rated = [line for line in counted if line.game.opponent_rating is not None]
        return super().measure_if_wanted(rated, player, setup, working)
