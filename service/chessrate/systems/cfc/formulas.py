"""One player's new rating, against the values that their lines hold."""

from collections.abc import Sequence
from math import sqrt

from chessrate.core import notices, steps
from chessrate.core.edition import Setup
from chessrate.core.fields import GAMES_PLAYED, MATCH, Facts
from chessrate.core.figures import Figures
from chessrate.core.lines import GameLine, mean_rating, total_score
from chessrate.core.model import Player
from chessrate.core.numbers import clamp, divide_half_up, half_up, tidy
from chessrate.core.tables import expected_hundredths
from chessrate.core.working import Notice, StepTemplate, Working
from chessrate.systems.base import counted_on, headline
from chessrate.systems.cfc.editions import HALF_K, PEAK_RATING, CfcEdition

NO_K = Notice(
    "cfc_provisional",
    "info",
    "With under {games} games in all, or without a rating, the new rating is the mean of all the "
    "games' performances. It has no K, no bonus and no change per game.",
)
NOT_PRINTED = Notice(
    "cfc_not_printed", "info", "The CFC prints a rating only from {games} games on."
)
NO_PEAK = Notice(
    "cfc_assumed_no_peak",
    "assumption",
    "The highest rating so far is unknown, so no bonus for a new peak was added.",
)
CROSSED = Notice(
    "cfc_crossing_unconfirmed",
    "warning",
    "No published rating confirms how the CFC rounds a rise past {master_rating}, or which bonus "
    "goes with a crossing.",
    standing="specified",
)
LOW_FLOOR = Notice(
    "cfc_floor_unconfirmed",
    "info",
    "An established rating does not fall further once it is under {low_rating}. The handbook says "
    "so, but no published rating shows it.",
    standing="specified",
)
MATCH_GAP = Notice(
    "cfc_match_gap",
    "warning",
    "The handbook rates a match only between players at most {gap} points apart, although the CFC "
    "has rated others.",
    standing="specified",
)

_PERFORMANCE = StepTemplate(
    "performance", "Performance: {average} + {points} x {lead} / {games}, rounded, is {value}."
)
_WEIGHTED = StepTemplate(
    "weighted_rating",
    "With the earlier games: ({earlier} x {rating} + {games} x {performance}) / ({earlier} + "
    "{games}), rounded, is {value}.",
)
_K = StepTemplate(
    "k_factor", "K is {value}: it is {usual_k} under {master_rating}, and {master_k} from there on."
)
_BASE = StepTemplate("before_bonus", "{before} {change:+}, rounded, is {value}.")
_UP = StepTemplate("crossing", "Above {master_rating} only half of a gain counts: {value}.")
_DOWN = StepTemplate("crossing", "Under {master_rating} a loss counts twice: {value}.")
_BONUS = StepTemplate(
    "bonus",
    "The bonus is {peak} for a new peak, plus {factor} times the gain beyond {threshold:2}, "
    "rounded: {value}.",
)
_NO_BONUS = StepTemplate("bonus", "A bonus needs {games} games, and a match has none.")
_MATCH_LIMIT = StepTemplate("match_limit", "The change is cut to {limit}, the limit of a match.")
_FLOOR = StepTemplate("new_rating_floor", "{exact} is raised to the floor of {value}.")
_NEW_RATING = StepTemplate("new_rating", "The new rating is {value}.")


def is_established(player: Player, games: int, edition: CfcEdition) -> bool:
    """Whether the player is, once `games` more are counted."""
    earlier = GAMES_PLAYED.get(player.facts)
    return player.rating is not None and (
        earlier is None or earlier + games >= edition.established_games
    )


def lead_of(counted: Sequence[GameLine]) -> float:
    """Wins less losses."""
    return 2 * total_score(counted) - len(counted)


def performance_of(counted: Sequence[GameLine], edition: CfcEdition, working: Working) -> int:
    lead, games, points = lead_of(counted), len(counted), edition.result_points
    average = mean_rating(counted)
    value = half_up(average + points * lead / games)
    working.step(_PERFORMANCE, value, average=average, points=points, lead=lead, games=games)
    return value


def provisional_rating(player: Player, performance: int, games: int, working: Working) -> int:
    """Before any floor, as the opponents meet it."""
    if player.rating is None:
        return performance
    earlier = GAMES_PLAYED.value(player.facts)
    value = divide_half_up(earlier * player.rating + games * performance, earlier + games)
    working.step(
        _WEIGHTED,
        value,
        earlier=earlier,
        rating=player.rating,
        games=games,
        performance=performance,
    )
    return value


def rate(
    player: Player,
    counted: Sequence[GameLine],
    performance: int,
    setup: Setup[CfcEdition],
    working: Working,
) -> tuple[Figures, Facts]:
    edition, before, games = setup.edition, player.rating, len(counted)
    played = (
        {GAMES_PLAYED.name: games} if before is None else counted_on(player, GAMES_PLAYED, games)
    )
    total = played.get(GAMES_PLAYED.name)
    if total is None:
        working.note(notices.ASSUMED_GAMES_PLAYED, games_played=edition.established_games)
    k = expected = exact = None
    if before is not None and is_established(player, games, edition):
        k = _k(before, setup, working)
        expected, gain = _sum_games(before, k, counted, edition, working)
        base = _before_bonus(before, gain, edition, working)
        bonus = _bonus(player, base, k, games, setup, working)
        result, exact = _within_match(before, base + bonus, counted, setup, working), gain + bonus
    else:
        working.note(NO_K, games=edition.established_games)
        total = total or games
        if total < edition.printed_games:
            working.note(NOT_PRINTED, games=edition.printed_games)
        result, bonus = provisional_rating(player, performance, games, working), 0
        if before is not None:
            exact = games * (performance - before) / total
    rating = _floored(player, result, edition, working)
    working.step(_NEW_RATING, rating)
    figures = headline(before, rating, exact, counted, expected)
    figures["k"], figures["bonus"], figures["games_played_after"] = k, bonus, total
    return figures, {"rating": rating, **played, **_peak_after(player, rating, total, edition)}


def _k(rating: float, setup: Setup[CfcEdition], working: Working) -> int:
    edition, divisor = setup.edition, 2 if HALF_K.value(setup.options) else 1
    usual, master = edition.usual_k // divisor, edition.master_k // divisor
    k = usual if rating < edition.master_rating else master
    working.step(_K, k, usual_k=usual, master_k=master, master_rating=edition.master_rating)
    return k


def _sum_games(
    rating: float, k: int, counted: Sequence[GameLine], edition: CfcEdition, working: Working
) -> tuple[float, float]:
    """The expected score and the gain."""
    expected = 0
    for line in counted:
        hundredths = expected_hundredths(rating - line.rating, edition.table)
        expected += hundredths
        line.expected, line.change = hundredths / 100, tidy(k * (line.score - hundredths / 100))
        if working.explain:
            working.step(
                steps.TABLE_GAME,
                line.change,
                game=line.game,
                opponent=line.rating,
                gap=rating - line.rating,
                k=k,
                score=line.score,
                expected=line.expected,
            )
    return expected / 100, k * (100 * total_score(counted) - expected) / 100


def _before_bonus(rating: float, gain: float, edition: CfcEdition, working: Working) -> int:
    base, line = half_up(rating + gain), edition.master_rating
    working.step(_BASE, base, before=rating, change=gain)
    if rating < line < base:
        base = line + divide_half_up(base - line, 2)
        working.note(CROSSED, master_rating=line)
        working.step(_UP, base, master_rating=line)
    elif base < line <= rating:
        base = line - 2 * (line - base)
        working.step(_DOWN, base, master_rating=line)
    return base


def _bonus(
    player: Player, base: int, k: int, games: int, setup: Setup[CfcEdition], working: Working
) -> int:
    edition, before = setup.edition, player.rating or 0
    if not edition.has_bonus:
        return 0
    if games < edition.bonus_games or MATCH.value(setup.options):
        working.step(_NO_BONUS, 0, games=edition.bonus_games)
        return 0
    share, peak = k / edition.usual_k, PEAK_RATING.get(player.facts)
    # An established rating is itself a peak that was reached.
    least_peak = before if is_established(player, 0, edition) else 0
    if peak is None and base > least_peak:
        working.note(NO_PEAK)
    for_peak = share * edition.peak_bonus if peak and base > max(peak, least_peak) else 0
    factor, threshold = share * edition.jump_factor, share * edition.jump_threshold * sqrt(games)
    bonus = half_up(for_peak + max(0, factor * (base - before - threshold)))
    working.step(_BONUS, bonus, peak=for_peak, factor=factor, threshold=threshold)
    return bonus


def _within_match(
    before: float,
    result: int,
    counted: Sequence[GameLine],
    setup: Setup[CfcEdition],
    working: Working,
) -> int:
    if not MATCH.value(setup.options):
        return result
    limit, widest = setup.edition.match_limit, setup.edition.match_widest_gap
    if any(abs(line.rating - before) > widest for line in counted):
        working.note(MATCH_GAP, gap=widest)
    held = int(clamp(result, before - limit, before + limit))
    if held != result:
        working.step(_MATCH_LIMIT, held, limit=limit)
    return held


def _floored(player: Player, result: int, edition: CfcEdition, working: Working) -> int:
    floor = edition.floor
    if player.rating is not None and is_established(player, 0, edition):
        floor = max(floor, min(int(player.rating), edition.low_rating - 1))
    if result >= floor:
        return result
    working.note(notices.HELD_AT_FLOOR, floor=floor)
    if floor > edition.floor:
        working.note(LOW_FLOOR, low_rating=edition.low_rating)
    working.step(_FLOOR, floor, exact=result)
    return floor


def _peak_after(player: Player, rating: int, games: int | None, edition: CfcEdition) -> Facts:
    """A first established rating is the peak. An unknown one of longer standing stays unknown.

    None also clears a count of games that stood in the peak's place.
    """
    peak = PEAK_RATING.get(player.facts)
    if is_established(player, 0, edition):
        return {PEAK_RATING.name: max(peak, player.rating or 0, rating) if peak else None}
    is_first = games is not None and games >= edition.established_games
    return {PEAK_RATING.name: max(peak or 0, rating) if is_first else peak}
