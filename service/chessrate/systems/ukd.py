"""UKD, the Turkish Chess Federation's rating.

The federation's procedure (TSF-TK-PRS/05) was not available, so every figure is an estimate.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import floor

from chessrate.core import fields, performance, steps
from chessrate.core.edition import Edition, Setup
from chessrate.core.event import Entry
from chessrate.core.fields import Facts, Field
from chessrate.core.figures import ExpectedFigures, Measure
from chessrate.core.lines import GameLine, mean_rating, or_else, sift, total_score
from chessrate.core.model import Game, Player
from chessrate.core.numbers import clamp, half_up, tidy
from chessrate.core.scale import Scale
from chessrate.core.tables import expected_hundredths
from chessrate.core.time_control import Pool
from chessrate.core.words import phrase
from chessrate.core.working import Notice, StepTemplate, Working
from chessrate.systems.base import Outcome, Performance, System, headline
from chessrate.systems.file_traits import FileTraits
from chessrate.systems.stored import latest

UNVERIFIED = Notice(
    "ukd_rules_unverified",
    "info",
    "This is an estimate. The rules come from independent programs, not from the Turkish Chess "
    "Federation's current text.",
)


@dataclass(frozen=True, kw_only=True, eq=False)
class UkdEdition(Edition):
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


EDITIONS = (
    UkdEdition(
        label="undated",
        summary=phrase("K by rating band, FIDE's table, and a gap of {max_difference} at most."),
        source="TSF-TK-PRS/05",
        caveats=(UNVERIFIED,),
    ),
)

_MOST_STORED = 100

MAX_DIFFERENCE = Field[int](
    "max_difference",
    "integer",
    phrase("A wider rating gap counts as this."),
    label=phrase("Widest gap counted"),
    default=EDITIONS[-1].max_difference,
    minimum=1,
    maximum=4000,
)
UNRATED_OPPONENT = Field[str](
    "unrated_opponent",
    "choice",
    phrase("What a game against a player without a UKD is worth."),
    label=phrase("Game against an unrated player"),
    default="tenth_k",
    choices=("tenth_k", "ignore"),
    choice_labels=(phrase("A tenth of K"), phrase("Nothing")),
)
ROUNDING = Field[str](
    "rounding",
    "choice",
    phrase("How the new rating is rounded."),
    label=phrase("Rounding"),
    default="half_up",
    choices=("half_up", "floor"),
    choice_labels=(phrase("To the nearest"), phrase("Down")),
)
BELOW_FLOOR = Field[str](
    "below_floor",
    "choice",
    phrase("Whether a player who falls under the floor stays there or loses the UKD."),
    label=phrase("Under the floor"),
    default="clamp",
    choices=("clamp", "unrate"),
    choice_labels=(phrase("Stays at the floor"), phrase("Loses the rating")),
)
EVENT_AVERAGE = Field[float](
    "event_average",
    "number",
    phrase("For newcomers: the mean UKD of the section's rated players."),
    label=phrase("Event's average rating"),
    minimum=EDITIONS[-1].floor,
    maximum=4000,
)
EVENT_PERFORMANCE = Field[float](
    "event_performance",
    "number",
    phrase("For a newcomer: the performance published for this event."),
    label=phrase("Published performance"),
    minimum=0,
    maximum=4000,
    once=True,
)
EARLIER_EVENTS = Field[Sequence[Facts]](
    "earlier_events",
    "records",
    phrase("For a newcomer: the events on their TSF record."),
    label=phrase("A newcomer's earlier events"),
    maximum=1000,
    members=(
        Field[int](
            "games",
            "integer",
            phrase("Games played in the event."),
            label=phrase("Games"),
            minimum=1,
            required=True,
        ),
        Field[float](
            "performance",
            "number",
            phrase("The performance in the event."),
            label=phrase("Performance"),
            required=True,
        ),
    ),
)

UNRATED = Notice(
    "ukd_unrated_opponent",
    "assumption",
    "Sources disagree on what a game against a player without a UKD is worth. The rule used is "
    "`{unrated_opponent}`; the option `unrated_opponent` chooses the other.",
)
ROUNDING_MATTERS = Notice(
    "ukd_rounding",
    "assumption",
    "The federation's rounding is unknown: to the nearest point it is {half_up}, and rounded down "
    "{floor}.",
    phrase(
        "The federation's rounding is unknown, and rounding down would give a point less than "
        "rounding to the nearest."
    ),
)
FELL_BELOW = Notice(
    "ukd_below_floor",
    "warning",
    "The rating falls under {floor}. The federation may hold the player there or take the UKD "
    "away; the option `below_floor` chooses.",
)
FIRST_RATING = Notice(
    "ukd_first_rating_estimate",
    "warning",
    "The federation's formula for players without a UKD is unknown. The performance and the "
    "estimated first UKD are rough guesses; do not store them as a rating.",
)

_K = StepTemplate("k_factor", "K is {value} for a UKD of {rating}.")
_UNRATED_GAME = StepTemplate(
    "unrated_game", "A score of {score} against a player without a UKD gives {value:+}."
)
_HELD = StepTemplate("new_rating_floor", "That is under {floor}, so the UKD is held there.")
_LOST = StepTemplate("new_rating_floor", "That is under {floor}, so the UKD is lost.")
_PUBLISHED = StepTemplate("performance", "The performance is the published one.")
_PERFORMANCE = StepTemplate(
    "performance",
    "Performance: {average} + {points} x (2 x {score} - {games}), rounded, is {value}.",
)
_ESTIMATE = StepTemplate(
    "first_rating_estimate",
    "Games in all: {games}, with a mean performance of {mean:2}. A first UKD needs {needed} games "
    "and more than {floor}.",
)


def _hundredths(own: float, other: float, setup: Setup[UkdEdition]) -> tuple[float, int]:
    widest = MAX_DIFFERENCE.get(setup.options) or setup.edition.max_difference
    gap = clamp(own - other, -widest, widest)
    return gap, expected_hundredths(gap)


class Ukd(System):
    id = "ukd"
    name = phrase("UKD (Türkiye)")
    summary = phrase("The Turkish national rating, as four independent programs calculate it.")
    standing = "estimate"
    editions = EDITIONS
    sources = (
        phrase("TSF-TK-PRS/05, Ulusal Kuvvet Derecesi Hesaplama Prosedürü (its opening only)"),
        phrase("Four independent calculators of 2018 to 2025"),
    )
    scale = Scale(minimum=EDITIONS[-1].floor)
    figures = ("k", "unrated_change", "first_rating_estimate")
    player_fields = (fields.K, EARLIER_EVENTS, EVENT_PERFORMANCE)
    options = (MAX_DIFFERENCE, UNRATED_OPPONENT, ROUNDING, BELOW_FLOOR, EVENT_AVERAGE)
    method = "ukd"
    period = "event"
    files = FileTraits(federation="TUR", headings=("ukd",), unrated_words=("ukdsiz",))

    def pool(self, options: Facts) -> Pool:
        # The TSF's least time is not known.
        return Pool()

    def scale_under(self, edition: UkdEdition, options: Facts) -> Scale:
        return Scale(minimum=edition.floor)

    def expected(
        self, player: Player, opponent: Player, setup: Setup[UkdEdition], working: Working
    ) -> ExpectedFigures:
        if player.rating is None or opponent.rating is None:
            return {"expected_score": None}
        gap, hundredths = _hundredths(player.rating, opponent.rating, setup)
        working.step(steps.TABLE_EXPECTATION, hundredths / 100, gap=gap)
        return {"expected_score": hundredths / 100}

    def tournament(
        self, entries: Sequence[Entry], setup: Setup[UkdEdition], working: Working
    ) -> Iterable[Outcome]:
        ratings = [entry.player.rating for entry in entries if entry.player.rating]
        if ratings:
            average = {EVENT_AVERAGE.name: sum(ratings) / len(ratings)}
            setup = replace(setup, options={**average, **setup.options})
        return super().tournament(entries, setup, working)

    def performance(
        self, player: Player, games: Sequence[Game], setup: Setup[UkdEdition], working: Working
    ) -> Performance:
        lines, counted, value = _newcomer_performance(player, games, setup, working)
        rated = [line for line in counted if line.game.opponent_rating]
        figures = performance.with_totals(
            {"performance": value, "performance_method": self.id}, counted
        )
        figures["average_opponent"] = performance.average_opponent(rated) if rated else None
        return Performance(figures, lines)

    def update(
        self, player: Player, games: Sequence[Game], setup: Setup[UkdEdition], working: Working
    ) -> Outcome:
        rating = player.rating
        if rating is None:
            return _newcomer(player, games, setup, working)
        lines, counted = sift(games)
        sent = fields.K.get(player.facts)
        k = sent or next(k for lowest, k in setup.edition.k_from_rating if rating >= lowest)
        working.step(steps.SENT_K if sent else _K, k, rating=rating)
        expected = _rate_games(rating, k, counted, setup, working)
        unrated = _unrated_games(k, lines, setup, working)
        change = tidy(k * (total_score(counted) - expected) + unrated)
        after = _new_rating(rating, change, setup, working)
        figures = headline(rating, after, change, counted, expected)
        figures |= {"k": k, "unrated_change": tidy(unrated)}
        measure = performance.measured("fide", performance.fide, counted, working)
        return Outcome(figures, measure, lines, {"rating": after})


def _rate_games(
    rating: float, k: float, counted: Sequence[GameLine], setup: Setup[UkdEdition], working: Working
) -> float:
    total = 0
    for line in counted:
        gap, hundredths = _hundredths(rating, line.rating, setup)
        total += hundredths
        change = tidy(k * (100 * line.score - hundredths) / 100)
        if gap != rating - line.rating:
            line.used = rating - gap
        line.expected, line.change = hundredths / 100, change
        if working.explain:
            working.step(
                steps.TABLE_GAME,
                change,
                game=line.game,
                opponent=line.rating,
                gap=gap,
                k=k,
                score=line.score,
                expected=hundredths / 100,
            )
    return total / 100


def _unrated_games(
    k: float, lines: Sequence[GameLine], setup: Setup[UkdEdition], working: Working
) -> float:
    rule, total = UNRATED_OPPONENT.value(setup.options), 0.0
    for line in lines:
        if line.reason != "unrated_opponent":
            continue
        working.note(UNRATED, unrated_opponent=rule)
        if rule == "tenth_k":
            line.change = tidy(k * setup.edition.unrated_share_of_k * (2 * line.score - 1))
            total += line.change
            working.step(_UNRATED_GAME, line.change, game=line.game, score=line.score)
    return total


def _new_rating(
    rating: float, change: float, setup: Setup[UkdEdition], working: Working
) -> int | None:
    rounded = {"half_up": half_up(rating + change), "floor": floor(rating + change)}
    if rounded["half_up"] != rounded["floor"]:
        working.note(ROUNDING_MATTERS, **rounded)
    after = rounded[ROUNDING.value(setup.options)]
    working.step(steps.NEW_RATING, after, before=rating, change=change)
    if after >= setup.edition.floor:
        return after
    working.note(FELL_BELOW, floor=setup.edition.floor)
    held = setup.edition.floor if BELOW_FLOOR.value(setup.options) == "clamp" else None
    working.step(_HELD if held else _LOST, held, floor=setup.edition.floor)
    return held


def _newcomer_performance(
    player: Player, games: Sequence[Game], setup: Setup[UkdEdition], working: Working
) -> tuple[list[GameLine], list[GameLine], int | None]:
    working.note(FIRST_RATING)
    base = EVENT_AVERAGE.get(setup.options)
    if base is None:
        _, rated = sift(games)
        base = mean_rating(rated) if rated else setup.edition.floor
    lines, counted = sift(games, or_else(base))
    if not counted:
        working.note(performance.NO_GAMES)
        return lines, counted, None
    if (published := EVENT_PERFORMANCE.get(player.facts)) is not None:
        working.step(_PUBLISHED, half_up(published))
        return lines, counted, half_up(published)
    score = total_score(counted)
    value = half_up(base + setup.edition.points_per_half * (2 * score - len(counted)))
    working.step(
        _PERFORMANCE,
        value,
        average=base,
        points=setup.edition.points_per_half,
        score=score,
        games=len(counted),
    )
    return lines, counted, value


def _newcomer(
    player: Player, games: Sequence[Game], setup: Setup[UkdEdition], working: Working
) -> Outcome:
    lines, counted, value = _newcomer_performance(player, games, setup, working)
    events = list(EARLIER_EVENTS.get(player.facts) or ())
    if value is not None:
        events.append({"games": len(counted), "performance": value})
    total_games = sum(event["games"] for event in events)
    mean = sum(event["performance"] for event in events) / max(len(events), 1)
    estimate = (
        half_up(mean)
        if total_games >= setup.edition.first_rating_games and mean > setup.edition.floor
        else None
    )
    working.step(
        _ESTIMATE,
        estimate,
        games=total_games,
        mean=mean,
        needed=setup.edition.first_rating_games,
        floor=setup.edition.floor,
    )
    figures = headline(None, None, None, counted, None) | {
        "k": None,
        "first_rating_estimate": estimate,
    }
    measure: Measure = {"performance": value, "performance_method": Ukd.id}
    kept = latest(events, _MOST_STORED, working)
    return Outcome(figures, measure, lines, {EARLIER_EVENTS.name: kept} if kept else {})
