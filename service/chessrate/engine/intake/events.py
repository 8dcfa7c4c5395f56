"""Step 5: which games are one event, and its first and last day."""

import datetime as dt
import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from chessrate.core.names import name_key, plain_letters
from chessrate.core.results import PLAYED
from chessrate.core.source import ABSENT, Setting, Source
from chessrate.engine.intake.recurring import LONGEST_PAUSE
from chessrate.engine.intake.table import Event, Games, distinct
from chessrate.engine.intake.written import Written
from chessrate.engine.request.dates import LONGEST_EVENT

_MOST_COMPARED = 20

_ROUND_WORD = r"(?:round|runde|tur|ronde|ronda|turno|rodada|runda|spieltag|game|partie|board|rd|r)"
_ROUND = rf"(?:{_ROUND_WORD}\.? ?[0-9][0-9.]{{0,7}}|[0-9]{{1,3}}(?:\.|st|nd|rd|th)? ?{_ROUND_WORD})"
_ONLY_ROUND = re.compile(rf"(?:{_ROUND}|[0-9]{{1,2}}\.?|[-?]{{0,9}})", re.I)
_LAST_ROUND = re.compile(rf"[-–,:;( ]{{1,3}}{_ROUND}\)?$", re.I)


@dataclass(slots=True, eq=False)
class _Group:
    """The games of one source under one label, and later those that joined them."""

    label: str | None
    is_title: bool
    """The label is the whole source's, which two exports of one event need not share."""
    sources: set[int]
    settings: list[int] = field(default_factory=list)
    days: set[int] = field(default_factory=set)
    slots: dict[tuple[int, int], tuple[int, int, int]] = field(default_factory=dict)
    """For a player and a round: the opponent, the day if written, and the result."""
    repeats_rounds: bool = False

    def span_with(self, *others: "_Group") -> int:
        days = self.days.union(*(other.days for other in others))
        return max(days, default=0) - min(days, default=0)


def find_events(
    games: Games, written: Written, settings: Sequence[tuple[int, Setting]], parts: Sequence[int]
) -> tuple[list[int], list[Event]]:
    """Each setting's event, counted from 1 and 0 for none; and the events."""
    of_setting = _groups(games, written, settings, parts)
    groups = list(dict.fromkeys(filter(None, of_setting)))
    if written.sources[1:]:
        _fill_slots(games, written, of_setting)
    with_rounds = _settings_with_rounds(games)
    events = _joined([one for one in groups if _is_event(one, written, with_rounds)])
    unnamed = [one for one in events if not one.label and not _is_numbered(written, one)]
    # Files that fit together as one nameless log are rated as that log would be.
    if len(unnamed) == 1 and unnamed[0].days:
        events.remove(unnamed[0])
    numbers = [0] * len(settings)
    for number, event in enumerate(events, 1):
        for setting in event.settings:
            numbers[setting] = number
    return numbers, [
        Event(
            one.label or written.sources[min(one.sources)].file_name or None,
            dt.date.fromordinal(min(one.days)) if one.days else None,
            dt.date.fromordinal(max(one.days)) if one.days else None,
        )
        for one in events
    ]


def _label(text: str | None, players: Sequence[str]) -> str | None:
    """Without its round. One that only names a round, or the game's two players, is none."""
    text = _LAST_ROUND.sub("", (text or "").strip()).strip()
    surnames = [plain_letters(name).replace(",", " ").split()[:1] for name in players]
    words = re.split(r"[\s,:()–-]+", plain_letters(text))
    is_pairing = all(own and own[0] in words for own in surnames) and re.search(
        r"\s[-–]\s|\bvs?\b|-", text
    )
    return None if _ONLY_ROUND.fullmatch(text) or (is_pairing and "match" not in words) else text


def _groups(
    games: Games, written: Written, settings: Sequence[tuple[int, Setting]], parts: Sequence[int]
) -> list[_Group | None]:
    is_plain = len(settings) == 1
    examples = (
        {0: games.sent[0]}
        if is_plain and games
        else dict(zip(games.settings, games.sent, strict=True))
    )
    known: dict[tuple[int, str, int], _Group] = {}
    of_setting: list[_Group | None] = [None] * len(settings)
    for at, game in sorted(examples.items()):
        place, setting = settings[at]
        sides = written.whites[game], written.blacks[game]
        own = _label(
            setting.event, [written.entrants[one].name if one != ABSENT else "" for one in sides]
        )
        label = own or written.sources[place].name
        group = of_setting[at] = known.setdefault(
            (place, name_key(label or ""), parts[at]), _Group(label, not own, {place})
        )
        group.settings.append(at)
    dated = (
        ((0, day) for day in distinct(games.days))
        if is_plain
        else set(zip(games.settings, games.days, strict=True))
    )
    for at, day in dated:
        if day and (group_ := of_setting[at]):
            group_.days.add(day)
    for (place, *_), group in known.items():
        source = written.sources[place]
        stated = [settings[at][1].event_start for at in group.settings]
        stated += [source.start_date, source.end_date] if group.is_title else []
        near = min(group.days, default=0)
        days = (day.toordinal() for day in stated if day)
        group.days.update(day for day in days if not near or abs(day - near) <= LONGEST_EVENT)
    return of_setting


def _settings_with_rounds(games: Games) -> set[int]:
    if not games.has_rounds:
        return set()
    return {
        setting
        for setting, number in set(zip(games.settings, games.rounds, strict=True))
        if number != ABSENT
    }


def _has_numbers(source: Source) -> bool:
    return any(entrant.number is not None for entrant in source.entrants[:1])


def _is_numbered(written: Written, group: _Group) -> bool:
    return any(_has_numbers(written.sources[at]) for at in group.sources)


def _is_event(group: _Group, written: Written, with_rounds: set[int]) -> bool:
    """A log without labels is no event, whatever its title. A pairing list is one."""
    if not group.is_title or _is_numbered(written, group):
        return True
    if not (group.label or written.sources[1:]):
        return False
    has_rounds = not with_rounds.isdisjoint(group.settings) and not group.repeats_rounds
    is_stated = any(written.sources[at].start_date for at in group.sources)
    return not group.days or ((has_rounds or is_stated) and group.span_with() <= LONGEST_EVENT)


def _fill_slots(games: Games, written: Written, of_setting: Sequence[_Group | None]) -> None:
    days = written.column(lambda source: source.days)
    columns = games.whites, games.blacks, games.results, games.rounds, games.settings, games.sent
    for white, black, result, number, setting, sent in zip(*columns, strict=True):
        if (
            number != ABSENT
            and result < PLAYED
            and black != ABSENT
            and (group := of_setting[setting])
        ):
            for one, other in (white, black), (black, white):
                first = group.slots.setdefault((one, number), (other, days[sent], result))
                group.repeats_rounds |= abs(first[1] - days[sent]) > 30


def _joined(groups: Sequence[_Group]) -> list[_Group]:
    events: list[_Group] = []
    by_label: dict[str, list[_Group]] = {}
    for group in sorted(groups, key=lambda one: min(one.days, default=0)):
        namesakes = by_label.setdefault(name_key(group.label or ""), [])
        near = (*reversed(namesakes[-_MOST_COMPARED:]), *reversed(events[-_MOST_COMPARED:]))
        if event := next((one for one in near if _are_one(one, group)), None):
            event.sources |= group.sources
            event.settings += group.settings
            event.days |= group.days
            event.slots |= group.slots
            if event.is_title and not group.is_title:
                event.label, event.is_title = group.label, False
        else:
            events.append(group)
            namesakes.append(group)
    return events


def _are_one(event: _Group, other: _Group) -> bool:
    has_label = name_key(event.label or "") == name_key(other.label or "")
    if not (has_label or event.is_title or other.is_title) or event.sources & other.sources:
        return False
    pause = min(other.days) - max(event.days) if event.days and other.days else 0
    if pause > (LONGEST_PAUSE if has_label else 0) or (
        pause > 0 and event.span_with(other) > LONGEST_EVENT
    ):
        return False
    agreement = 0
    for slot, (opponent, day, result) in other.slots.items():
        if known := event.slots.get(slot):
            is_same = (
                known[0] == opponent and pause <= 0 and (known[1] == day or not (known[1] and day))
            )
            # Under two titles, only the very same games show that it is one event.
            if not has_label and not (is_same and (day or known[2] == result)):
                return False
            agreement += 1 if is_same else -1
    if not has_label:
        # Each game stands in two slots, and one equal game is no proof against two titles.
        return agreement > (2 if event.label and other.label else 0)
    return agreement >= 0 and bool(event.label or (event.slots and other.slots))
