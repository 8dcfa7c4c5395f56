"""Rating floors, and the career facts that they rest on."""

from collections.abc import Sequence

from chessrate.core.fields import GAMES_PLAYED, Facts
from chessrate.core.model import Player, Terms
from chessrate.core.numbers import half_up, tidy
from chessrate.core.plays import Play, total_score
from chessrate.core.working import Notice, Working
from chessrate.systems.base import counted_on
from chessrate.systems.uscf import editions, inputs
from chessrate.systems.uscf.starts import ESTABLISHED_ABOVE, LOWEST, Start

HIGHEST_ABSOLUTE = 150
HIGHEST_EARNED = 2100
LIFE_MASTER = 2200

ASSUMED_FLOOR = Notice(
    "uscf_assumed_floor",
    "assumption",
    "Neither floor nor peak_rating was sent, so the current rating was taken as the peak. A higher "
    "floor would stop this fall.",
)
ASSUMED_CAREER = Notice(
    "uscf_assumed_career",
    "assumption",
    "The floor under 150 depends on wins, draws and events_played. Those not sent counted as 0.",
)


def floor_of(
    player: Player, start: Start, plays: Sequence[Play], result: float, terms: Terms, log: Working
) -> float:
    """The highest floor that applies."""
    pool = inputs.POOL.value(terms.options)
    floors = [LOWEST, _personal(player, start, result, terms, log)]
    if pool in inputs.OVER_THE_BOARD and terms.date >= editions.ABSOLUTE_FLOOR_FROM:
        floors.append(_absolute(player, plays, result, log))
    if pool == "regular" and inputs.LIFE_MASTER.value(player.facts):
        floors.append(LIFE_MASTER)
    return max(floors)


def _counts(plays: Sequence[Play]) -> tuple[int, int, int]:
    scores = [play.score for play in plays]
    return scores.count(1), scores.count(0.5), int(len(plays) >= 3)


_CAREER = (inputs.WINS, inputs.DRAWS, inputs.EVENTS_PLAYED)


def _absolute(player: Player, plays: Sequence[Play], result: float, log: Working) -> int:
    unknown = player.rating is not None and any(one.name not in player.facts for one in _CAREER)
    if unknown and result < HIGHEST_ABSOLUTE:
        log.note(ASSUMED_CAREER)
    wins, draws, events = (
        field.value(player.facts) + more
        for field, more in zip(_CAREER, _counts(plays), strict=True)
    )
    return min(HIGHEST_ABSOLUTE, LOWEST + 4 * wins + 2 * draws + events)


def _personal(player: Player, start: Start, result: float, terms: Terms, log: Working) -> float:
    if (stated := inputs.FLOOR.get(player.facts)) is not None:
        return stated
    if player.rating is None or start.games <= ESTABLISHED_ABOVE:
        return LOWEST
    lowest = 1200 if terms.date >= editions.LOW_EARNED_FLOORS_FROM else 1400
    peak = inputs.PEAK_RATING.get(player.facts)
    next_floor_down = min(HIGHEST_EARNED, player.rating // 100 * 100)
    if peak is None and result < next_floor_down and next_floor_down >= lowest:
        log.note(ASSUMED_FLOOR)
    earned = (half_up(max(peak or 0, player.rating)) - 200) // 100 * 100
    return min(HIGHEST_EARNED, earned) if earned >= lowest else LOWEST


def career_after(player: Player, start: Start, plays: Sequence[Play], rating: float) -> Facts:
    is_new = player.rating is None
    after = {"rating": tidy(rating), **counted_on(player, GAMES_PLAYED, len(plays))}
    if is_new:
        after[GAMES_PLAYED.name] = start.games + len(plays)
    for field, more in zip(_CAREER, _counts(plays), strict=True):
        after |= counted_on(player, field, more, is_new)
    peak = inputs.PEAK_RATING.get(player.facts)
    if peak is not None and start.games + len(plays) > ESTABLISHED_ABOVE:
        after[inputs.PEAK_RATING.name] = max(peak, tidy(rating))
    run = {len(plays): "all_wins", 0.0: "all_losses"}.get(total_score(plays))
    if run and (start.games == 0 or start.history == run):
        return {**after, inputs.PRIOR_RESULTS.name: run}
    return after if start.history == "mixed" else {**after, inputs.PRIOR_RESULTS.name: None}
