"""Chessmetrics (Sonas, 2005): a padded performance over four years, solved for the whole pool."""

from collections.abc import Mapping, Sequence
from operator import mul
from typing import NamedTuple

from chessrate.core import notices, performance
from chessrate.core.errors import refuse
from chessrate.core.event import Entry, connected_groups, opponent_of
from chessrate.core.fields import DATE, Field, Route
from chessrate.core.model import Figures, Game, Player, Terms
from chessrate.core.numbers import clamp, half_up, show, tidy
from chessrate.core.plays import Play, exclude, sift
from chessrate.core.solve import Vector, fixed_point, rounds_allowed
from chessrate.core.working import Notice, Working
from chessrate.systems.base import OPEN_SCALE, Edition, Outcome, Rules, System, headline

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
    "padding_rating", "number", "The opponent of the three padding draws.", default=2300
)
PADDED = Field[bool](
    "padded",
    "boolean",
    "False solves the pool without padding.",
    default=True,
    routes=("tournament",),
)
MEAN_RATING = Field[float](
    "mean_rating",
    "number",
    "The mean that the players who played are shifted to.",
    routes=("tournament",),
)

INFLATED = Notice(
    "chessmetrics_below_padding",
    "warning",
    "Chessmetrics is meant for players above about {padding_rating}. Below that the padding "
    "inflates the figure; see options.padding_rating.",
)
NO_LEVEL = Notice(
    "chessmetrics_no_level",
    "warning",
    "With no ratings and no mean_rating, the level of the list follows from activity alone.",
)


class Weighed(NamedTuple):
    rows: list[Figures]
    plays: list[Play]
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


def _sums(plays: Sequence[Play], weights: Sequence[float]) -> Sums:
    games = sum(weights)
    average = sum(map(mul, weights, [play.rating for play in plays])) / games
    return Sums(games, average, sum(map(mul, weights, [play.score for play in plays])) / games)


def _rating(sums: Sums, terms: Terms, log: Working, code: str) -> float:
    padding = PADDING_RATING.value(terms.options)
    if sums.raw() < padding:
        log.note(INFLATED, padding_rating=padding)
    if log.explain:
        games, average, raw = show(sums.games), show(sums.average), show(sums.raw())
        log.step(
            code,
            sums.padded(padding),
            f"Raw: {average} + 850 x ({show(sums.share)} - 0.5) = {raw}. Padded: ({games} x {raw} "
            f"+ 4 x {average} + 3 x {padding}) / ({games} + 7) + 43 = "
            f"{show(sums.padded(padding))}.",
        )
    return sums.padded(padding)


def _weigh(rows: list[Figures], plays: Sequence[Play], terms: Terms) -> Weighed:
    kept, weights = [], []
    for play in plays:
        day = DATE.get(play.game.facts) or terms.date
        if day > terms.date:
            message = f"A game of {day} lies after date, {terms.date}. Send a later date."
            raise refuse("/date", "conflict", message)
        age = 12 * (terms.date.year - day.year) + terms.date.month - day.month
        if age >= MONTHS:
            exclude(play.row, "too_old")
            play.row.pop("opponent_rating_used", None)
            continue
        kept.append(play)
        weights.append((MONTHS - age) / MONTHS)
        play.row["weight"] = tidy(weights[-1]) if age else 1
    return Weighed(rows, kept, weights)


def _expected(gap: float) -> float:
    return clamp(0.5 + gap / SPREAD, 0, 1)


class Chessmetrics(System):
    id = "chessmetrics"
    name = "Chessmetrics"
    summary = "Sonas's weighted, padded performance over four years, meant for masters."
    standing = "specified"
    editions = (Edition("2005", None, "The formula of the 2005 site."),)
    sources = ("Jeff Sonas, Formulas and Summary, chessmetrics.com, 2005",)
    scale = OPEN_SCALE
    game_fields = (DATE.but(common=True),)
    options = (PADDING_RATING, PADDED, MEAN_RATING)
    method = "chessmetrics"
    has_stakes = False

    def rules(self, terms: Terms, route: Route, log: Working) -> Rules:
        if route in ("update", "tournament"):
            log.note(notices.NOT_CHAINABLE)
        return Rules(self.editions[0].id, "verified" if route == "performance" else self.standing)

    def measure(self, plays: Sequence[Play], player: Player, terms: Terms, log: Working) -> Figures:
        figures: Figures = {"raw_performance": None, "eligible": len(plays) >= ELIGIBLE_GAMES}

        def padded(plays: Sequence[Play], log: Working) -> int:
            sums = _sums(plays, [1] * len(plays))
            figures["raw_performance"] = half_up(sums.raw())
            return half_up(_rating(sums, terms, log, "performance"))

        return performance.measured(self.id, padded, plays, log) | figures

    def expected(self, player: Player, opponent: Player, terms: Terms, log: Working) -> Figures:
        if player.rating is None or opponent.rating is None:
            return {"expected_score": None}
        gap = player.rating - opponent.rating
        text = f"Expected: 0.5 + {show(gap)} / 850, within 0 to 1, is {show(_expected(gap))}."
        log.step("expected_score", _expected(gap), text)
        return {"expected_score": tidy(_expected(gap))}

    def update(self, player: Player, games: Sequence[Game], terms: Terms, log: Working) -> Outcome:
        weighed = _weigh(*sift(games), terms)
        _, plays, weights = weighed
        rating = _rating(_sums(plays, weights), terms, log, "padded_rating") if plays else None
        return self._outcome(player, weighed, rating, terms, log)

    def tournament(self, entries: Sequence[Entry], terms: Terms, log: Working) -> list[Outcome]:
        sheets = [
            _weigh(*sift(entry.games, lambda game: game.opponent_rating or 0), terms)
            for entry in entries
        ]
        order = sorted(range(len(entries)), key=lambda at: entries[at].player.facts["id"])
        active = {at: sheets[at] for at in order if sheets[at].plays}
        ratings = _solve(active, {at: entries[at].player.rating for at in active}, terms, log)
        outcomes = []
        for at, ((player, _, own), sheet) in enumerate(zip(entries, sheets, strict=True)):
            for k, (score, _, game, row) in enumerate(sheet.plays):
                row.pop("opponent_rating_used", None)
                if ratings:
                    row["opponent_rating_used"] = tidy(ratings[opponent_of(game)])
                    sheet.plays[k] = Play(score, ratings[opponent_of(game)], game, row)
            if at in ratings and own.explain:
                _explain_solution(_sums(sheet.plays, sheet.weights), ratings[at], terms, own)
            outcomes.append(self._outcome(player, sheet, ratings.get(at), terms, own))
        return outcomes

    def _outcome(
        self, player: Player, weighed: Weighed, rating: float | None, terms: Terms, log: Working
    ) -> Outcome:
        rows, plays, weights = weighed
        games = tidy(sum(weights))
        own = {"weighted_games": games, "eligible": games >= ELIGIBLE_GAMES}
        if rating is None:
            if not plays:
                log.note(notices.NO_COUNTED_GAMES)
            figures = headline(player.rating, None, None, plays, None)
            return Outcome(figures | self.measure([], player, terms, log) | own, rows, {})
        before, after = player.rating, half_up(rating)
        log.step("new_rating", after, f"{show(rating)}, rounded, is {after}.")
        expected = [_expected((rating if before is None else before) - one.rating) for one in plays]
        for play, share in zip(plays, expected, strict=True):
            play.row["expected_score"] = tidy(share)
        change = None if before is None else rating - before
        figures = headline(before, after, change, plays, sum(expected))
        figures |= self.measure(plays, player, terms, log) | own
        return Outcome(figures, rows, {"rating": after})


def _explain_solution(sums: Sums, rating: float, terms: Terms, log: Working) -> None:
    padded = PADDED.value(terms.options)
    own = _rating(sums, terms, log, "padded_rating") if padded else sums.raw()
    text = f"The solved opponents give {show(own)}; the pool's level adds {show(rating - own)}."
    log.step("level", rating, text)


def _solve(
    active: Mapping[int, Weighed], sent: Mapping[int, float | None], terms: Terms, log: Working
) -> dict[int, float]:
    """Every active player's rating, or none if the iteration reaches its cap."""
    if not active:
        return {}
    place = {at: k for k, at in enumerate(active)}
    padded, padding = PADDED.value(terms.options), PADDING_RATING.value(terms.options)
    target, anchored = _level(sent, terms)
    met = {at: [opponent_of(play.game) for play in one.plays] for at, one in active.items()}
    _check_pool(len(connected_groups(met)), target, padded, log)

    # A rating is linear in the opponents' ratings: constant + sum of factor x opponent.
    table = []
    for at, (_, plays, weights) in active.items():
        zero = _sums(plays, weights)._replace(average=0)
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
    values = fixed_point(sweep, start, _TOLERANCE, rounds_allowed(_BUDGET * terms.effort, size))
    if values is None:
        log.note(notices.NOT_CONVERGED, figure="the ratings")
        return {}
    # Rounding sheds the solver's error, which would otherwise decide a rating that ends in .5.
    return {at: round(value, 4) for at, value in zip(active, values, strict=True)}


def _level(sent: Mapping[int, float | None], terms: Terms) -> tuple[float | None, list[int]]:
    """The mean to hold, and the players whose mean it is."""
    if (mean := MEAN_RATING.get(terms.options)) is not None:
        return mean, list(sent)
    rated = {at: rating for at, rating in sent.items() if rating is not None}
    return sum(rated.values()) / len(rated) if rated else None, list(rated)


def _check_pool(groups: int, target: float | None, padded: bool, log: Working) -> None:
    if not padded and target is None:
        message = "Without padding the pool needs a level. Send mean_rating or players' ratings."
        raise refuse("/options/mean_rating", "required", message)
    if not padded and groups > 1:
        message = (
            f"Without padding all players must be linked by games, but they form {groups} groups."
        )
        raise refuse("/options/padded", "conflict", message)
    if target is None:
        log.note(NO_LEVEL)
    if groups > 1:
        log.note(notices.DISCONNECTED, groups=groups)
