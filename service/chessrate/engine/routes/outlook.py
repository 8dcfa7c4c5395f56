"""/outlook: what each score in the remaining games would bring."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from math import inf, prod
from typing import NamedTuple, cast

from chessrate.core.errors import Fault, InputError, refuse
from chessrate.core.event import mirrored
from chessrate.core.fields import PLAYER_COLOR, Facts
from chessrate.core.model import Game, Player
from chessrate.core.numbers import clamp, tidy
from chessrate.core.scenarios import ASSUMED_RATING, Scenarios, assumed_rating
from chessrate.core.words import phrase
from chessrate.core.working import Notice, TakenNote, Working
from chessrate.engine.answers import OutlookAnswer, RemainingRow, ScoreRow, Target
from chessrate.engine.context import Context
from chessrate.engine.request.calculation import Calculation, begin, working_for
from chessrate.engine.routes.stakes import NO_STAKES, stakes_of
from chessrate.systems.base import Outcome
from chessrate.systems.title_norms import Judge, Prospect

MOST_REMAINING = 30
MOST_APART = 8
"""Where it matters which games are won, every ending is rated, and each game triples them."""
# Games that all the endings of a request may hold together; some ten seconds of work.
_BUDGET = 1_500_000
_SLIGHTEST = 1e-6
# The reasons for which a game does not count, however it ends.
_NEVER_COUNTED = frozenset({"not_rated", "unrated_opponent", "rating_gap", "too_old"})

OUT_OF_REACH = Notice(
    "target_out_of_reach", "info", "No score in the remaining games is sure to reach the target."
)
UNPAIRED = Notice(
    "opponents_assumed",
    "assumption",
    "Opponents who are not yet known were taken to be rated {rating}, so what is needed is an "
    "estimate. `options.assumed_opponent_rating` sets another rating.",
    standing="estimate",
)
NO_ODDS = Notice(
    "odds_undefined",
    "info",
    "Without a rating on both sides a game has no odds, so there are no probabilities.",
)
NO_RATING = Notice(
    "outlook_rating_undefined", "info", "With some scores the player has no rating afterwards."
)


class _Ending(NamedTuple):
    games: Sequence[Game]
    rating: float | None
    performance: float | None
    reaches: bool


class _Outlook:
    def __init__(
        self,
        calculation: Calculation,
        player: Player,
        played: Sequence[Game],
        remaining: Sequence[Game],
    ) -> None:
        self.calculation, self.player, self.played, self.remaining = (
            calculation,
            player,
            played,
            remaining,
        )
        self.setup = calculation.setup
        self.sign = -1 if calculation.calculator.scale.lower_is_stronger else 1
        self._shared: dict[str, TakenNote] | None = None
        try:
            self.all_won = self.rate([replace(game, result="win") for game in remaining])
        except InputError as error:
            raise InputError(
                _among_remaining(fault, len(played)) for fault in error.faults
            ) from None

    def rate(self, ended: Sequence[Game], trial: Working | None = None) -> Outcome:
        """Keeps an ending's assumptions and doubts, and of its other notes those that all share."""
        calculation, trial = self.calculation, trial or self.calculation.working.aside()
        outcome = calculation.calculator.update(
            self.player, [*self.played, *ended], self.setup, trial
        )
        for notice, params in trial.notes.values():
            if notice.level == "assumption" or notice.standing != "verified":
                calculation.working.note(notice, **params)
        shared = trial.notes if self._shared is None else self._shared
        self._shared = {key: note for key, note in shared.items() if trial.notes.get(key) == note}
        return outcome

    def note_shared(self) -> None:
        for notice, params in (self._shared or {}).values():
            self.calculation.working.note(notice, **params)

    def strength(self, rating: float | None) -> float:
        return -inf if rating is None else self.sign * rating

    def present_rating(self) -> float | None:
        """As published, which the ratings of the scores are too."""
        after, change = self.all_won.figures["rating_after"], self.all_won.figures["change"]
        return (
            self.player.rating
            if self.player.rating is None or after is None or change is None
            else tidy(after - change)
        )

    def scenarios(self, judge: Judge | None) -> Scenarios:
        calculator, setup = self.calculation.calculator, self.calculation.setup
        keys = []
        for at, (game, line) in enumerate(
            zip(self.remaining, self.all_won.lines[len(self.played) :], strict=True)
        ):
            group, reason = (
                calculator.group_of(game, setup),
                line.reason if line.reason in _NEVER_COUNTED else None,
            )
            keys.append(
                (
                    at if group is None else (group, reason, game.opponent_rating is None),
                    judge and judge.groups[at],
                )
            )
        scenarios = Scenarios(self.remaining, keys, calculator.possible_results(setup))
        if len(scenarios) > 3**MOST_APART:
            message = phrase(
                "Here it matters which of the games are won, so the limit is {limit} remaining "
                "games. Send fewer.",
                limit=MOST_APART,
            )
            raise refuse("/remaining", "too_many", message)
        stored = sum(len(value) for value in self.player.facts.values() if type(value) is list)
        if (len(scenarios) + 3 * len(keys)) * (
            len(self.played) + len(keys) + stored
        ) > _BUDGET * setup.effort:
            raise refuse(
                "/remaining",
                "too_many",
                phrase(
                    "These games can end in too many ways to rate them all. Send fewer games, or "
                    "fewer items in one batch."
                ),
            )
        return scenarios

    def share_effort(self, endings: int) -> None:
        self.setup = replace(self.setup, effort=self.setup.effort / endings)

    def remaining_rows(self) -> list[RemainingRow]:
        calculation, player, rows = self.calculation, self.player, []
        calculator, setup, working = calculation.calculator, self.setup, calculation.working
        for game, stakes in zip(
            self.remaining,
            stakes_of(calculator, player, self.played, self.remaining, setup),
            strict=True,
        ):
            opponent = Player(
                game.opponent_rating,
                {
                    own: game.facts[name]
                    for name, own in calculator.mirrors.items()
                    if name in game.facts
                },
            )
            own = Player(player.rating, {**player.facts, PLAYER_COLOR.name: game.color})
            figures = calculator.expected(own, opponent, setup, working.aside())
            row: RemainingRow = {
                "opponent_rating": game.opponent_rating,
                "expected_score": figures["expected_score"],
                "odds": calculation.odds(figures, player, opponent),
                "stakes": stakes,
            }
            if game.opponent_id is not None:
                row["opponent_id"] = game.opponent_id
            if game.round is not None:
                row["round"] = game.round
            if not stakes:
                working.note(NO_STAKES)
            rows.append(row)
        return rows


def _among_remaining(fault: Fault, played: int) -> Fault:
    """A system sees the played and the remaining games as one list."""
    found = re.fullmatch(r"/games/(\d++)(.*)", fault.pointer)
    return (
        fault._replace(pointer=f"/remaining/{int(found[1]) - played}{found[2]}")
        if found and int(found[1]) >= played
        else fault
    )


def _unpaired(
    request: Facts, player: Player, known: Sequence[Game], calculation: Calculation
) -> list[Game]:
    if not (count := request.get("unpaired_rounds")):
        return []
    rating = assumed_rating(player, known, ASSUMED_RATING.get(calculation.setup.options))
    if rating is None:
        message = phrase(
            "Nobody has a rating from which to guess the unknown opponents'. Send "
            "`options.assumed_opponent_rating`."
        )
        raise refuse(f"/options/{ASSUMED_RATING.name}", "required", message)
    calculation.working.note(UNPAIRED, rating=rating)
    # What a system must know of any opponent, such as a deviation, is taken from the player.
    fields = calculation.fields.game.values()
    facts = mirrored(
        player, {one.name: one.mirrors for one in fields if one.required and one.mirrors}
    )
    day = max((game.date for game in known if game.date), default=None)
    return [Game("unfinished", rating, facts, date=day) for _ in range(count)]


def _judge(title: str, view: _Outlook, paired: int) -> Judge:
    calculation = view.calculation
    if not (norms := calculation.calculator.title_norms):
        message = phrase(
            "`{system}` has no title norms. Use the system `fide`.",
            system=calculation.calculator.id,
        )
        raise refuse("/target/norm", "conflict", message)
    known, unknown = view.remaining[:paired], view.remaining[paired:]
    rating = unknown[0].opponent_rating if unknown else None
    prospect = Prospect(title, view.player, view.played, known, len(unknown), rating or 0)
    return norms.judge(prospect, calculation.setup, calculation.working)


def outlook(request: Facts, context: Context) -> OutlookAnswer:
    working = working_for(request)
    calculation = begin(context.system(request["system"]), request, "outlook", context, working)
    player, checker = calculation.player(request["player"], working), calculation.checker
    played = checker.games(request.get("games", ()), calculation.fields, working)
    remaining = checker.games(
        [{**game, "result": "unfinished"} for game in request.get("remaining", ())],
        calculation.fields,
        working,
        "/remaining",
    )
    checker.finish()
    calculation.check_period(request, player, [*played, *remaining])
    paired = len(remaining)
    remaining += _unpaired(request, player, [*played, *remaining], calculation)
    view = _Outlook(calculation, player, played, remaining)
    target = cast("Target", request.get("target") or {"rating": view.present_rating()})
    judge = _judge(target["norm"], view, paired) if "norm" in target else None
    scenarios = view.scenarios(judge)
    view.share_effort(len(scenarios))
    rows = view.remaining_rows()
    for row in rows[paired:]:
        row["unpaired"] = True
    odds = [(one["loss"], one["draw"], one["win"]) for row in rows if (one := row["odds"])]
    chances = scenarios.chances(odds) if len(odds) == len(rows) else None

    def ending(games: Sequence[Game]) -> _Ending:
        outcome = view.rate(games)
        rating, performance = outcome.figures["rating_after"], outcome.measure["performance"]
        made, wanted = (
            (performance, target["performance"])
            if "performance" in target
            else (rating, target.get("rating"))
        )
        reaches = (
            judge.reaches(games)
            if judge
            else made is not None and view.strength(made) >= view.strength(wanted)
        )
        return _Ending(games, rating, performance, reaches)

    endings: defaultdict[int, list[_Ending]] = defaultdict(list)
    shares: defaultdict[int, float] = defaultdict(float)
    reached = 0.0
    for halves, ways in scenarios:
        own = [ending(games) for games in ways]
        endings[sum(halves)] += own
        chance = (
            prod(sums[total] for sums, total in zip(chances, halves, strict=True)) if chances else 1
        )
        shares[sum(halves)] += chance
        reached += chance * all(one.reaches for one in own)
    scores = [
        _score_row(
            halves,
            own,
            None if chances is None else _probability(shares[halves], is_sure=len(endings) == 1),
            view.strength,
        )
        for halves, own in sorted(endings.items())
    ]
    needed = next((row["points"] for row in scores if row["reaches_target"]), None)
    view.note_shared()
    found = (
        (OUT_OF_REACH, needed is None),
        (NO_ODDS, chances is None),
        (NO_RATING, any(row["rating_after"] is None for row in scores)),
    )
    for notice in (notice for notice, holds in found if holds):
        working.note(notice)
    if working.explain:
        shown = min(
            endings[max(endings) if needed is None else int(2 * needed)],
            key=lambda one: view.strength(one.rating),
        )
        view.rate(shown.games, working)
    is_sure = all(row["reaches_target"] for row in scores) and (
        paired == len(remaining) or bool(judge and judge.is_made)
    )
    answer = {
        **calculation.heading(),
        "target": target,
        "points_needed": needed,
        "target_probability": None if chances is None else _probability(reached, is_sure=is_sure),
        "scores": scores,
        "remaining": rows,
    }
    return cast("OutlookAnswer", {**answer, "lacking": judge.lacking} if judge else answer)


def _probability(chance: float, *, is_sure: bool) -> float:
    """Rounding makes nothing certain or impossible."""
    if is_sure or not chance:
        return float(is_sure)
    return clamp(tidy(chance), _SLIGHTEST, 1 - _SLIGHTEST)


def _score_row(
    halves: int,
    endings: Sequence[_Ending],
    chance: float | None,
    strength: Callable[[float | None], float],
) -> ScoreRow:
    ratings = [one.rating for one in endings]
    return {
        "points": halves / 2,
        "rating_after": min(ratings, key=strength),
        "rating_after_best": max(ratings, key=strength),
        "performance": min((one.performance for one in endings), key=strength),
        "probability": chance,
        "reaches_target": all(one.reaches for one in endings),
    }
