"""Rating floors, and the career facts that they rest on."""

from collections.abc import Sequence

from chessrate.core.edition import Setup
from chessrate.core.fields import GAMES_PLAYED, Facts
from chessrate.core.lines import GameLine, total_score
from chessrate.core.model import Player
from chessrate.core.numbers import half_up, tidy
from chessrate.core.working import Notice, Working
from chessrate.systems.base import counted_on
from chessrate.systems.uscf import inputs
from chessrate.systems.uscf.editions import UscfEdition
from chessrate.systems.uscf.starts import Start

ASSUMED_FLOOR = Notice(
    "uscf_assumed_floor",
    "assumption",
    "Neither the floor nor the highest rating so far is known, so the current rating was taken as "
    "the highest. A higher floor would stop this fall.",
)
ASSUMED_CAREER = Notice(
    "uscf_assumed_career",
    "assumption",
    "The floor under {highest} depends on earlier wins, draws and events. Those that are unknown "
    "counted as 0.",
)


def floor_of(
    player: Player,
    start: Start,
    counted: Sequence[GameLine],
    result: float,
    setup: Setup[UscfEdition],
    working: Working,
) -> float:
    """The highest floor that applies."""
    options, edition = setup.options, setup.edition
    personal = _personal(player, start, result, edition, working)
    floor = personal if personal > edition.floor else edition.floor
    is_low = result < (edition.highest_absolute_floor or 0)
    if is_low and inputs.POOL.value(options) in inputs.OVER_THE_BOARD:
        floor = max(floor, _absolute(player, counted, result, edition, working))
    if inputs.LIFE_MASTER.get(player.facts) and inputs.POOL.value(options) == "regular":
        floor = max(floor, edition.life_master_floor)
    return floor


def _counts(counted: Sequence[GameLine]) -> tuple[int, int, int]:
    scores = [line.score for line in counted]
    return scores.count(1), scores.count(0.5), int(len(counted) >= 3)


_CAREER = (inputs.WINS, inputs.DRAWS, inputs.EVENTS_PLAYED)
_CAREER_NAMES = frozenset(field.name for field in _CAREER)


def _absolute(
    player: Player,
    counted: Sequence[GameLine],
    result: float,
    edition: UscfEdition,
    working: Working,
) -> int:
    highest = edition.highest_absolute_floor or edition.floor
    unknown = player.rating is not None and any(one.name not in player.facts for one in _CAREER)
    if unknown and result < highest:
        working.note(ASSUMED_CAREER, highest=highest)
    wins, draws, events = (
        field.value(player.facts) + more
        for field, more in zip(_CAREER, _counts(counted), strict=True)
    )
    return min(highest, edition.floor + 4 * wins + 2 * draws + events)


def _personal(
    player: Player, start: Start, result: float, edition: UscfEdition, working: Working
) -> float:
    if (stated := inputs.FLOOR.get(player.facts)) is not None:
        return stated
    if player.rating is None or start.games <= edition.established_above:
        return edition.floor
    if (peak := inputs.PEAK_RATING.get(player.facts)) is not None:
        return _earned(peak if peak >= player.rating else player.rating, edition)
    if result < player.rating:
        next_floor_down = min(edition.highest_earned_floor, player.rating // 100 * 100)
        if result < next_floor_down and next_floor_down >= edition.lowest_earned_floor:
            working.note(ASSUMED_FLOOR)
    return _earned(player.rating, edition)


def _earned(peak: float, edition: UscfEdition) -> int:
    earned = (half_up(peak) - edition.earned_floor_less) // 100 * 100
    if earned < edition.lowest_earned_floor:
        return edition.floor
    return earned if earned < edition.highest_earned_floor else edition.highest_earned_floor


def _floor_after(player: Player, start: Start, rating: float, edition: UscfEdition) -> Facts:
    """What an established player's record needs, so that a floor once earned stays."""
    peak, stated = inputs.PEAK_RATING.get(player.facts), inputs.FLOOR.get(player.facts)
    before = (player.rating or 0) if start.games > edition.established_above else 0
    highest = peak if peak and peak >= before else before
    after: dict[str, float] = {}
    # An unknown peak stays unknown, unless a fall would hide the floor that it earned.
    if peak is not None or (
        stated is None and rating < highest and _earned(rating, edition) < _earned(highest, edition)
    ):
        after[inputs.PEAK_RATING.name] = max(highest, tidy(rating))
    # The office may have lowered a stated floor, so only a new step upwards moves it.
    if stated is not None and (earned := _earned(rating, edition)) > max(
        stated, _earned(highest, edition)
    ):
        after[inputs.FLOOR.name] = earned
    return after


def career_after(
    player: Player, start: Start, counted: Sequence[GameLine], rating: float, edition: UscfEdition
) -> Facts:
    is_new = player.rating is None
    after = {"rating": tidy(rating), **counted_on(player, GAMES_PLAYED, len(counted))}
    if is_new:
        after[GAMES_PLAYED.name] = start.games + len(counted)
    if is_new or not _CAREER_NAMES.isdisjoint(player.facts):
        for field, more in zip(_CAREER, _counts(counted), strict=True):
            after |= counted_on(player, field, more, is_new=is_new)
    if start.games + len(counted) > edition.established_above:
        after |= _floor_after(player, start, rating, edition)
    if start.games and start.history == "mixed":
        return after
    run = {len(counted): "all_wins", 0.0: "all_losses"}.get(total_score(counted))
    if run and (start.games == 0 or start.history == run):
        return {**after, inputs.PRIOR_RESULTS.name: run}
    return after if start.history == "mixed" else {**after, inputs.PRIOR_RESULTS.name: None}
