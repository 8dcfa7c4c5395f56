"""Writes up the list that a history leaves, beside the list of an earlier day."""

import datetime as dt
from bisect import bisect_left
from collections.abc import Sequence
from typing import Any, cast

from chessrate.core.fields import RATING_DATE, Facts
from chessrate.core.figures import iso
from chessrate.core.numbers import precise, tidy
from chessrate.core.results import POINTS
from chessrate.core.working import Notice
from chessrate.engine.answers import HistoryAnswer, ListedPlayer
from chessrate.engine.drivers.ledger import Account, Ledger
from chessrate.engine.history.prediction import prediction
from chessrate.engine.intake.table import Games, Person, runs
from chessrate.engine.writing.records import as_json, identity

NOBODY_RATED = Notice(
    "history_nobody_rated",
    "warning",
    "Nobody got a rating, because this system rates newcomers only against rated players. Send "
    "starting ratings, or `initial_rating`, such as 1500.",
)
NOTHING_FORETOLD = Notice(
    "prediction_undefined",
    "info",
    "No game was between two rated players, so there is no score for prediction.",
)
SINCE_THE_LIST = Notice(
    "history_since_list",
    "info",
    "Changes count from the list that was carried on, without its own games of {day}.",
)

_IDLE_DAYS = 365
_OWN_FIGURES = "rd", "volatility", "index"


class Tallies:
    """Each player's results, and the day of their last game."""

    def __init__(self, people: Sequence[Person]) -> None:
        tallies = [person.tally for person in people]
        self.wins = [one.wins if one else 0 for one in tallies]
        self.draws = [one.draws if one else 0 for one in tallies]
        self.losses = [one.losses if one else 0 for one in tallies]
        self.days = [
            one.last_played.toordinal() if one and one.last_played else 0 for one in tallies
        ]

    def add(self, games: Games, span: slice = slice(None)) -> None:
        by_score = {1: self.wins, 0.5: self.draws, 0: self.losses}
        sides = [(by_score[own], by_score[other]) for own, other in POINTS]
        whites, blacks, days = games.whites[span], games.blacks[span], games.days[span]
        for white, black, result in zip(whites, blacks, games.results[span], strict=True):
            own, other = sides[result]
            own[white] += 1
            other[black] += 1
        # From the latest day back, each player is dated once.
        undated = set(range(len(self.days)))
        for day, start, end in sorted(runs(days), reverse=True):
            for at in undated.intersection(whites[start:end] + blacks[start:end]):
                self.days[at] = max(self.days[at], day)
                undated.remove(at)
            if not undated:
                break

    def played(self, at: int) -> int:
        return self.wins[at] + self.draws[at] + self.losses[at]


class Listing:
    def __init__(self, ledger: Ledger, unrated: Games, request: Facts) -> None:
        self.ledger, self._unrated, self._request = ledger, unrated, request
        self.since: dt.date | None = request.get("since") or self._last_start()
        self.first_period = self._first_period()
        """The first of the periods that `change` counts."""
        last = ledger.taken.origin.last_played if ledger.taken.origin else None
        if last and self.since and self.since <= last:
            self.since = last + dt.timedelta(1) if last < ledger.date else None
            ledger.editions.working.note(SINCE_THE_LIST, day=last)
        self._tallies = Tallies(ledger.people)
        self._opening = (
            min(ledger.games.days[: ledger.cuts[1] if ledger.games else 0], default=0)
            or ledger.date.toordinal()
        )
        self._ranks_before: dict[int, int] = {}

    def _last_start(self) -> dt.date | None:
        ledger = self.ledger
        if not ledger.games or not (last := ledger.day(-1)):
            return None
        if ledger.kind == "month":
            return self._rated_on(len(ledger.cuts) - 2).replace(day=1)
        if ledger.kind == "week":
            return last - dt.timedelta(last.weekday())
        return ledger.day(ledger.cuts[-2])

    def _rated_on(self, period: int) -> dt.date:
        """The day of a period's last game, or the last day of that game's event."""
        ledger, last = self.ledger, self.ledger.cuts[period + 1] - 1
        day = ledger.day(last) or ledger.date
        event = ledger.conditions[ledger.games.settings[last]].event
        if event and event.start and event.end and ledger.kind in ("month", "event"):
            longest = ledger.system.whole_event_days
            if ledger.kind == "event" or (event.end - event.start).days < longest:
                return event.end
        return day

    def _first_period(self) -> int:
        periods = range(len(self.ledger.cuts) - 1)
        if self.since:
            return bisect_left(periods, self.since, key=self._rated_on)
        return 0 if self.ledger.kind == "game" else max(len(periods) - 1, 0)

    def mark(self) -> None:
        """Takes down the list as it stands before `since`."""
        ledger, day = self.ledger, self.since or self.ledger.date
        self._tallies.add(ledger.games, slice(ledger.cuts[self.first_period]))
        self._tallies.add(self._unrated, slice(self._unrated_before()))
        listed = [
            at
            for at, (person, account) in enumerate(zip(ledger.people, ledger.accounts, strict=True))
            if account.has_played
            or person.tally
            or (
                (person.given is not None or person.is_listed)
                and (RATING_DATE.get(person.record) or day) <= day
            )
        ]
        self._ranks_before = self._ranks(listed, day)
        for account in ledger.accounts:
            account.change = None if account.rating is None else 0

    def _unrated_before(self) -> int:
        return bisect_left(self._unrated.days, self.since.toordinal()) if self.since else 0

    def _is_idle(self, at: int, day: dt.date) -> bool:
        return day.toordinal() - (self._tallies.days[at] or self._opening) > _IDLE_DAYS

    def _by_strength(self, at: int) -> tuple[bool, float, str]:
        account = self.ledger.accounts[at]
        rating = account.rating or 0
        strength = rating if self.ledger.lower_is_stronger else -rating
        return account.rating is None, strength, account.record["id"]

    def _ranks(self, players: Sequence[int], day: dt.date) -> dict[int, int]:
        """Equal ratings share a rank."""
        fewest, active_only = self._request.get("min_games", 0), self._request.get("active_only")
        ranked = [
            at
            for at in players
            if self.ledger.accounts[at].rating is not None
            and self._games(at) >= fewest
            and not (active_only and self._is_idle(at, day))
        ]
        places: dict[float | None, int] = {}
        return {
            at: places.setdefault(self.ledger.accounts[at].rating, place)
            for place, at in enumerate(sorted(ranked, key=self._by_strength), 1)
        }

    def _games(self, at: int) -> int:
        """A record may know of more games than the history does."""
        earlier = self.ledger.people[at].record.get("games_played", 0)
        tally = self.ledger.people[at].tally
        tallied = tally.wins + tally.draws + tally.losses if tally else 0
        return self._tallies.played(at) + max(earlier - tallied, 0)

    def answer(self) -> HistoryAnswer:
        ledger, calculation = self.ledger, self.ledger.editions.closing()
        system, accounts, language = ledger.system, ledger.accounts, calculation.language
        self._tallies.add(ledger.games, slice(ledger.cuts[self.first_period], None))
        self._tallies.add(self._unrated, slice(self._unrated_before(), None))
        if ledger.games and all(account.peak is None for account in accounts):
            calculation.working.note(NOBODY_RATED)
        foretold = None if system.is_fitted else prediction(ledger.expected, ledger.games.results)
        if foretold and not foretold["games"]:
            calculation.working.note(NOTHING_FORETOLD)
        everybody = range(len(accounts))
        ranks = self._ranks(everybody, ledger.date)
        others = sorted((at for at in everybody if at not in ranks), key=self._by_strength)
        answer = cast(
            "HistoryAnswer",
            calculation.heading([(one.record["id"], one.working) for one in accounts]),
        )
        answer |= {
            "rule": language.say(system.history.wording(calculation.setup.options) or system.name),
            "period": ledger.kind,
            "settings": dict(ledger.taken.settings),
            "since": iso(self.since) if self.since else None,
            "summary": {
                "players": len(accounts),
                "games_played": len(ledger.games) + len(self._unrated),
                "periods": len(ledger.cuts) - 1,
                "net_change": tidy(ledger.net_change),
            },
            "prediction": foretold,
            "players": [self._listed(at, ranks.get(at)) for at in (*ranks, *others)],
        }
        if "title" in self._request:
            answer["title"] = self._request["title"]
        if ledger.rows is not None:
            answer["games"] = ledger.rows
        return answer

    def _listed(self, at: int, rank: int | None) -> ListedPlayer:
        ledger, tallies = self.ledger, self._tallies
        account, figures, last = ledger.accounts[at], ledger.system.figures, tallies.days[at]
        record, rating, change = account.record, account.rating, account.change
        listed = {
            "rank": rank,
            "rank_before": self._ranks_before.get(at),
            **identity(record),
            "rating": rating,
            "change": None if change is None else tidy(change),
            "peak": account.peak,
            **{name: _figure(account, name) for name in _OWN_FIGURES if f"{name}_after" in figures},
            "played": tallies.played(at),
            "wins": tallies.wins[at],
            "draws": tallies.draws[at],
            "losses": tallies.losses[at],
            "last_played": iso(dt.date.fromordinal(last)) if last else None,
            "provisional": rating is not None
            and ledger.editions.last.calculator.is_provisional(record),
            "idle": self._is_idle(at, ledger.date),
            **({"history": account.points} if ledger.with_points else {}),
            "player_after": as_json({"rating": None, **record}),
        }
        return cast("ListedPlayer", listed)


def _figure(account: Account, name: str) -> Any:
    value = account.record.get(name, account.figures.get(f"{name}_after"))
    return precise(value) if type(value) is float else value
