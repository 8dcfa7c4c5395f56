"""Chessmetrics (Sonas, 2005): a padded performance over four years, solved for the whole pool."""

from collections.abc import Hashable, Mapping, Sequence
from operator import mul
from typing import NamedTuple

from chessrate.core import notices, performance, steps
from chessrate.core.edition import Edition, Setup
from chessrate.core.errors import refuse
from chessrate.core.event import Entry, connected_groups
from chessrate.core.fields import DATE, Field, RouteName
from chessrate.core.figures import ExpectedFigures, Measure
from chessrate.core.lines import GameLine, sift
from chessrate.core.model import Game, Player
from chessrate.core.numbers import clamp, half_up, tidy
from chessrate.core.scale import OPEN_SCALE
from chessrate.core.solve import Vector, fixed_point, rounds_allowed
from chessrate.core.words import phrase
from chessrate.core.working import Notice, Standing, StepTemplate, Working
from chessrate.systems.base import Outcome, System, headline

# Sonas, "Formulas", chessmetrics.com.
SPREAD = 850
DRAWS_WITH_AVERAGE, DRAWS_WITH_PADDING = 4, 3
OFFSET = 43
MONTHS = 48
ELIGIBLE_GAMES = 5

_TOLERANCE = 0.000001
# Opponent look-ups that all rounds together may take; some ten seconds of work.
_BUDGET = 150_000_000

PADDING_RATING = Field[float](
    "padding_rating",
    "number",
    phrase("The opponent of the three padding draws."),
    label=phrase("Rating of the padding"),
    default=2300,
)
PADDED = Field[bool](
    "padded",
    "boolean",
    phrase("False solves the pool without padding."),
    label=phrase("With padding"),
    default=True,
    routes=("tournament", "history"),
)
MEAN_RATING = Field[float](
    "mean_rating",
    "number",
    phrase("The mean that the players who played are shifted to."),
    label=phrase("Mean rating"),
    routes=("tournament", "history"),
)

INFLATED = Notice(
    "chessmetrics_below_padding",
    "warning",
    "Chessmetrics is meant for players above about {padding_rating}. Below that the padding "
    "inflates the figure; see `padding_rating`.",
)
NO_LEVEL = Notice(
    "chessmetrics_no_level",
    "warning",
    "With no ratings and no `mean_rating`, the level of the list follows from activity alone.",
)
_PERFORMANCE = StepTemplate(
    "performance",
    "Before padding: {average} + 850 x ({share} - 0.5) = {raw}. Padded: ({games} x {raw} + 4 x "
    "{average} + 3 x {padding}) / ({games} + 7) + 43 = {value}.",
)
_PADDED = _PERFORMANCE._replace(code="padded_rating")
_LEVEL = StepTemplate(
    "level", "The solved opponents give {solved}, and the pool's level adds {shift}."
)
_NEW_RATING = StepTemplate("new_rating", "{exact}, rounded, is {value}.")


class Weighed(NamedTuple):
    lines: list[GameLine]
    counted: list[GameLine]
    weights: list[float]


class Sums(NamedTuple):
    games: float
    average: float
    share: float

    def raw(self) -> float:
        return self.average + SPREAD * (self.share - 0.5)

    def padded(self, padding: float) -> float:
        total = self.games * self.raw() + DRAWS_WITH_AVERAGE * self.average
        draws = DRAWS_WITH_AVERAGE + DRAWS_WITH_PADDING
        return (total + DRAWS_WITH_PADDING * padding) / (self.games + draws) + OFFSET


def _sums(counted: Sequence[GameLine], weights: Sequence[float]) -> Sums:
    games = sum(weights)
    average = sum(map(mul, weights, [line.rating for line in counted])) / games
    return Sums(games, average, sum(map(mul, weights, [line.score for line in counted])) / games)


def _rating(sums: Sums, setup: Setup, working: Working, step: StepTemplate) -> float:
    padding = PADDING_RATING.value(setup.options)
    if sums.raw() < padding:
        working.note(INFLATED, padding_rating=padding)
    working.step(step, sums.padded(padding), **sums._asdict(), raw=sums.raw(), padding=padding)
    return sums.padded(padding)


def _weigh(lines: list[GameLine], counted: Sequence[GameLine], setup: Setup) -> Weighed:
    kept, weights = [], []
    for line in counted:
        day = line.game.date or setup.date
        if day > setup.date:
            message = phrase(
                "A game of {day} lies after `date`, {date}. Send a later date.",
                day=day,
                date=setup.date,
            )
            raise refuse("/date", "conflict", message)
        age = 12 * (setup.date.year - day.year) + setup.date.month - day.month
        if age >= MONTHS:
            line.reason = "too_old"
            line.used = None
            continue
        kept.append(line)
        weights.append((MONTHS - age) / MONTHS)
        line.weight = tidy(weights[-1]) if age else 1
    return Weighed(lines, kept, weights)


def _expected(gap: float) -> float:
    return clamp(0.5 + gap / SPREAD, 0, 1)


class Chessmetrics(System):
    id = "chessmetrics"
    name = phrase("Chessmetrics")
    summary = phrase("Sonas's weighted, padded performance over four years, meant for masters.")
    standing = "specified"
    editions = (Edition(label="2005", summary=phrase("The formula of the 2005 site.")),)
    sources = (phrase("Jeff Sonas, Formulas and Summary, chessmetrics.com, 2005"),)
    scale = OPEN_SCALE
    game_fields = (DATE.but(common=True),)
    options = (PADDING_RATING, PADDED, MEAN_RATING)
    method = "chessmetrics"
    figures = ("raw_performance", "eligible", "weighted_games")
    is_fitted = True
    has_stakes = False

    def prepare(self, setup: Setup, route: RouteName, working: Working) -> Standing:
        if route in ("update", "tournament"):
            working.note(notices.NOT_CHAINABLE)
        return "verified" if route == "performance" else self.standing

    def measure(
        self, counted: Sequence[GameLine], player: Player, setup: Setup, working: Working
    ) -> Measure:
        sums = _sums(counted, [1] * len(counted)) if counted else None

        def padded(_: Sequence[GameLine], working: Working) -> int | None:
            return half_up(_rating(sums, setup, working, _PERFORMANCE)) if sums else None

        return {
            **performance.measured(self.id, padded, counted, working),
            "raw_performance": half_up(sums.raw()) if sums else None,
            "eligible": len(counted) >= ELIGIBLE_GAMES,
        }

    def group_of(self, game: Game, setup: Setup) -> Hashable:
        return game.date or setup.date

    def expected(
        self, player: Player, opponent: Player, setup: Setup, working: Working
    ) -> ExpectedFigures:
        if player.rating is None or opponent.rating is None:
            return {"expected_score": None}
        gap = player.rating - opponent.rating
        working.step(steps.LINEAR_EXPECTATION, _expected(gap), lead=gap, spread=SPREAD)
        return {"expected_score": tidy(_expected(gap))}

    def update(
        self, player: Player, games: Sequence[Game], setup: Setup, working: Working
    ) -> Outcome:
        weighed = _weigh(*sift(games), setup)
        _, counted, weights = weighed
        rating = _rating(_sums(counted, weights), setup, working, _PADDED) if counted else None
        return self._outcome(player, weighed, rating, setup, working)

    def tournament(self, entries: Sequence[Entry], setup: Setup, working: Working) -> list[Outcome]:
        sheets = [
            _weigh(*sift(entry.games, lambda game: game.opponent_rating or 0), setup)
            for entry in entries
        ]
        order = sorted(range(len(entries)), key=lambda at: entries[at].player.facts["id"])
        active = {at: sheets[at] for at in order if sheets[at].counted}
        ratings = _solve(active, {at: entries[at].player.rating for at in active}, setup, working)
        outcomes = []
        for at, ((player, _, own), sheet) in enumerate(zip(entries, sheets, strict=True)):
            for line in sheet.counted:
                line.used = None
                if ratings:
                    line.rating = ratings[line.game.opponent]
                    line.used = tidy(line.rating)
            if at in ratings and own.explain:
                _explain_solution(_sums(sheet.counted, sheet.weights), ratings[at], setup, own)
            outcomes.append(self._outcome(player, sheet, ratings.get(at), setup, own))
        return outcomes

    def _outcome(
        self, player: Player, weighed: Weighed, rating: float | None, setup: Setup, working: Working
    ) -> Outcome:
        lines, counted, weights = weighed
        before, after, change, expected = player.rating, None, None, None
        if rating is not None:
            after, change = half_up(rating), None if before is None else rating - before
            working.step(_NEW_RATING, after, exact=rating)
            shares = [
                _expected((rating if before is None else before) - one.rating) for one in counted
            ]
            for line, share in zip(counted, shares, strict=True):
                line.expected = tidy(share)
            expected = sum(shares)
        elif not counted:
            working.note(notices.NO_COUNTED_GAMES)
        figures = headline(before, after, change, counted, expected)
        measure = self.measure([] if rating is None else counted, player, setup, working)
        games = tidy(sum(weights))
        figures["weighted_games"], measure["eligible"] = games, games >= ELIGIBLE_GAMES
        return Outcome(figures, measure, lines, {} if rating is None else {"rating": after})


def _explain_solution(sums: Sums, rating: float, setup: Setup, working: Working) -> None:
    padded = PADDED.value(setup.options)
    own = _rating(sums, setup, working, _PADDED) if padded else sums.raw()
    working.step(_LEVEL, rating, solved=own, shift=rating - own)


def _solve(
    active: Mapping[int, Weighed], sent: Mapping[int, float | None], setup: Setup, working: Working
) -> dict[int, float]:
    """Every active player's rating, or none if the iteration reaches its cap."""
    if not active:
        return {}
    place = {at: k for k, at in enumerate(active)}
    padded, padding = PADDED.value(setup.options), PADDING_RATING.value(setup.options)
    target, anchored = _level(sent, setup)
    met = {at: [line.game.opponent for line in one.counted] for at, one in active.items()}
    _check_pool(len(connected_groups(met)), target, working, padded=padded)

    # A rating is linear in the opponents' ratings: constant + sum of factor x opponent.
    table = []
    for at, (_, counted, weights) in active.items():
        zero = _sums(counted, weights)._replace(average=0)
        constant = zero.padded(padding) if padded else zero.raw()
        slope = zero._replace(average=1).padded(padding) - constant if padded else 1
        factors = [slope * weight / zero.games for weight in weights]
        table.append((constant, factors, [place[other] for other in met[at]]))
    level = [place[at] for at in anchored]

    def sweep(values: Vector) -> Vector:
        get = values.__getitem__
        moved = [
            (own + constant + sum(map(mul, factors, map(get, others)))) / 2
            for own, (constant, factors, others) in zip(values, table, strict=True)
        ]
        if target is None:
            return moved
        shift = target - sum([moved[k] for k in level]) / len(level)
        return [value + shift for value in moved]

    size = sum(40 + len(others) for others in met.values())
    start = [padding if target is None else target] * len(active)
    values = fixed_point(sweep, start, _TOLERANCE, rounds_allowed(_BUDGET * setup.effort, size))
    if values is None:
        working.note(notices.RATINGS_UNSETTLED, figure="the ratings")
        return {}
    # Rounding sheds the solver's error, which would otherwise decide a rating that ends in .5.
    return {at: round(value, 4) for at, value in zip(active, values, strict=True)}


def _level(sent: Mapping[int, float | None], setup: Setup) -> tuple[float | None, list[int]]:
    """The mean to hold, and the players whose mean it is."""
    if (mean := MEAN_RATING.get(setup.options)) is not None:
        return mean, list(sent)
    rated = {at: rating for at, rating in sent.items() if rating is not None}
    return sum(rated.values()) / len(rated) if rated else None, list(rated)


def _check_pool(groups: int, target: float | None, working: Working, *, padded: bool) -> None:
    if not padded and target is None:
        message = phrase(
            "Without padding the pool needs a level. Send `mean_rating` or players' ratings."
        )
        raise refuse("/options/mean_rating", "required", message)
    if not padded and groups > 1:
        message = phrase(
            "Without padding all players must be linked by games, but they form {groups} groups.",
            groups=groups,
        )
        raise refuse("/options/padded", "conflict", message)
    if target is None:
        working.note(NO_LEVEL)
    if groups > 1:
        working.note(notices.DISCONNECTED, groups=groups)
