"""What holds for all players who are paired among themselves."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping, Sequence
from itertools import accumulate, islice

from chessrate.core.event import Entry
from chessrate.core.fields import NO_FACTS, Facts
from chessrate.core.model import Game
from chessrate.core.results import SCORES
from chessrate.core.scenarios import ASSUMED_RATING
from chessrate.core.working import Working
from chessrate.systems.fide.norms import inputs, notes
from chessrate.systems.fide.norms.conditions import GAMES, LEAST_PEERS, TITLES, Opponent, Title
from chessrate.systems.fide.norms.exemption import Entrant, exemption_of
from chessrate.systems.fide.norms.round_robins import RoundRobin, last_round, round_robins
from chessrate.systems.fide.norms.schedule import check_total, frame_of, is_aside
from chessrate.systems.fide.norms.search import Budget, RatingFor


def _best_averages(ratings: Sequence[float], title: Title) -> RatingFor:
    """Of the first so many, with the last raised to the floor. 0 where there are too few."""
    averages: defaultdict[int, float] = defaultdict(float)
    for count, (total, last) in enumerate(zip(accumulate(ratings), ratings, strict=True), 1):
        averages[count] = (total + max(0, title.floor - last)) / count
    return averages.__getitem__


class Section:
    def __init__(
        self,
        entries: Mapping[int, Entry],
        opponents: Sequence[Opponent],
        members: Sequence[int],
        options: Facts,
        budget: Budget,
        working: Working,
    ) -> None:
        self.entries, self.opponents, self.options = entries, opponents, options
        self.budget, self.working = budget, working
        self.paired = {
            at: [game for game in entries[at].games if game.opponent >= 0 and not is_aside(game)]
            for at in members
        }
        self.so_far = so_far = max(map(last_round, self.paired.values()))
        total, fixed = check_total(options, so_far), inputs.FIXED_PAIRINGS.get(options)
        self.rounds = total or so_far
        groups = (
            []
            if fixed is False
            else [*round_robins(self.paired, so_far, total, is_stated=bool(fixed))]
        )
        self.round_robins = {at: group for group in groups for at in group.members}
        self.scoreless = {
            at: self._is_scoreless(at, group)
            for at, group in self.round_robins.items()
            if not entries[at].player.rating
        }
        if not total:
            self._note_length(groups, is_fixed=fixed)
        is_swiss = not (fixed or groups)
        # So few players may as well be a round robin that is not over.
        self.may_be_fixed = is_swiss and fixed is None and not total and len(members) < 2 * so_far
        field = [
            Entrant(bool(entries[at].player.rating), *opponents[at][1:3], entries[at].games)
            for at in members
        ]
        self.exemption = exemption_of(field, so_far * is_swiss, self.rounds, options, working)
        self.frame = frame_of(self.rounds, options, is_fixed=bool(fixed))
        self.sent_rating = ASSUMED_RATING.get(options)
        self.by_strength = sorted((opponents[at] for at in members), key=lambda one: -one.rating)
        self._strongest: dict[Hashable, dict[Title, RatingFor]] = {}
        self._top = {one.who for one in self.by_strength[: self.rounds]}
        self._ranks = sorted(opponents[at].rank for at in members)
        # The rounds to come in which a player has a bye.
        self.booked = Counter(
            at
            for at in members
            for game in entries[at].games
            if game.opponent < 0 and so_far < (game.round or 0) <= self.rounds
        )
        if 2 * len(self.booked) >= len(members):
            # Programs fill those rounds with absences, which nobody asked for.
            self.booked.clear()

    def _note_length(self, groups: Sequence[RoundRobin], *, is_fixed: bool | None) -> None:
        if running := [group for group in groups if not group.is_over]:
            self.working.note(notes.ROUNDS_ASSUMED, rounds=running[0].rounds)
        elif not groups and (is_fixed or self.so_far < GAMES):
            self.working.note(notes.ROUNDS_ASSUMED, rounds=self.so_far)

    def strongest(self, at: int, unpaired: int) -> Mapping[Title, RatingFor]:
        """The best that the field has left for a player, unless the caller named a rating."""
        if self.sent_rating is not None or not unpaired:
            return {}
        met = {at, *[game.opponent for game in self.paired[at]]}
        # Most players have met nobody of the very top, and so share one answer.
        key = None if met.isdisjoint(self._top) else at
        if key not in self._strongest:
            unmet = (one.rating for one in self.by_strength if one.who not in met)
            ratings = list(islice(unmet, self.rounds))
            self._strongest[key] = {
                title: _best_averages(ratings, title)
                for title in TITLES.values()
                if len(self._ranks) - bisect_left(self._ranks, title.rank) >= LEAST_PEERS
            }
        return self._strongest[key]

    def unmet(self, at: int, group: RoundRobin) -> tuple[list[Game], list[Game]]:
        """The games that a round robin's pairings lack: with who withdrew, and those to come."""
        never, coming = [], []
        for other in group.unmet(at, self.paired[at]):
            rating = self.entries[other].player.rating
            if other in group.gone:
                # Lost to both, so that it excuses nothing; first, so that it ends nobody's event.
                never.append(Game("forfeit_loss", rating, NO_FACTS, round=0, opponent=other))
            else:
                coming.append(
                    Game("unfinished", rating, NO_FACTS, round=group.rounds, opponent=other)
                )
        return never, coming

    def _is_scoreless(self, at: int, group: RoundRobin) -> bool | None:
        """Whether a player has nothing from rated ones. None while that can still change."""
        games = [*self.paired[at], *(() if at in group.gone else self.unmet(at, group)[1])]
        results = [game.result for game in games if game.opponent_rating]
        if any(map(SCORES.get, results)):
            return False
        return None if "unfinished" in results else True
