"""Step 4: dates every game, and puts them in order by date, time of day, round, then as sent."""

import datetime as dt
from collections.abc import Sequence
from itertools import islice, pairwise
from operator import gt

from chessrate.core.errors import InputError
from chessrate.core.results import PLAYED
from chessrate.core.source import ABSENT, Setting
from chessrate.core.words import phrase
from chessrate.core.working import Notice
from chessrate.engine.intake.table import Games, ascending, distinct
from chessrate.engine.intake.written import Written

UNDATED = Notice(
    "undated_games",
    "assumption",
    "Games without a date took that of their round, or else of the game before: {games} in all. "
    "{where}",
)

FURTHEST_AHEAD = 366
"""A game's date that lies more days ahead is a slip, or a program's stand-in."""
_YEARS, _DECADES = 5 * 365, 20 * 365
# The games after a gap of decades are slips if they are no more than this share.
_STRAY_SHARE = 0.05
_NO_ROUND = 2**31


def check_strays(games: Games, written: Written, today: dt.date) -> None:
    """One game in 2062 for 2026 would make everybody else idle."""
    days = sorted(distinct(games.days) - {0})
    _check_early_stray(games, days, written)
    for before, day in pairwise(days):
        is_ahead = day > today.toordinal() + FURTHEST_AHEAD and day - before > FURTHEST_AHEAD
        if not is_ahead and day - before < _DECADES:
            continue
        strays = [at for at, own in enumerate(games.days) if own >= day]
        if is_ahead or len(strays) <= max(_STRAY_SHARE * len(games), len(games) > 2):
            message = phrase(
                "This game is dated {day}, and the others end on {last}. Correct its year.",
                day=dt.date.fromordinal(games.days[strays[0]]),
                last=dt.date.fromordinal(before),
            )
            raise InputError(
                written.fault(games.sent[at], "invalid_date", message, "date")
                for at in strays
                if games.days[at] == games.days[strays[0]]
            )


def _check_early_stray(games: Games, days: Sequence[int], written: Written) -> None:
    """One in 2015 for 2025 would lift everybody. It shows by standing among the later games."""
    if len(days) < 3 or days[1] - days[0] < max(_YEARS, days[-1] - days[1]):
        return
    first, count = games.days.index(days[0]), games.days.count(days[0])
    if first and games.days[-1] != days[0] and count <= max(1, _STRAY_SHARE * len(games)):
        message = phrase(
            "This game is dated {day}, and the others begin on {first}. Correct its year, or if "
            "that is right, put it first.",
            day=dt.date.fromordinal(days[0]),
            first=dt.date.fromordinal(days[1]),
        )
        raise InputError([written.fault(games.sent[first], "invalid_date", message, "date")])


def date_all(
    games: Games, written: Written, settings: Sequence[tuple[int, Setting]], *, is_history: bool
) -> list[int]:
    """Fills in the days, unless none is known. Returns the played games whose day is a guess."""
    days = games.days
    if 0 not in distinct(days) or not (is_history or any(days)):
        return []
    stated = [source.end_date or source.start_date for source in written.sources]
    events = [(source, setting.event) for source, setting in settings]
    of_round: dict[object, int] = {}
    firsts: dict[int, int] = {}
    for day, number, setting in zip(days, games.rounds, games.settings, strict=True):
        if day:
            firsts.setdefault(settings[setting][0], day)
            if number != ABSENT:
                key = events[setting], number
                of_round[key] = min(day, of_round.get(key, day))
    before = next(filter(None, days), 0) or min(
        map(dt.date.toordinal, filter(None, stated)), default=0
    )
    guessed, last_source = [], -1
    for at, (day, number, setting) in enumerate(
        zip(days, games.rounds, games.settings, strict=True)
    ):
        source = settings[setting][0]
        if source != last_source:
            whole = stated[source] if source not in firsts else None
            last_source, before = source, whole.toordinal() if whole else firsts.get(source, before)
        if not day:
            days[at] = day = of_round.get((events[setting], number), before)
            if day and not whole and games.results[at] < PLAYED:
                guessed.append(games.sent[at])
        before = day
    return guessed


def in_order(games: Games, written: Written, events: Sequence[int]) -> Games:
    """`events` has a number for each setting. Undated events do not interleave by their rounds."""
    keys: list[Sequence[int]] = []
    if any(games.days[:1]):
        keys.append(games.days)
        if any(source.times for source in written.sources):
            keys.append(_times(games, written))
    elif len(set(events)) > 1 and games.has_rounds:
        places = {
            event: at
            for at, event in enumerate(dict.fromkeys(map(events.__getitem__, games.settings)))
        }
        keys.append([places[events[setting]] for setting in games.settings])
    if games.has_rounds:
        # A game without a round follows those of its day that have one.
        has_all = ABSENT not in games.rounds
        keys.append(
            games.rounds
            if has_all
            else [_NO_ROUND if one == ABSENT else one for one in games.rounds]
        )
    if len(keys) == 1 and keys[0] is games.days and ascending(games.days):
        return games
    if not any(map(gt, zip(*keys, strict=True), islice(zip(*keys, strict=True), 1, None))):
        return games
    order = list(range(len(games)))
    for column in reversed(keys):
        order.sort(key=column.__getitem__)
    return games.at(order)


def _times(games: Games, written: Written) -> list[int]:
    """A game without a time of day follows the one written before it."""
    stated, times, last = written.column(lambda source: source.times, ABSENT), [], (0, 0)
    for day, at in zip(games.days, games.sent, strict=True):
        if stated[at] != ABSENT or day != last[0]:
            last = day, stated[at]
        times.append(last[1])
    return times
