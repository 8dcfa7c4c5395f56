"""The K algorithm for players with a full rating, and the P algorithm for everyone else."""

import datetime as dt
from collections.abc import Sequence

from chessrate.core import notices, steps
from chessrate.core.edition import Setup
from chessrate.core.fields import BIRTH_DATE, EARLIER_GAMES, GAMES_PLAYED, NO_FACTS, Facts, Field
from chessrate.core.figures import Figures
from chessrate.core.lines import GameLine, sift, total_score
from chessrate.core.model import Game, Player, calendar_age, game_from
from chessrate.core.month import month_games
from chessrate.core.numbers import half_up, tidy
from chessrate.core.tables import expected_hundredths, percentage, rating_difference
from chessrate.core.words import phrase
from chessrate.core.working import Notice, StepTemplate, Working
from chessrate.systems.base import counted_on, headline
from chessrate.systems.ecf.editions import EcfEdition

JUNIOR = Field[bool](
    "junior",
    "boolean",
    phrase("Is under 18, in place of the birth date."),
    label=phrase("Under 18"),
)
LAST_FULL_RATING = Field[float](
    "last_full_rating",
    "rating",
    phrase("For a returning player: the last full rating."),
    label=phrase("Last full rating"),
)
POOL = Field[str](
    "pool",
    "choice",
    phrase("The list. It affects only new and partially rated players."),
    label=phrase("List"),
    default="standard",
    choices=("standard", "rapid", "blitz"),
    choice_labels=(phrase("Standard"), phrase("Rapid"), phrase("Blitz")),
)

P_UNCONFIRMED = Notice(
    "ecf_p_algorithm_unconfirmed",
    "warning",
    "The formula of the P algorithm, which rates players with under {games} games, is unconfirmed.",
)
P_INCOMPLETE = Notice(
    "ecf_earlier_games_missing",
    "assumption",
    "A partial rating rests on all the player's games. Some are missing from `earlier_games`, so "
    "all the earlier ones counted as draws against the old rating.",
)
AGE_UNKNOWN = Notice(
    "ecf_junior_age_unknown",
    "assumption",
    "The junior's age is unknown, so the added draw is against {rating}, as for an adult.",
)

PERFORMANCE = StepTemplate(
    "performance",
    "With a draw against {anchor} added, the opponents average {average:2}, and {percent}% adds "
    "{difference:+}: {value}.",
)
_PARTIAL = PERFORMANCE._replace(code="new_rating")
_K = StepTemplate(
    "k_factor",
    "K is {value}: it is {junior_k} for a junior who gains over the month, else {usual_k}.",
)
_LIMITED = StepTemplate("k_limit", "With {games} games K is cut to {limit} / {games} = {value}.")
_NEW_RATING = StepTemplate(
    "new_rating", "{before} {change:+}, rounded and held to {floor} at least, is {value}."
)


def has_full_rating(player: Player, edition: EcfEdition) -> bool:
    games = GAMES_PLAYED.get(player.facts)
    return player.rating is not None and (games is None or games >= edition.full_after_games)


def _age(player: Player, day: dt.date) -> int | None:
    born = BIRTH_DATE.get(player.facts)
    if born is None:
        return calendar_age(player, day)
    return day.year - born.year - ((day.month, day.day) < (born.month, born.day))


def _is_junior(player: Player, setup: Setup[EcfEdition], working: Working) -> bool:
    stated, age = JUNIOR.get(player.facts), _age(player, setup.date)
    if stated is None and age is None:
        working.note(notices.ASSUMED_ADULT)
    return stated if stated is not None else age is not None and age < setup.edition.adult_age


def k_algorithm(
    player: Player, counted: Sequence[GameLine], setup: Setup[EcfEdition], working: Working
) -> tuple[Figures, Facts]:
    rating, edition = player.rating or 0, setup.edition
    if GAMES_PLAYED.name not in player.facts:
        working.note(notices.ASSUMED_GAMES_PLAYED, games_played=edition.full_after_games)
    hundredths = [expected_hundredths(rating - line.rating, edition.table) for line in counted]
    surplus = 100 * total_score(counted) - sum(hundredths)
    k: float = (
        edition.junior_k if surplus > 0 and _is_junior(player, setup, working) else edition.usual_k
    )
    working.step(_K, k, junior_k=edition.junior_k, usual_k=edition.usual_k)
    games, limit = month_games(player, len(counted), working), edition.k_times_games
    if k * games > limit:
        k = limit / games
        working.note(notices.K_LIMITED, k=tidy(k), games=games, limit=limit)
        working.step(_LIMITED, k, games=games, limit=limit)
    for line, expected in zip(counted, hundredths, strict=True):
        change = k * (100 * line.score - expected) / 100
        line.expected, line.change = expected / 100, tidy(change)
        if working.explain:
            working.step(
                steps.TABLE_GAME,
                change,
                game=line.game,
                opponent=line.rating,
                gap=rating - line.rating,
                k=k,
                score=line.score,
                expected=line.expected,
            )
    change = k * surplus / 100
    after = _floored(half_up(rating + change), edition.floor, working) if counted else rating
    working.step(_NEW_RATING, after, before=rating, change=change, floor=edition.floor)
    figures = headline(rating, after, change, counted, sum(hundredths) / 100) | {"k": tidy(k)}
    played = counted_on(player, GAMES_PLAYED, len(counted))
    return figures, {"rating": after, **played, EARLIER_GAMES.name: None}


def _floored(rating: int, floor: int, working: Working) -> int:
    if rating < floor:
        working.note(notices.HELD_AT_FLOOR, floor=floor)
    return max(floor, rating)


def p_figure(
    player: Player,
    counted: Sequence[GameLine],
    setup: Setup[EcfEdition],
    working: Working,
    step: StepTemplate,
) -> int:
    """The opponents' average plus FIDE's difference, with one fictional draw."""
    return _padded(counted, _anchor(player, setup, working), working, step)


def _anchor(player: Player, setup: Setup[EcfEdition], working: Working) -> float:
    edition = setup.edition
    anchor: float = edition.adult_anchor
    if _is_junior(player, setup, working):
        if (age := _age(player, setup.date)) is None:
            working.note(AGE_UNKNOWN, rating=anchor)
        else:
            anchor = edition.anchor_per_year * min(age, edition.adult_age)
    if POOL.value(setup.options) != "standard":
        anchor -= edition.fast_anchor_less
    return max(anchor, LAST_FULL_RATING.get(player.facts) or anchor)


def _padded(
    counted: Sequence[GameLine], anchor: float, working: Working, step: StepTemplate
) -> int:
    games = len(counted) + 1
    average = (sum(line.rating for line in counted) + anchor) / games
    percent = percentage(total_score(counted) + 0.5, games)
    value = half_up(average + rating_difference(percent))
    working.step(
        step,
        value,
        anchor=anchor,
        average=average,
        percent=percent,
        difference=rating_difference(percent),
    )
    return value


def p_algorithm(
    player: Player, counted: Sequence[GameLine], setup: Setup[EcfEdition], working: Working
) -> tuple[Figures, Facts]:
    stored = EARLIER_GAMES.get(player.facts) or ()
    _, earlier = sift([game_from(game) for game in stored])
    before = (GAMES_PLAYED.get(player.facts) or 0) if player.rating else 0
    if not counted:
        working.note(notices.NO_COUNTED_GAMES)
        return headline(player.rating, player.rating, None, counted, None) | {"k": None}, {}
    working.note(P_UNCONFIRMED, games=setup.edition.full_after_games)
    if player.rating and len(earlier) < before:
        # The old rating is the performance of those games and of the fictional draw.
        working.note(P_INCOMPLETE)
        _, draws = sift([Game("draw", player.rating, NO_FACTS)] * before)
        value = _padded([*draws, *counted], player.rating, working, _PARTIAL)
    else:
        value = p_figure(player, [*earlier, *counted], setup, working, _PARTIAL)
    after = _floored(value, setup.edition.floor, working)
    figures = headline(player.rating, after, None, counted, None) | {"k": None}
    games = max(before, len(earlier)) + len(counted)
    kept = [*stored, *({"opponent_rating": p.rating, "result": p.game.result} for p in counted)]
    return figures, {
        "rating": after,
        GAMES_PLAYED.name: games,
        EARLIER_GAMES.name: kept if games < setup.edition.full_after_games else None,
    }
