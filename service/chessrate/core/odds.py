"""The chances of a win, a draw and a loss, given the expected score."""

from chessrate.core.curves import logistic
from chessrate.core.fields import Facts, Field
from chessrate.core.figures import ExpectedFigures, Odds
from chessrate.core.numbers import clamp, tidy
from chessrate.core.words import phrase
from chessrate.core.working import Notice, Working

# Fitted by tests/benchmarks/draws.py; docs/outlook.md gives the method and the check.
_AT_2000, _PER_400, _POWER = -0.66, 0.38, 0.69
# The ratings that the fit saw. Outside them the share stays as at the edge.
_LEVELS = 1000, 2800
_USUAL_LEVEL = 1800

DRAW_RATE = Field[float](
    "draw_rate",
    "number",
    phrase("The share of draws between equals, in place of the fitted one."),
    minimum=0,
    maximum=1,
    routes=("expected", "outlook"),
    label=phrase("Share of draws"),
)
ESTIMATED = Notice(
    "odds_estimated",
    "info",
    "Odds and probabilities are estimates. They take the games as independent, and {share:2} as "
    "the share of draws between equals.",
)
OF_THE_SYSTEM = Notice(
    "odds_estimated",
    "info",
    "Odds and probabilities are estimates, from the system's own model of draws.",
)


def draw_share(level: float, at_2000: float = _AT_2000, per_400: float = _PER_400) -> float:
    """Between equals of this Elo rating."""
    return logistic(at_2000 + per_400 * (clamp(level, *_LEVELS) - 2000) / 400)


def draw_chance(expected: float, share: float, power: float = _POWER) -> float:
    # A score of E leaves no room for more draws than 2E.
    return min(
        share * float((4 * expected * (1 - expected)) ** power), 2 * expected, 2 * (1 - expected)
    )


def odds_of(
    figures: ExpectedFigures, level: float | None, options: Facts, working: Working
) -> Odds | None:
    """`level` is the players' mean rating, if that is on Elo's scale."""
    if figures["expected_score"] is None:
        return None
    expected, draw = clamp(figures["expected_score"], 0, 1), figures.get("draw_probability")
    if draw is None:
        share = options.get(DRAW_RATE.name, draw_share(level or _USUAL_LEVEL))
        working.note(ESTIMATED, share=tidy(share))
        draw = draw_chance(expected, share)
    else:
        working.note(OF_THE_SYSTEM)
    # Halves of six decimals, so that the three add up to 1 and to the expected score exactly.
    half = min(tidy(draw / 2), expected, tidy(1 - expected))
    return {"win": tidy(expected - half), "draw": tidy(2 * half), "loss": tidy(1 - expected - half)}
