"""Searches the games that a player may leave out of a norm (Title Regulations B.01, 1.4.1)."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from chessrate.core.edition import Setup
from chessrate.core.fields import Facts
from chessrate.core.lines import GameLine
from chessrate.core.model import Game, Player
from chessrate.core.working import Notice, Working
from chessrate.systems.base import Performance
from chessrate.systems.fide.norms import conditions as norm
from chessrate.systems.title_norms import Judge

# Games that all the trials of one request may look at; some seconds of work.
_BUDGET = 3_000_000
# Sets of wins tried for one player. That is every set in an event of up to 13 rounds.
_MOST_SETS = 3000
# Up to so many remaining games, every way in which they can end is searched.
_FEW = 5

WINS_DISCARDED = Notice(
    "norm_wins_discarded",
    "info",
    "The norm holds without some won games, which a player may discard.",
)
ROUNDS_DISCARDED = Notice(
    "norm_rounds_discarded",
    "info",
    "The norm holds without the rounds after it was reached, which a player may discard.",
)
NOT_FIXED = Notice(
    "norm_pairings_assumed",
    "assumption",
    "The pairings were taken as made round by round. If they were fixed in advance, as in a round "
    "robin, later rounds cannot be discarded: then set norm_fixed_pairings.",
)
AS_A_LOSS = Notice(
    "norm_forfeit_as_loss",
    "warning",
    "The forfeit win of the last round was counted as a loss, to reach the number of games.",
)
CUT_SHORT = Notice(
    "norm_search_bounded",
    "warning",
    "There were too many sets of games to try them all, so a norm that discards games may have "
    "been missed.",
)
NO_SUBSET = Notice(
    "norm_subset_possible",
    "info",
    "The sets that are left after discarding wins or late rounds were tried too, and none was "
    "found that makes the norm.",
)
NONE_OF_THE_REST = Notice(
    "norm_remaining_all_counted",
    "info",
    "With more than {games} games to go, all of them were counted towards the norm. Discarding "
    "some later may make less enough.",
)


class Budget:
    def __init__(self, effort: float) -> None:
        self.left = _BUDGET * effort


class Found(NamedTuple):
    lines: list[GameLine]
    used: list[GameLine]
    needed: int
    options: Facts
    is_norm: bool = True


class Search:
    def __init__(
        self, title: str, player: Player, options: Facts, budget: Budget, working: Working
    ) -> None:
        self.title, self.player, self.options, self.budget = (
            norm.TITLES[title],
            player,
            options,
            budget,
        )
        self.working, self._aside, self._sets = working, working.aside(), 0

    def run(self, games: Sequence[Game], free: int | None = None) -> Found:
        """The largest set that makes the norm, or else all games. Only the first `free` may go."""
        lines, counted = norm.sift_for_norm(games, self.working)
        options = {
            **self.options,
            norm.DOUBLE_ROUND_ROBIN.name: norm.is_double(counted, self.options),
        }
        needed = norm.games_needed(games, len(counted), options, self.working)
        self._sets, self._options = 0, options
        if len(counted) >= needed and self._has_figures(counted) and self._has_mix(counted):
            return Found(lines, counted, needed, options)
        kept = {id(line) for line in lines[len(lines) if free is None else free :]}
        rounds = [line.game.round for line in counted]
        in_order = (
            counted if None in rounds else sorted(counted, key=lambda line: line.game.round or 0)
        )
        least = norm.MINIMUM_GAMES.value(options)
        for used in self._subsets(in_order, least, kept):
            if self._has_mix(used):
                return Found(lines, used, least, options)
        if len(counted) == least - 1 and games[-1].result == "forfeit_win":
            _, last = norm.sift_for_norm([replace(games[-1], result="loss")], self._aside)
            if last and self._has_figures(used := [*counted, *last]) and self._has_mix(used):
                last[0].game, lines[-1] = games[-1], last[0]
                return Found(lines, used, least, options)
        return Found(lines, counted, needed, options, is_norm=False)

    def _has_figures(self, used: Sequence[GameLine]) -> bool:
        self.budget.left -= len(used)
        copies = [GameLine(line.game, line.score, line.rating) for line in used]
        return all(check["met"] for check in norm.figure_checks(copies, self.title, self._aside)[1])

    def _has_mix(self, used: Sequence[GameLine]) -> bool:
        return all(
            check["met"]
            for check in norm.mix_checks(self.player, used, self.title, self._options, self._aside)
        )

    def _subsets(
        self, counted: list[GameLine], least: int, kept: set[int]
    ) -> Iterator[list[GameLine]]:
        """Those with the figures of a norm. Whole events come first, then ever fewer rounds."""
        is_fixed = self._options.get(
            norm.FIXED_PAIRINGS.name, self._options[norm.DOUBLE_ROUND_ROBIN.name]
        )
        whole = len(counted)
        for end in range(whole, (max(whole, least) if is_fixed else least) - 1, -1):
            start = counted[:end]
            if end < whole and any(id(line) in kept for line in start):
                continue
            wins = sorted(
                (line for line in start if line.score == 1 and id(line) not in kept),
                key=lambda line: line.rating,
            )
            for size in range(end == whole, min(len(wins), end - least) + 1):
                for number, dropped in enumerate(combinations(map(id, wins), size)):
                    self._sets += 1
                    if self.budget.left < 0 or (number and self._sets > _MOST_SETS):
                        self.working.note(CUT_SHORT)
                        break
                    gone = set(dropped)
                    if self._has_figures(used := [line for line in start if id(line) not in gone]):
                        yield used
                    elif not number:
                        # Without the weakest wins the figures are at their best for this size.
                        break
                if self.budget.left < 0:
                    return

    def written_up(self, found: Found, working: Working) -> Performance:
        used = {id(line) for line in found.used}
        discarded = [line for line in found.lines if not line.reason and id(line) not in used]
        for line in discarded:
            line.reason, line.used = "discarded", None
            working.note(WINS_DISCARDED if line.score == 1 else ROUNDS_DISCARDED)
            if line.score < 1 and norm.FIXED_PAIRINGS.name not in self.options:
                working.note(NOT_FIXED)
        if any(line.game.result == "forfeit_win" for line in found.used):
            working.note(AS_A_LOSS)
        figures, checks = norm.figure_checks(found.used, self.title, working)
        if not found.is_norm:
            working.note(NO_SUBSET)
        figures["norm_achieved"] = found.is_norm
        figures["norm_checks"] = [
            norm.at_least("games", found.needed, len(found.used)),
            *checks,
            *norm.mix_checks(self.player, found.used, self.title, found.options, working),
        ]
        return Performance(figures, found.lines)


def check_norm(
    player: Player, games: Sequence[Game], setup: Setup, working: Working
) -> Performance:
    norm.note_scope(setup, working)
    search = Search(
        norm.NORM.value(setup.options), player, setup.options, Budget(setup.effort), working
    )
    return search.written_up(search.run(games), working)


def judge_of(search: Search, played: Sequence[Game], remaining: Sequence[Game]) -> Judge:
    working, is_few = search.working, len(remaining) <= _FEW
    won = [*played, *(replace(game, result="win") for game in remaining)]
    lines, counted = norm.sift_for_norm(won, working)
    # For the notes on what is missing, which hold however the games end.
    norm.mix_checks(search.player, counted, search.title, search.options, working)
    if not is_few:
        working.note(NONE_OF_THE_REST, games=_FEW)

    def reaches(ended: Sequence[Game]) -> bool:
        found = search.run([*played, *ended], None if is_few else len(played))
        if (
            found.is_norm
            and norm.FIXED_PAIRINGS.name not in search.options
            and sum(line.score < 1 for line in found.used)
            < sum(line.score < 1 and not line.reason for line in found.lines)
        ):
            working.note(NOT_FIXED)
        return found.is_norm

    return Judge(
        reaches, range(len(remaining)) if is_few else [line.reason for line in lines[len(played) :]]
    )
