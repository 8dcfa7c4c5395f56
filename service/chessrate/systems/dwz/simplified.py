"""The DWZ as popular descriptions give it. It is no federation's number."""

from collections.abc import Sequence

from chessrate.core import notices, steps
from chessrate.core.curves import elo_expected
from chessrate.core.edition import Setup
from chessrate.core.errors import refuse
from chessrate.core.fields import GAMES_PLAYED, ROUTE_NAMES, Field, Need
from chessrate.core.lines import or_else, sift, total_score
from chessrate.core.model import Game, Player, calendar_age
from chessrate.core.numbers import half_up, tidy
from chessrate.core.performance import exact, measured
from chessrate.core.words import phrase
from chessrate.core.working import Notice, StepTemplate, Working
from chessrate.systems.base import Fields, Outcome, counted_on, headline

SETTLED_AFTER_GAMES = 30

_NEED = Need("variant", "simplified")
BASE = Field[float](
    "base_development_coeff",
    "number",
    phrase("Simplified variant: an experienced adult's coefficient."),
    label=phrase("Base coefficient"),
    default=30,
    needs=_NEED,
    positive=True,
    maximum=1000,
)
INITIAL = Field[float](
    "initial_development_coeff",
    "number",
    phrase(
        "Simplified variant: an adult's coefficient before the first game. Twice the base if "
        "absent."
    ),
    label=phrase("Starting coefficient"),
    needs=_NEED,
    positive=True,
    maximum=1000,
)
INITIAL_RATING = Field[float](
    "initial_rating",
    "rating",
    phrase("In the simplified variant, or in a history: stands in for a missing rating."),
    label=phrase("Starting rating"),
    # A history starts its newcomers itself, under any variant.
    needs=_NEED._replace(routes=tuple(one for one in ROUTE_NAMES if one != "history")),
)
OPTIONS: Fields = (BASE, INITIAL, INITIAL_RATING)

NOT_OFFICIAL = Notice(
    "dwz_simplified",
    "warning",
    "The simplified variant is not a number of the German federation. Leave out `variant` for the "
    "real calculation.",
)
_COEFFICIENT = StepTemplate(
    "k_factor",
    "For games played and age, the coefficient is ({base} + ({initial} - {base}) x {novelty}) x "
    "{for_age} = {value}.",
)


def rating_of(player: Player, setup: Setup, pointer: str, working: Working) -> float:
    if player.rating is not None:
        return player.rating
    initial = INITIAL_RATING.get(setup.options)
    if initial is None:
        raise refuse(
            f"{pointer}/rating",
            "required",
            phrase(
                "The simplified variant has no first rating. Send `rating` or `initial_rating`."
            ),
        )
    working.note(notices.ASSUMED_RATING, rating=initial)
    return initial


def update(player: Player, games: Sequence[Game], setup: Setup, working: Working) -> Outcome:
    rating = rating_of(player, setup, working.pointer, working)
    initial = INITIAL_RATING.get(setup.options)
    lines, counted = sift(games, or_else(initial))
    if any(line.game.opponent_rating is None for line in counted):
        working.note(notices.ASSUMED_OPPONENT_RATING, rating=initial)
    k = _coefficient(player, setup, working)
    total = 0.0
    for line in counted:
        expected = elo_expected(rating - line.rating)
        total += expected
        line.expected, line.change = tidy(expected), tidy(k * (line.score - expected))
        if working.explain:
            working.step(
                steps.LOGISTIC_GAME,
                expected,
                game=line.game,
                opponent=line.rating,
                behind=line.rating - rating,
            )
    change = k * (total_score(counted) - total)
    after = half_up(rating + change)
    working.step(steps.CHANGE, change, k=k, score=total_score(counted), expected=total)
    working.step(steps.NEW_RATING, after, before=rating, change=change)
    figures = headline(player.rating, after, change, counted, total, rating) | {"k": tidy(k)}
    measure = measured("exact", exact, counted, working)
    return Outcome(
        figures, measure, lines, {"rating": after, **counted_on(player, GAMES_PLAYED, len(counted))}
    )


def _coefficient(player: Player, setup: Setup, working: Working) -> float:
    base = BASE.value(setup.options)
    initial = INITIAL.get(setup.options) or 2 * base
    age, games = calendar_age(player, setup.date), GAMES_PLAYED.get(player.facts)
    if age is None:
        working.note(notices.ASSUMED_ADULT)
    if games is None:
        working.note(notices.ASSUMED_GAMES_PLAYED, games_played=SETTLED_AFTER_GAMES)
    # Our choice: the ratios of the classic rule at 1600 over seven games.
    for_age = 1 if age is None or age > 25 else 1.5 if age <= 20 else 1.2
    novelty = 0 if games is None else max(0, 1 - games / SETTLED_AFTER_GAMES)
    k = (base + (initial - base) * novelty) * for_age
    working.step(_COEFFICIENT, k, base=base, initial=initial, novelty=novelty, for_age=for_age)
    return k
