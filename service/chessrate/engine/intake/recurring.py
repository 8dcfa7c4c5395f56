"""Step 5: a label that comes back, such as Club Open, names a new event each time."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from chessrate.core.source import ABSENT, Setting
from chessrate.engine.intake.table import Games

LONGEST_PAUSE = 183
"""In days, within one event."""


def part_recurring(games: Games, settings: list[tuple[int, Setting]]) -> list[int]:
    """Gives each return of a label its own settings, and says for each setting which return."""
    parts = [0] * len(settings)
    labels = [(source, setting.event) if setting.event else None for source, setting in settings]
    if not any(labels) or not any(games.days[:1]):
        return parts
    seen: defaultdict[object, set[tuple[int, int]]] = defaultdict(set)
    for setting, day, number in set(zip(games.settings, games.days, games.rounds, strict=True)):
        seen[labels[setting]].add((day, number))
    own: dict[object, list[int]] = {
        label: [] for label in seen if label and _may_recur(seen[label])
    }
    for at, setting in enumerate(games.settings) if own else ():
        if labels[setting] in own:
            own[labels[setting]].append(at)
    made: dict[tuple[int, int], int] = {}
    for positions in own.values():
        positions.sort(key=games.days.__getitem__)
        counts = _returns(games, positions)
        for at in positions:
            if part := counts[games.days[at]]:
                key = games.settings[at], part
                if key not in made:
                    made[key] = len(settings)
                    settings.append(settings[key[0]])
                    parts.append(part)
                games.settings[at] = made[key]
    return parts


def _may_recur(days_and_rounds: set[tuple[int, int]]) -> bool:
    return any(
        day - before > LONGEST_PAUSE or ABSENT < number < earlier
        for (before, earlier), (day, number) in pairwise(sorted(days_and_rounds))
    )


def _returns(games: Games, positions: Sequence[int]) -> dict[int, int]:
    """For each day, how often the event has begun anew: after a pause, or when its rounds do."""
    by_day: defaultdict[int, list[int]] = defaultdict(list)
    for at in positions:
        by_day[games.days[at]].append(at)
    counts, count, before, highest = {}, 0, games.days[positions[0]], ABSENT
    taken: set[tuple[int, int]] = set()
    for day, own in by_day.items():
        slots = {
            (side, games.rounds[at])
            for at in own
            for side in (games.whites[at], games.blacks[at])
            if ABSENT not in (games.rounds[at], games.blacks[at])
        }
        # A postponed game has an early round too, but nobody has played that round already.
        again = sum(slot in taken and slot[1] < highest for slot in slots)
        if day - before > LONGEST_PAUSE or (again and 4 * again >= len(slots)):
            count, highest, taken = count + 1, ABSENT, set()
        counts[day], before, highest = count, day, max([highest, *(slot[1] for slot in slots)])
        taken |= slots
    return counts
