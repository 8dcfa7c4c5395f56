"""One player's figures, rows and working, from what the passes left."""

from collections.abc import Sequence

from chessrate.core import notices, performance, steps
from chessrate.core.edition import Setup
from chessrate.core.event import Entry
from chessrate.core.fields import RATING_DATE, Facts
from chessrate.core.figures import Figures, Measure
from chessrate.core.lines import GameLine, total_score
from chessrate.core.model import Player
from chessrate.core.numbers import tidy
from chessrate.core.working import Notice, StepTemplate, Working
from chessrate.systems.base import Outcome, counted_on, headline
from chessrate.systems.icu.editions import IcuEdition
from chessrate.systems.icu.passes import Participant, bonus_threshold, may_earn_bonus
from chessrate.systems.icu.players import GAMES_PLAYED, K, k_after

GUEST = Notice(
    "icu_guest",
    "assumption",
    "A player with only a FIDE rating was taken as a foreign guest, who gets no ICU rating. For a "
    "player with an ICU number, leave `fide_rating` out.",
)
NO_K = Notice(
    "icu_provisional",
    "info",
    "With under {games} earlier games, the rating is the mean of all the games' performances. It "
    "has no K, no bonus and no change per game.",
)
UNLINKED = Notice(
    "icu_unlinked",
    "info",
    "No chain of games links these players to a fully rated player or a guest, so their games do "
    "not count.",
)
PRINTED_FLOOR = Notice(
    "icu_printed_floor",
    "assumption",
    "The list prints any lower rating as {floor}, but the ICU goes on from the true one. If that "
    "is lower, send it.",
    standing="specified",
)

_PERFORMANCE = StepTemplate(
    "performance",
    "A game is worth the opponent's value, with {points} more for a win or less for a loss. The "
    "performance is {total} / {games} = {exact}.",
)
_BLEND = StepTemplate(
    "performance",
    "A game is worth the opponent's value, with {points} more for a win or less for a loss. With "
    "the earlier games, the performance is ({total} + {earlier} x {rating}) / ({games} + "
    "{earlier}) = {exact}.",
)
_BONUS = StepTemplate(
    "bonus",
    "The bonus is the gain of {gain} beyond {threshold}, times {factor}, and lifts the rating to "
    "{ceiling:2} at most: {value}.",
)
_SETTLED_AGAIN = StepTemplate(
    "opponent_values",
    "After the bonuses the opponents' values moved once more. For the performance they add up to "
    "{value}.",
)
_BEFORE_BONUSES = StepTemplate(
    "gain_for_bonus",
    "The bonus was set before the opponents' values last moved. The gain was then {value}, and the "
    "performance {performance:2}.",
)
_NO_BONUS = StepTemplate(
    "bonus",
    "There is no bonus. It needs a gain beyond {threshold}, and stops at the performance and at "
    "{master_rating}.",
)
_NOT_ELIGIBLE = StepTemplate(
    "bonus", "A bonus needs {games} games, a K above {k} and a rating under {master_rating}."
)
_NEW_RATING = StepTemplate("new_rating", "{exact}, rounded, is {value}.")


def measure_of(one: Participant, edition: IcuEdition, working: Working) -> Measure:
    if one.performance is None:
        working.note(performance.NO_GAMES)
        return {"performance": None, "performance_method": "icu"}
    value = edition.rounded(one.performance)
    if working.explain:
        worths = one.worths(edition)
        if one.is_anchored and one.met != one.rated_against:
            working.step(_SETTLED_AGAIN, sum(filter(None, one.met)))
        working.step(
            _BLEND if one.earlier_games else _PERFORMANCE,
            value,
            points=edition.result_points,
            total=sum(worths),
            games=len(worths),
            earlier=one.earlier_games,
            rating=one.rating,
            exact=one.performance,
        )
    return {"performance": value, "performance_method": "icu"}


def outcome_of(
    one: Participant,
    entry: Entry,
    lines: list[GameLine],
    counted: Sequence[GameLine],
    setup: Setup[IcuEdition],
) -> Outcome:
    """`counted` are the lines of the participant's games."""
    (player, _, working), edition = entry, setup.edition
    if player.rating == edition.printed_floor and RATING_DATE.name not in player.facts:
        working.note(PRINTED_FLOOR, floor=edition.printed_floor)
    if one.performance is None:
        working.note(UNLINKED if counted else notices.NO_COUNTED_GAMES)
        for line in counted:
            line.reason, line.used = "unrated_opponent", None
        counted = []
    else:
        _fill_lines(one, counted, working)
    measure = measure_of(one, edition, working)
    if one.kind == "guest":
        working.note(GUEST)
        figures = headline(None, None, None, counted, sum(one.expectations))
        figures |= {"k": None, "bonus": 0, "rating_after_exact": None, "games_played_after": None}
        return Outcome(figures, measure, lines, {})
    figures, after = _new_rating(one, player, counted, setup, working)
    return Outcome(figures, measure, lines, after)


def _fill_lines(one: Participant, counted: Sequence[GameLine], working: Working) -> None:
    values = one.rated_against if one.is_anchored else one.met
    for line, value, expected in zip(counted, values, one.expectations, strict=True):
        assert value is not None
        line.rating, line.expected = value, tidy(expected)
        line.used = None if value == line.game.opponent_rating else tidy(value)
        if one.kind == "full":
            line.change = tidy(one.k * (line.score - expected))
            if working.explain:
                behind = value - one.rating
                working.step(
                    steps.LOGISTIC_GAME, expected, game=line.game, opponent=value, behind=behind
                )


def _new_rating(
    one: Participant,
    player: Player,
    counted: Sequence[GameLine],
    setup: Setup[IcuEdition],
    working: Working,
) -> tuple[Figures, Facts]:
    edition, before, exact = setup.edition, player.rating, one.performance
    bonus = one.bonus.points if one.bonus else 0
    if not counted:
        exact = before
    elif one.kind == "full":
        if K.name not in player.facts and GAMES_PLAYED.name not in player.facts:
            working.note(notices.ASSUMED_GAMES_PLAYED, games_played=edition.full_after_games)
        exact = one.rating + one.gain + bonus
        _explain_gain(one, total_score(counted), edition, working)
    else:
        working.note(NO_K, games=edition.full_after_games)
    rating = None if exact is None else edition.rounded(exact)
    change = None if exact is None or before is None else exact - before
    played = (
        {GAMES_PLAYED.name: len(counted)}
        if before is None
        else counted_on(player, GAMES_PLAYED, len(counted))
    )
    figures = headline(before, rating, change, counted, sum(one.expectations))
    figures["k"], figures["bonus"] = one.k or None, bonus
    figures["rating_after_exact"] = None if exact is None else tidy(exact)
    figures["games_played_after"] = played.get(GAMES_PLAYED.name)
    if not counted or rating is None:
        return figures, {K.name: one.k} if one.k and K.name in player.facts else {}
    working.step(_NEW_RATING, rating, exact=exact)
    # A newcomer's K would make the first rating a full one.
    k = k_after(player, one.k, rating, setup, working) if one.k else {K.name: None}
    return figures, {"rating": rating, **played, **k}


def _explain_gain(one: Participant, score: float, edition: IcuEdition, working: Working) -> None:
    working.step(steps.CHANGE, one.gain, k=one.k, score=score, expected=sum(one.expectations))
    limit = edition.master_rating
    if one.bonus:
        points, gain, threshold, factor, ceiling, reached = one.bonus
        if (gain, reached) != (one.gain, one.performance):
            working.step(_BEFORE_BONUSES, gain, performance=reached)
        working.step(_BONUS, points, gain=gain, threshold=threshold, factor=factor, ceiling=ceiling)
    elif may_earn_bonus(one, edition):
        working.step(_NO_BONUS, 0, threshold=bonus_threshold(one, edition), master_rating=limit)
    else:
        working.step(
            _NOT_ELIGIBLE, 0, games=edition.bonus_games, k=edition.usual_k, master_rating=limit
        )
