"""Searches the games that a player may leave out of a norm (Title Regulations B.01, 1.4.1)."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, takewhile
from typing import NamedTuple

from chessrate.core.figures import NormCheck
from chessrate.systems.fide.norms.conditions import Meeting, Mix, Tally, Title, at_most
from chessrate.systems.fide.norms.schedule import Schedule

# Games that all the trials of one request may look at; some seconds of work.
_BUDGET = 6_000_000
# Sets of wins tried in one search. That is every set in an event of up to 13 rounds.
_MOST_SETS = 3000

RatingFor = Callable[[int], float]
"""The average rating of so many unknown opponents."""


def _nobody(_: int) -> float:
    return 0


class Budget:
    def __init__(self, effort: float) -> None:
        self.left = _BUDGET * effort
        self.was_cut_short = False


class Found(NamedTuple):
    tally: Tally
    mix: Mix


class Search:
    __slots__ = ("barred_by", "budget", "schedule", "title")

    def __init__(self, schedule: Schedule, title: Title, budget: Budget) -> None:
        self.schedule, self.title, self.budget = schedule, title, budget
        self.barred_by: list[NormCheck] = []
        """What no choice of games mends, where the pairings are fixed (1.4.1 f)."""
        if schedule.paired:
            mix = schedule.paired.mix(title, schedule.terms)
            self.barred_by = [] if mix.can_be_met else mix.unmet()
        if schedule.rounds_missed:
            self.barred_by.append(at_most("last_rounds_missed_at_most", 0, schedule.rounds_missed))

    def made(self) -> Found | None:
        """The largest set of the games played that is a norm."""
        schedule = self.schedule
        if not schedule.left:
            return next(self.sets(schedule.whole), None)
        if schedule.frame.is_fixed or schedule.whole.size - schedule.left < schedule.frame.least:
            return None
        played = list(takewhile(lambda game: not game.is_open, schedule.whole.games))
        return next(self.sets(Tally(played)), None) if len(played) >= schedule.frame.least else None

    def sets(
        self, whole: Tally, rating_for: RatingFor = _nobody, *, keeps_open: bool = False
    ) -> Iterator[Found]:
        """Sets that are norms, one of each kind. All rounds come first, then ever fewer."""
        schedule, least = self.schedule, self.schedule.frame.least
        if self.barred_by or whole.size < least - 1:
            return
        if whole.size < least:
            if schedule.allows_eight and schedule.is_excused:
                yield from self.tried(whole, rating_for)
            if schedule.last_forfeit:
                yield from self.tried(Tally([*whole.games, schedule.last_forfeit]), rating_for)
            return
        yield from self.tried(whole, rating_for)
        if whole.size > least and whole.can_average(self.title, least, rating_for(1)):
            yield from self._smaller(whole, rating_for, keeps_open=keeps_open)

    def _smaller(self, whole: Tally, rating_for: RatingFor, *, keeps_open: bool) -> Iterator[Found]:
        schedule, least = self.schedule, self.schedule.frame.least
        # Even where the pairings are fixed, the unpaired rounds can go, as wins.
        shortest = max(least, len(whole.games)) if schedule.frame.is_fixed else least
        sets_left = _MOST_SETS
        for end in range(whole.size, shortest - 1, -1):
            games, unpaired = whole.games[:end], max(0, end - len(whole.games))
            wins = [one for one in games if one.halves == 2 and not (keeps_open and one.is_open)]
            wins.sort(key=lambda game: game.opponent.rating)
            assumed = rating_for(unpaired)
            for size in range(end == whole.size, min(len(wins), end - least) + 1):
                for number, tally in enumerate(_without(games, wins, size, unpaired)):
                    sets_left -= 1
                    self.budget.left -= end
                    if self.budget.left < 0:
                        self.budget.was_cut_short = True
                        return
                    if number and sets_left < 0:
                        self.budget.was_cut_short = True
                        break
                    if tally.halves_to_spare(self.title, assumed) >= 0:
                        if (mix := tally.mix(self.title, schedule.terms)).can_be_met:
                            yield Found(tally, mix)
                            break
                    elif not number:
                        # Without the weakest wins the figures are at their best for this size.
                        break

    def tried(self, tally: Tally, rating_for: RatingFor) -> tuple[Found, ...]:
        """This very set, if it has the figures and the mix."""
        if tally.halves_to_spare(self.title, rating_for(tally.unpaired)) < 0:
            return ()
        mix = tally.mix(self.title, self.schedule.terms)
        return (Found(tally, mix),) if mix.can_be_met else ()


def _without(
    games: Sequence[Meeting], wins: Sequence[Meeting], size: int, unpaired: int
) -> Iterator[Tally]:
    for dropped in combinations([game.at for game in wins], size):
        gone = set(dropped)
        yield Tally([game for game in games if game.at not in gone], unpaired)
