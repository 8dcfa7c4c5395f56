"""UKD, the Turkish Chess Federation's rating.

The federation's procedure (TSF-TK-PRS/05) was not available, so every figure is an estimate.
"""

from collections.abc import Iterable, Sequence
from math import floor
from typing import NamedTuple

from chessrate.core import fields, performance
from chessrate.core.event import Entry
from chessrate.core.fields import Facts, Field, Route
from chessrate.core.model import SCORES, Figures, Game, Player, Terms
from chessrate.core.numbers import clamp, half_up, show, signed, tidy
from chessrate.core.plays import Play, mean_rating, or_else, sift, total_score
from chessrate.core.tables import expected_hundredths
from chessrate.core.working import Notice, Working
from chessrate.systems.base import Edition, Outcome, Rules, Scale, System, headline


class Constants(NamedTuple):
    """Everything that the federation's current text could correct."""

    # Four independent programs of 2018 to 2025 agree on these two.
    k_from_rating: tuple[tuple[int, int], ...] = (
        (2400, 10),
        (2000, 15),
        (1600, 20),
        (1300, 25),
        (0, 30),
    )
    max_difference: int = 350
    # One program states this in full and two partly agree.
    unrated_share_of_k: float = 0.1
    # Event regulations and the federation's answers to questions, 2010 to 2017.
    floor: int = 1000
    first_rating_games: int = 7
    # Borrowed from a one-off grant of February 2007.
    points_per_half: int = 20


UKD = Constants()

MAX_DIFFERENCE = Field[int](
    "max_difference",
    "integer",
    "A wider rating gap counts as this.",
    default=UKD.max_difference,
    minimum=1,
    maximum=4000,
)
UNRATED_OPPONENT = Field[str](
    "unrated_opponent",
    "choice",
    "What a game against a player without a UKD is worth.",
    default="tenth_k",
    choices=("tenth_k", "ignore"),
)
ROUNDING = Field[str](
    "rounding",
    "choice",
    "How the new rating is rounded.",
    default="half_up",
    choices=("half_up", "floor"),
)
BELOW_FLOOR = Field[str](
    "below_floor",
    "choice",
    "Whether a player who falls under 1000 stays there or loses the UKD.",
    default="clamp",
    choices=("clamp", "unrate"),
)
EVENT_AVERAGE = Field[float](
    "event_average",
    "number",
    "For newcomers: the mean UKD of the section's rated players.",
    minimum=UKD.floor,
    maximum=4000,
)
EVENT_PERFORMANCE = Field[float](
    "event_performance",
    "number",
    "For a newcomer: the performance published for this event.",
    minimum=0,
    maximum=4000,
    once=True,
)
EARLIER_EVENTS = Field[Sequence[Facts]](
    "earlier_events",
    "records",
    "For a newcomer: the events on their TSF record.",
    maximum=1000,
    members=(
        Field[int]("games", "integer", "Games played in the event.", minimum=1, required=True),
        Field[float]("performance", "number", "The performance in the event.", required=True),
    ),
)

UNVERIFIED = Notice(
    "ukd_rules_unverified",
    "warning",
    "This is an estimate. The rules come from independent programs, not from the Turkish Chess "
    "Federation's current text.",
)
UNRATED = Notice(
    "ukd_unrated_opponent",
    "warning",
    "Sources disagree on what a game against a player without a UKD is worth. The rule used is "
    "{unrated_opponent}; see options.unrated_opponent.",
)
ROUNDING_MATTERS = Notice(
    "ukd_rounding",
    "warning",
    "The federation's rounding is unknown: half_up gives {half_up} and floor gives {floor}.",
    "The federation's rounding is unknown, and half_up and floor differ by a point.",
)
FELL_BELOW = Notice(
    "ukd_below_floor",
    "warning",
    "The rating falls under {floor}. The federation may hold the player there or take the UKD "
    "away; see options.below_floor.",
)
FIRST_RATING = Notice(
    "ukd_first_rating_estimate",
    "warning",
    "The federation's formula for players without a UKD is unknown. The performance and "
    "first_rating_estimate are rough guesses; do not store them as a rating.",
)


def _hundredths(own: float, other: float, terms: Terms) -> tuple[float, int]:
    widest = MAX_DIFFERENCE.value(terms.options)
    gap = clamp(own - other, -widest, widest)
    return gap, expected_hundredths(gap)


class Ukd(System):
    id = "ukd"
    name = "UKD (Türkiye)"
    summary = "The Turkish national rating, as four independent programs calculate it."
    standing = "estimate"
    editions = (Edition("undated", None, "K by rating band, FIDE's table, a gap of 350 at most."),)
    sources = (
        "TSF-TK-PRS/05, Ulusal Kuvvet Derecesi Hesaplama Prosedürü (its opening only)",
        "Four independent calculators of 2018 to 2025",
    )
    scale = Scale(minimum=UKD.floor)
    player_fields = (fields.K, EARLIER_EVENTS, EVENT_PERFORMANCE)
    options = (MAX_DIFFERENCE, UNRATED_OPPONENT, ROUNDING, BELOW_FLOOR, EVENT_AVERAGE)
    method = "ukd"
    period = "event"
    federation = "TUR"
    standard_chess_only = True

    def rules(self, terms: Terms, route: Route, log: Working) -> Rules:
        log.note(UNVERIFIED)
        return super().rules(terms, route, log)

    def expected(self, player: Player, opponent: Player, terms: Terms, log: Working) -> Figures:
        if player.rating is None or opponent.rating is None:
            return {"expected_score": None}
        gap, hundredths = _hundredths(player.rating, opponent.rating, terms)
        text = f"The gap counts as {signed(gap)}, for which the table gives {hundredths / 100:.2f}."
        log.step("expected_score", hundredths / 100, text)
        return {"expected_score": hundredths / 100}

    def tournament(self, entries: Sequence[Entry], terms: Terms, log: Working) -> Iterable[Outcome]:
        ratings = [entry.player.rating for entry in entries if entry.player.rating]
        if ratings:
            average = {EVENT_AVERAGE.name: sum(ratings) / len(ratings)}
            terms = terms._replace(options={**average, **terms.options})
        return super().tournament(entries, terms, log)

    def performance(
        self, player: Player, games: Sequence[Game], terms: Terms, log: Working
    ) -> Outcome:
        rows, plays, value = _newcomer_performance(player, games, terms, log)
        rated = [play for play in plays if play.game.opponent_rating]
        figures = {
            "performance": value,
            "performance_method": self.id,
            **performance.totals(plays),
            "average_opponent": performance.average_opponent(rated) if rated else None,
        }
        return Outcome(figures, rows, {})

    def update(self, player: Player, games: Sequence[Game], terms: Terms, log: Working) -> Outcome:
        rating = player.rating
        if rating is None:
            return _newcomer(player, games, terms, log)
        rows, plays = sift(games)
        k = fields.K.get(player.facts) or next(k for low, k in UKD.k_from_rating if rating >= low)
        source = "as sent" if fields.K.name in player.facts else f"the K for a UKD of {rating}"
        log.step("k_factor", k, f"K is {show(k)}: {source}.")
        expected = _rate_games(rating, k, plays, terms, log)
        unrated = _unrated_games(k, rows, terms, log)
        change = tidy(k * (total_score(plays) - expected) + unrated)
        after = _new_rating(rating, change, terms, log)
        figures = headline(rating, after, change, plays, expected)
        figures |= {"k": k, "unrated_change": tidy(unrated)}
        figures |= performance.measured("fide", performance.fide, plays, log)
        return Outcome(figures, rows, {"rating": after})


def _rate_games(
    rating: float, k: float, plays: Sequence[Play], terms: Terms, log: Working
) -> float:
    total = 0
    for play in plays:
        gap, hundredths = _hundredths(rating, play.rating, terms)
        total += hundredths
        change = tidy(k * (100 * play.score - hundredths) / 100)
        if gap != rating - play.rating:
            play.row["opponent_rating_used"] = rating - gap
        play.row.update(expected_score=hundredths / 100, change=change)
        if log.explain:
            log.step(
                "game",
                change,
                f"Against {play.rating} the gap counts as {signed(gap)}: {show(k)} x "
                f"({show(play.score)} - {hundredths / 100:.2f}) = {signed(change)}.",
            )
    return total / 100


def _unrated_games(k: float, rows: Sequence[Figures], terms: Terms, log: Working) -> float:
    rule = UNRATED_OPPONENT.value(terms.options)
    total = 0.0
    for row in rows:
        if row.get("reason") != "unrated_opponent":
            continue
        log.note(UNRATED, unrated_opponent=rule)
        if rule == "tenth_k":
            change = row["change"] = tidy(
                k * UKD.unrated_share_of_k * (2 * SCORES[row["result"]] - 1)
            )
            total += change
            text = f"A {row['result']} against a player without a UKD gives {signed(change)}."
            log.step("unrated_game", change, text)
    return total


def _new_rating(rating: float, change: float, terms: Terms, log: Working) -> int | None:
    rounded = {"half_up": half_up(rating + change), "floor": floor(rating + change)}
    if rounded["half_up"] != rounded["floor"]:
        log.note(ROUNDING_MATTERS, **rounded)
    after = rounded[ROUNDING.value(terms.options)]
    log.step("new_rating", after, f"{rating} {signed(change)}, rounded once, is {after}.")
    if after >= UKD.floor:
        return after
    log.note(FELL_BELOW, floor=UKD.floor)
    held = UKD.floor if BELOW_FLOOR.value(terms.options) == "clamp" else None
    fate = "it is held there" if held else "the UKD is lost"
    log.step("new_rating_floor", held, f"That is under {UKD.floor}, so {fate}.")
    return held


def _newcomer_performance(
    player: Player, games: Sequence[Game], terms: Terms, log: Working
) -> tuple[list[Figures], list[Play], int | None]:
    log.note(FIRST_RATING)
    base = EVENT_AVERAGE.get(terms.options)
    if base is None:
        _, rated = sift(games)
        base = mean_rating(rated) if rated else UKD.floor
    rows, plays = sift(games, or_else(base))
    if not plays:
        log.note(performance.NO_GAMES)
        return rows, plays, None
    if (published := EVENT_PERFORMANCE.get(player.facts)) is not None:
        log.step("performance", half_up(published), "The performance is the published one.")
        return rows, plays, half_up(published)
    score = total_score(plays)
    value = half_up(base + UKD.points_per_half * (2 * score - len(plays)))
    formula = f"{show(base)} + {UKD.points_per_half} x (2 x {show(score)} - {len(plays)})"
    log.step("performance", value, f"Performance: {formula}, rounded, is {value}.")
    return rows, plays, value


def _newcomer(player: Player, games: Sequence[Game], terms: Terms, log: Working) -> Outcome:
    rows, plays, value = _newcomer_performance(player, games, terms, log)
    events = list(EARLIER_EVENTS.get(player.facts) or ())
    if value is not None:
        events.append({"games": len(plays), "performance": value})
    total_games = sum(event["games"] for event in events)
    mean = sum(event["performance"] for event in events) / max(len(events), 1)
    estimate = half_up(mean) if total_games >= UKD.first_rating_games and mean > UKD.floor else None
    log.step(
        "first_rating_estimate",
        estimate,
        f"{total_games} games in all, with a mean performance of {show(mean, 2)}. A first UKD "
        f"needs {UKD.first_rating_games} games and more than {UKD.floor}.",
    )
    figures = headline(None, None, None, plays, None) | {
        "k": None,
        "first_rating_estimate": estimate,
        "performance": value,
        "performance_method": Ukd.id,
    }
    return Outcome(figures, rows, {EARLIER_EVENTS.name: events} if events else {})
