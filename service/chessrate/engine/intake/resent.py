"""Games that are no later than their players' records, and so are not rated again."""

import datetime as dt
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import compress

from chessrate.core.errors import quote
from chessrate.core.results import PLAYED, POINTS
from chessrate.core.source import ABSENT
from chessrate.core.words import phrase
from chessrate.core.working import Notice, Working
from chessrate.engine.intake.carried import REPLAY, refusal
from chessrate.engine.intake.table import Games, Intake, Person

IN_THE_RECORDS = Notice(
    "games_in_records",
    "info",
    "Games up to the day of both players' records are in those records, and were not rated again: "
    "{games} in all. {where}",
)
PERHAPS_IN_THE_RECORDS = Notice(
    "games_before_records",
    "warning",
    "Games up to the day of both players' records were not rated: {games} in all. {where} The "
    "records do not show whether they hold them. If one is a late result, rate all the games "
    "again from the start.",
)

# In the order of a tally.
_SCORES = 1, 0.5, 0


def _lacks(person: Person, day: int) -> bool:
    """Whether a list of ours shows that it holds no game of this player on that day."""
    tally = person.tally
    if tally is None:
        return False
    return day > tally.last_played.toordinal() if tally.last_played else not any(tally[:3])


def not_in_records(
    intake: Intake, rated_on: Sequence[int], dates: Mapping[int, int], working: Working
) -> Games:
    """`dates` are the days of the persons' records, and `rated_on` each game's day of rating."""
    games = intake.games
    latest, skipped, played = max(dates.values(), default=0), [], []
    for at in (
        compress(range(len(games)), map(range(1, latest + 1).__contains__, rated_on))
        if latest
        else ()
    ):
        sides = games.whites[at], games.blacks[at]
        inside = [one for one in sides if rated_on[at] <= dates.get(one, 0)]
        conditions = intake.conditions[games.settings[at]]
        is_played = games.results[at] < PLAYED and not conditions.left_out and ABSENT not in sides
        is_rated = is_played and conditions.setting.rated is not False
        if is_played and (
            late := [one for one in inside if _lacks(intake.players[one], games.days[at])]
        ):
            # A game of the list's own day can still follow it, but an earlier one cannot.
            if is_rated and any(rated_on[at] < dates[one] for one in inside):
                message = phrase(
                    "This game is from before the list of {day}, which does not hold it: {name} "
                    "last played earlier.",
                    day=dt.date.fromordinal(dates[late[0]]),
                    name=quote(intake.players[late[0]].record["id"]),
                )
                raise refusal(intake, at, message, REPLAY)
            continue
        if len(inside) == 1 and is_rated:
            one, other = (
                intake.players[side].record["id"]
                for side in sorted(sides, key=lambda side: side not in inside)
            )
            message = phrase(
                "This game is already in the record of {one}, which is of {day}, but not in that "
                "of {other}. Send records of one day, or only the later games.",
                one=quote(one),
                other=quote(other),
                day=dt.date.fromordinal(dates[inside[0]]),
            )
            raise refusal(intake, at, message)
        # A game that was not played is in no record, and keeps the note that says why.
        if inside and (is_played or conditions.left_out):
            skipped.append(at)
            played += [at] * is_played
    _judge(intake, played, dates, working)
    return games.without(skipped)


def _judge(
    intake: Intake, skipped: Sequence[int], dates: Mapping[int, int], working: Working
) -> None:
    """Holds the skipped games against the wins, draws and losses that the list has counted."""
    games, people = intake.games, intake.players

    def results(at: int) -> list[tuple[int, float]]:
        sides = games.whites[at], games.blacks[at]
        return list(zip(sides, POINTS[games.results[at]], strict=True))

    sent = Counter(result for at in skipped for result in results(at))
    surplus = {
        (one, score): sent[one, score] - count
        for one in {one for one, _ in sent}
        if (tally := people[one].tally)
        for score, count in zip(_SCORES, tally[:3], strict=True)
    }

    def beyond(at: int) -> list[int]:
        return [one for one, score in results(at) if surplus.get((one, score), 0) > 0]

    if any(count > 0 for count in surplus.values()):
        at = max(reversed(skipped), key=lambda at: len(beyond(at)))
        message = phrase(
            "The list of {day} lacks this game, or another of {name} with the same result: it "
            "counts fewer than were sent up to that day.",
            day=dt.date.fromordinal(max(dates.values())),
            name=quote(people[beyond(at)[0]].record["id"]),
        )
        raise refusal(intake, at, message, REPLAY)
    whole = {one for one, _ in surplus} - {one for (one, _), count in surplus.items() if count}
    for notice, is_sure in (IN_THE_RECORDS, True), (PERHAPS_IN_THE_RECORDS, False):
        own = [at for at in skipped if ({games.whites[at], games.blacks[at]} <= whole) == is_sure]
        if own:
            working.note(notice, **intake.written.places([games.sent[at] for at in own]))
